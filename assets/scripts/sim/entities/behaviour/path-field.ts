import { SIDE_X, SIDE_Z } from '../../../core/faces';
import { IntQueue } from '../../../core/int-queue';
import type { Place } from '../../../voxel/coordinates';
import type { World } from '../../../voxel/world';
import { canStand, joins, SAFE_DROP } from './footing';

/** The field fills a box of 32×16×32 cells round the player, and is at most this many steps long. */
const LONGEST = 40;
const CELLS_PER_STEP = 16;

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
        if (steps < fewest && joins(this.world, x, y, z, x + SIDE_X[side], toY, z + SIDE_Z[side])) {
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
        if (joins(world, fromX, fromY, fromZ, x, y, z)) this.reach(fromX, fromY, fromZ, steps);
        break;
      }
    }
  }

  private reach(x: number, y: number, z: number, steps: number): void {
    const index = this.growing.indexOf(x, y, z);
    this.growing.steps[index] = steps;
    this.frontier.push(index);
  }
}
