/** The guardians, their altar and their gifts. */
import { outlined, over, shade, sketch, type Palette, type Tile } from '../canvas';
import { coat, skin } from '../creatures';

const INK = { k: 0x261c20, w: 0xffffff, r: 0xd8342c, y: 0xffd84a, g: 0xe2b04a };

/** A whole face from its left half, whose rows are eight letters long. */
function mirroredFace(palette: Palette, half: string, ground: Tile): Tile {
  const rows = half.trim().split(/\s+/);
  return over(
    sketch({ ...INK, ...palette }, rows.map((row) => row + [...row].reverse().join('')).join(' ')),
    ground,
  );
}

export function scales(d: number, m: number, l: number): Tile {
  return skin({ d, m, l }, 'lmmllmml mmmmmmmm dmmddmmd mddmmddm mllmmllm mmmmmmmm mddmmddm dmmddmmd');
}

function dragonFace(eye: Palette, ground: Tile): Tile {
  return mirroredFace(
    eye,
    `
    .......g
    gg....gy
    .ggg...g
    ..gggg..
    .kkkggg.
    kiiikkk.
    kiipiik.
    .kipiik.
    ..kkkk..
    ........
    g.......
    gg......
    g.......
    gg......
    g.......
    ........`,
    ground,
  );
}

export const fromMiddle = (x: number, y: number): number => Math.hypot(x - 7.5, y - 7.5);

const clay = coat([0xa8744c, 0xb68258, 0xc29064], 620);
const bronze = coat([0x3a7864, 0x468870, 0x58987c], 621);
const foxFur = coat([0xf0e8dc, 0xf8f2e8, 0xfffcf6], 622);
const dukeSkin = coat([0x4068c0, 0x4a76cc, 0x5884d8], 623);
const red = scales(0x9c2018, 0xd03424, 0xf05c34);
const nightmare = scales(0x2c1848, 0x4c2c78, 0x7448a8);

