import type { Camera } from '../camera';
import { CLOUD_GAP, CLOUD_PERIOD, SKY_MATERIAL } from '../shaders/sky';
import { UNIFORM, type Uniforms } from '../shaders/uniforms';
import { FAR_FIELD } from '../shadows/shadow-field';
import { SpriteBatch } from '../sprite-batch';
import { sunDirection, sunHeight } from './sun';

/** The colours of the sky and of light at one height of the sun. Those between two keyframes are blended. */
interface SkyKeyframe {
  /** The sine of the sun's angle above the horizon. */
  readonly sunHeight: number;
  readonly zenith: number;
  readonly horizon: number;
  /** Full sky light, in the sun and out of it. */
  readonly daylight: number;
  readonly shade: number;
  readonly glow: number;
  readonly glowStrength: number;
  readonly night: number;
}

// prettier-ignore
const KEYFRAMES: readonly SkyKeyframe[] = [
  { sunHeight: -0.3, zenith: 0x070c22, horizon: 0x1c284c, daylight: 0x223460, shade: 0x223460, glow: 0x4a3a6e, glowStrength: 0, night: 1 },
  { sunHeight: -0.12, zenith: 0x18204f, horizon: 0x4d4678, daylight: 0x44486e, shade: 0x44486e, glow: 0xc85a5a, glowStrength: 0.7, night: 0.7 },
  { sunHeight: -0.02, zenith: 0x324a90, horizon: 0xb88c98, daylight: 0x847892, shade: 0x847892, glow: 0xff7a44, glowStrength: 1, night: 0.25 },
  { sunHeight: 0.08, zenith: 0x4268b4, horizon: 0xe8b8a4, daylight: 0xffc488, shade: 0x7c7aa0, glow: 0xff9c48, glowStrength: 0.95, night: 0.05 },
  { sunHeight: 0.24, zenith: 0x4a86d8, horizon: 0xe0d6c8, daylight: 0xffe8bc, shade: 0x808cb4, glow: 0xffc878, glowStrength: 0.55, night: 0 },
  { sunHeight: 0.5, zenith: 0x4794ee, horizon: 0xbcdffa, daylight: 0xfffdf4, shade: 0x8498bc, glow: 0xfff0d0, glowStrength: 0, night: 0 },
];

const WATER_COLOR = [0.12, 0.48, 0.66];
const LAVA_COLOR = [0.9, 0.35, 0.05];
/** In blocks. */
const UNDERWATER_SIGHT = 44;
const LAVA_SIGHT = 2;
/** Blocks of clear air that take a valley two thirds of the way to the sky's colour. */
const HAZE_DEPTH = 1050;
const SHADOW_PERIOD = FAR_FIELD.size * FAR_FIELD.texelSide;

interface SkyTunables {
  /** The share of the view distance at which fog starts. */
  fogStart: number;
  /** Multiplies the haze that gives depth. */
  haze: number;
  shadows: boolean;
}

export const SKY_DEFAULTS: Readonly<SkyTunables> = { fogStart: 0.62, haze: 1, shadows: true };

/** What the sky depends on. */
export interface SkyState {
  hour: number;
  /** The eye is in a fluid, and that is lava. */
  underwater: boolean;
  inLava: boolean;
  /** Blocks within which small things are drawn. */
  detailDistance: number;
  /** From `ShadowMap`. */
  readonly shadowWeights: Float32Array;
}

/**
 * The clock for whatever sways or ripples, in roughly seconds since midnight. It follows the hour, so one state of the
 * world always gives one picture. The sine of this times any multiple of 0.05 runs smoothly through midnight.
 */
export function animationClock(hour: number, minutesPerDay: number): number {
  return (hour / 24) * 40 * Math.PI * Math.max(1, Math.round(minutesPerDay / 2));
}

/** The sky, and the colours of light and fog that follow from it. Time changes only uniforms. */
export class Sky {
  readonly tunables: SkyTunables = { ...SKY_DEFAULTS };
  readonly batch = new SpriteBatch('sky', SKY_MATERIAL, 1);

  constructor() {
    this.batch.addBoxFace(4, -1, -1, 0, 1, 1, 0);
    this.batch.end();
  }

  writeUniforms(uniforms: Uniforms, camera: Camera, state: SkyState): void {
    const height = sunHeight(state.hour);
    let next = 1;
    while (next < KEYFRAMES.length - 1 && KEYFRAMES[next].sunHeight < height) next++;
    const from = KEYFRAMES[next - 1];
    const to = KEYFRAMES[next];
    const share = Math.max(0, Math.min(1, (height - from.sunHeight) / (to.sunHeight - from.sunHeight)));

    const sun = sunDirection(state.hour);
    const night = from.night + (to.night - from.night) * share;
    const glow = from.glowStrength + (to.glowStrength - from.glowStrength) * share;
    uniforms.set(UNIFORM.sun, sun.x, sun.y, sun.z, night);
    setBlend(uniforms, UNIFORM.zenith, from.zenith, to.zenith, share, 0);
    setBlend(uniforms, UNIFORM.horizon, from.horizon, to.horizon, share, this.tunables.haze / HAZE_DEPTH);
    setBlend(uniforms, UNIFORM.daylight, from.daylight, to.daylight, share, 0);
    setBlend(uniforms, UNIFORM.shade, from.shade, to.shade, share, 0);
    setBlend(uniforms, UNIFORM.glow, from.glow, to.glow, share, glow);

    const weights = state.shadowWeights;
    uniforms.set(
      UNIFORM.ticks,
      weights[0],
      weights[1],
      weights[2],
      weights[0] + weights[1] + weights[2] > 0 ? 1 : 0,
    );
    uniforms.set(
      UNIFORM.origin,
      camera.originX & (SHADOW_PERIOD - 1),
      camera.originZ & (SHADOW_PERIOD - 1),
      (255 * camera.worldHeight) / 256,
      0,
    );

    // The clouds go once round their map in a day.
    const cloudX = (camera.worldX + (state.hour / 24) * CLOUD_PERIOD) % CLOUD_PERIOD;
    uniforms.set(UNIFORM.highClouds, cloudX, camera.worldZ % CLOUD_PERIOD, camera.worldHeight + CLOUD_GAP, 0);

    const { underwater, detailDistance } = state;
    const fogStart = underwater ? -6 : camera.sight * Math.min(0.99, this.tunables.fogStart);
    const fogEnd = underwater ? (state.inLava ? LAVA_SIGHT : UNDERWATER_SIGHT) : camera.sight;
    uniforms.set(UNIFORM.distances, fogStart, fogEnd, detailDistance * 0.7, detailDistance);
    const lit = 1 - 0.8 * night;
    const [red, green, blue] = state.inLava ? LAVA_COLOR : WATER_COLOR;
    uniforms.set(UNIFORM.submerged, red * lit, green * lit, blue * lit, underwater ? 1 : 0);
  }
}

function setBlend(
  uniforms: Uniforms,
  offset: number,
  from: number,
  to: number,
  share: number,
  w: number,
): void {
  for (let channel = 0; channel < 3; channel++) {
    const shift = 16 - channel * 8;
    const start = (from >> shift) & 255;
    uniforms.values[offset + channel] = (start + (((to >> shift) & 255) - start) * share) / 255;
  }
  uniforms.values[offset + 3] = w;
}
