/**
 * Only the editor can compile its built-in effects. These have the same names, switches, main properties and
 * blending, and simpler shaders: the standard one is lit by one fixed lamp.
 */
import type * as Engine from 'cc';

export type Cc = typeof Engine;

interface Program {
  /** The bodies of the two `main` functions, in GLSL 1. The fragment one sets `color`. */
  readonly vertex: string;
  readonly fragment: string;
  /** Each is a vec4, with its first value. */
  readonly uniforms: Readonly<Record<string, number[]>>;
  readonly sampler: string;
  /** The names of the switches that turn on texture coordinates and vertex colours. With none they are on. */
  readonly usesTexture: string;
  readonly usesColor?: string;
  readonly usesNormal?: boolean;
}

const CAMERA = ['cc_matView', 'cc_matViewInv', 'cc_matProj', 'cc_matProjInv', 'cc_matViewProj'];
const SWITCHES = [
  'USE_TEXTURE',
  'USE_ALBEDO_MAP',
  'USE_VERTEX_COLOR',
  'USE_ALPHA_TEST',
  'IS_GRAY',
  'CC_USE_HDR',
];
const SPRITE_SAMPLER = 'cc_spriteTexture';

/** Narkowicz's fit of the ACES curve, which the scene's default tone mapping uses, and then a gamma of 2. */
const OUTPUT = `
#if CC_USE_HDR && CC_TONE_MAPPING_TYPE == 0
  color.rgb = color.rgb * (2.51 * color.rgb + 0.03) / (color.rgb * (2.43 * color.rgb + 0.59) + 0.14);
#endif
  color.rgb = sqrt(color.rgb);`;

const PLACE_MODEL = 'gl_Position = cc_matViewProj * cc_matWorld * vec4(a_position, 1.0);';

const shadeModel = (tint: string, scale: string): string => `
  color *= ${tint} * vec4(color.rgb * ${scale}.rgb, 1.0);
#if USE_ALPHA_TEST
  if (color.a < ${scale}.w) discard;
#endif`;

const SPRITE: Program = {
  vertex: 'gl_Position = cc_matViewProj * vec4(a_position, 1.0);',
  fragment: `
#if IS_GRAY
  color.rgb = vec3(dot(color.rgb, vec3(0.21, 0.72, 0.07)));
#endif`,
  uniforms: {},
  sampler: SPRITE_SAMPLER,
  usesTexture: 'USE_TEXTURE',
};

const UNLIT: Program = {
  vertex: PLACE_MODEL,
  fragment: shadeModel('mainColor', 'colorScaleAndCutoff') + OUTPUT,
  uniforms: { mainColor: [1, 1, 1, 1], colorScaleAndCutoff: [1, 1, 1, 0.5] },
  sampler: 'mainTexture',
  usesTexture: 'USE_TEXTURE',
  usesColor: 'USE_VERTEX_COLOR',
};

const STANDARD: Program = {
  vertex: `${PLACE_MODEL}
  v_color.rgb *= 0.8 + 0.2 * dot(normalize((cc_matWorld * vec4(a_normal, 0.0)).xyz), vec3(0.36, 0.8, 0.48));`,
  fragment: `${shadeModel('albedo', 'albedoScaleAndCutoff')}\n  color.rgb += emissive.rgb;${OUTPUT}`,
  uniforms: { albedo: [1, 1, 1, 1], albedoScaleAndCutoff: [1, 1, 1, 0.5], emissive: [0, 0, 0, 1] },
  sampler: 'albedoMap',
  usesTexture: 'USE_ALBEDO_MAP',
  usesColor: 'USE_VERTEX_COLOR',
  usesNormal: true,
};

function sourceOf(program: Program, isGlsl3: boolean): { vert: string; frag: string } {
  const block = (name: string, type: string, members: readonly string[]): string => {
    const lines = members.map((member) => `${isGlsl3 ? '' : 'uniform '}${type} ${member};`).join('\n');
    return isGlsl3 && lines ? `layout(std140) uniform ${name} {\n${lines}\n};` : lines;
  };
  const [attribute, output, input] = isGlsl3 ? ['in', 'out', 'in'] : ['attribute', 'varying', 'varying'];
  const vert = `precision highp float;
${block('CCCamera', 'mat4', CAMERA)}
${program === SPRITE ? '' : block('CCLocal', 'mat4', ['cc_matWorld'])}
${attribute} vec3 a_position; ${attribute} vec2 a_texCoord; ${attribute} vec4 a_color; ${attribute} vec3 a_normal;
${output} vec2 v_uv; ${output} vec4 v_color;
void main() {
  v_uv = vec2(0.0);
  v_color = vec4(1.0);
#if ${program.usesTexture}
  v_uv = a_texCoord;
#endif
#if ${program.usesColor ?? 1}
  v_color = a_color;
#endif
  ${program.vertex}
}`;
  const frag = `precision highp float;
${block('Constants', 'vec4', Object.keys(program.uniforms))}
uniform sampler2D ${program.sampler};
${input} vec2 v_uv; ${input} vec4 v_color; ${isGlsl3 ? 'out vec4 result;' : ''}
void main() {
  vec4 color = v_color;
#if ${program.usesTexture}
  color *= ${isGlsl3 ? 'texture' : 'texture2D'}(${program.sampler}, v_uv);
#endif
${program.fragment}
  ${isGlsl3 ? 'result' : 'gl_FragColor'} = color;
}`;
  return { vert, frag };
}

