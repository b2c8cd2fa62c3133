/** A whole world as one file: a record with its state and the places of its chunks, then their records. */
import * as v from 'valibot';
import { encodeJson } from '../../core/bytes/json-bytes';
import { integerIn, integersIn } from '../../core/schemas';
import type { Work } from '../../core/work';
import { AIR } from '../../registry/blocks/standard-blocks';
import { Chunk } from '../../voxel/chunk';
import { SectionPool } from '../../voxel/sections';
import { fault, faultOf, isDamage } from '../faults';
import { concatBytes, seal, unseal, verify, versionOf } from '../record';
import { readStoredJson } from '../stored-json';
import { type CellNames, ChunkCodec } from './chunk-codec';
import type { ListedChunk } from './chunk-source';
import type { ChunkToSave, SealedChunk, WorldFiles } from './world-files';
import { parseWorldState, type WorldState } from './world-state';

export const LARGEST_BACKUP = 64 * 1024 * 1024;
export const BACKUP_SIGNATURE = 'FCUN';

/** A world in memory, with its chunks still compressed. */
export interface PackedWorld {
  readonly state: WorldState;
  readonly chunks: readonly (ListedChunk & SealedChunk)[];
}

const CONTENTS_SCHEMA = v.object({
  state: v.unknown(),
  chunks: v.array(
    v.object({ cx: integerIn(-1e5, 1e5), cz: integerIn(-1e5, 1e5), landmarks: integersIn(0, 0xffffff) }),
  ),
});

/** A backup is only checked here, so it must not use up the ids of placeholders. */
const ANY_NAME: CellNames = { storedCell: () => AIR };

function* checked(record: Uint8Array): Work<Uint8Array> {
  yield;
  return verify('chunk', record);
}

/** `unsaved` chunks take the place of what is stored for them. */
export function* packWorld(
  files: WorldFiles,
  state: WorldState,
  unsaved: readonly ChunkToSave[] = [],
): Work<PackedWorld> {
  const chunks: PackedWorld['chunks'][number][] = [];
  for (const chunk of unsaved) chunks.push({ cx: chunk.cx, cz: chunk.cz, ...(yield* chunk.seal()) });
  for (const { cx, cz, landmarks } of yield* files.listChunks()) {
    if (unsaved.some((chunk) => chunk.cx === cx && chunk.cz === cz)) continue;
    const record = yield* files.readChunk(cx, cz, checked);
    if (record) chunks.push({ cx, cz, record, landmarks });
  }
  return { state, chunks };
}

export function chunksToSave({ chunks }: PackedWorld): ChunkToSave[] {
  return chunks.map(({ cx, cz, record, landmarks }) => ({
    cx,
    cz,
    *seal(): Work<SealedChunk> {
      return { record: yield* checked(record), landmarks };
    },
  }));
}

export function* writeBackup({ state, chunks }: PackedWorld): Work<Uint8Array> {
  const contents = yield* seal(
    'backup',
    encodeJson({ state, chunks: chunks.map(({ cx, cz, landmarks }) => ({ cx, cz, landmarks })) }),
  );
  const file = concatBytes([contents].concat(chunks.map(({ record }) => record)));
  // A file that is too large to restore must fail now, while the player still has the world.
  if (file.length > LARGEST_BACKUP) throw fault('tooLarge');
  return file;
}

/** Checks every chunk, so that a bad file is refused before anything is written. */
export function* readBackup(file: Uint8Array): Work<PackedWorld> {
  if (file.length === 0) throw fault('emptyFile');
  let offset = 0;
  try {
    offset = verify('backup', file).length;
    const contents = readStoredJson(yield* unseal('backup', file), CONTENTS_SCHEMA);
    const state = parseWorldState(contents.state, versionOf(file));
    const codec = new ChunkCodec(state.height);
    const scratch = new Chunk(new SectionPool(), state.height);
    const chunks: PackedWorld['chunks'][number][] = [];
    for (const { cx, cz, landmarks } of contents.chunks) {
      const record = verify('chunk', file.subarray(offset));
      codec.decode(yield* unseal('chunk', record), Object.assign(scratch, { cx, cz }), ANY_NAME);
      chunks.push({ cx, cz, record, landmarks });
      offset += record.length;
    }
    if (new Set(chunks.map(({ cx, cz }) => `${cx},${cz}`)).size < chunks.length) throw fault('damaged');
    return { state, chunks };
  } catch (error) {
    const kind = faultOf(error);
    const namesCause = !isDamage(error) || kind === 'cutShort' || (kind === 'notBackup' && offset === 0);
    throw namesCause ? error : fault('damagedFile');
  }
}
