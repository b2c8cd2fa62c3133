/** Fields, and what grows in them and on trees. */
import { blobs, outlined, type Palette, random, shade, sketch, type Tile } from '../../canvas';
import { GREENS } from './produce';

const BARK = { t: 0x8a6744, k: 0x5f432b };

/** Four ridges of clods, each lit along its top. They waver, or they would look like planks. */
function furrows(ramp: readonly number[]): Tile {
  return (x, y) => {
    const row = y + Number(blobs(311, x, y, 4) > 0.6);
    return shade(ramp, [0.55, 0.4, 0.22, -0.12][row % 4] + random(312, x, y) * 0.42);
  };
}

/** A picture of 16 pixels across that stands on the bottom of the tile. */
function standing(palette: Palette, picture: string): Tile {
  const gap = 16 - picture.trim().split(/\s+/).length;
  return sketch({ ...GREENS, ...palette }, '................ '.repeat(gap) + picture);
}

function hanging(palette: Palette, picture: string): Tile {
  const gap = 16 - picture.trim().split(/\s+/).length;
  return sketch({ ...GREENS, ...BARK, ...palette }, picture + ' ................'.repeat(gap));
}

const TALL_WHEAT = `
  .......l........
  ..l...lml....l..
  .lml..mld...lml.
  .mld..lmd.l.mld.
  .lmd.l.d.lmllmd.
  .mldlmls.mld.d..
  ..d.mlds.lmd.s..
  ..s.lmds..d..s..
  ..s..d.s..s.ts..
  t.s..s.st.s..s.t
  .ts..s.s..st.st.
  ..s.ts.s.ts..s..
  ..s..sts..s..s..
  ..t..t.t..t..t..`;

const YOUNG_BUSH = `
  ...vv......vv...
  ..vvgv.vv.vgvv..
  ...gevvggv.eg...
  ....e.geg..e....
  ..vge..e..egv...
  ....e..e...e....`;

/** The letters a, b and c are its flowers or its fruit, from light to dark. */
const BEAN_BUSH = `
  .......vv.......
  ..vv..vvgv..vv..
  .vvgv..geg.vvgv.
  ..geg.a.e...geg.
  .a.e.vb.egv.e.a.
  .b.evvc.evgve.b.
  .c.e.gg.e.a.e.c.
  .vvega..e.b.egv.
  vvge.b.ve.c.evgv
  ...e.c.ge...e...
  ...e....e...e...`;
const CHILLI_BUSH = `
  ......v.v.......
  ...v.vgvgv..v...
  ..vgv.geg..vgv..
  .vgegv.e.avgegv.
  .a.e.aveeab.e.a.
  ab.eabgeebbve.ba
  bb.ebb.e.bcge.bb
  bc.ebc.e.c..e.cb
  c.vec.vegv.veg.c
  ..ge...e....e...
  ...e...e....e...`;

function bush(picture: string, a: number, b: number, c: number): Tile {
  return standing({ a, b, c }, picture);
}

const RADISH = { r: 0xe23c58, p: 0xf77c8c, d: 0xae2444 };
const CABBAGE = { w: 0xfbfdf0, l: 0xdcecc0 };

const TWIG = `
  ..gv...kk...vg..
  .vgge.ktk..eggv.
  ..geett..ttteg..
  ....t..gv..t....
  ...vt.vgge.tv...
  ..vge..ee..egv..`;

function fruiting(palette: Palette, fruit: string): Tile {
  return hanging(palette, TWIG + fruit);
}

const ROUND_FRUIT = `
  ...lo.......t...
  ..lwoo......t...
  .llooood...lo...
  .loooood..lwoo..
  ..ooodd..llooood
  ...ddd...loooood
  ..........ooodd.
  ...........ddd..`;

function fruitSapling(fruit: number): Tile {
  return standing(
    { ...BARK, f: fruit },
    `
    ......vvv.......
    ....vvvggge.....
    ...vvgffggge....
    ...vggffgggge...
    ..vvggggggffe...
    ..vffggegeffe...
    ...ffgeeteee....
    .....e.tk.......
    .......tk.......
    .......tk.......
    .......kk.......
    ......ttkk......`,
  );
}

/** Small glossy leaves, of which `tips` are new. */
function teaFoliage(tips: number): Tile {
  return (x, y) =>
    random(321, x, y) < tips
      ? 0xbce46c
      : shade([0x1f5c30, 0x2a7038, 0x368442, 0x4c9c50], blobs(322, x, y, 2) * 0.6 + random(323, x, y) * 0.4);
}

