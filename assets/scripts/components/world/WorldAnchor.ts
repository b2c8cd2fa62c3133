import { _decorator, Component, Vec3 } from 'cc';
import type { Place } from '../../voxel/coordinates';
import { VoxelWorld } from './VoxelWorld';

const { ccclass, disallowMultiple, menu } = _decorator;

const scenePosition = new Vec3();

/**
 * Keeps its node, and all under it, at one place in the world when the scene's origin moves, even while the node is
 * inactive. The node may be moved or tweened as usual. In the editor, scene positions are world positions.
 */
@ccclass('WorldAnchor')
@menu('Fangcun/World/WorldAnchor')
@disallowMultiple
export class WorldAnchor extends Component {
  /** In blocks of the world. Reading gives a new vector. Set it once the node has its parent. */
  get position(): Vec3 {
    return VoxelWorld.current.toWorld(this.node.worldPosition);
  }

  set position(at: Place) {
    this.node.setWorldPosition(VoxelWorld.current.toScene(at, scenePosition));
  }
}
