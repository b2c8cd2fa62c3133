import { _decorator, Component, Vec3 } from 'cc';
import { type BodyHit, LooseBody } from '../../client/view/loose-body';
import { MOVEMENT_RULES } from '../../protocol/world-rules';
import { LONGEST_FRAME } from '../../sim/fixed-step';
import { VoxelWorld } from './VoxelWorld';
import { WorldAnchor } from './WorldAnchor';

const { ccclass, disallowMultiple, menu, property, requireComponent } = _decorator;

export type { BodyHit };

const enabledBodies: VoxelBody[] = [];
const place = new Vec3();

/**
 * Makes its node an upright box that falls, slides and bounces among the blocks. The node is the middle of the box's
 * underside, and emits `collided` with a `BodyHit`. It moves in game time, on this device only, and is not saved.
 */
@ccclass('VoxelBody')
@menu('Fangcun/World/VoxelBody')
@disallowMultiple
@requireComponent(WorldAnchor)
export class VoxelBody extends Component {
  @property({ tooltip: 'Blocks, along both x and z', range: [0.05, 8, 0.05], slide: true })
  width = 0.6;

  @property({ tooltip: 'Blocks', range: [0.05, 8, 0.05], slide: true })
  height = 0.6;

  @property({ tooltip: 'Blocks a second, each second', range: [0, 80, 1], slide: true })
  gravity = MOVEMENT_RULES.gravity;

  @property({ tooltip: 'The share of its speed that it keeps in a hit', range: [0, 1, 0.05], slide: true })
  bounce = 0;

  @property({ tooltip: 'How fast it stops sliding; 0 is ice', range: [0, 30, 0.5], slide: true })
  friction = 8;

  /** Blocks a second. Change it in place to throw or drive the body. */
  readonly velocity = new Vec3();
  private _body: LooseBody | null = null;
  private _movedAt = 0;
  private readonly _hits: BodyHit[] = [];

  /** Every body that is enabled. */
  static get all(): readonly VoxelBody[] {
    return enabledBodies;
  }

  get onGround(): boolean {
    return this._body?.onGround ?? false;
  }

  protected override onEnable(): void {
    enabledBodies.push(this);
    this._movedAt = VoxelWorld.current.playTime;
  }

  protected override onDisable(): void {
    enabledBodies.splice(enabledBodies.indexOf(this), 1);
  }

  protected override update(): void {
    const world = VoxelWorld.current;
    const seconds = world.playTime - this._movedAt;
    this._movedAt = world.playTime;
    if (seconds <= 0 || !world.isReady) return;
    const { node, velocity, _hits: hits } = this;
    const body = (this._body ??= new LooseBody(world.session.clientWorld.world, velocity));
    const { x, y, z } = world.toWorld(node.worldPosition, place);
    if (!Number.isFinite(x + y + z + velocity.lengthSqr())) {
      this.enabled = false;
      throw new RangeError(`The VoxelBody on "${node.name}" needs a finite position and velocity.`);
    }
    body.x = x;
    body.y = y;
    body.z = z;
    body.halfWidth = this.width / 2;
    body.height = this.height;
    body.advance(Math.min(seconds, LONGEST_FRAME), this, hits);
    if (body.x !== x || body.y !== y || body.z !== z) node.setWorldPosition(world.toScene(body, place));
    if (hits.length > 0) for (const hit of hits.splice(0)) node.emit('collided', hit);
  }
}
