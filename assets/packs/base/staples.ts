/**
 * What keeps a slot of its own at the front of its tab in the creative bag, and a card of its own in crafting, although
 * it may belong to a family. Scripts tap these by their ids, as in `block.plank_stairs`, so none may be taken out.
 */
export const STAPLES = `
  planks birch_planks pine_planks cobblestone stone_bricks bricks plaster roof_tiles thatch lacquer glass lattice
  plank_slab plank_stairs cobblestone_slab cobblestone_stairs stone_brick_slab stone_brick_stairs
  roof_tile_slab roof_tile_stairs copper_block iron_block gold_block jade_block
  lantern torch door ladder chest furnace bed
  white_cloth silver_cloth grey_cloth black_cloth brown_cloth red_cloth orange_cloth yellow_cloth
  lime_cloth green_cloth teal_cloth sky_cloth blue_cloth purple_cloth magenta_cloth pink_cloth
  grass dirt stone sand sandstone gravel clay snow basalt log birch_log pine_log`
  .trim()
  .split(/\s+/);
