import type { ModelCorner } from '../registry/definitions/model';

/** How bright each face is drawn, so that a block's edges show even without any sun. */
export const FACE_SHADE: readonly number[] = [0.86, 0.86, 1, 0.68, 0.78, 0.78];

/** The same for a quad that may look any way. */
export function shadeOfNormal([x, y, z]: ModelCorner): number {
  return (
    (x * x * FACE_SHADE[0] + y * y * FACE_SHADE[y > 0 ? 2 : 3] + z * z * FACE_SHADE[4]) /
    (x * x + y * y + z * z)
  );
}
