/**
 * The material of the horizon. horizon/vertex.ts gives the layout that it unpacks. A slope is one flat quad, so this
 * draws on it what blocks would show: bands of tops and sides, and bare rock where it is too steep for soil.
 */
import { TILES } from '../../baked/tiles';
import type { Material } from '../../ports/frame';
import { WILDS_HEIGHT } from '../../worldgen/v2/terrain';
import { ATLAS_WIDTH, TILE_SIZE, tileX, tileY } from '../atlas';
import { FACE_SHADE } from '../box-faces';
import { LAND_SETBACK } from '../far/far-vertex';
import { SLOPE_UNIT, STRATA_ROWS } from '../horizon/strata-texture';
import { HORIZON_FORMAT, NORMAL_UNIT, PERIOD, QUARTERS, TEXTURES } from '../horizon/vertex';
import { AIR, LAND_TEXTURES } from './air';
import { WATER_DIP } from './blocks';
import { color, FIELDS, float, ILLUMINATE, SKY_COLOR, TO_ATLAS } from './common';
import { FALLING_WATER, SUNSHINE, WATER_SURFACE } from './land';

/** The pixels that a block covers when its own detail has gone, and when it is all there. */
const DETAIL_PIXELS = { gone: 1.1, whole: 2.6 };
const RIPE_RICE = 0xd2bb4e;
const YOUNG_RICE = 0x86c455;

/** How a tile departs at `grain` from its mean colour, which is in the uniform `mean`. */
function detailOf(tile: number, mean: string): string {
  const corner = `vec2(${float(tileX(tile))}, ${float(tileY(tile))})`;
  return `(texture2D(u_atlas, (${corner} + grain) * ${TO_ATLAS} / ${float(ATLAS_WIDTH)}).rgb - ${mean}.rgb)`;
}

/** 1 if the vertex has this texture, and otherwise 0. */
function has(texture: number): string {
  return `step(abs(look.z - ${float(texture)}), 0.5)`;
}

const VERTEX = `
${FIELDS}
${SKY_COLOR}
vec3 unpackColor(float bits) {
  return fields(bits, vec3(32.0, 64.0, 32.0)).zyx / vec3(31.0, 63.0, 31.0);
}

void main() {
  vec4 look = fields(a_packed.z, vec3(256.0, 16.0, 16.0));
  vec2 pair = fields(a_side.x, vec3(256.0)).xy - 128.0;
  vec2 place = mod(a_packed.xy / ${float(QUARTERS)} + DRAW_OFFSET.xz + ${float(PERIOD / 2)}, ${float(PERIOD)}) - ${float(PERIOD / 2)};
  float dip = step(${float(TEXTURES.underWater - 0.5)}, look.z) * ${float(WATER_DIP)};
  vec3 view = vec3(place.x, look.x - dip, place.y) - u_eye.xyz;
  vec3 top = unpackColor(a_packed.w);
  vec3 side = unpackColor(a_side.y);
  vec3 normal = vec3(pair.x, ${float(NORMAL_UNIT)} - abs(pair.x) - abs(pair.y), pair.y) / ${float(NORMAL_UNIT)};
  if (${has(TEXTURES.crown)} > 0.5) {
    vec2 ahead = normalize(view.xz);
    vec2 right = vec2(-ahead.y, ahead.x);
    view.xz += right * pair.x / ${float(QUARTERS)};
    normal.xz = right * sign(pair.x) - 0.6 * ahead;
    normal.y = pair.y * 0.03;
    top = side = top * (0.8 + 0.004 * pair.y);
  }
  gl_Position = u_projection * vec4(view * ${float(LAND_SETBACK)}, 1.0);

  // How large the faces that look each way are from the eye. Tops count for more with distance, so that a hill which
  // is seen from below is not all earth.
  vec3 way = normalize(view);
  vec3 seen = max(vec3(0.0), -normal * way) + 0.02 * abs(normal);
  seen.y += normal.y * mix(0.08, 0.4, smoothstep(80.0, 400.0, length(view)));
  float sides = seen.x + seen.z;
  v_view = vec4(view, max(0.0, look.z - ${float(TEXTURES.underWater)}));
  v_top = vec4(top, sides / (sides + seen.y));
  v_side = vec4(side, dot(seen.xz + 0.0001, vec2(${float(FACE_SHADE[0])}, ${float(FACE_SHADE[4])})) / (sides + 0.0002));
  v_detail = vec4(${[TEXTURES.grass, TEXTURES.sand, TEXTURES.rock, TEXTURES.snow].map(has).join(', ')});
  v_normal = vec4(normal, look.y);
  v_fog = vec4(skyColor(way), ${has(TEXTURES.paddy)});
}
`;

