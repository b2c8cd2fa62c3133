/** Towers that stand alone on ridges. Each has a ladder to its top, a bed for the night, and the guards' stores. */
import { bed, store } from '../kit/furniture';
import {
  addBattlements,
  addBeams,
  addCornerPosts,
  addDoor,
  addLadder,
  addLoot,
  hangLantern,
} from '../kit/parts';
import { piece, reglaze } from '../kit/piece';
import { ALONG_X, FRONT, LEFT, type Plan, UPPER } from '../kit/plan';
import { addHipAndGableRoof, addHipRoof } from '../kit/roofs';

/** A hollow shaft that is wider below, with a guardroom at its foot. Returns a view from its roof. */
function addShaft(plan: Plan, height: number, cube: string, family: string): Plan {
  const footing = 5;
  plan.solid([4, 4], 0, 0, 'stone_bricks');
  plan.ring([4, 4], 1, footing - 1, 'stone_bricks');
  plan.ring([4, 4], footing, footing, 'stone_brick_stairs', FRONT);
  plan.solid([3, 3], footing, footing, cube);
  plan.ring([3, 3], footing, height, cube);
  plan.solid([4, 4], height, height, cube);
  plan.ring([4, 4], height - 1, height - 1, `${family}_stairs`, { ...FRONT, ...UPPER });
  plan.sides([3, 3], (side) => {
    for (let y = footing + 2; y < height - 3; y += 4) side.fill([0, y, 0], [0, y + 1, 0], 'air');
  });
  addDoor(plan.at([0, 0, 4]), 0, 'pine_door');
  plan.both((side) => side.put([1, 3, 5], 'torch', FRONT));
  addLadder(plan.at([0, 0, -3]), height, cube);
  hangLantern(plan, [0, footing - 1, 0], 'small_lantern');
  plan.put([0, footing + 1, 0], 'small_lantern');
  bed('grey')(plan.at([-3, 0, -3], 1));
  store('cupboard', 'pantry')(plan.at([3, 0, -2], 3));
  plan.put([3, 1, -1], 'stove', LEFT);
  const roof = plan.above(height);
  addBattlements(roof, [4, 4], cube, family);
  addLoot(roof, [2, 1, -2], 'watchtower');
  return roof;
}

/** A signal fire burns on its roof. */
function beacon(plan: Plan): void {
  const roof = addShaft(plan, 16, 'sandstone', 'sandstone');
  const brazier = roof.at([0, 0, 1]);
  brazier.fill([0, 1, 0], [0, 2, 0], 'basalt_bricks');
  brazier.ring([1, 1], 3, 3, 'basalt_brick_stairs', { ...FRONT, ...UPPER });
  brazier.fill([0, 3, 0], [0, 5, 0], 'amber');
  brazier.sides([1, 1], (side) => side.put([0, 4, 0], 'ember_rock'));
  roof.quarters((corner) => {
    corner.put([4, 2, 4], 'sandstone');
    corner.put([4, 3, 4], 'pine_post');
    corner.put([4, 4, 4], 'red_banner', FRONT);
  });
}

/** A guardhouse with an open loft stands on its battlements. */
function wallTower(plan: Plan): void {
  const roof = addShaft(plan, 14, 'grey_bricks', 'grey_brick');
  addCornerPosts(roof, [3, 3], 1, 4, 'lacquer');
  roof.sides([3, 3], (side) => side.fill([-2, 4, 0], [2, 4, 0], 'hanging_fretwork', FRONT));
  addBeams(roof, [3, 3], 5, 'painted_beam');
  addHipAndGableRoof(roof.above(5), [3, 3], 'grey_glazed', 'lacquer');
  roof.quarters((corner) => hangLantern(corner, [4, 4, 4], 'palace_lantern'));
}

/** Four braced legs under a thatched platform. */
function timberLookout(plan: Plan): void {
  const height = 15;
  const deck = plan.above(height);
  plan.solid([3, 3], 0, 0, 'cobblestone');
  for (let y = 5; y <= height; y += 5) {
    addBeams(plan, [2, 2], y, 'pine_timber');
    plan.sides([2, 2], (side) =>
      side.both((half) => half.put([1, y - 1, 0], 'pine_stairs', { ...LEFT, ...UPPER })),
    );
  }
  addCornerPosts(plan, [2, 2], 1, height, 'pine_log');
  deck.solid([3, 3], 0, 0, 'pine_planks');
  deck.ring([3, 3], 1, 1, 'pine_fence');
  addCornerPosts(deck, [3, 3], 1, 3, 'pine_beam');
  addBeams(deck, [3, 3], 4, 'pine_timber');
  deck.fill([-2, 4, 0], [2, 4, 0], 'pine_timber', ALONG_X);
  addHipRoof(deck.above(4), [3, 3], 'thatch');
  addLadder(plan.at([0, 0, -1]), height, 'pine_log');
  deck.put([0, 3, 0], 'lantern');
  deck.quarters((corner) => hangLantern(corner, [4, 3, 4]));
  bed('brown')(deck.at([-2, 0, -2], 1));
  addLoot(deck, [2, 1, -2], 'watchtower');
}

const PAVED = { path: 'stone_bricks' };
const RED_STONE = {
  sandstone: 'red_sandstone',
  sandstone_stairs: 'red_sandstone_stairs',
  sandstone_slab: 'red_sandstone_slab',
  sandstone_wall: 'red_sandstone_wall',
};

export const WATCHTOWERS = [
  piece('beacon', ['watchtower'], { ...PAVED, swaps: [RED_STONE] }, beacon),
  piece('wall_tower', ['watchtower'], { ...PAVED, weight: 14, swaps: [reglaze('grey', 'green')] }, wallTower),
  piece('timber_lookout', ['watchtower'], { ...PAVED, weight: 6 }, timberLookout),
];
