import { clamp } from '../../core/numbers';
import type { Intent } from '../../protocol/intent';
import { CARRIED_SLOTS } from '../../protocol/player-constants';
import { BLOCKS } from '../../registry/blocks/block-table';
import { fluidLevel, IS_FLUID, IS_SOLID } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import type {
  BlockAccess,
  ContentsAccess,
  CreatureAccess,
  PlayerAccess,
  Point3,
  Talk,
} from '../../registry/definitions/access';
import type { Label, Mode, Noise, StateValue } from '../../registry/definitions/common';
import { ITEMS, usesOf } from '../../registry/items';
import { isInsideBorder, type Place } from '../../voxel/coordinates';
import type { Exploration } from '../exploring/exploration';
import { findWaterSurface } from '../interaction/aiming';
import { adjustPart } from '../interaction/part-controls';
import { shoot } from '../interaction/shooting';
import { reachIn } from '../interaction/targeting';
import type { Avatar } from '../players/avatar';
import type { Conversation } from '../players/life/conversation';
import type { Goals } from '../players/life/goals';
import type { Riding } from '../players/life/riding';
import type { Respawn } from '../players/respawn';
import type { SleepCount } from '../players/sleep';
import type { WorldSystems } from '../world-systems';
import {
  checkAmount,
  checkBlock,
  checkCreature,
  checkItem,
  checkLabel,
  checkMissile,
  checkNoise,
  checkPoint,
  checkReach,
  checkSeconds,
  checkSpeed,
} from './hook-arguments';
import { HookContents } from './hook-contents';
import type { Memory } from './memory';

interface HookedPlayer extends Avatar {
  readonly intent: Intent;
  readonly respawn: Respawn;
  readonly goals: Goals;
  readonly memory: Memory;
  readonly conversation: Conversation;
  readonly riding: Riding;
  readonly exploration: Exploration;
}

/** What a pack's hooks are given of a player. definitions/access.ts describes each call. */
export class HookPlayer implements PlayerAccess {
  /** Where the player stood when a trade was last opened. They can trade while they stay near there. */
  tradingAt: Place | null = null;

