import { smoothstep } from '../../core/numbers';
import { DARK_LEVELS } from '../../render/meshing/vertex';
import { DIM_SIGHT_RANGE, LIGHT_COLORS, LINEAR_SHARE } from '../../render/shaders/light-colors';
import { UNIFORM } from '../../render/shaders/uniforms';

function shareOf(level: number): number {
  return Math.max(0, level - DARK_LEVELS) / (15 - DARK_LEVELS);
}

function curved(share: number, linear: number): number {
  return share * (linear + (1 - linear) * share);
}

/**
 * Writes the red, green and blue, each 0 to 1, by which the block shaders multiply a sunlit surface's colour: see
 * `illuminate` and `dimSight` there. `light` is a cell's, as `World.getLight` packs it, and `range` is its distance
 * from the camera in blocks.
 */
export function cellTint(light: number, range: number, uniforms: Float32Array, out: number[]): void {
  const { darkest, underWater, brightestLamp, dimSight } = LIGHT_COLORS;
  const sky = shareOf(light >> 4);
  const lamp = shareOf(light & 15);
  const isSubmerged = uniforms[UNIFORM.submerged + 3] > 0;
  const dim = (1 - sky) * (1 - lamp) * smoothstep(DIM_SIGHT_RANGE[1], DIM_SIGHT_RANGE[0], range);
  for (let i = 0; i < 3; i++) {
    const fromSky =
      uniforms[UNIFORM.daylight + i] * (isSubmerged ? Math.sqrt(sky) : curved(sky, LINEAR_SHARE.sky));
    const fromLamps = Math.min(brightestLamp[i], LIGHT_COLORS.lamp[i] * curved(lamp, LINEAR_SHARE.lamp));
    const lit = darkest[i] + (1 - darkest[i]) * (fromSky + fromLamps * Math.max(0, 1 - fromSky));
    out[i] = Math.min(1, lit * (isSubmerged ? underWater[i] : 1) + dimSight[i] * dim);
  }
}
