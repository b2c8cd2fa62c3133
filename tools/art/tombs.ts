/** The masonry, murals and treasure of tombs. */
import {
  blobs,
  brickwork,
  mottled,
  outlined,
  over,
  random,
  shade,
  sketch,
  squareRing,
  type Tile,
} from './canvas';

const SLATE = [0x2c343c, 0x4d5964, 0x58656f, 0x63717a, 0x717f87];
const PAINT = { r: 0xb8402e, d: 0x7c2a22, g: 0xe2b04a, w: 0xf2ead6, k: 0x2a2226, b: 0x8fb4d8, j: 0x4f9a82 };
const CLAY = [0x8a6248, 0x9a7052, 0xa87e5c, 0xb68c68];
const BRONZE = [0x2c5648, 0x3a6c58, 0x4a8268, 0x5f9878, 0x8a9a62];

const FACE = `
  kkkkkk
  llllll
  lklmkl
  llmmll
  lkkkkl
  mllllm`;

const paving: Tile = (x, y) => {
  if (x === 15 || y === 15) return 0x3a3f44;
  const isGroove = squareRing(x + 0.5, y + 0.5) === 5;
  return shade([0x63676a, 0x707475, 0x7b7f7f, 0x878a88], blobs(400, x, y, 4) * 0.5 + (isGroove ? 0 : 0.35));
};

/** A picture on a painted panel with a gilt frame. */
function panel(ground: readonly number[], picture: string): Tile {
  const wash = mottled(ground, 402, 4, 4, 0.2);
  return over(sketch(PAINT, picture), (x, y) => (squareRing(x, y) === 7 ? 0xa07c38 : wash(x, y)));
}

