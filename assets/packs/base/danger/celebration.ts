/** What the sky shows once the Candle Dragon is awake, and the pearl that calls it back. */

import type {
  BlockDefinition,
  CreatureAccess,
  CreatureDefinition,
  Point3,
  WorldAccess,
} from '../../../scripts/registry/pack-api';
import { piece } from '../modelling/piece';
import { lathe, lid, ring } from '../modelling/solids';
import { visualEffect, countUp } from './attacks';
import { drawSkyDragon } from './guardians/models';
import { COMPASS } from './shapes';

/** In seconds. */
const FLIGHT_TIME = 180;
const LANTERN_TIME = 24;
/** In blocks. It fits over a temple's court, clear of the pagoda. */
const CIRCLE = 5.5;
const DRAGON_SPEED = 2.5;

const LOOK_UP = { en: 'Look up!', zh: '快看天上！' };

/** Does nothing if it is going on there already. */
export function celebrate(world: WorldAccess, { x, y, z }: Point3): void {
  if (world.creaturesNear(x, y, z, 48).some(({ kind }) => kind === 'sky_dragon')) return;
  const dragon = world.spawn(x, y + 1, z, 'sky_dragon');
  dragon?.remember('x', x);
  dragon?.remember('y', y);
  dragon?.remember('z', z);
  dragon?.playSound('gong');
}

/** Each second it heads a little further round its circle, and a lantern goes up from the ground below. */
function circle(dragon: CreatureAccess): void {
  const { world } = dragon;
  const [x, y, z] = ['x', 'y', 'z'].map((axis) => Number(dragon.recall(axis) ?? 0));
  const age = countUp(dragon, 'age');
  if (age > FLIGHT_TIME || dragon.recall('x') === undefined) return dragon.remove();
  const [east, south] = [dragon.x - x + 0.01, dragon.z - z];
  const scale = CIRCLE / Math.sqrt(east * east + south * south);
  dragon.face(x + (east * 0.8 - south * 0.6) * scale, z + (south * 0.8 + east * 0.6) * scale);
  dragon.dash(DRAGON_SPEED, 1.2, 0);
  if (age % 12 === 1) dragon.playSound('roar');
  const [wayX, wayZ] = COMPASS[(age * 3) % COMPASS.length];
  const reach = 2 + world.random() * 5;
  const lantern = world.spawn(x + wayX * reach, y + 1, z + wayZ * reach, 'sky_lantern');
  lantern?.dash(0.3, LANTERN_TIME, 0);
}

export const SKY_SIGHTS: readonly CreatureDefinition[] = [
  {
    ...visualEffect('sky_dragon', { en: 'Candle Dragon', zh: '烛龙' }, []),
    modelIn: drawSkyDragon,
    speed: DRAGON_SPEED,
    hovers: 11,
    onUpdate: circle,
  },
  {
    ...visualEffect('sky_lantern', { en: 'Sky lantern', zh: '孔明灯' }, [
      { box: [-4.5, 2, -4.5, 4.5, 13, 4.5], skin: 'lantern_paper', sway: 2 },
      { box: [-3, 0, -3, 3, 2, 3], skin: 'spirit_amber' },
    ]),
    speed: 1,
    hovers: 16,
    onUpdate: (lantern) => void (countUp(lantern, 'age') > LANTERN_TIME && lantern.remove()),
  },
];

export const DRAGON_PEARL: BlockDefinition = piece({
  name: 'dragon_pearl',
  en: 'Dragon pearl',
  zh: '烛龙珠',
  group: 'goods',
  tile: 'dragon_pearl',
  sound: 'glass',
  hardness: 0.5,
  light: 15,
  boxes: [[2, 0, 2, 14, 16, 14]],
  draw: () => [
    // prettier-ignore
    lathe(8, [[6, 0], [6, 1], [2, 3], [4, 6]], 'gilt'),
    lid(ring(8, [4, 6]), 'gilt'),
    // prettier-ignore
    lathe(8, [[2, 6], [5, 9], [5, 13], [2, 16], [0, 16]], '#side').map((side) => ({ ...side, glows: true })),
  ],
  onUse({ world, x, y, z }, player) {
    celebrate(world, { x: x + 0.5, y, z: z + 0.5 });
    player.tell(LOOK_UP);
  },
});
