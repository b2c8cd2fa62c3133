/** Houses of the river valleys: white walls, dark tiles, and gables that rise in steps above the roof. */
import { furnish } from '../kit/furniture';
import { addDoor, addMoonGate, addScreens, addUpperFloor, hangLantern, STOREY } from '../kit/parts';
import { ALONG_X, FRONT, type Plan, type Reach, RIGHT } from '../kit/plan';
import { addBamboo, addBed, addSmallTree } from '../kit/plants';
import { addGableRoof, addHood, addLeanTo } from '../kit/roofs';
import { addSeats, BEDROOM, COTTAGE, PARLOUR, STUDY } from '../kit/rooms';
import { type Style, styled } from './style';

const TILES = 'grey_glazed';
const TIMBER = 'pine_timber';
const DOOR = 'sandalwood_door';

/** Each step is two blocks long, and its cap curls up at the outer end. */
function addSteppedGables(roof: Plan, [x, z]: Reach): void {
  const ridge = addGableRoof(roof, [x, z], TILES, null, { pitch: 'gentle', overhang: -1 });
  roof.fill([1 - x, ridge, 0], [x - 1, ridge, 0], `${TILES}_ridge`, { east: true, west: true });
  roof.quarters((quarter) => {
    for (let along = 0; along <= z + 1; along++) {
      const top = ridge - (along >> 1);
      const isEnd = (along & 1) === 1 || along > z;
      quarter.fill([x, along > z ? 0 : 1, along], [x, top, along], 'plaster');
      quarter.put([x, top + 1, along], `${TILES}_ridge`, { north: true, south: !isEnd });
    }
    quarter.put([x, -1, z + 1], 'plaster_stairs', { ...FRONT, half: 'upper' });
  });
}

function addShell(plan: Plan, reach: Reach, storeys: number): void {
  const top = storeys * STOREY;
  plan.solid(reach, 0, 0, 'grey_bricks');
  plan.ring(reach, 1, top, 'plaster');
  plan.ring(reach, 1, 1, 'grey_bricks');
  addSteppedGables(plan.above(top), reach);
  for (let y = 3; y < top; y += STOREY) plan.both((end) => end.put([reach[0], y, 0], 'round_window', RIGHT));
  plan.at([0, 0, -reach[1]], 2).both((back) => back.put([2, top - 1, 0], 'round_window', FRONT));
  if (storeys > 1) addUpperFloor(plan, reach, 'pine');
}

/** A stone frame under a small roof of its own. */
function addHoodedDoor(wall: Plan): void {
  wall.fill([-1, 1, 0], [1, 3, 0], 'stone_bricks');
  wall.put([0, 3, 0], 'carved_stone');
  addDoor(wall, 0, DOOR);
  addHood(wall, 2, 4, TILES);
  wall.both((half) => hangLantern(half, [2, 3, 1]));
}

/** One storey of screens between dark posts. */
function addTimberFront(wall: Plan, half: number): void {
  addScreens(wall, 1 - half, half - 1);
  wall.fill([1 - half, STOREY, 0], [half - 1, STOREY, 0], TIMBER, ALONG_X);
  if (half > 3) wall.both((side) => side.fill([1, 1, 0], [1, 3, 0], TIMBER));
}

function addTimberEntrance(wall: Plan, half: number): void {
  addTimberFront(wall, half);
  wall.put([0, 3, 0], 'lattice');
  addDoor(wall, 0, DOOR);
  wall.both((side) => hangLantern(side, [half - 1, 3, 1]));
}

function addCabin(plan: Plan, reach: Reach): void {
  addShell(plan, reach, 1);
  addTimberEntrance(plan.at([0, 0, reach[1]]), reach[0]);
}

/** Two storeys that are all timber in front, with a strip of roof between them. */
function addGalleriedHall(plan: Plan, reach: Reach): void {
  const [x, z] = reach;
  const front = plan.at([0, 0, z]);
  addShell(plan, reach, 2);
  front.fill([1 - x, STOREY, 1], [x - 1, STOREY, 1], `${TILES}_eave`, FRONT);
  addTimberEntrance(front, x);
  addTimberFront(front.above(STOREY), x);
  furnish(plan, reach, PARLOUR);
  furnish(plan.above(STOREY), reach, BEDROOM);
}

/** Walls round a paved court that lies in front of a house, from z = 1 to `depth`. */
function addCourt(court: Plan, half: number, depth: number): void {
  court.fill([-half, 0, 1], [half, 0, depth], 'flagstone');
  court.both((side) => {
    side.fill([half, 1, 1], [half, 3, depth], 'plaster');
    side.fill([0, 1, depth], [half, 3, depth], 'plaster');
    side.fillGaps([half, 4, 1], [half, 4, depth], `${TILES}_coping`);
    side.fill([3, 4, depth], [half, 4, depth], `${TILES}_coping`);
    side.fill([0, 4, depth], [2, 4, depth], 'plaster');
    side.fill([0, 5, depth], [2, 5, depth], `${TILES}_ridge`);
  });
}

