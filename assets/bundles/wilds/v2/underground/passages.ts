/** Tunnels, as rows of overlapping domes. Each dome has a level floor, so a passage can be walked by construction. */
import { hypot } from '../../../../scripts/core/exact-math';
import { clamp, smoothstep } from '../../../../scripts/core/numbers';
import type { Dice } from '../../places/dice';
import type { Hollows } from './hollows';
import { type Junction, LOWEST_FLOOR } from './junctions';

export interface Dome {
  readonly x: number;
  readonly z: number;
  /** The lowest open y. */
  readonly floor: number;
  readonly height: number;
  readonly radiusSquared: number;
  /** The whole blocks that it reaches from its middle. */
  readonly reach: number;
  readonly style: number;
  /** Whether it may break through the surface. */
  readonly opens: boolean;
}

export function dome(
  x: number,
  z: number,
  floor: number,
  radius: number,
  height: number,
  style: number,
  opens = false,
): Dome {
  return {
    x: Math.round(x),
    z: Math.round(z),
    floor: Math.round(floor),
    height: Math.round(height),
    radiusSquared: Math.round(radius * radius),
    reach: Math.ceil(radius),
    style,
    opens,
  };
}

/** Blocks from one dome to the next, if the passage did not wind. */
export const DOME_SPACING = 1.5;
/** Blocks between the places at which a tunnel takes a new bend and a new width. */
const BEND_SPACING = 15;

/** Gives a smooth run of values between two bounds, for a distance of up to `length`. */
export function wavering(dice: Dice, length: number, least: number, most: number): (along: number) => number {
  const knots: number[] = [];
  for (let i = 0; i < length / BEND_SPACING + 2; i++)
    knots.push(least + ((most - least) * dice.between(0, 16)) / 16);
  return (along) => {
    const knot = Math.floor(along / BEND_SPACING);
    return knots[knot] + (knots[knot + 1] - knots[knot]) * smoothstep(0, 1, along / BEND_SPACING - knot);
  };
}

type End = Pick<Junction, 'x' | 'z' | 'floor' | 'radius' | 'tunnelStyle'>;

/** `swing` is how many blocks it may stray to either side. */
export function planTunnel(dice: Dice, from: End, to: End, swing: number): Dome[] {
  const length = hypot(to.x - from.x, to.z - from.z);
  const east = (to.x - from.x) / length;
  const south = (to.z - from.z) / length;
  const asideAt = wavering(dice, length, -swing, swing);
  const radiusAt = wavering(dice, length, 2.2, 4.4);
  const domes: Dome[] = [];
  for (let along = 0; along < length; along += DOME_SPACING) {
    const aside = asideAt(along) * Math.min(1, along / BEND_SPACING, (length - along) / BEND_SPACING);
    const climbed = clamp((along - from.radius) / (length - from.radius - to.radius), 0, 1);
    const radius = radiusAt(along);
    domes.push(
      dome(
        from.x + east * along - south * aside,
        from.z + south * along + east * aside,
        from.floor + (to.floor - from.floor) * climbed,
        radius,
        radius * 1.5 + 1.5,
        (along * 2 < length ? from : to).tunnelStyle,
      ),
    );
  }
  return domes;
}

/** A blind passage from a junction towards a corner of its region, which ends in a small chamber. */
export function planSidePassage(dice: Dice, from: Junction): Dome[] {
  const x = from.x + dice.oneOf([-1, 1]) * dice.between(18, 26);
  const z = from.z + dice.oneOf([-1, 1]) * dice.between(18, 26);
  const floor = Math.max(LOWEST_FLOOR, from.floor + dice.between(-9, 4));
  const end = { x, z, floor, radius: 6, tunnelStyle: from.tunnelStyle };
  return planTunnel(dice, from, end, 5).concat(dome(x, z, floor, 6, 7, from.tunnelStyle));
}

/** By sixteenths of a dome's squared radius: its height there, in sixteenths. */
const ARCH = [16, 16, 16, 15, 15, 15, 14, 14, 13, 13, 12, 12, 11, 10, 9, 8, 8];
/** From here outwards the floor is a block higher, which rounds it into the wall. */
const RIM = 12;

/** Adds the parts of some domes that lie in the chunk of `hollows`. */
export function addDomes(hollows: Hollows, domes: readonly Dome[]): void {
  const west = hollows.survey.cx * 16;
  const north = hollows.survey.cz * 16;
  for (let i = 0, count = domes.length; i < count; i++) {
    const each = domes[i];
    const x = each.x - west;
    const { reach } = each;
    if (x + reach < 0 || x - reach > 15) continue;
    const z = each.z - north;
    if (z + reach < 0 || z - reach > 15) continue;
    const { floor, height, radiusSquared, style, opens } = each;
    const firstX = Math.max(0, x - reach);
    const lastX = Math.min(15, x + reach);
    for (let atZ = Math.max(0, z - reach), lastZ = Math.min(15, z + reach); atZ <= lastZ; atZ++) {
      for (let atX = firstX; atX <= lastX; atX++) {
        const squared = (atX - x) * (atX - x) + (atZ - z) * (atZ - z);
        if (squared > radiusSquared) continue;
        const out = ((squared << 4) / radiusSquared) | 0;
        const top = floor + ((height * ARCH[out]) >> 4) - 1;
        hollows.add((atZ << 4) | atX, out < RIM ? floor : floor + 1, top, style, opens);
      }
    }
  }
}
