/** Crafting, smelting and barter. An amount is a name, with a number before it if more than one. */

import type { RecipeRow } from '../../../scripts/registry/pack-api';

/** What may stand in for an ingredient. */
export const SUBSTITUTES = {
  log: ['birch_log', 'pine_log'],
  // Stone tools can be made of whatever rock a player digs.
  cobblestone: [
    'quartzite',
    'ochre_rock',
    'red_rock',
    'rose_rock',
    'pale_granite',
    'limestone',
    'mossy_stone',
  ],
  planks: [
    'birch_planks',
    'pine_planks',
    'bamboo_planks',
    'maple_planks',
    'peachwood_planks',
    'rosewood_planks',
    'sandalwood_planks',
  ],
};

function tools(grade: string, material: string): string[][] {
  return [
    [`${grade}_pick`, `3 ${material}`, '2 stick'],
    [`${grade}_axe`, `3 ${material}`, '2 stick'],
    [`${grade}_shovel`, material, '2 stick'],
    [`${grade}_sword`, `2 ${material}`, 'stick'],
  ];
}

/** What is made, then what it takes. Of two ways to make a thing, the first that can be is used. */
export const RECIPES: readonly RecipeRow[] = [
  ['4 planks', 'log'],
  ['4 stick', '2 planks'],
  ...tools('wood', 'planks'),
  ...tools('stone', 'cobblestone'),
  ['furnace', '8 cobblestone'],
  ['4 torch', 'coal', 'stick'],
  ['bed', '3 white_cloth', '3 planks'],
  ['bed', '6 feather', '3 planks'],
  ['chest', '8 planks'],
  ['3 ladder', '5 stick'],
  ...tools('iron', 'iron_ingot'),
  ...tools('jade', 'jade'),
  ['bucket', '3 iron_ingot'],
  ['bucket', '5 copper_ingot'],
  ['4 coin', 'copper_ingot'],
  ['rice_ball', '3 rice'],
  ['bun', '2 rice', 'roast_meat'],
  ['2 lantern', 'torch', 'red_cloth'],
  ['4 lantern', 'ember', 'planks'],
  ['4 birch_planks', 'birch_log'],
  ['4 pine_planks', 'pine_log'],
  ['4 stone_bricks', '4 stone'],
  ['sandstone', '4 sand'],
  ['4 plaster', 'clay', '2 sand'],
  ['4 roof_tiles', 'bricks', '2 cobblestone'],
  ['2 thatch', '3 reeds'],
  ['4 lacquer', '4 planks', 'peony'],
  ['2 lattice', '4 stick'],
  ['grass', 'dirt', 'fern'],
  ['copper_block', '4 copper_ingot'],
  ['iron_block', '4 iron_ingot'],
  ['gold_block', '4 gold_ingot'],
  ['jade_block', '4 jade'],
  ['12 wire', 'copper_ingot'],
  ['2 bridge', '2 wire', 'stone'],
  ['2 busbar', '6 wire', 'stone'],
  ['lever', 'wire', 'stick', 'cobblestone'],
  ['button', 'wire', 'cobblestone'],
  ['plate', 'wire', '2 planks'],
  ['daylight_sensor', 'wire', 'glass', 'crystal'],
  ['battery', 'copper_ingot', 'coal'],
  ['clock', '2 wire', 'stone', 'crystal'],
  ['2 inverter', 'wire', 'stone'],
  ['2 and_gate', '2 wire', 'stone'],
  ['2 or_gate', '2 wire', 'stone'],
  ['2 xor_gate', '3 wire', 'stone'],
  ['2 delay', '2 wire', 'stone', 'sand'],
  ['2 memory', '2 wire', 'stone', 'iron_ingot'],
  ['2 lamp', 'wire', 'glass', 'coal'],
  ['powered_door', 'wire', '3 iron_ingot'],
  ['note_block', 'wire', '4 planks'],
  ['piston', 'wire', 'iron_ingot', '3 cobblestone'],
  ['grip_piston', 'piston', 'silk'],
  ['powder_keg', '2 coal', 'ember', '2 planks'],
  ['white_cloth', '2 silk'],
  ['2 red_cloth', '2 white_cloth', 'peony'],
  ['2 yellow_cloth', '2 white_cloth', 'marigold'],
  ['2 blue_cloth', '2 white_cloth', 'bellflower'],
  ['2 green_cloth', '2 white_cloth', 'fern'],
  ['2 black_cloth', '2 white_cloth', 'coal'],
  ['2 brown_cloth', '2 white_cloth', 'dirt'],
  ['2 orange_cloth', 'red_cloth', 'yellow_cloth'],
  ['2 purple_cloth', 'red_cloth', 'blue_cloth'],
  ['2 teal_cloth', 'green_cloth', 'blue_cloth'],
  ['2 lime_cloth', 'green_cloth', 'yellow_cloth'],
  ['2 pink_cloth', 'red_cloth', 'white_cloth'],
  ['2 sky_cloth', 'blue_cloth', 'white_cloth'],
  ['2 grey_cloth', 'black_cloth', 'white_cloth'],
  ['2 silver_cloth', 'grey_cloth', 'white_cloth'],
  ['2 magenta_cloth', 'purple_cloth', 'pink_cloth'],
];

/** Each takes one and gives one. */
export const SMELTING: readonly RecipeRow[] = [
  ['iron_ingot', 'iron_ore'],
  ['copper_ingot', 'copper_ore'],
  ['gold_ingot', 'gold_ore'],
  ['roast_meat', 'raw_meat'],
  ['glass', 'sand'],
  ['stone', 'cobblestone'],
  ['bricks', 'clay'],
  ['coal', 'log'],
  ['grilled_fish', 'raw_fish'],
  ['dried_kelp', 'kelp'],
];

/** How many things one of each smelts. */
export const FUELS = ['8 coal', '16 ember', '4 log', '2 planks', 'stick'];

/** The pedlar's. Coins are struck from copper, so jade also costs gold, which only an iron pick can dig. */
export const TRADES: readonly RecipeRow[] = [
  ['3 coin', '8 rice'],
  ['3 coin', '2 ember'],
  ['2 coin', '4 feather'],
  ['12 coin', 'gold_ingot'],
  ['2 bun', '3 coin'],
  ['peach_sapling', '4 coin'],
  ['iron_ingot', '8 coin'],
  ['jade', '30 coin', 'gold_ingot'],
];
