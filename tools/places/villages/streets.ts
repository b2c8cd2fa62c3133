/** What stands in a village's square and along its lanes. */
import type { PieceDefinition } from '../../../assets/scripts/registry/definitions/pack-places';
import { stack } from '../kit/furniture';
import { addCornerPosts, addLoot, hangLantern } from '../kit/parts';
import { piece, reglaze } from '../kit/piece';
import { ALONG_X, type Plan, UPPER } from '../kit/plan';
import { addGableRoof, addHipRoof } from '../kit/roofs';

const AWNING = 'red_clay_slab';

/** Its water is level with the ground, so that whoever falls in can climb out. */
function addWellHead(plan: Plan, stone: string, rim: string): void {
  plan.solid([2, 2], 0, 0, stone);
  plan.put([0, 0, 0], 'water');
  plan.ring([1, 1], 1, 1, rim);
  plan.mark([0, 1, 0], 'square');
  plan.mark([0, 1, 2], 'creature', 'dog');
  plan.mark([0, 1, -2], 'creature', 'cat');
}

function roofedWell(plan: Plan): void {
  addWellHead(plan, 'stone_bricks', 'stone_brick_slab');
  addCornerPosts(plan, [1, 1], 1, 1, 'carved_stone');
  addCornerPosts(plan, [1, 1], 2, 3, 'rosewood_post');
  plan.solid([1, 1], 4, 4, 'rosewood_timber');
  addHipRoof(plan.above(4), [1, 1], 'grey_glazed');
  plan.fill([0, 2, 0], [0, 3, 0], 'chain');
  plan.both((side) => hangLantern(side, [2, 3, 2]));
}

function windlassWell(plan: Plan): void {
  addWellHead(plan, 'cobblestone', 'mossy_brick_slab');
  plan.both((side) => {
    side.put([1, 1, 0], 'mossy_bricks');
    side.fill([1, 2, 0], [1, 3, 0], 'pine_beam');
  });
  plan.put([0, 3, 0], 'pine_beam', ALONG_X);
  plan.put([0, 2, 0], 'chain');
  plan.fill([-2, 4, 0], [2, 4, 0], 'pine_timber', ALONG_X);
  addGableRoof(plan.above(4), [2, 0], 'grey_glazed', null, { overhang: 0 });
  hangLantern(plan, [2, 3, 0], 'small_lantern');
  plan.put([-2, 1, 1], 'water_jar');
}

/** A counter under an awning. */
function addStall(plan: Plan, wares: readonly string[]): void {
  plan.fill([-2, 4, -1], [2, 4, 1], AWNING);
  plan.fill([-2, 3, 2], [2, 3, 2], AWNING, UPPER);
  plan.both((side) => {
    side.fill([2, 1, -1], [2, 3, -1], 'bamboo_post');
    side.fill([2, 1, 1], [2, 3, 1], 'bamboo_post');
  });
  hangLantern(plan, [0, 3, -1]);
  wares.forEach((ware, x) => stack('table', ware)(plan.at([x - 1, 0, 1])));
  addLoot(plan, [1, 1, -1], 'pantry', 'storage_jar');
  plan.mark([0, 1, 0], 'work');
  plan.solid([2, 2], 0, 0, 'flagstone');
}

const AWNINGS = ['blue_plaster', 'yellow_clay', 'thatch'].map((material) => ({
  [AWNING]: `${material}_slab`,
}));

function stall(name: string, wares: readonly string[]): PieceDefinition {
  return piece(`${name}_stall`, ['stall'], { swaps: AWNINGS }, (plan) => addStall(plan, wares));
}

/** One block wide, so that it fits beside any lane. The blocks go from the ground up. */
function lamp(style: string, ...blocks: string[]): PieceDefinition {
  return piece(`${style}_lamp`, [`${style}_lamp`], { footing: 'posts' }, (plan) =>
    blocks.forEach((name, y) => plan.put([0, y, 0], name)),
  );
}

export const STREET_PIECES = [
  piece('roofed_well', ['well'], { swaps: [reglaze('grey', 'green')] }, roofedWell),
  piece('windlass_well', ['well'], {}, windlassWell),
  piece('waystone', ['waystone'], { footing: 'none' }, (plan) => {
    plan.put([0, 0, 0], 'carved_stone');
    plan.put([0, 1, 0], 'waystone');
  }),
  stall('bun', ['steamer', 'steamer', 'tea_set']),
  stall('porcelain', ['porcelain_vase', 'celadon_vase', 'bonsai']),
  stall('cloth', ['red_cloth', 'bronze_mirror', 'sky_cloth']),
  lamp('huizhou', 'stone_bricks', 'stone_brick_wall', 'sandalwood_post', 'sandalwood_post', 'palace_lantern'),
  lamp('stilt', 'cobblestone', 'pine_beam', 'pine_post', 'pine_post', 'red_lantern'),
  lamp('thatch', 'cobblestone', 'bamboo_post', 'bamboo_post', 'small_lantern'),
  lamp('earth', 'red_sandstone', 'red_sandstone_wall', 'sandstone_wall', 'red_lantern'),
];
