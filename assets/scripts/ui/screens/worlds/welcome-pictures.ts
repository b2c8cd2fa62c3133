/** The pictures on the cards of the first launch. Each lists its parts from the back to the front. */
import { TILES } from '../../../baked/tiles';
import { DIORAMA_SIDE, type DioramaPart } from '../../drawing/diorama';

function ground(): DioramaPart {
  return [TILES.grass_side, [0, -1, 0], [DIORAMA_SIDE, 1, DIORAMA_SIDE], TILES.grass_top];
}

/** A square box that is centred on (x, z). */
function tier(tile: number, x: number, y: number, z: number, side: number, height: number): DioramaPart {
  return [tile, [x - side / 2, y, z - side / 2], [side, height, side]];
}

/** A stepped roof whose corners turn up. */
function roof(tile: number, x: number, y: number, z: number, side: number): DioramaPart[] {
  const reach = side / 2 - 0.1;
  return [
    tier(tile, x, y, z, side, 0.2),
    tier(tile, x - reach, y + 0.2, z + reach, 0.4, 0.25),
    tier(tile, x + reach, y + 0.2, z - reach, 0.4, 0.25),
    tier(tile, x, y + 0.2, z, side * 0.7, 0.3),
    tier(tile, x + reach, y + 0.2, z + reach, 0.4, 0.25),
  ];
}

export function campPicture(): DioramaPart[] {
  return [
    ground(),
    [TILES.stone, [0, 0, 0], [2, 3, 2]],
    [TILES.grass_side, [0, 3, 0], [2, 1, 2], TILES.grass_top],
    [TILES.jade_ore, [0, 0, 2], [1, 1, 1]],
    [TILES.gold_ore, [0, 1, 2], [1, 1, 1], TILES.stone],
    [TILES.stone, [2, 0, 0], [1, 2, 1]],
    [TILES.copper_ore, [2, 0, 1], [1, 1, 1], TILES.stone],
    [TILES.torch, [2.5, 1, 1.5]],
    tier(TILES.log, 4.9, 0, 1, 0.7, 2),
    tier(TILES.maple_leaves, 4.9, 2, 1, 2.4, 1.4),
    tier(TILES.maple_leaves, 4.9, 3.4, 1, 1.4, 0.8),
    [TILES.water, [4, -0.6, 4], [2, 0.6, 2]],
    [TILES.reeds, [5.4, 0, 3.4]],
    [TILES.chest_front, [0.6, 0, 4.4], [1, 1, 1], TILES.chest_top],
    [TILES.log, [2.4, 0, 3.2], [1, 0.6, 1], TILES.log_top],
    [TILES.iron_pick, [2.9, 0.5, 3.7]],
    [TILES.marigold, [2.8, 0, 5.6]],
  ];
}

export function pagodaPicture(): DioramaPart[] {
  let parts: DioramaPart[] = [ground(), tier(TILES.marble, 3, 0, 3, 4, 0.4)];
  for (let floor = 0; floor < 3; floor++) {
    const [y, side] = [0.4 + floor * 1.75, 2.4 - floor * 0.45];
    const wall = tier(TILES.lattice, 3, y, 3, side, 1.25);
    const core = tier(TILES.lantern, 3, y, 3, side - 0.1, 1.25);
    parts = parts.concat([core, wall], roof(TILES.yellow_glazed_tiles, 3, y + 1.25, 3, side + 1.4));
  }
  return parts.concat([
    tier(TILES.gold_block, 3, 5.65, 3, 0.35, 0.9),
    [TILES.lacquer, [0.1, 0, 5], [0.9, 0.9, 0.9], TILES.lacquer_top],
    [TILES.jade_block, [5, 0, 0.1], [0.9, 0.9, 0.9]],
    [TILES.blue_cloth, [5.6, 2.4, -0.6], [0.9, 0.9, 0.9]],
    [TILES.bricks, [-0.6, 2.8, 5.4], [0.9, 0.9, 0.9]],
  ]);
}

export function gardenPicture(): DioramaPart[] {
  const column = (x: number, z: number): DioramaPart => tier(TILES.lacquer, x, 0.4, z, 0.3, 2.2);
  const parts: DioramaPart[] = [
    ground(),
    [TILES.white_plaster, [0, 0, 0], [0.4, 1.8, 6]],
    [TILES.grey_glazed_tiles, [-0.15, 1.8, 0], [0.7, 0.25, 6.1]],
    [TILES.water, [2, -0.6, 3], [4, 0.6, 3]],
    tier(TILES.marble, 4.3, 0, 1.5, 2.8, 0.4),
    column(3.3, 0.5),
    column(3.3, 2.5),
    column(5.3, 0.5),
    column(5.3, 2.5),
  ];
  return parts.concat(roof(TILES.green_glazed_tiles, 4.3, 2.6, 1.5, 3.2), [
    tier(TILES.green_glazed_tiles, 4.3, 3.1, 1.5, 1.2, 0.4),
    tier(TILES.gold_block, 4.3, 3.5, 1.5, 0.3, 0.5),
    tier(TILES.log, 1.1, 0, 4.6, 0.5, 2),
    tier(TILES.blossom, 1.1, 2, 4.6, 2.2, 1.2),
    tier(TILES.blossom, 1.1, 3.2, 4.6, 1.3, 0.7),
    tier(TILES.lotus_leaf, 3.2, 0, 4.8, 1.2, 0.01),
    tier(TILES.lotus_leaf, 5, 0, 4.2, 1.2, 0.01),
    [TILES.peony, [1.4, 0, 5.7]],
    tier(TILES.lotus_flower, 5, 0, 4.2, 0.45, 0.4),
  ]);
}
