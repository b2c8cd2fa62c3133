/** The way from the open air to a tomb's first room, and from one room to the next. */
import { addNameBoard, hangLantern } from '../kit/parts';
import { piece } from '../kit/piece';
import { BACK, forDisc, FRONT, LEFT, type Plan, UPPER } from '../kit/plan';
import { addHipRoof, type Roofing } from '../kit/roofs';
import { addStele } from './shell';

const GATE_STEPS = 6;
const FLIGHT_STEPS = 7;

/** From a floor at y = 0, it goes down towards −z from z = 0, and then on the level until it is `length` long. */
function addDescent(plan: Plan, steps: number, length: number): void {
  for (let i = 0; i < length; i++) {
    const row = plan.at([0, -Math.min(i, steps), -i]);
    row.fill([-2, i < steps ? -1 : 0, 0], [2, 5, 0], 'tomb_bricks');
    row.fill([-1, 1, 0], [1, 4, 0], 'air');
    if (i < steps) row.fill([-1, 0, 0], [1, 0, 0], 'stone_brick_stairs', BACK);
    else row.fill([-1, 0, 0], [1, 0, 0], 'tomb_floor');
    if (i % 4 === 3) row.put([0, 5, 0], 'star_ceiling');
  }
  plan.mark([0, 1 - steps, 1 - length], 'joint');
}

/** A round mound on a stone drum, behind a gatehouse at the end of a short avenue. */
function moundGate(whole: Plan, stone: string, roofing: Roofing): void {
  const plan = whole.above(GATE_STEPS);
  forDisc(5.5, (x, z, distance) => {
    const top = Math.round(2 + 4.4 * Math.sqrt(1 - (distance / 5.6) ** 2) - 0.9);
    if (distance > 4.6) return plan.fill([x, 0, z - 3], [x, 2, z - 3], stone);
    plan.fill([x, 0, z - 3], [x, top - 1, z - 3], 'dirt');
    plan.put([x, top, z - 3], 'grass');
  });
  plan.fill([-3, 0, 1], [3, 6, 2], stone);
  addDescent(plan.at([0, 0, 1]), GATE_STEPS, 10);
  plan.fill([-1, 0, 2], [1, 0, 8], 'tomb_floor');
  plan.fill([-1, 1, 2], [1, 4, 2], 'air');
  plan.both((side) => {
    side.put([1, 4, 2], 'stone_brick_stairs', { ...LEFT, ...UPPER });
    side.fill([2, 1, 2], [2, 3, 2], 'carved_stone');
    hangLantern(side, [3, 5, 3], 'spirit_lantern');
    side.fill([3, 0, 4], [3, 1, 4], stone);
    side.put([3, 2, 4], 'stone_lion', FRONT);
    side.put([3, 0, 6], stone);
    side.put([3, 1, 6], 'clay_soldier', LEFT);
    side.put([3, 0, 8], stone);
    side.put([3, 1, 8], 'stone_lantern');
  });
  plan.put([-2, 0, 3], stone);
  addStele(plan, [-2, 1, 3], 'welcome');
  addNameBoard(plan.at([0, 0, 2]), 5);
  addHipRoof(plan.at([0, 6, 2]), [3, 0], roofing);
}

const GATE = { sink: GATE_STEPS + 1 };

export const TOMB_ENTRANCES = [
  piece('grey_tomb_gate', ['tomb_gate'], GATE, (plan) => moundGate(plan, 'mossy_bricks', 'grey_glazed')),
  piece('red_tomb_gate', ['tomb_gate'], GATE, (plan) => moundGate(plan, 'red_plaster', 'yellow_glazed')),
  piece('tomb_stairs', ['tomb_stairs'], { footing: 'buried', sink: FLIGHT_STEPS + 1 }, (whole) => {
    const plan = whole.above(FLIGHT_STEPS);
    plan.fill([-2, 0, 1], [2, 5, 1], 'tomb_bricks');
    plan.fill([-1, 1, 1], [1, 4, 1], 'air');
    addDescent(plan, FLIGHT_STEPS, 8);
  }),
  piece('tomb_doorway', ['tomb_doorway'], { footing: 'buried' }, (plan) => {
    plan.fill([-2, 0, -1], [2, 3, 1], 'tomb_bricks');
    plan.fill([-2, 4, 0], [2, 4, 0], 'tomb_bricks');
    plan.fill([-1, 0, -1], [1, 0, 1], 'tomb_floor');
    plan.fill([-1, 1, -1], [1, 3, 1], 'air');
  }),
];
