/** All that the glTF writer knows of the atlas. */
import { LEAF_HOLE_ALPHA, TILE_SIZE, tileX, tileY } from '../../../scripts/render/atlas';
import { buildAtlas } from '../../../scripts/render/textures/atlas-builder';

export const TILE_SIDE = TILE_SIZE;

/** Gives a function that copies out a tile's RGBA pixels. The holes in leaves become clear. */
export function openTiles(): (tile: number) => Uint8Array {
  const { width, pixels } = buildAtlas();
  return (tile) => {
    const picture = new Uint8Array(TILE_SIZE * TILE_SIZE * 4);
    for (let y = 0; y < TILE_SIZE; y++) {
      const start = ((tileY(tile) + y) * width + tileX(tile)) * 4;
      picture.set(pixels.subarray(start, start + TILE_SIZE * 4), y * TILE_SIZE * 4);
    }
    for (let at = 3; at < picture.length; at += 4) if (picture[at] === LEAF_HOLE_ALPHA) picture[at] = 0;
    return picture;
  };
}
