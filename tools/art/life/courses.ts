import type { Tile } from '../canvas';

export const COURSE_TILES: Readonly<Record<string, Tile>> = {};
