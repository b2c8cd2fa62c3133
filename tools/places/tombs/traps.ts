/** Rooms that hurt the careless. Each has a way across that costs nothing, and none can shut a player in. */
import { BACK, FRONT, type Plan } from '../kit/plan';
import { addStele, room } from './shell';

const ON = { exits: 'back' } as const;

/** Lays a floor from rows of letters, from z = −3 to 3. A dot is left as it is. */
function layFloor(plan: Plan, block: string, rows: string): void {
  rows
    .trim()
    .split(/\s+/)
    .forEach((row, z) =>
      [...row].forEach((letter, x) => letter !== '.' && plan.put([x - 5, 0, z - 3], block)),
    );
}

function spikes(plan: Plan, rows: string): void {
  layFloor(plan, 'spike_trap', rows);
  addStele(plan, [2, 1, 4], 'spikes');
}

export const TOMB_TRAPS = [
  room('spike_room', 'trap', { ...ON, weight: 6 }, (plan) =>
    spikes(
      plan,
      `
      xxxxxxxx..x
      xxxxxxxx..x
      x.........x
      x..xxxxxxxx
      x..xxxxxxxx
      x....xxxxxx
      xxx..xxxxxx`,
    ),
  ),
  room('spike_maze', 'trap', { ...ON, weight: 6 }, (plan) =>
    spikes(
      plan,
      `
      x..xxxxxxxx
      x.....xx..x
      xxxx..xx..x
      x..x......x
      x..xxxxx..x
      x..xxx....x
      x..xxx..xxx`,
    ),
  ),
  room('falling_bridge', 'trap', { ...ON, depth: 4 }, (plan) => {
    plan.fill([-5, -2, -3], [5, 0, 3], 'air');
    plan.fill([-5, -3, -3], [5, -3, 3], 'tomb_floor');
    plan.fill([-3, -3, -2], [3, -3, 2], 'spike_trap');
    plan.fill([-1, 0, -3], [1, 0, 3], 'cracked_floor');
    // Once the bridge is gone, the way is down one ladder, round the spikes and up the other.
    plan.fill([-5, -2, 3], [-5, 0, 3], 'ladder', BACK);
    plan.fill([5, -2, -3], [5, 0, -3], 'ladder', FRONT);
    plan.both((side) => side.put([6, -2, 0], 'star_ceiling'));
    addStele(plan, [2, 1, 4], 'haste');
  }),
  room('fire_causeway', 'trap', { ...ON, depth: 1 }, (plan) => {
    plan.fill([-5, 0, -3], [5, 0, 3], 'lava');
    layFloor(
      plan,
      'tomb_floor',
      `
      .xxx.......
      .xxx.......
      .xxxxxxxxx.
      .xxxxxxxxx.
      .......xxx.
      .......xxx.
      .......xxx.`,
    );
    plan.put([-3, 0, -2], 'spike_trap');
    plan.put([3, 0, 2], 'spike_trap');
    addStele(plan, [-2, 1, 4], 'fire');
  }),
];
