/** The treasure that only tombs hold, and the steles that hint at their puzzles. */

import {
  type BlockDefinition,
  box,
  FACING,
  item,
  type ItemDefinition,
  type Label,
  type Model,
} from '../../../scripts/registry/pack-api';
import { openContainer } from '../foundation/container-hooks';
import { facingPiece, piece } from '../modelling/piece';
import { lathe, legs, lid, ring } from '../modelling/solids';
import { tombFamily } from './masonry';

/** What a stele says, by its property `verse`. */
export const VERSES = {
  welcome: { en: 'Tread softly, and read each stele before you act', zh: '入此门者，轻步慢行，先读碑文' },
  heavens: { en: 'Pull the lever of each sun, and let the moons sleep', zh: '见日则拉杆，见月则不动' },
  lamps: { en: 'The way opens when all four lamps burn at once', zh: '四灯齐明，石门自开' },
  bends: {
    en: 'The stream is lost at every bend. Turn each gate to guide it',
    zh: '水流九曲，转动或门，引它到门前',
  },
  gaps: {
    en: 'Time has cut both threads. The chest holds wire to mend them',
    zh: '两线皆断，箱中有导线可续',
  },
  echo: {
    en: 'Press the left button. When the lamp answers, press the right',
    zh: '先按左钮，待灯亮声响，再按右钮',
  },
  spikes: { en: 'Where the floor has holes, it has teeth', zh: '地砖有孔，其下有刺' },
  haste: { en: 'This bridge bears only those who do not stop', zh: '此桥将断，不可停步' },
  fire: { en: 'Lava lies on both sides. Keep to the paving without holes', zh: '两旁皆是岩浆，只走无孔之砖' },
} as const;

const NOT_HURT: Label = { en: 'You are not hurt', zh: '现在没有受伤' };

function claySoldier(): Model {
  return [
    box([3, 0, 4, 13, 1, 12], '#side'),
    box([5, 1, 6, 11, 6, 10], { sides: '#side', top: null, bottom: null }),
    box([4, 6, 5, 12, 16, 11], { sides: 'clay_armour', top: '#side', bottom: '#side' }),
    box([2, 9, 6, 14, 15, 10], '#side'),
    box([5, 9, 11, 11, 11, 13], '#side'),
    box([5, 16, 5, 11, 22, 11], { all: '#side', front: { tile: 'clay_armour', area: [5, 10, 11, 16] } }),
    box([8, 22, 6, 11, 24, 9], '#side'),
  ];
}

function ding(): Model {
  return [
    legs([3, 0, 4, 13, 5, 12], 2, '#side'),
    box([2, 5, 3, 14, 13, 13], '#side'),
    box([1, 13, 2, 15, 14, 14], { all: '#side', top: 'ding_mouth' }),
    box([1, 14, 6, 3, 18, 10], '#side'),
    box([13, 14, 6, 15, 18, 10], '#side'),
  ];
}

function pearl(): Model {
  // prettier-ignore
  const globe = lathe(8, [[2, 3], [4, 5], [4, 9], [2, 11], [0, 11]], '#side');
  // prettier-ignore
  const stand = lathe(6, [[4, 0], [2, 2], [3, 3]], 'gilt');
  return [stand, lid(ring(6, [3, 3]), 'gilt'), globe.map((side) => ({ ...side, glows: true }))];
}

const STONE = { sound: 'stone', hardness: 1.5 } as const;

export const RELIC_BLOCKS: readonly BlockDefinition[] = [
  {
    ...facingPiece({
      ...STONE,
      name: 'stele',
      family: tombFamily('stele'),
      en: 'Stele',
      zh: '石碑',
      tile: 'tomb_floor',
      boxes: [[1, 0, 4, 15, 16, 12]],
      draw: () => [
        box([1, 0, 4, 15, 4, 12], '#side'),
        box([2, 4, 6, 14, 20, 10], { all: '#side', front: { tile: 'stele', area: [2, 0, 14, 16] } }),
        box([4, 20, 6, 12, 22, 10], '#side'),
      ],
    }),
    states: [FACING, { name: 'verse', values: Object.keys(VERSES) }],
    visitorsMayUse: true,
    onUse: (block, player) => player.tell(VERSES[block.state.verse as keyof typeof VERSES]),
  },
  facingPiece({
    ...STONE,
    name: 'clay_soldier',
    family: tombFamily('clay_soldier'),
    en: 'Clay soldier',
    zh: '陶俑',
    tile: 'clay_figure',
    boxes: [[3, 0, 4, 13, 16, 12]],
    draw: claySoldier,
  }),
  facingPiece({
    ...STONE,
    name: 'bronze_ding',
    group: 'home',
    en: 'Bronze ding',
    zh: '青铜鼎',
    tile: 'old_bronze',
    sound: 'metal',
    boxes: [[1, 0, 2, 15, 14, 14]],
    draw: ding,
    slots: 36,
    onUse: openContainer,
  }),
  piece({
    name: 'night_pearl',
    en: 'Night pearl',
    zh: '夜明珠',
    group: 'home',
    tile: 'night_pearl',
    sound: 'glass',
    hardness: 0.3,
    light: 15,
    boxes: [[4, 0, 4, 12, 11, 12]],
    draw: pearl,
  }),
];

export const RELIC_ITEMS: readonly ItemDefinition[] = [
  {
    ...item('ancient_sword', 'Ancient sword', '青铜古剑'),
    group: 'tools',
    single: true,
    tool: { suits: ['leaves'], grade: 4, speed: 10, uses: 2000, damage: 9 },
  },
  {
    ...item('elixir', 'Elixir', '金丹'),
    onUseHeld(player) {
      if (player.health >= 20) return player.tell(NOT_HURT);
      player.heal(20);
      player.useUpHeld();
      player.playSound('chime');
    },
  },
];
