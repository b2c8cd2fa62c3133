/** The materials of chunk meshes. meshing/vertex.ts and model-vertex.ts give the layouts that they unpack. */
import { TILES } from '../../baked/tiles';
import type { Material, TextureName } from '../../ports/frame';
import { MODEL_REACH } from '../../registry/definitions/model';
import { LEAF_HOLE_ALPHA, ROW_PITCH, TILES_PER_ROW } from '../atlas';
import { FACE_SHADE } from '../box-faces';
import {
  CORNER_DIGITS,
  FAR_POINTS,
  FIRST_DIAGONAL,
  FIRST_SLOPE,
  GLOWS,
  LOOKS_EVERY_WAY,
  NEAR_POINTS,
} from '../meshing/models/model-vertex';
import { BLOCK_FORMAT, DARK_LEVELS, PLANT_FACE } from '../meshing/vertex';
import { ROOF_MAP_SIZE, ROOF_REACH } from '../weather/roof-map';
import { FINE_AIR, LAND_TEXTURES, SMOOTH_AIR } from './air';
import { FIELDS, float, ILLUMINATE, SKY_COLOR, TO_ATLAS } from './common';
import { FALLING_WATER, SUNSHINE, WATER_SURFACE } from './land';
import { WIND } from './wind';

/** How far a water surface lies below the top of its cell, in blocks. */
export const WATER_DIP = 0.125;

const VARYINGS = [
  // The place in the tile, where 0 to 1 covers it once, then the tile's corner in the atlas, in tiles.
  'vec4 v_tile',
  // The offset from the eye, then the eye's distance from the face's plane.
  'vec4 v_view',
  // The light's colour, then 1 if the tile repeats, or −1 for a model.
  'vec4 v_light',
  // The fog's colour, then the sky light, 0 to 1.
  'vec4 v_fog',
  // The part of the light that is the sun's, then how squarely the face meets it.
  'vec4 v_sun',
  // The offset from the eye of the air in front of the face, where its shadow is looked up. Then `mistDepth`.
  'vec4 v_front',
  // From `hazeBefore`.
  'vec4 v_haze',
  // How squarely it meets the two held lights, and its shade. Then how much snow may lie on it, or 1 if it is a fluid that flows.
  'vec4 v_surface',
];

const MODEL_NORMAL = `
vec3 modelNormal(float way) {
  float side = 1.0 - 2.0 * mod(way, 2.0);
  float pair = floor(way * 0.5);
  if (way > ${float(FIRST_DIAGONAL - 0.5)}) return vec3(side, 0.0, pair > ${float(FIRST_DIAGONAL / 2 + 0.5)} ? -1.0 : 1.0) * 0.7071;
  if (way > ${float(FIRST_SLOPE - 0.5)}) return (pair > ${float(FIRST_SLOPE / 2 + 0.5)} ? vec3(0.0, 1.0, side) : vec3(side, 1.0, 0.0)) * 0.7071;
  if (way > ${float(LOOKS_EVERY_WAY - 0.5)}) return vec3(0.0, 1.0, 0.0);
  return side * vec3(equal(vec3(pair), vec3(0.0, 1.0, 2.0)));
}
`;

