import { IS_MODELLED } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import { Chunk, ChunkPacker } from '../../voxel/chunk';
import { SectionPool } from '../../voxel/sections';
import type { JobContext } from './job-context';
import { type Header, writeMesh, writeTile } from './messages';

export const PROBE_HEADER: Header = { kind: 'start', id: 0, cx: 0, cz: 0 };
const PROBE_TILE = { ring: 0, tx: 0, tz: 0, step: 4, landmarks: new Int32Array(0) };

/**
 * A sample of every kind of job. The worker is baked apart from the game, so it may be stale, or a phone
 * may mangle its messages; either way its probe differs from the main thread's.
 */
export function* probe(context: JobContext): Generator<void, Uint8Array> {
  const chunk = new Chunk(new SectionPool(), context.spec.height);
  yield* context.load(chunk, null);
  removeModels(chunk);
  yield;
  const area = new Array<Chunk>(9).fill(chunk);
  const parts = [
    new ChunkPacker().pack([chunk]),
    new Uint8Array(writeMesh(PROBE_HEADER, yield* context.mesher.meshColumn(area, 'detailed'))),
    new Uint8Array(writeMesh(PROBE_HEADER, yield* context.mesher.meshColumn(area, 'simple'))),
    new Uint8Array(writeTile(PROBE_HEADER, yield* context.tileBuilder.build(PROBE_TILE))),
  ];
  const digests = new Int32Array(parts.length);
  for (let part = 0; part < parts.length; part++) {
    const bytes = parts[part];
    let digest = bytes.length;
    for (let i = 0; i < bytes.length; i++) {
      digest = ((digest << 5) - digest + bytes[i]) & 0xffffff;
      if ((i & 8191) === 0) yield;
    }
    digests[part] = digest;
  }
  return new Uint8Array(digests.buffer);
}

/** The worker has not been sent their meshes yet. */
function removeModels(chunk: Chunk): void {
  for (let level = 0; level * 16 < chunk.height; level++) {
    const bytes = chunk.low.bytes[level];
    for (let at = 0; at < bytes.length; at++)
      if (IS_MODELLED[bytes[at]] !== 0) chunk.setCell((level << 12) | at, AIR);
  }
}
