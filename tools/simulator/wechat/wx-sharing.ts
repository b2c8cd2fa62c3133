/** The parts of the simulated `wx` that share: cards, the menu, the clipboard and the album. */
import type { Disk } from './disk';
import type { Pictures, Snapshot } from './wx-pictures';
import type { Services } from './wx-services';

type Wx = WechatMinigame.Wx;
type Message = WechatMinigame.ShareAppMessageOption;

const ALBUM_FILE = 'wxfile://tmp_album';
const MENU_WAIT_MS = 3000;
/** WeChat documents no limit; this is what developers report. */
const LONGEST_QUERY = 2000;

export class Sharing {
  /** What has been sent to chats and saved to the album, oldest first. */
  readonly cards: { title?: string; query: string; picture: Snapshot | null }[] = [];
  readonly album: Snapshot[] = [];
  clipboard = '';
  private maySave: boolean | null = null;
  private menus: readonly string[] = [];
  private momentsListener: (() => Message) | null = null;
  private menuListener: (() => Message & { promise?: Promise<Message> }) | null = null;
  private actionSheet: WechatMinigame.ShowActionSheetOption | null = null;
  private chooser: WechatMinigame.ChooseMediaOption | null = null;

  constructor(
    private readonly disk: Disk,
    private readonly services: Services,
    private readonly pictures: Pictures,
  ) {}

  async shareFromMenu(): Promise<void> {
    if (!this.menus.includes('shareAppMessage')) throw new Error('The menu has no share button.');
    const first = this.menuListener?.() ?? {};
    const late = new Promise<Message>((resolve) => setTimeout(() => resolve(first), MENU_WAIT_MS));
    this.send(await Promise.race([first.promise ?? first, late]));
  }

  /** Its button needs the other one, and it waits for no promise. */
  shareToMoments(): void {
    if (!this.menus.includes('shareAppMessage') || !this.menus.includes('shareTimeline'))
      throw new Error('The menu has no button for Moments.');
    this.send(this.momentsListener?.() ?? {});
  }

  /** In WeChat's settings for the game, which is the only way back from a refusal. */
  allowAlbum(): void {
    this.maySave = true;
  }

  chooseAction(tapIndex: number): void {
    const sheet = this.actionSheet;
    if (!sheet?.itemList[tapIndex]) throw new Error('No such action is showing.');
    this.actionSheet = null;
    sheet.success?.({ errMsg: 'showActionSheet:ok', tapIndex });
  }

  chooseAlbumPicture(bytes: number[]): void {
    if (!this.chooser?.mediaType?.includes('image')) throw new Error('The game has not asked for a picture.');
    this.disk.image.files[ALBUM_FILE] = bytes;
    const file = {
      tempFilePath: ALBUM_FILE,
      size: bytes.length,
      fileType: 'image',
    } as WechatMinigame.MediaFile;
    this.chooser.success?.({ errMsg: 'chooseMedia:ok', type: 'image', tempFiles: [file] });
    this.chooser = null;
  }

  createCalls(): Partial<Wx> {
    const { services } = this;
    return {
      showShareMenu: (({ menus = ['shareAppMessage'] }: WechatMinigame.ShowShareMenuOption) =>
        void (this.menus = menus)) as Wx['showShareMenu'],
      onShareTimeline: (listener) => void (this.momentsListener = listener as unknown as () => Message),
      offShareTimeline: () => void (this.momentsListener = null),
      onShareAppMessage: (listener) => void (this.menuListener = listener as unknown as () => Message),
      offShareAppMessage: () => void (this.menuListener = null),
      shareAppMessage: (message) => this.send(message),
      showActionSheet: ((option: WechatMinigame.ShowActionSheetOption) =>
        void (this.actionSheet = option)) as Wx['showActionSheet'],
      chooseMedia: ((option: WechatMinigame.ChooseMediaOption) => {
        if (services.permits('chooseMedia', option.fail)) this.chooser = option;
      }) as Wx['chooseMedia'],
      saveImageToPhotosAlbum: (({ filePath, success, fail }: WechatMinigame.SaveImageToPhotosAlbumOption) => {
        if (!services.permits('saveImageToPhotosAlbum', fail)) return;
        // The album has a permission of its own, besides the privacy policy, and it is asked for only once.
        this.maySave ??= services.agrees;
        if (!this.maySave) return fail?.({ errMsg: 'saveImageToPhotosAlbum:fail auth deny' });
        const picture = this.pictures.read(filePath);
        if (!picture) return fail?.({ errMsg: 'saveImageToPhotosAlbum:fail file not exists' });
        this.album.push(picture);
        success?.({ errMsg: 'saveImageToPhotosAlbum:ok' });
      }) as Wx['saveImageToPhotosAlbum'],
      setClipboardData: (({ data, success, fail }: WechatMinigame.SetClipboardDataOption) => {
        if (!services.permits('setClipboardData', fail)) return;
        this.clipboard = data;
        success?.({ errMsg: 'setClipboardData:ok' });
      }) as Wx['setClipboardData'],
      getClipboardData: (({ success, fail }: WechatMinigame.GetClipboardDataOption) => {
        if (services.permits('getClipboardData', fail))
          success?.({ data: this.clipboard, errMsg: 'getClipboardData:ok' });
      }) as Wx['getClipboardData'],
    };
  }

  private send({ title, query = '', imageUrl }: Message): void {
    if (!/^(\w+=[^&=]*(&|$))*$/.test(query) || query.length > LONGEST_QUERY)
      throw new Error(`shareAppMessage:fail bad query ${query}`);
    this.cards.push({ title, query, picture: this.pictures.read(imageUrl ?? '') });
  }
}
