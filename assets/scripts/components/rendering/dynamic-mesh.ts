import { gfx, Mesh as CocosMesh, MeshRenderer, Node, type Material as CocosMaterial } from 'cc';
import type { Draw, VertexFormat } from '../../ports/frame';
import { INDICES_PER_QUAD, quadIndices, type GpuMesh } from '../../render/mesh-mirror';
import { createAttribute } from './effects';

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

/** A node with a dynamic mesh of fixed capacity. It has no bounds, as the game does the culling. */
export class DynamicMesh implements GpuMesh {
  /** The last frame in which it was drawn. */
  shownIn = -1;
  private readonly node = new Node('Mesh');
  private readonly mesh = new CocosMesh();
  private readonly renderer: MeshRenderer;
  private firstQuad = -1;
  private quadCount = -1;
  private order = -1;
  private isShown = false;
  private x = 0;
  private z = 0;

  constructor(quadCapacity: number, format: VertexFormat, material: CocosMaterial, parent: Node) {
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

    this.renderer = this.node.addComponent(MeshRenderer);
    this.renderer.setSharedMaterial(material, 0);
    this.renderer.mesh = this.mesh;
    this.node.layer = parent.layer;
    parent.addChild(this.node);
    this.hide();
  }

  upload(vertices: Uint8Array): void {
    write(this.mesh.renderingSubMeshes[0].vertexBuffers[0], vertices);
  }

  /** The engine would order meshes by their nodes' depth. Their priority, of which it reads 8 bits, comes first. */
  show({ firstQuad, quadCount, x, z }: Omit<Draw, 'mesh'>, order: number): void {
    const { model } = this.renderer;
    if (!model) return;
    if (!this.isShown) model.enabled = this.isShown = true;
    if (x !== this.x || z !== this.z) this.node.setPosition((this.x = x), 0, (this.z = z));
    if (order !== this.order) model.subModels[0].priority = Math.min((this.order = order), 255);
    if (firstQuad === this.firstQuad && quadCount === this.quadCount) return;
    const { inputAssembler } = model.subModels[0];
    inputAssembler.firstIndex = (this.firstQuad = firstQuad) * INDICES_PER_QUAD;
    inputAssembler.indexCount = (this.quadCount = quadCount) * INDICES_PER_QUAD;
  }

  /** Only the model is switched off: enabling a renderer or a node again rebuilds its pipeline state. */
  hide(): void {
    const { model } = this.renderer;
    if (model) model.enabled = this.isShown = false;
  }

  destroy(): void {
    // When the whole scene goes, the node has gone first.
    if (this.node.isValid) {
      this.hide();
      this.node.destroy();
    }
    this.mesh.destroy();
  }
}
