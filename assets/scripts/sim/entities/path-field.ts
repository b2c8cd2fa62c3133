import { SIDE_X, SIDE_Z } from '../../core/faces';
import { IntQueue } from '../../core/int-queue';
import {
  BURNS,
  collisionOf,
  fluidIn,
  IS_FLUID,
  IS_SHAPED,
  IS_SOLID,
} from '../../registry/blocks/block-traits';
import { UNLOADED } from '../../registry/blocks/standard-blocks';
import type { Place } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';

/** The most blocks that a creature will step down. */
export const SAFE_DROP = 3;

/** The field fills a box of 32×16×32 cells round the player, and is at most this many steps long. */
const LONGEST = 40;
const CELLS_PER_STEP = 16;

/** Sixteenths of a block that a creature steps over, as it does a carpet. */
export const LOW_STEP = 4;

/** Sixteenths from the bottom of a solid cell to the top of what a body collides with there. */
function topOf(cell: number): number {
  if (IS_SHAPED[cell] === 0) return 16;
  const boxes = collisionOf(cell);
  let top = 0;
  for (let i = 0; i < boxes.length; i++) top = Math.max(top, boxes[i][4]);
  return top;
}

/** Whether a cell holds nothing that a body collides with. An open gate does not. */
function isOpen(cell: number): boolean {
  return IS_SOLID[cell] === 0 ? BURNS[cell] === 0 && cell !== UNLOADED : topOf(cell) === 0;
}

/** Whether a creature can have its feet in a cell. It cannot on top of a fence, which is too high to jump onto. */
export function canStand(world: World, x: number, y: number, z: number): boolean {
  const feet = world.getCell(x, y, z);
  if (!isOpen(feet))
    return IS_SOLID[feet] !== 0 && topOf(feet) <= LOW_STEP && isOpen(world.getCell(x, y + 1, z));
  const below = world.getCell(x, y - 1, z);
  const isFloor = IS_SOLID[below] !== 0 && topOf(below) > LOW_STEP && topOf(below) <= 16;
  return (isFloor || IS_FLUID[fluidIn(feet)] !== 0) && isOpen(world.getCell(x, y + 1, z));
}

class Field {
  /** One more than the steps to the player, or 0 where there is no known way. */
  readonly steps = new Uint8Array(32 * 32 * 16);
  x = 0;
  y = 0;
  z = 0;

  /** −1 outside the box. */
  indexOf(x: number, y: number, z: number): number {
    const east = x - this.x + 16;
    const up = y - this.y + 8;
    const south = z - this.z + 16;
    return (east | south) >> 5 === 0 && up >> 4 === 0 ? (up << 10) | (south << 5) | east : -1;
  }
}

/**
 * The ways to one player, found by one search outwards from them that all chasers share. It advances a
 * few cells each step, and only while somebody follows it, so its cost does not grow with their number.
 */
export class PathField {
  private ready = new Field();
  private growing = new Field();
  private readonly frontier = new IntQueue();
  private isFollowed = false;

  constructor(private readonly world: World) {}

  step(feet: Place): void {
    const { frontier } = this;
    if (frontier.length === 0) {
      if (!this.isFollowed) return;
      this.isFollowed = false;
      const [x, y, z] = [feet.x, feet.y + 0.01, feet.z].map(Math.floor);
      Object.assign(this.growing, { x, y, z }).steps.fill(0);
      this.reach(x, canStand(this.world, x, y - 1, z) ? y - 1 : y, z, 1);
    }
    for (let i = 0; i < CELLS_PER_STEP && frontier.length > 0; i++) this.widen(frontier.shift());
    if (frontier.length === 0) [this.ready, this.growing] = [this.growing, this.ready];
  }

  /** The side of a cell, as in `SIDE_X`, that leads to the player. −1 if none is known. */
  wayFrom(x: number, y: number, z: number): number {
    const { ready } = this;
    let best = -1;
    let fewest = ready.steps[ready.indexOf(x, y, z)] || 255;
    this.isFollowed = true;
    for (let side = 0; side < 4; side++) {
      for (let toY = y + 1; toY >= y - SAFE_DROP; toY--) {
        const index = ready.indexOf(x + SIDE_X[side], toY, z + SIDE_Z[side]);
        const steps = index < 0 ? 0 : ready.steps[index];
        if (steps === 0) continue;
        if (steps < fewest && this.joins(x, y, z, x + SIDE_X[side], toY, z + SIDE_Z[side])) {
          fewest = steps;
          best = side;
        }
        break;
      }
    }
    return best;
  }

  private widen(index: number): void {
    const { growing, world } = this;
    const x = growing.x + (index & 31) - 16;
    const y = growing.y + (index >> 10) - 8;
    const z = growing.z + ((index >> 5) & 31) - 16;
    const steps = growing.steps[index] + 1;
    for (let side = 0; side < 4 && steps <= LONGEST; side++) {
      const fromX = x + SIDE_X[side];
      const fromZ = z + SIDE_Z[side];
      for (let fromY = y - 1; fromY <= y + SAFE_DROP; fromY++) {
        const from = growing.indexOf(fromX, fromY, fromZ);
        if (from < 0 || growing.steps[from] !== 0) break;
        if (!canStand(world, fromX, fromY, fromZ)) continue;
        if (this.joins(fromX, fromY, fromZ, x, y, z)) this.reach(fromX, fromY, fromZ, steps);
        break;
      }
    }
  }

  /** Whether there is headroom to jump up, or to walk out and drop, from one cell to another beside it. */
  private joins(x: number, y: number, z: number, toX: number, toY: number, toZ: number): boolean {
    if (toY > y) return isOpen(this.world.getCell(x, y + 2, z));
    for (let above = toY + 2; above <= y + 1; above++)
      if (!isOpen(this.world.getCell(toX, above, toZ))) return false;
    return true;
  }

  private reach(x: number, y: number, z: number, steps: number): void {
    const index = this.growing.indexOf(x, y, z);
    this.growing.steps[index] = steps;
    this.frontier.push(index);
  }
}
