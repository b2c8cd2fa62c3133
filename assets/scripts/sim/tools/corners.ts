/** What the player has marked out with a tool, and the structures that follow from that. */
import { clamp } from '../../core/numbers';
import { LARGEST_SIDE } from '../../protocol/blueprint';
import type { Command } from '../../protocol/commands';
import { LARGEST_SPHERE_RADIUS, type Mirror, type Shape } from '../../protocol/tools';
import { isPaired } from '../../registry/blocks/pairs';
import { AIR } from '../../registry/blocks/standard-blocks';
import { type Bounds, boundsBetween } from '../../voxel/bounds';
import { distanceBetween, type Place } from '../../voxel/coordinates';
import { inPairs } from '../edits/pair-fill';
import { box, interiorOf, line, Room, sphere, type Structure, wall } from '../edits/structures';
import { replacements, Swap } from '../edits/swap';
import type { WorldContext } from '../world-context';
import { namedBlock } from './workbench';

/** Two corners. The second starts at the first, and `lift` raises it above the cell that was tapped. */
export class Corners {
  second: Place;
  /** Whether the second has been tapped, and so no longer follows the crosshair. */
  isFixed = false;

  /** `block` is the one that the first was tapped on. */
  constructor(
    public first: Place,
    readonly block: number,
    public lift: number,
    private readonly worldHeight: number,
  ) {
    this.second = first;
  }

  /** The second corner after lifting, kept within the world's height and the size of the largest build. */
  get far(): Place {
    const { first, second } = this;
    const near = (value: number, to: number): number =>
      clamp(value, to - LARGEST_SIDE + 1, to + LARGEST_SIDE - 1);
    return {
      x: near(second.x, first.x),
      y: clamp(second.y + this.lift, 1, this.worldHeight - 1),
      z: near(second.z, first.z),
    };
  }

  /** Raises or lowers the first corner, and the second too if that has not been placed yet. */
  liftFirst(by: number): void {
    const first = { ...this.first, y: clamp(this.first.y + by, 1, this.worldHeight - 1) };
    if (this.second === this.first) this.second = first;
    this.first = first;
  }

  get bounds(): Bounds {
    return boundsBetween(this.first, this.far);
  }

  /** For a sphere, whose lift adds to its radius. */
  get radius(): number {
    return clamp(Math.round(distanceBetween(this.first, this.second)) + this.lift, 1, LARGEST_SPHERE_RADIUS);
  }
}

/** All that a shape depends on, besides what it is made of. */
export type Outline = Pick<Corners, 'first' | 'far' | 'bounds' | 'radius' | 'block'>;

/** The structures that build a shape, in order. The first is the one to preview. */
export function structuresOf(
  shape: Shape,
  corners: Outline,
  cell: number,
  context: WorldContext,
): Structure[] {
  const { first, far, bounds } = corners;
  if (shape === 'line') return [inPairs(line(first, far, cell))];
  if (shape === 'wall') return [inPairs(wall(first, far, cell))];
  if (shape === 'sphere') return [inPairs(sphere(first, corners.radius, cell))];
  if (shape === 'replace')
    return [new Swap(bounds, context.world, replacements(corners.block, cell, context.environment.content))];
  const interior = shape === 'hollow' ? interiorOf(bounds) : null;
  if (!interior) return [inPairs(box(bounds, cell))];
  // Cleared once more, for a mirrored room whose twin has built a wall through it.
  return [isPaired(cell) ? inPairs(box(bounds, cell)) : new Room(bounds, cell), box(interior, AIR)];
}

/** The command from which the rules make the same structures as `structuresOf`. */
export function shapeCommand(shape: Shape, outline: Outline, cell: number, mirror: Mirror | null): Command {
  const { first, far, radius, block } = outline;
  const replaces = shape === 'replace' ? namedBlock(block) : null;
  return {
    type: 'buildShape',
    shape,
    from: first,
    to: far,
    radius,
    block: namedBlock(cell),
    replaces,
    mirror,
  };
}
