/** The buildings that a whole village uses. Each takes its roof and timber from the village's style. */
import type { PieceDefinition } from '../../../assets/scripts/registry/definitions/pack-places';
import { bed, furnish, type Furnishing, stack, store, workplace } from '../kit/furniture';
import {
  addBeams,
  addColumn,
  addCornerPosts,
  addDoor,
  addPlatform,
  addScreens,
  addUpperFloor,
  hangLantern,
  STOREY,
} from '../kit/parts';
import { FRONT, type Plan, type Reach, RIGHT } from '../kit/plan';
import { addHipAndGableRoof, addHipRoof, addSkirtRoof } from '../kit/roofs';
import { STOREROOM } from '../kit/rooms';
import { type Style, styled } from './style';

const stool = stack('drum_stool');
const teaTable = stack('table', 'tea_set');

const TEA_KITCHEN: Furnishing = {
  back: [],
  left: [bed('teal'), store('cupboard', 'tea_house'), workplace(stack('stove', 'steamer'))],
  right: [stack('water_jar'), stack('storage_jar')],
};
const TEA_GALLERY: Furnishing = {
  back: [],
  left: [stool, teaTable],
  right: [stack('desk', 'zither'), stool, teaTable],
  middle: stack('go_table'),
  lantern: 'palace_lantern',
};

/** A kitchen behind screens, and above it a gallery that is open on three sides. */
function teaHouse(plan: Plan, { roofing, wood }: Style): void {
  const reach: Reach = [4, 3];
  const [timber, upper] = [`${wood}_timber`, plan.above(STOREY)];
  plan.solid(reach, 0, 0, 'grey_bricks');
  plan.ring(reach, 1, 3, 'plaster');
  addScreens(plan.at([0, 0, 3]), -3, 3);
  addDoor(plan.at([0, 0, 3]), 0, `${wood}_door`);
  addCornerPosts(plan, reach, 1, 2 * STOREY, timber);
  addBeams(plan, reach, STOREY, timber);
  addSkirtRoof(upper, reach, roofing, 0);
  addUpperFloor(plan, reach, 'pine');
  upper.sides(reach, (side, half) => {
    side.fill([1 - half, 1, 0], [half - 1, 1, 0], 'fretwork_railing', FRONT);
    side.fill([1 - half, 3, 0], [half - 1, 3, 0], 'hanging_fretwork', FRONT);
  });
  upper.fill([-3, 1, -3], [3, 3, -3], 'plaster');
  addBeams(upper, reach, STOREY, timber);
  addHipAndGableRoof(upper.above(STOREY), reach, roofing, 'plaster');
  plan.both((side) => {
    side.put([4, 3, 4], 'teal_banner', { ...FRONT, mounted: true });
    hangLantern(side, [1, 3, 4]);
    for (const y of [7, 6]) hangLantern(side, [4, y, 4], 'palace_lantern');
  });
  furnish(plan, reach, TEA_KITCHEN);
  furnish(upper, reach, TEA_GALLERY);
}

/** It stands on stones, out of the reach of damp and mice. */
function granary(plan: Plan, { roofing, wood }: Style): void {
  const reach: Reach = [3, 2];
  const floor = plan.above(2);
  addCornerPosts(plan, reach, 0, 1, 'cobblestone');
  floor.solid(reach, 0, 0, `${wood}_planks`);
  floor.ring(reach, 1, 3, 'bamboo_planks');
  addCornerPosts(floor, reach, 0, 3, `${wood}_timber`);
  addBeams(floor, reach, STOREY, `${wood}_timber`);
  addHipRoof(floor.above(STOREY), reach, roofing);
  addDoor(floor.at([0, 0, 2]), 0, `${wood}_door`);
  for (const y of [1, 2]) plan.put([0, y, 5 - y], `${wood}_stairs`, FRONT);
  plan.put([0, 1, 3], `${wood}_planks`);
  plan.put([0, 0, 5], 'cobblestone');
  floor.both((side) => side.put([2, 3, 3], 'yellow_banner', { ...FRONT, mounted: true }));
  plan.fill([2, 1, 4], [3, 1, 4], 'thatch');
  plan.mark([-1, 1, 4], 'work', 'farmer');
  furnish(floor, reach, STOREROOM);
}

/** A raised stage under a painted roof, with benches before it. */
function stage(plan: Plan, { roofing, paving }: Style): void {
  const reach: Reach = [4, 2];
  plan.fill([-4, 0, 3], [4, 0, 6], paving);
  const boards = addPlatform(plan, reach, 1, 'grey_bricks', 'grey_brick_stairs');
  boards.fill([-4, 1, -2], [4, 4, -2], 'lacquer');
  boards.fill([-2, 1, -2], [2, 4, -2], 'paper_screen');
  boards.fill([-3, 4, 2], [3, 4, 2], 'hanging_fretwork', FRONT);
  boards.fill([-2, 1, -1], [2, 1, 1], 'red_carpet');
  addBeams(boards, reach, 5, 'painted_beam');
  addHipAndGableRoof(boards.above(5), reach, roofing, 'lacquer');
  boards.both((side) => {
    addColumn(side, 4, 2, 4);
    side.fill([4, 1, -1], [4, 1, 1], 'fretwork_railing', RIGHT);
    side.put([3, 4, -1], 'yellow_banner', { ...FRONT, mounted: true });
    hangLantern(side, [4, 4, 3], 'palace_lantern');
    hangLantern(side, [4, 4, 0]);
    side.fill([2, 0, 5], [4, 0, 5], 'bench', { facing: '-z' });
  });
  boards.put([3, 1, 0], 'drum_stool');
  boards.mark([0, 1, 0], 'work', 'scholar');
  stack('desk', 'zither')(boards.at([-3, 0, 0], 1));
}

const BUILDINGS = { tea_house: teaHouse, granary, stage };

export function publicBuildings(style: Style, names: readonly (keyof typeof BUILDINGS)[]): PieceDefinition[] {
  return names.map((name) => styled(style, 'workshop', name, (plan) => BUILDINGS[name](plan, style)));
}
