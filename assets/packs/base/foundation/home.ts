/** Lights, ladders, containers and the short bed. */

import {
  type BlockAccess,
  type BlockDefinition,
  cube,
  FACING,
  flag,
  gives,
  type Label,
  MOUNTING,
  type PlayerAccess,
  turned,
} from '../../../scripts/registry/pack-api';
import { openContainer, SMELTER } from './container-hooks';

const BED_TEXTS = {
  bedSet: { en: 'You will wake here. Sleep after dark', zh: '已设置重生点，天黑后可以睡觉' },
  bedUnsafe: { en: 'An enemy is too near to sleep', zh: '附近有怪物，现在不能睡觉' },
  slept: { en: 'Good morning', zh: '天亮了' },
};

/** Nobody sleeps with an enemy within this many blocks, unless it is shut out. */
const SAFE_SLEEP = 6;

export function waitingToSleep(sleeping: number, needed: number): Label {
  return {
    en: `${sleeping} in bed. The night passes when ${needed} are`,
    zh: `已有 ${sleeping} 人躺下，满 ${needed} 人就天亮`,
  };
}

export function lieDown(bed: BlockAccess, player: PlayerAccess): void {
  player.setHome(bed);
  if (bed.world.isDay) return player.tell(BED_TEXTS.bedSet);
  if (player.isThreatened(SAFE_SLEEP)) return player.tell(BED_TEXTS.bedUnsafe);
  const count = player.sleep(BED_TEXTS.slept);
  if (count) bed.world.tell(waitingToSleep(count.sleeping, count.needed));
}

export const HOME_BLOCKS: readonly BlockDefinition[] = [
  {
    ...cube('lantern', 'Lantern', '灯笼', 0.4, 'wood'),
    group: 'home',
    tiles: { side: 'lantern', top: 'lantern_top' },
    light: 15,
  },
  {
    ...cube('torch', 'Torch', '火把', 0.05, 'wood'),
    group: 'home',
    tiles: { side: 'torch_side', top: 'torch_top' },
    icon: 'torch',
    form: 'boxes',
    states: [MOUNTING],
    shape: (state) => [state.facing === '+y' ? [7, 0, 7, 9, 11, 9] : turned([7, 2, 0, 9, 11, 2], state)],
    passable: true,
    support: 'cube',
    light: 14,
  },
  {
    ...cube('ladder', 'Ladder', '梯子', 0.4, 'wood'),
    group: 'home',
    icon: 'ladder',
    form: 'boxes',
    states: [FACING],
    shape: (state) => [turned([0, 0, 0, 16, 16, 1], state)],
    passable: true,
    climbable: true,
    support: 'cube',
  },
  {
    ...cube('chest_side', 'Chest', '箱子', 1.2, 'wood'),
    name: 'chest',
    group: 'home',
    tiles: { side: 'chest_side', top: 'chest_top', front: 'chest_front' },
    states: [FACING],
    slots: 24,
    onUse: openContainer,
  },
  {
    ...cube('furnace_side', 'Furnace', '熔炉', 3),
    name: 'furnace',
    group: 'home',
    tiles: ({ lit }) => ({
      side: 'furnace_side',
      top: 'furnace_top',
      front: lit ? 'furnace_front_lit' : 'furnace_front',
    }),
    states: [FACING, flag('lit')],
    light: 9,
    ...SMELTER,
  },
  {
    ...cube('bed', 'Bed', '床', 0.5, 'wood'),
    group: 'home',
    tiles: { side: 'bed_side', top: 'bed_top', bottom: 'planks' },
    icon: 'bed',
    form: 'boxes',
    shape: () => [[0, 0, 0, 16, 8, 16]],
    bed: true,
    onUse: lieDown,
  },
  {
    ...cube('keepsake_side', 'Lost bundle', '遗落的包裹', 0.3, 'leaves'),
    ...gives(),
    name: 'keepsake',
    group: null,
    tiles: { side: 'keepsake_side', top: 'keepsake_top' },
    slots: 36,
    usedByDigging: true,
    onUse(block, player) {
      if (player.takeAll(block)) block.break();
    },
    onBlast: () => undefined,
    light: 12,
    creativeOnly: true,
  },
];
