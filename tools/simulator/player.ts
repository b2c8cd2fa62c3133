import type { CDPSession, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import type { Game, UiControl } from '../../assets/scripts/client/script/api';
import { GUARD_MS, GUARD_RADIUS } from '../../assets/scripts/ui/input/double-tap-guard';
import type { EngineReport, EngineScope } from './cocos/launcher';

type RemoteGame = {
  [K in keyof Game]: (...args: Parameters<Game[K]>) => Promise<Awaited<ReturnType<Game[K]>>>;
};

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The launch options that give a script the game before any time has passed in it. */
export const SCRIPTED = 'debug&paused';

const FRAME_MS = 1000 / 60;

/** The software renderer remarks on screenshots, and the engine's WeChat build always starts with 1220. */
const NOISE = /GPU stall|^Warning 1220,/;

/** Plays one open page through the browser's real input, and reads the game through the script API. */
export class Player {
  /** Errors and warnings from the page, its workers and WebGL. */
  problems: string[] = [];
  readonly game = new Proxy({} as RemoteGame, {
    get: (_, name: string) =>
      name === 'then'
        ? undefined
        : (...args: unknown[]): Promise<unknown> => this.call('fangcun', name, args),
  });
  private readonly fingers = new Map<number, Point>();
  /** Where the last tap landed, and the milliseconds of frames since. */
  private lastTap = { x: -Infinity, y: -Infinity, age: 0 };

  constructor(
    readonly page: Page,
    readonly devtools: CDPSession,
    private readonly isWeChat: boolean,
  ) {
    page.on('pageerror', (error) => this.problems.push(error.stack ?? error.message));
    page.on('console', (message) => {
      const isNoise = NOISE.test(message.text());
      if (['error', 'warning'].includes(message.type()) && !isNoise) this.problems.push(message.text());
    });
  }

  private async waitForGame(): Promise<void> {
    for (let tries = 0; tries < 600; tries++) {
      if (await this.read('fangcun').catch(() => null)) return;
      if (this.problems.length > 0) break;
      await this.page.waitForTimeout(50);
    }
    throw new Error(`The game did not start.\n${this.problems.join('\n')}`);
  }

  engine(): Promise<EngineReport> {
    return this.read('engineReport') as Promise<EngineReport>;
  }

  /**
   * Cocos only: runs a function beside the engine, on the web or inside the mini-game. It is sent as text, so it
   * sees nothing of the test's but `argument`. That and its result must be plain data.
   */
  onEngine<T, A>(code: (scope: EngineScope, argument: A) => T, argument?: A): Promise<Awaited<T>> {
    const source = `(${code.toString()})(engineScope, ${JSON.stringify(argument)})`;
    const result = this.isWeChat ? this.call('simulator', 'evaluate', [source]) : this.page.evaluate(source);
    return result as Promise<Awaited<T>>;
  }

  /** Cocos only: like `run`, but the engine runs a frame with each of the game's, and so does every component. */
  async runEngine(ms: number): Promise<void> {
    this.lastTap.age += ms;
    await this.onEngine(
      ({ step }, { frames, frameMs }) => {
        for (let i = 0; i < frames; i++) {
          (globalThis as { fangcun?: Game }).fangcun?.frame(frameMs);
          step(frameMs / 1000);
        }
      },
      { frames: Math.round(ms / FRAME_MS), frameMs: FRAME_MS },
    );
  }

  /** Advances the game in frames of a sixtieth of a second. */
  async run(ms: number): Promise<void> {
    const frames = Math.round(ms / FRAME_MS);
    this.lastTap.age += ms;
    await this.page.evaluate(
      `Promise.all(Array.from({ length: ${frames} }, () => ${this.expression('fangcun', 'frame', [FRAME_MS])})).then(() => null)`,
    );
  }

  async control(id: string): Promise<UiControl> {
    const { screen, controls } = await this.game.ui();
    const control = controls.find((each) => each.id === id);
    if (!control) throw new Error(`The ${screen} screen has no control "${id}".`);
    return control;
  }

  async middleOf(id: string): Promise<Point> {
    const { x, y, w, h } = await this.control(id);
    return { x: x + w / 2, y: y + h / 2 };
  }

  async down(finger: number, at: Point): Promise<void> {
    this.fingers.set(finger, at);
    await this.touch('touchStart', [...this.fingers.keys()]);
  }

  async move(finger: number, to: Point): Promise<void> {
    this.fingers.set(finger, to);
    await this.touch('touchMove', [...this.fingers.keys()]);
    // The browser holds moves back until its next frame.
    await this.page.evaluate('framePacer.skip()');
  }

  async up(finger: number): Promise<void> {
    await this.touch('touchEnd', [finger]);
    this.fingers.delete(finger);
  }

  /** Taps a point or a control, then runs a frame. First it waits, if this would be taken for a double tap. */
  async tap(where: Point | string): Promise<void> {
    const at = typeof where === 'string' ? await this.middleOf(where) : where;
    const { x, y, age } = this.lastTap;
    // A large screen has one and a half pixels to an interface unit.
    if (Math.hypot(at.x - x, at.y - y) <= 1.5 * GUARD_RADIUS && age < 2 * GUARD_MS)
      await this.run(GUARD_MS + 2 * FRAME_MS);
    await this.tapAtOnce(at);
  }

  async tapAtOnce(at: Point): Promise<void> {
    await this.down(9, at);
    await this.up(9);
    this.lastTap = { ...at, age: 0 };
    await this.run(FRAME_MS);
  }

  async setVisible(visible: boolean): Promise<void> {
    if (this.isWeChat) return this.emit(visible ? 'Show' : 'Hide');
    await this.page
      .evaluate(`Object.defineProperty(document, 'hidden', { value: ${!visible}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
  }

  /** WeChat only: fires one of the simulated `wx`'s events. */
  async emit(name: string): Promise<void> {
    await this.call('simulator', 'emit', [name, {}]);
  }

  /** WeChat only: works the simulated phone. wechat-runtime.ts lists what can be done. */
  phone(action: string, ...args: unknown[]): Promise<unknown> {
    return this.call('simulator', action, args);
  }

  /** Answers the keyboard that the game has brought up. */
  async type(text: string): Promise<void> {
    if (this.isWeChat) return void (await this.phone('typeText', text));
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press('Enter');
  }

  /** Taps a control that asks for a file, and gives it one. */
  async chooseFile(id: string, buffer: Buffer, name = 'holiday.jpg'): Promise<void> {
    const chooser = this.isWeChat ? null : this.page.waitForEvent('filechooser');
    await this.tap(id);
    if (chooser) await (await chooser).setFiles({ name, mimeType: 'image/jpeg', buffer });
    else await this.phone('chooseChatFile', [...buffer], name);
    await this.page.waitForTimeout(300);
    await this.game.settle();
  }

  /** Ends the game with no more warning than the platform gives, and starts it again. */
  async relaunch(query = ''): Promise<void> {
    if (this.isWeChat) {
      await this.page.evaluate(
        `callRuntime('simulator', 'swipeAway', []).then((disk) => sessionStorage.setItem('disk', JSON.stringify(disk)))`,
      );
    }
    await this.page.goto(`${this.page.url().replace(/\?.*/, '')}?${SCRIPTED}&${query}`);
    await this.takeOver();
  }

  /** Waits for the game and its land. No time passes in it, so its state owes nothing to the machine's speed. */
  async takeOver(): Promise<void> {
    await this.waitForGame();
    await this.game.settle();
    await this.game.frame(0);
    await this.drawn();
  }

  /** A live host gets every frame and really draws it. Otherwise only screenshots are drawn. */
  async setLive(isLive: boolean): Promise<void> {
    if (this.isWeChat) await this.call('simulator', 'setLive', [isLive]);
    else await this.page.evaluate(`framePacer.isLive = ${isLive}`);
    await this.drawn();
  }

  /** Waits until the host has taken in its input and the game as it is now. */
  async drawn(): Promise<void> {
    await this.pace('next', false);
    await this.pace('next', false);
  }

  async screenshot(path?: string): Promise<PNG> {
    await this.pace('next', false);
    await this.pace('next', true);
    // A worker's picture reaches the screen on its own schedule, and its next frame waits for that.
    if (this.isWeChat) for (let i = 0; i < 2; i++) await this.pace('skip');
    return PNG.sync.read(await this.page.screenshot({ path, caret: 'initial' }));
  }

  private async pace(name: 'next' | 'skip', ...args: unknown[]): Promise<void> {
    await this.call('framePacer', name, args);
  }

  private async touch(type: 'touchStart' | 'touchMove' | 'touchEnd', ids: readonly number[]): Promise<void> {
    const touchPoints = ids.map((id) => ({ id, x: 0, y: 0, ...this.fingers.get(id) }));
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  private read(name: string): Promise<unknown> {
    if (this.isWeChat) return this.call('simulator', 'read', [name]);
    return this.page.evaluate(`JSON.parse(JSON.stringify(window.${name} ?? null))`);
  }

  private call(target: string, name: string, args: unknown[]): Promise<unknown> {
    return this.page.evaluate(this.expression(target, name, args));
  }

  private expression(target: string, name: string, args: unknown[]): string {
    const list = JSON.stringify(args);
    return this.isWeChat ? `callRuntime('${target}', '${name}', ${list})` : `${target}.${name}(...${list})`;
  }
}
