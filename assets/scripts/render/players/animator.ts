import { clamp } from '../../core/numbers';
import { POSE_FLAGS } from '../../protocol/online/pose-flags';
import type { FriendView } from '../../protocol/views';
import { AIR } from '../../registry/blocks/standard-blocks';
import { JOINTS } from './solids';

/** What a figure is drawn from. A friend's view is one. */
export type FigureState = Omit<FriendView, 'profile'>;

const RADIANS = Math.PI / 180;
/** Radians of the walking cycle for each block covered, and the speed, in blocks a second, of a full stride. */
const STRIDE = 2.6;
const WALKING_SPEED = 4;
/** How far the head turns, in radians, before a standing body follows it. */
const NECK_RANGE = 0.8;
/** Seconds. */
const SWING_TIME = 0.3;
export const WAVE_TIME = 2.4;
const BLINK_TIME = 0.13;
const BLINK_PERIOD = 4.3;
/** How fast joints close on their targets, and how fast the whole body does, as shares of the gap a second. */
const JOINT_RATE = 24;
const BODY_RATE = 9;
/** How far the arms hang out from the body, in radians. */
const ARM_SPREAD = 0.24;

const [HEAD, LEFT_ARM, RIGHT_ARM, LEFT_LEG, RIGHT_LEG] = (
  ['head', 'leftArm', 'rightArm', 'leftLeg', 'rightLeg'] as const
).map((joint) => 2 * JOINTS.indexOf(joint));

/** The same angle, from −π to π. */
function wrapped(radians: number): number {
  return radians - 2 * Math.PI * Math.round(radians / (2 * Math.PI));
}

/** Works out one figure's pose from what its player is doing. All angles are in radians. */
export class Animator {
  /**
   * Two for each of `JOINTS`. The first swings a limb forwards or tips the head up. The second swings a limb to the
   * figure's right, or turns the head to its left.
   */
  readonly angles = new Float32Array(2 * JOINTS.length);
  bodyYaw = 0;
  /** Backwards, about the hips. */
  lean = 0;
  /** Blocks by which the figure is drawn above its place. */
  lift = 0;
  /** How red it is, from 0 to 1. */
  hurt = 0;
  areEyesShut = false;

  private readonly targets = new Float32Array(2 * JOINTS.length);
  private targetLean = 0;
  private targetLift = 0;
  private isNew = true;
  private phase = 0;
  private speed = 0;
  private lastY = 0;
  private swings = 0;
  /** From 0 to 1 through a swing, and 1 at rest. */
  private swung = 1;
  private waveLeft = 0;

  /** `clock` is in seconds. Figures start at different times, so that they do not all breathe and blink together. */
  constructor(private clock = 0) {}

  wave(): void {
    this.waveLeft = WAVE_TIME;
  }

  /** For a figure that is out of view. It takes up its next pose at once. */
  skip(seconds: number): void {
    this.waveLeft -= seconds;
    this.isNew = true;
  }

  /** `seatYaw` is in degrees, for a figure on a seat that faces one way. */
  update(state: FigureState, seconds: number, seatYaw?: number): void {
    const { flags } = state;
    const { angles, targets, isNew } = this;
    const jointShare = isNew ? 1 : Math.min(1, seconds * JOINT_RATE);
    const bodyShare = isNew ? 1 : Math.min(1, seconds * BODY_RATE);
    const climb = isNew || seconds === 0 ? 0 : (state.y - this.lastY) / seconds;
    this.clock += seconds;
    this.waveLeft -= seconds;
    this.speed += (state.speed - this.speed) * bodyShare;
    this.phase += Math.min(this.speed, 1.5 * WALKING_SPEED) * seconds * STRIDE;
    this.swung = Math.min(1, this.swung + seconds / SWING_TIME);
    const hasSwung = state.swings !== this.swings && !isNew;
    if (hasSwung ? this.swung > 0.5 : this.swung === 1 && (flags & POSE_FLAGS.digging) !== 0) this.swung = 0;
    this.hurt = flags & POSE_FLAGS.hurt ? 0.5 : this.hurt * (1 - bodyShare);

    const isResting = (flags & (POSE_FLAGS.dead | POSE_FLAGS.away)) !== 0;
    const yaw = state.yaw * RADIANS;
    const neck =
      seatYaw === undefined ? this.turnBody(yaw, bodyShare) : this.holdBody(yaw, seatYaw * RADIANS);
    if (flags & POSE_FLAGS.dead) this.lie();
    else if (flags & POSE_FLAGS.away) this.doze();
    else if (flags & POSE_FLAGS.seated) this.sit();
    else if (flags & POSE_FLAGS.flying) this.fly();
    else if (flags & POSE_FLAGS.swimming) this.swim();
    else this.walk((flags & POSE_FLAGS.sneaking) !== 0, climb);
    if (!isResting) this.gesture(state, neck);
    this.areEyesShut =
      isResting ||
      this.hurt > 0.3 ||
      this.waveLeft > WAVE_TIME / 2 ||
      this.clock % BLINK_PERIOD > BLINK_PERIOD - BLINK_TIME;

    for (let i = 0; i < angles.length; i++) angles[i] += (targets[i] - angles[i]) * jointShare;
    this.lean += (this.targetLean - this.lean) * bodyShare;
    this.lift += (this.targetLift - this.lift) * jointShare;
    this.lastY = state.y;
    this.swings = state.swings;
    this.isNew = false;
  }

