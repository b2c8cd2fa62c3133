/** All of the game's own content. docs/packs.md says how to add to it. */

import { definePack, NOT_HUNGRY } from '../../scripts/registry/pack-api';
import { STARTER_BLUEPRINTS } from './blueprints';
import { BUILDING_BLOCKS } from './building';
import { CHINESE_BLOCKS, CHINESE_RECIPES } from './chinese/chinese-set';
import { GATE_BLOCKS } from './circuits/gates';
import { MACHINE_BLOCKS, NEEDS_POWER } from './circuits/machines';
import { SOURCE_BLOCKS } from './circuits/sources';
import { BASE_CREATURES } from './creatures';
import { FOLDERS } from './folders';
import { FURNITURE_BLOCKS, FURNITURE_RECIPES } from './furniture/furniture-set';
import { GOALS } from './goals';
import { GROUND_BLOCKS } from './ground';
import { BED_TEXTS, HOME_BLOCKS } from './home';
import { BASE_ITEMS } from './items';
import { MATERIAL_BLOCKS, MATERIAL_RECIPES } from './materials/materials';
import { FISH, FISH_ITEMS, NEEDS_POND } from './nature/fish';
import { NATURE_BLOCKS, NATURE_RECIPES } from './nature/nature-set';
import { PLANT_BLOCKS } from './plants';
import { FUELS, RECIPES, SMELTING, SUBSTITUTES, TRADES } from './recipes';
import { STAPLES } from './staples';
import { RELIC_ITEMS } from './tombs/relics';
import { TOMB_BLOCKS, TOMB_RECIPES, TOMB_TEXTS } from './tombs/tomb-set';
import { TREE_BLOCKS, TRUNK_BLOCKS } from './trees';

export const BASE_PACK = definePack({
  name: 'base',
  blocks: [
    ...GROUND_BLOCKS,
    ...TRUNK_BLOCKS,
    ...HOME_BLOCKS,
    ...TREE_BLOCKS,
    ...PLANT_BLOCKS,
    ...SOURCE_BLOCKS,
    ...GATE_BLOCKS,
    ...MACHINE_BLOCKS,
    ...MATERIAL_BLOCKS,
    ...BUILDING_BLOCKS,
    ...CHINESE_BLOCKS,
    ...FURNITURE_BLOCKS,
    ...NATURE_BLOCKS,
    ...TOMB_BLOCKS,
  ],
  items: [...BASE_ITEMS, ...FISH_ITEMS, ...RELIC_ITEMS],
  creatures: [...BASE_CREATURES, ...FISH],
  recipes: [
    ...RECIPES,
    ...MATERIAL_RECIPES,
    ...CHINESE_RECIPES,
    ...FURNITURE_RECIPES,
    ...NATURE_RECIPES,
    ...TOMB_RECIPES,
  ],
  smelting: SMELTING,
  fuels: FUELS,
  trades: TRADES,
  substitutes: SUBSTITUTES,
  goals: GOALS,
  blueprints: STARTER_BLUEPRINTS,
  folders: FOLDERS,
  roles: {
    deathBundle: 'keepsake',
    hutKeeper: 'trader',
    staples: STAPLES,
    creativeHotbar: [
      'grass',
      'stone_bricks',
      'planks',
      'log',
      'plaster',
      'roof_tiles',
      'lacquer',
      'glass',
      'lantern',
    ],
  },
  texts: [...Object.values(BED_TEXTS), NOT_HUNGRY, NEEDS_POWER, NEEDS_POND, ...TOMB_TEXTS],
});
