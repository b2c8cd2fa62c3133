import { clamp } from '../../../scripts/core/numbers';
import { AIR } from '../../../scripts/registry/blocks/standard-blocks';
import { LONGEST_SIDE } from '../../../scripts/render/effects/ghost-mesher';
import type { Mark, Preview } from '../../../scripts/sim/edits/structures';
import { Bounds } from '../../../scripts/voxel/bounds';
import type { Place } from '../../../scripts/voxel/coordinates';
import { type Site, STATES } from './site';

/** The part of a large site that is shown moves with the player in steps of this many blocks. */
const STEP = 8;

/** The start of the part that is shown, along one axis. */
function startNear(at: number, first: number, last: number): number {
  const start = Math.round(at / STEP) * STEP - LONGEST_SIDE / 2;
  return clamp(start, first, Math.max(first, last - LONGEST_SIDE + 1));
}

/** What a site still lacks, and in red what is in the way. It is never so large that it would be drawn coarsely. */
export class SiteGhost implements Preview {
  readonly bounds: Bounds;
  private readonly version: number;

  constructor(
    private readonly site: Site,
    { x, y, z }: Place,
  ) {
    const { west, bottom, north, east, top, south } = site.bounds;
    const starts = [startNear(x, west, east), startNear(y, bottom, top), startNear(z, north, south)];
    const ends = [east, top, south].map((last, axis) => Math.min(last, starts[axis] + LONGEST_SIDE - 1));
    this.bounds = new Bounds().set(starts[0], starts[1], starts[2], ends[0], ends[1], ends[2]);
    this.version = site.version;
  }

  /** Whether it is still what a player at a place should see of a site. */
  shows(site: Site, { x, y, z }: Place): boolean {
    const { west, bottom, north, east, top, south } = site.bounds;
    const { bounds } = this;
    return (
      site === this.site &&
      site.version === this.version &&
      startNear(x, west, east) === bounds.west &&
      startNear(y, bottom, top) === bounds.bottom &&
      startNear(z, north, south) === bounds.north
    );
  }

  sketch(y: number, _stride: number, mark: Mark): void {
    const { site, bounds } = this;
    for (let z = bounds.north; z <= bounds.south; z++) {
      for (let x = bounds.west; x <= bounds.east; x++) {
        const state = site.stateAt(x, y, z);
        if (state === STATES.missing) mark(x, x, y, z, site.wantedAt(x, y, z));
        else if (state === STATES.wrong) mark(x, x, y, z, AIR);
      }
    }
  }
}
