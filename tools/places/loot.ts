/** What containers hold. Homes give a little food and comfort, and the harder a place is to reach, the more it gives. */
import { VAULT_LOOT } from '../../assets/packs/base/danger/treasures';
import type { LootEntry } from '../../assets/scripts/registry/pack-api';

// prettier-ignore
export const LOOT: Record<string, readonly LootEntry[]> = {
  pantry: [['rice', [2, 6]], ['rice_ball', [1, 3], 0.6], ['bun', [1, 2], 0.4], ['peach', [1, 3], 0.4], ['coal', [1, 4], 0.4]],
  home: [['coin', [1, 5]], ['torch', [2, 6], 0.6], ['silk', [1, 3], 0.35], ['white_cloth', [1, 3], 0.4], ['red_lantern', [1, 2], 0.3], ['stone_axe', 1, 0.15]],
  farm: [['rice', [4, 12]], ['peach_sapling', [1, 2], 0.4], ['stone_shovel', 1, 0.35], ['bucket', 1, 0.2], ['feather', [1, 4], 0.4], ['thatch', [4, 12], 0.5]],
  study: [['coin', [3, 8]], ['writing_set', 1, 0.4], ['landscape_scroll', 1, 0.35], ['plum_scroll', 1, 0.35], ['candle', [1, 3], 0.6], ['jade', 1, 0.08]],
  offerings: [['peach', [1, 3]], ['coin', [1, 6], 0.7], ['bun', 1, 0.5], ['candle', 1, 0.4]],
  smithy: [['coal', [4, 10]], ['iron_ingot', [1, 4]], ['copper_ingot', [2, 5], 0.6], ['iron_pick', 1, 0.3], ['iron_sword', 1, 0.25], ['bucket', 1, 0.3]],
  carpenter: [['pine_planks', [8, 24]], ['stick', [4, 12]], ['ladder', [4, 10], 0.6], ['iron_axe', 1, 0.3], ['paper_screen', [4, 8], 0.5], ['armchair', 2, 0.3]],
  herbalist: [['peach', [2, 4]], ['peony', [1, 4], 0.7], ['bellflower', [1, 4], 0.7], ['glow_fungus', [1, 3], 0.5], ['ginkgo_sapling', 1, 0.5], ['ember', 1, 0.25]],
  tea_house: [['bun', [2, 5]], ['rice_ball', [2, 4], 0.7], ['roast_meat', [1, 3], 0.5], ['tea_set', 1, 0.4], ['coin', [2, 6], 0.6]],
  shop: [['coin', [3, 8]], ['silk', [1, 4], 0.6], ['red_cloth', [2, 6], 0.5], ['porcelain_vase', 1, 0.3]],
  pagoda: [['coin', [8, 20]], ['palace_lantern', [2, 4]], ['gold_ingot', [1, 2], 0.6], ['jade', 1, 0.35], ['incense_burner', 1, 0.4], ['bronze_mirror', 1, 0.25]],
  temple: [['jade', [1, 3]], ['gold_ingot', [2, 4]], ['bun', [3, 6]], ['yellow_glazed_tiles', [16, 32], 0.7], ['zither', 1, 0.4], ['moonstone', [1, 3], 0.5], ['jade_sword', 1, 0.15]],
  watchtower: [['torch', [8, 16]], ['roast_meat', [2, 5]], ['iron_ingot', [2, 5], 0.8], ['iron_sword', 1, 0.6], ['powder_keg', [1, 3], 0.4], ['red_banner', [1, 2], 0.5]],
  mine: [['torch', [6, 14]], ['coal', [4, 12], 0.8], ['iron_ingot', [2, 5], 0.7], ['copper_ingot', [3, 8], 0.6], ['coin', [4, 14], 0.6], ['rice_ball', [2, 4], 0.5], ['gold_ingot', [1, 3], 0.35], ['iron_pick', 1, 0.3], ['powder_keg', [1, 2], 0.25], ['jade', [1, 2], 0.2]],
  ruin: [['coin', [10, 28]], ['ember', [1, 4]], ['jade', [1, 2], 0.5], ['gold_ingot', [1, 3], 0.5], ['bronze_mirror', 1, 0.4], ['spirit_lantern', [1, 3], 0.5], ['jade_pick', 1, 0.08]],
  wreck: [['gold_ingot', [2, 5]], ['coin', [16, 40]], ['jade', [1, 2], 0.5], ['moonstone', [1, 2], 0.4], ['iron_sword', 1, 0.3]],
  vault: VAULT_LOOT,
  grave_goods: [['coin', [12, 30]], ['elixir', 1, 0.3], ['jade', 1, 0.4], ['silk', [2, 6], 0.6], ['bronze_mirror', 1, 0.3], ['celadon_vase', 1, 0.4]],
  armoury: [['iron_ingot', [3, 7]], ['iron_sword', 1, 0.6], ['ancient_sword', 1, 0.15], ['powder_keg', [1, 2], 0.4], ['torch', [4, 10], 0.7]],
  spare_wire: [['wire', 6]],
  cargo: [['porcelain_vase', [1, 4]], ['celadon_vase', [1, 3], 0.7], ['silk', [4, 10], 0.7], ['tea_set', 1, 0.5], ['rosewood_planks', [12, 32], 0.6], ['copper_ingot', [3, 8], 0.5]],
};
