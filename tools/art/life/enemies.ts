/** The skins and faces of enemies, and the flames and rings of their attacks. */
import { outlined, over, sketch, type Tile } from '../canvas';
import { coat, skin } from '../creatures';
import { fromMiddle, GUARDIAN_TILES, scales } from './guardians';

const INK = { k: 0x261c20, w: 0xffffff, r: 0xd8342c, y: 0xffd84a };

/** From its edge to its heart. */
function flame(e: number, m: number, h: number): Tile {
  return sketch(
    { e, m, h },
    `
    ........e.......
    .......ee.......
    .......eee......
    ......eeee...e..
    ..e...eemee..e..
    ..ee.eemmee.ee..
    ..eeeemmmmeeee..
    .eeeemmmmmmeeee.
    .eeemmmhmmmmeee.
    eeemmmhhhmmmmeee
    eemmmhhhhhmmmmee
    eemmhhhhhhhmmmee
    eemmhhhhhhhhmmee
    .eemmhhhhhhmmee.
    ..eemmhhhhmmee..
    ....eemmmmee....`,
  );
}

const markRing: Tile = (x, y) => (fromMiddle(x, y) > 8.1 || fromMiddle(x, y) < 6.9 ? null : 0xff3a24);

const wisp = coat([0x8ff0b8, 0xa8f8c8, 0xc8ffdc], 600);
const paper = coat([0xeee8d8, 0xf6f1e4, 0xfdfaf0], 601, 4, 4);
const nian = scales(0x1c6a70, 0x2a8c8c, 0x4cb4a4);
const rock = coat([0x5c5e66, 0x6c6e76, 0x7c7e84, 0x8c8e92], 602);
const demon = coat([0x5aa060, 0x66ae68, 0x74ba72], 603);
const ghost = coat([0x7cb4b8, 0x8cc2c4, 0x9cd0cc], 604);

