/** Glazed roofs: the tiles from above, their edge, the ridge, and the rafters beneath. */
import { mix, type Palette, random, sketch, type Tile } from '../canvas';

/** Six colours, from the shadow in a gutter to the shine on a rib. */
type Glaze = readonly number[];

const PAINTED_BOARDS = { k: 0x5c1712, r: 0x9c261c, l: 0xc23826, g: 0xeab93f };
const PLAIN_BOARDS = { k: 0x33200f, r: 0x5e3a22, l: 0x7a4e2f, g: 0xa27047 };

/** Four round ribs run down the slope. The pan tiles in the gutters between them lap more often than they do. */
function ribs(glaze: Glaze): Tile {
  return (x, y) => {
    const across = x % 4;
    if (across === 0) return glaze[y % 4 === 3 ? 0 : 1];
    const isLap = y % 8 === 7;
    const isBright = random(201, x >> 2, y >> 3) > 0.55;
    if (across === 2 && !isLap && y % 8 >= 4 && isBright) return glaze[5];
    const tone = [0, 3, 4, 2][across];
    return isLap ? mix(glaze[tone], glaze[tone - 1], 0.8) : glaze[tone];
  };
}

function paletteOf(glaze: Glaze): Palette {
  return Object.fromEntries(glaze.map((color, place) => [String(place), color]));
}

/** The round end of each rib, over the boards that close a gable. An eave shows only the top four rows. */
const EDGE = `
  ${'1454'.repeat(4)}
  ${'2513'.repeat(4)}
  ${'0332'.repeat(4)}
  ${'kkkk'.repeat(4)}
  ${'llll'.repeat(4)}
  ${'lllglllg'.repeat(2)}
  ${'llll'.repeat(4)}
  ${'kkkk'.repeat(4)}
  ${'rrrrrrrrrrrrrrrr '.repeat(8)}`;

/** A rolled cap over a band of scrolls, twice. Hips and horns show only the cap. */
const RIDGE = `
  4555555445555554
  3444444334444443
  2333333223333332
  0000000000000000
  2342124323421243
  1423432414234324
  1111111111111111
  3333333333333333
  `.repeat(2);

/** Round rafters under boards, running down the slope. */
function rafters(boards: number, ramp: readonly number[], tip: number): Tile {
  return (x, y) => {
    const across = x % 4;
    if (across === 0 || across === 3) return across === 0 ? boards : mix(boards, 0x1e1218, 0.3);
    return y === 15 ? tip : ramp[across - 1];
  };
}

const GLAZES: Readonly<Record<string, Glaze>> = {
  grey: [0x232a35, 0x303946, 0x434f5f, 0x566476, 0x69788b, 0x8695a8],
  yellow: [0x8a4e12, 0xab6816, 0xd08d1e, 0xe8aa2a, 0xf7c542, 0xffe68c],
  green: [0x12402f, 0x18563d, 0x21754f, 0x2d9161, 0x43ab76, 0x8bd9ab],
  blue: [0x162a5c, 0x1d3878, 0x284e9e, 0x3465bd, 0x4a80d6, 0x92bdf2],
  red: [0x561a16, 0x72221b, 0x993024, 0xb5402d, 0xcc573b, 0xec8f6c],
};

function glazedTiles([color, glaze]: [string, Glaze]): [string, Tile][] {
  const palette = { ...paletteOf(glaze), ...(color === 'grey' ? PLAIN_BOARDS : PAINTED_BOARDS) };
  return [
    [`${color}_glazed_tiles`, ribs(glaze)],
    [`${color}_glazed_edge`, sketch(palette, EDGE)],
    [`${color}_glazed_ridge`, sketch(palette, RIDGE)],
  ];
}

export const ROOF_TILES: Readonly<Record<string, Tile>> = {
  ...Object.fromEntries(Object.entries(GLAZES).flatMap(glazedTiles)),
  painted_rafters: rafters(0xe04a30, [0x4cc0a0, 0x2f9c86], 0xffdc6a),
  plain_rafters: rafters(0x8a5632, [0xd9a468, 0xbd8650], 0xf3e2bd),
};
