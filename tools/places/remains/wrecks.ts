/** Wrecked junks, with their bows towards +z. They are all cubes, since any other block would hold air under water. */
import type { PieceDefinition } from '../../../assets/scripts/registry/definitions/pack-places';
import { chanceAt, pickAt } from '../kit/chance';
import { addLoot } from '../kit/parts';
import { piece } from '../kit/piece';
import { ALONG_X, ALONG_Z, forBox, type Plan } from '../kit/plan';
import { dropLooseBlocks } from './decay';

interface Junk {
  /** The cells on each side of the keel, and before and behind the middle. */
  readonly beam: number;
  readonly length: number;
}

/** Its two lowest layers are in the sand, so the floor of the hold is level with the ground. */
const SINK = 2;
const HOLD = SINK - 1;
const DECK = HOLD + 4;
const LAYERS_TO_A_STEP = 4;
const CORALS = ['red_coral', 'gold_coral', 'violet_coral', 'moss', 'moss'];

/** How far the hull reaches from the keel, or less than 0 where there is none. Both ends are raked. */
function halfWidth({ beam, length }: Junk, y: number, z: number): number {
  const end = length - Math.max(0, DECK - y) * (z > 0 ? 1 : 0.6);
  if (Math.abs(z) > end) return -1;
  const taper = (Math.abs(z) / end) ** 2.5 * (z > 0 ? beam - 1 : 1.2);
  return Math.round(beam - taper - Math.max(0, HOLD + 2 - y) * 0.7);
}

/** The top of the side, which sweeps up at the bow and higher at the stern. */
function sheer({ length }: Junk, z: number): number {
  return DECK + 1 + Math.round((Math.abs(z) / length) ** 2 * (z > 0 ? 1.6 : 3.2));
}

function addHull(plan: Plan, junk: Junk): void {
  const isInside = (x: number, y: number, z: number): boolean => Math.abs(x) <= halfWidth(junk, y, z);
  forBox([-junk.beam, 0, -junk.length], [junk.beam, DECK + 5, junk.length], (at) => {
    const [x, y, z] = at;
    const top = sheer(junk, z);
    if (y > top || !isInside(x, y, z)) return;
    const isSkin =
      !isInside(Math.abs(x) + 1, y, z) || !isInside(x, y, z + Math.sign(z)) || !isInside(x, y - 1, z);
    if (isSkin && y === top) plan.put(at, 'rosewood_timber', ALONG_Z);
    else if (isSkin || y <= HOLD) plan.put(at, y === DECK - 1 ? 'sandalwood_planks' : 'pine_planks');
    else if (y <= DECK) plan.put(at, y === DECK ? 'planks' : 'air');
  });
  // An eye on each side of the bow.
  const eyeZ = junk.length - 2;
  plan.both((side) => {
    side.put([halfWidth(junk, DECK, eyeZ - 1), DECK, eyeZ - 1], 'plaster');
    side.put([halfWidth(junk, DECK, eyeZ), DECK, eyeZ], 'basalt');
  });
}

/** A cabin on the stern, and the rudder behind it. */
function addCabin(plan: Plan, { beam, length }: Junk): void {
  const cabin = plan.at([0, DECK, 3 - length]);
  cabin.ring([beam - 2, 2], 1, 3, 'rosewood_planks');
  cabin.both((side) => side.put([beam - 2, 2, 0], 'air'));
  cabin.fill([0, 1, 2], [0, 2, 2], 'air');
  cabin.solid([beam - 1, 3], 4, 4, 'sandalwood_planks');
  cabin.solid([beam - 3, 2], 5, 5, 'sandalwood_planks');
  plan.fill([0, 0, -length], [0, DECK - 1, -length], 'sandalwood_timber');
}

/** A sail of battened panels that hangs aft of its mast. `torn` is the share of its cloth that is gone. */
function addMast(plan: Plan, height: number, width: number, torn: number): void {
  plan.fill([0, HOLD, 0], [0, DECK + height, 0], 'pine_log');
  for (let up = 4; up < height && width > 0; up++) {
    const aft = Math.round(width * (1 - 0.75 * ((up - 4) / (height - 4)) ** 2.5));
    const isBatten = up % 4 === 0;
    forBox([1, DECK + up, -aft], [1, DECK + up, 1], (at) => {
      if (isBatten) plan.put(at, 'sandalwood_timber', ALONG_Z);
      else if (chanceAt([0, up >> 1, at[2]], 12) > (torn * 2 * (1 - at[2])) / width) plan.put(at, 'red_clay');
    });
  }
}

