/**
 * GLSL for the air between the eye and what it sees. Blocks, horizon, figures and sky all end with it, so they agree.
 * Each effect is skipped while its uniform is zero, which leaves Classic land in fine weather with `fogAt` alone.
 */
import { BILLOW_PERIOD, COVER_PERIOD } from '../sky/cloud-texture';
import { color, float } from './common';
import { FOG } from './land';

/** The textures that `SUNSHINE` and `AIR` read, with the atlas. */
export const LAND_TEXTURES = ['atlas', 'shadows', 'clouds'] as const;

/** The y between which the sea of cloud lies. */
const CLOUD_SEA = { bottom: 84, top: 114 };
/** The share of light that one block of the thickest cloud stops. */
const CLOUD_DENSITY = 0.17;
/** Blocks from the eye at which cloud begins and has its full density, so that a player in it can see the way. */
const CLEARING = { from: 5, to: 70 };
/** WebGL 1 needs a loop to have a fixed bound. */
const MOST_CLOUD_STEPS = 4;
/** The y of most valley floors, at and under which mist is thickest. */
const MIST_FLOOR = 52;
/** Blocks within which there is no wash, so that what is at hand keeps its full colour. */
const WASH_START = 24;
/** The y at which the wash is palest, and at which it is bluest. */
const WASH_HEIGHTS = { foot: 70, crest: 185 };
/** Underground the wash is a dim blue, against which the far walls of a cavern show as shapes. */
const CAVE_WASH = { color: 0x16222f, density: 1 / 110 };

/** How much even mist there would be between the eye and an offset from it. */
const MIST_DEPTH = `
// Mist thins exponentially with height, so its sum along a line has a closed form.
float mistDepth(vec3 view) {
  if (u_mist.w == 0.0) return 0.0;
  vec2 heights = max(u_eye.y + vec2(0.0, view.y) - ${float(MIST_FLOOR)}, 0.0) * u_air.w + vec2(0.0, 0.003);
  vec2 densities = exp(-heights);
  float rise = heights.y - heights.x;
  float mean = abs(rise) < 0.002 ? densities.x : (densities.x - densities.y) / rise;
  return u_mist.w * mean * max(0.0, length(view) - 6.0);
}
`;

/** `view` is the offset from the eye to where sight ends, and `open` is 0 in a cave and 1 outdoors. */
const WISPS_AND_CLOUD = `
vec3 billowsAt(vec2 offset) {
  return texture2D(u_clouds, u_cloudPlace.xy + offset / ${float(BILLOW_PERIOD)}).rgb;
}

float mistAlong(vec3 view, float range, float depth) {
  float wisps = mix(0.25 + 1.9 * smoothstep(0.3, 0.8, billowsAt(view.xz * vec2(0.7, 1.3)).r), 1.0, smoothstep(200.0, 700.0, range));
  return 1.0 - exp(-depth * wisps);
}

// Cuts the part of the line that is level with the cloud into a few steps. Each step takes the cloud for a slab with
// the top and bottom that it has there, and counts how much of the step is inside, so few steps leave no bands.
vec3 behindCloudSea(vec3 color, vec3 view, float range, float open, vec3 skyBehind) {
  float eye = (u_eye.y - ${float(CLOUD_SEA.bottom)}) / ${float(CLOUD_SEA.top - CLOUD_SEA.bottom)};
  float climb = (abs(view.y) < 0.01 ? 0.01 : view.y) / ${float(CLOUD_SEA.top - CLOUD_SEA.bottom)};
  vec2 ends = clamp((vec2(0.0, 1.0) - eye) / climb, 0.0, 1.0);
  float start = min(ends.x, ends.y);
  float stride = abs(ends.y - ends.x) / u_air.y;
  if (stride * range < 0.05) return color;
  float halfRise = 0.5 * abs(climb) * stride + 0.07;
  // From the valley the cloud is thin and broken, so that the peaks show through it. It closes as the player climbs.
  float above = smoothstep(-0.3, 0.7, eye);
  // A level look takes steps longer than a billow. Those see the billows' mean, and each pixel shifts them a little.
  float coarse = smoothstep(30.0, 140.0, stride * range);
  float shift = 0.7 * coarse * (fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584)))) - 0.5);
  float densest = open * mix(0.86, 1.0, above) * (1.0 - 0.35 * coarse);
  vec3 gathered = vec3(0.0);
  float clear = 1.0;
  for (int i = 0; i < ${MOST_CLOUD_STEPS}; i++) {
    if (float(i) >= u_air.y) break;
    float along = start + stride * (float(i) + 0.5);
    vec2 offset = view.xz * (along + stride * shift);
    float cover = texture2D(u_clouds, u_cloudPlace.zw + offset / ${float(COVER_PERIOD)}).a * u_air.x;
    if (cover < 0.02) continue;
    vec3 billows = mix(billowsAt(offset), vec3(0.52, 0.5, 0.5), 0.75 * coarse);
    float depth = max(0.0, min(1.0, cover * 1.5) * (1.45 * billows.r + 0.6 * cover) - mix(1.12, 0.78, above));
    float top = 0.24 + 0.68 * min(depth, 1.0);
    float height = eye + climb * along;
    float inside = max(0.0, min(top, height + halfRise) - max(0.24 - 0.2 * depth, height - halfRise)) / (2.0 * halfRise);
    float away = length(offset) / u_distances.y;
    float thickness = inside * stride * range * smoothstep(${float(CLEARING.from)}, ${float(CLEARING.to)}, range * along);
    float opacity = (1.0 - exp(-thickness * ${float(CLOUD_DENSITY)})) * smoothstep(0.0, 0.3 + 0.3 * coarse + 0.45 * (1.0 - cover), depth);
    opacity *= densest * (1.0 - smoothstep(0.7, 1.0, away));
    // Tops are lit and hollows are blue. From below, thick cloud is the darker.
    float lit = mix(1.0 - 0.9 * depth, 0.12 + 1.05 * depth, above) + 2.2 * dot(billows.gb - 0.5, u_sun.xz);
    vec3 cloud = mix(u_cloudShade.rgb, u_cloudLight.rgb, clamp(lit, 0.0, 1.0));
    gathered += clear * opacity * mix(cloud, skyBehind, 0.6 * min(away, 1.0));
    clear *= 1.0 - opacity;
  }
  return color * clear + gathered;
}

// \`mist\` is from \`mistDepth\`. Very little of it would not change a pixel.
vec3 behindMistAndCloud(vec3 color, vec3 view, float open, vec3 skyBehind, float mist) {
  float range = length(view);
  if (mist > 0.002) color = mix(color, mix(u_mist.rgb, skyBehind, 0.25), open * mistAlong(view, range, mist));
  return u_air.x > 0.0 ? behindCloudSea(color, view, range, open, skyBehind) : color;
}
`;

