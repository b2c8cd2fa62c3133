import { gfx, Mesh as CocosMesh, type Material as CocosMaterial, type Node } from 'cc';
import type { VertexFormat } from '../../ports/frame';
import { quadIndices } from '../../render/mesh-mirror';
import { createAttribute } from './effects';
import { MeshView } from './mesh-view';

/** The engine's types ask for an `ArrayBuffer`, but it takes views, and its own meshes pass them. */
function write(buffer: gfx.Buffer | null, data: ArrayBufferView): void {
  buffer?.update(data as unknown as ArrayBuffer, data.byteLength);
}

/** On iOS the engine spares a buffer `bufferSubData` only if it is in host memory, and a mesh's own is not. */
function moveToHostMemory(buffer: gfx.Buffer): void {
  const { usage, memUsage, size, stride } = buffer;
  buffer.destroy();
  buffer.initialize(new gfx.BufferInfo(usage, memUsage | gfx.MemoryUsageBit.HOST, size, stride));
}

/** A mesh of fixed capacity, and a view of it for each of its draws. It has no bounds, as the game does the culling. */
export class DynamicMesh {
  private readonly mesh = new CocosMesh();
  private readonly views: MeshView[] = [];

  constructor(
    readonly quadCapacity: number,
    format: VertexFormat,
    private readonly material: CocosMaterial,
    private readonly parent: Node,
  ) {
    const vertices = quadCapacity * 4;
    const indices = quadIndices(quadCapacity);
    const view = { offset: 0, length: vertices * format.stride, count: vertices, stride: format.stride };
    const indexView = { offset: view.length, length: indices.byteLength, count: indices.length, stride: 2 };
    const info = { maxSubMeshes: 1, maxSubMeshVertices: vertices, maxSubMeshIndices: indices.length };
    this.mesh.reset({
      struct: {
        vertexBundles: [{ view, attributes: format.attributes.map(createAttribute) }],
        primitives: [{ vertexBundelIndices: [0], primitiveMode: gfx.PrimitiveMode.TRIANGLE_LIST, indexView }],
        dynamic: { info, bounds: [] },
      },
      // Buffers are written directly. `updateSubMesh` would keep a second copy, and send the indices each time.
      data: new Uint8Array(0),
    });
    write(this.mesh.renderingSubMeshes[0].indexBuffer, indices);
    moveToHostMemory(this.mesh.renderingSubMeshes[0].vertexBuffers[0]);
  }

  upload(vertices: Uint8Array): void {
    write(this.mesh.renderingSubMeshes[0].vertexBuffers[0], vertices);
  }

  /** A view that has not been taken in this frame. */
  takeView(frameNumber: number): MeshView {
    const { views } = this;
    let index = 0;
    while (index < views.length && views[index].shownIn === frameNumber) index++;
    const view = (views[index] ??= new MeshView(this.mesh, this.material, this.parent));
    view.shownIn = frameNumber;
    return view;
  }

  destroy(): void {
    for (const view of this.views) view.destroy();
    this.mesh.destroy();
  }
}
