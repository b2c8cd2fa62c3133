/** How the enemies look. */

import type { Box, ModelPart } from '../../../scripts/registry/pack-api';
import { legsUnder, pair, scaled } from '../modelling/anatomy';
import { crossed, moved } from './shapes';

export function drawWisp(): ModelPart[] {
  return [
    { box: [-4.5, 0, -4.5, 4.5, 9, 4.5], skin: 'wisp_glow', front: 'wisp_face', sway: 2 },
    ...crossed('green_flame', 11, 13, 0, 7),
    ...crossed('green_flame', 4, 6, 8, 2),
    ...crossed('green_flame', 4, 6, -8, 4),
  ];
}

export function drawPaperMan(isTorn: boolean): ModelPart[] {
  const parts: ModelPart[] = [
    { box: [-4.5, 7, -0.5, 4.5, 17, 0.5], skin: 'paper_white', front: 'paper_coat', sway: 2 },
    { box: [-4, 17, -1, 4, 25, 1], skin: 'paper_white', front: 'paper_face', sway: 2 },
    { box: [-5, 24.5, -1.5, 5, 26, 1.5], skin: 'paper_red', sway: 2 },
    { box: [-1.5, 26, -1, 1.5, 29, 1], skin: 'paper_red', sway: 4 },
    { box: [8, 14, -1, 9.5, 25, -0.5], skin: 'paper_red', sway: 5 },
    ...pair({ box: [4.5, 13, -0.5, 9.5, 16, 0.5], skin: 'paper_white', sway: 4 }),
    ...pair({ box: [1, 0, -0.5, 4, 7, 0.5], skin: 'paper_white', swing: 1.2 }),
  ];
  return isTorn ? scaled(parts, 0.7) : parts;
}

export function drawHillImp(): ModelPart[] {
  return [
    { box: [-2, 1.5, -1.5, 2, 8, 2.5], skin: 'imp_fur' },
    { box: [-3, 0, -5, 3, 2, 3], skin: 'imp_hand' },
    { box: [-5, 8, -3, 5, 18, 4], skin: 'imp_fur' },
    { box: [-3, 9, -3.5, 3, 15, -3], skin: 'imp_mane' },
    { box: [-6, 15, -4.5, 6, 26, 1], skin: 'imp_mane', sway: 1 },
    { box: [-4.5, 16, -7, 4.5, 24.5, -4], skin: 'imp_fur', front: 'imp_face' },
    { box: [-1, 26, -4, 1, 29, 0], skin: 'imp_mane', sway: 4 },
    { box: [-1, 9, 4, 1, 19, 6], skin: 'imp_fur', sway: 6 },
    ...pair({ box: [5, 6, -1.5, 8, 17, 1.5], skin: 'imp_fur', swing: 0.3 }),
    ...pair({ box: [4.5, 3, -3, 8.5, 6.5, 2], skin: 'imp_hand' }),
  ];
}

const NIAN_BODY: Box = [-5.5, 5, -5, 5.5, 15, 11];

export function drawNian(): ModelPart[] {
  return [
    { box: NIAN_BODY, skin: 'nian_scales' },
    { box: [-8, 5, -9, 8, 21, -4], skin: 'nian_mane', sway: 1 },
    { box: [-6, 6, -14, 6, 18, -8], skin: 'nian_scales', front: 'nian_face' },
    { box: [-1, 18, -13, 1, 25, -11], skin: 'horn' },
    { box: [-3, 3, -13.5, 3, 6, -11], skin: 'nian_mane' },
    { box: [-1, 15, -4, 1, 17, 9], skin: 'nian_mane' },
    { box: [-2.5, 13, 10, 2.5, 21, 14], skin: 'nian_mane', sway: 6 },
    ...pair({ box: [5, 16, -11, 9, 19.5, -10], skin: 'nian_scales', sway: 3 }),
    ...legsUnder(NIAN_BODY, 4, 'nian_scales'),
  ];
}

