import fc from 'fast-check';
import { finish } from '../../assets/scripts/terrain/generator';
import { ColumnLighter } from '../../assets/scripts/world/column-light';
import { LightEngine } from '../../assets/scripts/world/light-engine';
import {
  apply,
  boxes,
  emptyWorld,
  fill,
  generatedWorld,
  lightUp,
  square,
  wrongLight,
} from '../support/worlds';

const NAMES = ['stone', 'stone', 'air', 'air', 'water', 'leaves', 'glass'];
const edit = fc.oneof(
  boxes(
    NAMES,
    [-9, 3],
    [
      [0, 20],
      [122, 127],
    ],
    8,
  ),
  boxes(['torch', 'lantern', 'air', 'stone'], [-6, 6], [[0, 20]], 0),
);

function roofedWorld() {
  const world = emptyWorld(-1, 0);
  fill(world, [-16, 17, -16], [15, 17, 15], 'stone');
  return world;
}

test('chunks lit one by one and then joined equal a full computation', () => {
  fc.assert(
    fc.property(fc.array(edit, { minLength: 10, maxLength: 40 }), (edits) => {
      const world = roofedWorld();
      apply(world, edits);
      lightUp(world);
      expect(wrongLight(world, -1, 0)).toEqual([]);
    }),
    { numRuns: 15 },
  );
});

test('edits, however they interleave with unfinished light, settle to a full computation', () => {
  const steps = fc.array(fc.tuple(edit, fc.constantFrom(0, 7, 150, Infinity)), {
    minLength: 20,
    maxLength: 50,
  });
  fc.assert(
    fc.property(steps, (list) => {
      const world = roofedWorld();
      const engine = lightUp(world);
      for (const [change, work] of list) {
        apply(world, [change]);
        engine.update(work);
      }
      engine.update(Infinity);
      expect(wrongLight(world, -1, 0)).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

test.each(['forwards', 'backwards'])('real land loaded %s has no dark seam', (order) => {
  const places = order === 'forwards' ? square(-2, 1) : square(-2, 1).reverse();
  const world = generatedWorld('7', places);
  const chunks = [...world.chunks];
  const engine = new LightEngine(world, () => undefined);
  const lighter = new ColumnLighter();
  world.grid.fill(null);
  for (const chunk of chunks) {
    finish(lighter.run(chunk));
    world.add(chunk);
    engine.join(chunk);
    engine.update(Infinity);
  }
  expect(wrongLight(world, -2, 1)).toEqual([]);
});

test('a torch gives 14, one less with each step, and takes it all away again', () => {
  const world = roofedWorld();
  const engine = lightUp(world);
  const row = () => [0, -1, -5, -13, -14].map((x) => world.getLight(x, 5, 0));
  fill(world, [0, 5, 0], [0, 5, 0], 'torch');
  engine.update(Infinity);
  expect(row()).toEqual([14, 13, 9, 1, 0]);
  fill(world, [0, 5, 0], [0, 5, 0], 'air');
  engine.update(Infinity);
  expect(row()).toEqual([0, 0, 0, 0, 0]);
});