  constructor(
    private readonly systems: WorldSystems,
    private readonly player: HookedPlayer,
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

  get isOnGround(): boolean {
    return this.player.movement.onGround;
  }

  get isSneaking(): boolean {
    return this.player.intent.sneak;
  }

  get yaw(): number {
    return this.player.movement.yaw;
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

  /** A replica leaves to the room all that its player could not be sure of. */
  private get decides(): boolean {
    return !this.systems.environment.isReplica;
  }

  recall(key: string): StateValue | undefined {
    return this.player.memory.recall(key);
  }

  remember(key: string, value: StateValue | undefined): void {
    if (this.decides) this.player.memory.remember(key, value);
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
    const item = leftOver === undefined ? AIR : checkItem(this.systems.environment.content, leftOver);
    inventory.take(inventory.selected, 1);
    if (leftOver === undefined) return;
    if (inventory.held === AIR) inventory.put(inventory.selected, item, 1);
    else this.give(leftOver);
  }

  eat(points: number): boolean {
    return this.player.vitals.eat(checkAmount(points));
  }

  hurt(points: number): boolean {
    return checkAmount(points) > 0 && this.decides && this.player.vitals.hurt(points, 'other');
  }

  heal(points: number): void {
    if (checkAmount(points) > 0 && this.decides) this.player.vitals.heal(points);
  }

  did(deed: string): void {
    const goal = this.systems.environment.content.goals.find((each) => each.deed === deed);
    if (!goal) throw new RangeError(`No goal has the deed ${JSON.stringify(deed)}.`);
    if (this.mode === 'survival' && this.decides) this.player.goals.check(goal.deed);
  }

  launch(x: number, y: number, z: number): void {
    checkSpeed(x, y, z);
    this.player.movement.launch(x, y, z);
  }

  setHome(block: BlockAccess): void {
    const { x, y, z } = checkBlock(this.systems.world, block);
    this.player.respawn.bed = { x, y, z };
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
    const { x, y, z, dx, dy, dz } = this.player.intent.aim;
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

  aimAtWater(reach: number): Point3 | null {
    const water = findWaterSurface(this.systems.world, this.player.intent.aim, checkReach(reach));
    return water && { x: water.x, y: water.y, z: water.z };
  }

  talk(talk: Talk): void {
    this.player.conversation.begin(talk);
  }

  hasDone(goal: string): boolean {
    return this.player.goals.done.includes(goal);
  }

  hasFound(place: string): boolean {
    return this.player.exploration.found.some(([id]) => id === place);
  }

  guideTo(x: number, z: number): void {
    checkPoint(x, 0, z);
    if (this.decides && isInsideBorder(x, z))
      this.player.exploration.guide = { x: Math.floor(x), z: Math.floor(z) };
  }

  teleport(x: number, y: number, z: number): void {
    checkPoint(x, y, z);
    if (!isInsideBorder(x, z) || y < 0 || y > this.systems.world.height)
      throw new RangeError(`${x}, ${y}, ${z} is outside the world.`);
    if (this.decides) this.player.movement.teleport(x, y, z);
  }

  addEffect(name: string, seconds: number): void {
    this.systems.environment.content.effect(name);
    checkSeconds(seconds);
    if (this.decides) this.player.gear.setEffect(name, seconds);
  }

  hasEffect(name: string): boolean {
    return this.player.gear.hasEffect(name);
  }

  isWearing(item: string): boolean {
    const { items, size } = this.player.inventory;
    return items.indexOf(checkItem(this.systems.environment.content, item), size) >= 0;
  }

  wearHeld(): void {
    if (this.mode === 'survival' && this.player.inventory.wearHeld())
      this.player.events.showMessage('toolBroke');
  }

  listWornOut(): ReturnType<PlayerAccess['listWornOut']> {
    const { items, wears } = this.player.inventory;
    return Array.from(items, (item, slot) => ({
      slot,
      name: ITEMS[item].name,
      worn: wears[slot] / usesOf(item),
    })).filter(({ worn }) => worn > 0 && worn < Infinity);
  }

  mend(slot: number): void {
    const { inventory } = this.player;
    if (!Number.isInteger(slot) || slot < 0 || slot >= CARRIED_SLOTS)
      throw new RangeError(`A slot is a whole number from 0 to ${CARRIED_SLOTS - 1}, not ${String(slot)}.`);
    if (inventory.wears[slot] > 0) inventory.put(slot, inventory.items[slot], inventory.counts[slot]);
  }

  ride(mount: CreatureAccess): boolean {
    const id = checkCreature(mount);
    const { kind } = mount;
    if (!this.systems.environment.content.creature(kind).mount)
      throw new RangeError(`A "${kind}" has no "mount".`);
    const creature = this.systems.creatures.find(id);
    return this.decides && creature !== undefined && this.player.riding.mount(creature);
  }

  askName(creature: CreatureAccess): void {
    const id = checkCreature(creature);
    if (!this.decides) return;
    this.player.conversation.naming = id;
    this.player.events.emit({ type: 'nameAsked', creature: id });
  }

  shoot(kind: string): void {
    const missile = checkMissile(this.systems.environment.content, kind);
    if (this.decides) shoot(this.systems, this.player, this.player.intent.aim, missile);
  }

  showGauge(label: Label, share: number): void {
    this.player.events.emit({
      type: 'gauge',
      label: checkLabel(label),
      share: clamp(Number(share) || 0, 0, 1),
    });
  }

  openTrade(): void {
    const { x, y, z } = this.player.movement.body;
    this.tradingAt = { x, y, z };
    this.player.events.emit({ type: 'tradeOpened' });
  }
}
