/** Lays out the baked tiles and the packs' textures, as ../atlas.ts describes. */
import { ATLAS_PIXELS } from '../../baked/atlas-pixels';
import { BASE_TILE_COLORS, TILES } from '../../baked/tiles';
import type { Bitmap } from '../../ports/frame';
import { BLOCK_LIST, cellOf } from '../../registry/blocks/block-table';
import { lookOf } from '../../registry/blocks/block-traits';
import { isModelled } from '../../registry/blocks/flat-block';
import { MAX_TILES, setTileColors, TILE_COLORS, tileOf } from '../../registry/tiles';
import { ROW_PITCH, TILE_SIZE, TILES_PER_ROW, tileX, tileY } from '../atlas';
import { TILES_ON_MODELS } from '../meshing/models/cell-mesh';
import { UNIFORM, type Uniforms } from '../shaders/uniforms';
import { forEachBakedTile } from './baked-tiles';
import { makeMipLevels } from './mip-levels';
import { cutTile, meanColor, tintClearPixels } from './tile-pixels';

/** Without JIT, a row of more pixels than this is quicker to copy with `set`. */
const LONGEST_LOOP = 4;

/**
 * The atlas of a game. Only chunks are drawn with mip levels, and making them takes time, so a tile gets them at the
 * start if it is on a cube, and otherwise when a model first shows it.
 */
export class Atlas {
  readonly bitmap: Bitmap & { version: number };
  readonly tileCount: number;
  /** The side of a tile, in pixels. */
  private readonly size: number;
  private readonly words: Int32Array;
  private readonly doubled: Int32Array;
  /** By tile: the level that holds its own pixels, which is 1 for one that was doubled. */
  private readonly ownLevels = new Uint8Array(MAX_TILES);
  private readonly hasMipLevels = new Uint8Array(MAX_TILES);
  private modelTilesSeen = 0;

  /**
   * It also sets the tiles' colours to match. The game's packs must be registered already. `textures` are by tile
   * name, and each is a square of one of `TEXTURE_SIZES`.
   */
  constructor(textures: ReadonlyMap<string, Bitmap> = new Map()) {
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

    const width = size * TILES_PER_ROW;
    const height = Math.ceil(tileCount / TILES_PER_ROW) * size * ROW_PITCH;
    this.size = size;
    this.tileCount = tileCount;
    this.words = new Int32Array(width * height);
    this.bitmap = { width, height, pixels: new Uint8Array(this.words.buffer), version: 0 };
    this.doubled = new Int32Array(size * size);
    const isOnCube = findCubeTiles();
    const paint = (tile: number, pixels: Int32Array): void => {
      this.paint(tile, pixels);
      if (isOnCube[tile]) this.paintMipLevels(tile, pixels);
    };
    forEachBakedTile(ATLAS_PIXELS, (tile, pixels) => given.has(tile) || paint(tile, pixels));
    given.forEach((pixels, tile) => paint(tile, pixels));
  }

  /** Call before drawing chunks. */
  prepareModelTiles(): void {
    if (this.modelTilesSeen === TILES_ON_MODELS.size) return;
    this.modelTilesSeen = TILES_ON_MODELS.size;
    TILES_ON_MODELS.forEach((tile) => this.addMipLevels(tile));
  }

  addMipLevels(tile: number): void {
    if (this.hasMipLevels[tile] || tile >= this.tileCount) return;
    const { bitmap, size } = this;
    const level = this.ownLevels[tile];
    this.paintMipLevels(
      tile,
      cutTile(bitmap, tileX(tile, level, size), tileY(tile, level, size), size >> level),
    );
    bitmap.version++;
  }

  /** `pixels` are a square of the atlas's own tile size, or of half that. */
  private paint(tile: number, pixels: Int32Array): void {
    const ownLevel = (this.ownLevels[tile] = pixels.length < this.doubled.length ? 1 : 0);
    if (ownLevel > 0) this.paintLevel(tile, 0, this.double(pixels));
    this.paintLevel(tile, ownLevel, pixels);
  }

  private paintMipLevels(tile: number, pixels: Int32Array): void {
    const ownLevel = this.ownLevels[tile];
    this.hasMipLevels[tile] = 1;
    makeMipLevels(pixels, this.size >> ownLevel).forEach((level, i) =>
      this.paintLevel(tile, ownLevel + 1 + i, level),
    );
  }

  private paintLevel(tile: number, level: number, pixels: Int32Array): void {
    const { words, size } = this;
    const { width } = this.bitmap;
    const side = size >> level;
    let at = tileY(tile, level, size) * width + tileX(tile, level, size);
    for (let from = 0; from < pixels.length; from += side, at += width) {
      if (side > LONGEST_LOOP) words.set(pixels.subarray(from, from + side), at);
      else for (let i = 0; i < side; i++) words[at + i] = pixels[from + i];
    }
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

let bakedAtlas: Atlas | null = null;

/** Like `new Atlas`, but games whose packs have no textures share one, so only the first of them waits for it. */
export function atlasFor(textures?: ReadonlyMap<string, Bitmap>): Atlas {
  if (textures?.size) return new Atlas(textures);
  const shared = bakedAtlas;
  if (!shared) return (bakedAtlas = new Atlas());
  setTileColors(BASE_TILE_COLORS);
  findCubeTiles().forEach((isOnCube, tile) => isOnCube && shared.addMipLevels(tile));
  return shared;
}

/** The tiles of all that is not drawn as a model. */
function findCubeTiles(): Uint8Array {
  const isOnCube = new Uint8Array(MAX_TILES);
  // Placeholders are registered later, when a world is opened.
  isOnCube[TILES.unknown] = 1;
  for (const block of BLOCK_LIST) {
    for (let state = 0; !isModelled(block) && state < block.looks.length; state++) {
      const { tiles } = lookOf(cellOf(block.id, state));
      for (let face = 0; face < 6; face++) isOnCube[tiles[face]] = 1;
    }
  }
  return isOnCube;
}

/** An atlas in which every tile has its mip levels, for a picture that is drawn only once. */
export function buildAtlas(textures?: ReadonlyMap<string, Bitmap>): Bitmap {
  const atlas = new Atlas(textures);
  for (let tile = 0; tile < atlas.tileCount; tile++) atlas.addMipLevels(tile);
  return atlas.bitmap;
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
