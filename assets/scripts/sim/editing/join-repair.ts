/** Gives fences, walls, panes and stairs their shapes once the edits of an operation are done. */
import { DOWN, EAST, FACE_X, FACE_Y, FACE_Z, NORTH, SIDES, SOUTH, UP, WEST } from '../../core/faces';
import { BLOCKS, forEveryBlock } from '../../registry/blocks/block-table';
import {
  ALL_FACES,
  corneredCell,
  cornerFace,
  isCorner,
  isJoiner,
  joinedCell,
  movesCorners,
} from '../../registry/blocks/joins';
import { NO_FACE } from '../../registry/blocks/pairs';
import { AIR, UNLOADED } from '../../registry/blocks/standard-blocks';
import type { Surroundings } from '../../registry/blocks/wiring';
import type { Chunk, SectionContent } from '../../voxel/chunk';
import { chunkKey, isInsideBorder, SECTION_CELLS } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import type { ChunkManager } from '../chunks/chunk-manager';
import { type Canvas, type Column, type Edit, type Extent, placeIn } from '../edits/edit';

/**
 * How far the joins of what the edits put down are worked out again.
 * - `tool`: every join, and the corners that new stairs make with those that were there.
 * - `fill`: every join, and no corner.
 * - `exact`: only where it meets a block that was there.
 */
export type JoinPolicy = 'tool' | 'fill' | 'exact';

