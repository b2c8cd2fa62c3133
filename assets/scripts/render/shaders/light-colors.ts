/** The figures by which light becomes colour. The shaders and `cellTint` both use them. Each is red, green and blue. */
export const LIGHT_COLORS = {
  /** What is left with no light at all. */
  darkest: [0.25, 0.26, 0.31],
  /** Multiplies all light while the eye is in water. */
  underWater: [0.6, 0.92, 1.25],
  /** A lamp's light, and the most that it can reach. Red reaches that first, so the edge of the light is the warmest. */
  lamp: [1.5, 1.08, 0.52],
  brightestLamp: [1.12, 0.95, 0.7],
  /** Added near the eye where there is no light. */
  dimSight: [0.34, 0.32, 0.28],
} as const;

/** Blocks from the eye at which `dimSight` starts to fade, and is gone. */
export const DIM_SIGHT_RANGE = [2, 20] as const;

/** A level of light from 0 to 1 is drawn as `level * (linear + (1 - linear) * level)`, with these for `linear`. */
export const LINEAR_SHARE = { sky: 0.3, lamp: 0.7 } as const;
