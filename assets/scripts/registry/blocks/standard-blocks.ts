/**
 * The blocks that the land generators and the renderer refer to. Their ids are fixed and below 256, so those can
 * keep them in constants and bytes. The base pack says what each of them is.
 */

// prettier-ignore
export const STANDARD_BLOCKS = [
  'air', 'bedrock', 'water', 'lava', 'stone', 'dirt', 'grass', 'sand', 'sandstone', 'gravel', 'clay', 'snow',
  'coal_ore', 'copper_ore', 'iron_ore', 'gold_ore', 'jade_ore', 'crystal',
  'log', 'birch_log', 'pine_log', 'leaves', 'birch_leaves', 'pine_leaves', 'maple_leaves', 'blossom',
  'tall_grass', 'fern', 'reeds', 'dry_shrub', 'cactus', 'peony', 'marigold', 'bellflower',
  'cobblestone', 'planks', 'plaster', 'lattice', 'thatch', 'lantern', 'bed', 'furnace', 'door',
  'quartzite', 'ochre_rock', 'red_rock', 'rose_rock', 'red_sandstone', 'pale_granite', 'limestone', 'basalt',
  'mossy_stone', 'moss', 'mud', 'ember_rock', 'amethyst',
  'willow_leaves', 'willow_fronds', 'ginkgo_leaves', 'bamboo_cane', 'bamboo_crown', 'hanging_vines',
  'rice_shoots', 'ripe_rice', 'plume_grass', 'azalea', 'lotus', 'lotus_leaves',
  'stalagmite', 'stalactite', 'glow_vine', 'glow_fungus', 'fungus_stem', 'fungus_cap',
  'kelp', 'sea_grass', 'sea_fan', 'staghorn_coral', 'red_coral', 'gold_coral', 'violet_coral', 'clam',
] as const;

export type StandardBlock = (typeof STANDARD_BLOCKS)[number];

export function standardBlock(name: StandardBlock): number {
  return STANDARD_BLOCKS.indexOf(name);
}

export const AIR = standardBlock('air');
export const BEDROCK = standardBlock('bedrock');
export const WATER = standardBlock('water');
export const LAVA = standardBlock('lava');

/** What is read where no chunk is loaded. No block has this id, and no table flags it. */
export const UNLOADED = 255;
