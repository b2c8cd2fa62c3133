/** Plaster, fired clay, glass, carpets, banners and beds in every dye. */
import { DYES } from '../blocks/cloth';
import { blobs, mix, outlined, shade, sketch, squareRing, type Tile, withAlpha } from '../canvas';

/** Deeper than the dyes, as paint on a wall is. */
const PAINTS: Readonly<Record<string, number>> = {
  white: 0xdde0e0,
  silver: 0x92948f,
  grey: 0x484c53,
  black: 0x191a20,
  brown: 0x6b452b,
  red: 0xa32b26,
  orange: 0xe0701c,
  yellow: 0xf0b82c,
  lime: 0x72b030,
  green: 0x48682f,
  teal: 0x1f7f88,
  sky: 0x4599cf,
  blue: 0x30409a,
  purple: 0x6a329e,
  magenta: 0xad3a98,
  pink: 0xde7c9e,
};

/** What each dye turns into in the kiln. */
const FIRED: Readonly<Record<string, number>> = {
  white: 0xd8bca8,
  silver: 0x94796e,
  grey: 0x4a3b36,
  black: 0x2c201c,
  brown: 0x593c2a,
  red: 0x9a4434,
  orange: 0xb0602f,
  yellow: 0xc49134,
  lime: 0x768340,
  green: 0x525e36,
  teal: 0x536a69,
  sky: 0x7a8199,
  blue: 0x4a4a6c,
  purple: 0x784e62,
  magenta: 0x9f6078,
  pink: 0xb4645e,
};

/** Trowel marks, faint enough for a wall to look smooth. */
function plaster(paint: number): Tile {
  const ramp = [mix(paint, 0x1a1428, 0.035), paint, mix(paint, 0xffffff, 0.03)];
  return (x, y) => shade(ramp, blobs(140, x + y, y, 8, 4));
}

/** Bands that the kiln's heat has left, and a few pits. */
function firedClay(body: number): Tile {
  const ramp = [mix(body, 0x24120c, 0.1), mix(body, 0x24120c, 0.05), body, mix(body, 0xffe8d0, 0.06)];
  return (x, y) =>
    blobs(142, x, y, 1) > 0.975 ? ramp[0] : shade(ramp, 0.15 + blobs(141, x, y, 8, 2) * 0.85);
}

function stainedGlass(dye: number): Tile {
  const glint = withAlpha(mix(dye, 0xffffff, 0.55), 170);
  return (x, y) => {
    if (x === 15 || y === 15) return withAlpha(mix(dye, 0x1a1428, 0.2), 215);
    if (x === 0 || y === 0) return withAlpha(mix(dye, 0xffffff, 0.25), 215);
    const isGlint = (x + y === 7 && x > 1 && y > 1) || (x + y === 23 && x > 9 && y > 9);
    return isGlint ? glint : withAlpha(dye, 125);
  };
}

function isPale(dye: number): boolean {
  return (dye >> 16) + ((dye >> 8) & 255) + (dye & 255) > 490;
}

/** Interlocking coins, which run on from one carpet into the next. */
function carpet(dye: number): Tile {
  const thread = isPale(dye) ? mix(dye, 0x6a4a3a, 0.2) : mix(dye, 0xffe0a0, 0.24);
  const ground = mix(dye, 0x1a1428, 0.12);
  const fromRing = (dx: number, dy: number): number => Math.abs(Math.hypot(dx, dy) - 7.6);
  return (x, y) => {
    const [across, down] = [Math.abs(x - 7.5), Math.abs(y - 7.5)];
    if (squareRing(x, y) === 0 || fromRing(8 - across, 8 - down) < 0.5) return thread;
    return Math.hypot(8 - across, 8 - down) < 7.6 ? ground : mix(dye, 0x1a1428, 0.04);
  };
}

/** The top three rows are alike, since the model stretches them. */
function banner(dye: number): Tile {
  return sketch(
    { m: dye, d: mix(dye, 0x1a1428, 0.22), g: isPale(dye) ? 0xa8402c : 0xf2c850 },
    `
    ${'dgmmmmmmmmgd '.repeat(3)}
    dgmmmggmmmgd
    dgmmgmmgmmgd
    dgmgmddmgmgd
    dgmgmddmgmgd
    dgmmgmmgmmgd
    dgmmmggmmmgd
    dgmmmmmmmmgd
    dgmmmggmmmgd
    dggmmmmmmggd
    gddggmmggddg
    g..ddggdd..g
    g....dd....g
    .....gg.....`,
  );
}

function bedIcon(dye: number): Tile {
  const quilt = { h: mix(dye, 0xffffff, 0.25), r: dye, s: mix(dye, 0x1a1428, 0.25) };
  return outlined(
    { ...quilt, l: 0x7a5034, m: 0x5a3924, w: 0xfffdf6, p: 0xdcd6c8 },
    `
    l.............
    l.............
    lww...........
    lwwwhhhhhhhh.l
    lppphrrrrrrrhl
    lwwwhrrhrrhrrl
    lpppsssssssssl
    llllllllllllll
    mmmmmmmmmmmmmm
    m............m`,
  );
}

function inEveryDye(
  suffix: string,
  colors: typeof DYES,
  draw: (color: number) => Tile,
): Record<string, Tile> {
  return Object.fromEntries(Object.keys(DYES).map((name) => [`${name}_${suffix}`, draw(colors[name])]));
}

export const COLOR_TILES: Readonly<Record<string, Tile>> = {
  ...inEveryDye('plaster', PAINTS, plaster),
  ...inEveryDye('clay', FIRED, firedClay),
  ...inEveryDye('glass', DYES, stainedGlass),
  ...inEveryDye('carpet', DYES, carpet),
  ...inEveryDye('banner', DYES, banner),
  ...inEveryDye('bed', DYES, bedIcon),
  fired_clay: firedClay(0xa5664a),
};
