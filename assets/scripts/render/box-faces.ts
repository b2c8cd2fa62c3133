import type { Box } from '../registry/definitions/common';

/** How bright each face is drawn, so that a block's edges show even without any sun. */
export const FACE_SHADE: readonly number[] = [0.86, 0.86, 1, 0.68, 0.78, 0.78];

/** The part of a tile that lies on one face of a box: x, y, width and height, in pixels. */
export function tilePart([x0, y0, z0, x1, y1, z1]: Box, face: number): [number, number, number, number] {
  if (face >> 1 === 1) return [x0, z0, x1 - x0, z1 - z0];
  return face < 2 ? [z0, 16 - y1, z1 - z0, y1 - y0] : [x0, 16 - y1, x1 - x0, y1 - y0];
}
