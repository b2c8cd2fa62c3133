/** What tombs are built of. Only a jade pick breaks it, so until then the way to the vault is through the puzzles. */

import {
  type BlockAccess,
  type BlockDefinition,
  box,
  cross,
  cube,
  type Family,
  flag,
  type Label,
  type TileName,
} from '../../../scripts/registry/pack-api';
import { PART_GUIDE } from '../circuits/guide';
import { follow } from '../circuits/part-makers';

const SEALED: Label = {
  en: 'The seal gives way only to power from below',
  zh: '封门石要从下方通电才会开',
};

const SPIKE_DAMAGE = 4;
// prettier-ignore
const NEIGHBOURS = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]];

/** The bag keeps these blocks in one folder. */
export function tombFamily(material: string): Family {
  return { material, form: 'block', kind: 'tomb' };
}

function masonry(name: TileName, en: string, zh: string): BlockDefinition {
  return { ...cube(name, en, zh, 12), grade: 4, family: tombFamily(name) };
}

function mural(name: TileName, en: string, zh: string): BlockDefinition {
  return { ...masonry(name, en, zh), tiles: { side: name, top: 'tomb_floor', bottom: 'tomb_floor' } };
}

/** Each stone takes those beside it along, so a seal of any size falls as a wave. */
function crumbleSeal(stone: BlockAccess): void {
  const { world, x, y, z, name } = stone;
  stone.break([]);
  for (const [dx, dy, dz] of NEIGHBOURS) {
    const next = world.blockAt(x + dx, y + dy, z + dz);
    if (next?.name === name) next.updateLater();
  }
}

export const MASONRY_BLOCKS: readonly BlockDefinition[] = [
  masonry('tomb_bricks', 'Tomb bricks', '墓砖'),
  masonry('tomb_floor', 'Tomb paving', '墓室地砖'),
  { ...masonry('tomb_glass', 'Crystal paving', '水晶地砖'), form: 'glass', sound: 'glass' },
  { ...masonry('star_ceiling', 'Star ceiling', '星图顶'), light: 12 },
  mural('cloud_frieze', 'Cloud frieze', '云纹壁画'),
  mural('crane_mural', 'Crane mural', '仙鹤壁画'),
  { ...mural('sun_mural', 'Sun mural', '日轮壁画'), light: 8 },
  { ...mural('moon_mural', 'Moon mural', '月轮壁画'), light: 8 },
  {
    ...masonry('tomb_seal', 'Seal stone', '封门石'),
    part: {
      terminals: { below: 'in' },
      rule: follow,
      guide: PART_GUIDE.tomb_seal,
      onSignal(block, memory, isNew) {
        if (memory === 0) return;
        if (isNew) block.playSound('chime');
        block.updateLater();
      },
    },
    updateDelay: 0.2,
    onUpdate: crumbleSeal,
    onUse: (_, player) => player.tell(SEALED),
  },
  {
    ...masonry('spike_trap', 'Spike trap', '尖刺机关'),
    tiles: { side: 'tomb_floor', top: 'spike_trap' },
    model: ({ sprung }) => [
      box([0, 0, 0, 16, 16, 16], { all: '#side', top: '#top' }),
      sprung ? cross([0, 16, 0, 16, 24, 16], 'spikes', { area: [0, 8, 16, 16] }) : [],
    ],
    states: [flag('sprung')],
    onStand(block, player) {
      if (block.state.sprung) return;
      block.setState({ sprung: true });
      block.playSound('piston');
      block.updateLater();
      player.hurt(SPIKE_DAMAGE);
    },
    onUpdate: (block) => block.setState({ sprung: false }),
  },
  {
    ...cube('cracked_floor', 'Cracked paving', '开裂地砖', 0.6),
    updateDelay: 0.45,
    onStand: (block) => block.updateLater(),
    onUpdate: (block) => block.break([]),
  },
];
