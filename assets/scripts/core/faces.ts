/** The six faces of a cube are numbered in this order: the axis is `face >> 1`, and `face ^ 1` is the opposite one. */
export const FACE_NAMES = ['+x', '-x', '+y', '-y', '+z', '-z'] as const;
export const EAST = 0;
export const WEST = 1;
export const UP = 2;
export const DOWN = 3;
export const SOUTH = 4;
export const NORTH = 5;
export const SIDES: readonly number[] = [EAST, WEST, SOUTH, NORTH];

export const FACE_X: readonly number[] = [1, -1, 0, 0, 0, 0];
export const FACE_Y: readonly number[] = [0, 0, 1, -1, 0, 0];
export const FACE_Z: readonly number[] = [0, 0, 0, 0, 1, -1];

/** By face: the side to the left of someone who looks that way. */
export const LEFT_OF: readonly number[] = [NORTH, SOUTH, -1, -1, EAST, WEST];

/** By face: the yaw, in degrees, of someone who looks that way. */
export const FACE_YAWS: readonly number[] = [270, 90, 0, 0, 180, 0];

/** The same steps for each of `SIDES`. */
export const SIDE_X: readonly number[] = SIDES.map((face) => FACE_X[face]);
export const SIDE_Z: readonly number[] = SIDES.map((face) => FACE_Z[face]);

/** For each face, its corners as seen from outside: bottom left first, counter-clockwise. */
// prettier-ignore
export const FACE_CORNERS: readonly (readonly (readonly [number, number, number])[])[] = [
  [[1, 0, 1], [1, 0, 0], [1, 1, 0], [1, 1, 1]],
  [[0, 0, 0], [0, 0, 1], [0, 1, 1], [0, 1, 0]],
  [[0, 1, 1], [1, 1, 1], [1, 1, 0], [0, 1, 0]],
  [[0, 0, 0], [1, 0, 0], [1, 0, 1], [0, 0, 1]],
  [[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]],
  [[1, 0, 0], [0, 0, 0], [0, 1, 0], [1, 1, 0]],
];
