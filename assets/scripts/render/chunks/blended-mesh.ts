import { MAX_MESH_QUADS } from '../../ports/frame';
import type { DrawLayer, QuadBuffer } from '../layer';
import { ANY_MODEL, FAR_MODEL, NEAR_MODEL } from '../meshing/models/model-vertex';
import { COARSE, REGION_SHIFT, WORDS_PER_QUAD } from '../meshing/vertex';
import { SegmentedMesh } from './segmented-mesh';

/** The eye's cell in the frame, and how many more quads may be sorted in this frame because the eye has moved. */
export interface SortingEye {
  x: number;
  y: number;
  z: number;
  quadsLeft: number;
}

let keys = new Int32Array(0);

/**
 * Water and coloured glass. Water alone looks the same in any order, but glass must be drawn from back to front. So a
 * mesh with glass in it draws a sorted copy, which is made again when its quads change or the eye enters another cell.
 *
 * Cells are ordered by their height from the eye, and then by their distance along x plus z. A line of sight moves away
 * from the eye on every axis, so no cell can hide one that comes after it.
 */
export class BlendedMesh extends SegmentedMesh {
  private sorted: QuadBuffer | null = null;
  private sortedQuads = 0;
  private hasChanged = false;
  private hasGlass = false;
  private lowest = 0;
  private highest = 0;
  private sortedFor = -1;

  /** `side` is its width in blocks. */
  constructor(
    layer: DrawLayer,
    segments: number,
    spare: number,
    private readonly side: number,
  ) {
    super(layer, segments, spare);
  }

  drawSorted(segments: number, x: number, z: number, eye: SortingEye): void {
    if ((segments & this.filled) === 0) return;
    if (this.hasChanged) this.survey();
    if (!this.hasGlass) return this.draw(segments, x, z);
    // From anywhere beyond its bounds, the order is the same as from the nearest cell within them.
    const eyeX = Math.max(0, Math.min(this.side - 1, eye.x - x));
    const eyeY = Math.max(this.lowest, Math.min(this.highest, eye.y));
    const eyeZ = Math.max(0, Math.min(this.side - 1, eye.z - z));
    const viewpoint = eyeX | (eyeZ << 8) | (eyeY << 16);
    if (this.sorted === null || (viewpoint !== this.sortedFor && eye.quadsLeft > 0)) {
      this.sort(eyeX, eyeY, eyeZ);
      this.sortedFor = viewpoint;
      eye.quadsLeft -= this.sortedQuads;
    }
    if (this.sorted) this.layer.draw(this.sorted, 0, this.sortedQuads, x, z);
  }

  override clear(): void {
    super.clear();
    this.dropSorted();
  }

  protected override commit(): void {
    super.commit();
    this.hasChanged = true;
    if (this.filled === 0) this.dropSorted();
  }

  private dropSorted(): void {
    if (this.sorted) this.layer.give(this.sorted);
    this.sorted = null;
  }

  private survey(): void {
    const words = (this.buffer as QuadBuffer).words;
    const end = this.bytes >> 2;
    let flags = 0;
    for (let i = 0; i < end; i += WORDS_PER_QUAD) flags |= words[i];
    this.dropSorted();
    this.hasChanged = false;
    // A mesh that needs several draws, which takes thousands of separate blocks of glass, is not sorted.
    this.hasGlass = (flags & ANY_MODEL) !== 0 && end <= MAX_MESH_QUADS * WORDS_PER_QUAD;
    this.lowest = 255;
    this.highest = 0;
    for (let i = 1; i < end && this.hasGlass; i += WORDS_PER_QUAD) {
      if (words[i] === 0) continue;
      const y = (words[i] >> 8) & 255;
      if (y < this.lowest) this.lowest = y;
      if (y > this.highest) this.highest = y;
    }
  }

  private sort(eyeX: number, eyeY: number, eyeZ: number): void {
    const from = (this.buffer as QuadBuffer).words;
    const slots = this.bytes / (4 * WORDS_PER_QUAD);
    if (keys.length < slots) keys = new Int32Array(slots);
    let count = 0;
    for (let slot = 0; slot < slots; slot++) {
      const corner = from[slot * WORDS_PER_QUAD];
      const quad = from[slot * WORDS_PER_QUAD + 1];
      if (quad === 0) continue;
      const isSimple = (corner & NEAR_MODEL) === 0 && (corner & (FAR_MODEL | COARSE)) !== 0;
      const region = isSimple ? corner >> REGION_SHIFT : 0;
      const dx = (quad & 15) + ((region & 1) << 4) - eyeX;
      const dy = ((quad >> 8) & 255) - eyeY;
      const dz = ((quad >> 4) & 15) + ((region & 2) << 3) - eyeZ;
      const distance = ((dy < 0 ? -dy : dy) << 6) + (dx < 0 ? -dx : dx) + (dz < 0 ? -dz : dz);
      keys[count++] = (distance << 16) | slot;
    }
    keys.subarray(0, count).sort();

    const sorted = (this.sorted ??= this.layer.take(count));
    const to = sorted.words;
    for (let i = count - 1, at = 0; i >= 0; i--, at += WORDS_PER_QUAD) {
      const start = (keys[i] & 0xffff) * WORDS_PER_QUAD;
      to[at] = from[start];
      to[at + 2] = from[start + 2];
      to[at + 4] = from[start + 4];
      to[at + 6] = from[start + 6];
      to[at + 1] = to[at + 3] = to[at + 5] = to[at + 7] = from[start + 1];
    }
    sorted.commit((this.sortedQuads = count));
  }
}
