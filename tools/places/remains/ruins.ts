/** Buildings that have been left to the weather. Each is drawn whole, broken down, and given something to find. */
import type { PieceDefinition } from '../../../assets/scripts/registry/definitions/pack-places';
import { addArch, addBeams, addColumn, addLoot, addMoonGate, addNameBoard, addPlatform } from '../kit/parts';
import { piece } from '../kit/piece';
import { ALONG_X, ALONG_Z, forDisc, FRONT, LEFT, type Plan, UPPER } from '../kit/plan';
import { addBamboo, addFoliage } from '../kit/plants';
import { addHipRoof, addSkirtRoof } from '../kit/roofs';
import { breakDown, overgrow } from './decay';

/** Keeps a way clear of weeds, from the front to a point on the line x = 0. */
function clearWay(floor: Plan, from: number, to: number): void {
  floor.fillGaps([0, 1, from], [0, 2, to], 'air');
}

function addWildTree(plan: Plan, height: number, leaves: string): void {
  plan.put([0, 0, 0], 'moss');
  plan.fill([0, 1, 0], [0, height, 0], 'log');
  addFoliage(plan, [0, height, 0], 3.2, leaves);
  addFoliage(plan, [1, height + 2, 0], 2.1, leaves);
  addFoliage(plan, [-1, height - 2, 1], 1.9, leaves);
}

/** A chest under a cobweb, beside a lantern that still burns. */
function addHoard(spot: Plan): void {
  addLoot(spot, [0, 1, 0], 'ruin');
  spot.fill([0, 1, 1], [0, 2, 1], 'air');
  spot.put([0, 2, 0], 'cobweb');
  spot.put([1, 1, 0], 'spirit_lantern');
}

/** One end still has its roof, and a tree grows where the other was. */
function fallenHall(plan: Plan): void {
  const floor = addPlatform(plan, [7, 5], 1, 'stone_bricks', 'mossy_brick_stairs');
  floor.solid([5, 3], 0, 0, 'flagstone');
  floor.ring([6, 3], 1, 4, 'red_clay');
  floor.erase([-5, 1, 3], [5, 4, 3]);
  floor.both((side) => [2, 4].forEach((x) => addColumn(side, x, 3, 4)));
  addBeams(floor, [6, 3], 5, 'painted_beam');
  addHipRoof(floor.above(5), [6, 3], 'green_glazed');
  breakDown(plan, (x, z) => Math.max(1.5, 5.5 - x * 0.9 - z * 0.4));
  floor.erase([-3, 8, 0], [3, 9, 0]);
  floor.fill([3, 1, 1], [5, 1, 1], 'lacquer', ALONG_X);
  floor.put([2, 1, 0], 'green_glazed_low_roof', LEFT);
  floor.put([5, 1, 4], 'green_glazed_roof', FRONT);
  addWildTree(floor.at([3, 0, -1]), 7, 'maple_leaves');
  addHoard(floor.at([-4, 0, -2]));
  clearWay(floor, 0, 4);
  overgrow(plan);
}

/** Split from top to bottom, with a pine on what is left of its crown. */
function brokenPagoda(plan: Plan): void {
  plan.solid([5, 5], 0, 0, 'flagstone');
  [3, 3, 2, 2].forEach((reach, storey) => {
    const floor = plan.above(5 * storey);
    floor.ring([reach, reach], 1, 5, 'grey_bricks');
    floor.solid([reach, reach], 5, 5, 'stone_bricks');
    floor.sides([reach, reach], (side) => side.fill([0, 1, 0], [0, 2, 0], 'air'));
    addSkirtRoof(floor.above(5), [reach, reach], 'grey_glazed', 0);
  });
  breakDown(plan, (x, z) => Math.min(17, 14 - 2.2 * x - 0.8 * z));
  plan.fill([0, 1, -1], [0, 10, -1], 'stone_bricks');
  plan.fill([0, 1, 0], [0, 10, 0], 'ladder', FRONT);
  plan.fill([-1, 11, -1], [0, 12, 1], 'air');
  addLoot(plan, [-1, 11, -1], 'ruin');
  plan.put([0, 11, -1], 'spirit_lantern');
  plan.fill([-2, 16, -2], [-2, 20, -2], 'pine_log');
  addFoliage(plan, [-2, 21, -2], 2.6, 'pine_leaves');
  addFoliage(plan, [-3, 19, -1], 2.1, 'pine_leaves');
  for (const [x, z] of [
    [5, 1],
    [4, 4],
    [5, -2],
    [4, 2],
  ])
    plan.put([x, 1, z], x + z === 6 ? 'grey_bricks' : 'mossy_brick_slab');
  clearWay(plan, 1, 5);
  overgrow(plan);
}

/** A moon gate that leads to a pond and a tree in blossom. */
function lostGarden(plan: Plan): void {
  plan.solid([7, 6], 0, 0, 'flagstone');
  plan.ring([7, 5], 1, 4, 'plaster');
  plan.ring([7, 5], 5, 5, 'grey_glazed_coping');
  addMoonGate(plan.at([0, 0, 5]));
  plan.both((side) => side.put([4, 2, 5], 'round_window', FRONT));
  breakDown(plan, (x, z) =>
    Math.max(6 - Math.hypot(x * 0.5, z - 5), 5.5 - 0.5 * Math.hypot(x + 7, z + 5), 0),
  );
  const pond = plan.at([3, 0, 0]);
  forDisc(2.3, (x, z) => pond.put([x, 0, z], 'water'));
  pond.put([0, 1, 1], 'lotus', FRONT);
  pond.put([1, 1, -1], 'lotus_leaves', LEFT);
  pond.put([0, 1, -3], 'rockery', FRONT);
  pond.put([0, 2, -3], 'garden_rock', LEFT);
  addWildTree(plan.at([-3, 0, -1]), 6, 'blossom');
  addBamboo(plan.at([6, 0, 4]), 6);
  addBamboo(plan.at([5, 0, 3]), 4);
  addHoard(plan.at([-6, 0, -4]));
  clearWay(plan, -2, 6);
  overgrow(plan);
}

