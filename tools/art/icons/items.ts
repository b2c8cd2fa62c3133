/** Icons of food and other things that are carried but not placed. */
import { outlined, type Palette, type Tile } from '../canvas';
import { IRON } from '../blocks/minerals';

const WHITE = { w: 0xffffff, l: 0xf5efe0, m: 0xdcd2bc, d: 0xb8ab92 };
const RED = 0xdc3a2e;

/** The digits are what it holds, from dark to light. */
export function bucket(contents: Palette): Tile {
  return outlined(
    { ...IRON, h: 0xb07c48, ...contents },
    `
    ...dhhhhd...
    ..d......d..
    .d........d.
    .dwwwwwlllk.
    w0011221110m
    w0122111210d
    lw11111110md
    .lwwlllmmmd.
    .lwllmmmmdd.
    .kkkkkkkkkk.
    .lwllmmmmdd.
    .lwllmmmmdd.
    ..kkkkkkkk..`,
  );
}

function meat(flesh: Palette): Tile {
  return outlined(
    { b: 0xfaf3e0, c: 0xd2c5a8, ...flesh },
    `
    .......lllm..
    .....lllmmmm.
    ....llwwmmmmd
    ...llwmmmfmmd
    ...lmmmfmmfmd
    ...lmfmmfmmdd
    ...mmmfmmmdd.
    ...mmmmmmddd.
    ...bmdddddd..
    bbbbc........
    bbbc.........
    .cbc.........
    ..cc.........`,
  );
}

export const ITEM_TILES: Readonly<Record<string, Tile>> = {
  coin: outlined(
    { k: 0x7d5522, d: 0xa0722c, m: 0xc4933c, l: 0xe0b556, w: 0xf7dc8e },
    `
    ....wwwl....
    ..wwlmmmll..
    .wlmmkkmmmd.
    .wmmmmmmmmd.
    wlmm....mmmd
    wmkm....lkmd
    wmkm....lkmk
    lmmm....lmdk
    .lmmmlllmmk.
    .lmmmkkmmdk.
    ..ddmmmdkk..
    ....dkkk....`,
  ),
  bucket: bucket({ 0: 0x383e4b, 1: 0x4b5362, 2: 0x4b5362 }),
  water_bucket: bucket({ 0: 0x2572bd, 1: 0x3b9ae6, 2: 0x9bd8fa }),
  lava_bucket: bucket({ 0: 0xdc421a, 1: 0xfb8424, 2: 0xffe070 }),
  rice: outlined(
    { e: 0xffe27a, g: 0xe5ac32, l: 0xd3c258, m: 0xa69a38, r: RED },
    `
    .....ege......
    ....egegge....
    .ege.lg.eg....
    egegl.l..gege.
    ge..l.l.legeeg
    eg..lml.l...ge
    g....lmlm...eg
    .....lmm....g.
    .....rrr......
    .....rrr......
    ....llmmm.....
    ....lmlmm.....
    ...lm.lm.m....`,
  ),
  rice_ball: outlined(
    { ...WHITE, k: 0x4a4038, g: 0x62b04c, e: 0x3a8438 },
    `
    .....wwwl.....
    ...wwwlwwll...
    ..wwlwwkwlwm..
    ..wwwkwwlwlm..
    .wwlwwwlwklmm.
    .wwwwlwwllmlm.
    .lwlwwlllmlmd.
    g.llwllmlmmd.g
    ggemlmlmmddege
    .ggggggggggee.
    ...eeeeeeee...`,
  ),
  bun: outlined(
    { ...WHITE, r: RED },
    `
    ......wl......
    .....wrrm.....
    ...wwmlmlml...
    ..wwmwwmwlml..
    .wwmwwmwwlmlm.
    wwwwwwmwllllmm
    wwwwwwlllllmmd
    lwwwlllllllmmd
    .lllllllmmmmd.
    ..mmmmmmdddd..`,
  ),
  peach: outlined(
    { r: 0xe8506a, p: 0xf9868c, l: 0xffb4a0, w: 0xffe2c4, d: 0xd9656c, g: 0x6cba4c, e: 0x3c8a3a },
    `
    .......r......
    .....rrrr.....
    ....pprrrr....
    ...plpprdpr...
    ..plwlppdppr..
    ..lwwlppdppp..
    .llwllppdpppd.
    .lllllppdpppd.
    .wllllldpppdd.
    ..wwllldlppd..
    .ggewwdllpgge.
    gggggellgggeee
    .geee....eeee.`,
  ),
  raw_meat: meat({ d: 0xb8384a, m: 0xe25c68, l: 0xf58c8e, w: 0xffd9d2, f: 0xfbc0ba }),
  roast_meat: meat({ d: 0x7d3c1c, m: 0xb0622a, l: 0xd68c3e, w: 0xf7cb7c, f: 0x6e3418 }),
  feather: outlined(
    { w: 0xffffff, l: 0xe4ebf2, m: 0xb4c2d4, q: 0xd9b97a, t: 0x4db8b0, d: 0x2d8896 },
    `
    .........tttt
    .......wttttd
    ......wwwtddd
    .....wwwwmld.
    ....wwwwmlll.
    ......wmlll..
    ...wwwml.....
    ...wwmllll...
    ...wmllll....
    ...qlll......
    ..q..........
    .q...........
    q............`,
  ),
  silk: outlined(
    { w: 0xffffff, l: 0xefe8f5, m: 0xc6b8da, r: RED, s: 0xa82622 },
    `
    ........wwwl..
    .......wwlmwl.
    ......wwlmwllm
    ......wlmwllmm
    .....rlmwllmm.
    ....wrrwllmm..
    ..wwlmrrmmm...
    .wwlmwlrs.....
    wwlmwllm......
    wlmwllmm......
    lmwllmm.l.....
    .wllmm..l..w..
    ..mmm....ll...`,
  ),
  ember: outlined(
    { d: 0x7a3fd0, m: 0xa866f2, l: 0xd6a8ff, w: 0xfcf2ff },
    `
    ......m....
    .....mm....
    ....mmd...l
    l...mld....
    ...mmlmd...
    ...mlllmd..
    .m.mllllmd.
    .mmllwwlmd.
    mmllwwwwlmd
    mmlwwwwwlmd
    dmlwwwwwlmd
    .dmlwwwlmd.
    ..dmlllmd..
    ...ddddd...`,
  ),
};
