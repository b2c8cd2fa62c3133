import type { Material } from '../../ports/frame';
import { ATLAS_WIDTH, CLOUD_MAP_SIZE, TILE_SIZE } from '../atlas';
import { MIST_AND_CLOUD } from './air';
import { float, SKY_COLOR, TO_ATLAS } from './common';
import { SPRITE_FORMAT } from './sprites';

/** Blocks from the top of the world to the clouds, which is higher than anyone can fly. */
export const CLOUD_GAP = 72;
/** In blocks. */
const CLOUD_THICKNESS = 6;
const CLOUD_CELL = 24;
export const CLOUD_PERIOD = CLOUD_CELL * CLOUD_MAP_SIZE;

/** One quad at the far plane. It is drawn after the land, so only pixels that show it pay for it. */
export const SKY_MATERIAL: Material = {
  name: 'sky',
  format: SPRITE_FORMAT,
  textures: ['atlas', 'clouds'],
  varyings: ['vec3 v_direction'],
  vertex: `
void main() {
  gl_Position = vec4(a_position.xy, 0.999999, 1.0);
  v_direction = u_forward.xyz + u_right.xyz * a_position.x + u_up.xyz * a_position.y;
}
`,
  fragment: `
${SKY_COLOR}
${MIST_AND_CLOUD}
// Where a direction falls on a plane that faces the sun, or the moon behind it.
vec2 onOrbit(vec3 direction) {
  vec3 along = normalize(cross(u_sun.xyz, vec3(0.0, 0.0, 1.0)));
  return vec2(dot(direction, along), dot(direction, cross(along, u_sun.xyz))) / abs(dot(direction, u_sun.xyz));
}

// 1 inside a disc drawn in square pixels.
float disc(vec2 place, float pixel, vec2 centre, float radius) {
  return step(length(floor(place / pixel) + 0.5 - centre), radius);
}

float stars(vec3 direction) {
  vec3 cell = floor(direction * 170.0);
  vec3 mixed = fract(cell * vec3(0.1537, 0.2719, 0.3803));
  mixed += dot(mixed, mixed.zxy + 23.17);
  float roll = fract((mixed.x + mixed.z) * mixed.y);
  return step(0.9965, roll) * (0.35 + 0.65 * fract(roll * 913.0));
}

float cloudAt(vec2 place) {
  vec2 texel = mod(floor(place / ${float(CLOUD_CELL)}) + 0.5, ${float(CLOUD_MAP_SIZE)});
  float band = floor(texel.y / ${float(TILE_SIZE)});
  texel += band * vec2(${float(CLOUD_MAP_SIZE)}, ${float(-TILE_SIZE)});
  return texture2D(u_atlas, texel * ${TO_ATLAS} / ${float(ATLAS_WIDTH)}).r;
}

// Each kind of cloud gives its colour and opacity. \`base\` is where sight meets the layer, in blocks.
vec4 boxClouds(vec3 direction, vec2 base, vec2 slope) {
  // Through the layer, sight meets at most three cells: where it enters, where it leaves, and one between.
  vec2 rise = slope * ${float(CLOUD_THICKNESS)};
  vec2 toEdge = abs(step(0.0, rise) - fract(base / ${float(CLOUD_CELL)})) * ${float(CLOUD_CELL)};
  vec2 crossing = min(toEdge / max(abs(rise), 0.001), 1.0);
  float underside = cloudAt(base);
  float flank = max(cloudAt(base + rise * 0.5 * (crossing.x + crossing.y)), cloudAt(base + rise));
  vec3 cloud = mix(u_daylight.rgb, u_glow.rgb, 0.55 * u_glow.w);
  cloud = mix(cloud, u_zenith.rgb, 0.13 * underside + 0.4 * u_sun.w);
  return vec4(cloud, max(underside, flank) * smoothstep(0.07, 0.34, direction.y) * 0.9);
}

vec4 softClouds(vec3 direction, vec2 base) {
  vec2 place = base / ${float(CLOUD_PERIOD)};
  vec3 large = texture2D(u_clouds, place).rgb;
  float small = texture2D(u_clouds, place.yx * vec2(2.0, 3.0)).r;
  float density = 0.72 * large.r + 0.28 * small;
  float overcast = u_cloudShade.w;
  float depth = density - 0.56 + 0.5 * overcast;
  vec3 fair = mix(u_cloudLight.rgb, u_cloudShade.rgb, clamp(2.6 * depth - dot(large.gb - 0.5, u_sun.xz), 0.0, 1.0));
  fair = mix(fair, u_glow.rgb, u_glow.w * (0.35 + 0.3 * dot(direction, u_sun.xyz)));
  vec3 heavy = mix(u_horizon.rgb * 1.08, u_zenith.rgb * 0.72, smoothstep(0.15, 0.8, density));
  return vec4(mix(fair, heavy, overcast), smoothstep(0.0, 0.13, depth) * smoothstep(0.04, 0.36, direction.y) * 0.88);
}

vec3 covered(vec3 color, vec4 cloud, float share) {
  return mix(color, cloud.rgb, cloud.a * share);
}

// A bolt of straight pieces, and the glow of the cloud that it leaves.
vec3 lightning(vec3 direction) {
  float ahead = dot(direction.xz, u_lightning.xy);
  if (ahead < 0.3) return vec3(0.0);
  vec2 place = vec2(dot(direction.zx, u_lightning.xy * vec2(1.0, -1.0)), direction.y) / ahead;
  vec3 zigzags = abs(fract(place.y * vec3(2.3, 7.1, 19.0) + u_lightning.z * vec3(1.0, 1.7, 2.9)) - 0.5) - 0.25;
  float trunk = place.x - dot(zigzags, vec3(0.2, 0.1, 0.035));
  float fork = abs(trunk + (0.36 - place.y) * 0.5 + 0.06 * zigzags.z) + 0.02 * (1.0 - smoothstep(0.0, 0.3, place.y));
  float off = min(abs(trunk), fork + step(0.36, place.y));
  float bolt = ((1.0 - smoothstep(0.002, 0.006, off)) + 0.22 * exp(-off * 40.0)) * (1.0 - smoothstep(0.4, 0.6, place.y));
  float glow = max(0.0, 1.0 - 1.5 * distance(place, vec2(0.0, 0.55)));
  return vec3(0.85, 0.88, 1.0) * (bolt + 0.2 * glow * glow) * u_lightning.w;
}

void main() {
  vec3 direction = normalize(v_direction);
  vec3 plain = skyColor(direction);
  vec3 color = plain;
  // Fogged land hides what is behind it, so nothing but the plain sky may show near the horizon.
  float clear = smoothstep(0.0, 0.035, direction.y) * (1.0 - 0.85 * u_submerged.w);
  float sunward = dot(direction, u_sun.xyz);
  if (u_sun.w > 0.0) color += stars(direction) * u_sun.w * u_sun.w * clear;
  if (sunward > 0.8) {
    float halo = (sunward - 0.8) * 5.0;
    halo *= halo * halo;
    vec3 tint = mix(vec3(1.0, 0.98, 0.86), vec3(1.0, 0.8, 0.45), u_glow.w);
    color = mix(color, tint, clear * max(halo * halo * 0.5, disc(onOrbit(direction), 0.014, vec2(0.0), 6.0)));
  } else if (sunward < -0.98) {
    vec2 place = onOrbit(direction);
    float marks = disc(place, 0.012, vec2(-2.0, 1.0), 1.7) + disc(place, 0.012, vec2(2.0, -2.0), 1.2);
    color = mix(color, vec3(0.94, 0.95, 0.9) - 0.14 * marks, clear * disc(place, 0.012, vec2(0.0), 5.2));
  }

  color = mix(color, plain, min(1.0, 1.2 * u_cloudShade.w));
  if (clear > 0.0) {
    vec2 slope = direction.xz / max(direction.y, 0.02);
    vec2 base = u_highClouds.xy + slope * (u_highClouds.z - u_eye.y);
    float softness = max(u_cloudLight.w, u_cloudShade.w);
    if (softness < 1.0) color = covered(color, boxClouds(direction, base, slope), clear * (1.0 - softness));
    if (softness > 0.0) color = covered(color, softClouds(direction, base), clear * softness);
  }
  // The land ends in the sky's colour, so the same mist and cloud must lie before both.
  vec3 edge = direction * u_distances.y / max(length(direction.xz), 0.05);
  color = behindMistAndCloud(color, edge, u_air.z, plain, mistDepth(edge));
  if (u_lightning.w > 0.0) color += lightning(direction) * clear;
  OUT_COLOR = vec4(color, 1.0);
}
`,
  blend: false,
  depth: 'test',
  cullBackFaces: false,
};
