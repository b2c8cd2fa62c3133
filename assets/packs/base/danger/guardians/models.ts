/** How the guardians look. */

import type { Box, ModelPart, TileName } from '../../../../scripts/registry/pack-api';
import { legsUnder, lyingDown, pair, scaled } from '../../modelling/anatomy';
import { around, crossed, moved, stars } from '../shapes';

export function drawGeneral(pose: string): ModelPart[] {
  const halberd: ModelPart[] =
    pose === 'levelled'
      ? [
          { box: [9.5, 18, -26, 11, 19.5, 10], skin: 'paper_red' },
          { box: [10, 15.5, -36, 10.5, 22, -24], skin: 'general_bronze' },
        ]
      : moved(
          [
            { box: [9.5, 0, -6, 11, 34, -4.5], skin: 'paper_red' },
            { box: [9.5, 34, -6, 11, 44, -4.5], skin: 'general_bronze' },
            { box: [11, 32, -5.5, 17, 38, -5], skin: 'general_bronze' },
          ],
          0,
          pose === 'raised' ? 10 : 0,
          0,
        );
  return halberd.concat(
    [
      { box: [-7.5, 9, -5, 7.5, 17, 5], skin: 'general_armour', swing: 0.1 },
      { box: [-6.5, 17, -4, 6.5, 29, 4], skin: 'general_armour' },
      { box: [-7, 16, -4.5, 7, 18.5, 4.5], skin: 'red_cord' },
      { box: [-6.5, 11, 5.5, 6.5, 28, 5.5], skin: 'general_crack' },
      { box: [-4.5, 29, -5, 4.5, 38, 4], skin: 'general_clay', front: 'general_face' },
      { box: [-5.5, 36.5, -5.5, 5.5, 39.5, 5], skin: 'general_bronze' },
      { box: [-1, 39.5, -2, 1, 45, 4], skin: 'paper_red', sway: 4 },
      { box: [-12, 4, -9, 3, 27, -7], skin: 'general_bronze', front: 'general_shield' },
    ],
    pair({ box: [4.5, 30, -2, 5.5, 37, 5], skin: 'general_bronze' }),
    pair({ box: [6, 25, -4, 12, 30, 4], skin: 'general_bronze', sway: 1 }),
    pair({ box: [7, 16, -7, 11.5, 25, 2], skin: 'general_clay' }),
    pair({ box: [1, 0, -3, 6, 10, 3], skin: 'general_clay', swing: 0.7 }),
  );
}

const FOX_TRUNK: Box = [-4, 7, -7, 4, 15, 8];
/** The tips of her tails, as a fan seen from the front. A double has only the middle three. */
// prettier-ignore
const TAIL_TIPS = [[0, 33], [7, 31], [-7, 31], [13, 27], [-13, 27], [17, 21], [-17, 21], [19, 14], [-19, 14]];

export function drawFox(pose: string, isReal: boolean): ModelPart[] {
  const tuft = (x: number, y: number, z: number, half: number, skin: TileName, sway: number): ModelPart => ({
    box: [x - half, y - half, z - 2, x + half, y + half, z + 2],
    skin,
    sway,
  });
  const parts: ModelPart[] = [
    { box: FOX_TRUNK, skin: 'fox_fur' },
    { box: [-4.5, 9, -9, 4.5, 18, -4], skin: 'fox_fur' },
    { box: [-5, 15, -14, 5, 24, -6], skin: 'fox_fur', front: 'fox_face' },
    { box: [-1.5, 15, -17.5, 1.5, 18, -14], skin: 'fox_fur', front: 'muzzle' },
    { box: [-5, 13, -9.5, 5, 14.5, -3.5], skin: 'red_cord' },
    ...pair({ box: [1.5, 24, -10, 5, 29, -8.5], skin: 'fox_fur', front: 'fox_ear', sway: 2 }),
    ...legsUnder(FOX_TRUNK, 2, 'fox_fur'),
  ];
  TAIL_TIPS.slice(0, isReal ? 9 : 3).forEach(([x, y], i) => {
    const z = 9 + (i % 3) * 0.5;
    parts.push(
      tuft(x * 0.4, 13 + (y - 13) * 0.4, z, 3, 'fox_fur', 1),
      tuft(x * 0.74, 13 + (y - 13) * 0.74, z + 1, 3, 'fox_fur', 2),
      tuft(x, y, z + 2, 2.5, isReal ? 'fox_red' : 'fox_blue', 3 + (i % 3)),
    );
  });
  if (pose === 'dazed') return lyingDown(parts).concat(stars(24, -10));
  return pose === 'hunting'
    ? parts.concat(around(15, 1, (x, z) => crossed('fox_flame', 5, 9, x, 4, z)))
    : parts;
}

