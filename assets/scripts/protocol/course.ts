import type { Place } from '../voxel/coordinates';

/** The cells of the blocks that mark out a course. The online bundle finds them, and has the rules of a race. */
export interface Course {
  /** `yaw` is the way that its arrow points, in degrees. */
  readonly start: Place & { readonly yaw: number };
  /** Blocks that touch are one checkpoint. */
  readonly checkpoints: readonly (readonly Place[])[];
  readonly finish: readonly Place[];
}

/** Blocks from the start, along x and z, within which a racer stays. The marks lie a little further in. */
export const COURSE_BOUNDS = 208;