const VERTEX = `
${SKY_COLOR}
${ILLUMINATE}
${FIELDS}
${MODEL_NORMAL}
${WIND}
${SMOOTH_AIR}
// A face that looks away gets nothing, so a friend's torch does not shine through the rock between us.
float facingHeld(vec4 held, vec3 view, vec3 normal) {
  float facing = dot(normal, normalize(held.xyz - view));
  return smoothstep(-0.25, 0.0, facing) * (0.85 + 0.15 * facing);
}

void main() {
  vec4 corner = fields(a_packed.x, vec3(32.0));
  vec4 shading = fields(a_packed.y, vec3(16.0, 16.0, 4.0));
  vec4 cell = fields(a_packed.z, vec3(16.0, 16.0, 256.0));
  vec4 look = fields(a_packed.w, vec3(8.0, 2.0, ${float(TILES_PER_ROW)}));
  vec4 flags = fields(mod(shading.w, 16.0), vec3(2.0));
  bool isModel = shading.w > 15.5;
  bool isNearModel = shading.w > 31.5;
  float face = look.x;
  float glowing = flags.x;
  float coarse = isModel ? 0.0 : flags.y;
  float inRegion = isModel && !isNearModel ? 1.0 : coarse;

  vec4 digits = fields(a_packed.x, vec3(${CORNER_DIGITS.map(float).join(', ')}));
  vec3 offset = isModel ? (digits.xyz - vec3(${MODEL_REACH.map(float).join(', ')})) * 0.0625 : corner.xyz * mix(0.0625, 1.0, coarse);
  vec3 base = DRAW_OFFSET + cell.xzy + vec3(flags.z, 0.0, flags.w) * 16.0 * inRegion;
  float away = length(base + offset - u_eye.xyz);
  float detail = 1.0 - smoothstep(u_distances.z, u_distances.w, away);
  float side = 1.0 - 2.0 * mod(face, 2.0);
  vec3 normal = vec3(0.0, 1.0, 0.0);
  vec2 uv = offset.xz;
  float shade = 1.0;
  // How far above the vertex its shadow is looked up, and the least share of its distance that it counts as facing us.
  float lift = 0.0;
  float leastFacing = 0.0;
  float tile = look.z + ${float(TILES_PER_ROW)} * look.w;
  // On a solid cube one bit says that the wind moves it. On a plant or a fluid the same bit says that it is lowered.
  float sways = face < ${float(PLANT_FACE - 0.5)} ? IS_SOLID * corner.w : 0.0;
  if (isModel) sways = float(tile == ${float(TILES.bamboo_crown)});
  float sky = shading.y / ${float(15 - DARK_LEVELS)};
  if (isModel) {
    float way = face + 8.0 * look.y;
    float points = isNearModel ? ${float(NEAR_POINTS)} : ${float(FAR_POINTS)};
    float point = mod(shading.z + 4.0 * shading.w, isNearModel ? 128.0 : 16.0) * 3.0 + digits.w;
    uv = fields(point, vec3(points)).xy / (points - 1.0);
    normal = modelNormal(way);
    shade = dot(normal * normal, vec3(${float(FACE_SHADE[0])}, normal.y > 0.0 ? ${float(FACE_SHADE[2])} : ${float(FACE_SHADE[3])}, ${float(FACE_SHADE[4])}));
    if (abs(way - ${float(LOOKS_EVERY_WAY)}) < 0.5) shade = 0.9;
    glowing = 1.0 - step(0.5, abs(way - ${float(GLOWS)}));
    // The shadow field takes a slab or a slope for a whole cube, so its neighbours would shade it.
    if (normal.y > 0.1 && (normal.y < 0.9 || offset.y > 0.45)) lift = max(0.0, 1.0 - offset.y);
    leastFacing = way > ${float(LOOKS_EVERY_WAY - 0.5)} ? 0.5 : 0.1;
    // A cube's vertex has other fields in these places.
    corner.w = look.y = 0.0;
    shading.z = 3.0;
  } else if (face < 1.5) {
    normal = vec3(side, 0.0, 0.0);
    uv = vec2(0.5 - side * (offset.z - 0.5), 1.0 - offset.y);
    shade = ${float(FACE_SHADE[0])};
  } else if (face < 3.5) {
    normal.y = side;
    shade = side > 0.0 ? ${float(FACE_SHADE[2])} : ${float(FACE_SHADE[3])};
  } else if (face < ${float(PLANT_FACE - 0.5)}) {
    normal = vec3(0.0, 0.0, side);
    uv = vec2(0.5 + side * (offset.x - 0.5), 1.0 - offset.y);
    shade = ${float(FACE_SHADE[4])};
  } else {
    // Plants stand a little off centre, sway, and shrink away before the simple mesh takes over.
    uv = vec2(offset.x, 1.0 - offset.y);
    leastFacing = 1.0;
    // A part of a taller plant, such as kelp or a vine, moves by its place alone, so that the parts stay joined.
    bool isStacked = look.y > 0.5;
    look.y = 0.0;
    sways = float(isStacked);
    shade = isStacked ? 0.92 : 0.82 + 0.18 * offset.y;
    vec2 scatter = fract(vec2(cell.x * 0.37 + cell.y * 0.71, cell.x * 0.59 + cell.y * 0.23)) - 0.5;
    float phase = (cell.x + cell.y) * 0.785398;
    vec2 sway = isStacked ?
      sin(u_eye.w * vec2(0.8, 0.6) + phase - (cell.z + offset.y) * 0.7) * (0.04 + 0.13 * u_submerged.w) :
      (sin(u_eye.w * 1.7 + phase) * 0.045 + 1.5 * windAt(base).xz * sky) * offset.y;
    offset.xz = 0.5 + scatter * 0.2 + ((offset.xz - 0.5) * 0.72 + sway) * detail;
    offset.y = offset.y * (isStacked ? 1.0 : detail) - ${float(WATER_DIP)} * corner.w;
  }
  offset.y -= ${float(WATER_DIP)} * (1.0 - IS_SOLID) * corner.w * step(0.5, offset.y);
  if (sways > 0.5) offset += windAt(base + offset) * detail;

  // Merged quads meet in T-junctions, where rounding leaves pinholes unless they overlap by a hair.
  // They grow only in their own plane, since lifting them out of it would open slits.
  offset += (step(0.5, offset) * 2.0 - 1.0) * (1.0 - abs(normal)) * IS_SOLID * coarse * 0.0003 * length(base - u_eye.xyz);

  vec3 view = base + offset - u_eye.xyz;
  gl_Position = u_projection * vec4(view, 1.0);

  float crease = IS_SOLID * (3.0 - shading.z) * 0.17 * detail;
  shade = (shade + sunGlow(normal, sky)) * (1.0 - crease);
  float lamp = shading.x / ${float(15 - DARK_LEVELS)};
  vec3 light = (illuminate(sky, lamp) + dimSight(sky, lamp, length(view))) * shade;
  // Unlit caves fade to black before the simple mesh caps them.
  light *= max(detail, min(1.0, (shading.x + shading.y) * 0.5));
  float facing = max(leastFacing * length(view), abs(dot(view, normal)));
  v_tile = vec4(mix(uv, uv.yx, look.y), look.z, look.w * ${float(ROW_PITCH)});
  v_view = vec4(view, facing);
  v_light = vec4(mix(light, vec3(1.0), glowing), isModel ? -1.0 : coarse);
  v_fog = vec4(skyColor(normalize(view)), sky);
  v_sun = vec4(sunlightAmongLamps(sky, lamp) * shade * (1.0 - glowing), sunFacing(normal));
  v_front = vec4(view + vec3(normal.x * 0.5, lift, normal.z * 0.5), mistDepth(view));
  v_haze = hazeBefore(view, sky, v_fog.rgb);

  vec2 facingLights = vec2(facingHeld(u_heldLight, view, normal), facingHeld(u_friendsLight, view, normal));
  // Snow settles under the open sky, and lamps melt it from floors. The simple mesh cannot tell a flow, but few other walls of water stand free.
  // It also hangs over the sides of turf and leaves, which a negative share stands for.
  bool isFringed = (sways > 0.5 && !isModel) || tile == ${float(TILES.grass_side)};
  float settles = (normal.y == 0.0 && isFringed ? -1.0 : max(0.0, normal.y)) * smoothstep(0.84, 1.0, sky) * (1.0 - step(0.9, normal.y) * smoothstep(0.45, 0.8, lamp)) * (1.0 - glowing);
  float flows = max(coarse, step(shading.z, 0.5));
  v_surface = vec4(leastFacing > 0.4 ? vec2(1.0) : facingLights, shade * (1.0 - glowing), mix(flows, settles, IS_SOLID));
}
`;

