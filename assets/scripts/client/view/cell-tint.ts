import { clamp } from '../../core/numbers';
import { UNIFORM } from '../../render/shaders/uniforms';

/** These are the figures of `illuminate` and `dimSight` in render/shaders/common.ts. */
const DARKEST = [0.25, 0.26, 0.31];
const UNDER_WATER = [0.6, 0.92, 1.25];
const BRIGHTEST_LAMP = [1.12, 0.95, 0.7];
const LAMP = [1.5, 1.08, 0.52];
const DIM_SIGHT = [0.34, 0.32, 0.28];
const DIM_FROM = 2;
const DIM_TO = 20;

/**
 * Writes the red, green and blue, each 0 to 1, by which the block shaders multiply a sunlit surface's colour. `light` is
 * a cell's, as `World.getLight` packs it, and `range` is its distance from the camera in blocks.
 */
export function cellTint(light: number, range: number, uniforms: Float32Array, out: number[]): void {
  const sky = (light >> 4) / 15;
  const lamp = (light & 15) / 15;
  const isSubmerged = uniforms[UNIFORM.submerged + 3] > 0;
  const far = clamp((range - DIM_FROM) / (DIM_TO - DIM_FROM), 0, 1);
  const dim = (1 - sky) * (1 - lamp) * (1 - far * far * (3 - 2 * far));
  for (let i = 0; i < 3; i++) {
    const fromSky = uniforms[UNIFORM.daylight + i] * (isSubmerged ? Math.sqrt(sky) : sky * (0.3 + 0.7 * sky));
    const fromLamps = Math.min(BRIGHTEST_LAMP[i], LAMP[i] * lamp * (0.7 + 0.3 * lamp));
    const lit = DARKEST[i] + (1 - DARKEST[i]) * (fromSky + fromLamps * Math.max(0, 1 - fromSky));
    out[i] = Math.min(1, lit * (isSubmerged ? UNDER_WATER[i] : 1) + DIM_SIGHT[i] * dim);
  }
}
