/** Pottery, bronze and the kitchen. A turned pot shows the middle columns of its tile on every facet. */
import { blobs, brickwork, over, type Palette, shade, sketch, type Tile } from '../canvas';

const porcelain = over(
  sketch(
    { b: 0x2a4ea0, s: 0x7c9fd8 },
    `
    bbbbbbbb
    ........
    .s.ss.s.
    ........
    bbbbbbbb
    s.s..s.s
    ...bb...
    s.bssb.s
    b.bssb.b
    s..bb..s
    .s...s..
    ..sbs...
    ........
    bbbbbbbb
    .s.ss.s.
    bbbbbbbb`,
  ),
  () => 0xf4f6f4,
);

/** Dark at the foot, and lighter towards the shoulder. */
function glaze(ramp: readonly number[], salt: number): Tile {
  return (x, y) => shade(ramp, 0.95 - y * 0.05 + (blobs(salt, x, y, 1, 8) - 0.5) * 0.25);
}

/** A sketch in the top left corner of its tile, for a card that shows only that part. */
function fromCorner(palette: Palette, picture: string): Tile {
  const rows = picture.trim().split(/\s+/);
  const centred = sketch(palette, picture);
  return (x, y) => centred(x + ((16 - rows[0].length) >> 1), y + ((16 - rows.length) >> 1));
}

const bricks = brickwork(8, 4, [0xc9c4b6, 0x68727f, 0x77828f, 0x86919d, 0x98a2ac], 241);

/** White plaster with a blue wave, over a foot of grey brick. */
const stoveSide: Tile = (x, y) => {
  if (y >= 12) return bricks(x, y);
  if (y === 4) return 0x4c535f;
  return y === 6 + ((x >> 1) % 2) ? 0x5a82c0 : 0xf0ebdd;
};

/** The digits are the fire, from its coolest part to its hottest. */
function stoveFront(fire: Palette): Tile {
  const mouth = `
    ${'.......... '.repeat(7)}
    ...aaaa...
    .aaa00aaa.
    aa001000aa
    a00121010a
    a01222210a
    a12333221a
    a14433441a
    aaaaaaaaaa
    ..........`;
  return over(sketch({ a: 0xb9603f, ...fire }, mouth), stoveSide);
}

export const WARE_TILES: Readonly<Record<string, Tile>> = {
  porcelain,
  celadon_glaze: glaze([0x6fa58c, 0x84b89e, 0x9ccbb0, 0xb8dfc6], 242),
  brown_glaze: glaze([0x8a6a48, 0x4f2f1c, 0x633a20, 0x7a4a26, 0x96602f], 243),
  red_clayware: glaze([0x74382a, 0x8a4431, 0x9c5039], 244),
  old_bronze: (x, y) =>
    y % 4 === 0 ? 0xc9a04a : shade([0x4f8570, 0x7d6a34, 0x93793a, 0xa5873e], blobs(245, x, y, 2) * 1.1),
  still_water: (x, y) => shade([0x3f86b8, 0x4f9cc8, 0x7cc0de], blobs(246, x, y, 4, 1)),
  tea: () => 0xb8a030,
  ink_black: () => 0x2a2a33,
  wine_label: sketch(
    { r: 0xd23528, k: 0x2a1a18 },
    '...rr... ..rrrr.. .rkrkkr. rrrkrkrr rrkkkkrr .rkrkkr. ..rrrr.. ...rr...',
  ),
  steamer_side: (x, y) => [0xe6cf8c, x % 4 === 0 ? 0x9a7a3c : 0xd4b76e, 0xc9a95e, 0x86692f][y % 4],
  steamer_lid: (x, y) => (((x >> 1) + (y >> 1)) % 2 ? 0xe0c67e : 0xc4a458),
  stove_side: stoveSide,
  stove_front: stoveFront({ 0: 0x17161c, 1: 0x1d1b22, 2: 0x232128, 3: 0x232128, 4: 0x55504f }),
  stove_front_lit: stoveFront({ 0: 0x5c1c14, 1: 0xe2501e, 2: 0xffa22e, 3: 0xffe98c, 4: 0x8f2e16 }),
  // The spout, the knob and the handle, on a card that passes through the pot.
  teapot_fittings: fromCorner(
    { c: 0x6fa58c, l: 0x9ccbb0 },
    `
    ............
    .....ll.....
    .l..........
    .lc.....lll.
    ..cc......c.
    ...c....ccc.
    ............`,
  ),
  // The burner's ears, and three sticks that smoulder.
  incense_sticks: fromCorner(
    { b: 0xa5873e, s: 0x8f3a24, f: 0xffa22e },
    `
    .......f......
    .....f.s.f....
    .....s.s.s....
    .....s.s.s....
    .bb..s.s.s.bb.
    b..b.s.s.sb..b
    b..b.s.s.sb..b
    .bbb......bbb.
    ..bb......bb..`,
  ),
  // A rack of hanging brushes, and beside it those that stand in a pot.
  brush_rack: fromCorner(
    { w: 0x63291a, t: 0xd4b76e, k: 0x2a2a33, p: 0xf3ead0 },
    `
    wwwwwww.k..p
    w.t.t.w.t.kt
    w.t.t.w.t.tt
    w.t.t.w..tt.
    w.p.t.w.....
    w.k.k.w.....
    w.....w.....
    ww...ww.....`,
  ),
  mirror_glass: (x, y) => (Math.abs(x + y - 11) < 2 || x + y === 15 ? 0xfff6d8 : 0xe8d49a),
};
