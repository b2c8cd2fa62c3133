import { FACE_X, FACE_Y, FACE_Z, UP } from '../../core/faces';
import { lowBytesOf, tabulate } from '../../registry/blocks/block-table';
import { fluidIn, IS_FLOODABLE, IS_FLUID } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { Chunk, SectionContent } from '../../voxel/chunk';
import { uniformSection } from '../../voxel/sections';
import type { World } from '../../voxel/world';
import type { Origin, SectionChange } from '../../voxel/world-change';
import { ShoreFinder } from './shore-finder';

/** By face, for stepping to a neighbour within a section: the bits of the cell's index that hold that axis, their
 * value at the section's border, and what the step adds to the index. */
const AXIS_MASK = [15, 15, 0xf00, 0xf00, 240, 240];
const AT_BORDER = [15, 0, 0xf00, 0, 240, 0];
const PLACE_STEP = [1, -1, 256, -256, 16, -16];

const NOTHING: SectionContent = { low: uniformSection(AIR), high: uniformSection(0) };

/** The work budget of one slice. Checking a row or a cell costs 1, and asking for its updates costs `WAKE_COST`. */
const SLICE = 700;
const WAKE_COST = 30;

export const UPDATES_WHEN_PLACED = tabulate(({ updatesWhenSet }) => updatesWhenSet);
const UPDATING_LOW_BYTES = lowBytesOf(({ updatesWhenSet }) => updatesWhenSet);
const FLUID_LOW_BYTES = lowBytesOf(({ form, isWaterlogged }) => form === 'fluid' || isWaterlogged);

interface Rewritten {
  readonly origin: Readonly<Omit<Origin, 'set'>>;
  readonly cx: number;
  readonly cz: number;
  readonly level: number;
  /** The cells that changed, as a mask for each row, and the next row to look at. */
  readonly rows: Uint16Array;
  next: number;
  /** The low bytes that it had before, if any was a fluid. */
  readonly before: Uint8Array | null;
}

function holdsAny(blocks: Uint8Array, wanted: readonly number[]): boolean {
  return wanted.some((block) => blocks.indexOf(block) >= 0);
}

/** A mask of the cells of a row that update when they are placed. */
function updatingIn(blocks: Uint8Array, states: Uint8Array, row: number): number {
  let mask = 0;
  for (let x = 0, at = row << 4; x < 16; x++, at++)
    mask |= UPDATES_WHEN_PLACED[blocks[at] | (states[at] << 8)] << x;
  return mask;
}

/**
 * Searches rewritten sections, in slices, for cells that need an update: blocks that update when placed, the edge of
 * a pool, and wherever a flow may have lost its source. The inside of a lake or of a dry hill is passed over.
 */
export class SectionScanner {
  /** By actor. Each waits only for their own, so that a long fill does not hold up another player's short one. */
  private readonly waiting = new Map<string, Rewritten[]>();

  private readonly shores = new ShoreFinder();

  /** `wake` is given the fluid that is concerned, or air if none is. */
  constructor(
    private readonly world: World,
    private readonly wake: (x: number, y: number, z: number, fluid: number) => void,
  ) {}

  add({ origin, chunk, level, cells, before: { low } }: SectionChange): void {
    const before = holdsAny(low.bytes, FLUID_LOW_BYTES) ? low.bytes.slice() : null;
    const own = chunk.low.bytes[level];
    const isWet =
      before !== null ||
      holdsAny(own, FLUID_LOW_BYTES) ||
      this.around(chunk, level).some((next) => holdsAny(next.low.bytes, FLUID_LOW_BYTES));
    if (!isWet && !holdsAny(own, UPDATING_LOW_BYTES)) return;
    const waiting = this.waiting.get(origin.actor) ?? [];
    this.waiting.set(origin.actor, waiting);
    waiting.push({
      origin: { ...origin },
      cx: chunk.cx,
      cz: chunk.cz,
      level,
      rows: cells.rows.slice(),
      next: 0,
      before,
    });
  }

  /** Does a slice of one actor's sections. False if there was nothing to do. */
  step(actor: string): boolean {
    const waiting = this.waiting.get(actor);
    // It is off the list meanwhile, so that one that throws does not fail every later operation.
    const section = waiting?.pop();
    if (!waiting || !section) return false;
    const chunk = this.world.chunkAt(section.cx, section.cz);
    const { cause, action } = section.origin;
    this.world.origin.set(actor, cause, action);
    if (chunk) this.sweep(section, chunk);
    if (chunk && section.next < 256) waiting.push(section);
    return true;
  }

  /** For a player who is leaving. */
  forget(actor: string): void {
    this.waiting.delete(actor);
  }

  /** By face, the section beyond it. What is not loaded counts as air, so that fluid waits for it. */
  private around({ cx, cz }: Chunk, level: number): SectionContent[] {
    return FACE_X.map((dx, face) => {
      const next = this.world.chunkAt(cx + dx, cz + FACE_Z[face]);
      const at = level + FACE_Y[face];
      return next && at >= 0 && at < next.low.count ? next.section(at) : NOTHING;
    });
  }

  private sweep(section: Rewritten, chunk: Chunk): void {
    const { level, rows, before } = section;
    const blocks = chunk.low.bytes[level];
    const states = chunk.high.bytes[level];
    const around = this.around(chunk, level);
    const { shores } = this;
    const mayUpdate = holdsAny(blocks, UPDATING_LOW_BYTES);
    shores.begin(chunk.section(level), around);
    for (let work = 0; work < SLICE && section.next < 256; section.next++) {
      const row = section.next;
      if (rows[row] === 0) continue;
      const suspects = shores.inRow(row) | (mayUpdate ? updatingIn(blocks, states, row) : 0);
      work++;
      for (let mask = rows[row] & suspects, at = row << 4; mask !== 0; mask >>= 1, at++) {
        if ((mask & 1) === 0) continue;
        const block = fluidIn(blocks[at]);
        const isOpen = IS_FLOODABLE[block] !== 0;
        const updates = UPDATES_WHEN_PLACED[blocks[at] | (states[at] << 8)] !== 0;
        if (!isOpen && !updates && (before === null || IS_FLUID[fluidIn(before[at])] === 0)) continue;
        const isFluid = IS_FLUID[block] !== 0;
        let fluid = isFluid && states[at] !== 0 ? block : AIR;
        for (let face = 0; face < 6 && fluid === AIR; face++) {
          const isBeyond = (at & AXIS_MASK[face]) === AT_BORDER[face];
          const place = isBeyond ? at ^ AXIS_MASK[face] : at + PLACE_STEP[face];
          const next = fluidIn((isBeyond ? around[face].low.bytes : blocks)[place]);
          if (IS_FLUID[next] === 0) fluid = isFluid && face !== UP && IS_FLOODABLE[next] !== 0 ? block : AIR;
          else if ((isOpen && next !== block) || (isBeyond ? around[face].high.bytes : states)[place] !== 0)
            fluid = next;
        }
        work++;
        if (fluid === AIR && !updates) continue;
        this.wake(chunk.cx * 16 + (at & 15), level * 16 + (at >> 8), chunk.cz * 16 + ((at >> 4) & 15), fluid);
        work += WAKE_COST;
      }
    }
  }
}
