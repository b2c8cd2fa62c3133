/** Gives fences, walls, panes and stairs their shapes once the edits of an operation are done. */
import { DOWN, EAST, FACE_X, FACE_Y, FACE_Z, NORTH, SIDES, SOUTH, UP, WEST } from '../../../core/faces';
import { BLOCKS, forEveryBlock } from '../../../registry/blocks/block-table';
import {
  ALL_FACES,
  corneredCell,
  cornerFace,
  isCorner,
  isJoiner,
  joinedCell,
  movesCorners,
} from '../../../registry/blocks/joins';
import { NO_FACE } from '../../../registry/blocks/pairs';
import { AIR } from '../../../registry/blocks/standard-blocks';
import type { Surroundings } from '../../../registry/blocks/wiring';
import type { Chunk, SectionContent } from '../../../voxel/chunk';
import { chunkKey, SECTION_CELLS } from '../../../voxel/coordinates';
import { uniformSection } from '../../../voxel/sections';
import type { World } from '../../../voxel/world';
import type { ChunkManager } from '../../chunks/chunk-manager';
import { type Canvas, type Column, type Edit, placeIn } from '../../edits/edit';
import { Rims, Visits } from './borders';

/**
 * How far the joins of what the edits put down are worked out again.
 * - `tool`: every join, and the corners that new stairs make with those that were there.
 * - `fill`: every join, and no corner.
 * - `exact`: only where it meets a block that was there.
 */
export type JoinPolicy = 'tool' | 'fill' | 'exact';

/** 1 for each low byte that some joiner has. Other blocks may have it too. */
const JOINER_LOW_BYTES = new Uint8Array(256);
/** In each byte of a word, the upper bits, of which every joiner has one. Rock and soil have small ids, and so none. */
let joinerBits = 0;
forEveryBlock(({ id, joins, corners }) => {
  if (!(joins ?? corners)) return;
  JOINER_LOW_BYTES[id & 255] = 1;
  joinerBits |= (1 << (31 - Math.clz32(id & 255))) * 0x01010101;
});

/** The marks of a cell that has changed, and of one whose change may make or unmake a corner. */
const CHANGED = 1;
const TURNED = 2;

/** What is known of one section that the edits have painted, or that lies next to one. */
interface SectionNotes {
  /** Whether it may hold a block that joins. Undefined until it has been looked at. */
  hasJoiners?: boolean;
  isPainted?: boolean;
  /** By place in the section. A painted section that never had a joiner has none, and counts as changed throughout. */
  marks?: Uint8Array;
}

function marksIn(notes: SectionNotes | undefined): Uint8Array {
  return notes?.marks ?? uniformSection(notes?.isPainted ? CHANGED : 0).bytes;
}

/** By face: what a step through it adds to a place in a section. */
const PLACE_STEPS = FACE_X.map((dx, face) => dx + FACE_Z[face] * 16 + FACE_Y[face] * 256);

function holdsJoiners({ low, high }: SectionContent): boolean {
  const { words, bytes } = low;
  for (let i = 0, plain = 0; i < SECTION_CELLS / 4; i += 8) {
    const first = words[i] | words[i + 1] | words[i + 2] | words[i + 3];
    if (((first | words[i + 4] | words[i + 5] | words[i + 6] | words[i + 7]) & joinerBits) === 0) continue;
    for (let word = i; word < i + 8; word++) {
      // Most words are the same as the one before, so the last that held nothing of the kind is remembered.
      if (words[word] === plain) continue;
      let isPlain = true;
      for (let at = word << 2; at < (word + 1) << 2; at++) {
        if (JOINER_LOW_BYTES[bytes[at]] === 0) continue;
        if (isJoiner(bytes[at] | (high.bytes[at] << 8))) return true;
        isPlain = false;
      }
      if (isPlain) plain = words[word];
    }
  }
  return false;
}

/** A bit for each face of its section that a cell lies against, but for the bottom, where nothing joins. */
function facesTouchedBy(at: number): number {
  const x = at & 15;
  const z = (at >> 4) & 15;
  return (
    (x === 15 ? 1 << EAST : x === 0 ? 1 << WEST : 0) |
    (z === 15 ? 1 << SOUTH : z === 0 ? 1 << NORTH : 0) |
    (at >> 8 === 15 ? 1 << UP : 0)
  );
}

