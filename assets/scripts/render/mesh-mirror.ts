/** What both hosts need to turn a layer's meshes into GPU objects. */
import { MAX_MESH_QUADS, type Layer, type Mesh } from '../ports/frame';

export const INDICES_PER_QUAD = 6;

let sharedIndices: Uint16Array | undefined;

/** Two triangles for each quad. The array is shared: do not write to it. */
export function quadIndices(quads: number): Uint16Array {
  if (!sharedIndices) {
    sharedIndices = new Uint16Array(MAX_MESH_QUADS * INDICES_PER_QUAD);
    for (let i = 0, vertex = 0; i < sharedIndices.length; i += INDICES_PER_QUAD, vertex += 4) {
      sharedIndices[i] = sharedIndices[i + 3] = vertex;
      sharedIndices[i + 1] = vertex + 1;
      sharedIndices[i + 2] = sharedIndices[i + 4] = vertex + 2;
      sharedIndices[i + 5] = vertex + 3;
    }
  }
  return sharedIndices.subarray(0, quads * INDICES_PER_QUAD);
}

export interface GpuMesh {
  /**
   * Replaces all of the mesh's vertices. Keep no reference to them. Use `bufferData`, since on iOS
   * `bufferSubData` waits for every draw that still reads the buffer.
   */
  upload(vertices: Uint8Array): void;
  destroy(): void;
}

/** Keeps one host object for each of a layer's meshes, and its vertices current. */
export class MeshMirror<T extends GpuMesh> {
  private readonly entries: ({ source: Mesh; version: number; gpu: T } | null)[] = [];
  private version = -1;

  constructor(private readonly create: (mesh: Mesh) => T) {}

  sync(layer: Layer): void {
    const { meshes, version } = layer;
    if (version === this.version) return;
    this.version = version;
    for (let slot = 0; slot < meshes.length; slot++) {
      const source = meshes[slot];
      let entry = this.entries[slot];
      if (entry && entry.source !== source) {
        entry.gpu.destroy();
        entry = this.entries[slot] = null;
      }
      if (source === null) continue;
      if (!entry) entry = this.entries[slot] = { source, version: -1, gpu: this.create(source) };
      if (entry.version === source.version) continue;
      entry.version = source.version;
      const bytes = source.quadCount * 4 * layer.material.format.stride;
      if (bytes > 0) entry.gpu.upload(new Uint8Array(source.words.buffer, source.words.byteOffset, bytes));
    }
  }

  /** The mesh must have been in the layer at the last `sync`. */
  get(mesh: Mesh): T {
    const entry = this.entries[mesh.slot];
    if (!entry) throw new Error(`Mesh ${mesh.slot} was drawn before it was uploaded.`);
    return entry.gpu;
  }

  destroy(): void {
    for (const entry of this.entries) entry?.gpu.destroy();
    this.entries.length = 0;
    this.version = -1;
  }
}
