/** Rice, wild plants and flowers. */

import { type BlockDefinition, cube, gives, plant } from '../../../scripts/registry/pack-api';
import { RICE_PLANT } from '../farming/crops';

export const PLANT_BLOCKS: readonly BlockDefinition[] = [
  RICE_PLANT,
  {
    ...plant('tall_grass', 'Tall grass', '野草'),
    ...gives(['rice', 1, 0.2], ['wild_seeds', 1, 0.2]),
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
