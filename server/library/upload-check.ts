import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { serverFault } from '../../assets/scripts/protocol/online/membership';
import { checkWorldPacks } from '../../assets/bundles/online/wire/pack-match';
import { findState } from '../../assets/scripts/registry/blocks/block-states';
import type { Content } from '../../assets/scripts/registry/content';
import { isBlock } from '../../assets/scripts/registry/items';
import type { LandTables } from '../../assets/scripts/registry/land/land-tables';
import type { PackedWorld } from '../../assets/scripts/storage/worlds/backup';
import { packsOf } from '../../assets/scripts/storage/worlds/world-packs';
import { SECOND_MS } from '../limits';
import type { UploadJob, UploadVerdict, UsedNames } from './upload-thread';

const LONGEST_CHECK_MS = 50 * SECOND_MS;
const THREAD_HEAP_MB = 512;

async function runThread(job: UploadJob, stopping: AbortSignal): Promise<UploadVerdict> {
  if (stopping.aborted) return { fault: 'busy' };
  const thread = new Worker(join(__dirname, 'upload-thread.js'), {
    workerData: job,
    transferList: [job.file.buffer as ArrayBuffer],
    resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
    execArgv: [],
  });
  const stop = (): void => void thread.terminate();
  const timer = setTimeout(stop, LONGEST_CHECK_MS);
  stopping.addEventListener('abort', stop);
  try {
    return await new Promise((resolve, reject) => {
      thread.once('message', resolve);
      thread.once('exit', () => resolve({ fault: stopping.aborted ? 'busy' : 'tooLarge' }));
      thread.once(
        'error',
        (error: NodeJS.ErrnoException) => error.code !== 'ERR_WORKER_OUT_OF_MEMORY' && reject(error),
      );
    });
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', stop);
  }
}

/**
 * An unknown name would become a placeholder. All of a process's rooms share the few ids that those have, so one
 * upload could use them up.
 */
function knowsAll(content: Content, { blocks, items }: UsedNames): boolean {
  const known = new Set(content.names);
  const isKnownBlock = ([name, state]: UsedNames['blocks'][number]): boolean =>
    known.has(name) && isBlock(content.itemId(name)) && findState(content.itemId(name), state) !== null;
  return items.every((name) => known.has(name)) && blocks.every(isKnownBlock);
}

/** The names of places are shown to every guest unscreened, so an upload may use only the words of the server's packs. */
export function knowsPlaceNames(content: Content, land: LandTables | undefined): boolean {
  const wordsIn = (tables: LandTables | undefined): string[] =>
    (tables?.places?.rules ?? []).flatMap(({ names }) => names.flat()).flatMap(({ en, zh }) => [en, zh]);
  const known = new Set(wordsIn(content.land.forPreset('wilds')));
  return wordsIn(land).every((word) => known.has(word));
}

/** Checks a file as a backup is checked, and that a room could open it. The file's buffer is given up. */
export async function checkUpload(
  job: UploadJob,
  content: Content,
  stopping: AbortSignal,
): Promise<PackedWorld> {
  const verdict = await runThread(job, stopping);
  if ('fault' in verdict) throw serverFault(verdict.fault);
  const { state } = verdict.world;
  if (job.isPlayed) checkWorldPacks(content, state.packs);
  if (job.isPlayed && !knowsPlaceNames(content, state.land))
    throw serverFault('badWorld', "The world has names of places that the server's packs lack.");
  if (knowsAll(content, verdict.names)) return verdict.world;
  // A pack that was added after the world was made is needed only if the world has something of it.
  checkWorldPacks(content, packsOf(state));
  throw serverFault('badWorld', 'The world has blocks or items that the server lacks.');
}
