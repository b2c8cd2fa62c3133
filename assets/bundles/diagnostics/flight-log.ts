import type { Stats } from '../../scripts/client/script/api';

/** What was measured in each frame of a flight. Times are in milliseconds. */
export class FlightLog {
  /** From the start of one frame to the start of the next. */
  readonly intervals: number[] = [];
  /** From the start of a frame until the host has made its last draw call. */
  readonly scripts: number[] = [];
  readonly drawCalls: number[] = [];
  readonly triangles: number[] = [];
  interruptions = 0;
  /** From opening the world until its whole view was drawn. Null if the flight did not wait that long. */
  landMs: number | null = null;
  /** The size of the drawing buffer, and the least number of chunks that were drawn to each side. */
  resolution = '';
  radius = Infinity;
  private frameBegan: number | null = null;
  private isUndrawn = false;

  /** `stats` are those of the frame before. */
  beginFrame(now: number, stats: Stats, resolution: string, radius: number): void {
    if (resolution !== this.resolution) this.interrupt();
    if (this.frameBegan !== null) this.intervals.push(now - this.frameBegan);
    this.drawCalls.push(stats.drawCalls);
    this.triangles.push(stats.triangles);
    this.resolution = resolution;
    this.radius = Math.min(this.radius, radius);
    this.frameBegan = now;
    this.isUndrawn = true;
  }

  frameDrawn(now: number): void {
    if (this.isUndrawn && this.frameBegan !== null) this.scripts.push(now - this.frameBegan);
    this.isUndrawn = false;
  }

  /** The time until the next frame says nothing of the device, and is left out. */
  interrupt(): void {
    if (this.frameBegan !== null) this.interruptions++;
    this.frameBegan = null;
  }
}
