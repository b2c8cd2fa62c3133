/** Finds one of each of the land's sights by searching, so that the tests outlive its tuning. */
import { finish } from '../../assets/scripts/core/finish';
import { World } from '../../assets/scripts/voxel/world';
import { FIELDS } from '../../assets/bundles/wilds/v2/land/column';
import type { WildsLandscape } from '../../assets/bundles/wilds/v2/wilds-landscape';
import { square } from '../support/worlds';
import { freshGenerator } from './wilds-digests';

export const SEED = 'wilds';
export const GENERATOR = freshGenerator(SEED);
export const LANDSCAPE = GENERATOR.landscape as WildsLandscape;
export const TERRAIN = LANDSCAPE.terrain;

/** Every sixteenth column within 1,500 blocks, as `[x, z, column]`, with the nearest first. */
export const SURVEY = square(-94, 94)
  .map(([i, j]) => [i * 16, j * 16, { ...TERRAIN.columnAt(i * 16, j * 16) }] as const)
  .sort((a, b) => Math.hypot(a[0], a[1]) - Math.hypot(b[0], b[1]));

const isUnbuilt = (x, z) =>
  LANDSCAPE.places.placesIn({ west: x - 40, north: z - 40, east: x + 40, south: z + 40 }).length === 0;

/** The first few places that pass a test, well apart and away from anything built. */
export function find(test, count = 1) {
  const found = [];
  for (const [x, z, column] of SURVEY) {
    const isNew = found.every(([atX, atZ]) => Math.hypot(x - atX, z - atZ) > 64);
    if (isNew && test(column, x, z) && isUnbuilt(x, z) && found.push([x, z]) === count) return found;
  }
  throw new Error(`The land has only ${found.length} of ${count} places where ${test}`);
}

/** How far the water falls within the sixteen blocks east and south of a place. */
export function fallAt(column, x, z) {
  if (column.waterGap > 16) return 0;
  const levels = square(0, 7)
    .map(([i, j]) => ({ ...TERRAIN.columnAt(x + 2 * i, z + 2 * j) }))
    .filter(({ waterGap }) => waterGap < 0)
    .map(({ water }) => water);
  return Math.max(...levels) - Math.min(...levels);
}

export const SIGHTS = {
  waterfall: find((column, x, z) => fallAt(column, x, z) >= 10)[0],
  paddies: find(({ field }) => field === FIELDS.planted)[0],
  arch: find(({ hollowTop, crag }) => hollowTop > 0 && crag.shafts.some(({ bottom }) => bottom))[0],
  pillar: find(({ crag, ground, base }) => crag?.landform.biome === 'pillars' && ground - base > 90)[0],
  summit: find(({ ground }) => ground > 220)[0],
  bamboo: find((_, x, z) => TERRAIN.biomeAt(x, z) === 'bamboo')[0],
  woods: find(({ sample, waterGap }) => sample.woods > 200 && waterGap > 0 && waterGap < 6)[0],
};

/** The nine chunks round a place. */
export function worldAround([x, z], generator = GENERATOR) {
  const world = new World(256);
  for (const [i, j] of square(-1, 1)) {
    const chunk = world.createChunk((x >> 4) + i, (z >> 4) + j);
    finish(generator.generate(chunk));
    world.add(chunk);
  }
  return world;
}

/** Visits the columns of those chunks, but for a margin. */
export function forColumnsAround([x, z], margin, visit) {
  for (const [i, j] of square(margin - 16, 31 - margin)) visit((x & -16) + i, (z & -16) + j);
}
