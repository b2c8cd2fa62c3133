/** All that lies between the buildings. The pond is round the origin, the house north of it, and the gate south. */
import type { Work } from '../../scripts/core/work';
import type { Point } from '../../scripts/registry/definitions/sketch';
import type { Drawing } from './drawing';
import { FRONT, LEFT, RIGHT } from './fittings';
import { addBamboo, addRockery, addTree, chanceAt, facingAt, forDisc, putIfEmpty } from './planting';
import { addWalls, WALLS } from './walls';

type Rectangle = readonly [west: number, north: number, east: number, south: number];
type Circle = readonly [x: number, z: number, radius: number];

// prettier-ignore
const POND: readonly Circle[] = [
  [0, 0, 7.3], [0, 5, 6.3], [-8, 1, 6.3], [-9, -4, 3.2], [7, 1, 7.2], [12, 1, 4.5], [-6, 6, 4.6], [7, 6, 3.7],
];
// prettier-ignore
const LOTUS_BEDS: readonly Circle[] = [
  [-3, 6, 2.3], [2, 7, 1.5], [-9, 4, 2], [10, 4, 2.3], [4, -5, 1.9], [-4, -5, 1.5], [14, 2, 2], [-3, 1, 1],
];
/** The first runs from the terrace to the moon gate, so that a visitor who walks straight ahead stays dry. */
// prettier-ignore
const BOARDWALKS: readonly Rectangle[] = [[0, -7, 0, 9], [6, 4, 6, 9], [3, 4, 5, 4], [3, 1, 3, 3], [1, 1, 2, 1], [-2, -2, -1, -2]];
/** Under the ends of the arched bridge, and under the pavilion. */
// prettier-ignore
const FOOTINGS: readonly Rectangle[] = [[-15, -3, -12, -1], [-6, -3, -3, -1], [7, -6, 13, 0], [9, 1, 11, 1]];
// prettier-ignore
const PATHS: readonly Rectangle[] = [
  [-5, 16, 5, 18], [-3, 19, 3, 22], [-1, 23, 1, 28], [-6, 13, -4, 15], [4, 10, 6, 15], [-19, 16, -6, 17],
  [-19, 13, -17, 15], [-20, -8, -16, 12], [-19, -9, 18, -8], [7, 12, 18, 12], [18, -7, 18, 11],
  [-1, -10, 1, -10], [-6, -22, 6, -11], [-16, -23, 8, -23],
];
// prettier-ignore
const BAMBOO: readonly Circle[] = [
  [-9, 18, 1], [9, 18, 1], [17, 17, 1.5], [19, -12, 1], [-18, -12, 1], [12, -25, 1],
  [-8, 23, 1.5], [8, 23, 1.5], [20, 4, 1], [20, -4, 1],
];
// prettier-ignore
const TREES: readonly (readonly [x: number, z: number, height: number, leaves: string, lean: number])[] = [
  [-12, 10, 4, 'blossom', 1], [12, 14, 4, 'maple_leaves', -1], [16, -6, 6, 'blossom', 1], [-13, -7, 5, 'blossom', 1],
  [14, -34, 11, 'maple_leaves', -1], [24, -2, 8, 'pine_leaves', 1],
  [-24, -14, 9, 'maple_leaves', -1],
  [-14, 24, 4, 'blossom', 1], [14, 24, 4, 'blossom', -1], [18, -25, 10, 'blossom', 1],
];
// prettier-ignore
const LANTERNS = [[-7, 14], [7, 13], [17, 11], [14, -7], [-3, 26], [3, 26], [-13, 15], [-12, -24], [9, -24]];
export const PAGODA: Point = [-15, 3, -33];
const FLOWERS = ['peony', 'fern', 'peony', 'bellflower', 'tall_grass', 'marigold', 'tall_grass'];

function addPond(grounds: Drawing): void {
  for (const [x, z, radius] of POND) {
    forDisc(x, z, radius + 1, (atX, atZ) => grounds.fill([atX, -3, atZ], [atX, -1, atZ], 'mossy_bricks'));
  }
  for (const [x, z, radius] of POND) {
    forDisc(x, z, radius, (atX, atZ) => grounds.stack([atX, -3, atZ], ['clay', 'water', 'water']));
  }
  for (const [west, north, east, south] of FOOTINGS)
    grounds.fill([west, -2, north], [east, -1, south], 'stone_bricks');
  for (const [west, north, east, south] of BOARDWALKS)
    grounds.fill([west, 0, north], [east, 0, south], 'plank_slab');
  for (const [x, z] of [
    [5, 2],
    [-4, 3],
    [-2, -5],
  ])
    grounds.stack([x, -2, z], ['stone', 'stone', 'stone_lantern']);
}

function isWater(x: number, z: number): boolean {
  return POND.some(([atX, atZ, radius]) => (x - atX) ** 2 + (z - atZ) ** 2 <= radius ** 2);
}

