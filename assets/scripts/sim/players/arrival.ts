import { distanceBetween } from '../../voxel/coordinates';
import type { ChunkManager } from '../chunks/chunk-manager';
import type { Avatar } from './avatar';
import type { Respawn } from './respawn';
import { findSpotBeside, isAboveFire, type Stance, type Surroundings, yawTowards } from './safe-spots';

/** What `Arrival` needs of a player beyond what the rest of the world sees. */
interface Traveller extends Avatar {
  readonly mayFly: boolean;
  readonly respawn: Respawn;
}

/** Puts one player where a room wants them, and sees that they come to no harm by it. */
export class Arrival {
  /** Whom they are to stand beside, once the land there has loaded. */
  private host: Stance | null = null;
  /** They have been left in the air, and what lies below has not been looked at yet. */
  private isDropped = false;

  constructor(
    private readonly around: Surroundings,
    private readonly chunks: ChunkManager,
    private readonly player: Traveller,
  ) {}

  placeAt(stance: Stance): void {
    const { movement, isVisitor, mayFly } = this.player;
    this.host = null;
    movement.teleport(stance.x, stance.y, stance.z);
    movement.look(stance.yaw, stance.pitch);
    movement.flying = isVisitor || (stance.flying && mayFly);
  }

  /** Until the land has loaded they wait at the host's own place, turned as they will be when in front of it. */
  placeBeside(host: Stance): void {
    const { movement, mayFly } = this.player;
    this.placeAt({ ...host, yaw: host.yaw + 180, pitch: 0 });
    movement.flying = host.flying && mayFly;
    this.host = host;
    this.settle();
    // Only now may the head be turned. Later the player's client decides where it looks.
    if (distanceBetween(movement.body, host) > 0) movement.look(yawTowards(movement.body, host), 0);
  }

  /** Ends their flight, or leaves them in the air, with a landing that does not hurt. */
  drop(): void {
    this.player.movement.flying = false;
    this.player.vitals.isFallHarmless = this.isDropped = true;
  }

  /** Finishes whatever was waiting for the land round the player, if that has loaded. */
  settle(): void {
    const { around, host } = this;
    const { movement, respawn, vitals } = this.player;
    if ((host === null && !this.isDropped) || !this.chunks.isInPlayAround(movement.body)) return;
    if (host) {
      const spot = findSpotBeside(around, movement.body, host, movement.flying);
      if (spot) movement.teleport(spot.x, spot.y, spot.z);
      else if (!movement.flying) this.drop();
    }
    if (this.isDropped && !vitals.isImmune && isAboveFire(around.world, movement.body)) respawn.goHome();
    this.host = null;
    this.isDropped = false;
  }
}
