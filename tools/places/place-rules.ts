/** Where the game's own places lie, and what they are made of. Of two kinds that want one spot, the first has it. */
import type { PlaceRule } from '../../assets/scripts/registry/pack-api';
import {
  DEPARTED,
  DRYLAND,
  FARMLAND,
  FORGOTTEN,
  FRONTIER,
  HEIGHTS,
  SHIPS,
  WATERSIDE,
  WOODLAND,
  words,
} from './place-names';

const VILLAGE_ROLES = ['house', 'workshop', 'shop', 'landmark', 'yard', 'field', 'tree', 'gate', 'lamp'];
const TOMB_ROLES = ['gate', 'stairs', 'doorway', 'hall', 'trap', 'puzzle', 'chamber', 'vault'];

/** A style has a pool of its own for each role, such as `thatch_house`. */
function village(style: string, rule: Pick<PlaceRule, 'biomes' | 'blocks' | 'names' | 'weight'>): PlaceRule {
  const pools = Object.fromEntries(VILLAGE_ROLES.map((role) => [role, `${style}_${role}`]));
  return {
    name: `${style}_village`,
    kind: 'village',
    layout: 'village',
    spacing: 320,
    pools: { ...pools, centre: 'well', stall: 'stall', marker: 'waystone' },
    residents: ['farmer', 'smith', 'carpenter', 'herbalist', 'scholar'],
    ...rule,
  };
}

export const PLACE_RULES: readonly PlaceRule[] = [
  village('huizhou', {
    biomes: ['grassland', 'forest', 'paddies', 'bamboo', 'pillars', 'shore'],
    weight: 14,
    blocks: {
      paving: 'flagstone',
      wornPaving: 'stone_bricks',
      steps: 'flagstone_stairs',
      wall: 'stone_bricks',
    },
    names: [WATERSIDE, words('村 Village, 镇 Town, 里 Hamlet')],
  }),
  village('stilt', {
    biomes: ['forest', 'bamboo', 'paddies', 'pillars', 'mountains'],
    blocks: {
      paving: 'cobblestone',
      wornPaving: 'mossy_bricks',
      steps: 'cobblestone_stairs',
      railing: 'pine_fence',
      bridge: 'pine_planks',
      bridgeSteps: 'pine_stairs',
    },
    names: [WOODLAND, words('寨 Village, 坞 Hollow, 坪 Terrace')],
  }),
  village('thatch', {
    biomes: ['grassland', 'paddies', 'shore', 'forest'],
    weight: 8,
    blocks: {
      paving: 'sandstone',
      wornPaving: 'cobblestone',
      steps: 'sandstone_stairs',
      railing: 'oak_fence',
      bridge: 'planks',
      bridgeSteps: 'plank_stairs',
    },
    names: [FARMLAND, words('村 Village, 庄 Farms, 屯 Hamlet')],
  }),
  village('earth', {
    biomes: ['red_rock', 'grassland'],
    weight: 5,
    blocks: {
      paving: 'sandstone',
      wornPaving: 'flagstone',
      steps: 'sandstone_stairs',
      wall: 'red_sandstone',
      wornWall: 'fired_clay',
      railing: 'red_sandstone_wall',
      bridge: 'sandstone',
      bridgeSteps: 'sandstone_stairs',
    },
    names: [DRYLAND, words('堡 Fort, 驿 Post, 集 Market')],
  }),
  {
    name: 'mountain_temple',
    kind: 'temple',
    layout: 'summit',
    spacing: 352,
    biomes: ['mountains', 'forest', 'bamboo', 'red_rock', 'snow', 'grassland'],
    pools: {
      hall: 'temple_hall',
      landmark: 'temple_pagoda',
      side: 'temple_side',
      centre: 'temple_centre',
      rest: 'temple_pavilion',
      gate: 'temple_gate',
      lamp: 'temple_lamp',
      marker: 'waystone',
    },
    blocks: { paving: 'stone_bricks', wornPaving: 'flagstone', wall: 'stone_bricks' },
    names: [HEIGHTS, words('寺 Temple, 观 Abbey, 禅院 Monastery')],
  },
  {
    name: 'watchtower',
    kind: 'tower',
    layout: 'lookout',
    spacing: 288,
    biomes: ['mountains', 'grassland', 'forest', 'red_rock', 'pillars', 'bamboo'],
    pools: { main: 'watchtower' },
    blocks: { wall: 'stone_bricks' },
    names: [FRONTIER, words('台 Beacon, 楼 Tower, 哨 Watch')],
  },
  {
    name: 'ruin',
    kind: 'ruin',
    layout: 'scatter',
    spacing: 224,
    biomes: ['grassland', 'forest', 'bamboo', 'red_rock', 'pillars', 'mountains'],
    pools: { main: 'ruin', extra: 'ruin_bit' },
    blocks: { wall: 'mossy_bricks', wornWall: 'cobblestone' },
    names: [FORGOTTEN, words('遗址 Ruins, 废园 Garden, 故居 Manor')],
  },
  {
    name: 'wreck',
    kind: 'wreck',
    layout: 'wreck',
    spacing: 240,
    biomes: ['shore', 'reef', 'ocean'],
    pools: { dry: 'wreck_dry', wet: 'wreck_wet' },
    names: [SHIPS, words('号沉船 Wreck')],
  },
  {
    name: 'tomb',
    kind: 'tomb',
    layout: 'tomb',
    spacing: 304,
    biomes: ['grassland', 'forest', 'bamboo', 'red_rock', 'pillars', 'mountains'],
    pools: Object.fromEntries(TOMB_ROLES.map((role) => [role, `tomb_${role}`])),
    blocks: { paving: 'stone_bricks', wall: 'mossy_bricks', wornWall: 'stone_bricks' },
    names: [DEPARTED, words('墓 Tomb, 陵 Mausoleum, 冢 Barrow')],
  },
];
