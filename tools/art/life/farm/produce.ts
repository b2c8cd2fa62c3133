/** Icons of what is grown and caught, and of the tools for it. */
import { IRON } from '../../blocks/minerals';
import { outlined, type Palette, type Tile } from '../../canvas';

export const GREENS = { e: 0x2f7a34, g: 0x56a840, v: 0x8fd15e };
const HANDLE = { h: 0xb07c48, t: 0x84562f, r: 0xe2402e, s: 0xa82622 };

function hoe(blade: Palette): Tile {
  return outlined(
    { ...HANDLE, ...blade },
    `
    ......wwwlm...
    ....wwlmmmdrt.
    ..wwlmdd..rs..
    .wllmd...ht...
    .wlmd...ht....
    .wmd...ht.....
    ..d...ht......
    .....ht.......
    ....ht........
    ...ht.........
    ..ht..........
    .ht...........
    ht............`,
  );
}

const PLUMP_FISH = `
  ......fff.....
  ....fdddddd...
  f..ddmsmsmmd..
  ffddmsmsmsmkm.
  .ffmmmsmsmlllm
  .ffllslslsllw.
  ff.wllllllww..
  f...wwwwwww...
  .....ff..f....`;

const WHISKERED_FISH = `
  ............f.
  .......ff..f..
  f....dddddddd.
  ff.ddmmsmmmkmm
  .fdmmsmmmsmmmm
  .ffllllllllllw
  ff..wwwwwwwww.
  f.....f..f.f.f
  ..........f..f`;

function fish(picture: string, d: number, m: number, s: number, l: number, w: number, f: number): Tile {
  return outlined({ k: 0x261c20, d, m, s, l, w, f }, picture);
}

