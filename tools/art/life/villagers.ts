/** The faces and clothes of villagers, and the plaque that invites one. */
import { mix, outlined, over, sketch, type Tile } from '../canvas';
import { coat, skin } from '../creatures';

const SKIN = 0xefc29c;
const BLACK_HAIR = 0x2e2630;
const WHITE_HAIR = 0xcfcfd2;

/** h is hair, e eyes, w white, c cheeks, s shade, m the mouth and r red. A cap hides the first two rows. */
const FACES = {
  grandpa: `
    hhhhhhhhhhhhhhhh
    hhhhhhhhhhhhhhhh
    hh............hh
    h.....ssss.....h
    h..............h
    h.hhhh....hhhh.h
    .hh..........hh.
    ....ee....ee....
    ...e..e..e..e...
    ................
    ..cc...ss...cc..
    ....hhhhhhhh....
    ...hhh.mm.hhh...
    ...hh.hhhh.hh...
    .....hhhhhh.....
    .....hhhhhh.....`,
  uncle: `
    hhhhhhhhhhhhhhhh
    hhhhhhhhhhhhhhhh
    hhh..........hhh
    hh............hh
    h..............h
    h..hhhh..hhhh..h
    h..............h
    ....we....ew....
    ....ee....ee....
    ................
    ..c....ss....c..
    .....hhhhhh.....
    ....hh....hh....
    ......mmmm......
    ................
    .......hh.......`,
  lad: `
    hhhhhhhhhhhhhhhh
    hhhhhhhhhhhhhhhh
    hhhhhhhhhhh.hhhh
    hhhh.hhh.....hhh
    hh............hh
    h...hh....hh...h
    h..............h
    ....we....we....
    ....ee....ee....
    ....ee....ee....
    ..cc........cc..
    ................
    .....m....m.....
    ......mmmm......
    ................
    ................`,
  granny: `
    hhhhhhhhhhhhhhhh
    hhhhhhhhhhhhhhhh
    hhhhhhh..hhhhhhh
    hhhhh......hhhhh
    hhh...ssss...hhh
    hh............hh
    hh............hh
    h...ee....ee...h
    h..e..e..e..e..h
    ................
    ..ccc......ccc..
    ..cc.s....s.cc..
    ......m..m......
    .......mm.......
    ................
    ................`,
  auntie: `
    hhhhhhhhhhhhhhhh
    hhhhhhhhhhhhhhhh
    hhhhhhhhhh..hhhh
    hhhhhhh......hhh
    hhhh..........hh
    hh..ss....ss..hh
    hh............hh
    h..ewe....wee..h
    h...ee....ee...h
    h..............h
    ..cc........cc..
    ..cc........cc..
    ......r..r......
    .......rr.......
    ................
    ................`,
  lass: `
    hhhhhhhhhhhhhhhh
    hhhhhhhhhhhhhhhh
    hhhhhhhhhhhhrrhh
    hhhhhhhhhhhhrrhh
    hhh.hh.hh.hh.hhh
    hh............hh
    hh............hh
    hh.ewe....wee.hh
    hh.eee....eee.hh
    hh..ee....ee..hh
    hhcc........cchh
    h.cc........cc.h
    h......rr......h
    h..............h
    ................
    ................`,
};

function face(name: string, picture: string): Tile {
  const palette = {
    h: name.startsWith('gran') ? WHITE_HAIR : BLACK_HAIR,
    e: 0x2a1c22,
    w: 0xffffff,
    c: mix(SKIN, 0xff5f66, 0.35),
    s: mix(SKIN, 0x7a4028, 0.22),
    m: mix(SKIN, 0x6e1c1c, 0.72),
    r: 0xd8484a,
  };
  return over(sketch(palette, picture), () => SKIN);
}

