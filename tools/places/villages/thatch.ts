/** Farmhouses of the plains: daub between logs, under thick golden thatch. */
import { furnish } from '../kit/furniture';
import {
  addBeams,
  addCornerPosts,
  addDoor,
  addShutteredWindow,
  addUpperFloor,
  hangLantern,
  STOREY,
} from '../kit/parts';
import { ALONG_X, ALONG_Z, forDisc, FRONT, type Plan, type Reach } from '../kit/plan';
import { addBed, addSmallTree } from '../kit/plants';
import { addGableRoof, addHipAndGableRoof, addHipRoof, addLeanTo, raiseToRoof } from '../kit/roofs';
import { BEDROOM, COTTAGE, FARMHOUSE, PARLOUR, STOREROOM, STUDY } from '../kit/rooms';
import { type Style, styled } from './style';

const DAUB = 'plaster';
const FRAME = 'pine_timber';

function addStorey(plan: Plan, reach: Reach): void {
  plan.ring(reach, 1, 3, DAUB);
  addCornerPosts(plan, reach, 1, 3, FRAME);
  addBeams(plan, reach, STOREY, FRAME);
  plan.sides(reach, (wall, half) => {
    if (half < 5) return addShutteredWindow(wall, 0, 2, 'pine');
    wall.both((side) => addShutteredWindow(side, 3, 2, 'pine'));
  });
}

function addGroundStorey(plan: Plan, reach: Reach): void {
  const front = plan.at([0, 0, reach[1]]);
  plan.solid(reach, 0, 0, 'planks');
  addStorey(plan, reach);
  plan.sides(reach, (wall, half) => wall.fill([1 - half, 0, 0], [half - 1, 1, 0], 'cobblestone'));
  front.erase([-1, 2, 1], [1, 2, 1]);
  front.both((side) => {
    side.fill([1, 1, 0], [1, 3, 0], FRAME);
    if (reach[0] < 5) side.fill([2, 2, 0], [reach[0] - 1, 2, 0], 'lattice');
  });
  addDoor(front, 0, 'pine_door');
}

function addCabin(plan: Plan, reach: Reach): void {
  addGroundStorey(plan, reach);
  addGableRoof(plan.above(STOREY), reach, 'thatch', DAUB);
  plan.both((end) => end.fill([reach[0], STOREY + 1, 0], [reach[0], STOREY + reach[1], 0], FRAME));
  hangLantern(plan, [1, 3, reach[1] + 1], 'small_lantern');
}

/** Stands outside an end wall. */
function addChimney(plan: Plan, height: number): void {
  plan.fill([0, 0, 0], [0, height, 0], 'cobblestone');
  plan.put([0, height + 1, 0], 'cobblestone_wall');
}

/** A low roof on two posts, against a wall at z = −3. */
function addShed(shed: Plan, half: number): void {
  addLeanTo(shed.above(2), half, 3, 'thatch');
  shed.both((side) => side.fill([half, 1, 0], [half, 2, 0], 'pine_beam'));
}

function hut(plan: Plan): void {
  addGroundStorey(plan, [4, 2]);
  addHipRoof(plan.above(STOREY), [4, 2], 'thatch');
  hangLantern(plan, [1, 3, 3], 'small_lantern');
  plan.put([-3, 1, 3], 'water_jar');
  addBed(plan, [2, 1, 3], [4, 1, 3]);
  furnish(plan, [4, 2], FARMHOUSE);
}

function woodcutter(plan: Plan): void {
  addCabin(plan, [3, 3]);
  addChimney(plan.at([4, 0, -2]), 7);
  const shed = plan.at([-6, 0, 0], 3);
  addShed(shed, 2);
  shed.fill([-1, 1, -2], [1, 1, -1], 'log', ALONG_Z);
  shed.fill([-1, 2, -2], [1, 2, -2], 'log', ALONG_Z);
  plan.mark([-5, 1, 4], 'work', 'carpenter');
  furnish(plan, [3, 3], FARMHOUSE);
}

/** Its roof comes forward over a porch. */
function porchHouse(plan: Plan): void {
  const room = plan.at([0, 0, -1]);
  addGroundStorey(room, [5, 2]);
  addBeams(plan, [5, 3], STOREY, FRAME);
  addHipAndGableRoof(plan.above(STOREY), [5, 3], 'thatch', 'pine_planks');
  raiseToRoof(room, [-5, STOREY + 1, 2], [5, 2], DAUB);
  plan.fill([-5, 0, 2], [5, 0, 3], 'planks');
  plan.both((side) => {
    for (const x of [2, 5]) side.fill([x, 1, 3], [x, 3, 3], 'pine_beam');
    side.fill([3, 1, 3], [4, 1, 3], 'pine_fence');
    hangLantern(side, [1, 3, 3]);
  });
  plan.put([3, 1, 2], 'bench', FRONT);
  furnish(room, [5, 2], COTTAGE);
}