export const MIST_AND_CLOUD = MIST_DEPTH + WISPS_AND_CLOUD;

/**
 * What changes slowly from place to place, so that a small quad may work it out at its corners. `view` is a surface's
 * offset from the eye, `sky` its sky light from 0 to 1, and `skyBehind` is `skyColor` in its direction.
 */
export const SMOOTH_AIR = `
${FOG}
${MIST_DEPTH}
// The light that the wash and the fog add, and the share of the surface's own that they let through.
vec4 hazeBefore(vec3 view, float sky, vec3 skyBehind) {
  // From outdoors, even a cave's mouth is seen through the open air.
  float open = max(sky, u_air.z);
  vec4 haze = vec4(0.0, 0.0, 0.0, 1.0);
  if (u_wash.w > 0.0) {
    // As in a painting, each range is deep blue at its crest and pale at its foot, which sets it off from the next.
    float foot = 1.0 - smoothstep(${float(WASH_HEIGHTS.foot)}, ${float(WASH_HEIGHTS.crest)}, view.y + u_eye.y);
    vec3 wash = mix(${color(CAVE_WASH.color)}, mix(u_wash.rgb, u_mist.rgb, 0.06 + 0.42 * foot), open);
    haze = mix(vec4(wash, 0.0), haze, exp(-max(0.0, length(view) - ${float(WASH_START)}) * mix(${float(CAVE_WASH.density)}, u_wash.w, open)));
  }
  return mix(haze, vec4(skyBehind, 0.0), fogAt(view, open));
}
`;

/** The rest, for fragment shaders. `color` is a lit surface, and `haze` and `mist` are from `SMOOTH_AIR`. */
export const FINE_AIR = `
${WISPS_AND_CLOUD}
vec3 throughHaze(vec3 color, vec3 view, float sky, vec3 skyBehind, vec4 haze, float mist) {
  return behindMistAndCloud(color * haze.a + haze.rgb, view, max(sky, u_air.z), skyBehind, mist);
}

// How white fallen snow makes a surface under the open sky. \`upward\` is the y of its normal.
float snowOn(vec3 view, float upward) {
  return u_weather.x * smoothstep(0.0, 14.0, view.y + u_eye.y - u_weather.w) * smoothstep(0.3, 0.8, upward) * 0.9;
}
`;

/** All of it for each pixel, for quads that may be too large for anything else. */
export const AIR = `
${SMOOTH_AIR}
${FINE_AIR}
vec3 throughAir(vec3 color, vec3 view, float sky, vec3 skyBehind) {
  return throughHaze(color, view, sky, skyBehind, hazeBefore(view, sky, skyBehind), mistDepth(view));
}
`;
