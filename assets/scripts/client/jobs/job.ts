import type { TileMesh } from '../../render/horizon/tiles';
import type { ColumnMesh, MeshStyle } from '../../render/meshing/column-mesher';
import type { Chunk } from '../../voxel/chunk';

/** A job names its work and holds no results, so it can be run again anywhere, at any time. */
export interface Job {
  /**
   * `load` makes and lights a chunk, `horizon` builds a tile, and `far` is one of far/far-jobs.ts. The others mesh a
   * chunk whose neighbours are loaded.
   */
  readonly kind: 'load' | 'horizon' | 'far' | MeshStyle;
  /** The chunk, or the tile in its ring. */
  readonly cx: number;
  readonly cz: number;
  /** For `load`: the packed chunk to light, if the player has changed it. Otherwise the rest of its order. */
  readonly input: Uint8Array | null;
  /** For a mesh: the level under which buried sections are only capped. */
  readonly floor?: number;
  /** Set when its result is no longer wanted. It is then dropped, however far it has got. */
  cancelled: boolean;
}

/** Hands out jobs and takes their results. */
export interface JobBoard {
  /** The most urgent job that can start now. */
  next(): Job | null;
  /** The board owns the chunk from then on. */
  loaded(job: Job, chunk: Chunk): void;
  /** Must copy what it keeps of the mesh. */
  meshed(job: Job, style: MeshStyle, mesh: ColumnMesh): void;
  /** Must copy what it keeps of the mesh. */
  built(job: Job, mesh: TileMesh): void;
  /** For a `far` job. */
  finished(job: Job, result: Uint8Array): void;
}
