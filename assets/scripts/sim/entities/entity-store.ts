import type { Chunk } from '../../voxel/chunk';
import { chunkKey, type Place } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import type { WorldContext } from '../world-context';
import { AWAKE_REACH, type Entity, TICK_STEPS } from './entity';

/** Blocks by which a body may reach out of the chunk that lists it, by its width or by having just been pushed. */
const LEAN = 2;

/**
 * The entities of one class in the loaded chunks. They take turns within a budget of work for each step, so
 * too many of them move slowly rather than hold the frame up.
 */
export abstract class EntityStore<T extends Entity> {
  /** Counts the steps, and the ticks that entities have had. */
  steps = 0;
  ticks = 0;
  private turn = 0;
  /** In the order of their turns. Those of chunks that were unloaded stay here until `list` is next read. */
  private entities: T[] = [];
  private holdsGone = false;
  /** The spatial index: by `chunkKey`, those whose feet are in that chunk. */
  private readonly byChunk = new Map<number, Set<T>>();
  private readonly byId = new Map<number, T>();
  /** By `chunkKey`: the chunks that an entity has left or entered, and that are not marked for saving yet. */
  private readonly crossed = new Map<number, { cx: number; cz: number }>();
  protected readonly world: World;

  /** `stepWork` is the budget for each player. */
  constructor(
    protected readonly context: WorldContext,
    private readonly stepWork: number,
  ) {
    this.world = context.world;
  }

  get list(): readonly T[] {
    if (this.holdsGone) {
      this.entities = this.entities.filter(({ isGone }) => !isGone);
      this.holdsGone = false;
    }
    return this.entities;
  }

  step(): void {
    this.steps++;
    if (this.entities.length === 0) return;
    const { list } = this;
    const budget = this.stepWork * this.context.players.length;
    for (
      let turns = Math.ceil(list.length / TICK_STEPS), work = 0;
      turns > 0 && work < budget && list.length > 0;
      turns--
    ) {
      const entity = list[(this.turn + 1) % list.length];
      if (this.steps - entity.tickedAt < TICK_STEPS) break;
      this.turn = (this.turn + 1) % list.length;
      work += this.isNearPlayer(entity) && this.isAmongLoadedChunks(entity) ? this.run(entity) : 0.1;
    }
  }

  find(id: number): T | undefined {
    return this.byId.get(id);
  }

  /** All that may have any part within `reach` blocks of a point, along x and z, and some that are further. */
  near(x: number, z: number, reach: number): T[] {
    const found: T[] = [];
    const span = reach + LEAN;
    for (let cz = Math.floor(z - span) >> 4; cz <= Math.floor(z + span) >> 4 && this.byId.size > 0; cz++)
      for (let cx = Math.floor(x - span) >> 4; cx <= Math.floor(x + span) >> 4; cx++)
        this.byChunk.get(chunkKey(cx, cz))?.forEach((entity) => found.push(entity));
    return found;
  }

  /** Marks a chunk, or every chunk, for saving if an entity in it has moved. */
  touchMoved(cx?: number, cz?: number): void {
    if (cx === undefined || cz === undefined) this.byChunk.forEach((members) => this.touchIfMoved(members));
    else {
      this.touchIfMoved(this.byChunk.get(chunkKey(cx, cz)));
      if (this.crossed.has(chunkKey(cx, cz))) this.touchCrossed();
    }
  }

  /**
   * Marks for saving the chunks between which an entity has passed. Both must go into the same save, or it would be
   * saved twice or not at all. Wandering alone starts no save.
   */
  touchCrossed(): void {
    this.crossed.forEach(({ cx, cz }) => this.world.touch(cx, cz));
    this.crossed.clear();
  }

  countIn({ cx, cz }: Chunk): number {
    return this.byChunk.get(chunkKey(cx, cz))?.size ?? 0;
  }

  /** For a chunk that is being unloaded. */
  forget(cx: number, cz: number): void {
    this.byChunk.get(chunkKey(cx, cz))?.forEach((entity) => {
      entity.isGone = true;
      this.byId.delete(entity.id);
    });
    if (this.byChunk.delete(chunkKey(cx, cz))) this.holdsGone = true;
  }

  /** For a replica, once a tick: puts an entity where the room says that it is. A new one joins the store. */
  mirror(entity: T, id: number, { x, y, z }: Place): void {
    if (entity.id === 0) this.admit(entity, x, y, z, id);
    const { body, previous, cx, cz } = entity;
    previous.x = body.x;
    previous.y = body.y;
    previous.z = body.z;
    body.x = x;
    body.y = y;
    body.z = z;
    entity.tickedAt = this.steps;
    locate(entity);
    if (cx === entity.cx && cz === entity.cz) return;
    this.leaveChunk(entity, cx, cz);
    this.enterChunk(entity);
  }

