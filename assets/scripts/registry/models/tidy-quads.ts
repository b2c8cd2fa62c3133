/** Leaves a model with as few quads as will draw it, so that its author can simply list boxes. */

import { FACE_CORNERS } from '../../core/faces';
import type { ModelCorner, Quad } from '../definitions/model';
import { boundsOf, rectangleFace } from './quad-geometry';

/** A quad that is a rectangle along the axes. */
interface Rectangle {
  readonly quad: Quad;
  readonly face: number;
  /** As a `Box`, with no thickness. */
  readonly bounds: number[];
}

/** Drops the faces of boxes that lie against one another, and joins faces that continue one another. */
export function tidyQuads(quads: readonly Quad[]): Quad[] {
  const tidied: Quad[] = [];
  const planes = new Map<number, Rectangle[]>();
  for (const quad of quads) {
    const face = rectangleFace(quad.corners);
    if (face < 0) {
      tidied.push(quad);
      continue;
    }
    const bounds = boundsOf(quad.corners);
    const plane = bounds[face >> 1] * 3 + (face >> 1);
    if (!planes.has(plane)) planes.set(plane, []);
    planes.get(plane)?.push({ quad, face, bounds });
  }
  planes.forEach((rectangles) => {
    const shown = rectangles.filter((each) => !rectangles.some((other) => buries(other, each)));
    for (const { quad } of joinAll(shown)) tidied.push(quad);
  });
  return tidied;
}

function buries(cover: Rectangle, { quad, face, bounds }: Rectangle): boolean {
  if (cover.face === face || !cover.quad.enclosesBox || !quad.enclosesBox) return false;
  return bounds.every((side, i) => (i < 3 ? side >= cover.bounds[i] : side <= cover.bounds[i]));
}

function joinAll(rectangles: Rectangle[]): Rectangle[] {
  for (let i = 0; i < rectangles.length; i++) {
    for (let other = 0; other < i; other++) {
      const joined = join(rectangles[i], rectangles[other]);
      if (joined) return joinAll(rectangles.filter((_, at) => at !== i && at !== other).concat([joined]));
    }
  }
  return rectangles;
}

/** Null unless the two share a whole edge, and one rectangle would look the same. */
function join(a: Rectangle, b: Rectangle): Rectangle | null {
  const first = a.quad;
  const second = b.quad;
  if (a.face !== b.face || first.uvs || second.uvs || first.tile !== second.tile) return null;
  if (first.glows !== second.glows || first.twoSided !== second.twoSided) return null;
  const differing = [0, 1, 2].filter(
    (i) => a.bounds[i] !== b.bounds[i] || a.bounds[i + 3] !== b.bounds[i + 3],
  );
  const [axis] = differing;
  if (differing.length !== 1 || a.bounds[axis] > b.bounds[axis + 3] || b.bounds[axis] > a.bounds[axis + 3])
    return null;
  const bounds = boundsOf(first.corners.concat(second.corners));
  // A tile does not repeat beyond the cell.
  if (bounds[axis] < 0 || bounds[axis + 3] > 16) return null;
  const corners = FACE_CORNERS[a.face].map(([x, y, z]): ModelCorner => [
    bounds[x * 3],
    bounds[y * 3 + 1],
    bounds[z * 3 + 2],
  ]);
  return { quad: { ...first, corners }, face: a.face, bounds };
}
