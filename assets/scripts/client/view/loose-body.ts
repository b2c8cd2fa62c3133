import { STEP } from '../../protocol/intent';
import { UNLOADED } from '../../registry/blocks/standard-blocks';
import { BLOCKED_X, BLOCKED_Y, BLOCKED_Z, Body, Collider } from '../../voxel/collision';
import type { World } from '../../voxel/world';

/** In blocks a second. */
const TERMINAL_SPEED = 78;
/** A hit slower than this, in blocks a second, does not bounce and is not reported, so that a body comes to rest. */
const LEAST_HIT = 1.5;
const LEAST_SLIDE = 0.01;

export interface BodyMaterial {
  /** Blocks a second, each second. */
  readonly gravity: number;
  /** The share of its speed that it keeps in a hit. */
  readonly bounce: number;
  /** How fast sliding on the ground dies away: by a factor of e to this power each second. */
  readonly friction: number;
}

export interface BodyHit {
  /** A unit vector along one axis, out of the face that was hit. */
  readonly normal: { readonly x: number; readonly y: number; readonly z: number };
  /** Into that face, in blocks a second. */
  readonly speed: number;
}

const AXES = [
  { axis: 'x', bit: BLOCKED_X },
  { axis: 'y', bit: BLOCKED_Y },
  { axis: 'z', bit: BLOCKED_Z },
] as const;

/** A host's own box that falls, slides and bounces among the blocks. The rules know nothing of it. */
export class LooseBody extends Body {
  onGround = false;
  private readonly collider: Collider;

  /** It changes `velocity`, which is in blocks a second, in place. */
  constructor(
    private readonly world: World,
    private readonly velocity: { x: number; y: number; z: number },
  ) {
    super(0.5, 1);
    this.collider = new Collider(world);
  }

  /** Adds to `hits` what it strikes. It waits wherever the land is not loaded. */
  advance(seconds: number, material: BodyMaterial, hits: BodyHit[]): void {
    if (!this.isLoaded) return;
    const steps = Math.max(1, Math.round(seconds / STEP));
    // One that has been built over comes out on top, as a player does.
    while (this.y < this.world.height && this.collider.overlaps(this))
      this.y = Math.max(0, Math.floor(this.y) + 1);
    for (let i = 0; i < steps; i++) this.step(seconds / steps, material, hits);
  }

  private get isLoaded(): boolean {
    const reach = this.halfWidth - 1e-6;
    for (let corner = 0; corner < 4; corner++) {
      const x = Math.floor(corner & 1 ? this.x + reach : this.x - reach);
      const z = Math.floor(corner & 2 ? this.z + reach : this.z - reach);
      if (this.world.getCell(x, 0, z) === UNLOADED) return false;
    }
    return true;
  }

  private step(seconds: number, { gravity, bounce, friction }: BodyMaterial, hits: BodyHit[]): void {
    const { velocity } = this;
    const before = velocity.y;
    velocity.y = Math.max(-TERMINAL_SPEED, before - gravity * seconds);
    const rise = ((before + velocity.y) / 2) * seconds;
    const fromY = this.y;
    const blocked = this.collider.move(this, velocity.x * seconds, rise, velocity.z * seconds);
    this.onGround = rise < 0 && (blocked & BLOCKED_Y) !== 0;
    // The speed at the moment of the hit, so that a bounce is as high at any frame rate.
    if (blocked & BLOCKED_Y)
      velocity.y = Math.sign(rise) * Math.sqrt(Math.max(0, before * before + 2 * gravity * (fromY - this.y)));
    for (let i = 0; i < AXES.length; i++) {
      const { axis, bit } = AXES[i];
      if ((blocked & bit) === 0) continue;
      const speed = Math.abs(velocity[axis]);
      const normal = -Math.sign(velocity[axis]);
      velocity[axis] = speed < LEAST_HIT || bounce === 0 ? 0 : normal * speed * bounce;
      if (speed >= LEAST_HIT) hits.push({ normal: { x: 0, y: 0, z: 0, [axis]: normal }, speed });
    }
    if (!this.onGround) return;
    const kept = Math.hypot(velocity.x, velocity.z) < LEAST_SLIDE ? 0 : Math.exp(-friction * seconds);
    velocity.x *= kept;
    velocity.z *= kept;
  }
}
