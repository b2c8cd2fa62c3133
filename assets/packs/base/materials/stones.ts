/** Stone, brick, roofing and metal. */

import {
  BARS,
  type BlockDefinition,
  type BlockFamily,
  cube,
  family,
  gives,
  material,
  type RecipeRow,
  STEP_FORMS,
  STONE_FORMS,
  type TileName,
} from '../../../scripts/registry/pack-api';

/** The words are what the names and labels of its forms begin with. */
function masonry(name: string, en: string, zh: string, block: BlockDefinition): BlockFamily {
  return family({ name, label: { en, zh }, kind: 'stone', block }, STONE_FORMS);
}

function stone(name: TileName, en: string, zh: string): BlockFamily {
  return masonry(name, en, zh, material(name, en, zh, 3));
}

/** The cube is `grey_bricks`, and its slab is `grey_brick_slab`. */
function bricks(name: TileName, en: string, zh: string): BlockFamily {
  return masonry(name.slice(0, -1), en, zh, material(name, `${en}s`, zh, 3));
}

function roofing(name: string, en: string, zh: string, block: BlockDefinition): BlockFamily {
  return family({ name, label: { en, zh }, kind: 'roofing', block }, STEP_FORMS);
}

function metal(name: 'copper' | 'iron', en: string, zh: string): BlockFamily {
  const block = material(`${name}_block`, `${en} block`, `${zh}块`, 4);
  const bars = {
    tiles: { side: `${name}_bars` },
    icon: `${name}_bars`,
    hardness: 2,
    sound: 'metal',
  } as const;
  return family({ name, label: { en, zh }, kind: 'metal', block, overrides: { bars } }, [
    ...STEP_FORMS,
    BARS,
  ]);
}

export const STONE_FAMILIES: readonly BlockFamily[] = [
  stone('cobblestone', 'Cobblestone', '圆石'),
  bricks('stone_bricks', 'Stone brick', '石砖'),
  bricks('bricks', 'Brick', '红砖'),
  bricks('grey_bricks', 'Grey brick', '青砖'),
  masonry('stone', 'Stone', '石', {
    ...material('stone', 'Stone', '石头', 3),
    ...gives(['cobblestone']),
    group: 'ground',
  }),
  stone('flagstone', 'Flagstone', '石板'),
  bricks('mossy_bricks', 'Mossy brick', '青苔砖'),
  stone('marble', 'Marble', '汉白玉'),
  stone('granite', 'Granite', '花岗岩'),
  masonry('sandstone', 'Sandstone', '砂岩', {
    ...cube('sandstone', 'Sandstone', '砂岩', 1.8),
    tiles: { side: 'sandstone', top: 'sandstone_top' },
    group: 'ground',
  }),
  stone('red_sandstone', 'Red sandstone', '丹霞石'),
  stone('slate', 'Slate', '板岩'),
  bricks('basalt_bricks', 'Basalt brick', '玄武岩砖'),
  bricks('oxblood_bricks', 'Oxblood brick', '枣红砖'),
  stone('serpentine', 'Serpentine', '墨绿石'),
  stone('celadon', 'Celadon', '青瓷砖'),
  masonry('plaster', 'Whitewashed', '白墙', material('plaster', 'White wall', '白墙', 1)),
  roofing('roof_tile', 'Roof tile', '青瓦', material('roof_tiles', 'Roof tiles', '青瓦', 1.2)),
  roofing('thatch', 'Thatch', '茅草', material('thatch', 'Thatch', '茅草', 0.5, 'leaves')),
  metal('copper', 'Copper', '铜'),
  metal('iron', 'Iron', '铁'),
];

export const STONE_RECIPES: readonly RecipeRow[] = [
  ['8 grey_bricks', '8 bricks', 'coal'],
  ['4 flagstone', '4 stone'],
  ['4 mossy_bricks', '4 stone_bricks', 'fern'],
  ['4 marble', '3 stone', 'plaster'],
  ['4 granite', '3 cobblestone', 'clay'],
  ['4 red_sandstone', '3 sandstone', 'clay'],
  ['8 slate', '8 cobblestone', 'coal'],
  ['4 basalt_bricks', '4 basalt'],
  ['4 basalt_bricks', '4 slate', 'coal'],
  ['8 oxblood_bricks', '8 bricks', 'peony', 'coal'],
  ['8 serpentine', '8 cobblestone', 'copper_ore'],
  ['4 celadon', '4 fired_clay', 'fern', 'sand'],
];
