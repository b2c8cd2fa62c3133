import type { Biome } from '../../registry/land/biomes';

export const WILDS_HEIGHT = 256;

/** The bare land of `wilds`, before caves, places and plants. Coordinates are whole numbers. */
export interface Terrain {
  /** The y of the topmost ground block, exactly as a chunk will have it. */
  groundAt(x: number, z: number): number;
  /** The y of the topmost water. The place is dry unless this is above `ground`. */
  waterAt(x: number, z: number, ground: number): number;
  biomeAt(x: number, z: number, ground: number): Biome;
  /** Whether an overhang or an arch may have hollowed the rock just under the surface. */
  isUndercut(x: number, z: number, ground: number): boolean;
}

/** The terrain of one chunk, which the stages of generation share. Each array is indexed by `z * 16 + x`. */
export class ChunkSurvey {
  cx = 0;
  cz = 0;
  readonly grounds = new Uint8Array(256);
  readonly waters = new Uint8Array(256);
  /** Places in `BIOMES`. */
  readonly biomes = new Uint8Array(256);
  lowestGround = 0;
  /** The lowest ground in the columns round the chunk. */
  lowestBeside = 0;
  highestGround = 0;
}
