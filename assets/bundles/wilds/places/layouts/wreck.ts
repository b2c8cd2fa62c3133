/** A ship that lies on a beach or on the sea bed, settled into the sand. */
import { LAYOUT_NEEDS } from '../../../../scripts/registry/land/places/layout-needs';
import { areaAround } from '../../../../scripts/worldgen/area';
import { ahead } from '../headings';
import { placeAt } from '../plan/parts';
import type { Layout } from './layout';

/** Blocks of water over the bed. */
const SHALLOWEST = 4;
const DEEPEST = 13;
/** The most by which the ground under the hull may rise. */
const MOST_BURIED = 2;

export const WRECK: Layout = {
  tries: 12,

  findSpot(relief, start, dice, isChoosy) {
    // A beached one can be found on foot, so the first tries are for those.
    if (isChoosy && relief.isWet(start)) return null;
    return { ...start, level: relief.terrain.groundAt(start.x, start.z), heading: dice.below(4) };
  },

  areaOf: ({ x, z }) => areaAround(x, z, LAYOUT_NEEDS.wreck.reach),

  layCore(plan) {
    const { spot, relief } = plan;
    const { terrain } = relief;
    const depth = relief.levelAt(spot) - spot.level;
    if (depth > DEEPEST || (depth > 0 && depth < SHALLOWEST)) return null;
    const piece = plan.pick(depth > 0 ? 'wet' : 'dry');
    if (!piece) return null;
    const [reachX, , reachZ] = piece.size;
    const hull = [
      spot,
      ahead(spot, spot.heading, reachZ),
      ahead(spot, spot.heading, -reachZ),
      ahead(spot, spot.heading, 0, -reachX),
      ahead(spot, spot.heading, 0, reachX + 1),
    ];
    const grounds = hull.map(({ x, z }) => terrain.groundAt(x, z));
    const floor = Math.min(...grounds);
    const isAllAlike = hull.every((column) => relief.isWet(column) === depth > 0);
    if (!isAllAlike || Math.max(...grounds) - floor > MOST_BURIED) return null;
    plan.add(placeAt(piece, spot, floor, spot.heading));
    return { ...hull[hull.length - 1], y: grounds[hull.length - 1] + 1 };
  },
};
