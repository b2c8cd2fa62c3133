/** The tall building of each kind of village. */
import {
  addArch,
  addBattlements,
  addBeams,
  addColumn,
  addCornerPosts,
  addDoor,
  addLadder,
  addLoot,
  addNameBoard,
  addPlatform,
  addScreens,
  hangLantern,
} from '../kit/parts';
import { piece, reglaze } from '../kit/piece';
import { ALONG_X, BACK, FRONT, type Plan, type Reach } from '../kit/plan';
import { addHipAndGableRoof, addHipRoof, addSkirtRoof, type Roofing } from '../kit/roofs';
import { addBrickPagoda, addPagoda, addSpire, addTiers } from './pagodas';

/** A meeting place round a hearth, under a roof shaped like a fir tree. */
function firTower(plan: Plan): void {
  const [timber, roofing] = ['sandalwood_timber', 'grey_glazed'] as const;
  plan.solid([6, 6], 0, 0, 'cobblestone');
  plan.quarters((quarter) => {
    for (const [x, z] of [
      [5, 5],
      [2, 5],
      [5, 2],
    ])
      addColumn(quarter, x, z, 4);
    quarter.fill([2, 1, 2], [2, 20, 2], 'pine_log');
    quarter.fill([3, 1, 5], [4, 1, 5], 'bench', BACK);
    quarter.fill([5, 1, 3], [5, 1, 4], 'bench', { facing: '-x' });
    quarter.fill([0, 5, 2], [4, 5, 2], timber, ALONG_X);
    hangLantern(quarter, [6, 4, 6], 'palace_lantern');
    hangLantern(quarter, [2, 4, 6]);
    hangLantern(quarter, [6, 4, 2]);
  });
  plan.put([0, 0, 0], 'amber');
  plan.put([0, 1, 0], 'incense_burner', FRONT);
  addLoot(plan, [0, 1, -5], 'pagoda');
  const tiers = [5, 5, 4, 4, 3, 3, 2, 2];
  const neck = addTiers(plan.above(5), { tiers, band: timber, wall: 'plaster', roofing });
  neck.ring([1, 1], 0, 1, 'lantern');
  addCornerPosts(neck, [1, 1], 0, 1, 'lacquer');
  neck.solid([2, 2], 2, 2, 'lacquer');
  const crown = neck.above(2);
  addSpire(crown.above(addHipRoof(crown, [2, 2], roofing)), `${roofing}_tiles`);
}

/** One tall storey under many close eaves, which swell a little before they taper. */
function closeEavedPagoda(plan: Plan): void {
  const base = addPlatform(plan, [5, 4], 1, 'stone_bricks', 'stone_brick_stairs');
  base.ring([3, 3], 1, 6, 'sandstone');
  addCornerPosts(base, [3, 3], 1, 6, 'carved_stone');
  base.solid([2, 2], 6, 6, 'sandstone');
  base.sides([3, 3], (side) => side.put([0, 4, 0], 'lattice'));
  base.quarters((corner) => hangLantern(corner, [4, 6, 4], 'palace_lantern'));
  addDoor(base.at([0, 0, 3]), 0, 'rosewood_door');
  hangLantern(base, [0, 5, 0], 'palace_lantern');
  addLoot(base, [0, 1, -2], 'pagoda');
  base.put([0, 2, -2], 'incense_burner', FRONT);
  const tiers = [3, 3, 3, 3, 2, 2, 2, 2, 1, 1];
  const top = addTiers(base.above(7), {
    tiers,
    band: 'birch_timber',
    wall: 'sandstone',
    roofing: 'blue_glazed',
  });
  addSpire(top, 'sandstone');
}

/** A storey of screens between red posts, under painted beams. */
export function addScreenedStorey(floor: Plan, reach: Reach): void {
  floor.sides(reach, (side, half) => {
    addScreens(side, -half, half);
    side.both((bay) => bay.fill([half > 3 ? 2 : half, 1, 0], [half > 3 ? 2 : half, 3, 0], 'lacquer'));
  });
  addCornerPosts(floor, reach, 1, 3, 'lacquer');
  for (const y of [4, 5]) addBeams(floor, reach, y, 'painted_beam');
  floor.quarters((corner) => hangLantern(corner, [reach[0] + 1, 4, reach[1] + 1], 'palace_lantern'));
}

