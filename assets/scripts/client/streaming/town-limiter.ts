/**
 * Shortens the view among many buildings. A street of ornate houses has four times the quads of a forest, and the
 * horizon shows the houses that are then left out. Only columns with many models count, so land never shortens it.
 */
import type { Column } from '../../render/chunks/chunk-meshes';
import { GRID_SLOTS, gridSlot } from '../../voxel/coordinates';
import type { Quality } from '../settings/quality';

/** Quads of built columns all round, for each square of the quality's radius. About two fifths are in view at once. */
const QUADS_PER_SQUARE = 3650;
/** A view with no more than this many times the quads of the shortest is not shortened, as beside one great castle. */
const WORTH_SHORTENING = 1.15;
/** The view grows again only if it would then be within this share of the limit. */
const GROWING_SHARE = 0.75;
/** How many times the quads of its simple mesh a built column has in detail. */
const DETAIL_COST = 2.5;
const SHORT_DETAIL_RADIUS = 2.3;
const SHORT_RADIUS = 3;
/** A radius and a detail radius each, for towns that are too dense even for those. */
const LAST_RESORTS = [
  [3, 1.5],
  [2, 1.5],
];

/** From the quality itself down. Detail is cut first, then the radius. */
function shorterViews(quality: Quality): Quality[] {
  const views = [quality];
  const detail = Math.min(quality.detailRadius, Math.max(SHORT_DETAIL_RADIUS, quality.detailRadius - 1.3));
  for (let radius = quality.radius; radius >= SHORT_RADIUS; radius--)
    views.push({ ...quality, radius, detailRadius: radius > SHORT_RADIUS ? detail : SHORT_DETAIL_RADIUS });
  return views.concat(LAST_RESORTS.map(([radius, detailRadius]) => ({ ...quality, radius, detailRadius })));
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
    this.isOutdated = false;
    this.centreX = cx;
    this.centreZ = cz;
    const fewest = this.quadsIn(views[views.length - 1]);
    const limit = Math.max(views[0].radius ** 2 * QUADS_PER_SQUARE, fewest * WORTH_SHORTENING);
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
