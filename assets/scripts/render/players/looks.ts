/** The looks that a player can choose from. tools/art/players.ts paints their faces and collars in these colours. */
import type { BaseTileName } from '../../baked/tiles';
import { type Joint, mirrored, type Solid, type Vector } from './solids';

export type LookName = 'wanderer' | 'buns' | 'scholar' | 'tiger' | 'blossom' | 'sage' | 'ranger' | 'panda';

export interface Look {
  readonly name: LookName;
  readonly skin: number;
  readonly hair: number;
  readonly robe: number;
  /** The collar, cuffs and hem. */
  readonly trim: number;
  readonly sash: number;
  /** The robe below the sash. */
  readonly skirt: number;
  readonly trousers: number;
  /** A `gown` reaches the ankles and has wide sleeves. A `tunic` ends above the knees. */
  readonly cut: 'gown' | 'tunic';
  /** Hair, hats and whatever else it wears. */
  readonly extras: readonly Solid[];
}

const BLACK_HAIR = 0x35303f;
const BROWN_HAIR = 0x553528;
const WHITE_HAIR = 0xf1efea;
const RED = 0xd6402f;
const GOLD = 0xf4c44e;
const JADE = 0x5fc4a0;
const CREAM = 0xf6f1e3;
const STRAW = 0xe6c377;
const TIGER = 0xf7a528;
const CHARCOAL = 0x33323c;

function pair(solid: Solid): Solid[] {
  return [solid, mirrored(solid)];
}

// prettier-ignore
function ball(joint: Joint, [x, y, z]: Vector, radius: number, color: number): Solid {
  const [end, waist] = [radius * 0.55, radius * 0.45];
  return { joint, x, z, color, bevel: radius > 2.5 ? 0.45 : 0,
    rings: [[y - radius, end, end], [y - waist, radius, radius], [y + waist, radius, radius], [y + radius, end, end]] };
}

// prettier-ignore
function block(joint: Joint, [x, y, z]: Vector, [halfX, halfY, halfZ]: Vector, color: number): Solid {
  return { joint, x, z, color, rings: [[y - halfY, halfX, halfZ], [y + halfY, halfX, halfZ]] };
}

/** The hair round the sides and back of the head, down to `bottom`. */
// prettier-ignore
function backHair(color: number, bottom = 28, pattern: BaseTileName = 'figure_hair'): Solid[] {
  return pair({ joint: 'head', x: 8, z: -4.25, color, pattern, rings: [[30.5, 0.5, 0.75], [33, 1, 1.25], [38, 0.75, 1.25]] }).concat({
    joint: 'head', z: 1.5, color, bevel: 0.3, pattern, rings: [[bottom, 7.5, 5.5], [bottom + 3, 8.75, 6.25], [38, 8.75, 6.25]] });
}

// prettier-ignore
function crown(color: number): Solid {
  return { joint: 'head', color, bevel: 0.3, pattern: 'figure_hair',
    rings: [[38, 8.75, 7.75], [41, 8.5, 7.5], [43.5, 5.5, 5]] };
}

/** A child's cap with an animal's face on it. */
// prettier-ignore
function hood(color: number, front: BaseTileName, pattern: BaseTileName): Solid[] {
  return [
    ...backHair(color, 27, pattern),
    { joint: 'head', color, bevel: 0.3, front, pattern, rings: [[37, 9.25, 8.25], [42, 9, 8], [45, 6, 5.5]] },
  ];
}

/** Two ribbons that hang from a knot. */
// prettier-ignore
function ribbons(joint: Joint, [x, y, z]: Vector, length: number, color: number): Solid[] {
  return [-1, 1].map((side): Solid => ({ joint, x: x + side * 2, z: z + 2.5, slant: [-side * 1.5, -2.5], color,
    rings: [[y - length, 1, 0.25], [y, 0.5, 0.25]] }));
}

