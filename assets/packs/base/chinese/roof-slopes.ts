/**
 * The models of roof slopes and eaves. Each is a profile, swept across the cell. A corner is two halves that meet on the
 * cell's diagonal: the half that falls towards +z is drawn, and reflected to give the one that falls towards +x.
 */

import {
  type BlockState,
  type Box,
  type ModelCorner,
  mirrored,
  mirrorModel,
  type Model,
  quad,
  type Quad,
  type TilePoint,
  turned,
  turnModel,
} from '../../../scripts/registry/pack-api';

/** A cut through a roof at one `z`, from the back of the cell to its front. */
type Cut = readonly [z: number, top: number, bottom: number];

/** A point on a ridge that runs along the diagonal: its x and z, and the height of its foot and top. */
export type HipPoint = readonly [along: number, foot: number, top: number];

// prettier-ignore
const PROFILES: Readonly<Record<'steep' | 'lower' | 'upper' | 'eave', readonly Cut[]>> = {
  steep: [[0, 16, 0], [16, 0, 0]],
  lower: [[0, 8, 0], [16, 0, 0]],
  upper: [[0, 16, 0], [16, 8, 0]],
  eave: [[0, 16, 0], [7, 11, 2], [16, 8, 4]],
};

/** The rolled cap in the top rows of a ridge's tile, lying along a quad of `bar`. */
// prettier-ignore
const CAP: readonly TilePoint[] = [[0, 4], [0, 0], [16, 0], [16, 4]];

/** Ribs and rafters run down the slope, so they are laid out on the ground plan and turn with the model. */
export function onPlan(corners: readonly ModelCorner[], tile: '#top' | '#bottom'): Quad {
  const inTile = (value: number): number => Math.max(0, Math.min(16, value));
  return quad(corners, tile, { uvs: corners.map(([x, , z]) => [inTile(x), inTile(z)]) });
}

/** An upright face under the roof's edge. The tile hangs from that edge, so its bands follow the slope. */
export function edge(corners: readonly ModelCorner[], from = 0, to = 16): Quad {
  const [left, right, topRight, topLeft] = corners;
  const uvs: TilePoint[] = [
    [from, topLeft[1] - left[1]],
    [to, topRight[1] - right[1]],
    [to, 0],
    [from, 0],
  ];
  return quad(corners, '#side', { uvs });
}

/** A ridge with a square section. Each ring lists its corners from the foot of one side, over the top, to the other. */
export function bar(rings: readonly (readonly ModelCorner[])[], faces: 3 | 4): Quad[] {
  const quads: Quad[] = [];
  for (let i = 1; i < rings.length; i++) {
    for (let face = 0; face < faces; face++) {
      const next = (face + 1) % 4;
      const corners = [rings[i - 1][face], rings[i - 1][next], rings[i][next], rings[i][face]];
      const uvs = face === 2 ? [CAP[1], CAP[0], CAP[3], CAP[2]] : CAP;
      quads.push(quad(corners, '#front', { uvs }));
    }
  }
  return quads;
}

function hipRing([along, foot, top]: HipPoint): ModelCorner[] {
  const side = foot === top ? 0 : 1;
  return [
    [along + side, foot, along - side],
    [along + side, top, along - side],
    [along - side, top, along + side],
    [along - side, foot, along + side],
  ];
}

/** The raised ridge over an outer corner, closed at both ends. A last point with no height makes a tip. */
export function hip(points: readonly HipPoint[]): Model {
  const rings = points.map(hipRing);
  const [, foot, top] = points[points.length - 1];
  const start = quad(rings[0].slice().reverse(), '#front', { uvs: CAP });
  return foot === top
    ? [start, bar(rings, 4)]
    : [start, bar(rings, 3), quad(rings[rings.length - 1], '#front', { uvs: CAP })];
}

/** Adds a model's reflection in the diagonal from the back left to the front right. */
function withReflection(half: Model): Model {
  return [half, turnModel(mirrorModel(half), { facing: '+x' })];
}

function bySegment(profile: readonly Cut[], make: (back: Cut, front: Cut) => Model): Model {
  return profile.slice(1).map((front, i) => make(profile[i], front));
}

/** The gable end on the left. */
function gable(profile: readonly Cut[]): Model {
  return bySegment(profile, ([z0, top0, bottom0], [z1, top1, bottom1]) => [
    edge(
      [
        [0, bottom0, z0],
        [0, bottom1, z1],
        [0, top1, z1],
        [0, top0, z0],
      ],
      z0,
      z1,
    ),
  ]);
}

/** The tiles and the rafters, between an x on the left and one on the right that depend on z. */
function surfaces(profile: readonly Cut[], left: (z: number) => number, right: (z: number) => number): Model {
  return bySegment(profile, ([z0, top0, bottom0], [z1, top1, bottom1]) => [
    onPlan(
      [
        [left(z1), top1, z1],
        [right(z1), top1, z1],
        [right(z0), top0, z0],
        [left(z0), top0, z0],
      ],
      '#top',
    ),
    onPlan(
      [
        [right(z1), bottom1, z1],
        [left(z1), bottom1, z1],
        [left(z0), bottom0, z0],
        [right(z0), bottom0, z0],
      ],
      '#bottom',
    ),
  ]);
}

