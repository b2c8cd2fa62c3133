/** GLSL that several materials share. */
import { DIM_SIGHT_RANGE, LIGHT_COLORS, LINEAR_SHARE } from './light-colors';

/** A number as a GLSL float. */
export function float(value: number): string {
  return value.toFixed(6);
}

function vec3(values: readonly number[]): string {
  return `vec3(${values.map(float).join(', ')})`;
}

/** 0xRRGGBB as a GLSL `vec3`. */
export function color(rgb: number): string {
  return vec3([16, 8, 0].map((shift) => ((rgb >> shift) & 255) / 255));
}

/**
 * Moves a vertex slightly towards the eye, so that a quad is drawn over the face that it lies in without flickering.
 */
export const TOWARDS_EYE = float(0.996);

/** Multiplies a place in the atlas, given in shares of its width along both axes, to give texture coordinates. */
export const TO_ATLAS = 'vec2(1.0, u_atlasShape.x)';

/** Splits a whole number into four fields; the sizes are those of the first three. */
export const FIELDS = `
vec4 fields(float value, vec3 sizes) {
  vec4 shifted = floor((value + 0.5) / vec4(1.0, sizes.x, sizes.x * sizes.y, sizes.x * sizes.y * sizes.z));
  return vec4(shifted.xyz - shifted.yzw * sizes, shifted.w);
}
`;

/** The sky behind sun, stars and clouds. Fog takes this colour, so land fades into the sky behind it. */
export const SKY_COLOR = `
vec3 skyColor(vec3 direction) {
  float height = clamp(direction.y, 0.0, 1.0);
  float low = (1.0 - height) * (1.0 - height);
  vec3 color = mix(u_zenith.rgb, u_horizon.rgb, low * low * (1.0 - height));
  float sunward = 0.5 + 0.5 * dot(direction, u_sun.xyz);
  color = mix(color, u_glow.rgb, u_glow.w * sunward * sunward * sunward * low);
  // Water is brighter towards its surface, which tells a swimmer which way is up.
  return mix(color, u_submerged.rgb * (1.0 + 0.4 * direction.y), u_submerged.w);
}
`;

/** Blocks at which the brightest light that can be held has faded to nothing. */
const HELD_LIGHT_REACH = 15;

/** `sky` and `lamp` run from 0 to 1. */
export const ILLUMINATE = `
const vec3 DARKEST = ${vec3(LIGHT_COLORS.darkest)};
const vec3 UNDER_WATER = ${vec3(LIGHT_COLORS.underWater)};

vec3 lamplight(float lamp) {
  return min(${vec3(LIGHT_COLORS.brightestLamp)}, ${vec3(LIGHT_COLORS.lamp)} * lamp * mix(lamp, 1.0, ${float(LINEAR_SHARE.lamp)}));
}

vec3 illuminate(float sky, float lamp) {
  // Each block of water takes a level of sky light, which would leave the sea bed as dark as a cave.
  vec3 fromSky = u_daylight.rgb * mix(sky * mix(sky, 1.0, ${float(LINEAR_SHARE.sky)}), sqrt(sky), u_submerged.w);
  vec3 light = fromSky + lamplight(lamp) * max(vec3(0.0), 1.0 - fromSky);
  return (DARKEST + (1.0 - DARKEST) * light) * mix(vec3(1.0), UNDER_WATER, u_submerged.w);
}

// Added where there is no light, \`range\` blocks from the eye. It keeps a cave readable on a phone
// outdoors, and its fading shows how deep the cave goes.
vec3 dimSight(float sky, float lamp, float range) {
  return ${vec3(LIGHT_COLORS.dimSight)} * (1.0 - sky) * (1.0 - lamp) * (1.0 - smoothstep(${DIM_SIGHT_RANGE.map(float).join(', ')}, range));
}

// The level, 0 to 1, that a held light has at an offset from the eye.
float heldLevel(vec4 held, vec3 view) {
  return max(0.0, held.w - distance(view, held.xyz) / ${float(HELD_LIGHT_REACH)});
}

// Adds the held lights to a surface whose full light is \`shade\`. \`facing\` is how squarely it meets each of the two.
vec3 withHeldLights(vec3 light, vec3 view, float shade, vec2 facing) {
  if (u_heldLight.w + u_friendsLight.w == 0.0) return light;
  vec2 levels = vec2(heldLevel(u_heldLight, view), heldLevel(u_friendsLight, view)) * facing;
  return light + lamplight(max(levels.x, levels.y)) * max(vec3(0.0), shade - light);
}

// The part of the light which a shadow takes away. It is none in a cave or at night, and never a lamp's.
vec3 sunlight(float sky) {
  vec3 direct = (u_daylight.rgb - u_shade.rgb) * sky * sky * sky;
  return (1.0 - DARKEST) * direct * mix(vec3(1.0), UNDER_WATER, u_submerged.w);
}

// The same where lamps fill the shadow in, as they must under a roof of tiles, which lets all the sky light through.
vec3 sunlightAmongLamps(float sky, float lamp) {
  return sunlight(sky) * (1.0 - min(lamplight(lamp), 1.0));
}

// Level ground counts as facing the sun all day, so that long shadows show on it.
float sunFacing(vec3 normal) {
  return max(normal.y, smoothstep(-0.12, 0.3, dot(normal, u_sun.xyz)));
}

// A wall that faces a low sun is brighter than the ground.
float sunGlow(vec3 normal, float sky) {
  return 0.24 * max(0.0, dot(normal.xz, u_sun.xz)) * (1.0 - u_sun.w) * (1.0 - u_cloudShade.w) * sky;
}
`;
