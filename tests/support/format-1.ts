/**
 * Every block, state and item that format 1 began with, in the order in which the fixtures hold them.
 * Players' worlds hold these too, so nothing here may change. What is new in the tables does not go here.
 */
const FLAG = [false, true];
const FACING = ['+z', '-z', '+x', '-x'];
const ANY_FACING = [...FACING, '+y', '-y'];
const MOUNTING = ['+y', ...FACING];
const HALF = ['lower', 'upper'];

const words = (text: string) => text.trim().split(/\s+/);

const FAMILIES: [names: string, states: Record<string, unknown[]>][] = [
  [
    `air grass dirt stone sand sandstone gravel clay snow basalt coal_ore copper_ore iron_ore gold_ore jade_ore
    crystal bedrock planks birch_planks pine_planks cobblestone stone_bricks bricks plaster roof_tiles thatch
    glass lattice copper_block iron_block gold_block jade_block lantern bed keepsake white_cloth silver_cloth
    grey_cloth black_cloth brown_cloth red_cloth orange_cloth yellow_cloth lime_cloth green_cloth teal_cloth
    sky_cloth blue_cloth purple_cloth magenta_cloth pink_cloth sapling birch_sapling pine_sapling maple_sapling
    peach_sapling tall_grass fern reeds dry_shrub cactus peony marigold bellflower wire bridge busbar plate
    daylight_sensor battery`,
    {},
  ],
  ['water lava', { level: [0, 1, 2, 3, 4, 5, 6, 7, 8] }],
  ['log birch_log pine_log lacquer', { axis: ['y', 'x', 'z'] }],
  ['plank_slab cobblestone_slab stone_brick_slab roof_tile_slab', { half: HALF }],
  ['plank_stairs cobblestone_stairs stone_brick_stairs roof_tile_stairs', { facing: FACING, half: HALF }],
  ['torch', { facing: MOUNTING }],
  ['door powered_door', { facing: FACING, half: HALF, open: FLAG }],
  ['ladder chest inverter and_gate or_gate xor_gate', { facing: FACING }],
  ['furnace', { facing: FACING, lit: FLAG }],
  ['leaves birch_leaves pine_leaves maple_leaves blossom', { placed: FLAG }],
  ['rice_plant', { age: [0, 1, 2, 3] }],
  ['lever button', { facing: MOUNTING, on: FLAG }],
  ['clock', { steps: [10, 20, 50, 1, 2, 3, 5] }],
  ['delay', { facing: FACING, steps: [1, 2, 3, 4, 5, 10, 20] }],
  ['memory', { facing: FACING, mode: ['store', 'flip'] }],
  ['lamp powder_keg', { lit: FLAG }],
  ['note_block', { pitch: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] }],
  ['piston grip_piston', { facing: ANY_FACING, extended: FLAG }],
  ['piston_head', { facing: ANY_FACING, grips: FLAG }],
];

const BLOCKS = FAMILIES.flatMap(([names, states]) => words(names).map((name) => ({ name, states })));

const UNSTACKED =
  words(`wood_pick wood_axe wood_shovel wood_sword stone_pick stone_axe stone_shovel stone_sword
  iron_pick iron_axe iron_shovel iron_sword jade_pick jade_axe jade_shovel jade_sword
  bucket water_bucket lava_bucket`);
const GOODS = words(`stick coal copper_ingot iron_ingot gold_ingot jade coin feather silk ember rice peach
  rice_ball raw_meat roast_meat bun`);

/** Each block in each of its states. */
export const CELLS = BLOCKS.flatMap(({ name, states }) =>
  Object.entries(states)
    .reduce(
      (all, [key, values]) => all.flatMap((state) => values.map((value) => ({ ...state, [key]: value }))),
      [{}],
    )
    .map((state) => ({ name, state })),
);

/** A stack of each thing, for a row of chests with 24 slots. */
export const STACKS = [...BLOCKS.slice(1).map(({ name }) => name), ...UNSTACKED, ...GOODS].map((name, i) => ({
  slot: i % 24,
  name,
  count: UNSTACKED.includes(name) ? 1 : (i % 64) + 1,
  wear: UNSTACKED.includes(name) ? (i % 59) + 1 : 0,
}));

/** The properties that a block had then. */
export const propertiesOf = (block: string) =>
  Object.keys(BLOCKS.find(({ name }) => name === block)?.states ?? {});

/** Where the world holds `CELLS[i]`: apart, so that none touches another, and over four chunks and regions. */
export const placeOfCell = (i: number) =>
  [-264 + 2 * (i % 8), 100 + 2 * (i >> 6), -264 + 2 * ((i >> 3) % 8)] as const;
