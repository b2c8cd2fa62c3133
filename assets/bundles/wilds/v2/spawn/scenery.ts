/** Judges what a player who faces north would see, from the plan of regions alone. */
import { type Landform, LANDFORMS } from '../land/plan/landforms';
import { toWorld } from '../land/plan/plan-space';
import type { Regions } from '../land/plan/regions';

/** A region that is worth looking at. (x, z) is about its middle, and `y` about its top. */
export interface Sight {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Its place in `APPEAL`. */
  readonly kind: number;
  readonly landform: Landform;
}

const { pillars, peak, karst, islets, redRock, terraces, foothill } = LANDFORMS;
// prettier-ignore
const APPEAL: readonly (readonly [Landform, number])[] = [
  [pillars, 1.5], [peak, 2.2], [karst, 1], [islets, 1.3], [redRock, 1.1], [terraces, 1.4], [foothill, 1],
];

/** A sight counts from this many blocks ahead, and as far as the low tier sees. One that is nearer blocks the view. */
const NEAREST = 130;
const FURTHEST = 520;
/** The tangent of half the view's width, and of the height above which a sight gains nothing by being taller. */
const HALF_VIEW = 0.9;
const TALL_ENOUGH = 0.4;

/** Those of a square of regions. */
export function findSights({ regions }: Regions, firstI: number, firstJ: number, side: number): Sight[] {
  const sights: Sight[] = [];
  for (let n = 0; n < side * side; n++) {
    const { landform, x, z, floor, rise } = regions.get(firstI + (n % side), firstJ + Math.floor(n / side));
    const kind = APPEAL.findIndex((entry) => entry[0] === landform);
    if (kind < 0) continue;
    const world = toWorld(x, z);
    const y = Math.floor(floor + rise + (landform.crags && !landform.isPeak ? landform.crags.height[1] : 0));
    sights.push({ x: world.x, y, z: world.z, kind, landform });
  }
  return sights;
}

export function isInView(
  x: number,
  z: number,
  sight: { x: number; z: number },
  halfView = HALF_VIEW,
): boolean {
  const ahead = z - sight.z;
  return ahead < FURTHEST && Math.abs(sight.x - x) < ahead * halfView;
}

const sums = new Float64Array(APPEAL.length);

/** About 0 for an empty plain, and 3 or more for a fine view. Several kinds of country beat more of one kind. */
export function scoreScenery(sights: readonly Sight[], x: number, y: number, z: number): number {
  let score = 0;
  sums.fill(0);
  for (let i = 0; i < sights.length; i++) {
    const sight = sights[i];
    const ahead = z - sight.z;
    if (ahead <= 0 || ahead >= FURTHEST || !isInView(x, z, sight)) continue;
    const offCentre = Math.abs(sight.x - x) / ahead;
    const size = Math.min(1, Math.max(12, sight.y - y) / ahead / TALL_ENOUGH) * (1 - 0.6 * offCentre);
    if (ahead < NEAREST && sight.landform !== terraces) score -= size;
    else sums[sight.kind] += size;
  }
  for (let kind = 0; kind < sums.length; kind++) score += APPEAL[kind][1] * Math.sqrt(sums[kind]);
  return score;
}
