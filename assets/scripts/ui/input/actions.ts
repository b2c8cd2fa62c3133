import type { Intent } from '../../protocol/intent';
import { HOTBAR_SLOTS } from '../../protocol/player-constants';
import type { GameConnection } from '../../protocol/views';

const DOUBLE_TAP_MS = 320;

export class DoubleTap {
  private last = -Infinity;

  /** True for the second tap of a pair. */
  tap(now: number): boolean {
    const isSecond = now - this.last <= DOUBLE_TAP_MS;
    this.last = isSecond ? -Infinity : now;
    return isSecond;
  }
}

/** The one-off actions that fingers, keys and the mouse share. */
export class Actions {
  /**
   * The total time of all frames so far, in milliseconds. Input is timed by this, so it behaves alike at any frame
   * rate.
   */
  now = 0;
  /** The sneak button stays on until it is tapped again, since no thumb is free to hold it. */
  sneakLocked = false;
  /** On a mount, that button sneaks only until the player is off. */
  isGettingOff = false;
  canTurn = true;
  hasTurned = false;
  sensitivity = 1;
  private readonly jumps = new DoubleTap();

  constructor(
    private readonly intent: Intent,
    private readonly game: GameConnection,
  ) {}

  jump(): void {
    this.intent.jumpPressed = true;
    if (this.jumps.tap(this.now)) this.intent.flyPressed = true;
  }

  toggleFlight(): void {
    this.intent.flyPressed = true;
  }

  dig(): void {
    this.intent.digPressed = true;
  }

  use(): void {
    this.intent.usePressed = true;
  }

  turnPart(): void {
    this.intent.turnPressed = true;
  }

  /**
   * Turns the view by degrees to the right and down. It takes effect at once, without waiting for a step of the
   * rules.
   */
  turn(right: number, down: number): void {
    if (!this.canTurn) return;
    this.hasTurned = true;
    const { yaw, pitch } = this.game.player.movement;
    this.game.send({
      type: 'look',
      yaw: yaw - right * this.sensitivity,
      pitch: pitch - down * this.sensitivity,
    });
  }

  selectSlot(slot: number): void {
    this.game.send({ type: 'select', slot });
  }

  /** Moves the selection along the hotbar, and wraps round at its ends. */
  shiftSlot(by: number): void {
    this.selectSlot((this.game.player.inventory.selected + by + HOTBAR_SLOTS) % HOTBAR_SLOTS);
  }
}
