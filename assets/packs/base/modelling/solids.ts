/** Round, tapered and curved solids, for models that boxes cannot make. */

import {
  box,
  type Box,
  type ModelCorner,
  type ModelTile,
  quad,
  type Quad,
  type QuadOptions,
  type TilePoint,
} from '../../../scripts/registry/pack-api';

/** A level outline, counter-clockwise as seen from above. */
export type Ring = readonly ModelCorner[];

/** One height of a turned solid. A radius of 0 closes it in a point. */
export type Level = readonly [radius: number, y: number];

/** Joins each ring to the next. `uvsOf` gives a quad's `uvs`; without it, the tile lies as on a cube. */
export function loft(
  rings: readonly Ring[],
  tile: ModelTile,
  uvsOf?: (corners: Ring) => TilePoint[],
): Quad[] {
  const quads: Quad[] = [];
  for (let level = 1; level < rings.length; level++) {
    const below = rings[level - 1];
    const above = rings[level];
    below.forEach((_, i) => {
      const next = (i + 1) % below.length;
      const corners = [below[i], below[next], above[next], above[i]];
      quads.push(quad(corners, tile, { uvs: uvsOf?.(corners) }));
    });
  }
  return quads;
}

/** The middle columns of a tile, at the height of the quad, so that bands of colour run round a solid. */
export function banded(corners: Ring): TilePoint[] {
  return corners.map(([x, y, z], i) => {
    const [otherX, , otherZ] = corners[i ^ 1];
    const half = Math.min(
      8,
      Math.round(Math.sqrt((x - otherX) * (x - otherX) + (z - otherZ) * (z - otherZ)) / 2),
    );
    return [i === 0 || i === 3 ? 8 - half : 8 + half, Math.max(0, Math.min(16, 16 - y))];
  });
}

/** An outline round the middle of the cell. */
export function ring(sides: 4 | 6 | 8, [radius, y]: Level): Ring {
  const half = Math.round(radius * (sides === 4 ? 1 : sides === 6 ? 0.5 : 0.42));
  const depth = sides === 6 ? Math.round(radius * 0.87) : radius;
  const points = [
    [-half, depth],
    [half, depth],
  ];
  if (sides === 6) points.push([radius, 0]);
  if (sides === 8) points.push([radius, half], [radius, -half]);
  return points.concat(points.map(([x, z]) => [-x, -z])).map(([x, z]) => [8 + x, y, 8 + z]);
}

/** The wall of a solid that is turned round the middle of the cell, from its foot up. */
export function lathe(sides: 4 | 6 | 8, levels: readonly Level[], tile: ModelTile): Quad[] {
  return loft(
    levels.map((level) => ring(sides, level)),
    tile,
    banded,
  );
}

/** Closes a ring from above. A reversed ring is closed from below. */
export function lid(outline: Ring, tile: ModelTile, options?: QuadOptions): Quad[] {
  const quads: Quad[] = [];
  for (let i = 1; i + 2 < outline.length; i += 2)
    quads.push(quad([outline[0], outline[i], outline[i + 1], outline[i + 2]], tile, options));
  return quads;
}

/** A box without its top and bottom, such as a leg. */
export function leg(bounds: Box, tile: ModelTile): Quad[] {
  return box(bounds, { sides: tile, top: null, bottom: null });
}

/** Four legs, in the corners of a box. */
export function legs([x0, y0, z0, x1, y1, z1]: Box, width: number, tile: ModelTile): Quad[][] {
  const at = (x: number, z: number): Quad[] => leg([x, y0, z, x + width, y1, z + width], tile);
  return [at(x0, z0), at(x1 - width, z0), at(x0, z1 - width), at(x1 - width, z1 - width)];
}
