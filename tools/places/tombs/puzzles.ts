/**
 * Rooms whose far door is sealed until a circuit powers it. The circuits are made of the game's ordinary parts, and lie
 * on the floor or under glass in it, so that a player can learn from them.
 */
import type { PieceDefinition } from '../../../assets/scripts/registry/pack-api';
import { addLoot } from '../kit/parts';
import { BACK, FRONT, LEFT, type Plan, RIGHT } from '../kit/plan';
import { addStele, room } from './shell';

/** The y of the parts under the glass, and of those on the floor. */
const BELOW = -1;
const ON_FLOOR = 1;

/** The seal stands at z = −4, on a busbar. */
function sealedRoom(name: string, weight: number, draw: (plan: Plan) => void): PieceDefinition {
  return room(name, 'puzzle', { depth: 2, exits: 'back', weight }, (plan) => {
    plan.fill([-5, 1, -5], [5, 5, -4], 'tomb_bricks');
    plan.fill([-5, 4, -4], [5, 4, -4], 'cloud_frieze');
    plan.fill([-1, 1, -5], [1, 3, -5], 'air');
    plan.fill([-1, 1, -4], [1, 3, -4], 'tomb_seal');
    plan.fill([0, BELOW, -4], [0, 0, -4], 'busbar');
    plan.both((side) => side.put([4, 5, -3], 'spirit_lantern', { hanging: true }));
    draw(plan);
  });
}

/** Runs wire through the corners of a path, each of which is an x and a z. */
function addWire(plan: Plan, y: number, ...corners: readonly (readonly [number, number])[]): void {
  corners.forEach(([x, z], i) => {
    const [toX, toZ] = corners[i + 1] ?? corners[i];
    plan.fill([x, y, z], [toX, y, toZ], 'wire');
  });
}

/** A well under glass, from which the last gate, at (0, −2), feeds the seal. */
function addWell(plan: Plan, front: number): void {
  plan.fill([-4, BELOW, -3], [4, BELOW, front], 'air');
  plan.fill([-4, 0, -3], [4, 0, front], 'tomb_glass');
  plan.both((side) => side.fill([5, BELOW, -2], [5, BELOW, 0], 'lantern'));
  plan.put([0, BELOW, -2], 'and_gate', BACK);
  addWire(plan, BELOW, [0, -3]);
}

function addHandle(plan: Plan, x: number, z: number, name: 'lever' | 'button'): void {
  plan.fill([x, BELOW, z], [x, 0, z], 'busbar');
  plan.put([x, ON_FLOOR, z], name, { facing: '+y' });
}

/** Levers in a row, two apart. Each `0` of the pattern is inverted on its way to the row of wire two nearer the seal. */
function addLevers(plan: Plan, z: number, pattern: string): void {
  [...pattern].forEach((digit, i) => {
    const x = 2 * i - pattern.length + 1;
    addHandle(plan, x, z, 'lever');
    addWire(plan, BELOW, [x, z - 1], [x, z - 2]);
    if (digit === '0') plan.put([x, BELOW, z - 1], 'inverter', BACK);
  });
}

/** The two gates whose outputs meet at the last. */
function addLastGates(plan: Plan): void {
  plan.both((side) => {
    side.put([2, BELOW, 0], 'and_gate', BACK);
    addWire(side, BELOW, [2, -1], [2, -2], [1, -2]);
  });
}

function heavens(plan: Plan, pattern: string): void {
  addWell(plan, 1);
  addLevers(plan, 2, pattern);
  addLastGates(plan);
  [...pattern].forEach((digit, i) =>
    plan.put([2 * i - 3, 4, -4], digit === '1' ? 'sun_mural' : 'moon_mural'),
  );
  addStele(plan, [4, 1, 3], 'heavens');
}

/** Each lamp burns while the two levers beside it give different signals. */
function lamps(plan: Plan, pattern: string): void {
  addWell(plan, 2);
  addLevers(plan, 3, pattern);
  for (const x of [-3, -1, 1, 3]) {
    plan.put([x, BELOW, 1], 'xor_gate', BACK);
    plan.put([x, BELOW, 0], 'busbar');
    plan.put([x, 0, 0], 'lamp');
  }
  addLastGates(plan);
  addStele(plan, [3, 1, 4], 'lamps');
}

function echo(plan: Plan): void {
  addWell(plan, 1);
  plan.both((side) => {
    addHandle(side, 3, 2, 'button');
    addWire(side, BELOW, [3, 1], [3, -2], [1, -2]);
  });
  plan.fill([-3, BELOW, -1], [-3, BELOW, 1], 'delay', { ...BACK, steps: 10 });
  plan.put([-2, BELOW, -1], 'lamp');
  plan.put([-2, BELOW, -3], 'note_block', { pitch: 8 });
  addStele(plan, [0, 1, 1], 'echo');
}

/** Wire on the floor reaches the seal through a busbar under its last cell. */
function addLeadIn(plan: Plan): void {
  plan.put([0, 0, -3], 'busbar');
  addWire(plan, ON_FLOOR, [0, -3]);
}

/** A gate stands at each bend of the wire, and none points along it. */
function bends(plan: Plan): void {
  addLeadIn(plan);
  addWire(plan, ON_FLOOR, [-3, 3], [4, 3], [4, 1], [-4, 1], [-4, -1], [0, -1], [0, -2]);
  plan.put([-4, ON_FLOOR, 3], 'battery');
  plan.put([4, ON_FLOOR, 3], 'or_gate', RIGHT);
  plan.put([4, ON_FLOOR, 1], 'or_gate', RIGHT);
  plan.put([-4, ON_FLOOR, 1], 'or_gate', LEFT);
  plan.put([-4, ON_FLOOR, -1], 'or_gate', BACK);
  plan.put([0, ON_FLOOR, -1], 'or_gate', FRONT);
  addStele(plan, [3, 1, -2], 'bends');
}

function gaps(plan: Plan): void {
  addLeadIn(plan);
  plan.put([0, ON_FLOOR, -2], 'and_gate', BACK);
  plan.both((side) => {
    side.put([4, ON_FLOOR, 3], 'battery');
    addWire(side, ON_FLOOR, [4, 2], [4, -2], [1, -2]);
  });
  for (const [x, z] of [
    [-4, 1],
    [-2, -2],
    [4, 0],
    [4, -1],
  ])
    plan.put([x, ON_FLOOR, z], 'air');
  addLoot(plan, [-1, 1, 1], 'spare_wire');
  addStele(plan, [1, 1, 1], 'gaps');
}

/** The weights give each of the five kinds about the same share. */
export const TOMB_PUZZLES = [
  ...['1011', '0110', '1100'].map((pattern) =>
    sealedRoom(`heavens_${pattern}`, 4, (plan) => heavens(plan, pattern)),
  ),
  ...['11011', '10011'].map((pattern) => sealedRoom(`lamps_${pattern}`, 6, (plan) => lamps(plan, pattern))),
  sealedRoom('echo_room', 12, echo),
  sealedRoom('bends_room', 12, bends),
  sealedRoom('gaps_room', 12, gaps),
];
