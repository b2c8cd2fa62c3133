import { SIDE_X, SIDE_Z } from '../../../../scripts/core/faces';
import { AIR } from '../../../../scripts/registry/blocks/standard-blocks';
import { ChunkSurvey, type Terrain } from '../../../../scripts/worldgen/v2/terrain';
import { CAVE_STYLES } from './cave-styles';

/** Only caverns reach this low, and whatever they hollow from here down is a pool. So every pool is at rest. */
export const POOL_TOP = 8;
/** Blocks of ground that stay over a cave. */
export const ROOF = 8;
/** Blocks of ground that stay between a cave and the bed of what lies beside it, such as the sea under a cliff. */
const SIDE_COVER = 2;
export const MOST_SPANS = 6;

/**
 * The caves of one chunk, as upright spans of open cells. Caves add their spans in any order, those that touch are
 * joined, and then the rock is carved once. Floors and ceilings are then known without a search.
 */
export class Hollows {
  /** By column: how many spans it has. */
  readonly counts = new Uint8Array(256);
  /** By `column * MOST_SPANS + i`: the lowest and the highest open y, and a place in `CAVE_STYLES`. */
  readonly floors = new Uint8Array(256 * MOST_SPANS);
  readonly tops = new Uint8Array(256 * MOST_SPANS);
  readonly styles = new Uint8Array(256 * MOST_SPANS);
  isEmpty = true;
  survey = new ChunkSurvey();
  /** The highest y that may be carved, or 0 if not yet known: by column, and then again for openings. */
  private readonly limits = new Uint8Array(512);
  /** No column's limit is lower, so most caves need look for none. */
  private safeTop = 0;

  constructor(private readonly terrain: Terrain) {}

  /** Empties it, for the chunk of a survey. */
  begin(survey: ChunkSurvey): void {
    this.survey = survey;
    this.safeTop = Math.min(survey.lowestGround - ROOF, survey.lowestBeside - SIDE_COVER);
    this.counts.fill(0);
    this.limits.fill(0);
    this.isEmpty = true;
  }

  /** A span keeps a roof unless it `opens` to the sky, and even then it never lets water in. */
  add(column: number, floor: number, top: number, style: number, opens: boolean): void {
    const { floors, tops, styles, limits } = this;
    if (top > this.safeTop) {
      const key = opens ? column + 256 : column;
      const limit = limits[key] || (limits[key] = this.findLimit(column, opens));
      if (top > limit) top = limit;
    }
    if (top < floor) return;
    const first = column * MOST_SPANS;
    const end = first + this.counts[column];
    for (let span = first; span < end; span++) {
      if (floor > tops[span] + 1 || top < floors[span] - 1) continue;
      if (floor < floors[span]) floors[span] = floor;
      if (top > tops[span]) tops[span] = top;
      if (style > styles[span]) styles[span] = style;
      return;
    }
    if (end === first + MOST_SPANS) return;
    floors[end] = floor;
    tops[end] = top;
    styles[end] = style;
    this.counts[column]++;
    this.isEmpty = false;
  }

  /** A column's span of one style, or −1. */
  find(column: number, style: number): number {
    const first = column * MOST_SPANS;
    for (let span = first; span < first + this.counts[column]; span++)
      if (this.styles[span] === style) return span;
    return -1;
  }

  carve(cells: Uint8Array): void {
    const { counts, floors, tops, styles } = this;
    for (let column = 0; column < 256; column++) {
      if (!counts[column]) continue;
      for (let span = column * MOST_SPANS, end = span + counts[column]; span < end; span++) {
        const last = (tops[span] << 8) | column;
        let index = (floors[span] << 8) | column;
        for (; index >> 8 <= POOL_TOP && index <= last; index += 256)
          cells[index] = CAVE_STYLES[styles[span]].pool;
        for (; index <= last; index += 256) cells[index] = AIR;
      }
    }
  }

  private findLimit(column: number, opens: boolean): number {
    const { grounds, waters, cx, cz } = this.survey;
    let limit = opens && waters[column] <= grounds[column] ? grounds[column] : grounds[column] - ROOF;
    for (let side = 0; side < 4; side++) {
      const x = (column & 15) + SIDE_X[side];
      const z = (column >> 4) + SIDE_Z[side];
      const isInside = ((x | z) & ~15) === 0;
      const ground = isInside ? grounds[(z << 4) | x] : this.terrain.groundAt(cx * 16 + x, cz * 16 + z);
      if (ground - SIDE_COVER >= limit) continue;
      const isDry =
        opens &&
        ground >= (isInside ? waters[(z << 4) | x] : this.terrain.waterAt(cx * 16 + x, cz * 16 + z, ground));
      if (!isDry) limit = ground - SIDE_COVER;
    }
    return Math.max(1, limit);
  }
}
