/** Writes dist/: the web site, the WeChat mini-game, and the package's entry and command. */
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { PNG } from 'pngjs';
import { GAME_PACKS } from '../../assets/packs/game-packs';
import { channels } from '../art/canvas';
import { TILE_SOURCES } from '../art/index';
import { COMMAND_PACKAGES, GAME_PACKAGES, gatherLicences } from '../bake/licences';
import { fromRoot, runTool, writeFile } from '../paths';
import { bundleForNode } from './bundle';
import { declareModules } from './declarations';
import { readProjectPackFiles } from './pack-files';
import { bundleServer } from './server';
import { splitForPhones } from './split';
import { declareSubpackages } from './subpackages';
import { checkWeChatPackage } from './wechat-check';

function read(path: string): string {
  return readFileSync(fromRoot(path), 'utf8');
}

function buildIcon(): Buffer {
  const png = new PNG({ width: 64, height: 64 });
  for (let i = 0; i < 64 * 64; i++)
    png.data.set(channels(TILE_SOURCES.grass_side((i & 63) >> 2, i >> 8)), i * 4);
  return PNG.sync.write(png);
}

function copyPackFiles(build: string): void {
  rmSync(fromRoot(build, 'packs'), { recursive: true, force: true });
  for (const [path, bytes] of Object.entries(readProjectPackFiles(GAME_PACKS, fromRoot('assets'))))
    writeFile(fromRoot(build, path), bytes);
}

async function buildWeb(): Promise<void> {
  const { main, bundles } = await splitForPhones('hosts/web.ts', 'window');
  rmSync(fromRoot('dist/web/bundles'), { recursive: true, force: true });
  for (const [name, code] of bundles) writeFile(fromRoot(`dist/web/bundles/${name}.js`), code);
  writeFile(fromRoot('dist/web/index.html'), read('hosts/index.html'));
  writeFile(fromRoot('dist/web/game.js'), main);
  copyPackFiles('dist/web');
  writeFile(fromRoot('dist/web/icon.png'), buildIcon());
  writeFile(fromRoot('dist/web/licences.txt'), gatherLicences(GAME_PACKAGES));
}

async function buildWeChat(): Promise<number> {
  const { main, bundles } = await splitForPhones('hosts/wechat.ts', 'GameGlobal');
  const folder = fromRoot('dist/wechat');
  rmSync(folder, { recursive: true, force: true });
  cpSync(fromRoot('build-templates/wechatgame'), folder, {
    recursive: true,
    filter: (path) => !path.endsWith('.DS_Store'),
  });
  writeFile(fromRoot('dist/wechat/game.js'), main);
  copyPackFiles('dist/wechat');
  for (const [name, code] of bundles) writeFile(fromRoot(`dist/wechat/subpackages/${name}/game.js`), code);
  writeFile(
    fromRoot('dist/wechat/game.json'),
    declareSubpackages(read('build-templates/wechatgame/game.json'), [...bundles.keys()]),
  );
  const { bytes, problems } = checkWeChatPackage(folder);
  if (problems.length > 0)
    throw new Error(['dist/wechat would not run in WeChat:', ...problems].join('\n  '));
  return bytes;
}

/** The modules whose exports hosts/node/index.ts passes on. */
const PUBLIC_MODULES = ['assets/scripts/client/script/api', 'assets/scripts/registry/pack-api'];

function writeTypes(): void {
  rmSync(fromRoot('dist/node/types'), { recursive: true, force: true });
  for (const [path, text] of declareModules([...PUBLIC_MODULES, 'server/options']))
    writeFile(fromRoot(`dist/node/types/${path}.d.ts`), text);
  const lines = [
    "import type { Game, GameOptions } from './types/assets/scripts/client/script/api';",
    ...PUBLIC_MODULES.map((path) => `export * from './types/${path}';`),
    '/** Starts a game with no screen, and resolves once the land around the spawn is loaded. */',
    'export declare function createGame(options?: GameOptions): Promise<Game>;\n',
  ];
  writeFile(fromRoot('dist/node/index.d.ts'), lines.join('\n'));
  const serverLines = [
    "import type { RunningServer, ServerOptions } from '../types/server/options';",
    'export type { RunningServer, ServerOptions };',
    '/** Serves the game and its shared worlds, and resolves once it is listening. */',
    'export declare function startServer(options: ServerOptions): Promise<RunningServer>;\n',
  ];
  writeFile(fromRoot('dist/node/server/index.d.ts'), serverLines.join('\n'));
}

async function buildPackage(): Promise<void> {
  writeTypes();
  writeFile(fromRoot('dist/node/index.js'), bundleForNode('hosts/node/index.ts'));
  writeFile(fromRoot('dist/node/cli.js'), `#!/usr/bin/env node\n${bundleForNode('tools/cli/main.ts')}`);
  writeFile(fromRoot('dist/node/licences.txt'), gatherLicences([...GAME_PACKAGES, ...COMMAND_PACKAGES]));
  const bundled = await bundleServer(fromRoot('dist/node/server'));
  writeFile(fromRoot('dist/node/server/licences.txt'), gatherLicences(bundled));
}

runTool(async () => {
  if (process.argv.length > 2) throw new Error(`The build takes no flags, but was given ${process.argv[2]}.`);
  await buildWeb();
  await buildPackage();
  const kilobytes = Math.round((await buildWeChat()) / 1024);
  // is-built.js compares the time of this file with that of every source.
  writeFile(fromRoot('dist/.built'), new Date().toISOString());
  // Not on standard output, which `npm pack --json` shares with this.
  console.error(`Built dist/web, dist/wechat (${kilobytes} KB in its main package) and dist/node.`);
});
