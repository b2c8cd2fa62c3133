import { ANIMAL_TILES } from './life/animals';
import { FARMING_TILES } from './life/farming';
import { GEAR_TILES } from './life/gear';
import { VILLAGER_TILES } from './life/villagers';
import { ENEMY_TILES } from './life/enemies';
import { COURSE_TILES } from './life/courses';
import { BAG_ICONS } from './icons/bag-icons';
import { BUILD_ICON_TILES } from './icons/build-icons';
import { BUILDING_TILES } from './blocks/building';
import type { Tile } from './canvas';
import { CHINESE_TILES } from './chinese';
import { CIRCUIT_TILES } from './blocks/circuits';
import { CLOTH_TILES } from './blocks/cloth';
import { CLOUD_TILES } from './clouds';
import { CREATURE_TILES } from './creatures';
import { CROP_TILES } from './blocks/crops';
import { FURNISHING_TILES } from './furnishings';
import { FURNITURE_TILES } from './blocks/furniture';
import { GATE_TILES } from './blocks/gates';
import { GROUND_TILES } from './blocks/ground';
import { INTERFACE_TILES } from './icons/interface';
import { ITEM_TILES } from './icons/items';
import { MACHINE_TILES } from './blocks/machines';
import { MAP_ICONS } from './icons/map-icons';
import { METER_TILES } from './icons/meters';
import { MINERAL_TILES } from './blocks/minerals';
import { NATURE_TILES } from './nature';
import { PLAYER_TILES } from './players';
import { PLANT_TILES } from './blocks/plants';
import { COLOR_TILES } from './materials/colors';
import { FITTING_TILES } from './materials/fittings';
import { STONE_TILES } from './materials/stones';
import { WOOD_TILES } from './materials/woods';
import { TOMB_TILES } from './tombs';
import { TOOL_TILES } from './icons/tools';

/** Every tile, by the name that the game knows it by. After a change, run `npm run art`. */
export const TILE_SOURCES: Readonly<Record<string, Tile>> = {
  // First, since the sky's shader needs them all in one row.
  ...CLOUD_TILES,
  ...INTERFACE_TILES,
  ...GROUND_TILES,
  ...PLANT_TILES,
  ...BUILDING_TILES,
  ...MINERAL_TILES,
  ...CLOTH_TILES,
  ...FURNITURE_TILES,
  ...CROP_TILES,
  ...TOOL_TILES,
  ...ITEM_TILES,
  ...METER_TILES,
  ...CREATURE_TILES,
  ...CIRCUIT_TILES,
  ...GATE_TILES,
  ...MACHINE_TILES,
  ...BUILD_ICON_TILES,
  ...PLAYER_TILES,
  ...WOOD_TILES,
  ...STONE_TILES,
  ...COLOR_TILES,
  ...FITTING_TILES,
  ...BAG_ICONS,
  ...CHINESE_TILES,
  ...FURNISHING_TILES,
  ...NATURE_TILES,
  ...MAP_ICONS,
  ...TOMB_TILES,
  ...ANIMAL_TILES,
  ...FARMING_TILES,
  ...GEAR_TILES,
  ...VILLAGER_TILES,
  ...ENEMY_TILES,
  ...COURSE_TILES,
  // A grey check, for blocks and items from a pack that the game does not have.
  unknown: (x, y) => (((x >> 2) + (y >> 2)) % 2 ? 0x8f8496 : 0x5d5566),
};
