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
  type ModelTile,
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

type ArcPoint = readonly [z: number, y: number];

/** Brick that lines an opening from one point to the next, through the whole wall. */
function lining([fromZ, fromY]: ArcPoint, [z, y]: ArcPoint): Quad {
  // prettier-ignore
  return quad([[0, fromY, fromZ], [16, fromY, fromZ], [16, y, z], [0, y, z]], 'grey_trim', { area: [0, 0, 16, 8] });
}

/** A triangle on each face of the wall. */
function wallFaces(points: readonly ArcPoint[], tile: ModelTile): Model {
  const face = [
    quad(
      points.map(([z, y]) => [0, y, z]),
      tile,
      { pinned: true },
    ),
  ];
  return [face, mirrorModel(face)];
}

/** A quarter of a round opening. The wall fills the corner at the back and the bottom, as far as the arc. */
function quarterModel(arc: readonly ArcPoint[]): Model {
  return [
    arc.slice(1).map((point, i) => [wallFaces([[0, 0], arc[i], point], '#side'), lining(arc[i], point)]),
    box([0, 0, 0, 16, 16, 16], { all: null, back: 'plaster', bottom: 'plaster' }),
  ];
}

// prettier-ignore
const WINDOW_ARC: readonly ArcPoint[] = [[16, 0], [16, 2], [11, 3], [6, 6], [3, 11], [2, 16], [0, 16]];
// prettier-ignore
const GATE_ARC: readonly ArcPoint[] = [[16, 0], [16, 1], [11, 3], [7, 7], [3, 11], [1, 16], [0, 16]];

/** A gate's circle is three blocks across, so the arc runs out a little way into the next cells. */
function gateCorner(): Model {
  // prettier-ignore
  const tapers: ArcPoint[][] = [[[16, 0], [20, 0], [16, 1]], [[0, 16], [1, 16], [0, 20]]];
  return [
    quarterModel(GATE_ARC),
    tapers.map((points) => [wallFaces(points, 'grey_trim'), lining(points[1], points[2])]),
  ];
}

/** The rim runs round all four sides of the top of a gate. Its side is the same block, laid down. */
function gateSide(): Model {
  const top = box(
    [0, 0, 0, 16, 16, 16],
    { sides: 'moon_gate_top', top: 'plaster', bottom: 'grey_trim' },
    { pinned: true },
  );
  return turnModel(top, { facing: '+y' });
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
  const hole: ArcPoint[] = [[11, 2], [5, 2], [2, 5], [2, 11], [5, 14], [11, 14], [14, 11], [14, 5]];
  return turnModel(
    hole.map((point, i) => lining(point, hole[(i + 1) % hole.length])),
    { facing: '+x' },
  );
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
    quarterModel(WINDOW_ARC),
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
    gateCorner,
  ),
  facingPiece({
    name: 'moon_gate_side',
    en: 'Moon gate side',
    zh: '月洞门框',
    tile: 'moon_gate_top',
    sound: 'stone',
    hugsWall: true,
    boxes: [[0, 0, 0, 16, 16, 16]],
    draw: gateSide,
  }),
  {
    ...cube('moon_gate_top', 'Moon gate top', '月洞门楣', 1),
    tiles: { side: 'moon_gate_top', top: 'plaster', bottom: 'grey_trim' },
  },
];

export const OPENING_RECIPES: readonly RecipeRow[] = [
  ['4 paper_screen', '2 lattice', '2 reeds'],
  ['4 panel_screen', '2 lacquer'],
  ['round_window', 'plaster', 'stick'],
  ['4 moon_window', '2 plaster', 'lattice'],
  ['2 moon_gate_side', '2 plaster', 'cobblestone'],
  ['moon_gate_top', 'plaster', 'cobblestone'],
  ['4 moon_gate', '2 plaster', 'cobblestone'],
];
