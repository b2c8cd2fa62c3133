/** Parts of rectangular buildings. Each draws a quarter, so the sketch's symmetry must be `mirrored`. */
import type { BlockState } from '../definitions/common';
import type { Sketch } from '../definitions/sketch';

/** The cells on each side of the middle, along x and z. */
export type Reach = readonly [x: number, z: number];

/** The four sides of a rectangle, facing outwards, without its corners. */
export function addSides(sketch: Sketch, y: number, [x, z]: Reach, name: string, state?: BlockState): void {
  sketch.fill([0, y, z], [x - 1, y, z], name, { ...state, facing: '+z' });
  sketch.fill([x, y, 0], [x, y, z - 1], name, { ...state, facing: '+x' });
}

/** One row of a roof, with its hips. */
export function addCourse(sketch: Sketch, y: number, [x, z]: Reach, name: string, state?: BlockState): void {
  addSides(sketch, y, [x, z], name, state);
  sketch.put([x, y, z], name, { ...state, facing: '+z', shape: 'outer_left' });
}

/** The four sides of a rectangle, of a block that has an `axis`. */
export function addBeams(sketch: Sketch, y: number, [x, z]: Reach, name: string): void {
  sketch.fill([x, y, 0], [x, y, z], name, { axis: 'z' });
  sketch.fill([0, y, z], [x, y, z], name, { axis: 'x' });
}

/**
 * A hipped roof on walls whose top row is at `y`. They must be at least as wide as they are deep. The material must
 * have the forms `eave`, `low_roof`, `roof` and `ridge`.
 */
export function addRoof(sketch: Sketch, y: number, [x, z]: Reach, material: string): void {
  addCourse(sketch, y++, [x + 1, z + 1], `${material}_eave`);
  // A deep roof starts gently, which gives it its curve.
  if (z > 2) {
    addCourse(sketch, y, [x--, z--], `${material}_low_roof`);
    addCourse(sketch, y++, [x--, z--], `${material}_low_roof`, { half: 'upper' });
  }
  while (z > 0) addCourse(sketch, y++, [x--, z--], `${material}_roof`);
  sketch.fill([0, y, 0], [x, y, 0], `${material}_ridge`, { east: true, west: true });
  sketch.put([x, y, 0], `${material}_ridge`, { west: x > 0 });
}
