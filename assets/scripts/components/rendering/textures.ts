import { Texture2D } from 'cc';
import type { Bitmap, Frame, TextureName } from '../../ports/frame';

/** The frame's bitmaps on the GPU. The atlas is its baked pixels: decoding the PNG loses colour under clear ones. */
export class Textures {
  private readonly entries = new Map<TextureName, { texture: Texture2D; version: number }>();

  constructor(private readonly bitmaps: Frame['textures']) {}

  get(name: TextureName): Texture2D {
    const entry = this.entries.get(name) ?? { texture: createTexture(this.bitmaps[name]), version: -1 };
    this.entries.set(name, entry);
    return entry.texture;
  }

  upload(): void {
    this.entries.forEach((entry, name) => {
      const { pixels, version } = this.bitmaps[name];
      if (version !== entry.version) entry.texture.uploadData(pixels);
      entry.version = version;
    });
  }

  destroy(): void {
    this.entries.forEach(({ texture }) => texture.destroy());
  }
}

function createTexture({ width, height }: Bitmap): Texture2D {
  const texture = new Texture2D();
  texture.setFilters(Texture2D.Filter.NEAREST, Texture2D.Filter.NEAREST);
  texture.setWrapMode(Texture2D.WrapMode.CLAMP_TO_EDGE, Texture2D.WrapMode.CLAMP_TO_EDGE);
  texture.reset({ width, height, format: Texture2D.PixelFormat.RGBA8888 });
  return texture;
}