const FRAGMENT = `
${SKY_COLOR}
${ILLUMINATE}
${SUNSHINE}
${AIR}
${WATER_SURFACE}
${FALLING_WATER}
// Three numbers from 0 to 1 for a cell. They repeat every 32 cells, so moving the origin changes none.
vec3 roll(vec3 cell) {
  vec3 mixed = fract(mod(cell, 32.0) * vec3(0.1031, 0.1130, 0.0973) + 0.37);
  mixed += dot(mixed, mixed.yxz + 33.33);
  return fract((mixed.xxy + mixed.yxx) * mixed.zyx);
}

// A tile is smaller than a pixel out here, so each block takes one texel of it instead.
vec3 grainOf(vec3 block) {
  vec2 grain = mod(block.xz + vec2(5.0, 7.0) * block.y + 0.25, ${float(TILE_SIZE)});
  return v_detail.x * ${detailOf(TILES.grass_top, 'u_grassColor')} +
    v_detail.y * ${detailOf(TILES.sand, 'u_sandColor')} +
    v_detail.z * ${detailOf(TILES.stone, 'u_stoneColor')} +
    v_detail.w * ${detailOf(TILES.snow, 'u_snowColor')};
}

void main() {
  vec3 view = v_view.xyz;
  vec3 place = view + u_eye.xyz + vec3(0.11, -0.11, 0.11);
  vec3 normal = normalize(v_normal.xyz);
  float pixels = u_screen.w / (2.0 * u_up.w * length(view));
  float near = smoothstep(${float(DETAIL_PIXELS.gone)}, ${float(DETAIL_PIXELS.whole)}, pixels);
  vec3 top = v_top.rgb;
  vec3 side = v_side.rgb;
  float sides = v_top.a;
  float wet = min(1.0, v_view.w);
  float modelling = 1.0;

  if (v_normal.w > 0.5) {
    // Each block of height has a band of sides in it. On gentle ground the band follows the edges of blocks.
    float height = place.y + dot(normal.xz, fract(place.xz) - 0.5) * normal.y;
    float band = clamp((fract(height) - 1.0 + sides) * pixels / (sides + 0.01) + 0.5, 0.0, 1.0);
    sides = mix(sides, band * min(1.0, sides * 16.0), near * 0.8);

    // Steep ground is broken into buttresses that lean each their own way, and a sheer wall into tall flutes.
    float steepness = length(normal.xz);
    vec3 broad = roll(floor((place + vec3(0.0, place.x - place.z, 0.0) * 0.5) / vec3(8.0, 16.0, 8.0))) - 0.5;
    float cell = pixels > 1.8 ? 1.0 : pixels > 0.9 ? 2.0 : 4.0;
    vec3 fine = roll(floor((place + vec3(0.0, broad.z * 8.0, 0.0)) / vec3(cell, normal.y < 0.1 ? 32.0 : 2.0 * cell, cell))) - 0.5;
    vec4 rock = texture2D(u_strata, vec2(place.y / ${float(WILDS_HEIGHT)}, (v_normal.w + 0.5) / ${float(STRATA_ROWS)}));
    float slope = steepness / (normal.y + 0.01) * (1.0 + 0.7 * broad.x + 0.7 * fine.x);
    float bare = smoothstep(0.92, 1.08, slope / (rock.a * ${float(255 / SLOPE_UNIT)}));
    side = mix(side, rock.rgb, bare) * (1.0 + (0.06 * broad.y + 0.12 * fine.y) * steepness);
    sides = max(sides, bare * 0.9);
    normal = normalize(normal + (0.35 * broad.yxz + 0.5 * fine.zxy) * vec3(1.0, 0.0, 1.0) * steepness * steepness);
    // Blocks are lit or not by the way that they face. Far off, a slope's own lean must model it instead.
    float lean = dot(normal.xz, u_sun.xz) * 0.34 * (1.0 - u_sun.w) - 0.08 * steepness;
    modelling += lean * smoothstep(90.0, 260.0, length(view));

    if (v_fog.a + 0.5 * fine.z > 0.5) {
      // Paddies are two blocks apart in height, and each is flooded, planted or ripe.
      float use = roll(vec3(floor(place.x / 32.0) * 4.0, floor(height * 0.5), 0.0)).x;
      top = use < 0.8 ? ${color(YOUNG_RICE)} : ${color(RIPE_RICE)};
      sides = mix(v_top.a, step(1.0 - v_top.a, fract(height * 0.5)), smoothstep(0.5, 1.3, pixels));
      wet = step(use, 0.4) * (1.0 - sides) * 0.85;
    }
  }

  vec3 color = mix(top, side, sides);
  if (near > 0.0) color += near * 0.4 * grainOf(floor(place));
  color = mix(color, u_snowColor.rgb, snowOn(view, normal.y) * (1.0 - wet));
  float facing = smoothstep(-0.12, 0.3, dot(normal, u_sun.xyz));
  // Level ground counts as facing the sun all day, as the tops of blocks do.
  float sun = max(facing, smoothstep(0.8, 1.0, normal.y)) * sunshine(view, true);
  vec3 light = (illuminate(1.0, 0.0) - sunlight(1.0) * (1.0 - sun)) * (mix(1.0, v_side.a, sides) + sunGlow(normal, 1.0));
  color *= light * modelling;
  if (wet > 0.0) {
    vec3 body = u_waterColor.rgb * light;
    vec4 water = v_view.w > 1.5 ? fallingWater(view, body, light) : waterSurface(view, body, 1.0, sun);
    color = mix(color, water.rgb, water.a * wet);
  }
  OUT_COLOR = vec4(throughAir(color, view, 1.0, v_fog.rgb), 1.0);
}
`;

export const HORIZON_MATERIAL: Material = {
  name: 'horizon',
  format: HORIZON_FORMAT,
  textures: [...LAND_TEXTURES, 'strata'],
  varyings: [
    // The offset from the eye, then 1 on still water and 2 on falling water.
    'vec4 v_view',
    // The colour of the blocks' tops, then the share of the picture that their sides take.
    'vec4 v_top',
    // The colour of their sides, then how bright those are drawn.
    'vec4 v_side',
    // The shares of grass, sand, rock and snow.
    'vec4 v_detail',
    // The normal, then the row of the strata.
    'vec4 v_normal',
    // The sky's colour behind it, then the share of paddies.
    'vec4 v_fog',
  ],
  vertex: VERTEX,
  fragment: FRAGMENT,
  blend: false,
  depth: 'write',
  cullBackFaces: true,
};
