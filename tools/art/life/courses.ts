/** The marks of a course: a green start, a gold checkpoint and a chequered finish. */
import { over, sketch, squareRing, type Tile } from '../canvas';

const INK = {
  w: 0xfaf6ea,
  k: 0x2a2630,
  g: 0x3fae5a,
  G: 0x24783e,
  y: 0xffd257,
  Y: 0xeea032,
  c: 0xfff2b8,
  r: 0xd2402e,
  R: 0x962a20,
};

/** A mat with a hem. */
function mat(hem: number, inside: Tile): Tile {
  return (x, y) => (squareRing(x, y) === 7 ? hem : inside(x, y));
}

/** A picture whose top left corner is at a column of the tile. */
function at(left: number, picture: string): Tile {
  const rows = picture.trim().split(/\s+/);
  const fullRow = (row = ''): string => row.padStart(left + row.length, '.').padEnd(16, '.');
  return sketch(INK, Array.from({ length: 16 }, (_, y) => fullRow(rows[y])).join('\n'));
}

const chequers =
  (side: number, shift: number): Tile =>
  (x, y) =>
    (Math.floor((x + shift) / side) + Math.floor((y + shift) / side)) % 2 ? INK.k : INK.w;

const ARROW = sketch(
  INK,
  `
  ...wwww...
  ...wwww...
  ...wwww...
  ...wwww...
  ...wwww...
  wwwwwwwwww
  .wwwwwwww.
  ..wwwwww..
  ...wwww...
  ....ww....`,
);

export const COURSE_TILES: Readonly<Record<string, Tile>> = {
  course_start: mat(
    INK.G,
    over(ARROW, () => INK.g),
  ),
  course_checkpoint: mat(INK.Y, (x, y) => {
    const distance = Math.abs(x - 7.5) + Math.abs(y - 7.5);
    return distance < 3 || (distance > 4 && distance < 7) ? INK.r : INK.y;
  }),
  course_finish: mat(INK.r, chequers(4, 0)),
  course_pole: (x, y) => (y < 2 ? INK.y : x % 2 ? INK.R : INK.r),
  course_pennant: at(
    4,
    `
    ..........yG
    .......y.ygG
    ......yyyggG
    ...y.ygggggG
    ..yyyggwwggG
    yygggggwwwgG
    yygggggwwwgG
    ..yyyggwwggG
    ...y.ygggggG
    ......yyyggG
    .......y.ygG
    ..........yG`,
  ),
  course_chequers: (x, y) => (x < 4 || y > 9 ? null : y === 0 || y === 9 ? INK.r : chequers(2, 0)(x, y - 1)),
  course_lantern: at(
    0,
    `
    RRRRRR
    YyyyyY
    yyccyy
    yccccy
    yccccy
    yyccyy
    YyyyyY
    RRRRRR
    ..rr..
    ..yy..
    ..rr..
    ..rr..`,
  ),
};
