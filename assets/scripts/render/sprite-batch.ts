import { FACE_CORNERS } from '../core/faces';
import { clamp } from '../core/numbers';
import type { LayerName, Material } from '../ports/frame';
import { ATLAS_WIDTH, TILE_SIZE, tileX, tileY } from './atlas';
import { DrawLayer, type QuadBuffer } from './layer';
import { DARK_LEVELS } from './meshing/vertex';

const WORDS_PER_VERTEX = 6;

/**
 * The part of a pixel by which texture coordinates are moved inwards, so that an edge never samples the next picture.
 */
const INSET = 0.02;

/** A vertex colour from 0xRRGGBB and an opacity of 0 to 1. */
export function rgba(rgb: number, alpha = 1): number {
  return (rgb >> 16) | (rgb & 0xff00) | ((rgb & 0xff) << 16) | (Math.round(alpha * 255) << 24);
}

/** The vertex colour for materials that the world lights. `light` is a light cell. */
export function litColor(light: number, shade: number): number {
  const scale = 255 / (15 - DARK_LEVELS);
  const sky = Math.max(0, (light >> 4) - DARK_LEVELS) * scale;
  const lamp = Math.max(0, (light & 15) - DARK_LEVELS) * scale;
  return sky | (lamp << 8) | ((shade * 255) << 16) | (255 << 24);
}

/** One draw of quads in `SPRITE_FORMAT`, by default a layer of its own. Set a picture and a colour, then add quads. */
export class SpriteBatch {
  color = -1;
  private buffer: QuadBuffer;
  private floats: Float32Array;
  private vertices = 0;
  private left = 0.5;
  private top = 0.5;
  private right = 0.5;
  private bottom = 0.5;

  constructor(
    name: LayerName,
    material: Material,
    expectedQuads: number,
    readonly layer = new DrawLayer(name, material),
  ) {
    this.buffer = this.layer.take(expectedQuads);
    this.floats = new Float32Array(this.buffer.words.buffer);
  }

  /** Forgets the quads so far. */
  begin(): void {
    this.vertices = 0;
  }

  /** Call after adding quads, for hosts to upload them. */
  end(): void {
    this.buffer.commit(this.vertices >> 2);
  }

  /** Draws the quads as of the last `end`, at a place relative to the frame's origin. */
  draw(x = 0, z = 0): void {
    this.layer.draw(this.buffer, 0, this.vertices >> 2, x, z);
  }

  /** In pixels of a texture that is `textureSize` wide. */
  usePicture(x: number, y: number, width: number, height: number, textureSize: number): void {
    this.left = (x + INSET) / textureSize;
    this.top = (y + INSET) / textureSize;
    this.right = (x + width - INSET) / textureSize;
    this.bottom = (y + height - INSET) / textureSize;
  }

  /** A tile of the atlas, or a part of one in its pixels. */
  useTile(tile: number, x = 0, y = 0, width = TILE_SIZE, height = TILE_SIZE): void {
    this.usePicture(tileX(tile) + x, tileY(tile) + y, width, height, ATLAS_WIDTH);
  }

  /** Gives the next corner this point of a tile, for a quad that is not a rectangle. */
  useTilePoint(tile: number, x: number, y: number): void {
    this.left = this.right = (tileX(tile) + clamp(x, INSET, TILE_SIZE - INSET)) / ATLAS_WIDTH;
    this.top = this.bottom = (tileY(tile) + clamp(y, INSET, TILE_SIZE - INSET)) / ATLAS_WIDTH;
  }

  /** A copy of the quads since `begin`, for `addCopy`. */
  copy(): Int32Array {
    return this.buffer.words.slice(0, this.vertices * WORDS_PER_VERTEX);
  }

  /** Adds quads that were copied earlier, moved by `dx` and `dy`. */
  addCopy(words: Int32Array, dx: number, dy: number): void {
    const start = this.vertices * WORDS_PER_VERTEX;
    const end = start + words.length;
    while (end > this.buffer.words.length) this.grow();
    const { floats } = this;
    this.buffer.words.set(words, start);
    for (let i = start; i < end; i += WORDS_PER_VERTEX) {
      floats[i] += dx;
      floats[i + 1] += dy;
    }
    this.vertices = end / WORDS_PER_VERTEX;
  }

  /** Corners come in fours, counter-clockwise from the picture's bottom left. */
  addCorner(x: number, y: number, z: number): void {
    const corner = this.vertices & 3;
    if (this.vertices === this.buffer.quadCapacity * 4) this.grow();
    const { floats } = this;
    const i = this.vertices++ * WORDS_PER_VERTEX;
    floats[i] = x;
    floats[i + 1] = y;
    floats[i + 2] = z;
    floats[i + 3] = corner === 0 || corner === 3 ? this.left : this.right;
    floats[i + 4] = corner < 2 ? this.bottom : this.top;
    this.buffer.words[i + 5] = this.color;
  }

  addBoxFace(face: number, x0: number, y0: number, z0: number, x1: number, y1: number, z1: number): void {
    const corners = FACE_CORNERS[face];
    for (let i = 0; i < 4; i++) {
      const corner = corners[i];
      this.addCorner(corner[0] ? x1 : x0, corner[1] ? y1 : y0, corner[2] ? z1 : z0);
    }
  }

  private grow(): void {
    const old = this.buffer;
    this.buffer = this.layer.take(2 * old.quadCapacity);
    this.buffer.words.set(old.words);
    this.floats = new Float32Array(this.buffer.words.buffer);
    this.layer.give(old);
  }
}