  /** Returns how far the head is then turned from the body. */
  private turnBody(yaw: number, share: number): number {
    const isActive = this.speed > 0.5 || this.swung < 1 || this.waveLeft > 0;
    const neck = wrapped(yaw - this.bodyYaw) * (1 - (isActive || this.isNew ? share : share / 8));
    const held = clamp(neck, -NECK_RANGE, NECK_RANGE);
    this.bodyYaw = yaw - held;
    return held;
  }

  /** Like `turnBody`, for a body that must face one way. */
  private holdBody(yaw: number, bodyYaw: number): number {
    this.bodyYaw = bodyYaw;
    return clamp(wrapped(yaw - bodyYaw), -NECK_RANGE, NECK_RANGE);
  }

  /** Each pair is swung in opposite directions by `swing`, forwards together by `pitch`, and apart by `spread`. */
  private setPair(left: number, right: number, pitch: number, swing: number, spread: number): void {
    const { targets } = this;
    targets[left] = pitch + swing;
    targets[right] = pitch - swing;
    targets[left + 1] = -spread;
    targets[right + 1] = spread;
  }

  private setHead(pitch: number, yaw: number): void {
    this.targets[HEAD] = pitch;
    this.targets[HEAD + 1] = yaw;
  }

  /** `climb` is in blocks a second. The arms fly out in a jump or a fall. */
  private walk(isSneaking: boolean, climb: number): void {
    const effort = Math.min(1.2, (this.speed / WALKING_SPEED) * (isSneaking ? 2 : 1));
    const stride = Math.sin(this.phase * (isSneaking ? 2 : 1)) * effort;
    const airborne = clamp(Math.abs(climb) / 6 - 0.3, 0, 1);
    const breath = Math.sin(this.clock * 1.8) * 0.025;
    this.targetLean = isSneaking ? -0.55 : -0.07 * effort * effort;
    this.targetLift = isSneaking ? -0.1 : Math.abs(Math.cos(this.phase)) * 0.05 * effort;
    this.setPair(LEFT_LEG, RIGHT_LEG, isSneaking ? 0.8 : 0, stride * 0.75, isSneaking ? 0.15 : 0);
    this.setPair(
      LEFT_ARM,
      RIGHT_ARM,
      isSneaking ? 0.2 : 0,
      -stride * 0.8,
      ARM_SPREAD + breath + airborne * 0.8,
    );
  }

  /** It stands on a cloud, and its sleeves trail as it speeds up. */
  private fly(): void {
    const rush = Math.min(1, this.speed / (2 * WALKING_SPEED));
    const flutter = Math.sin(this.clock * 9) * 0.06 * rush;
    this.targetLean = -0.3 * rush;
    this.targetLift = Math.sin(this.clock * 2) * 0.04;
    this.setPair(LEFT_LEG, RIGHT_LEG, 0.3 * rush, 0.25 * rush, 0.08);
    this.setPair(LEFT_ARM, RIGHT_ARM, -0.8 * rush, flutter, 0.45);
  }

  /** It treads water, and stretches out into a breaststroke as it gets under way. */
  private swim(): void {
    const effort = Math.min(1, this.speed / 1.5);
    const stroke = this.clock * 5;
    this.targetLean = -1.15 * effort;
    this.targetLift = 0.35 * effort;
    this.setPair(LEFT_LEG, RIGHT_LEG, 0, Math.sin(stroke * 2) * 0.45, 0.1);
    this.setPair(
      LEFT_ARM,
      RIGHT_ARM,
      0.6 + effort * (1 + Math.cos(stroke) * 0.7),
      0,
      0.8 + Math.sin(stroke) * 0.45,
    );
  }

  private sit(): void {
    this.targetLean = 0;
    this.targetLift = -0.3;
    this.setPair(LEFT_LEG, RIGHT_LEG, 1.5, 0, 0.3);
    this.setPair(LEFT_ARM, RIGHT_ARM, 0.55, 0, 0.05);
  }

  /** It sits with its head bowed. */
  private doze(): void {
    this.sit();
    this.setHead(-0.25 + Math.sin(this.clock * 1.2) * 0.05, 0);
  }

  private lie(): void {
    this.targetLean = 1.5;
    this.targetLift = -0.25;
    this.setHead(-0.15, 0.5);
    this.setPair(LEFT_LEG, RIGHT_LEG, 0, 0, 0.3);
    this.setPair(LEFT_ARM, RIGHT_ARM, 0, 0, 1.1);
  }

  /** Adds what the head and hands do, whichever way the body is moving. */
  private gesture({ pitch, held }: FigureState, neck: number): void {
    const { targets, swung } = this;
    const gaze = pitch * RADIANS;
    this.targetLean += this.hurt * 0.4;
    // The head is large, so it tips less far than the player looks.
    this.setHead(clamp(gaze * 0.6 - this.lean * 0.85, -0.7, 1), neck);
    if (held !== AIR) {
      targets[RIGHT_ARM] = 0.65 + targets[RIGHT_ARM] * 0.4;
      targets[RIGHT_ARM + 1] += 0.15;
    }
    if (swung < 1) {
      // The arm rises quickly, and then comes down on what the player aims at.
      const raised = swung < 0.3 ? 1 : (1 - swung) / 0.7;
      targets[RIGHT_ARM] = 0.6 + gaze * 0.4 - this.lean + raised * 1.6;
      targets[RIGHT_ARM + 1] = 0.1 + raised * 0.3;
    }
    if (this.waveLeft <= 0) return;
    targets[LEFT_ARM] = -0.35;
    targets[LEFT_ARM + 1] = -1.95 + Math.sin(this.waveLeft * 13) * 0.35;
  }
}
