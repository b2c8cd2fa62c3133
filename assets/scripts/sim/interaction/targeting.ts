import { TOOL_REACH } from '../../protocol/tools';
import { blockPlacedBy } from '../../registry/items';
import { Body, Collider } from '../../voxel/collision';
import { castRay, type Ray, RayHit } from '../../voxel/raycast';
import type { Creature } from '../entities/creature';
import { isTangible } from '../entities/creatures';
import type { Environment } from '../environment';
import type { Avatar } from '../players/avatar';
import type { WorldSystems } from '../world-systems';
import { distanceAlong } from './aiming';
import { canBridgeWith, findLedge } from './bridging';

const STRIKE_REACH = 4.5;
/** Blocks that a creature may have gone in the time by which a client sees it late. */
const LAG_ALLOWANCE = 3;

/** How far a player's hand reaches, in blocks from the eye. */
export function reachIn({ mode, rules }: Environment): number {
  return mode === 'creative' ? rules.creativeReach : rules.reach;
}

/**
 * Finds what a player aims at. It changes nothing else, so a client can have one of its own to show the target in
 * every frame, apart from the one by which the rules act.
 */
export class Targeting {
  /** Null when no block is in reach, or a creature is in front of it. */
  target: RayHit | null = null;
  creature: Creature | null = null;
  /** The hidden face of a ledge that a block would be placed against instead of the target. See bridging.ts. */
  ledge: RayHit | null = null;

  private readonly hit = new RayHit();
  private readonly collider: Collider;
  private readonly probe = new Body(0.01, 0.01);

  constructor(
    private readonly systems: WorldSystems,
    private readonly player: Avatar,
  ) {
    this.collider = new Collider(systems.world);
  }

  /** Moves the ray's origin to the player's eye. A building tool reaches further than the hand, and only blocks. */
  aim(ray: Ray, withTool: boolean, creatureId?: number): void {
    const { hit } = this;
    const { world, environment } = this.systems;
    const { movement, inventory } = this.player;
    this.startAtEye(ray);
    const isHit = castRay(world, ray, withTool ? TOOL_REACH : reachIn(environment), hit);
    this.creature = withTool ? null : this.findCreature(ray, isHit, creatureId);
    this.target = isHit && !this.creature ? hit : null;
    const mayBridge =
      !withTool && movement.onGround && !this.creature && canBridgeWith(blockPlacedBy(inventory.held));
    this.ledge = mayBridge ? findLedge(world, movement.body, ray, this.target) : null;
  }

  private findCreature(ray: Ray, isHit: boolean, id: number | undefined): Creature | null {
    const { creatures } = this.systems;
    if (id !== undefined) {
      const named = creatures.find(id);
      return named &&
        isTangible(named) &&
        named.distanceTo(ray) <= STRIKE_REACH + LAG_ALLOWANCE + named.body.height
        ? named
        : null;
    }
    const picked = creatures.pick(ray, STRIKE_REACH);
    return picked && isHit && this.isWalledOff(ray, picked) ? null : picked;
  }

  startAtEye(ray: Ray): void {
    const { body, eyeHeight } = this.player.movement;
    ray.x = body.x;
    ray.y = body.y + eyeHeight;
    ray.z = body.z;
  }

  /** Grass does not shield a creature, but anything solid in front of it does. */
  private isWalledOff(aim: Ray, { body }: Creature): boolean {
    const { probe } = this;
    for (let along = distanceAlong(aim, body, STRIKE_REACH) + 0.12; along > 0; along -= 0.1) {
      probe.x = aim.x + aim.dx * along;
      probe.y = aim.y + aim.dy * along;
      probe.z = aim.z + aim.dz * along;
      if (this.collider.overlaps(probe)) return true;
    }
    return false;
  }
}
