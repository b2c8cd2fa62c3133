import type { BlockState } from './common';

export type Point = readonly [x: number, y: number, z: number];

/** The cells on each side of the middle along x, the height, and those on each side along z. */
export type SketchSize = readonly [reachX: number, height: number, reachZ: number];

/** Draws a blueprint or a structure in code. x and z count from its middle column, and y from its floor. */
export interface Sketch {
  /** `mirrored` repeats what is drawn across x = 0 and z = 0. `fourfold` does that and turns it too. */
  symmetry: 'none' | 'mirrored' | 'fourfold';
  put(at: Point, name: string, state?: BlockState): void;
  /** From the lowest corner to the highest. */
  fill(from: Point, to: Point, name: string, state?: BlockState): void;
}
