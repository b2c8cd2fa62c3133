import { neverFull, replyWith } from '../../ports/files';
import type { Bitmap } from '../../ports/frame';
import { packFilePath, type PackFiles } from '../../ports/pack-files';
import { type DecodedImage, readImage } from '../pictures';

let scratch: WechatMinigame.Canvas | undefined;

/** The screen's canvas must exist already, since that is the first one that WeChat makes. */
export function readWeChatImage(image: DecodedImage): Bitmap {
  scratch ??= wx.createCanvas();
  return readImage(scratch as unknown as HTMLCanvasElement, image);
}

/** Reads packs' files from the mini-game's own package. */
export const WECHAT_PACK_FILES: PackFiles = {
  readPicture(pack, file, reply): void {
    const image = wx.createImage();
    image.onload = (): void =>
      replyWith(reply, neverFull, () => readWeChatImage(image as unknown as DecodedImage));
    image.onerror = (): void => reply(new Error('it is not in the package, or is not a picture.'));
    image.src = packFilePath(pack, file);
  },
  readBytes(pack, file, reply): void {
    wx.getFileSystemManager().readFile({
      filePath: packFilePath(pack, file),
      success: ({ data }) => reply(null, data as ArrayBuffer),
      fail: ({ errMsg }) => reply(new Error(errMsg)),
    });
  },
};
