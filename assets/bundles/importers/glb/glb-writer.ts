/** Writes binary glTF 2.0: one mesh with a primitive for each material, a metre to a cell, and one texture. */
import { ByteWriter } from '../../../scripts/core/bytes/byte-writer';
import { inSlices, type OnProgress, progressStage, UNWATCHED } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import type { Blueprint } from '../../../scripts/protocol/blueprint';
import { buildAtlas } from '../../../scripts/render/textures/atlas-builder';
import { refuse } from '../../../scripts/storage/exchange/build-faults';
import type { WriteOptions } from '../../../scripts/storage/exchange/imported';
import { BuildMesher } from './build-mesher';
import type { Quad } from './cell-quads';
import { type AlphaMode, TextureSheet } from './texture-sheet';

const MEGABYTES = 64;
/** A position, a normal and a place in the texture. */
const VERTEX_FLOATS = 8;
const QUAD_FLOATS = 4 * VERTEX_FLOATS;
/** With its six indices. */
const QUAD_BYTES = (QUAD_FLOATS + 6) * 4;
const MOST_QUADS = Math.floor(((MEGABYTES - 1) * 1024 * 1024) / QUAD_BYTES);
const TRIANGLE_CORNERS = [0, 1, 2, 0, 2, 3];

const GL = { float: 5126, uint: 5125, vertices: 34962, indices: 34963, nearest: 9728, clamp: 33071 };

interface Material {
  readonly name: string;
  readonly alphaMode: AlphaMode;
  readonly alpha?: number;
  readonly doubleSided?: boolean;
  readonly glows?: boolean;
}

const SOLID: Material = { name: 'solid', alphaMode: 'OPAQUE' };
const CUT_OUT: Material = { name: 'cut-out', alphaMode: 'MASK', doubleSided: true };
const GLOWING: Material = { name: 'glowing', alphaMode: 'MASK', doubleSided: true, glows: true };
const SEE_THROUGH: Material = { name: 'see-through', alphaMode: 'BLEND' };
const SHEER: Material = { name: 'see-through sheet', alphaMode: 'BLEND', doubleSided: true };
const LIQUID: Material = { name: 'liquid', alphaMode: 'BLEND', alpha: 0.7 };
const MATERIALS = [SOLID, CUT_OUT, GLOWING, SEE_THROUGH, SHEER, LIQUID];

function materialOf({ isLiquid, isTwoSided, glows }: Quad, mode: AlphaMode): Material {
  if (isLiquid) return LIQUID;
  if (mode === 'BLEND') return isTwoSided ? SHEER : SEE_THROUGH;
  if (glows) return GLOWING;
  return mode === 'MASK' || isTwoSided ? CUT_OUT : SOLID;
}

/** The quads of one material. */
class Primitive {
  quads = 0;
  readonly min = [Infinity, Infinity, Infinity];
  readonly max = [-Infinity, -Infinity, -Infinity];
  vertices = new Float32Array(0);
  indices = new Uint32Array(0);
  private written = 0;

  constructor(readonly material: Material) {}

  /** `template` is the quad's vertices in a cell at the origin. */
  add(template: Float32Array, x: number, y: number, z: number): void {
    const { vertices, min, max } = this;
    const quad = this.written++;
    vertices.set(template, quad * QUAD_FLOATS);
    for (let at = quad * QUAD_FLOATS, end = at + QUAD_FLOATS; at < end; at += VERTEX_FLOATS) {
      vertices[at] += x;
      vertices[at + 1] += y;
      vertices[at + 2] += z;
      for (let axis = 0; axis < 3; axis++) {
        if (vertices[at + axis] < min[axis]) min[axis] = vertices[at + axis];
        if (vertices[at + axis] > max[axis]) max[axis] = vertices[at + axis];
      }
    }
    for (let i = 0; i < 6; i++) this.indices[quad * 6 + i] = quad * 4 + TRIANGLE_CORNERS[i];
  }
}

