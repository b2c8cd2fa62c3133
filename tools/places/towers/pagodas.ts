/** Towers of many storeys, which mark a village or a temple from afar. */
import {
  addBeams,
  addCornerPosts,
  addDoor,
  addLadder,
  addLoot,
  addPlatform,
  hangLantern,
} from '../kit/parts';
import { FRONT, type Plan, UPPER } from '../kit/plan';
import { addHipRoof, addSkirtRoof, type Roofing } from '../kit/roofs';

export interface PagodaDesign {
  /** The reach of each storey's walls, from the ground up. */
  readonly storeys: readonly number[];
  readonly wall: string;
  readonly post: string;
  readonly beam: string;
  readonly roofing: Roofing;
}

const STOREY_HEIGHT = 5;

/** A light under a gilded tip, in place of a roof's point. */
export function addSpire(point: Plan, base: string): void {
  [base, 'amber', 'yellow_glazed_ridge'].forEach((name, y) => point.put([0, y, 0], name));
}

function hangCornerLanterns(plan: Plan, reach: number, y: number): void {
  plan.quarters((corner) => hangLantern(corner, [reach, y, reach], 'palace_lantern'));
}

/** The walls of one storey, with an opening to look out of on each side and a light in each. */
function addStorey(floor: Plan, reach: number, { wall, post, beam }: PagodaDesign): void {
  floor.ring([reach, reach], 1, STOREY_HEIGHT, wall);
  floor.sides([reach, reach], (side, half) => {
    side.fill([0, 1, 0], [0, 2, 0], 'air');
    side.put([0, 1, 0], 'fretwork_railing', FRONT);
    side.put([0, 3, 0], 'lantern');
    if (half > 3) side.both((bay) => bay.fill([2, 1, 0], [2, 3, 0], post));
  });
  addCornerPosts(floor, [reach, reach], 1, 3, post);
  addBeams(floor, [reach, reach], 4, beam);
}

/** A ladder climbs its mast to a chest in the top storey. */
export function addPagoda(plan: Plan, design: PagodaDesign): void {
  const { storeys, roofing, post } = design;
  const base = addPlatform(plan, [storeys[0] + 2, storeys[0] + 1], 1, 'stone_bricks', 'stone_brick_stairs');
  storeys.forEach((reach, index) => {
    const floor = base.above(index * STOREY_HEIGHT);
    const eaves = floor.above(4);
    const next = storeys[index + 1];
    addStorey(floor, reach, design);
    if (next === undefined)
      addSpire(eaves.above(addHipRoof(eaves, [reach + 1, reach + 1], roofing)), `${roofing}_tiles`);
    else {
      floor.solid([reach - 1, reach - 1], STOREY_HEIGHT, STOREY_HEIGHT, 'pine_planks');
      addSkirtRoof(eaves, [reach + 1, reach + 1], roofing, 1 + reach - next);
    }
    eaves.sides([reach, reach], (side) => side.both((half) => half.put([reach, 0, 1], 'bracket', FRONT)));
    hangCornerLanterns(floor, reach + 2, 3);
  });
  const top = (storeys.length - 1) * STOREY_HEIGHT;
  addLadder(base, top + 1, post);
  base.fill([0, top + 1, 0], [0, top + STOREY_HEIGHT, 0], post);
  addDoor(base.at([0, 0, storeys[0]]), 0, 'rosewood_door');
  addLoot(base, [1, top + 1, -1], 'pagoda');
}

export interface TiersDesign {
  /** The reach of each tier, from the lowest up. A tier is two blocks high. */
  readonly tiers: readonly number[];
  readonly band: string;
  readonly wall: string;
  readonly roofing: Roofing;
}

/** Eaves close above one another, starting at y = 0. Returns a view from above the last. */
export function addTiers(plan: Plan, { tiers, band, wall, roofing }: TiersDesign): Plan {
  tiers.forEach((reach, index) => {
    const tier = plan.above(2 * index);
    const next = tiers[index + 1] ?? reach - 1;
    addBeams(tier, [reach, reach], 0, band);
    addSkirtRoof(tier, [reach, reach], roofing, reach - next);
    tier.ring([next, next], 1, 1, wall);
    if (next === reach) tier.sides([next, next], (side) => side.put([0, 1, 0], 'lantern'));
  });
  return plan.above(2 * tiers.length);
}

/** Plain brick storeys that narrow as they rise, each under a corbelled cornice. */
export function addBrickPagoda(plan: Plan, storeys: readonly number[], brick: string, cornice: string): void {
  const base = addPlatform(plan, [storeys[0] + 1, storeys[0] + 1], 1, cornice, `${cornice}_stairs`);
  const last = storeys.length - 1;
  storeys.forEach((reach, index) => {
    const floor = base.above(index * STOREY_HEIGHT);
    floor.ring([reach, reach], 1, 4, brick);
    floor.solid([reach, reach], STOREY_HEIGHT, STOREY_HEIGHT, cornice);
    floor.ring([reach + 1, reach + 1], 4, 4, `${cornice}_slab`, UPPER);
    if (index < last) floor.ring([reach + 1, reach + 1], STOREY_HEIGHT, STOREY_HEIGHT, `${cornice}_slab`);
    floor.sides([reach, reach], (side, half) => {
      side.fill([0, 1, 0], [0, 2, 0], 'air');
      side.put([0, 1, 0], `${brick}_wall`);
      side.put([0, 3, 0], 'lantern');
      if (half > 3) side.both((bay) => bay.fill([2, 1, 0], [2, 3, 0], cornice));
    });
    addCornerPosts(floor, [reach + 1, reach + 1], 4, 4, cornice);
    hangCornerLanterns(floor, reach + 1, 3);
  });
  const roof = base.above(storeys.length * STOREY_HEIGHT);
  addSpire(roof.above(addHipRoof(roof, [storeys[last], storeys[last]], 'red_glazed')), brick);
  addLadder(base, last * STOREY_HEIGHT + 1, brick);
  addDoor(base.at([0, 0, storeys[0]]), 0, 'rosewood_door');
  addLoot(base, [1, last * STOREY_HEIGHT + 1, -1], 'pagoda');
}
