import { Vec4, type Material, type Node } from 'cc';
import { LAYER_NAMES, type Layer } from '../../ports/frame';
import { MeshMirror } from '../../render/mesh-mirror';
import { UNIFORM } from '../../render/shaders/uniforms';
import { DynamicMesh } from './dynamic-mesh';
import { createMaterial } from './effects';
import type { Textures } from './textures';

/** The engine's default pass priority. Layers follow it in their own order. */
const FIRST_PRIORITY = 128;

/** Draws one of the frame's layers through dynamic meshes under a node. */
export class LayerRenderer {
  private readonly material: Material;
  private readonly mirror: MeshMirror<DynamicMesh>;
  private readonly eyeHandle: number;
  private readonly eye = new Vec4();
  private shown: DynamicMesh[] = [];
  private shownBefore: DynamicMesh[] = [];
  private frameNumber = 0;

  constructor(
    private readonly layer: Layer,
    parent: Node,
    textures: Textures,
  ) {
    const material = createMaterial(layer.material, FIRST_PRIORITY + LAYER_NAMES.indexOf(layer.name));
    for (const name of layer.material.textures) material.setProperty(`u_${name}`, textures.get(name));
    this.material = material;
    this.eyeHandle = material.passes[0].getHandle('u_eye');
    this.mirror = new MeshMirror((mesh) => new DynamicMesh(mesh, layer.material.format, material, parent));
  }

  draw(uniforms: Float32Array): void {
    const { layer, mirror, shown: before, shownBefore: shown } = this;
    const frameNumber = ++this.frameNumber;
    mirror.sync(layer);
    shown.length = layer.drawCount;
    for (let i = 0; i < layer.drawCount; i++) {
      const mesh = (shown[i] = mirror.get(layer.draws[i].mesh));
      mesh.show(layer.draws[i]);
      if (layer.material.blend) mesh.setOrder(i);
      mesh.shownIn = frameNumber;
    }
    for (let i = 0; i < before.length; i++) if (before[i].shownIn !== frameNumber) before[i].hide();
    this.shown = shown;
    this.shownBefore = before;
    if (layer.drawCount === 0) return;

    // The block is copied whole. Setting one member the usual way then tells the pass to upload it.
    const pass = this.material.passes[0];
    pass.blocks[0].set(uniforms);
    pass.setUniform(this.eyeHandle, Vec4.fromArray(this.eye, uniforms, UNIFORM.eye));
  }

  destroy(): void {
    const effect = this.material.effectAsset;
    this.mirror.destroy();
    this.material.destroy();
    effect?.destroy();
  }
}
