import { cos, hypot, sin } from '../../core/exact-math';
import { OWNER } from '../../protocol/player-constants';
import type { SavedDrop } from '../../protocol/saved-data';
import { fluidIn, IS_FLUID } from '../../registry/blocks/block-traits';
import { ITEMS, stackLimit } from '../../registry/items';
import { isPlaceholderItem, storedItem } from '../../registry/registration';
import { BLOCKED_Y, Collider } from '../../voxel/collision';
import { NOBODY } from '../../voxel/world-change';
import { currentAt } from '../blocks/fluids';
import type { Container } from '../items/container';
import { type Avatar, findPlayer } from '../players/avatar';
import type { WorldContext } from '../world-context';
import { Entity, TICK } from './entity';
import { EntityStore } from './entity-store';

/** In blocks and seconds. A drop flies to a player within `PULL`. A new one comes from as far as they can dig. */
const PULL = 2.6;
const FRESH_PULL = 8;
const FRESH_TIME = 2;
const PULL_SPEED = 14;
/** The height above the feet that a drop flies to. */
const WAIST = 0.7;
/**
 * A thrown stack may land within `PULL`, as when it hits a wall. Its thrower must then come this many blocks nearer.
 */
const APPROACH = 0.6;
const MERGE_REACH = 1.2;
const GRAVITY = 20;
/** A resting drop checks the ground under it once in this many ticks. */
const REST_TICKS = 8;

/**
 * The work budget of one step, for each player. A tick costs `MOVE_COST` for a moving drop, and 1 for a resting one.
 */
const STEP_WORK = 160;
const MOVE_COST = 6;

export class Drop extends Entity {
  /** Seconds left until it can be picked up, and for which `FRESH_PULL` applies. */
  wait = 0;
  fresh = 0;
  isAtRest = false;
  restTicks = 0;
  /** The player who threw it, or broke what it came from. */
  owner = NOBODY;
  /** While `isThrown`, its owner cannot pick it up. That ends when they walk away, or come nearer than `furthest`. */
  isThrown = false;
  furthest = 0;

  constructor(
    readonly item: number,
    public count: number,
    readonly wear: number,
  ) {
    super(0.14, 0.28);
  }
}

function levelUnder({ body }: Drop): number {
  return Math.floor(body.y - 0.05);
}

/** Items that lie in the world. They never expire, and nothing destroys them. */
export class Drops extends EntityStore<Drop> {
  /** Hears of the cell on which a drop has come to rest. */
  onRest: (x: number, y: number, z: number) => void = () => undefined;
  private readonly collider: Collider;
  private readonly current = { x: 0.5, z: 0.5 };

  constructor(context: WorldContext) {
    super(context, STEP_WORK);
    this.collider = new Collider(context.world);
  }

  /** Lets a stack pop out at a point in a loaded chunk. */
  spill(x: number, y: number, z: number, item: number, count: number, wear = 0): Drop {
    const { random } = this.context.environment;
    const drop = new Drop(item, count, wear);
    drop.owner = this.world.origin.actor;
    drop.vx = (random() - 0.5) * 2;
    drop.vy = 3;
    drop.vz = (random() - 0.5) * 2;
    drop.wait = 0.1;
    drop.fresh = FRESH_TIME;
    return this.add(drop, x, y, z);
  }

  /** Like `spill`, for any count. A drop is never empty or more than a stack, since a save could not hold it. */
  spillStacks(x: number, y: number, z: number, item: number, count: number): void {
    const limit = stackLimit(item);
    for (let left = count; left > 0; left -= limit) this.spill(x, y, z, item, Math.min(left, limit));
  }

