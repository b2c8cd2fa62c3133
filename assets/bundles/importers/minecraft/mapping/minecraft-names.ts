/** Which of Minecraft's names go with which of ours. Theirs are given without `minecraft:`. */

const CLOTHS: Readonly<Record<string, string>> = {
  white: 'white_cloth',
  light_gray: 'silver_cloth',
  gray: 'grey_cloth',
  black: 'black_cloth',
  brown: 'brown_cloth',
  red: 'red_cloth',
  orange: 'orange_cloth',
  yellow: 'yellow_cloth',
  lime: 'lime_cloth',
  green: 'green_cloth',
  cyan: 'teal_cloth',
  light_blue: 'sky_cloth',
  blue: 'blue_cloth',
  purple: 'purple_cloth',
  magenta: 'magenta_cloth',
  pink: 'pink_cloth',
};

const GATES = ['and_gate', 'or_gate', 'xor_gate', 'memory'];

const SAME_NAMES = `dirt stone sand sandstone gravel clay basalt lava
  bedrock birch_log birch_planks cobblestone stone_bricks bricks glass cobblestone_slab cobblestone_stairs
  stone_brick_slab stone_brick_stairs copper_block iron_block gold_block ladder furnace birch_leaves
  birch_sapling fern cactus peony bucket water_bucket lava_bucket stick coal copper_ingot iron_ingot
  gold_ingot feather stone_axe stone_shovel stone_sword iron_axe iron_shovel iron_sword`.split(/\s+/);

/**
 * One of our blocks or items, the name that it is written under, then others that do the same job. Blocks that
 * only look alike need no row. Where two rows have a name, it is read as the later.
 */
const COUNTERPARTS: readonly (readonly string[])[] = [
  ...SAME_NAMES.map((name) => [name, name]),
  ...Object.keys(CLOTHS).map((color) => [CLOTHS[color], `${color}_wool`]),
  ['air', 'air', 'cave_air', 'void_air'],
  ['water', 'water', 'bubble_column', 'seagrass', 'tall_seagrass', 'kelp', 'kelp_plant'],
  ...['coal', 'copper', 'iron', 'gold'].map((ore) => [`${ore}_ore`, `${ore}_ore`, `deepslate_${ore}_ore`]),
  ['grass', 'grass_block'],
  ['snow', 'snow_block'],
  ['jade_ore', 'emerald_ore', 'deepslate_emerald_ore', 'diamond_ore', 'deepslate_diamond_ore'],
  ['crystal', 'amethyst_cluster'],
  ['log', 'oak_log', 'oak_wood'],
  ['pine_log', 'spruce_log', 'spruce_wood'],
  ['planks', 'oak_planks'],
  ['pine_planks', 'spruce_planks'],
  ['plaster', 'calcite'],
  ['roof_tiles', 'deepslate_tiles'],
  ['thatch', 'hay_block'],
  ['lacquer', 'stripped_mangrove_log'],
  ['lattice', 'oak_fence'],
  ['plank_slab', 'oak_slab'],
  ['plank_stairs', 'oak_stairs'],
  ['roof_tile_slab', 'deepslate_tile_slab'],
  ['roof_tile_stairs', 'deepslate_tile_stairs'],
  ['jade_block', 'emerald_block'],
  ['lantern', 'shroomlight', 'lantern'],
  ['torch', 'torch', 'wall_torch'],
  ['door', 'oak_door'],
  ['chest', 'chest', 'trapped_chest', 'barrel', 'dispenser', 'dropper', 'shulker_box'],
  ['bed', 'red_bed'],
  ['keepsake', 'barrel'],
  ['leaves', 'oak_leaves'],
  ['pine_leaves', 'spruce_leaves'],
  ['maple_leaves', 'acacia_leaves'],
  ['blossom', 'cherry_leaves'],
  ['sapling', 'oak_sapling'],
  ['pine_sapling', 'spruce_sapling'],
  ['maple_sapling', 'acacia_sapling'],
  ['peach_sapling', 'cherry_sapling'],
  ['rice_plant', 'wheat'],
  ['tall_grass', 'short_grass', 'grass', 'tall_grass'],
  ['reeds', 'sugar_cane'],
  ['dry_shrub', 'dead_bush'],
  ['marigold', 'dandelion'],
  ['bellflower', 'cornflower'],

  ['wire', 'redstone_wire', 'redstone'],
  ['bridge', 'redstone_wire'],
  ['busbar', 'waxed_cut_copper'],
  ['lever', 'lever'],
  ['button', 'stone_button'],
  ['plate', 'stone_pressure_plate', 'light_weighted_pressure_plate', 'heavy_weighted_pressure_plate'],
  ['daylight_sensor', 'daylight_detector'],
  ['battery', 'redstone_block'],
  ['clock', 'repeater'],
  ['inverter', 'comparator', 'redstone_torch', 'redstone_wall_torch'],
  ['delay', 'repeater', 'comparator'],
  ...GATES.map((gate) => [gate, 'comparator']),
  ['lamp', 'redstone_lamp'],
  ['powered_door', 'iron_door'],
  ['note_block', 'note_block'],
  ['piston', 'piston'],
  ['grip_piston', 'sticky_piston'],
  ['piston_head', 'piston_head'],
  ['powder_keg', 'tnt'],

  ['wood_pick', 'wooden_pickaxe'],
  ['wood_axe', 'wooden_axe'],
  ['wood_shovel', 'wooden_shovel'],
  ['wood_sword', 'wooden_sword'],
  ['stone_pick', 'stone_pickaxe'],
  ['iron_pick', 'iron_pickaxe'],
  ['jade_pick', 'diamond_pickaxe'],
  ['jade_axe', 'diamond_axe'],
  ['jade_shovel', 'diamond_shovel'],
  ['jade_sword', 'diamond_sword'],
  ['jade', 'emerald', 'diamond'],
  ['coin', 'gold_nugget'],
  ['silk', 'string'],
  ['ember', 'blaze_powder'],
  ['rice', 'wheat_seeds'],
  ['peach', 'apple'],
  ['rice_ball', 'bread'],
  ['raw_meat', 'porkchop', 'beef', 'mutton', 'chicken'],
  ['roast_meat', 'cooked_porkchop', 'cooked_beef', 'cooked_mutton', 'cooked_chicken'],
  ['bun', 'pumpkin_pie'],
];

/**
 * These are written under a name that is read back as something else: a lost bundle is written as a barrel, but a
 * barrel is read as a chest.
 */
const ONE_WAY = ['keepsake', 'lattice', 'maple_leaves', 'bridge', 'busbar', 'clock', ...GATES];

const THEIR_NAMES = new Map<string, string[]>();
const OUR_NAMES = new Map<string, string>();
for (const [ours, ...theirs] of COUNTERPARTS) {
  THEIR_NAMES.set(ours, theirs);
  for (const name of theirs) if (!ONE_WAY.includes(ours)) OUR_NAMES.set(name, ours);
}

export function theirName(ours: string): string | undefined {
  return THEIR_NAMES.get(ours)?.[0];
}

/** All that are read as a block of ours. */
export function theirNames(ours: string): string[] {
  return (THEIR_NAMES.get(ours) ?? []).filter((name) => OUR_NAMES.get(name) === ours);
}

/** As an item, their wire has another name. */
export function theirItemName(ours: string): string | undefined {
  const name = theirName(ours);
  return name === 'redstone_wire' ? 'redstone' : name;
}

/** Takes their name with or without its namespace. */
export function ourName(theirs: string): string | undefined {
  return OUR_NAMES.get(theirs.replace(/^minecraft:/, ''));
}
