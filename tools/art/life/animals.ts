/** The coats and faces of animals. A face with a clear ground is worn over a coat of any colour. */
import { over, type Tile } from '../canvas';
import { coat, skin } from '../creatures';

const INK = { k: 0x261c20, w: 0xffffff, p: 0xeea0a0, g: 0x7cc25c, c: 0xf2ead8, r: 0xf0485c };

const white = coat([0xe8e4dc, 0xf2efe8, 0xfaf8f3], 500);
const tan = coat([0xc8924e, 0xd29c56, 0xdba862], 501);
const buffalo = coat([0x555a62, 0x5e636b, 0x686d75], 502, 4, 2);

export const ANIMAL_TILES: Readonly<Record<string, Tile>> = {
  white_fur: white,
  tan_fur: tan,
  buffalo_hide: buffalo,
  black_fur: coat([0x2c2a30, 0x343238, 0x3c3a41], 503),
  dark_fur: coat([0x3a2c26, 0x44342c, 0x4e3c32], 504, 1, 4),
  bay_fur: coat([0x8c4c2a, 0x985430, 0xa45e36], 505, 4, 2),
  ginger_fur: coat([0xcc7630, 0xe08c3c, 0xeca050], 506, 1, 4),
  grey_fur: coat([0x6c6c70, 0x88888a, 0x9c9c9c], 507, 1, 4),
  red_cord: (x) => (x > 5 && x < 10 ? 0xf0c048 : 0xd8342c),
  deer_hide: over((x, y) => (y < 10 && (x + 3 * (y >> 2)) % 6 < 2 && (y & 2) === 2 ? 0xf8f0dc : null), tan),
  fond_heart: skin(
    INK,
    `
    ........
    .rr..rr.
    rwrrrrrr
    rrrrrrrr
    rrrrrrrr
    .rrrrrr.
    ..rrrr..
    ...rr...`,
  ),
  muzzle: skin(
    INK,
    `
    cckkkkcc
    cckkkkcc
    cckkkkcc
    ccckkccc
    cccccccc
    cckkkkcc
    cccppccc
    cccppccc`,
  ),
  dog_eyes: skin(
    INK,
    `
    ........
    .c....c.
    .wk..kw.
    .kk..kk.
    ........
    ........
    ........
    ........`,
  ),
  horse_eyes: skin(
    INK,
    `
    ...cc...
    ...cc...
    wk.cc.kw
    kk.cc.kk
    kk.cc.kk
    ...cc...
    ........
    ........`,
  ),
  cat_face: skin(
    INK,
    `
    ........
    ........
    .gk..kg.
    .gk..kg.
    ........
    ..wppw..
    .wwwwww.
    ..wwww..`,
  ),
  deer_face: over(
    skin(
      INK,
      `
    ........
    ........
    wk....kw
    kk....kk
    cc....cc
    ........
    ........
    ........`,
    ),
    tan,
  ),
  buffalo_face: over(
    skin(
      INK,
      `
    ........
    ........
    .wk..kw.
    .kk..kk.
    ........
    ........
    ........
    ........`,
    ),
    buffalo,
  ),
  panda_face: over(
    skin(
      INK,
      `
    ........
    ........
    .kk..kk.
    kkw..wkk
    kkk..kkk
    kk....kk
    ........
    ........`,
    ),
    white,
  ),
};
