/** The tarball, as a user has it: installed outside the checkout, with no compiler and no install scripts. */
import { buildSync } from 'esbuild';
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot, listTree, ROOT } from '../../tools/paths';
import { schem } from '../storage/build-files';
import { firstBlock, PAD_PNG } from '../support/first-block';
import { startCommand } from '../support/command';

const PROGRAM = `
import { createGame, type BuildSize, type Game, type GameOptions } from 'fangcun';

async function main(options: GameOptions): Promise<void> {
  const game: Game = await createGame(options);
  await game.fill([2, 64, 2], [3, 65, 3], 'glass');
  const bytes: Uint8Array = await game.exportBuild([2, 64, 2], [3, 65, 3], 'schem');
  await game.undo();
  const size: BuildSize = await game.importBuild(bytes, 5, 64, 5);
  game.frame(16);
  console.log(game.getBlock(2, 64, 2), game.getBlock(6, 65, 6), size.blocks);
  // @ts-expect-error The declarations know the formats.
  await game.exportBuild([0, 0, 0], [1, 1, 1], 'obj').catch(() => undefined);
  await game.close();
}
void main({ preset: 'flat', tier: 'low', saveDir: 'FOLDER' });
`;

const PACK_PROGRAM = `
import { createGame, definePack, flag, type BlockDefinition, type Pack } from 'fangcun';

const pad: BlockDefinition = {
  name: 'springs:pad',
  label: { en: 'Spring pad', zh: '弹簧垫' },
  tiles: { side: 'planks' },
  hardness: 1,
  states: [flag('trodden')],
  onStand: (block) => block.setState({ trodden: true }),
};
const pack: Pack = definePack({ name: 'springs', blocks: [pad] });
// @ts-expect-error The declarations know the tiles.
const misspelt: BlockDefinition = { ...pad, tiles: { side: 'plancks' } };

async function main(): Promise<void> {
  const game = await createGame({ preset: 'flat', tier: 'low', height: 256, packs: [pack] });
  game.setBlock(0, 200, 0, 'springs:pad');
  game.teleport(0.5, 201, 0.5);
  game.frame(200);
  console.log(game.getBlock(0, 200, 0), game.getState(0, 200, 0).trodden, game.player().y);
  await game.close();
}
void main();
`;

const SERVER_PROGRAM = `
import { definePack } from 'fangcun';
import { startServer, type RunningServer } from 'fangcun/server';

declare function fetch(url: string): Promise<{ json(): Promise<{ packs: string[] }> }>;
const packsOf = async ({ url }: RunningServer) => (await (await fetch(url + '/api/info')).json()).packs.join();

async function main(): Promise<void> {
  const first = await startServer({ port: 0, dataDir: 'FOLDER', packs: [definePack({ name: 'empty' })] });
  const second = await startServer({ port: 0, limits: { roomPlayers: 4 } });
  console.log(await packsOf(first), await packsOf(second));
  await Promise.all([first.close(), first.close(), second.close()]);
  const third = await startServer({ port: Number(first.url.split(':')[2]), dataDir: 'FOLDER' });
  console.log(await packsOf(third));
  await third.close();
  // @ts-expect-error The declarations know the limits.
  await startServer({ port: 0, limits: { players: 4 } }).catch(() => console.log('refused'));
}
void main();
`;

let folder;
const installed = (...path) => join(folder, 'node_modules/fangcun', ...path);
const text = (path) => readFileSync(path, 'utf8');
const npm = (command, cwd) =>
  execSync(`npm ${command} --prefer-offline --ignore-scripts --silent`, { cwd, encoding: 'utf8' });
const node = (...args) =>
  spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8', timeout: 100000 });

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'fangcun 方寸 '));
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(`pack --pack-destination "${folder}"`, ROOT);
  npm(`install --no-audit ./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`, folder);
});
afterAll(() => rmSync(folder, { recursive: true }));

