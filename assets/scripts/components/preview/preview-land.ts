/** Makes and meshes the chunks round a new world's spawn, all at once. It needs no session, worker or storage. */
import { JobContext } from '../../client/jobs/job-context';
import { newWorldState } from '../../client/worlds/new-world-state';
import { finish } from '../../core/finish';
import type { Content } from '../../registry/content';
import { ChunkMeshes } from '../../render/chunks/chunk-meshes';
import type { DrawLayer } from '../../render/layer';
import { Chunk } from '../../voxel/chunk';
import { SectionPool } from '../../voxel/sections';
import { findLandCells } from '../../worldgen/features/land-cells';
import type { Spawn } from '../../worldgen/spawn';
import type { Preset } from '../../worldgen/world-spec';

const ALL_SECTIONS = 0xffff;

export interface PreviewLand {
  /** The blocks and the water. They are drawn at their world positions, as an anchored node is placed in the editor. */
  readonly layers: readonly DrawLayer[];
  readonly spawn: Spawn;
}

/** `radius` is in chunks, to each side of the one that has the spawn. */
export function buildPreviewLand(
  content: Content,
  seed: string,
  preset: Preset,
  radius: number,
): PreviewLand {
  const state = newWorldState({ name: '', seed, preset, mode: 'survival' }, 0, content);
  const context = new JobContext(state, findLandCells(state.land, content));
  const { spawn } = state;

  const pool = new SectionPool();
  const chunks = new Map<string, Chunk>();
  const chunkAt = (cx: number, cz: number): Chunk => {
    let chunk = chunks.get(`${cx},${cz}`);
    if (!chunk) {
      chunks.set(`${cx},${cz}`, (chunk = Object.assign(new Chunk(pool, state.height), { cx, cz })));
      finish(context.load(chunk, null));
    }
    return chunk;
  };

  const meshes = new ChunkMeshes();
  const [middleX, middleZ] = [Math.floor(spawn.x) >> 4, Math.floor(spawn.z) >> 4];
  for (let cz = middleZ - radius; cz <= middleZ + radius; cz++) {
    for (let cx = middleX - radius; cx <= middleX + radius; cx++) {
      const area = Array.from({ length: 9 }, (_, i) => chunkAt(cx + (i % 3) - 1, cz + Math.floor(i / 3) - 1));
      const column = meshes.open(cx, cz);
      meshes.install(column, 'detailed', finish(context.mesher.meshColumn(area, 'detailed')));
      for (const mesh of [column.solid, column.water]) mesh.draw(ALL_SECTIONS, cx * 16, cz * 16);
    }
  }
  return { layers: [meshes.solidLayer, meshes.waterLayer], spawn };
}
