/** Repairs pairs that an edit has cut in two. A pair is a door, a bed, or an extended piston and its head. */
import { FACE_X, FACE_Y, FACE_Z } from '../../../core/faces';
import { frontOf, propertyOf, withProperty } from '../../../registry/blocks/block-states';
import { BLOCKS, lowBytesOf } from '../../../registry/blocks/block-table';
import { MOST_IDS } from '../../../registry/blocks/id-allocator';
import { isPaired, isPartner, NO_FACE, partnerFace } from '../../../registry/blocks/pairs';
import { AIR, UNLOADED } from '../../../registry/blocks/standard-blocks';
import { chunkKey, SECTION_CELLS } from '../../../voxel/coordinates';
import type { World } from '../../../voxel/world';
import type { ChunkManager } from '../../chunks/chunk-manager';
import { type Canvas, type Edit, placeIn } from '../../edits/edit';
import { Rims, Visits } from './borders';

const PAIRED_LOW_BYTES = lowBytesOf(
  ({ support }) => support === 'half' || support === 'part' || support === 'piston',
);

/** By cell: what `otherHalfFace` gives, plus 2. It is 0 until that has been asked. */
const KNOWN_FACES = new Uint8Array(MOST_IDS);

function isPistonHead(cell: number): boolean {
  return BLOCKS[cell].support === 'piston' && !BLOCKS[cell].isPart;
}

/** The face that a cell's other half lies beyond, or `NO_FACE`. */
function otherHalfFace(cell: number): number {
  if (KNOWN_FACES[cell] === 0)
    KNOWN_FACES[cell] = 2 + (BLOCKS[cell].support === 'piston' ? pistonFace(cell) : partnerFace(cell));
  return KNOWN_FACES[cell] - 2;
}

function pistonFace(cell: number): number {
  if (isPistonHead(cell)) return frontOf(cell) ^ 1;
  return propertyOf(cell, 'extended') ? frontOf(cell) : NO_FACE;
}

function mayHoldPairs(low: Uint8Array): boolean {
  return PAIRED_LOW_BYTES.some((byte) => low.indexOf(byte) >= 0);
}

/**
 * Watches the edits of one operation, and gives those that then deal with each half that has lost its partner:
 * a piston retracts, and anything else is removed.
 */
export class PairRepair {
  private readonly rims: Rims;
  private readonly toSurvey = new Visits((canvas) => this.rims.read(canvas));
  private readonly toRepair = new Visits((canvas) => this.repair(canvas));
  /** By `chunkKey` and level: a 16-bit mask for each row, of the cells to check. */
  private readonly toCheck = new Map<number, (Uint16Array | undefined)[]>();

  /** Unless `checksPainted`, halves that the edits themselves put down are left as they are. */
  constructor(
    private readonly world: World,
    chunks: ChunkManager,
    private readonly checksPainted: boolean,
  ) {
    this.rims = new Rims(world, chunks);
  }

  get edits(): Edit[] {
    return [this.toSurvey, this.toRepair];
  }

  /** Wraps an edit, so that the pairs that it changes are noted. */
  watching(edit: Edit): Edit {
    const { columns, cell } = edit;
    const checksAdded = this.checksPainted && (cell === undefined || otherHalfFace(cell) !== NO_FACE);
    return {
      columns,
      cell,
      enter: (chunk) => edit.enter(chunk),
      paint: (canvas): void => {
        const [low, high] = [canvas.low.bytes, canvas.high.bytes];
        const isUniform = canvas.chunk?.low.isUniform(canvas.y >> 4, low[0]);
        const hadPairs = isUniform ? PAIRED_LOW_BYTES.includes(low[0]) : mayHoldPairs(low);
        const before = hadPairs ? [low.slice(), high.slice()] : null;
        edit.paint(canvas);
        if (before || (checksAdded && mayHoldPairs(low))) this.note(canvas, before);
      },
    };
  }

  private repair(canvas: Canvas): void {
    const rows = this.toCheck.get(chunkKey(canvas.x >> 4, canvas.z >> 4))?.[canvas.y >> 4];
    for (let at = 0; rows && at < SECTION_CELLS; at++) {
      if (((rows[at >> 4] >> (at & 15)) & 1) === 0 || !this.isCut(canvas, at)) continue;
      const cell = canvas.get(at);
      canvas.set(at, isPistonHead(cell) || isPaired(cell) ? AIR : withProperty(cell, 'extended', false));
    }
  }

  /** `before` is the low and high bytes that the canvas had, if any cell may have been of a pair. */
  private note(canvas: Canvas, before: readonly Uint8Array[] | null): void {
    const [low, high] = [canvas.low.bytes, canvas.high.bytes];
    for (let at = 0; at < SECTION_CELLS; at++) {
      const was = before === null ? AIR : before[0][at] | (before[1][at] << 8);
      const cell = low[at] | (high[at] << 8);
      if (was === cell || (KNOWN_FACES[was] === NO_FACE + 2 && KNOWN_FACES[cell] === NO_FACE + 2)) continue;
      const [x, y, z] = [canvas.x + (at & 15), canvas.y + (at >> 8), canvas.z + ((at >> 4) & 15)];
      const [oldFace, face] = [otherHalfFace(was), otherHalfFace(cell)];
      if (oldFace !== NO_FACE)
        this.checkLater(x + FACE_X[oldFace], y + FACE_Y[oldFace], z + FACE_Z[oldFace], oldFace ^ 1);
      if (face !== NO_FACE && this.checksPainted) this.checkLater(x, y, z, face);
    }
  }

  /** `face` leads to where its other half should be. */
  private checkLater(x: number, y: number, z: number, face: number): void {
    if (y < 0 || y >= this.world.height) return;
    const [cx, cz, level] = [x >> 4, z >> 4, y >> 4];
    const sections = this.toCheck.get(chunkKey(cx, cz)) ?? [];
    this.toCheck.set(chunkKey(cx, cz), sections);
    (sections[level] ??= new Uint16Array(256))[placeIn(x, y, z) >> 4] |= 1 << (x & 15);
    this.toRepair.add(cx, cz, level);
    const [otherX, otherZ] = [(x + FACE_X[face]) >> 4, (z + FACE_Z[face]) >> 4];
    if (otherX !== cx || otherZ !== cz) this.toSurvey.add(otherX, otherZ, level);
  }

  /** A half whose other cell cannot be read is taken to be whole. */
  private isCut(canvas: Canvas, at: number): boolean {
    const cell = canvas.get(at);
    const face = otherHalfFace(cell);
    if (face === NO_FACE) return false;
    const x = canvas.x + (at & 15) + FACE_X[face];
    const y = canvas.y + (at >> 8) + FACE_Y[face];
    const z = canvas.z + ((at >> 4) & 15) + FACE_Z[face];
    if (y < 0 || y >= this.world.height) return true;
    const other = this.rims.getCell(x, y, z);
    if (other === UNLOADED) return false;
    if (isPaired(cell)) return !isPartner(cell, other);
    return (
      isPaired(other) || isPistonHead(other) === isPistonHead(cell) || otherHalfFace(other) !== (face ^ 1)
    );
  }
}
