import type { Camera } from './camera';
import { CLOUD_PERIOD, SKY_MATERIAL } from './shaders/sky';
import { UNIFORM, type Uniforms } from './shaders/uniforms';
import { SpriteBatch } from './sprite-batch';

interface Mood {
  /** The sine of the sun's angle above the horizon. */
  readonly sunHeight: number;
  readonly zenith: number;
  readonly horizon: number;
  readonly daylight: number;
  readonly glow: number;
  readonly glowStrength: number;
  readonly night: number;
}

// prettier-ignore
const MOODS: readonly Mood[] = [
  { sunHeight: -0.3, zenith: 0x070c22, horizon: 0x1a2547, daylight: 0x1c2a4c, glow: 0x4a3a6e, glowStrength: 0, night: 1 },
  { sunHeight: -0.12, zenith: 0x18204f, horizon: 0x4d4678, daylight: 0x4c4e74, glow: 0xc85a5a, glowStrength: 0.7, night: 0.7 },
  { sunHeight: 0.03, zenith: 0x3f5ca6, horizon: 0xe0a9a0, daylight: 0xd9a68c, glow: 0xff9040, glowStrength: 1, night: 0.1 },
  { sunHeight: 0.2, zenith: 0x4a86d8, horizon: 0xe6d5c4, daylight: 0xffe6c4, glow: 0xffc878, glowStrength: 0.6, night: 0 },
  { sunHeight: 0.45, zenith: 0x4794ee, horizon: 0xc4e4fa, daylight: 0xfffdf6, glow: 0xfff0d0, glowStrength: 0, night: 0 },
];

const WATER_COLOR = [0.1, 0.38, 0.6];
/** In blocks. */
const UNDERWATER_SIGHT = 26;
/** How far the sun's path leans towards +z, so that north and south faces differ at noon. */
const ORBIT_TILT = 0.35;

export interface SkyTunables {
  /** The share of the view distance at which fog starts. */
  fogStart: number;
}

export const SKY_DEFAULTS: Readonly<SkyTunables> = { fogStart: 0.62 };

/** What the sky depends on. */
export interface Weather {
  hour: number;
  underwater: boolean;
  /** Blocks within which small things are drawn. */
  detailDistance: number;
}

/**
 * Roughly seconds since midnight, for whatever sways or ripples; so one hour always gives one picture.
 * The sine of this times any multiple of 0.05 runs smoothly through midnight.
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

  writeUniforms(uniforms: Uniforms, camera: Camera, weather: Weather): void {
    // The sun rises in the east, at +x, at six.
    const angle = ((weather.hour - 6) / 12) * Math.PI;
    const sunHeight = Math.sin(angle);
    let next = 1;
    while (next < MOODS.length - 1 && MOODS[next].sunHeight < sunHeight) next++;
    const from = MOODS[next - 1];
    const to = MOODS[next];
    const share = Math.max(0, Math.min(1, (sunHeight - from.sunHeight) / (to.sunHeight - from.sunHeight)));

    const upright = Math.sqrt(1 - ORBIT_TILT * ORBIT_TILT);
    const night = from.night + (to.night - from.night) * share;
    const glow = from.glowStrength + (to.glowStrength - from.glowStrength) * share;
    uniforms.set(UNIFORM.sun, Math.cos(angle), sunHeight * upright, sunHeight * ORBIT_TILT, night);
    setBlend(uniforms, UNIFORM.zenith, from.zenith, to.zenith, share, 0);
    setBlend(uniforms, UNIFORM.horizon, from.horizon, to.horizon, share, 0);
    setBlend(uniforms, UNIFORM.daylight, from.daylight, to.daylight, share, 0);
    setBlend(uniforms, UNIFORM.glow, from.glow, to.glow, share, glow);

    // The clouds go once round their map in a day.
    const cloudX = (camera.worldX + (weather.hour / 24) * CLOUD_PERIOD) % CLOUD_PERIOD;
    uniforms.set(UNIFORM.clouds, cloudX, camera.worldZ % CLOUD_PERIOD, 0, 0);

    const { underwater, detailDistance } = weather;
    const fogStart = underwater ? -6 : camera.sight * Math.min(0.99, this.tunables.fogStart);
    const fogEnd = underwater ? UNDERWATER_SIGHT : camera.sight;
    uniforms.set(UNIFORM.distances, fogStart, fogEnd, detailDistance * 0.7, detailDistance);
    const lit = 1 - 0.8 * night;
    const [red, green, blue] = WATER_COLOR;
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
