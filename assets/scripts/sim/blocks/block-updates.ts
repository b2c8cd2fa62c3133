import { SIDE_X, SIDE_Z } from '../../core/faces';
import { STEP } from '../../protocol/intent';
import { BLOCK_OF, BLOCKS } from '../../registry/blocks/block-table';
import { fluidIn, fluidLevel, IS_FLOODABLE, IS_FLUID } from '../../registry/blocks/block-traits';
import { AIR, UNLOADED } from '../../registry/blocks/standard-blocks';
import type { BlockAccess, WorldAccess } from '../../registry/definitions/access';
import type { Chunk } from '../../voxel/chunk';
import { placeOfCell } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import type { Cause, WorldChange } from '../../voxel/world-change';
import { findPlayer } from '../players/avatar';
import type { WorldContext } from '../world-context';
import type { BlockBreaker } from './block-breaker';
import { CatchUp } from './catch-up';
import { fluidFor, fluidOf } from './fluids';
import { findBesideCell, findBesideSection } from './neighbour-search';
import { SectionScanner, UPDATES_WHEN_PLACED } from './section-scanner';
import { type ActorOf, UpdateSchedule } from './update-schedule';

/** Steps that a falling block takes to drop by one. */
const FALL_DELAY = 4;

/** The work budget of one step, for each player. It counts work, never time, so overload slows the world and not
 * the frame. An update that changes nothing costs 1. */
const STEP_WORK = 48;
const CHANGE_COST = 10;
/** The cost of calling a hook, which is charged 1 more for each `HOOK_READS` cells that it reads. */
const HOOK_COST = 10;
const HOOK_READS = 16;

/** The schedule tells its timers apart by cause. This one is for `onNeighbourChange`, and `update` is for `onUpdate`. */
const NEIGHBOUR_TIMER: Cause = 'rules';

/** The hooks' view of the world, with a count of the cells that they have read. */
type CountedAccess = WorldAccess & { readonly cellsRead: number };

/** What blocks do by themselves: flow, fall, and whatever their `onUpdate` does. Each is asked for by a change. */
export class BlockUpdates {
  readonly schedule: UpdateSchedule;
  /** Whoever writes sections must step this until it is done, or their fluids will not start to flow. */
  readonly scanner: SectionScanner;
  readonly catchUp: CatchUp;
  private readonly world: World;
  private readonly watchesNeighbours: boolean;

  constructor(
    private readonly context: WorldContext,
    private readonly breaker: BlockBreaker,
    private readonly access: CountedAccess,
  ) {
    const { world, players } = context;
    this.world = world;
    this.watchesNeighbours = context.environment.content.anyBlockHas('onNeighbourChange');
    // A flood must stand still while it is being undone, or it would outrun the undo.
    this.schedule = new UpdateSchedule(world, (actor) => findPlayer(players, actor)?.isUndoing === true);
    this.catchUp = new CatchUp(context, access);
    // Sand and leaves stay as a tool has built them, so that undoing is exact.
    this.scanner = new SectionScanner(world, (x, y, z, fluid) => {
      if (UPDATES_WHEN_PLACED[world.getCell(x, y, z)]) this.request(x, y, z);
      if (fluid !== AIR) this.wakeFluids(x, y, z, fluid);
    });
  }

  step(): void {
    this.schedule.step(STEP_WORK * Math.max(1, this.context.players.length), this.update);
    this.catchUp.step();
  }

  /** `updates` are the cells that were due one when it was saved. */
  chunkLoaded(chunk: Chunk, updates: readonly number[], actorOf: ActorOf): void {
    this.schedule.resume(chunk, updates, actorOf, (x, y, z) => {
      this.request(x, y, z);
      const { onNeighbourChange, slots } = BLOCKS[this.world.getCell(x, y, z)];
      if (onNeighbourChange) this.tellOfNeighbour(x, y, z);
      if (slots) findBesideCell(this.world, x, y, z, this.tellOfNeighbour);
      this.wakeAround(x, y, z, AIR);
    });
  }

