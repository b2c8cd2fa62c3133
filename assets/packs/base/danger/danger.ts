/** Enemies, guardians and the ending. docs/danger.md describes them. */

import type { GoalDefinition } from '../../../scripts/registry/pack-api';
import type { Feature } from '../feature';
import { GROUND_MARK } from './attacks';
import { DRAGON_PEARL, SKY_SIGHTS } from './celebration';
import { ENEMIES, ENEMY_MISSILES } from './enemies';
import { ALTAR, LEGENDS, PARTING_SPIRIT } from './guardians/altar';
import type { Legend } from './guardians/legend';
import { sourceOf, unfinishedFights } from './guardians/rewards';
import { SUMMIT_GUARDIANS } from './guardians/summit-guardians';
import { TOMB_GUARDIANS } from './guardians/tomb-guardians';
import { DANGER_ITEMS, ENEMY_KINDS, VAULT_SOURCE } from './treasures';

/** By realm: the kind of place that has its altar, and the way to that and to a crafted one. */
const WAYS = {
  earth: {
    place: 'tomb',
    found: {
      en: 'Tap the altar in a tomb’s last room. Wear iron, and eat first',
      zh: '点古墓最深处的祭坛。穿好铁甲，吃饱再去',
    },
    crafted: {
      en: 'Set an altar in a 9×9 room deep down, and tap it. Wear iron',
      zh: '在地下深处挖出 9×9 的房间，放下祭坛再点它。穿好铁甲',
    },
  },
  sky: {
    place: 'temple',
    found: { en: 'Tap the altar in the court of a mountain temple', zh: '点山顶寺院庭中的祭坛' },
    crafted: {
      en: 'Set an altar on 9×9 of floor high up, and tap it. Fence the edge',
      zh: '在高处铺出 9×9 的平台，围好栏杆，放下祭坛再点它',
    },
  },
} as const;

/** One for a land that has the guardian's place, and one for a land without. */
function goalsOf({ kind, label, realm, prizes }: Legend): GoalDefinition[] {
  const { place, found, crafted } = WAYS[realm];
  const goal = {
    item: prizes[0],
    deed: `base:${kind}`,
    label: { en: `Beat the ${label.en}`, zh: `战胜${label.zh}` },
  } as const;
  return [
    { ...goal, name: kind, place, hint: found },
    { ...goal, name: `${kind}_by_craft`, without: place, hint: crafted },
  ];
}

const CRAFT_ALTAR: GoalDefinition = {
  name: 'guardian_altar',
  item: 'guardian_altar',
  without: 'tomb',
  label: { en: 'Craft a guardians’ altar', zh: '合成守护者祭坛' },
  hint: { en: 'It answers deep under the ground, and high above it', zh: '放在地下深处或高处，它才会回应' },
};

export const DANGER: Feature = {
  blocks: [ALTAR, DRAGON_PEARL],
  items: DANGER_ITEMS,
  creatures: ENEMIES.concat(
    TOMB_GUARDIANS,
    SUMMIT_GUARDIANS,
    ENEMY_MISSILES,
    GROUND_MARK,
    PARTING_SPIRIT,
    SKY_SIGHTS,
  ),
  recipes: [
    ['guardian_altar', '8 cobblestone', '3 iron_ingot', '2 torch'],
    ['3 firecracker', 'coal', 'red_cloth'],
  ],
  sources: LEGENDS.map(sourceOf).concat(VAULT_SOURCE),
  collections: [
    { label: { en: 'Spirits', zh: '妖怪' }, creatures: ENEMY_KINDS.concat(LEGENDS.map(({ kind }) => kind)) },
  ],
  goals: [CRAFT_ALTAR].concat(...LEGENDS.map(goalsOf)),
  notes: (player) => unfinishedFights(player, LEGENDS),
};
