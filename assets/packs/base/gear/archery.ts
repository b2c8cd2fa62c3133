import {
  type CreatureDefinition,
  item,
  type ItemDefinition,
  type PlayerAccess,
  type WorldAccess,
} from '../../../scripts/registry/pack-api';

/** Seconds between shots. */
const DRAW_TIME = 0.7;
const NO_ARROWS = { en: 'You have no arrows', zh: '没有箭了' };

function shootArrow(player: PlayerAccess, world: WorldAccess): void {
  if (Math.abs(world.time - Number(player.recall('lastShot') ?? -DRAW_TIME)) < DRAW_TIME) return;
  if (player.mode === 'survival' && !player.bag.take('arrow')) return player.tell(NO_ARROWS);
  player.remember('lastShot', world.time);
  player.shoot('arrow');
  player.playSound('twang');
  player.wearHeld();
}

export const ARCHERY_ITEMS: readonly ItemDefinition[] = [
  {
    ...item('bow', 'Bow', '弓'),
    group: 'tools',
    single: true,
    isRanged: true,
    tool: { suits: [], grade: 0, speed: 1, uses: 300, damage: 1 },
    about: {
      en: 'Tap on or near an enemy to shoot it. It needs arrows in your bag',
      zh: '点敌人或它附近就能射中，背包里要有箭',
    },
    onUseHeld: shootArrow,
  },
  { ...item('arrow', 'Arrow', '箭'), group: 'tools' },
];

export const ARROW: CreatureDefinition = {
  kind: 'arrow',
  label: { en: 'Arrow', zh: '箭' },
  temper: 'missile',
  halfWidth: 0.05,
  height: 0.1,
  health: 1,
  speed: 30,
  damage: 6,
  voice: 'twang',
  yields: [['arrow']],
  model: [
    { box: [-0.5, 0, -5, 0.5, 1, 7], skin: 'tan_fur' },
    { box: [-1, -0.5, -7, 1, 1.5, -5], skin: 'grey_fur' },
    { box: [-1.5, -1, 4, 1.5, 2, 7], skin: 'red_cord' },
  ],
};
