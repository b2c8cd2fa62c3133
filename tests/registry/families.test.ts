/** Families of blocks: the makers, and what the base pack builds with them. */
import {
  type BlockState,
  type Box,
  cube,
  definePack,
  family,
  SLAB,
  WOOD_FORMS,
} from '../../assets/scripts/registry/pack-api';
import { BASE_PACK } from '../../assets/packs/base/base-pack';
import { click, countOf, lookAt } from '../support/actions';
import { play } from '../support/sessions';

const BLOCKS = BASE_PACK.blocks;
const named = (name: string) => BLOCKS.find((block) => block.name === name);

/** The quarters of a cell that are filled at a height: north-west, north-east, south-west, south-east. */
function quarters(name: string, state: BlockState, y: number): string {
  const holds = (x: number, z: number) => (box: Box) =>
    [x, y, z].every((at, axis) => box[axis] < at && at < box[axis + 3]);
  const boxes = named(name).shape(state);
  return [holds(4, 4), holds(12, 4), holds(4, 12), holds(12, 12)]
    .map((test) => (boxes.some(test) ? '#' : '.'))
    .join('');
}

test.each([
  ['straight', '##..', '#.#.'],
  ['inner_left', '###.', '#.##'],
  ['inner_right', '##.#', '###.'],
  ['outer_left', '#...', '..#.'],
  ['outer_right', '.#..', '#...'],
])('%s stairs have their step where a walker would say, either way up', (shape, south, east) => {
  expect([
    quarters('granite_stairs', { facing: '+z', half: 'lower', shape }, 12),
    quarters('granite_stairs', { facing: '+z', half: 'upper', shape }, 4),
    quarters('granite_stairs', { facing: '+x', half: 'lower', shape }, 12),
    quarters('granite_stairs', { facing: '+x', half: 'lower', shape }, 4),
  ]).toEqual([south, south, east, '####']);
});

test('a door and a shutter open to the side of their hinge', () => {
  for (const name of ['door', 'pine_door', 'pine_shutter'])
    expect(['left', 'right'].map((hinge) => named(name).shape({ facing: '+z', open: true, hinge }))).toEqual([
      [[0, 0, 0, 2, 16, 16]],
      [[14, 0, 0, 16, 16, 16]],
    ]);
});

test('no two blocks are the same form of the same material, or have the same English name', () => {
  const places = BLOCKS.filter((block) => block.family).map(
    ({ family }) => `${family.material} ${family.form}`,
  );
  const repeated = (list: string[]) => list.filter((each, i) => list.indexOf(each) !== i);
  expect([repeated(places), repeated(BLOCKS.map(({ label }) => label.en))]).toEqual([[], []]);
});

test('a form has the same functions in every material, so that the engine can share their results', () => {
  for (const form of ['stairs', 'fence', 'door', 'wall', 'pane']) {
    const [first, second] = BLOCKS.filter((block) => block.family?.form === form);
    for (const field of ['states', 'shape', 'collision', 'model']) expect(first[field]).toBe(second[field]);
  }
});

test('a pack makes a family in a line, which can be crafted, built and dug up again', async () => {
  const block = { ...cube('slate', 'Ebony', '乌木', 0.2, 'wood'), name: 'grove:ebony' };
  const ebony = family({ name: 'grove:ebony', label: block.label, kind: 'wood', block }, WOOD_FORMS);
  const { game, run } = await play({ packs: [definePack({ name: 'grove', ...ebony })] });
  game.give('grove:ebony', 4);
  expect([game.craft('grove:ebony_door'), countOf(game, 'grove:ebony')]).toEqual([true, 0]);
  lookAt(game, 0, 63.5, -2);
  click(game, 'use');
  expect([game.getBlock(0, 65, -2), countOf(game, 'grove:ebony_door')]).toEqual(['grove:ebony_door', 0]);
  game.look(0, 0);
  game.hold({ dig: true, forward: 0.5 });
  run(1200);
  expect([game.getBlock(0, 64, -2), countOf(game, 'grove:ebony_door')]).toEqual(['air', 1]);
});

test('an override of a form that the family lacks is refused', () => {
  const block = cube('slate', 'Slate', '板岩', 1);
  expect(() =>
    family({ name: 'slate', label: block.label, block, overrides: { stair: {} } }, [SLAB]),
  ).toThrow('The material "slate" overrides "stair", which is not one of its forms.');
});