// prettier-ignore
export const LOOKS: readonly Look[] = [
  {
    name: 'wanderer', cut: 'tunic', skin: 0xf0bf97, hair: BLACK_HAIR,
    robe: 0x2f8598, trim: CREAM, sash: RED, skirt: 0x2f8598, trousers: 0x4a4652,
    extras: [
      ...backHair(BLACK_HAIR),
      // A bamboo hat, and a gourd at the hip.
      { joint: 'head', color: STRAW, bevel: 0.58, pattern: 'figure_straw',
        rings: [[38.5, 13, 13, 0xb98d48], [39.25, 13, 13, STRAW], [46, 1.75, 1.75, RED], [47.5, 0, 0]] },
      { joint: 'body', x: -4, z: 6.5, color: 0xe39a3b,
        rings: [[9, 1.25, 1.25], [11, 2.25, 2.25], [13.5, 0.75, 0.75], [15, 1.5, 1.5], [17, 0.5, 0.5]] },
    ],
  },
  {
    name: 'buns', cut: 'tunic', skin: 0xffdcc0, hair: BLACK_HAIR,
    robe: 0xe04a3a, trim: GOLD, sash: 0x3f9c7c, skirt: 0xe04a3a, trousers: CREAM,
    extras: [...backHair(BLACK_HAIR), crown(BLACK_HAIR)].concat(
      pair(ball('head', [7.5, 44.5, 0.5], 3.75, BLACK_HAIR)),
      pair(block('head', [7.5, 41.5, 0], [3.5, 0.75, 4], RED)),
      pair({ joint: 'head', x: 11.5, z: -1, slant: [-1, 0], color: RED, rings: [[33, 1, 1, GOLD], [35, 1, 1, RED], [41, 0.25, 0.25]] }),
    ),
  },
  {
    name: 'scholar', cut: 'gown', skin: 0xf8d2ae, hair: BLACK_HAIR,
    robe: 0xf0f2f2, trim: 0x4a78b8, sash: 0x2f4c86, skirt: 0xdbe7f3, trousers: CREAM,
    extras: pair(block('head', [10, 40, 6], [3.5, 1, 0.5], 0x2f4c86)).concat([
      ...backHair(BLACK_HAIR),
      // A scholar's cap, with a jade plaque and two wings.
      { joint: 'head', color: 0x2f4c86, bevel: 0.3, pattern: 'figure_cloth', rings: [[38, 9, 8], [41.5, 8.5, 7.5], [43, 6.5, 6]] },
      { joint: 'head', z: 2.5, color: 0x2f4c86, bevel: 0.3, pattern: 'figure_cloth', rings: [[42, 5.5, 4], [46.5, 5, 3.75], [47.5, 3.5, 2.5]] },
      block('head', [0, 40, -8], [1.5, 1.25, 0.5], JADE),
    ]),
  },
  {
    name: 'tiger', cut: 'tunic', skin: 0xe8ae80, hair: BROWN_HAIR,
    robe: 0x58a84e, trim: 0xfbe9a8, sash: TIGER, skirt: 0x58a84e, trousers: 0xb8402f,
    extras: hood(TIGER, 'hood_tiger', 'figure_stripes').concat(
      pair({ joint: 'head', x: 6, z: -1, slant: [1.5, 0], color: TIGER, rings: [[42.5, 3, 1.5], [46, 2.5, 1.25, BROWN_HAIR], [48, 0.75, 0.5]] }),
      pair(ball('head', [8.5, 28.5, -4.5], 1.75, CREAM)),
    ),
  },
  {
    name: 'blossom', cut: 'gown', skin: 0xfde0cb, hair: 0x43303a,
    robe: 0xf7b3c2, trim: CREAM, sash: 0xd95b7c, skirt: 0x8fd3bb, trousers: CREAM,
    extras: [
      ...backHair(0x43303a, 27), crown(0x43303a), ball('head', [0, 45.5, 2], 4, 0x43303a),
      { joint: 'head', z: 7, color: 0x43303a, pattern: 'figure_hair', rings: [[19, 1.5, 0.75], [24, 4, 1.25], [31, 5.5, 1.25]] },
      // A hairpin with a jade drop, and a flower.
      block('head', [-1, 46, 2], [8, 0.4, 0.4], GOLD),
      block('head', [-9, 44.25, 2], [0.6, 1.5, 0.6], JADE),
      ball('head', [6.5, 41, -6.5], 2.5, 0xff8fab),
      block('head', [6.5, 41, -9], [0.75, 0.75, 0.25], GOLD),
    ],
  },
  {
    name: 'sage', cut: 'gown', skin: 0xe6b48c, hair: WHITE_HAIR,
    robe: 0x7a5aa6, trim: 0xead9a6, sash: GOLD, skirt: 0x684a94, trousers: CREAM,
    extras: [
      ...backHair(WHITE_HAIR), crown(WHITE_HAIR), ball('head', [0, 46.25, 1], 2.75, WHITE_HAIR),
      block('head', [0, 43.75, 1], [2.5, 0.75, 2.5], GOLD),
      block('head', [0, 46.25, 1], [6, 0.4, 0.4], 0x8a5a34),
      { joint: 'head', z: -7.5, slant: [0, 1], color: WHITE_HAIR, pattern: 'figure_hair', rings: [[20, 0.5, 0.5], [25.5, 3.5, 1.25], [28.5, 4, 1]] },
    ],
  },
  {
    name: 'ranger', cut: 'tunic', skin: 0xc68a5c, hair: BROWN_HAIR,
    robe: 0x3d4058, trim: RED, sash: GOLD, skirt: 0x3d4058, trousers: 0x8c2f2a,
    extras: ribbons('head', [5, 39, 8], 9, RED).concat([
      ...backHair(BROWN_HAIR), crown(BROWN_HAIR),
      // A headband, and a high ponytail.
      { joint: 'head', color: RED, bevel: 0.3, rings: [[37.75, 9.25, 8.25], [39.5, 9.25, 8.25]] },
      block('head', [0, 44, 4], [1.75, 1, 1.75], GOLD),
      ball('head', [0, 46.5, 6], 3, BROWN_HAIR),
      { joint: 'head', z: 12, slant: [0, -3.5], color: BROWN_HAIR, pattern: 'figure_hair', rings: [[27, 0.5, 0.5], [34, 2.5, 1.75], [43, 3, 2.25], [47.5, 2, 1.5]] },
    ]),
  },
  {
    name: 'panda', cut: 'tunic', skin: 0x9c6644, hair: BLACK_HAIR,
    robe: 0xf2c94c, trim: CHARCOAL, sash: 0x4f9e52, skirt: 0xf2c94c, trousers: CHARCOAL,
    extras: hood(0xfaf8f2, 'hood_panda', 'figure_cloth').concat(
      pair(ball('head', [7, 45, 0], 3, CHARCOAL)),
      // A cane of bamboo, slung on the back.
      { joint: 'body', x: -4, z: 5.5, slant: [13, 3], color: 0x6fbf57,
        rings: [[12, 1, 1], [18, 1, 1, 0x3f8a3c], [19, 1, 1, 0x6fbf57], [25, 1, 1, 0x3f8a3c], [26, 1, 1, 0x6fbf57], [30, 1, 1]] },
    ),
  },
];

