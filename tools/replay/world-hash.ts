import CRC32 from 'crc-32';
import { encodeJson } from '../../assets/scripts/core/bytes/json-bytes';
import { ChunkCodec } from '../../assets/scripts/storage/worlds/chunk-codec';
import type { Simulation } from '../../assets/scripts/sim/simulation';

/** A checksum of all that a save would hold of the players and of the loaded chunks. */
export function hashWorld(simulation: Simulation): string {
  const { world, contents } = simulation;
  const codec = new ChunkCodec(world.height);
  const chunks = world.chunks.slice().sort((a, b) => a.cx - b.cx || a.cz - b.cz);
  let sum = CRC32.buf(encodeJson(simulation.describe()));
  for (const chunk of chunks) sum = CRC32.buf(codec.encode(chunk, contents.describe(chunk)), sum);
  return (sum >>> 0).toString(16);
}
