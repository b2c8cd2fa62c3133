import minecraftData from 'minecraft-data';
import { readBuild } from '../../../assets/bundles/importers/builds';
import { findJavaState } from '../../../assets/bundles/importers/minecraft/data/java-blocks';
import { keepsColor, keepsForm } from '../../../assets/bundles/importers/minecraft/mapping/likeness-measure';
import { translate } from '../../../assets/bundles/importers/minecraft/mapping/translation';
import { finish } from '../../../assets/scripts/core/finish';
import { addBlock, BLOCKS, blockId } from '../../../assets/scripts/registry/blocks/block-table';
import { collisionOf, shapeOf } from '../../../assets/scripts/registry/blocks/block-traits';
import { flattenBlock } from '../../../assets/scripts/registry/blocks/flat-block';
import { parseCellName, splitName } from '../../../assets/scripts/storage/blueprints/cell-names';
import { schem } from '../build-files';

const JAVA = minecraftData('26.1');
const cellFor = (text) => translate(splitName(text)).cell;
const solidBoxes = (cell) => (BLOCKS[cell].isSolid ? collisionOf(cell) : []);

/** The lowest and highest that boxes reach in the middle of a cell, in sixteenths. */
function reach(boxes) {
  const middle = boxes.filter(([x0, , z0, x1, , z1]) => x0 < 12 && x1 > 4 && z0 < 12 && z1 > 4);
  return [Math.min(16, ...middle.map((box) => box[1])), Math.max(0, ...middle.map((box) => box[4]))];
}

test('every block of Minecraft is known, no stand-in is more in the way, and no obstacle is dropped', () => {
  const faults = [];
  for (const { name, defaultState, minStateId } of JAVA.blocksArray) {
    const { blocks, shapes } = JAVA.blockCollisionShapes;
    const theirs = shapes[blocks[name][defaultState - minStateId] ?? blocks[name]];
    const [bottom, top] = reach(theirs.map((box) => box.map((side) => side * 16)));
    const cell = cellFor(name);
    const [ourBottom, ourTop] = reach(solidBoxes(cell));
    // A carpet is walked on, and the hollow of a tub is no way through.
    if (/cauldron|composter/.test(name)) continue;
    const isTaller = [1, 3, 8].some((height) => top <= height && ourTop > height);
    const hangsLower = ourTop > 1 && [8, 13].some((height) => bottom >= height && ourBottom < height);
    const isDropped = cell === 0 && top > 8 && bottom < 8 && !/barrier|gate/.test(name);
    if (!findJavaState({ name, state: {} }) || isTaller || hangsLower || isDropped) faults.push(name);
  }
  expect(faults).toEqual([]);
});

test.each([
  ['blue_bed', ({ bed }) => bed],
  ['warped_button[face=wall]', ({ name }) => name === 'button'],
  ['cherry_door', ({ support }) => support === 'half'],
  ['jungle_leaves', ({ form }) => form === 'leaves'],
  ['red_stained_glass', ({ sound }) => sound === 'glass'],
  ['player_wall_head', ({ name }) => name === 'lion_head'],
  ['nether_brick_fence[east=true,west=true]', ({ family }) => family.form === 'fence'],
  ['weathered_copper_door', ({ isPart, support }) => support === 'half' && !isPart],
  ['rail', ({ family }) => family.form === 'carpet'],
  ['warped_hanging_sign', ({ writing }) => writing],
  ['glowstone', ({ mayGlow }) => mayGlow],
  ['allium', ({ form }) => form === 'plant'],
  ['mod:steps[facing=east,half=top,shape=straight,waterlogged=false]', ({ name }) => name.endsWith('stairs')],
])('%s becomes its like', (theirs, isLike) => expect(isLike(BLOCKS[cellFor(theirs)])).toBeTruthy());

test('of Minecraft’s whole list, only what is unseen is left out, and only its white stone is a white wall', () => {
  const becoming = (ours) =>
    JAVA.blocksArray.map(({ name }) => name).filter((name) => ours(BLOCKS[cellFor(name)]));
  expect(becoming(({ family }) => family?.material === 'plaster')).toEqual(['calcite']);
  expect(becoming(({ name }) => name === 'air').sort()).toEqual(
    'air barrier cave_air light moving_piston structure_void void_air'.split(' '),
  );
});

