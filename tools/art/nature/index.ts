import type { Tile } from '../canvas';
import { CAVE_LIFE_TILES } from './cave-life';
import { FISH_TILES } from './fish';
import { ROCK_TILES } from './rocks';
import { SEA_LIFE_TILES } from './sea-life';
import { WILD_PLANT_TILES } from './wild-plants';

export const NATURE_TILES: Readonly<Record<string, Tile>> = {
  ...ROCK_TILES,
  ...WILD_PLANT_TILES,
  ...CAVE_LIFE_TILES,
  ...SEA_LIFE_TILES,
  ...FISH_TILES,
};
