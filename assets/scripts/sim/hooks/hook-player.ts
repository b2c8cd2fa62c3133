import { BLOCKS } from '../../registry/blocks/block-table';
import { fluidLevel, IS_FLUID, IS_SOLID } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { Label, Mode, Noise } from '../../registry/definitions/common';
import type { BlockAccess, ContentsAccess, PlayerAccess } from '../../registry/definitions/hooks';
import { ITEMS } from '../../registry/items';
import type { Place } from '../../voxel/coordinates';
import type { Ray } from '../../voxel/raycast';
import { adjustPart } from '../interaction/part-controls';
import { reachIn } from '../interaction/targeting';
import type { Avatar } from '../players/avatar';
import type { Goals } from '../players/goals';
import type { Respawn } from '../players/respawn';
import type { SleepCount } from '../players/sleep';
import type { WorldSystems } from '../world-systems';
import {
  checkAmount,
  checkBlock,
  checkItem,
  checkLabel,
  checkNoise,
  checkReach,
  checkSpeed,
} from './hook-arguments';
import { HookContents } from './hook-contents';

/** What a pack's hooks are given of a player. definitions/hooks.ts describes each call. */
export class HookPlayer implements PlayerAccess {
  /** Where the player stood when a trade was last opened. They can trade while they stay near there. */
  tradingAt: Place | null = null;

  /** `aim` is that of the player's intent. */
  constructor(
    private readonly systems: WorldSystems,
    private readonly player: Avatar,
    private readonly respawn: Respawn,
    private readonly goals: Goals,
    private readonly aim: Readonly<Ray>,
  ) {}

  get id(): string {
    return this.player.id;
  }

  get mode(): Mode {
    return this.systems.environment.mode;
  }

  get x(): number {
    return this.player.movement.body.x;
  }

  get y(): number {
    return this.player.movement.body.y;
  }

  get z(): number {
    return this.player.movement.body.z;
  }

  get health(): number {
    return this.player.vitals.health;
  }

  get bag(): ContentsAccess {
    return new HookContents(this.player.inventory, this.systems.environment.content);
  }

  get held(): string {
    return ITEMS[this.player.inventory.held].name;
  }

  tell(text: Label): void {
    this.player.events.emit({ type: 'text', text: checkLabel(text) });
  }

  playSound(noise: Noise): void {
    this.player.events.playSound(checkNoise(this.systems.environment.content, noise));
  }

  give(name: string, count = 1): void {
    const { environment, access } = this.systems;
    const left = this.player.inventory.add(checkItem(environment.content, name), checkAmount(count));
    if (left > 0) access.drop(this.x, this.y + 1, this.z, name, left);
  }

  useUpHeld(leftOver?: string): void {
    const { inventory } = this.player;
    inventory.take(inventory.selected, 1);
    if (leftOver === undefined) return;
    if (inventory.held === AIR)
      inventory.put(inventory.selected, checkItem(this.systems.environment.content, leftOver), 1);
    else this.give(leftOver);
  }

  eat(points: number): boolean {
    return this.player.vitals.eat(checkAmount(points));
  }

  /** In a replica it does nothing, and nor does `heal` or `did`, since the room says how a player fares. */
  hurt(points: number): boolean {
    return (
      checkAmount(points) > 0 &&
      !this.systems.environment.isReplica &&
      this.player.vitals.hurt(points, 'other')
    );
  }

  heal(points: number): void {
    if (checkAmount(points) > 0 && !this.systems.environment.isReplica) this.player.vitals.heal(points);
  }

  did(deed: string): void {
    const { content, isReplica } = this.systems.environment;
    const goal = content.goals.find((each) => each.deed === deed);
    if (!goal) throw new RangeError(`No goal has the deed ${JSON.stringify(deed)}.`);
    if (this.mode === 'survival' && !isReplica) this.goals.check(goal.deed);
  }

  launch(x: number, y: number, z: number): void {
    checkSpeed(x, y, z);
    this.player.movement.launch(x, y, z);
  }

  setHome(block: BlockAccess): void {
    const { x, y, z } = checkBlock(this.systems.world, block);
    this.respawn.bed = { x, y, z };
    // No block changes, but the bed and any night that is skipped must be saved soon.
    this.systems.world.touch(x >> 4, z >> 4);
  }

  isThreatened(reach: number): boolean {
    return this.systems.creatures.threatens(this.player, checkReach(reach));
  }

  sleep(greeting: Label): SleepCount | null {
    return this.systems.sleep.add(this.player, checkLabel(greeting));
  }

  open(block: BlockAccess): void {
    const { x, y, z } = checkBlock(this.systems.world, block);
    if (this.systems.containers.at(x, y, z))
      this.player.events.emit({ type: 'containerOpened', at: { x, y, z } });
  }

  takeAll(block: BlockAccess): boolean {
    const { x, y, z } = checkBlock(this.systems.world, block);
    const { inventory, events } = this.player;
    const container = this.systems.containers.at(x, y, z);
    if (!container) return true;
    // Each stack goes back to its old slot if that is free, which restores a dead player's hotbar.
    for (let slot = 0; slot < container.size; slot++)
      if (inventory.counts[slot] === 0) container.move(slot, inventory, slot);
    for (let slot = 0; slot < container.size; slot++) container.send(slot, inventory);
    if (!container.isEmpty) events.showMessage('bagFull');
    return container.isEmpty;
  }

  adjust(block: BlockAccess, change: 'turn' | 'more' | 'less'): void {
    const at = checkBlock(this.systems.world, block);
    const { origin } = this.systems.world;
    const { cause } = origin;
    // Setting a part is building, which is mirrored and can be undone, even when a tap does it.
    if (cause === 'use') origin.cause = 'hand';
    adjustPart(this.systems, this.player.events, at, change);
    origin.cause = cause;
  }

  /** A ray cast passes through fluids, so this samples points along the aim instead. */
  scoop(): string | null {
    const { world, environment } = this.systems;
    const { x, y, z, dx, dy, dz } = this.aim;
    for (let along = 0, reach = reachIn(environment); along < reach; along += 0.1) {
      const [atX, atY, atZ] = [x + dx * along, y + dy * along, z + dz * along].map(Math.floor);
      const cell = world.getCell(atX, atY, atZ);
      if (IS_SOLID[cell]) break;
      if (!IS_FLUID[cell] || fluidLevel(cell) !== 0) continue;
      world.setCell(atX, atY, atZ, AIR);
      return BLOCKS[cell].name;
    }
    return null;
  }

  openTrade(): void {
    const { x, y, z } = this.player.movement.body;
    this.tradingAt = { x, y, z };
    this.player.events.emit({ type: 'tradeOpened' });
  }
}
