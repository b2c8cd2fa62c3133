/**
 * The material of all that drifts or falls. weather/vertex.ts gives the layout that it unpacks. Each kind places its
 * quad by the clock alone, and a quad that is not to be seen is given no area.
 */
import type { Material } from '../../ports/frame';
import { BLOCK_FORMAT } from '../meshing/vertex';
import { ROOF_MAP_SIZE, ROOF_REACH } from '../weather/roof-map';
import { KINDS, RAIN_GRID, ROLL_MASK } from '../weather/vertex';
import { FIELDS, float, ILLUMINATE } from './common';

/** Drops fill this many blocks of height round the eye. */
const RAIN_DEPTH = 16;
/** Blocks a second. A whole multiple of `SMOOTH_SPEED` runs through midnight without a jump: see `animationClock`. */
const SMOOTH_SPEED = RAIN_DEPTH / (40 * Math.PI);
const RAIN_SPEED = 13;

const SHAPES = { streak: 0, ring: 1, flake: 2, glow: 3, puff: 4 };

const PLACING = `
// From the eye: the corner of the column, at the height of its floor.
vec3 base;
// From −1 to 1 across the quad.
vec2 corner;
// Four random numbers.
vec4 rolls;

vec3 facingEye(vec3 centre, float radius) {
  return centre + (normalize(u_right.xyz) * corner.x + normalize(u_up.xyz) * corner.y) * radius;
}

// The size of a pixel at a place, in blocks.
float pixelAt(vec3 view) {
  return length(view) * 2.0 * u_up.w / u_screen.w;
}

vec3 outdoorLight(vec3 view) {
  return withHeldLights(illuminate(1.0, 0.0), view, 1.0, vec2(1.0));
}

// A drop stays in its own column, whatever the wind, so that it never passes through a wall.
vec3 placeDrop() {
  bool isSnow = rolls.y < u_weather.y;
  float speed = isSnow ? ${float(SMOOTH_SPEED)} * floor(8.0 + 6.0 * rolls.z) : ${float(RAIN_SPEED)} + 4.0 * rolls.z;
  float fallen = rolls.x * ${float(RAIN_DEPTH)} + u_eye.w * speed;
  float y = mod(-fallen - u_eye.y, ${float(RAIN_DEPTH)}) - ${float(RAIN_DEPTH * 0.45)};
  float slant = 0.3 * u_weather.z * u_weather.z + 0.04;
  vec2 inCell = isSnow ? 0.5 + 0.42 * sin(u_eye.w * vec2(0.85, 0.65) + rolls.zw * 40.0) :
    0.15 + 0.7 * fract(rolls.zw * 7.0 + vec2(slant * 1.4 * (y + u_eye.y), 0.0));
  vec3 centre = vec3(base.x + inCell.x, y, base.z + inCell.y);
  float range = length(centre);
  float fade = smoothstep(0.4, 1.3, range) * smoothstep(0.0, 1.5, ${float(RAIN_DEPTH * 0.5)} - abs(y - ${float(RAIN_DEPTH * 0.05)})) * step(rolls.w, u_weather.x);
  if (isSnow) {
    v_color = vec4(outdoorLight(centre) * 1.3, 0.92 * fade * step(base.y, y));
    v_shape.z = ${float(SHAPES.flake)};
    return facingEye(centre, 0.022 + 0.02 * rolls.z + 0.5 * pixelAt(centre));
  }
  float halfWidth = 0.004 + 0.5 * pixelAt(centre);
  vec3 along = vec3(slant, 1.0, 0.0);
  float rise = max(base.y - y, corner.y * (0.26 + 0.022 * range));
  v_color = vec4(outdoorLight(centre) * vec3(1.08, 1.16, 1.26), fade * (0.56 - 0.014 * range) * step(base.y, y + 0.25));
  v_shape.z = ${float(SHAPES.streak)};
  return centre + along * rise + normalize(cross(along, centre)) * halfWidth * corner.x;
}

vec3 placeSplash() {
  float beats = u_eye.w * (2.0 + rolls.z) + rolls.x;
  float age = fract(beats);
  vec2 inCell = 0.2 + 0.6 * fract(rolls.zw * 9.0 + floor(mod(beats, 64.0)) * vec2(0.618, 0.382 + rolls.y));
  vec3 centre = base + vec3(inCell.x, 0.03, inCell.y);
  float isShown = step(rolls.w, u_weather.x * (1.0 - u_weather.y)) * step(base.y, 0.0) * step(-20.0, base.y);
  v_color = vec4(outdoorLight(centre) * 1.25, 0.6 * (1.0 - age) * isShown);
  v_shape.z = ${float(SHAPES.ring)};
  return centre + vec3(corner.x, 0.0, corner.y) * (0.04 + 0.16 * age);
}

vec3 placePetal(float fall, vec3 color) {
  // It lies on the ground for a moment, before it fades and starts again.
  float journey = fall + 1.5;
  float fallen = mod(rolls.x * 64.0 + u_eye.w * (0.45 + 0.3 * rolls.y), journey);
  float flight = min(fallen, fall);
  float phase = flight * 3.0 + rolls.z * 40.0;
  vec2 drift = 0.5 + 0.35 * sin(phase * vec2(1.0, 0.7)) - vec2(min(flight, 6.0) * u_weather.z * 0.7, 0.0);
  vec3 centre = base + vec3(drift.x, fall - flight + 0.03, drift.y);
  float tumble = sin(phase * 1.9) * min(1.0, 2.0 * (fall - flight)) * 1.4;
  vec3 across = vec3(cos(phase), 0.0, sin(phase));
  vec3 along = vec3(-across.z * cos(tumble), sin(tumble), across.x * cos(tumble));
  v_color = vec4(color * outdoorLight(centre) * (1.12 + 0.1 * tumble), min(1.0, 2.0 * min(fallen, journey - fallen)));
  v_shape.z = ${float(SHAPES.flake)};
  return centre + (across * corner.x + along * corner.y * 0.72) * (0.085 + 0.5 * pixelAt(centre));
}

vec3 placeFirefly() {
  vec3 wander = sin(u_eye.w * vec3(0.35, 0.5, 0.3) + rolls.xyz * 40.0) + 0.4 * sin(u_eye.w * vec3(0.95, 1.2, 0.8) + rolls.yzx * 60.0);
  vec3 centre = base + vec3(0.5, 0.9 + rolls.w, 0.5) + wander * vec3(0.7, 0.4, 0.7);
  float pulse = smoothstep(-0.5, 0.6, sin(u_eye.w * 1.3 + rolls.x * 90.0));
  v_color = vec4(0.8, 1.0, 0.36, pulse * smoothstep(0.0, 0.2, u_motes.x * 1.2 - rolls.y) * smoothstep(1.0, 2.5, length(centre)));
  v_shape.z = ${float(SHAPES.glow)};
  return facingEye(centre, 0.13 + 2.5 * pixelAt(centre));
}

vec3 placeSpray() {
  float age = fract(u_eye.w * ${float(12 / (8 * Math.PI))} + rolls.x);
  vec2 outwards = sin(rolls.y * 40.0 + vec2(0.0, 1.57)) * (0.6 + 0.9 * age);
  vec3 centre = base + vec3(0.5 + outwards.x, 0.15 + age * (0.5 + 1.1 * rolls.z), 0.5 + outwards.y);
  v_color = vec4(outdoorLight(centre), 0.9 * min(6.0 * age, 1.0 - age) * smoothstep(1.5, 4.0, length(centre)));
  v_shape.z = ${float(SHAPES.puff)};
  return facingEye(centre, 0.5 + 0.7 * age);
}
`;

