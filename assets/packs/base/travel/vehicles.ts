/** The boat and the kite. */

import {
  type CreatureAccess,
  type CreatureDefinition,
  item,
  type ItemDefinition,
  type PlayerAccess,
  type WorldAccess,
} from '../../../scripts/registry/pack-api';
import { pair } from '../modelling/anatomy';
import { spendHeld } from '../spend-held';

const DRAUGHT = 0.2;
const LAUNCH_REACH = 8;
const NEEDS_WATER = { en: 'Tap open water to launch it', zh: '点一下水面，就能放下小船' };

function board(player: PlayerAccess, boat: CreatureAccess): void {
  if (player.ride(boat)) player.did('base:sailed');
}

/** The player gets in at once, since it may lie further out than a tap reaches. */
function launchBoat(player: PlayerAccess, world: WorldAccess): void {
  const water = player.aimAtWater(LAUNCH_REACH);
  if (!water) return player.tell(NEEDS_WATER);
  const boat = world.spawn(water.x + 0.5, water.y - DRAUGHT, water.z + 0.5, 'boat');
  if (!boat) return;
  boat.playSound('water');
  spendHeld(player);
  board(player, boat);
}

export const VEHICLE_ITEMS: readonly ItemDefinition[] = [
  {
    ...item('boat', 'Boat', '小船'),
    group: 'tools',
    single: true,
    about: {
      en: 'Tap water to set off. Once you are out, hold a finger on it to take it back',
      zh: '点一下水面就能出发。下船后长按可以收回',
    },
    onUseHeld: launchBoat,
  },
  {
    ...item('kite', 'Kite', '纸鸢'),
    group: 'tools',
    single: true,
    glider: 'kite',
    about: {
      en: 'Hold it and step off a height. It flies where you look, and dives if you look down',
      zh: '拿在手上从高处跳下，看向哪就飞向哪，低头会俯冲',
    },
  },
];

export const VEHICLES: readonly CreatureDefinition[] = [
  {
    kind: 'boat',
    label: { en: 'Boat', zh: '小船' },
    temper: 'object',
    halfWidth: 0.48,
    height: 0.6,
    health: 1,
    speed: 0,
    voice: 'door',
    yields: [['boat']],
    mount: { seat: 0.3, speed: 1.2, waterSpeed: 8, draught: DRAUGHT, jump: 0.3 },
    onUse: (player, _, boat) => board(player, boat),
    // With this hook, a finger that rests on the boat takes it back, and does not board it.
    canStrike: () => true,
    model: [
      { box: [-6, 0, -14, 6, 3, 12], skin: 'boat_boards' },
      { box: [-6, 2, -18, 6, 8, -14], skin: 'boat_hull' },
      { box: [-4, 5, -23, 4, 9.5, -18], skin: 'boat_hull', front: 'boat_eyes' },
      { box: [-6, 2, 12, 6, 9, 16], skin: 'boat_hull' },
      { box: [-6, 3.5, -2, 6, 4.5, 4], skin: 'boat_boards' },
      { box: [-0.5, 9, 14, 0.5, 24, 15], skin: 'boat_hull' },
      { box: [-2, 17, 15, 2, 22, 19], skin: 'red_cord', sway: 2 },
      ...pair({ box: [6, 1, -14, 7.5, 7, 12], skin: 'boat_hull' }),
    ],
  },
  {
    kind: 'kite',
    label: { en: 'Kite', zh: '纸鸢' },
    temper: 'object',
    halfWidth: 0.4,
    height: 2.4,
    health: 1,
    speed: 0,
    voice: 'whoosh',
    yields: [],
    model: [
      { box: [-4, 36.5, -30, 4, 37.5, 8], skin: 'kite_body' },
      ...pair({ box: [4, 37, -25, 18, 37.5, -5], skin: 'kite_wing' }),
      ...pair({ box: [18, 39, -28, 32, 39.5, -11], skin: 'kite_wing', sway: 2 }),
      ...pair({ box: [1.5, 36.5, 8, 5, 37, 26], skin: 'red_cord', sway: 7 }),
      ...pair({ box: [5, 22, -1, 5.5, 37, -0.5], skin: 'tan_fur' }),
    ],
  },
];
