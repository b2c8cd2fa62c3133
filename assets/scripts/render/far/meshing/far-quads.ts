import { packColor } from '../../../core/colors';
import { FACE_CORNERS } from '../../../core/faces';
import { FAR_TILE_SIDE } from '../../../worldgen/far/far-model';
import {
  FAR_FACE_SHIFT,
  FAR_LIGHT_SHIFT,
  FAR_QUAD_WORDS,
  FOOTING_FACE,
  GLOWING_FACE,
  packPlace,
} from '../far-vertex';
import type { Lamplight } from './lamplight';
import { FOOTING, GLOWS } from './paint';

/** Writes a tile's quads. Places are in the tile: x and z in quarter blocks, and y in half blocks. */
export class FarQuads {
  words = new Int32Array(512 * FAR_QUAD_WORDS);
  count = 0;
  /** The highest y so far. */
  top = 0;
  private west = 0;
  private north = 0;
  /** The low and the high end along x, then y, then z. */
  private readonly box = new Int32Array(6);

  constructor(private readonly lamplight: Lamplight) {}

  begin(tx: number, tz: number): void {
    this.count = this.top = 0;
    this.west = tx * FAR_TILE_SIDE * 4;
    this.north = tz * FAR_TILE_SIDE * 4;
  }

  setBox(west: number, east: number, bottom: number, top: number, north: number, south: number): void {
    const { box } = this;
    box[0] = west;
    box[1] = east;
    box[2] = bottom;
    box[3] = top;
    box[4] = north;
    box[5] = south;
    if (top > this.top) this.top = top;
  }

  /** Adds one face of the box. */
  addFace(face: number, paint: number): void {
    const { box } = this;
    const kind = paint & FOOTING ? FOOTING_FACE : paint & GLOWS ? GLOWING_FACE : face;
    const look = packColor(paint) | (kind << FAR_FACE_SHIFT);
    for (let i = 0, at = this.addQuad(); i < 4; i++) {
      const corner = FACE_CORNERS[face][i];
      const x = box[corner[0]];
      const y = box[2 + corner[1]];
      const z = box[4 + corner[2]];
      const light = kind === FOOTING_FACE ? 1 - corner[1] : this.lamplight.at(x, y, z);
      this.words[at++] = packPlace(this.west + x, this.north + z);
      this.words[at++] = look | (light << FAR_LIGHT_SHIFT) | y;
    }
  }

  /** `size` runs from 0 to 7. */
  addHalo(x: number, y: number, z: number, color: number, size: number): void {
    for (let corner = 0, at = this.addQuad(); corner < 4; corner++) {
      this.words[at++] = packPlace(this.west + x, this.north + z);
      this.words[at++] = packColor(color) | (size << FAR_LIGHT_SHIFT) | (corner << FAR_FACE_SHIFT) | y;
    }
    if (y > this.top) this.top = y;
  }

  /** Returns the place of its first word. */
  private addQuad(): number {
    const at = this.count++ * FAR_QUAD_WORDS;
    const { words } = this;
    if (at === words.length) (this.words = new Int32Array(at * 2)).set(words);
    return at;
  }
}
