/** The material of the horizon. horizon/vertex.ts gives the layout that it unpacks. */
import { TILES } from '../../baked/tiles';
import type { Material } from '../../ports/frame';
import { ATLAS_WIDTH, TILE_SIZE, tileX, tileY } from '../atlas';
import { FACE_SHADE } from '../box-faces';
import { HORIZON_FORMAT, PERIOD, QUARTERS, TEXTURES } from '../horizon/vertex';
import { WATER_DIP } from './blocks';
import { FIELDS, float, ILLUMINATE, SKY_COLOR, TO_ATLAS } from './common';
import { FOG, SUNSHINE, WATER_SURFACE } from './land';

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
  textures: ['atlas', 'shadows'],
  varyings: [
    // The offset from the eye, then 1 on the sea.
    'vec4 v_view',
    // The colour, then how bright its face is drawn.
    'vec4 v_color',
    // The shares of grass, sand, rock and snow.
    'vec4 v_detail',
    // The fog's colour, then how squarely it faces the sun.
    'vec4 v_fog',
  ],
  vertex: `
${FIELDS}
${SKY_COLOR}
${ILLUMINATE}
void main() {
  vec4 look = fields(a_packed.z, vec3(256.0, 16.0, 16.0));
  vec3 color = fields(a_packed.w, vec3(32.0, 64.0, 32.0)).zyx / vec3(31.0, 63.0, 31.0);
  vec2 place = mod(a_packed.xy / ${float(QUARTERS)} + DRAW_OFFSET.xz + ${float(PERIOD / 2)}, ${float(PERIOD)}) - ${float(PERIOD / 2)};
  float dip = step(${float(TEXTURES.sea - 0.5)}, look.z) * ${float(WATER_DIP)};
  vec3 view = vec3(place.x, look.x - dip, place.y) - u_eye.xyz;
  gl_Position = u_projection * vec4(view, 1.0);

  float bearing = (look.y - 1.0) * ${float(Math.PI / 4)};
  vec3 normal = look.y < 0.5 ? vec3(0.0, 1.0, 0.0) : vec3(cos(bearing), 0.0, sin(bearing));
  float shade = dot(normal * normal, vec3(${float(FACE_SHADE[0])}, 1.0, ${float(FACE_SHADE[4])}));
  v_view = vec4(view, step(abs(look.z - ${float(TEXTURES.sea)}), 0.5));
  v_color = vec4(color, shade + sunGlow(normal, 1.0));
  v_detail = step(abs(look.z - vec4(${[TEXTURES.grass, TEXTURES.sand, TEXTURES.rock, TEXTURES.snow].map(float).join(', ')})), vec4(0.5));
  v_fog = vec4(skyColor(normalize(view)), sunFacing(normal));
}
`,
  fragment: `
${SKY_COLOR}
${ILLUMINATE}
${SUNSHINE}
${FOG}
${WATER_SURFACE}
void main() {
  vec3 view = v_view.xyz;
  vec3 color = v_color.rgb;
  float near = 1.0 - smoothstep(${float(DETAIL.start)}, ${float(DETAIL.end)}, length(view));
  if (near > 0.0) {
    // A tile is smaller than a pixel out here, so each block takes one texel of it instead.
    vec3 block = floor(view + u_eye.xyz + vec3(0.11, -0.11, 0.11));
    vec2 grain = mod(block.xz + vec2(5.0, 7.0) * block.y + 0.25, ${float(TILE_SIZE)});
    color += near * 0.8 * (
      v_detail.x * ${detailOf(TILES.grass_top, 'u_grassColor')} +
      v_detail.y * ${detailOf(TILES.sand, 'u_sandColor')} +
      v_detail.z * ${detailOf(TILES.stone, 'u_stoneColor')} +
      v_detail.w * ${detailOf(TILES.snow, 'u_snowColor')});
  }
  float sun = v_fog.a * sunshine(view, true);
  vec3 light = (illuminate(1.0, 0.0) - sunlight(1.0) * (1.0 - sun)) * v_color.a;
  color *= light;
  if (v_view.w > 0.5) {
    vec4 water = waterSurface(view, u_waterColor.rgb * light, 1.0, sun);
    color = mix(color, water.rgb, water.a);
  }
  OUT_COLOR = vec4(mix(color, v_fog.rgb, fogAt(view, 1.0)), 1.0);
}
`,
  blend: false,
  depth: 'write',
  cullBackFaces: true,
};
