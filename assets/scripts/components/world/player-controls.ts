import type { Game, HeldInput } from '../../client/script/api';
import { finite } from '../../client/script/arguments';
import type { Session } from '../../client/session';
import { anglesAlong } from '../../client/view/facing';
import type { Place } from '../../voxel/coordinates';

/** What your own stick and buttons drive. It adds to whatever the player does with ours. */
export class PlayerControls {
  private held: HeldInput = {};

  /** @internal */
  constructor(
    private readonly session: Session,
    private readonly script: Game,
  ) {}

  /**
   * Changes the controls that it names and leaves the rest, so each button can call it alone. A press counts even if
   * it is let go within the frame. Digging and using act at the crosshair, or under a free camera straight ahead.
   */
  hold(input: HeldInput): void {
    const held = { ...this.held, ...input };
    this.script.hold(held);
    this.held = held;
  }

  releaseAll(): void {
    this.script.hold((this.held = {}));
  }

  /** Turns the player by degrees to the right and down, as a drag does. */
  turn(right: number, down: number): void {
    const { yaw, pitch } = this.session.game.player.movement;
    this.script.look(yaw - finite('right', right), pitch - finite('down', down));
  }

  /** Turns the player's eyes to a point of the world. */
  lookAt({ x, y, z }: Place): void {
    const { body, eyeHeight, yaw } = this.session.game.player.movement;
    const [dx, dy, dz] = [
      finite('x', x) - body.x,
      finite('y', y) - body.y - eyeHeight,
      finite('z', z) - body.z,
    ];
    this.script.look(...anglesAlong(dx, dy, dz, yaw));
  }
}
