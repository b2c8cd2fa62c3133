/** Of all that lives in a chunk, a client needs only the parts of circuits. What chests hold is sent as they open, and
 * what signs say once it has been screened. */
import { finish } from '../../../assets/scripts/core/finish';
import { type ChunkContents, NO_CONTENTS } from '../../../assets/scripts/protocol/saved-data';
import { isDamage } from '../../../assets/scripts/storage/faults';
import { seal, unseal } from '../../../assets/scripts/storage/record';
import type { ChunkCodec } from '../../../assets/scripts/storage/worlds/chunk-codec';
import type { Chunk } from '../../../assets/scripts/voxel/chunk';

function forClient({ parts }: Pick<ChunkContents, 'parts'>): ChunkContents {
  return { ...NO_CONTENTS, parts };
}

export function encodeForClient(codec: ChunkCodec, chunk: Chunk, parts: readonly number[]): Uint8Array {
  return finish(seal('chunk', codec.encode(chunk, forClient({ parts }))));
}

/** For a record from the database. A damaged one is passed on, so that the client finds that out and stops asking. */
export function stripForClient(codec: ChunkCodec, record: Uint8Array): Uint8Array {
  try {
    const content = finish(unseal('chunk', record));
    const contents = codec.readContents(content);
    const { containers, drops, creatures, texts = [] } = contents;
    if (containers.length + drops.length + creatures.length + texts.length === 0) return record;
    return finish(seal('chunk', codec.replaceContents(content, forClient(contents))));
  } catch (error) {
    if (isDamage(error)) return record;
    throw error;
  }
}
