import type { Intent, StrokeStart } from '../../protocol/intent';
import type { Actions } from './actions';
import { contains } from '../layout';
import type { Control } from '../drawing/widgets';

/** Distances are in interface units, and times in milliseconds. */
interface TouchTunables {
  /** Degrees for each unit dragged. */
  touchSensitivity: number;
  /** How long a still finger waits before it digs. */
  holdDelay: number;
}

export const TOUCH_DEFAULTS: Readonly<TouchTunables> = { touchSensitivity: 0.3, holdDelay: 280 };

/** A finger may wander this far and still be a tap or a hold. */
const SLOP = 9;
/** How far the stick is pushed for full speed, and to sprint. */
const STICK_TRAVEL = 44;
const SPRINT_TRAVEL = 70;
const DEAD_ZONE = 0.1;
/**
 * A thumb often rests a moment before it walks, so near the stick a hold takes this many times longer to start
 * digging.
 */
const STICK_HOLD_FACTOR = 2;

/** What a finger does. That is decided where it lands, and stays so until it lifts, wherever it slides. */
export type Role =
  | { readonly kind: 'control'; readonly control: Control }
  /** `digs` and `places` apply only if the finger stays still and no other finger is down. */
  | { readonly kind: 'stick'; readonly digs: boolean; readonly places: boolean }
  /**
   * `digs` says whether a hold digs, `places` whether a tap places, and `draws` when the finger draws instead of
   * looking.
   */
  | { readonly kind: 'world'; readonly digs: boolean; readonly places: boolean; readonly draws: StrokeStart };

export const WALK_ONLY: Role = { kind: 'stick', digs: false, places: false };

interface Finger {
  readonly id: number;
  role: Role;
  readonly startX: number;
  readonly startY: number;
  readonly startTime: number;
  x: number;
  y: number;
  dragged: boolean;
  digging: boolean;
  sprinting: boolean;
}

/** Follows every finger on the screen, and turns them into an intent. */
export class Fingers {
  readonly tunables: TouchTunables = { ...TOUCH_DEFAULTS };
  /** Whether a long pull of the stick sprints in any direction, and not only forward. */
  sprintsAnyWay = false;
  stick: Finger | null = null;
  digger: Finger | null = null;
  drawer: Finger | null = null;
  /** The finger to aim under: one that is drawing, is digging, may be about to dig, or has just tapped. */
  aimer: { readonly x: number; readonly y: number } | null = null;
  private readonly down: Finger[] = [];
  private tapper: Finger | null = null;
  /** The last thing that the rules have been told about the stroke that `drawer` is making. */
  private strokeReported: 'nothing' | 'start' | 'end' = 'nothing';

  /**
   * `isHoldUnspent` says whether a hold on a usable block has done nothing yet, so that lifting still counts as a
   * tap.
   */
  constructor(
    private readonly actions: Actions,
    private readonly isHoldUnspent: () => boolean,
  ) {}

  isPressing(id: string): boolean {
    for (let i = 0; i < this.down.length; i++) {
      const { role } = this.down[i];
      if (role.kind === 'control' && role.control.id === id) return true;
    }
    return false;
  }

  press(id: number, x: number, y: number, role: Role): void {
    const startTime = this.actions.now;
    const finger = {
      id,
      role,
      startX: x,
      startY: y,
      startTime,
      x,
      y,
      dragged: false,
      digging: false,
      sprinting: false,
    };
    this.down.push(finger);
    if (role.kind === 'world' && role.draws === 'press') this.drawer ??= finger;
    if (role.kind === 'stick') this.stick = finger;
    // A thumb that rests by the stick while another finger works is only waiting to walk.
    if (this.stick && this.down.length > 1) this.onlyWalk(this.stick);
    if (role.kind === 'control') role.control.press?.(x, y);
    this.reportGesture(finger);
  }

  move(id: number, x: number, y: number): void {
    const finger = this.down.find((each) => each.id === id);
    if (!finger) return;
    const { role } = finger;
    // The view stays still until the finger has moved further than `SLOP`, or every tap would nudge it.
    const fromX = finger.dragged ? finger.x : finger.startX;
    const fromY = finger.dragged ? finger.y : finger.startY;
    finger.x = x;
    finger.y = y;
    if (Math.hypot(x - finger.startX, y - finger.startY) > SLOP) finger.dragged = true;
    this.reportGesture(finger);
    if (finger.dragged && role.kind === 'stick') this.onlyWalk(finger);
    if (finger.dragged && role.kind === 'control')
      role.control.drag?.(x - finger.startX, y - finger.startY, false, finger);
    if (finger.dragged && role.kind === 'world' && role.draws === 'drag' && !finger.digging)
      this.drawer ??= finger;
    if (finger === this.drawer) return;
    if (finger.dragged && (role.kind === 'world' || (role.kind === 'control' && role.control.turnsView))) {
      const { touchSensitivity } = this.tunables;
      this.actions.turn((x - fromX) * touchSensitivity, (y - fromY) * touchSensitivity);
    }
  }