const FRAGMENT_HEAD = `
${SUNSHINE}
${ILLUMINATE}
${FINE_AIR}
vec4 sampleLevel(vec2 uv, float level) {
  float scale = exp2(-level);
  vec2 strip = min(level, 1.0) * vec2(${float(TILES_PER_ROW)} * (1.0 - 2.0 * scale), 1.0);
  vec2 inside = min(max(uv * scale, u_atlasShape.w), scale - u_atlasShape.w);
  vec2 place = strip + vec2(v_tile.z * scale, v_tile.w) + inside;
  return texture2D(u_atlas, place * ${TO_ATLAS} / ${float(TILES_PER_ROW)});
}

// Blends the two mip levels nearest to the size of this pixel. On slanted faces it favours the sharper.
vec4 sampleTile(vec2 uv, float range) {
  float texels = range * 2.0 * u_atlasShape.y * u_up.w / u_screen.w;
  float level = log2(texels) + 0.6 * log2(range / max(v_view.w, 0.02));
  level = clamp(level, 0.0, u_atlasShape.z - 0.01);
  vec4 sharper = sampleLevel(uv, floor(level));
  // What is near fills much of the screen, and needs only the full-size tile.
  if (level == 0.0) return sharper;
  return mix(sharper, sampleLevel(uv, floor(level) + 1.0), fract(level));
}

// Faces that the sun cannot reach, as in a cave, skip the shadow lookup.
float sunOnFace() {
  return v_sun.w * v_sun.g > 0.002 ? v_sun.w * sunshine(v_front.xyz, false) : 0.0;
}

// Held lights are added for each pixel, since a merged quad may be far wider than their reach.
vec3 lightOnFace(float sun) {
  return withHeldLights(v_light.rgb, v_view.xyz, v_surface.z, v_surface.xy) - v_sun.rgb * (1.0 - sun);
}
`;