/** Watches the edits of one operation, and gives those that follow them. Land with no joiners costs one scan. */
export class JoinRepair implements Surroundings {
  /** By `chunkKey`, and then by level. */
  private readonly notes = new Map<number, SectionNotes[]>();
  private readonly toSurvey = new Visits((canvas) => this.survey(canvas), 'join');
  private readonly toRepair = new Visits((canvas) => this.repair(canvas), 'join');
  private readonly rims: Rims;
  /** The cell that is being worked out, and by face its neighbours. Each has its marks above its 16 bits. */
  private own = -1;
  private readonly around = new Int32Array(6);

  constructor(
    private readonly world: World,
    chunks: ChunkManager,
    private readonly policy: JoinPolicy,
  ) {
    this.rims = new Rims(world, chunks);
  }

  /** The sides on which sections meet are all read before any is repaired. */
  get edits(): Edit[] {
    return [this.toSurvey, this.toRepair];
  }

  watching(edit: Edit): Edit {
    const mayAddJoiners = edit.cell === undefined || isJoiner(edit.cell);
    return {
      columns: edit.columns,
      enter: (chunk) => edit.enter(chunk),
      paint: (canvas): void => {
        edit.paint(canvas);
        this.note(canvas, mayAddJoiners);
      },
    };
  }

  /** Joins ask only about the cells on the four sides and above. */
  cellAt(dx: number, dy: number, dz: number): number {
    return this.around[dy !== 0 ? UP : dx > 0 ? EAST : dx < 0 ? WEST : dz > 0 ? SOUTH : NORTH] & 0xffff;
  }

  private notesOf({ cx, cz }: Column, level: number): SectionNotes {
    let sections = this.notes.get(chunkKey(cx, cz));
    if (!sections) this.notes.set(chunkKey(cx, cz), (sections = []));
    return (sections[level] ??= {});
  }

  private hasJoiners(chunk: Chunk, level: number): boolean {
    const first = chunk.low.bytes[level][0];
    return (this.notesOf(chunk, level).hasJoiners ??=
      (JOINER_LOW_BYTES[first] !== 0 || !chunk.low.isUniform(level, first)) &&
      holdsJoiners(chunk.section(level)));
  }

  /** The chunk still holds what was there before the canvas was painted. */
  private note(canvas: Canvas, mayAddJoiners: boolean): void {
    const chunk = canvas.chunk as Chunk;
    const level = canvas.y >> 4;
    const notes = this.notesOf(chunk, level);
    if (this.hasJoiners(chunk, level) || (mayAddJoiners && holdsJoiners(canvas))) this.mark(canvas, notes);
    notes.isPainted = true;
    for (let face = 0; face < 6; face++) {
      const next = face === UP ? null : this.world.chunkAt(chunk.cx + FACE_X[face], chunk.cz + FACE_Z[face]);
      const nextLevel = level + FACE_Y[face];
      if (next && nextLevel >= 0 && this.hasJoiners(next, nextLevel))
        this.toRepair.add(next.cx, next.cz, nextLevel);
    }
  }

  private mark(canvas: Canvas, notes: SectionNotes): void {
    const [chunk, level] = [canvas.chunk as Chunk, canvas.y >> 4];
    const before = chunk.section(level);
    const marks = (notes.marks ??= new Uint8Array(SECTION_CELLS).fill(notes.isPainted ? CHANGED : 0));
    const [low, high, oldLow, oldHigh] = [canvas.low, canvas.high, before.low, before.high].map(
      ({ bytes }) => bytes,
    );
    let sides = 0;
    for (let at = 0; at < SECTION_CELLS; at++) {
      const was = oldLow[at] | (oldHigh[at] << 8);
      const cell = low[at] | (high[at] << 8);
      if (was !== cell) marks[at] |= CHANGED;
      if ((JOINER_LOW_BYTES[low[at]] | JOINER_LOW_BYTES[oldLow[at]]) === 0) continue;
      if (was !== cell && movesCorners(was, cell)) marks[at] |= TURNED;
      const touched = facesTouchedBy(at);
      if (touched & ~sides && (isJoiner(cell) || isJoiner(was))) sides |= touched;
    }
    for (const at of canvas.pastedJoiners)
      marks[at] |= BLOCKS[canvas.get(at)].corners === undefined ? CHANGED : CHANGED | TURNED;
    notes.hasJoiners = true;
    this.toRepair.add(chunk.cx, chunk.cz, level);
    for (const face of SIDES) {
      if (((sides >> face) & 1) === 0) continue;
      this.toSurvey.add(chunk.cx, chunk.cz, level);
      this.toSurvey.add(chunk.cx + FACE_X[face], chunk.cz + FACE_Z[face], level);
    }
  }

