import { STEP } from '../../../scripts/protocol/intent';
import type { Profile } from '../../../scripts/protocol/online/membership';
import { POSE_UNIT, TURN_UNIT } from '../wire/poses';
import type { FriendView } from '../../../scripts/protocol/views';
import { AIR } from '../../../scripts/registry/blocks/standard-blocks';
import { type Ghost, SAMPLE, SAMPLE_LENGTH, SAMPLE_STEPS } from './rules/ghost';

/** A ghost that moves further than this between two samples, in blocks, has gone back, and is not seen on the way. */
const LONGEST_GLIDE = 2;

/** A best run, as the figure that repeats it. */
export class GhostFigure implements FriendView {
  x = 0;
  y = 0;
  z = 0;
  yaw = 0;
  speed = 0;
  flags = 0;
  readonly pitch = 0;
  readonly held = AIR;
  readonly swings = 0;
  readonly vehicle = 0;
  readonly profile: Profile;

  constructor(
    readonly ghost: Ghost,
    name: string,
    look: number,
  ) {
    this.profile = { id: '', name, look, role: 'visitor' };
    this.moveTo(0);
  }

  /** `steps` may be fractional. After its finish it stands there. */
  moveTo(steps: number): void {
    const { path } = this.ghost;
    const last = path.length - SAMPLE_LENGTH;
    const samples = steps / SAMPLE_STEPS;
    const from = Math.min(last, Math.floor(samples) * SAMPLE_LENGTH);
    const to = Math.min(last, from + SAMPLE_LENGTH);
    const change = (field: number): number => path[to + field] - path[from + field];
    const stride = Math.hypot(change(SAMPLE.x), change(SAMPLE.z)) / POSE_UNIT;
    const share = stride > LONGEST_GLIDE ? 0 : samples % 1;
    this.x = (path[from + SAMPLE.x] + change(SAMPLE.x) * share) / POSE_UNIT;
    this.y = (path[from + SAMPLE.y] + change(SAMPLE.y) * share) / POSE_UNIT;
    this.z = (path[from + SAMPLE.z] + change(SAMPLE.z) * share) / POSE_UNIT;
    // The shorter way round.
    const turn = ((change(SAMPLE.yaw) + TURN_UNIT * 1.5) % TURN_UNIT) - TURN_UNIT / 2;
    this.yaw = ((path[from + SAMPLE.yaw] + turn * share) * 360) / TURN_UNIT;
    this.speed = steps > 0 && stride <= LONGEST_GLIDE ? stride / (SAMPLE_STEPS * STEP) : 0;
    this.flags = path[from + SAMPLE.flags];
  }
}