export const FIELD_TILES: Readonly<Record<string, Tile>> = {
  field_dry: furrows([0x7c5a40, 0x94704e, 0xa4805a, 0xb08e68, 0xc0a07c]),
  field_wet: furrows([0x2c2428, 0x402a20, 0x503426, 0x5e3e2c, 0x6c4a34]),
  seedling: standing(
    {},
    `
    ......vv.vv.....
    .vv.v..vgv..v.vv
    ..vg....g....gv.
    ...e....e....e..`,
  ),
  wheat_1: standing(
    {},
    `
    .......v........
    ..v....v..v..v..
    ..v..v.g..v..v..
    v.g..v.g.vg..g.v
    .vg..gvg..g.vgv.
    ..g..g.g..g..g..
    ..e..e.e..e..e..`,
  ),
  wheat_2: standing({ l: 0xb8dc74, m: GREENS.v, d: GREENS.g, s: GREENS.g, t: GREENS.e }, TALL_WHEAT),
  wheat_3: standing({ l: 0xfde28c, m: 0xe8b040, d: 0xc08428, s: 0xd8bc60, t: 0xb09440 }, TALL_WHEAT),
  cabbage_1: standing(
    CABBAGE,
    `
    .......vv.......
    ...vv.vggv.vv...
    ...vggvlgvggv...
    ....eglllge.....
    ......lll.......`,
  ),
  cabbage_2: standing(
    CABBAGE,
    `
    ......vvvg......
    ..vv.vvggge.vg..
    .vvggvglgggvgge.
    .vgglgglgeglgge.
    ..eggllllglgge..
    ....eglwllge....
    ......wwll......`,
  ),
  cabbage_3: standing(
    { ...CABBAGE, y: 0xd4ec84 },
    `
    .....vyyvyv.....
    ...vvyyvyyvgg...
    ..vvgyvyyvyvge..
    ..vggvyvlvyggge.
    vv.gvlgvwgvlge.g
    vgvggwvlwlvwgegg
    .vgggwlwwwlwggge
    .eglgwlwwwlwglge
    ..eglwwlwlwllge.
    ...elwwlwlwlle..
    .....lwwwlll....`,
  ),
  radish_1: standing(
    RADISH,
    `
    ..v..v.....v..v.
    ..vgvg.....vgvg.
    ...gg.......gg..
    ...ee.......ee..`,
  ),
  radish_2: standing(
    RADISH,
    `
    ...v........v...
    v.vg.v...v.vg.v.
    vg.gvg...vg.gvg.
    .gvgg.....gvgg..
    ..geg......geg..
    ...e........e...
    ..prd......prd..`,
  ),
  radish_3: standing(
    RADISH,
    `
    ...v........v...
    v.vgv.v..v.vgv.v
    vgvggvg..vgvggvg
    ggvgegg..ggvgegg
    .egegg....egegg.
    ..eee......eee..
    ...e........e...
    ..prr......prr..
    .pprrr....pprrr.
    .prrrd....prrrd.
    .rrrdd....rrrdd.`,
  ),
  soybean_1: standing({}, YOUNG_BUSH),
  soybean_2: bush(BEAN_BUSH, 0xe4c8f4, GREENS.v, GREENS.g),
  soybean_3: standing(
    { a: 0xfff0a8, b: 0xf2d060, c: 0xc89c38, v: 0xc4cc5c, g: 0x98a840, e: 0x74802c },
    BEAN_BUSH,
  ),
  chilli_1: standing({ v: 0x64b850, g: 0x3c9040 }, YOUNG_BUSH),
  chilli_2: bush(CHILLI_BUSH, 0xffffff, GREENS.v, GREENS.g),
  chilli_3: bush(CHILLI_BUSH, 0xff7a58, 0xe42c22, 0xa41a1c),
  branch_0: hanging({}, TWIG),
  branch_1: fruiting(
    { w: 0xffffff, y: 0xffd850 },
    `
    ....w.......w...
    ...wyw.....wyw..
    ....w.......w...`,
  ),
  branch_2: fruiting(
    { l: 0xc4e484 },
    `
    ...lv.......t...
    ..lvvg.....lv...
    ...gg.....lvvg..
    ...........gg...`,
  ),
  peach_branch: fruiting({ w: 0xfff0d8, l: 0xffc4a0, o: 0xf87878, d: 0xd84460 }, ROUND_FRUIT),
  mandarin_branch: fruiting({ w: 0xffe2a0, l: 0xffb444, o: 0xf88c1c, d: 0xd0600e }, ROUND_FRUIT),
  lychee_branch: fruiting(
    { p: 0xf4707c, r: 0xd8344c, d: 0x9c2038 },
    `
    ..pr.t.....t.pr.
    .prrdpr...prprrd
    ..rdprrd.prrdrd.
    ...t.rd...rd.t..
    ..pr........pr..
    .prrd......prrd.
    ..rd........rd..`,
  ),
  mandarin_sapling: fruitSapling(0xf88c1c),
  lychee_sapling: fruitSapling(0xd8344c),
  tea_foliage: teaFoliage(0),
  tea_ripe: teaFoliage(0.2),
  tea_shoots: hanging(
    { l: 0xdcf498, v: 0xbce46c },
    `
    .......l........
    ..l...vlv....l..
    .vlv...v....vlv.
    ..v.l..g..l..v..
    ..gvlv.g.vlv.g..
    ..g.v..g..v..g..
    ..g.g.....g..g..`,
  ),
  tea_bush: outlined(
    { ...GREENS, ...BARK, l: 0xcdeb8a },
    `
    ...l...l....
    ..lvl.lvl.l.
    l.gvgggvggvl
    vgggeggggege
    gglgggelggee
    gegggeggegee
    .eegeegeeee.
    ...eetkee...
    .....tk.....
    ....ttkk....`,
  ),
};
