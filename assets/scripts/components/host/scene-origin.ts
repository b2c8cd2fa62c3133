import { type Node, Vec3 } from 'cc';
import type { Camera } from '../../render/camera';
import { VoxelWorld } from '../world/VoxelWorld';
import { WorldAnchor } from '../world/WorldAnchor';
import { WorldCamera } from '../world/WorldCamera';

/** Where the scene's (0, 0, 0) is in the world. It is kept at the origin that the game draws from. */
export class SceneOrigin {
  x = 0;
  z = 0;

  /** `root` may be persistent, and so change scenes. `carried` are nodes to move as if they were anchored. */
  constructor(
    private readonly root: Node,
    private readonly carried: readonly Node[],
  ) {}

  follow({ originX, originZ }: Camera): void {
    if (originX === this.x && originZ === this.z) return;
    const by = new Vec3(originX - this.x, 0, originZ - this.z);
    this.x = originX;
    this.z = originZ;
    this.shift(this.root.scene, by);
    VoxelWorld.find()?.moveOrigin(by);
  }

  /** This is rare, so the scene is searched each time, which also finds anchors that have never been active. */
  private shift(parent: Node, by: Vec3): void {
    for (const node of parent.children) {
      const isAnchored =
        node.getComponent(WorldAnchor)?.enabled ||
        node.getComponent(WorldCamera) ||
        this.carried.includes(node);
      if (isAnchored) node.setWorldPosition(node.worldPosition.clone().subtract(by));
      else this.shift(node, by);
    }
  }
}
