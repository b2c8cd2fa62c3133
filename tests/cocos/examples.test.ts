import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { fromRoot, readJson } from '../../tools/paths';
import { around, pixels, share } from '../support/pictures';
import { MIDDLE, useLab } from '../support/scenarios/lab';
import { componentOf } from '../support/scene';
import { TreasurePlayer } from '../../tools/simulator/treasure-player';

const lab = useLab(true, { query: 'tier=low' });

const TREASURE = 'examples/treasure/treasure.scene';

describe('the treasure dig', () => {
  test('is won, lost and revived by touch on WeChat', async () => {
    const scene = readJson(fromRoot('assets', TREASURE));
    Object.assign(componentOf(scene, 'TreasureDig'), { seed: 'pagoda', seconds: 60 });
    const player = await lab.play('cocos-wechat', { scene, bundles: ['treasure'] });
    const { game } = player;
    const digger = new TreasurePlayer(player);
    const reports = () => player.phone('takeReports');
    expect(await digger.waitForDialog()).toMatchObject({ Title: 'Treasure Dig', Clock: '60' });
    let top = await game.player();
    let middle = Math.floor(top.x);
    const find = (name) => game.blocksIn([middle - 4, top.y - 52, top.z], [middle + 4, top.y, top.z], name);
    const countOre = async () =>
      10 * (await find('copper_ore')).length +
      25 * (await find('gold_ore')).length +
      50 * (await find('jade_ore')).length;
    const oreAtFirst = await countOre();
    await digger.tap('First');

    // The pagoda's floors cannot be dug, but each has a gap three blocks from the middle.
    await digger.digTo(middle + 4);
    await digger.dig('Down', ({ y }) => y === top.y - 5);
    let turns = 0;
    await digger.dig('Down', () => ++turns === 10);
    expect((await game.player()).y).toBe(top.y - 5);
    for (let storey = 0; storey < 8; storey++) {
      await digger.digTo(middle + (storey % 2 === 0 ? -3 : 3));
      await digger.dig('Down', ({ y }) => y <= top.y - Math.min(52, 11 + 6 * storey));
    }
    await digger.digTo(middle);
    const won = await digger.labels();
    const score = oreAtFirst - (await countOre()) + 200 + 20 * Number(won.Clock);
    expect(won).toMatchObject({ Title: 'Treasure!', Body: `Score ${score}\nBest ${score}` });
    expect(won.Second).toBeUndefined();
    expect(await reports()).toEqual([
      { event: 'round_start' },
      { key: 'treasure.best', value: String(score) },
      { event: 'round_end', ending: 'won', score },
    ]);
    await player.runEngine(600);
    const isGold = ([r, g, b]) => r > 200 && g > 170 && b < 110;
    expect(share(await player.screenshot(), { x: 150, y: 170, w: 280, h: 150 }, isGold)).toBeGreaterThan(
      0.01,
    );

    // A thumb that is still drumming does not dismiss the next dialog.
    await digger.tap('First');
    await game.settle();
    await digger.waitForDialog();
    top = await game.player();
    middle = Math.floor(top.x);
    expect(await digger.tap('First', 0)).toMatchObject({ Title: 'Treasure Dig', Score: 'Score 0' });
    expect(await countOre()).toBe(oreAtFirst);
    await digger.tap('First');

    await player.setVisible(false);
    await player.setVisible(true);
    await player.run(3000);
    expect(await digger.waitForDialog()).toMatchObject({ Title: 'Paused', Clock: '60' });
    await digger.tap('First');

    // The top storey's hourglass is by one wall or the other.
    for (const x of [middle - 4, middle + 4]) {
      if ((await game.getBlock(x, top.y - 5, top.z)) === 'air')
        await game.teleport(x + 0.5, top.y - 5, top.z);
    }
    await player.runEngine(100);
    expect(await digger.labels()).toMatchObject({ Clock: '68', Popup: '+8 s' });

    const lava = (await find('lava')).sort((a, b) => b.y - a.y)[0];
    await game.setBlock(lava.x, lava.y + 1, lava.z, 'air');
    await game.teleport(lava.x + 0.5, lava.y, lava.z + 0.5);
    expect(await digger.waitForDialog()).toMatchObject({
      Title: 'Too hot!',
      Second: 'Watch a video to go on',
    });
    await reports();

    await player.phone('setHasVideos', false);
    // No button is offered while a video shows.
    expect((await digger.tap('Second')).First).toBeUndefined();
    await player.phone('closeVideo', false);
    expect((await digger.waitForDialog()).Body).toBe('Watch it to the end to go on.');
    await digger.tap('Second');
    expect((await digger.waitForDialog()).Body).toBe('There is no video just now.');
    await player.phone('setHasVideos', true);
    const before = Number((await digger.tap('Second')).Clock);
    await player.setVisible(false);
    await player.setVisible(true);
    await player.phone('closeVideo', true);
    expect(await digger.waitForDialog()).toMatchObject({ Title: 'Revived!', Clock: String(before + 15) });
    const sent = (await reports()) as Record<string, unknown>[];
    expect(sent.map(({ outcome, code }) => outcome ?? code)).toEqual([
      'skipped',
      1004,
      1004,
      'unavailable',
      'watched',
    ]);

    await digger.tap('First');
    await Promise.all(Array.from({ length: 4 * (before + 15) }, () => game.frame(250)));
    const late = await digger.waitForDialog();
    expect([late.Title, late.Second, (await game.player()).health]).toEqual(['Time is up!', undefined, 20]);
  });

  test('is entered from the main game on the web, in Chinese, with keys, and with no video to offer', async () => {
    const player = await lab.playFlat('cocos-web', { locale: 'zh-CN' });
    const loaded = await player.onEngine(({ cc }) => {
      const bundles = ['treasure', 'moon'].filter((name) => cc.assetManager.getBundle(name));
      cc.assetManager.loadBundle('treasure', (error) => error || cc.director.loadScene('treasure'));
      return bundles;
    });
    expect(loaded).toEqual([]);
    await player.page.evaluate('delete globalThis.fangcun');
    await player.takeOver();
    const digger = new TreasurePlayer(player);
    expect((await digger.waitForDialog()).First).toBe('开挖！');
    await digger.tap('First');
    const top = await player.game.player();
    for (const key of ['ArrowDown', 'w']) await player.page.keyboard.down(key);
    await player.runEngine(1000);
    const { x, y, z } = await player.game.player();
    expect([x, y < top.y - 1, z]).toEqual([top.x, true, top.z]);
    await player.page.evaluate('for (let i = 0; i < 180; i++) fangcun.frame(250)');
    const late = await digger.waitForDialog();
    expect([late.Title, late.Second]).toEqual(['时间到！', undefined]);
  });
});