  /** Throws a stack ahead of a player, who does not pick it up again without coming back for it. */
  throwStack({ id, inventory, movement }: Avatar, slot: number): void {
    const { items, counts, wears } = inventory;
    const { body, yaw } = movement;
    if (counts[slot] === 0 || this.world.chunkAt(Math.floor(body.x) >> 4, Math.floor(body.z) >> 4) === null)
      return;
    const drop = this.spill(body.x, body.y + 1.2, body.z, items[slot], counts[slot], wears[slot]);
    const radians = (yaw * Math.PI) / 180;
    Object.assign(drop, { vx: -7 * sin(radians), vz: -7 * cos(radians), wait: 2, fresh: 0 });
    drop.isThrown = true;
    drop.owner = id;
    inventory.take(slot, drop.count);
  }

  /** Moves the drops that lie on a container into it, as far as they fit. */
  collectInto(container: Container): void {
    const { x, y, z } = container;
    for (const drop of this.inChunk(x >> 4, z >> 4)) {
      const { body, item, count, wear } = drop;
      if (Math.floor(body.x) !== x || Math.floor(body.z) !== z || levelUnder(drop) !== y) continue;
      const left = container.add(item, count, wear);
      if (left < count) this.setCount(drop, left);
    }
  }

  describe(cx: number, cz: number): SavedDrop[] {
    // Positions are rounded, since their digits would otherwise be most of the save.
    return this.inChunk(cx, cz).map(({ id, body, item, count, wear, isThrown, owner }) => ({
      id,
      x: Math.floor(body.x * 64) / 64,
      y: Math.ceil(body.y * 64) / 64,
      z: Math.floor(body.z * 64) / 64,
      name: ITEMS[item].name,
      count,
      wear,
      thrown: isThrown || undefined,
      thrower: isThrown ? owner : undefined,
    }));
  }

  restore(saved: readonly SavedDrop[]): void {
    for (const { id, x, y, z, name, count, wear, thrown = false, thrower = OWNER } of saved) {
      const drop = this.admit(new Drop(storedItem(name), count, wear), x, y, z, id);
      if (thrown) Object.assign(drop, { isThrown: true, owner: thrower });
    }
  }

  protected tick(drop: Drop): number {
    // Distances count only once it rests or floats, so that falling past its owner is not taken for their approach.
    const hasSettled = drop.isAtRest || (drop.wait <= 0 && drop.vy > 0);
    if (drop.isThrown && hasSettled) this.watchOwner(drop);
    if (drop.wait > 0) drop.wait -= TICK;
    else if (this.flyToPlayer(drop)) return MOVE_COST;
    if (drop.fresh > 0) drop.fresh -= TICK;
    if (drop.restTicks > 0) {
      drop.restTicks--;
      return 1;
    }
    const wasAtRest = drop.isAtRest;
    this.fall(drop);
    drop.isAtRest = drop.onGround && Math.abs(drop.vx) + Math.abs(drop.vz) < 0.2;
    if (!drop.isAtRest) return MOVE_COST;
    drop.restTicks = REST_TICKS;
    drop.vx = drop.vz = 0;
    if (wasAtRest) return MOVE_COST;
    this.onRest(Math.floor(drop.body.x), levelUnder(drop), Math.floor(drop.body.z));
    return MOVE_COST + this.merge(drop);
  }

  private watchOwner(drop: Drop): void {
    const owner = findPlayer(this.context.players, drop.owner);
    const distance = owner ? drop.distanceTo(owner.movement.body) : Infinity;
    drop.furthest = Math.max(drop.furthest, distance);
    // The pull is measured to the player's middle, so it may reach a block further from the feet.
    if (distance < PULL + 1 && distance > drop.furthest - APPROACH) return;
    drop.isThrown = false;
    drop.hasMoved = true;
  }

  /** The nearest player who is near enough to draw it in, and has room for it. */
  private findTaker(drop: Drop): Avatar | null {
    const { body, owner } = drop;
    const { players } = this.context;
    let taker: Avatar | null = null;
    let least = Infinity;
    for (let i = 0; i < players.length; i++) {
      const player = players[i];
      const to = player.movement.body;
      const isOwn = owner === player.id;
      const reach = drop.fresh > 0 && (isOwn || owner === NOBODY) ? FRESH_PULL : PULL;
      const dx = to.x - body.x;
      if (
        dx > reach ||
        dx < -reach ||
        player.isVisitor ||
        player.vitals.health === 0 ||
        (isOwn && drop.isThrown)
      )
        continue;
      const distance = hypot(dx, to.y + WAIST - body.y, to.z - body.z);
      if (distance > reach || distance >= least || player.inventory.roomFor(drop.item) === 0) continue;
      taker = player;
      least = distance;
    }
    return taker;
  }

