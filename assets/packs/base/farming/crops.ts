/** What is sown in fields. Each crop is its own seed, so it takes one slot of the bag. */

import {
  type BlockAccess,
  type BlockDefinition,
  type Box,
  item,
  type ItemDefinition,
  plant,
  type PlayerAccess,
  type TileName,
} from '../../../scripts/registry/pack-api';
import { pourOn, wetTime } from './fields';
import { AGE, growing, isLit, RIPE, ripen, timeLeftAfter } from './growth';

const CROPS = [
  ['wheat', 'Wheat', '小麦'],
  ['cabbage', 'Cabbage', '白菜'],
  ['radish', 'Radish', '萝卜'],
  ['soybean', 'Soybean', '黄豆'],
  ['chilli', 'Chilli', '辣椒'],
] as const;

export const CROP_NAMES: readonly string[] = CROPS.map(([name]) => name);

/** The chances of a stage at each update, in wet soil and in dry. Rice needs no field, but likes a wet one. */
const CROP_CHANCES = [0.35, 0.12];
const RICE_CHANCES = [0.7, 0.45];
/** What a ripe plant gives when it is dug. A tap keeps one of them in the ground. */
const HARVEST = 3;

const TEXTS = {
  needsField: { en: 'Till the soil with a hoe first', zh: '先用锄头耕地，再播种' },
  growing: { en: 'It is still growing', zh: '还没成熟' },
  dry: { en: 'It grows slowly in dry soil. Water it', zh: '地太干，长得慢。引水或浇水吧' },
  dark: { en: 'It needs more light', zh: '太暗了，长不大' },
};
const SOWING = { en: 'Sow it in a tilled field, or cook it in a wok', zh: '可以种进田地，也能用炒锅做菜' };

const soilOf = ({ world, x, y, z }: BlockAccess): BlockAccess | null => world.blockAt(x, y - 1, z);

function growInSoil(block: BlockAccess, [wetChance, dryChance]: readonly number[], seconds: number): void {
  const wet = wetTime(soilOf(block), seconds);
  ripen(block, wetChance, wet);
  ripen(block, dryChance, seconds - wet);
}

/** Takes what a ripe plant bears and leaves it at `age`, or says why it is not ready. */
export function pick(
  block: BlockAccess,
  player: PlayerAccess,
  produce: string,
  count: number,
  age: number,
): void {
  if (block.state.age !== RIPE) return player.tell(isLit(block) ? TEXTS.growing : TEXTS.dark);
  block.world.puff(block.x + 0.5, block.y + 0.5, block.z + 0.5, block.name);
  block.setState({ age });
  player.give(produce, count);
  player.playSound('pickup');
}

/** A tap never pulls a crop up, whatever is in hand. */
function tend(block: BlockAccess, player: PlayerAccess, produce: string): void {
  const soil = soilOf(block);
  if (block.state.age === RIPE) player.did('base:harvested');
  else if (soil && pourOn(soil, player)) return;
  else if (wetTime(soil, 1) === 0 && isLit(block)) return player.tell(TEXTS.dry);
  pick(block, player, produce, HARVEST - 1, 0);
}

/** A young plant is low, so that a tap reaches the soil behind it. */
const shapeByAge: BlockDefinition['shape'] = ({ age }): Box[] => [
  [3, 0, 3, 13, 3 + 3 * Number(age ?? 0), 13],
];

const SOWN: Partial<BlockDefinition> = {
  group: null,
  creativeOnly: true,
  shape: shapeByAge,
  canPlace(place, player) {
    const isInField = soilOf(place)?.name === 'field';
    if (!isInField) player.tell(TEXTS.needsField);
    return isInField;
  },
};

function crop([name, en, zh]: (typeof CROPS)[number]): BlockDefinition {
  return {
    ...plant(name, `${en} plant`, `${zh}苗`),
    ...SOWN,
    ...growing((block, seconds) => growInSoil(block, CROP_CHANCES, seconds)),
    name: `${name}_plant`,
    tiles: ({ age }) => ({ side: (age ? `${name}_${Number(age)}` : 'seedling') as TileName }),
    states: [AGE],
    yields: ({ age }) => [[name, age === RIPE ? HARVEST : 1]],
    onUse: (block, player) => tend(block, player, name),
  };
}

/** Its first stage shows which crop it is. */
function sprout(block: BlockAccess, seconds: number): void {
  const { world, x, y, z } = block;
  const left = timeLeftAfter(block, CROP_CHANCES[wetTime(soilOf(block), 1) > 0 ? 0 : 1], seconds);
  if (left === null) return;
  world.setBlock(x, y, z, `${CROP_NAMES[Math.floor(world.random() * CROPS.length)]}_plant`, { age: 1 });
  growInSoil(block, CROP_CHANCES, left);
}

export const CROP_BLOCKS: readonly BlockDefinition[] = [
  ...CROPS.map(crop),
  {
    ...plant('seedling', 'Seedling', '菜苗'),
    ...SOWN,
    ...growing(sprout),
    yields: () => [['wild_seeds']],
    onUse: (block, player) => tend(block, player, 'wild_seeds'),
  },
];

export const CROP_ITEMS: readonly ItemDefinition[] = [
  {
    ...item('wild_seeds', 'Wild seeds', '野菜籽'),
    places: 'seedling',
    about: { en: 'Sow them in a tilled field, and see what comes up', zh: '种进田地，看看会长出什么' },
  },
  ...CROPS.map(([name, en, zh]) => ({ ...item(name, en, zh), places: `${name}_plant`, about: SOWING })),
];

export const RICE_PLANT: BlockDefinition = {
  ...plant('rice_3', 'Rice plant', '水稻'),
  ...growing((block, seconds) => growInSoil(block, RICE_CHANCES, seconds)),
  name: 'rice_plant',
  tiles: ({ age }) => ({ side: `rice_${Number(age)}` as TileName }),
  states: [AGE],
  yields: ({ age }) => [['rice', age === RIPE ? HARVEST : 1]],
  creativeOnly: true,
  onUse(block, player) {
    if (block.state.age !== RIPE && soilOf(block)?.name !== 'field') return false;
    tend(block, player, 'rice');
    return true;
  },
};
