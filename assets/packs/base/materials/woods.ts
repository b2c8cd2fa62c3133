/** The woods, each in every form of joinery. */

import {
  type BlockFamily,
  type BlockFields,
  family,
  inkedIn,
  material,
  type RecipeRow,
  type TileName,
  WOOD_FORMS,
} from '../../../scripts/registry/pack-api';

type Wood = 'birch' | 'pine' | 'sandalwood' | 'rosewood' | 'maple' | 'peachwood' | 'bamboo';

const GOLD_INK = inkedIn(0xffe58a);
/** Words are hard to read across whole canes. */
const SPLIT_CANE: BlockFields = { tiles: { side: 'birch_timber' } };

function joinery(wood: Wood | 'oak', sign?: BlockFields): Record<string, BlockFields> {
  const planed = { tiles: { side: `${wood}_timber` } } as const;
  const sawn = { tiles: { side: `${wood}_timber`, top: `${wood}_end` } } as const;
  return {
    timber: sawn,
    beam: sawn,
    post: sawn,
    fence: planed,
    gate: planed,
    sign: { ...planed, ...sign },
    trapdoor: { tiles: { side: `${wood}_trapdoor` } },
    shutter: { tiles: { side: `${wood}_shutter` } },
  };
}

function doorLooks(icon: TileName, lower: TileName, upper: TileName, top: TileName): BlockFields {
  const lowerTiles = { side: lower, top };
  const upperTiles = { side: upper, top };
  return { icon, tiles: ({ half }) => (half === 'upper' ? upperTiles : lowerTiles) };
}

function wood(name: Wood, en: string, zh: string, sign?: BlockFields): BlockFamily {
  const planks = `${name}_planks` as const;
  const door = doorLooks(`${name}_door`, `${name}_door_lower`, `${name}_door_upper`, planks);
  const block = material(planks, `${en} planks`, `${zh}板`, 1, 'wood');
  const overrides = { ...joinery(name, sign), door };
  return family({ name, label: { en, zh }, kind: 'wood', block, overrides }, WOOD_FORMS);
}

/** Oak is the plain wood, so its commonest blocks have plain names. */
const OAK = family(
  {
    name: 'oak',
    label: { en: 'Oak', zh: '木' },
    kind: 'wood',
    block: material('planks', 'Planks', '木板', 1, 'wood'),
    overrides: {
      ...joinery('oak'),
      slab: { name: 'plank_slab', label: { en: 'Plank slab', zh: '木半砖' } },
      stairs: { name: 'plank_stairs', label: { en: 'Plank stairs', zh: '木楼梯' } },
      door: {
        name: 'door',
        label: { en: 'Door', zh: '木门' },
        ...doorLooks('door', 'door_lower', 'door_upper', 'planks'),
      },
    },
  },
  WOOD_FORMS,
);

export const WOOD_FAMILIES: readonly BlockFamily[] = [
  OAK,
  wood('birch', 'Birch', '白桦木'),
  wood('pine', 'Pine', '松木', GOLD_INK),
  wood('sandalwood', 'Sandalwood', '紫檀木', GOLD_INK),
  wood('rosewood', 'Rosewood', '红木', GOLD_INK),
  wood('maple', 'Maple', '枫木'),
  wood('peachwood', 'Peachwood', '桃木'),
  wood('bamboo', 'Bamboo', '竹', SPLIT_CANE),
];

/** The land has three kinds of log, so the other woods are stained. */
export const WOOD_RECIPES: readonly RecipeRow[] = [
  ['8 sandalwood_planks', '2 log', 'coal'],
  ['8 rosewood_planks', '2 log', 'peony'],
  ['4 maple_planks', 'log', 'maple_leaves'],
  ['4 peachwood_planks', 'log', 'blossom'],
  ['2 bamboo_planks', '2 reeds'],
];
