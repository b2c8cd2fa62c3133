/** The painted timber, paper and round openings of a hall. */
import { blobs, mottled, over, shade, sketch, type Tile } from '../canvas';

const PAINT = {
  n: 0x1d3878,
  b: 0x2f5cb8,
  s: 0x7fb0ea,
  d: 0x17614c,
  e: 0x2a9474,
  m: 0x8fdcb8,
  w: 0xf6f0dc,
  g: 0xf0c04a,
  o: 0xc08a24,
  r: 0xc23826,
  k: 0x8f2018,
  h: 0xd9543a,
};

const JOINERY = { k: 0x571a14, d: 0x7c2419, m: 0x9e3020, l: 0xb9432b, g: 0xeab93f, p: 0xfbf1d6, q: 0xf1e2bd };

/** The shine runs down the middle of the tile, which is the strip that each facet of a column shows. */
function lacquer(ramp: readonly number[]): Tile {
  return (x, y) => shade(ramp, 0.85 - Math.abs(x - 7) * 0.1 + (blobs(210, x, y, 1, 16) - 0.5) * 0.2);
}

const plaster = mottled([0xe6e1d4, 0xeeeade, 0xf3f0e6, 0xf8f6ee], 54, 8, 8, 0.25);

/** A white wall with a rim of grey brick round a circle. The circle is left clear if `isCut`. */
function rimmed(middleX: number, middleY: number, radius: number, rim: number, isCut = false): Tile {
  return (x, y) => {
    const outside = Math.hypot(x + 0.5 - middleX, y + 0.5 - middleY) - radius;
    if (outside < 0 && isCut) return null;
    if (outside >= rim) return plaster(x, y);
    return outside < rim / 2 ? 0x77828f : 0x5d6774;
  };
}

export const HALL_TILES: Readonly<Record<string, Tile>> = {
  red_column: lacquer([0x9c261c, 0xb02e20, 0xc23826, 0xcf452e]),
  black_column: lacquer([0x221e26, 0x2a252e, 0x332d37, 0x3f3843]),
  green_column: lacquer([0x17513c, 0x1c6046, 0x226f50, 0x2b7e5b]),
  gilt: (x, y) => shade([0xc08a24, 0xe0aa34, 0xf4c84c, 0xffe58a], 0.95 - (y % 8) * 0.09 - (x % 4) * 0.03),
  dressed_stone: mottled([0x9da1a4, 0xa9adaf, 0xb4b8b8, 0xc0c3c1], 211, 4, 4, 0.3),
  grey_trim: (x, y) =>
    y % 4 === 3 ? 0x5d6774 : shade([0x6f7a87, 0x77828f, 0x808b98], blobs(212, x, y, 8, 4)),
  // It is drawn upright, as a log's bark is.
  painted_beam: sketch(
    PAINT,
    `
    kgddeeeeeeeeddgk
    kgdeemwwwwmeedgk
    kgeemwnnnnwmeegk
    kgemwnbbbbnwmegk
    kgmwnbbssbbnwmgk
    kgwnbbsggsbbnwgk
    kgnbbsgoogsbbngk
    kgnbsgorrogsbngk
    kgnbsgorrogsbngk
    kgnbbsgoogsbbngk
    kgwnbbsggsbbnwgk
    kgmwnbbssbbnwmgk
    kgemwnbbbbnwmegk
    kgeemwnnnnwmeegk
    kgdeemwwwwmeedgk
    kgddeeeeeeeeddgk`,
  ),
  // A band for each tier of arms, from the top down.
  bracket: (_, y) => {
    const { b, s, e, m, g, r, k, n, d } = PAINT;
    return [g, e, e, d, m, g, b, n, s, g, e, d, m, g, r, k][y];
  },
  corner_brace: sketch(
    PAINT,
    `
    gggggggggggggggg
    rbbsbbeemeebbsbg
    rbsgsbemgmebgggg
    rbbsbbeemegg....
    reeebbbeggg.....
    remebsbg........
    rmgmbbgg........
    remeggg.........
    reeg............
    rbbg............
    rbgg............
    rgg.............
    kg..............
    ................
    ................
    ................`,
  ),
  // The top half hangs under a beam. The bottom half is a railing.
  fretwork: sketch(
    PAINT,
    `
    r...r......r...r
    r...rrrrrrrr...r
    rrrrr..gg..rrrrr
    r..r...gg...r..r
    r..rrrrrrrrrr..r
    rrrr........rrrr
    g..............g
    ................
    r...r......r...r
    r...rrrrrrrr...r
    rrrrr......rrrrr
    r...r.rggr.r...r
    r...rrrggrrr...r
    rrrrr......rrrrr
    r...rrrrrrrr...r
    r...r......r...r`,
  ),
  paper_screen: sketch(
    JOINERY,
    `
    lmmmmmmmmmmmmmmd
    lqqqmqqqqqqmqqqd
    lpppmppppppmpppd
    lpppmmmmmmmmpppd
    lmmmmqqqqqqmmmmd
    lqqqmppppppmqqqd
    lpppmppmmppmpppd
    lpppmmmggmmmpppd
    lpppmqmggmqmpppd
    lpppmppmmppmpppd
    lpppmppqqppmpppd
    lmmmmppppppmmmmd
    lqqqmmmmmmmmqqqd
    lpppmqqqqqqmpppd
    lpppmppppppmpppd
    lddddddddddddddk`,
  ),
  panel_screen: sketch(
    JOINERY,
    `
    lmmmmmmmmmmmmmmd
    lmkkkkkkkkkkkkmd
    lmkddgddddgddlmd
    lmllllllllllllmd
    lmmmmmmmmmmmmmmd
    lmkkkkkkkkkkkkmd
    lmkddddddddddlmd
    lmkdddggggdddlmd
    lmkdggmmmmggdlmd
    lmkdgmmggmmgdlmd
    lmkddggmmggddlmd
    lmkddddggddddlmd
    lmkddddddddddlmd
    lmllllllllllllmd
    lmmmmmmmmmmmmmmd
    lddddddddddddddk`,
  ),
  window_bars: (x, y) => ((x + y) % 8 === 7 || (x - y + 16) % 8 === 0 ? (x % 4 ? 0x7c2419 : 0x9e3020) : null),
  round_window: rimmed(8, 8, 5.8, 1.7, true),
  moon_window: rimmed(16, 0, 13.5, 2.5),
  moon_gate: rimmed(16, 0, 15.5, 2.5),
  palace_lantern: over(
    sketch({ r: 0xe0452c, e: 0x58a85a }, '.r. rrr .re .e. ... ...'),
    (_, y) =>
      [0xeab93f, 0x571a14, 0x7c2419, 0xeab93f, 0xffb65a, 0xffd884, 0xffeab0, 0xfff4cc, 0xffeab0, 0xffd884][
        y
      ] ??
      [0xffb65a, 0x7c2419, 0xeab93f][y - 10] ??
      0xd8391f,
  ),
  tassel: sketch(
    { r: 0xe0452c, k: 0xab2a1e, g: 0xf0c04a },
    `.gg. .gg. .rk. rrrk rrrk rrrk ${'.... '.repeat(10)}`,
  ),
};
