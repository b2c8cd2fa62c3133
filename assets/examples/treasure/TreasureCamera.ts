import { _decorator, Component, lerp, Vec3 } from 'cc';
import { VoxelWorld } from '../../scripts/components/world/VoxelWorld';

const { ccclass } = _decorator;

/** From the tower's middle at the player's height: close while digging, and further off and aside for a dialog. */
const DIGGING = new Vec3(0, 1.4, 19);
const ASIDE = new Vec3(5.5, 4, 26);

/** How fast it closes the gap to its place, each second. */
const STIFFNESS = 6;

/** Follows the player down the tower from the side. The `WorldCamera` on the same node does the rest. */
@ccclass('TreasureCamera')
export class TreasureCamera extends Component {
  /** Any place on the tower's middle line, in the world. */
  tower: Vec3 | null = null;
  isAside = true;

  /** Goes straight to its place. */
  cut(): void {
    this.approach(1);
  }

  protected override lateUpdate(seconds: number): void {
    this.approach(1 - Math.exp(-STIFFNESS * seconds));
  }

  private approach(share: number): void {
    const world = VoxelWorld.current;
    if (!this.tower || !world.isReady) return;
    // It leans towards the player, so as to see into their shaft.
    const feet = world.playerPosition;
    const wanted = new Vec3(lerp(this.tower.x, feet.x, this.isAside ? 0 : 0.3), feet.y, this.tower.z);
    world.toScene(wanted.add(this.isAside ? ASIDE : DIGGING), wanted);
    this.node.setWorldPosition(this.node.worldPosition.clone().lerp(wanted, share));
  }
}
