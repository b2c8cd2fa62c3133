/** Plaster, fired clay, glass and cloth, in sixteen colours each. */

import {
  type BlockFamily,
  CARPET,
  cube,
  family,
  material,
  PANE,
  type RecipeRow,
  SLAB,
  STAIRS,
} from '../../../scripts/registry/pack-api';
import { BANNER, BED } from './cloth-forms';

/** Each colour's name, its words, and what dyes eight blocks with it. */
const COLORS = [
  ['white', 'White', '白色', ['rice']],
  ['silver', 'Silver', '银灰色', ['gravel']],
  ['grey', 'Grey', '灰色', ['coal', 'rice']],
  ['black', 'Black', '黑色', ['coal']],
  ['brown', 'Brown', '棕色', ['dirt']],
  ['red', 'Red', '红色', ['peony']],
  ['orange', 'Orange', '橙色', ['peony', 'marigold']],
  ['yellow', 'Yellow', '黄色', ['marigold']],
  ['lime', 'Lime', '嫩绿色', ['fern', 'marigold']],
  ['green', 'Green', '绿色', ['fern']],
  ['teal', 'Teal', '青色', ['fern', 'bellflower']],
  ['sky', 'Sky blue', '天蓝色', ['bellflower', 'rice']],
  ['blue', 'Blue', '蓝色', ['bellflower']],
  ['purple', 'Purple', '紫色', ['peony', 'bellflower']],
  ['magenta', 'Magenta', '品红色', ['peony', 'blossom']],
  ['pink', 'Pink', '粉红色', ['blossom']],
] as const;

type Color = (typeof COLORS)[number];

function plaster([color, en, zh]: Color): BlockFamily {
  const name = `${color}_plaster` as const;
  const label = { en: `${en} plaster`, zh: `${zh}灰泥` };
  const block = material(name, label.en, label.zh, 1);
  return family({ name, label, kind: 'plaster', color, block }, [SLAB, STAIRS]);
}

function clay([color, en, zh]: Color): BlockFamily {
  const name = `${color}_clay` as const;
  const label = { en: `${en} clay`, zh: `${zh}陶` };
  const block = material(name, label.en, `${label.zh}块`, 1.5);
  return family({ name, label, kind: 'clay', color, block }, [SLAB, STAIRS]);
}

function glass([color, en, zh]: Color): BlockFamily {
  const name = `${color}_glass` as const;
  const label = { en: `${en} glass`, zh: `${zh}玻璃` };
  const block = {
    ...cube(name, label.en, label.zh, 0.4, 'glass'),
    form: 'glass',
    standsForColor: true,
    translucent: true,
  } as const;
  return family({ name, label, kind: 'glass', color, block }, [PANE]);
}

function cloth([color, en, zh]: Color): BlockFamily {
  const name = `${color}_cloth` as const;
  const block = { ...material(name, `${en} cloth`, `${zh}布料`, 0.5, 'leaves'), group: 'home' } as const;
  const overrides = {
    carpet: { tiles: { side: `${color}_carpet` } },
    bed: { tiles: { side: name, top: `${color}_carpet` }, icon: `${color}_bed` },
    banner: { tiles: { side: `${color}_banner` }, icon: `${color}_banner` },
  } as const;
  const label = { en, zh };
  return family({ name, stem: color, label, kind: 'cloth', color, block, overrides }, [CARPET, BED, BANNER]);
}

const PLAIN_CLAY = family(
  {
    name: 'fired_clay',
    label: { en: 'Fired clay', zh: '素陶' },
    kind: 'clay',
    block: material('fired_clay', 'Fired clay', '素陶块', 1.5),
  },
  [SLAB, STAIRS],
);

const CLEAR_GLASS = family(
  {
    name: 'glass',
    label: { en: 'Glass', zh: '玻璃' },
    kind: 'glass',
    block: { ...cube('glass', 'Glass', '玻璃', 0.4, 'glass'), form: 'glass', standsForColor: true },
  },
  [PANE],
);

export const COLOR_FAMILIES: readonly BlockFamily[] = [
  ...COLORS.map(plaster),
  PLAIN_CLAY,
  ...COLORS.map(clay),
  CLEAR_GLASS,
  ...COLORS.map(glass),
  ...COLORS.map(cloth),
];

function dyeing(ending: string, plain: string): RecipeRow[] {
  return COLORS.map(([color, , , dyes]) => [`8 ${color}_${ending}`, `8 ${plain}`].concat(dyes));
}

export const COLOR_RECIPES: readonly RecipeRow[] = [
  ['8 fired_clay', '8 clay', 'coal'],
  ...dyeing('plaster', 'plaster'),
  ...dyeing('clay', 'fired_clay'),
  ...dyeing('glass', 'glass'),
];
