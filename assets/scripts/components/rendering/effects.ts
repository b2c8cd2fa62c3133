/**
 * Turns the game's materials into Cocos ones. An .effect file compiles only inside the editor, so it
 * could never be tested; an `EffectAsset` made in code runs the same text as the standalone host.
 */
import { EffectAsset, game, gfx, Material as CocosMaterial } from 'cc';
import type { Material, VertexAttribute } from '../../ports/frame';
import { assembleProgram, UNIFORM_BLOCK } from '../../render/shaders/program';
import { UNIFORM_MEMBERS } from '../../render/shaders/uniforms';

/** A draw's place is its node's. The world matrix is the first member of the engine's `CCLocal` block. */
const DRAW_OFFSET = '\n#define DRAW_OFFSET cc_matWorld[3].xyz';
const DRAW_OFFSET_1 = `uniform mat4 cc_matWorld;${DRAW_OFFSET}`;
const DRAW_OFFSET_3 = `layout(std140) uniform CCLocal { mat4 cc_matWorld; };${DRAW_OFFSET}`;

export function createAttribute({ name, type, size }: VertexAttribute, location: number): gfx.Attribute {
  const { Format } = gfx;
  const formats = {
    float32: [Format.RG32F, Format.RGB32F, Format.RGBA32F],
    uint16: [Format.RG16UI, Format.RGB16UI, Format.RGBA16UI],
    unorm8: [Format.RG8, Format.RGB8, Format.RGBA8],
  };
  return new gfx.Attribute(name, formats[type][size - 2], type === 'unorm8', 0, false, location);
}

/** The engine shares one program among shaders with the same hash. Hashing their whole text would slow the start. */
function hashOf(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) >>> 0;
  return hash;
}

function createShader(material: Material, name: string, hasUniforms: boolean): EffectAsset.IShaderInfo {
  const first = assembleProgram(material, 1, DRAW_OFFSET_1);
  const third = assembleProgram(material, 3, DRAW_OFFSET_3);
  const glsl3 = { vert: third.vertex, frag: third.fragment };
  const { VERTEX, FRAGMENT } = gfx.ShaderStageFlagBit;
  const none = { buffers: [], blocks: [], samplerTextures: [], images: [] };
  const members = UNIFORM_MEMBERS.map(
    (member) => new gfx.Uniform(member.name, member.type === 'mat4' ? gfx.Type.MAT4 : gfx.Type.FLOAT4, 1),
  );
  return {
    name,
    hash: hashOf(`${material.name} ${first.vertex.length} ${first.fragment.length}`),
    glsl1: { vert: first.vertex, frag: first.fragment },
    glsl3,
    glsl4: glsl3,
    builtins: {
      // The editor's preview draws through the engine's camera.
      globals: material.vertex.includes('CCCamera')
        ? { ...none, blocks: [{ name: 'CCCamera', defines: [] }] }
        : none,
      locals: { ...none, blocks: [{ name: 'CCLocal', defines: [] }] },
      statistics: {},
    },
    defines: [],
    attributes: material.format.attributes.map((attribute, i) =>
      Object.assign(createAttribute(attribute, i), { defines: [] }),
    ),
    blocks: hasUniforms ? [{ name: UNIFORM_BLOCK, binding: 0, stageFlags: VERTEX | FRAGMENT, members }] : [],
    samplerTextures: material.textures.map((texture, i) => ({
      name: `u_${texture}`,
      binding: i + 1,
      type: gfx.Type.SAMPLER2D,
      count: 1,
      stageFlags: FRAGMENT,
      // `gfx.SampleType.FLOAT`, a name that 3.8.5 lacks.
      sampleType: 0,
    })),
    samplers: [],
    textures: [],
    buffers: [],
    images: [],
    subpassInputs: [],
    descriptors: [],
  };
}

/**
 * `priority` orders its draws among those of other materials. One without `hasUniforms` shares the program of an
 * earlier one with them, and draws with the values that that left there. Destroy its effect along with it.
 */
export function createMaterial(material: Material, priority: number, hasUniforms: boolean): CocosMaterial {
  const name = `fangcun-${material.name}${hasUniforms ? '' : '-follower'}`;
  const { BlendFactor } = gfx;
  const target = {
    blend: material.blend,
    blendSrc: BlendFactor.SRC_ALPHA,
    blendDst: BlendFactor.ONE_MINUS_SRC_ALPHA,
    blendSrcAlpha: BlendFactor.ZERO,
    blendDstAlpha: BlendFactor.ONE,
  };
  const depthStencilState = {
    depthTest: material.depth !== 'off',
    depthWrite: material.depth === 'write',
    depthFunc: gfx.ComparisonFunc.LESS_EQUAL,
  };
  // The engine merges these into its defaults, as it does the partial states of a compiled effect.
  const pass = {
    program: name,
    priority,
    rasterizerState: { cullMode: material.cullBackFaces ? gfx.CullMode.BACK : gfx.CullMode.NONE },
    depthStencilState,
    blendState: { targets: [target] },
    properties: {},
  } as unknown as EffectAsset.IPassInfo;

  const effect = new EffectAsset();
  effect.name = `${name}-${priority}`;
  effect.shaders = [createShader(material, name, hasUniforms)];
  effect.techniques = [{ passes: [pass] }];
  effect.onLoaded();
  // That makes it wait for the renderer's start, which is past, and the listener would keep it for ever.
  game.targetOff(effect);
  const result = new CocosMaterial();
  result.initialize({ effectAsset: effect });
  return result;
}