/** 1 for each low byte that some joiner has. Other blocks may have it too. */
const JOINER_LOW_BYTES = new Uint8Array(256);
forEveryBlock(({ id, joins, corners }) => {
  if (joins ?? corners) JOINER_LOW_BYTES[id & 255] = 1;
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
  /** Its four sides, by `rimIndex`, if its chunk is loaded only while the operation is there. */
  rim?: Uint16Array;
}

function holdsJoiners({ low, high }: SectionContent): boolean {
  const { words, bytes } = low;
  for (let i = 0, plain = 0; i < words.length; i++) {
    // Most words are the same as the one before, so the last that held nothing of the kind is remembered.
    if (words[i] === plain) continue;
    let isPlain = true;
    for (let at = i << 2; at < (i + 1) << 2; at++) {
      if (JOINER_LOW_BYTES[bytes[at]] === 0) continue;
      if (isJoiner(bytes[at] | (high.bytes[at] << 8))) return true;
      isPlain = false;
    }
    if (isPlain) plain = words[i];
  }
  return false;
}

/** For a cell on one of the four sides of its section. */
function rimIndex(at: number): number {
  const [x, z] = [at & 15, (at >> 4) & 15];
  return ((at >> 8) << 6) | (x === 0 ? z : x === 15 ? 16 + z : z === 0 ? 32 + x : 48 + x);
}

function isOnRim(at: number): boolean {
  return ((at + 1) & 15) < 2 || (((at >> 4) + 1) & 15) < 2;
}

/** Sections that are still to be visited. */
class Visits implements Extent {
  readonly columns: Column[] = [];
  private readonly levels = new Map<number, number>();

  add(cx: number, cz: number, level: number): void {
    const levels = this.levels.get(chunkKey(cx, cz)) ?? 0;
    if (levels === 0) this.columns.push({ cx, cz });
    this.levels.set(chunkKey(cx, cz), levels | (1 << level));
  }

  enter({ cx, cz }: Chunk): number {
    return this.levels.get(chunkKey(cx, cz)) ?? 0;
  }
}

/** Watches the edits of one operation, and gives those that follow them. Land with no joiners costs one scan. */
export class JoinRepair implements Surroundings {
  /** By `chunkKey`, and then by level. */
  private readonly notes = new Map<number, SectionNotes[]>();
  private readonly toSurvey = new Visits();
  private readonly toRepair = new Visits();
  /** The cell that is being worked out. */
  private x = 0;
  private y = 0;
  private z = 0;

  constructor(
    private readonly world: World,
    private readonly chunks: ChunkManager,
    private readonly policy: JoinPolicy,
  ) {}

  /** Far chunks are loaded one at a time, so the sides on which they meet are all read before any is repaired. */
  get edits(): Edit[] {
    const following = (visits: Visits, paint: Edit['paint']): Edit => ({
      columns: visits.columns,
      enter: (chunk) => visits.enter(chunk),
      paint,
      cause: 'join',
    });
    return [
      following(this.toSurvey, (canvas) => this.survey(canvas)),
      following(this.toRepair, (canvas) => this.repair(canvas)),
    ];
  }

  watching(edit: Edit): Edit {
    return {
      columns: edit.columns,
      enter: (chunk) => edit.enter(chunk),
      paint: (canvas): void => {
        edit.paint(canvas);
        this.note(canvas);
      },
    };
  }

  cellAt(dx: number, dy: number, dz: number): number {
    const [x, y, z] = [this.x + dx, this.y + dy, this.z + dz];
    const cell = this.world.getCell(x, y, z);
    return cell === UNLOADED ? (this.notesAt(x, y, z)?.rim?.[rimIndex(placeIn(x, y, z))] ?? cell) : cell;
  }

  private notesAt(x: number, y: number, z: number): SectionNotes | undefined {
    return this.notes.get(chunkKey(x >> 4, z >> 4))?.[y >> 4];
  }

  private notesOf({ cx, cz }: Column, level: number): SectionNotes {
    const sections = this.notes.get(chunkKey(cx, cz)) ?? [];
    this.notes.set(chunkKey(cx, cz), sections);
    return (sections[level] ??= {});
  }

  private hasJoiners(chunk: Chunk, level: number): boolean {
    const first = chunk.low.bytes[level][0];
    return (this.notesOf(chunk, level).hasJoiners ??=
      (JOINER_LOW_BYTES[first] !== 0 || !chunk.low.isUniform(level, first)) &&
      holdsJoiners(chunk.section(level)));
  }

  /** The chunk still holds what was there before the canvas was painted. */
  private note(canvas: Canvas): void {
    const [chunk, level] = [canvas.chunk as Chunk, canvas.y >> 4];
    const notes = this.notesOf(chunk, level);
    if (this.hasJoiners(chunk, level) || holdsJoiners(canvas)) this.mark(canvas, notes);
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
      if (isOnRim(at) && (isJoiner(cell) || isJoiner(was))) sides |= sidesTouchedBy(at);
    }
    notes.hasJoiners = true;
    this.toRepair.add(chunk.cx, chunk.cz, level);
    for (const face of SIDES) {
      const [cx, cz] = [chunk.cx + FACE_X[face], chunk.cz + FACE_Z[face]];
      if (((sides >> face) & 1) === 0 || !isInsideBorder(cx * 16, cz * 16)) continue;
      this.toSurvey.add(chunk.cx, chunk.cz, level);
      this.toSurvey.add(cx, cz, level);
    }
  }

  private survey(canvas: Canvas): void {
    const [chunk, level] = [canvas.chunk as Chunk, canvas.y >> 4];
    if (this.hasJoiners(chunk, level)) this.toRepair.add(chunk.cx, chunk.cz, level);
    if (!this.chunks.isDormant(chunk)) return;
    const rim = (this.notesOf(chunk, level).rim = new Uint16Array(16 * 64));
    for (let at = 0; at < SECTION_CELLS; at++) if (isOnRim(at)) rim[rimIndex(at)] = canvas.get(at);
  }

  private repair(canvas: Canvas): void {
    const low = canvas.low.bytes;
    for (let at = 0; at < SECTION_CELLS; at++) {
      if (JOINER_LOW_BYTES[low[at]] === 0 || !isJoiner(canvas.get(at))) continue;
      this.x = canvas.x + (at & 15);
      this.y = canvas.y + (at >> 8);
      this.z = canvas.z + ((at >> 4) & 15);
      const cell = canvas.get(at);
      canvas.set(at, BLOCKS[cell].joins ? joinedCell(cell, this, this.staleFaces()) : this.cornered(cell));
    }
  }

  /** The marks of the cell beyond a face, or with `NO_FACE`, of the cell itself. */
  private marksBeyond(face: number): number {
    const x = this.x + (FACE_X[face] ?? 0);
    const y = this.y + (FACE_Y[face] ?? 0);
    const z = this.z + (FACE_Z[face] ?? 0);
    const notes = this.notesAt(x, y, z);
    return notes?.marks ? notes.marks[placeIn(x, y, z)] : notes?.isPainted ? CHANGED : 0;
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

/** A bit for each face of its section that a cell lies against. */
function sidesTouchedBy(at: number): number {
  const [x, z] = [at & 15, (at >> 4) & 15];
  return (
    (x === 15 ? 1 << EAST : x === 0 ? 1 << WEST : 0) | (z === 15 ? 1 << SOUTH : z === 0 ? 1 << NORTH : 0)
  );
}
