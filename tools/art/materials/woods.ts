/** Each wood's boards, dressed timber, door, trapdoor and shutter. */
import { blobs, mix, outlined, type Palette, random, shade, sketch, type Tile } from '../canvas';

/** Six colours, from the gap between boards to the lightest grain. */
type Ramp = readonly number[];

const BRASS = { b: 0xb5801f, g: 0xeab93f, y: 0xffe58a };
const IRON = { b: 0x33373f, g: 0x565d69, y: 0x8992a0 };

/** The letters of joinery: `k` is a shadow, and `d`, `m` and `l` are dark, middle and light wood. `p` is paper. */
function joinery(ramp: Ramp, fittings: Palette): Palette {
  return { k: mix(ramp[0], 0x1e1218, 0.25), d: ramp[1], m: ramp[3], l: ramp[5], p: 0xf6ecd0, ...fittings };
}

/** The first two colours of the ramp are the gaps and the joints. */
function planks([gap, joint, ...wood]: Ramp): Tile {
  return (x, y) => {
    const board = y >> 2;
    if (y % 4 === 3) return gap;
    if (x === [3, 11, 7, 14][board]) return joint;
    return shade(wood, random(50, board, 0) * 0.25 + blobs(51, x, y, 8, 1) * 0.55 + (y % 4 === 0 ? 0.2 : 0));
  };
}

/** Planed wood, with its grain running up the tile. */
function timber(ramp: Ramp): Tile {
  return (x, y) => {
    const isVein = blobs(102, x, y, 1, 8) > 0.8;
    return isVein
      ? mix(ramp[1], ramp[2], 0.6)
      : shade(ramp.slice(2), 0.1 + blobs(101, x, y, 2, 16) * 0.55 + blobs(103, x, y, 1, 4) * 0.25);
  };
}

function endGrain(ramp: Ramp): Tile {
  return (x, y) => {
    const across = Math.abs(x - 7.5);
    const down = Math.abs(y - 7.5);
    if (Math.max(across, down) > 7) return ramp[2];
    return ramp[[2, 5, 4][Math.floor(Math.max(across, down, (across + down) * 0.68)) % 3]];
  };
}

/** Canes side by side, each with its knots at another height. */
function canes(ramp: Ramp): Tile {
  return (x, y) => {
    const fromKnot = (y + [1, 6, 3, 12][x >> 2]) % 8;
    if (x % 4 === 3) return ramp[0];
    if (fromKnot === 0) return ramp[1];
    return shade(
      ramp.slice(2),
      [0.6, 0.45, 0.1][x % 4] + (fromKnot === 1 ? 0.3 : 0) + random(104, x >> 2, 0) * 0.2,
    );
  };
}

const LOUVRES = `
  llllllllllllllld
  lmmmmmmmmmmmmmmd
  lmkkkkkmdkkkkkmd
  lmlllllmdlllllmd
  lmmmmmmmdmmmmmmd
  ${'lmkkkkkmdkkkkkmd lmlllllmdlllllmd lmmmmmmmdmmmmmmd '.repeat(2)}
  lmkkkkkmdkkkkkmd
  lmlllllmdlllllmd
  lmmmmmmmdmmmmmmd
  lmmmmmmmmmmmmmmd
  dddddddddddddddk`;

const BOARDED_HATCH = `
  llllllllllllllld
  lmmmdlmmdlmmdlmd
  lmmmdlmmdlmmdlmd
  ggygggggggggyggb
  lkkkdkkkdkkkdkkd
  lmmmdlmmdlmmdlmd
  lmmmdlmmdlmmdlmd
  lmmmdlmmdlmmdlmd
  lmdmdlmmdlmmdlmd
  lmmmdlmmdlmddlmd
  lmmmdlmmdlmmdlmd
  lmmmdlmmdlmmdlmd
  ggygggggggggyggb
  lkkkdkkkdkkkdkkd
  lmmmdlmmdlmmdlmd
  dddddddddddddddk`;

const FRETTED_HATCH = `
  llllllllllllllld
  lmmmmmmmmmmmmmmd
  lmkkkkkkkkkkkkmd
  lmk..l....l..lmd
  lmk..l....l..lmd
  lmklllllllllllmd
  lmk..lmmmmd..lmd
  lmk..lmygmd..lmd
  lmk..lmgbmd..lmd
  lmk..lddddd..lmd
  lmklllllllllllmd
  lmk..l....l..lmd
  lmk..l....l..lmd
  lmllllllllllllmd
  lmmmmmmmmmmmmmmd
  dddddddddddddddk`;

interface DoorPattern {
  readonly upper: string;
  readonly lower: string;
  readonly icon: string;
  readonly hatch: string;
  readonly fittings: Palette;
}

