/** The stones that are made rather than dug. */
import {
  blobs,
  brickwork,
  mottled,
  over,
  random,
  shade,
  sketch,
  squareRing,
  type Tile,
  wrap,
} from '../canvas';

/** Square tiles with a bevel. The first colour of the ramp is the joint. */
function flags(size: number, ramp: readonly number[], salt: number): Tile {
  return (x, y) => {
    const [across, down] = [x % size, y % size];
    if (across === size - 1 || down === size - 1) return ramp[0];
    const bevel = across === 0 || down === 0 ? 0.3 : 0;
    const tone =
      random(salt, Math.floor(x / size), Math.floor(y / size)) * 0.25 + blobs(salt, x, y, 4) * 0.35;
    return shade(ramp.slice(1), 0.08 + tone + bevel);
  };
}

/** White, with a faint vein that runs on from block to block. */
const marble: Tile = (x, y) => {
  const fromVein = wrap(x + y + Math.round(blobs(110, x, y, 8) * 7));
  if (fromVein === 5 && blobs(111, x, y, 4) > 0.3) return 0xd5d5d6;
  return shade(
    [0xe3e1de, 0xebe9e4, 0xf1efea, 0xf7f5f1],
    blobs(112, x, y, 8, 4) * 0.8 + (fromVein === 6 ? 0 : 0.2),
  );
};

const granite = over(
  (x, y) => (random(113, x, y) > 0.95 ? 0xcdb0a0 : random(113, x, y) < 0.05 ? 0x6a4c46 : null),
  mottled([0x8c6355, 0x98705f, 0xa37a68, 0xae8673], 114, 4, 2, 0.4),
);

/** Thin leaves of stone, laid in courses of uneven length. */
const slate: Tile = (x, y) => {
  const course = y >> 2;
  const along = wrap(x + [0, 5, 11, 3][course]);
  if (y % 4 === 3 || along === 0 || along === [9, 6, 10, 7][course]) return 0x2f323a;
  const leaf = random(115, course, along < [9, 6, 10, 7][course] ? 0 : 1);
  return shade(
    [0x41454e, 0x494e58, 0x535862, 0x5f6570],
    leaf * 0.45 + blobs(116, x, y, 4, 1) * 0.25 + (y % 4 ? 0 : 0.3),
  );
};

const oldBricks = brickwork(16, 8, [0x4c5450, 0x6a726f, 0x78807b, 0x858d87, 0x989f97], 117);

/** Moss starts in the joints and spreads from them. */
const mossyBricks: Tile = (x, y) => {
  const growth =
    blobs(118, x, y, 4) + random(119, x, y) * 0.18 + [0.12, 0, 0, -0.1, -0.1, 0, 0.1, 0.2][y % 8];
  return growth > 0.72
    ? shade([0x4c6a38, 0x5a7c3f, 0x6d9049], y % 8 === 7 ? 0 : (growth - 0.66) * 3)
    : oldBricks(x, y);
};

const RED_BEDS = [0.85, 0.7, 0.6, 0.6, 0.15, 0.8, 0.55, 0.5, 0.35, 0.55, 0.1, 0.85, 0.65, 0.5, 0.45, 0.15];

const serpentine = over(
  (x, y) =>
    wrap(x - y + Math.round(blobs(121, x, y, 4) * 5), 8) === 2 && blobs(122, x, y, 4) > 0.55
      ? 0x568470
      : null,
  brickwork(16, 8, [0x213e34, 0x2e5345, 0x355d4d, 0x3c6755, 0x477561], 123),
);

/** A square spiral, as on bronzes and borders. */
const carvedStone = over(
  sketch(
    { k: 0x5d626e, l: 0xb4b8bf },
    `
    kkkkkkkkkkkk
    klllllllllll
    kl..........
    kl.kkkkkkkk.
    kl.kllllllkl
    kl.kl.....kl
    kl.kl.kk..kl
    kl.kl..kl.kl
    kl.kkkkkl.kl
    kl..lllll.kl
    kkkkkkkkkkkl
    .lllllllllll`,
  ),
  (x, y) => (squareRing(x, y) === 7 ? (x === 15 || y === 15 ? 0x555a66 : 0xa6abb3) : 0x8b909a),
);

export const STONE_TILES: Readonly<Record<string, Tile>> = {
  flagstone: flags(16, [0x70757f, 0x92979f, 0x999ea6, 0xa1a5ac, 0xb0b4ba], 109),
  marble,
  granite,
  slate,
  mossy_bricks: mossyBricks,
  grey_bricks: brickwork(8, 4, [0xa3a8aa, 0x5a646d, 0x646f78, 0x6e7a83, 0x7d8992], 124),
  basalt_bricks: brickwork(8, 8, [0x17161c, 0x26242c, 0x2e2c35, 0x37343f, 0x46434f], 125),
  oxblood_bricks: brickwork(8, 4, [0x2a1416, 0x47191b, 0x531f20, 0x602625, 0x70302c], 126),
  red_sandstone: (x, y) =>
    shade(
      [0xa0522a, 0xb05e2e, 0xbc6a34, 0xc7773e, 0xd2874c],
      RED_BEDS[y] + (blobs(120, x, y, 4, 1) - 0.5) * 0.3,
    ),
  serpentine,
  celadon: flags(8, [0x4c8577, 0x64a291, 0x6fad9b, 0x7cb8a6, 0x97cbb9], 127),
  carved_stone: carvedStone,
  ice: over(
    (x, y) => (wrap(x + y, 8) === 3 && blobs(128, x, y, 4) > 0.55 ? 0xdcefff : null),
    mottled([0x93bdf0, 0x9fc7f4, 0xadd1f8, 0xbbdbfb], 129, 8, 8, 0.1),
  ),
  moonstone: flags(16, [0x8aa8a2, 0xadc8c0, 0xbdd5cc, 0xcfe3da, 0xe6f4ec], 131),
  amber: flags(8, [0x7d5426, 0xb57c30, 0xcf963c, 0xe6b352, 0xf7d483], 130),
};