test.each(['slab', 'wall', 'fence', 'trapdoor', 'pane', 'bars', 'carpet', 'bed', 'banner', 'sign'])(
  'every %s keeps its form',
  (form) => {
    const names = JAVA.blocksArray.map(({ name }) => name).filter((name) => name.endsWith(`_${form}`));
    expect(names.length).toBeGreaterThan(8);
    expect(names.filter((name) => BLOCKS[cellFor(name)].family?.form !== form)).toEqual([]);
  },
);

test('only what opens there is replaced by what opens here, so nothing must be opened to get past', () => {
  const opens = (states) => states.some(({ name }) => name === 'open');
  const wrong = JAVA.blocksArray.filter(
    ({ name, states }) => !opens(states) && opens(BLOCKS[cellFor(name)].states),
  );
  expect(wrong.map(({ name }) => name)).toEqual([]);
});

test('all stairs stay stairs, whatever their colour', () => {
  const stairs = JAVA.blocksArray.map(({ name }) => name).filter((name) => name.endsWith('_stairs'));
  const states = stairs.flatMap((name) =>
    ['half=bottom', 'half=top', 'shape=inner_left', 'shape=outer_left'].map((state) => `${name}[${state}]`),
  );
  expect(stairs.length).toBeGreaterThan(50);
  expect(states.filter((state) => !BLOCKS[cellFor(state)].name.endsWith('stairs'))).toEqual([]);
});

test('an open double door has its leaves at the sides', () => {
  const [left, right] = ['left', 'right'].map(
    (hinge) => shapeOf(cellFor(`oak_door[facing=north,open=true,hinge=${hinge}]`))[0],
  );
  expect([left[0], left[3] <= 3, right[0] >= 13, right[3]]).toEqual([0, true, true, 16]);
});

test('the properties that a block loses are reported', () => {
  const names = [
    'oak_slab[waterlogged=true]',
    'oak_slab[waterlogged=false]',
    'oak_leaves[distance=2]',
    'chest[type=left]',
  ];
  expect(finish(readBuild(schem(2, [4, 1, 1], names))).standIns).toMatchObject([
    { name: 'chest[type=left]', count: 1, standIn: 'chest' },
    { name: 'oak_slab[waterlogged=true]', count: 1, standIn: 'plank_slab' },
  ]);
});

test.each([
  ['oak_stairs[facing=north]', 'plank_stairs[facing=+z]', true, true],
  ['oak_stairs[facing=north]', 'plank_stairs[facing=-z]', false, true],
  ['oak_stairs[facing=north,shape=outer_left]', 'plank_stairs[facing=+z]', false, true],
  ['dark_oak_slab', 'plank_slab', true, false],
  ['oak_fence', 'planks', false, true],
  ['red_stained_glass', 'glass', true, false],
  ['red_stained_glass', 'red_cloth', false, expect.any(Boolean)],
  ['red_carpet', 'air', false, false],
])('the measure finds that %s as %s keeps form: %s, and colour: %s', (text, ours, form, color) => {
  const [theirs, cell] = [findJavaState(splitName(text)), parseCellName(ours)];
  expect([keepsForm(theirs, cell), keepsColor(theirs, cell)]).toEqual([form, color]);
});

// Last, since a block stays in the registry.
test('a block that is added to the registry is used with no other change', () => {
  const egg = {
    name: 'test_egg',
    tiles: { side: 'birch_planks' },
    form: 'boxes',
    shape: () => findJavaState(splitName('turtle_egg')).boxes,
  };
  addBlock({
    ...BLOCKS[blockId('stone')],
    ...egg,
    ...flattenBlock(egg as never),
    family: undefined,
    id: 0xf000 + (blockId('plank_slab') & 255),
  } as never);
  expect(BLOCKS[cellFor('turtle_egg')].name).toBe('test_egg');
});