export const GUARDIAN_TILES: Readonly<Record<string, Tile>> = {
  general_clay: clay,
  general_bronze: over((_, y) => (y < 2 || y > 13 ? 0xd0a448 : null), bronze),
  general_armour: (x, y) =>
    x % 4 === 3 || y % 4 === 3
      ? 0x54382c
      : x % 4 === 1 && y % 4 === 0
        ? 0xd8483c
        : y % 4 === 0
          ? 0xa8805c
          : 0x8c6648,
  general_face: mirroredFace(
    { d: 0x845638, o: 0xff9c28 },
    `
    ........
    ........
    ........
    .kk.....
    ..kkkk..
    ....kkk.
    ..oyyk.d
    ..kook.d
    .......d
    d.....dd
    d..kkkk.
    ..kkkkkk
    .kk...dd
    .k......
    ......kk
    d.....kk`,
    clay,
  ),
  general_shield: mirroredFace(
    {},
    `
    gggggggg
    g.......
    g.ggg...
    g.g.g..g
    g.g....g
    g.gggg.g
    g.gyrg.g
    g.gggg.g
    g......g
    g....ggg
    g.g.....
    g.gggggg
    g..w.w.w
    g..w....
    g.......
    gggggggg`,
    bronze,
  ),
  general_crack: sketch(
    { o: 0xff7c18, y: 0xffe060, w: 0xffffff },
    `
    .......oo.......
    ......oyo....o..
    ..o...oyyo..oo..
    ..oo..oyyo.oyo..
    ...oyooywyoyo...
    ....oyywwyyo....
    .....oywwwyo....
    .ooooywwwwyoo...
    ..oyyywwwwyyyoo.
    ....ooywwyooo...
    .....oywyyyo....
    ....oyyyooyyo...
    ...oyooyo..oyo..
    ...oo.oyo...oo..
    ..oo...oo.......
    ........o.......`,
  ),

  fox_fur: foxFur,
  fox_red: coat([0xe03828, 0xf05030, 0xff7438], 624),
  fox_blue: coat([0x68a8f0, 0x84c0f8, 0xa8d8ff], 625),
  fox_ear: over((x, y) => (y < 4 ? 0xe03828 : x > 3 && x < 12 && y > 6 ? 0xf0a8a8 : null), foxFur),
  fox_face: mirroredFace(
    { a: 0xf8a820 },
    `
    ........
    .......r
    ......rr
    ...r...r
    ....r...
    rr......
    .rkkk...
    ..kaakk.
    ...kakk.
    ....kkr.
    rr......
    ........
    rrr.....
    ........
    ........
    ........`,
    foxFur,
  ),

  duke_skin: dukeSkin,
  duke_kilt: (x, y) => ((x + (y >> 2)) % 5 < 1 ? 0x3c2818 : y > 12 ? 0xe08c1c : 0xf4b030),
  duke_wing: (x, y) => (y > 11 && x % 4 === 3 ? null : y > 10 ? 0xf4c040 : x % 4 === 3 ? 0x202c60 : 0x34489c),
  duke_cloud: coat([0xa8b0c8, 0xc8d0e0, 0xe8ecf4], 626, 4, 2),
  duke_drum: (x, y) =>
    [0xd8342c, 0xd8342c, 0xf8ecc8, 0xf8ecc8, 0xf8ecc8, 0xe2b04a][Math.floor(fromMiddle(x, y) / 1.4)] ??
    0xb82820,
  duke_face: mirroredFace(
    {},
    `
    gggggggg
    .......y
    rr.....y
    rrrr....
    ..rrrr..
    .kkkrrr.
    kwwwwk..
    kwwkkk..
    kwwkkk..
    .kkkk...
    ........
    r.......
    rr......
    rr......
    rrr.....
    rrrr....`,
    dukeSkin,
  ),
  thunder_glow: coat([0xffd030, 0xffec70, 0xffffff], 627),

  dragon_scales: red,
  nightmare_scales: nightmare,
  dragon_belly: (_, y) => (y % 4 === 3 ? 0xd8a040 : 0xf8d880),
  dragon_face: dragonFace({ i: 0xfff4b0, p: 0x261c20 }, red),
  nightmare_face: dragonFace({ i: 0xff5ce0, p: 0xffffff }, nightmare),
  dragon_snout: skin(
    { ...INK, m: 0xe8a838 },
    'mmmmmmmm mkkmmkkm mkkmmkkm mmmmmmmm mmmmmmmm kkkkkkkk wkwkkwkw wkwkkwkw',
  ),
  flame_eye: over(
    skin(
      { i: 0xff5ce0, w: 0xffffff, k: 0x180c28 },
      '........ ..kkkk.. .kiiiik. kiiwwiik kiiwwiik .kiiiik. ..kkkk.. ........',
    ),
    nightmare,
  ),

  altar_top: (x, y) => (Math.floor(fromMiddle(x, y)) % 3 === 2 ? 0xf0c858 : 0x2c6454),
  altar_disc(x, y) {
    const radius = fromMiddle(x, y);
    if (radius > 7.9 || radius < 2) return null;
    if (radius > 6.8 || radius < 3) return 0xf0c858;
    return x % 3 === 0 && y % 3 === 0 ? 0xe0fff0 : shade([0x88e8b8, 0x58d0a0, 0x3cb488], (x + y) / 30);
  },
  dragon_pearl: (x, y) =>
    shade([0xfff0b0, 0xffc850, 0xff8c30, 0xf05028, 0xd03020], (y + ((x >> 1) % 2)) / 11),
  dragon_crown: outlined(
    { g: 0xf0c040, l: 0xffec90, d: 0xb88420, r: 0xe03828, p: 0xff9c78, j: 0x48c098 },
    `
    l..l......l..l
    g.lg......gl.g
    glg...pr...glg
    .gg..prrr..gg.
    ..g..rrrr..g..
    ..gl..rr..lg..
    ..ggl.gg.lgg..
    .lgggllllgggl.
    .gjggrggrggjg.
    .gggggggggggg.
    .dddddddddddd.`,
  ),
};
