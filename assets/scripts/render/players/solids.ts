/**
 * The shapes that players' figures are made of. Lengths are in model pixels, from the ground between the feet. A figure
 * faces −z, so its right hand is towards +x.
 */
import type { BaseTileName } from '../../baked/tiles';

export const PIXELS_PER_BLOCK = 24;

/** The parts of a figure that move, and the x and y of the point that each turns about. */
export const PIVOTS = {
  body: [0, 20],
  head: [0, 27],
  leftArm: [-6, 25],
  rightArm: [6, 25],
  leftLeg: [-3, 11],
  rightLeg: [3, 11],
  cloud: [0, 0],
} as const;
export type Joint = keyof typeof PIVOTS;
export const JOINTS = Object.keys(PIVOTS) as readonly Joint[];
/** The whole figure leans about a point at this height. */
export const HIP_HEIGHT = 11;

export type Vector = readonly [x: number, y: number, z: number];

/** A level cut through a solid. A colour holds from this ring upwards. */
export type Ring = readonly [y: number, halfWidth: number, halfDepth: number, color?: number];

/** A skin stretched over rings, which makes a box, a cone, a flared sleeve or a ball. */
export interface Solid {
  readonly joint: Joint;
  /** The middle of the lowest ring. Default 0. */
  readonly x?: number;
  readonly z?: number;
  /** How far the highest ring is shifted from there, along x and z. */
  readonly slant?: readonly [number, number];
  /** From the bottom up. */
  readonly rings: readonly Ring[];
  readonly color: number;
  /** The share of each half side that is cut off at the corners. With it, a ring has eight sides and not four. */
  readonly bevel?: number;
  /** A grey tile that the colour is multiplied by. */
  readonly pattern?: BaseTileName;
  /** A tile that is shown in its own colours on the sides that face forwards. */
  readonly front?: BaseTileName;
}

/** The same solid on the figure's other side. */
export function mirrored(solid: Solid, joint = solid.joint): Solid {
  const { x = 0, slant = [0, 0] } = solid;
  return { ...solid, joint, x: -x, slant: [-slant[0], slant[1]] };
}
