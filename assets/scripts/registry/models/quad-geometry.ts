/** Measures of a model's quads. */

import { DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../core/faces';
import { isList } from '../definitions/common';
import type { ModelCorner, Model, Quad, TilePoint } from '../definitions/model';

export function listQuads(model: Model, into: Quad[] = []): Quad[] {
  for (let i = 0; i < model.length; i++) {
    if (isList(model[i])) listQuads(model[i] as Model, into);
    else into.push(model[i] as Quad);
  }
  return into;
}

/** Points out of a quad. Its length is twice the quad's area. */
export function normalOf(corners: readonly ModelCorner[]): ModelCorner {
  const ax = corners[2][0] - corners[0][0];
  const ay = corners[2][1] - corners[0][1];
  const az = corners[2][2] - corners[0][2];
  const bx = corners[3][0] - corners[1][0];
  const by = corners[3][1] - corners[1][1];
  const bz = corners[3][2] - corners[1][2];
  return [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
}

/** The face of a cube that looks most nearly the same way. A slope of 45° counts as a top or a bottom. */
export function nearestFace(normal: ModelCorner): number {
  const x = Math.abs(normal[0]);
  const z = Math.abs(normal[2]);
  if (Math.abs(normal[1]) >= Math.max(x, z)) return normal[1] > 0 ? UP : DOWN;
  if (x > z) return normal[0] > 0 ? EAST : WEST;
  return normal[2] > 0 ? SOUTH : NORTH;
}

/** The part of a tile that a whole cube shows where a quad is. What lies outside the cell is moved into the tile. */
export function projectOnTile(corners: readonly ModelCorner[]): TilePoint[] {
  const face = nearestFace(normalOf(corners));
  const across = face >> 1 === 0 ? 2 : 0;
  const isMirrored = face === EAST || face === NORTH;
  const us = fitInTile(corners.map((corner) => (isMirrored ? 16 - corner[across] : corner[across])));
  const vs = fitInTile(corners.map((corner) => (face >> 1 === 1 ? corner[2] : 16 - corner[1])));
  return us.map((u, i) => [u, vs[i]]);
}

function fitInTile(values: number[]): number[] {
  const least = Math.min(values[0], values[1], values[2], values[3]);
  const most = Math.max(values[0], values[1], values[2], values[3]);
  if (least >= 0 && most <= 16) return values;
  const shift = least < 0 ? -least : 16 - most;
  return values.map((value) => Math.max(0, Math.min(16, value + shift)));
}

/** In square sixteenths. */
export function areaOf(corners: readonly ModelCorner[]): number {
  const normal = normalOf(corners);
  return Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]) / 2;
}

/** The lowest x, y and z, then the highest. */
export function boundsOf(corners: readonly ModelCorner[]): number[] {
  const first = corners[0];
  const bounds = [first[0], first[1], first[2], first[0], first[1], first[2]];
  for (let i = 1; i < corners.length; i++) {
    for (let axis = 0; axis < 3; axis++) {
      const at = corners[i][axis];
      if (at < bounds[axis]) bounds[axis] = at;
      else if (at > bounds[axis + 3]) bounds[axis + 3] = at;
    }
  }
  return bounds;
}

/** The way that a quad looks, if it is a rectangle with its edges along the axes. Otherwise −1. */
export function rectangleFace(corners: readonly ModelCorner[]): number {
  for (let i = 0; i < 4; i++) {
    const from = corners[i];
    const to = corners[(i + 1) & 3];
    if (Number(from[0] !== to[0]) + Number(from[1] !== to[1]) + Number(from[2] !== to[2]) !== 1) return -1;
  }
  return nearestFace(normalOf(corners));
}