/** A look that this version does not know is shown as the first. */
export function lookAt(index: number): Look {
  return LOOKS[index] ?? LOOKS[0];
}

/** The bare head, which has the face on it. */
// prettier-ignore
export function headOf({ name, skin }: Look, areEyesShut = false): Solid {
  return { joint: 'head', color: skin, bevel: 0.3, front: areEyesShut ? `face_${name}_shut` : `face_${name}`,
    rings: [[27, 6, 5.5], [29, 8, 7], [39, 8, 7]] };
}

/** All that a figure is made of, apart from its bare head and what it holds. */
// prettier-ignore
export function solidsOf(look: Look): Solid[] {
  const { name, skin, robe, trim, sash, skirt, trousers } = look;
  const isGown = look.cut === 'gown';
  const [hem, flare, cuff] = isGown ? [3.5, 8, 3.75] : [9, 7.25, 2.75];
  const sleeve: Solid = { joint: 'rightArm', x: 6.5, color: robe, pattern: 'figure_cloth',
    rings: [[15.5, 2.5, cuff, trim], [17, 2.5, cuff, robe], [25, 1.75, 2], [26.5, 1, 1.5]] };
  const hand = block('rightArm', [6.5, 14.25, 0], [1.5, 1.5, 1.5], skin);
  const leg: Solid = { joint: 'rightLeg', x: 3, color: trousers, rings: [[2.5, 1.5, 1.5], [5, 2.25, 2.25], [11, 2.25, 2.25]] };
  const shoe: Solid = { joint: 'rightLeg', x: 3, z: -1, color: CHARCOAL, rings: [[0, 2, 3.25, CREAM], [0.75, 2, 3.25, CHARCOAL], [2.75, 1.75, 2.5]] };
  const solids: Solid[] = [
    { joint: 'body', color: robe, pattern: 'figure_cloth', front: `collar_${name}`, rings: [[18, 5.25, 3.5], [25.5, 5.75, 3.75], [27, 4, 3]] },
    block('body', [0, 17.5, 0], [5.75, 1.25, 4], sash),
    { joint: 'body', color: skirt, bevel: 0.3, pattern: 'figure_pleats',
      rings: [[hem, flare, flare - 1.5, trim], [hem + 1.25, flare - 0.25, flare - 1.75, skirt], [16.5, 5.5, 3.75]] },
    { joint: 'body', x: 2, z: isGown ? -6.25 : -5.75, slant: [-0.5, isGown ? 2 : 1.5], color: sash, rings: [[hem + 2, 1.25, 0.25], [17, 0.75, 0.25]] },
    sleeve, mirrored(sleeve, 'leftArm'), hand, mirrored(hand, 'leftArm'),
    leg, mirrored(leg, 'leftLeg'), shoe, mirrored(shoe, 'leftLeg'),
  ];
  return solids.concat(look.extras);
}

/** What a flying player stands on. */
// prettier-ignore
export const CLOUD: readonly Solid[] = [[0, 0, 9, 0], [-8.5, 2, 5, 0.75], [8.5, 1, 5.5, 0.75], [1, 10, 4.5, 1.5]].map(
  ([x, z, radius, rise]): Solid => ({ joint: 'cloud', x, z, color: 0xffffff, bevel: 0.5,
    rings: [[rise - 5, radius * 0.6, radius * 0.6, 0xffe9b8], [rise - 2.5, radius, radius, 0xffffff], [rise + 0.25, radius * 0.7, radius * 0.7]] }),
);
