/**
 * Meshes cells near the player: one quad for each visible face, with corner shading and smooth light.
 * Nothing is merged, and a cell's quads depend only on the 27 cells around it, so any set of cells can
 * be meshed again alone and gives what a whole rebuild would.
 */
import { DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../core/faces';
import { EMISSION, IS_FLUID, IS_MODELLED, IS_WIRE } from '../../registry/blocks/block-traits';
import type { CellSet } from '../../voxel/cell-set';
import { NEAR } from './models/cell-mesh';
import { CORNER_WORDS, lightCorners } from './corners';
import { FlowMesher } from './flow-mesher';
import type { ModelMesher } from './models/model-mesher';
import {
  CENTRE,
  INNER,
  type Neighbourhood,
  PADDED_CELL,
  PADDED_SLOT,
  PADDED_STEP,
  paddedRow,
} from './neighbourhood';
import type { RowMasks } from './row-masks';
import {
  GLOWING,
  LIGHT_BITS,
  LOWERED,
  packOffset,
  QUAD_WORDS,
  type QuadList,
  STACKED,
  SWAYS,
  UNSHADED,
} from './vertex';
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

const FULL_SKY_BITS = LIGHT_BITS[0xf0];

const { clz32 } = Math;

export class DetailMesher {
  private readonly opaque: Int32Array;
  /** The low bytes of the section that is being meshed, kept here to save hot loops a lookup. */
  private blocks: Uint8Array = new Uint8Array(0);
  private readonly corners = new Int32Array(4);
  private readonly flows: FlowMesher;
  private readonly wires: WireMesher;

  constructor(
    private readonly neighbours: Neighbourhood,
    private readonly masks: RowMasks,
    private readonly solid: QuadList,
    private readonly water: QuadList,
    private readonly models: ModelMesher,
  ) {
    this.opaque = masks.opaque;
    this.flows = new FlowMesher(neighbours, water);
    this.wires = new WireMesher(neighbours, solid);
  }

  /** Appends the quads of the bound section, or of some cells in it. `masks` must cover those cells. Models are only queued. */
  mesh(only: CellSet | null): void {
    const { neighbours } = this;
    this.blocks = neighbours.blocks[CENTRE];
    this.models.begin(NEAR, this.opaque, 0);
    const lastY = only ? only.lastY : neighbours.lastY;
    for (let y = only ? only.firstY : 0; y <= lastY; y++) {
      this.solid.makeRoom();
      this.water.makeRoom();
      if (only) this.addLayer(y, only.firstZ, only.lastZ, only.rows);
      else this.addLayer(y, 0, 15, null);
    }
  }

  private addLayer(y: number, firstZ: number, lastZ: number, only: CellSet['rows'] | null): void {
    const { solid } = this;
    const { opaque, seeThrough } = this.masks;
    // From a padded row to the row's number in its chunk.
    const offset = (this.neighbours.level << 8) + (y << 4) - paddedRow(y, 0);
    const lastRow = paddedRow(y, lastZ);
    let row = lastRow - lastZ + firstZ;
    let wanted = INNER;
    let here = opaque[row - 1];
    let south = opaque[row];
    for (; row <= lastRow; row++) {
      const north = here;
      here = south;
      south = opaque[row + 1];
      if (only) wanted = only[(row + offset) & 255] << 1;
      const cubes = here & wanted;
      if (cubes) {
        const above = opaque[row + 18];
        const below = opaque[row - 18];
        // Opaque cubes are the commonest case, so they are handled inline and not by `addCubes`. Most rows are buried,
        // which this one test finds.
        if (cubes & ~(above & below & north & south & (here >> 1) & (here << 1))) {
          const first = (row + offset) << 4;
          let faces = cubes & ~(here >> 1);
          if (faces) this.addFaces(solid, EAST, faces, row, first, 0);
          faces = cubes & ~(here << 1);
          if (faces) this.addFaces(solid, WEST, faces, row, first, 0);
          faces = cubes & ~above;
          if (faces) this.addFaces(solid, UP, faces, row, first, 0);
          faces = cubes & ~below;
          if (faces) this.addFaces(solid, DOWN, faces, row, first, 0);
          faces = cubes & ~south;
          if (faces) this.addFaces(solid, SOUTH, faces, row, first, 0);
          faces = cubes & ~north;
          if (faces) this.addFaces(solid, NORTH, faces, row, first, 0);
        }
        if (cubes === wanted) continue;
      }
      const others = seeThrough[row] & wanted;
      if (others) this.addSeeThrough(others, row, (row + offset) << 4);
    }
  }

  private addSeeThrough(cells: number, row: number, first: number): void {
    const { leaves, fluid, glass, waterlogged } = this.masks;
    const leafCells = cells & leaves[row];
    const glassCells = cells & glass[row];
    const waterloggedCells = cells & waterlogged[row];
    const fluidCells = (cells & fluid[row]) ^ waterloggedCells;
    if (waterloggedCells !== 0) this.addWaterAround(waterloggedCells, row, first);
    if (leafCells !== 0) this.addCubes(this.solid, leaves, leafCells, row, first, SWAYS);
    if (glassCells !== 0) this.addCubes(this.solid, glass, glassCells, row, first, 0);
    if (fluidCells !== 0) {
      const sources = this.neighbours.high === null ? fluidCells : this.addFlows(fluidCells, row, first);
      const deep = sources & fluid[row + 18];
      if (deep !== 0) this.addCubes(this.water, fluid, deep, row, first, 0);
      if (deep !== sources) this.addCubes(this.water, fluid, sources ^ deep, row, first, LOWERED);
    }
    for (let rest = cells ^ leafCells ^ glassCells ^ fluidCells; rest !== 0;) {
      const x = 30 - clz32(rest);
      rest ^= 2 << x;
      this.addSmallBlock((first & 4095) | x, row * 18 + x + 1);
    }
  }

  /** Meshes the water of waterlogged cells. Nearly all of them are wholly under water, and have no face to show. */
  private addWaterAround(cells: number, row: number, first: number): void {
    const { opaque, fluid } = this.masks;
    const here = opaque[row] | fluid[row];
    const beside =
      (here >> 1) & (here << 1) & (opaque[row - 1] | fluid[row - 1]) & (opaque[row + 1] | fluid[row + 1]);
    for (let rest = cells & ~(beside & fluid[row + 18] & (opaque[row - 18] | fluid[row - 18])); rest !== 0;) {
      const x = 30 - clz32(rest);
      rest ^= 2 << x;
      this.flows.mesh((first & 4095) | x, row * 18 + x + 1);
    }
  }

  /** Meshes the flowing cells among some fluid ones, and returns the rest. */
  private addFlows(cells: number, row: number, first: number): number {
    for (let rest = cells; rest !== 0;) {
      const x = 30 - clz32(rest);
      rest ^= 2 << x;
      if (this.neighbours.high?.[(first & 4095) | x] === 0) continue;
      cells ^= 2 << x;
      this.flows.mesh((first & 4095) | x, row * 18 + x + 1);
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

  /** Adds one face of each cell in a row's mask. `first` is the index of the row's first cell in its chunk. */
  private addFaces(
    out: QuadList,
    face: number,
    mask: number,
    row: number,
    first: number,
    bits: number,
  ): void {
    const { blocks, neighbours, opaque } = this;
    const { light, high } = neighbours;
    const { words } = out;
    let { end } = out;
    const templates = CORNER_WORDS;
    let front: number;
    let before = 0;
    let level = 0;
    let after = 0;
    if (face > 1) {
      front = row + FRONT_ROW[face];
      const across = face < 4 ? 1 : 18;
      before = opaque[front - across];
      level = opaque[front] << 3;
      after = opaque[front + across] << 6;
      front = front * 18 + 1;
    } else {
      front = row * 18 + (face ? 0 : 2);
    }

    do {
      const x = 30 - clz32(mask);
      mask ^= 2 << x;
      let ring: number;
      if (face > 1) {
        ring = ((before >> x) & 7) | ((level >> x) & 0x38) | ((after >> x) & 0x1c0);
      } else {
        const shift = face ? x : x + 2;
        const bit = 1 << shift;
        ring =
          ((opaque[row - 19] & bit) |
            ((opaque[row - 18] & bit) << 1) |
            ((opaque[row - 17] & bit) << 2) |
            ((opaque[row - 1] & bit) << 3) |
            ((opaque[row + 1] & bit) << 5) |
            ((opaque[row + 17] & bit) << 6) |
            ((opaque[row + 18] & bit) << 7) |
            ((opaque[row + 19] & bit) << 8)) >>
          shift;
      }

      const place = first | x;
      const look = high ? blocks[place & 4095] | (high[place & 4095] << 8) : blocks[place & 4095];
      const quad = QUAD_WORDS[look * 6 + face] | place;
      const own = EMISSION[look] ? bits | GLOWING : bits;
      const template = (face << 11) | (ring << 2);
      const padded = front + x;
      const lit = light[PADDED_SLOT[padded]][PADDED_CELL[padded]];
      if (!lit || lit === 0xf0) {
        // Dark, or under open sky with no lamp near: no neighbour can change the corners.
        const common = lit ? own | FULL_SKY_BITS : own;
        words[end] = templates[template] | common;
        words[end + 2] = templates[template + 1] | common;
        words[end + 4] = templates[template + 2] | common;
        words[end + 6] = templates[template + 3] | common;
      } else {
        const { corners } = this;
        lightCorners(light, face, padded, lit, ring, corners);
        let word = templates[template];
        words[end] = word | own | corners[word >> 28];
        word = templates[template + 1];
        words[end + 2] = word | own | corners[word >> 28];
        word = templates[template + 2];
        words[end + 4] = word | own | corners[word >> 28];
        word = templates[template + 3];
        words[end + 6] = word | own | corners[word >> 28];
      }
      words[end + 1] = quad;
      words[end + 3] = quad;
      words[end + 5] = quad;
      words[end + 7] = quad;
      end += 8;
    } while (mask);
    out.end = end;
  }

  /** Plants and wire are lit evenly, by their own cell. */
  private addSmallBlock(cell: number, padded: number): void {
    const { neighbours, solid } = this;
    const id = neighbours.ownCell(cell);
    if (IS_MODELLED[id]) return this.models.queue(cell);
    const place = (neighbours.level << 12) | cell;
    let bits = LIGHT_BITS[neighbours.light[CENTRE][cell]] | UNSHADED | (EMISSION[id] ? GLOWING : 0);
    if (IS_WIRE[id]) return this.wires.mesh(id, padded, place, bits);
    const below = neighbours.lowAt(padded + PADDED_STEP[DOWN]);
    const isStacked = below === (id & 255) || neighbours.lowAt(padded + PADDED_STEP[UP]) === (id & 255);
    if (IS_FLUID[below] && !isStacked) bits |= LOWERED;
    const quad = QUAD_WORDS[id * 6] | place | (isStacked ? STACKED : 0);
    for (let i = 0; i < CROSS.length; i++) {
      const blade = CROSS[i];
      solid.add(quad, blade[0] | bits, blade[1] | bits, blade[2] | bits, blade[3] | bits);
      solid.add(quad, blade[1] | bits, blade[0] | bits, blade[3] | bits, blade[2] | bits);
    }
  }
}
