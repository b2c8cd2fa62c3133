/**
 * Meshes cells near the player: one quad for each visible face, with corner shading and smooth light.
 * Nothing is merged, and a cell's quads depend only on the 27 cells around it, so any set of cells can
 * be meshed again alone and gives what a whole rebuild would.
 */
import { DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../core/faces';
import { EMISSION, IS_FLUID, IS_MODELLED, IS_WIRE } from '../../registry/blocks/block-traits';
import type { CellSet } from '../../voxel/cell-set';
import { NEAR } from './models/cell-mesh';
import { CubeFaces, ENTRY_FACE_SHIFT, ENTRY_MOVES, ENTRY_ROW_SHIFT } from './cube-faces';
import { FlowMesher } from './flow-mesher';
import type { ModelMesher } from './models/model-mesher';
import { CENTRE, INNER, type Neighbourhood, PADDED_STEP, paddedRow } from './neighbourhood';
import type { RowMasks } from './row-masks';
import {
  GLOWING,
  LIGHT_BITS,
  LOWERED,
  packOffset,
  QUAD_WORDS,
  type QuadList,
  STACKED,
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

const [EAST_FACES, WEST_FACES, UP_FACES, DOWN_FACES, SOUTH_FACES, NORTH_FACES] = [
  EAST,
  WEST,
  UP,
  DOWN,
  SOUTH,
  NORTH,
].map((face) => face << ENTRY_FACE_SHIFT);

const { clz32 } = Math;

export class DetailMesher {
  private readonly solidFaces: CubeFaces;
  private readonly waterFaces: CubeFaces;
  private readonly flows: FlowMesher;
  private readonly wires: WireMesher;

  constructor(
    private readonly neighbours: Neighbourhood,
    private readonly masks: RowMasks,
    private readonly solid: QuadList,
    water: QuadList,
    private readonly models: ModelMesher,
  ) {
    this.solidFaces = new CubeFaces(neighbours, masks.opaque, solid);
    this.waterFaces = new CubeFaces(neighbours, masks.opaque, water);
    this.flows = new FlowMesher(neighbours, water);
    this.wires = new WireMesher(neighbours, solid);
  }

  /** Appends the quads of the bound section, or of some cells in it. `masks` must cover those cells. Models are only queued. */
  mesh(only: CellSet | null): void {
    this.models.begin(NEAR, this.masks.opaque, 0);
    const lastY = only ? only.lastY : this.neighbours.lastY;
    for (let y = only ? only.firstY : 0; y <= lastY; y++) {
      if (only) this.addLayer(y, only.firstZ, only.lastZ, only.rows);
      else this.addLayer(y, 0, 15, null);
    }
    this.solidFaces.flush();
    this.waterFaces.flush();
  }

  private addLayer(y: number, firstZ: number, lastZ: number, only: CellSet['rows'] | null): void {
    const { solidFaces } = this;
    const { entries } = solidFaces;
    const { opaque, seeThrough } = this.masks;
    // From a padded row to the row's number in its section.
    const offset = (y << 4) - paddedRow(y, 0);
    const lastRow = (y << 4) - offset + lastZ;
    let row = lastRow - lastZ + firstZ;
    let wanted = INNER;
    let here = opaque[row - 1];
    let south = opaque[row];
    for (; row <= lastRow; row++) {
      const north = here;
      here = south;
      south = opaque[row + 1];
      if (only) wanted = only[row + offset] << 1;
      const cubes = here & wanted;
      if (cubes) {
        const above = opaque[row + 18];
        const below = opaque[row - 18];
        // Opaque cubes are the commonest case, so they are handled inline and not by `addCubes`. Most rows are buried,
        // which this one test finds.
        if (cubes & ~(above & below & north & south & (here >> 1) & (here << 1))) {
          const entry = row << ENTRY_ROW_SHIFT;
          let { count } = solidFaces;
          let faces = cubes & ~(here >> 1);
          if (faces) entries[count++] = faces | entry | EAST_FACES;
          faces = cubes & ~(here << 1);
          if (faces) entries[count++] = faces | entry | WEST_FACES;
          faces = cubes & ~above;
          if (faces) entries[count++] = faces | entry | UP_FACES;
          faces = cubes & ~below;
          if (faces) entries[count++] = faces | entry | DOWN_FACES;
          faces = cubes & ~south;
          if (faces) entries[count++] = faces | entry | SOUTH_FACES;
          faces = cubes & ~north;
          if (faces) entries[count++] = faces | entry | NORTH_FACES;
          solidFaces.count = count;
        }
        if (cubes === wanted) continue;
      }
      const others = seeThrough[row] & wanted;
      if (others) this.addSeeThrough(others, row, (row + offset) << 4);
    }
  }

  /** `first` is the place of the row's first cell in its section. */
  private addSeeThrough(cells: number, row: number, first: number): void {
    const { leaves, fluid, glass, waterlogged } = this.masks;
    const leafCells = cells & leaves[row];
    if (leafCells) this.addCubes(this.solidFaces, leaves, leafCells, row, ENTRY_MOVES);
    if (leafCells === cells) return;
    const glassCells = cells & glass[row];
    const waterloggedCells = cells & waterlogged[row];
    const fluidCells = (cells & fluid[row]) ^ waterloggedCells;
    if (waterloggedCells) this.addWaterAround(waterloggedCells, row, first);
    if (glassCells) this.addCubes(this.solidFaces, glass, glassCells, row, 0);
    if (fluidCells) {
      const sources = this.neighbours.high === null ? fluidCells : this.addFlows(fluidCells, row, first);
      const deep = sources & fluid[row + 18];
      if (deep) this.addCubes(this.waterFaces, fluid, deep, row, 0);
      if (deep !== sources) this.addCubes(this.waterFaces, fluid, sources ^ deep, row, ENTRY_MOVES);
    }
    for (let rest = cells ^ leafCells ^ glassCells ^ fluidCells; rest !== 0;) {
      const x = 30 - clz32(rest);
      rest ^= 2 << x;
      this.addSmallBlock(first | x, row * 18 + x + 1);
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
      this.flows.mesh(first | x, row * 18 + x + 1);
    }
  }

  /** Meshes the flowing cells among some fluid ones, and returns the rest. */
  private addFlows(cells: number, row: number, first: number): number {
    for (let rest = cells; rest !== 0;) {
      const x = 30 - clz32(rest);
      rest ^= 2 << x;
      if (this.neighbours.high?.[first | x] === 0) continue;
      cells ^= 2 << x;
      this.flows.mesh(first | x, row * 18 + x + 1);
    }
    return cells;
  }

  /** Lists the faces of see-through cubes that touch neither their own `kind` nor anything opaque. */
  private addCubes(list: CubeFaces, kind: Int32Array, cells: number, row: number, moves: number): void {
    const { opaque } = this.masks;
    const { entries } = list;
    const entry = (row << ENTRY_ROW_SHIFT) | moves;
    const here = opaque[row] | kind[row];
    let { count } = list;
    let faces = cells & ~(here >> 1);
    if (faces) entries[count++] = faces | entry | EAST_FACES;
    faces = cells & ~(here << 1);
    if (faces) entries[count++] = faces | entry | WEST_FACES;
    faces = cells & ~(opaque[row + 18] | kind[row + 18]);
    if (faces) entries[count++] = faces | entry | UP_FACES;
    faces = cells & ~(opaque[row - 18] | kind[row - 18]);
    if (faces) entries[count++] = faces | entry | DOWN_FACES;
    faces = cells & ~(opaque[row + 1] | kind[row + 1]);
    if (faces) entries[count++] = faces | entry | SOUTH_FACES;
    faces = cells & ~(opaque[row - 1] | kind[row - 1]);
    if (faces) entries[count++] = faces | entry | NORTH_FACES;
    list.count = count;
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
