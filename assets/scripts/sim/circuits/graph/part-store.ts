import { OWNER } from '../../../protocol/player-constants';
import { BLOCK_OF, BLOCKS, lowBytesOf } from '../../../registry/blocks/block-table';
import { IS_OPAQUE, IS_PART, IS_WIRE } from '../../../registry/blocks/block-traits';
import { IS_MACHINE } from '../../../registry/blocks/part-traits';
import { cellIn, type Chunk } from '../../../voxel/chunk';
import { cellIndex, INDEX_MASK } from '../../../voxel/coordinates';
import type { World } from '../../../voxel/world';
import { type CellChange, NOBODY, type SectionChange, type WorldChange } from '../../../voxel/world-change';
import { isOpenable } from '../../blocks/doors';
import { linksOf } from './links';
import { Part, PartGroup } from './part';
import { needsPart, SleepingParts } from './sleeping-parts';

/** The limit on parts in the loaded chunks. Each takes up to 800 bytes. */
export const MOST_PARTS = 50000;
/** Parts that came and went without being traced are cleared out of `PartGroup.rewired` once there are this many. */
const MOST_UNTRACED = 10000;

/** Bytes of `PartStore.glow`. Parts beyond half this many work as well, but never glow. */
const GLOW_SLOTS = 65536;

const PART_LOW_BYTES = lowBytesOf(({ isPart }) => isPart);

export interface ChunkParts {
  readonly cx: number;
  readonly cz: number;
  readonly cells: Map<number, Part>;
  /** Changes whenever their shapes or contacts may have. */
  version: number;
}

/**
 * Keeps a `Part` for each circuit block in the loaded chunks, and queues those that edits have touched. An idle machine
 * that a building tool has placed gets no `Part` until another touches it, so a hill of kegs costs nothing.
 */
export class PartStore {
  readonly byChunk = new Map<Chunk, ChunkParts>();
  /** The chunks that have no `Part`s, because they would pass the limit. */
  readonly sleeping = new Map<Chunk, SleepingParts>();
  /** Those of them that are loaded only to be edited, and so never wake. */
  readonly dormant = new Set<Chunk>();
  /** The number of `Part`s. */
  awake = 0;
  /** 255 for each channel of a part that is live, at the part's `slot`. The renderer uses it as a texture. */
  readonly glow = new Uint8Array(GLOW_SLOTS);
  glowVersion = 0;
  /** By actor. */
  readonly groups = new Map<string, PartGroup>();
  /** Pairs of parts that touch, but are not in one group yet. */
  readonly pendingMerges: [Part, Part][] = [];
  /**
   * Counts all changes to the world, which blocked pistons wait for, and those that may have shaded a daylight sensor.
   */
  edits = 0;
  roofEdits = 0;
  private readonly freeSlots: number[] = [];
  private nextSlot = 2;
  private untraced = 0;
  /** Counts the calls of `touch`. */
  private touches = 0;

  constructor(private readonly world: World) {}

  /** Parts in the chunks that are in play, awake or asleep. */
  get total(): number {
    let total = this.awake;
    this.sleeping.forEach(({ count }, chunk) => (total += this.dormant.has(chunk) ? 0 : count));
    return total;
  }

  /** The group for an actor's parts. Those that no player built go into the owner's. */
  groupOf(actor: string): PartGroup {
    const key = actor === NOBODY ? OWNER : actor;
    let group = this.groups.get(key);
    if (!group) this.groups.set(key, (group = new PartGroup(key)));
    return group;
  }

  worldChanged(change: WorldChange): void {
    if (change.kind === 'cell') this.cellChanged(change);
    else this.sectionChanged(change);
  }

  /** Whether circuits can run in a chunk: it is loaded, and not asleep. */
  isRunning(cx: number, cz: number): boolean {
    const chunk = this.world.chunkAt(cx, cz);
    return chunk !== null && (this.sleeping.size === 0 || !this.sleeping.has(chunk));
  }

  partAt(x: number, y: number, z: number): Part | null {
    const chunk = y < 0 || y >= this.world.height ? null : this.world.chunkAt(x >> 4, z >> 4);
    return (chunk && this.byChunk.get(chunk)?.cells.get(cellIndex(x, y, z))) ?? null;
  }

  /** Gives the `Part` of a circuit block, making one in `group` if it has none. Null if its chunk is asleep. */
  obtain(x: number, y: number, z: number, group: PartGroup): Part | null {
    const part = this.partAt(x, y, z);
    if (part !== null || !this.isRunning(x >> 4, z >> 4)) return part;
    return this.add(this.world.chunkAt(x >> 4, z >> 4) as Chunk, cellIndex(x, y, z), group);
  }

