import type { Tile } from '../canvas';

export const VILLAGER_TILES: Readonly<Record<string, Tile>> = {};