function createShader({ gfx }: Cc, name: string, hash: number, program: Program): object {
  const { Format, Type } = gfx;
  const none = { buffers: [], blocks: [], samplerTextures: [], images: [] };
  const stageFlags = gfx.ShaderStageFlagBit.FRAGMENT;
  const members = Object.keys(program.uniforms).map((each) => new gfx.Uniform(each, Type.FLOAT4, 1));
  const attributes: [string, Engine.gfx.Format, string?][] = [
    ['a_position', Format.RGB32F],
    ['a_texCoord', Format.RG32F, program.usesTexture],
    ['a_color', Format.RGBA32F, program.usesColor],
  ];
  if (program.usesNormal) attributes.push(['a_normal', Format.RGB32F]);
  const isSprite = program === SPRITE;
  const sampler = { name: program.sampler, defines: [program.usesTexture] };
  const ownSampler = { ...sampler, binding: 1, type: Type.SAMPLER2D, count: 1, stageFlags, sampleType: 0 };
  return {
    ...none,
    name,
    hash,
    glsl1: sourceOf(program, false),
    glsl3: sourceOf(program, true),
    builtins: {
      globals: { ...none, blocks: [{ name: 'CCCamera', defines: [] }] },
      locals: {
        ...none,
        ...(isSprite ? { samplerTextures: [sampler] } : { blocks: [{ name: 'CCLocal', defines: [] }] }),
      },
      statistics: {},
    },
    defines: [
      ...SWITCHES.map((each) => ({ name: each, type: 'boolean' })),
      { name: 'CC_TONE_MAPPING_TYPE', type: 'number', range: [0, 3] },
    ],
    attributes: attributes.map(([each, format, define], location) =>
      Object.assign(new gfx.Attribute(each, format, false, 0, false, location), {
        defines: define ? [define] : [],
      }),
    ),
    blocks: isSprite ? [] : [{ name: 'Constants', binding: 0, stageFlags, members }],
    samplerTextures: isSprite ? [] : [ownSampler],
    samplers: [],
    textures: [],
    subpassInputs: [],
    descriptors: [],
  };
}

/** The editor's names for the uniforms, and for parts of them. */
function propertiesOf({ gfx: { Type } }: Cc, { uniforms, sampler }: Program, scaleName: string): object {
  const [tint, scale] = Object.keys(uniforms);
  const white = [1, 1, 1, 1];
  return {
    ...Object.fromEntries(
      Object.entries(uniforms).map(([name, value]) => [name, { value, type: Type.FLOAT4 }]),
    ),
    [sampler]: { value: 'grey', type: Type.SAMPLER2D },
    mainTexture: { value: 'grey', type: Type.SAMPLER2D, handleInfo: [sampler, 0, Type.SAMPLER2D] },
    mainColor: { value: white, type: Type.FLOAT4, linear: true, handleInfo: [tint, 0, Type.FLOAT4] },
    [scaleName]: { value: [1, 1, 1], type: Type.FLOAT3, handleInfo: [scale, 0, Type.FLOAT3] },
    alphaThreshold: { value: [0.5], type: Type.FLOAT, handleInfo: [scale, 3, Type.FLOAT] },
  };
}

export function createStandInEffects(
  cc: Cc,
): Record<'skybox' | 'sprite' | 'unlit' | 'standard', Engine.EffectAsset> {
  const { SRC_ALPHA, ONE, ONE_MINUS_SRC_ALPHA } = cc.gfx.BlendFactor;
  const blended = (blendDst: number, depthTest: boolean): object => ({
    depthStencilState: { depthTest, depthWrite: false },
    blendState: { targets: [{ blend: true, blendSrc: SRC_ALPHA, blendDst, blendDstAlpha: blendDst }] },
  });
  const twoSided = { rasterizerState: { cullMode: cc.gfx.CullMode.NONE } };
  const ofModels = { opaque: {}, transparent: blended(ONE_MINUS_SRC_ALPHA, true) };
  let count = 0;
  const create = (
    name: string,
    program: Program,
    properties: object,
    techniques: object,
  ): Engine.EffectAsset => {
    const effect = Object.assign(new cc.EffectAsset(), {
      name,
      shaders: [createShader(cc, name, ++count, program)],
      techniques: Object.entries(techniques).map(([technique, states]: [string, object]) => ({
        name: technique,
        passes: [{ program: name, properties, ...states }],
      })),
    });
    effect.onLoaded();
    return effect;
  };
  return {
    skybox: create('pipeline/skybox', UNLIT, {}, { opaque: {} }),
    sprite: create(
      'for2d/builtin-sprite',
      SPRITE,
      {},
      { ui: { ...blended(ONE_MINUS_SRC_ALPHA, false), ...twoSided } },
    ),
    unlit: create('builtin-unlit', UNLIT, propertiesOf(cc, UNLIT, 'colorScale'), {
      ...ofModels,
      add: { ...blended(ONE, true), ...twoSided },
      'alpha-blend': { ...ofModels.transparent, ...twoSided },
    }),
    standard: create('builtin-standard', STANDARD, propertiesOf(cc, STANDARD, 'albedoScale'), ofModels),
  };
}
