import { food, item, type ItemDefinition, type PlayerAccess } from '../../../scripts/registry/pack-api';
import { spendHeld } from '../spend-held';

const GRADES = [
  { name: 'wood', en: 'Wooden', zh: '木', speed: 2.4, uses: 60 },
  { name: 'stone', en: 'Stone', zh: '石', speed: 4, uses: 140 },
  { name: 'iron', en: 'Iron', zh: '铁', speed: 6.5, uses: 320 },
  { name: 'jade', en: 'Jade', zh: '玉', speed: 10, uses: 1200 },
] as const;

const TOOL_KINDS = [
  { name: 'pick', zh: '镐', suits: ['stone', 'glass', 'metal'], damage: 1 },
  { name: 'axe', zh: '斧', suits: ['wood'], damage: 2 },
  { name: 'shovel', zh: '铲', suits: ['soil', 'sand'], damage: 1 },
  { name: 'sword', zh: '剑', suits: ['leaves'], damage: 3 },
] as const;

function toolsOf(
  { name: material, en, zh, speed, uses }: (typeof GRADES)[number],
  rank: number,
): ItemDefinition[] {
  return TOOL_KINDS.map((kind) => ({
    ...item(`${material}_${kind.name}`, `${en} ${kind.name}`, zh + kind.zh),
    group: 'tools',
    single: true,
    tool: { suits: kind.suits, grade: rank + 1, speed, uses, damage: kind.damage + rank + 1 },
  }));
}

function fillBucket(player: PlayerAccess): void {
  const fluid = player.scoop();
  if (fluid === null) return;
  spendHeld(player, fluid === 'lava' ? 'lava_bucket' : 'water_bucket');
  player.playSound('water');
}

/** Everything that can be carried and is not a block. */
export const BASE_ITEMS: readonly ItemDefinition[] = [
  ...([] as ItemDefinition[]).concat(...GRADES.map(toolsOf)),
  { ...item('bucket', 'Bucket', '空桶'), group: 'tools', single: true, onUseHeld: fillBucket },
  {
    ...item('water_bucket', 'Bucket of water', '水桶'),
    group: 'tools',
    single: true,
    places: 'water',
    leftOver: 'bucket',
  },
  {
    ...item('lava_bucket', 'Bucket of lava', '岩浆桶'),
    group: 'tools',
    single: true,
    places: 'lava',
    leftOver: 'bucket',
  },
  item('stick', 'Stick', '木棍'),
  item('coal', 'Coal', '煤炭'),
  item('copper_ingot', 'Copper ingot', '铜锭'),
  item('iron_ingot', 'Iron ingot', '铁锭'),
  item('gold_ingot', 'Gold ingot', '金锭'),
  item('jade', 'Jade', '玉石'),
  item('coin', 'Coin', '铜钱'),
  item('feather', 'Feather', '羽毛'),
  item('silk', 'Silk', '丝线'),
  item('ember', 'Spirit ember', '幽火'),
  { ...item('rice', 'Rice', '稻谷'), places: 'rice_plant' },
  food('peach', 'Peach', '桃子', 3),
  food('rice_ball', 'Rice ball', '饭团', 5),
  food('raw_meat', 'Raw meat', '生肉', 2),
  food('roast_meat', 'Roast meat', '烤肉', 7),
  food('bun', 'Steamed bun', '包子', 10),
];
