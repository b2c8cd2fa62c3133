import { AIR } from '../registry/blocks/standard-blocks';
import type { Chunk } from '../voxel/chunk';
import type { Place } from '../voxel/coordinates';
import type { ScratchColumn } from '../voxel/sections';
import type { Area } from './area';
import type { Landscape } from './landscape';
import type { PlaceFinder } from './place';

/** What builds the villages and other places of `wilds`. */
export interface PlaceBuilder extends PlaceFinder {
  /** Lays out, in slices, the places that are in or next to an area. */
  prepare(area: Area): Generator<void, void>;
  /** Draws in an empty chunk the cells that places add in the open, and says whether there were any. */
  build(chunk: Chunk): Generator<void, boolean>;
}

/** Makes chunks as a pure function of seed and position, one at a time. */
export interface TerrainGenerator {
  /**
   * Fills the blocks and octree of an empty chunk, pausing between slices of the work. No tree or plant of the
   * preset's is rooted in `clearings`, which is how room is made for a pack's structures.
   */
  generate(chunk: Chunk, clearings?: readonly Area[]): Generator<void, void>;
  /** It may be asked while a chunk is half made. */
  readonly landscape: Landscape;
  readonly places?: PlaceBuilder;
  /** Where a new player's feet go. Ask `findSpawn` in spawn.ts, which serves every generator. */
  findSpawn?(): Place;
}

/** Copies a column of standard blocks into a chunk. Everything from `height` up is air. */
export function fillChunk(column: ScratchColumn, height: number, chunk: Chunk): void {
  chunk.height = height;
  chunk.low.load(column.sections, height, AIR);
  chunk.high.fill(0);
  chunk.octree.build(chunk.low);
}
