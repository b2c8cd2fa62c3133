import type { Tile } from '../canvas';
import { DISH_TILES } from './farm/dishes';
import { KITCHEN_TILES } from './farm/kitchen';
import { CHUTE_TILES } from './farm/machines';
import { FIELD_TILES } from './farm/plants';
import { PRODUCE_TILES } from './farm/produce';

export const FARMING_TILES: Readonly<Record<string, Tile>> = {
  ...PRODUCE_TILES,
  ...FIELD_TILES,
  ...DISH_TILES,
  ...KITCHEN_TILES,
  ...CHUTE_TILES,
};
