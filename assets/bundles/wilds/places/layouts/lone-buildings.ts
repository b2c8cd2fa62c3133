/** One building with a forecourt, from which steps lead to the ground: on a height, or among scattered remains. */
import { LAYOUT_NEEDS } from '../../../../scripts/registry/land/places/layout-needs';
import { areaAround } from '../../../../scripts/worldgen/area';
import { ahead, opposite } from '../headings';
import { placeBefore } from '../plan/parts';
import { addRailings, pavingOf, type Tile } from '../plan/paths';
import type { Plan, Spot } from '../plan/plan';
import { type Earthworks, standAt, suits } from '../plan/plots';
import { addStairway } from '../plan/stairway';
import type { Entrance, Layout } from './layout';
import { climbFrom, isEven, levelsAround, lowestHeading, meanOf, reliefAround } from './siting';

/** Blocks by which a lookout stands over the land round it, on the first tries and on the last. */
const GRAND_PROMINENCE = 11;
const LEAST_PROMINENCE = 5;
/** Blocks by which any of that land may be higher. */
const MOST_OVERLOOKED = 4;
/** A start with more relief than this is on a mountain's flank, and too far from its top. */
const STEEPEST_FLANK = 44;
const LOWEST_LOOKOUT_START = 52;
/** Blocks from a forecourt to about the middle of its building. */
const FORECOURT_DISTANCE = 6;
/** Blocks that a lookout's steps try to go down. */
const LOOKOUT_DESCENT = 8;
const EXTRA_TRIES = 14;

export const LOOKOUT: Layout = {
  tries: 6,

  findSpot(relief, start, _, isChoosy) {
    if (relief.levelAt(start) < LOWEST_LOOKOUT_START) return null;
    const hilliness = reliefAround(relief, start, 32);
    if (hilliness < LEAST_PROMINENCE || hilliness > STEEPEST_FLANK) return null;
    const top = climbFrom(relief, start, [32, 16, 8]);
    const level = relief.levelAt(top) - 1;
    const ring = levelsAround(relief, top, 32);
    const prominence = Math.max(...ring) > level + MOST_OVERLOOKED ? 0 : level - meanOf(ring);
    if (prominence < (isChoosy ? GRAND_PROMINENCE : LEAST_PROMINENCE)) return null;
    // It faces along the ridge, which is the way that one can walk up.
    const heading = lowestHeading(levelsAround(relief, top, 16).map((beside) => Math.abs(level - beside)));
    const isStranded = Math.abs(level - relief.levelAt(ahead(top, heading, 16))) > 12;
    return isStranded ? null : { ...ahead(top, heading, FORECOURT_DISTANCE), level, heading };
  },

  areaOf: ({ x, z }) => areaAround(x, z, LAYOUT_NEEDS.lookout.reach),
  layCore: (plan) => layBuilding(plan, { cut: 4, fill: 10 }),

  *extend(plan) {
    yield* addStairway(plan, forecourtOf(plan.spot), plan.spot.level - LOOKOUT_DESCENT);
    yield* addRailings(plan);
  },
};

export const SCATTER: Layout = {
  tries: 4,

  findSpot(relief, start, dice) {
    if (!isEven(relief, start, 8, 3)) return null;
    const heading = dice.below(4);
    const forecourt = ahead(start, heading, 8);
    return { ...forecourt, level: relief.levelAt(forecourt), heading };
  },

  areaOf: ({ x, z }) => areaAround(x, z, LAYOUT_NEEDS.scatter.reach),
  layCore: (plan) => layBuilding(plan, { cut: 3, fill: 3 }),

  *extend(plan) {
    const { spot, dice } = plan;
    yield* addStairway(plan, forecourtOf(spot), spot.level + 2);
    for (let tries = 0, left = dice.between(3, 6); tries < EXTRA_TRIES && left > 0; tries++) {
      const column = ahead(spot, spot.heading, dice.between(-22, 12), dice.between(-18, 18));
      if (standAt(plan, 'extra', column, { cut: 1, fill: 1 })) left--;
      yield;
    }
  },
};

function forecourtOf(spot: Spot): Tile {
  return { ...spot, climb: 0 };
}

function layBuilding(plan: Plan, limits: Earthworks): Entrance | null {
  const { spot, relief } = plan;
  const piece = plan.pick('main');
  const inwards = opposite(spot.heading);
  const placement = piece && placeBefore(piece, ahead(spot, inwards, 1), inwards, spot.level);
  if (!placement || !suits(relief, placement, limits) || relief.isWet(spot)) return null;
  plan.add(placement);
  plan.pave(pavingOf(forecourtOf(spot)));
  return { x: spot.x, y: spot.level + 1, z: spot.z };
}
