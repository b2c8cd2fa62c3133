/**
 * Shortens the view among many buildings. A street of ornate houses has four times the quads of a forest, and the
 * horizon shows the houses that are then left out. Only columns with many models count, so land never shortens it.
 */
import type { Column } from '../../render/chunks/chunk-meshes';
import { GRID_SLOTS, gridSlot } from '../../voxel/coordinates';
import type { Quality } from '../settings/quality';

/** Quads of built columns all round, for each column of the quality's radius. About two fifths are in view at once. */
const QUADS_PER_RADIUS = 22000;
/** The view grows again only if it would then be within this share of the limit. */
const GROWING_SHARE = 0.75;
/** How many times the quads of its simple mesh a built column has in detail. */
const DETAIL_COST = 2.5;
const LEAST_DETAIL_RADIUS = 2.3;
const LEAST_RADIUS = 3;

/** From the quality itself down to two thirds of its radius. Detail goes first. */
function shorterViews(quality: Quality): Quality[] {
  const views = [quality];
  const least = Math.max(LEAST_RADIUS, Math.round((quality.radius * 2) / 3));
  const detailRadius = Math.min(
    quality.detailRadius,
    Math.max(LEAST_DETAIL_RADIUS, quality.detailRadius - 1.3),
  );
  for (let radius = quality.radius; radius >= least; radius--)
    views.push({ ...quality, radius, detailRadius });
  return views;
}

export class TownLimiter {
  private views: Quality[] = [];
  private step = 0;
  /** By grid slot: a chunk, and the quads of its simple mesh. They outlast the mesh, or a shortened view would grow again. */
  private readonly chunkX = new Int32Array(GRID_SLOTS);
  private readonly chunkZ = new Int32Array(GRID_SLOTS);
  private readonly quads = new Int32Array(GRID_SLOTS);
  private hasMetBuildings = false;
  private isOutdated = false;
  private centreX = 0;
  private centreZ = 0;

  /** Null until a quality is set. */
  get view(): Quality | null {
    return this.views[this.step] ?? null;
  }

  setQuality(quality: Quality): void {
    this.views = shorterViews(quality);
    this.step = Math.min(this.step, this.views.length - 1);
    this.isOutdated = true;
  }

  /** `builtQuads` is 0 for a column that is mostly land. */
  noteMesh({ cx, cz, style }: Pick<Column, 'cx' | 'cz' | 'style'>, builtQuads: number): void {
    const slot = gridSlot(cx, cz);
    if (builtQuads === 0 && this.quads[slot] === 0) return;
    this.chunkX[slot] = cx;
    this.chunkZ[slot] = cz;
    this.quads[slot] = style === 'detailed' ? builtQuads / DETAIL_COST : builtQuads;
    this.hasMetBuildings = this.isOutdated = true;
  }

  /** For another world. */
  forget(): void {
    this.quads.fill(0);
    this.isOutdated = true;
  }

  /** True if `view` has changed. */
  update(cx: number, cz: number): boolean {
    if (!this.hasMetBuildings || (!this.isOutdated && cx === this.centreX && cz === this.centreZ))
      return false;
    const { views, step: before } = this;
    const limit = views[0].radius * QUADS_PER_RADIUS;
    this.isOutdated = false;
    this.centreX = cx;
    this.centreZ = cz;
    while (this.step < views.length - 1 && this.quadsIn(views[this.step]) > limit) this.step++;
    while (this.step > 0 && this.quadsIn(views[this.step - 1]) < limit * GROWING_SHARE) this.step--;
    return this.step !== before;
  }

  private quadsIn({ radius, detailRadius }: Quality): number {
    const { centreX, centreZ, chunkX, chunkZ, quads } = this;
    let simple = 0;
    let detailed = 0;
    for (let dz = -radius; dz <= radius; dz++) {
      for (let dx = -radius; dx <= radius; dx++) {
        const slot = gridSlot(centreX + dx, centreZ + dz);
        const squared = dx * dx + dz * dz;
        if (squared > radius * radius || chunkX[slot] !== centreX + dx || chunkZ[slot] !== centreZ + dz)
          continue;
        if (squared <= detailRadius * detailRadius) detailed += quads[slot];
        else simple += quads[slot];
      }
    }
    return simple + detailed * DETAIL_COST;
  }
}
