/**
 * What the game hands a host every frame: a camera, uniforms and ordered layers of quads.
 * The game owns all of it and rewrites it in place; a host only reads.
 */

/** Indices have 16 bits, and the last of them, 65535, restarts a primitive on WebGL 2 instead of naming a vertex. */
export const MAX_MESH_QUADS = 16383;

export interface VertexAttribute {
  readonly name: string;
  /** `uint16` arrives in the shader as whole numbers, `unorm8` as 0 to 1. */
  readonly type: 'float32' | 'uint16' | 'unorm8';
  readonly size: 2 | 3 | 4;
  /** Bytes from the start of the vertex. */
  readonly offset: number;
}

export interface VertexFormat {
  /** Bytes per vertex. */
  readonly stride: number;
  readonly attributes: readonly VertexAttribute[];
}

export type TextureName = 'atlas' | 'glyphs' | 'shadows' | 'signals' | 'clouds' | 'roofs' | 'strata';

export interface Material {
  readonly name: string;
  readonly format: VertexFormat;
  readonly textures: readonly TextureName[];
  /** Each is a GLSL type and a name, as in `vec2 v_uv`. */
  readonly varyings: readonly string[];
  /** GLSL ES 1.00 without declarations; `assembleProgram` adds those. */
  readonly vertex: string;
  readonly fragment: string;
  readonly blend: boolean;
  readonly depth: 'write' | 'test' | 'off';
  readonly cullBackFaces: boolean;
}

/** Packed vertices, four to a quad, counter-clockwise. The capacity never changes. */
export interface Mesh {
  /** Its index in its layer's `meshes`. */
  readonly slot: number;
  readonly words: Int32Array;
  readonly quadCapacity: number;
  /** How many quads from the start are worth uploading. */
  readonly quadCount: number;
  /** Changes whenever `words` does, so that a host knows when to upload it again. */
  readonly version: number;
}

export interface Draw {
  readonly mesh: Mesh;
  readonly firstQuad: number;
  readonly quadCount: number;
  /** Where the mesh stands, in blocks from the frame's origin. */
  readonly x: number;
  readonly z: number;
}

/** In drawing order. Every layer after the first blended one must blend too, or Cocos reorders them. */
export const LAYER_NAMES = [
  'chunks',
  'signals',
  'creatures',
  'players',
  'particles',
  'exhibits',
  'builds',
  'horizon',
  'sky',
  'selection',
  'water',
  'halos',
  'weather',
  'ghost',
  'hand',
  'labels',
  'hotbar',
  'panels',
] as const;
export type LayerName = (typeof LAYER_NAMES)[number];

export interface Layer {
  readonly name: LayerName;
  readonly material: Material;
  /** Every mesh a host should hold on the GPU. A slot turns null when its mesh is given up. */
  readonly meshes: readonly (Mesh | null)[];
  /** Changes whenever `meshes` does, or the `version` of any of them. */
  readonly version: number;
  /** Only the first `drawCount` are current. They are drawn in this order, and a mesh may have several. */
  readonly draws: readonly Draw[];
  readonly drawCount: number;
}

/** RGBA pixels, top row first. As a texture it is sampled with no filtering, unless it `isSmooth`. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** A texture's may stop short of its last rows, which are then clear. */
  readonly pixels: Uint8Array;
  /** Changes whenever the pixels do. */
  readonly version: number;
  /** The `version` at which each row last changed, for a large one of which little changes at a time. */
  readonly rowVersions?: Int32Array;
  /** Its pixels are blended, and it repeats. WebGL 1 then needs each side to be a power of two. */
  readonly isSmooth?: boolean;
}

export interface CameraPose {
  /** Blocks from the frame's origin. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Degrees. Yaw 0 faces −z and 90 faces −x; pitch 90 is up. */
  readonly yaw: number;
  readonly pitch: number;
  /** Vertical, in degrees. */
  readonly fieldOfView: number;
  readonly near: number;
  readonly far: number;
}

export interface Frame {
  readonly camera: CameraPose;
  /** One std140 block shared by every material; `UNIFORMS` gives its members. */
  readonly uniforms: Float32Array;
  readonly layers: readonly Layer[];
  readonly textures: Readonly<Record<TextureName, Bitmap>>;
  /** The size the host should give its drawing buffer, in pixels. */
  readonly bufferWidth: number;
  readonly bufferHeight: number;
  /** The rate the host should not exceed. */
  readonly framesPerSecond: number;
}
