/** The way into a village. A lane runs through each along z, between x = −1 and 1. */
import { addArch, addBeams, addNameBoard, hangLantern } from '../kit/parts';
import { piece } from '../kit/piece';
import { ALONG_X, FRONT, LEFT, type Plan, UPPER } from '../kit/plan';
import { addGableRoof, addHipRoof, type Roofing } from '../kit/roofs';

interface PaifangDesign {
  readonly post: string;
  readonly beam: string;
  readonly roofing: Roofing;
}

/** Three bays, of which the middle one rises above the others. */
export function addPaifang(plan: Plan, { post, beam, roofing }: PaifangDesign): void {
  addBeams(plan, [5, 0], 5, beam);
  addHipRoof(plan.above(5), [5, 0], roofing);
  plan.erase([-2, 5, -1], [2, 6, 1]);
  plan.both((side) => {
    for (const x of [2, 5]) {
      side.fill([x, 0, 0], [x, 1, 0], 'carved_stone');
      side.fill([x, 2, 0], [x, x === 2 ? 5 : 4, 0], post);
    }
    side.put([1, 5, 0], 'corner_brace', LEFT);
    side.put([2, 0, 1], 'stone_bricks');
    side.put([2, 1, 1], 'stone_lion', FRONT);
    for (const z of [-1, 1]) hangLantern(side, [3, 7, z]);
  });
  for (const y of [6, 8]) addBeams(plan, [2, 0], y, beam);
  plan.fill([-2, 7, 0], [2, 7, 0], 'carved_stone');
  addNameBoard(plan, 7);
  addHipRoof(plan.above(8), [2, 0], roofing);
}

/** Two posts under tiers of eaves. */
function tieredGate(plan: Plan): void {
  plan.both((side) => {
    side.fill([2, 0, 0], [3, 1, 0], 'cobblestone');
    side.fill([2, 2, 0], [2, 4, 0], 'pine_log');
    side.put([1, 4, 0], 'sandalwood_stairs', { ...LEFT, ...UPPER });
    side.put([3, 4, 0], 'sandalwood_stairs', { facing: '+x', ...UPPER });
    hangLantern(side, [4, 4, 0]);
  });
  [4, 2, 0].forEach((half, tier) => {
    const beam = plan.above(5 + 2 * tier);
    beam.fill([-half, -Math.sign(tier), 0], [half, 0, 0], 'sandalwood_timber', ALONG_X);
    addHipRoof(beam, [half, 0], 'grey_glazed');
  });
  addNameBoard(plan, 6);
}

function rusticGate(plan: Plan): void {
  plan.both((side) => {
    side.fill([2, 0, 0], [5, 0, 0], 'cobblestone');
    side.fill([2, 1, 0], [2, 4, 0], 'pine_log');
    side.fill([3, 1, 0], [5, 2, 0], 'bamboo_fence');
    side.put([1, 4, 0], 'pine_stairs', { ...LEFT, ...UPPER });
    hangLantern(side, [3, 4, 0]);
  });
  plan.fill([-3, 5, 0], [3, 5, 0], 'log', ALONG_X);
  addGableRoof(plan.above(5), [3, 0], 'thatch', null, { overhang: 0 });
  plan.fill([-3, 6, 0], [3, 6, 0], 'thatch_slab');
}

function earthenGate(plan: Plan): void {
  plan.both((side) => {
    side.fill([2, 0, 0], [5, 1, 0], 'red_sandstone');
    side.fill([2, 2, 0], [5, 3, 0], 'sandstone');
    side.fill([4, 4, 0], [5, 4, 0], 'red_glazed_coping');
    side.fill([0, 4, 0], [3, 6, 0], 'sandstone');
    for (const z of [-1, 1]) hangLantern(side, [3, 6, z]);
  });
  addArch(plan, 4, 'red_sandstone_stairs');
  plan.fill([-3, 7, 0], [3, 7, 0], 'red_clay');
  addHipRoof(plan.above(7), [3, 0], 'red_glazed');
  addNameBoard(plan, 5);
}

const ON_POSTS = { footing: 'posts' } as const;

export const GATES = [
  piece('stone_paifang', ['huizhou_gate'], ON_POSTS, (plan) =>
    addPaifang(plan, { post: 'marble_pillar', beam: 'sandalwood_timber', roofing: 'grey_glazed' }),
  ),
  piece('red_paifang', ['huizhou_gate', 'earth_gate'], { ...ON_POSTS, weight: 6 }, (plan) =>
    addPaifang(plan, { post: 'red_column', beam: 'painted_beam', roofing: 'green_glazed' }),
  ),
  piece('tiered_gate', ['stilt_gate'], ON_POSTS, tieredGate),
  piece('rustic_gate', ['thatch_gate'], ON_POSTS, rusticGate),
  piece('earthen_gate', ['earth_gate'], ON_POSTS, earthenGate),
];
