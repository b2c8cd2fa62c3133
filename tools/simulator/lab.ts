import { mkdtempSync, rmSync } from 'node:fs';
import type { Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { serveFolder } from '../cli/static-server';
import { launchChromium } from './chromium';
import { startFiles, type Start } from './cocos/start-files';
import { USER_DATA_PATH, type DiskImage } from './wechat/disk';
import { FRAME_PACER_SOURCE } from './frame-pacer';
import { Player, SCRIPTED } from './player';
import { toPackageFiles, writeCocosSites, writeStandaloneSites, type Target } from './sites';

/** What it inherits is for the Cocos targets only. */
export interface Visit extends Start {
  /** Launch options; `debug` and `paused` are added. */
  readonly query?: string;
  readonly width?: number;
  readonly height?: number;
  readonly pixelRatio?: number;
  readonly desktop?: boolean;
  readonly locale?: string;
  /** On the web the Cocos host otherwise takes WebGL 2. */
  readonly webgl1?: boolean;
  /** Stored before the first launch, as if the player had chosen them. */
  readonly settings?: object;
  /** How many times slower than this machine the page's main thread runs. */
  readonly cpuSlowdown?: number;
  /** The page to open in place of the lab's own, such as one that a game server serves. */
  readonly url?: string;
  /** Runs in the page before anything else. */
  readonly script?: string;
}

/** Stores them for the web and on the simulated phone's disk, unless an earlier launch has left its own. */
function storeSettingsSource(settings: object): string {
  const storage = { 'fangcun.settings': JSON.stringify(settings) };
  const disk = JSON.stringify({ files: { [USER_DATA_PATH]: null }, storage } satisfies DiskImage);
  return `if (!sessionStorage.getItem('disk')) {
    Object.assign(localStorage, ${JSON.stringify(storage)});
    sessionStorage.setItem('disk', ${JSON.stringify(disk)});
  }`;
}

async function serveStart(page: Page, site: string, start: Start): Promise<void> {
  const files = startFiles(start);
  for (const [path, body] of Object.entries(files))
    await page.route(site + path, (route) => route.fulfill({ body }));
  await page.route(`${site}package.json`, async (route) => {
    const built = (await (await route.fetch()).json()) as object;
    await route.fulfill({ json: { ...built, ...toPackageFiles(files) } });
  });
}

/** A browser, and a server on loopback with the built game in each of its forms. */
export class Lab {
  /** For desktop web pages, which lock the pointer. It lasts until `closePages`. */
  private desktopBrowser: Browser | null = null;

  private constructor(
    private readonly folder: string,
    private readonly server: Server,
    private readonly port: number,
    private readonly browser: Browser,
    private readonly flags: readonly string[],
  ) {}

  static async open(options: {
    cocos: boolean;
    flags?: readonly string[];
    isRelease?: boolean;
  }): Promise<Lab> {
    const flags = options.flags ?? [];
    const folder = mkdtempSync(join(tmpdir(), 'fangcun-'));
    writeStandaloneSites(folder);
    if (options.cocos) await writeCocosSites(folder, options.isRelease);
    const browser = await launchChromium(false, flags);
    const { server, port } = await serveFolder(folder, 0, '127.0.0.1');
    return new Lab(folder, server, port, browser, flags);
  }

  /** A game server must allow this, for the lab's pages to use it. */
  get origin(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Opens the page without waiting for the game. */
  async visit(target: Target, visit: Visit = {}): Promise<Player> {
    const isWeChat = target.endsWith('wechat');
    const browser =
      visit.desktop && !isWeChat
        ? (this.desktopBrowser ??= await launchChromium(true, this.flags))
        : this.browser;
    const context = await browser.newContext({
      viewport: { width: visit.width ?? 844, height: visit.height ?? 390 },
      deviceScaleFactor: visit.pixelRatio ?? 1,
      hasTouch: !visit.desktop,
      isMobile: !visit.desktop,
      locale: visit.locale ?? 'en-GB',
    });
    const page = await context.newPage();
    await page.addInitScript(FRAME_PACER_SOURCE);
    if (visit.webgl1) await page.addInitScript('delete window.WebGL2RenderingContext');
    if (visit.settings) await page.addInitScript(storeSettingsSource(visit.settings));
    if (visit.script) await page.addInitScript(visit.script);
    if (visit.scene ?? visit.startScene ?? visit.bundles ?? visit.assets ?? visit.isEditMode)
      await serveStart(page, `${this.origin}/${target}/`, visit);
    const player = new Player(page, await context.newCDPSession(page), isWeChat);
    if (visit.cpuSlowdown)
      await player.devtools.send('Emulation.setCPUThrottlingRate', { rate: visit.cpuSlowdown });
    await page.goto(`${visit.url ?? `${this.origin}/${target}/`}?${SCRIPTED}&${visit.query ?? ''}`);
    return player;
  }

  /** Opens the game with its land loaded. Only the caller moves time. */
  async play(target: Target, visit: Visit = {}): Promise<Player> {
    const player = await this.visit(target, visit);
    await player.takeOver();
    return player;
  }

  async closePages(): Promise<void> {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
    await this.desktopBrowser?.close();
    this.desktopBrowser = null;
  }

  async close(): Promise<void> {
    await this.desktopBrowser?.close();
    await this.browser.close();
    this.server.closeAllConnections();
    this.server.close();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
