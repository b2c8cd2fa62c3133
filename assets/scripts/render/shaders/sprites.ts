/** The materials of everything that is rebuilt as it moves: particles, selection, ghost, hand and interface. */
import type { Material, VertexFormat } from '../../ports/frame';
import { ILLUMINATE, TO_ATLAS, TOWARDS_EYE } from './common';
import { SUNSHINE } from './land';

export const SPRITE_FORMAT: VertexFormat = {
  stride: 24,
  attributes: [
    { name: 'a_position', type: 'float32', size: 3, offset: 0 },
    { name: 'a_texCoord', type: 'float32', size: 2, offset: 12 },
    { name: 'a_color', type: 'unorm8', size: 4, offset: 20 },
  ],
};

/** The fields shared by the materials of particles and the hand, each of which is lit by one cell's light. */
export const LIT = {
  format: SPRITE_FORMAT,
  textures: ['atlas', 'shadows'],
  // The place in the atlas, the light, the part of it that is the sun's, and the offset from the eye.
  varyings: ['vec2 v_uv', 'vec3 v_light', 'vec3 v_sun', 'vec3 v_view'],
  fragment: `
${SUNSHINE}
void main() {
  vec4 texel = texture2D(u_atlas, v_uv);
  if (texel.a < 0.25) discard;
  OUT_COLOR = vec4(texel.rgb * (v_light - v_sun * (1.0 - sunshine(v_view, false))), 1.0);
}
`,
} as const;

/** For things lit by the world, a vertex's colour is its sky light, block light and shade. */
function litVertex(position: string): string {
  return `
${ILLUMINATE}
void main() {
  ${position}
  v_uv = a_texCoord * ${TO_ATLAS};
  vec3 light = illuminate(a_color.r, a_color.g) + dimSight(a_color.r, a_color.g, length(v_view));
  v_light = withHeldLights(light, v_view, 1.0, vec2(1.0)) * a_color.b;
  v_sun = sunlightAmongLamps(a_color.r, a_color.g) * a_color.b;
}
`;
}

const VIEW = 'DRAW_OFFSET + a_position - u_eye.xyz';

export const PARTICLE_MATERIAL: Material = {
  ...LIT,
  name: 'particles',
  vertex: litVertex(`v_view = ${VIEW};
  gl_Position = u_projection * vec4(v_view, 1.0);`),
  blend: false,
  depth: 'write',
  cullBackFaces: true,
};

/** The tangent of half the hand's own vertical field of view, which ignores the player's. */
export const HAND_TAN = 0.6;

export const HAND_MATERIAL: Material = {
  ...LIT,
  name: 'hand',
  // Its depth is squeezed against the near plane, so it never sinks into a wall.
  vertex: litVertex(`
  vec2 turn = vec2(0.35, -0.65) * u_hand.w;
  vec3 place = a_position;
  place.yz = mat2(cos(turn.y), sin(turn.y), -sin(turn.y), cos(turn.y)) * place.yz;
  place.zx = mat2(cos(turn.x), sin(turn.x), -sin(turn.x), cos(turn.x)) * place.zx;
  place += u_hand.xyz;
  v_view = vec3(0.0, -0.3, 0.0);
  float ahead = -place.z;
  float depth = -0.98 - 0.003 / ahead;
  gl_Position = vec4(place.xy / (${HAND_TAN} * vec2(u_right.w, 1.0)), depth * ahead, ahead);`),
  blend: true,
  depth: 'write',
  cullBackFaces: false,
};

export const SELECTION_MATERIAL: Material = {
  name: 'selection',
  format: SPRITE_FORMAT,
  textures: ['atlas'],
  varyings: ['vec2 v_uv', 'vec4 v_color'],
  vertex: `
void main() {
  gl_Position = u_projection * vec4(${VIEW}, 1.0);
  v_uv = a_texCoord * ${TO_ATLAS};
  v_color = a_color;
}
`,
  fragment: `
void main() {
  OUT_COLOR = texture2D(u_atlas, v_uv) * v_color;
}
`,
  blend: true,
  depth: 'test',
  cullBackFaces: true,
};

/**
 * A quad whose colour is opaque is drawn through the world, though still behind the hand. Back faces show only
 * from inside the ghost, where they may be all that there is to see, and the model is then fainter.
 */
export const GHOST_MATERIAL: Material = {
  ...SELECTION_MATERIAL,
  name: 'ghost',
  vertex: `
void main() {
  gl_Position = u_projection * vec4((u_ghost.xyz + ${VIEW}) * ${TOWARDS_EYE}, 1.0);
  gl_Position.z = mix(gl_Position.z, -0.9 * gl_Position.w, step(0.99, a_color.a));
  v_uv = a_texCoord * ${TO_ATLAS};
  v_color = a_color;
}
`,
  fragment: `
void main() {
  vec4 texel = texture2D(u_atlas, v_uv);
  bool isInside = u_ghost.w > 0.5;
  if (texel.a < 0.25 || !(gl_FrontFacing || isInside)) discard;
  float opacity = isInside && v_color.a < 0.99 ? 0.65 : 1.0;
  OUT_COLOR = vec4(mix(texel.rgb, vec3(1.0), 0.2), opacity) * v_color;
}
`,
  depth: 'write',
  cullBackFaces: false,
};

/** Positions are CSS pixels, and z is 1 for a quad from the glyph texture. */
export const UI_MATERIAL: Material = {
  name: 'ui',
  format: SPRITE_FORMAT,
  textures: ['atlas', 'glyphs'],
  varyings: ['vec3 v_uv', 'vec4 v_color'],
  vertex: `
void main() {
  gl_Position = vec4((a_position.xy / u_screen.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
  v_uv = vec3(a_texCoord * mix(${TO_ATLAS}, vec2(1.0), a_position.z), a_position.z);
  v_color = a_color;
}
`,
  fragment: `
void main() {
  OUT_COLOR = mix(texture2D(u_atlas, v_uv.xy), texture2D(u_glyphs, v_uv.xy), v_uv.z) * v_color;
}
`,
  blend: true,
  depth: 'off',
  cullBackFaces: false,
};
