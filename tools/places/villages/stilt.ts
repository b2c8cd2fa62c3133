/** Houses of the hills and bamboo groves: timber on stilts, with a veranda under deep eaves. */
import { furnish, type Furnishing } from '../kit/furniture';
import { addBeams, addCornerPosts, addDoor, addUpperFloor, hangLantern, STOREY } from '../kit/parts';
import { ALONG_X, FRONT, LEFT, type Plan, type Reach, RIGHT, UPPER } from '../kit/plan';
import {
  addGableRoof,
  addHipAndGableRoof,
  addHipRoof,
  addSkirtRoof,
  raiseToRoof,
  type Roofing,
} from '../kit/roofs';
import { BEDROOM, COTTAGE, FARMHOUSE, PARLOUR, STUDY } from '../kit/rooms';
import { type Style, styled } from './style';

const TILES = 'grey_glazed';
const FRAME = 'pine_timber';
const BOARDS = 'planks';
/** The height of the floor above the lane. */
const DECK = 3;
/** The veranda is a row to walk on and a row for its railing. */
const VERANDA = 2;

/** One storey of boards in a dark frame, with windows in the middle of each bay. */
function addTimberWalls(plan: Plan, reach: Reach, boards = BOARDS): void {
  plan.ring(reach, 1, 3, boards);
  plan.sides(reach, (wall, half) => {
    if (half < 4) return wall.fill([2 - half, 2, 0], [half - 2, 2, 0], 'lattice');
    wall.both((side) => side.fill([2, 2, 0], [Math.min(3, half - 2), 3, 0], 'paper_screen'));
  });
  addCornerPosts(plan, reach, 1, 3, FRAME);
  addBeams(plan, reach, STOREY, FRAME);
}

function addTimberDoor(plan: Plan, z: number): void {
  const wall = plan.at([0, 0, z]);
  wall.put([0, 3, 0], 'lattice');
  addDoor(wall, 0, 'pine_door');
}

/** A floor on stilts, each of which stands on a stone. */
function addDeck(plan: Plan, [x, z]: Reach): void {
  plan.solid([x, z], DECK, DECK, BOARDS);
  addBeams(plan, [x, z], DECK, FRAME);
  plan.quarters((quarter) => {
    for (const along of x > 4 ? [2, x] : [x]) {
      for (const across of z > 2 ? [0, z] : [z]) {
        quarter.put([along, 0, across], 'cobblestone');
        quarter.fill([along, 1, across], [along, DECK - 1, across], 'pine_beam');
      }
    }
  });
}

/** Steps that climb along the front, to a landing at x = 1. */
function addSteps(row: Plan): void {
  row.mark([-DECK, 1, 0], 'entrance');
  row.fill([-DECK, 0, 0], [1 - DECK, 0, 0], 'cobblestone');
  for (let y = 1; y <= DECK; y++) {
    row.put([y - DECK, y, 0], 'pine_stairs', LEFT);
    if (y > 1) row.put([y - DECK, y - 1, 0], 'pine_stairs', { ...RIGHT, ...UPPER });
  }
  row.put([1, 0, 0], 'cobblestone');
  row.fill([1, 1, 0], [1, DECK - 1, 0], 'pine_beam');
  row.put([1, DECK, 0], 'pine_planks');
  row.erase([0, DECK + 1, -1], [1, DECK + 1, -1]);
}

/** `front` is a view from the middle of the railing, at the height of the floor. */
function addVeranda(front: Plan, half: number): void {
  front.fill([-half, 1, 0], [half, 1, 0], 'fretwork_railing', FRONT);
  front.both((side) => {
    side.put([half, 1, -1], 'fretwork_railing', RIGHT);
    for (const x of half > 4 ? [2, half] : [half]) side.fill([x, 1, 0], [x, 3, 0], 'pine_beam');
    hangLantern(side, [half - 1, 3, 0]);
  });
}

/**
 * All but the roof of a house whose deck has this reach. Returns a view from the middle of the room's floor, and the
 * room's reach.
 */
function addRaisedStorey(plan: Plan, [x, z]: Reach, boards = BOARDS): [room: Plan, reach: Reach] {
  const room = plan.at([0, DECK, -VERANDA / 2]);
  const reach: Reach = [x, z - VERANDA / 2];
  addDeck(plan, [x, z]);
  addTimberWalls(room, reach, boards);
  addTimberDoor(room, reach[1]);
  addBeams(plan, [x, z], DECK + STOREY, FRAME);
  addVeranda(plan.at([0, DECK, z]), x);
  addSteps(plan.at([0, 0, z + 1]));
  return [room, reach];
}

