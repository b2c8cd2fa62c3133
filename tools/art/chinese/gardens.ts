/** Bamboo, lotus, rocks and the stone lantern. */
import { blobs, over, random, shade, sketch, type Tile } from '../canvas';

const LEAVES = { d: 0x2f7a3c, m: 0x4a9c44, l: 0x74bd54, y: 0xa2d66c };

/** Each pair of columns is a stalk with its knots at another height. */
const bambooStalk: Tile = (x, y) => {
  const fromKnot = (y + (x >> 1) * 3) % 8;
  if (fromKnot === 0) return 0xd6e3a0;
  if (fromKnot === 1) return 0x3c7f38;
  return x % 2 ? 0x58a043 : 0x74b84e;
};

/** A round leaf with a notch, and veins from its middle. */
const lotusLeaf: Tile = (x, y) => {
  const [across, down] = [x - 7.5, y - 7.5];
  const distance = Math.hypot(across, down);
  if (distance > 8 || (down > 3 && across > 0 && across < down * 0.3)) return null;
  if (distance < 1.5) return 0xb4dc86;
  if (distance > 7) return 0x69b85c;
  const isVein = Math.abs(across) === Math.abs(down) || x === 7 || y === 7;
  return isVein ? 0x62b058 : distance < 4.5 ? 0x37883f : 0x449a4a;
};

/** Pale limestone that water has worn into hollows, each with a lit lower lip. */
const gardenRock: Tile = (x, y) => {
  const depth = (row: number): number => blobs(221, x, row, 4, 4) * 0.7 + blobs(222, x, row, 2, 2) * 0.3;
  if (depth(y) < 0.27) return depth(y - 1) < 0.27 ? 0x6a737c : 0x525a65;
  if (depth(y - 1) < 0.27) return 0xd6d9d3;
  return shade([0x949c9f, 0xa5acac, 0xb4bab7, 0xc3c8c2], depth(y) * 1.1 - 0.15 + random(223, x, y) * 0.12);
};

const moss: Tile = (x, y) =>
  blobs(224, x, y, 4) > 0.58 ? shade([0x5c8c44, 0x6fa04c, 0x84b258], random(225, x, y)) : null;

export const GARDEN_TILES: Readonly<Record<string, Tile>> = {
  bamboo_stalk: bambooStalk,
  bamboo_leaves: sketch(
    LEAVES,
    `
    ....y......y....
    .....ly...ly....
    .yll..l..ll..yl.
    ...lml.mm..llm..
    ......mdmmm.....
    ..lmmm.d..dmll..
    ylm..md.m...mly.
    y...md..dml...y.
    ...lm....dml....
    ..ll..m...ml....
    ..y..mdmmm..mll.
    ...mmd.d.dmm..ly
    .lmm..md...ml...
    yl...lm.....ll..
    ....ll.......y..
    ....y...........`,
  ),
  lotus_leaf: lotusLeaf,
  lotus_flower: sketch(
    { p: 0xf27aa6, l: 0xfdadc8, w: 0xffe6ee, y: 0xffd75a, d: 0xd9578c, s: 0x4a9c44 },
    `
    .......pp.......
    ...p..pllp..p...
    ...pp.lwwl.pp...
    ...plplwwlplp...
    p..plwyyyywlp..p
    ppl.lwwllwwl.lpp
    .pllplwwwwlpllp.
    ..plwplwwlpwlp..
    ...dllpllplld...
    .....ddppdd.....
    .......ss.......
    .......s........
    .......s........
    ........s.......
    ........s.......
    ........s.......`,
  ),
  garden_rock: gardenRock,
  mossy_rock: over(moss, gardenRock),
  // Rows of curls.
  lion_mane: (x, y) => {
    const across = (x + (Math.floor(y / 3) % 2) * 2) % 4;
    return across === 3 || y % 3 === 2 ? 0x8b9094 : across === 0 && y % 3 === 0 ? 0xc0c3c1 : 0xa9adaf;
  },
  lion_face: sketch(
    { k: 0x3f444c, d: 0x8b9094, m: 0xb4b8b8, l: 0xdcded8 },
    `
    mllmmllm
    ddmmmmdd
    mlkmmklm
    mmmddmmm
    dmlkklmd
    dlllllld
    dklkklkd
    ddmmmmdd`,
  ),
  lamp_paper: (x, y) =>
    shade([0xffb65a, 0xffd07a, 0xffe6a4, 0xfff6d2], 1.15 - Math.hypot(x - 7.5, y - 7.5) / 9),
  bonsai_needles: (x, y) =>
    shade([0x24603a, 0x2f7a44, 0x3f9450, 0x5cae60], blobs(226, x, y, 2) * 0.7 + random(227, x, y) * 0.3),
};