/** m is the cloth and d its shade, t the trim, b the belt, a an apron and s skin. */
const ROBE = 'mmtsstmm mmmttmmm mmttdmmm mttdmmmm bbbbbbbb mmdmbmmm mmdmbmdm tttttttt';
const APRON = 'mmassamm mmammamm mmaaaamm mmaaaamm bbbbbbbb maaaaaam maabbaam daaaaaad';
const VEST = 'mmtsstmm mmtsstmm mmmttmmm mmmtmmmm mmmtmmmm bbbbbbbb mmmbmmmm dddbdddd';
const BACK = 'mmttttmm mmmmmmmm mmmmmmmm mmmmmmmm bbbbbbbb mmdmmmmm mmdmmdmm dddddddd';
const SLEEVE = 'mmmmmmmm mmmmmmmm mmmmmmmm mmmmmmmm dddddddd tttttttt ssssssss ssssssss';

/** Each trade has its cut, and two colours of cloth. */
const CLOTHES = {
  farmer: { front: VEST, cloths: [0x4a72a8, 0xc9a45e], t: 0xf0e8d4, b: 0x7a5632 },
  smith: { front: APRON, cloths: [0x5a5e6a, 0xb0483a], t: 0x3a3a44, b: 0x3a2a22, a: 0x8a5a36 },
  carpenter: { front: APRON, cloths: [0xd88438, 0x4f8f96], t: 0xf0e8d4, b: 0x6a4428, a: 0xe8d8b0 },
  herbalist: { front: ROBE, cloths: [0x5c9c58, 0xd888a0], t: 0xf4f0dc, b: 0x35683c },
  scholar: { front: ROBE, cloths: [0xe8ecf0, 0x7a62b0], t: 0x34508c, b: 0x263050 },
};

function wardrobe(): [string, Tile][] {
  return Object.entries(CLOTHES).flatMap(([trade, { front, cloths, ...colors }]) =>
    cloths.flatMap((m, i): [string, Tile][] => {
      const palette = { ...colors, m, d: mix(m, 0x1e1218, 0.2), s: SKIN };
      return [
        [`${trade}_front_${i}`, skin(palette, front)],
        [`${trade}_back_${i}`, skin(palette, BACK)],
        [`${trade}_sleeve_${i}`, skin(palette, SLEEVE)],
      ];
    }),
  );
}

const PLAQUE = { k: 0x5a3420, w: 0xe6c48a, r: 0xc8382c, g: 0xffd860, d: 0x7a4a2a };

/** An empty house on bare wood, which is painted red and lit once somebody lives there. */
function plaque(isTaken: boolean): Tile {
  return outlined(
    { ...PLAQUE, ...(isTaken ? { w: PLAQUE.r, d: PLAQUE.g } : { g: PLAQUE.w }) },
    `
    kkkkkkkkkkkk
    kwwwwwwwwwwk
    kwwwwddwwwwk
    kwwwddddwwwk
    kwwddddddwwk
    kddddddddddk
    kwwdwwwwdwwk
    kwwdwggwdwwk
    kwwdwggwdwwk
    kwwddddddwwk
    kwwwwwwwwwwk
    kkkkkkkkkkkk`,
  );
}

export const VILLAGER_TILES: Readonly<Record<string, Tile>> = {
  ...Object.fromEntries(Object.entries(FACES).map(([name, rows]) => [`${name}_face`, face(name, rows)])),
  ...Object.fromEntries(wardrobe()),
  villager_skin: () => SKIN,
  villager_legs: (_, y) => (y < 9 ? 0x4a4452 : y < 12 ? 0xe8e2d2 : 0x2a2428),
  black_hair: coat([BLACK_HAIR, 0x362e38, 0x3e3440], 540, 1, 4),
  white_hair: coat([0xc0c0c4, WHITE_HAIR, 0xdcdcde], 541, 1, 4),
  wicker: (x, y) => (y < 2 ? 0x8a6430 : ((x >> 2) + (y >> 1)) % 2 ? 0xc89c54 : 0xa87c3c),
  door_plaque: plaque(false),
  door_plaque_taken: plaque(true),
};
