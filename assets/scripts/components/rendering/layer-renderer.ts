import { gfx, Vec4, type Material, type Node } from 'cc';
import { LAYER_NAMES, type Layer, type LayerName } from '../../ports/frame';
import { MeshMirror } from '../../render/mesh-mirror';
import { UNIFORM } from '../../render/shaders/uniforms';
import { DynamicMesh } from './dynamic-mesh';
import { createMaterial } from './effects';
import { MeshPool, type PooledMesh } from './mesh-pool';
import type { MeshView } from './mesh-view';
import type { Textures } from './textures';

/** The engine's default pass priority. Layers follow it in their own order. */
const FIRST_PRIORITY = 128;

/**
 * On WebGL 1 the engine compares every uniform of a material before every draw, which without JIT is most of a draw's
 * cost. So these layers, which have many draws, begin with an empty one that sets the uniforms, and the rest have none.
 */
const LAYERS_OF_MANY_DRAWS: readonly LayerName[] = ['chunks', 'horizon', 'water'];
const EMPTY_DRAW = { firstQuad: 0, quadCount: 0, x: 0, z: 0 };

/** Draws one of the frame's layers through dynamic meshes under a node. */
export class LayerRenderer {
  /** The first has the uniforms, and the last draws the meshes. */
  private readonly materials: Material[] = [];
  private readonly emptyMesh: DynamicMesh | null = null;
  private readonly pool: MeshPool;
  private readonly mirror = new MeshMirror<PooledMesh>(({ quadCapacity }) => this.pool.take(quadCapacity));
  private readonly eyeHandle: number;
  private readonly eye = new Vec4();
  private shown: MeshView[] = [];
  private shownBefore: MeshView[] = [];
  private frameNumber = 0;

  constructor(
    private readonly layer: Layer,
    parent: Node,
    textures: Textures,
  ) {
    const { format } = layer.material;
    let material = this.addMaterial(textures);
    this.eyeHandle = material.passes[0].getHandle('u_eye');
    if (material.passes[0].device.gfxAPI === gfx.API.WEBGL && LAYERS_OF_MANY_DRAWS.includes(layer.name)) {
      this.emptyMesh = new DynamicMesh(1, format, material, parent);
      this.emptyMesh.takeView(0).show(EMPTY_DRAW, 0);
      material = this.addMaterial(textures);
    }
    this.pool = new MeshPool((quadCapacity) => new DynamicMesh(quadCapacity, format, material, parent));
  }

  draw(uniforms: Float32Array): void {
    const { layer, mirror, shown: before, shownBefore: shown } = this;
    const { draws, drawCount } = layer;
    mirror.sync(layer);
    if (drawCount === 0 && before.length === 0) return;
    const frameNumber = ++this.frameNumber;
    shown.length = drawCount;
    for (let i = 0; i < drawCount; i++) {
      shown[i] = mirror.get(draws[i].mesh).mesh.takeView(frameNumber);
      shown[i].show(draws[i], i + 1);
    }
    for (let i = 0; i < before.length; i++) if (before[i].shownIn !== frameNumber) before[i].hide();
    this.shown = shown;
    this.shownBefore = before;

    // The block is copied whole. Setting one member the usual way then tells the pass to upload it.
    const pass = this.materials[0].passes[0];
    pass.blocks[0].set(uniforms);
    pass.setUniform(this.eyeHandle, Vec4.fromArray(this.eye, uniforms, UNIFORM.eye));
  }

  destroy(): void {
    this.mirror.destroy();
    this.pool.destroy();
    this.emptyMesh?.destroy();
    for (const material of this.materials) {
      const effect = material.effectAsset;
      material.destroy();
      effect?.destroy();
    }
  }

  private addMaterial(textures: Textures): Material {
    const { layer, materials } = this;
    const priority = FIRST_PRIORITY + LAYER_NAMES.indexOf(layer.name);
    const material = createMaterial(layer.material, priority, materials.length === 0);
    for (const name of layer.material.textures) material.setProperty(`u_${name}`, textures.get(name));
    materials.push(material);
    return material;
  }
}
