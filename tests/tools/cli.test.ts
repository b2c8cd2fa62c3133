import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { fromRoot, readJson } from '../../tools/paths';
import { isBlue, isGreen, share } from '../support/pictures';
import { rebuild } from '../support/quads';
import { generatedWorld, square } from '../support/worlds';

const CLI = fromRoot(readJson<{ bin }>(fromRoot('package.json')).bin.fangcun);
const cwd = mkdtempSync(join(tmpdir(), 'fangcun-cli-'));
const runCli = (...args) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8', timeout: 20000 });

afterAll(() => rmSync(cwd, { recursive: true }));

describe('a running server', () => {
  let server;
  let port;
  const request = async (path) => {
    const [response] = await once(get({ host: '127.0.0.1', port, path, agent: false }), 'response');
    response.resume();
    return [response.statusCode, response.headers['content-type']];
  };

  beforeAll(async () => {
    server = spawn(process.execPath, [CLI, '--port', '0'], { cwd });
    port = /127\.0\.0\.1:(\d+)/.exec(String(await once(server.stdout, 'data')))[1];
  });
  afterAll(() => server.kill() && once(server, 'exit'));

  test('serves the game', async () => {
    expect(await request('/?seed=1')).toEqual([200, 'text/html; charset=utf-8']);
    expect(await request('/game.js')).toEqual([200, 'text/javascript; charset=utf-8']);
  });

  test.each(['/nothing', '/../node/cli.js', '/%2e%2e/node/cli.js', '/%'])(
    'answers %s with 404',
    async (path) => {
      expect((await request(path))[0]).toBe(404);
    },
  );

  test('makes a second one explain the busy port', () => {
    expect(runCli('--port', port)).toMatchObject({
      status: 1,
      stderr: `Port ${port} is already in use. Choose another with --port.\n`,
    });
  });
});

describe('serve', () => {
  async function start(...args) {
    const child = spawn(process.execPath, [CLI, ...args, '--port', '0'], { cwd });
    const [url] = /http:\S+/.exec(String(await once(child.stdout, 'data')));
    const stop = async () => {
      const stderr = child.stderr.toArray();
      child.kill();
      return { code: (await once(child, 'exit'))[0], stderr: (await stderr).join('') };
    };
    return { url, stop };
  }

  test('takes its flags, logs JSON, and stops gracefully', async () => {
    const flags =
      '--data worlds --public-url https://play.example --limit roomPlayers=3 --allow-unchecked-text';
    const { url, stop } = await start('serve', ...flags.split(' '));
    const info = await (await fetch(`${url}api/info`)).json();
    const { code, stderr } = await stop();
    expect(info).toMatchObject({
      publicUrl: 'https://play.example',
      typedText: 'all',
      limits: { roomPlayers: 3 },
    });
    const events = stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).event);
    expect([code, events]).toEqual([0, ['migrated', 'migrated', 'migrated', 'started', 'stopped']]);
  });

  test('stops if it has no database, whereas the plain command serves the game alone', async () => {
    writeFileSync(join(cwd, 'a-file'), '');
    expect(runCli('serve', '--port', '0', '--data', 'a-file')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Cannot open the database/),
    });
    const { url, stop } = await start('--data', 'a-file');
    const page = await (await fetch(url)).text();
    expect((await stop()).stderr).toContain('without shared worlds');
    expect([page.includes('game.js'), page.includes('fangcun-server')]).toEqual([true, false]);
  });
});

test.each([
  [['--prot', '80'], "Unknown option '--prot'"],
  [['--port'], 'argument missing'],
  [['--port', 'abc'], 'not "abc"'],
  [['--port', '70000'], 'from 0 to 65535'],
  [['analyse'], 'needs a seed'],
  [['analyse', '--seed', '1', '--port', '80'], "Unknown option '--port'"],
  [['serve', '--limit', 'many'], '--limit takes NAME=N'],
  [['dance'], "Unexpected argument 'dance'"],
])('%j gets a message and the usage', (args, message) => {
  const { status, stderr } = runCli(...args);
  expect([status, stderr.includes(message), stderr.includes('Usage:'), stderr.includes('    at ')]).toEqual([
    1,
    true,
    true,
    false,
  ]);
});

test('the package’s entry runs a game, and lets its process end', () => {
  const script =
    "require('./').createGame({ preset: 'flat', tier: 'low' }).then((game) => console.log(game.getBlock(0, 63, 0)))";
  expect(
    spawnSync(process.execPath, ['-e', script], { cwd: fromRoot(), encoding: 'utf8', timeout: 20000 }),
  ).toMatchObject({ status: 0, stdout: 'grass\n' });
});

test('analyse maps the land and lists the heaviest chunks, as the game itself meshes them', () => {
  const out = mkdtempSync(join(tmpdir(), 'fangcun-analysis-'));
  const { status, stdout } = runCli('analyse', '--seed', '-5', '--out', out);
  const [clientWorld, heat] = ['land.png', 'triangles.png'].map((name) =>
    PNG.sync.read(readFileSync(join(out, name))),
  );
  rmSync(out, { recursive: true });
  const rows = stdout
    .trim()
    .split('\n')
    .slice(-10)
    .map((line) => line.trim().split(/ +/).map(Number));
  const [x, z, triangles] = rows[0];
  const world = generatedWorld(
    '-5',
    square(-1, 1).map(([dx, dz]) => [x / 16 + dx, z / 16 + dz]),
  );
  const { solid, water } = rebuild(world, x / 16, z / 16, 'detailed');
  expect([status, triangles]).toEqual([0, 2 * (solid.length + water.length)]);
  expect(rows).toEqual([...rows].sort((a, b) => b[2] - a[2]));
  expect(
    Math.min(share(clientWorld, undefined, isGreen), share(clientWorld, undefined, isBlue)),
  ).toBeGreaterThan(0.1);
  expect(share(heat, undefined, (pixel) => pixel.join() === '255,255,255')).toBeCloseTo(1 / 900, 5);
});
