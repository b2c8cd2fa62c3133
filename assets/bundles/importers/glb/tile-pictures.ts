/** All that the glTF writer knows of the atlas. */
import type { Bitmap } from '../../../scripts/ports/frame';
import { LEAF_HOLE_ALPHA, TILES_PER_ROW, tileX, tileY } from '../../../scripts/render/atlas';
import { cutTile } from '../../../scripts/render/textures/tile-pixels';

/** In pixels. A pack's textures may make the atlas finer. */
export function tileSideOf({ width }: Bitmap): number {
  return width / TILES_PER_ROW;
}

/** A tile's RGBA pixels. The holes in leaves become clear. */
export function cutOutTile(atlas: Bitmap, tile: number): Uint8Array {
  const side = tileSideOf(atlas);
  const picture = new Uint8Array(cutTile(atlas, tileX(tile, 0, side), tileY(tile, 0, side), side).buffer);
  for (let at = 3; at < picture.length; at += 4) if (picture[at] === LEAF_HOLE_ALPHA) picture[at] = 0;
  return picture;
}
