/** A pack's pictures and sounds. The pack only names its files, so it runs on a server that has none of them. */
import type { TileName } from '../../baked/tiles';
import type { BlockSound, Noise } from './common';

/** A file's path from the pack's own folder, as in `pad.png` or `sounds/boing.wav`. */
export type FileName = string;

export interface PackArt {
  /**
   * PNG files of 16×16 or 32×32 pixels, by the name that blocks, items and creatures use, as in
   * `{ 'springs:pad': 'pad.png' }`. The name of another pack's texture, such as `stone`, replaces that one.
   */
  readonly textures?: Readonly<Partial<Record<TileName, FileName>>>;
  /**
   * MP3 or WAV files, by the name that `playSound`, a block's `noise` and a creature's `voice` use, as in
   * `{ 'springs:boing': 'boing.wav' }`. The name of another pack's sound, such as `door`, replaces that one.
   */
  readonly sounds?: Readonly<Partial<Record<Noise | BlockSound, FileName>>>;
}

/** One entry of a pack's `textures` or `sounds`. */
export interface ArtFile {
  readonly pack: string;
  readonly field: keyof PackArt;
  readonly name: string;
  readonly file: FileName;
}

/** The files that some packs list in one field, in the order of the packs. */
export function listArtFiles(
  packs: readonly (PackArt & { readonly name: string })[],
  field: keyof PackArt,
): ArtFile[] {
  const files: ArtFile[] = [];
  for (const pack of packs) {
    for (const [name, file] of Object.entries(pack[field] ?? {}))
      if (file !== undefined) files.push({ pack: pack.name, field, name, file });
  }
  return files;
}

/** `cause` completes a sentence about the file, as in `is missing`. */
export function badArtFile({ pack, field, name, file }: ArtFile, cause: string): Error {
  return new Error(`The pack "${pack}" has a bad "${field}.${name}". The file "${file}" ${cause}.`);
}
