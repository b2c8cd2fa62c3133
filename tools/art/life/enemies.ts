import type { Tile } from '../canvas';

export const ENEMY_TILES: Readonly<Record<string, Tile>> = {};
