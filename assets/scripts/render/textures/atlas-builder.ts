/** Lays out the baked tiles and the packs' textures, as ../atlas.ts describes. */
import { ATLAS_PIXELS } from '../../baked/atlas-pixels';
import { BASE_TILE_COLORS, TILES } from '../../baked/tiles';
import type { Bitmap } from '../../ports/frame';
import { setTileColors, TILE_COLORS, tileOf } from '../../registry/tiles';
import { ROW_PITCH, TILE_SIZE, TILES_PER_ROW, tileX, tileY } from '../atlas';
import { UNIFORM, type Uniforms } from '../shaders/uniforms';
import { forEachBakedTile } from './baked-tiles';
import { makeMipLevels } from './mip-levels';
import { cutTile, meanColor, tintClearPixels } from './tile-pixels';

class AtlasPainter {
  readonly bitmap: Bitmap;
  private readonly words: Int32Array;
  private readonly doubled: Int32Array;

  constructor(
    tileCount: number,
    private readonly size: number,
  ) {
    const width = size * TILES_PER_ROW;
    const height = Math.ceil(tileCount / TILES_PER_ROW) * size * ROW_PITCH;
    this.words = new Int32Array(width * height);
    this.bitmap = { width, height, pixels: new Uint8Array(this.words.buffer), version: 0 };
    this.doubled = new Int32Array(size * size);
  }

  /** `pixels` are a square of the atlas's own tile size, or of half that. */
  paint(tile: number, pixels: Int32Array): void {
    const ownLevel = pixels.length < this.doubled.length ? 1 : 0;
    if (ownLevel > 0) this.paintLevel(tile, 0, this.double(pixels));
    this.paintLevel(tile, ownLevel, pixels);
    makeMipLevels(pixels, this.size >> ownLevel).forEach((level, i) =>
      this.paintLevel(tile, ownLevel + 1 + i, level),
    );
  }

  private paintLevel(tile: number, level: number, pixels: Int32Array): void {
    const { words, size } = this;
    const { width } = this.bitmap;
    const side = size >> level;
    let at = tileY(tile, level, size) * width + tileX(tile, level, size);
    for (let from = 0; from < pixels.length; from += side, at += width)
      words.set(pixels.subarray(from, from + side), at);
  }

  private double(pixels: Int32Array): Int32Array {
    const { doubled, size } = this;
    for (let from = 0, at = 0; at < doubled.length; at += size) {
      for (const end = at + size; at < end; at += 2) doubled[at] = doubled[at + 1] = pixels[from++];
      doubled.copyWithin(at, at - size, at);
    }
    return doubled;
  }
}

/**
 * Makes the atlas, and sets the tiles' colours to match. The game's packs must be registered already.
 * `textures` are by tile name, and each is a square of one of `TEXTURE_SIZES`.
 */
export function buildAtlas(textures: ReadonlyMap<string, Bitmap> = new Map()): Bitmap {
  const colors = BASE_TILE_COLORS.slice();
  const given = new Map<number, Int32Array>();
  let size = TILE_SIZE;
  let tileCount = colors.length;
  textures.forEach((texture, name) => {
    const tile = tileOf(name);
    const pixels = cutTile(texture, 0, 0, texture.width);
    colors[tile] = meanColor(pixels);
    given.set(tile, tintClearPixels(pixels, colors[tile]));
    size = Math.max(size, texture.width);
    tileCount = Math.max(tileCount, tile + 1);
  });
  setTileColors(colors);

  const painter = new AtlasPainter(tileCount, size);
  forEachBakedTile(ATLAS_PIXELS, (tile, pixels) => given.has(tile) || painter.paint(tile, pixels));
  given.forEach((pixels, tile) => painter.paint(tile, pixels));
  return painter.bitmap;
}

/** These change only with the atlas, so they are written once. */
export function writeAtlasUniforms(uniforms: Uniforms, { width, height }: Bitmap): void {
  const size = width / TILES_PER_ROW;
  uniforms.set(UNIFORM.atlasShape, width / height, size, Math.log2(size), 0.5 / size);
  const setColor = (offset: number, tile: number): void => {
    const color = TILE_COLORS[tile];
    uniforms.set(offset, (color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255, 1);
  };
  setColor(UNIFORM.grassColor, TILES.grass_top);
  setColor(UNIFORM.sandColor, TILES.sand);
  setColor(UNIFORM.stoneColor, TILES.stone);
  setColor(UNIFORM.snowColor, TILES.snow);
  setColor(UNIFORM.waterColor, TILES.water);
}
