/** Saves, menus and the platform's manners, in every host, by real touch. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBackup } from '../../../assets/scripts/storage/worlds/backup';
import { perform } from '../../../assets/scripts/core/work';
import { difference, isGreen, isRed, share } from '../pictures';
import { MIDDLE } from './lab';

const BACKUP = readFileSync(join(__dirname, '../../fixtures/format-1.fangcun'));

async function walk(player, ...ids) {
  for (const id of ids) {
    await player.tap(id);
    await player.game.settle();
  }
}

export function menuScenarios(lab, target) {
  test('a block and a setting survive the game being ended without warning', async () => {
    const player = await lab.playFlat(target, { query: 'mode=creative' });
    await walk(player, 'pause', 'controls.crosshair', 'resume');
    await player.game.look(0, -30);
    await player.tap('place');
    const { x, y, z } = await player.game.target();
    await player.relaunch('tier=low');
    expect([y, await player.game.getBlock(x, y, z), (await player.control('dig')).text]).toEqual([
      64,
      'grass',
      'Dig',
    ]);
  });

  test('every screen can be walked, and shows what it should', async () => {
    const player = await lab.playFlat(target);
    const { game } = player;
    const seen = new Map();
    const visit = async (...ids) => {
      await walk(player, ...ids);
      const picture = await player.screenshot();
      for (const other of seen.values()) expect(difference(picture, other)).toBeGreaterThan(0.01);
      seen.set(`${(await game.ui()).screen} ${ids[0]}`, picture);
      return picture;
    };
    for (const ids of [
      ['bag'],
      ['close', 'pause'],
      ['settings'],
      ['tab.viewTab'],
      ['tab.otherTab'],
      ['tab.controlsTab', 'arrange'],
    ])
      await visit(...ids);
    const jump = await player.middleOf('jump');
    await player.down(0, jump);
    await player.move(0, { x: jump.x - 200, y: jump.y - 60 });
    await player.up(0);
    expect((await player.middleOf('jump')).x).toBeCloseTo(jump.x - 200, 0);

    const list = await visit('back', 'back', 'worlds');
    const row = await player.control('world.0');
    expect(share(list, { x: row.x + 6, y: row.y + 22, w: 60, h: 18 }, isGreen)).toBeGreaterThan(0.8);
    const blank = await visit('newWorld');
    await walk(player, 'name');
    await player.type('竹林 Ω🌸');
    await walk(player, 'mode.creative', 'preset.flat');
    const name = await player.control('name');
    expect(name.text).toBe('竹林 Ω🌸');
    expect(difference(blank, await player.screenshot(), { ...name, w: 120, h: 40 })).toBeGreaterThan(0.02);
    await walk(player, 'create');
    expect([(await game.ui()).screen, (await game.inventory())[0].name]).toEqual(['play', 'grass']);
    await visit('pause', 'worlds', 'manage.1');
    await visit('delete');
    await walk(player, 'delete');
    expect(
      (await game.ui()).controls.filter(({ id }) => id.startsWith('world.')).map(({ text }) => text),
    ).toEqual(['竹林 Ω🌸']);
    expect(new Set([...seen.keys()].map((key) => key.split(' ')[0])).size).toBe(8);
  });

  test('by thumb: search in pinyin, open a family, change colour from the tray, and pick a block back', async () => {
    const player = await lab.playFlat(target, { query: 'mode=creative' });
    const { game } = player;
    const first = async () => (await game.inventory())[0].name;
    await walk(player, 'bag', 'search');
    await player.type('lan se bu');
    await walk(player, 'block.blue_cloth', 'variants', 'material.red_cloth');
    expect(await first()).toBe('red_cloth');
    await walk(player, 'close', 'variants');
    const swatch = await player.middleOf('tray.material.red_cloth');
    expect(
      share(await player.screenshot(), { x: swatch.x - 6, y: swatch.y - 6, w: 12, h: 12 }, isRed),
    ).toBeGreaterThan(0.3);
    await walk(player, 'tray.material.black_cloth');
    expect(await first()).toBe('black_cloth');
    await game.setBlock(0, 65, -2, 'bricks');
    await walk(player, 'pick', MIDDLE);
    expect(await first()).toBe('bricks');
  });

  test('a backup is restored whatever it is called, and half of one is refused', async () => {
    const player = await lab.playFlat(target);
    await walk(player, 'pause', 'worlds');
    await player.chooseFile('restore', BACKUP.subarray(0, 2000));
    await walk(player, 'ok');
    await player.chooseFile('restore', BACKUP);
    expect((await player.control('world.0')).text).toBe('桃花源 🌸');
    await walk(player, 'world.0');
    expect(await player.game.getBlock(0, 101, 0)).toBe('lantern');
  });

  if (target.endsWith('wechat')) weChatManners(lab, target);
  else browserManners(lab, target);
}

function weChatManners(lab, target) {
  test('on a PC it is played by keyboard and mouse, and a backup goes to disk', async () => {
    const player = await lab.playFlat(target, { desktop: true, query: 'mode=creative' });
    const { game, page } = player;
    await page.keyboard.press('Digit3');
    await page.mouse.click(422, 290, { button: 'right' });
    await player.run(17);
    expect(await game.getBlock(0, 64, -5)).toBe('planks');
    await page.mouse.move(600, 100);
    await page.mouse.down();
    await page.mouse.move(300, 100, { steps: 3 });
    await page.mouse.up();
    await page.keyboard.down('KeyW');
    await player.run(1000);
    await page.keyboard.up('KeyW');
    expect(await game.player()).toMatchObject({ x: expect.closeTo(-3.6, 0), z: expect.closeTo(0.5) });

    await page.keyboard.press('Escape');
    for (const id of ['worlds', 'manage.0', 'backUp']) {
      const { x, y } = await player.middleOf(id);
      await page.mouse.click(x, y);
      await game.settle();
    }
    const saved = (await player.phone('takeLog')).find((entry) => entry.startsWith('saveFileToDisk'));
    const { chunks } = await perform(readBackup(new Uint8Array(JSON.parse(saved.split(' ')[1]))));
    expect(chunks).toEqual([expect.objectContaining({ cx: 0, cz: -1 })]);
  });

  test('a full quota shows an alarm until there is room, and nothing is lost', async () => {
    const player = await lab.playFlat(target);
    const banner = { x: 350, y: 11, w: 140, h: 26 };
    await player.run(500);
    await player.phone('setQuota', 700);
    await player.game.setBlock(0, 70, 0, 'bricks');
    await player.run(3500);
    expect(share(await player.screenshot(), banner, isRed)).toBeGreaterThan(0.6);
    await player.phone('setQuota', 1e6);
    await player.run(5500);
    expect(share(await player.screenshot(), banner, isRed)).toBe(0);
    await player.phone('setQuota', 0);
    await player.relaunch('tier=low');
    expect(await player.game.getBlock(0, 70, 0)).toBe('bricks');
  });

  test('it keeps the screen on, resumes sound, asks no consent unprompted, and saves before restarting', async () => {
    const player = await lab.playFlat(target, { query: 'mode=creative' });
    await player.tap({ x: 422, y: 290 });
    const log = await player.phone('takeLog');
    expect(log).toEqual(expect.arrayContaining(['keepScreenOn true', 'sound while running', 'vibrateShort']));
    expect(log).not.toContain('requirePrivacyAuthorize');
    await player.setVisible(false);
    await player.setVisible(true);
    expect(await player.phone('takeLog')).toEqual(['audio suspended', 'audio running', 'keepScreenOn true']);

    await player.game.setBlock(0, 70, 0, 'bricks');
    await player.phone('deliverUpdate');
    await walk(player, 'update');
    expect(await player.phone('takeLog')).toContain('applyUpdate');
    await player.phone('setQuota', 0);
    await player.relaunch('tier=low');
    expect(await player.game.getBlock(0, 70, 0)).toBe('bricks');

    await player.setLive(true);
    await player.phone('loseContext');
    while (!(await player.phone('takeLog')).includes('restartMiniProgram'))
      await player.page.waitForTimeout(200);
    player.problems = player.problems.filter((problem) => !/CONTEXT_LOST/.test(problem));
  });
}

function browserManners(lab, target) {
  test.each(['locks', 'no locks, as on plain HTTP'])(
    'with %s, a second tab is refused until the first is gone',
    async (kind) => {
      const script = kind === 'locks' ? '' : 'delete Navigator.prototype.locks';
      const { page, game } = await lab.playFlat(target, { script, query: '' });
      await game.save();
      const second = await page.context().newPage();
      await second.addInitScript(script);
      const screenOfSecond = async () => {
        await second.goto(page.url());
        await second.waitForFunction('window.fangcun');
        return second.evaluate('fangcun.settle().then(() => fangcun.ui().screen)');
      };
      expect(await screenOfSecond()).toBe('dialog');
      await page.close();
      expect(await screenOfSecond()).toBe('play');
    },
  );

  test('a tab that slept while another took its world can no longer write it', async () => {
    // A channel that carries nothing is what a frozen tab looks like to the others.
    const script =
      'delete Navigator.prototype.locks; BroadcastChannel.prototype.postMessage = () => undefined';
    const { page, game } = await lab.playFlat(target, { script, query: '' });
    await game.save();
    const second = await page.context().newPage();
    await second.addInitScript(script);
    await second.goto(page.url());
    await second.waitForFunction('window.fangcun');
    await second.evaluate('fangcun.save()');
    await expect(game.save()).rejects.toThrow('Another tab');
  });

  test('a downloaded backup holds the world', async () => {
    const player = await lab.playFlat(target);
    await player.game.setBlock(0, 70, 0, 'bricks');
    const download = player.page.waitForEvent('download');
    await walk(player, 'pause', 'worlds', 'manage.0', 'backUp', 'delete', 'delete');
    await player.chooseFile('restore', readFileSync(await (await download).path()));
    await walk(player, 'world.0');
    expect(await player.game.getBlock(0, 70, 0)).toBe('bricks');
  });

  test('where storage is forbidden it says so, and plays', async () => {
    const player = await lab.play(target, {
      query: 'preset=flat&seed=1&tier=low',
      script: 'delete window.indexedDB',
    });
    await walk(player, 'ok');
    expect((await player.game.ui()).screen).toBe('play');
  });

  if (target === 'web') return;
  test('on a lost context it saves and restarts', async () => {
    const player = await lab.playFlat(target, { query: '' });
    await player.game.setBlock(0, 70, 0, 'bricks');
    // The engine's clock times the check for a lost context, and all but stands still between idle frames.
    await player.setLive(true);
    const reloaded = player.page.waitForEvent('load');
    await player.page.evaluate("cc.director.root.device.gl.getExtension('WEBGL_lose_context').loseContext()");
    await reloaded;
    // The engine remarks on the loss.
    player.problems.length = 0;
    await player.takeOver();
    expect(await player.game.getBlock(0, 70, 0)).toBe('bricks');
  });
}
