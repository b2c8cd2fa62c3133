/** What stands round a temple's hall, and beside the steps up to it. */
import { furnish } from '../kit/furniture';
import {
  addArch,
  addBeams,
  addColumn,
  addCornerPosts,
  addDoor,
  addLoot,
  addNameBoard,
  addPlatform,
  addScreens,
  hangLantern,
} from '../kit/parts';
import { piece, reglaze } from '../kit/piece';
import { ALONG_X, ALONG_Z, BACK, forDisc, FRONT, type Plan } from '../kit/plan';
import { addHipAndGableRoof, addHipRoof, addSkirtRoof, type Roofing } from '../kit/roofs';
import { STUDY } from '../kit/rooms';
import { addPagoda, addSpire } from '../towers/pagodas';
import { addPaifang } from '../villages/gates';

/** Plain tiles, which suit a main hall of any colour. */
const SIDE_ROOFING = 'grey_glazed';

/** Four columns and the beams on them, which are at `top`. */
function addOpenFrame(plan: Plan, top: number): void {
  plan.solid([2, 2], 0, 0, 'stone_bricks');
  plan.sides([2, 2], (side) => side.fill([-1, top - 1, 0], [1, top - 1, 0], 'hanging_fretwork', FRONT));
  plan.quarters((corner) => addColumn(corner, 2, 2, top - 1));
  addBeams(plan, [2, 2], top, 'painted_beam');
  plan.fill([-1, top, 0], [1, top, 0], 'rosewood_timber', ALONG_X);
}

export function addPavilion(plan: Plan, roofing: Roofing): void {
  addOpenFrame(plan, 5);
  addHipRoof(plan.above(5), [2, 2], roofing);
  hangLantern(plan, [0, 4, 0], 'palace_lantern');
  plan.both((side) => side.fill([2, 1, -1], [2, 1, 1], 'fretwork_railing', { facing: '+x' }));
  plan.fill([-1, 1, -2], [1, 1, -2], 'bench', FRONT);
  plan.put([0, 1, 0], 'go_table');
  plan.both((side) => side.put([1, 1, 0], 'drum_stool'));
}

function doubleEavedPavilion(plan: Plan): void {
  addPavilion(plan, 'green_glazed');
  plan.erase([-1, 7, -1], [1, 8, 1]);
  plan.ring([1, 1], 7, 8, 'lantern');
  addCornerPosts(plan, [1, 1], 7, 8, 'lacquer');
  addBeams(plan, [1, 1], 9, 'painted_beam');
  addHipRoof(plan.above(9), [1, 1], 'green_glazed');
}

/** An open loft on a closed storey. `hang` draws what sounds there, below a beam at y = 0. */
function addSoundingTower(plan: Plan, hang: (beam: Plan) => void): void {
  plan.solid([3, 3], 0, 0, 'stone_bricks');
  plan.ring([3, 3], 1, 3, 'red_plaster');
  addBeams(plan, [3, 3], 4, 'painted_beam');
  addArch(plan.at([0, 0, 3]), 3, 'marble_stairs');
  addSkirtRoof(plan.above(4), [3, 3], SIDE_ROOFING, 1);
  const loft = plan.above(5);
  addOpenFrame(loft, 6);
  loft.sides([2, 2], (side) => side.fill([-1, 1, 0], [1, 1, 0], 'fretwork_railing', FRONT));
  addHipRoof(loft.above(6), [2, 2], SIDE_ROOFING);
  loft.quarters((corner) => hangLantern(corner, [3, 5, 3]));
  hangLantern(plan, [0, 4, 0], 'palace_lantern');
  plan.fill([0, 1, -2], [0, 4, -2], 'lacquer');
  plan.fill([0, 1, -1], [0, 5, -1], 'ladder', FRONT);
  addLoot(plan, [2, 1, -2], 'pantry', 'cupboard');
  hang(loft.above(6));
}

function hangBell(beam: Plan): void {
  beam.put([0, -1, 0], 'chain');
  beam.fill([0, -3, 0], [0, -2, 0], 'copper_block');
  beam.sides([1, 1], (side) => side.put([0, -3, 0], 'copper_upright_slab', FRONT));
}

function hangDrum(beam: Plan): void {
  beam.fill([0, -2, 0], [0, -1, 0], 'chain');
  beam.put([0, -3, 0], 'lacquer', ALONG_Z);
  for (const facing of [FRONT, BACK])
    beam.put([0, -3, facing === FRONT ? 1 : -1], 'sandstone_upright_slab', facing);
}

function monksRoom(plan: Plan): void {
  const front = plan.at([0, 0, 3]);
  plan.solid([3, 3], 0, 0, 'grey_bricks');
  plan.ring([3, 3], 1, 3, 'red_plaster');
  addScreens(front, -2, 2);
  addCornerPosts(plan, [3, 3], 1, 3, 'lacquer');
  addBeams(plan, [3, 3], 4, 'painted_beam');
  addHipAndGableRoof(plan.above(4), [3, 3], SIDE_ROOFING, 'lacquer');
  front.both((side) => side.fill([1, 1, 0], [1, 3, 0], 'lacquer'));
  addDoor(front, 0, 'rosewood_door');
  front.both((side) => hangLantern(side, [3, 3, 1]));
  furnish(plan, [3, 3], STUDY);
}

