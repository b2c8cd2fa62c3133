import {
  blobs,
  brickwork,
  mottled,
  random,
  shade,
  sketch,
  squareRing,
  withAlpha,
  wrap,
  type Tile,
} from '../canvas';

/** Layers of straw, each with a ragged end that shades the one below. */
const thatch: Tile = (x, y) => {
  const down = wrap(y + Math.floor(random(56, x, 0) * 3), 8);
  return shade(
    [0x8f6c2e, 0xb08a3c, 0xc8a24a, 0xdbb95e, 0xecd27e],
    (down === 0 ? 0 : 0.2 + down * 0.06) + (x % 2) * 0.16 + blobs(57, x, y, 1, 4) * 0.26,
  );
};

/** Rounded ridges of grey tile, each lapping the one below. */
const roofTiles: Tile = (x, y) => {
  const lap = wrap(y + (x % 4 === 0 || x % 4 === 3 ? 1 : 0), 4);
  const roundness = [0.3, 0.85, 0.62, 0.12][x % 4];
  return shade(
    [0x2b3542, 0x394656, 0x47576a, 0x586b80, 0x6e8298],
    roundness + (lap === 3 ? -0.36 : lap === 0 ? 0.08 : 0),
  );
};

const LACQUER = [0x8f2018, 0xab2a1e, 0xc23826, 0xd44b31];

const lacquer: Tile = (x, y) => {
  const roundness = [0.1, 0.35, 0.6, 0.8, 0.85, 0.7, 0.6, 0.6, 0.6, 0.55, 0.55, 0.45, 0.4, 0.35, 0.3, 0.1][x];
  return shade(LACQUER, roundness + (blobs(55, x, y, 1, 8) - 0.5) * 0.2);
};

const lacquerTop: Tile = (x, y) => {
  const ring = squareRing(x, y);
  return ring === 4 || ring === 0 ? 0xe6b544 : LACQUER[ring === 7 ? 0 : 2];
};

const LANTERN = { k: 0x5c2a16, g: 0xf0b93e, r: 0xd8391f, o: 0xf5622a, y: 0xffa544, w: 0xffe08a };

/** Every column is alike, so the torch looks right wherever its box stands in the cell. */
const torchSide: Tile = (x, y) => {
  const flame = [0xfff6c0, 0xffd24a, 0xf58a2a, 0x4a3020][Math.max(0, y - 5)] as number | undefined;
  return flame ?? (x % 2 ? 0x9a7242 : 0x7d5b3b);
};

export const BUILDING_TILES: Readonly<Record<string, Tile>> = {
  thatch,
  bricks: brickwork(8, 4, [0xd3c4b0, 0x9c4431, 0xad5039, 0xbb5e43, 0xca7052], 52),
  stone_bricks: brickwork(16, 8, [0x555a66, 0x737985, 0x838994, 0x9197a1, 0xa6abb3], 53),
  plaster: mottled([0xe6e1d4, 0xeeeade, 0xf3f0e6, 0xf8f6ee], 54, 8, 8, 0.25),
  roof_tiles: roofTiles,
  lacquer,
  lacquer_top: lacquerTop,
  glass: sketch(
    { w: 0xf0fbff, b: 0xa8d6e6, g: 0xdcf3fb, c: withAlpha(0xc8e8f4, 0) },
    `
    wwwwwwwwwwwwwwwb
    wccccccccccccccb
    wccccgcccccccccb
    wcccgccccccccccb
    wccgcccccccccccb
    wcgccgcccccccccb
    wcccgccccccccccb
    wccccccccccccccb
    wccccccccccccccb
    wccccccccccccccb
    wccccccccccccccb
    wcccccccccccgccb
    wccccccccccgcccb
    wcccccccccgccccb
    wccccccccccccccb
    bbbbbbbbbbbbbbbb`,
  ),
  lattice: sketch(
    { d: 0x5e2a1a, w: 0x8d4526 },
    `
    wwwwwwwwwwwwwwwd
    w...w......w...d
    w...w......w...d
    w...wwwwwwww...d
    wwwww..ww..wwwwd
    w..w...ww...w..d
    w..w..w..w..w..d
    w..www....www..d
    w..www....www..d
    w..w..w..w..w..d
    w..w...ww...w..d
    wwwww..ww..wwwwd
    w...wwwwwwww...d
    w...w......w...d
    w...w......w...d
    dddddddddddddddd`,
  ),
  lantern: sketch(
    LANTERN,
    `
    kkkkkkkkkkkkkkkk
    kggggggggggggggk
    rrrrrrrrrrrrrrrr
    rroroooooooororr
    rooroyoyyoyoroor
    rooryyoyyoyyroor
    roorywywwywyroor
    royoywywwywyoyor
    royoywywwywyoyor
    roorywywwywyroor
    rooryyoyyoyyroor
    rooroyoyyoyoroor
    rroroooooooororr
    rrrrrrrrrrrrrrrr
    kggggggggggggggk
    kkkkkkkkkkkkkkkk`,
  ),
  lantern_top: (x, y) => {
    const { k, g, r, o, y: yellow, w } = LANTERN;
    return [w, w, yellow, g, o, r, g, k][squareRing(x, y)];
  },
  torch_side: torchSide,
  torch_top: () => 0xffeb99,
  torch: sketch(
    { w: 0xfff6c0, y: 0xffd24a, o: 0xf58a2a, k: 0x4a3020, l: 0x9a7242, d: 0x7d5b3b },
    `
    ..o.
    .oy.
    .yyo
    oywo
    owwo
    .yy.
    .kk.
    .ld.
    .ld.
    .ld.
    .ld.
    .ld.
    .ld.
    .ld.`,
  ),
};