  /** Puts an entity at a point of a loaded chunk, between its ticks. */
  place(entity: T, x: number, y: number, z: number): void {
    Object.assign(entity.body, Object.assign(entity.previous, { x, y, z }));
    entity.hasMoved = true;
    this.followChunk(entity);
  }

  /** Takes an entity away: in a replica, one that the room no longer sends, or else one that a hook removes. */
  dismiss(entity: T): void {
    this.remove(entity);
  }

  /** Returns the work that it took. */
  protected abstract tick(entity: T): number;

  protected inChunk(cx: number, cz: number): T[] {
    return Array.from(this.byChunk.get(chunkKey(cx, cz)) ?? []);
  }

  protected add(entity: T, x: number, y: number, z: number): T {
    if (this.context.environment.isReplica) return entity;
    this.admit(entity, x, y, z);
    this.world.touch(entity.cx, entity.cz);
    return entity;
  }

  protected remove(entity: T): void {
    const { list } = this;
    // Most are removed during their own turn, which spares the search.
    const index = list[this.turn] === entity ? this.turn : list.indexOf(entity);
    this.entities.splice(index, 1);
    if (index <= this.turn) this.turn--;
    this.leaveChunk(entity, entity.cx, entity.cz);
    entity.isGone = true;
    this.byId.delete(entity.id);
    this.world.touch(entity.cx, entity.cz);
  }

  /** Like `add`, but does not mark the chunk for saving. It is for an entity that is being loaded. */
  protected admit(entity: T, x: number, y: number, z: number, id?: number): T {
    const { environment } = this.context;
    // A save that fell back to an older version of a chunk may hold an entity twice.
    entity.id = id === undefined || this.byId.has(id) ? environment.nextEntityId : id;
    environment.nextEntityId = Math.max(environment.nextEntityId, entity.id + 1);
    this.byId.set(entity.id, entity);
    Object.assign(entity.body, Object.assign(entity.previous, { x, y, z }));
    locate(entity);
    entity.tickedAt = this.steps - TICK_STEPS;
    this.entities.push(entity);
    this.enterChunk(entity);
    return entity;
  }

  private isNearPlayer({ cx, cz }: T): boolean {
    const { players } = this.context;
    const reach = AWAKE_REACH >> 4;
    for (let i = 0; i < players.length; i++) {
      const { x, z } = players[i].movement.body;
      if (Math.abs(cx - (Math.floor(x) >> 4)) <= reach && Math.abs(cz - (Math.floor(z) >> 4)) <= reach)
        return true;
    }
    return false;
  }

  /** An entity beside an unloaded chunk must sleep, since its body may overlap that chunk, which counts as solid. */
  private isAmongLoadedChunks({ body }: T): boolean {
    const x = Math.floor(body.x);
    const z = Math.floor(body.z);
    for (let corner = 0; corner < 4 && (((x + 1) & 15) < 2 || ((z + 1) & 15) < 2); corner++) {
      if (this.world.chunkAt((x + (corner & 1 ? 1 : -1)) >> 4, (z + (corner & 2 ? 1 : -1)) >> 4) === null)
        return false;
    }
    return true;
  }

  private touchIfMoved(members: Set<T> | undefined): void {
    let isTouched = false;
    members?.forEach((entity) => {
      if (!entity.hasMoved) return;
      if (!isTouched) this.world.touch(entity.cx, entity.cz);
      isTouched = true;
      entity.hasMoved = false;
    });
  }

  private enterChunk(entity: T): void {
    const key = chunkKey(entity.cx, entity.cz);
    this.byChunk.set(key, (this.byChunk.get(key) ?? new Set<T>()).add(entity));
  }

  private leaveChunk(entity: T, cx: number, cz: number): void {
    this.byChunk.get(chunkKey(cx, cz))?.delete(entity);
  }

  private run(entity: T): number {
    const { body, previous } = entity;
    previous.x = body.x;
    previous.y = body.y;
    previous.z = body.z;
    entity.tickedAt = this.steps;
    this.ticks++;
    const work = this.tick(entity);
    if (entity.isGone) return work;
    if (body.x !== previous.x || body.y !== previous.y || body.z !== previous.z) entity.hasMoved = true;
    // Its chunk is checked even if it stood still, since a piston may have pushed it.
    this.followChunk(entity);
    return work;
  }

  private followChunk(entity: T): void {
    const { cx, cz } = entity;
    locate(entity);
    if (cx === entity.cx && cz === entity.cz) return;
    this.leaveChunk(entity, cx, cz);
    this.enterChunk(entity);
    this.crossed.set(chunkKey(cx, cz), { cx, cz });
    this.crossed.set(chunkKey(entity.cx, entity.cz), { cx: entity.cx, cz: entity.cz });
  }
}

function locate(entity: Entity): void {
  const { body, cell } = entity;
  entity.cx = (cell.x = Math.floor(body.x)) >> 4;
  entity.cz = (cell.z = Math.floor(body.z)) >> 4;
  cell.y = Math.floor(body.y);
}
