/** A clan's house of rammed earth: two storeys of galleries in a ring, round an open court. */
import { bed, stack, store } from '../kit/furniture';
import { addDoor, addLadder, hangLantern, STOREY } from '../kit/parts';
import { forDisc, type Plan, UPPER } from '../kit/plan';
import { addHood } from '../kit/roofs';

/** Radii, from the outside in. */
const EAVE = 9.5;
const WALL = 8.4;
const GALLERY = 7.2;
const RIDGE = 7;
const RAILING = 5.4;
const COURT = 4.4;
const TOP = 2 * STOREY;

/** It is laid in half blocks, which can follow a circle as sloping tiles cannot. */
function addRingRoof(plan: Plan): void {
  forDisc(EAVE, (x, z, distance) => {
    if (distance <= COURT) return;
    const halves = 4 - Math.round(Math.abs(distance - RIDGE) * 1.2);
    const y = TOP + 1 + (halves >> 1);
    if (halves & 1) plan.put([x, y, z], 'roof_tile_slab');
    if (halves > 1) plan.put([x, y - 1, z], 'roof_tiles');
    else plan.put([x, y - 1, z], 'roof_tile_slab', UPPER);
  });
}

function addRing(plan: Plan): void {
  forDisc(WALL, (x, z, distance) => {
    plan.put([x, 0, z], distance > COURT ? 'fired_clay' : 'cobblestone');
    if (distance <= COURT) return;
    if (distance <= GALLERY) plan.put([x, STOREY, z], 'pine_planks');
    if (distance <= RAILING) plan.put([x, STOREY + 1, z], 'pine_fence');
    if (distance <= GALLERY) return;
    plan.put([x, 1, z], 'red_sandstone');
    plan.fillGaps([x, 2, z], [x, TOP + 1, z], 'sandstone');
    if ([0, 3, 5].includes(Math.min(Math.abs(x), Math.abs(z)))) plan.put([x, TOP - 2, z], 'lattice');
  });
  plan.sides([5, 5], (side) => hangLantern(side, [0, STOREY - 1, 0]));
  plan.quarters((quarter) => {
    quarter.fill([3, 1, 4], [3, STOREY + 1, 4], 'pine_timber');
    quarter.fillGaps([3, STOREY + 2, 4], [3, TOP + 1, 4], 'pine_beam');
    quarter.put([5, STOREY + 1, 5], 'small_lantern');
  });
}

export function roundHouse(plan: Plan): void {
  const gate = plan.at([0, 0, 8]);
  addRingRoof(plan);
  addRing(plan);
  addDoor(gate, 0, 'rosewood_door');
  addHood(gate, 2, STOREY, 'grey_glazed');
  gate.both((side) => hangLantern(side, [1, 3, 1]));
  addLadder(plan.at([0, 0, -8]), STOREY, 'sandstone');
  // Villagers climb no ladders, so they sleep below.
  plan.both((side) => bed('red', null)(side.at([-7, STOREY, -1], 1)));
  plan.both((side) => bed('blue')(side.at([-6, 0, -3], 1)));
  store('chest', 'home')(plan.at([0, STOREY, 7], 2));
  store('storage_jar', 'pantry')(plan.at([7, 0, 0], 3));
  stack('stove', 'steamer')(plan.at([7, 0, 1], 3));
  stack('table', 'tea_set')(plan.at([-7, 0, 0], 1));
  stack('carved_stone', 'incense_burner')(plan);
}
