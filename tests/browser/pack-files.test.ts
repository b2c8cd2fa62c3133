/** The standalone WeChat package, as it is built when game-packs.ts lists a pack that has files. */
import { buildSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MOON_PACK } from '../../assets/examples/moon/moon-pack';
import { FOR_PHONES } from '../../tools/build/bundle';
import { readProjectPackFiles } from '../../tools/build/pack-files';
import { fromRoot, readJson, ROOT, writeFile } from '../../tools/paths';
import { Lab } from '../../tools/simulator/lab';
import { toPackageFiles } from '../../tools/simulator/sites';
import { around, isRed, share } from '../support/pictures';
import { MIDDLE } from '../support/scenarios/lab';
import { encodePng } from '../support/textures';

const ENTRY = `const { GAME_PACKS } = require('./assets/packs/game-packs');
  GAME_PACKS.push(require('./assets/examples/moon/moon-pack').MOON_PACK);
  GAME_PACKS.push({ name: 'red', textures: { grass_top: 'red.png' }, sounds: { soil: 'thud.wav' } });
  require('./hosts/wechat');`;

let lab;
beforeAll(async () => (lab = await Lab.open({ cocos: false })));
afterAll(() => lab?.close());

test('a mini-game reads its packs’ textures and sounds from its own package', async () => {
  const stdin = { contents: ENTRY, resolveDir: ROOT };
  const [game] = buildSync({ ...FOR_PHONES, stdin, bundle: true, write: false }).outputFiles;
  const thud = readFileSync(fromRoot('assets/examples/moon/pound.wav'));
  const added = toPackageFiles({
    ...readProjectPackFiles([MOON_PACK], fromRoot('assets')),
    'packs/red/red.png': encodePng(16, { colorType: 2 }, () => [255, 0, 0]),
    'packs/red/thud.wav': thud,
    'game.js': game.text,
  });
  const path = join(lab.folder, 'wechat/package.json');
  writeFile(path, JSON.stringify({ ...readJson<object>(path), ...added }));

  const player = await lab.play('wechat', { query: 'preset=flat&seed=1&tier=low&mode=creative' });
  await player.tap({ x: 600, y: 90 });
  await player.game.teleport(0.5, 66, 0.5);
  await player.game.look(0, -40);
  await player.run(800);
  expect(share(await player.screenshot(), around(MIDDLE, 20), isRed)).toBeGreaterThan(0.9);
  expect(await player.phone('takeLog')).toContain(`sound file of ${thud.length} bytes`);
  expect(player.problems).toEqual([]);
});
