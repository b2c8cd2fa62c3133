import { gfx, Texture2D } from 'cc';
import type { Bitmap, Frame, TextureName } from '../../ports/frame';
import { type Rows, rowsChangedSince } from '../../render/textures/changed-rows';

/** Stands in for a texture that a still picture has no use for. */
const BLANK: Bitmap = { width: 1, height: 1, pixels: new Uint8Array(4), version: 0 };

/** The frame's bitmaps on the GPU. The atlas is its baked pixels: decoding the PNG loses colour under clear ones. */
export class Textures {
  private readonly entries = new Map<TextureName, { texture: Texture2D; version: number }>();

  constructor(private readonly bitmaps: Partial<Frame['textures']>) {}

  get(name: TextureName): Texture2D {
    const entry = this.entries.get(name) ?? {
      texture: createTexture(this.bitmaps[name] ?? BLANK),
      version: -1,
    };
    this.entries.set(name, entry);
    return entry.texture;
  }

  upload(): void {
    this.entries.forEach((entry, name) => {
      const bitmap = this.bitmaps[name] ?? BLANK;
      if (bitmap.version !== entry.version)
        uploadRows(entry.texture, rowsChangedSince(bitmap, entry.version));
      entry.version = bitmap.version;
    });
  }

  destroy(): void {
    this.entries.forEach(({ texture }) => texture.destroy());
  }
}

function uploadRows(texture: Texture2D, { first, count, pixels }: Rows): void {
  const target = texture.getGFXTexture();
  const region = new gfx.BufferTextureCopy();
  region.texOffset.y = first;
  region.texExtent.width = texture.width;
  region.texExtent.height = count;
  if (target) gfx.deviceManager.gfxDevice.copyBuffersToTexture([pixels], target, [region]);
}

function createTexture({ width, height, isSmooth }: Bitmap): Texture2D {
  const texture = new Texture2D();
  const filter = isSmooth ? Texture2D.Filter.LINEAR : Texture2D.Filter.NEAREST;
  const wrap = isSmooth ? Texture2D.WrapMode.REPEAT : Texture2D.WrapMode.CLAMP_TO_EDGE;
  texture.setFilters(filter, filter);
  texture.setWrapMode(wrap, wrap);
  texture.reset({ width, height, format: Texture2D.PixelFormat.RGBA8888 });
  return texture;
}
