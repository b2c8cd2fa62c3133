import { clamp } from '../../core/numbers';
import type { Camera } from '../../render/camera';
import { type Place, WORLD_BORDER } from '../../voxel/coordinates';

const DEGREES = 180 / Math.PI;
/** A view whose forward axis has this much y is taken to be straight up or down, where yaw and roll are one turn. */
const VERTICAL = 0.99999;

/** The pose of a camera that the host places, while `Parts.camera` says that it does. */
export class HostCamera {
  /** Vertical, in degrees. */
  fieldOfView = 70;
  showsPlayer = true;
  private x = 0.5;
  private y = 0.5;
  private z = 0.5;
  private yaw = 0;
  private pitch = 0;
  private roll = 0;

  /** The place is in blocks of the world, and the axes are unit vectors. */
  place({ x, y, z }: Place, right: Place, up: Place, forward: Place): void {
    if (!Number.isFinite(x + y + z + forward.x + forward.y + forward.z))
      throw new RangeError(`The camera needs a finite position and rotation, but is at ${x}, ${y}, ${z}.`);
    const isVertical = Math.abs(forward.y) > VERTICAL;
    this.x = clamp(x, -WORLD_BORDER, WORLD_BORDER);
    this.y = y;
    this.z = clamp(z, -WORLD_BORDER, WORLD_BORDER);
    this.pitch = Math.asin(clamp(forward.y, -1, 1)) * DEGREES;
    this.yaw = (isVertical ? Math.atan2(-right.z, right.x) : Math.atan2(-forward.x, -forward.z)) * DEGREES;
    this.roll = isVertical ? 0 : Math.atan2(right.y, up.y) * DEGREES;
  }

  carry(camera: Camera): void {
    camera.fieldOfView = this.fieldOfView;
    camera.place(this.x, this.y, this.z, this.yaw, this.pitch, this.roll);
  }
}
