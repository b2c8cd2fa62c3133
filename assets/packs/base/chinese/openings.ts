/** Paper screens, and the round windows and gates of a white wall. */

import {
  type BlockDefinition,
  type BlockState,
  box,
  type Box,
  card,
  cube,
  FACING,
  flipModel,
  flipped,
  HALF,
  JOINS,
  mirrorModel,
  type Model,
  quad,
  type Quad,
  type RecipeRow,
  type TileName,
  turned,
  turnModel,
} from '../../../scripts/registry/pack-api';
import { facingPiece } from '../modelling/piece';

/** A screen runs right across its cell, unless it turns a corner or meets another there. */
function screenShape({ north, east, south, west }: BlockState): Box[] {
  if (!north && !south) return [[0, 0, 7, 16, 16, 9]];
  if (!east && !west) return [[7, 0, 0, 9, 16, 16]];
  const boxes: Box[] = [[west ? 0 : 7, 0, 7, east ? 16 : 9, 16, 9]];
  if (north) boxes.push([7, 0, 0, 9, 16, 7]);
  if (south) boxes.push([7, 0, 9, 9, 16, 16]);
  return boxes;
}

function screenModel(state: BlockState): Model {
  return screenShape(state).map((bounds) =>
    box(
      bounds,
      bounds[5] - bounds[2] === 2
        ? { all: '#top', front: '#side', back: '#side' }
        : { all: '#top', left: '#side', right: '#side' },
    ),
  );
}

function screen(name: TileName, en: string, zh: string): BlockDefinition {
  return {
    ...cube(name, en, zh, 0.5, 'wood'),
    tiles: { side: name, top: 'hardwood' },
    states: JOINS,
    joins: ['screen', 'solid'],
    shape: screenShape,
    model: screenModel,
  };
}

type Arc = readonly (readonly [z: number, y: number])[];

/** A quarter of a round opening. The wall fills the corner at the back and the bottom, as far as the arc. */
function quarterModel(arc: Arc): Model {
  const face: Quad[] = [];
  const lining: Quad[] = [];
  for (let i = 1; i < arc.length; i++) {
    const [fromZ, fromY] = arc[i - 1];
    const [z, y] = arc[i];
    face.push(
      quad(
        [
          [0, 0, 0],
          [0, fromY, fromZ],
          [0, y, z],
        ],
        '#side',
        { pinned: true },
      ),
    );
    lining.push(
      quad(
        [
          [0, fromY, fromZ],
          [16, fromY, fromZ],
          [16, y, z],
          [0, y, z],
        ],
        'grey_trim',
        { area: [0, 0, 16, 8] },
      ),
    );
  }
  const outside = box([0, 0, 0, 16, 16, 16], { all: null, back: 'plaster', bottom: 'plaster' });
  return [face, mirrorModel(face), lining, outside];
}

/** Four of them, each put against the side of the opening, make a circle. */
function quarter(
  name: TileName,
  en: string,
  zh: string,
  boxes: readonly Box[],
  draw: () => Model,
): BlockDefinition {
  return {
    ...cube(name, en, zh, 1),
    states: [FACING, HALF],
    hugsWall: true,
    shape: (state) => boxes.map((each) => turned(state.half === 'upper' ? flipped(each) : each, state)),
    model: (state) => turnModel(state.half === 'upper' ? flipModel(draw()) : draw(), state),
  };
}

/** The inside of the hole in a round window. */
function reveal(): Model {
  // prettier-ignore
  const points = [[5, 2], [11, 2], [14, 5], [14, 11], [11, 14], [5, 14], [2, 11], [2, 5]];
  return points.map(([x, y], i) => {
    const [nextX, nextY] = points[(i + 1) % 8];
    return quad(
      [
        [x, y, 16],
        [nextX, nextY, 16],
        [nextX, nextY, 0],
        [x, y, 0],
      ],
      'grey_trim',
      { area: [0, 0, 6, 16] },
    );
  });
}

export const OPENING_BLOCKS: readonly BlockDefinition[] = [
  screen('paper_screen', 'Paper screen', '纸窗格扇'),
  screen('panel_screen', 'Carved panel', '雕花裙板'),
  facingPiece({
    name: 'round_window',
    en: 'Round window',
    zh: '圆窗',
    tile: 'round_window',
    sound: 'stone',
    boxes: [[0, 0, 0, 16, 16, 16]],
    draw: () => [
      box([0, 0, 0, 16, 16, 16], { all: 'plaster', front: '#side', back: '#side' }),
      reveal(),
      card([2, 2, 8, 14, 14, 8], 'window_bars', { area: [2, 2, 14, 14] }),
    ],
  }),
  quarter('moon_window', 'Moon window quarter', '月洞窗角', [[0, 0, 0, 16, 16, 16]], () => [
    quarterModel([
      [16, 0],
      [16, 2],
      [11, 3],
      [6, 6],
      [3, 11],
      [2, 16],
      [0, 16],
    ]),
    card([8, 0, 0, 8, 16, 16], 'window_bars'),
  ]),
  quarter(
    'moon_gate',
    'Moon gate corner',
    '月洞门角',
    [
      [0, 0, 0, 16, 2, 12],
      [0, 2, 0, 16, 6, 6],
      [0, 6, 0, 16, 12, 2],
    ],
    () =>
      quarterModel([
        [16, 0],
        [10, 1],
        [5, 5],
        [1, 10],
        [0, 16],
      ]),
  ),
];

export const OPENING_RECIPES: readonly RecipeRow[] = [
  ['4 paper_screen', '2 lattice', '2 reeds'],
  ['4 panel_screen', '2 lacquer'],
  ['round_window', 'plaster', 'stick'],
  ['4 moon_window', '2 plaster', 'lattice'],
  ['4 moon_gate', '2 plaster', 'cobblestone'],
];
