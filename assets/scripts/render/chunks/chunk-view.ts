import type { Camera } from '../camera';
import type { SortingEye } from './blended-mesh';
import { segmentInRegion, type ChunkMeshes } from './chunk-meshes';
import { Visibility } from './visibility';

interface ChunkViewTunables {
  frustumCulling: boolean;
  occlusionCulling: boolean;
}

export const CHUNK_VIEW_DEFAULTS: Readonly<ChunkViewTunables> = {
  frustumCulling: true,
  occlusionCulling: true,
};

/** About half a millisecond without JIT. Other meshes keep their last order until a later frame. */
const QUADS_SORTED_A_FRAME = 1500;

/** Chooses which chunk meshes to draw, and which range of each. */
export class ChunkView {
  readonly tunables: ChunkViewTunables = { ...CHUNK_VIEW_DEFAULTS };
  private readonly visibility: Visibility;
  private readonly eye: SortingEye = { x: 0, y: 0, z: 0, quadsLeft: 0 };

  constructor(readonly meshes: ChunkMeshes) {
    this.visibility = new Visibility(meshes);
  }

  /** As of the last `draw`. */
  get seesHorizon(): boolean {
    return this.visibility.seesHorizon;
  }

  /** `radius` is in columns from the camera's. */
  draw(camera: Camera, radius: number): void {
    const { visibility, tunables } = this;
    const { columns, sections } = visibility;
    const { originX, originZ } = camera;
    visibility.update(camera, radius, tunables.frustumCulling, tunables.occlusionCulling);

    for (let i = 0; i < visibility.count; i++) {
      const column = columns[i];
      if (column.style === 'detailed') {
        column.solid.draw(sections[i], column.cx * 16 - originX, column.cz * 16 - originZ);
      } else if (column.style === 'simple' && (sections[i] & column.simpleSections) !== 0) {
        column.region.visible |= 1 << segmentInRegion(column.cx, column.cz);
      }
    }
    // Solid quads are drawn from near to far, so that most hidden pixels are skipped, and blended ones from far to near.
    const { eye } = this;
    eye.x = Math.floor(camera.worldX) - originX;
    eye.y = Math.floor(camera.y);
    eye.z = Math.floor(camera.worldZ) - originZ;
    eye.quadsLeft = QUADS_SORTED_A_FRAME;
    for (let i = 0; i < visibility.count; i++) {
      const column = columns[i];
      const { region, cx, cz } = column;
      if (column.style === 'detailed')
        column.water.drawSorted(sections[i], cx * 16 - originX, cz * 16 - originZ, eye);
      if (region.visible === 0 || column.style === 'detailed') continue;
      region.solid.draw(region.visible, (cx & ~1) * 16 - originX, (cz & ~1) * 16 - originZ);
      region.water.drawSorted(region.visible, (cx & ~1) * 16 - originX, (cz & ~1) * 16 - originZ, eye);
      region.visible = 0;
    }
    this.meshes.waterLayer.reverse();
  }
}
