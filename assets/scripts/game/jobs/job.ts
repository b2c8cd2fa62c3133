import type { ColumnMesh, MeshStyle } from '../../view/meshing/column-mesher';
import type { Chunk } from '../../world/chunk';

/** A job names its work and holds no results, so it can be run again anywhere, at any time. */
export interface Job {
  /** `load` makes and lights a chunk; the others mesh one whose neighbours are all loaded. */
  readonly kind: 'load' | MeshStyle;
  readonly cx: number;
  readonly cz: number;
  /** For `load`: the packed chunk to light, if the player has changed it. */
  readonly edited: Uint8Array | null;
  /** Set when it goes stale. It is then dropped wherever it has got to. */
  cancelled: boolean;
}

/** Hands out jobs and takes their results. */
export interface JobBoard {
  /** The most urgent job that can start now. */
  next(): Job | null;
  /** Takes the chunk over. */
  loaded(job: Job, chunk: Chunk): void;
  /** Must copy what it keeps of the mesh. */
  meshed(job: Job, style: MeshStyle, mesh: ColumnMesh): void;
}