  private flyToPlayer(drop: Drop): boolean {
    const taker = this.findTaker(drop);
    if (taker === null) return false;
    const { body } = drop;
    const to = taker.movement.body;
    const [dx, dy, dz] = [to.x - body.x, to.y + WAIST - body.y, to.z - body.z];
    const distance = hypot(dx, dy, dz);
    const share = Math.min(1, (PULL_SPEED * TICK) / distance);
    const [x, z] = [body.x + dx * share, body.z + dz * share];
    if (this.world.chunkAt(Math.floor(x) >> 4, Math.floor(z) >> 4) === null) return false;
    body.x = x;
    body.y += dy * share;
    body.z = z;
    drop.restTicks = 0;
    if (distance > 1.3) return true;
    this.setCount(drop, taker.inventory.add(drop.item, drop.count, drop.wear));
    taker.events.playSound('pickup');
    return true;
  }

  private fall(drop: Drop): void {
    const { body } = drop;
    const { world, collider, current } = this;
    // A drop that a block has buried rises through it.
    if (collider.overlaps(body)) {
      body.y = Math.floor(body.y) + 1;
      drop.vy = 0;
    }
    const [x, y, z] = [Math.floor(body.x), Math.floor(body.y + 0.2), Math.floor(body.z)];
    const floats = IS_FLUID[fluidIn(world.getBlock(x, y, z))] !== 0;
    drop.vy = floats ? Math.min(1, drop.vy * 0.6 + 0.5) : Math.max(-30, drop.vy - GRAVITY * TICK);
    if (floats) {
      currentAt(world, x, y, z, current);
      drop.vx += current.x * 0.4;
      drop.vz += current.z * 0.4;
    }
    const blocked = collider.move(body, drop.vx * TICK, drop.vy * TICK, drop.vz * TICK);
    drop.onGround = drop.vy < 0 && (blocked & BLOCKED_Y) !== 0;
    if (blocked & BLOCKED_Y) drop.vy = 0;
    const grip = drop.onGround ? 0.4 : floats ? 0.8 : 0.96;
    drop.vx *= grip;
    drop.vz *= grip;
  }

  /** Joins a drop that has just come to rest to a like one nearby. Returns the work. */
  private merge(drop: Drop): number {
    const { x, z } = drop.body;
    const limit = isPlaceholderItem(drop.item) ? 0 : stackLimit(drop.item);
    const takesIt = (other: Drop): boolean =>
      other.item === drop.item &&
      other !== drop &&
      other.isThrown === drop.isThrown &&
      (!drop.isThrown || other.owner === drop.owner) &&
      other.count + drop.count <= limit &&
      other.distanceTo(drop.body) <= MERGE_REACH;
    let seen = 0;
    for (let cz = Math.floor(z - MERGE_REACH) >> 4; cz <= Math.floor(z + MERGE_REACH) >> 4; cz++) {
      for (let cx = Math.floor(x - MERGE_REACH) >> 4; cx <= Math.floor(x + MERGE_REACH) >> 4; cx++) {
        const others = this.inChunk(cx, cz);
        const other = others.find(takesIt);
        seen += others.length;
        if (!other) continue;
        this.setCount(other, other.count + drop.count);
        this.setCount(drop, 0);
        return seen >> 4;
      }
    }
    return seen >> 4;
  }

  private setCount(drop: Drop, count: number): void {
    drop.count = count;
    if (count === 0) this.remove(drop);
    else this.world.touch(drop.cx, drop.cz);
  }
}