export const TOMB_TILES: Readonly<Record<string, Tile>> = {
  tomb_bricks: brickwork(8, 4, SLATE, 401),
  tomb_floor: paving,
  tomb_glass: (x, y) => (x === 15 || y === 15 ? 0x6f9c9a : x < 5 && x > 1 && x + y === 6 ? 0xc4e6e2 : null),
  star_ceiling: over(
    sketch(
      { w: 0xfff4c4, g: 0xd8a848, l: 0x3c4c84 },
      `
      ................
      ..w..........g..
      ...l............
      ....l...........
      .....wlllw......
      ..........l.....
      g..........l.g..
      ............w...
      ...........l....
      ..g.......l.....
      ......wllw......
      ................
      .............w..
      ...w............
      ........g.......
      ................`,
    ),
    mottled([0x141c40, 0x18224c, 0x1c2856], 403, 8, 8, 0.1),
  ),
  cloud_frieze: over(
    sketch(
      PAINT,
      `
      gggggggggggggggg
      kkkkkkkkkkkkkkkk
      ................
      ..wwww..........
      .w....w....jjj..
      .w.ww.w...j...j.
      .w.w..w...j.j.j.
      .w..ww....j..jj.
      ..w......ww.....
      w..wwwwww..wwwww
      ................
      ...ggg......gg..
      ................
      ................
      kkkkkkkkkkkkkkkk
      gggggggggggggggg`,
    ),
    mottled([0x8c2e24, 0x9a3428, 0xa63c2c], 404, 4, 4, 0.2),
  ),
  crane_mural: panel(
    [0x34665c, 0x3c7266, 0x447c6e],
    `
    .......rr...
    .......wwgg.
    .......k....
    .......k....
    ........k...
    ...wwww.k...
    .wwwwwwww...
    kwwbbwww....
    kk.wwww.....
    .....g.g....
    .....g..g...
    .....g......`,
  ),
  sun_mural: panel(
    [0x9a3428, 0xa63c2c, 0xb04430],
    `
    .....gg.....
    .g........g.
    ....gggg....
    ...gwwggg...
    ..gwwggggg..
    g.gwgggggg.g
    g.gggggggg.g
    ..gggggggg..
    ...gggggg...
    ....gggg....
    .g........g.
    .....gg.....`,
  ),
  moon_mural: panel(
    [0x18224c, 0x1c2856, 0x223060],
    `
    ...wwww...
    ..wwwb....
    .wwwb...b.
    wwwb......
    wwwb......
    wwwb......
    wwwwb....w
    .wwwwbbww.
    ..wwwwww..
    ...wwww...`,
  ),
  tomb_seal: (x, y) => {
    const [across, down] = [x & 7, y & 7];
    if (across > 2 && across < 5 && down > 2 && down < 5) return across + down === 6 ? 0xffe08a : 0xd09c38;
    return squareRing(x, y) === 7 ? 0x4c1c18 : shade([0x7a281e, 0x8a2e22, 0x963626], blobs(405, x, y, 2, 8));
  },
  spike_trap: (x, y) => {
    const [across, down] = [(x + 4) % 5, (y + 4) % 5];
    const isHole = squareRing(x, y) < 6 && across > 0 && across < 3 && down > 0 && down < 3;
    return isHole ? 0x17171c : paving(x, y);
  },
  spikes: (x, y) => (y < 8 + (x % 4 === 1 ? 0 : x % 4 === 2 ? 3 : 8) ? null : y < 11 ? 0xe4e8ec : 0x98a0aa),
  cracked_floor: over(
    sketch(
      { k: 0x26282c },
      `
      ....k...........
      ....k.......k...
      .....k.....k....
      .....k....k.....
      ......kkkk......
      kk...k....k.....
      ..kkk......k....
      ....k.......kkk.
      ....k.......k...
      .....k.....k....
      ......k..kk.....
      ...kkk.kk.......
      ..k.....k.......
      .k.......k......
      .........k......
      ................`,
    ),
    (x, y) => shade([0x86796a, 0x948674, 0xa0927e], blobs(406, x, y, 4)),
  ),
  // Three columns of worn, gilded writing.
  stele: (x, y) =>
    y > 0 && y < 14 && y % 4 !== 0 && x > 3 && x < 12 && x % 3 !== 0 && random(407, x, y) > 0.3
      ? 0xe2c070
      : shade(SLATE.slice(0, 2), blobs(408, x, y, 4) * 0.6),
  clay_figure: mottled(CLAY, 409, 4, 4, 0.25),
  // Plates of armour, and under them the face.
  clay_armour: over(
    (x, y) => (y < 10 ? null : sketch({ k: 0x4a3226, l: CLAY[3], m: CLAY[2] }, FACE)(x, y - 5)),
    (x, y) => (y % 3 === 2 || (x + Math.floor(y / 3)) % 3 === 0 ? 0x6c4a38 : shade(CLAY, random(410, x, y))),
  ),
  old_bronze: (x, y) =>
    y > 3 && y < 8 && (x % 4 === 0 ? y !== 7 : y === 4 || (y === 6 && x % 4 > 1))
      ? 0xb4a85c
      : shade(BRONZE, blobs(411, x, y, 4) * 0.75 + random(412, x, y) * 0.15),
  ding_mouth: (x, y) => (x > 2 && x < 13 && y > 3 && y < 12 ? 0x182a24 : BRONZE[3]),
  night_pearl: (x, y) => shade([0x6fdcc0, 0x9cf0d8, 0xd0fff0, 0xf4fffc], 1.3 - y / 11 - Math.abs(x - 7) / 40),
  ancient_sword: outlined(
    { w: 0xd8f0c8, l: 0x7cc0a0, d: 0x3a7c64, g: 0xeab93f, h: 0x3a2a2a, r: 0xe2402e },
    `
    ...........www
    ..........wlld
    .........wlgld
    ........wlgld.
    .......wlgld..
    ......wlgld...
    ..gg.wlgld....
    ...gglgld.....
    ....grld......
    ...hhgg.......
    ..hh..gg......
    ggh....g......
    grg...........
    .gg...........`,
  ),
  elixir: outlined(
    { w: 0xfff0b4, l: 0xf4c04c, d: 0xc8862c, r: 0xdc3a2e, k: 0x6c4a2c },
    `
    ....kk....
    ....ld....
    ...wlld...
    ..wwllld..
    ..wllldd..
    ...rrrrrr.
    ..wwlld.rr
    .wwlllld.r
    wwlllllld.
    wlllllldd.
    .llllddd..
    ..ddddd...`,
  ),
};
