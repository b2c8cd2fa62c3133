import type { Area } from './area';

/** A round tower of rock. Several that overlap make one crag. */
export interface Shaft {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  /** The y of its topmost block. */
  readonly top: number;
  /** Blocks by which its rim is lower than its middle. The drop grows about as the square of the distance. */
  readonly dome: number;
  /** If it is the span of an arch, the y of its lowest block. */
  readonly bottom?: number;
}

/** One column of steep land, as the horizon needs it. */
export class FarPoint {
  /** The y of the topmost ground block, leaving out any crag. */
  ground = 0;
  /** The y of the topmost water, or 0 where it is dry. A paddy counts as dry. */
  water = 0;
  /** Whether a river or a lake is within a few dozen blocks. */
  isNearWater = false;
  isPaddy = false;
  /** The block on top of the ground, and the one whose sides show where the ground slopes. */
  surface = 0;
  slope = 0;
  /** The leaves of the forest over the ground, or `AIR`. A place may have cleared it. */
  canopy = 0;
  /** The place in `ROCKS` of what its cliffs are made of. */
  rock = 0;
}

/** One column of a crag, or a whole shaft of it. */
export class FarRock {
  top = 0;
  /** The y of its lowest block. */
  bottom = 0;
  /** Whether there is air under it, as there is under an arch. */
  isOverhang = false;
  /** As in `FarPoint`. */
  surface = 0;
  canopy = 0;
  rock = 0;
}

export type FarShaft = Omit<Shaft, 'bottom'> & Readonly<FarRock>;

/** What the horizon asks of land that has cliffs. Crags come apart from the ground, as samples would miss thin ones. */
export interface FarLand {
  /**
   * x and z are multiples of `spacing`, the blocks between the points that are asked for. Without `out`, the result is
   * good until the next call.
   */
  pointAt(x: number, z: number, spacing: number, out?: FarPoint): FarPoint;
  /** Whether a place has cleared the trees. It is dear, since the places round about must be sited. */
  isCleared(x: number, z: number): boolean;
  /** Null where no crag stands. The result is good until the next call. */
  cragAt(x: number, z: number): FarRock | null;
  /** Every shaft that may reach into an area, and some beyond. */
  shaftsNear(area: Area): FarShaft[];
}
