import type { GpuMesh } from '../../render/mesh-mirror';
import type { DynamicMesh } from './dynamic-mesh';

/** The quads that the free meshes of one layer may have room for. That is a megabyte or so of the GPU's memory. */
const MOST_FREE_QUADS = 24000;
/** A free mesh serves for one of down to this share of its room. */
const LOOSEST_FIT = 1 / 3;

export interface PooledMesh extends GpuMesh {
  readonly mesh: DynamicMesh;
}

/** Reuses a layer's meshes, since without JIT the engine takes a millisecond to make one and its node. */
export class MeshPool {
  /** The oldest is first. */
  private readonly free: DynamicMesh[] = [];
  private freeQuads = 0;

  constructor(private readonly create: (quadCapacity: number) => DynamicMesh) {}

  take(quads: number): PooledMesh {
    const { free } = this;
    let best = -1;
    for (let i = 0; i < free.length; i++) {
      const { quadCapacity } = free[i];
      const fits = quadCapacity >= quads && quadCapacity * LOOSEST_FIT <= quads;
      if (fits && (best < 0 || quadCapacity < free[best].quadCapacity)) best = i;
    }
    const mesh = best < 0 ? this.create(quads) : this.removeFree(best);
    return { mesh, upload: (vertices) => mesh.upload(vertices), destroy: () => this.give(mesh) };
  }

  destroy(): void {
    while (this.free.length > 0) this.removeFree(0).destroy();
  }

  private give(mesh: DynamicMesh): void {
    this.free.push(mesh);
    this.freeQuads += mesh.quadCapacity;
    while (this.freeQuads > MOST_FREE_QUADS) this.removeFree(0).destroy();
  }

  private removeFree(index: number): DynamicMesh {
    const mesh = this.free.splice(index, 1)[0];
    this.freeQuads -= mesh.quadCapacity;
    return mesh;
  }
}
