import type { CameraPose } from '../ports/frame';
import { DEFAULT_HEIGHT } from '../voxel/coordinates';
import type { Ray } from '../voxel/raycast';
import { Frustum } from './frustum';
import { UNIFORM, type Uniforms } from './shaders/uniforms';

const RADIANS = Math.PI / 180;

/** Everything is drawn relative to an origin that follows in steps of this, so floats stay precise. */
const ORIGIN_STEP = 256;
/** The origin stays until the camera is this far from it on an axis, so that walking to and fro does not move it. */
const ORIGIN_REACH = 160;

export class Camera implements CameraPose {
  worldX = 0.5;
  worldZ = 0.5;
  originX = 0;
  originZ = 0;
  x = 0.5;
  y = 0.5;
  z = 0.5;
  yaw = 0;
  pitch = 0;
  roll = 0;
  fieldOfView = 70;
  aspect = 1;
  worldHeight: number = DEFAULT_HEIGHT;
  readonly near = 0.06;
  readonly far = 4096;
  /** Nothing further than this along the ground is visible through the fog. */
  sight = 100;
  /** Unit vectors, as x, y, z. */
  readonly right = new Float64Array(3);
  readonly up = new Float64Array(3);
  readonly forward = new Float64Array(3);
  tanHalfHeight = 1;
  readonly frustum: Frustum = new Frustum(this);
  /** What the vectors were last worked out from, beside the angles. */
  private readonly placed = { fieldOfView: NaN, aspect: 0 };

  /** The angles are in degrees. A positive `roll` lifts the camera's right side. */
  place(x: number, y: number, z: number, yaw: number, pitch: number, roll = 0): void {
    const isSamePlace = x === this.worldX && y === this.y && z === this.worldZ;
    const { placed } = this;
    const isSameLens = placed.fieldOfView === this.fieldOfView && placed.aspect === this.aspect;
    const isSameTurn = isSameLens && yaw === this.yaw && pitch === this.pitch && roll === this.roll;
    if (isSamePlace && isSameTurn) return;
    this.worldX = x;
    this.worldZ = z;
    if (Math.abs(x - this.originX) > ORIGIN_REACH)
      this.originX = (Math.round(x / ORIGIN_STEP) * ORIGIN_STEP) | 0;
    if (Math.abs(z - this.originZ) > ORIGIN_REACH)
      this.originZ = (Math.round(z / ORIGIN_STEP) * ORIGIN_STEP) | 0;
    this.x = x - this.originX;
    this.y = y;
    this.z = z - this.originZ;
    if (!isSameTurn) this.turn(yaw, pitch, roll);
    this.frustum.follow();
  }

  private turn(yaw: number, pitch: number, roll: number): void {
    this.yaw = yaw;
    this.pitch = pitch;
    this.roll = roll;
    this.placed.fieldOfView = this.fieldOfView;
    this.placed.aspect = this.aspect;

    const { right, up, forward } = this;
    const sinYaw = Math.sin(yaw * RADIANS);
    const cosYaw = Math.cos(yaw * RADIANS);
    const sinPitch = Math.sin(pitch * RADIANS);
    const cosPitch = Math.cos(pitch * RADIANS);
    right[0] = cosYaw;
    right[1] = 0;
    right[2] = -sinYaw;
    up[0] = sinYaw * sinPitch;
    up[1] = cosPitch;
    up[2] = cosYaw * sinPitch;
    forward[0] = -sinYaw * cosPitch;
    forward[1] = sinPitch;
    forward[2] = -cosYaw * cosPitch;
    if (roll !== 0) this.tilt(roll * RADIANS);
    this.tanHalfHeight = Math.tan((this.fieldOfView / 2) * RADIANS);
  }

  /** Points a ray through a point of the screen, where −1 to 1 runs left to right and bottom to top. */
  aim(screenX: number, screenY: number, ray: Ray): void {
    const { right, up, forward } = this;
    const across = screenX * this.tanHalfHeight * this.aspect;
    const above = screenY * this.tanHalfHeight;
    const length = Math.sqrt(1 + across * across + above * above);
    ray.dx = (forward[0] + right[0] * across + up[0] * above) / length;
    ray.dy = (forward[1] + right[1] * across + up[1] * above) / length;
    ray.dz = (forward[2] + right[2] * across + up[2] * above) / length;
  }

  /**
   * The opposite of `aim`: writes where on the screen a place in the world is. For a place behind the camera it returns
   * false, and the point only says which way to turn.
   */
  project(x: number, y: number, z: number, point: { x: number; y: number }): boolean {
    const { right, up, forward } = this;
    const east = x - this.worldX;
    const above = y - this.y;
    const south = z - this.worldZ;
    const ahead = east * forward[0] + above * forward[1] + south * forward[2];
    const halfHeight = Math.max(this.near, Math.abs(ahead)) * this.tanHalfHeight;
    point.x = (east * right[0] + above * right[1] + south * right[2]) / (halfHeight * this.aspect);
    point.y = (east * up[0] + above * up[1] + south * up[2]) / halfHeight;
    return ahead > this.near;
  }

  writeUniforms(uniforms: Uniforms, clock: number): void {
    const { right, up, forward, near, far, x, y, z } = this;
    const tanHeight = this.tanHalfHeight;
    const tanWidth = tanHeight * this.aspect;
    const depthScale = (far + near) / (far - near);
    // Shaders subtract the eye themselves, so the matrix only turns and projects.
    for (let axis = 0; axis < 3; axis++) {
      const column = UNIFORM.projection + axis * 4;
      uniforms.set(
        column,
        right[axis] / tanWidth,
        up[axis] / tanHeight,
        forward[axis] * depthScale,
        forward[axis],
      );
    }
    uniforms.set(UNIFORM.projection + 12, 0, 0, (-2 * far * near) / (far - near), 0);
    uniforms.set(UNIFORM.eye, x, y, z, clock);
    uniforms.set(UNIFORM.right, right[0] * tanWidth, right[1] * tanWidth, right[2] * tanWidth, this.aspect);
    uniforms.set(UNIFORM.up, up[0] * tanHeight, up[1] * tanHeight, up[2] * tanHeight, tanHeight);
    uniforms.set(UNIFORM.forward, forward[0], forward[1], forward[2], 0);
  }

  private tilt(radians: number): void {
    const { right, up } = this;
    const [sine, cosine] = [Math.sin(radians), Math.cos(radians)];
    for (let axis = 0; axis < 3; axis++) {
      const level = right[axis];
      right[axis] = level * cosine + up[axis] * sine;
      up[axis] = up[axis] * cosine - level * sine;
    }
  }
}
