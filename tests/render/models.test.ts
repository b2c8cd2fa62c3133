import fc from 'fast-check';
import { GAME_PACKS } from '../../assets/packs/game-packs';
import { TILES } from '../../assets/scripts/baked/tiles';
import { DOWN, EAST, SOUTH, UP, WEST } from '../../assets/scripts/core/faces';
import { cellNamed } from '../../assets/scripts/registry/blocks/block-states';
import { BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { IS_BULKY, IS_MODELLED } from '../../assets/scripts/registry/blocks/block-traits';
import { Content } from '../../assets/scripts/registry/content';
import { quadsOf, tileInSlot } from '../../assets/scripts/registry/models/cell-model';
import {
  box,
  card,
  FACING,
  flag,
  flipModel,
  mirrorModel,
  quad,
  turnModel,
} from '../../assets/scripts/registry/pack-api';
import { iconOf } from '../../assets/scripts/render/item-model';
import { FIRST_SLOPE } from '../../assets/scripts/render/meshing/models/model-vertex';
import { Body, Collider } from '../../assets/scripts/voxel/collision';
import { rebuild } from '../support/quads';
import { emptyWorld, EVERY_CELL, fill, lightUp } from '../support/worlds';

const block = (name, more) => ({
  name: `shapes:${name}`,
  label: { en: name, zh: name },
  tiles: { side: 'bricks', top: 'thatch' },
  hardness: 1,
  ...more,
});
// prettier-ignore
const SLOPE = [
  quad([[0, 0, 16], [16, 0, 16], [16, 16, 0], [0, 16, 0]]),
  quad([[16, 0, 16], [16, 0, 0], [16, 16, 0]]),
  quad([[0, 0, 0], [0, 0, 16], [0, 16, 0]]),
];
const slope = (state) => turnModel(SLOPE, state);
const BLOCK_DEFINITIONS = [
  block('slope', { states: [FACING], model: slope }),
  block('stone_slope', { states: [FACING], model: slope, tiles: { side: 'stone' } }),
  block('table', { model: () => [box([0, 14, 0, 16, 16, 16]), box([6, 0, 6, 10, 14, 10], 'log')] }),
  block('rail', { model: () => [box([0, 6, 7, 8, 9, 9]), box([8, 6, 7, 16, 9, 9])] }),
  block('flag', { model: () => [card([-4, -8, 8, 20, 24, 8], 'red_cloth', { area: [3, 1, 16, 14] })] }),
  block('lamp', {
    states: [flag('lit')],
    light: 9,
    model: () => [box([2, 0, 2, 14, 2, 14]), box([4, 4, 4, 12, 12, 12], 'lantern', { glows: true })],
  }),
  block('hidden', { model: () => [box([2, 0, 2, 14, 14, 14])], farModel: () => [] }),
];
new Content([...GAME_PACKS, { name: 'shapes', blocks: BLOCK_DEFINITIONS }]);

/** Each piece is x and z on a floor in the open, then a name and a state. */
function build(...pieces) {
  const world = emptyWorld();
  fill(world, [0, 63, 0], [15, 63, 15], 'stone');
  for (const [x, z, name, state] of pieces) world.setCell(x, 64, z, cellNamed(name, state));
  lightUp(world);
  return world;
}

function drawn(world, x, z, style = 'detailed', layer = 'solid') {
  return rebuild(world, 0, 0, style)[layer].filter(({ cell }) => cell.join() === [x, 64, z].join());
}
const facesOf = (quads) => quads.map(({ face }) => face).sort();

test('a vertex keeps the corners and the points of the tile, out to the limits of a model', () => {
  const [front, back] = drawn(build([5, 5, 'shapes:flag']), 5, 5);
  expect(front.corners.map(({ offset, uv }) => [...offset, ...uv])).toEqual([
    [-4, -8, 8, 3, 14],
    [20, -8, 8, 16, 14],
    [20, 24, 8, 16, 1],
    [-4, 24, 8, 3, 1],
  ]);
  expect([front.tile, front.face, back.face]).toEqual([TILES.red_cloth, SOUTH, SOUTH + 1]);
});

test('any modelled cell of the game that stands alone is meshed as its quads', () => {
  const world = emptyWorld();
  lightUp(world);
  const cells = EVERY_CELL.filter((cell) => IS_MODELLED[cell]);
  fc.assert(
    fc.property(fc.constantFrom(...cells), (cell) => {
      world.setCell(5, 64, 5, cell);
      const meshed = drawn(world, 5, 5, 'detailed', BLOCKS[cell].isTranslucent ? 'water' : 'solid');
      expect(
        meshed
          .map(({ tile, corners }) =>
            [tile, corners.map(({ offset }) => offset), corners.map(({ uv }) => uv)].join(),
          )
          .sort(),
      ).toEqual(
        quadsOf(cell)
          .map(({ slot, corners, uvs }) => [tileInSlot(cell, slot), corners, uvs].join())
          .sort(),
      );
    }),
    { numRuns: 60 },
  );
});

test('a family shares its quads, and each block shows its own tiles on them', () => {
  const [brick, stone] = ['shapes:slope', 'shapes:stone_slope'].map((name) =>
    cellNamed(name, { facing: '+x' }),
  );
  expect(quadsOf(brick)).toBe(quadsOf(stone));
  const world = build(
    [2, 2, 'shapes:slope', { facing: '+x' }],
    [8, 8, 'shapes:stone_slope', { facing: '+x' }],
  );
  const slopeAt = (at) => drawn(world, at, at).find(({ face }) => face === FIRST_SLOPE).tile;
  expect([slopeAt(2), slopeAt(8)]).toEqual([TILES.thatch, TILES.stone]);
});

test('faces inside a model are dropped, and those that continue one another are joined', () => {
  expect([quadsOf(cellNamed('shapes:table')).length, quadsOf(cellNamed('shapes:rail')).length]).toEqual([
    11, 6,
  ]);
});

test('a mirrored or flipped model is not inside out', () => {
  const top = box([0, 0, 0, 4, 4, 4], { all: null, top: 'stone' });
  const cellOfModel = (model, name) => {
    new Content([...GAME_PACKS, { name: 'shapes', blocks: [block(name, { model: () => model })] }]);
    return quadsOf(cellNamed(`shapes:${name}`))[0];
  };
  const upwards = [cellOfModel(mirrorModel(top), 'mirrored'), cellOfModel(flipModel(top), 'flipped')].map(
    ({ normal }) => Math.sign(normal[1]),
  );
  expect(upwards).toEqual([1, -1]);
});

test('a face on the border is hidden by a cube, or by a neighbour of the same tile that covers it', () => {
  const world = build(
    [1, 1, 'plank_slab'],
    [2, 1, 'plank_stairs'],
    [0, 1, 'stone'],
    [4, 4, 'plank_slab'],
    [5, 4, 'plank_slab', { half: 'upper' }],
    [3, 4, 'brick_slab'],
    [7, 7, 'shapes:slope'],
    [8, 7, 'shapes:slope'],
    [9, 7, 'shapes:slope', { facing: '-z' }],
  );
  expect(facesOf(drawn(world, 1, 1))).toEqual([UP, SOUTH, SOUTH + 1]);
  expect(facesOf(drawn(world, 4, 4))).toEqual([EAST, WEST, UP, SOUTH, SOUTH + 1]);
  expect(facesOf(drawn(world, 8, 7)).filter((face) => face < 6)).toEqual([EAST]);
});

test('coloured glass is blended, and has faces towards another colour but not towards its own', () => {
  const world = build([1, 1, 'red_glass'], [2, 1, 'red_glass'], [3, 1, 'blue_glass']);
  expect(drawn(world, 2, 1)).toEqual([]);
  expect(facesOf(drawn(world, 2, 1, 'detailed', 'water'))).toEqual([EAST, UP, SOUTH, SOUTH + 1]);
});

test('only the parts that say so glow, and only while the block gives light', () => {
  const world = build([1, 1, 'shapes:lamp', { lit: true }], [8, 8, 'shapes:lamp'], [4, 4, 'torch']);
  const glowing = (at) =>
    drawn(world, at, at)
      .filter((each) => each.glowing)
      .map(({ tile }) => tile);
  expect([glowing(1), glowing(8), glowing(4).length]).toEqual([Array(6).fill(TILES.lantern), [], 5]);
});

test('from afar a fence and a carpet stay thin, a roof keeps its slope, and stairs merge as cubes', () => {
  const row = [10, 11, 12].map((x) => [x, 10, 'plank_stairs']);
  const world = build(
    [1, 1, 'oak_fence', { east: true, west: true }],
    [3, 3, 'red_carpet'],
    [5, 5, 'shapes:slope'],
    [7, 7, 'shapes:hidden'],
    ...row,
  );
  const reach = (x, z, axis) => {
    const places = drawn(world, x, z, 'simple').flatMap(({ corners }) =>
      corners.map(({ offset }) => offset[axis]),
    );
    return Math.max(...places) - Math.min(...places);
  };
  expect([reach(1, 1, 0), reach(1, 1, 2) <= 6, reach(3, 3, 0), reach(3, 3, 1) <= 1]).toEqual([
    16,
    true,
    16,
    true,
  ]);
  expect(facesOf(drawn(world, 5, 5, 'simple'))).toContain(FIRST_SLOPE + 2);
  expect(drawn(world, 7, 7, 'simple')).toEqual([]);
  const top = drawn(world, 10, 10, 'simple').find(({ face }) => face === UP);
  expect([top.tile, Math.max(...top.corners.map(({ offset }) => offset[0]))]).toEqual([TILES.planks, 3]);
  expect(drawn(world, 10, 10, 'simple').some(({ face }) => face === DOWN)).toBe(false);
});

test('a far model knows its column in the region', () => {
  const world = emptyWorld(0, 2);
  world.setCell(20, 64, 20, cellNamed('shapes:slope'));
  lightUp(world);
  expect(rebuild(world, 1, 1, 'simple').solid.map(({ region }) => region.join())).toEqual([
    '1,1',
    '1,1',
    '1,1',
  ]);
});

test('thin things cast no shadow of a cube', () => {
  const names = [
    'plank_slab',
    'plank_stairs',
    'granite_wall',
    'oak_fence',
    'red_carpet',
    'snow_layer',
    'glass_pane',
  ];
  expect(names.map((name) => IS_BULKY[cellNamed(name) & 255])).toEqual([1, 1, 1, 0, 0, 0, 0]);
});

test('an icon paints a leg before the top that hides it', () => {
  const { tiles } = iconOf(cellNamed('shapes:table'));
  expect(tiles.lastIndexOf(TILES.log)).toBeLessThan(tiles.indexOf(TILES.thatch));
  expect(tiles).toHaveLength(5);
});

test('a fence stops a body that is above its cell, and holds one up', () => {
  const collider = new Collider(build([5, 5, 'oak_fence', { east: true, west: true }]));
  const body = Object.assign(new Body(0.3, 1.8), { x: 5.5, y: 65.3, z: 7 });
  collider.move(body, 0, 0, -3);
  expect(body.z).toBeGreaterThan(5.8);
  Object.assign(body, { y: 65.6, z: 5.5 });
  collider.move(body, 0, -0.2, 0);
  expect(body.y).toBe(65.5);
});
