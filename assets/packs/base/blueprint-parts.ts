/** Parts of Chinese buildings. Each draws a quarter, so the sketch's symmetry must be `mirrored`. */
import type { BlockState, Sketch } from '../../scripts/registry/pack-api';

/** The cells on each side of the middle, along x and z. */
export type Reach = readonly [x: number, z: number];

export const FRONT = { facing: '+z' };
export const BACK = { facing: '-z' };
export const RIGHT = { facing: '+x' };
export const LEFT = { facing: '-x' };
export const UPPER = { half: 'upper' };

/** The four sides of a rectangle, facing outwards, without its corners. */
export function addSides(sketch: Sketch, y: number, [x, z]: Reach, name: string, state?: BlockState): void {
  sketch.fill([0, y, z], [x - 1, y, z], name, { ...state, ...FRONT });
  sketch.fill([x, y, 0], [x, y, z - 1], name, { ...state, ...RIGHT });
}

/** One row of a roof, with its hips. */
export function addCourse(sketch: Sketch, y: number, [x, z]: Reach, name: string, state?: BlockState): void {
  addSides(sketch, y, [x, z], name, state);
  sketch.put([x, y, z], name, { ...state, ...FRONT, shape: 'outer_left' });
}

export function addBeams(sketch: Sketch, y: number, [x, z]: Reach, name = 'painted_beam'): void {
  sketch.fill([x, y, 0], [x, y, z], name, { axis: 'z' });
  sketch.fill([0, y, z], [x, y, z], name, { axis: 'x' });
}

export function addColumn(sketch: Sketch, x: number, z: number, bottom: number, top: number): void {
  sketch.fill([x, bottom, z], [x, top, z], 'red_column');
  sketch.put([x, bottom, z], 'red_column_base');
}

/** A hipped roof on walls whose top row is at `y`. They must be at least as wide as they are deep. */
export function addRoof(sketch: Sketch, y: number, [x, z]: Reach, color: string): void {
  const glazed = `${color}_glazed_`;
  addCourse(sketch, y++, [x + 1, z + 1], `${glazed}eave`);
  // A deep roof starts gently, which gives it its curve.
  if (z > 2) {
    addCourse(sketch, y, [x--, z--], `${glazed}low_roof`);
    addCourse(sketch, y++, [x--, z--], `${glazed}low_roof`, UPPER);
  }
  while (z > 0) addCourse(sketch, y++, [x--, z--], `${glazed}roof`);
  sketch.fill([0, y, 0], [x, y, 0], `${glazed}ridge`, { east: true, west: true });
  sketch.put([x, y, 0], `${glazed}ridge`, { west: x > 0 });
}

/** A bridge along x that climbs by half blocks. Its reach along x must be even. */
export function addArchedBridge(sketch: Sketch, [reach, side]: Reach): void {
  for (let x = 0; x <= reach; x++) {
    const halves = Math.min(reach, reach + 1 - x);
    const deck = halves >> 1;
    const arch = reach / 2 - Math.max(1, x);
    sketch.fill([x, Math.max(0, arch), 0], [x, deck - 1, side], 'stone_bricks');
    if (x > 1 && arch >= 0)
      sketch.fill([x, arch, 0], [x, arch, side], 'stone_brick_stairs', { ...LEFT, ...UPPER });
    if (halves & 1) sketch.fill([x, deck, 0], [x, deck, side], 'stone_brick_slab');
    sketch.put([x, deck, side], 'red_glazed_low_roof', halves & 1 ? { ...RIGHT, ...UPPER } : RIGHT);
  }
  sketch.put([0, reach / 2, side], 'lacquer');
  sketch.put([0, reach / 2 + 1, side], 'small_lantern');
}
