/**
 * Meshes the cells that are drawn from a model (see cell-mesh.ts). The other meshers queue them, so that a section full
 * of furniture can be done in several slices. A model is lit evenly, by its own cell.
 */
import { IS_BULKY, IS_MODELLED, IS_TRANSLUCENT } from '../../../registry/blocks/block-traits';
import { type CellMeshes, covers, FAR, FAR_CUBE, NEAR, OUTLINE, QUAD_LENGTH, QUAD_WORD } from './cell-mesh';
import { CENTRE, type Neighbourhood, PADDED_ROWS, PADDED_STEP } from '../neighbourhood';
import { LIGHT_BITS, type QuadList, TILE_SHIFT } from '../vertex';

/** A small thing with less sky light than this is taken to be indoors, and is left out of the simple mesh. */
const OUTDOOR_LIGHT = 11;
/** Making a cell's mesh takes about as long as drawing this many cells. */
const WORK_OF_NEW_MESH = 16;

export class ModelMesher {
  /** Row masks of the cells that the simple mesher is to draw as cubes. */
  readonly farCubes = new Int32Array(PADDED_ROWS);
  hasFarCubes = false;
  private readonly queued = new Uint16Array(4096);
  private count = 0;
  private next = 0;
  /** Row masks of the cells that hide a face. */
  private hiding: Int32Array = this.farCubes;
  private list = NEAR;
  private regionBits = 0;

  constructor(
    private readonly neighbours: Neighbourhood,
    readonly meshes: CellMeshes,
    private readonly solid: QuadList,
    private readonly water: QuadList,
  ) {}

  get hasWork(): boolean {
    return this.next < this.count;
  }

  /** Empties the queue. `list` is `NEAR` or `FAR`, and `regionBits` go into every corner word. */
  begin(list: number, hiding: Int32Array, regionBits: number): void {
    this.count = this.next = 0;
    this.list = list;
    this.hiding = hiding;
    this.regionBits = regionBits;
    if (this.hasFarCubes) this.farCubes.fill(0);
    this.hasFarCubes = false;
  }

  /** `at` is a cell's place in the middle section. */
  queue(at: number): void {
    this.queued[this.count++] = at;
  }

  /** Appends the quads of about `most` queued cells. */
  mesh(most: number): void {
    const { known } = this.meshes;
    const knownBefore = known.size;
    for (
      let done = 0;
      this.next < this.count && done + (known.size - knownBefore) * WORK_OF_NEW_MESH < most;
      done++
    )
      this.addCell(this.queued[this.next++]);
  }

  private addCell(at: number): void {
    const { neighbours, hiding, list } = this;
    const cell = neighbours.ownCell(at);
    // The cell may have been changed since it was queued. Its patch then follows.
    if (IS_MODELLED[cell] === 0) return;
    const light = neighbours.light[CENTRE][at];
    const x = at & 15;
    const row = ((at >> 8) + 1) * 18 + ((at >> 4) & 15) + 1;
    if (list === FAR && light >> 4 < OUTDOOR_LIGHT && IS_BULKY[cell] === 0) return;
    const mesh = this.meshes.of(cell);
    if (list === FAR && mesh[FAR_CUBE] !== 0) {
      this.farCubes[row] |= 2 << x;
      this.hasFarCubes = true;
      return;
    }

    // A bit for each face.
    const hidden =
      ((hiding[row] >> (x + 2)) & 1) |
      (((hiding[row] >> x) & 1) << 1) |
      (((hiding[row + 18] >> (x + 1)) & 1) << 2) |
      (((hiding[row - 18] >> (x + 1)) & 1) << 3) |
      (((hiding[row + 1] >> (x + 1)) & 1) << 4) |
      (((hiding[row - 1] >> (x + 1)) & 1) << 5);
    const out = IS_TRANSLUCENT[cell] !== 0 ? this.water : this.solid;
    const words = out.makeRoom();
    const bits = LIGHT_BITS[light] | this.regionBits;
    const place = (neighbours.level << 12) | at;
    let { end } = out;
    for (let group = 0; group < 7; group++) {
      let i = mesh[list + group];
      const last = mesh[list + group + 1];
      if (i === last || ((hidden >> group) & 1) !== 0) continue;
      const padded = group < 6 ? row * 18 + x + 1 + PADDED_STEP[group] : -1;
      const beside =
        padded >= 0 && IS_MODELLED[neighbours.lowAt(padded)] !== 0
          ? this.meshes.of(neighbours.cellAt(padded))
          : null;
      for (; i < last; i += QUAD_LENGTH) {
        const quad = mesh[i + QUAD_WORD];
        if (beside !== null && isCovered(beside, list + (group ^ 1), quad, mesh[i + OUTLINE])) continue;
        words[end] = mesh[i] | bits;
        words[end + 2] = mesh[i + 1] | bits;
        words[end + 4] = mesh[i + 2] | bits;
        words[end + 6] = mesh[i + 3] | bits;
        words[end + 1] = words[end + 3] = words[end + 5] = words[end + 7] = quad | place;
        end += 8;
      }
    }
    out.end = end;
  }
}

/** Only a face with the same tile hides one, since any other may have holes or be of another glass. */
function isCovered(beside: Int32Array, group: number, quad: number, outline: number): boolean {
  for (let i = beside[group]; i < beside[group + 1]; i += QUAD_LENGTH)
    if ((beside[i + QUAD_WORD] ^ quad) >>> TILE_SHIFT === 0 && covers(beside[i + OUTLINE], outline))
      return true;
  return false;
}