export const ENEMY_TILES: Readonly<Record<string, Tile>> = {
  ...GUARDIAN_TILES,
  red_flame: flame(0xf03a20, 0xff8c28, 0xffe880),
  green_flame: flame(0x28c088, 0x70eca8, 0xd8ffe4),
  fox_flame: flame(0x3c6cf0, 0x68c0ff, 0xe4faff),
  dark_flame: flame(0xb048f0, 0x7028c0, 0x24103c),
  mark_ring: markRing,
  mark_full: over(markRing, (x, y) => (fromMiddle(x, y) < 7 && (x + y) % 2 === 0 ? 0xff8c28 : null)),
  earth_spike: (x, y) =>
    Math.abs(x - 7.5) > y / 2 + 0.5 ? null : x < 7 ? 0xd0a070 : x < 10 ? 0xa87c54 : 0x7c583c,
  thunder_bolt: sketch(
    { y: 0xffe04a, w: 0xffffff },
    `
    ......ywwy
    .....ywwy.
    ....ywwy..
    ...ywwy...
    ..ywwy....
    .ywwwyyyy.
    .yyywwwwy.
    ....ywwy..
    ...ywwy...
    ..ywwy....
    .ywwyyyy..
    .yyywwwy..
    ....ywy...
    ...ywy....
    ...yy.....
    ..yy......`,
  ),
  daze_star: skin(INK, '...yy... ...yy... yyywwyyy .yywwyy. ..yyyy.. .yyyyyy. .yy..yy. y......y'),

  wisp_glow: wisp,
  wisp_face: over(
    skin(
      { k: 0x12483c, w: 0xffffff },
      '........ k......k .kk..kk. .kw..wk. .kk..kk. ........ ...kk... ...kk...',
    ),
    wisp,
  ),
  paper_white: paper,
  paper_red: coat([0xb82820, 0xcc3428, 0xdc4030], 605),
  paper_coat: over(
    skin({ ...INK, b: 0x3858a8 }, 'bb....bb .bb..bb. ..bbbb.. ...yr... ...ry... ...yr... rrrrrrrr b.b..b.b'),
    paper,
  ),
  paper_face: over(
    skin(INK, 'kkkkkkkk k..kk..k ........ .kk..kk. ........ rr....rr rr.kk.rr ........'),
    paper,
  ),
  imp_fur: coat([0x4a4034, 0x584c3c, 0x665844], 606, 1, 4),
  imp_mane: coat([0xd8c490, 0xe8d8a8, 0xf4e8c4], 607, 1, 4),
  imp_hand: coat([0x3c68b8, 0x4878c8], 608),
  imp_face: skin(
    { ...INK, d: 0x40362c, b: 0x4c8ce0, l: 0x88bcf4 },
    'dddddddd dkkddkkd dykrrkyd bllrrllb lbbrrbbl blrrrrlb dwkkkkwd dwddddwd',
  ),
  nian_scales: nian,
  nian_mane: coat([0xe08c1c, 0xf0a828, 0xfcc844], 609, 1, 4),
  nian_face: over(
    sketch(
      { ...INK, o: 0xf0a828, p: 0xe87868 },
      `
      ................
      ooo..........ooo
      .ooooo....ooooo.
      ..koooo..ooook..
      .kwwwwk..kwwwwk.
      .kwykkk..kkkywk.
      .kwykkk..kkkywk.
      ..kkkk....kkkk..
      ......pppp......
      oo...pkppkp...oo
      ookkkkkkkkkkkkoo
      .kwwkwwkkwwkwwk.
      .kwwkkkkkkkkwwk.
      .kwkkrrrrrrkkwk.
      ..kkwwrrrrwwkk..
      ...kkkkkkkkkk...`,
    ),
    nian,
  ),
  painted_robe: skin(
    { d: 0xc86488, m: 0xe488a4, l: 0xf4a8bc, w: 0xfff0ec },
    'lmmdlmmd lmmdlwmd lwmdlmmd lmmdlmmd lmmdlmwd lmwdlmmd lmmdlmmd wwwwwwww',
  ),
  painted_collar: skin(
    { m: 0xe488a4, l: 0xf4a8bc, w: 0xfff0ec, j: 0x48a088 },
    'mwwllwwm mmwwwwmm lmmwwmml lmwwmmml lwwmmmml jjjjjjjj jjjwwjjj mmmjjmmm',
  ),
  painted_face: over(
    skin({ ...INK, p: 0xf8bcb8 }, 'kkkkkkkk kkk..kkk k..r...k .kk..kk. ........ pp....pp ...rr... ........'),
    paper,
  ),
  demon_skin: demon,
  demon_face: over(
    skin(INK, 'kkkkkkkk kkk..kkk kk....kk .yk..ky. .ry..yr. ........ kwkwwkwk .wkkkkw.'),
    demon,
  ),
  lantern_paper: (x, y) =>
    x % 15 === 0 || y === 0 ? 0xd8582c : [0xf07434, 0xf89040, 0xffb050, 0xffd878][y >> 2],
  spirit_rock: over((x, y) => (x >> 1 === [2, 2, 3, 4, 4, 5, 5, 6][y >> 1] && y > 3 ? 0xf0a030 : null), rock),
  spirit_amber: coat([0xf09c28, 0xffbc40, 0xffe080], 610),
  rock_face: over(
    skin(
      { k: 0x2c2c34, a: 0xffb030, y: 0xfff0a0 },
      '........ kkkkkkkk kaykkyak .aa..aa. ........ .kkkkkk. .kakkak. ........',
    ),
    rock,
  ),
  pond_weed: coat([0x1c4838, 0x285c40, 0x38744c], 611, 1, 8),
  ghost_skin: ghost,
  ghost_leaf: coat([0x48984c, 0x58ac58, 0x6cc064], 612),
  ghost_puddle: (x, y) =>
    fromMiddle(x, y) > 8 ? null : Math.floor(fromMiddle(x, y)) % 3 === 1 ? 0x88d0e0 : 0x3480a8,
  ghost_face: over(
    skin({ ...INK, g: 0x285c40 }, 'gggggggg gg.gg.gg gyyg.yyg gyk..kyg g......g g..kk..g g..kk..g g......g'),
    ghost,
  ),

  firecracker: outlined(
    { r: 0xe03828, d: 0xa82420, y: 0xffd84a, s: 0xc8a870, w: 0xffffff },
    `
    .......y.y..
    ........w...
    .......s.y..
    ......s.....
    .yrrrys.....
    .ydddysyrrry
    ......sydddy
    .yrrrys.....
    .ydddysyrrry
    ......sydddy
    .yrrrys.....
    .ydddy......`,
  ),
};