/** Halls on top of one another, each of six blocks' height. A ladder leads to a chest in the highest. */
function addStackedHalls(base: Plan, reaches: readonly Reach[], roofing: Roofing): void {
  reaches.forEach((reach, index) => {
    const floor = base.above(6 * index);
    const next = reaches[index + 1];
    addScreenedStorey(floor, reach);
    floor.put([0, 3, -1], 'lantern');
    if (!next) return addHipAndGableRoof(floor.above(5), reach, roofing, 'lacquer');
    floor.solid(next, 6, 6, 'rosewood_planks');
    addSkirtRoof(floor.above(5), reach, roofing, reach[0] - next[0]);
  });
  const top = 6 * (reaches.length - 1);
  addLadder(base, top + 1, 'lacquer');
  base.fill([0, top + 1, 0], [0, top + 5, 0], 'lacquer');
  addLoot(base, [2, top + 1, -1], 'pagoda');
  base.fill([-1, 1, reaches[0][1]], [1, 3, reaches[0][1]], 'air');
  base.put([0, 4, reaches[0][1]], 'lantern');
}

// prettier-ignore
const TOWER_HALLS: readonly Reach[] = [[5, 5], [4, 4], [4, 4], [3, 3]];

function viewingTower(plan: Plan): void {
  addStackedHalls(
    addPlatform(plan, [6, 6], 1, 'stone_bricks', 'stone_brick_stairs'),
    TOWER_HALLS,
    'green_glazed',
  );
}

/** Halls on a battlemented terrace, with an archway under it. */
function drumTower(plan: Plan): void {
  const height = 8;
  const terrace = plan.above(height);
  plan.solid([6, 6], 0, height, 'grey_bricks');
  addArch(plan.at([0, 0, 6]), 4, 'grey_brick_stairs', 13);
  addBattlements(terrace, [6, 6], 'grey_bricks', 'grey_brick');
  plan.fill([2, 1, 0], [2, height, 0], 'ladder', { facing: '-x' });
  for (const z of [-3, 3]) hangLantern(plan, [0, 4, z]);
  addNameBoard(plan.at([0, 0, 6]), 6);
  plan.both((side) => side.put([3, 5, 7], 'red_banner', { ...FRONT, mounted: true }));
  addStackedHalls(terrace, TOWER_HALLS.slice(1), 'green_glazed');
}

const WHITE = {
  wall: 'plaster',
  post: 'rosewood_timber',
  beam: 'rosewood_timber',
  roofing: 'grey_glazed',
} as const;
const TIMBER = {
  wall: 'pine_planks',
  post: 'lacquer',
  beam: 'painted_beam',
  roofing: 'green_glazed',
} as const;
const PAVED = { path: 'stone_bricks' };

export const LANDMARKS = [
  piece('white_pagoda', ['huizhou_landmark'], { ...PAVED, weight: 16 }, (plan) =>
    addPagoda(plan, { ...WHITE, storeys: [3, 3, 3, 2, 2, 2] }),
  ),
  piece(
    'viewing_tower',
    ['huizhou_landmark', 'thatch_landmark'],
    { ...PAVED, swaps: [reglaze('green', 'grey'), reglaze('green', 'yellow')] },
    viewingTower,
  ),
  piece('fir_tower', ['stilt_landmark'], { weight: 20, swaps: [{ plaster: 'lacquer' }] }, firTower),
  piece(
    'timber_pagoda',
    ['thatch_landmark', 'stilt_landmark'],
    { ...PAVED, swaps: [reglaze('green', 'grey')] },
    (plan) => addPagoda(plan, { ...TIMBER, storeys: [4, 3, 3, 2, 2] }),
  ),
  piece(
    'close_eaved_pagoda',
    ['thatch_landmark'],
    { ...PAVED, swaps: [reglaze('blue', 'grey')] },
    closeEavedPagoda,
  ),
  piece('brick_pagoda', ['earth_landmark'], PAVED, (plan) =>
    addBrickPagoda(plan, [5, 4, 4, 3, 3, 2], 'sandstone', 'red_sandstone'),
  ),
  piece('drum_tower', ['earth_landmark'], { ...PAVED, swaps: [reglaze('green', 'red')] }, drumTower),
];
