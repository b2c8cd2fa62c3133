/** The main hall of a mountain temple. */
import { bed, furnish, type Furnishing, stack, store, under } from '../kit/furniture';
import {
  addBeams,
  addColumn,
  addCornerPosts,
  addNameBoard,
  addPlatform,
  addScreens,
  hangLantern,
} from '../kit/parts';
import { piece, reglaze } from '../kit/piece';
import { FRONT, LEFT, type Plan, type Reach, RIGHT } from '../kit/plan';
import { addHipAndGableRoof, addHipRoof, addSkirtRoof, raiseToRoof, type Roofing } from '../kit/roofs';

/** The top of a hall's walls, where its eaves are. */
const EAVES = 6;

const SANCTUARY: Furnishing = {
  back: [
    under('landscape', stack('table', 'incense_burner')),
    under('plum', stack('table', 'candle')),
    under('bamboo', stack('table', 'candle')),
    stack('table', 'porcelain_vase'),
    stack('table', 'porcelain_vase'),
    stack('floor_lamp'),
    stack('floor_lamp'),
  ],
  left: [store('bookcase', 'study', 'bookcase'), stack('bookcase', 'bookcase'), bed('yellow')],
  right: [store('chest', 'temple'), stack('drawers', 'bonsai'), stack('floor_cushion')],
  middle: stack('floor_cushion'),
  carpet: 'yellow',
  lantern: 'palace_lantern',
};

/** A hall behind a row of columns, on a platform. Returns a view from the middle of its floor. */
function addHall(plan: Plan, [x, z]: Reach, wall: string): Plan {
  const floor = addPlatform(plan, [x + 1, z + 2], 2, 'stone_bricks', 'marble_stairs');
  const room = floor.at([0, 0, -1]);
  const inner: Reach = [x, z - 1];
  const front = room.at([0, 0, z - 1]);
  room.solid(inner, 0, 0, 'slate');
  room.ring(inner, 1, EAVES - 2, wall);
  addScreens(front, 1 - x, x - 1, 4);
  addCornerPosts(room, inner, 1, EAVES - 2, 'lacquer');
  front.fill([-1, 1, 0], [1, 3, 0], 'air');
  front.fill([-x, EAVES - 1, 0], [x, EAVES - 1, 0], 'painted_beam', { axis: 'x' });
  for (const y of [EAVES - 1, EAVES]) addBeams(floor, [x, z], y, 'painted_beam');
  floor.both((side) => {
    for (const along of x > 5 ? [2, x - 2, x] : [2, x]) addColumn(side, along, z, EAVES - 2);
    addColumn(side, 2, z - 2, EAVES - 2);
    side.put([1, EAVES - 2, z], 'corner_brace', LEFT);
    side.put([3, EAVES - 2, z], 'corner_brace', RIGHT);
    for (let along = 2; along <= x; along += 2) side.put([along, EAVES - 1, z + 1], 'bracket', FRONT);
    side.fill([2, 1, z + 2], [x + 1, 1, z + 2], 'marble_wall');
    for (let along = 2; along <= x + 1; along += 3) side.put([along, 2, z + 2], 'lion_head', FRONT);
    side.put([2, -1, z + 3], 'stone_lion', FRONT);
    side.put([x, 3, -1], 'lattice');
  });
  floor.quarters((corner) => hangLantern(corner, [x + 1, EAVES - 1, z + 1], 'palace_lantern'));
  addNameBoard(floor.at([0, 0, z]), EAVES - 1);
  furnish(room, inner, SANCTUARY);
  return floor;
}

/** Closes the wall above the doors, once the roof is on. */
function closeFront(floor: Plan, [x, z]: Reach): void {
  raiseToRoof(floor, [-x, EAVES, z - 2], [x, z - 2], 'lacquer');
}

function singleEavedHall(plan: Plan, reach: Reach, wall: string, roofing: Roofing): void {
  const floor = addHall(plan, reach, wall);
  addHipAndGableRoof(floor.above(EAVES), reach, roofing, 'lacquer');
  closeFront(floor, reach);
}

/** A band of lit windows parts its two roofs. */
function doubleEavedHall(plan: Plan, addTop: (roof: Plan, reach: Reach) => unknown): void {
  const floor = addHall(plan, [8, 4], 'red_plaster');
  const upper = floor.above(EAVES + 1);
  const reach: Reach = [7, 3];
  addSkirtRoof(floor.above(EAVES), [8, 4], 'yellow_glazed', 1);
  upper.ring(reach, 0, 1, 'lacquer');
  upper.sides(reach, (side, half) => {
    for (let x = 1 - half; x < half; x++) side.put([x, 2, 0], x % 3 === 0 ? 'lantern' : 'lattice');
  });
  addCornerPosts(upper, reach, 2, 2, 'lacquer');
  for (const y of [3, 4]) addBeams(upper, reach, y, 'painted_beam');
  upper.quarters((corner) => hangLantern(corner, [8, 3, 4], 'palace_lantern'));
  addTop(upper.above(4), reach);
}

const PAVED = { path: 'stone_bricks' };

export const TEMPLE_HALLS = [
  piece('great_hall', ['temple_hall'], { ...PAVED, swaps: [reglaze('yellow', 'green')] }, (plan) =>
    doubleEavedHall(plan, (roof, reach) => addHipRoof(roof, reach, 'yellow_glazed')),
  ),
  piece('gabled_great_hall', ['temple_hall'], { ...PAVED, swaps: [reglaze('yellow', 'blue')] }, (plan) =>
    doubleEavedHall(plan, (roof, reach) => addHipAndGableRoof(roof, reach, 'yellow_glazed', 'lacquer')),
  ),
  piece('ochre_hall', ['temple_hall'], { ...PAVED, swaps: [reglaze('grey', 'green')] }, (plan) =>
    singleEavedHall(plan, [6, 4], 'yellow_clay', 'grey_glazed'),
  ),
];