/** Rocks along the bank and lotus on the water, wherever nothing else stands. */
function dressPond(grounds: Drawing): void {
  for (const [x, z, radius] of LOTUS_BEDS) {
    forDisc(x, z, radius, (atX, atZ) => {
      const chance = chanceAt(atX, atZ, 3);
      if (!isWater(atX, atZ) || chance < 0.3) return;
      putIfEmpty(grounds, [atX, 0, atZ], chance > 0.7 ? 'lotus' : 'lotus_leaves', facingAt(atX, atZ));
    });
  }
  for (const [x, z, radius] of POND) {
    forDisc(x, z, radius + 1, (atX, atZ) => {
      const chance = chanceAt(atX, atZ, 4);
      if (isWater(atX, atZ) || isPath(atX, atZ) || chance < 0.5) return;
      putIfEmpty(grounds, [atX, 0, atZ], chance > 0.9 ? 'garden_rock' : 'mossy_boulder', facingAt(atX, atZ));
    });
  }
}

function isPath(x: number, z: number): boolean {
  return PATHS.some(([west, north, east, south]) => x >= west && x <= east && z >= north && z <= south);
}

/** The terrace behind the screen wall, where the player arrives. */
function addTerrace(grounds: Drawing): void {
  grounds.fill([-3, -2, 10], [3, 0, 14], 'stone_bricks');
  grounds.fill([-4, 0, 13], [-4, 0, 14], 'stone_brick_stairs', LEFT);
  grounds.fill([4, 0, 11], [4, 0, 14], 'stone_brick_stairs', RIGHT);
  for (const x of [-3, 3]) {
    grounds.put([x, 1, 14], 'stone_lantern');
    grounds.put([x - Math.sign(x), 1, 14], 'bench', { facing: '-z' });
  }
}

function addCourt(grounds: Drawing): void {
  grounds.fill([-1, -1, -22], [1, -1, -11], 'sandstone');
  for (const side of [-1, 1]) {
    const west = side * 4 - 1;
    grounds.fill([west, -1, -15], [west + 2, -1, -13], 'grass');
    grounds.put([side * 3, 0, -13], 'peony');
    grounds.put([side * 5, 0, -15], 'peony');
    grounds.put([side * 3, 0, -16], 'stone_lantern');
    grounds.put([side * 5, 0, -22], 'water_jar');
    grounds.stock([side * 4, 0, -22], 'flower_pot', {}, ['marigold']);
  }
  grounds.stack([4, 0, -14], ['rockery', 'garden_rock'], FRONT);
  grounds.put([5, 0, -13], 'mossy_boulder', RIGHT);
  addTree(grounds, -4, -14, 3, 'blossom', -1);
  // These stand on the garden's side of the wall.
  for (const x of [-8, 7]) grounds.stack([x, 0, -9], ['bamboo', 'bamboo', 'bamboo', 'bamboo_top'], LEFT);
  for (const x of [-5, -4, 4, 5]) grounds.stack([x, -1, -9], ['grass', 'peony']);
}

function addPagodaTerrace(grounds: Drawing): void {
  const [x, height, z] = PAGODA;
  grounds.fill([x - 5, 0, z - 5], [x + 5, height - 1, z + 6], 'stone_bricks');
  for (let y = 0; y < height; y++) {
    const step = z + 6 + height - y;
    grounds.fill([x - 1, 0, step], [x + 1, y, step], 'stone_bricks');
    grounds.fill([x - 1, y, step], [x + 1, y, step], 'stone_brick_stairs', FRONT);
  }
}

function* addFlowers(grounds: Drawing): Work<void> {
  for (let z = WALLS.north; z <= WALLS.south + 6; z++) {
    for (let x = WALLS.west - 4; x <= WALLS.east + 4; x++) {
      const chance = chanceAt(x, z, 5);
      if (chance > 0.12 || !grounds.isEmpty([x, -1, z])) continue;
      putIfEmpty(grounds, [x, 0, z], FLOWERS[Math.floor(chance * 1024) % FLOWERS.length]);
    }
    yield;
  }
}

export function* drawGrounds(grounds: Drawing): Work<void> {
  addPond(grounds);
  yield;
  for (const [west, north, east, south] of PATHS)
    grounds.fill([west, -1, north], [east, -1, south], 'flagstone');
  addWalls(grounds);
  addTerrace(grounds);
  addCourt(grounds);
  addPagodaTerrace(grounds);
  yield;
  yield* plantGrounds(grounds);
}

function* plantGrounds(grounds: Drawing): Work<void> {
  for (const [x, z] of LANTERNS) grounds.put([x, 0, z], 'stone_lantern');
  addRockery(grounds, -7, -6, 1.2, 2);
  addRockery(grounds, 14, 7, 2.3, 4);
  addRockery(grounds, -12, 6, 1.5, 2);
  for (const [x, z, height, leaves, lean] of TREES) {
    addTree(grounds, x, z, height, leaves, lean);
    yield;
  }
  for (const [x, z, radius] of BAMBOO) addBamboo(grounds, x, z, radius);
  yield;
  dressPond(grounds);
  yield* addFlowers(grounds);
}
