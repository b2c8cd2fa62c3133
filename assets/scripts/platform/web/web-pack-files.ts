import { neverFull, replyWith } from '../../ports/files';
import type { Bitmap } from '../../ports/frame';
import { packFilePath, type PackFiles } from '../../ports/pack-files';
import { type DecodedImage, readImage } from '../pictures';

export function readWebImage(image: DecodedImage): Bitmap {
  return readImage(document.createElement('canvas'), image);
}

function urlOf(pack: string, file: string): string {
  return packFilePath(pack, file).split('/').map(encodeURIComponent).join('/');
}

/** Reads packs' files from beside the page. */
export const WEB_PACK_FILES: PackFiles = {
  readPicture(pack, file, reply): void {
    const image = new Image();
    image.onload = (): void => replyWith(reply, neverFull, () => readWebImage(image));
    image.onerror = (): void => reply(new Error(`${image.src} could not be fetched, or is not a picture.`));
    image.src = urlOf(pack, file);
  },
  readBytes(pack, file, reply): void {
    fetch(urlOf(pack, file))
      .then((response) => {
        if (!response.ok) throw new Error(`${response.url} gave the status ${response.status}.`);
        return response.arrayBuffer();
      })
      .then((bytes) => reply(null, bytes), reply);
  },
};
