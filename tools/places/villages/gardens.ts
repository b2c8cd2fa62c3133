/** The trees, yards and fields between a village's houses. */
import type { PieceDefinition } from '../../../assets/scripts/registry/definitions/pack-places';
import { chanceAt } from '../kit/chance';
import { addCornerPosts, addLoot, hangLantern } from '../kit/parts';
import { piece, reglaze } from '../kit/piece';
import { ALONG_X, forBox, forDisc, FRONT, LEFT, PLACED, type Plan, type Reach, RIGHT } from '../kit/plan';
import { addBamboo, addBed, addFoliage, addSmallTree } from '../kit/plants';
import { addHipRoof } from '../kit/roofs';
import { addHaystack } from './thatch';

const EVERY_STYLE = ['huizhou', 'stilt', 'thatch', 'earth'];

/** A piece that several styles share. */
function shared(
  name: string,
  role: string,
  styles: readonly string[],
  draw: (plan: Plan) => void,
  swaps: PieceDefinition['swaps'] = [],
): PieceDefinition {
  const pools = styles.map((style) => `${style}_${role}`);
  return piece(name, pools, { footing: role === 'tree' ? 'posts' : 'terrace', swaps }, draw);
}

/** A crooked trunk that carries its leaves in layers. */
function spreadingTree(plan: Plan, leaves: string): void {
  plan.fill([0, 0, 0], [0, 3, 0], 'pine_log');
  plan.fill([1, 3, 0], [1, 6, 0], 'pine_log');
  plan.put([-1, 3, 0], 'pine_log', ALONG_X);
  addFoliage(plan, [-1, 4, 1], 2.3, leaves);
  addFoliage(plan, [1, 5, -1], 2.3, leaves);
  addFoliage(plan, [0, 7, 0], 2.6, leaves);
}

/** An old tree hung with lanterns. */
function wishingTree(plan: Plan): void {
  plan.fill([0, 0, 0], [0, 8, 0], 'log');
  plan.sides([1, 1], (side) => {
    side.fill([0, 5, 0], [0, 5, 1], 'log', { axis: 'z' });
    hangLantern(side, [0, 4, 1]);
  });
  addFoliage(plan, [0, 6, 0], 3.6, 'ginkgo_leaves');
  addFoliage(plan, [0, 8, 0], 2.9, 'ginkgo_leaves');
  addFoliage(plan, [0, 10, 0], 1.6, 'ginkgo_leaves');
}

function willow(plan: Plan): void {
  plan.fill([0, 0, 0], [0, 6, 0], 'log');
  addFoliage(plan, [0, 6, 0], 3.3, 'willow_leaves');
  addFoliage(plan, [0, 7, 0], 2.3, 'willow_leaves');
  forDisc(3.3, (x, z, distance) => {
    const length = Math.floor(chanceAt([x, 0, z], 3) * 5);
    if (distance > 2 && length > 1 && !plan.isEmpty([x, 6, z]))
      plan.fill([x, 6 - length, z], [x, 5, z], 'willow_fronds');
  });
}

function lotusPond(plan: Plan): void {
  plan.solid([3, 3], 0, 0, 'grass');
  forDisc(3.2, (x, z) => plan.put([x, 0, z], 'mossy_bricks'));
  forDisc(2.3, (x, z) => plan.put([x, 0, z], 'water'));
  plan.put([-1, 1, 1], 'lotus', FRONT);
  plan.put([1, 1, -1], 'lotus', LEFT);
  for (const [x, z] of [
    [-2, 0],
    [0, -1],
    [1, 2],
  ])
    plan.put([x, 1, z], 'lotus_leaves', RIGHT);
  plan.put([-2, 1, -2], 'rockery', FRONT);
  plan.put([-2, 2, -2], 'garden_rock', LEFT);
  plan.put([3, 1, 2], 'stone_lantern');
  addBamboo(plan.at([3, 0, -3]), 5);
  addBamboo(plan.at([2, 0, -3]), 4);
  addBed(plan, [-3, 1, 2], [-3, 1, 3]);
}

