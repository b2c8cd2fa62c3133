/** Turns the weather and the kind of land into the uniforms of shaders/air.ts. It adjusts what `Sky` has written. */
import type { Camera } from '../camera';
import { UNIFORM, type Uniforms } from '../shaders/uniforms';
import type { Ambience } from '../weather/ambience';
import { BILLOW_PERIOD, COVER_PERIOD } from './cloud-texture';

type Color = readonly number[];

/** Under full cloud, each colour of the sky is its tint times the brightness of a clear horizon at that hour. */
const OVERCAST: readonly (readonly [uniform: number, tint: Color])[] = [
  [UNIFORM.zenith, [0.66, 0.73, 0.8]],
  [UNIFORM.horizon, [0.82, 0.88, 0.92]],
  [UNIFORM.daylight, [0.76, 0.83, 0.92]],
  [UNIFORM.shade, [0.72, 0.8, 0.9]],
];
/** What a storm takes from that brightness by day, what snow adds, and what lightning adds at its brightest. */
const STORM_GLOOM = 0.36;
const SNOW_GLARE = 0.16;
const FLASH = 0.2;

/** Far ranges take on the colour half way up the sky, times this, which is the blue-green of a painting. */
const WASH_TINT: Color = [0.72, 0.82, 0.82];
/** The same while the sun is low. An orange haze would turn green land brown, so the wash is then violet. */
const DUSK_WASH_TINT: Color = [0.78, 0.78, 1.02];
/** The share of the plain haze that the wash takes the place of. */
const WASHED_HAZE = 0.55;
/** Each is a density: 1 over the blocks of air that hide two thirds of what is behind them. */
const WASH_DENSITY = 1 / 540;
const RAIN_HAZE = 1 / 260;
const VALLEY_HAZE = 1 / 1400;
const FULL_MIST = 1 / 52;
/** Blocks over which mist thins to a third. That of a morning lies lower than the day's haze, or a misty spell. */
const MIST_DEPTH = { usual: 25, morning: 17 };
/** Added to the tops of clouds at night, so that they show against the land. */
const MOONLIGHT = 0.11;
/** How much brighter mist is when a low sun shines through it. */
const MIST_GLOW = 0.14;
/** The billows drift this many times round their texture in a day. */
const DRIFTS_PER_DAY = 1;

export interface AirState {
  hour: number;
  /** Whether the land is `wilds`, whose air is painted even with the weather off. */
  isPainted: boolean;
  /** Scales the haze of fine weather. */
  haze: number;
  /** How far the sea of cloud has faded in, 0 to 1, and the steps that it is drawn in. */
  cloudSea: number;
  cloudSteps: number;
}

export function writeAirUniforms(
  uniforms: Uniforms,
  camera: Camera,
  ambience: Ambience,
  state: AirState,
): void {
  const { values } = uniforms;
  const { overcast, precipitation, mist, flash, strike } = ambience;
  if (overcast > 0) cloudOver(values, ambience);
  writeColors(values);

  const isInAir = 1 - values[UNIFORM.submerged + 3];
  const painted = state.isPainted ? state.haze * isInAir : 0;
  if (state.isPainted) values[UNIFORM.horizon + 3] *= 1 - WASHED_HAZE;
  values[UNIFORM.horizon + 3] += precipitation * RAIN_HAZE * isInAir;
  values[UNIFORM.wash + 3] = painted * WASH_DENSITY;
  values[UNIFORM.mist + 3] = painted * VALLEY_HAZE + mist * Math.sqrt(mist) * FULL_MIST * isInAir;
  values[UNIFORM.cloudLight + 3] = state.isPainted ? 1 : 0;
  values[UNIFORM.cloudShade + 3] = overcast;
  const outdoors = state.isPainted || ambience.wind > 0 ? (1 - ambience.underground) * isInAir : 0;
  const depth =
    MIST_DEPTH.usual + (MIST_DEPTH.morning - MIST_DEPTH.usual) * 4 * mist * (1 - mist) * (1 - overcast);
  uniforms.set(UNIFORM.air, state.cloudSea * isInAir, state.cloudSteps, outdoors, 1 / depth);
  uniforms.set(
    UNIFORM.cloudPlace,
    (camera.worldX / BILLOW_PERIOD + (state.hour / 24) * DRIFTS_PER_DAY) % 1,
    (camera.worldZ / BILLOW_PERIOD) % 1,
    (camera.worldX / COVER_PERIOD) % 1,
    (camera.worldZ / COVER_PERIOD) % 1,
  );
  uniforms.set(UNIFORM.weather, precipitation, ambience.frozen, ambience.wind, ambience.snowLine);
  uniforms.set(UNIFORM.motes, ambience.fireflies, 0, 0, 0);
  values[UNIFORM.lightning + 3] = flash;
  if (flash === 0 || strike === null) return;
  const angle = strike.bearing * 2 * Math.PI;
  uniforms.set(UNIFORM.lightning, Math.cos(angle), Math.sin(angle), strike.distance % 97, flash);
}

function cloudOver(values: Float32Array, { overcast, storm, snow, flash }: Ambience): void {
  const day = 1 - values[UNIFORM.sun + 3];
  const clear = (values[UNIFORM.horizon] + values[UNIFORM.horizon + 1] + values[UNIFORM.horizon + 2]) / 3;
  const brightness = clear * (1 - STORM_GLOOM * storm * day + SNOW_GLARE * snow) + FLASH * flash;
  for (let i = 0; i < OVERCAST.length; i++) {
    const offset = OVERCAST[i][0];
    const tint = OVERCAST[i][1];
    for (let channel = 0; channel < 3; channel++)
      values[offset + channel] += (tint[channel] * brightness - values[offset + channel]) * overcast;
  }
  values[UNIFORM.glow + 3] *= 1 - overcast;
}

/** The wash, mist and clouds take their colours from the sky's and the light's, so they follow dawn, dusk and storms. */
function writeColors(values: Float32Array): void {
  const glow = values[UNIFORM.glow + 3];
  const night = values[UNIFORM.sun + 3];
  for (let i = 0; i < 3; i++) {
    const horizon = values[UNIFORM.horizon + i];
    const daylight = values[UNIFORM.daylight + i];
    const midSky = (values[UNIFORM.zenith + i] + horizon) / 2;
    const light = Math.min(
      1,
      0.56 * daylight + 0.53 * horizon + MOONLIGHT * night + 0.06 * glow * values[UNIFORM.glow + i],
    );
    const shade = 0.5 * midSky + 0.26 * values[UNIFORM.shade + i] + 0.25 * light;
    values[UNIFORM.wash + i] = midSky * (WASH_TINT[i] + (DUSK_WASH_TINT[i] - WASH_TINT[i]) * glow);
    values[UNIFORM.mist + i] = (light + (shade - light) * (0.2 + 0.25 * glow)) * (1 + MIST_GLOW * glow);
    values[UNIFORM.cloudLight + i] = light;
    values[UNIFORM.cloudShade + i] = shade;
  }
}
