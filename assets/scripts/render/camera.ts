import type { CameraPose } from '../ports/frame';
import { DEFAULT_HEIGHT } from '../voxel/coordinates';
import type { Ray } from '../voxel/raycast';
import { UNIFORM, type Uniforms } from './shaders/uniforms';

const RADIANS = Math.PI / 180;

/** Everything is drawn relative to an origin that follows in steps of this, so floats stay precise. */
const ORIGIN_STEP = 256;
/** The origin stays until the camera is this far from it on an axis, so that walking to and fro does not move it. */
const ORIGIN_REACH = 160;

/**
 * Culling counts in whole sixteenths of a block, since without JIT every fractional result is allocated. Each column is
 * grown by `SLACK` sixteenths, which is more than all the rounding can add up to.
 */
const GRID = 16;
const COLUMN = 16 * GRID;
const SLACK = 4;
const NORMAL_SCALE = 8192;
/** The radius, in blocks, of a sphere that holds any creature, allowing for interpolation and for rounding to cells. */
const FIGURE_RADIUS = 4;

/** The length of the array that `updateCullingKey` takes. */
export const CULLING_KEY_LENGTH = 17;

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
  /** Changes whenever what it sees may have, apart from a change of `sight`. */
  version = 0;
  /** What the planes were last worked out from, beside the public fields. */
  private readonly placed = { roll: NaN, fieldOfView: 0, aspect: 0 };
  private tanHalfHeight = 1;
  /** The inward normals of the four side planes, which pass through the camera. */
  private readonly planes = new Int32Array(12);
  /**
   * The dot product with a plane's normal of a point that is `FIGURE_RADIUS` outside it: for the left and right planes,
   * and for the top and bottom ones.
   */
  private sideMargin = 0;
  private topMargin = 0;
  private gridX = 0;
  private gridY = 0;
  private gridZ = 0;

  /** The angles are in degrees. A positive `roll` lifts the camera's right side. */
  place(x: number, y: number, z: number, yaw: number, pitch: number, roll = 0): void {
    const isSamePlace = x === this.worldX && y === this.y && z === this.worldZ;
    const { placed } = this;
    const isSameLens = placed.fieldOfView === this.fieldOfView && placed.aspect === this.aspect;
    const isSameTurn = isSameLens && yaw === this.yaw && pitch === this.pitch && roll === placed.roll;
    if (isSamePlace && isSameTurn) return;
    this.version++;
    this.worldX = x;
    this.worldZ = z;
    if (Math.abs(x - this.originX) > ORIGIN_REACH)
      this.originX = (Math.round(x / ORIGIN_STEP) * ORIGIN_STEP) | 0;
    if (Math.abs(z - this.originZ) > ORIGIN_REACH)
      this.originZ = (Math.round(z / ORIGIN_STEP) * ORIGIN_STEP) | 0;
    this.x = x - this.originX;
    this.y = y;
    this.z = z - this.originZ;
    this.gridX = (x * GRID) | 0;
    this.gridY = (y * GRID) | 0;
    this.gridZ = (z * GRID) | 0;
    if (!isSameTurn) this.turn(yaw, pitch, roll);
  }

  private turn(yaw: number, pitch: number, roll: number): void {
    this.yaw = yaw;
    this.pitch = pitch;
    this.placed.roll = roll;
    this.placed.fieldOfView = this.fieldOfView;
    this.placed.aspect = this.aspect;

    const { right, up, forward, planes } = this;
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

    const tanHeight = (this.tanHalfHeight = Math.tan((this.fieldOfView / 2) * RADIANS));
    const tanWidth = tanHeight * this.aspect;
    this.sideMargin = (-FIGURE_RADIUS * NORMAL_SCALE * Math.hypot(1, tanWidth)) | 0;
    this.topMargin = (-FIGURE_RADIUS * NORMAL_SCALE * Math.hypot(1, tanHeight)) | 0;
    for (let axis = 0; axis < 3; axis++) {
      planes[axis] = (forward[axis] * tanWidth + right[axis]) * NORMAL_SCALE;
      planes[3 + axis] = (forward[axis] * tanWidth - right[axis]) * NORMAL_SCALE;
      planes[6 + axis] = (forward[axis] * tanHeight + up[axis]) * NORMAL_SCALE;
      planes[9 + axis] = (forward[axis] * tanHeight - up[axis]) * NORMAL_SCALE;
    }
  }

  /** Copies all that `sectionsInView` depends on to `key`, and returns false if that held it already. */
  updateCullingKey(key: Int32Array): boolean {
    const { planes, gridX, gridY, gridZ, sight, worldHeight } = this;
    let isSame = key[12] === gridX && key[13] === gridY && key[14] === gridZ;
    isSame &&= key[15] === Math.ceil(sight * GRID) && key[16] === worldHeight;
    for (let i = 0; i < 12 && isSame; i++) isSame = key[i] === planes[i];
    if (isSame) return false;
    key.set(planes);
    key[12] = gridX;
    key[13] = gridY;
    key[14] = gridZ;
    key[15] = Math.ceil(sight * GRID);
    key[16] = worldHeight;
    return true;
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

  /** A bit for each section of a column that may be in the frustum and short of the fog's end. */
  sectionsInView(cx: number, cz: number): number {
    const { planes, gridY } = this;
    const west = cx * COLUMN - this.gridX - SLACK;
    const north = cz * COLUMN - this.gridZ - SLACK;
    const east = west + COLUMN + 2 * SLACK;
    const south = north + COLUMN + 2 * SLACK;
    const gapX = west > 0 ? west : east < 0 ? east : 0;
    const gapZ = north > 0 ? north : south < 0 ? south : 0;
    const sight = this.sight * GRID;
    if (gapX * gapX + gapZ * gapZ > sight * sight) return 0;

    // For each plane, take the column's vertical edge that lies furthest inside it. Where that edge crosses the plane
    // is an upper or a lower limit on the sections that can be seen.
    const levels = this.worldHeight >> 4;
    const top = this.worldHeight * GRID;
    let sections = (1 << levels) - 1;
    for (let i = 0; i < 12 && sections !== 0; i += 3) {
      const normalX = planes[i];
      const normalY = planes[i + 1];
      const normalZ = planes[i + 2];
      const atBottom =
        normalX * (normalX > 0 ? east : west) + normalZ * (normalZ > 0 ? south : north) - normalY * gridY;
      const atTop = atBottom + normalY * top;
      const margin = (normalY < 0 ? 0 - normalY : normalY) * SLACK;
      if (atBottom >= 0 && atTop >= 0) continue;
      if (atBottom + margin < 0 && atTop + margin < 0) return 0;
      const level = Math.min(levels, ((atBottom + margin) / (0 - normalY * COLUMN)) | 0);
      sections &= normalY > 0 ? -1 << level : (2 << level) - 1;
    }
    return sections;
  }

  /** Whether a square column, from the bottom of the world up to `top`, may be in the frustum. In blocks. */
  seesColumn(west: number, north: number, side: number, top: number, bottom = 0): boolean {
    const { planes } = this;
    // In whole blocks, grown by two, which keeps the sums within small integers.
    const fromX = west - (this.gridX >> 4) - 2;
    const fromZ = north - (this.gridZ >> 4) - 2;
    const fromY = -(this.gridY >> 4) - 2;
    for (let i = 0; i < 12; i += 3) {
      const furthest =
        planes[i] * (planes[i] > 0 ? fromX + side + 4 : fromX) +
        planes[i + 1] * (planes[i + 1] > 0 ? fromY + top + 4 : fromY + bottom) +
        planes[i + 2] * (planes[i + 2] > 0 ? fromZ + side + 4 : fromZ);
      if (furthest < 0) return false;
    }
    return true;
  }

  /** Whether a creature may be in view, if its feet are in the cell this far from the camera's own. */
  seesFigure(x: number, y: number, z: number): boolean {
    const { planes, sideMargin, topMargin } = this;
    y++;
    return (
      planes[0] * x + planes[1] * y + planes[2] * z > sideMargin &&
      planes[3] * x + planes[4] * y + planes[5] * z > sideMargin &&
      planes[6] * x + planes[7] * y + planes[8] * z > topMargin &&
      planes[9] * x + planes[10] * y + planes[11] * z > topMargin
    );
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
