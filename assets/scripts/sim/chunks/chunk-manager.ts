import { TaskQueue } from '../../core/task-queue';
import type { Callback, Work } from '../../core/work';
import type { ChunkArchive, StoredChunk } from '../../storage/worlds/chunk-archive';
import type { Chunk } from '../../voxel/chunk';
import { chunkKey, type Place } from '../../voxel/coordinates';
import { findLandCells } from '../../worldgen/features/land-cells';
import { createGenerator } from '../../worldgen/generator';
import type { TerrainGenerator } from '../../worldgen/terrain-generator';
import type { WorldSpec } from '../../worldgen/world-spec';
import type { Column } from '../edits/edit';
import type { WorldSystems } from '../world-systems';
import type { ChunkContentsKeeper } from './chunk-contents';
import { type Ticket, Tickets } from './tickets';

/** Unloading stops for the frame after this much work. A drop, a creature or a circuit part is 1, and a chunk the second. */
const UNLOAD_WORK = 4000;
const CHUNK_WORK = 160;
/** Frames after which a ticket asks again for a chunk that could not be read. */
const RETRY_FRAMES = 120;

export interface ChunkListener {
  /** `stored` is what it was made from, or null if it was generated. */
  added(chunk: Chunk, stored: StoredChunk | null, isDormant: boolean): void;
  /** Called while it is still in the world. */
  removing(chunk: Chunk): void;
  loadFailed?(cx: number, cz: number): void;
}

/** The one chunk that an actor's building operation is at. `reply` is set while it waits for that to load. */
interface Hold extends Column {
  reply: Callback<Chunk> | null;
}

/**
 * Decides which chunks are loaded. A chunk is there because of a ticket (a player's or a view's), or because a building
 * operation holds it, and is unloaded when nothing does. One that was loaded only for a hold is *dormant*: it is not
 * lit, its circuits sleep, and it goes as soon as it is released.
 */
export class ChunkManager {
  readonly listeners: ChunkListener[] = [];
  private readonly tickets = new Tickets();
  private readonly holds = new Map<string, Hold>();
  private readonly dormant = new Set<Chunk>();
  private readonly loads = new TaskQueue();
  /** By `chunkKey`: the loads that are queued. One is stale once its chunk has come in some other way. */
  private readonly loading = new Map<number, { isStale: boolean }>();
  /** The chunks that tickets want and that are not loaded, or null if that must be worked out again. */
  private missing: Column[] | null = null;
  private mayUnload = false;
  private framesToRetry = 0;
  private generator: TerrainGenerator | null = null;

  constructor(
    private readonly systems: WorldSystems,
    private readonly spec: WorldSpec,
    private readonly archive: ChunkArchive,
    private readonly contents: ChunkContentsKeeper,
  ) {}

  /** Whether it has chunks of its own to load. */
  get isLoading(): boolean {
    return this.loads.length > 0 || this.listMissing().length > 0;
  }

  /** Null takes the holder's ticket away. */
  setTicket(holder: string, ticket: Ticket | null): void {
    if (!this.tickets.set(holder, ticket)) return;
    this.missing = null;
    this.mayUnload = true;
  }

  /** Keeps one chunk for an actor, in place of any other, and replies with it once it is loaded. */
  hold(actor: string, cx: number, cz: number, reply: Callback<Chunk>): void {
    const held = this.holds.get(actor);
    if (held?.cx !== cx || held.cz !== cz) this.release(actor);
    const chunk = this.systems.world.chunkAt(cx, cz);
    this.holds.set(actor, { cx, cz, reply: chunk ? null : reply });
    if (chunk) reply(null, chunk);
    else this.load(cx, cz);
  }

  release(actor: string): void {
    const held = this.holds.get(actor);
    if (!held) return;
    this.holds.delete(actor);
    const chunk = this.systems.world.chunkAt(held.cx, held.cz);
    if (chunk && this.dormant.has(chunk) && !this.isHeld(chunk)) this.unload(chunk);
    else if (!this.tickets.keeps(held.cx, held.cz)) this.mayUnload = true;
  }

  isDormant(chunk: Chunk): boolean {
    return this.dormant.has(chunk);
  }

  /** Whether the 3×3 chunks round a place are loaded, and none of them is dormant. */
  isInPlayAround({ x, z }: Place): boolean {
    const [cx, cz] = [Math.floor(x) >> 4, Math.floor(z) >> 4];
    for (let i = 0; i < 9; i++) {
      const chunk = this.systems.world.chunkAt(cx + (i % 3) - 1, cz + Math.floor(i / 3) - 1);
      if (chunk === null || this.dormant.has(chunk)) return false;
    }
    return true;
  }

  /** Does a slice of loading. False if there is none to do now. */
  step(): boolean {
    if (this.loads.length === 0) {
      const next = this.listMissing().pop();
      if (!next) return false;
      if (this.systems.world.chunkAt(next.cx, next.cz) === null) this.load(next.cx, next.cz);
      return true;
    }
    return this.loads.step();
  }

