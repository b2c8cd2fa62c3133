import { Ray } from '../voxel/raycast';

/** Seconds. The rules advance only in steps of this length. */
export const STEP = 1 / 60;

/** When a touch on the world starts a stroke (of a brush, a wire or a dragged paste) rather than turning the view. */
export type StrokeStart = 'never' | 'press' | 'drag';

/** The flags of an intent that last while a control is down, and those that last until a step has seen them. */
const HELD = ['jump', 'sneak', 'sprint', 'dig', 'digsByHold', 'use', 'stroke', 'hasCrosshair'] as const;
const PRESSED = [
  'jumpPressed',
  'digPressed',
  'usePressed',
  'flyPressed',
  'turnPressed',
  'strokePressed',
  'strokeLifted',
] as const;

export const NO_AIM = [0, 0, -1] as const;

/** An intent as plain data. `held` and `pressed` have a bit for each flag. */
export interface PackedIntent {
  readonly forward: number;
  readonly right: number;
  readonly held: number;
  readonly pressed: number;
  readonly aim: readonly [number, number, number];
  readonly creature?: number;
}

/** What is sent to a room has an empty aim while the hand is idle. */
type HeldInput = Omit<PackedIntent, 'aim' | 'pressed'> & { readonly aim: readonly number[] };

/** Whether two inputs hold the same, whatever was pressed in them. */
export function isSameInput(a: HeldInput, b: HeldInput): boolean {
  const isSameAim = a.aim[0] === b.aim[0] && a.aim[1] === b.aim[1] && a.aim[2] === b.aim[2];
  return (
    isSameAim &&
    a.forward === b.forward &&
    a.right === b.right &&
    a.held === b.held &&
    a.creature === b.creature
  );
}

/**
 * What a player's controls are asking for. The client's controls write one, and the command `input` copies it to
 * the one that the rules read.
 */
export class Intent {
  /** −1 to 1. */
  forward = 0;
  right = 0;
  jump = false;
  sneak = false;
  sprint = false;
  dig = false;
  /** The digging comes from a finger that rests on the world, which may only be a slow tap. */
  digsByHold = false;
  use = false;
  /** A finger is drawing on the world. */
  stroke = false;
  /** A crosshair is on screen, so the preview of an unfinished shape follows the aim. */
  hasCrosshair = false;
  /** The direction to dig or place in. The rules set its origin. */
  readonly aim = new Ray();
  /** The id of the creature that is aimed at, or 0 for none. If it is undefined, the rules find it along the aim. */
  creature: number | undefined = undefined;

  /** Presses wait here for the next step, so even one shorter than a frame counts. */
  jumpPressed = false;
  digPressed = false;
  usePressed = false;
  flyPressed = false;
  turnPressed = false;
  /** Set for one step when a stroke begins, with the aim at its first point. */
  strokePressed = false;
  /** Set for one step when a stroke ends, with the aim at its last point. */
  strokeLifted = false;

  /** True from the step in which a stroke begins to the one in which it ends. */
  get isStroking(): boolean {
    return this.stroke || this.strokePressed || this.strokeLifted;
  }

  /** Whether it asks for anything that may change a block. */
  get isBuilding(): boolean {
    const isPressed =
      this.digPressed || this.usePressed || this.turnPressed || this.strokePressed || this.strokeLifted;
    return isPressed || this.dig || this.use || this.stroke;
  }

  /** Leave the aim out while nothing needs it, so that merely looking round does not cause `input` commands. */
  pack(withAim: boolean): PackedIntent {
    const { aim } = this;
    return {
      forward: this.forward,
      right: this.right,
      held: this.heldBits,
      pressed: this.pressedBits,
      aim: withAim ? [aim.dx, aim.dy, aim.dz] : NO_AIM,
    };
  }

  /** Presses that no step has seen yet are kept. */
  unpack({ forward, right, held, pressed, aim, creature }: PackedIntent): void {
    this.creature = creature;
    this.forward = forward;
    this.right = right;
    for (let i = 0; i < HELD.length; i++) this[HELD[i]] = ((held >> i) & 1) !== 0;
    for (let i = 0; pressed >> i !== 0; i++) if ((pressed >> i) & 1) this[PRESSED[i]] = true;
    this.aim.dx = aim[0];
    this.aim.dy = aim[1];
    this.aim.dz = aim[2];
  }

  /** Whether packing it without its aim would give the same as this, with nothing pressed. It allocates nothing. */
  isPackedAs({ forward, right, held, aim }: PackedIntent): boolean {
    const isSameStick = forward === this.forward && right === this.right;
    return isSameStick && aim === NO_AIM && held === this.heldBits && this.pressedBits === 0;
  }

  /** Only what moves the body. */
  packMovement(): PackedIntent {
    const { forward, right, jump, sneak, sprint, jumpPressed, flyPressed } = this;
    return Object.assign(new Intent(), { forward, right, jump, sneak, sprint, jumpPressed, flyPressed }).pack(
      false,
    );
  }

  releaseHeld(): void {
    this.forward = this.right = 0;
    this.jump = this.sneak = this.sprint = this.dig = this.use = this.stroke = false;
    // A press that no step has seen yet must still count as coming from a resting finger.
    if (!this.digPressed) this.digsByHold = false;
  }

  forgetPresses(): void {
    this.jumpPressed = this.digPressed = this.usePressed = this.flyPressed = this.turnPressed = false;
    this.strokePressed = this.strokeLifted = false;
  }

  /** In the order of `HELD`. These two are spelt out, since they are read in every frame. */
  private get heldBits(): number {
    const moving = +this.jump | (+this.sneak << 1) | (+this.sprint << 2);
    return (
      moving |
      (+this.dig << 3) |
      (+this.digsByHold << 4) |
      (+this.use << 5) |
      (+this.stroke << 6) |
      (+this.hasCrosshair << 7)
    );
  }

  /** In the order of `PRESSED`. */
  private get pressedBits(): number {
    const buttons =
      +this.jumpPressed | (+this.digPressed << 1) | (+this.usePressed << 2) | (+this.flyPressed << 3);
    return buttons | (+this.turnPressed << 4) | (+this.strokePressed << 5) | (+this.strokeLifted << 6);
  }
}
