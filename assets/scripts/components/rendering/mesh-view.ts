import { type Material, type Mesh, MeshRenderer, Node } from 'cc';
import type { Draw } from '../../ports/frame';
import { INDICES_PER_QUAD } from '../../render/mesh-mirror';

/** A node that draws one range of a mesh's quads. */
export class MeshView {
  /** The last frame in which it was drawn. */
  shownIn = -1;
  private readonly node = new Node('Mesh');
  private readonly renderer: MeshRenderer;
  private isShown = false;
  private order = -1;
  private firstQuad = -1;
  private quadCount = -1;
  private x = 0;
  private z = 0;

  constructor(mesh: Mesh, material: Material, parent: Node) {
    this.renderer = this.node.addComponent(MeshRenderer);
    this.renderer.setSharedMaterial(material, 0);
    this.renderer.mesh = mesh;
    this.node.layer = parent.layer;
    parent.addChild(this.node);
  }

  /** The engine would order meshes by their nodes' depth. Their priority, of which it reads 8 bits, comes first. */
  show({ firstQuad, quadCount, x, z }: Omit<Draw, 'mesh'>, order: number): void {
    const isSameRange = firstQuad === this.firstQuad && quadCount === this.quadCount;
    if (x !== this.x || z !== this.z) this.node.setPosition((this.x = x), 0, (this.z = z));
    if (this.isShown && isSameRange && order === this.order) return;
    const { model } = this.renderer;
    if (!model) return;
    const subModel = model.subModels[0];
    model.enabled = this.isShown = true;
    subModel.priority = Math.min((this.order = order), 255);
    subModel.inputAssembler.firstIndex = (this.firstQuad = firstQuad) * INDICES_PER_QUAD;
    subModel.inputAssembler.indexCount = (this.quadCount = quadCount) * INDICES_PER_QUAD;
  }

  /** Only the model is switched off: enabling a renderer or a node again rebuilds its pipeline state. */
  hide(): void {
    const { model } = this.renderer;
    if (model) model.enabled = this.isShown = false;
  }

  destroy(): void {
    // When the whole scene goes, the node has gone first.
    if (!this.node.isValid) return;
    this.hide();
    this.node.destroy();
  }
}
