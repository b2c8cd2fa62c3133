import type { Tile } from '../canvas';

export const GEAR_TILES: Readonly<Record<string, Tile>> = {};
