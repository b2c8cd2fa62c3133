import { describeState } from '../../registry/blocks/block-states';
import { BLOCKS } from '../../registry/blocks/block-table';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { ContentsAccess, PartAccess, WorldAccess } from '../../registry/definitions/access';
import type { BlockState, Noise, Yield } from '../../registry/definitions/common';
import type { BlockBreaker } from '../blocks/block-breaker';
import type { BlockUpdates } from '../blocks/block-updates';
import { swingOrChange } from '../blocks/doors';
import type { Circuits } from '../circuits/circuits';
import type { Drops } from '../entities/drops';
import type { Container } from '../items/container';
import type { Containers } from '../items/containers';
import { Slots } from '../items/slots';
import type { WorldContext } from '../world-context';
import { checkNoise, checkYields } from './hook-arguments';
import { HookContents } from './hook-contents';

export interface BlockSystems extends WorldContext {
  readonly breaker: BlockBreaker;
  readonly containers: Containers;
  readonly updates: BlockUpdates;
  readonly circuits: Circuits;
  readonly drops: Drops;
}

/** What a pack's hooks are given of a block. definitions/access.ts describes each call. */
export class HookBlock implements PartAccess {
  constructor(
    readonly world: WorldAccess,
    private readonly systems: BlockSystems,
    readonly x: number,
    readonly y: number,
    readonly z: number,
  ) {}

  get name(): string {
    return BLOCKS[this.cell].name;
  }

  get state(): BlockState {
    return describeState(this.cell);
  }

  get contents(): ContentsAccess | null {
    const { containers, environment } = this.systems;
    const container = containers.at(this.x, this.y, this.z);
    // A replica does not know what a container holds, so a hook that it predicts is given slots that hold nothing.
    return (
      container &&
      new HookContents(environment.isReplica ? new Slots(container.size) : container, environment.content)
    );
  }

  private get cell(): number {
    return this.systems.world.getCell(this.x, this.y, this.z);
  }

  private get furnace(): Container | null {
    return BLOCKS[this.cell].smelts ? this.systems.containers.at(this.x, this.y, this.z) : null;
  }

  setState(changes: BlockState): void {
    swingOrChange(this.systems, this, changes);
  }

  break(yields?: readonly Yield[]): void {
    if (yields) checkYields(this.systems.environment.content, yields);
    if (this.cell !== AIR) this.systems.breaker.breakBlock(this.x, this.y, this.z, yields);
  }

  updateLater(): void {
    this.systems.updates.request(this.x, this.y, this.z);
  }

  smelt(): boolean {
    const { furnace } = this;
    return furnace?.smeltFor(1) === 0 && furnace.canSmelt;
  }

  smeltFor(seconds: number): number {
    if (!Number.isInteger(seconds) || seconds < 0)
      throw new RangeError(`A furnace works for whole seconds, not ${String(seconds)}.`);
    return this.furnace?.smeltFor(seconds) ?? seconds;
  }

  collectDrops(): void {
    const { containers, drops, environment } = this.systems;
    const container = containers.at(this.x, this.y, this.z);
    if (container && !environment.isReplica) drops.collectInto(container);
  }

  playSound(noise: Noise): void {
    this.systems.events.playSoundAt(
      checkNoise(this.systems.environment.content, noise),
      this.x,
      this.y,
      this.z,
    );
  }

  playNote(pitch: number): void {
    if (!Number.isInteger(pitch)) throw new RangeError(`A pitch is a whole number, not ${pitch}.`);
    this.systems.events.emit({ type: 'note', pitch, at: { x: this.x, y: this.y, z: this.z } });
  }

  explode(): void {
    this.systems.circuits.explode(this);
  }
}
