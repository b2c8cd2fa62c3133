import { TILE_CELLS, TILE_CORNERS, type TileOrder } from './tiles';

/** A hole that a player has dug, as the corner nearest to it and the y of its floor. */
export interface Pit {
  readonly corner: number;
  readonly floor: number;
}

/** Blocks from the ground to the top of a forest. */
export const CANOPY_HEIGHT = 8;

/** A way to turn land into a tile's quads. A corner is named by `row * TILE_CORNERS + column`. */
export interface TileSurface {
  /** At each corner, the y of the ground, its water or its forest. These cast the far shadows. */
  readonly skyline: Uint8Array;
  /** Samples the land, pausing between slices. The other methods then work on this tile. */
  survey(order: TileOrder, pits: readonly Pit[]): Generator<void, void>;
  /** A cell is named by its north-west corner. */
  addCell(northWest: number): void;
  /** Along the edge between two neighbouring corners, facing to the right. */
  addSkirt(from: number, to: number): void;
  /** What is not cut into cells and patches. Ring 0 has none. */
  addFeatures?(): Generator<void, void>;
}

/** The nearest corner to a place in a tile, but never one on its edge, since a neighbour shares those. */
export function innerCornerAt(x: number, z: number, cell: number): number {
  const nearest = (along: number): number => Math.max(1, Math.min(TILE_CELLS - 1, Math.round(along / cell)));
  return nearest(z) * TILE_CORNERS + nearest(x);
}
