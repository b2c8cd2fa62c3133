/** The models of ridges and of the coping on a wall: a small roof that falls to each side on which it joins nothing. */

import {
  type BlockState,
  box,
  type Box,
  type ModelCorner,
  type Model,
  turnModel,
} from '../../../scripts/registry/pack-api';
import { bar, edge, hip, onPlan } from './roof-slopes';
import { lathe } from '../modelling/solids';

interface Saddle {
  /** How far it reaches beyond the cell. */
  readonly overhang: number;
  /** Its height at its edge, at the border of the cell, and in the middle. */
  readonly low: number;
  readonly border: number;
  readonly high: number;
  /** The half width and the height of the crest along its top. */
  readonly crest: readonly [number, number];
}

const RIDGE_SADDLE: Saddle = { overhang: 0, low: 0, border: 0, high: 8, crest: [2, 14] };
const COPING_SADDLE: Saddle = { overhang: 4, low: 3, border: 5, high: 9, crest: [1, 11] };

/** In order, so that each is on the right of the one before, for a model that faces that one. */
const SIDES = [
  { join: 'south', facing: '+z' },
  { join: 'east', facing: '+x' },
  { join: 'north', facing: '-z' },
  { join: 'west', facing: '-x' },
];

/** What is joined round a model that faces +z. */
interface Joined {
  readonly front: boolean;
  readonly right: boolean;
  readonly back: boolean;
  readonly left: boolean;
}

function eachSide(state: BlockState, draw: (joined: Joined) => Model): Model {
  return SIDES.map(({ facing }, side) => {
    const [front, right, back, left] = [0, 1, 2, 3].map(
      (turn) => state[SIDES[(side + turn) % 4].join] === true,
    );
    return turnModel(draw({ front, right, back, left }), { facing });
  });
}

/** All that falls towards +z. Beside an arm, that is half of a valley. */
function fall({ overhang, low, border, high }: Saddle, { front, left, right }: Joined): Model {
  if (front)
    return [
      left
        ? [
            onPlan(
              [
                [0, border, 16],
                [8, high, 8],
                [0, high, 8],
              ],
              '#top',
            ),
          ]
        : [],
      right
        ? [
            onPlan(
              [
                [16, border, 16],
                [16, high, 8],
                [8, high, 8],
              ],
              '#top',
            ),
          ]
        : [],
    ];
  const x0 = left ? 0 : -overhang;
  const x1 = right ? 16 : 16 + overhang;
  const z = 16 + overhang;
  const tiles = onPlan(
    [
      [x0, low, z],
      [x1, low, z],
      [right ? 16 : 8, high, 8],
      [left ? 0 : 8, high, 8],
    ],
    '#top',
  );
  if (overhang === 0) return [tiles];
  return [
    tiles,
    edge([
      [x0, 0, z],
      [x1, 0, z],
      [x1, low, z],
      [x0, low, z],
    ]),
    onPlan(
      [
        [x1, 0, z],
        [x0, 0, z],
        [0, 0, 16],
        [16, 0, 16],
      ],
      '#bottom',
    ),
  ];
}

/** Runs to each side that is joined. A lone block has none. */
function crestBoxes({ high, crest: [half, top] }: Saddle, { north, east, south, west }: BlockState): Box[] {
  const near = 8 - half;
  const far = 8 + half;
  const boxes: Box[] = [];
  if (east || west) boxes.push([west ? 0 : near, high - 2, near, east ? 16 : far, top, far]);
  if (north || south) boxes.push([near, high - 2, north ? 0 : near, far, top, south ? 16 : far]);
  return boxes;
}

function saddleModel(saddle: Saddle, state: BlockState): Model {
  const crest = crestBoxes(saddle, state).map((bounds) => {
    const sides = { tile: '#front', area: [0, 0, 16, bounds[4] - bounds[1]] } as const;
    return box(bounds, { sides, top: { tile: '#front', area: [1, 1, 7, 2] }, bottom: null });
  });
  const underside = box([0, 0, 0, 16, 0, 16], { bottom: '#bottom', top: null });
  return [eachSide(state, (joined) => fall(saddle, joined)), crest, underside];
}

/** The end of a ridge, which sweeps up and out like a swallow's tail. */
function tail(): Model {
  const section = (half: number, [footZ, foot]: number[], [topZ, top]: number[]): ModelCorner[] => [
    [8 + half, foot, footZ],
    [8 + half, top, topZ],
    [8 - half, top, topZ],
    [8 - half, foot, footZ],
  ];
  const rings = [
    section(2, [10, 5], [10, 14]),
    section(2, [16, 11], [13, 16]),
    section(1, [19, 18], [16, 20]),
    section(0, [17, 24], [17, 24]),
  ];
  return bar(rings, 4);
}

/** The gilded pearl on the point of a pavilion. */
function finial(): Model {
  return [
    lathe(
      4,
      [
        [3, 4],
        [3, 11],
        [1, 13],
      ],
      '#front',
    ),
    lathe(
      6,
      [
        [1, 12],
        [4, 15],
        [4, 18],
        [1, 21],
        [0, 24],
      ],
      'gilt',
    ),
  ];
}

function ridgeModel(state: BlockState): Model {
  const ornaments = eachSide(state, ({ front, right, back, left }) => [
    !front && !right
      ? hip([
          [8, 7, 11],
          [16, -1, 3],
        ])
      : [],
    back && !front && !left && !right ? tail() : [],
  ]);
  const isAlone = SIDES.every(({ join }) => !state[join]);
  return [saddleModel(RIDGE_SADDLE, state), ornaments, isAlone ? finial() : []];
}

export const RIDGE = {
  model: ridgeModel,
  farModel: ridgeModel,
  shape(state: BlockState): Box[] {
    const crest = crestBoxes(RIDGE_SADDLE, state);
    const base: Box[] = [[0, 0, 0, 16, 6, 16]];
    return base.concat(crest.length > 0 ? crest : [[4, 6, 4, 12, 16, 12]]);
  },
};

export const COPING = {
  model: (state: BlockState) => saddleModel(COPING_SADDLE, state),
  shape: (): Box[] => [[0, 0, 0, 16, 8, 16]],
};