/** From the diagonals, so that it holds for a triangle too, which is a quad with two corners in one place. */
function normalOf({ corners }: Quad): number[] {
  const [a, b] = [0, 1].map((from) => corners[from + 2].map((side, axis) => side - corners[from][axis]));
  const normal = [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
  const length = Math.hypot(normal[0], normal[1], normal[2]);
  return length > 0 ? normal.map((part) => part / length) : [0, 1, 0];
}

function templateOf(quad: Quad, sheet: TextureSheet): Float32Array {
  const template = new Float32Array(QUAD_FLOATS);
  const normal = normalOf(quad);
  quad.corners.forEach((corner, i) =>
    template.set(corner.concat(normal, sheet.locate(quad.tile, quad.uvs[i])), i * VERTEX_FLOATS),
  );
  return template;
}

/** The binary chunk has each primitive's vertices and indices in turn, and then the picture. */
function describeScene(
  { width, depth }: Blueprint,
  primitives: readonly Primitive[],
  pictureBytes: number,
): object {
  const asset = { version: '2.0', generator: 'Fangcun' };
  if (primitives.length === 0)
    return { asset, scene: 0, scenes: [{ nodes: [0] }], nodes: [{ name: 'build' }] };
  const [bufferViews, accessors]: object[][] = [[], []];
  let byteOffset = 0;
  const addView = (byteLength: number, more: object = {}): number => {
    byteOffset += byteLength;
    return bufferViews.push({ buffer: 0, byteOffset: byteOffset - byteLength, byteLength, ...more }) - 1;
  };
  const described = primitives.map(({ quads, min, max }, material) => {
    const vertices = addView(quads * QUAD_FLOATS * 4, { byteStride: VERTEX_FLOATS * 4, target: GL.vertices });
    const indices = addView(quads * 6 * 4, { target: GL.indices });
    const attribute = (type: string, first: number, more: object = {}): number =>
      accessors.push({
        bufferView: vertices,
        byteOffset: first * 4,
        componentType: GL.float,
        count: quads * 4,
        type,
        ...more,
      }) - 1;
    return {
      attributes: {
        POSITION: attribute('VEC3', 0, { min, max }),
        NORMAL: attribute('VEC3', 3),
        TEXCOORD_0: attribute('VEC2', 6),
      },
      indices:
        accessors.push({ bufferView: indices, componentType: GL.uint, count: quads * 6, type: 'SCALAR' }) - 1,
      material,
    };
  });
  const images = [{ name: 'tiles', mimeType: 'image/png', bufferView: addView(pictureBytes) }];
  return {
    asset,
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ name: 'build', mesh: 0, translation: [-width / 2, 0, -depth / 2] }],
    meshes: [{ name: 'build', primitives: described }],
    materials: primitives.map(({ material }) => {
      const { name, alphaMode, alpha = 1, doubleSided, glows } = material;
      const surface = {
        baseColorTexture: { index: 0 },
        baseColorFactor: [1, 1, 1, alpha],
        metallicFactor: 0,
      };
      const light = glows ? { emissiveTexture: { index: 0 }, emissiveFactor: [1, 1, 1] } : {};
      return { name, alphaMode, doubleSided, pbrMetallicRoughness: surface, ...light };
    }),
    textures: [{ source: 0, sampler: 0 }],
    samplers: [{ magFilter: GL.nearest, minFilter: GL.nearest, wrapS: GL.clamp, wrapT: GL.clamp }],
    images,
    accessors,
    bufferViews,
    buffers: [{ byteLength: byteOffset }],
  };
}

const padded = (length: number): number => Math.ceil(length / 4) * 4;

/** The JSON comes first in the file, but holds bounds that are known last, so it is given this room and padded. */
const JSON_BYTES = 8192;
const BINARY_START = 12 + 8 + JSON_BYTES + 8;

/** Meshes twice: first to count, so that a build that is too large is refused before it is given memory. */
export function* writeGlb(
  blueprint: Blueprint,
  onProgress: OnProgress,
  { atlas }: WriteOptions,
): Work<Uint8Array> {
  const mesher = new BuildMesher(blueprint);
  const counts = new Map<Quad, number>();
  let total = 0;
  const count = (quad: Quad): void => {
    counts.set(quad, (counts.get(quad) ?? 0) + 1);
    if (++total > MOST_QUADS) throw refuse({ code: 'resultTooLarge', megabytes: MEGABYTES });
  };
  yield* mesher.visitQuads(count, progressStage(onProgress, 0, 0.4));

  const quads = Array.from(counts.keys());
  const sheet = new TextureSheet(Array.from(new Set(quads.map(({ tile }) => tile))), atlas ?? buildAtlas());
  const picture = yield* sheet.toPng();
  const all = MATERIALS.map((material) => new Primitive(material));
  const prepared = new Map<Quad, readonly [Primitive, Float32Array]>();
  yield* inSlices(quads.length, 8, UNWATCHED, (start, end) => {
    for (const quad of quads.slice(start, end)) {
      const primitive = all[MATERIALS.indexOf(materialOf(quad, sheet.alphaModeOf(quad.tile)))];
      primitive.quads += counts.get(quad) as number;
      prepared.set(quad, [primitive, templateOf(quad, sheet)]);
    }
  });

  const primitives = all.filter((primitive) => primitive.quads > 0);
  const binaryBytes = total * QUAD_BYTES + padded(picture.length);
  // A build of nothing but air has no binary chunk.
  const file = new Uint8Array(total > 0 ? BINARY_START + binaryBytes : BINARY_START - 8);
  let at = BINARY_START;
  for (const primitive of primitives) {
    primitive.vertices = new Float32Array(file.buffer, at, primitive.quads * QUAD_FLOATS);
    primitive.indices = new Uint32Array(file.buffer, at + primitive.vertices.byteLength, primitive.quads * 6);
    at += primitive.quads * QUAD_BYTES;
  }
  const place = (quad: Quad, x: number, y: number, z: number): void => {
    const parts = prepared.get(quad) as readonly [Primitive, Float32Array];
    parts[0].add(parts[1], x, y, z);
  };
  yield* mesher.visitQuads(place, progressStage(onProgress, 0.4, 1));

  const json = JSON.stringify(describeScene(blueprint, primitives, picture.length));
  const head = new ByteWriter().text('glTF').littleInt32(2).littleInt32(file.length);
  head
    .littleInt32(JSON_BYTES)
    .text('JSON')
    .text(json)
    .text(' '.repeat(JSON_BYTES - json.length));
  if (total > 0) {
    head.littleInt32(binaryBytes).text('BIN\0');
    file.set(picture, at);
  }
  file.set(head.drain());
  return file;
}
