/**
 * Meshes distant sections. It leaves out plants and corner shading and makes leaves solid, so that equal faces can be
 * merged into rectangles (greedy meshing). Unlit space counts as rock. That drops every cave, and closes each cave
 * mouth where its light ends, so nobody sees the sky through a hill.
 */
import { TILES } from '../../baked/tiles';
import { DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../core/faces';
import { EMISSION, fluidIn, IS_MODELLED } from '../../registry/blocks/block-traits';
import { uniformSection } from '../../voxel/sections';
import { FAR, QUAD_WORD } from './models/cell-mesh';
import type { ModelMesher } from './models/model-mesher';
import {
  CENTRE,
  INNER,
  type Neighbourhood,
  PADDED_CELL,
  PADDED_ROWS,
  PADDED_SLOT,
  PADDED_STEP,
  paddedRow,
} from './neighbourhood';
import type { RowMasks } from './row-masks';
import {
  COARSE,
  FACE_SHIFT,
  GLOWING,
  LIGHT_BITS,
  LOWERED,
  packOffset,
  QUAD_WORDS,
  type QuadList,
  TILE_SHIFT,
  UNSHADED,
} from './vertex';

/** Smooth light averages about one level above the cell in front, so flat light is raised to match. */
const FLAT_LIGHT = LIGHT_BITS.map((_, light) => {
  const raise = (level: number): number => (level === 0 ? 0 : Math.min(15, level + 1));
  return LIGHT_BITS[(raise(light >> 4) << 4) | raise(light & 15)] >> 16;
});

/** A face's key is the high half of its quad word, its light, and these. Equal keys merge. */
const KEY_PRESENT = 1 << 8;
const KEY_WATER = 1 << 9;
const KEY_GLOWING = 1 << 10;
const KEY_LOWERED = LOWERED;

/** Four cells in full sky, as most open ones are. */
const FOUR_SKIES = 0xf0f0f0f0 | 0;

const CAP_WORDS = new Int32Array(6).map((_, face) => (TILES.stone << TILE_SHIFT) | (face << FACE_SHIFT));

export class SimpleMesher {
  /** Row masks of the cells that count as solid: those that are opaque, leaves or unlit. */
  private readonly closed = new Int32Array(PADDED_ROWS);
  /** By `face * 4096 + cell`; all zero between sections. */
  private readonly keys = new Int32Array(6 * 4096);
  /** The keys that are set, lowest cell first within each plane. */
  private readonly pending = new Uint16Array(6 * 4096);
  private pendingCount = 0;

  constructor(
    private readonly neighbours: Neighbourhood,
    private readonly masks: RowMasks,
    private readonly solid: QuadList,
    private readonly water: QuadList,
    private readonly models: ModelMesher,
  ) {}

  /** Queues the models of the bound section. `masks` must cover it, and `regionBits` go into every corner word. */
  begin(regionBits: number): void {
    const { closed, models } = this;
    const { seeThrough, fluid, glass } = this.masks;
    const blocks = this.neighbours.blocks[CENTRE];
    this.findClosedCells();
    models.begin(FAR, closed, regionBits);
    for (let y = 0; y <= this.neighbours.lastY; y++) {
      for (let z = 0, row = paddedRow(y, 0); z < 16; z++, row++) {
        if (seeThrough[row] === 0) continue;
        for (
          let rest = seeThrough[row] & ~(closed[row] | fluid[row] | glass[row]);
          rest !== 0;
          rest &= rest - 1
        ) {
          const at = (y << 8) | (z << 4) | (30 - Math.clz32(rest & -rest));
          if (IS_MODELLED[blocks[at]] !== 0) models.queue(at);
        }
      }
    }
  }

  /** Appends the section's cubes, once its models have been meshed. */
  finish(regionBits: number): void {
    this.pendingCount = 0;
    // Stairs that are cubes out here hide faces as other cubes do.
    const { closed } = this;
    const { farCubes, hasFarCubes } = this.models;
    for (let row = 0; hasFarCubes && row < PADDED_ROWS; row++) closed[row] |= farCubes[row];
    for (let y = 0; y <= this.neighbours.lastY; y++) this.markLayer(y);
    const { keys, pending, pendingCount } = this;
    for (let i = 0; i < pendingCount; i++) if (keys[pending[i]]) this.addRectangle(pending[i], regionBits);
  }

  private findClosedCells(): void {
    const { closed } = this;
    const { light, lightWords, lastY } = this.neighbours;
    const { opaque, leaves } = this.masks;
    const darkness = uniformSection(0).words;
    const rows = (lastY + 3) * 18;
    for (let row = 0; row < rows; row++) {
      const solid = opaque[row] | leaves[row];
      if (solid === 0x3ffff) {
        closed[row] = solid;
        continue;
      }
      const slot = PADDED_SLOT[row * 18 + 1];
      const cell = PADDED_CELL[row * 18 + 1];
      const words = lightWords[slot];
      let lit = (light[slot - 1][cell + 15] ? 1 : 0) | (light[slot + 1][cell] ? 1 << 17 : 0);
      for (let i = cell >> 2, shift = 0; shift < 16 && words !== darkness; i++, shift += 4) {
        const word = words[i];
        if (!word) continue;
        const four =
          word === FOUR_SKIES
            ? 30
            : (word & 0xff ? 2 : 0) |
              (word & 0xff00 ? 4 : 0) |
              (word & 0xff0000 ? 8 : 0) |
              (word >> 24 ? 16 : 0);
        lit |= four << shift;
      }
      closed[row] = solid | (lit ^ 0x3ffff);
    }
  }

  private markLayer(y: number): void {
    const { closed } = this;
    const { opaque, seeThrough } = this.masks;
    let row = paddedRow(y, 0);
    let here = closed[row - 1];
    let south = closed[row];
    for (let z = 0; z < 16; z++, row++) {
      const north = here;
      here = south;
      south = closed[row + 1];
      const shut = here & INNER;
      const first = (y << 8) | (z << 4);
      if (shut) {
        const buried = closed[row + 18] & closed[row - 18] & north & south & (here >> 1) & (here << 1);
        if (shut & ~buried) this.markCubes(closed, shut, row, first, KEY_PRESENT);
        if (z % 15 === 0 || here & ~(opaque[row] | INNER)) this.sealBorder(shut, row, first);
      }
      const open = seeThrough[row] & ~shut;
      if (open) this.markSeeThrough(open, row, first);
    }
  }

  private markSeeThrough(open: number, row: number, first: number): void {
    const { fluid, glass } = this.masks;
    if ((open & glass[row]) !== 0) this.markCubes(glass, open & glass[row], row, first, KEY_PRESENT);
    const deep = open & fluid[row] & fluid[row + 18];
    const surface = (open & fluid[row]) ^ deep;
    if (deep !== 0) this.markCubes(fluid, deep, row, first, KEY_PRESENT | KEY_WATER);
    if (surface !== 0) this.markCubes(fluid, surface, row, first, KEY_PRESENT | KEY_WATER | KEY_LOWERED);
  }

  /** Marks the faces that touch neither their own `kind` nor anything closed. */
  private markCubes(kind: Int32Array, cells: number, row: number, first: number, flags: number): void {
    // Only opaque blocks hide water, so its surface is still drawn under leaves and in the dark.
    const hiding = flags & KEY_WATER ? this.masks.opaque : this.closed;
    const here = hiding[row] | kind[row];
    let faces = cells & ~(here >> 1);
    if (faces !== 0) this.markFaces(EAST, faces, row, first, flags);
    faces = cells & ~(here << 1);
    if (faces !== 0) this.markFaces(WEST, faces, row, first, flags);
    faces = cells & ~(hiding[row + 18] | kind[row + 18]);
    if (faces !== 0) this.markFaces(UP, faces, row, first, flags);
    faces = cells & ~(hiding[row - 18] | kind[row - 18]);
    if (faces !== 0) this.markFaces(DOWN, faces, row, first, flags);
    faces = cells & ~(hiding[row + 1] | kind[row + 1]);
    if (faces !== 0) this.markFaces(SOUTH, faces, row, first, flags);
    faces = cells & ~(hiding[row - 1] | kind[row - 1]);
    if (faces !== 0) this.markFaces(NORTH, faces, row, first, flags);
  }

  /** Closes the caves at the chunk's border with a wall, since a detailed neighbour draws its side of them open. */
  private sealBorder(shut: number, row: number, first: number): void {
    const { closed } = this;
    const { opaque, leaves } = this.masks;
    const caves = closed[row] & ~opaque[row] & ~leaves[row];
    if (shut & (caves >> 1) & 0x10000) this.markFaces(EAST, 0x10000, row, first, KEY_PRESENT);
    if (shut & (caves << 1) & 2) this.markFaces(WEST, 2, row, first, KEY_PRESENT);
    const z = (first >> 4) & 15;
    if (z !== 0 && z !== 15) return;
    const beyond = z === 15 ? row + 1 : row - 1;
    const faces = shut & closed[beyond] & ~opaque[beyond] & ~leaves[beyond];
    if (faces !== 0) this.markFaces(z === 15 ? SOUTH : NORTH, faces, row, first, KEY_PRESENT);
  }

  private markFaces(face: number, mask: number, row: number, first: number, flags: number): void {
    const { neighbours, keys, pending } = this;
    const { light, high } = neighbours;
    const blocks = neighbours.blocks[CENTRE];
    const { opaque, leaves } = this.masks;
    const models = this.models.farCubes[row];
    const caps = this.closed[row] & ~(opaque[row] | leaves[row] | models);
    const frontCell = row * 18 + 1 + PADDED_STEP[face];
    let count = this.pendingCount;
    do {
      const bit = mask & -mask;
      const x = 30 - Math.clz32(bit);
      mask ^= bit;
      const cell = first | x;
      let look = high === null ? blocks[cell] : blocks[cell] | (high[cell] << 8);
      if (flags & KEY_WATER) look = fluidIn(look);
      let word: number;
      if (caps & bit) word = CAP_WORDS[face];
      else if (models & bit) word = this.farCubeWord(look, face);
      else word = QUAD_WORDS[look * 6 + face] | (EMISSION[look] ? KEY_GLOWING : 0);
      const lit = light[PADDED_SLOT[frontCell + x]][PADDED_CELL[frontCell + x]];
      keys[(face << 12) | cell] = word | flags | FLAT_LIGHT[lit];
      pending[count++] = (face << 12) | cell;
    } while (mask !== 0);
    this.pendingCount = count;
  }

  private farCubeWord(cell: number, face: number): number {
    const mesh = this.models.meshes.of(cell);
    return (mesh[mesh[FAR + face] + QUAD_WORD] & (-1 << TILE_SHIFT)) | (face << FACE_SHIFT);
  }

  /** Grows a rectangle of equal keys from its lowest corner, first along s and then along t. */
  private addRectangle(start: number, regionBits: number): void {
    const { keys } = this;
    const key = keys[start];
    const face = start >> 12;
    const shiftS = face < 2 ? 4 : 0;
    const shiftT = face >> 1 === 1 ? 4 : 8;
    const stepS = 1 << shiftS;
    const widest = 16 - ((start >> shiftS) & 15);
    const tallest = 16 - ((start >> shiftT) & 15);

    let width = 1;
    keys[start] = 0;
    for (let i = start + stepS; width < widest && keys[i] === key; i += stepS, width++) keys[i] = 0;
    let height = 1;
    for (; height < tallest; height++) {
      const first = start + (height << shiftT);
      const end = first + (width << shiftS);
      let i = first;
      while (i < end && keys[i] === key) i += stepS;
      if (i < end) break;
      for (i = first; i < end; i += stepS) keys[i] = 0;
    }

    const size =
      face < 2
        ? packOffset(1, height, width)
        : face < 4
          ? packOffset(width, 1, height)
          : packOffset(width, height, 1);
    const quad = (key & ~0xffff) | (this.neighbours.level << 12) | (start & 4095);
    const glow = key & KEY_GLOWING ? GLOWING : 0;
    const bits = ((key & 255) << 16) | (key & KEY_LOWERED) | glow | regionBits | UNSHADED | COARSE;
    (key & KEY_WATER ? this.water : this.solid).addBoxFace(quad, face, 0, size, bits);
  }
}