test('it holds only what a user needs, and brings only libsql and esbuild', () => {
  const isListed = (file) => !/^README|^dist\/node\/types\/.*\.d\.ts$/.test(file);
  expect(listTree(installed()).files.filter(isListed)).toEqual([
    'LICENSE',
    ...['cli.js', 'index.d.ts', 'index.js', 'licences.txt'].map((name) => `dist/node/${name}`),
    ...['index.d.ts', 'index.js', 'licences.txt', 'sqlite-thread.js', 'upload-thread.js'].map(
      (name) => `dist/node/server/${name}`,
    ),
    ...[
      'blueprints.js',
      'diagnostics.js',
      'example.js',
      'garden.js',
      'importers.js',
      'map.js',
      'online.js',
      'wilds.js',
    ].map((name) => `dist/web/bundles/${name}`),
    ...['game.js', 'icon.png', 'index.html', 'licences.txt'].map((name) => `dist/web/${name}`),
    'package.json',
  ]);
  expect(readdirSync(join(folder, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
    '@esbuild',
    '@libsql',
    '@neon-rs',
    'detect-libc',
    'esbuild',
    'fangcun',
    'libsql',
  ]);
});

test.each([
  ['builds', PROGRAM, 'air glass 8\n'],
  ['has a pack and a tall world', PACK_PROGRAM, 'springs:pad true 201\n'],
  ['starts servers', SERVER_PROGRAM, 'base,empty base\nbase\nrefused\n'],
])(
  'a strict program that %s compiles, runs by require and by import, and ends by itself',
  (_, program, stdout) => {
    const ambient = 'declare const console: { log(...values: unknown[]): void };';
    writeFileSync(join(folder, 'ambient.d.ts'), ambient);
    for (const name of ['required.cts', 'imported.mts'])
      writeFileSync(join(folder, name), program.replaceAll('FOLDER', `${name}-world`));
    const flags = '--strict --module nodenext --lib es2020 ambient.d.ts required.cts imported.mts';
    expect(node(require.resolve('typescript/lib/tsc'), ...flags.split(' '))).toMatchObject({
      stdout: '',
      status: 0,
    });
    for (const name of ['required.cjs', 'imported.mjs'])
      expect(node(name)).toMatchObject({ stdout, stderr: '', status: 0 });
  },
);

test('the first block of the docs is type-checked, played by a script, and served by the command', async () => {
  const { pack, script } = firstBlock();
  writeFileSync(
    join(folder, 'springs-pack.ts'),
    pack.replace(/'[./]+scripts\/registry\/pack-api'/, "'fangcun'"),
  );
  writeFileSync(join(folder, 'play.ts'), script);
  writeFileSync(join(folder, 'pad.png'), PAD_PNG);
  const flags = '--strict --module nodenext --lib es2020,dom --outDir out play.ts';
  expect(node(require.resolve('typescript/lib/tsc'), ...flags.split(' '))).toMatchObject({
    stdout: '',
    status: 0,
  });
  expect(node('out/play.js')).toMatchObject({ stdout: 'true\n', stderr: '', status: 0 });

  const { url, stop } = await startCommand(
    installed('dist/node/cli.js'),
    ['--pack', 'springs-pack.ts'],
    folder,
  );
  try {
    expect(await (await fetch(`${url}api/info`)).json()).toMatchObject({ packs: ['base', 'springs'] });
    expect(Buffer.from(await (await fetch(`${url}packs/springs/pad.png`)).arrayBuffer())).toEqual(PAD_PNG);
  } finally {
    await stop();
  }
});

test('its command converts a build, and serves the game', async () => {
  writeFileSync(join(folder, 'in.schem'), schem(3, [1, 1, 1], ['minecraft:glass']));
  execSync('npx --offline --no fangcun convert in.schem out.vox', { cwd: folder });
  expect(existsSync(join(folder, 'out.vox'))).toBe(true);

  const { url, stop } = await startCommand(installed('dist/node/cli.js'), [], folder);
  try {
    expect(await (await fetch(`${url}game.js`)).text()).toBe(text(fromRoot('dist/web/game.js')));
    expect(await (await fetch(url)).text()).toContain('<meta name="fangcun-server" content="/" />');
    expect(existsSync(join(folder, 'fangcun-data/fangcun.sqlite'))).toBe(true);
  } finally {
    await stop();
  }
});

test.each([
  ['dist/web', ['hosts/web.ts']],
  ['dist/wechat', ['hosts/wechat.ts']],
  ['dist/node', ['hosts/node/index.ts', 'tools/cli/main.ts']],
  ['build-templates/wechatgame', ['assets/scripts/components/GameRoot.ts']],
  ['build-templates/web-mobile', ['assets/scripts/components/GameRoot.ts']],
])('%s has the licence of the font, and of each library in it', (place, entryPoints) => {
  const options = { bundle: true, write: false, metafile: true, platform: 'node', outdir: 'unused' } as const;
  const { metafile } = buildSync({ ...options, absWorkingDir: ROOT, entryPoints, external: ['cc', 'cc/*'] });
  const libraries = new Set(
    Object.keys(metafile.inputs).flatMap(
      (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
    ),
  );
  const licences = text(fromRoot(place, 'licences.txt'));
  expect(libraries).toContain('pako');
  expect([...libraries].filter((name) => !licences.includes(`----\n\n${name}\n\n`))).toEqual([]);
  for (const words of ['the Fangcun authors', 'TakWolf', 'SIL OPEN FONT LICENSE Version 1.1', 'Mark Adler'])
    expect(licences).toContain(words);
});

test('the server has the licences of the libraries in it', () => {
  const licences = text(installed('dist/node/server/licences.txt'));
  for (const name of ['@colyseus/core', 'ioredis', 'kysely', 'pako', 'pg', 'ws'])
    expect(licences).toContain(`----\n\n${name}\n\n`);
});

test.each(['package-lock.json', 'tools/bench/peers/package-lock.json'])('%s names no registry', (file) => {
  expect(text(fromRoot(file))).not.toContain('"resolved"');
});
