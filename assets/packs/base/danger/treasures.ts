/** What danger is rewarded with. */

import {
  item,
  type ItemDefinition,
  type LootEntry,
  type SourceDefinition,
} from '../../../scripts/registry/pack-api';
import { namesOf } from '../feature';
import { CHARMS } from '../gear/armour';
import { spendHeld } from '../spend-held';
import { ENEMIES } from './enemies';

/** In blocks and seconds. */
const BANG_REACH = 7;
const BANG_DAZE = 4;

export const ENEMY_KINDS = ['shade', 'skitter'].concat(ENEMIES.map(({ kind }) => kind));

export const DANGER_ITEMS: readonly ItemDefinition[] = [
  {
    ...item('firecracker', 'Firecrackers', '爆竹'),
    group: 'tools',
    isRanged: true,
    about: {
      en: 'Tap to stun the enemies round you, but not guardians',
      zh: '点一下，震住身边的妖怪。对守护者无效',
    },
    onUseHeld(player, world) {
      const { x, y, z } = player;
      spendHeld(player);
      player.playSound('bang');
      world.puff(x, y + 1, z, 'red_cloth');
      for (const enemy of world.creaturesNear(x, y, z, BANG_REACH)) {
        if (!ENEMY_KINDS.includes(enemy.kind)) continue;
        enemy.daze(BANG_DAZE);
        world.puff(enemy.x, enemy.y + 1, enemy.z, 'red_cloth');
      }
    },
  },
  {
    ...item('dragon_crown', 'Dragon crown', '烛龙冠'),
    group: 'tools',
    single: true,
    worn: { on: 'head', perks: { armour: 0.25, strength: 2, healing: 0.5 } },
    about: {
      en: 'Stops 25% of a blow, makes yours stronger and heals you. It never wears out',
      zh: '抵挡 25% 的伤害，出手更重，还能回血。永不磨损',
    },
  },
];

/** What the ding in a tomb's vault holds. */
export const VAULT_LOOT: readonly LootEntry[] = [
  [namesOf(CHARMS)],
  [['ancient_sword', 'night_pearl']],
  ['elixir', [2, 3]],
  ['jade', [2, 4]],
  ['gold_ingot', [3, 6]],
];

export const VAULT_SOURCE: SourceDefinition = {
  where: { en: 'In the ding of a tomb’s vault', zh: '古墓主室的青铜鼎里' },
  place: 'tomb',
  rows: VAULT_LOOT.reduce<string[]>((names, [items]) => names.concat(items), []).map((name) => [name]),
};
