import { type Pose, POSE, POSE_UNIT, TURN_UNIT } from '../wire/poses';

/** A figure that goes faster than this, in blocks a step, has been teleported, and is not seen on the way. */
const FASTEST_GLIDE = 2;
/** How much faster or slower the track is played for each step by which its buffer is too long or too short. */
const RATE_GAIN = 0.015;
const SLOWEST_RATE = 0.85;
/** Steps of movement that are kept. A game that was frozen skips the rest. */
const LONGEST_BUFFER = 180;
/** The usual steps between two poses at most. A figure that is sent less often needs a longer buffer. */
const USUAL_INTERVAL = 9;

/**
 * The poses of one figure, played a little late so that they glide however unevenly they arrive. Time is counted in
 * the figure's own steps.
 */
export class Track {
  /** The pose that is being left. Those of its numbers that do not glide are read from this. */
  pose: Pose;
  /** In blocks, and in turns. */
  x = 0;
  y = 0;
  z = 0;
  yaw = 0;
  private readonly ahead: { readonly pose: Pose; readonly steps: number }[] = [];
  /** Steps played since `pose`. It is negative while the buffer fills. */
  private played = 0;
  private buffered = 0;
  private wanted: number;

  /** `delay` is the steps that it tries to keep in hand. */
  constructor(
    public latest: Pose,
    private readonly delay: number,
  ) {
    this.pose = latest;
    this.wanted = delay;
    this.place(latest, 0);
  }

  /** `steps` is the time that the figure took to reach the pose. */
  push(pose: Pose, steps: number): void {
    this.wanted = this.delay + Math.max(0, Math.min(steps, LONGEST_BUFFER / 2) - USUAL_INTERVAL);
    if (this.ahead.length === 0) this.played = Math.min(0, steps - this.wanted);
    this.ahead.push({ pose, steps });
    this.buffered += steps;
    this.latest = pose;
  }

  advance(steps: number): void {
    const { ahead } = this;
    if (ahead.length === 0) return;
    const rate = Math.max(SLOWEST_RATE, 1 + (this.buffered - this.played - this.wanted) * RATE_GAIN);
    this.played = Math.max(this.played + steps * rate, this.buffered - LONGEST_BUFFER - this.wanted);
    while (ahead.length > 0 && this.played >= ahead[0].steps) {
      this.played -= ahead[0].steps;
      this.buffered -= ahead[0].steps;
      this.pose = ahead[0].pose;
      ahead.shift();
    }
    if (ahead.length === 0 || this.played <= 0) return this.place(this.pose, 0);
    const { pose: next, steps: length } = ahead[0];
    const gap = Math.abs(next[POSE.x] - this.pose[POSE.x]) + Math.abs(next[POSE.z] - this.pose[POSE.z]);
    this.place(next, gap > FASTEST_GLIDE * POSE_UNIT * length ? 0 : this.played / length);
  }

  private place(next: Pose, share: number): void {
    const { pose } = this;
    this.x = (pose[POSE.x] + (next[POSE.x] - pose[POSE.x]) * share) / POSE_UNIT;
    this.y = (pose[POSE.y] + (next[POSE.y] - pose[POSE.y]) * share) / POSE_UNIT;
    this.z = (pose[POSE.z] + (next[POSE.z] - pose[POSE.z]) * share) / POSE_UNIT;
    // The shorter way round.
    const turn = ((next[POSE.yaw] - pose[POSE.yaw] + TURN_UNIT * 1.5) % TURN_UNIT) - TURN_UNIT / 2;
    this.yaw = (pose[POSE.yaw] + turn * share) / TURN_UNIT;
  }
}