  countIn(chunk: Chunk): number {
    return this.byChunk.get(chunk)?.cells.size ?? this.sleeping.get(chunk)?.count ?? 0;
  }

  /** For saving: a flat list of each part's cell index and then its memory. */
  describe(chunk: Chunk): number[] {
    const saved = this.sleeping.get(chunk)?.describe() ?? [];
    this.byChunk.get(chunk)?.cells.forEach((part, cell) => saved.push(cell, part.memory));
    return saved;
  }

  /**
   * The actor that owns most of a chunk's parts. A save keeps only this one, and groups merge again as parts are
   * linked.
   */
  actorIn(chunk: Chunk): string | undefined {
    const parts = this.byChunk.get(chunk);
    if (!parts) return this.countIn(chunk) > 0 ? this.sleeping.get(chunk)?.actor : undefined;
    if (this.groups.size === 1) return this.groups.keys().next().value;
    const counts = new Map<string, number>();
    parts.cells.forEach(({ group }) => counts.set(group.actor, (counts.get(group.actor) ?? 0) + 1));
    return Array.from(counts).sort((a, b) => b[1] - a[1])[0]?.[0];
  }

  restore(chunk: Chunk, saved: readonly number[], actor: string, isDormant: boolean): void {
    const isSurplus = saved.length > 0 && this.awake + saved.length / 2 > MOST_PARTS;
    if (isDormant) this.dormant.add(chunk);
    if (isSurplus || isDormant) this.sleeping.set(chunk, new SleepingParts(chunk, saved, actor));
    else this.addAll(chunk, saved, actor);
  }

  sleep(chunk: Chunk): void {
    const sleeping = new SleepingParts(chunk, this.describe(chunk), this.actorIn(chunk) ?? OWNER);
    this.forget(chunk);
    this.sleeping.set(chunk, sleeping);
  }

  wake(chunk: Chunk): void {
    const [saved, actor = OWNER] = [this.describe(chunk), this.actorIn(chunk)];
    this.forget(chunk);
    this.addAll(chunk, saved, actor);
  }

  forget(chunk: Chunk): void {
    this.byChunk.get(chunk)?.cells.forEach((part) => this.removePart(part));
    this.byChunk.delete(chunk);
    this.sleeping.delete(chunk);
    this.dormant.delete(chunk);
  }

  /** Makes what the part's circuit does from now on the doing of an actor. */
  touch(part: Part, actor: string): void {
    if (actor === NOBODY) return;
    part.touchedBy = actor;
    part.touchedAt = ++this.touches;
    if (part.circuit !== null) part.circuit.lastTouched = part;
  }

  redraw({ x, z }: Part): void {
    const chunk = this.world.chunkAt(x >> 4, z >> 4);
    const parts = chunk && this.byChunk.get(chunk);
    if (parts) parts.version++;
  }

  /** Queues a part to have its contacts found again before the next step. */
  rewire(part: Part): void {
    if (!part.isQueued) part.group.rewired.push(part);
    part.isQueued = true;
  }

  /** For a part that is gone, once no net names it. */
  releaseSlot(part: Part): void {
    if (part.slot !== 0) this.freeSlots.push(part.slot);
    this.glow[part.slot] = this.glow[part.slot + 1] = 0;
    part.slot = 0;
  }

  private cellChanged({ chunk, index, cell, previous }: CellChange): void {
    this.edits++;
    if (IS_PART[cell] !== 0 || IS_PART[previous] !== 0) {
      const sleeping = this.sleeping.get(chunk);
      if (sleeping) sleeping.cellChanged(index, previous);
      else this.refresh(chunk, index, true);
    }
    if (this.awake > 0 && BLOCK_OF[cell] !== BLOCK_OF[previous] && isOpenable(cell))
      this.rewireAround(chunk, (index >> 8) - 1, (index >> 8) + 1);
    if (IS_OPAQUE[cell] === IS_OPAQUE[previous]) return;
    this.roofEdits++;
    // A cube over a wire cuts it off from the step above.
    const below = this.byChunk.get(chunk)?.cells.get(index - 256);
    if (below && IS_WIRE[below.block]) this.rewire(below);
  }

