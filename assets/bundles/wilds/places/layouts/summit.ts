/** A court and its halls on a peak or a spur, reached by a long stairway with gates and a place to rest. */
import { LAYOUT_NEEDS } from '../../../../scripts/registry/land/places/layout-needs';
import { ahead, strip } from '../headings';
import { addGate, addLamp, addRailings, frontageOf, type Tile } from '../plan/paths';
import type { Plan } from '../plan/plan';
import { buildAt } from '../plan/plots';
import { addStairway } from '../plan/stairway';
import { COURT_REACH, flankCourt, furnishCorner, layCourt, markCourt } from './court';
import type { Layout } from './layout';
import { climbFrom, isEven, levelsAround, lowestHeading, meanOf, reliefAround } from './siting';

const LOWEST_START = 60;
const LEAST_RELIEF = 10;
/** A pagoda must fit between it and the top of the world. */
const HIGHEST_COURT = 185;
/** Blocks by which the court stands over the foot of the mountain, on the first tries and on the last. */
const GRAND_HEIGHT = 38;
const LEAST_HEIGHT = 20;
/** The blocks behind and beside the court that the place may use. The stairway has the rest, in front. */
const ROOM_BEHIND = 32;
const ROOM_BESIDE = 44;
const TERRACE = { cut: 11, fill: 20 };
const TILES_BETWEEN_LAMPS = 5;

export const SUMMIT: Layout = {
  tries: 10,
  hasOneLook: true,
  roughClearing: 20,

  findSpot(relief, start, _, isChoosy) {
    if (relief.levelAt(start) < LOWEST_START || reliefAround(relief, start, 24) < LEAST_RELIEF) return null;
    const top = climbFrom(relief, start, [24, 16, 8]);
    if (!isEven(relief, top, 8, 11)) return null;
    const level = Math.min(relief.levelAt(top), meanOf(levelsAround(relief, top, 8)) + 1);
    const feet = levelsAround(relief, top, 72);
    const heading = lowestHeading(feet);
    const isHigh = level - feet[heading] >= (isChoosy ? GRAND_HEIGHT : LEAST_HEIGHT);
    const isCliff = level - relief.levelAt(ahead(top, heading, 24)) > 30;
    return isHigh && !isCliff && level <= HIGHEST_COURT ? { ...top, level, heading } : null;
  },

  areaOf: (spot) => strip(spot, spot.heading, -ROOM_BEHIND, LAYOUT_NEEDS.summit.reach, ROOM_BESIDE),

  layCore(plan) {
    if (!flankCourt(plan, 'hall', 2, TERRACE)) return null;
    const sides = plan.dice.chance(50) ? [1, 3] : [3, 1];
    const landmarkSide = sides.find((side) => flankCourt(plan, 'landmark', side, TERRACE));
    if (landmarkSide === undefined && 'landmark' in plan.rule.pools) return null;
    for (const side of sides) if (side !== landmarkSide) flankCourt(plan, 'side', side, TERRACE);
    return layCourt(plan);
  },

  *extend(plan) {
    const { spot, relief } = plan;
    const { level, heading } = spot;
    for (let side = 0; side < 4; side++) furnishCorner(plan, 'lamp', side);
    const top = { ...ahead(spot, heading, COURT_REACH - 1), heading, level, climb: 0 };
    const tiles = yield* addStairway(plan, top, relief.levelAt(ahead(spot, heading, 72)));
    yield* furnishStairway(plan, tiles.reverse());
    yield* addRailings(plan);
    markCourt(plan);
  },
};

/** `tiles` begin at the foot. They were laid going down, so a gate's front faces whoever climbs. */
function* furnishStairway(plan: Plan, tiles: readonly Tile[]): Generator<void, void> {
  const third = Math.floor(tiles.length / 3);
  const rest = (tile: Tile): boolean =>
    tile.climb === 0 &&
    [1, 3, 0].some((side) => buildAt(plan, 'rest', frontageOf(tile, side), 1, { cut: 5, fill: 10 }));
  const stretches: [first: number, add: (tile: Tile) => boolean][] = [
    [0, (tile) => addGate(plan, tile)],
    [third, rest],
    [2 * third, (tile) => addGate(plan, tile)],
  ];
  for (const [first, add] of stretches) for (let i = first; i < first + third && !add(tiles[i]); i++) yield;
  for (let i = 0; i < tiles.length; i++) {
    if (addLamp(plan, tiles[i])) i += TILES_BETWEEN_LAMPS - 1;
    yield;
  }
}
