/**
 * How players, creatures and drops are sent. Each is a *figure* with a pose of eight whole numbers, and a client is
 * sent only those numbers that have changed, as differences.
 */
import { badPacket } from './message-codec';

const FIGURE_SORTS = ['player', 'creature', 'drop'] as const;
export type FigureSort = (typeof FIGURE_SORTS)[number];

/**
 * The places in a pose, with those that change most often first. `kind` is a player's held item, a creature's place in
 * the content, or a drop's item. `extra` is a player's pitch or a creature's pace, and `swings` counts round to 16, or is a
 * creature's state.
 */
export const POSE = { x: 0, z: 1, y: 2, yaw: 3, extra: 4, flags: 5, swings: 6, kind: 7 } as const;
const POSE_LENGTH = 8;
export type Pose = readonly number[];

/** The units of a pose in one block, and in one full turn. */
export const POSE_UNIT = 64;
export const TURN_UNIT = 256;

/** Above its flags, that number of a player's pose holds their vehicle. */
export const VEHICLE_SHIFT = 8;
export const CREATURE_FLAGS = { hurt: 1, warning: 2, ridden: 4 } as const;

const ZERO_POSE: Pose = new Array<number>(POSE_LENGTH).fill(0);
/** In place of the bits that say which numbers have changed. */
const GONE = -1;

/** `id` is an entity's, or a player's number in the roster. */
export function figureKey(sort: FigureSort, id: number): number {
  return id * FIGURE_SORTS.length + FIGURE_SORTS.indexOf(sort);
}

export function sortOfFigure(key: number): FigureSort {
  return FIGURE_SORTS[key % FIGURE_SORTS.length];
}

export function idOfFigure(key: number): number {
  return Math.floor(key / FIGURE_SORTS.length);
}

/** Adds nothing if the pose is as before. `steps` is the time that the figure took to go from the one to the other. */
export function writePose(
  numbers: number[],
  key: number,
  before: Pose | undefined,
  pose: Pose,
  steps: number,
): void {
  const from = before ?? ZERO_POSE;
  let changed = 0;
  for (let i = 0; i < POSE_LENGTH; i++) if (pose[i] !== from[i]) changed |= 1 << i;
  if (changed === 0 && before) return;
  numbers.push(key, changed, steps);
  for (let i = 0; i < POSE_LENGTH; i++) if (pose[i] !== from[i]) numbers.push(pose[i] - from[i]);
}

export function writeGone(numbers: number[], key: number): void {
  numbers.push(key, GONE);
}

export interface PoseListener {
  lastPose(key: number): Pose | undefined;
  moved(key: number, pose: Pose, steps: number): void;
  gone(key: number): void;
}

export function readPoses(numbers: readonly number[], listener: PoseListener): void {
  for (let at = 0; at < numbers.length;) {
    const key = numbers[at++];
    const changed = numbers[at++];
    if (changed === GONE) {
      listener.gone(key);
      continue;
    }
    const steps = numbers[at++];
    const pose = (listener.lastPose(key) ?? ZERO_POSE).slice();
    for (let i = 0; i < POSE_LENGTH; i++) if ((changed >> i) & 1) pose[i] += numbers[at++];
    if (at > numbers.length || key < 0) throw badPacket();
    listener.moved(key, pose, steps);
  }
}
