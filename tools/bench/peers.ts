/** The npm packages that the game is measured against, unmodified. They ship no types. */
import { createRequire } from 'node:module';

type Vector = number[];
type GetVoxel = (x: number, y: number, z: number) => number;

export interface NoaVoxels {
  set(x: number, y: number, z: number, id: number): void;
}

export interface NoaChunk {
  _neighbors: { set(x: number, y: number, z: number, chunk: NoaChunk): void };
  _terrainMeshes: { arrays: ArrayBufferView[] }[];
}

export interface NoaRegistry {
  registerMaterial(name: string, options: object): void;
  registerBlock(id: number, options: object): void;
}

export interface SweepBox {
  base: Vector;
  max: Vector;
  translate(by: Vector): void;
}

export interface Peers {
  Registry: new (noa: object, options: object) => NoaRegistry;
  TerrainMesher: new (noa: object) => { meshChunk(chunk: NoaChunk): void };
  Chunk: {
    new (noa: object, id: string, i: number, j: number, k: number, size: number, voxels: NoaVoxels): NoaChunk;
    _createVoxelArray(size: number): NoaVoxels;
  };
  raycast: (
    get: GetVoxel,
    from: Vector,
    direction: Vector,
    reach: number,
    hit: Vector,
    normal: Vector,
  ) => number;
  sweep: (
    get: GetVoxel,
    box: SweepBox,
    by: Vector,
    hit: (t: number, axis: number, sign: number, left: Vector) => void,
  ) => number;
}

/** main.ts bundles them beside the benchmark's own bundle. */
export function loadPeers(): Peers {
  return createRequire(__filename)('./peers.js') as Peers;
}
