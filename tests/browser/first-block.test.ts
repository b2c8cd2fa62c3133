/** Steps 1 to 3 of docs/first-block.md, with a second pack that has a sound. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot, writeFile } from '../../tools/paths';
import { startCommand } from '../support/command';
import { firstBlock, PAD_PNG } from '../support/first-block';
import { around, isRed, share } from '../support/pictures';
import { MIDDLE, useLab } from '../support/scenarios/lab';

const lab = useLab(false);
const folder = mkdtempSync(join(tmpdir(), 'fangcun-first-block-'));
let server;

/** Notes the buffers that come from files, and counts how often one is played. */
const LISTEN = `const decoded = new Set();
  const { decodeAudioData } = AudioContext.prototype;
  AudioContext.prototype.decodeAudioData = function (file, done, failed) {
    return decodeAudioData.call(this, file, (buffer) => { done(buffer); window.decoded = decoded.add(buffer); }, failed);
  };
  const { start } = AudioBufferSourceNode.prototype;
  window.filesPlayed = 0;
  AudioBufferSourceNode.prototype.start = function () { filesPlayed += decoded.has(this.buffer); start.call(this); };`;

beforeAll(async () => {
  const { pack, command } = firstBlock();
  const args = command.trim().replace('npm start -- ', '').split(' ');
  writeFile(join(folder, args[1]), pack);
  writeFile(join(folder, args[1], '../pad.png'), PAD_PNG);
  writeFile(join(folder, 'knock.js'), "module.exports = { name: 'knock', sounds: { wood: '敲 #1.wav' } };");
  writeFile(join(folder, '敲 #1.wav'), readFileSync(fromRoot('assets/examples/moon/pound.wav')));
  server = await startCommand(fromRoot('dist/node/cli.js'), [...args, '--pack', 'knock.js'], folder);
});
afterAll(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true });
});

test('the served page draws the pad, bounces on it, and plays a sound file', async () => {
  const player = await lab.playFlat('web', { url: server.url, query: 'mode=creative', script: LISTEN });
  const { game, page } = player;
  await player.tap({ x: 600, y: 90 });
  await page.waitForFunction('window.decoded', null, { polling: 50 });
  await game.setBlock(0, 63, -1, 'springs:pad');
  await game.look(0, -58);
  await player.run(50);
  expect(share(await player.screenshot(), around({ x: MIDDLE.x + 6, y: MIDDLE.y + 6 }, 2), isRed)).toBe(1);

  await game.teleport(0.5, 64.3, -0.5);
  await player.run(650);
  expect((await game.player()).y).toBeGreaterThan(67);
  await game.setBlock(0, 63, -1, 'planks');
  await player.run(1200);
  expect(await page.evaluate('filesPlayed')).toBeGreaterThan(0);
});
