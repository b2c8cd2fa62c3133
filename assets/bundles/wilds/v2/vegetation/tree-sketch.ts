import { hash } from '../../../../scripts/worldgen/seed';
import { WIDEST_CROWN } from '../../../../scripts/worldgen/trees';

/** A tree as a list of cells, counted from the ground under its trunk. Logs come last, to be laid over leaves. */
export interface TreeModel {
  readonly xs: Int8Array;
  readonly zs: Int8Array;
  /** What to add to the `cellIndex` of the ground. */
  readonly offsets: Int16Array;
  readonly blocks: Uint8Array;
  readonly firstLog: number;
  /** The y of its highest cell. */
  readonly height: number;
}

export type Offset = readonly [x: number, y: number, z: number];

const SIDE = 2 * WIDEST_CROWN + 1;

/** Draws one tree. Shapes are written as if they leaned towards +x, and are turned as they are drawn. */
export class TreeSketch {
  /** Blocks by their places, which are numbered x first, then z, then y. */
  private readonly cells = new Map<number, number>();
  private rolls = 0;

  /** `variant` decides the turn and all that is left to chance. */
  constructor(
    private readonly log: number,
    private readonly leaves: number,
    private readonly variant: number,
  ) {}

  /** A whole number from 0 up to `end`. */
  roll(end: number): number {
    return hash(this.leaves, this.variant, this.rolls++) % end;
  }

  /** Logs along a line. */
  limb([x, y, z]: Offset, [toX, toY, toZ]: Offset): void {
    const steps = Math.max(1, Math.abs(toX - x), Math.abs(toY - y), Math.abs(toZ - z));
    for (let i = 0; i <= steps; i++) {
      const at = (from: number, to: number): number => from + Math.round(((to - from) * i) / steps);
      this.put(at(x, toX), at(y, toY), at(z, toZ), this.log);
    }
  }

  /** Discs of leaves, one over another from a place up. Each is given by its squared radius. */
  foliage([x, y, z]: Offset, discs: readonly number[]): void {
    discs.forEach((limit, layer) => {
      const reach = Math.floor(Math.sqrt(limit));
      for (let south = -reach; south <= reach; south++) {
        for (let east = -reach; east <= reach; east++) {
          const squared = east * east + south * south;
          // Some leaves on the rim are missing, so that no two crowns are alike.
          const isLeaf = squared < limit || (squared === limit && (limit < 5 || this.roll(3) > 0));
          if (isLeaf) this.put(x + east, y + layer, z + south, this.leaves);
        }
      }
    });
  }

  /** A string that hangs from a place, if there are leaves there. */
  hang([x, y, z]: Offset, length: number, block: number): void {
    if (this.cells.get(this.keyOf(x, y, z)) !== this.leaves) return;
    for (let i = 1; i <= length; i++) this.put(x, y - i, z, block);
  }

  finish(): TreeModel {
    const crown: number[] = [];
    const logs: number[] = [];
    this.cells.forEach((block, key) => (block === this.log ? logs : crown).push(key));
    const keys = crown.concat(logs);
    const xs = new Int8Array(keys.length);
    const zs = new Int8Array(keys.length);
    const offsets = new Int16Array(keys.length);
    const blocks = new Uint8Array(keys.length);
    let height = 0;
    for (let i = 0; i < keys.length; i++) {
      const key = keys[i];
      const y = Math.floor(key / (SIDE * SIDE));
      xs[i] = (key % SIDE) - WIDEST_CROWN;
      zs[i] = (Math.floor(key / SIDE) % SIDE) - WIDEST_CROWN;
      offsets[i] = y * 256 + zs[i] * 16 + xs[i];
      blocks[i] = this.cells.get(key) as number;
      if (y > height) height = y;
    }
    return { xs, zs, offsets, blocks, firstLog: crown.length, height };
  }

  private put(x: number, y: number, z: number, block: number): void {
    if (x * x > WIDEST_CROWN * WIDEST_CROWN || z * z > WIDEST_CROWN * WIDEST_CROWN) return;
    const key = this.keyOf(x, y, z);
    if (block === this.log || !this.cells.has(key)) this.cells.set(key, block);
  }

  private keyOf(x: number, y: number, z: number): number {
    const sign = this.variant & 2 ? -1 : 1;
    const east = sign * (this.variant & 1 ? z : x);
    const south = sign * (this.variant & 1 ? -x : z);
    return (y * SIDE + south + WIDEST_CROWN) * SIDE + east + WIDEST_CROWN;
  }
}
