import { BLOCK_TABLE } from '../world/block-table';
import { AIR, blockId, IS_SOLID } from '../world/blocks';
import { FACE_X, FACE_Y, FACE_Z, UP, WORLD_BORDER, WORLD_HEIGHT } from '../world/coordinates';
import { castRay, RayHit } from '../world/raycast';
import { UNLOADED, type World } from '../world/world';
import { STEP, type Intent } from './intent';
import type { Inventory } from './inventory';
import { isSupported, stateAgainst } from './placement';
import type { Player } from './player';

/** Blocks and seconds. */
export interface BuilderTunables {
  reach: number;
  creativeReach: number;
  /** Multiplies how fast blocks break. */
  digSpeed: number;
  /** Between blocks, while the button stays down. */
  repeatDelay: number;
}

export const BUILDER_DEFAULTS: Readonly<BuilderTunables> = {
  reach: 6,
  creativeReach: 12,
  digSpeed: 1,
  repeatDelay: 0.25,
};

export type Refusal = 'bagFull' | 'emptyHand' | 'needsSupport' | 'tooFar' | 'tooHigh' | 'unbreakable';

export interface BuilderEvents {
  broke(x: number, y: number, z: number, block: number): void;
  placed(block: number): void;
  refused(reason: Refusal): void;
}

/** A press on something out of reach but within this many blocks was meant for it. */
const NEAR_MISS = 24;

/** Aims, digs and places. */
export class Builder {
  readonly tunables: BuilderTunables = { ...BUILDER_DEFAULTS };
  /** Null when nothing is in reach. Rewritten by `aim`. */
  target: RayHit | null = null;
  /** How far the target is broken, 0 to 1. */
  progress = 0;
  /** Blocks break at once, and none are picked up or spent. */
  creative = false;
  private readonly hit = new RayHit();
  private digWait = 0;
  private placeWait = 0;

  constructor(
    private readonly world: World,
    private readonly player: Player,
    private readonly inventory: Inventory,
    private readonly events: BuilderEvents,
  ) {}

  aim({ aim }: Intent): void {
    const { hit, player, tunables } = this;
    const { x, y, z, block } = hit;
    aim.x = player.body.x;
    aim.y = player.body.y + player.eyeHeight;
    aim.z = player.body.z;
    this.target = castRay(this.world, aim, this.creative ? tunables.creativeReach : tunables.reach, hit)
      ? hit
      : null;
    if (!this.target || hit.x !== x || hit.y !== y || hit.z !== z || hit.block !== block) this.progress = 0;
  }

  step(intent: Intent): void {
    this.digWait = intent.digPressed ? 0 : this.digWait - STEP;
    this.placeWait = intent.usePressed ? 0 : this.placeWait - STEP;
    if (!intent.dig && !intent.digPressed) {
      this.progress = 0;
    } else if (this.digWait <= 0) {
      this.aim(intent);
      if (this.target) this.dig(this.target);
    }
    if ((intent.use || intent.usePressed) && this.placeWait <= 0) {
      this.aim(intent);
      if (this.target) this.place(this.target);
    }
    const missed = (intent.digPressed || intent.usePressed) && this.target === null;
    if (missed && castRay(this.world, intent.aim, NEAR_MISS, this.hit)) this.events.refused('tooFar');
  }

  private dig({ x, y, z, block }: RayHit): void {
    const { hardness } = BLOCK_TABLE[block];
    if (hardness === Infinity) return this.events.refused('unbreakable');
    if (!this.hasRoomFor(block)) return this.events.refused('bagFull');
    this.progress += this.creative ? 1 : (STEP * this.tunables.digSpeed) / hardness;
    if (this.progress < 1) return;
    this.progress = 0;
    this.digWait = this.creative ? this.tunables.repeatDelay : this.tunables.repeatDelay / 2;
    this.remove(x, y, z, block);
  }

  /** Breaks a block, and whatever it held up. */
  private remove(x: number, y: number, z: number, block: number): void {
    const { world } = this;
    const drop = this.dropOf(block);
    if (drop !== AIR) this.inventory.add(drop, 1);
    world.setBlock(x, y, z, AIR);
    this.events.broke(x, y, z, block);
    for (let face = 0; face < 6; face++) {
      const nextX = x + FACE_X[face];
      const nextY = y + FACE_Y[face];
      const nextZ = z + FACE_Z[face];
      const next = world.getBlock(nextX, nextY, nextZ);
      if (
        next === UNLOADED ||
        isSupported(world, nextX, nextY, nextZ, next, world.getState(nextX, nextY, nextZ))
      )
        continue;
      // With a full bag it stays where it is, rather than be lost.
      if (this.hasRoomFor(next)) this.remove(nextX, nextY, nextZ, next);
    }
  }

  private place(target: RayHit): void {
    const { world, inventory } = this;
    const block = inventory.held;
    if (block === AIR) return this.events.refused('emptyHand');
    const inPlace = BLOCK_TABLE[target.block].replaceable === true;
    const face = inPlace ? UP : target.face;
    const x = inPlace ? target.x : target.x + FACE_X[face];
    const y = inPlace ? target.y : target.y + FACE_Y[face];
    const z = inPlace ? target.z : target.z + FACE_Z[face];
    if (y >= WORLD_HEIGHT) return this.events.refused('tooHigh');
    if (y < 0 || Math.max(Math.abs(x + 0.5), Math.abs(z + 0.5)) > WORLD_BORDER) return;
    const present = world.getBlock(x, y, z);
    if (present === UNLOADED || present === block || !BLOCK_TABLE[present].replaceable) return;
    if (IS_SOLID[block] && this.holdsPlayer(x, y, z)) return;
    const state = stateAgainst(block, face);
    if (!isSupported(world, x, y, z, block, state)) return this.events.refused('needsSupport');

    world.setBlock(x, y, z, block, state);
    if (!this.creative) inventory.spendHeld();
    this.placeWait = this.tunables.repeatDelay;
    this.events.placed(block);
  }

  private dropOf(block: number): number {
    const { drop } = BLOCK_TABLE[block];
    if (this.creative || drop === null) return AIR;
    return drop === undefined ? block : blockId(drop);
  }

  private hasRoomFor(block: number): boolean {
    const drop = this.dropOf(block);
    return drop === AIR || this.inventory.roomFor(drop) > 0;
  }

  private holdsPlayer(x: number, y: number, z: number): boolean {
    const { body } = this.player;
    const reach = 0.5 + body.halfWidth - 1e-6;
    const beside = Math.abs(x + 0.5 - body.x) >= reach || Math.abs(z + 0.5 - body.z) >= reach;
    return !beside && y + 1 > body.y + 1e-6 && y < body.y + body.height;
  }
}
