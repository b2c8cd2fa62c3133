/** The rooms of a tomb that ask nothing of a visitor: halls where the way forks, side chambers, and the vault. */
import { addColumn, addLoot } from '../kit/parts';
import { FRONT, LEFT, type Plan } from '../kit/plan';
import { room } from './shell';

const FORK = { exits: 'any' } as const;

function addBrazier(plan: Plan, x: number, z: number): void {
  plan.put([x, 1, z], 'carved_stone');
  plan.put([x, 2, z], 'small_lantern');
}

/** All that it holds is along the back wall, which leaves 11×9 of floor round the altar to fight on. */
function vault(plan: Plan, coffin: string, canopy: string): void {
  plan.solid([4, 4], 6, 6, 'star_ceiling');
  plan.quarters((quarter) => quarter.put([4, 5, 4], 'air'));
  plan.fill([-1, 1, -5], [1, 2, -5], coffin);
  plan.fill([-1, 3, -5], [1, 3, -5], canopy);
  plan.put([0, 4, -5], 'night_pearl');
  addLoot(plan, [0, 1, -4], 'vault', 'bronze_ding');
  plan.at([0, 0, 1]).ring([2, 2], 0, 0, 'marble');
  plan.put([0, 0, 1], 'carved_stone');
  plan.put([0, 1, 1], 'guardian_altar', { realm: 'earth' });
  plan.both((side) => {
    addColumn(side, 2, -5, 4);
    side.put([1, 1, -4], 'floor_lamp');
    addLoot(side, [3, 1, -5], 'grave_goods');
    for (const x of [4, 5]) side.put([x, 1, -5], 'clay_soldier', FRONT);
  });
}

export const TOMB_HALLS = [
  room('pillared_tomb_hall', 'hall', FORK, (plan) =>
    plan.quarters((quarter) => {
      addColumn(quarter, 3, 3, 5);
      quarter.put([5, 1, 5], 'storage_jar');
    }),
  ),
  room('soldiers_hall', 'hall', FORK, (plan) =>
    plan.quarters((quarter) => {
      for (const [x, z] of [
        [2, 2],
        [4, 2],
        [2, 4],
        [4, 4],
      ])
        quarter.put([x, 1, z], 'clay_soldier', LEFT);
    }),
  ),
  room('pool_hall', 'hall', { ...FORK, depth: 1 }, (plan) => {
    plan.solid([2, 2], 0, 0, 'marble');
    plan.solid([1, 1], 0, 0, 'water');
    plan.put([0, 0, 0], 'carved_stone');
    plan.put([0, 1, 0], 'stone_lantern');
    plan.quarters((quarter) => quarter.put([5, 1, 5], 'celadon_vase'));
  }),
  room('offering_hall', 'hall', FORK, (plan) => {
    plan.fill([-1, 1, 0], [1, 1, 0], 'carved_stone');
    plan.put([0, 2, 0], 'incense_burner');
    plan.both((side) => side.put([1, 2, 0], 'candle'));
    plan.quarters((quarter) => addBrazier(quarter, 5, 5));
  }),

  room('tomb_storeroom', 'chamber', {}, (plan) => {
    plan.both((side) => {
      for (const z of [-4, -2, 1, 3]) side.put([5, 1, z], z < 0 ? 'storage_jar' : 'water_jar');
      side.put([3, 1, -5], 'porcelain_vase');
    });
    addLoot(plan, [0, 1, -5], 'grave_goods');
    plan.mark([-2, 1, -2], 'creature', 'skitter');
  }),
  room('tomb_armoury', 'chamber', {}, (plan) => {
    for (const x of [-4, -2, 2, 4]) for (const z of [-3, -1, 1]) plan.put([x, 1, z], 'clay_soldier', FRONT);
    addLoot(plan, [0, 1, -5], 'armoury');
    plan.both((side) => addBrazier(side, 2, -5));
    plan.mark([0, 1, -2], 'creature', 'skitter');
  }),
  room('tomb_library', 'chamber', {}, (plan) => {
    plan.both((side) => side.fill([2, 1, -5], [4, 2, -5], 'curio_shelf', FRONT));
    plan.put([0, 1, -1], 'low_table');
    plan.put([0, 1, 0], 'floor_cushion');
    plan.put([2, 1, -1], 'floor_lamp');
    plan.put([-3, 1, 0], 'zither', FRONT);
    addLoot(plan, [0, 1, -5], 'study');
  }),

  room('lacquer_vault', 'vault', {}, (plan) => vault(plan, 'lacquer', 'yellow_glazed_tiles')),
  room('jade_vault', 'vault', {}, (plan) => vault(plan, 'marble', 'green_glazed_tiles')),
];