  /** Returns the control that this finger tapped, if any. */
  lift(id: number, x: number, y: number): Control | null {
    this.move(id, x, y);
    const finger = this.cancel(id);
    if (!finger) return null;
    const { role } = finger;
    if (role.kind === 'control') {
      const { control } = role;
      if (finger.dragged) control.drag?.(x - finger.startX, y - finger.startY, true, finger);
      if (!control.tap || !contains(control.rect, x, y)) return null;
      control.tap();
      return control;
    }
    if (role.places && !finger.dragged && (!finger.digging || this.isHoldUnspent())) {
      this.tapper = this.aimer = finger;
      this.actions.use();
    }
    return null;
  }

  /** Forgets a finger without acting on it. */
  cancel(id: number): Finger | null {
    const index = this.down.findIndex((each) => each.id === id);
    if (index < 0) return null;
    const finger = this.down.splice(index, 1)[0];
    if (finger === this.stick) this.stick = null;
    if (finger === this.digger) this.digger = null;
    this.reportGesture(finger);
    return finger;
  }

  cancelAll(): void {
    this.down.length = 0;
    this.stick = this.digger = this.drawer = this.aimer = this.tapper = null;
    this.strokeReported = 'nothing';
  }

  writeIntent(intent: Intent): void {
    if (this.stick?.role === WALK_ONLY) steer(this.stick, intent, this.sprintsAnyWay);
    let resting: Finger | null = null;
    for (let i = 0; i < this.down.length; i++) {
      const finger = this.down[i];
      const { role } = finger;
      if (role.kind === 'control' || !role.digs || finger.dragged || finger.digging) continue;
      resting = finger;
      const delay = this.tunables.holdDelay * (role.kind === 'stick' ? STICK_HOLD_FACTOR : 1);
      if (this.actions.now - finger.startTime < delay) continue;
      finger.digging = true;
      this.digger = finger;
      this.actions.dig();
    }
    // The aim stays on a tap until a step of the rules has acted on it, which on a fast screen may take a frame or
    // two.
    if (!intent.usePressed) this.tapper = null;
    this.aimer = this.writeStroke(intent) ?? this.tapper ?? this.digger ?? resting;

    if (this.digger !== null && this.tapper === null) intent.dig = intent.digsByHold = true;
    if (this.isPressing('dig')) intent.dig = true;
    if (this.isPressing('place')) intent.use = true;
    if (this.isPressing('jump')) intent.jump = true;
  }

  private reportGesture({ role }: Finger): void {
    if (role.kind !== 'control' || !role.control.follow) return;
    const { id } = role.control;
    role.control.follow(
      this.down.filter((each) => each.role.kind === 'control' && each.role.control.id === id),
    );
  }

  private onlyWalk(finger: Finger): void {
    finger.role = WALK_ONLY;
    finger.digging = false;
    if (finger === this.digger) this.digger = null;
  }

  /**
   * Makes sure that one step of the rules sees where a stroke began and a later one where it ended, however quick it
   * was.
   */
  private writeStroke(intent: Intent): Fingers['aimer'] {
    const { drawer } = this;
    if (drawer === null) return null;
    if (this.strokeReported === 'nothing') {
      this.strokeReported = 'start';
      intent.strokePressed = true;
    }
    if (intent.strokePressed) {
      // A slow frame runs several steps, and the later ones must not think that the stroke has ended.
      intent.stroke = true;
      return { x: drawer.startX, y: drawer.startY };
    }
    if (this.down.includes(drawer)) {
      intent.stroke = true;
    } else if (this.strokeReported === 'start') {
      this.strokeReported = 'end';
      intent.strokeLifted = true;
    } else if (!intent.strokeLifted) {
      this.strokeReported = 'nothing';
      this.drawer = null;
    }
    return this.drawer;
  }
}

function steer(stick: Finger, intent: Intent, sprintsAnyWay: boolean): void {
  const right = stick.x - stick.startX;
  const forward = stick.startY - stick.y;
  const pull = Math.hypot(right, forward);
  const strength = (Math.min(1, pull / STICK_TRAVEL) - DEAD_ZONE) / (1 - DEAD_ZONE);
  stick.sprinting = pull > SPRINT_TRAVEL && (sprintsAnyWay || forward > Math.abs(right));
  if (strength <= 0) return;
  intent.right += (right / pull) * strength;
  intent.forward += (forward / pull) * strength;
  if (stick.sprinting) intent.sprint = true;
}
