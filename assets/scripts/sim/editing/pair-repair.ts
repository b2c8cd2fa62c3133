/** Repairs pairs that an edit has cut in two. A pair is a door, a bed, or an extended piston and its head. */
import { FACE_X, FACE_Y, FACE_Z } from '../../core/faces';
import { frontOf, propertyOf, withProperty } from '../../registry/blocks/block-states';
import { BLOCKS, lowBytesOf } from '../../registry/blocks/block-table';
import { MOST_IDS } from '../../registry/blocks/id-allocator';
import { isPaired, isPartner, NO_FACE, partnerFace } from '../../registry/blocks/pairs';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { Chunk } from '../../voxel/chunk';
import { cellIndex, SECTION_CELLS } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import { type Canvas, type Column, type Edit, placeIn } from '../edits/edit';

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
 * Watches the edits of one operation, and is then the edit that deals with each half that has lost its partner:
 * a piston retracts, and anything else is removed.
 */
export class PairRepair implements Edit {
  readonly columns: Column[] = [];
  /** By chunk and section: a 16-bit mask for each row, of the cells to check. */
  private readonly toCheck = new Map<string, (Uint16Array | undefined)[]>();

  /** Unless `checksPainted`, halves that the edits themselves put down are left as they are. */
  constructor(
    private readonly world: World,
    private readonly checksPainted: boolean,
  ) {}

  /** Wraps an edit, so that the pairs that it changes are noted. */
  watching(edit: Edit): Edit {
    return {
      columns: edit.columns,
      enter: (chunk) => edit.enter(chunk),
      paint: (canvas): void => {
        const [low, high] = [canvas.low.bytes, canvas.high.bytes];
        const before = mayHoldPairs(low) ? [low.slice(), high.slice()] : null;
        edit.paint(canvas);
        if (before || (this.checksPainted && mayHoldPairs(low))) this.note(canvas, before);
      },
    };
  }

  enter({ cx, cz }: Chunk): number {
    const sections = this.toCheck.get(`${cx},${cz}`) ?? [];
    return sections.reduce((levels: number, rows, level) => (rows ? levels | (1 << level) : levels), 0);
  }

  paint(canvas: Canvas): void {
    const rows = this.toCheck.get(`${canvas.x >> 4},${canvas.z >> 4}`)?.[canvas.y >> 4];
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
      const face = otherHalfFace(was);
      if (face !== NO_FACE) this.checkLater(x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face]);
      if (otherHalfFace(cell) !== NO_FACE && this.checksPainted) this.checkLater(x, y, z);
    }
  }

  private checkLater(x: number, y: number, z: number): void {
    if (y < 0 || y >= this.world.height) return;
    const [cx, cz] = [x >> 4, z >> 4];
    const sections = this.toCheck.get(`${cx},${cz}`) ?? [];
    if (sections.length === 0) this.columns.push({ cx, cz });
    this.toCheck.set(`${cx},${cz}`, sections);
    (sections[y >> 4] ??= new Uint16Array(256))[placeIn(x, y, z) >> 4] |= 1 << (x & 15);
  }

  /** A half whose other cell is in another chunk, which is not loaded, is taken to be whole. */
  private isCut(canvas: Canvas, at: number): boolean {
    const cell = canvas.get(at);
    const face = otherHalfFace(cell);
    if (face === NO_FACE) return false;
    const x = canvas.x + (at & 15) + FACE_X[face];
    const y = canvas.y + (at >> 8) + FACE_Y[face];
    const z = canvas.z + ((at >> 4) & 15) + FACE_Z[face];
    if (y < 0 || y >= this.world.height) return true;
    const chunk =
      x >> 4 === canvas.x >> 4 && z >> 4 === canvas.z >> 4
        ? canvas.chunk
        : this.world.chunkAt(x >> 4, z >> 4);
    if (chunk === null) return false;
    const other = chunk.getCell(cellIndex(x, y, z));
    if (isPaired(cell)) return !isPartner(cell, other);
    return (
      isPaired(other) || isPistonHead(other) === isPistonHead(cell) || otherHalfFace(other) !== (face ^ 1)
    );
  }
}
