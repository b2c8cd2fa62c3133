/** Glazed roofs, in five colours. A roof is a row of eaves, then rows of slopes that each step up and in, then a ridge. */

import {
  type BlockDefinition,
  FACING,
  HALF,
  JOINS,
  type RecipeRow,
  STAIR_SHAPE,
} from '../../../scripts/registry/pack-api';
import { COPING, RIDGE } from './roof-ridges';
import { EAVE, LOW_ROOF, STEEP_ROOF } from './roof-slopes';

const GLAZES = [
  { color: 'yellow', en: 'Yellow', zh: '黄', pigment: 'marigold' },
  { color: 'green', en: 'Green', zh: '绿', pigment: 'fern' },
  { color: 'blue', en: 'Blue', zh: '蓝', pigment: 'bellflower' },
  { color: 'red', en: 'Red', zh: '红', pigment: 'peony' },
  { color: 'grey', en: 'Grey', zh: '黛色', pigment: 'coal' },
] as const;

const SLOPE_STATES = [FACING, STAIR_SHAPE];

const FORMS: readonly { form: string; en: string; zh: string; fields: Partial<BlockDefinition> }[] = [
  { form: 'roof', en: 'roof', zh: '瓦坡', fields: { ...STEEP_ROOF, states: SLOPE_STATES, corners: 'roof' } },
  {
    form: 'low_roof',
    en: 'low roof',
    zh: '瓦缓坡',
    fields: { ...LOW_ROOF, states: [FACING, HALF, STAIR_SHAPE], corners: 'low_roof' },
  },
  {
    form: 'eave',
    en: 'eave',
    zh: '飞檐',
    fields: { ...EAVE, states: SLOPE_STATES, corners: 'eave', iconState: { shape: 'outer_right' } },
  },
  {
    form: 'ridge',
    en: 'ridge',
    zh: '屋脊',
    fields: { ...RIDGE, states: JOINS, joins: ['ridge'], iconState: { west: true } },
  },
  {
    form: 'coping',
    en: 'wall cap',
    zh: '墙帽',
    fields: { ...COPING, states: JOINS, joins: ['coping'], iconState: { east: true, west: true } },
  },
];

function glazedBlocks({ color, en, zh }: (typeof GLAZES)[number]): BlockDefinition[] {
  const material = `${color}_glazed` as const;
  const family = (form: string): BlockDefinition['family'] => ({ material, form, kind: 'glazed', color });
  const tiles = {
    top: `${material}_tiles`,
    side: `${material}_edge`,
    front: `${material}_ridge`,
    bottom: color === 'grey' ? 'plain_rafters' : 'painted_rafters',
  } as const;
  const whole: BlockDefinition = {
    name: `${material}_tiles`,
    label: { en: `${en} glazed tiles`, zh: `${zh}琉璃瓦` },
    family: family('block'),
    tiles: { side: tiles.top },
    hardness: 1.2,
  };
  const shaped = FORMS.map((each): BlockDefinition => ({
    name: `${material}_${each.form}`,
    label: { en: `${en} glazed ${each.en}`, zh: `${zh}琉璃${each.zh}` },
    family: family(each.form),
    tiles,
    hardness: 1.2,
    ...each.fields,
  }));
  return shaped.concat([whole]);
}

function glazedRecipes({ color, pigment }: (typeof GLAZES)[number]): RecipeRow[] {
  const tiles = `${color}_glazed_tiles`;
  const shaped = FORMS.map(({ form }): RecipeRow => [`2 ${color}_glazed_${form}`, tiles]);
  return shaped.concat([[`4 ${tiles}`, '4 roof_tiles', 'sand', pigment]]);
}

export const ROOF_BLOCKS = ([] as BlockDefinition[]).concat(...GLAZES.map(glazedBlocks));
export const ROOF_RECIPES = ([] as RecipeRow[]).concat(...GLAZES.map(glazedRecipes));