export const PRODUCE_TILES: Readonly<Record<string, Tile>> = {
  hoe: hoe({ d: 0x5f646f, m: 0x7c818b, l: 0x969ba4, w: 0xb0b4bb }),
  iron_hoe: hoe(IRON),
  fishing_rod: outlined(
    { ...HANDLE, b: 0xd9c668, n: 0x8f9a3c, w: 0xf6f4ec },
    `
    ...........bw.
    ..........b.w.
    .........n..w.
    ........b...w.
    .......b....w.
    ......n.....w.
    .....b......r.
    ....b......rrs
    ...n.......www
    ..ht........w.
    .ht...........
    ht............`,
  ),
  wild_seeds: outlined(
    { d: 0x9a7442, m: 0xc49c5c, l: 0xe2c488, r: 0xdc3a2e, k: 0x5c3c22, y: 0xf2d450, ...GREENS },
    `
    ...l.ky.m...
    ...llykmm...
    ....lmmd....
    ....rrrr....
    ...llmmmr...
    ..llmmmmmd..
    .llmvmmgmmd.
    .lmmmvgmmmd.
    .lmmmmemmdd.
    .lmmmmemmdd.
    ..mmmmdddd.y
    k..dddddd.k.`,
  ),
  wheat: outlined(
    { d: 0xb87c26, m: 0xe2a838, l: 0xfad978, s: 0xd2b660 },
    `
    .......l...l.l
    ......lml.lml.
    .....lmd.lmdl.
    .....lmdlmdm..
    .....mdlmdm...
    .....s.mdm.ll.
    ....s..s.llmml
    ....s.s.lmmdd.
    ...sss.smdd...
    ...ssss.......
    ..ddd.........
    .sss..........
    s.s...........`,
  ),
  cabbage: outlined(
    { ...GREENS, w: 0xfbfdf0, l: 0xdcecc0 },
    `
    ...gv.vvg...
    .gvvgvvggge.
    gvvgvvgvggge
    gvggvlgvgege
    .gvlgwvglge.
    .ggwvwlvwge.
    ..gwlwwlwe..
    ..vwlwwlwv..
    ..lwwlwwll..
    ..lwwlwwll..
    ...wwwlll...
    ....llll....`,
  ),
  radish: outlined(
    { ...GREENS, r: 0xe23c58, p: 0xf77c8c, d: 0xae2444, w: 0xfff4ee },
    `
    ........vg...
    .......vge.vg
    .......ge.vge
    .......gegge.
    ....pprrge...
    ...ppprrrggv.
    ..ppwprrrd.ge
    ..ppprrrrd...
    ..prrrrrdd...
    ..wrrrrdd....
    ..wwrddd.....
    .ww..........
    w............`,
  ),
  soybean: outlined(
    { ...GREENS, y: 0xf2d878, l: 0xfff2b8, d: 0xc8a444 },
    `
    ...........e.
    ........vvge.
    .......vvgge.
    .....vgvgge..
    ....vvggee...
    ..vgvgge.....
    .vvggee..ly..
    .vgge....yd..
    gge...ly...ly
    e.....yd...yd
    ........ly...
    ........yd...`,
  ),
  chilli: outlined(
    { ...GREENS, r: 0xe42c22, l: 0xff7a58, d: 0xa41a1c },
    `
    ..........ge
    .........g..
    .......vgge.
    ......rrgee.
    ......lrrrd.
    .....rlrrrd.
    .....lrrrd..
    ....rlrrrd..
    ...rrrrrd...
    r.rrrrdd....
    .rrddd......`,
  ),
  tea_leaves: outlined(
    { ...GREENS, l: 0xcdeb8a },
    `
    ......l......
    ......lv.....
    vv....lv.....
    vvvg..vg..vvg
    .vlgg.vg.vlgg
    .gglgeg.vlgge
    ..ggleg.lgge.
    ...eeegggee..
    ......g......
    .....ge......
    ....ee.......`,
  ),
  mandarin: outlined(
    { ...GREENS, o: 0xf88c1c, l: 0xffb444, w: 0xffe2a0, d: 0xd0600e },
    `
    .......vvg..
    .....evgge..
    ...lleooo...
    .lllloooood.
    .lwwlooooood
    llwloooodood
    llloooooood.
    loooodoooodd
    .ooooooooddd
    .oooooddddd.
    ...dddddd...`,
  ),
  lychee: outlined(
    { ...GREENS, r: 0xd8344c, p: 0xf4707c, d: 0x9c2038, t: 0x84562f, w: 0xfffaf4, l: 0xe4dcd8 },
    `
    ......t.vvg..
    .....ttvgge..
    ....t..t.....
    ...t....t....
    .prpr...prp..
    prprdr.prrrd.
    rprrrdprdrdrd
    prrdrdwrwwrld
    rrdrddwwwwwll
    .rddd..wwwll.
    ........lll..`,
  ),
  carp: fish(PLUMP_FISH, 0x5c6238, 0x94944c, 0x747840, 0xcfc484, 0xf2ecc4, 0xdc6c34),
  golden_carp: fish(PLUMP_FISH, 0xdc7c14, 0xffc428, 0xf09c1c, 0xffe470, 0xfffad0, 0xf04424),
  croaker: fish(PLUMP_FISH, 0x5c7488, 0x9cb0b8, 0x84989c, 0xf0dc84, 0xfcc83c, 0xe8b838),
  catfish: fish(WHISKERED_FISH, 0x3c4450, 0x5c6878, 0x485260, 0x9ca4a8, 0xdcdcd0, 0x747c88),
  cave_fish: fish(WHISKERED_FISH, 0xe0a8b4, 0xf8d4d8, 0xecbcc4, 0xfce8e8, 0xffffff, 0xb4dcec),
  eel: outlined(
    { d: 0x6c4c20, m: 0x9c7428, l: 0xe8c058, k: 0x1c1418 },
    `
    ........dddd..
    .......dmmmkm.
    ......dmllllll
    ......dml.....
    ......dmml....
    ..ddd..dmml...
    .dmmmd..dmml..
    dmllmmd..dml..
    ml..lmmddmml..
    m....lmmmml...
    m.....llll....`,
  ),
  shrimp: outlined(
    { d: 0xd05c3c, m: 0xf48c64, l: 0xffc4a0, k: 0x261c20 },
    `
    .......dddddd
    ......d......
    ...mmmmmm..dd
    ..mldlllkmd..
    .mlldmmmmmmm.
    .dddm.d.d....
    mllm..d.d....
    mlmm.........
    .ddm....m....
    .mlmd.mlm....
    ..mmdmmll....
    .......mmm...`,
  ),
  crab: outlined(
    { d: 0x3c5850, m: 0x5c8470, l: 0x8cb090, w: 0xf0e4c0, k: 0x1c1a22 },
    `
    .w.w......w.w.
    .lml......lml.
    .mmd.k..k.mmd.
    ..m..w..w..m..
    ...mllllllm...
    ...llmmmmmd...
    mmmlmmdmmmdmmm
    d..lmmmmmdd..d
    .mm.dddddd.mm.
    .d..m....m..d.
    ...d......d...`,
  ),
};
