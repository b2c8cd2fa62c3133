/** Roofs. Each sits on walls of a given reach whose top row is at y = 0, and its ridge runs along x. */
import type { BlockState } from '../../../assets/scripts/registry/definitions/common';
import { FRONT, type Plan, type Reach, UPPER } from './plan';

export type Roofing = `${'grey' | 'yellow' | 'green' | 'blue' | 'red'}_glazed` | 'thatch';

/** `gentle` rises one in two, and `curved` starts so and then steepens. Thatch is always steep. */
export type Pitch = 'gentle' | 'curved';

interface Course {
  readonly y: number;
  readonly name: string;
  readonly state: BlockState;
}

/** The eave, which lies outside the wall, and then `count` rows that each step inwards. */
function courses(roofing: Roofing, count: number, pitch: Pitch): Course[] {
  const isThatch = roofing === 'thatch';
  const gentleRows = isThatch ? 0 : pitch === 'gentle' ? count & ~1 : count > 2 ? 2 : 0;
  const rows: Course[] = [{ y: 0, name: isThatch ? 'thatch_stairs' : `${roofing}_eave`, state: FRONT }];
  for (let row = 0; row < count; row++) {
    if (row < gentleRows)
      rows.push({
        y: 1 + (row >> 1),
        name: `${roofing}_low_roof`,
        state: row & 1 ? { ...FRONT, ...UPPER } : FRONT,
      });
    else
      rows.push({
        y: 1 + row - gentleRows / 2,
        name: isThatch ? 'thatch_stairs' : `${roofing}_roof`,
        state: FRONT,
      });
  }
  return rows;
}

/** Returns its height. */
function addRidge(plan: Plan, half: number, rows: readonly Course[], roofing: Roofing): number {
  const y = rows[rows.length - 1].y + 1;
  plan.fill([-half, y, 0], [half, y, 0], roofing === 'thatch' ? 'pine_slab' : `${roofing}_ridge`);
  return y;
}

function addHippedCourses(plan: Plan, [x, z]: Reach, rows: readonly Course[]): void {
  rows.forEach(({ y, name, state }, i) => plan.ring([x + 1 - i, z + 1 - i], y, y, name, state));
}

function addSlope(plan: Plan, half: number, eaveZ: number, rows: readonly Course[]): void {
  rows.forEach(({ y, name, state }, i) =>
    plan.fill([-half, y, eaveZ - i], [half, y, eaveZ - i], name, state),
  );
}

/** Builds each column of a line upwards from its height, until it meets the roof. */
export function raiseToRoof(plan: Plan, [x0, y, z0]: readonly number[], [x1, z1]: Reach, name: string): void {
  const tallestGap = 8;
  for (let x = x0; x <= x1; x++) {
    for (let z = z0; z <= z1; z++) {
      let gap = 0;
      while (gap <= tallestGap && plan.isEmpty([x, y + gap, z])) gap++;
      if (gap > 0 && gap <= tallestGap) plan.fill([x, y, z], [x, y + gap - 1, z], name);
    }
  }
}

/** Slopes on all four sides. Returns the height of the ridge, which on a square is a point. */
export function addHipRoof(plan: Plan, reach: Reach, roofing: Roofing, pitch: Pitch = 'curved'): number {
  const rows = courses(roofing, reach[1], pitch);
  addHippedCourses(plan, reach, rows);
  return addRidge(plan, reach[0] - reach[1], rows, roofing);
}

/** Two slopes that reach `overhang` past the end walls, which are built up in `gable`. Returns the ridge's height. */
export function addGableRoof(
  plan: Plan,
  [x, z]: Reach,
  roofing: Roofing,
  gable: string | null,
  { pitch = 'curved', overhang = 1 }: { pitch?: Pitch; overhang?: number } = {},
): number {
  const rows = courses(roofing, z, pitch);
  for (const turns of [0, 2]) addSlope(plan.at([0, 0, 0], turns), x + overhang, z + 1, rows);
  const ridge = addRidge(plan, x + overhang, rows, roofing);
  if (gable) plan.both((end) => raiseToRoof(end, [x, 1, -z], [x, z], gable));
  return ridge;
}

/** Hipped below and gabled above. Returns the height of the ridge. */
export function addHipAndGableRoof(plan: Plan, [x, z]: Reach, roofing: Roofing, gable: string): number {
  const rows = courses(roofing, z, 'curved');
  const hipped = z > 2 && roofing !== 'thatch' ? 3 : 2;
  const gableX = x + 1 - hipped;
  const upper = rows.slice(hipped);
  addHippedCourses(plan, [x, z], rows.slice(0, hipped));
  for (const turns of [0, 2]) addSlope(plan.at([0, 0, 0], turns), gableX + 1, z + 1 - hipped, upper);
  const ridge = addRidge(plan, gableX + 1, rows, roofing);
  plan.both((end) => raiseToRoof(end, [gableX, upper[0].y, hipped - z], [gableX, z - hipped], gable));
  return ridge;
}

/** The lower roof round a building that goes on upwards, with `count` gentle rows inside its eave. */
export function addSkirtRoof(plan: Plan, reach: Reach, roofing: Roofing, count: number): void {
  addHippedCourses(plan, reach, courses(roofing, 2, 'gentle').slice(0, count + 1));
}

/** One slope that falls towards the front, from z = 1 − `depth` to its eave at z = 1. */
export function addLeanTo(plan: Plan, half: number, depth: number, roofing: Roofing): void {
  if (roofing !== 'thatch') return addSlope(plan, half, 1, courses(roofing, depth, 'gentle'));
  for (let row = 0; row <= depth; row++) {
    const y = (row + 1) >> 1;
    plan.fill([-half, y, 1 - row], [half, y, 1 - row], 'thatch_slab', row & 1 ? {} : UPPER);
  }
}

/** A strip of eave with upturned ends, against a wall at z = 0. */
export function addHood(wall: Plan, half: number, y: number, roofing: Roofing): void {
  wall.fill([-half, y, 1], [half, y, 1], `${roofing}_eave`, FRONT);
  wall.both((end) => end.put([half, y, 1], `${roofing}_eave`, { ...FRONT, shape: 'outer_left' }));
}
