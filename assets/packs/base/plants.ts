/** Rice, wild plants and flowers. */

import { type BlockAccess, type BlockDefinition, cube, gives, plant } from '../../scripts/registry/pack-api';
import { GROWING_LIGHT } from './trees';

const RICE_STAGES = ['rice_0', 'rice_1', 'rice_2', 'rice_3'] as const;
const RIPE = 3;
/** The chance at each update that lit rice grows by a stage. */
const GROW_CHANCE = 0.45;

function growRice(block: BlockAccess): void {
  const { world, x, y, z } = block;
  const age = Number(block.state.age);
  if (age === RIPE) return;
  if (world.hasLight(x, y, z, GROWING_LIGHT) && world.random() < GROW_CHANCE)
    block.setState({ age: age + 1 });
  block.updateLater();
}

export const PLANT_BLOCKS: readonly BlockDefinition[] = [
  {
    ...plant('rice_3', 'Rice plant', '水稻'),
    name: 'rice_plant',
    tiles: ({ age }) => ({ side: RICE_STAGES[Number(age)] }),
    states: [{ name: 'age', values: [0, 1, 2, 3] }],
    yields: ({ age }) => [['rice', age === RIPE ? 3 : 1]],
    updatesWhenSet: true,
    updateDelay: 20,
    onUpdate: growRice,
    creativeOnly: true,
  },
  {
    ...plant('tall_grass', 'Tall grass', '野草'),
    ...gives(['rice', 1, 0.2]),
    replaceable: true,
    creativeOnly: true,
  },
  plant('fern', 'Fern', '蕨草'),
  plant('reeds', 'Reeds', '芦苇'),
  {
    ...plant('dry_shrub', 'Dry shrub', '枯灌木'),
    ...gives(['stick', 2]),
    replaceable: true,
    creativeOnly: true,
  },
  {
    ...cube('cactus', 'Cactus', '仙人掌', 0.5, 'leaves'),
    tiles: { side: 'cactus', top: 'cactus_top' },
    trunk: true,
    group: 'plants',
  },
  plant('peony', 'Peony', '牡丹'),
  plant('marigold', 'Marigold', '金盏花'),
  plant('bellflower', 'Bellflower', '桔梗花'),
];
