import { OWNER } from '../../protocol/player-constants';
import type { PartStatus } from '../../protocol/views';
import { IS_MACHINE, isPartDoor, SETTING } from '../../registry/blocks/part-traits';
import type { Chunk } from '../../voxel/chunk';
import type { Place } from '../../voxel/coordinates';
import type { WorldChange } from '../../voxel/world-change';
import type { CircuitContext } from './circuit-context';
import { CIRCUIT_PERIOD, CircuitRunner } from './circuit-runner';
import type { Part, PartGroup } from './graph/part';
import { PartStore } from './graph/part-store';
import { PartLimit } from './part-limit';

/**
 * The work that circuits may do in one step of the game, for each player. The unit is one gate evaluated. A step of
 * circuits that needs more is spread over several steps of the game.
 */
const STEP_WORK = 7000;

/**
 * All the circuits of a world. Settings such as facing and delay are block states, but power is not: it lives in a
 * graph beside the blocks (see graph/part.ts), so a gate that switches changes no block and no mesh.
 *
 * Each actor's circuits are a group, and each group gets an equal share of a step, so one player's huge machine slows
 * only itself. Where two actors' parts touch, the smaller circuit joins the group of the larger.
 */
export class Circuits {
  readonly board: PartStore;
  readonly limit: PartLimit;
  readonly runners: CircuitRunner[] = [];
  private gameSteps = 0;
  /** The actors whose circuits stand still. */
  private readonly held = new Set<string>();

  constructor(private readonly context: CircuitContext) {
    this.board = new PartStore(context.world);
    this.limit = new PartLimit(context, this.board, (chunk) => this.chunkChanged(chunk));
    this.runnerOf(this.board.groupOf(OWNER));
  }

  /** Whether any group is in the middle of a step. A save must wait for that, or it would hold half of the step. */
  get isMidStep(): boolean {
    for (let i = 0; i < this.runners.length; i++) if (this.runners[i].isMidStep) return true;
    return false;
  }

  /** Called at each step of the game. */
  step(): void {
    const { board, runners, limit } = this;
    if (limit.hasSurplus) {
      this.comeToRest();
      limit.sleepSurplus();
    }
    if (++this.gameSteps % CIRCUIT_PERIOD === 0 && board.sleeping.size > 0) limit.wakeOne();
    if (board.groups.size > runners.length) board.groups.forEach((group) => this.runnerOf(group));
    if (board.pendingMerges.length > 0) this.joinGroups();

    let busy = 0;
    for (let i = 0; i < runners.length; i++) {
      runners[i].tick(board.pendingMerges.length === 0 || !this.awaitsMerge(runners[i].group));
      if (runners[i].isBusy) busy++;
    }
    const share = Math.min(1, Math.max(1, this.context.players.length) / busy);
    for (let i = 0; i < runners.length; i++)
      if (this.held.size === 0 || !this.held.has(runners[i].group.actor)) runners[i].run(STEP_WORK * share);
  }

  /** Stops an actor's circuits until `release`, while they put one down in several slices. */
  hold(actor: string): void {
    this.held.add(actor || OWNER);
  }

  release(actor: string): void {
    this.held.delete(actor || OWNER);
  }

  /** Finishes every step that has begun to change things, whatever it costs. */
  comeToRest(): void {
    for (const runner of this.runners) runner.comeToRest();
  }

  worldChanged(change: WorldChange): void {
    this.board.worldChanged(change);
  }

  /** Call when a chunk is loaded. `saved` is as `PartStore.describe` gives it. No circuit runs in a dormant chunk. */
  arrive(chunk: Chunk, saved: readonly number[], actor: string, isDormant: boolean): void {
    this.board.restore(chunk, saved, actor, isDormant);
    if (!isDormant) for (const { tracer } of this.runners) tracer.chunkChanged(chunk.cx, chunk.cz);
  }

  depart(chunk: Chunk): void {
    const isDormant = this.board.dormant.has(chunk);
    if (!isDormant) this.comeToRest();
    this.board.forget(chunk);
    if (!isDormant) this.chunkChanged(chunk);
  }

  /** Blows up the part at a place, with everything around it. */
  explode({ x, y, z }: Place): void {
    const part = this.board.partAt(x, y, z);
    if (part !== null) this.runnerOf(part.group).blasts.add(part);
  }

  /**
   * Whether the part at a place is on: a conductor that carries power, a machine that has it, or a source that gives
   * it.
   */
  isLive(x: number, y: number, z: number): boolean {
    const part = this.board.partAt(x, y, z);
    return part !== null && this.isPartLive(part);
  }

  isPartLive(part: Part): boolean {
    if (isPartDoor(part.block)) return SETTING[this.context.world.getCell(part.x, part.y, part.z)] !== 0;
    if (part.rule === null) return part.nets.some(({ drivers }) => drivers > 0);
    return IS_MACHINE[part.block] ? part.inputs !== 0 : (part.memory & 1) !== 0;
  }

  statusAt({ x, y, z }: Place): PartStatus {
    if (!this.board.isRunning(x >> 4, z >> 4)) return 'asleep';
    if (this.board.partAt(x, y, z)?.circuit?.isPaused) return 'paused';
    return this.isLive(x, y, z) ? 'live' : 'dead';
  }

  private chunkChanged(chunk: Chunk): void {
    for (const { tracer, blasts } of this.runners) {
      tracer.chunkChanged(chunk.cx, chunk.cz);
      blasts.forget(chunk);
    }
  }

  private runnerOf(group: PartGroup): CircuitRunner {
    const { runners } = this;
    return (
      runners.find((runner) => runner.group === group) ??
      runners[runners.push(new CircuitRunner(this.context, this.board, group)) - 1]
    );
  }

  /** A group that is waiting to merge with another begins no step, so that both come to be between steps at once. */
  private awaitsMerge(group: PartGroup): boolean {
    return this.board.pendingMerges.some(([a, b]) => a.group === group || b.group === group);
  }

  private joinGroups(): void {
    const { board } = this;
    const sizeOf = ({ circuit }: Part): number => circuit?.parts.length ?? 1;
    for (const pair of board.pendingMerges.splice(0)) {
      if (pair.some(({ isGone }) => isGone)) continue;
      const [smaller, larger] = sizeOf(pair[0]) <= sizeOf(pair[1]) ? pair : [pair[1], pair[0]];
      if (smaller.group !== larger.group && pair.some(({ group }) => this.runnerOf(group).isBusy)) {
        board.pendingMerges.push(pair);
        continue;
      }
      if (smaller.group !== larger.group) this.runnerOf(smaller.group).tracer.handOver(smaller, larger.group);
      board.rewire(smaller);
    }
  }
}
