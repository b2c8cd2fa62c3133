/** Runs inside the mini-game, beside the engine. It marks the parts of each frame for thread-trace.ts. */
import type * as Engine from 'cc';
import type { Session } from '../../../assets/scripts/client/session';
import type { EngineScope } from '../../simulator/cocos/launcher';
import type { Script } from '../flight';

export const { cc, script: importScript } = (globalThis as unknown as { engineScope: EngineScope })
  .engineScope;

export function context(): WebGLRenderingContext {
  return (cc.director.root?.device as Engine.gfx.Device & { gl: WebGLRenderingContext }).gl;
}

/** Each draw still reaches WebGL, but as one triangle on one pixel, so that the rasteriser leaves the cores to the game. */
export function shortenDraws(): void {
  const gl = context();
  const draw = gl.drawElements.bind(gl);
  gl.drawElements = (mode, _, type, offset): void => draw(mode, 3, type, offset);
  gl.scissor(0, 0, 1, 1);
  gl.scissor = (): void => undefined;
}

/** Lets the engine run this many frames. `script` is run before the session's tick, and counts as part of it. */
export function timeFrames(frames: number, session?: Session, script?: Script): Promise<void> {
  const { director } = cc;
  const tickEngine = director.tick.bind(director);
  let frame = 0;
  let ticks = 0;
  if (session) {
    const tickGame = session.tick.bind(session);
    session.isDrivenByScript = false;
    session.tick = (ms): void => {
      console.timeStamp('game');
      script?.(frame);
      tickGame(ms);
      console.timeStamp('host');
      ticks++;
    };
  }
  return new Promise((resolve) => {
    director.tick = (seconds): void => {
      console.timeStamp('frame');
      tickEngine(seconds);
      console.timeStamp('between');
      // A game that has failed ticks no more, and the run then ends so that its error is seen.
      if (++frame < frames && (!session || ticks === frame)) return;
      Reflect.deleteProperty(director, 'tick');
      if (session) Reflect.deleteProperty(Object.assign(session, { isDrivenByScript: true }), 'tick');
      resolve();
    };
  });
}

export function findSession(): Session {
  const root = cc.director.getScene()?.getComponentInChildren('GameRoot');
  return (root as unknown as { _running: { session: Session } })._running.session;
}
