/** The material of creatures and drops. figures/models.ts gives the layout that it unpacks. */
import type { Material } from '../../ports/frame';
import { ATLAS_WIDTH } from '../atlas';
import { FIGURE_FORMAT, PLACE_RANGE, PLACE_UNIT } from '../figures/models';
import { AIR, LAND_TEXTURES } from './air';
import { FIELDS, float, ILLUMINATE, SKY_COLOR, TO_ATLAS } from './common';
import { SUNSHINE } from './land';
import { LIT } from './sprites';

/** For the fragment shaders of creatures and players. Unlike the hand and particles, they may be far enough off for mist. */
export const FIGURE_COLOR = `
${SKY_COLOR}
${SUNSHINE}
${AIR}
vec4 figureColor(vec3 texel) {
  vec3 lit = texel * (v_light - v_sun * (1.0 - sunshine(v_view, false)));
  return vec4(throughAir(lit, v_view, 0.0, skyColor(normalize(v_view))), 1.0);
}
`;

export const FIGURE_MATERIAL: Material = {
  name: 'creatures',
  format: FIGURE_FORMAT,
  textures: LAND_TEXTURES,
  varyings: LIT.varyings,
  vertex: `
${FIELDS}
${ILLUMINATE}
void main() {
  vec4 corner = (vec4(fields(a_corner.x, vec3(256.0)).xy, fields(a_corner.y, vec3(256.0)).xy) - 128.0) / 32.0;
  corner.z += corner.w * (a_color.b * 2.0 - 1.0);
  float yaw = a_place.w * ${float((2 * Math.PI) / 1024)} / 64.0;
  vec2 row = fields(a_corner.w, vec3(8192.0, 8.0, 2.0)).xy;
  corner.x += row.y / 64.0 * sin(u_eye.w * (1.0 + row.y) + yaw * 5.0);
  // A drop bobs and spins.
  if (a_color.b == 0.0) {
    corner.y += 0.08 + 0.05 * sin(u_eye.w * 3.0 + yaw);
    yaw += u_eye.w * 1.8;
  }
  corner.zx = mat2(cos(yaw), sin(yaw), -sin(yaw), cos(yaw)) * corner.zx;
  vec3 feet = DRAW_OFFSET + a_place.xzy / ${float(PLACE_UNIT)} - vec3(1.0, 0.0, 1.0) * ${float(PLACE_RANGE)};
  v_view = feet + corner.xyz - u_eye.xyz;
  gl_Position = u_projection * vec4(v_view, 1.0);

  vec2 column = fields(a_corner.z, vec3(4096.0, 16.0, 2.0)).xy;
  float shade = column.y / 15.0;
  v_uv = vec2(column.x, row.x) * ${TO_ATLAS} / ${float(ATLAS_WIDTH * 4)};
  // Never quite as dark as the ground, so that an enemy can be made out at night.
  vec3 light = withHeldLights(max(illuminate(a_color.r, a_color.g), 0.5), v_view, 1.0, vec2(1.0));
  float warns = step(0.5, a_color.a);
  float flash = a_color.a * 2.0 - warns;
  v_light = mix(light * shade, mix(vec3(1.7, 0.45, 0.4), vec3(2.6, 2.0, 0.5), warns), flash);
  v_sun = sunlightAmongLamps(a_color.r, a_color.g) * shade * (1.0 - flash);
}
`,
  fragment: `
${FIGURE_COLOR}
void main() {
  vec4 texel = texture2D(u_atlas, v_uv);
  if (texel.a < 0.25) discard;
  OUT_COLOR = figureColor(texel.rgb);
}
`,
  blend: false,
  depth: 'write',
  cullBackFaces: true,
};
