import { GAME_PACKS } from '../assets/packs/game-packs';
import { guard, launch } from '../assets/scripts/client/launch';
import { DEFAULT_OPTIONS, type SessionOptions } from '../assets/scripts/client/options';
import { loadPackMedia } from '../assets/scripts/client/pack-media';
import type { Session } from '../assets/scripts/client/session';
import { readScreen } from '../assets/scripts/platform/pictures';
import type { Bitmap } from '../assets/scripts/ports/frame';
import type { PackFiles } from '../assets/scripts/ports/pack-files';
import type { Platform } from '../assets/scripts/ports/platform';
import type { Pack } from '../assets/scripts/registry/definitions/pack';
import { PUBLISHER_SERVER } from './publisher-server';
import { Renderer } from './renderer';

/** Asking for a stencil is what gets 24 bits of depth on many phones. */
const CONTEXT = { alpha: false, antialias: false, depth: true, stencil: true };

/** A display's frames never come exactly on time, so one this early still counts as due. */
const EARLY_MS = 4;

export interface Canvas {
  width: number;
  height: number;
  getContext(type: 'webgl', attributes: typeof CONTEXT): unknown;
}

export interface HostOptions {
  readonly platform: Platform;
  readonly canvas: Canvas;
  readonly packFiles: PackFiles;
  /** Gives packs to load after those of the build. */
  readonly addedPacks?: () => readonly Pack[];
  /** Gives the new session its size and its input. */
  readonly connect: (session: Session, restore: () => void, gl: WebGLRenderingContext) => void;
}

/** Runs the game on a canvas, once the packs' files have been read. */
export function runHost(host: HostOptions): void {
  const { platform, packFiles, addedPacks } = host;
  guard(platform, () => {
    const packs = GAME_PACKS.concat(addedPacks?.() ?? []);
    loadPackMedia(packs, packFiles, (error, media) =>
      guard(platform, () => {
        if (error) throw error;
        start(host, {
          ...DEFAULT_OPTIONS,
          packs,
          media,
          server: PUBLISHER_SERVER,
          welcomes: true,
          slowsWhenIdle: true,
        });
      }),
    );
  });
}

function start({ platform, canvas, connect }: HostOptions, options: SessionOptions): void {
  const gl = canvas.getContext('webgl', CONTEXT) as WebGLRenderingContext | null;
  if (!gl) {
    throw new Error(
      '此设备或浏览器未开启 WebGL。\nWebGL is not available. Turn on hardware acceleration, or try another browser.',
    );
  }
  const session = launch(platform, options);
  const scene = session.renderer;
  let renderer = new Renderer(gl, scene);
  connect(session, () => (renderer = new Renderer(gl, scene)), gl);

  const read = (): Bitmap => readScreen(gl);
  let last = platform.now();
  /** When the last frame was due. */
  let due = last;
  const frame = (): void => {
    const now = platform.now();
    const interval = 1000 / session.frameRate.current;
    if (now < due + interval - EARLY_MS) return;
    due = Math.max(due + interval, now - interval);
    session.tick(now - last);
    last = now;
    if (canvas.width !== scene.bufferWidth) canvas.width = scene.bufferWidth;
    if (canvas.height !== scene.bufferHeight) canvas.height = scene.bufferHeight;
    renderer.draw();
    session.frameDrawn(gl, read);
  };
  const loop = (): void => {
    if (guard(platform, frame)) requestAnimationFrame(loop);
  };
  requestAnimationFrame(loop);
}
