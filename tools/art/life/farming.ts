import type { Tile } from '../canvas';
import { DISH_TILES } from './farm/dishes';
import { PRODUCE_TILES } from './farm/produce';

export const FARMING_TILES: Readonly<Record<string, Tile>> = { ...PRODUCE_TILES, ...DISH_TILES };
