/** The simulated `wx`'s images and offscreen canvases. */
import type { CodePackage } from './code-package';
import type { Disk } from './disk';

// Taken before the runtime strips them from the game's scope.
const real = {
  Blob,
  OffscreenCanvas,
  createImageBitmap: createImageBitmap.bind(globalThis),
  btoa: btoa.bind(globalThis),
};

/** RGBA as base 64, which crosses to a test quickly. */
export interface Snapshot {
  readonly width: number;
  readonly height: number;
  readonly data: string;
}

/** The engine tells pictures from raw pixels by this class. */
class PhoneImage {
  width = 0;
  height = 0;
  onload?: () => void;
  onerror?: (error: unknown) => void;
  decoded: ImageBitmap | null = null;
  private path = '';

  constructor(private readonly readFile?: (path: string) => ArrayLike<number> | undefined) {}

  get src(): string {
    return this.path;
  }

  set src(path: string) {
    this.path = path;
    const file = new real.Blob([Uint8Array.from(this.readFile?.(path) ?? [])]);
    real.createImageBitmap(file, { premultiplyAlpha: 'none' }).then(
      (decoded) => Object.assign(this, { decoded, width: decoded.width, height: decoded.height }).onload?.(),
      (error) => this.onerror?.(error),
    );
  }

  /** The engine listens this way. */
  addEventListener(type: 'load' | 'error', listener: () => void): void {
    this[`on${type}`] = listener;
  }

  removeEventListener(type: 'load' | 'error'): void {
    this[`on${type}`] = undefined;
  }
}

/** Makes one of the browser's methods take a `PhoneImage` where it takes a picture. */
function acceptPhoneImages(prototype: object, name: string): void {
  const method = Reflect.get(prototype, name) as (...args: unknown[]) => unknown;
  Reflect.set(prototype, name, function (this: unknown, ...args: unknown[]): unknown {
    return method.apply(
      this,
      args.map((each) => (each instanceof PhoneImage ? each.decoded : each)),
    );
  });
}

export class Pictures {
  /** A worker cannot encode a picture at once, so temporary files are kept as pixels. */
  private readonly temporary = new Map<string, ImageData>();

  constructor(
    private readonly disk: Disk,
    private readonly codePackage: CodePackage,
  ) {
    acceptPhoneImages(OffscreenCanvasRenderingContext2D.prototype, 'drawImage');
    acceptPhoneImages(WebGLRenderingContext.prototype, 'texImage2D');
    acceptPhoneImages(WebGLRenderingContext.prototype, 'texSubImage2D');
  }

  createImage(): WechatMinigame.Image {
    const image = new PhoneImage((path) => this.disk.image.files[path] ?? this.codePackage.readBytes(path));
    return image as WechatMinigame.Image;
  }

  createCanvas(): OffscreenCanvas {
    const canvas = new real.OffscreenCanvas(1, 1);
    const toTempFilePathSync = (option: WechatMinigame.ToTempFilePathSyncOption): string => {
      const { x = 0, y = 0, width = canvas.width, height = canvas.height, fileType = 'png' } = option;
      const { destWidth = canvas.width, destHeight = canvas.height } = option;
      const context = new real.OffscreenCanvas(destWidth, destHeight).getContext('2d');
      if (!context) throw new Error('toTempFilePathSync:fail');
      context.drawImage(canvas, x, y, width, height, 0, 0, destWidth, destHeight);
      const path = `wxfile://tmp_${this.temporary.size}.${fileType}`;
      this.temporary.set(path, context.getImageData(0, 0, destWidth, destHeight));
      return path;
    };
    return Object.assign(canvas, { toTempFilePathSync });
  }

  /** Null if there is no such picture. */
  read(path: string): Snapshot | null {
    const picture = this.temporary.get(path);
    if (!picture) return null;
    const letters = Array.from(picture.data, (byte) => String.fromCharCode(byte)).join('');
    return { width: picture.width, height: picture.height, data: real.btoa(letters) };
  }
}
