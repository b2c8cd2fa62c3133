import type { Material } from '../../ports/frame';
import { ATLAS_WIDTH } from '../atlas';
import { DARK_LEVELS } from '../meshing/vertex';
import { CORNER_UNIT, FEET_UNIT, LEAN_UNIT, PLAYER_FORMAT, TEXEL_UNIT } from '../players/models';
import { HIP_HEIGHT, JOINTS, PIVOTS, PIXELS_PER_BLOCK } from '../players/solids';
import { LAND_TEXTURES } from './air';
import { FIELDS, float, ILLUMINATE, TO_ATLAS } from './common';
import { FIGURE_COLOR } from './figures';
import { LIT } from './sprites';

const PIVOT_CHOICES = JOINTS.map(
  (joint, i) => `if (joint == ${float(i)}) pivot = vec2(${PIVOTS[joint].map(float).join(', ')});`,
).join('\n  ');
const RADIANS = `(${float(2 * Math.PI)} / 65536.0)`;

/** The material of players' figures. players/models.ts gives the layout that it unpacks. */
export const PLAYER_MATERIAL: Material = {
  name: 'players',
  format: PLAYER_FORMAT,
  textures: LAND_TEXTURES,
  varyings: (LIT.varyings as readonly string[]).concat('float v_faint'),
  vertex: `
${FIELDS}
${ILLUMINATE}
vec2 turned(vec2 point, float angle) {
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * point;
}

void main() {
  vec4 bytes = vec4(fields(a_corner.x, vec3(256.0)).xy, fields(a_corner.y, vec3(256.0)).xy);
  vec3 corner = (bytes.xyz - 128.0) / ${float(CORNER_UNIT)};
  float joint = bytes.w;
  vec2 pivot = vec2(0.0);
  ${PIVOT_CHOICES}
  vec2 angles = a_angles * ${RADIANS};
  bool isHead = joint == ${float(JOINTS.indexOf('head'))};
  if (!isHead) corner.xy = turned(corner.xy, angles.y);
  corner.yz = turned(corner.yz, angles.x);
  if (isHead) corner.zx = turned(corner.zx, angles.y);
  corner.xy += pivot - vec2(0.0, ${float(HIP_HEIGHT)});
  corner.yz = turned(corner.yz, (a_state.y * 255.0 - 128.0) / ${float(LEAN_UNIT)});
  corner.y += ${float(HIP_HEIGHT)};
  corner.zx = turned(corner.zx, a_place.w * ${RADIANS});
  v_view = (a_place.xzy - 32768.0) / ${float(FEET_UNIT)} + corner / ${float(PIXELS_PER_BLOCK)};
  gl_Position = u_projection * vec4(v_view, 1.0);

  v_uv = a_corner.zw * ${TO_ATLAS} / ${float(ATLAS_WIDTH * TEXEL_UNIT)};
  vec2 levels = fields(a_state.x * 255.0, vec3(16.0)).yx;
  vec2 light = max(levels - ${float(DARK_LEVELS)}, 0.0) / ${float(15 - DARK_LEVELS)};
  // Never quite as dark as the ground, so that a friend can be made out at night.
  vec3 lit = withHeldLights(max(illuminate(light.x, light.y), 0.55), v_view, 1.0, vec2(1.0));
  v_light = mix(lit * a_color.rgb, vec3(1.3, 0.35, 0.3), a_state.z);
  // A shadow takes less from a figure than from the ground, which keeps its face clear.
  v_sun = 0.7 * sunlightAmongLamps(light.x, light.y) * a_color.rgb * (1.0 - a_state.z);
  v_faint = a_state.w;
}
`,
  fragment: `
${FIGURE_COLOR}
void main() {
  vec4 texel = texture2D(u_atlas, v_uv);
  // A see-through figure keeps one pixel in four, or two if it is less than half faint, which needs no sorting.
  vec2 grid = mod(floor(gl_FragCoord.xy), 2.0);
  if (texel.a < 0.25 || v_faint * (2.0 * abs(grid.x - grid.y) + grid.y) > 0.5) discard;
  OUT_COLOR = figureColor(texel.rgb);
}
`,
  blend: false,
  depth: 'write',
  cullBackFaces: true,
};
