/** What is painted on scrolls and screens. */
import { over, sketch, type Tile } from '../canvas';

const INKS = {
  k: 0x33343c,
  i: 0x676d78,
  f: 0xb3b8b8,
  r: 0xd23c32,
  p: 0xf29ab0,
  b: 0x3470a8,
  t: 0x3f9c94,
  e: 0x86c09a,
  w: 0xfffdf6,
  o: 0xb98c4c,
  n: 0x5c3a26,
};

const PAPER = 0xf5ecd4;

/** Ten pixels wide, between strips of silk. */
function scroll(picture: string): Tile {
  return over(sketch(INKS, picture), (x) => (x < 3 || x > 12 ? 0x8fb0ac : PAPER));
}

/** Gold leaf, with a frame down each edge and each fold. */
function screen(picture: string): Tile {
  return over(
    (x) => (x === 0 || x === 15 ? 0x4a2016 : null),
    over(sketch(INKS, picture), (x, y) => (((x >> 2) + (y >> 2)) % 2 ? 0xf0d590 : 0xebcd84)),
  );
}

export const PAINTING_TILES: Readonly<Record<string, Tile>> = {
  scroll_silk: (_, y) => (y % 4 === 1 ? 0xa3c0ba : 0x8fb0ac),
  landscape_scroll: scroll(`
    ..........
    .k.....rr.
    .k.....rr.
    .r..i.....
    ...iki....
    ...kiif.f.
    ..ikiffffi
    ..kiif.ff.
    .iiff.....
    .ff....k..
    ......kik.
    k....kiiik
    ik....fnf.
    iif.k..n..
    f..kkk.fff
    .ff...ff..`),
  plum_scroll: scroll(`
    ......p...
    .k...prp..
    .k....n...
    .k...n..r.
    .r...n.np.
    ..p.nnn...
    .prpn.....
    ..nnn..p..
    ....n.prp.
    ...nnnnp..
    .r.nk...n.
    .pnk....r.
    ..kn......
    .kn..p....
    kknnnr....
    kn........`),
  bamboo_scroll: scroll(`
    ...i......
    ...i.kk.k.
    .kkik...k.
    k..fkk..r.
    ..ki..k...
    .k.i..f...
    ...i..f.i.
    ...f..fi..
    ...ikk.ii.
    .iki.kk..i
    i.ki..fk..
    .k.f..f...
    ...i......
    ...i..f...
    ...i..f...
    .ffifffff.`),
  screen_upper: screen(`
    nnnnnnnnnnnnnnnn
    ................
    ..........rr....
    .........rrrr...
    ..ww.w...rrrr...
    ...wwk....rr....
    ..kw............
    .......b........
    ......bbt...www.
    ......btt.......
    ..b..bbtte......
    .bbt.bttte..b...
    .bttbbttee.bbt..
    bbttbtteeebbtte.
    btteetteeobttee.
    tteewwwwoottewww`),
  screen_lower: screen(`
    teewww..oteewww.
    eoo......oo.....
    .......k......b.
    .t....kkkk...bbt
    btt.....ee..bbtt
    ttee.eee....btte
    teeoo....ee.teeo
    nnnnnnnnnnnnnnnn
    nrrrrrrnnrrrrrrn
    nrroorrnnrroorrn
    nrroorrnnrroorrn
    nrrrrrrnnrrrrrrn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn`),
  written_paper: (x, y) => {
    if (x === 2 && y === 6) return INKS.r;
    return x % 2 === 0 && x > 2 && x < 9 && y > 0 && y < 7 && (x * 3 + y * 5) % 7 !== 0 ? INKS.k : 0xfaf4e2;
  },
};