export function drawPaintedSkin(isUnmasked: boolean): ModelPart[] {
  const skin = isUnmasked ? 'demon_skin' : 'paper_white';
  const arms: ModelPart[] = isUnmasked
    ? pair({ box: [4, 15, -8, 7.5, 19.5, 1.5], skin: 'painted_robe' }).concat(
        pair({ box: [4, 16, -12, 7.5, 17.5, -8], skin, sway: 4 }),
      )
    : pair({ box: [3.5, 9, -3, 6.5, 19.5, 1.5], skin: 'painted_robe' }).concat(
        { box: [-3, 13, -4.5, 3, 15.5, -2.5], skin: 'painted_robe' },
        { box: [-2, 7, -7, 2, 12, -3], skin: 'lantern_paper', sway: 2 },
      );
  return [
    { box: [-5, 0, -3.5, 5, 11, 3.5], skin: 'painted_robe', swing: 0.15 },
    { box: [-3.5, 11, -2.5, 3.5, 20, 2.5], skin: 'painted_robe', front: 'painted_collar' },
    { box: [-4, 20, -4, 4, 28, 3], skin: 'black_fur', front: isUnmasked ? 'demon_face' : 'painted_face' },
    { box: [-4.5, 12, 2.5, 4.5, 28.5, 4.5], skin: 'black_fur', sway: 1 },
    { box: [-2.5, 28, -2, 2.5, 31.5, 3], skin: 'black_fur' },
    { box: [-5.5, 29, 0, 5.5, 30, 1], skin: 'gilt' },
    ...arms,
  ];
}

export function drawStoneSpirit(): ModelPart[] {
  return [
    { box: [-7, 6, -5, 7, 20, 6], skin: 'spirit_rock' },
    { box: [-5, 16, -8, 5, 26, 1], skin: 'spirit_rock', front: 'rock_face' },
    { box: [-5.5, 25, -8.5, 3, 27, 1.5], skin: 'moss' },
    { box: [2, 20, 2, 5, 28, 5], skin: 'spirit_amber' },
    { box: [-5, 20, 3, -3, 25, 5], skin: 'spirit_amber' },
    ...pair({ box: [7, 10, -2.5, 11, 21, 3], skin: 'spirit_rock', sway: 1 }),
    ...pair({ box: [6.5, 3, -5, 13, 10, 3], skin: 'spirit_rock', swing: -0.5 }),
    ...pair({ box: [1, 0, -3, 6, 6, 3.5], skin: 'spirit_rock', swing: 0.8 }),
  ];
}

/** Sunk, only its eyes and its lotus leaf show over a puddle. */
export function drawWaterGhost(isRisen: boolean): ModelPart[] {
  const head: ModelPart[] = [
    { box: [-4, 0, -4, 4, 8, 4], skin: 'pond_weed', front: 'ghost_face' },
    { box: [-7, 8, -7, 7, 9, 7], skin: 'ghost_leaf', sway: 2 },
    { box: [-0.5, 9, -0.5, 0.5, 12, 0.5], skin: 'ghost_leaf', sway: 5 },
  ];
  const puddle: ModelPart = { box: [-11, 0.5, -11, 11, 0.5, 11], skin: 'ghost_puddle' };
  if (!isRisen) return moved(head, 0, -2.5, 0).concat(puddle);
  return moved(head, 0, 17, 0).concat(
    puddle,
    { box: [-3, 0, -2, 3, 17, 2], skin: 'ghost_skin', sway: 2 },
    { box: [-4.5, 6, 2, 4.5, 24, 4.5], skin: 'pond_weed', sway: 2 },
    pair({ box: [3, 13, -10, 5.5, 15.5, 1], skin: 'ghost_skin', sway: 3 }),
    pair({ box: [3.5, 7, -8, 5, 13, -3], skin: 'pond_weed' }),
  );
}