export function drawDuke(pose: string): ModelPart[] {
  const drum = (x: number, y: number): ModelPart[] =>
    pair({ box: [x - 3, y - 3, 5.5, x + 3, y + 3, 9], skin: 'paper_red', front: 'duke_drum', sway: 1 });
  const parts: ModelPart[] = [
    { box: [-6, 8, -4, 6, 14, 4], skin: 'duke_kilt' },
    { box: [-5.5, 14, -3.5, 5.5, 24, 3.5], skin: 'duke_skin' },
    { box: [-6, 13, -4.5, 6, 15, 4.5], skin: 'red_cord' },
    { box: [-5, 24, -5.5, 5, 34, 3.5], skin: 'duke_skin', front: 'duke_face' },
    { box: [-1.5, 25, -9, 1.5, 28, -5.5], skin: 'duck_bill' },
    ...crossed('red_flame', 12, 10, 0, 33, -1),
    ...pair({ box: [5.5, 19, -2, 12, 23, 2], skin: 'duke_skin' }),
    ...pair({ box: [10, 21, -3.5, 11.5, 30, -2], skin: 'horn', sway: 6 }),
    ...pair({ box: [9, 29, -4.5, 12.5, 32.5, -1], skin: 'gilt', sway: 6 }),
    ...pair({ box: [1.5, 2, -2, 5, 8, 2], skin: 'duke_skin' }),
    ...pair({ box: [1, 0, -4, 5.5, 2, 2], skin: 'duck_bill' }),
    ...pair({ box: [5, 14, 4, 20, 22, 5], skin: 'duke_wing', sway: 7 }),
    ...pair({ box: [11, 8, 4, 24, 16, 4.5], skin: 'duke_wing', sway: 7 }),
    ...drum(17, 28),
    ...drum(13, 36),
    ...drum(5, 42),
  ];
  if (pose === 'dazed') return moved(parts, 0, -6, 0).concat(stars(36, -3));
  return parts.concat(
    { box: [-11, -4, -7, 11, 0, 7], skin: 'duke_cloud', sway: 2 },
    { box: [-7, -6, -9, 6, -1.5, 9], skin: 'duke_cloud', sway: 3 },
  );
}

/** The middles of a dragon's segments, from the neck to the tail. */
type Spine = readonly (readonly [x: number, y: number, z: number])[];

// prettier-ignore
const REARING: Spine = [
  [0, 26, -6], [0, 18, -2], [0, 9, -3], [6, 6, 4], [14, 7, 9], [17, 12, 17], [11, 17, 23], [2, 16, 25],
  [-7, 11, 22], [-15, 8, 16], [-20, 12, 10], [-22, 19, 7], [-22, 26, 8],
];

/** `neck` is where its head joins its spine. */
function drawSerpent(spine: Spine, neck: readonly number[], skin: TileName, face: TileName): ModelPart[] {
  const head: ModelPart[] = [
    { box: [-7, -5, -11, 7, 8, 1], skin, front: face },
    { box: [-4.5, -5, -18, 4.5, -0.5, -11], skin, front: 'dragon_snout' },
    { box: [-4, -8, -16, 4, -6, -4], skin: 'dragon_belly' },
    { box: [-9, -7, -2, 9, 10, 2], skin: 'nian_mane', sway: 2 },
    ...pair({ box: [3, 8, -6, 5, 18, -4], skin: 'gilt' }),
    ...pair({ box: [5, 12, -6, 9, 14, -4], skin: 'gilt' }),
    ...pair({ box: [4.5, -3, -16, 14, -2, -15], skin: 'gilt', sway: 4 }),
    ...pair({ box: [13, -9, -16, 14, -3, -15], skin: 'gilt' }),
  ];
  return spine.reduce<ModelPart[]>(
    (parts, [x, y, z], i) => {
      const half = 6 - i * 0.25;
      const segment: ModelPart[] = [
        { box: [-half, -half, -half, half, half, half], skin, sway: 2 },
        { box: [1 - half, -half - 0.5, -half - 0.5, half - 1, 0, half - 1], skin: 'dragon_belly' },
        { box: [-0.5, half, -2.5, 0.5, half + 3.5, 2.5], skin: 'nian_mane', sway: 4 },
      ];
      const claws =
        i === 1 || i === 7 ? pair({ box: [half, -7, -7, half + 3, -1, -2], skin: 'gilt', sway: 3 }) : [];
      const candle = i === spine.length - 1 ? crossed('red_flame', 10, 14, 0, 2) : [];
      return parts.concat(moved(segment.concat(claws, candle), x, y, z));
    },
    moved(head, neck[0], neck[1], neck[2]),
  );
}

export function drawDragon(pose: string): ModelPart[] {
  if (pose !== 'dazed') return drawSerpent(REARING, [0, 33, -6], 'nightmare_scales', 'nightmare_face');
  const fallen = REARING.map(([x, y, z]) => [x, 4 + y / 5, z] as const);
  return drawSerpent(fallen, [0, 9, -9], 'dragon_scales', 'dragon_face').concat(stars(28, -14));
}

export function drawSkyDragon(): ModelPart[] {
  const wave = [0, 4, 6, 4, 0, -4, -6, -4];
  const spine = REARING.map(
    (_, i) => [wave[(i + 6) % 8] * Math.min(1, i / 3), wave[i % 8], i * 6 - 27] as const,
  );
  return scaled(drawSerpent(spine, [0, 2, -30], 'dragon_scales', 'dragon_face'), 1.25);
}
