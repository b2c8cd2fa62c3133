/**
 * Meshes cells near the player: one quad for each visible face, with corner shading and smooth light.
 * Nothing is merged, and a cell's quads depend only on the 27 cells around it, so any set of cells can
 * be meshed again alone and gives what a whole rebuild would.
 */
import { formOf, shapeOf } from '../../world/blocks';
import { DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../world/coordinates';
import { WIRE } from '../../world/wiring';
import type { CellSet } from '../../world/cell-set';
import { CORNER_WORDS, lightCorners } from './corners';
import { FlowMesher } from './flow-mesher';
import { CENTRE, INNER, PADDED_CELL, PADDED_SLOT, paddedRow, type Neighbourhood } from './neighbourhood';
import type { RowMasks } from './row-masks';
import { LIGHT_BITS, LOWERED, packOffset, QUAD_WORDS, UNSHADED, type QuadList } from './vertex';
import { WireMesher } from './wire-mesher';

/** The corners of a plant's two crossed quads. */
const CROSS = [0, 16].map((z) => [
  packOffset(0, 0, z),
  packOffset(16, 0, 16 - z),
  packOffset(16, 16, 16 - z),
  packOffset(0, 16, z),
]);

/** By face: the step in padded rows to the row in front. */
const FRONT_ROW = [0, 0, 18, -18, 1, -1];

export class DetailMesher {
  private readonly corners = new Int32Array(4);
  private readonly flows: FlowMesher;
  private readonly wires: WireMesher;

  constructor(
    private readonly hood: Neighbourhood,
    private readonly masks: RowMasks,
    private readonly solid: QuadList,
    private readonly water: QuadList,
  ) {
    this.flows = new FlowMesher(hood, water);
    this.wires = new WireMesher(hood, solid);
  }

  /** Appends the quads of the bound section, or of some cells in it. `masks` must cover those cells. */
  mesh(only: CellSet | null): void {
    const { solid } = this;
    const { opaque, seeThrough } = this.masks;
    const lastY = only ? only.lastY : this.hood.lastY;
    const firstZ = only ? only.firstZ : 0;
    const lastZ = only ? only.lastZ : 15;
    let wanted = INNER;
    for (let y = only ? only.firstY : 0; y <= lastY; y++) {
      for (let z = firstZ, row = paddedRow(y, z); z <= lastZ; z++, row++) {
        const first = (y << 8) | (z << 4);
        if (only !== null) wanted = only.rows[first >> 4] << 1;
        const here = opaque[row];
        const cubes = here & wanted;
        if (cubes !== 0) {
          // The commonest case, spelled out; `addCubes` is the general one.
          let faces = cubes & ~(here >> 1);
          if (faces !== 0) this.addFaces(solid, EAST, faces, row, first, 0);
          faces = cubes & ~(here << 1);
          if (faces !== 0) this.addFaces(solid, WEST, faces, row, first, 0);
          faces = cubes & ~opaque[row + 18];
          if (faces !== 0) this.addFaces(solid, UP, faces, row, first, 0);
          faces = cubes & ~opaque[row - 18];
          if (faces !== 0) this.addFaces(solid, DOWN, faces, row, first, 0);
          faces = cubes & ~opaque[row + 1];
          if (faces !== 0) this.addFaces(solid, SOUTH, faces, row, first, 0);
          faces = cubes & ~opaque[row - 1];
          if (faces !== 0) this.addFaces(solid, NORTH, faces, row, first, 0);
        }
        const others = seeThrough[row] & wanted;
        if (others !== 0) this.addSeeThrough(others, row, first);
      }
    }
  }

  private addSeeThrough(cells: number, row: number, first: number): void {
    const { leaves, fluid, glass } = this.masks;
    const leafCells = cells & leaves[row];
    const glassCells = cells & glass[row];
    const fluidCells = cells & fluid[row];
    if (leafCells !== 0) this.addCubes(this.solid, leaves, leafCells, row, first, 0);
    if (glassCells !== 0) this.addCubes(this.solid, glass, glassCells, row, first, 0);
    if (fluidCells !== 0) {
      const sources = this.hood.states === null ? fluidCells : this.addFlows(fluidCells, row, first);
      const deep = sources & fluid[row + 18];
      if (deep !== 0) this.addCubes(this.water, fluid, deep, row, first, 0);
      if (deep !== sources) this.addCubes(this.water, fluid, sources ^ deep, row, first, LOWERED);
    }
    for (let rest = cells ^ leafCells ^ glassCells ^ fluidCells; rest !== 0;) {
      const x = 30 - Math.clz32(rest);
      rest ^= 2 << x;
      this.addSmallBlock(first | x, row * 18 + x + 1);
    }
  }

  /** Meshes the flowing cells among some fluid ones, and returns the rest. */
  private addFlows(cells: number, row: number, first: number): number {
    for (let rest = cells; rest !== 0;) {
      const x = 30 - Math.clz32(rest);
      rest ^= 2 << x;
      if (this.hood.states?.[first | x] === 0) continue;
      cells ^= 2 << x;
      this.flows.mesh(first | x, row * 18 + x + 1);
    }
    return cells;
  }

  /** Adds the faces of see-through cubes that touch neither their own `kind` nor anything opaque. */
  private addCubes(
    out: QuadList,
    kind: Int32Array,
    cells: number,
    row: number,
    first: number,
    bits: number,
  ): void {
    const { opaque } = this.masks;
    const here = opaque[row] | kind[row];
    let faces = cells & ~(here >> 1);
    if (faces !== 0) this.addFaces(out, EAST, faces, row, first, bits);
    faces = cells & ~(here << 1);
    if (faces !== 0) this.addFaces(out, WEST, faces, row, first, bits);
    faces = cells & ~(opaque[row + 18] | kind[row + 18]);
    if (faces !== 0) this.addFaces(out, UP, faces, row, first, bits);
    faces = cells & ~(opaque[row - 18] | kind[row - 18]);
    if (faces !== 0) this.addFaces(out, DOWN, faces, row, first, bits);
    faces = cells & ~(opaque[row + 1] | kind[row + 1]);
    if (faces !== 0) this.addFaces(out, SOUTH, faces, row, first, bits);
    faces = cells & ~(opaque[row - 1] | kind[row - 1]);
    if (faces !== 0) this.addFaces(out, NORTH, faces, row, first, bits);
  }

  /** Adds one face of each cell in a row's mask. `first` is the row's first cell. */
  private addFaces(
    out: QuadList,
    face: number,
    mask: number,
    row: number,
    first: number,
    bits: number,
  ): void {
    const { hood } = this;
    const { light, states } = hood;
    const { opaque } = this.masks;
    const blocks = hood.blocks[CENTRE];
    const templates = CORNER_WORDS;
    const levelBits = hood.level << 12;
    let { words, end } = out;
    if (end + 128 > words.length) words = out.reserve(16);

    const frontRow = row + FRONT_ROW[face];
    const frontCell = frontRow * 18 + (face > 1 ? 1 : 2 - 2 * face);
    let before = 0;
    let level = 0;
    let after = 0;
    if (face > 1) {
      const across = face < 4 ? 1 : 18;
      before = opaque[frontRow - across];
      level = opaque[frontRow];
      after = opaque[frontRow + across];
    }

    do {
      const x = 30 - Math.clz32(mask);
      mask ^= 2 << x;
      let ring: number;
      if (face > 1) {
        ring = ((before >> x) & 7) | (((level >> x) & 7) << 3) | (((after >> x) & 7) << 6);
      } else {
        const bit = face === EAST ? x + 2 : x;
        ring =
          ((opaque[row - 19] >> bit) & 1) |
          (((opaque[row - 18] >> bit) & 1) << 1) |
          (((opaque[row - 17] >> bit) & 1) << 2) |
          (((opaque[row - 1] >> bit) & 1) << 3) |
          (((opaque[row + 1] >> bit) & 1) << 5) |
          (((opaque[row + 17] >> bit) & 1) << 6) |
          (((opaque[row + 18] >> bit) & 1) << 7) |
          (((opaque[row + 19] >> bit) & 1) << 8);
      }

      const cell = first | x;
      const look = states === null ? blocks[cell] : hood.lookAt(cell);
      const quad = QUAD_WORDS[look * 6 + face] | levelBits | cell;
      const template = (face << 11) | (ring << 2);
      const front = frontCell + x;
      const lit = light[PADDED_SLOT[front]][PADDED_CELL[front]];
      if (lit === 0 || lit === 0xf0) {
        // Dark, or under open sky with no lamp near: no neighbour can change the corners.
        const common = lit === 0 ? bits : bits | FULL_SKY_BITS;
        words[end] = templates[template] | common;
        words[end + 2] = templates[template + 1] | common;
        words[end + 4] = templates[template + 2] | common;
        words[end + 6] = templates[template + 3] | common;
      } else {
        const { corners } = this;
        lightCorners(light, face, front, lit, ring, corners);
        let word = templates[template];
        words[end] = word | bits | corners[word >> 26];
        word = templates[template + 1];
        words[end + 2] = word | bits | corners[word >> 26];
        word = templates[template + 2];
        words[end + 4] = word | bits | corners[word >> 26];
        word = templates[template + 3];
        words[end + 6] = word | bits | corners[word >> 26];
      }
      words[end + 1] = quad;
      words[end + 3] = quad;
      words[end + 5] = quad;
      words[end + 7] = quad;
      end += 8;
    } while (mask !== 0);
    out.end = end;
  }

  /** Plants and shaped blocks are lit evenly, by their own cell. */
  private addSmallBlock(cell: number, padded: number): void {
    const { hood, solid } = this;
    const block = hood.blocks[CENTRE][cell];
    const look = hood.lookAt(cell) * 6;
    const place = (hood.level << 12) | cell;
    const bits = LIGHT_BITS[hood.light[CENTRE][cell]] | UNSHADED;
    if (block === WIRE) return this.wires.mesh(padded, place, bits);
    if (formOf(block) === 'plant') {
      const quad = QUAD_WORDS[look] | place;
      for (let i = 0; i < CROSS.length; i++) {
        const blade = CROSS[i];
        solid.add(quad, blade[0] | bits, blade[1] | bits, blade[2] | bits, blade[3] | bits);
        solid.add(quad, blade[1] | bits, blade[0] | bits, blade[3] | bits, blade[2] | bits);
      }
      return;
    }
    for (const box of shapeOf(block, hood.states ? hood.states[cell] : 0)) {
      const low = packOffset(box[0], box[1], box[2]);
      const high = packOffset(box[3], box[4], box[5]);
      for (let face = 0; face < 6; face++)
        solid.addBoxFace(QUAD_WORDS[look + face] | place, face, low, high, bits);
    }
  }
}

const FULL_SKY_BITS = LIGHT_BITS[0xf0];
