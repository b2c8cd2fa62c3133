/** Where the recipe book says that the things of the land are found. */

import type { SourceDefinition } from '../../../scripts/registry/pack-api';

function found(en: string, zh: string, items: string, place?: string): SourceDefinition {
  return { where: { en, zh }, rows: items.split(' ').map((item) => [item]), place };
}

export const LAND_SOURCES: readonly SourceDefinition[] = [
  found('Trees: hold a finger on a trunk', '长按树干，把树砍下来', 'log birch_log pine_log'),
  found('The crowns of trees', '树冠上', 'leaves birch_leaves pine_leaves maple_leaves blossom'),
  found('Woods and meadows', '林间和草地上', 'fern peony marigold bellflower'),
  found('Shores and river banks', '水边', 'sand gravel reeds'),
  found('Dry land', '干旱的地方', 'cactus'),
  found('High mountains', '高山上', 'snow'),
  found('Where water meets lava', '水和岩浆相遇的地方', 'basalt'),
  found('In rock under the ground, with any pick', '地下的岩石里，用镐挖', 'copper_ore'),
  found('Deep in the rock, with a stone pick', '地下较深处，用石镐挖', 'iron_ore'),
  found('Near the bottom of the world, with an iron pick', '地下最深处，用铁镐挖', 'gold_ore'),
  found('Tap a source of it with a bucket', '拿着空桶点水源或岩浆', 'water_bucket lava_bucket'),
  found('Tap a koi with a bucket', '拿着空桶点锦鲤', 'koi_bucket', 'village'),
  found('The treasure of tombs', '古墓的宝藏', 'ancient_sword elixir night_pearl bronze_ding', 'tomb'),
  found(
    'In tombs. The walls need a jade pick',
    '古墓里，墙砖要用玉镐挖',
    'tomb_bricks tomb_floor tomb_glass star_ceiling cloud_frieze crane_mural sun_mural moon_mural spike_trap cracked_floor stele clay_soldier',
    'tomb',
  ),
];
