/** Moves pixels between the screen, bitmaps and 2D canvases, which both platforms have. */
import type { Bitmap } from '../ports/frame';

/** Call it straight after drawing: the buffer is not kept once it has been shown. */
export function readScreen(gl: WebGLRenderingContext): Bitmap {
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const upsideDown = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, upsideDown);
  const pixels = new Uint8Array(upsideDown.length);
  for (let y = 0, row = width * 4; y < height; y++)
    pixels.set(upsideDown.subarray(y * row, (y + 1) * row), (height - 1 - y) * row);
  // Some phones give a buffer with alpha though none was asked for.
  for (let at = 3; at < pixels.length; at += 4) pixels[at] = 255;
  return { width, height, pixels, version: 0 };
}

function blankContext(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  canvas.width = width;
  canvas.height = height;
  const context = canvas.getContext('2d');
  if (!context) throw new Error('There is no 2D canvas.');
  context.clearRect(0, 0, width, height);
  return context;
}

/** Reads `width` by `height` pixels from the top left corner of a canvas. */
export function readBitmap(context: CanvasRenderingContext2D, width: number, height: number): Bitmap {
  return {
    width,
    height,
    pixels: new Uint8Array(context.getImageData(0, 0, width, height).data),
    version: 0,
  };
}

export function paintBitmap(canvas: HTMLCanvasElement, { width, height, pixels }: Bitmap): void {
  const context = blankContext(canvas, width, height);
  const image = context.createImageData(width, height);
  image.data.set(pixels);
  context.putImageData(image, 0, 0);
}

export type DecodedImage = HTMLImageElement | HTMLCanvasElement | ImageBitmap;

/** The pixels of an image, at its own size. Those that are wholly clear lose their colour. */
export function readImage(canvas: HTMLCanvasElement, image: DecodedImage): Bitmap {
  const context = blankContext(canvas, image.width, image.height);
  context.drawImage(image, 0, 0);
  return readBitmap(context, image.width, image.height);
}

/** Scales an image down to fit `longestSide`. The image must have finished loading. */
export function shrinkImage(canvas: HTMLCanvasElement, image: HTMLImageElement, longestSide: number): Bitmap {
  if (!(image.width > 0 && image.height > 0)) throw new Error('The picture has no size.');
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const width = Math.max(1, Math.round(image.width * scale));
  const height = Math.max(1, Math.round(image.height * scale));
  const context = blankContext(canvas, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return readBitmap(context, width, height);
}
