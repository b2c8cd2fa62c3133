/** Which of Minecraft's names go with which of ours. Theirs are given without `minecraft:`. The families are in family-names.ts. */
import { BLOCK_LIST } from '../../../../scripts/registry/blocks/block-table';
import { familyNames, likeStones } from './family-names';

const GATES = ['and_gate', 'or_gate', 'xor_gate', 'memory'];

const SAME_NAMES =
  `dirt sand gravel clay basalt lava bedrock birch_log gold_block furnace birch_leaves birch_sapling
  fern cactus flower_pot bamboo bucket water_bucket lava_bucket stick coal copper_ingot iron_ingot gold_ingot
  feather stone_axe stone_shovel stone_sword iron_axe iron_shovel iron_sword`.split(/\s+/);

/**
 * One of our blocks or items, the name that it is written under, then others that do the same job. Blocks that
 * only look alike need no row. Where two rows have a name, it is read as the later, and families come last.
 */
const COUNTERPARTS: readonly (readonly string[])[] = [
  ...SAME_NAMES.map((name) => [name, name]),
  ['air', 'air', 'cave_air', 'void_air'],
  ['water', 'water', 'bubble_column'],
  ...['coal', 'copper', 'iron', 'gold'].map((ore) => [`${ore}_ore`, `${ore}_ore`, `deepslate_${ore}_ore`]),
  ['grass', 'grass_block'],
  ['snow', 'snow_block'],
  ['copper_ore', 'copper_ore', 'redstone_ore', 'deepslate_redstone_ore'],
  ['jade_ore', 'emerald_ore', 'deepslate_emerald_ore', 'diamond_ore', 'deepslate_diamond_ore'],
  ['crystal', 'amethyst_cluster', 'large_amethyst_bud', 'medium_amethyst_bud', 'small_amethyst_bud'],
  ['log', 'oak_log', 'oak_wood'],
  ['pine_log', 'spruce_log', 'spruce_wood'],
  ['lacquer', 'stripped_mangrove_log'],
  ['lattice', 'oak_fence'],
  ['jade_block', 'emerald_block'],
  ['carved_stone', 'chiseled_stone_bricks'],
  ['ice', 'packed_ice', 'ice', 'blue_ice', 'frosted_ice'],
  ['snow_layer', 'snow'],
  ['lantern', 'shroomlight'],
  ['amber', 'glowstone', 'ochre_froglight'],
  ['moonstone', 'sea_lantern', 'verdant_froglight', 'pearlescent_froglight'],
  ['small_lantern', 'lantern'],
  ['spirit_lantern', 'soul_lantern'],
  ['candle', 'red_candle'],
  ['chain', 'iron_chain', 'chain'],
  ['ladder', 'ladder', 'scaffolding'],
  ['vines', 'vine', 'glow_lichen', 'sculk_vein'],
  ['cobweb', 'cobweb'],
  ['thread', 'tripwire'],
  [
    'lion_head',
    'skeleton_skull',
    'skeleton_wall_skull',
    'piglin_head',
    'piglin_wall_head',
    'dragon_head',
    'dragon_wall_head',
  ],
  ['lotus_leaves', 'lily_pad'],
  ['curio_shelf', 'chiseled_bookshelf', 'oak_shelf'],
  ['bookcase', 'bookshelf', 'chiseled_bookshelf'],
  ['desk', 'lectern'],
  ['go_table', 'enchanting_table'],
  ['storage_jar', 'decorated_pot'],
  ['water_jar', 'cauldron', 'water_cauldron', 'lava_cauldron', 'powder_snow_cauldron', 'composter'],
  ['incense_burner', 'brewing_stand'],
  ['torch', 'torch', 'wall_torch', 'fire', 'soul_fire'],
  ['chest', 'chest', 'trapped_chest', 'barrel', 'dispenser', 'dropper', 'shulker_box'],
  ['bed', 'red_bed'],
  ['keepsake', 'barrel'],
  ['leaves', 'oak_leaves'],
  ['hedge', 'azalea_leaves'],
  ['pine_leaves', 'spruce_leaves'],
  ['maple_leaves', 'acacia_leaves'],
  ['blossom', 'cherry_leaves'],
  ['sapling', 'oak_sapling'],
  ['pine_sapling', 'spruce_sapling'],
  ['maple_sapling', 'acacia_sapling'],
  ['peach_sapling', 'cherry_sapling'],
  ['mud', 'mud'],
  ['moss', 'moss_block'],
  ['limestone', 'dripstone_block'],
  ['ember_rock', 'magma_block'],
  ['amethyst', 'amethyst_block', 'budding_amethyst'],
  ['azalea', 'flowering_azalea'],
  ['fungus_stem', 'mushroom_stem'],
  ['glow_vine', 'cave_vines', 'cave_vines_plant'],
  ['kelp', 'kelp', 'kelp_plant'],
  ['sea_grass', 'seagrass', 'tall_seagrass'],
  ['red_coral', 'fire_coral_block', 'brain_coral_block'],
  ['gold_coral', 'horn_coral_block'],
  ['violet_coral', 'bubble_coral_block'],
  ['rice_plant', 'wheat'],
  ['tall_grass', 'short_grass', 'grass', 'tall_grass'],
  ['reeds', 'sugar_cane'],
  ['dry_shrub', 'dead_bush'],
  // A flower's mean colour is mostly that of its leaves, so these go by their petals.
  ['peony', 'peony', 'poppy', 'red_tulip', 'pink_tulip', 'rose_bush', 'lilac'],
  ['marigold', 'dandelion', 'golden_dandelion', 'orange_tulip', 'sunflower', 'torchflower', 'oxeye_daisy'],
  ['bellflower', 'cornflower', 'allium', 'blue_orchid', 'azure_bluet', 'white_tulip', 'lily_of_the_valley'],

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
  ['raw_fish', 'cod', 'salmon'],
  ['grilled_fish', 'cooked_cod', 'cooked_salmon'],
  ['dried_kelp', 'dried_kelp'],
  ['koi_bucket', 'tropical_fish_bucket'],
];

