import type { Material } from '../../ports/frame';
import { DARK_LEVELS } from '../meshing/vertex';
import { float, ILLUMINATE, TO_ATLAS, TOWARDS_EYE } from './common';
import { SUNSHINE } from './land';
import { SPRITE_FORMAT } from './sprites';

/** Added to u for a quad from the glyph texture. */
export const GLYPH_SHIFT = 2;

/** The words on signs and the items on shelves. A vertex's colour is its tint, and then its cell's light. */
export const EXHIBIT_MATERIAL: Material = {
  name: 'exhibits',
  format: SPRITE_FORMAT,
  textures: ['atlas', 'glyphs', 'shadows'],
  varyings: ['vec3 v_uv', 'vec3 v_light', 'vec3 v_sun', 'vec3 v_view'],
  vertex: `
${ILLUMINATE}
void main() {
  v_view = DRAW_OFFSET + a_position - u_eye.xyz;
  float isGlyph = step(${float(GLYPH_SHIFT)}, a_texCoord.x);
  gl_Position = u_projection * vec4(v_view * mix(1.0, ${TOWARDS_EYE}, isGlyph), 1.0);
  v_uv = vec3(mix(a_texCoord * ${TO_ATLAS}, a_texCoord - vec2(${float(GLYPH_SHIFT)}, 0.0), isGlyph), isGlyph);
  float cell = floor(a_color.a * 255.0 + 0.5);
  vec2 light = max(vec2(floor(cell / 16.0), mod(cell, 16.0)) - ${float(DARK_LEVELS)}, 0.0) / ${float(15 - DARK_LEVELS)};
  vec3 lit = illuminate(light.x, light.y) + dimSight(light.x, light.y, length(v_view));
  v_light = withHeldLights(lit, v_view, 1.0, vec2(1.0)) * a_color.rgb;
  v_sun = sunlightAmongLamps(light.x, light.y) * a_color.rgb;
}
`,
  fragment: `
${SUNSHINE}
void main() {
  vec4 texel = mix(texture2D(u_atlas, v_uv.xy), texture2D(u_glyphs, v_uv.xy), v_uv.z);
  if (texel.a < 0.35) discard;
  OUT_COLOR = vec4(texel.rgb * (v_light - v_sun * (1.0 - sunshine(v_view, false))), 1.0);
}
`,
  blend: false,
  depth: 'write',
  cullBackFaces: true,
};
