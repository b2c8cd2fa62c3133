import { hypot } from '../../../../../scripts/core/exact-math';
import { hash } from '../../../../../scripts/worldgen/seed';

/** Lengths here are in sixteenths of a block, so that measuring needs no fractions. */
export const FINE = 16;
/** Blocks from the water beyond which a river or a lake no longer shapes the land. */
export const VALLEY_REACH = 84;

/** Blocks that a fall keeps from a junction, so that rivers meet at one level. */
const JUNCTION_ROOM = 22;
/** A fall of this many blocks has a plunge pool, which is this long. */
const TALL_FALL = 4;
const POOL_LENGTH = 16 * FINE;
/** The banks keep their height for this far past a fall, which holds the upper pool in at its corners. */
const BANK_LAG = 4 * FINE;
/** The valley's floor starts to drop this far past a fall, and takes this long over it. */
const FLOOR_LAG = 5 * FINE;
const FLOOR_SLOPE = 9 * FINE;

export interface RiverEnd {
  readonly x: number;
  readonly z: number;
  /** The y of the topmost water. */
  readonly level: number;
  /** Of the lake there, or 0. */
  readonly radius: number;
}

interface Fall {
  /** From the river's start. */
  readonly at: number;
  /** In blocks. */
  readonly drop: number;
}

/**
 * A river from one junction to the next, as a row of level pools with a fall between each two, or a lake, which is a
 * river of no length. It is straight: the terrain bends it by asking at coordinates that noise has moved.
 */
export class Waterway {
  /** The bounds of its valley, in blocks of the plan. */
  readonly west: number;
  readonly east: number;
  readonly north: number;
  readonly south: number;
  /** How far downstream the place that was last measured lies. */
  private along = 0;
  private readonly length: number;
  /** The direction of flow, in 1024ths. */
  private readonly flowX: number;
  private readonly flowZ: number;
  private readonly x: number;
  private readonly z: number;
  /** How far downstream the middle of each plunge pool lies. */
  private readonly pools: readonly number[];

  private constructor(
    readonly start: RiverEnd,
    readonly end: RiverEnd,
    readonly halfWidth: number,
    private readonly falls: readonly Fall[],
  ) {
    const length = hypot(end.x - start.x, end.z - start.z);
    this.length = (length * FINE) | 0;
    this.flowX = length === 0 ? 1024 : ((1024 * (end.x - start.x)) / length) | 0;
    this.flowZ = length === 0 ? 0 : ((1024 * (end.z - start.z)) / length) | 0;
    this.x = start.x * FINE;
    this.z = start.z * FINE;
    this.pools = falls.filter(({ drop }) => drop >= TALL_FALL).map(({ at }) => at + 4 * FINE);
    // The last few blocks allow for plunge pools, and for rounding.
    const reach = VALLEY_REACH + (halfWidth >> 4) + 6;
    this.west = Math.min(start.x, end.x) - reach;
    this.east = Math.max(start.x, end.x) + reach;
    this.north = Math.min(start.z, end.z) - reach;
    this.south = Math.max(start.z, end.z) + reach;
  }

  static lake(x: number, z: number, level: number, radius: number): Waterway {
    const middle = { x, z, level, radius };
    return new Waterway(middle, middle, (radius * FINE) | 0, []);
  }

  static river(start: RiverEnd, end: RiverEnd, halfWidth: number, salt: number): Waterway {
    const first = Math.max(JUNCTION_ROOM, start.radius + 8);
    const last = hypot(end.x - start.x, end.z - start.z) - Math.max(JUNCTION_ROOM, end.radius + 4);
    const drops = shareDrop(start.level - end.level, last - first, salt);
    const falls = drops.map((drop, i) => {
      const share = (i + 0.2 + (hash(salt, i, 2) % 60) / 100) / drops.length;
      return { at: ((first + (last - first) * share) * FINE) | 0, drop };
    });
    return new Waterway(start, end, (halfWidth * FINE) | 0, falls);
  }

  /** How far a place is from the water's edge, which is negative in the water. The other methods then speak of it. */
  measure(x: number, z: number): number {
    const { flowX, flowZ, length, pools } = this;
    const east = x - this.x;
    const south = z - this.z;
    const along = (this.along = (east * flowX + south * flowZ) >> 10);
    const across = (east * flowZ - south * flowX) >> 10;
    if (along < 0 || along > length) {
      const beyond = along < 0 ? along : along - length;
      return (Math.sqrt(beyond * beyond + across * across) | 0) - this.halfWidth;
    }
    let gap = (across < 0 ? -across : across) - this.halfWidth;
    for (let i = pools.length - 1; i >= 0; i--) {
      const fromPool = along > pools[i] ? along - pools[i] : pools[i] - along;
      if (fromPool < POOL_LENGTH) gap -= (POOL_LENGTH - fromPool) >> 2;
    }
    return gap;
  }

  /** The y of the topmost water. */
  level(): number {
    return this.levelAt(this.along);
  }

  /** The least y of the ground beside the water. */
  bankLevel(): number {
    return this.levelAt(this.along - BANK_LAG);
  }

  /** The height of the valley's floor. It has no jumps, and is never below the water. */
  floorHeight(): number {
    const { falls } = this;
    let height = this.start.level;
    for (let i = 0, count = falls.length; i < count; i++) {
      const { at, drop } = falls[i];
      const past = this.along - at - FLOOR_LAG;
      if (past > 0) height -= past < FLOOR_SLOPE ? (drop * past) / FLOOR_SLOPE : drop;
    }
    return height;
  }

  private levelAt(along: number): number {
    let { level } = this.start;
    for (let i = 0; i < this.falls.length && this.falls[i].at < along; i++) level -= this.falls[i].drop;
    return level;
  }
}

/** Shares a river's drop among its falls, of which one is much the tallest. `room` is in blocks. */
function shareDrop(drop: number, room: number, salt: number): number[] {
  if (drop === 0) return [];
  const count = Math.max(1, Math.min(3, drop >> 1, Math.floor(room / 28)));
  const lesser = Math.ceil(drop / 8);
  const drops = new Array<number>(count).fill(lesser);
  drops[hash(salt, 0, 3) % count] = drop - lesser * (count - 1);
  return drops;
}