function cottage(plan: Plan): void {
  addCabin(plan, [4, 3]);
  furnish(plan, [4, 3], COTTAGE);
  plan.both((side) => addBed(side, [3, 1, 4], [4, 1, 4]));
}

function tallHouse(plan: Plan): void {
  const front = plan.at([0, 0, 3]);
  addShell(plan, [4, 3], 2);
  addHoodedDoor(front);
  front.both((half) => half.put([2, 6, 0], 'round_window', FRONT));
  addBamboo(plan.at([4, 0, 4]), 4);
  furnish(plan, [4, 3], PARLOUR);
  furnish(plan.above(STOREY), [4, 3], STUDY);
}

/** Its stepped gable faces the lane. */
function gableHouse(plan: Plan): void {
  const house = plan.at([0, 0, 0], 3);
  addShell(house, [4, 3], 2);
  house.put([4, 7, 0], 'plaster');
  const front = plan.at([0, 0, 4]);
  addHoodedDoor(front);
  front.put([0, 9, 0], 'round_window', FRONT);
  front.fill([-1, 6, 0], [1, 6, 0], 'lattice');
  addHood(front, 1, 7, TILES);
  const flank = house.at([0, 0, 3]);
  flank.both((side) => [2, 6].forEach((y) => side.put([2, y, 0], 'round_window', FRONT)));
  for (const y of [0, STOREY]) addSeats(flank.at([0, y, -1], 2));
  house.fillGaps([3, 1, -1], [3, 1, 1], 'air');
  furnish(house, [4, 3], PARLOUR);
  furnish(house.above(STOREY), [4, 3], BEDROOM);
}

function moonGateHouse(plan: Plan): void {
  addCabin(plan, [5, 2]);
  furnish(plan, [5, 2], STUDY);
  const court = plan.at([0, 0, 2]);
  addCourt(court, 5, 6);
  addMoonGate(court.at([0, 0, 6]));
  court.both((side) => side.put([4, 2, 6], 'round_window', FRONT));
  addSmallTree(court.at([-3, 0, 4]), 'blossom', 4);
  addBamboo(court.at([4, 0, 5]), 6);
  addBamboo(court.at([4, 0, 3]), 5);
  court.put([3, 1, 4], 'garden_rock', FRONT);
  addBed(court, [-4, 1, 4], [-4, 1, 5]);
}

/** A hall behind a narrow court, into which the galleries on both sides shed their rain. */
function mansion(plan: Plan): void {
  addGalleriedHall(plan, [7, 3]);
  const court = plan.at([0, 0, 3]);
  addCourt(court, 7, 8);
  const gate = court.at([0, 0, 8]);
  gate.fill([-2, 5, 0], [2, 6, 0], 'plaster');
  gate.fill([-2, 7, 0], [2, 7, 0], `${TILES}_ridge`);
  addHoodedDoor(gate);
  court.both((side) => {
    side.fill([7, 4, 1], [7, 5, 8], 'plaster');
    side.fill([3, 4, 8], [6, 5, 8], 'plaster');
    side.fill([7, 6, 1], [7, 6, 8], `${TILES}_coping`);
    side.fill([3, 6, 8], [6, 6, 8], `${TILES}_coping`);
    addLeanTo(side.at([5, STOREY, 4], 3), 3, 2, TILES);
    side.fill([5, STOREY, 1], [5, STOREY, 7], TIMBER, { axis: 'z' });
    for (const z of [3, 6]) side.fill([5, 1, z], [5, 3, z], 'sandalwood_beam');
    side.fill([6, 1, 4], [6, 1, 5], 'bench', { facing: '-x' });
    side.put([2, 1, 9], 'stone_lion', FRONT);
    side.put([5, 3, 8], 'round_window', FRONT);
    side.put([2, 1, 3], 'water_jar');
  });
  addSmallTree(court.at([2, 0, 5]), 'maple_leaves', 5);
}

export const HUIZHOU: Style = {
  name: 'huizhou',
  roofing: TILES,
  wood: 'sandalwood',
  paving: 'flagstone',
  swaps: [
    { [TIMBER]: 'rosewood_timber', [DOOR]: 'rosewood_door', blossom: 'maple_leaves', blue_bed: 'green_bed' },
  ],
  addCabin,
};

export const HUIZHOU_HOUSES = [
  styled(HUIZHOU, 'house', 'cottage', cottage),
  styled(HUIZHOU, 'house', 'tall_house', tallHouse, { weight: 14 }),
  styled(HUIZHOU, 'house', 'gable_house', gableHouse, { weight: 14 }),
  styled(HUIZHOU, 'house', 'galleried_house', (plan) => addGalleriedHall(plan, [5, 3])),
  styled(HUIZHOU, 'house', 'moon_gate_house', moonGateHouse, { weight: 8 }),
  styled(HUIZHOU, 'house', 'mansion', mansion, { weight: 4 }),
];
