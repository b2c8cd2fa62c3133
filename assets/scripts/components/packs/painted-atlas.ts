/**
 * The editor never runs the bake, so its previews read assets/textures/atlas.png itself, and draw the tiles that have
 * been painted since. A build has only the baked tiles, which is what keeps its start quick.
 */
import { assetManager, type ImageAsset, warn } from 'cc';
import type { Bitmap } from '../../ports/frame';
import { messageOf } from '../../registry/checks/pack-errors';
import { findUnbakedTiles } from '../../render/textures/unbaked-tiles';
import { readImageAsset } from './engine-images';

/** From atlas.png.meta. No scene refers to the image, so that builds leave it out. */
const ATLAS_UUID = '78ffdec2-4c44-46b3-af66-c28e639cbc2f';

function compare(error: Error | null, image: ImageAsset): Map<string, Bitmap> {
  try {
    if (error) throw error;
    const tiles = findUnbakedTiles(readImageAsset(image));
    const names = Array.from(tiles.keys()).join(', ');
    if (names)
      warn(`atlas.png has been painted (${names}). Run \`npm run art\` before you build, to bake it.`);
    return tiles;
  } catch (thrown) {
    warn(`The baked tiles are drawn, because atlas.png cannot be used: ${messageOf(thrown)}`);
    return new Map();
  }
}

/** Gives the tiles by name. If the picture cannot be used, it warns and gives none. */
export function loadPaintedTiles(done: (tiles: Map<string, Bitmap>) => void): void {
  assetManager.loadAny<ImageAsset>(ATLAS_UUID, (error, image) => done(compare(error, image)));
}
