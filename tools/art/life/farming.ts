import type { Tile } from '../canvas';

export const FARMING_TILES: Readonly<Record<string, Tile>> = {};