export const CHUNK_MATERIAL: Material = {
  name: 'chunks',
  format: BLOCK_FORMAT,
  textures: (LAND_TEXTURES as readonly TextureName[]).concat('roofs'),
  varyings: VARYINGS,
  vertex: `#define IS_SOLID 1.0\n${VERTEX}`,
  fragment: `
${FRAGMENT_HEAD}
// Tiles and glass let all the sky light through, so near the eye the map of roofs says where snow can fall.
float snowHere(vec3 texel) {
  float snow = u_weather.x > 0.0 ? snowOn(v_view.xyz, abs(v_surface.w)) : 0.0;
  if (snow == 0.0) return 0.0;
  if (v_surface.w < 0.0) snow *= step(fract(v_tile.y), 0.38) * step(texel.r, texel.g);
  vec3 place = v_front.xyz + u_eye.xyz;
  float roof = texture2D(u_roofs, fract((floor(place.xz) + 0.5) / ${float(ROOF_MAP_SIZE)})).r * 255.0;
  return snow * max(step(roof - 0.6, place.y), smoothstep(${float(ROOF_REACH - 5)}, ${float(ROOF_REACH - 1)}, length(v_view.xz)));
}

void main() {
  float range = length(v_view.xyz);
  vec4 texel = sampleTile(v_light.w > 0.5 ? fract(v_tile.xy) : v_tile.xy, range);
  float holesClose = smoothstep(u_distances.z * 0.6, u_distances.z, range);
  if (texel.a < mix(0.5, ${float((LEAF_HOLE_ALPHA - 8) / 255)}, holesClose)) discard;
  vec3 color = mix(texel.rgb, u_snowColor.rgb * (0.9 + 0.3 * texel.g), snowHere(texel.rgb)) * lightOnFace(sunOnFace());
  OUT_COLOR = vec4(throughHaze(color, v_view.xyz, v_fog.a, v_fog.rgb, v_haze, v_front.w), 1.0);
}
`,
  blend: false,
  depth: 'write',
  cullBackFaces: true,
};

export const WATER_MATERIAL: Material = {
  name: 'water',
  format: BLOCK_FORMAT,
  textures: LAND_TEXTURES,
  varyings: VARYINGS,
  vertex: `#define IS_SOLID 0.0\n${VERTEX}`,
  fragment: `
${FRAGMENT_HEAD}
${SKY_COLOR}
${WATER_SURFACE}
${FALLING_WATER}
void main() {
  float range = length(v_view.xyz);
  vec2 drift = vec2(sin(u_eye.w * 0.6), cos(u_eye.w * 0.45)) * 0.16;
  bool isGlass = v_light.w < -0.5;
  bool isLevel = length(v_front.xz - v_view.xz) < 0.25;
  bool falls = !isLevel && !isGlass && v_surface.w > 0.5;
  if (falls) drift = vec2(0.0, -fract(u_eye.w * 0.4));
  vec4 texel = sampleTile(isGlass ? v_tile.xy : fract(v_tile.xy + drift), range);
  if (isGlass && !gl_FrontFacing) discard;
  float sun = sunOnFace();
  vec3 light = lightOnFace(sun);
  vec4 water = vec4(texel.rgb * light, texel.a);
  // Lava, which is opaque, neither reflects nor foams.
  if (isLevel && !isGlass && texel.a < 0.99) water = waterSurface(v_view.xyz, water.rgb, v_fog.a, sun);
  if (falls && texel.a < 0.99) water = fallingWater(v_view.xyz, water.rgb, light);
  OUT_COLOR = vec4(throughHaze(water.rgb, v_view.xyz, v_fog.a, v_fog.rgb, v_haze, v_front.w), water.a);
}
`,
  blend: true,
  depth: 'test',
  cullBackFaces: false,
};
