import { Canvas, director, game, screen } from 'cc';
import { readScreen } from '../../platform/pictures';
import type { Bitmap, Frame } from '../../ports/frame';

/** The engine's window and its WebGL context, for as long as a game is running in it. */
export class EngineWindow {
  private readonly frameRateBefore = game.frameRate;
  /** In device pixels. Asking the engine makes the browser lay the page out, so it is kept. */
  private fullSize = screen.windowSize;
  private isPointerLocked = false;

  /** The engine only logs a lost WebGL context, and cannot rebuild what it had there. */
  get isContextLost(): boolean {
    // WeChat's context may lack the method.
    return (this.gl as Partial<WebGLRenderingContext> | undefined)?.isContextLost?.() ?? false;
  }

  get gl(): WebGLRenderingContext {
    return (director.root?.device as unknown as { gl: WebGLRenderingContext }).gl;
  }

  /** The screen can be read only between the engine's drawing and the end of its frame. */
  read(): Bitmap {
    return readScreen(this.gl);
  }

  resized(): void {
    this.fullSize = screen.windowSize;
  }

  setFrameRate(framesPerSecond: number): void {
    if (game.frameRate !== framesPerSecond) game.frameRate = framesPerSecond;
  }

  /** Gives the drawing buffer the size, and the loop the rate, that a frame asks for. */
  match({ bufferWidth, bufferHeight, framesPerSecond }: Frame): void {
    this.setFrameRate(framesPerSecond);
    const target = director.root?.mainWindow;
    if (!target) return;
    // The engine ignores `shadingScale` here, and puts the full size back after every resize.
    if (target.width !== bufferWidth || target.height !== bufferHeight)
      director.root?.resize(bufferWidth, bufferHeight);
    // Touches still come in device pixels, and a camera measures them against its own size. Drawing does not use that.
    const { width, height } = this.fullSize;
    const { cameras } = target;
    for (let i = 0; i < cameras.length; i++)
      if (cameras[i].width !== width || cameras[i].height !== height) cameras[i].resize(width, height);
  }

  /** The engine goes on moving an unseen cursor under a pointer lock, and a button that it met would take the mouse. */
  setPointerLocked(isLocked: boolean): void {
    if (isLocked === this.isPointerLocked) return;
    this.isPointerLocked = isLocked;
    for (const canvas of director.getScene()?.getComponentsInChildren(Canvas) ?? [])
      canvas.node.walk((node) => {
        if (isLocked) node.pauseSystemEvents(false);
        else if (node.activeInHierarchy) node.resumeSystemEvents(false);
      });
  }

  /** Leaves the window as the next scene expects it. */
  restore(): void {
    this.setPointerLocked(false);
    game.frameRate = this.frameRateBefore;
    director.root?.resize(this.fullSize.width, this.fullSize.height);
  }
}
