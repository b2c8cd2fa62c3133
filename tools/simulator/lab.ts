import { accessSync, constants, mkdtempSync, rmSync } from 'node:fs';
import type { Server } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';
import { serveFolder } from '../cli/static-server';
import { FRAME_PACER_SOURCE } from './frame-pacer';
import { Player, SCRIPTED } from './player';
import { sceneScript, writeCocosSites, writeStandaloneSites, type Target } from './sites';

/** The shell comes first: a whole browser spends seconds on the window round each test's page. */
const CHROMIUM_NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

const CHROMIUM_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export interface Visit {
  /** Launch options; `debug` and `paused` are added. */
  readonly query?: string;
  readonly width?: number;
  readonly height?: number;
  readonly pixelRatio?: number;
  readonly desktop?: boolean;
  readonly locale?: string;
  /** On the web the Cocos host otherwise takes WebGL 2. */
  readonly webgl1?: boolean;
  /** Served in place of the project's scene file. */
  readonly scene?: unknown;
  /** Runs in the page before anything else. */
  readonly script?: string;
}

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = CHROMIUM_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM || candidates.find(isExecutable);
  if (!found)
    throw new Error(
      'Chromium is not on PATH. Install it (apt-get install chromium-headless-shell), or set CHROMIUM to its path.',
    );
  return found;
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

async function serveScene(page: Page, scene: unknown): Promise<void> {
  await page.route('**/scene.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: sceneScript(scene) }),
  );
  await page.route('**/package.json', async (route) => {
    const files = (await (await route.fetch()).json()) as object;
    await route.fulfill({ json: { ...files, 'scene.js': sceneScript(scene) } });
  });
}

/** A browser, and a server on loopback with the built game in each of its forms. */
export class Lab {
  private constructor(
    private readonly folder: string,
    private readonly server: Server,
    private readonly port: number,
    private readonly browser: Browser,
  ) {}

  static async open(options: { cocos: boolean; flags?: readonly string[] }): Promise<Lab> {
    const executablePath = findChromium();
    const folder = mkdtempSync(join(tmpdir(), 'fangcun-'));
    writeStandaloneSites(folder);
    if (options.cocos) writeCocosSites(folder);
    const browser = await chromium.launch({
      executablePath,
      args: [...CHROMIUM_FLAGS, ...(options.flags ?? [])],
    });
    const { server, port } = await serveFolder(folder, 0, '127.0.0.1');
    return new Lab(folder, server, port, browser);
  }

  /** Opens the page without waiting for the game. */
  async visit(target: Target, visit: Visit = {}): Promise<Player> {
    const context = await this.browser.newContext({
      viewport: { width: visit.width ?? 844, height: visit.height ?? 390 },
      deviceScaleFactor: visit.pixelRatio ?? 1,
      hasTouch: !visit.desktop,
      isMobile: !visit.desktop,
      locale: visit.locale ?? 'en-GB',
    });
    const page = await context.newPage();
    await page.addInitScript(FRAME_PACER_SOURCE);
    if (visit.webgl1) await page.addInitScript('delete window.WebGL2RenderingContext');
    if (visit.script) await page.addInitScript(visit.script);
    if (visit.scene) await serveScene(page, visit.scene);
    const player = new Player(page, await context.newCDPSession(page), target.endsWith('wechat'));
    await page.goto(`http://127.0.0.1:${this.port}/${target}/?${SCRIPTED}&${visit.query ?? ''}`);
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
  }

  async close(): Promise<void> {
    await this.browser.close();
    this.server.closeAllConnections();
    this.server.close();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
