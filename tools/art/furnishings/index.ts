import type { Tile } from '../canvas';
import { PAINTING_TILES } from './paintings';
import { WARE_TILES } from './wares';
import { WOODWORK_TILES } from './woodwork';

export const FURNISHING_TILES: Readonly<Record<string, Tile>> = {
  ...WOODWORK_TILES,
  ...PAINTING_TILES,
  ...WARE_TILES,
};
