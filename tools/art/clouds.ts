import { CLOUD_MAP_SIZE, TILE_SIZE } from '../../assets/scripts/render/atlas';
import { blobs, type Tile } from './canvas';

const TILES_ACROSS = CLOUD_MAP_SIZE / TILE_SIZE;

const cloudMap: Tile = (x, y) => {
  const density = blobs(70, x, y, 8, 4, CLOUD_MAP_SIZE) * 0.6 + blobs(71, x, y, 2, 2, CLOUD_MAP_SIZE) * 0.4;
  return density > 0.61 ? 0xffffff : 0x000000;
};

/** The map of the clouds, cut into tiles row by row. */
export const CLOUD_TILES: Readonly<Record<string, Tile>> = Object.fromEntries(
  Array.from({ length: TILES_ACROSS * TILES_ACROSS }, (_, i): [string, Tile] => [
    `clouds_${i}`,
    (x, y) => cloudMap(x + (i % TILES_ACROSS) * TILE_SIZE, y + Math.floor(i / TILES_ACROSS) * TILE_SIZE),
  ]),
);
