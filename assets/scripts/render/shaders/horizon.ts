/** The material of the horizon. horizon/vertex.ts gives the layout that it unpacks. */
import { TILES } from '../../baked/tiles';
import type { Material } from '../../ports/frame';
import { ATLAS_WIDTH, TILE_SIZE, tileX, tileY } from '../atlas';
import { FACE_SHADE } from '../box-faces';
import { LAND_SETBACK } from '../far/far-vertex';
import { HORIZON_FORMAT, NORMAL_UNIT, PERIOD, QUARTERS, TEXTURES } from '../horizon/vertex';
import { AIR, LAND_TEXTURES } from './air';
import { WATER_DIP } from './blocks';
import { FIELDS, float, ILLUMINATE, SKY_COLOR, TO_ATLAS } from './common';
import { SUNSHINE, WATER_SURFACE } from './land';

/** Blocks at which the detail from the atlas starts to fade, and is gone. */
const DETAIL = { start: 150, end: 290 };

/** How a tile departs at `grain` from its mean colour, which is in the uniform `mean`. */
function detailOf(tile: number, mean: string): string {
  const corner = `vec2(${float(tileX(tile))}, ${float(tileY(tile))})`;
  return `(texture2D(u_atlas, (${corner} + grain) * ${TO_ATLAS} / ${float(ATLAS_WIDTH)}).rgb - ${mean}.rgb)`;
}

export const HORIZON_MATERIAL: Material = {
  name: 'horizon',
  format: HORIZON_FORMAT,
  textures: LAND_TEXTURES,
  varyings: [
    // The offset from the eye, then 1 on water.
    'vec4 v_view',
    // The colour of the blocks' tops, then how much of the picture their sides are.
    'vec4 v_top',
    // The colour of their sides, then how bright those are drawn.
    'vec4 v_side',
    // The shares of grass, sand, rock and snow.
    'vec4 v_detail',
    'vec3 v_normal',
    'vec3 v_fog',
  ],
  vertex: `
${FIELDS}
${SKY_COLOR}
${ILLUMINATE}
vec3 unpackColor(float bits) {
  return fields(bits, vec3(32.0, 64.0, 32.0)).zyx / vec3(31.0, 63.0, 31.0);
}

void main() {
  vec4 look = fields(a_packed.z, vec3(256.0, 16.0, 16.0));
  vec2 pair = fields(a_side.x, vec3(256.0)).xy - 128.0;
  vec2 place = mod(a_packed.xy / ${float(QUARTERS)} + DRAW_OFFSET.xz + ${float(PERIOD / 2)}, ${float(PERIOD)}) - ${float(PERIOD / 2)};
  float dip = step(${float(TEXTURES.water - 0.5)}, look.z) * ${float(WATER_DIP)};
  vec3 view = vec3(place.x, look.x - dip, place.y) - u_eye.xyz;
  vec3 top = unpackColor(a_packed.w);
  vec3 side = unpackColor(a_side.y);
  vec3 normal = vec3(pair.x, ${float(NORMAL_UNIT)} - abs(pair.x) - abs(pair.y), pair.y) / ${float(NORMAL_UNIT)};
  if (abs(look.z - ${float(TEXTURES.crown)}) < 0.5) {
    vec2 ahead = normalize(view.xz);
    vec2 right = vec2(-ahead.y, ahead.x);
    view.xz += right * pair.x / ${float(QUARTERS)};
    normal.xz = right * sign(pair.x) - ahead;
    normal.y = pair.y * 0.012;
    top = side = top * (0.66 + 0.005 * pair.y);
  }
  gl_Position = u_projection * vec4(view * ${float(LAND_SETBACK)}, 1.0);

  // How large the faces of each direction look from the eye. Tops count for more than their due, so that a hill that
  // is seen from below stays green.
  vec3 way = normalize(view);
  vec3 seen = max(vec3(0.0), -normal * way) + 0.02 * abs(normal);
  seen.y += normal.y * mix(0.12, 0.5, smoothstep(80.0, 400.0, length(view)));
  float sides = seen.x + seen.z;
  float shade = dot(seen.xz + 0.0001, vec2(${float(FACE_SHADE[0])}, ${float(FACE_SHADE[4])})) / (sides + 0.0002);
  v_view = vec4(view, step(abs(look.z - ${float(TEXTURES.water)}), 0.5));
  v_top = vec4(top, sides / (sides + seen.y));
  v_side = vec4(side, shade);
  v_detail = step(abs(look.z - vec4(${[TEXTURES.grass, TEXTURES.sand, TEXTURES.rock, TEXTURES.snow].map(float).join(', ')})), vec4(0.5));
  v_normal = normal;
  v_fog = skyColor(way);
}
`,
  fragment: `
${SKY_COLOR}
${ILLUMINATE}
${SUNSHINE}
${AIR}
${WATER_SURFACE}
void main() {
  vec3 view = v_view.xyz;
  vec3 place = view + u_eye.xyz;
  vec3 normal = normalize(v_normal);
  float near = 1.0 - smoothstep(${float(DETAIL.start)}, ${float(DETAIL.end)}, length(view));
  float sides = v_top.a;
  vec3 grainColor = vec3(0.0);
  if (near > 0.0) {
    // Each block of height has a band of sides in it. On gentle ground the band follows the edges of blocks.
    float height = place.y + dot(normal.xz, fract(place.xz) - 0.5) * normal.y;
    sides = mix(sides, step(1.001 - 1.002 * sides, fract(height)), near);
    // A tile is smaller than a pixel out here, so each block takes one texel of it instead.
    vec3 block = floor(place + vec3(0.11, -0.11, 0.11));
    vec2 grain = mod(block.xz + vec2(5.0, 7.0) * block.y + 0.25, ${float(TILE_SIZE)});
    grainColor = near * 0.4 * (
      v_detail.x * ${detailOf(TILES.grass_top, 'u_grassColor')} +
      v_detail.y * ${detailOf(TILES.sand, 'u_sandColor')} +
      v_detail.z * ${detailOf(TILES.stone, 'u_stoneColor')} +
      v_detail.w * ${detailOf(TILES.snow, 'u_snowColor')});
  }
  float sun = smoothstep(-0.12, 0.3, dot(normal, u_sun.xyz));
  sun = max(sun, smoothstep(0.8, 1.0, normal.y)) * sunshine(view, true);
  vec3 light = (illuminate(1.0, 0.0) - sunlight(1.0) * (1.0 - sun)) * (mix(1.0, v_side.a, sides) + sunGlow(normal, 1.0));
  vec3 color = (mix(v_top.rgb, v_side.rgb, sides) + grainColor) * light;
  if (v_view.w > 0.5) {
    vec4 water = waterSurface(view, u_waterColor.rgb * light, 1.0, sun);
    color = mix(color, water.rgb, water.a);
  }
  OUT_COLOR = vec4(throughAir(color, view, 1.0, v_fog), 1.0);
}
`,
  blend: false,
  depth: 'write',
  cullBackFaces: true,
};
