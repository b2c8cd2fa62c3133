/** Turns a whole building into a ruin. These work on a whole drawing, and not on a view of one. */
import { chanceAt, pickAt } from '../kit/chance';
import { FRONT, type Plan, type Point } from '../kit/plan';

// prettier-ignore
const NEIGHBOURS: readonly Point[] = [
  [1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1],
  // Rows of a roof, and the boards of a leaning mast, meet only at their edges.
  [1, 1, 0], [-1, 1, 0], [0, 1, 1], [0, 1, -1],
];

const WEATHERED: Readonly<Record<string, readonly string[]>> = {
  stone_bricks: ['mossy_bricks', 'mossy_bricks', 'cobblestone'],
  grey_bricks: ['mossy_bricks', 'mossy_stone'],
  plaster: ['grey_bricks', 'mossy_bricks'],
  red_clay: ['bricks', 'mossy_bricks'],
  flagstone: ['moss', 'moss', 'mossy_stone'],
};
const WEEDS = ['fern', 'tall_grass', 'plume_grass', 'azalea', 'fern'];

/** Removes whatever is no longer joined to the lowest layer. */
export function dropLooseBlocks(plan: Plan): void {
  const solid = [...plan.blocks.values()].filter(({ name }) => name !== 'air');
  const loose = new Map(solid.filter(({ at }) => at[1] > 0).map(({ at }) => [at.join(), at]));
  const joined = solid.filter(({ at }) => at[1] === 0).map(({ at }) => at);
  for (const [x, y, z] of joined) {
    for (const [dx, dy, dz] of NEIGHBOURS) {
      const next: Point = [x + dx, y + dy, z + dz];
      if (loose.delete(next.join())) joined.push(next);
    }
  }
  for (const at of loose.values()) plan.erase(at);
}

/** Breaks off all that is above a ragged line near `heightAt`. */
export function breakDown(plan: Plan, heightAt: (x: number, z: number) => number): void {
  for (const { at } of [...plan.blocks.values()]) {
    const [x, y, z] = at;
    if (y > 0 && y > heightAt(x, z) + 2 * chanceAt([x, 0, z], 5)) plan.erase(at);
  }
  dropLooseBlocks(plan);
}

/** Stains the stone, most of all near the ground, and then lets weeds and vines grow on what is bare. */
export function overgrow(plan: Plan): void {
  for (const { at, name } of [...plan.blocks.values()]) {
    if (!(name in WEATHERED)) continue;
    const [x, y, z] = at;
    const patch: Point = [(x + y) >> 1, y >> 1, (z + y) >> 1];
    if (chanceAt(patch, 6) < 0.15 + 0.45 / (y + 1)) plan.put(at, pickAt(patch, 7, WEATHERED[name]));
    if (plan.isEmpty([x, y + 1, z]) && chanceAt(at, 8) < 0.22) {
      plan.put(at, 'moss');
      plan.put([x, y + 1, z], pickAt(at, 9, WEEDS));
    }
    if (y > 2 && chanceAt(at, 10) < 0.3) hangVines(plan.at(at, pickAt(at, 11, [0, 1, 2, 3])));
  }
}

function hangVines(wall: Plan): void {
  for (let y = 0; y > -3 && wall.isEmpty([0, y, 1]); y--) wall.put([0, y, 1], 'vines', FRONT);
}