  /** Calls back when the store has answered the present load. */
  afterWait(callback: () => void): void {
    this.loads.afterWait(callback);
  }

  /** Call once a frame. Unloads chunks that nothing keeps, up to a frame's worth. True if it may have left some. */
  unloadUnwanted(): boolean {
    if (this.framesToRetry > 0 && --this.framesToRetry === 0) this.missing = null;
    if (!this.mayUnload) return false;
    const { chunks } = this.systems.world;
    let i = chunks.length - 1;
    for (let work = 0; i >= 0 && work < UNLOAD_WORK; i--) {
      const chunk = chunks[i];
      if (this.tickets.keeps(chunk.cx, chunk.cz) || this.isHeld(chunk)) continue;
      work += CHUNK_WORK + this.contents.count(chunk);
      this.unload(chunk);
    }
    return (this.mayUnload = i >= 0);
  }

  /** Takes over a chunk that is not loaded yet. `stored` is what it was made from, or null if it was generated. */
  add(chunk: Chunk, stored: StoredChunk | null, isDormant = false): void {
    const { cx, cz } = chunk;
    const load = this.loading.get(chunkKey(cx, cz));
    if (load) load.isStale = true;
    this.systems.world.add(chunk);
    if (isDormant) this.dormant.add(chunk);
    this.archive.loaded(chunk);
    this.contents.arrive(chunk, stored && stored.contents, isDormant);
    for (const listener of this.listeners) listener.added(chunk, stored, isDormant);
    this.answerHolds(cx, cz, null, chunk);
  }

  /** Makes a chunk from what is stored of it, or else from the seed. */
  *make(cx: number, cz: number, stored: StoredChunk | null): Generator<void, Chunk> {
    const { spec } = this;
    const { content } = this.systems.environment;
    const chunk = this.systems.world.createChunk(cx, cz);
    if (stored) chunk.unpack(stored.packed, 0);
    else yield* (this.generator ??= createGenerator(spec, findLandCells(spec.land, content))).generate(chunk);
    return chunk;
  }

  unload(chunk: Chunk): void {
    const { world, circuits } = this.systems;
    for (const listener of this.listeners) listener.removing(chunk);
    if (!this.dormant.delete(chunk)) circuits.comeToRest();
    this.contents.touchMoved(chunk);
    this.archive.unloading(chunk, this.contents.describe);
    this.contents.depart(chunk);
    if (this.tickets.keeps(chunk.cx, chunk.cz)) this.missing = null;
    world.remove(chunk);
  }

  /** Ends the operations that are waiting for a chunk which cannot be read. */
  fail(cx: number, cz: number, error: Error): void {
    this.framesToRetry ||= RETRY_FRAMES;
    for (const listener of this.listeners) listener.loadFailed?.(cx, cz);
    if (!this.answerHolds(cx, cz, error)) this.archive.readFailed(error);
  }

  /** Lets go of every chunk, and keeps nothing of them. */
  close(): void {
    const { world } = this.systems;
    this.loading.forEach((load) => (load.isStale = true));
    this.loads.abandon(new Error('The world was closed.'));
    for (let i = world.chunks.length - 1; i >= 0; i--) {
      for (const listener of this.listeners) listener.removing(world.chunks[i]);
      world.remove(world.chunks[i]);
    }
  }

  private listMissing(): Column[] {
    return (this.missing ??= this.tickets.listMissing(
      (cx, cz) => this.systems.world.chunkAt(cx, cz) !== null,
    ));
  }

  private isHeld({ cx, cz }: Column): boolean {
    return (
      this.holds.size > 0 && Array.from(this.holds.values()).some((hold) => hold.cx === cx && hold.cz === cz)
    );
  }

  /** Replies to the holds that wait for a chunk. False if there were none. */
  private answerHolds(cx: number, cz: number, error: Error | null, chunk?: Chunk): boolean {
    let wasAwaited = false;
    this.holds.forEach((hold) => {
      const { reply } = hold;
      if (!reply || hold.cx !== cx || hold.cz !== cz) return;
      hold.reply = null;
      wasAwaited = true;
      reply(error, chunk);
    });
    return wasAwaited;
  }

  private load(cx: number, cz: number): void {
    const key = chunkKey(cx, cz);
    if (this.loading.get(key)?.isStale === false) return;
    const load = { isStale: false };
    this.loading.set(key, load);
    this.loads.add({
      begin: () => this.fetch(cx, cz, load),
      ended: (error) => {
        if (this.loading.get(key) === load) this.loading.delete(key);
        if (error && !load.isStale) this.fail(cx, cz, error);
      },
    });
  }

  private *fetch(cx: number, cz: number, load: { readonly isStale: boolean }): Work<void> {
    const stored = yield* this.archive.read(cx, cz);
    const chunk = yield* this.make(cx, cz, stored);
    const isForTicket = this.tickets.mustLoad(cx, cz);
    if (load.isStale || !(isForTicket || this.isHeld(chunk))) this.systems.world.recycle(chunk);
    else this.add(chunk, stored, !isForTicket);
  }
}
