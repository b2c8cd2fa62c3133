import { clamp } from '../../scripts/core/numbers';
import type { Rect } from '../../scripts/ports/platform';
import type { MapZoom } from '../../scripts/ui/screens/context';
import { WORLD_BORDER } from '../../scripts/voxel/coordinates';

/** In these many milliseconds a glide, such as a zoom by a button, and a fling each lose 63% of their pace. */
const GLIDE_MS = 70;
const FLING_MS = 300;
/** Interface units a millisecond, below which a fling stops. */
const SLOWEST_FLING = 0.02;

/** The part of the world that the map shows, and how that moves. Points of the screen are in interface units. */
export class Viewport {
  rect: Rect = { x: 0, y: 0, w: 1, h: 1 };
  /** Blocks to an interface unit. It follows the zoom's. */
  scale: number;
  /** In interface units a millisecond. */
  readonly fling = { x: 0, y: 0 };
  private goal: { readonly x: number; readonly z: number } | null = null;

  /** (x, z) is the middle, in blocks. */
  constructor(
    public x: number,
    public z: number,
    private readonly zoom: MapZoom,
  ) {
    this.scale = zoom.scale;
  }

  toScreen(x: number, z: number): [x: number, y: number] {
    const { rect, scale } = this;
    return [rect.x + rect.w / 2 + (x - this.x) / scale, rect.y + rect.h / 2 + (z - this.z) / scale];
  }

  toWorld(x: number, y: number): [x: number, z: number] {
    const { rect, scale } = this;
    return [this.x + (x - rect.x - rect.w / 2) * scale, this.z + (y - rect.y - rect.h / 2) * scale];
  }

  /** Like `toScreen`, but what lies off the map is brought to `margin` inside its edge, in the same direction. */
  toScreenOrEdge(x: number, z: number, margin: number): [x: number, y: number] {
    const { rect, scale } = this;
    const [right, down] = [(x - this.x) / scale, (z - this.z) / scale];
    const shrink = Math.min(
      1,
      (rect.w / 2 - margin) / Math.abs(right),
      (rect.h / 2 - margin) / Math.abs(down),
    );
    return [rect.x + rect.w / 2 + right * shrink, rect.y + rect.h / 2 + down * shrink];
  }

  /** Where a square of the world lies on the screen. */
  squareAt(west: number, north: number, side: number): Rect {
    const [x, y] = this.toScreen(west, north);
    return { x, y, w: side / this.scale, h: side / this.scale };
  }

  clip(square: Rect): Rect {
    const { rect } = this;
    const [x, y] = [Math.max(square.x, rect.x), Math.max(square.y, rect.y)];
    const w = Math.min(square.x + square.w, rect.x + rect.w) - x;
    return { x, y, w, h: Math.min(square.y + square.h, rect.y + rect.h) - y };
  }

  /** Moves the land with a finger. */
  drag(dx: number, dy: number): void {
    this.x = clamp(this.x - dx * this.scale, -WORLD_BORDER, WORLD_BORDER);
    this.z = clamp(this.z - dy * this.scale, -WORLD_BORDER, WORLD_BORDER);
  }

  /** Zooms at once, and keeps the land that is under a point of the screen there. */
  magnify(factor: number, x: number, y: number): void {
    const held = this.toWorld(x, y);
    this.stop();
    this.zoom.setScale(this.scale / factor);
    this.scale = this.zoom.scale;
    const [movedX, movedY] = this.toScreen(held[0], held[1]);
    this.drag(x - movedX, y - movedY);
  }

  glideTo(x: number, z: number): void {
    this.stop();
    this.goal = { x, z };
  }

  stop(): void {
    this.goal = null;
    this.fling.x = this.fling.y = 0;
  }

  /** Returns true if the view has moved. */
  update(ms: number): boolean {
    const { fling, goal, zoom } = this;
    const isFlung = Math.hypot(fling.x, fling.y) > SLOWEST_FLING;
    if (!isFlung && !goal && this.scale === zoom.scale) return false;
    const left = Math.exp(-ms / GLIDE_MS);
    const ratio = (this.scale / zoom.scale) ** left;
    this.scale = Math.abs(ratio - 1) < 0.002 ? zoom.scale : zoom.scale * ratio;
    if (goal) {
      const isThere = Math.hypot(goal.x - this.x, goal.z - this.z) * left < this.scale / 2;
      this.x = goal.x + (isThere ? 0 : (this.x - goal.x) * left);
      this.z = goal.z + (isThere ? 0 : (this.z - goal.z) * left);
      if (isThere) this.goal = null;
    }
    if (isFlung) {
      const kept = Math.exp(-ms / FLING_MS);
      this.drag(fling.x * FLING_MS * (1 - kept), fling.y * FLING_MS * (1 - kept));
      fling.x *= kept;
      fling.y *= kept;
    }
    return true;
  }
}
