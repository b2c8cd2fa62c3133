/** All of the game's own content. docs/packs.md says how to add to it. */

import { definePack } from '../../scripts/registry/pack-api';
import { ANIMALS } from './animals/animals';
import { FARMING } from './farming/farming';
import { MACHINES } from './machines/machines';
import { GEAR } from './gear/gear';
import { TRAVEL } from './travel/travel';
import { VILLAGERS } from './villagers/villagers';
import { DANGER } from './danger/danger';
import { COURSES } from './courses/courses';
import { type Feature, joinFeatures } from './feature';
import { STARTER_BLUEPRINTS } from './foundation/blueprints';
import { BUILDING_BLOCKS } from './foundation/building';
import { CHINESE_BLOCKS, CHINESE_RECIPES } from './chinese/chinese-set';
import { GATE_BLOCKS } from './circuits/gates';
import { MACHINE_BLOCKS } from './circuits/machines';
import { SOURCE_BLOCKS } from './circuits/sources';
import { BASE_CREATURES } from './foundation/creatures';
import { FOLDERS } from './folders';
import { FURNITURE_BLOCKS, FURNITURE_RECIPES } from './furniture/furniture-set';
import { GOALS, inArcOrder } from './goals';
import { GROUND_BLOCKS } from './foundation/ground';
import { HOME_BLOCKS } from './foundation/home';
import { BASE_ITEMS } from './foundation/items';
import { MATERIAL_BLOCKS, MATERIAL_RECIPES } from './materials/materials';
import { FISH, FISH_ITEMS } from './nature/fish';
import { LAND_SOURCES } from './nature/land-sources';
import { NATURE_BLOCKS, NATURE_RECIPES } from './nature/nature-set';
import { PLANT_BLOCKS } from './foundation/plants';
import { FUELS, RECIPES, SMELTING, SUBSTITUTES, TRADES } from './foundation/recipes';
import { STAPLES } from './staples';
import { RELIC_ITEMS } from './tombs/relics';
import { TOMB_BLOCKS, TOMB_RECIPES } from './tombs/tomb-set';
import { TREE_BLOCKS, TRUNK_BLOCKS } from './foundation/trees';

/** The land, what is built on it, and the first tools. */
const FOUNDATION: Feature = {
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
  sources: LAND_SOURCES,
  goals: GOALS,
  blueprints: STARTER_BLUEPRINTS,
  folders: FOLDERS,
};

const FEATURES = joinFeatures([
  FOUNDATION,
  ANIMALS,
  FARMING,
  MACHINES,
  GEAR,
  TRAVEL,
  VILLAGERS,
  DANGER,
  COURSES,
]);

export const BASE_PACK = definePack({
  name: 'base',
  ...FEATURES,
  goals: inArcOrder(FEATURES.goals ?? []),
  trades: TRADES,
  substitutes: SUBSTITUTES,
  roles: {
    deathBundle: 'keepsake',
    hutKeeper: 'trader',
    staples: STAPLES,
    course: ['course_start', 'course_checkpoint', 'course_finish'],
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
});
