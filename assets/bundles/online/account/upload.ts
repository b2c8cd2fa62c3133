import type { OnProgress } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import { type BodyOf, PART_BYTES, type ServerWorld } from '../../../scripts/protocol/online/server-api';
import { attemptId } from './api-client';
import type { ServerAccount } from './server-account';

type UploadDetails = Pick<BodyOf<'startUpload'>, 'kind'> & BodyOf<'finishUpload'>;

/** Sends a backup file in parts. Nothing is made of it on the server until all of it has arrived and been checked. */
export function* uploadWorld(
  account: ServerAccount,
  file: Uint8Array,
  { kind, ...details }: UploadDetails,
  onProgress: OnProgress,
): Work<ServerWorld> {
  const id = attemptId();
  const count = Math.ceil(file.length / PART_BYTES);
  yield* account.signIn();
  yield* account.call('startUpload', [id], { kind, bytes: file.length });
  for (let part = 0; part < count; part++) {
    // The last step of the bar is for the server's check.
    onProgress((part + 0.5) / (count + 1));
    yield* account.call('uploadPart', [id, part], file.subarray(part * PART_BYTES, (part + 1) * PART_BYTES));
  }
  onProgress(count / (count + 1));
  return account.remember(yield* account.call('finishUpload', [id], details));
}