/** Boards held by iron straps, with a small barred light. */
const COTTAGE: DoorPattern = {
  upper: `
    llllllllllllllld
    lmmmdlmmdlmmdlmd
    lmmmdlmmdlmmdlmd
    lmmmkkkkkkkkdlmd
    lmmmk..md..ldlmd
    lmmmk..md..ldlmd
    lmmmkmmmmmmldlmd
    lmmmk..md..ldlmd
    lmmmk..md..ldlmd
    lmmmlllllllldlmd
    lmmmdlmmdlmmdlmd
    ggygggggggggyggb
    lkkkdkkkdkkkdkkd
    lmmmdlmmdlmmdlmd
    lmmmdlmmdlmmdlmd
    lmmmdlmygbmmdlmd`,
  lower: `
    lmmmdlygkgbmdlmd
    lmmmdlgmdlbmdlmd
    lmmmdlmgbbmmdlmd
    ${'lmmmdlmmdlmmdlmd '.repeat(3)}
    lmdmdlmmdlmmdlmd
    lmmmdlmmdlmddlmd
    ${'lmmmdlmmdlmmdlmd '.repeat(2)}
    ggygggggggggyggb
    lkkkdkkkdkkkdkkd
    ${'lmmmdlmmdlmmdlmd '.repeat(3)}
    dddddddddddddddk`,
  icon: `
    llllllllld lmdlmmdlmd lmdppppdmd lmdppppdmd lmdlmmdlmd gygggggygb lmdlmmdlmd
    lmdlygdlmd lmdlgbdlmd lmdlmmdlmd lmdlmmdlmd gygggggygb lmdlmmdlmd dddddddddk`,
  hatch: BOARDED_HATCH,
  fittings: IRON,
};

const CARVED_PANEL = `
  lmmmmmmmmmmmmmmd
  lmkkkkkygkkkkkmd
  lmkddddgbddddlmd
  lmllllllllllllmd
  lmmmmmmmmmmmmmmd
  lmkkkkkkkkkkkkmd
  lmkddddddddddlmd
  lmkdddlllldddlmd
  lmkdllmmmmlldlmd
  lmkdlmmkkmmkdlmd
  lmkdmkmmmmkkdlmd
  lmkddddkkddddlmd
  lmkddddddddddlmd
  lmllllllllllllmd
  lmmmmmmmmmmmmmmd
  dddddddddddddddk`;

/** A lattice backed with paper, over a carved panel. */
const PAPERED: DoorPattern = {
  upper: `
    llllllllllllllld
    lmmmmmmmmmmmmmmd
    lmkkkkkkkkkkkkmd
    lmppmppppppmppmd
    lmppmppppppmppmd
    lmmmmmmmmmmmmmmd
    lmppmppmmppmppmd
    lmppmpmppmpmppmd
    lmppmmppppmmppmd
    lmppmmppppmmppmd
    lmppmpmppmpmppmd
    lmppmppmmppmppmd
    lmmmmmmmmmmmmmmd
    lmppmppppppmppmd
    lmppmppppppmppmd
    lmllllllllllllmd`,
  lower: CARVED_PANEL,
  icon: `
    llllllllld lpmppppmpd lmmmmmmmmd lpmppppmpd lpmppppmpd lmmmmmmmmd lpmppppmpd
    lmmmygmmmd lmmmgbmmmd lmkkkkkkmd lmkddddlmd lmkddddlmd lmllllllmd dddddddddk`,
  hatch: FRETTED_HATCH,
  fittings: BRASS,
};

const STUD_ROWS = 'lmygmmmygmmmygmd lmgbdmmgbdmmgbdd lmmdmmmmdmmmmdmd lmmmmmmmmmmmmmmd ';

/** The leaf of a great gate, with rows of studs and a ring. */
const STUDDED: DoorPattern = {
  upper: `llllllllllllllld lmmmmmmmmmmmmmmd ${STUD_ROWS.repeat(3)} lmmmmmyyggmmmmmd lmmmmygkkgbmmmmd`,
  lower: `
    lmmmmmgggbmmmmmd lmmmmymbbmgmmmmd lmmmmgmmmmbdmmmd lmmmmmggbbdmmmmd lmmmmmmddmmmmmmd
    ${STUD_ROWS.repeat(2)} lmmmmmmmmmmmmmmd yggggggggggggggb gbbbbbbbbbbbbbbb`,
  icon: `
    llllllllld lmmmmmmmmd lgmgmmgmgd lmmmmmmmmd lgmgmmgmgd lmmmmmmmmd lmmmygmmmd
    lmmmgbmmmd lmmmmmmmmd lgmgmmgmgd lmmmmmmmmd lgmgmmgmgd lmmmmmmmmd gggggggggb`,
  hatch: FRETTED_HATCH,
  fittings: BRASS,
};