/** A little house for the spirit of the place. */
function shrine(plan: Plan): void {
  plan.fill([-2, 0, -1], [2, 0, 3], 'stone_bricks');
  plan.solid([1, 1], 1, 1, 'carved_stone');
  plan.solid([1, 1], 2, 4, 'red_plaster');
  plan.fill([0, 2, 0], [0, 3, 1], 'air');
  plan.put([0, 2, 0], 'candle');
  plan.put([0, 3, 0], 'landscape_scroll', FRONT);
  plan.put([0, 2, 1], 'incense_burner', FRONT);
  addHipRoof(plan.above(4), [1, 1], 'grey_glazed');
  plan.both((side) => hangLantern(side, [2, 3, 2]));
  addLoot(plan, [-1, 1, 2], 'offerings', 'storage_jar');
}

function hayYard(plan: Plan): void {
  addHaystack(plan.at([-1, 0, -1]));
  plan.fill([2, 1, -2], [2, 1, 0], 'thatch');
  plan.put([2, 2, -2], 'thatch');
  plan.fill([-1, 0, 1], [2, 0, 2], 'gravel');
  plan.put([2, 1, 2], 'stone_bricks');
  plan.put([2, 2, 2], 'stone_slab');
  plan.mark([0, 1, 2], 'creature', 'hen');
}

function pen(plan: Plan, creature: string): void {
  plan.solid([3, 2], 0, 0, 'grass');
  plan.fill([-2, 0, -1], [0, 0, 0], 'mud');
  plan.ring([3, 2], 1, 1, 'pine_fence');
  plan.put([0, 1, 2], 'pine_gate', FRONT);
  plan.put([0, 0, 3], 'gravel');
  plan.fill([1, 3, -2], [3, 3, 0], 'thatch_slab');
  for (const [x, z] of [
    [1, -2],
    [3, -2],
    [3, 0],
  ])
    plan.put([x, 2, z], 'pine_post');
  plan.put([2, 1, -1], 'thatch_slab');
  for (const x of [-2, 0]) plan.mark([x, 1, 0], 'creature', creature);
}

/** Lengths of dyed cloth hang from a frame, above their vats. */
function dyeYard(plan: Plan): void {
  plan.solid([3, 2], 0, 0, 'cobblestone');
  for (const z of [-2, 0]) {
    plan.both((side) => side.fill([3, 1, z], [3, 4, z], 'bamboo_post'));
    plan.fill([-3, 5, z], [3, 5, z], 'bamboo_beam', ALONG_X);
    (z < 0 ? ['red', 'yellow', 'red'] : ['blue', 'sky', 'blue']).forEach((color, i) =>
      plan.fill([2 * i - 2, 3, z], [2 * i - 2, 4, z], `${color}_cloth`),
    );
  }
  plan.both((side) => side.put([2, 1, 2], 'water_jar'));
  plan.mark([0, 1, 1], 'work');
}

function teaTerrace(plan: Plan): void {
  forDisc(2.9, (x, z) => plan.put([x, 0, z + 1], 'flagstone'));
  addSmallTree(plan.at([-1, 0, -1]), 'blossom');
  plan.put([1, 1, 1], 'go_table');
  for (const x of [0, 2]) plan.put([x, 1, 1], 'drum_stool');
  plan.put([-2, 1, 2], 'stone_lantern');
  plan.mark([1, 1, 2], 'work', 'scholar');
}

function addScarecrow(plan: Plan): void {
  plan.put([0, 0, 0], 'mud');
  plan.put([0, 1, 0], 'pine_post');
  plan.put([0, 2, 0], 'blue_cloth');
  plan.both((side) => side.put([1, 2, 0], 'pine_post', ALONG_X));
  plan.put([0, 3, 0], 'thatch_slab');
}

