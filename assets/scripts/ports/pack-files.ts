import type { Reply } from './files';
import type { Bitmap } from './frame';

/**
 * How a host reads the files that packs name. `file` is a path from the folder of `pack`. A reply may come at once or
 * later, and its error's message says why the file could not be read.
 */
export interface PackFiles {
  readPicture(pack: string, file: string, reply: Reply<Bitmap>): void;
  readBytes(pack: string, file: string, reply: Reply<ArrayBuffer>): void;
}

/** Where a pack's file lies in a standalone build, from the build's root. */
export function packFilePath(pack: string, file: string): string {
  return `packs/${pack}/${file.replace(/^(\.\/)+/, '')}`;
}