  /** Asks for a call of a block's `onUpdate`, if it has one. */
  request(x: number, y: number, z: number): void {
    const block = BLOCKS[this.world.getCell(x, y, z)];
    if (block.onUpdate) this.schedule.add(x, y, z, 'update', stepsIn(block.updateDelay ?? 1));
  }

  /** What a block holds has changed, which it and its neighbours hear of. */
  contentsChanged(x: number, y: number, z: number): void {
    this.request(x, y, z);
    if (!this.watchesNeighbours) return;
    findBesideCell(this.world, x, y, z, this.tellOfNeighbour);
    this.parkAtEdge(x, y, z);
  }

  worldChanged(change: WorldChange): void {
    this.catchUp.worldChanged(change);
    if (change.kind === 'section') {
      if (this.watchesNeighbours) findBesideSection(this.world, change, this.tellOfNeighbour);
      return this.scanner.add(change);
    }
    const { chunk, index, cell, previous } = change;
    const { x, y, z } = placeOfCell(chunk.cx, chunk.cz, index);
    if (UPDATES_WHEN_PLACED[cell]) this.request(x, y, z);
    this.wakeAround(x, y, z, BLOCK_OF[previous]);
    if (IS_FLUID[fluidIn(previous)] !== 0 && BLOCKS[this.world.getCell(x, y + 1, z)].support === 'water')
      this.dropAfloat(x, y, z, change.origin.cause);
    if (this.watchesNeighbours) findBesideCell(this.world, x, y, z, this.tellOfNeighbour);
    const removed = BLOCKS[previous];
    if (removed.onRemove && removed !== BLOCKS[cell])
      this.world.defer(() =>
        this.context.guard.hook(removed.name, 'onRemove', () => removed.onRemove?.(this.access, x, y, z)),
      );
  }

  /** Water is never broken: it drains, or is scooped or built in. What tools and scripts leave afloat stays, as ever. */
  private dropAfloat(x: number, y: number, z: number, cause: Cause): void {
    if (cause === 'tool' || cause === 'undo' || this.context.environment.isReplica) return;
    this.world.defer(() => this.breaker.dislodgeAround(x, y, z));
  }

  /** The hook is called a step later and within the budget, so two blocks that answer each other cannot hang a frame. */
  private readonly tellOfNeighbour = (x: number, y: number, z: number): void =>
    this.schedule.add(x, y, z, NEIGHBOUR_TIMER, 1);

  /** Asks for the falls and flows that a change to a cell may start. */
  private wakeAround(x: number, y: number, z: number, previous: number): void {
    const { world, schedule } = this;
    const cell = world.getCell(x, y, z);
    if (BLOCKS[cell].falls) schedule.add(x, y, z, 'fall', FALL_DELAY);
    if (IS_FLOODABLE[fluidIn(cell)] && BLOCKS[world.getCell(x, y + 1, z)].falls)
      schedule.add(x, y + 1, z, 'fall', FALL_DELAY);
    this.wakeFluids(x, y, z, previous);
  }

  private wakeFluids(x: number, y: number, z: number, previous: number): void {
    const { world } = this;
    const above = world.getCell(x, y + 1, z);
    // Finds the fastest fluid in the cell (now or before), above it or beside it, and whether it is the only one.
    let fluid = AIR;
    let isAlone = true;
    for (let i = -3; i < 4; i++) {
      const cell = fluidIn(
        i >= 0
          ? world.getCell(x + SIDE_X[i], y, z + SIDE_Z[i])
          : i === -1
            ? above
            : i === -2
              ? previous
              : world.getCell(x, y, z),
      );
      if (cell === UNLOADED && i >= 0) this.schedule.park(x, y, z);
      if (IS_FLUID[cell] === 0 || BLOCK_OF[cell] === fluid) continue;
      if (fluid !== AIR) isAlone = false;
      if (fluid === AIR || fluidOf(cell).delay < fluidOf(fluid).delay) fluid = BLOCK_OF[cell];
    }
    if (fluid === AIR) return;

    const delay = stepsIn(fluidOf(fluid).delay);
    // A source (whose cell is the fluid's own id) needs no update unless another fluid is near.
    const settled = isAlone ? fluid : UNLOADED;
    // Whether flowing fluid above spreads sideways depends on this cell, so its neighbours need an update too.
    const bearsFlow = IS_FLUID[above] !== 0 && fluidLevel(above) !== 0;
    this.requestFlow(x, y, z, delay, settled);
    this.requestFlow(x, y - 1, z, delay, settled);
    for (let side = 0; side < 4; side++) {
      this.requestFlow(x + SIDE_X[side], y, z + SIDE_Z[side], delay, settled);
      if (bearsFlow) this.requestFlow(x + SIDE_X[side], y + 1, z + SIDE_Z[side], delay, settled);
    }
  }