/** Two basins of young rice, inside a bund. */
function paddy(plan: Plan, [x, z]: Reach): void {
  plan.solid([x, z], 0, 0, 'grass');
  plan.both((half) => {
    half.fill([1, 0, 1 - z], [x - 1, 0, z - 1], 'water');
    half.fill([1, 1, 1 - z], [x - 1, 1, z - 1], 'rice_shoots');
  });
  addScarecrow(plan.at([0, 0, -1]));
  plan.mark([0, 1, 1], 'work', 'farmer');
  plan.mark([2, 1, z], 'creature', 'buffalo');
}

/** Rows of one plant after another, on both sides of a path. */
function addRows(plan: Plan, [x, z]: Reach, crops: readonly (string | null)[], trade = 'farmer'): void {
  plan.solid([x, z], 0, 0, 'grass');
  forBox([-x, 1, -z], [x, 1, z - 1], (at) => {
    const crop = crops[(at[2] + z) % crops.length];
    if (at[0] === 0) return;
    plan.put([at[0], 0, at[2]], 'mud');
    if (crop) plan.put(at, crop);
  });
  plan.mark([0, 1, 1], 'work', trade);
}

function ripeField(plan: Plan): void {
  addRows(plan, [4, 4], ['ripe_rice']);
  plan.mark([2, 1, 4], 'creature', 'buffalo');
  addScarecrow(plan.at([0, 0, -1]));
}

/** Gourds climb a trellis behind the rows. */
function kitchenGarden(plan: Plan): void {
  const trellis = plan.at([0, 0, -2]);
  addRows(plan, [3, 3], ['fern', 'marigold', 'fern']);
  plan.both((side) => side.mark([2, 1, 3], 'creature', 'hen'));
  addCornerPosts(trellis, [3, 1], 1, 2, 'bamboo_post');
  forBox([-3, 3, -1], [3, 3, 1], (at) => {
    if (at[2] !== 0 || Math.abs(at[0]) === 3) trellis.put(at, 'bamboo_slab');
    if (chanceAt(at, 4) < 0.55) trellis.put(at, 'birch_leaves', PLACED);
  });
}

export const GARDENS = [
  shared('peach_tree', 'tree', EVERY_STYLE, (plan) => spreadingTree(plan, 'blossom')),
  shared('maple_tree', 'tree', ['huizhou', 'stilt', 'earth'], (plan) => spreadingTree(plan, 'maple_leaves'), [
    { maple_leaves: 'pine_leaves' },
  ]),
  shared('wishing_tree', 'tree', EVERY_STYLE, wishingTree, [{ ginkgo_leaves: 'leaves' }]),
  shared('willow_tree', 'tree', ['huizhou', 'thatch'], willow),
  shared('lotus_pond', 'yard', ['huizhou', 'stilt', 'thatch'], lotusPond),
  shared('shrine', 'yard', EVERY_STYLE, shrine, [
    { ...reglaze('grey', 'green'), red_plaster: 'yellow_plaster' },
  ]),
  shared('hay_yard', 'yard', ['thatch', 'earth', 'stilt'], hayYard),
  shared('duck_pen', 'yard', ['thatch', 'stilt'], (plan) => pen(plan, 'duck')),
  shared('goat_pen', 'yard', ['earth'], (plan) => pen(plan, 'goat')),
  shared('dye_yard', 'yard', ['huizhou', 'stilt', 'earth'], dyeYard),
  shared('tea_terrace', 'yard', ['huizhou', 'earth'], teaTerrace, [{ blossom: 'ginkgo_leaves' }]),
  shared('paddy', 'field', ['huizhou', 'stilt', 'thatch'], (plan) => paddy(plan, [5, 3])),
  shared('ripe_field', 'field', EVERY_STYLE, ripeField),
  shared(
    'flower_field',
    'field',
    ['huizhou', 'thatch', 'earth'],
    (plan) => addRows(plan, [4, 3], ['marigold'], 'herbalist'),
    [{ marigold: 'peony' }],
  ),
  shared('tea_field', 'field', ['huizhou', 'stilt'], (plan) =>
    addRows(plan, [4, 3], ['hedge', null], 'herbalist'),
  ),
  shared('kitchen_garden', 'field', EVERY_STYLE, kitchenGarden),
];