function frontEdge(profile: readonly Cut[]): Model {
  const [z, top, bottom] = profile[profile.length - 1];
  return top === bottom
    ? []
    : [
        edge([
          [0, bottom, z],
          [16, bottom, z],
          [16, top, z],
          [0, top, z],
        ]),
      ];
}

function back([[, top]]: readonly Cut[]): Quad {
  return quad(
    [
      [16, 0, 0],
      [0, 0, 0],
      [0, top, 0],
      [16, top, 0],
    ],
    '#bottom',
  );
}

function straight(profile: readonly Cut[]): Model {
  const end = gable(profile);
  return [
    surfaces(
      profile,
      () => 0,
      () => 16,
    ),
    end,
    mirrorModel(end),
    frontEdge(profile),
    back(profile),
  ];
}

function innerCorner(profile: readonly Cut[]): Model {
  return withReflection([
    surfaces(
      profile,
      (z) => z,
      () => 16,
    ),
    mirrorModel(gable(profile)),
    back(profile),
  ]);
}

function outerCorner(profile: readonly Cut[]): Model {
  const half = [
    surfaces(
      profile,
      () => 0,
      (z) => z,
    ),
    gable(profile),
    frontEdge(profile),
  ];
  return [withReflection(half), hip(profile.map(([z, top]) => [z, top - 1, top + 3]))];
}

/** The edge sweeps up and out to a point beyond the cell, and the hip curls up from there. */
function upturnedCorner(): Model {
  const tip: ModelCorner = [19, 16, 19];
  const underTip: ModelCorner = [19, 14, 19];
  const half = [
    onPlan(
      [
        [0, 11, 7],
        [7, 12, 7],
        [0, 16, 0],
      ],
      '#top',
    ),
    onPlan(
      [
        [0, 8, 16],
        [8, 9, 16],
        [7, 12, 7],
        [0, 11, 7],
      ],
      '#top',
    ),
    onPlan(
      [
        [8, 9, 16],
        [14, 12, 17],
        [13, 12, 13],
        [7, 12, 7],
      ],
      '#top',
    ),
    onPlan([[14, 12, 17], tip, [13, 12, 13]], '#top'),
    edge(
      [
        [0, 4, 16],
        [8, 5, 16],
        [8, 9, 16],
        [0, 8, 16],
      ],
      0,
      8,
    ),
    edge(
      [
        [8, 5, 16],
        [14, 8, 17],
        [14, 12, 17],
        [8, 9, 16],
      ],
      8,
      16,
    ),
    edge([[14, 8, 17], underTip, tip, [14, 12, 17]], 0, 8),
    onPlan(
      [
        [7, 2, 7],
        [0, 2, 7],
        [0, 0, 0],
      ],
      '#bottom',
    ),
    onPlan(
      [
        [8, 5, 16],
        [0, 4, 16],
        [0, 2, 7],
        [7, 2, 7],
      ],
      '#bottom',
    ),
    onPlan(
      [
        [14, 8, 17],
        [8, 5, 16],
        [7, 2, 7],
        [13, 6, 13],
      ],
      '#bottom',
    ),
    onPlan([underTip, [14, 8, 17], [13, 6, 13]], '#bottom'),
    gable(PROFILES.eave),
  ];
  return [
    withReflection(half),
    hip([
      [0, 15, 19],
      [7, 11, 15],
      [13, 11, 15],
      [18, 14, 19],
      [20, 24, 24],
    ]),
  ];
}

function slopeModel(profile: readonly Cut[], state: BlockState): Model {
  const shape = String(state.shape);
  if (shape === 'straight') return turnModel(straight(profile), state);
  const outer = profile === PROFILES.eave ? upturnedCorner : outerCorner;
  const left = shape.startsWith('inner') ? innerCorner(profile) : outer(profile);
  return turnModel(shape.endsWith('left') ? left : mirrorModel(left), state);
}

/** Two steps, so that a roof can be walked up. The lower is `low` high, and the upper `high`. */
function steps(low: number, high: number, state: BlockState): Box[] {
  const shape = String(state.shape);
  const upper: Box[] = [[0, low, 0, shape.startsWith('outer') ? 8 : 16, high, 8]];
  if (shape.startsWith('inner')) upper.push([0, low, 8, 8, high, 16]);
  const boxes = upper.map((each) => turned(shape.endsWith('right') ? mirrored(each) : each, state));
  return boxes.concat([[0, 0, 0, 16, low, 16]]);
}

export const STEEP_ROOF = {
  model: (state: BlockState) => slopeModel(PROFILES.steep, state),
  shape: (state: BlockState) => steps(8, 16, state),
};

export const LOW_ROOF = {
  model: (state: BlockState) => slopeModel(state.half === 'upper' ? PROFILES.upper : PROFILES.lower, state),
  shape: (state: BlockState) => (state.half === 'upper' ? steps(12, 16, state) : steps(4, 8, state)),
};

const eaveModel = (state: BlockState): Model => slopeModel(PROFILES.eave, state);

/** The upturned corners are a roof's outline, so they are kept whole at any distance. */
export const EAVE = {
  model: eaveModel,
  farModel: eaveModel,
  shape: STEEP_ROOF.shape,
};
