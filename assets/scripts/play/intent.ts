import { Ray } from '../world/raycast';

/** Seconds. The rules advance only in these steps, so a seed and the intents replay a game. */
export const STEP = 1 / 60;

/** What the player is asking for. Controls write it, and the rules read nothing else from outside. */
export class Intent {
  /** −1 to 1. */
  forward = 0;
  right = 0;
  jump = false;
  sneak = false;
  sprint = false;
  dig = false;
  use = false;
  /** A finger is drawing on the world. */
  stroke = false;
  /** The direction to dig or place in. The rules set its origin. */
  readonly aim = new Ray();

  /** Presses wait here for the next step, so even one shorter than a frame counts. */
  jumpPressed = false;
  digPressed = false;
  usePressed = false;
  flyPressed = false;
  turnPressed = false;
  /** For the step that sees where a stroke began. */
  strokePressed = false;
  /** And where it ended. */
  strokeLifted = false;

  releaseHeld(): void {
    this.forward = this.right = 0;
    this.jump = this.sneak = this.sprint = this.dig = this.use = this.stroke = false;
  }

  forgetPresses(): void {
    this.jumpPressed = this.digPressed = this.usePressed = this.flyPressed = this.turnPressed = false;
    this.strokePressed = this.strokeLifted = false;
  }
}
