/** The parts of the simulated `wx` that involve the person or the phone: keyboard, files, sound and updates. */
import type { Disk } from './disk';
import type { Phone } from './protocol';
import { hasLibrary } from './wx-rules';

type Wx = WechatMinigame.Wx;

const CHAT_FILE = 'wxfile://tmp_chat';

export class Services {
  /** What the game has asked of the phone, oldest first. */
  readonly log: string[] = [];
  private keyboard: WechatMinigame.ShowKeyboardOption | null = null;
  private readonly keyboardListeners = new Set<(result: { value: string }) => void>();
  private chooser: WechatMinigame.ChooseMessageFileOption | null = null;
  private hasConsent: boolean;
  /** Whether the publisher's privacy policy names what the game asks for. */
  isDeclared = true;
  /** What the player answers when asked for their private data. */
  agrees = true;
  private announceUpdate: (() => void) | null = null;

  constructor(
    private readonly disk: Disk,
    private readonly phone: Phone,
  ) {
    // Older libraries ask for none.
    this.hasConsent = !hasLibrary(phone, '2.32.3');
  }

  typeText(text: string): void {
    if (!this.keyboard) throw new Error('The keyboard is not showing.');
    const value = text.slice(0, this.keyboard.maxLength);
    this.keyboard = null;
    for (const listener of [...this.keyboardListeners]) listener({ value });
  }

  /** Whether a call for private data may go on. If not, it has failed. */
  permits(call: string, fail?: (result: { errMsg: string }) => void): boolean {
    if (!this.isDeclared)
      fail?.({ errMsg: `${call}:fail api scope is not declared in the privacy agreement` });
    else if (!this.hasConsent) fail?.({ errMsg: `${call}:fail privacy permission is not authorized` });
    return this.isDeclared && this.hasConsent;
  }

  cancelChatFile(): void {
    this.chooser?.fail?.({ errMsg: 'chooseMessageFile:fail cancel' });
    this.chooser = null;
  }

  chooseChatFile(bytes: number[], name = 'a.bin'): void {
    if (!this.chooser) throw new Error('The game has not asked for a file.');
    this.disk.image.files[CHAT_FILE] = bytes;
    this.chooser.success?.({
      errMsg: 'ok',
      tempFiles: [{ name, path: CHAT_FILE, size: bytes.length, time: 0, type: 'file' }],
    });
    this.chooser = null;
  }

  deliverUpdate(): void {
    this.announceUpdate?.();
  }

  createCalls(): Partial<Wx> {
    const note = (entry: string): void => void this.log.push(entry);
    const updates: Partial<WechatMinigame.UpdateManager> = {
      onUpdateReady: (listener) => (this.announceUpdate = listener as () => void),
      applyUpdate: () => note('applyUpdate'),
    };
    return {
      showKeyboard: ((option: WechatMinigame.ShowKeyboardOption) =>
        void (this.keyboard = option)) as Wx['showKeyboard'],
      onKeyboardComplete: (listener) => this.keyboardListeners.add(listener),
      offKeyboardComplete: (listener) =>
        listener ? this.keyboardListeners.delete(listener) : this.keyboardListeners.clear(),
      requirePrivacyAuthorize: ({ success, fail }) => {
        note('requirePrivacyAuthorize');
        this.hasConsent ||= this.agrees;
        if (this.permits('requirePrivacyAuthorize', fail)) success?.({ errMsg: 'ok' });
      },
      chooseMessageFile: ((option: WechatMinigame.ChooseMessageFileOption) => {
        if (this.permits('chooseMessageFile', option.fail)) this.chooser = option;
      }) as Wx['chooseMessageFile'],
      saveFileToDisk: ({ filePath, success, fail }) => {
        if (this.phone.platform !== 'windows') return fail?.({ errMsg: 'saveFileToDisk:fail not supported' });
        if (!this.disk.image.files[filePath])
          return fail?.({ errMsg: 'saveFileToDisk:fail no such file or directory' });
        note(`saveFileToDisk ${JSON.stringify(this.disk.image.files[filePath])}`);
        success?.({ errMsg: 'ok' });
      },
      vibrateShort: (() => note('vibrateShort')) as Wx['vibrateShort'],
      setKeepScreenOn: (({ keepScreenOn }: WechatMinigame.SetKeepScreenOnOption) =>
        note(`keepScreenOn ${keepScreenOn}`)) as Wx['setKeepScreenOn'],
      getUpdateManager: () => updates as WechatMinigame.UpdateManager,
      restartMiniProgram: () => note('restartMiniProgram'),
      createWebAudioContext: () => createAudioContext(note),
      createInnerAudioContext,
    };
  }
}

/** The engine makes one for each AudioClip that it loads. It is always ready, and makes no sound. */
function createInnerAudioContext(): WechatMinigame.InnerAudioContext {
  const ignore = (): void => undefined;
  const events = ['Canplay', 'Error', 'Play', 'Pause', 'Stop', 'Seeked', 'Ended'];
  const calls = [
    'play',
    'pause',
    'stop',
    'seek',
    'destroy',
    ...events.flatMap((event) => [`on${event}`, `off${event}`]),
  ];
  return {
    ...Object.fromEntries(calls.map((name) => [name, ignore])),
    duration: 0,
    onCanplay: (listener: () => void) => void setTimeout(listener),
  } as unknown as WechatMinigame.InnerAudioContext;
}

/** A WAV starts with `RIFF`, and an MP3 with a tag or with the sync byte of a frame. */
function isSoundFile(file: ArrayBuffer): boolean {
  return /^(RIFF|ID3|\xff)/.test(String.fromCharCode(...new Uint8Array(file.slice(0, 4))));
}

/** Makes no sound, but notes what would be heard. */
function createAudioContext(note: (entry: string) => void): WechatMinigame.WebAudioContext {
  const node = { connect: (): void => undefined, disconnect: (): void => undefined };
  const context = {
    state: 'suspended',
    destination: {},
    get currentTime(): number {
      return context.state === 'running' ? Date.now() / 1000 : 0;
    },
    resume: (): void => note(`audio ${(context.state = 'running')}`),
    suspend: (): void => note(`audio ${(context.state = 'suspended')}`),
    close: (): void => note(`audio ${(context.state = 'closed')}`),
    createGain: () => ({ ...node, gain: { value: 1 } }),
    createBuffer: (_: number, length: number) => ({ getChannelData: () => new Float32Array(length) }),
    decodeAudioData: (file: ArrayBuffer, decoded: (buffer: object) => void, failed: () => void): void =>
      void setTimeout(() => (isSoundFile(file) ? decoded({ fileBytes: file.byteLength }) : failed())),
    createBufferSource: () => ({
      ...node,
      playbackRate: { value: 1 },
      stop: (): void => undefined,
      start(this: { playbackRate: { value: number }; buffer: { fileBytes?: number } }): void {
        const { value } = this.playbackRate;
        if (!(value > 0 && value <= 2)) throw new RangeError(`WeChat cannot play at a rate of ${value}.`);
        note(`sound while ${context.state}`);
        if (this.buffer.fileBytes) note(`sound file of ${this.buffer.fileBytes} bytes`);
      },
    }),
  };
  return context as unknown as WechatMinigame.WebAudioContext;
}
