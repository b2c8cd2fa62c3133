/** Reads the textures and sounds that packs name. A host does this before it starts the game. */
import type { Reply } from '../ports/files';
import type { Bitmap } from '../ports/frame';
import type { PackFiles } from '../ports/pack-files';
import { definePack } from '../registry/checks/define-pack';
import type { Pack } from '../registry/definitions/pack';
import { type ArtFile, badArtFile, listArtFiles } from '../registry/definitions/pack-art';
import { TEXTURE_SIZES } from '../render/atlas';

export interface SoundFile extends ArtFile {
  readonly bytes: ArrayBuffer;
}

/** By the name of the texture or sound. Of two packs that give one, the later has replaced the earlier. */
export interface PackMedia {
  readonly textures: ReadonlyMap<string, Bitmap>;
  readonly sounds: ReadonlyMap<string, SoundFile>;
}

/** Null if a picture of this size will do as a texture. */
export function findSizeProblem(
  art: ArtFile,
  { width, height }: Pick<Bitmap, 'width' | 'height'>,
): Error | null {
  if (width === height && TEXTURE_SIZES.includes(width)) return null;
  const allowed = TEXTURE_SIZES.map((size) => `${size}×${size}`).join(' or ');
  return badArtFile(art, `is ${width}×${height} pixels, but must be ${allowed}`);
}

function withoutReplaced(files: readonly ArtFile[]): ArtFile[] {
  return Array.from(new Map(files.map((art) => [art.name, art])).values());
}

/** Replies once, and at once if no pack names a file. */
export function loadPackMedia(packs: readonly Pack[], files: PackFiles, reply: Reply<PackMedia>): void {
  try {
    for (const pack of packs) definePack(pack);
  } catch (error) {
    return reply(error as Error);
  }
  const pictures = withoutReplaced(listArtFiles(packs, 'textures'));
  const clips = withoutReplaced(listArtFiles(packs, 'sounds'));
  const media = { textures: new Map<string, Bitmap>(), sounds: new Map<string, SoundFile>() };
  // The extra one is for this call, so that the reply waits until every file has been asked for.
  let waiting = pictures.length + clips.length + 1;
  let firstError: Error | null = null;
  const finishOne = (error: Error | null): void => {
    firstError ??= error;
    if (--waiting > 0) return;
    if (firstError) reply(firstError);
    else reply(null, media);
  };
  const unreadable = (art: ArtFile, error: Error | null): Error =>
    badArtFile(art, `cannot be read: ${error?.message.replace(/\.$/, '')}`);

  for (const art of pictures) {
    files.readPicture(art.pack, art.file, (error, picture) => {
      if (picture) media.textures.set(art.name, picture);
      finishOne(picture ? findSizeProblem(art, picture) : unreadable(art, error));
    });
  }
  for (const art of clips) {
    files.readBytes(art.pack, art.file, (error, bytes) => {
      if (bytes) media.sounds.set(art.name, { ...art, bytes });
      finishOne(bytes ? null : unreadable(art, error));
    });
  }
  finishOne(null);
}