/** Tears a ragged hole in one side and the deck above it, across which some ribs still stand. */
function breach(plan: Plan, { beam, length }: Junk): void {
  for (const { at, name } of [...plan.blocks.values()]) {
    const [x, y, z] = at;
    const distance = Math.hypot(x - beam, (y - HOLD - 3) * 0.7, (z + 1) * 0.8);
    if (x <= 0 || y <= HOLD || y > DECK + 1 || distance > length * 0.28 + chanceAt(at, 13)) continue;
    const isRib = name !== 'air' && (z + 3) % 4 === 0 && x >= beam - 1 && y < DECK + Math.sign(z);
    plan.put(at, isRib ? 'sandalwood_timber' : 'air');
  }
}

/** Leans all that is above the hold's floor towards −x, by sliding each layer. The floors stay level. */
function heel(plan: Plan): void {
  const blocks = [...plan.blocks.values()];
  plan.blocks.clear();
  for (const { at, name, state } of blocks)
    plan.put(
      [at[0] - Math.floor(Math.max(0, at[1] - HOLD - 1) / LAYERS_TO_A_STEP), at[1], at[2]],
      name,
      state,
    );
}

function addCargo(plan: Plan, { length }: Junk): void {
  addLoot(plan, [0, HOLD + 1, 5 - length], 'wreck');
  plan.put([-1, HOLD + 1, 5 - length], 'celadon');
  addLoot(plan.at([-1, 0, 0], 1), [0, HOLD + 1, 0], 'cargo');
}

/** Coral and weed take the place of some of what faces upwards. A glow shows a diver the way in. */
function encrust(plan: Plan, { length }: Junk): void {
  for (const { at, name } of [...plan.blocks.values()]) {
    const patch = [at[0] >> 1, 0, at[2] >> 1] as const;
    const isBare = name !== 'air' && plan.isEmpty([at[0], at[1] + 1, at[2]]);
    if (isBare && chanceAt(patch, 14) < 0.35 && chanceAt(at, 15) < 0.7)
      plan.put(at, pickAt(patch, 16, CORALS));
  }
  plan.put([0, HOLD, 6 - length], 'moonstone');
}

function wreck(name: string, isWet: boolean, junk: Junk, rig: (plan: Plan) => void): PieceDefinition {
  const swaps = [{ pine_planks: 'maple_planks', red_clay: 'white_clay' }];
  return piece(name, [isWet ? 'wreck_wet' : 'wreck_dry'], { footing: 'none', sink: SINK, swaps }, (plan) => {
    addHull(plan, junk);
    rig(plan);
    breach(plan, junk);
    dropLooseBlocks(plan);
    heel(plan);
    addCargo(plan, junk);
    if (isWet) encrust(plan, junk);
    plan.mark([junk.beam, SINK, 0], 'entrance');
  });
}

const TRADER: Junk = { beam: 4, length: 12 };
const COASTER: Junk = { beam: 3, length: 9 };

export const WRECKS = [
  wreck('beached_trader', false, TRADER, (plan) => {
    addCabin(plan, TRADER);
    addMast(plan.at([0, 0, 2]), 17, 8, 0.2);
    addMast(plan.at([0, 0, 9]), 11, 4, 0.3);
  }),
  wreck('beached_coaster', false, COASTER, (plan) => addMast(plan.at([0, 0, 2]), 14, 7, 0.25)),
  wreck('sunken_trader', true, TRADER, (plan) => {
    addCabin(plan, TRADER);
    addMast(plan.at([0, 0, 2]), 10, 5, 0.9);
    addMast(plan.at([0, 0, 9]), 3, 0, 0);
  }),
  wreck('sunken_coaster', true, COASTER, (plan) => {
    addMast(plan.at([0, 0, 2]), 2, 0, 0);
    plan.fill([-5, DECK + 2, 3], [2, DECK + 2, 3], 'pine_log', ALONG_X);
  }),
];