/**
 * These are written under a name that is read back as something else: a lost bundle is written as a barrel, but a
 * barrel is read as a chest.
 */
const ONE_WAY = ['keepsake', 'maple_leaves', 'bridge', 'busbar', 'clock', ...GATES];

const THEIR_NAMES = new Map<string, string[]>();
const OUR_NAMES = new Map<string, string>();

function addRow(ours: string, theirs: string[]): void {
  if (theirs.length > 0) THEIR_NAMES.set(ours, theirs);
  for (const name of theirs) if (!ONE_WAY.includes(ours)) OUR_NAMES.set(name, ours);
}

for (const [ours, ...theirs] of COUNTERPARTS) addRow(ours, theirs);

let blocksListed = 0;

/** Adds the families that have been registered since the last call. Node loads this file at start, where that would cost time. */
function listFamilies(): void {
  while (blocksListed < BLOCK_LIST.length) {
    const { name, family } = BLOCK_LIST[blocksListed++];
    if (!family || name.includes(':')) continue;
    for (const theirs of likeStones(family)) OUR_NAMES.set(theirs, name);
    addRow(name, familyNames(family));
  }
}

export function theirName(ours: string): string | undefined {
  listFamilies();
  return THEIR_NAMES.get(ours)?.[0];
}

/** All that are read as a block of ours. */
export function theirNames(ours: string): string[] {
  listFamilies();
  return (THEIR_NAMES.get(ours) ?? []).filter((name) => OUR_NAMES.get(name) === ours);
}

/** The blocks whose items have other names in 1.20.4. */
const ITEM_NAMES = new Map([
  ['redstone_wire', 'redstone'],
  ['tripwire', 'string'],
  ['iron_chain', 'chain'],
]);

export function theirItemName(ours: string): string | undefined {
  const name = theirName(ours);
  return ITEM_NAMES.get(name ?? '') ?? name;
}

/** Takes their name with or without its namespace. A pot is named after its plant there. */
export function ourName(theirs: string): string | undefined {
  listFamilies();
  return OUR_NAMES.get(theirs.replace(/^minecraft:/, '').replace(/^potted_.*/, 'flower_pot'));
}
