/** Builds the quads of a block's `model`, and turns them. Draw a model facing +z, and give it to `turnModel`. */

import { FACE_CORNERS } from '../../core/faces';
import type { BlockState, Box } from '../definitions/common';
import type { ModelCorner, Model, ModelTile, Quad, TileArea, TilePoint } from '../definitions/model';
import { listQuads, projectOnTile } from '../models/quad-geometry';

export interface QuadOptions {
  /** The part of the tile that is stretched over the quad. It turns with the model. */
  readonly area?: TileArea;
  /** Like `area`, with a point of the tile for each corner. */
  readonly uvs?: readonly TilePoint[];
  /** The picture that is there now turns with the model, as a pillow must. Otherwise it lines up with neighbours. */
  readonly pinned?: boolean;
  readonly twoSided?: boolean;
  readonly glows?: boolean;
}

/** Null leaves a face out. */
export type BoxFace = ModelTile | null | (QuadOptions & { readonly tile?: ModelTile });

/** A later one overrides an earlier. The front is +z, and the left is −x. */
export interface BoxFaces {
  readonly all?: BoxFace;
  readonly sides?: BoxFace;
  readonly top?: BoxFace;
  readonly bottom?: BoxFace;
  readonly front?: BoxFace;
  readonly back?: BoxFace;
  readonly left?: BoxFace;
  readonly right?: BoxFace;
}

export const WHOLE_TILE: TileArea = [0, 0, 16, 16];

const FACE_FIELDS = ['right', 'left', 'top', 'bottom', 'front', 'back'] as const;

/** Three or four corners, counter-clockwise as seen from outside, from the bottom left. */
export function quad(points: readonly ModelCorner[], tile?: ModelTile, options: QuadOptions = {}): Quad {
  const { area, pinned, twoSided, glows } = options;
  const corners = points.length === 3 ? points.concat([points[2]]) : points;
  let uvs = options.uvs ?? (area ? cornersOfArea(area) : pinned ? projectOnTile(corners) : undefined);
  if (uvs && points.length === 3) uvs = [uvs[0], uvs[1], uvs[2], uvs[2]];
  return { corners, tile, uvs, twoSided, glows };
}

function cornersOfArea([left, top, right, bottom]: TileArea): TilePoint[] {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}

/** The faces of a box. One with no thickness is a flat card, seen from both sides. */
export function box(bounds: Box, faces: ModelTile | BoxFaces = {}, options: QuadOptions = {}): Quad[] {
  const given: BoxFaces = typeof faces === 'string' ? { all: faces } : faces;
  const quads: Quad[] = [];
  FACE_CORNERS.forEach((picks, face) => {
    const axis = face >> 1;
    const across = (axis + 1) % 3;
    const along = (axis + 2) % 3;
    if (bounds[across] === bounds[across + 3] || bounds[along] === bounds[along + 3]) return;
    let chosen = given[FACE_FIELDS[face]];
    if (chosen === undefined && axis !== 1) chosen = given.sides;
    if (chosen === undefined) chosen = given.all;
    if (chosen === null) return;
    const points = picks.map((pick): ModelCorner => [
      bounds[pick[0] * 3],
      bounds[pick[1] * 3 + 1],
      bounds[pick[2] * 3 + 2],
    ]);
    const { corners, tile, uvs, twoSided, glows } =
      typeof chosen === 'object'
        ? quad(points, chosen.tile, { ...options, ...chosen })
        : quad(points, chosen, options);
    quads.push({
      corners,
      tile,
      uvs,
      twoSided,
      glows,
      enclosesBox: bounds[axis] < bounds[axis + 3] && !twoSided,
    });
  });
  return quads;
}

/** An upright card between two points on the ground plan, seen from both sides. The whole tile is stretched over it. */
export function card([x0, y0, z0, x1, y1, z1]: Box, tile?: ModelTile, options: QuadOptions = {}): Quad {
  const corners: ModelCorner[] = [
    [x0, y0, z0],
    [x1, y0, z1],
    [x1, y1, z1],
    [x0, y1, z0],
  ];
  return quad(corners, tile, { area: WHOLE_TILE, twoSided: true, ...options });
}

/** Two cards along the diagonals of a box. */
export function cross(bounds: Box, tile?: ModelTile, options?: QuadOptions): Quad[] {
  const [x0, y0, z0, x1, y1, z1] = bounds;
  return [card(bounds, tile, options), card([x0, y0, z1, x1, y1, z0], tile, options)];
}

function moveCorners(model: Model, move: (x: number, y: number, z: number) => ModelCorner): Quad[] {
  return listQuads(model).map((each) => {
    const { corners, tile, uvs, twoSided, glows, enclosesBox } = each;
    return {
      corners: corners.map((corner) => move(corner[0], corner[1], corner[2])),
      tile,
      uvs,
      twoSided,
      glows,
      enclosesBox,
    };
  });
}

/** A reflection turns a quad inside out, so the order of its corners is reversed too. */
function reflect(model: Model, move: (x: number, y: number, z: number) => ModelCorner): Quad[] {
  const reverse = <T>([a, b, c, d]: readonly T[]): T[] => [a, d, c, b];
  return moveCorners(model, move).map((each) => ({
    ...each,
    corners: reverse(each.corners),
    uvs: each.uvs && reverse(each.uvs),
  }));
}

/** A model that is drawn facing +z, turned to a state's `facing`, as `turned` does for a box. */
export function turnModel(model: Model, { facing }: BlockState): Quad[] {
  return moveCorners(model, (x, y, z) => {
    if (facing === '+y') return [x, z, 16 - y];
    if (facing === '-y') return [x, 16 - z, y];
    if (facing === '-z') return [16 - x, y, 16 - z];
    if (facing === '+x') return [z, y, 16 - x];
    return facing === '-x' ? [16 - z, y, x] : [x, y, z];
  });
}

/** A model that is drawn upright, laid along a state's `axis`. */
export function layModel(model: Model, { axis }: BlockState): Quad[] {
  return moveCorners(model, (x, y, z) =>
    axis === 'x' ? [y, 16 - x, z] : axis === 'z' ? [x, 16 - z, y] : [x, y, z],
  );
}

/** Swaps left and right. */
export function mirrorModel(model: Model): Quad[] {
  return reflect(model, (x, y, z) => [16 - x, y, z]);
}

/** Swaps top and bottom. */
export function flipModel(model: Model): Quad[] {
  return reflect(model, (x, y, z) => [x, 16 - y, z]);
}

export function shiftModel(model: Model, dx: number, dy: number, dz: number): Quad[] {
  return moveCorners(model, (x, y, z) => [x + dx, y + dy, z + dz]);
}
