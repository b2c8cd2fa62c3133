import { call, type Ended, type Work } from '../../core/work';
import type { SavedStack } from '../../protocol/saved-data';
import { IS_PART } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import { CellSet } from '../../voxel/cell-set';
import type { Chunk } from '../../voxel/chunk';
import { cellIndex, chunkKey } from '../../voxel/coordinates';
import { NOBODY, type WorldChange } from '../../voxel/world-change';
import type { Canvas, Column, Edit } from '../edits/edit';
import type { ContentsListener } from '../items/containers';
import type { WorldSystems } from '../world-systems';
import { isIncidental } from './undo/incidental';

/** What some cells of one section are to become. */
export interface SectionPatch extends Column {
  readonly level: number;
  /** Three numbers for each run: its first place in the section, its length, and its cell. */
  readonly runs: Uint16Array;
  /** Whether any of those cells may be a part of a circuit now. */
  readonly changesParts: boolean;
  /** What containers are to hold, by their place in the section. */
  readonly contents: ReadonlyMap<number, readonly SavedStack[]>;
  /** What signs are to say, likewise. */
  readonly texts?: ReadonlyMap<number, string>;
}

/**
 * Puts back what one actor has changed. Its patches come from a room's change log, which takes time to
 * read, so it is made first and given them later. From the moment that it is made it spares whatever anybody else
 * changes, and the actor's floods and collapses stand still.
 */
export class Restoration {
  private readonly columns: Column[] = [];
  /** Both are by `chunkKey`, and then by level. */
  private readonly patches = new Map<number, (SectionPatch | undefined)[]>();
  private readonly spared = new Map<number, (CellSet | undefined)[]>();
  /** Undefined until the patches have come, and then null, or the reason why they will not. */
  private failure: Error | null | undefined;
  private wake: Ended | null = null;
  private hasBegun = false;
  private readonly partColumns: Column[] = [];
  private readonly stopListening: () => void;
  private readonly contentsListener: ContentsListener = {
    used: ({ x, y, z }) => this.spare({ cx: x >> 4, cz: z >> 4 }, cellIndex(x, y, z)),
  };

  /** `restorer` is the actor whose operation it is. */
  constructor(
    private readonly systems: WorldSystems,
    private readonly actor: string,
    private readonly restorer: string,
  ) {
    this.stopListening = systems.world.listen((change) => this.worldChanged(change));
    systems.containers.listeners.push(this.contentsListener);
    systems.updates.schedule.hold(actor);
    systems.breaker.collapses.hold(actor);
  }

  /** Null if the log could not be read. */
  supply(patches: readonly SectionPatch[] | null): void {
    for (const patch of patches ?? []) {
      const { cx, cz, level } = patch;
      const sections = this.patches.get(chunkKey(cx, cz)) ?? [];
      if (sections.length === 0) this.columns.push({ cx, cz });
      if (patch.changesParts && !sections.some((each) => each?.changesParts))
        this.partColumns.push({ cx, cz });
      sections[level] = patch;
      this.patches.set(chunkKey(cx, cz), sections);
    }
    this.failure = patches ? null : new Error('The change log could not be read.');
    this.wake?.(this.failure);
  }

  awaitPatches(): Work<void> {
    return call<void>((reply) => (this.failure === undefined ? (this.wake = reply) : reply(this.failure)));
  }

  /** Call once, when its operation has ended in any way. */
  close(): void {
    const { containers, updates, breaker } = this.systems;
    this.stopListening();
    containers.listeners.splice(containers.listeners.indexOf(this.contentsListener), 1);
    updates.schedule.release(this.actor);
    breaker.collapses.release(this.actor);
  }

  /**
   * The parts of circuits that are to change are first removed everywhere, which makes them forget their power.
   * Otherwise a lever that is put back to off would stay live for a step, and light the keg that has just come back.
   */
  get edits(): Edit[] {
    const removal: Edit = {
      columns: this.partColumns,
      enter: (chunk) => this.levelsIn(chunk, ({ changesParts }) => changesParts),
      paint: (canvas) => this.paint(canvas, true),
    };
    const rest: Edit = {
      columns: this.columns,
      enter: (chunk) => this.levelsIn(chunk, () => true),
      paint: (canvas) => this.paint(canvas, false),
    };
    return [removal, rest];
  }

  private levelsIn({ cx, cz }: Column, test: (patch: SectionPatch) => boolean): number {
    const sections = this.patches.get(chunkKey(cx, cz)) ?? [];
    return sections.reduce(
      (levels: number, patch, level) => (patch && test(patch) ? levels | (1 << level) : levels),
      0,
    );
  }

  private paint(canvas: Canvas, removesParts: boolean): void {
    const [chunk, level] = [canvas.chunk as Chunk, canvas.y >> 4];
    const { runs, contents, texts } = this.patches.get(chunkKey(chunk.cx, chunk.cz))?.[level] as SectionPatch;
    const { rows } = this.keptIn(chunk, level);
    const isKept = (at: number): boolean => ((rows[at >> 4] >> (at & 15)) & 1) !== 0;
    this.hasBegun = true;
    for (let i = 0; i < runs.length; i += 3) {
      const cell = runs[i + 2];
      for (let at = runs[i]; at < runs[i] + runs[i + 1]; at++) {
        if (isKept(at) || canvas.get(at) === cell) continue;
        if (!removesParts) canvas.set(at, cell);
        else if (IS_PART[canvas.get(at)]) canvas.set(at, AIR);
      }
    }
    if (removesParts) return;
    contents.forEach((stacks, at) => isKept(at) || canvas.contents.set(at, stacks));
    texts?.forEach((text, at) => isKept(at) || canvas.texts.set(at, text));
  }

  /** In survival mode an item must never vanish, so a chest or a bundle that holds any is kept too. */
  private keptIn(chunk: Chunk, level: number): CellSet {
    const { containers, environment } = this.systems;
    const kept = new CellSet();
    const spared = this.spared.get(chunkKey(chunk.cx, chunk.cz))?.[level];
    if (spared) kept.addAll(spared);
    for (const { x, y, z, isEmpty } of containers.within(chunk, level))
      if (environment.mode === 'survival' && !isEmpty) kept.addRow(y & 15, z & 15, 1 << (x & 15));
    return kept;
  }

  private worldChanged(change: WorldChange): void {
    const isOwn = this.hasBegun && change.kind === 'section' && change.origin.actor === this.restorer;
    if (isOwn || isIncidental(change)) return;
    if (change.kind === 'cell') this.spare(change.chunk, change.index);
    else this.sparedIn(change.chunk, change.level)?.addAll(change.cells);
  }

  private spare(column: Column, index: number): void {
    this.sparedIn(column, index >> 12)?.addRow((index >> 8) & 15, (index >> 4) & 15, 1 << (index & 15));
  }

  /** Null if the change in hand is the actor's own, or nobody's. */
  private sparedIn({ cx, cz }: Column, level: number): CellSet | null {
    const { actor } = this.systems.world.origin;
    if (actor === this.actor || actor === NOBODY) return null;
    const sections = this.spared.get(chunkKey(cx, cz)) ?? [];
    this.spared.set(chunkKey(cx, cz), sections);
    return (sections[level] ??= new CellSet());
  }
}
