import { _decorator, Component, type EventKeyboard, Input, input, KeyCode, Node, Vec3 } from 'cc';
import { VoxelWorld } from '../../scripts/components/world/VoxelWorld';

const { ccclass, property } = _decorator;

type Way = 'left' | 'right' | 'down';

const KEYS: Partial<Record<KeyCode, Way>> = {
  [KeyCode.ARROW_LEFT]: 'left',
  [KeyCode.ARROW_RIGHT]: 'right',
  [KeyCode.ARROW_DOWN]: 'down',
};

/** The player fits down a shaft while they are within this many blocks of its middle. */
const SHAFT_SLACK = 0.17;

/** Three buttons in place of the usual controls. Holding one walks that way, and digs through what is in the way. */
@ccclass('TreasureDigger')
export class TreasureDigger extends Component {
  @property(Node) left!: Node;
  @property(Node) right!: Node;
  @property(Node) down!: Node;

  /** The latest last, which is the one that counts. */
  private _held: Way[] = [];

  protected override onLoad(): void {
    for (const way of ['left', 'right', 'down'] as const) {
      this[way].on(Node.EventType.TOUCH_START, () => this.press(way, true));
      this[way].on(Node.EventType.TOUCH_END, () => this.press(way, false));
      this[way].on(Node.EventType.TOUCH_CANCEL, () => this.press(way, false));
    }
  }

  protected override onEnable(): void {
    this._held = [];
    input.on(Input.EventType.KEY_DOWN, this.onKeyDown, this);
    input.on(Input.EventType.KEY_UP, this.onKeyUp, this);
  }

  protected override onDisable(): void {
    input.off(Input.EventType.KEY_DOWN, this.onKeyDown, this);
    input.off(Input.EventType.KEY_UP, this.onKeyUp, this);
    const world = VoxelWorld.find();
    if (world?.isReady) world.controls.releaseAll();
  }

  protected override update(): void {
    const world = VoxelWorld.current;
    const way = this._held[this._held.length - 1];
    const feet = world.playerPosition;
    const middle = new Vec3(Math.floor(feet.x) + 0.5, Math.floor(feet.y + 0.01) + 0.5, feet.z);
    const isSolid = (at: Vec3): boolean => !['air', 'lava'].includes(world.getBlock(at) ?? 'air');

    let walk = 0;
    let targets: Vec3[] = [];
    if (way === 'down') {
      if (Math.abs(middle.x - feet.x) > SHAFT_SLACK) walk = Math.sign(middle.x - feet.x) * 0.7;
      else targets = [middle.clone().add3f(0, -1, 0)];
    } else if (way) {
      walk = way === 'left' ? -1 : 1;
      // The player is two blocks tall.
      targets = [1, 0].map((up) => middle.clone().add3f(walk, up, 0));
    }
    const target = targets.find(isSolid);
    if (target) world.controls.lookAt(target);
    world.controls.hold({ right: target ? 0 : walk, dig: target !== undefined });
  }

  private onKeyDown({ keyCode }: EventKeyboard): void {
    this.press(KEYS[keyCode], true);
  }

  private onKeyUp({ keyCode }: EventKeyboard): void {
    this.press(KEYS[keyCode], false);
  }

  private press(way: Way | undefined, isDown: boolean): void {
    this._held = this._held.filter((each) => each !== way);
    if (way && isDown) this._held.push(way);
  }
}
