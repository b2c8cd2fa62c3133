import type { LayoutName } from '../../definitions/pack-places';

export interface LayoutNeeds {
  /** Blocks from a place's middle beyond which it builds nothing. */
  readonly reach: number;
  /** By role, the most cells that a piece may have on each side of its middle, along x and z. */
  readonly roles: Readonly<Record<string, readonly [reachX: number, reachZ: number]>>;
  /** The role that a rule must have a pool for. It may leave the others out. */
  readonly mainRole: string;
}

/** What each layout asks of a rule and its pieces. */
export const LAYOUT_NEEDS: Readonly<Record<LayoutName, LayoutNeeds>> = {
  village: {
    reach: 56,
    mainRole: 'house',
    roles: {
      house: [10, 10],
      workshop: [10, 10],
      shop: [8, 8],
      landmark: [8, 8],
      centre: [2, 2],
      stall: [2, 2],
      yard: [5, 5],
      field: [8, 8],
      tree: [4, 4],
      gate: [8, 2],
      lamp: [1, 1],
      marker: [0, 0],
    },
  },
  summit: {
    reach: 84,
    mainRole: 'hall',
    roles: {
      hall: [12, 10],
      landmark: [8, 8],
      side: [6, 6],
      centre: [2, 2],
      rest: [5, 5],
      gate: [8, 2],
      lamp: [1, 1],
      marker: [0, 0],
    },
  },
  lookout: { reach: 28, mainRole: 'main', roles: { main: [10, 10] } },
  scatter: { reach: 32, mainRole: 'main', roles: { main: [20, 14], extra: [4, 4] } },
  wreck: { reach: 28, mainRole: 'dry', roles: { dry: [24, 24], wet: [24, 24] } },
  tomb: {
    reach: 52,
    mainRole: 'gate',
    roles: {
      gate: [8, 8],
      stairs: [3, 4],
      doorway: [3, 1],
      hall: [6, 6],
      trap: [6, 6],
      puzzle: [6, 6],
      chamber: [6, 6],
      vault: [6, 6],
    },
  },
};

/** The blocks that layouts build with, unless a rule names others. `steps` must be stairs, and `railing` should join. */
export const DEFAULT_BLOCKS = {
  paving: 'flagstone',
  /** Mixed into the paving here and there. */
  wornPaving: 'cobblestone',
  steps: 'stone_brick_stairs',
  wall: 'cobblestone',
  /** Mixed into retaining walls here and there. */
  wornWall: 'mossy_bricks',
  /** The top of a terrace, where a piece draws no floor. */
  ground: 'grass',
  railing: 'stone_brick_wall',
  /** Stands on a railing now and then. */
  light: 'small_lantern',
  bridge: 'stone_bricks',
  bridgeSteps: 'stone_brick_stairs',
};

export type BlockRole = keyof typeof DEFAULT_BLOCKS;
