/** The coats and faces of animals. A face with a clear ground is worn over a coat of any colour. */
import { outlined, over, type Tile } from '../canvas';
import { coat, skin } from '../creatures';

const INK = { k: 0x261c20, w: 0xffffff, p: 0xeea0a0, g: 0x7cc25c, c: 0xf2ead8, r: 0xf0485c };

const white = coat([0xe8e4dc, 0xf2efe8, 0xfaf8f3], 500);
const tan = coat([0xc8924e, 0xd29c56, 0xdba862], 501);
const buffalo = coat([0x555a62, 0x5e636b, 0x686d75], 502, 4, 2);

const [dogEyes, horseEyes, catFace] = [
  '........ .c....c. .wk..kw. .kk..kk. ........ ........ ........ ........',
  '...cc... ...cc... wk.cc.kw kk.cc.kk kk.cc.kk ...cc... ........ ........',
  '........ ........ .gk..kg. .gk..kg. ........ ..wppw.. .wwwwww. ..wwww..',
].map((picture) => skin(INK, picture));
const snout = skin(INK, '........ ........ ........ ........ ..ckkc.. ..ckkc.. ..cccc.. ..cppc..');
const bay = coat([0x8c4c2a, 0x985430, 0xa45e36], 505, 4, 2);
const ginger = coat([0xcc7630, 0xe08c3c, 0xeca050], 506, 1, 4);

export const ANIMAL_TILES: Readonly<Record<string, Tile>> = {
  white_fur: white,
  tan_fur: tan,
  buffalo_hide: buffalo,
  black_fur: coat([0x2c2a30, 0x343238, 0x3c3a41], 503),
  dark_fur: coat([0x3a2c26, 0x44342c, 0x4e3c32], 504, 1, 4),
  bay_fur: bay,
  ginger_fur: ginger,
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
  nostrils: skin(
    { ...INK, m: 0x8a7470, d: 0x6c5854 },
    'mmmmmmmm mmmmmmmm mkkmmkkm mkkmmkkm mmmmmmmm mmmmmmmm mddddddm mmmmmmmm',
  ),
  dog_eyes: dogEyes,
  horse_eyes: horseEyes,
  cat_face: catFace,
  dog_portrait: over(over(snout, dogEyes), tan),
  horse_portrait: over(
    over(
      skin(
        { ...INK, m: 0x8a7470 },
        '........ ........ ........ ........ ........ ..mmmm.. .mkmmkm. .mmmmmm.',
      ),
      horseEyes,
    ),
    bay,
  ),
  cat_portrait: over(catFace, ginger),
  hen_portrait: over(
    skin({ ...INK, y: 0xf6c445 }, '..rrrr.. ...rr... .wk..kw. .kk..kk. ...yy... ...yy... ...rr... ........'),
    ginger,
  ),
  saddle_cloth: (x, y) => (y > 12 || x < 2 || x > 13 ? 0xf0c048 : (x + y) % 6 < 2 ? 0x1f6f78 : 0x28858c),
  egg: outlined(
    { w: 0xfffaf0, l: 0xf6e2c0, d: 0xdcbc90 },
    `
    ...wwl...
    ..wwwll..
    .wwwllll.
    .wwlllll.
    wwlllllld
    wllllllld
    wllllllld
    llllllldd
    .llllddd.
    ..ddddd..`,
  ),
  milk: outlined(
    { w: 0xffffff, c: 0xf4f0e4, l: 0xc98d58, m: 0xa86c40, d: 0x7f4e2e, r: 0xd8342c },
    `
    ..llllmm..
    ..lwwwcm..
    ...lmmd...
    ..rrrrrr..
    .llmmmmmd.
    llmwwwcmdd
    lmmwwwcmdd
    lmmwwccmdd
    .mmmmmmdd.
    ..mddddd..`,
  ),
  lead: outlined(
    { l: 0xe4c58a, d: 0xb08a4c, r: 0xd8342c },
    `
    ...ldldl....
    ..d.....d...
    .l.......l..
    .d.......d..
    .l.......l..
    ..d.....d...
    ...ldrrl....
    .....rrd....
    ......l.....
    ......d..ld.
    .......ld..l`,
  ),
  saddle: outlined(
    { l: 0xb8743c, m: 0x8c4c2a, d: 0x66361e, t: 0x28858c, y: 0xf0c048, i: 0xc3ccd6 },
    `
    ll.........l.
    lml.......lm.
    .mmllllllmmd.
    .dmmmmmmmmdd.
    .yttttdtttty.
    .yttttdtttty.
    .yttttdtttty.
    .yyyyydyyyyy.
    .....iii.....
    .....i.i.....
    .....iii.....`,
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