  private requestFlow(x: number, y: number, z: number, delay: number, settled: number): void {
    const cell = this.world.getCell(x, y, z);
    if (y < this.world.height && IS_FLOODABLE[cell] && cell !== settled)
      this.schedule.add(x, y, z, 'flow', delay);
  }

  private readonly update = (x: number, y: number, z: number, cause: Cause): number => {
    const cell = this.world.getCell(x, y, z);
    if (cause === 'flow') return IS_FLOODABLE[cell] ? this.flow(x, y, z, cell) : 1;
    if (cause === 'fall') return BLOCKS[cell].falls ? this.fall(x, y, z, cell) : 1;
    return this.callHook(x, y, z, cell, cause === NEIGHBOUR_TIMER ? 'onNeighbourChange' : 'onUpdate');
  };

  /** True if a cell beside this one is not loaded. It is then visited again when that is. */
  private parkAtEdge(x: number, y: number, z: number): boolean {
    for (let side = 0; side < 4 && (((x + 1) & 15) < 2 || ((z + 1) & 15) < 2); side++) {
      if (this.world.getCell(x + SIDE_X[side], y, z + SIDE_Z[side]) !== UNLOADED) continue;
      this.schedule.park(x, y, z);
      return true;
    }
    return false;
  }

  private flow(x: number, y: number, z: number, cell: number): number {
    const { world } = this;
    if (this.parkAtEdge(x, y, z)) return 1;
    const wanted = fluidFor(world, x, y, z, this.context.guard, this.context.environment.rules.pondsFill);
    const isDry = IS_FLUID[cell] === 0;
    if (wanted === (isDry ? AIR : cell)) return 1;
    if (isDry && cell !== AIR) this.breaker.breakBlock(x, y, z);
    world.setCell(x, y, z, wanted);
    return CHANGE_COST;
  }

  private fall(x: number, y: number, z: number, cell: number): number {
    const { world, breaker } = this;
    const below = world.getCell(x, y - 1, z);
    const fluid = fluidIn(below);
    if (!IS_FLOODABLE[fluid]) return 1;
    if (below !== AIR && !IS_FLUID[below]) breaker.breakBlock(x, y - 1, z);
    // It changes places with a source, so that sand sinks through a lake without leaving a hole.
    world.setCell(x, y, z, IS_FLUID[fluid] && fluidLevel(fluid) === 0 ? fluid : AIR);
    world.setCell(x, y - 1, z, cell);
    breaker.dislodgeAround(x, y, z);
    return 2 * CHANGE_COST;
  }

  private callHook(
    x: number,
    y: number,
    z: number,
    cell: number,
    hook: 'onUpdate' | 'onNeighbourChange',
  ): number {
    const block = BLOCKS[cell];
    if (!block[hook]) return 1;
    // It cannot see all of its neighbours now, so it must be told when it can.
    if (block.onNeighbourChange) this.parkAtEdge(x, y, z);
    const { access } = this;
    const { cellsRead } = access;
    // Growing and withering are a block's own doing, and are not undone with whatever placed it.
    this.world.origin.set(this.world.origin.actor, 'update');
    this.context.guard.hook(block.name, hook, () => block[hook]?.(access.blockAt(x, y, z) as BlockAccess));
    return HOOK_COST + Math.floor((access.cellsRead - cellsRead) / HOOK_READS);
  }
}

function stepsIn(seconds: number): number {
  return Math.max(1, Math.round(seconds / STEP));
}
