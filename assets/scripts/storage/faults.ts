import type { StoreError } from '../ports/files';

const MESSAGES = {
  full: 'Storage is full.',
  failed: 'Storage could not be read or written.',
  refused: 'Permission was refused.',
  blocked: 'This browser allows no downloads.',
  newer: 'This world is from a newer version of the game, and has been left untouched.',
  damaged: 'This world is damaged, and has been left untouched.',
  deleted: 'This world was deleted in another window or process.',
  locked: 'This world is open in another window or process.',
  noLand: 'The bundle that makes this kind of land could not be loaded.',
  notBackup: 'That file is not a Fangcun backup.',
  emptyFile: 'That file is empty.',
  cutShort: 'That file is cut short.',
  damagedFile: 'That file is damaged.',
  tooLarge: 'That file is too large.',
} as const;

/** Why something could not be stored or opened. The interface has words for each. */
export type Fault = keyof typeof MESSAGES;

/** A plain `Error` with a field, since the editor's ES5 output does not subclass it reliably. */
export function fault(kind: Fault): Error {
  return Object.assign(new Error(MESSAGES[kind]), { fault: kind });
}

export function faultOf(error: unknown): Fault {
  const { fault: kind, full, refused, blocked } = error as StoreError & { fault?: Fault };
  return kind ?? (full ? 'full' : refused ? 'refused' : blocked ? 'blocked' : 'failed');
}

/** Whether bytes were read and turned out to be bad, as opposed to not being read at all. */
export function isDamage(error: unknown): boolean {
  return ['damaged', 'cutShort', 'notBackup'].includes(faultOf(error));
}
