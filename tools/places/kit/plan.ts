import type { BlockState } from '../../../assets/scripts/registry/definitions/common';
import type { Point } from '../../../assets/scripts/registry/definitions/sketch';
import type { Reach } from '../../../assets/scripts/registry/makers/sketch-makers';
import { JOIN_FACINGS } from '../../../assets/scripts/registry/definitions/properties';

export type { Point, Reach };

export const FRONT = { facing: '+z' };
export const BACK = { facing: '-z' };
export const RIGHT = { facing: '+x' };
export const LEFT = { facing: '-x' };
export const UPPER = { half: 'upper' };
export const ALONG_X = { axis: 'x' };
export const ALONG_Z = { axis: 'z' };
export const HANGING = { hanging: true };
/** For leaves, which would otherwise wither away from a trunk. */
export const PLACED = { placed: true };

export interface DrawnBlock {
  readonly at: Point;
  readonly name: string;
  readonly state: BlockState;
}

export interface Marker {
  readonly at: Point;
  readonly kind: string;
  readonly value?: string;
}

/** A step along the ground. */
type Direction = readonly [x: number, z: number];

const DIRECTIONS: Readonly<Record<string, Direction>> = {
  '+z': [0, 1],
  '+x': [1, 0],
  '-z': [0, -1],
  '-x': [-1, 0],
};
const JOIN_OF_FACING = Object.fromEntries(Object.entries(JOIN_FACINGS).map(([join, side]) => [side, join]));

function swapHands(value: string): string {
  return value.replace(/left|right/, (hand) => (hand === 'left' ? 'right' : 'left'));
}

/**
 * A drawing with no set size, which can be read back. `at`, `both` and `sides` give views of the same drawing that are
 * moved, turned or mirrored, so a part is written once, facing +z at the origin, and used anywhere.
 */
export class Plan {
  constructor(
    /** By place in the whole drawing, as are the markers. */
    readonly blocks = new Map<string, DrawnBlock>(),
    readonly markers: Marker[] = [],
    private readonly origin: Point = [0, 0, 0],
    /** Where this view's +x and +z point in the whole drawing. */
    private readonly right: Direction = [1, 0],
    private readonly front: Direction = [0, 1],
  ) {}

  /** A view from a point, with its front turned by quarters from +z towards +x. */
  at(point: Point, turns = 0): Plan {
    let { right, front } = this;
    for (let i = 0; i < (turns & 3); i++) [right, front] = [[-front[0], -front[1]], right];
    return new Plan(this.blocks, this.markers, this.locate(point), right, front);
  }

  /** A view whose floor is `height` higher. */
  above(height: number): Plan {
    return this.at([0, height, 0]);
  }

  /** A view with left and right swapped. */
  mirrored(): Plan {
    return new Plan(this.blocks, this.markers, this.origin, [-this.right[0], -this.right[1]], this.front);
  }

  /** Draws something and its mirror image across x = 0. */
  both(draw: (half: Plan) => void): void {
    draw(this.mirrored());
    draw(this);
  }

  /** Draws something in all four quarters, mirrored across x = 0 and z = 0. */
  quarters(draw: (quarter: Plan) => void): void {
    this.at([0, 0, 0], 2).both(draw);
    this.both(draw);
  }

  /** Visits each side of a rectangle from its middle, facing out. Its corners are at x = ±`half`. The front is last. */
  sides([x, z]: Reach, draw: (side: Plan, half: number) => void): void {
    draw(this.at([x, 0, 0], 1), z);
    draw(this.at([-x, 0, 0], 3), z);
    draw(this.at([0, 0, -z], 2), x);
    draw(this.at([0, 0, z]), x);
  }

  put(at: Point, name: string, state: BlockState = {}): void {
    const place = this.locate(at);
    this.blocks.set(place.join(), { at: place, name, state: this.orient(state) });
  }

  /** Between any two opposite corners. */
  fill(from: Point, to: Point, name: string, state?: BlockState): void {
    forBox(from, to, (at) => this.put(at, name, state));
  }

  /** The outline of a rectangle, from one height to another. */
  ring(reach: Reach, bottom: number, top: number, name: string, state?: BlockState): void {
    this.sides(reach, (side, half) => side.fill([-half, bottom, 0], [half, top, 0], name, state));
  }

  /** A whole rectangle, from one height to another. */
  solid([x, z]: Reach, bottom: number, top: number, name: string): void {
    this.fill([-x, bottom, -z], [x, top, z], name);
  }

  /** Leaves what is drawn already. Drawn air counts, which is how a doorway is kept clear. */
  fillGaps(from: Point, to: Point, name: string, state?: BlockState): void {
    forBox(from, to, (at) => this.isEmpty(at) && this.put(at, name, state));
  }

  erase(from: Point, to: Point = from): void {
    forBox(from, to, (at) => this.blocks.delete(this.locate(at).join()));
  }

  nameAt(at: Point): string | undefined {
    return this.blocks.get(this.locate(at).join())?.name;
  }

  isEmpty(at: Point): boolean {
    return this.nameAt(at) === undefined;
  }

  mark(at: Point, kind: string, value?: string): void {
    this.markers.push({ at: this.locate(at), kind, value });
  }

  private locate([x, y, z]: Point): Point {
    const [dx, dz] = this.turn([x, z]);
    return [this.origin[0] + dx, this.origin[1] + y, this.origin[2] + dz];
  }

  private turn([x, z]: Direction): Direction {
    return [x * this.right[0] + z * this.front[0], x * this.right[1] + z * this.front[1]];
  }

  private turnFacing(facing: string): string {
    if (!(facing in DIRECTIONS)) return facing;
    const [x, z] = this.turn(DIRECTIONS[facing]);
    return x === 0 ? (z > 0 ? '+z' : '-z') : x > 0 ? '+x' : '-x';
  }

  private orient(state: BlockState): BlockState {
    const isMirrored = this.right[0] * this.front[1] - this.right[1] * this.front[0] < 0;
    const oriented: BlockState = {};
    for (const [key, value] of Object.entries(state)) {
      if (key === 'facing') oriented[key] = this.turnFacing(String(value));
      else if (key === 'axis' && value !== 'y') oriented[key] = this.turnFacing(`+${value}`)[1];
      else if (key === 'hinge' || key === 'shape')
        oriented[key] = isMirrored ? swapHands(String(value)) : value;
      else if (key in JOIN_FACINGS)
        oriented[JOIN_OF_FACING[this.turnFacing(JOIN_FACINGS[key as keyof typeof JOIN_FACINGS])]] = value;
      else oriented[key] = value;
    }
    return oriented;
  }
}

export function forBox([x0, y0, z0]: Point, [x1, y1, z1]: Point, visit: (at: Point) => unknown): void {
  for (let y = Math.min(y0, y1); y <= Math.max(y0, y1); y++)
    for (let z = Math.min(z0, z1); z <= Math.max(z0, z1); z++)
      for (let x = Math.min(x0, x1); x <= Math.max(x0, x1); x++) visit([x, y, z]);
}

/** Visits the columns of a disc round the origin, each with its distance from the middle. */
export function forDisc(radius: number, visit: (x: number, z: number, distance: number) => void): void {
  const reach = Math.floor(radius);
  forBox([-reach, 0, -reach], [reach, 0, reach], ([x, , z]) => {
    const distance = Math.sqrt(x * x + z * z);
    if (distance <= radius) visit(x, z, distance);
  });
}
