/** The properties of blocks that the engine understands, and helpers for shapes that follow them. */

import type { StateProperty } from './block-definition';
import type { BlockState, Box } from './common';

/** The way that its top and bottom lie, as a log's do. */
export const AXIS: StateProperty = { name: 'axis', values: ['y', 'x', 'z'] };
/** The way its front looks. What hangs on a block looks away from it. */
export const FACING: StateProperty = { name: 'facing', values: ['+z', '-z', '+x', '-x'] };
/** On the ground, or on a wall. */
export const MOUNTING: StateProperty = { name: 'facing', values: ['+y', ...FACING.values] };
export const HALF: StateProperty = { name: 'half', values: ['lower', 'upper'] };

/** The corner that stairs and roofs make. Left and right are as seen by someone who walks up them. */
export const STAIR_SHAPE: StateProperty = {
  name: 'shape',
  values: ['straight', 'inner_left', 'inner_right', 'outer_left', 'outer_right'],
};
/** As seen by someone whom it faces. With `facing` +z, the left is −x. */
export const HINGE: StateProperty = { name: 'hinge', values: ['left', 'right'] };
export const OPEN = flag('open');
/** Which cell of a thing that is two blocks long. The head is behind the foot. */
export const PART: StateProperty = { name: 'part', values: ['foot', 'head'] };
export const HANGING = flag('hanging');
export const LAYERS: StateProperty = { name: 'layers', values: [1, 2, 3, 4, 5, 6, 7, 8] };

/** By the name of each flag of `JOINS`, the way that it reaches. */
export const JOIN_FACINGS = { north: '-z', east: '+x', south: '+z', west: '-x' } as const;
/** The sides on which a fence, wall or pane joins its neighbours. */
export const JOINS: readonly StateProperty[] = Object.keys(JOIN_FACINGS).map(flag);
/** Whether a wall has a post in its middle. One that stands alone has. */
export const POST: StateProperty = { name: 'post', values: [true, false] };

/** The level of a fluid that is falling. 0 is a source, and 1 to 7 grow shallower. */
export const FALLING = 8;
/** The one property of a fluid. */
export const FLUID_LEVEL: StateProperty = {
  name: 'level',
  values: Array.from({ length: FALLING + 1 }, (_, level) => level),
};

/** A property that is false at first, and can be true. */
export function flag(name: string): StateProperty {
  return { name, values: [false, true] };
}

/** A box that is given for facing +z, turned to a state's facing. */
export function turned([x0, y0, z0, x1, y1, z1]: Box, { facing }: BlockState): Box {
  if (facing === '+y') return [x0, z0, 16 - y1, x1, z1, 16 - y0];
  if (facing === '-y') return [x0, 16 - z1, y0, x1, 16 - z0, y1];
  if (facing === '-z') return [16 - x1, y0, 16 - z1, 16 - x0, y1, 16 - z0];
  if (facing === '+x') return [z0, y0, 16 - x1, z1, y1, 16 - x0];
  return facing === '-x' ? [16 - z1, y0, x0, 16 - z0, y1, x1] : [x0, y0, z0, x1, y1, z1];
}

/** A state with a `facing` for each side that is joined, to give to `turned` or `turnModel`. */
export function joinedSides(state: BlockState): BlockState[] {
  return Object.entries(JOIN_FACINGS)
    .filter(([side]) => state[side])
    .map(([, facing]) => ({ facing }));
}

/** Swaps a box's left and right. */
export function mirrored([x0, y0, z0, x1, y1, z1]: Box): Box {
  return [16 - x1, y0, z0, 16 - x0, y1, z1];
}

/** Swaps a box's top and bottom. */
export function flipped([x0, y0, z0, x1, y1, z1]: Box): Box {
  return [x0, 16 - y1, z0, x1, 16 - y0, z1];
}

/** A box that is given upright, laid along a state's axis. */
export function laid([x0, y0, z0, x1, y1, z1]: Box, { axis }: BlockState): Box {
  if (axis === 'x') return [y0, 16 - x1, z0, y1, 16 - x0, z1];
  return axis === 'z' ? [x0, 16 - z1, y0, x1, 16 - z0, y1] : [x0, y0, z0, x1, y1, z1];
}
