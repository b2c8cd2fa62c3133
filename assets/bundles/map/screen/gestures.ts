import type { Viewport } from '../viewport';

/** A finger may wander this many interface units and still be a tap. */
const SLOP = 9;
/** A fling has the pace that the finger had over about this many milliseconds. */
const PACE_MS = 50;

interface Finger {
  readonly x: number;
  readonly y: number;
}

/** The middle of the first two fingers, and how far apart they are. */
function gripOf(fingers: readonly Finger[]): Finger & { readonly spread: number } {
  const [a, b = a] = fingers;
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** Turns the fingers on the map into drags, pinches, flings and taps. */
export class Gestures {
  private fingers: readonly Finger[] = [];
  private grip = { x: 0, y: 0, spread: 0 };
  private mayBeTap = false;
  private hasPinched = false;
  /** How far the fingers have moved in this frame, and their pace in interface units a millisecond. */
  private readonly moved = { x: 0, y: 0 };
  private readonly pace = { x: 0, y: 0 };

  constructor(
    private readonly view: Viewport,
    private readonly tapped: (x: number, y: number) => void,
  ) {}

  /** See `Control.follow`. */
  follow(fingers: readonly Finger[]): void {
    const { view, grip: before, pace } = this;
    const isSameHand = fingers.length === this.fingers.length && fingers[0] === this.fingers[0];
    const isNewGesture = !fingers.some((finger) => this.fingers.includes(finger));
    this.fingers = fingers;
    if (fingers.length === 0) {
      if (this.mayBeTap) this.tapped(before.x, before.y);
      else if (!this.hasPinched) Object.assign(view.fling, pace);
      return;
    }
    const grip = gripOf(fingers);
    if (!isSameHand) {
      view.stop();
      this.grip = grip;
      this.mayBeTap = isNewGesture && fingers.length === 1;
      this.hasPinched = !this.mayBeTap;
      pace.x = pace.y = 0;
      return;
    }
    const [dx, dy] = [grip.x - before.x, grip.y - before.y];
    if (this.mayBeTap && Math.hypot(dx, dy) <= SLOP) return;
    this.mayBeTap = false;
    this.grip = grip;
    this.moved.x += dx;
    this.moved.y += dy;
    view.drag(dx, dy);
    if (before.spread > SLOP && grip.spread > SLOP) view.magnify(grip.spread / before.spread, grip.x, grip.y);
  }

  /** Call once a frame. */
  update(ms: number): void {
    const { moved, pace } = this;
    if (ms === 0) return;
    const share = 1 - Math.exp(-ms / PACE_MS);
    pace.x += (moved.x / ms - pace.x) * share;
    pace.y += (moved.y / ms - pace.y) * share;
    moved.x = moved.y = 0;
  }
}
