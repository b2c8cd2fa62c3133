/** Hardwood furniture. Most tiles are drawn where the face lies in its cell. */
import { blobs, over, shade, sketch, squareRing, type Tile } from '../canvas';

const WOOD = { k: 0x4a2015, d: 0x7a361f, m: 0x9e4c29, l: 0xbf6a38, b: 0xb5801f, g: 0xeab93f, y: 0xffe58a };
const BOOKS = { n: 0x27407c, u: 0x3a5ca8, p: 0xf3ead0, q: 0xd6c8a2, r: 0xc23826, e: 0x3f8f72, t: 0xc9a064 };

const hardwood: Tile = (x, y) => shade([0x924425, 0x984827, 0x9e4c29, 0xa4512c], blobs(230, x, y, 1, 8));

export const WOODWORK_TILES: Readonly<Record<string, Tile>> = {
  hardwood,
  hardwood_top: (x, y) => shade([0xb05c31, 0xb86334, 0xc06b38, 0xc8743e], blobs(231, x, y, 16, 1)),
  // The top five rows hang under a table. The rest is the back of a chair.
  carved_apron: sketch(
    WOOD,
    `
    dddddddddddddddd
    mlmmmmmggmmmmmlm
    mmmd..dmmd..dmmm
    md............dm
    d..............d
    ................
    ................
    ......mllm......
    ......mmmm......
    ......mggm......
    ......mgbm......
    ......mmmm......
    ......mlld......
    ......mlld......
    ......mmmm......
    ......dddd......`,
  ),
  brocade: (x, y) => {
    const diamond = Math.abs(x - 7.5) + Math.abs(y - 7.5);
    if (diamond === 3 || diamond === 1) return 0xf0c04a;
    return squareRing(x, y) === 4 ? 0xdc5038 : 0xc2302a;
  },
  cabinet_front: sketch(
    WOOD,
    `
    llllllllllllllld
    lmmmmmmkmmmmmmmd
    ymkkkkmkmkkkkmmg
    gmkdddlkmkdddlmb
    lmkdddlkmkdddlmd
    lmkdddyyggdddlmd
    lmkddygkkgbddlmd
    lmkddggkkgbddlmd
    lmkdddgbbbdddlmd
    lmkdddgkmbdddlmd
    lmkdddlkmkdddlmd
    ymkdddlkmkdddlmg
    gmlllllkmlllllmb
    lmmmmmmkmmmmmmmd
    lkkkkkkkkkkkkkkd
    dmmmmmmmmmmmmmmk`,
  ),
  cabinet_side: over((x, y) => (squareRing(x, y) === 5 ? (x + y < 15 ? WOOD.k : WOOD.l) : null), hardwood),
  drawers_front: sketch(
    WOOD,
    `
    llllllllllllllld
    lkkkkkkkkkkkkkkd
    lkllllllkllllldd
    lkmmygmmkmmygmdd
    lkmmmbmmkmmmbmdd
    ${'lkkkkkkkkkkkkkkd lkllllllllllllmd lkmmgmmmmmmgmmdd lkmmbgbmmbgbmmdd '.repeat(2)}
    lkkkkkkkkkkkkkkd
    lmmmmmmggmmmmmmd
    lmdkkkkkkkkkkdmd`,
  ),
  // Books lie flat in their cloth cases, beside the ends of scrolls.
  bookcase_front: sketch(
    { ...WOOD, ...BOOKS },
    `
    llllllllllllllld
    lkkkkkkkkkkkkkkd
    lkkkkkkkkkkkkkkd
    lkuuuuukkkkpqkkd
    lkpppqnkkkkqrkkd
    lknnnnnkkpqkkpqd
    luuuuuuukqekkqnd
    lppppqqnkpqpqpqd
    llllllllllllllld
    lkkkkkkkkkkkkkkd
    lkkkkkkkkeeeeekd
    lkrutekkkpppqekd
    lkppppkktttttttd
    lkrntekkppppqqtd
    lkrntekkrrrrrrrd
    dmmmmmmmmmmmmmmk`,
  ),
  cupboard_front: sketch(
    { ...WOOD, w: 0xf4f6f4, u: 0x3a5ca8, c: 0x9ccbb0 },
    `
    llllllllllllllld
    lkkkkkkkkkkkkkkd
    lkkkkkkkkkkkcckd
    lkwwwwkkkkkkcckd
    lkuwwukwwwkccccd
    lkwwwwkuwukccccd
    lkkuukkkwkkkcckd
    llllllllllllllld
    lmmmmmmkmmmmmmmd
    lklklkmkmklklkmd
    lklklkmkmklklkmd
    lklklkgkgklklkmd
    lklklkbkbklklkmd
    lklklkmkmklklkmd
    lmmmmmmkmmmmmmmd
    ddkkkkkkkkkkkkdk`,
  ),
  go_board: over(
    sketch(
      { w: 0xfffdf6, k: 0x22222a },
      '..k........ ........... ..w.k...w.. ........... ....w...k.. ........... ......k.... ........... k.w.....w.. ........... ..k...w....',
    ),
    (x, y) => (x % 2 === 0 || y % 2 === 0 ? 0xc99c54 : 0xe6c07a),
  ),
  zither: (x, y) => {
    if (x === 1 || x === 14) return WOOD.g;
    if (x === 0 || x === 15) return WOOD.d;
    return y % 2 ? (x === 2 + y ? WOOD.y : 0xd9cba8) : 0x40211a;
  },
};