/** All that is left of a town: one gate, and the stumps of its wall. */
function oldGate(plan: Plan): void {
  plan.solid([7, 3], 0, 0, 'flagstone');
  plan.solid([7, 1], 1, 6, 'stone_bricks');
  plan.solid([4, 2], 1, 8, 'grey_bricks');
  plan.sides([4, 2], (side, half) => {
    for (let x = -half; x < half; x += 2) side.put([x, 9, 0], 'grey_bricks');
  });
  addArch(plan.at([0, 0, 2]), 4, 'mossy_brick_stairs', 5);
  breakDown(plan, (x) => 10.5 - (x > 0 ? 1.3 * x : 0.16 * x * x));
  plan.fill([-5, 1, 0], [-2, 2, 0], 'air');
  addLoot(plan.at([-5, 0, 0], 1), [0, 1, 0], 'ruin');
  plan.put([-3, 2, 0], 'cobweb');
  plan.put([-5, 2, 0], 'spirit_lantern');
  addNameBoard(plan.at([0, 0, 2]), 6);
  addWildTree(plan.at([-2, 8, 0]), 4, 'pine_leaves');
  clearWay(plan, 3, 3);
  overgrow(plan);
}

/** Stone beasts line the way to a stele on the back of a tortoise. */
function spiritWay(plan: Plan): void {
  plan.fill([-3, 0, -7], [3, 0, 7], 'flagstone');
  plan.both((side) => {
    side.fill([3, 1, 6], [3, 6, 6], 'marble_pillar');
    side.put([3, 7, 6], 'lion_head', FRONT);
    for (const z of [-1, 1, 3]) {
      side.put([3, 1, z], 'carved_stone');
      side.put([3, 2, z], z === 1 ? 'stone_lantern' : 'stone_lion', z === 1 ? {} : LEFT);
    }
  });
  plan.erase([3, 4, 6], [3, 7, 6]);
  plan.fill([2, 1, 3], [2, 1, 5], 'marble_slab');
  const tortoise = plan.at([0, 0, -4]);
  tortoise.solid([1, 1], 1, 1, 'mossy_stone');
  tortoise.ring([2, 2], 1, 1, 'mossy_brick_slab');
  tortoise.put([0, 1, 2], 'mossy_brick_stairs', { facing: '-z', ...UPPER });
  tortoise.put([0, 1, 3], 'mossy_boulder', FRONT);
  tortoise.fill([-1, 2, 0], [1, 6, 0], 'slate');
  tortoise.fill([0, 3, 0], [0, 5, 0], 'carved_stone');
  tortoise.fill([-1, 7, 0], [1, 7, 0], 'grey_glazed_ridge');
  addLoot(plan.at([0, 0, -7], 1), [0, 1, 0], 'ruin');
  clearWay(plan, 0, 7);
  overgrow(plan);
}

/** Something small that lies near a ruin. Only its own blocks go down to the ground. */
function fragment(name: string, draw: (plan: Plan) => void): PieceDefinition {
  return piece(name, ['ruin_bit'], { footing: 'posts' }, draw);
}

function brokenWall(plan: Plan): void {
  plan.fill([-2, 0, 0], [2, 4, 0], 'stone_bricks');
  plan.fill([-2, 0, -1], [-2, 2, -1], 'mossy_bricks');
  breakDown(plan, (x) => 1.6 - x * 0.7);
  overgrow(plan);
}

function fallenColumn(plan: Plan): void {
  plan.fill([-1, 0, 0], [-1, 1, 0], 'mossy_bricks');
  plan.fill([-1, 2, 0], [-1, 3, 0], 'marble_pillar');
  plan.fill([1, 0, -1], [1, 0, 1], 'moss');
  plan.fill([1, 1, -1], [1, 1, 1], 'rosewood_beam', ALONG_Z);
}

function onPlinth(name: string, state = {}): (plan: Plan) => void {
  return (plan) => {
    plan.fill([0, 0, 0], [0, 1, 0], 'mossy_bricks');
    plan.put([0, 2, 0], name, state);
  };
}

export const RUINS = [
  piece('fallen_hall', ['ruin'], { swaps: [{ maple_leaves: 'ginkgo_leaves' }] }, fallenHall),
  piece('broken_pagoda', ['ruin'], {}, brokenPagoda),
  piece('lost_garden', ['ruin'], { swaps: [{ blossom: 'maple_leaves' }] }, lostGarden),
  piece('old_gate', ['ruin'], {}, oldGate),
  piece('spirit_way', ['ruin'], {}, spiritWay),
  fragment('broken_wall', brokenWall),
  fragment('fallen_column', fallenColumn),
  fragment('lone_lion', onPlinth('stone_lion', FRONT)),
  fragment('lone_lantern', onPlinth('stone_lantern')),
];
