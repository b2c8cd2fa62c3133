/** Skins of creatures. Each is stretched over one face of a box, so all are drawn at 8×8. */
import { mottled, over, sketch, type Palette, type Tile } from './canvas';

/** Blows the middle 8×8 pixels up to fill the tile. */
function doubled(tile: Tile): Tile {
  return (x, y) => tile(4 + (x >> 1), 4 + (y >> 1));
}

export function coat(ramp: readonly number[], salt: number, width = 2, height = 2): Tile {
  return doubled(mottled(ramp, salt, width, height, 0.3));
}

export function skin(palette: Palette, picture: string): Tile {
  return doubled(sketch(palette, picture));
}

const EYE = { k: 0x261c20, w: 0xffffff };
const SHADE = { d: 0x1f2050, m: 0x2b2d6b, l: 0x3a3e86, t: 0x35b5ac, e: 0x23807f };
const SKITTER = { k: 0x21152f, d: 0x38234f, m: 0x4f3270, l: 0x7350a0 };

const boarHide = coat([0x66503f, 0x715947, 0x7b634f, 0x866d58], 89, 2, 4);
const goatSkin = coat([0xc9a678, 0xd3b285, 0xdcbd92], 91);
const duckFeathers = coat([0xe4e7ec, 0xf5f6f6, 0xffffff, 0xffffff], 92, 2, 1);
const shadeSkin = coat([0xa3bba9, 0xafc6b3, 0xbad0bd], 93);
const traderSkin = coat([0xe6b48c, 0xecbd96, 0xf1c6a0], 94);

export const CREATURE_TILES: Readonly<Record<string, Tile>> = {
  boar_hide: boarHide,
  boar_face: over(
    skin(
      { ...EYE, d: 0x3e3028 },
      `
    ...dd...
    ...dd...
    .wk..kw.
    .kk..kk.
    ........
    ........
    ........
    ........`,
    ),
    boarHide,
  ),
  boar_snout: skin(
    { l: 0xf9bcb4, m: 0xee9c98, d: 0xd47e80, k: 0x7d3a42 },
    `
    lllllllm
    lmmmmmmd
    lmmmmmmd
    lkkmmkkd
    lkkmmkkd
    lkkmmkkd
    mmmmmmmd
    dddddddd`,
  ),
  goat_wool: coat([0xdcd0b4, 0xebe1c8, 0xf5edd9, 0xfdf8ea], 90),
  goat_face: over(
    skin(
      { ...EYE, c: 0xf5edd9, p: 0xe8a08c, d: 0x6e4c38 },
      `
    cccccccc
    c.cccc.c
    ...cc...
    .k.cc.k.
    .k.cc.k.
    p.cddc.p
    ..cccc..
    ...ww...`,
    ),
    goatSkin,
  ),
  goat_skin: goatSkin,
  horn: (_, y) => [0xcfc2a4, 0xb9aa8a, 0x94856a, 0xb9aa8a][(y >> 1) % 4],
  duck_feathers: duckFeathers,
  duck_face: over(
    skin(
      { ...EYE, p: 0xfbd0c8 },
      `
    ........
    ........
    .k....k.
    .k....k.
    pp....pp
    ........
    ........
    ........`,
    ),
    duckFeathers,
  ),
  duck_bill: (_, y) => (y < 4 ? 0xffb547 : y < 12 ? 0xf79a2c : 0xdc7a20),
  shade_robe: skin(
    SHADE,
    `
    lmtmmtmd
    lmmttmmd
    lmmmtmmd
    lmdmemmd
    lmmmtmdd
    lmdmemmd
    mmdmtmdd
    tttttttt`,
  ),
  shade_face: over(
    skin(
      { y: 0xf7d648, r: 0xd2382a, g: 0x1fe0d0, k: 0x2c4a4c, w: 0xe0fffa },
      `
    ...yy...
    ...yr...
    .kkyrkk.
    .gwyywg.
    .ggyrgg.
    ...yy...
    ........
    ..wkkw..`,
    ),
    shadeSkin,
  ),
  shade_skin: shadeSkin,
  shade_hat: skin(
    { k: 0x1c1b24, m: 0x2b2a37, l: 0x3c3b4c, r: 0xc93228, s: 0x98241f },
    `
    lllllllm
    lmmmmmmk
    lmmmmmmk
    mmmmmmkk
    rrrrrrrr
    ssssssss
    mmmmmmmk
    kkkkkkkk`,
  ),
  skitter_shell: skin(
    SKITTER,
    `
    lllkdllm
    lmmklmmd
    mmdkmmdd
    kkkkkkkk
    llmkllmd
    mmdkmmdd
    kkkkkkkk
    lmdklmmd`,
  ),
  skitter_face: skin(
    { ...SKITTER, a: 0xffa826, y: 0xffec9a, b: 0xdccbb0 },
    `
    mllllllm
    mmmmmmmm
    myammyam
    maammaam
    dmmddmmd
    dbkkkkbd
    dbkkkkbd
    kdbkkbdk`,
  ),
  skitter_leg: (_, y) => [SKITTER.m, SKITTER.d, SKITTER.d, SKITTER.k][(y >> 1) % 4],
  trader_robe: skin(
    { d: 0x2d569a, m: 0x3a6cb8, l: 0x5085cc, w: 0xf1ebdb, s: 0xe6b040, r: 0xbf8428 },
    `
    lmwmmwmd
    lmmwwmmd
    lmmwmmmd
    ssssssss
    lmmmmsmd
    lmdmmrmd
    lmdmmmmd
    dddddddd`,
  ),
  trader_face: over(
    skin(
      { ...EYE, g: 0xe0ded8, p: 0xf0a08c, n: 0xd99e78, r: 0xb8605a },
      `
    ........
    www..www
    g......g
    .kk..kk.
    .p.nn.p.
    .wwwwww.
    gwwrrwwg
    .gwwwwg.`,
    ),
    traderSkin,
  ),
  trader_skin: traderSkin,
  trader_hat: doubled((x, y) => [0xe9cd80, 0xdbb965, 0xbd9848, 0xdbb965][(x + y * 3) % 4]),
};