  private sectionChanged({ chunk, level, before, cells: changed }: SectionChange): void {
    const blocks = chunk.low.bytes[level];
    const oldBlocks = before.low.bytes;
    this.edits++;
    this.roofEdits++;
    if (this.countIn(chunk) > 0 || PART_LOW_BYTES.some((block) => blocks.indexOf(block) >= 0)) {
      const sleeping = this.sleeping.get(chunk);
      changed.forEach((cell) => {
        if (IS_PART[blocks[cell]] === 0 && IS_PART[oldBlocks[cell]] === 0) return;
        if (sleeping) sleeping.cellChanged((level << 12) | cell, cellIn(before, cell));
        else this.refresh(chunk, (level << 12) | cell, false);
      });
    }
    this.rewireAround(chunk, level * 16 - 1, level * 16 + 16);
  }

  /** Makes the part in a cell agree with its block. */
  private refresh(chunk: Chunk, index: number, addsResting: boolean): void {
    const cell = chunk.getCell(index);
    const block = BLOCK_OF[cell];
    const parts = this.byChunk.get(chunk);
    const part = parts?.cells.get(index);
    const { actor, cause } = this.world.origin;
    if (part?.block === block) {
      if (cause !== 'signal') this.touch(part, actor);
      part.group.adjusted.push(part);
      if (IS_MACHINE[block] === 0) this.redraw(part);
      if (part.terminals !== linksOf(cell)) this.rewire(part);
      return;
    }
    part?.contacts.forEach(({ other }) => this.touch(other, actor));
    if (part) this.removePart(part);
    parts?.cells.delete(index);
    if (addsResting ? IS_PART[block] : needsPart(cell))
      this.touch(this.add(chunk, index, this.groupOf(actor)), actor);
    else if (IS_PART[block] === 0 && parts?.cells.size === 0) this.byChunk.delete(chunk);
  }

  private addAll(chunk: Chunk, saved: readonly number[], actor: string): void {
    this.rewireAround(chunk, 0, chunk.ceiling - 1);
    for (let i = 0; i + 1 < saved.length; i += 2) {
      const cell = saved[i] & INDEX_MASK;
      if (!IS_PART[chunk.low.get(cell)] || this.byChunk.get(chunk)?.cells.has(cell)) continue;
      const part = this.add(chunk, cell, this.groupOf(actor));
      part.memory = saved[i + 1];
      part.isRestored = true;
    }
  }

  private add(chunk: Chunk, index: number, group: PartGroup): Part {
    const { cx, cz } = chunk;
    const block = chunk.getBlock(index);
    const part = new Part(
      cx * 16 + (index & 15),
      index >> 8,
      cz * 16 + ((index >> 4) & 15),
      block,
      BLOCKS[block].part?.rule ?? null,
      group,
    );
    const parts = this.byChunk.get(chunk) ?? { cx, cz, cells: new Map<number, Part>(), version: 0 };
    this.byChunk.set(chunk, parts);
    parts.cells.set(index, part);
    this.awake++;
    if (IS_MACHINE[block] === 0) part.slot = this.takeSlot();
    this.rewire(part);
    return part;
  }

  private takeSlot(): number {
    return this.freeSlots.pop() ?? (this.nextSlot < GLOW_SLOTS ? (this.nextSlot += 2) - 2 : 0);
  }

  private removePart(part: Part): void {
    part.isGone = true;
    this.awake--;
    this.redraw(part);
    if (part.isLinked) return this.rewire(part);
    // A part that was never linked can be dropped without the tracer. Building and undoing faster than the tracer runs
    // would otherwise pile such parts up in the queue.
    this.releaseSlot(part);
    if (++this.untraced < MOST_UNTRACED) return;
    this.groups.forEach((group) => {
      group.rewired = group.rewired.filter(({ isGone, isLinked }) => isLinked || !isGone);
    });
    this.untraced = 0;
  }

  /** Rewires the parts in a chunk and those that touch its sides, between two heights. */
  private rewireAround({ cx, cz }: Chunk, bottom: number, top: number): void {
    for (let i = 0; i < 9 && this.byChunk.size > 0; i++) {
      const chunk = this.world.chunkAt(cx + (i % 3) - 1, cz + Math.floor(i / 3) - 1);
      (chunk && this.byChunk.get(chunk))?.cells.forEach((part) => {
        const isNear = Math.max(Math.abs(part.x - cx * 16 - 7.5), Math.abs(part.z - cz * 16 - 7.5)) < 9;
        if (isNear && part.y >= bottom && part.y <= top) this.rewire(part);
      });
    }
  }
}