function loftHouse(plan: Plan): void {
  const upper = plan.above(STOREY);
  addGroundStorey(plan, [4, 3]);
  addUpperFloor(plan, [4, 3], 'pine');
  addStorey(upper, [4, 3]);
  addHipAndGableRoof(upper.above(STOREY), [4, 3], 'thatch', 'pine_planks');
  addLeanTo(plan.at([0, 3, 4]), 2, 1, 'thatch');
  plan.both((side) => hangLantern(side, [4, 7, 4]));
  plan.both((side) => side.fill([2, 1, 5], [2, 2, 5], 'pine_post'));
  plan.both((side) => side.put([2, 3, 5], 'thatch'));
  addChimney(plan.at([-5, 0, -2]), 11);
  furnish(plan, [4, 3], PARLOUR);
  furnish(upper, [4, 3], BEDROOM);
}

/** A bamboo fence from z = 1 to `depth`, with a gap in the middle of its front. */
function addFence(yard: Plan, half: number, depth: number): void {
  yard.both((side) => {
    side.fillGaps([half, 1, 1], [half, 1, depth], 'bamboo_fence');
    side.fill([1, 1, depth], [half, 1, depth], 'bamboo_fence');
  });
}

/** A scholar's retreat, with a peach tree and chrysanthemums inside its fence. */
function hermitage(plan: Plan): void {
  addGroundStorey(plan, [4, 2]);
  addHipAndGableRoof(plan.above(STOREY), [4, 2], 'thatch', 'bamboo_timber');
  hangLantern(plan, [-1, 3, 3], 'small_lantern');
  const yard = plan.at([0, 0, 2]);
  addFence(yard, 4, 5);
  addSmallTree(yard.at([3, 0, 4]), 'blossom');
  addBed(yard, [-3, 1, 3], [-2, 1, 4], ['marigold']);
  furnish(plan, [4, 2], STUDY);
}

export function addHaystack(plan: Plan): void {
  forDisc(1.5, (x, z, distance) => {
    plan.fill([x, 1, z], [x, distance === 0 ? 3 : distance > 1 ? 1 : 2, z], 'thatch');
    if (distance > 0) plan.put([x, distance > 1 ? 2 : 3, z], 'thatch_slab');
  });
  plan.put([0, 4, 0], 'pine_post');
}

/** A house and a barn round a fenced yard. */
function farmstead(plan: Plan): void {
  const house = plan.at([-2, 0, -4]);
  addCabin(house, [5, 2]);
  furnish(house, [5, 2], FARMHOUSE);
  const barn = plan.at([5, 0, 3], 3);
  addCabin(barn, [3, 2]);
  furnish(barn, [3, 2], STOREROOM);
  plan.mark([-2, 1, 0], 'entrance');
  plan.fill([-1, 0, 3], [2, 0, 3], 'gravel');
  plan.fill([-7, 1, -1], [-7, 1, 7], 'bamboo_fence');
  plan.fill([-7, 1, 7], [3, 1, 7], 'bamboo_fence');
  plan.erase([-2, 1, 7]);
  addHaystack(plan.at([-5, 0, 4]));
  plan.fill([0, 1, 6], [1, 1, 6], 'log', ALONG_X);
  plan.mark([0, 1, 1], 'creature', 'duck');
}

export const THATCH: Style = {
  name: 'thatch',
  roofing: 'thatch',
  wood: 'pine',
  paving: 'gravel',
  swaps: [
    { [DAUB]: 'white_clay', brown_bed: 'green_bed' },
    { [DAUB]: 'sandstone', [FRAME]: 'log' },
  ],
  addCabin,
};

export const THATCH_HOUSES = [
  styled(THATCH, 'house', 'hut', hut),
  styled(THATCH, 'house', 'woodcutter', woodcutter),
  styled(THATCH, 'house', 'porch_house', porchHouse),
  styled(THATCH, 'house', 'loft_house', loftHouse),
  styled(THATCH, 'house', 'hermitage', hermitage, { weight: 8 }),
  styled(THATCH, 'house', 'farmstead', farmstead, { weight: 5 }),
];
