import { clamp } from '../../core/numbers';
import { STEP } from '../../protocol/intent';
import { FULL_BREATH, FULL_FOOD, FULL_HEALTH } from '../../protocol/player-constants';
import type { SavedPlayer } from '../../protocol/saved-data';
import { blockId, BLOCKS } from '../../registry/blocks/block-table';
import { UNLOADED } from '../../registry/blocks/standard-blocks';
import type { Place } from '../../voxel/coordinates';
import { replacesBlockAt, type WorldChange } from '../../voxel/world-change';
import type { Container } from '../items/container';
import type { WorldSystems } from '../world-systems';
import type { Avatar } from './avatar';

/** Seconds between dying and waking. */
const RESPAWN_DELAY = 3;
/** Blocks from where the player fell within which a place for their bundle is sought. */
const KEEPSAKE_REACH = 2;

type Home = Pick<SavedPlayer, 'bed' | 'keepsakes'>;

/** Whether a change takes away a player's bed or one of their bundles. */
export function losesHome(change: WorldChange, { bed, keepsakes }: Home): boolean {
  for (let i = 0; i < keepsakes.length; i++) if (replacesBlockAt(change, keepsakes[i])) return true;
  return bed !== null && replacesBlockAt(change, bed);
}

export function homeAfter(change: WorldChange, { bed, keepsakes }: Home): Home {
  return {
    bed: bed && replacesBlockAt(change, bed) ? null : bed,
    keepsakes: keepsakes.filter((place) => !replacesBlockAt(change, place)),
  };
}

/** Dying, and coming back. */
export class Respawn {
  /** The bed that was last used, and the bundles of belongings that were left at each death and not yet fetched. */
  bed: Place | null = null;
  keepsakes: readonly Place[] = [];
  private deadFor = 0;

  constructor(
    private readonly systems: WorldSystems,
    private readonly player: Avatar,
  ) {}

  worldChanged(change: WorldChange): void {
    if (losesHome(change, this)) Object.assign(this, homeAfter(change, this));
  }

  /** A step while the player is dead. */
  step(): void {
    const { inventory, vitals, events, isVisitor } = this.player;
    // If there is nowhere to leave them, or the player may not change the world, the belongings come along.
    const loses =
      this.deadFor === 0 && !inventory.isEmpty && !isVisitor && !this.systems.environment.rules.keepsThings;
    const bundle = loses ? this.placeKeepsake() : null;
    for (let slot = 0; bundle && slot < inventory.size; slot++) inventory.move(slot, bundle, slot);
    if ((this.deadFor += STEP) < RESPAWN_DELAY) return;

    this.deadFor = 0;
    this.goHome();
    vitals.restore(FULL_HEALTH, FULL_FOOD, FULL_BREATH);
    if (this.keepsakes.length > 0) events.showMessage('keepsakeWaits');
  }

  /** For a player who has been revived where they fell. */
  cancel(): void {
    this.deadFor = 0;
  }

  /** Takes the player to their bed, or else to the world's spawn. */
  goHome(): void {
    const { bed } = this;
    const { movement } = this.player;
    const { spawn } = this.systems.environment;
    if (bed) movement.teleport(bed.x + 0.5, bed.y + 0.5, bed.z + 0.5);
    else movement.teleport(spawn.x, spawn.y, spawn.z);
  }

  private placeKeepsake(): Container | null {
    const { world, containers, environment } = this.systems;
    const { deathBundle } = environment.content.roles;
    if (!deathBundle) return null;
    const { body } = this.player.movement;
    const side = 2 * KEEPSAKE_REACH + 1;
    for (let y = clamp(Math.floor(body.y), 1, world.height - 1); y < world.height; y++) {
      // The search starts in the middle of the square, where the player is, and wraps round.
      for (let i = (side * side) >> 1, tries = 0; tries < side * side; tries++, i = (i + 1) % (side * side)) {
        const x = Math.floor(body.x) + (i % side) - KEEPSAKE_REACH;
        const z = Math.floor(body.z) + Math.floor(i / side) - KEEPSAKE_REACH;
        const block = world.getBlock(x, y, z);
        if (block === UNLOADED || !BLOCKS[block].replaceable) continue;
        world.setCell(x, y, z, blockId(deathBundle));
        this.keepsakes = this.keepsakes.concat({ x, y, z });
        return containers.at(x, y, z);
      }
    }
    return null;
  }
}
