/** The painted timber, paper and round openings of a hall. */
import { blobs, mottled, shade, sketch, type Tile } from '../canvas';

const PAINT = {
  n: 0x1d3878,
  b: 0x2f5cb8,
  s: 0x7fb0ea,
  d: 0x17614c,
  e: 0x2a9474,
  m: 0x6cc4a0,
  g: 0xf0c04a,
  o: 0xc08a24,
  r: 0xc23826,
  k: 0x8f2018,
};

const JOINERY = {
  k: 0x571a14,
  d: 0x7c2419,
  m: 0x9e3020,
  l: 0xb9432b,
  g: 0xeab93f,
  p: 0xfbf1d6,
  q: 0xf1e2bd,
  t: 0xb5553a,
};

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
    kodeeeemmeeeedok
    kodeeemddmeeedok
    kodeemdnndmeedok
    kodemdnbbndmedok
    kodmdnbbbbndmdok
    koddnbbbbbbnddok
    kodnbbbggbbbndok
    kodnbbgoogbbndok
    kodnbbgoogbbndok
    kodnbbbggbbbndok
    koddnbbbbbbnddok
    kodmdnbbbbndmdok
    kodemdnbbndmedok
    kodeemdnndmeedok
    kodeeemddmeeedok
    kodeeeemmeeeedok`,
  ),
  // A band for each tier of arms, from the top down.
  bracket: (_, y) => {
    const { b, e, g } = PAINT;
    return [g, e, e, e, e, g, b, b, b, g, e, e, e, e, e, e][y];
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
    lqqqtqqqqqqtqqqd
    lppptpppppptpppd
    lpppttttttttpppd
    lttttqqqqqqttttd
    lqqqtpppppptqqqd
    ${'lppptpppppptpppd '.repeat(5)}
    lttttppppppttttd
    lqqqttttttttqqqd
    lppptqqqqqqtpppd
    lppptpppppptpppd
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
  moon_gate: rimmed(24, -8, 23.5, 2.5),
  moon_gate_top: (x, y) => [0x77828f, 0x5d6774][15 - y] ?? plaster(x, y),
  // Each facet shows the six middle columns: a pane of silk between two ribs.
  palace_lantern: sketch(
    { g: 0xeab93f, k: 0x7c2419, r: 0xe0452c, o: 0xffb65a, y: 0xffdc8c, w: 0xfff4cc },
    `
    ${'kkkkkkkkkkkkkkkk '.repeat(2)} gggggggggggggggg kkkkkkkkkkkkkkkk
    oooooroooorooooo yyyyyroyyoryyyyy ${'wwwwwrywwyrwwwww '.repeat(3)} yyyyyroyyoryyyyy oooooroooorooooo
    gggggggggggggggg ${'rrrrrrrrrrrrrrrr '.repeat(4)}`,
  ),
  plaque: sketch(
    { g: 0xeab93f, o: 0xb5801f, n: 0x1b2a52 },
    `${'oooooooooooooooo '.repeat(2)} gogggoggggogggog ${'nnnnnnnnnnnnnnnn '.repeat(10)} gogggoggggogggog ${'oooooooooooooooo '.repeat(2)}`,
  ),
  tassel: sketch(
    { r: 0xe0452c, k: 0xab2a1e, g: 0xf0c04a },
    `.gg. .gg. .rk. rrrk rrrk rrrk ${'.... '.repeat(10)}`,
  ),
};