export const WEATHER_MATERIAL: Material = {
  name: 'weather',
  format: BLOCK_FORMAT,
  textures: [],
  // The place in the quad from −1 to 1, then one of `SHAPES`.
  varyings: ['vec3 v_shape', 'vec4 v_color'],
  vertex: `
${FIELDS}
${ILLUMINATE}
${PLACING}
void main() {
  vec4 column = fields(a_packed.x, vec3(${float(ROOF_MAP_SIZE)}, ${float(ROOF_MAP_SIZE)}, 4.0));
  vec2 floorAndKind = fields(a_packed.y, vec3(8192.0)).xy;
  vec2 rollAndFall = fields(a_packed.z, vec3(${float(ROLL_MASK + 1)})).xy;
  float kind = floorAndKind.y;
  bool isRain = kind < ${float(KINDS.splash + 0.5)};
  float period = isRain ? ${float(RAIN_GRID)} : ${float(ROOF_MAP_SIZE)};
  vec2 cell = mod(column.xy - floor(u_eye.xz) + 0.5 * period + 0.5, period) - 0.5 * period - 0.5 - fract(u_eye.xz);
  base = vec3(cell.x, floorAndKind.x / 16.0 - u_eye.y, cell.y);
  corner = vec2(step(abs(column.z - 1.5), 1.0), step(1.5, column.z)) * 2.0 - 1.0;
  rolls = fract(rollAndFall.x * vec4(0.754878, 0.569840, 0.381966, 0.207107) + dot(column.xy, vec2(0.137, 0.291)));
  v_shape.xy = corner;

  vec3 view;
  if (kind < ${float(KINDS.drop + 0.5)}) view = placeDrop();
  else if (isRain) view = placeSplash();
  else if (kind < ${float(KINDS.petal + 0.5)}) view = placePetal(rollAndFall.y, fields(a_packed.w, vec3(32.0, 64.0, 32.0)).zyx / vec3(31.0, 63.0, 31.0));
  else if (kind < ${float(KINDS.firefly + 0.5)}) view = placeFirefly();
  else view = placeSpray();

  // All has faded out before the edge, where columns wrap round to the other side.
  float reach = isRain ? ${float(RAIN_GRID / 2 - 1)} : ${float(ROOF_REACH)};
  v_color.a *= 1.0 - smoothstep(0.75 * reach, reach, length(cell + 0.5));
  gl_Position = v_color.a > 0.01 ? u_projection * vec4(view, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
`,
  fragment: `
void main() {
  vec4 color = v_color;
  // Round things are drawn in square pixels, as the tiles are.
  float coarse = length(floor(v_shape.xy * 4.0) + 0.5) * 0.25;
  if (v_shape.z < ${float(SHAPES.streak + 0.5)}) {
    color.a *= 0.6 - 0.4 * v_shape.y;
  } else if (v_shape.z < ${float(SHAPES.ring + 0.5)}) {
    color.a *= step(abs(coarse - 0.82), 0.14);
  } else if (v_shape.z < ${float(SHAPES.flake + 0.5)}) {
    color.a *= step(coarse, 1.05);
  } else if (v_shape.z < ${float(SHAPES.glow + 0.5)}) {
    float halo = max(0.0, 1.0 - length(v_shape.xy));
    float core = step(max(abs(v_shape.x), abs(v_shape.y)), 0.2);
    color = vec4(color.rgb + 0.35 * core, color.a * max(core, 0.8 * halo * halo));
  } else {
    color.a *= max(0.0, 1.0 - coarse);
  }
  OUT_COLOR = color;
}
`,
  blend: true,
  depth: 'test',
  cullBackFaces: false,
};
