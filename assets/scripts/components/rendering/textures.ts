import { Texture2D } from 'cc';
import type { Bitmap, Frame, TextureName } from '../../ports/frame';

export type Textures = Readonly<Record<TextureName, Texture2D>>;

function createTexture({ width, height, pixels }: Bitmap): Texture2D {
  const texture = new Texture2D();
  texture.setFilters(Texture2D.Filter.NEAREST, Texture2D.Filter.NEAREST);
  texture.setWrapMode(Texture2D.WrapMode.CLAMP_TO_EDGE, Texture2D.WrapMode.CLAMP_TO_EDGE);
  texture.reset({ width, height, format: Texture2D.PixelFormat.RGBA8888 });
  texture.uploadData(pixels);
  return texture;
}

/** From baked pixels rather than the PNG, since decoding one loses the colour under clear pixels. */
export function createTextures({ textures }: Frame): Textures {
  return { atlas: createTexture(textures.atlas), glyphs: createTexture(textures.glyphs) };
}
