/** The rocks and soils that only `wilds` has. */

import { type BlockDefinition, gives, type RecipeRow } from '../../../scripts/registry/pack-api';
import { rock } from '../foundation/ground';

export const ROCK_BLOCKS: readonly BlockDefinition[] = [
  rock('quartzite', 'Quartzite', '石英砂岩', 3),
  rock('ochre_rock', 'Ochre rock', '赭石', 2.2),
  rock('red_rock', 'Red rock', '赤岩', 2.2),
  rock('rose_rock', 'Rose rock', '霞岩', 2.2),
  rock('pale_granite', 'Pale granite', '白花岗岩', 3),
  rock('limestone', 'Limestone', '石灰岩', 2.2),
  rock('mossy_stone', 'Mossy stone', '苔石', 3),
  { ...rock('moss', 'Moss', '青苔', 0.4, 'soil'), soil: true },
  { ...rock('mud', 'Mud', '田泥', 0.6, 'soil'), soil: true },
  {
    ...rock('ember_rock', 'Ember rock', '火纹岩', 4),
    ...gives(['ember_rock'], ['ember', 1, 0.1]),
    grade: 1,
    light: 13,
  },
  {
    ...rock('amethyst', 'Amethyst', '紫水晶', 3, 'glass'),
    tiles: { side: 'amethyst', top: 'amethyst_top' },
    grade: 2,
    light: 14,
  },
];

/** Each can be made, for worlds that lack it, and each makes something, so that a mountain is as good as a quarry. */
export const ROCK_RECIPES: readonly RecipeRow[] = [
  ['2 quartzite', 'sandstone', 'stone'],
  ['2 ochre_rock', 'sandstone', 'clay'],
  ['2 red_rock', 'red_sandstone', 'bricks'],
  ['2 rose_rock', 'red_sandstone', 'sandstone'],
  ['2 pale_granite', 'granite', 'marble'],
  ['2 limestone', 'stone', 'plaster'],
  ['mossy_stone', 'stone', 'moss'],
  ['2 moss', 'dirt', '2 fern'],
  ['2 mud', 'dirt', 'clay'],
  ['4 ember_rock', '4 basalt', 'ember'],
  ['amethyst', '2 crystal', 'bellflower'],
  ['plaster', 'limestone'],
  ['4 marble', '4 pale_granite'],
  ['2 red_sandstone', 'red_rock', 'rose_rock'],
  ['4 mossy_bricks', '4 mossy_stone'],
  ['clay', '2 mud'],
  ['2 crystal', 'amethyst'],
];
