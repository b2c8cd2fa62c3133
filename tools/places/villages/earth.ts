/** Houses of the dry country: thick walls of rammed earth on red stone, with red tiles or flat roofs. */
import { furnish } from '../kit/furniture';
import { addArch, addDoor, addLadder, addUpperFloor, hangLantern, STOREY } from '../kit/parts';
import { ALONG_Z, FRONT, type Plan, type Reach } from '../kit/plan';
import { addSmallTree } from '../kit/plants';
import { addGableRoof, addHipRoof, addHood, addLeanTo, raiseToRoof } from '../kit/roofs';
import { BEDROOM, COTTAGE, FARMHOUSE, PARLOUR, STOREROOM, STUDY } from '../kit/rooms';
import { roundHouse } from './round-house';
import { type Style, styled } from './style';

const TILES = 'red_glazed';
const EARTH = 'sandstone';
const FOOTING = 'red_sandstone';
const DOOR = 'rosewood_door';

function addWalls(plan: Plan, reach: Reach, top: number): void {
  plan.solid(reach, 0, 0, 'fired_clay');
  plan.ring(reach, 2, top, EARTH);
  plan.ring(reach, 0, 1, FOOTING);
}

/** A lattice under a dark lintel that juts out. */
function addWindow(wall: Plan, x: number): void {
  wall.put([x, 2, 0], 'lattice');
  wall.put([x, 3, 0], 'sandalwood_timber', ALONG_Z);
}

function addFront(wall: Plan, half: number): void {
  addDoor(wall, 0, DOOR);
  wall.put([0, 3, 0], 'sandalwood_timber', ALONG_Z);
  wall.both((side) => {
    for (let x = 2; x < half; x += 2) addWindow(side, x);
    hangLantern(side, [1, 3, 1]);
  });
}

function addCabin(plan: Plan, reach: Reach): void {
  addWalls(plan, reach, STOREY);
  addGableRoof(plan.above(STOREY), reach, TILES, EARTH, { pitch: 'gentle' });
  addFront(plan.at([0, 0, reach[1]]), reach[0]);
  addWindow(plan.at([0, 0, -reach[1]], 2), 1);
}

/** A roof to walk on, over a dark red band and the ends of its joists. Its deck is at y = 0. */
function addFlatRoof(roof: Plan, reach: Reach): void {
  roof.fillGaps([-reach[0], 0, -reach[1]], [reach[0], 0, reach[1]], 'white_clay');
  roof.ring(reach, 0, 0, 'red_clay');
  roof.ring(reach, 1, 1, `${EARTH}_slab`);
  roof.quarters((corner) => corner.put([reach[0], 1, reach[1]], 'plaster'));
  roof.sides(reach, (wall, half) => {
    for (let x = 1 - (half & ~1); x < half; x += 2)
      wall.fillGaps([x, 0, 1], [x, 0, 1], 'sandalwood_beam', ALONG_Z);
  });
}

/** Grain dries on its roof. */
function flatHouse(plan: Plan): void {
  addWalls(plan, [4, 3], STOREY);
  addFlatRoof(plan.above(STOREY), [4, 3]);
  addFront(plan.at([0, 0, 3]), 4);
  addWindow(plan.at([-4, 0, 0], 3), 0);
  plan.fill([5, 1, 0], [5, STOREY, 0], 'ladder', { facing: '+x' });
  plan.erase([4, STOREY + 1, 0]);
  plan.fill([-3, 5, -2], [-1, 5, 0], 'yellow_carpet');
  plan.fill([1, 5, -2], [2, 5, -1], 'red_carpet');
  plan.put([-3, 5, 2], 'storage_jar', FRONT);
  furnish(plan, [4, 3], FARMHOUSE);
}

/** Two storeys, and a lookout with a tiled roof on top. */
function towerHouse(plan: Plan): void {
  const [upper, roof] = [plan.above(STOREY), plan.above(2 * STOREY)];
  addWalls(plan, [4, 3], 2 * STOREY);
  addUpperFloor(plan, [4, 3], 'pine');
  addFlatRoof(roof, [4, 3]);
  addHood(plan.at([0, 0, 3]), 2, STOREY, TILES);
  addFront(plan.at([0, 0, 3]), 4);
  upper.sides([4, 3], (wall, half) => [2 - half, half - 2].forEach((x) => addWindow(wall, x)));
  const lookout = roof.at([-2, 0, -1]);
  lookout.quarters((corner) => corner.fill([2, 1, 2], [2, 2, 2], EARTH));
  lookout.ring([2, 2], 3, 3, 'red_clay');
  addHipRoof(lookout.above(3), [2, 2], TILES, 'gentle');
  addLadder(upper.at([2, 0, 3], 2), STOREY, EARTH);
  roof.put([4, 2, 3], 'blue_banner', FRONT);
  furnish(plan, [4, 3], PARLOUR);
  furnish(upper, [4, 3], BEDROOM);
}

