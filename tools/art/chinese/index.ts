import type { Tile } from '../canvas';
import { GARDEN_TILES } from './gardens';
import { HALL_TILES } from './halls';
import { ROOF_TILES } from './roofs';

export const CHINESE_TILES: Readonly<Record<string, Tile>> = {
  ...ROOF_TILES,
  ...HALL_TILES,
  ...GARDEN_TILES,
};
