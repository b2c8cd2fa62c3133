/** Fish, and what is made of them. */

import {
  type BlockAccess,
  type CreatureDefinition,
  food,
  item,
  type ItemDefinition,
  type ModelPart,
  type PlayerAccess,
  type TileName,
  type WorldAccess,
} from '../../../scripts/registry/pack-api';
import { useRod } from '../farming/fishing';
import { spendHeld } from '../spend-held';

/** Sizes are in sixteenths. The head is near the origin, so that it is the tail that swings. */
function fishModel(
  skin: TileName,
  fins: TileName,
  length: number,
  height: number,
  half: number,
): ModelPart[] {
  const eye = height / 2 + 0.5;
  return [
    { box: [-half, 0, -2, half, height, length], skin },
    { box: [0.5 - half, 0.5, -4, half - 0.5, height - 1, -2], skin: fins },
    { box: [-half, eye - 0.5, -3.5, half, eye + 0.5, -2.5], skin: 'fish_eye' },
    { box: [-0.5, height / 2 - 1, length, 0.5, height / 2 + 1, length + 2], skin },
    { box: [0, -0.5, length + 2, 0.5, height + 0.5, length + 4.5], skin: fins },
    { box: [0, height, 0, 0.5, height + 1.5, length - 1], skin: fins },
  ];
}

/** A fish that swims under an angler's finger must not turn a cast into a blow. */
function castPast(player: PlayerAccess, world: WorldAccess): boolean {
  if (player.held !== 'fishing_rod') return false;
  useRod(player, world);
  return true;
}

function fish(kind: string, en: string, zh: string, model: ModelPart[]): CreatureDefinition {
  return {
    kind,
    label: { en, zh },
    temper: 'shy',
    halfWidth: 0.25,
    height: 0.35,
    health: 2,
    speed: 3.2,
    aquatic: true,
    hops: true,
    voice: 'water',
    yields: [['raw_fish']],
    model,
    onUse: castPast,
  };
}

export const FISH: readonly CreatureDefinition[] = [
  {
    ...fish('koi', 'Koi', '锦鲤', [
      ...fishModel('koi_scales', 'koi_fins', 7, 4, 2),
      { box: [-4.5, 0.5, -1, 4.5, 1, 1.5], skin: 'koi_fins' },
    ]),
    habitat: {
      light: 'day',
      biomes: ['grassland', 'forest', 'bamboo', 'paddies', 'red_rock', 'pillars', 'mountains'],
      herd: 4,
    },
    onUse(player, world, koi) {
      if (player.held !== 'bucket') return castPast(player, world);
      koi.remove();
      player.useUpHeld('koi_bucket');
      player.playSound('water');
      return true;
    },
  },
  {
    ...fish(
      'butterflyfish',
      'Butterflyfish',
      '蝴蝶鱼',
      fishModel('butterflyfish_scales', 'butterflyfish_fins', 4, 6, 1),
    ),
    habitat: { light: 'day', biomes: ['reef'], herd: 5 },
  },
  {
    ...fish('mackerel', 'Mackerel', '青花鱼', fishModel('mackerel_scales', 'mackerel_fins', 7, 3.5, 1.5)),
    habitat: { light: 'day', biomes: ['ocean', 'reef'], herd: 6 },
  },
];

const NEEDS_POND = { en: 'Tap the bed of a pond to let it go', zh: '点一下水底，就能放生' };

function releaseKoi(player: PlayerAccess, world: WorldAccess, bed: BlockAccess | null): void {
  const isUnderWater = bed !== null && world.getBlock(bed.x, bed.y + 1, bed.z) === 'water';
  if (!isUnderWater || !world.spawn(bed.x + 0.5, bed.y + 1.25, bed.z + 0.5, 'koi'))
    return player.tell(NEEDS_POND);
  spendHeld(player, 'bucket');
  player.playSound('water');
}

export const FISH_ITEMS: readonly ItemDefinition[] = [
  food('raw_fish', 'Raw fish', '鲜鱼', 2),
  food('grilled_fish', 'Grilled fish', '烤鱼', 6),
  food('dried_kelp', 'Dried kelp', '干海带', 1),
  {
    ...item('koi_bucket', 'Bucket with a koi', '锦鲤桶'),
    group: 'tools',
    single: true,
    onUseHeld: releaseKoi,
  },
];