function addStiltHouse(plan: Plan, [x, z]: Reach, roofing: Roofing, furnishing: Furnishing): void {
  const boards = roofing === 'thatch' ? 'bamboo_timber' : BOARDS;
  const [room, reach] = addRaisedStorey(plan, [x, z], boards);
  addHipAndGableRoof(plan.above(DECK + STOREY), [x, z], roofing, 'plaster');
  raiseToRoof(room, [-x, STOREY + 1, reach[1]], reach, boards);
  furnish(room, reach, furnishing);
}

function gabledHouse(plan: Plan): void {
  const [room, reach] = addRaisedStorey(plan, [4, 4]);
  const roof = plan.above(DECK + STOREY);
  addGableRoof(roof, [4, 4], TILES, 'plaster', { pitch: 'gentle' });
  roof.both((end) => end.fill([4, 1, 0], [4, 2, 0], FRAME));
  raiseToRoof(room, [-4, STOREY + 1, reach[1]], reach, BOARDS);
  furnish(room, reach, COTTAGE);
}

/** A smaller storey rises through the roof of the first. */
function towerHouse(plan: Plan): void {
  const [room, reach] = addRaisedStorey(plan, [5, 4]);
  const upper = plan.above(DECK + STOREY);
  const inner: Reach = [4, 3];
  addSkirtRoof(upper, [5, 4], TILES, 1);
  upper.solid(inner, 0, 0, BOARDS);
  addUpperFloor(plan.above(DECK), inner, 'pine');
  addTimberWalls(upper, inner);
  addHipAndGableRoof(upper.above(STOREY), inner, TILES, 'plaster');
  upper.both((side) => hangLantern(side, [4, 3, 4]));
  furnish(room, reach, { ...PARLOUR, back: [] });
  furnish(upper, inner, BEDROOM);
}

/** A house with an open pavilion at one end of its deck. */
function pavilionHouse(plan: Plan): void {
  addStiltHouse(plan, [4, 4], TILES, STUDY);
  const pavilion = plan.at([7, 0, 2]);
  addDeck(pavilion, [2, 2]);
  const floor = pavilion.above(DECK);
  floor.ring([2, 2], 1, 1, 'pine_fence');
  addCornerPosts(floor, [2, 2], 1, STOREY + 1, 'pine_beam');
  addBeams(floor, [2, 2], STOREY + 2, FRAME);
  addHipRoof(floor.above(STOREY + 2), [2, 2], TILES);
  floor.erase([-3, 1, 1], [-2, 1, 1]);
  floor.put([0, 1, 0], 'go_table');
  floor.put([1, 1, 0], 'drum_stool');
  floor.fill([-1, STOREY + 2, 0], [1, STOREY + 2, 0], FRAME, ALONG_X);
  hangLantern(floor, [0, STOREY + 1, 0], 'palace_lantern');
}

function addCabin(plan: Plan, reach: Reach): void {
  plan.solid(reach, 0, 0, BOARDS);
  plan.ring(reach, 0, 0, 'cobblestone');
  addTimberWalls(plan, reach);
  plan.at([0, 0, reach[1]]).both((side) => side.put([2, 2, 0], 'lattice'));
  addTimberDoor(plan, reach[1]);
  addHipAndGableRoof(plan.above(STOREY), reach, TILES, 'plaster');
  plan.both((side) => hangLantern(side, [reach[0], 3, reach[1] + 1]));
}

export const STILT: Style = {
  name: 'stilt',
  roofing: TILES,
  wood: 'pine',
  paving: 'cobblestone',
  swaps: [
    { [BOARDS]: 'maple_planks' },
    { [BOARDS]: 'birch_planks', [FRAME]: 'sandalwood_timber', pine_beam: 'sandalwood_beam' },
  ],
  addCabin,
};

const ON_POSTS = { footing: 'posts' } as const;

export const STILT_HOUSES = [
  styled(STILT, 'house', 'hut', (plan) => addStiltHouse(plan, [3, 3], TILES, COTTAGE), ON_POSTS),
  styled(STILT, 'house', 'long_house', (plan) => addStiltHouse(plan, [6, 4], TILES, COTTAGE), ON_POSTS),
  styled(STILT, 'house', 'bamboo_house', (plan) => addStiltHouse(plan, [4, 3], 'thatch', FARMHOUSE), {
    ...ON_POSTS,
    weight: 5,
  }),
  styled(STILT, 'house', 'gabled_house', gabledHouse, ON_POSTS),
  styled(STILT, 'house', 'tower_house', towerHouse, ON_POSTS),
  styled(STILT, 'house', 'pavilion_house', pavilionHouse, { ...ON_POSTS, weight: 5 }),
];
