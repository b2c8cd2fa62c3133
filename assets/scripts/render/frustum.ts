/**
 * What a camera may see. It is a little wider than the view, and follows the camera only once that has moved or turned
 * by the difference, so that the result of culling holds for several frames.
 */

/** Blocks along each axis, and degrees in all, by which the camera may stray before the frustum follows. */
const MOST_MOVE = 1;
const MOST_TURN = 1;

/**
 * Culling counts in whole sixteenths of a block, since without JIT every fractional result is allocated. Each column is
 * grown by `SLACK` sixteenths, or by `BLOCK_SLACK` blocks, which allows for the camera's straying and for all rounding.
 */
const GRID = 16;
const COLUMN = 16 * GRID;
const SLACK = MOST_MOVE * GRID + 4;
const BLOCK_SLACK = Math.ceil(MOST_MOVE) + 2;
const NORMAL_SCALE = 8192;
/** The radius, in blocks, of a sphere that holds any creature, allowing for interpolation and for rounding to cells. */
const FIGURE_RADIUS = 4;

/** Versions are unique among all frustums, so a view can be drawn from one camera and then from another. */
let lastVersion = 0;

interface Viewpoint {
  readonly worldX: number;
  readonly y: number;
  readonly worldZ: number;
  readonly originX: number;
  readonly originZ: number;
  readonly yaw: number;
  readonly pitch: number;
  readonly roll: number;
  readonly aspect: number;
  readonly tanHalfHeight: number;
  readonly right: Float64Array;
  readonly up: Float64Array;
  readonly forward: Float64Array;
  readonly sight: number;
  readonly worldHeight: number;
}

export class Frustum {
  /** Grows whenever it has followed the camera, which it also does when the origin moves. */
  version = 0;
  /** The camera as it was then. */
  private readonly pose = {
    yaw: NaN,
    pitch: 0,
    roll: 0,
    aspect: 0,
    tanHalfHeight: 0,
    originX: 0,
    originZ: 0,
  };
  private gridX = 0;
  private gridY = 0;
  private gridZ = 0;
  /** The inward normals of the four side planes, which pass through that place. */
  private readonly planes = new Int32Array(12);
  /**
   * The dot product with a plane's normal of a point that is `FIGURE_RADIUS` outside it: for the left and right planes,
   * and for the top and bottom ones.
   */
  private sideMargin = 0;
  private topMargin = 0;

  constructor(private readonly camera: Viewpoint) {}

  /** Call whenever the camera has changed. */
  follow(): void {
    const { camera, pose } = this;
    const { yaw, pitch, roll, aspect, tanHalfHeight, originX, originZ } = camera;
    const gridX = (camera.worldX * GRID) | 0;
    const gridY = (camera.y * GRID) | 0;
    const gridZ = (camera.worldZ * GRID) | 0;
    const move = Math.max(
      Math.abs(gridX - this.gridX),
      Math.abs(gridY - this.gridY),
      Math.abs(gridZ - this.gridZ),
    );
    const turn = Math.abs(yaw - pose.yaw) + Math.abs(pitch - pose.pitch) + Math.abs(roll - pose.roll);
    const isSameLens = aspect === pose.aspect && tanHalfHeight === pose.tanHalfHeight;
    const isSameOrigin = originX === pose.originX && originZ === pose.originZ;
    if (move < MOST_MOVE * GRID && turn <= MOST_TURN && isSameLens && isSameOrigin) return;
    Object.assign(pose, { yaw, pitch, roll, aspect, tanHalfHeight, originX, originZ });
    this.gridX = gridX;
    this.gridY = gridY;
    this.gridZ = gridZ;
    this.version = ++lastVersion;
    this.placePlanes();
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
    const sight = this.camera.sight * GRID;
    if (gapX * gapX + gapZ * gapZ > sight * sight) return 0;

    // For each plane, take the column's vertical edge that lies furthest inside it. Where that edge crosses the plane
    // is an upper or a lower limit on the sections that can be seen.
    const { worldHeight } = this.camera;
    const levels = worldHeight >> 4;
    const top = worldHeight * GRID;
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
    // In whole blocks, which keeps the sums within small integers.
    const fromX = west - (this.gridX >> 4) - BLOCK_SLACK;
    const fromZ = north - (this.gridZ >> 4) - BLOCK_SLACK;
    const fromY = -(this.gridY >> 4) - BLOCK_SLACK;
    for (let i = 0; i < 12; i += 3) {
      const furthest =
        planes[i] * (planes[i] > 0 ? fromX + side + 2 * BLOCK_SLACK : fromX) +
        planes[i + 1] * (planes[i + 1] > 0 ? fromY + top + 2 * BLOCK_SLACK : fromY + bottom) +
        planes[i + 2] * (planes[i + 2] > 0 ? fromZ + side + 2 * BLOCK_SLACK : fromZ);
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

  private placePlanes(): void {
    const { planes } = this;
    const { right, up, forward, tanHalfHeight, aspect } = this.camera;
    const tanWidth = widen(tanHalfHeight * aspect, tanHalfHeight);
    const tanHeight = widen(tanHalfHeight, tanHalfHeight * aspect);
    this.sideMargin = (-FIGURE_RADIUS * NORMAL_SCALE * Math.hypot(1, tanWidth)) | 0;
    this.topMargin = (-FIGURE_RADIUS * NORMAL_SCALE * Math.hypot(1, tanHeight)) | 0;
    for (let axis = 0; axis < 3; axis++) {
      planes[axis] = (forward[axis] * tanWidth + right[axis]) * NORMAL_SCALE;
      planes[3 + axis] = (forward[axis] * tanWidth - right[axis]) * NORMAL_SCALE;
      planes[6 + axis] = (forward[axis] * tanHeight + up[axis]) * NORMAL_SCALE;
      planes[9 + axis] = (forward[axis] * tanHeight - up[axis]) * NORMAL_SCALE;
    }
  }
}

/**
 * The tangent of half a view's angle, opened to allow for `MOST_TURN`. `across` is that of the other half angle. Opening
 * a plane moves the view's corners less than the middle of its edge, so it is opened until the corners have room.
 */
function widen(tangent: number, across: number): number {
  const cornerShare = Math.hypot(1, tangent) / Math.hypot(1, tangent, across);
  const opening = Math.asin(Math.min(1, Math.sin((MOST_TURN * Math.PI) / 180) / cornerShare)) * 1.05;
  return Math.tan(Math.min(1.55, Math.atan(tangent) + opening));
}