/** Vaulted rooms side by side under a bank of earth, each closed by a lattice. */
function vaultedHouse(plan: Plan): void {
  plan.solid([4, 3], 0, 6, EARTH);
  plan.ring([4, 3], 0, 1, FOOTING);
  plan.solid([3, 2], 6, 6, 'grass');
  addHood(plan.at([0, 0, 3]), 4, 6, TILES);
  plan.ring([4, 3], 7, 7, `${FOOTING}_slab`);
  plan.erase([-3, 1, -2], [3, 3, 1]);
  plan.solid([3, 2], 0, 0, 'fired_clay');
  plan.both((side) => {
    const vault = side.at([2, 0, 3]);
    addArch(vault, 4, `${EARTH}_stairs`);
    vault.fill([-1, 1, -1], [1, 1, -1], 'panel_screen');
    vault.fill([-1, 2, -1], [1, 4, -1], 'paper_screen');
    hangLantern(side, [3, 5, 4]);
  });
  addDoor(plan.at([0, 0, 2]), 1, DOOR);
  plan.mark([1, 1, 4], 'entrance');
  plan.put([-2, 7, -1], `${FOOTING}_wall`);
  plan.put([2, 7, 0], 'dry_shrub');
  plan.put([-2, 1, 4], 'water_jar');
  plan.fill([-3, 1, 1], [3, 1, 1], 'air');
  furnish(plan.at([0, 0, -1]), [4, 2], COTTAGE);
}

/** Half of a gabled house, whose one slope sheds the rain into the yard. */
function addHalfHouse(plan: Plan, half: number): void {
  addWalls(plan, [half, 2], STOREY);
  addLeanTo(plan.at([0, STOREY, 2]), half, 4, TILES);
  plan.fill([-half, STOREY + 1, -2], [half, STOREY + 2, -2], EARTH);
  plan.fill([-half, STOREY + 3, -2], [half, STOREY + 3, -2], `${TILES}_ridge`);
  plan.both((end) => raiseToRoof(end, [half, STOREY + 1, -1], [half, 2], EARTH));
  addFront(plan.at([0, 0, 2]), half);
}

/** A low wall along x, with a roofed gateway in its middle. */
function addGateWall(wall: Plan, half: number): void {
  wall.fillGaps([-half, 0, 0], [half, 1, 0], FOOTING);
  wall.fillGaps([-half, 2, 0], [half, 2, 0], EARTH);
  wall.fillGaps([-half, 3, 0], [half, 3, 0], `${TILES}_coping`);
  wall.fill([-1, 1, 0], [1, 4, 0], FOOTING);
  wall.fill([0, 1, 0], [0, 3, 0], 'air');
  addHipRoof(wall.above(4), [1, 0], TILES);
  wall.both((side) => hangLantern(side, [1, 3, 1]));
}

function yardHouse(plan: Plan): void {
  addHalfHouse(plan, 4);
  furnish(plan, [4, 2], COTTAGE);
  plan.both((side) => {
    side.fill([4, 1, 3], [4, 1, 7], FOOTING);
    side.fill([4, 2, 3], [4, 2, 7], EARTH);
    side.fill([4, 3, 3], [4, 3, 7], `${TILES}_coping`);
  });
  addGateWall(plan.at([0, 0, 7]), 4);
  plan.fill([0, 0, 3], [0, 0, 6], FOOTING);
  plan.put([3, 1, 6], 'water_jar');
  plan.fill([-3, 1, 5], [-3, 1, 6], 'thatch');
}

/** A hall and two wings round a court. */
function courtyard(plan: Plan): void {
  const hall = plan.at([0, 0, -6]);
  plan.fill([-4, 0, -3], [4, 0, 6], 'flagstone');
  plan.both((side) => {
    addHalfHouse(side.at([-7, 0, 3], 1), 4);
    side.fill([6, 0, -4], [6, 2, -2], EARTH);
    side.fill([6, 3, -3], [6, 3, -2], `${TILES}_coping`);
  });
  addCabin(hall, [5, 2]);
  addGateWall(plan.at([0, 0, 7]), 4);
  furnish(hall, [5, 2], PARLOUR);
  furnish(plan.at([-7, 0, 3], 1), [4, 2], STUDY);
  furnish(plan.at([7, 0, 3], 3), [4, 2], STOREROOM);
  addSmallTree(plan.at([1, 0, 0]), 'blossom', 4);
}

export const EARTHEN: Style = {
  name: 'earth',
  roofing: TILES,
  wood: 'sandalwood',
  paving: FOOTING,
  swaps: [
    {
      [EARTH]: 'yellow_clay',
      [`${EARTH}_slab`]: 'yellow_clay_slab',
      [`${EARTH}_stairs`]: 'yellow_clay_stairs',
    },
    { [EARTH]: 'white_clay', [`${EARTH}_slab`]: 'white_clay_slab', [`${EARTH}_stairs`]: 'white_clay_stairs' },
  ],
  addCabin,
};

export const EARTH_HOUSES = [
  styled(EARTHEN, 'house', 'flat_house', flatHouse),
  styled(EARTHEN, 'house', 'tower_house', towerHouse, { weight: 12 }),
  styled(EARTHEN, 'house', 'vaulted_house', vaultedHouse),
  styled(EARTHEN, 'house', 'yard_house', yardHouse, { weight: 12 }),
  styled(EARTHEN, 'house', 'courtyard', courtyard, { weight: 5 }),
  styled(EARTHEN, 'house', 'round_house', roundHouse, { weight: 4 }),
];
