import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { fromRoot, readJson } from '../../tools/paths';

const CLI = fromRoot(readJson<{ bin }>(fromRoot('package.json')).bin.fangcun);
const runCli = (...args) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', timeout: 20000 });

describe('a running server', () => {
  let server;
  let port;
  const request = async (path) => {
    const [response] = await once(get({ host: '127.0.0.1', port, path, agent: false }), 'response');
    response.resume();
    return [response.statusCode, response.headers['content-type']];
  };

  beforeAll(async () => {
    server = spawn(process.execPath, [CLI, '--port', '0']);
    port = /127\.0\.0\.1:(\d+)/.exec(String(await once(server.stdout, 'data')))[1];
  });
  afterAll(() => server.kill());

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

test.each([
  [['--prot', '80'], "Unknown option '--prot'"],
  [['--port'], 'argument missing'],
  [['--port', 'abc'], 'not "abc"'],
  [['--port', '70000'], 'from 0 to 65535'],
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
