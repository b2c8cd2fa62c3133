import { neverFull, replyWith, type Reply } from '../../ports/files';
import type { Bitmap } from '../../ports/frame';
import type { Card, PickedPicture, PictureSources, SharingListener, SharingPort } from '../../ports/sharing';
import { paintBitmap, shrinkImage } from '../pictures';
import { failureOf, withConsent, type Fail } from './wechat-consent';
import { askForNewerWeChat } from './wechat-modal';

const CARD_SIZE = { destWidth: 500, destHeight: 400 };

export class WeChatSharing implements SharingPort {
  readonly sends = true;
  private scratch: WechatMinigame.Canvas | null = null;

  /** `listen` adds to `removers` the functions that remove its listeners. */
  constructor(private readonly removers: (() => void)[]) {}

  listen(listener: SharingListener): void {
    // Some versions leave the query out when there is none.
    const show = (shown?: { query?: Record<string, string> }): void => listener.shownWith(shown?.query ?? {});
    // WeChat waits three seconds for the promise, and then sends the card that has no picture.
    const share = (): WechatMinigame.ShareAppMessageOption & { promise: Promise<unknown> } => {
      let improve: (card: Card) => void;
      const promise = new Promise((resolve) => (improve = (card): void => resolve(this.messageOf(card))));
      return { ...this.messageOf(listener.cardWanted((card) => improve(card))), promise };
    };
    const post = (): WechatMinigame.ShareAppMessageOption => this.messageOf(listener.postWanted());
    wx.onShow(show);
    wx.onShareAppMessage(share);
    // Moments came with base library 2.11.3.
    wx.onShareTimeline?.(post);
    wx.showShareMenu({ menus: ['shareAppMessage', 'shareTimeline'], fail: () => undefined });
    this.removers.push(
      () => wx.offShow(show),
      () => wx.offShareAppMessage(share),
      () => wx.offShareTimeline?.(post),
    );
  }

  linkTo(): null {
    return null;
  }

  /** WeChat does not say whether it was sent. */
  send(card: Card, reply: Reply<void>): void {
    replyWith(reply, neverFull, () => wx.shareAppMessage(this.messageOf(card)));
  }

  savePicture(_name: string, picture: Bitmap, reply: Reply<void>): void {
    withConsent(reply, (fail) => {
      const filePath = this.writeTemporary(picture, { fileType: 'png' });
      if (filePath) wx.saveImageToPhotosAlbum({ filePath, success: () => reply(null), fail });
      else reply(new Error('The picture could not be written.'));
    });
  }

  pickPicture({ album, chat }: PictureSources, reply: Reply<PickedPicture>): void {
    const picked = (path: string, size: number): void =>
      reply(null, { size, decode: (longestSide, done) => this.decode(path, longestSide, done) });
    const fromAlbum = (fail: Fail): void =>
      wx.chooseMedia({
        count: 1,
        mediaType: ['image'],
        sourceType: ['album'],
        success: ({ tempFiles: [file] }) => file && picked(file.tempFilePath, file.size),
        fail,
      });
    const fromChat = (fail: Fail): void =>
      wx.chooseMessageFile({
        count: 1,
        type: 'image',
        success: ({ tempFiles: [file] }) => file && picked(file.path, file.size),
        fail,
      });
    // Both came with base library 2.23.0.
    if (!wx.chooseMedia || !wx.chooseMessageFile) return askForNewerWeChat();
    wx.showActionSheet({
      itemList: [album, chat],
      success: ({ tapIndex }) => withConsent(reply, tapIndex === 0 ? fromAlbum : fromChat),
      fail: failureOf(reply),
    });
  }

  copyText(data: string, reply: Reply<void>): void {
    withConsent(reply, (fail) => wx.setClipboardData({ data, success: () => reply(null), fail }));
  }

  pasteText(reply: Reply<string>): void {
    withConsent(reply, (fail) => wx.getClipboardData({ success: ({ data }) => reply(null, data), fail }));
  }

  /** WeChat's first canvas is the screen. That one exists by now, so this one is offscreen. */
  private get canvas(): WechatMinigame.Canvas & HTMLCanvasElement {
    return (this.scratch ??= wx.createCanvas()) as WechatMinigame.Canvas & HTMLCanvasElement;
  }

  private messageOf({ title, query, picture }: Card): WechatMinigame.ShareAppMessageOption {
    const imageUrl = picture && this.writeTemporary(picture, { ...CARD_SIZE, fileType: 'jpg', quality: 0.9 });
    return imageUrl ? { title, query, imageUrl } : { title, query };
  }

  /** Writes a picture to a temporary file and returns its path, or null if that fails, as on a full phone. */
  private writeTemporary(picture: Bitmap, form: WechatMinigame.ToTempFilePathSyncOption): string | null {
    const { canvas } = this;
    const { width, height } = picture;
    try {
      paintBitmap(canvas, picture);
      return canvas.toTempFilePathSync({
        x: 0,
        y: 0,
        width,
        height,
        destWidth: width,
        destHeight: height,
        ...form,
      });
    } catch {
      return null;
    } finally {
      // Shrinking the canvas frees its memory.
      canvas.width = canvas.height = 1;
    }
  }

  private decode(path: string, longestSide: number, reply: Reply<Bitmap>): void {
    const image = wx.createImage();
    image.onload = (): void =>
      replyWith(reply, neverFull, () => shrinkImage(this.canvas, image as HTMLImageElement, longestSide));
    image.onerror = (): void => reply(new Error('The picture could not be decoded.'));
    image.src = path;
  }
}
