/** The rocks and soils of `wilds`. They cover whole cliffs, so they are quiet, and leave the pattern to the strata. */
import { blobs, cobbles, mottled, over, random, shade, squareRing, type Tile, wrap } from '../canvas';

/** Level beds of uneven thickness. `beds` has the tone of each row. */
function bedded(ramp: readonly number[], beds: readonly number[], salt: number): Tile {
  return (x, y) => {
    const row = wrap(y + (blobs(salt, x, 0, 8) > 0.55 ? 1 : 0));
    return shade(ramp, beds[row] + (blobs(salt + 1, x, y, 8, 1) - 0.5) * 0.32 + random(salt, x, y) * 0.06);
  };
}

const THICK_BEDS = [0.8, 0.65, 0.6, 0.55, 0.5, 0.5, 0.4, 0.15, 0.75, 0.6, 0.55, 0.6, 0.5, 0.45, 0.4, 0.25];
const THIN_BEDS = [0.7, 0.55, 0.5, 0.25, 0.65, 0.55, 0.55, 0.45, 0.2, 0.7, 0.6, 0.35, 0.6, 0.5, 0.45, 0.3];

/** Upright streaks, as rain leaves them, and the odd short ledge: the axe-cut strokes of a painted cliff. */
function streaked(ramp: readonly number[], salt: number): Tile {
  const isLedge = (x: number, y: number): boolean =>
    wrap(y, 8) === 5 && blobs(salt + 2, x, wrap(y), 4, 1) > 0.55;
  return (x, y) => {
    const relief = isLedge(x, y) ? -0.3 : isLedge(x, y - 1) ? 0.2 : 0;
    return shade(ramp, 0.1 + blobs(salt, x, y, 2, 16) * 0.42 + blobs(salt + 1, x, y, 4, 4) * 0.36 + relief);
  };
}

const MOSS = [0x3c7340, 0x468045, 0x518d4a, 0x5f9b50, 0x74ad5c];

const moss: Tile = (x, y) => {
  const cushion = (row: number): number => blobs(310, x, row, 4) * 0.6 + blobs(311, x, row, 2) * 0.4;
  return shade(
    MOSS,
    0.12 + cushion(y) * 0.6 + (cushion(y) - cushion(y - 1)) * 0.7 + random(312, x, y) * 0.12,
  );
};

const greyRock = streaked([0x666e74, 0x757d82, 0x838b8f, 0x91989b, 0xa0a6a7], 313);

const paleGranite = over(
  (x, y) => (random(316, x, y) > 0.96 ? 0xd6d0c6 : random(316, x, y) < 0.04 ? 0x8e8f90 : null),
  streaked([0x999b9a, 0xa7a8a4, 0xb3b3ad, 0xbebdb6, 0xc9c7bf], 317),
);

const mud = over(
  (x, y) => (y % 4 === 1 && blobs(320, x, y, 4, 1) > 0.72 ? 0x7d7160 : null),
  mottled([0x4c3f31, 0x564737, 0x5f503d, 0x695944], 321, 4, 2, 0.2),
);

// prettier-ignore
const PLATES = [[2, 3], [9, 1], [13, 7], [6, 9], [1, 12], [11, 13]] as const;
const CRACK = 0xe2561c;
const crust = cobbles(PLATES, [CRACK, 0x2c1a1c, 0x3a2020, 0x4a2622, 0x642e22], 323);

const AMETHYST = [0x452a88, 0x5a3aa8, 0x7450c8, 0x9270e0, 0xb496f2, 0xdcc8ff];
/** The tone of each column of pixels. What gives light is drawn with no shade, so its facets must be painted. */
const FACETS = [0.9, 0.7, 0.62, 0.6, 0.55, 0.75, 0.45, 0.42, 0.4, 0.38, 0.55, 0.25, 0.22, 0.2, 0.15, 0.05];

const amethyst: Tile = (x, y) =>
  shade(AMETHYST, FACETS[x] + (wrap(x + y) < 3 ? 0.17 : 0) + (blobs(328, x, y, 4, 16) - 0.5) * 0.15);

export const ROCK_TILES: Readonly<Record<string, Tile>> = {
  quartzite: streaked([0x8b8474, 0x9d9583, 0xaca38f, 0xbab19c, 0xc8bfa9], 300),
  ochre_rock: bedded([0xa57c4c, 0xb58a55, 0xc19760, 0xcba36d, 0xd6b17d], THICK_BEDS, 303),
  red_rock: bedded([0x7f3529, 0x903e2e, 0x9e4833, 0xaa533a, 0xb76145], THICK_BEDS, 305),
  rose_rock: bedded([0xbf8268, 0xcc9175, 0xd69f82, 0xdfad90, 0xe7bca0], THIN_BEDS, 307),
  pale_granite: paleGranite,
  mossy_stone: (x, y) =>
    blobs(314, x, y, 4, 8) + random(315, x, y) * 0.22 > 0.6 ? moss(x, y) : greyRock(x, y),
  moss,
  mud,
  limestone: streaked([0xa08c6e, 0xb39f7e, 0xc3b08d, 0xd1bf9d, 0xdfcfb0], 325),
  ember_rock: (x, y) => (crust(x, y) === CRACK && blobs(324, x, y, 4) > 0.5 ? 0xffb040 : crust(x, y)),
  amethyst,
  amethyst_top: (x, y) => shade(AMETHYST, 0.98 - squareRing(x, y) * 0.06 - (x > y ? 0 : 0.12)),
};
