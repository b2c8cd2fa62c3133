import { type Course, COURSE_BOUNDS } from '../../../../scripts/protocol/course';
import { Intent } from '../../../../scripts/protocol/intent';
import { POSE_FLAGS } from '../../../../scripts/protocol/online/pose-flags';
import { POSE_UNIT, TURN_UNIT } from '../../wire/poses';
import type { WorldRules } from '../../../../scripts/protocol/world-rules';
import { BURNS } from '../../../../scripts/registry/blocks/block-traits';
import { Movement } from '../../../../scripts/sim/players/body/movement';
import type { Place } from '../../../../scripts/voxel/coordinates';
import type { World } from '../../../../scripts/voxel/world';
import { type Ghost, SAMPLE_STEPS } from './ghost';
import { isWithin } from './marks';
import { BUTTONS, FULL_PUSH, FULL_TURN, type RunCommand } from './run-log';
import { SwingingDoors } from './swinging-doors';

/** A step reads no cell further than this many blocks from where it begins. */
export const STEP_REACH = 8;
/** Feet touch a mark within this many blocks of its middle, sideways, below and above. A jump does not clear it. */
const TOUCH = { sideways: 1, below: 0.5, above: 2.5 };
/** In blocks a second. A faster world races at this speed, which bounds the work of a step. */
const TOP_SPEED = 24;
const HIGHEST_JUMP = 16;
const MOST_GRAVITY = 200;

/** `tooSoon` is reaching the finish with checkpoints left. */
export type RunEvent = 'door' | 'checkpoint' | 'wentBack' | 'tooSoon' | 'finished';

function withinLimits(rules: Readonly<WorldRules>): WorldRules {
  return {
    ...rules,
    walkSpeed: Math.min(rules.walkSpeed, TOP_SPEED),
    sprintSpeed: Math.min(rules.sprintSpeed, TOP_SPEED),
    sneakSpeed: Math.min(rules.sneakSpeed, TOP_SPEED),
    swimSpeed: Math.min(rules.swimSpeed, TOP_SPEED),
    jumpHeight: Math.min(rules.jumpHeight, HIGHEST_JUMP),
    gravity: Math.min(rules.gravity, MOST_GRAVITY),
  };
}

/**
 * One attempt at a course. It has a body of its own, with no bag, gear or flight, and depends on nothing but the
 * blocks, the world's rules and its commands. So the racer's phone and the server reach the same step.
 */
export class Run implements Ghost {
  readonly movement: Movement;
  readonly order: number[] = [];
  readonly splits: number[] = [];
  readonly path: number[] = [];
  steps = 0;
  isFinished = false;
  /** Where going back leads: the last mark that counted, facing as the racer did there. */
  lastMark: Course['start'];
  private readonly intent = new Intent();
  private readonly doors: SwingingDoors;
  /** The checkpoints that are still to be passed. */
  private left: readonly number[];
  private isOnFinish = false;

  constructor(
    world: World,
    rules: Readonly<WorldRules>,
    private readonly course: Course,
    private readonly hear: (event: RunEvent) => void = () => undefined,
  ) {
    this.movement = new Movement(world, withinLimits(rules));
    this.doors = new SwingingDoors(world);
    this.left = course.checkpoints.map((_, i) => i);
    this.lastMark = course.start;
    this.standOnLastMark();
    this.sample();
  }

  get checkpointsLeft(): readonly number[] {
    return this.left;
  }

  /** The land must be loaded within `STEP_REACH`. */
  step(command: RunCommand): void {
    const { movement } = this;
    const isLost =
      BURNS[movement.fluidAt(0)] > 0 || !isWithin(COURSE_BOUNDS, this.course.start, movement.body);
    this.steps++;
    // Going back takes a whole step, so that the land there can be loaded before the next.
    if (isLost || command.buttons & BUTTONS.goBack) {
      this.standOnLastMark();
      this.hear('wentBack');
    } else {
      this.move(command);
      this.passMarks();
    }
    if (this.isFinished || this.steps % SAMPLE_STEPS === 0) this.sample();
  }

  /** Leaves the world as it found it. */
  close(): void {
    this.doors.shutAll();
  }

  private move({ forward, right, buttons, yaw, pitch }: RunCommand): void {
    const { intent, movement } = this;
    intent.forward = forward / FULL_PUSH;
    intent.right = right / FULL_PUSH;
    intent.jump = (buttons & BUTTONS.jump) !== 0;
    intent.jumpPressed = (buttons & BUTTONS.jumpPressed) !== 0;
    intent.sneak = (buttons & BUTTONS.sneak) !== 0;
    intent.sprint = (buttons & BUTTONS.sprint) !== 0;
    movement.autoJump = (buttons & BUTTONS.autoJump) !== 0;
    movement.look((yaw * 360) / FULL_TURN, pitch);
    if (this.doors.follow(movement.body)) this.hear('door');
    movement.step(intent);
  }

  private passMarks(): void {
    const { course, left } = this;
    for (let i = 0; i < left.length; i++) {
      const mark = this.findTouched(course.checkpoints[left[i]]);
      if (!mark) continue;
      this.lastMark = { ...mark, yaw: this.movement.yaw };
      this.left = this.left.filter((each) => each !== left[i]);
      this.order.push(left[i]);
      this.splits.push(this.steps);
      this.hear('checkpoint');
    }
    const wasOnFinish = this.isOnFinish;
    this.isOnFinish = this.findTouched(course.finish) !== null;
    this.isFinished = this.isOnFinish && this.left.length === 0;
    if (this.isFinished) this.hear('finished');
    else if (this.isOnFinish && !wasOnFinish) this.hear('tooSoon');
  }

  private findTouched(marks: readonly Place[]): Place | null {
    const { x, y, z } = this.movement.body;
    for (let i = 0; i < marks.length; i++) {
      const mark = marks[i];
      if (Math.abs(x - mark.x - 0.5) > TOUCH.sideways || Math.abs(z - mark.z - 0.5) > TOUCH.sideways)
        continue;
      if (y >= mark.y - TOUCH.below && y <= mark.y + TOUCH.above) return mark;
    }
    return null;
  }

  private standOnLastMark(): void {
    const { x, y, z, yaw } = this.lastMark;
    this.doors.shutAll();
    this.movement.teleport(x + 0.5, y, z + 0.5);
    this.movement.look(yaw, 0);
    this.movement.onGround = true;
  }

  private sample(): void {
    const { body, yaw, swimming } = this.movement;
    this.path.push(
      Math.round(body.x * POSE_UNIT),
      Math.round(body.y * POSE_UNIT),
      Math.round(body.z * POSE_UNIT),
      Math.round((yaw * TURN_UNIT) / 360),
      (this.intent.sneak ? POSE_FLAGS.sneaking : 0) | (swimming ? POSE_FLAGS.swimming : 0),
    );
  }
}
