/** Bars, chains, small lights, pots, vines and cobwebs. */
import { blobs, outlined, random, shade, sketch, type Tile, wrap } from '../canvas';

const IRON = { k: 0x2b2e38, d: 0x464c5a, m: 0x6c7482, l: 0x9aa2ae };
const COPPER = { k: 0x5e2c1a, d: 0x8a452a, m: 0xb8643c, l: 0xe08e5c };
const FLAME = { r: 0xe08a34, o: 0xffb54e, y: 0xffdc86, w: 0xfff6cc };
const RED_PAPER = { r: 0xc42c1c, o: 0xe8431f, y: 0xf9702e, w: 0xffb04e };
const SPIRIT = { r: 0x2f8fb0, o: 0x52c4dc, y: 0x9cecf2, w: 0xe6ffff };

const UPRIGHTS = '.lm..lm..lm..lm. ';
const RAIL = 'llllllllllllllll dmddmddddmddmddd ';
const BARS = `${UPRIGHTS.repeat(2)} ${RAIL} ${UPRIGHTS.repeat(8)} ${RAIL} ${UPRIGHTS.repeat(2)}`;

/** A lantern's side is the six middle columns of the top eight rows. The rest is there for distant mip levels. */
function lampSide(glow: typeof FLAME): Tile {
  const side = 'dddddd kroork koyyok kywwyk kywwyk koyyok kroork dddddd ';
  const lamp = sketch({ k: 0x4a2c1c, d: 0x6b4226, ...glow }, side.repeat(2));
  return (x, y) => lamp(5 + wrap(x - 5, 6), y);
}

function lampIcon(glow: typeof FLAME): Tile {
  return outlined(
    { k: 0x4a2c1c, d: 0x6b4226, g: 0xeab93f, ...glow },
    `
    ....gg....
    ...g..g...
    ....gg....
    ..dddddd..
    dddddddddd
    .kroooork.
    .koyyyyok.
    .koywwyok.
    .koywwyok.
    .koyyyyok.
    .kroooork.
    .dddddddd.
    ..k....k..`,
  );
}

/** Three stems that wander down the tile, with leaves on alternate sides. */
const vines: Tile = (x, y) => {
  for (const [stem, start] of [2, 7, 12].entries()) {
    const middle = (row: number): number => start + Math.round(blobs(150 + stem, 0, wrap(row), 16, 4) * 2);
    const step = wrap(y + stem * 3, 8);
    const top = y - (step % 4);
    const out = wrap((x - middle(top)) * (step < 4 ? 1 : -1) + 8) - 8;
    const [from, to] = [
      [1, 2],
      [1, 3],
      [2, 2],
      [1, 0],
    ][step % 4];
    if (out >= from && out <= to)
      return shade(
        [0x358038, 0x42953e, 0x54a946, 0x70c052],
        0.7 - (step % 4) * 0.25 + random(153, x, y) * 0.3,
      );
    if (x === middle(y)) return 0x2f6630;
  }
  return null;
};

/** Eight spokes, and two rings that sag between them. */
const cobweb: Tile = (x, y) => {
  const far = Math.max(Math.abs(x - 7), Math.abs(y - 7));
  const near = Math.min(Math.abs(x - 7), Math.abs(y - 7));
  if (near === 0 || near === far) return 0xeef1f2;
  return (far === 3 && near < 3) || far === (near < 3 ? 6 : 5) ? 0xd2d8dc : null;
};

export const FITTING_TILES: Readonly<Record<string, Tile>> = {
  iron_bars: sketch(IRON, BARS),
  copper_bars: sketch(COPPER, BARS),
  chain: sketch(IRON, '.md. .md. lmmd m..d m..k m..k dddk .md. '.repeat(2)),
  small_lantern_side: lampSide(FLAME),
  small_lantern: lampIcon(FLAME),
  red_lantern_side: lampSide(RED_PAPER),
  red_lantern: lampIcon(RED_PAPER),
  spirit_lantern_side: lampSide(SPIRIT),
  spirit_lantern: lampIcon(SPIRIT),
  // The model takes its flame from here too.
  candle: sketch(
    { ...FLAME, m: 0xcf3730, d: 0x9e2424, g: 0xeab93f, b: 0xb5801f },
    `...o.. ..oy.. ..yw.. ..ww.. ${'..md.. '.repeat(6)} gggggb .gbbb.`,
  ),
  // Blue and white porcelain. The pot is six pixels high, at the foot of the tile.
  flower_pot_side: (x, y) => {
    const isBlue = y === 11 || y === 15 || (y === 13 && x % 3 !== 0) || (y === 14 && x % 3 === 1);
    return isBlue ? 0x3659b5 : 0xeef1f4;
  },
  flower_pot_top: (x, y) => {
    const isRim = Math.max(Math.abs(x - 7.5), Math.abs(y - 7.5)) > 3;
    return isRim ? 0xeef1f4 : shade([0x4a3020, 0x5e3d29], random(155, x, y));
  },
  vines,
  cobweb,
};
