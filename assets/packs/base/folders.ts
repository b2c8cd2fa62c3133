/** The folders of the bag and of crafting. A family's label is short, so that it fits in a slot. */

import type { Pack } from '../../scripts/registry/pack-api';
import { GARDEN_BLOCKS } from './chinese/garden';
import { OPENING_BLOCKS } from './chinese/openings';
import { TIMBER_BLOCKS } from './chinese/timberwork';
import { namesOf } from './feature';
import { FURNITURE_BLOCKS } from './furniture/furniture-set';
import { FITTING_BLOCKS } from './materials/fittings';
import { CAVE_BLOCKS } from './nature/cave-life';
import { ROCK_BLOCKS } from './nature/rocks';
import { SEA_BLOCKS } from './nature/sea-life';
import { WILD_PLANT_BLOCKS } from './nature/wild-plants';

export const FOLDERS: Pack['folders'] = [
  { name: 'wood', label: { en: 'Wood', zh: '木料' } },
  { name: 'stone', label: { en: 'Stone', zh: '石料' } },
  { name: 'roofing', label: { en: 'Roofs', zh: '屋面' } },
  { name: 'metal', label: { en: 'Metal', zh: '金属' } },
  { name: 'plaster', label: { en: 'Plaster', zh: '灰泥' } },
  { name: 'clay', label: { en: 'Clay', zh: '陶块' } },
  { name: 'glass', label: { en: 'Glass', zh: '玻璃' } },
  { name: 'cloth', label: { en: 'Cloth', zh: '布艺' } },
  { name: 'glazed', label: { en: 'Glazed', zh: '琉璃' } },
  { name: 'lacquer', label: { en: 'Pillars', zh: '漆柱' } },
  { name: 'tomb', label: { en: 'Tombs', zh: '古墓' } },
  { name: 'furniture', label: { en: 'Furniture', zh: '家具陈设' }, items: namesOf(FURNITURE_BLOCKS) },
  { name: 'fittings', label: { en: 'Lights and trim', zh: '灯具饰物' }, items: namesOf(FITTING_BLOCKS) },
  { name: 'garden', label: { en: 'Garden', zh: '园林' }, items: namesOf(GARDEN_BLOCKS) },
  { name: 'rocks', label: { en: 'Wild rocks', zh: '山石' }, items: namesOf(ROCK_BLOCKS) },
  {
    name: 'wild_plants',
    label: { en: 'Wild plants', zh: '山野草木' },
    items: namesOf(WILD_PLANT_BLOCKS).concat('willow_leaves', 'ginkgo_leaves'),
  },
  { name: 'caves', label: { en: 'Caves', zh: '洞穴' }, items: namesOf(CAVE_BLOCKS) },
  { name: 'sea', label: { en: 'Sea', zh: '海底' }, items: namesOf(SEA_BLOCKS) },
  {
    name: 'timberwork',
    label: { en: 'Chinese details', zh: '中式构件' },
    items: namesOf(TIMBER_BLOCKS.concat(OPENING_BLOCKS)),
  },
];