test('the moon pack is drawn from its PNGs, and played by touch on WeChat', async () => {
  const player = await lab.play('cocos-wechat', { startScene: 'examples/moon/moon.scene' });
  const { game } = player;
  const spawn = await game.player();
  const [x, y, z] = [Math.floor(spawn.x), 100, Math.floor(spawn.z)];
  await game.fill([x - 3, y - 1, z - 4], [x + 3, y - 1, z + 1], 'stone');
  await game.setBlock(x, y + 1, z - 2, 'moon:bricks');
  await game.setTime(12);
  await game.teleport(x + 0.5, y, z + 0.5);
  await game.settle();
  await player.run(50);

  // Light scales the three channels nearly alike, so compare their shares.
  const hueOf = (all) => {
    const sums = [0, 1, 2].map((channel) => all.reduce((sum, pixel) => sum + pixel[channel], 0));
    return sums.map((sum) => sum / (sums[0] + sums[1] + sums[2]));
  };
  const painted = hueOf(pixels(PNG.sync.read(readFileSync(fromRoot('assets/examples/moon/bricks.png')))));
  const drawn = hueOf(pixels(await player.screenshot(), around({ x: 422, y: 215 }, 60)));
  drawn.forEach((part, channel) => expect(Math.abs(part - painted[channel])).toBeLessThan(0.025));

  await game.give('jade_pick', 1);
  await game.setBlock(x, y + 1, z - 2, 'moon:ore');
  await player.down(1, MIDDLE);
  await player.run(900);
  await player.up(1);
  await game.teleport(x + 0.5, y, z - 1.5);
  await player.run(1000);
  const slotOf = async (name) => (await game.inventory()).findIndex((stack) => stack?.name === name);
  expect((await game.inventory())[await slotOf('moon:stone')]).toEqual({ name: 'moon:stone', count: 2 });

  await game.give('rice', 2);
  await game.setBlock(x, y, z - 3, 'moon:mortar');
  await game.look(0, -50);
  await player.tap(MIDDLE);
  for (const [slot, name] of ['moon:stone', 'rice'].entries()) {
    await player.tap(`slot.${await slotOf(name)}`);
    if ((await slotOf(name)) >= 0) await player.tap(`store.${slot}`);
  }
  await player.tap('close');
  await player.run(4000);
  expect(await slotOf('moon:cake')).toBeGreaterThanOrEqual(0);
  expect(await player.phone('takeLog')).toContainEqual(expect.stringContaining('sound file of'));
});
