import { Body, Collider } from '../../voxel/collision';
import type { Place } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import type { Camera } from '../camera';

/** Where the camera would be with nothing in its way, in blocks from the eye along the view's own axes. */
const PLAYING = { right: 1.05, up: 0.55, back: 4.1 };
const POSING = { right: 0.95, up: 0.15, back: 3.2 };
/** Added to those, so that a mount or a glider is in view too. */
const RIDING = { right: 0.3, up: 0.1, back: 2.4 };

/** Half the side of the box that is kept out of blocks. It holds the near plane, and fits between the eye and a ceiling. */
const CLEARANCE = 0.17;
/** The box is tried at steps shorter than itself, so that it cannot pass through a thin block. In blocks. */
const PROBE_STEP = 0.3;
const REFINEMENTS = 5;
/** The share of the gap that is closed in a second, as the camera moves back out or changes its place. */
const EASING = 5;

/**
 * The camera of the third-person view. It looks the way that the player does, from behind their right shoulder. When a
 * block comes between, it moves in at once, and afterwards eases out again.
 */
export class ChaseCamera {
  /** From 0 during play to 1 while the figure poses for a photo. */
  posing = 0;
  /** Likewise, 1 while it rides or glides. */
  private riding = 0;
  /** Blocks behind the eye, as it was last placed. */
  distance = 0;
  /** From 1 over the shoulder to 0 straight behind, which is all that a narrow place has room for. */
  private shoulder = 1;
  private isNarrow = false;
  /** The share of the way out that it has reached. */
  private extent = 1;
  private readonly collider: Collider;
  private readonly probe = new Body(CLEARANCE, 2 * CLEARANCE);
  private readonly boom = { x: 0.5, y: 0.5, z: 0.5 };

  constructor(world: World) {
    this.collider = new Collider(world);
  }

  /** Whether the figure covers the middle of the view. */
  get isCrowded(): boolean {
    return this.shoulder * this.extent < 0.5;
  }

  animate(seconds: number, isPosing: boolean, isRiding = false): void {
    const share = Math.min(1, seconds * EASING);
    this.posing += (Number(isPosing) - this.posing) * share;
    this.riding += (Number(isRiding) - this.riding) * share;
    this.shoulder += (Number(!this.isNarrow) - this.shoulder) * share;
    this.extent += (1 - this.extent) * share;
  }

  /** `camera` must already face the right way. */
  carry(camera: Camera, eye: Place): void {
    const { boom, probe } = this;
    probe.x = eye.x;
    probe.y = eye.y - CLEARANCE;
    probe.z = eye.z;
    const overShoulder = this.clearShare(camera, 1);
    this.isNarrow = overShoulder < 0.6 && this.clearShare(camera, 0) > overShoulder + 0.25;
    this.extent = Math.min(this.extent, this.clearShare(camera, this.shoulder));
    // Between two of the places that were tried, the box may still graze an edge.
    while (this.extent > 0 && this.isBlockedAt(this.extent)) this.extent = Math.max(0, this.extent - 0.01);
    const { extent } = this;
    this.distance = this.offset('back') * extent;
    camera.place(
      eye.x + boom.x * extent,
      eye.y + boom.y * extent,
      eye.z + boom.z * extent,
      camera.yaw,
      camera.pitch,
    );
  }

  private offset(axis: keyof typeof PLAYING): number {
    return PLAYING[axis] + (POSING[axis] - PLAYING[axis]) * this.posing + RIDING[axis] * this.riding;
  }

  /** Sets `boom` to run from the eye to the camera's ideal place, and returns the share of it that is clear of blocks. */
  private clearShare({ right, up, forward }: Camera, shoulder: number): number {
    const { boom } = this;
    const across = this.offset('right') * shoulder;
    const above = this.offset('up') * shoulder;
    const back = this.offset('back');
    boom.x = right[0] * across + up[0] * above - forward[0] * back;
    boom.y = up[1] * above - forward[1] * back;
    boom.z = right[2] * across + up[2] * above - forward[2] * back;

    const steps = Math.ceil(Math.sqrt(across * across + above * above + back * back) / PROBE_STEP);
    let step = 1;
    while (step <= steps && !this.isBlockedAt(step / steps)) step++;
    if (step > steps) return 1;
    let clear = (step - 1) / steps;
    for (let i = 0, gap = 0.5 / steps; i < REFINEMENTS; i++, gap /= 2)
      if (!this.isBlockedAt(clear + gap)) clear += gap;
    return clear;
  }

  private isBlockedAt(share: number): boolean {
    const { boom } = this;
    return this.collider.overlaps(this.probe, boom.x * share, boom.y * share, boom.z * share);
  }
}
