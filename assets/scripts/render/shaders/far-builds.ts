/** The materials of far builds and of their lamps' halos. far/far-vertex.ts gives the layout that they unpack. */
import type { Material } from '../../ports/frame';
import { FACE_SHADE } from '../box-faces';
import {
  FAR_FORMAT,
  FAR_PERIOD,
  FOOTING_FACE,
  GLOWING_FACE,
  LAND_SETBACK,
  MOST_LAMPLIGHT,
} from '../far/far-vertex';
import { AIR, LAND_TEXTURES } from './air';
import { FIELDS, float, ILLUMINATE, SKY_COLOR } from './common';
import { SUNSHINE } from './land';

/** A footing's depth in blocks: beside the eye, and more for each block of distance, as the land grows coarser. */
const FOOTING_DEPTH = { least: 2, growth: 0.014 };
/** A halo's radius in blocks, and its least radius in CSS pixels. */
const HALO_RADIUS = 2.2;
const LEAST_HALO_PIXELS = 3.2;

/** Declares `look` (y, face, light), `color`, and `view`, the offset from the eye. */
const UNPACK = `
  vec4 look = fields(a_packed.z, vec3(1024.0, 8.0, 8.0));
  vec3 color = fields(a_packed.w, vec3(32.0, 64.0, 32.0)).zyx / vec3(31.0, 63.0, 31.0);
  vec2 place = mod(a_packed.xy * 0.25 + DRAW_OFFSET.xz + ${float(FAR_PERIOD / 2)}, ${float(FAR_PERIOD)}) - ${float(FAR_PERIOD / 2)};
  vec3 view = vec3(place.x, look.x * 0.5, place.y) - u_eye.xyz;
`;

export const BUILDS_MATERIAL: Material = {
  name: 'builds',
  format: FAR_FORMAT,
  textures: LAND_TEXTURES,
  varyings: [
    // The offset from the eye, then 1 on what looks up.
    'vec4 v_view',
    'vec3 v_color',
    'vec3 v_light',
    // The part of the light that is the sun's, then how squarely the face meets it.
    'vec4 v_sun',
    'vec3 v_fog',
  ],
  vertex: `
${FIELDS}
${SKY_COLOR}
${ILLUMINATE}
void main() {
  ${UNPACK}
  vec3 normal = (1.0 - 2.0 * mod(look.y, 2.0)) * vec3(equal(vec3(floor(look.y * 0.5)), vec3(0.0, 1.0, 2.0)));
  float lamp = look.z / ${float(MOST_LAMPLIGHT)};
  float glowing = step(${float(GLOWING_FACE - 0.5)}, look.y);
  float depth = 1.0;
  if (abs(look.y - ${float(FOOTING_FACE)}) < 0.5) {
    view.y -= look.z * (${float(FOOTING_DEPTH.least)} + ${float(FOOTING_DEPTH.growth)} * length(view));
    normal = normalize(vec3(0.0, 1.0, 0.0) - normalize(view));
    lamp = 0.0;
    depth = ${float(LAND_SETBACK)};
  }
  gl_Position = u_projection * vec4(view * depth, 1.0);

  float shade = dot(normal * normal, vec3(${float(FACE_SHADE[0])}, normal.y > 0.0 ? ${float(FACE_SHADE[2])} : ${float(FACE_SHADE[3])}, ${float(FACE_SHADE[4])}));
  shade += sunGlow(normal, 1.0);
  v_view = vec4(view, normal.y * (1.0 - glowing));
  v_color = color;
  v_light = mix(illuminate(1.0, lamp) * shade, vec3(1.0), glowing);
  v_sun = vec4(sunlightAmongLamps(1.0, lamp) * shade * (1.0 - glowing), sunFacing(normal));
  v_fog = skyColor(normalize(view));
}
`,
  fragment: `
${SUNSHINE}
${AIR}
void main() {
  vec3 view = v_view.xyz;
  vec3 color = mix(v_color, u_snowColor.rgb, snowOn(view, v_view.w));
  vec3 light = v_light - v_sun.rgb * (1.0 - v_sun.w * sunshine(view, true));
  OUT_COLOR = vec4(throughAir(color * light, view, 1.0, v_fog), 1.0);
}
`,
  blend: false,
  depth: 'write',
  cullBackFaces: true,
};

/** A lamp is smaller than a pixel from afar, so at night it is drawn as a soft point that keeps a least size. */
export const HALOS_MATERIAL: Material = {
  name: 'halos',
  format: FAR_FORMAT,
  textures: [],
  varyings: [
    // From −1 to 1 across the halo.
    'vec2 v_corner',
    // The colour, then the strength.
    'vec4 v_glow',
  ],
  vertex: `
${FIELDS}
void main() {
  ${UNPACK}
  float range = length(view);
  v_corner = vec2(abs(look.y - 1.5) < 1.0 ? 1.0 : -1.0, look.y > 1.5 ? 1.0 : -1.0);
  float pixel = 2.0 * u_up.w * dot(view, u_forward.xyz) / u_screen.y;
  float radius = max(${float(HALO_RADIUS)}, pixel * ${float(LEAST_HALO_PIXELS)}) * (0.5 + look.z / ${float(2 * MOST_LAMPLIGHT)});
  vec3 corner = view + (normalize(u_right.xyz) * v_corner.x + normalize(u_up.xyz) * v_corner.y) * radius;
  // It is drawn a little nearer than its lamp, or the eaves and walls round that would cut it.
  gl_Position = u_projection * vec4(corner * (1.0 - (2.0 + radius) / range), 1.0);
  float nearness = smoothstep(30.0, 110.0, range);
  float farness = smoothstep(0.0, u_distances.y, length(view.xz));
  float strength = u_sun.w * nearness * (1.0 - farness * farness * farness);
  v_glow = vec4(mix(color / max(max(color.r, color.g), max(color.b, 0.1)), vec3(1.0, 0.72, 0.35), 0.45), strength);
}
`,
  fragment: `
void main() {
  float fade = max(0.0, 1.0 - length(v_corner));
  float core = smoothstep(0.6, 0.9, fade);
  OUT_COLOR = vec4(mix(v_glow.rgb, vec3(1.0, 0.95, 0.8), core * 0.7), v_glow.a * min(1.0, 0.75 * fade * fade + 0.6 * core));
}
`,
  blend: true,
  depth: 'test',
  cullBackFaces: false,
};
