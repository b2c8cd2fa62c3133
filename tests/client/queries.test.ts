import fc from 'fast-check';
import { play } from '../support/sessions';

let game;
beforeAll(async () => {
  ({ game } = await play());
  await game.fill([-3, 64, 14], [2, 66, 17], 'glass');
  await game.fill([5, 78, -2], [6, 81, 1], 'water');
  game.setBlock(0, 64, -6, 'plank_stairs', { facing: '+z' });
  game.spawn('boar', 0.5, 64, 6.5);
});

test('a ray gives the block, its face and the exact point, even on a stair', () => {
  expect(game.raycast([9.5, 70, 9.5], [0, -3, 0])).toEqual({
    distance: 6,
    point: { x: 9.5, y: 64, z: 9.5 },
    block: { x: 9, y: 63, z: 9, name: 'grass', face: '+y' },
    creature: null,
  });
  const heights = [-5.25, -5.75].map((z) => game.raycast([0.5, 70, z], [0, -1, 0]).point.y);
  expect(heights.sort()).toEqual([64.5, 65]);
  expect(game.raycast([9.5, 60.5, 9.5], [1, 0, 0]).distance).toBe(0);
  expect(game.raycast([9.5, 70, 9.5], [0, -1, 0], { reach: 5.9 })).toBeNull();
  expect(game.raycast([9.5, 70, 9.5], [1, 0, 0], { reach: 512 })).toBeNull();
});

test('a ray stops at a creature, unless a block is in front or creatures are left out', () => {
  const hit = game.raycast([0.5, 64.5, 0], [0, 0, 1]);
  expect([hit.block, hit.creature.kind, hit.distance > 5.5 && hit.distance < 6.5]).toEqual([
    null,
    'boar',
    true,
  ]);
  expect(game.raycast([0.5, 64.5, 0], [0, 0, 1], { creatures: false }).distance).toBe(14);
  expect(game.raycast([0.5, 64.5, 25], [0, 0, -1]).block.name).toBe('glass');
});

test('a box holds the creatures that reach into it', () => {
  const count = (from, to) => game.creaturesIn(from, to).length;
  expect([
    count([0.7, 64.2, 6.6], [3, 70, 9]),
    count([2, 64, 0], [9, 70, 9]),
    count([0, 67, 0], [9, 70, 9]),
  ]).toEqual([1, 0, 0]);
  expect(count([1e5, 200, 1e5], [-1e5, 0, -1e5])).toBe(1);
});

test('a box holds the same blocks as reading every cell finds', () => {
  const corner = fc.tuple(
    fc.integer({ min: -6, max: 8 }),
    fc.integer({ min: 62, max: 82 }),
    fc.integer({ min: -8, max: 19 }),
  );
  fc.assert(
    fc.property(corner, corner, fc.constantFrom(undefined, 'glass', 'water', 'air'), (from, to, name) => {
      const expected = [];
      const [low, high] = [Math.min, Math.max].map((pick) => from.map((each, i) => pick(each, to[i])));
      for (let x = low[0]; x <= high[0]; x++)
        for (let y = low[1]; y <= high[1]; y++)
          for (let z = low[2]; z <= high[2]; z++) {
            const found = game.getBlock(x, y, z);
            if (name ? found === name : found !== 'air' && found !== 'water')
              expected.push([x, y, z, found].join());
          }
      const listed = game.blocksIn(from, to, name).map((block) => Object.values(block).join());
      expect(listed.sort()).toEqual(expected.sort());
    }),
    { numRuns: 60 },
  );
});

test('bad queries are refused', () => {
  expect(() => game.raycast([0, 70, 0], [0, 0, 0])).toThrow('direction must not be');
  expect(() => game.raycast({ x: 0 }, [0, 1, 0])).toThrow('origin must be [x, y, z]');
  expect(() => game.raycast([0, 70, 0], [0, 1, 0], { reach: 1e9 })).toThrow('reach must be from 0 to 512');
  expect(() => game.blocksIn([0, 0, 0], [300, 1, 1])).toThrow('at most 256 cells a side');
  expect(() => game.blocksIn([-32, 0, -32], [32, 63, 32])).toThrow('more than 65536');
  expect(() => game.blocksIn([0, 0, 0], [1, 1, 1], 'jam')).toThrow('"jam"');
});
