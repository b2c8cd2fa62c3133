/** Checks the boxes and quads that a block's functions give. Each gives the first problem, or null. */

import { type Box, isList } from '../definitions/common';
import { type Model, MODEL_REACH, type Quad } from '../definitions/model';
import { areaOf, listQuads } from '../models/quad-geometry';

/** A chunk's mesh grows with this, and a phone draws some 100,000 in all. */
const MOST_MODEL_QUADS = 256;
/** Collision looks half a block below a body for what reaches up. */
const TALLEST_COLLISION = 24;

function isWhole(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function areBoxes(boxes: readonly Box[], top: number): boolean {
  const fits = (box: Box): boolean =>
    isList(box) &&
    box.length === 6 &&
    box.every((side, i) => isWhole(side, i < 3 ? 0 : box[i - 3], i === 4 ? top : 16));
  return isList(boxes) && boxes.every(fits);
}

/** Rays look for a block's boxes only in its own cell. */
export function shapeProblem(boxes: readonly Box[]): string | null {
  return areBoxes(boxes, 16) && boxes.length > 0
    ? null
    : `It must be a list of boxes [x0, y0, z0, x1, y1, z1] in whole numbers from 0 to 16, not ${JSON.stringify(boxes)}`;
}

export function collisionProblem(boxes: readonly Box[]): string | null {
  return areBoxes(boxes, TALLEST_COLLISION)
    ? null
    : `It must be a list of boxes in whole numbers from 0 to 16, or up to ${TALLEST_COLLISION} high, not ${JSON.stringify(boxes)}`;
}

export function modelProblem(model: Model): string | null {
  if (!isList(model)) return 'It must be a list of quads, such as [box([0, 0, 0, 16, 8, 16])]';
  const quads = listQuads(model);
  if (quads.length > MOST_MODEL_QUADS)
    return `It has ${quads.length} quads, but may have ${MOST_MODEL_QUADS}`;
  return quads.map(quadProblem).find((problem) => problem !== null) ?? null;
}

function quadProblem(quad: Quad): string | null {
  const hasFour = (points: readonly (readonly number[])[], length: number): boolean =>
    isList(points) &&
    points.length === 4 &&
    points.every((point) => isList(point) && point.length === length);
  if (typeof quad !== 'object' || quad === null || !hasFour(quad.corners, 3))
    return `It holds ${JSON.stringify(quad)}, which is no quad. Make one with box(), card(), cross() or quad()`;
  const { corners, uvs } = quad;
  const stray = corners.find(
    (corner) => !corner.every((at, i) => isWhole(at, -MODEL_REACH[i], 16 + MODEL_REACH[i])),
  );
  if (stray)
    return `The corner ${JSON.stringify(stray)} must be in whole numbers: x and z from -4 to 20, and y from -8 to 24`;
  if (areaOf(corners) === 0) return `The quad ${JSON.stringify(corners)} has no area`;
  if (uvs && !(hasFour(uvs, 2) && uvs.every((point) => point.every((at) => isWhole(at, 0, 16)))))
    return `The points ${JSON.stringify(uvs)} of a tile must be four pairs of whole numbers from 0 to 16`;
  return null;
}