/** A white dome on a stepped base, under a ringed neck and a gilded canopy. */
function stupa(plan: Plan): void {
  const base = addPlatform(plan, [6, 5], 1, 'stone_bricks', 'marble_stairs');
  const radii = [4.3, 3.6, 3.6, 4.3, 4.3, 4.7, 4.7, 4.7, 4.3, 3.6, 2.3, 2.3, 1.5, 1.5, 1.5, 1.5, 1, 1, 1, 1];
  base.solid([4, 4], 1, 3, 'marble');
  base.ring([4, 4], 2, 2, 'carved_stone');
  radii.forEach((radius, y) =>
    forDisc(radius, (x, z) => base.put([x, 4 + y, z], y > 10 && y & 1 ? 'sandstone' : 'plaster')),
  );
  const canopy = base.above(4 + radii.length);
  forDisc(2.3, (x, z) => canopy.put([x, 0, z], 'yellow_glazed_tiles'));
  canopy.sides([2, 2], (side) => hangLantern(side, [0, -1, 0], 'palace_lantern'));
  addSpire(canopy.above(1), 'yellow_glazed_tiles');
  base.fill([-1, 9, 4], [1, 11, 4], 'red_plaster');
  base.put([0, 10, 4], 'lantern');
  base.fill([0, 1, 3], [0, 2, 4], 'air');
  addLoot(base, [0, 1, 2], 'pagoda');
  base.both((side) => side.put([5, 1, 5], 'stone_lantern'));
}

/** A red wall with an archway through it. */
function archedGate(plan: Plan): void {
  plan.both((side) => {
    side.fill([2, 0, 0], [5, 1, 0], 'stone_bricks');
    side.fill([2, 2, 0], [5, 4, 0], 'red_plaster');
    side.put([4, 3, 0], 'lattice');
  });
  addBeams(plan, [5, 0], 5, 'painted_beam');
  addHipRoof(plan.above(5), [5, 0], 'yellow_glazed');
  plan.erase([-2, 5, -1], [2, 6, 1]);
  plan.fill([-2, 4, 0], [2, 6, 0], 'red_plaster');
  addArch(plan, 4, 'marble_stairs');
  addBeams(plan, [2, 0], 7, 'painted_beam');
  addHipRoof(plan.above(7), [2, 0], 'yellow_glazed');
  addNameBoard(plan, 5);
  plan.both((side) => hangLantern(side, [3, 4, 1], 'palace_lantern'));
}

/** It is level with the court, all of which is left clear to fight on. */
function altar(plan: Plan, rim: string): void {
  plan.solid([2, 2], 0, 0, rim);
  plan.solid([1, 1], 0, 0, 'marble');
  plan.put([0, 0, 0], 'carved_stone');
  plan.put([0, 1, 0], 'guardian_altar', { realm: 'sky' });
}

function stoneLamp(plan: Plan): void {
  plan.fill([0, 0, 0], [0, 1, 0], 'stone_bricks');
  plan.put([0, 2, 0], 'stone_lantern');
}

const PAVED = { path: 'stone_bricks' };
const RED = { wall: 'red_plaster', post: 'lacquer', beam: 'painted_beam', roofing: 'yellow_glazed' } as const;
const ON_POSTS = { footing: 'posts' } as const;

export const TEMPLE_GROUNDS = [
  piece(
    'temple_pagoda',
    ['temple_pagoda'],
    {
      ...PAVED,
      weight: 24,
      swaps: [{ red_plaster: 'plaster' }, { ...reglaze('yellow', 'blue'), red_plaster: 'plaster' }],
    },
    (plan) => addPagoda(plan, { ...RED, storeys: [4, 3, 3, 3, 2, 2] }),
  ),
  piece('stupa', ['temple_pagoda'], PAVED, stupa),
  piece('bell_tower', ['temple_side'], PAVED, (plan) => addSoundingTower(plan, hangBell)),
  piece('drum_loft', ['temple_side'], PAVED, (plan) => addSoundingTower(plan, hangDrum)),
  piece('monks_room', ['temple_side'], PAVED, monksRoom),
  piece('pavilion', ['temple_pavilion', 'huizhou_yard'], PAVED, (plan) => addPavilion(plan, 'grey_glazed')),
  piece(
    'double_eaved_pavilion',
    ['temple_pavilion'],
    { ...PAVED, swaps: [reglaze('green', 'yellow')] },
    doubleEavedPavilion,
  ),
  piece('arched_gate', ['temple_gate'], { ...ON_POSTS, swaps: [reglaze('yellow', 'grey')] }, archedGate),
  piece('painted_gate', ['temple_gate'], { ...ON_POSTS, swaps: [reglaze('yellow', 'green')] }, (plan) =>
    addPaifang(plan, { post: 'red_column', beam: 'painted_beam', roofing: 'yellow_glazed' }),
  ),
  piece('dark_altar', ['temple_centre'], {}, (plan) => altar(plan, 'basalt_bricks')),
  piece('carved_altar', ['temple_centre'], {}, (plan) => altar(plan, 'carved_stone')),
  piece('stone_lamp', ['temple_lamp'], ON_POSTS, stoneLamp),
];