  private survey(canvas: Canvas): void {
    const [chunk, level] = [canvas.chunk as Chunk, canvas.y >> 4];
    if (this.hasJoiners(chunk, level)) this.toRepair.add(chunk.cx, chunk.cz, level);
    this.rims.read(canvas);
  }

  /** A cell that is just like the last one, and has the same neighbours, takes the same shape without more work. */
  private repair(canvas: Canvas): void {
    const [chunk, level] = [canvas.chunk as Chunk, canvas.y >> 4];
    const [low, high] = [chunk.low.bytes[level], chunk.high.bytes[level]];
    const marks = marksIn(this.notesOf(chunk, level));
    const { around } = this;
    let fitted = AIR;
    this.own = -1;
    for (let at = 0; at < SECTION_CELLS; at++) {
      if (JOINER_LOW_BYTES[low[at]] === 0) continue;
      const own = low[at] | (high[at] << 8) | (marks[at] << 16);
      const outside = facesTouchedBy(at);
      let isSame = own === this.own;
      this.own = own;
      for (let face = 0; face < 6; face++) {
        if (face === DOWN) continue;
        const to = at + PLACE_STEPS[face];
        const next =
          (outside >> face) & 1
            ? this.readBeyond(canvas, at, face)
            : low[to] | (high[to] << 8) | (marks[to] << 16);
        if (around[face] !== next) isSame = false;
        around[face] = next;
      }
      if (!isSame) fitted = this.fit(own & 0xffff);
      canvas.set(at, fitted);
    }
  }

  /** A neighbour in another section, with its marks. */
  private readBeyond(canvas: Canvas, at: number, face: number): number {
    const x = canvas.x + (at & 15) + FACE_X[face];
    const y = canvas.y + (at >> 8) + FACE_Y[face];
    const z = canvas.z + ((at >> 4) & 15) + FACE_Z[face];
    const marks = marksIn(this.notes.get(chunkKey(x >> 4, z >> 4))?.[y >> 4]);
    return this.rims.getCell(x, y, z) | (marks[placeIn(x, y, z)] << 16);
  }

  private fit(cell: number): number {
    if (BLOCKS[cell].joins) return joinedCell(cell, this, this.staleFaces());
    return isJoiner(cell) ? this.cornered(cell) : cell;
  }

  /** The marks of the cell beyond a face, or with `NO_FACE`, of the cell itself. */
  private marksBeyond(face: number): number {
    return (face === NO_FACE ? this.own : this.around[face]) >> 16;
  }

  /** A bit for each face whose join is to be worked out again. */
  private staleFaces(): number {
    const isNew = this.marksBeyond(NO_FACE) !== 0;
    if (isNew && this.policy !== 'exact') return ALL_FACES;
    let faces = 0;
    for (let face = 0; face < 6; face++) {
      if (face === DOWN || (this.marksBeyond(face) !== 0) === isNew) continue;
      if (!isNew || this.cellAt(FACE_X[face], FACE_Y[face], FACE_Z[face]) !== AIR) faces |= 1 << face;
    }
    return faces;
  }

  /** Straight stairs turn only where new ones meet old ones, so a build from before there were corners has none. */
  private cornered(cell: number): number {
    if (this.policy !== 'tool') return cell;
    const isTurned = (face: number): boolean => (this.marksBeyond(face) & TURNED) !== 0;
    if (isCorner(cell)) return isTurned(NO_FACE) || SIDES.some(isTurned) ? corneredCell(cell, this) : cell;
    const face = cornerFace(cell, this);
    return face !== NO_FACE && isTurned(face) !== isTurned(NO_FACE) ? corneredCell(cell, this) : cell;
  }
}
