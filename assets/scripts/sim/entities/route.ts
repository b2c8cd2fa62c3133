import type { Place } from '../../voxel/coordinates';

/** The way that one creature is taking to a cell. */
export class Route {
  status: 'searching' | 'walking' | 'arrived' | 'lost' = 'searching';
  /** The cells that are left to walk through, the next one last. */
  cells: Place[] = [];
  /** Seconds since it last came to one of them. */
  stuckFor = 0;
  /** In blocks a second. */
  speed = 0;

  constructor(readonly goal: Place) {}
}