const CANE_ROW = 'lmklmdlmdlmdklmd ';
const LASHING = 'lgllllllllllllgd lbddddddddddddbd ';

/** Canes lashed to a frame. */
const LASHED: DoorPattern = {
  upper: `llllllllllllllld ${LASHING} ${'lm..lm..lm..lmmd '.repeat(7)} ${LASHING} ${CANE_ROW.repeat(4)}`,
  lower: `lmklmdlygdmdklmd lmklmdlgbdmdklmd ${CANE_ROW.repeat(9)} ${LASHING} ${CANE_ROW.repeat(2)} dddddddddddddddk`,
  icon: `llllllllld ${'lpmpmmpmpd '.repeat(4)} gllllllllb ${'lmdlmdlmdd '.repeat(5)} gllllllllb lmdlmdlmdd dddddddddk`,
  hatch: `llllllllllllllld ${CANE_ROW} ${LASHING} ${CANE_ROW.repeat(8)} ${LASHING} ${CANE_ROW} dddddddddddddddk`,
  fittings: { b: 0x54341f, g: 0x7a4e2f, y: 0xa27047 },
};

const RAMPS = {
  oak: [0x8a6438, 0x9a7242, 0xb0854d, 0xbd9358, 0xc9a064, 0xd5ae72],
  birch: [0xb39c6a, 0xc2ac79, 0xd8c491, 0xe2d09f, 0xeadaad, 0xf2e5bd],
  pine: [0x54341f, 0x633e26, 0x7a4e2f, 0x875836, 0x94633d, 0xa27047],
  sandalwood: [0x2a180f, 0x362015, 0x452a1a, 0x4f311f, 0x5a3924, 0x68432b],
  rosewood: [0x4c1c1a, 0x5e2420, 0x752f28, 0x81372d, 0x8e4034, 0x9d4c3c],
  maple: [0x7e401e, 0x914c24, 0xaa5c2d, 0xb76834, 0xc3753d, 0xd08449],
  peachwood: [0xb07c72, 0xc08c80, 0xd7a597, 0xe0b1a2, 0xe8bdae, 0xf0cabb],
  bamboo: [0x86772f, 0x9a8a3a, 0xb8a64b, 0xc6b557, 0xd3c366, 0xe0d27c],
};

function woodTiles(wood: keyof typeof RAMPS, pattern: DoorPattern): Record<string, Tile> {
  const ramp = RAMPS[wood];
  const palette = joinery(ramp, pattern.fittings);
  const tiles = {
    [`${wood}_timber`]: wood === 'bamboo' ? canes(ramp) : timber(ramp),
    [`${wood}_end`]: endGrain(ramp),
    [`${wood}_trapdoor`]: sketch(palette, pattern.hatch),
    [`${wood}_shutter`]: sketch(palette, LOUVRES),
  };
  // Oak's door is the plain `door`.
  if (wood === 'oak') return tiles;
  return {
    ...tiles,
    [`${wood}_door_upper`]: sketch(palette, pattern.upper),
    [`${wood}_door_lower`]: sketch(palette, pattern.lower),
    [`${wood}_door`]: outlined(palette, pattern.icon),
  };
}

/** Strips of split cane, woven in squares. */
const wovenBamboo: Tile = (x, y) => {
  const isUpright = ((x >> 3) + (y >> 3)) % 2 === 0;
  const [across, along] = isUpright ? [x, y] : [y, x];
  if (across % 4 === 3) return RAMPS.bamboo[1];
  return RAMPS.bamboo[along % 8 === 0 || along % 8 === 7 ? 2 : [5, 4, 3][across % 4]];
};

export const WOOD_TILES: Readonly<Record<string, Tile>> = {
  planks: planks(RAMPS.oak),
  birch_planks: planks(RAMPS.birch),
  pine_planks: planks(RAMPS.pine),
  sandalwood_planks: planks(RAMPS.sandalwood),
  rosewood_planks: planks(RAMPS.rosewood),
  maple_planks: planks(RAMPS.maple),
  peachwood_planks: planks(RAMPS.peachwood),
  bamboo_planks: wovenBamboo,
  ...woodTiles('oak', COTTAGE),
  ...woodTiles('birch', COTTAGE),
  ...woodTiles('pine', COTTAGE),
  ...woodTiles('sandalwood', PAPERED),
  ...woodTiles('rosewood', STUDDED),
  ...woodTiles('maple', PAPERED),
  ...woodTiles('peachwood', PAPERED),
  ...woodTiles('bamboo', LASHED),
};
