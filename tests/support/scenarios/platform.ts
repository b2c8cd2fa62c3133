/** Starting, the host's own loop, and what the system does to a running game. */
import { OLDEST_LIBRARY } from '../../../tools/simulator/wechat/protocol';
import { around, difference, isGreen, isRed, share } from '../pictures';
import { GROUND, MIDDLE } from './lab';

const AS_IPHONE = `Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (iPhone; CPU iPhone OS 16_0 like Mac OS X)' })`;

const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
const isInside = (a, b) => a.x >= b.x && a.y >= b.y && a.x + a.w <= b.x + b.w && a.y + a.h <= b.y + b.h;

export function platformScenarios(lab, target) {
  test('a bad launch option is explained', async () => {
    const { page } = await lab.visit(target, { query: 'mode=<b>hard</b>' });
    expect(await page.getByRole('alert').textContent()).toContain(
      '"mode" must be one of survival, creative, not "<b>hard</b>"',
    );
  });

  test('on an iPhone an edit is drawn without writing into a buffer that is in use', async () => {
    const isWeChat = target.endsWith('wechat');
    const player = await lab.playFlat(target, { script: AS_IPHONE });
    const countOverwrites = async () =>
      (await (isWeChat ? player.phone('read', 'framePacer') : player.page.evaluate('framePacer')))
        .vertexOverwrites;
    await player.screenshot();
    // The engine fills a buffer or two of its own at the start.
    const before = await countOverwrites();
    await player.game.setBlock(0, 65, -2, 'lacquer');
    await player.run(50);
    expect(share(await player.screenshot(), around(MIDDLE, 20), isRed)).toBeGreaterThan(0.9);
    expect(await countOverwrites()).toBe(before);
  });

  if (target.endsWith('wechat')) weChatScenarios(lab, target);
  else browserScenarios(lab, target);
}

function weChatScenarios(lab, target) {
  test('on the oldest base library it starts, plays and saves, and says what it cannot do', async () => {
    const script = `sessionStorage.setItem('library', '${OLDEST_LIBRARY}')`;
    const player = await lab.playFlat(target, { query: 'mode=creative', script });
    const { game, page } = player;
    await player.tap({ x: 422, y: 290 });
    const placed = await game.getBlock(0, 64, -5);
    expect([placed === 'air', (await game.stats()).worker]).toEqual([false, false]);
    await player.relaunch('tier=low');
    expect(await game.getBlock(0, 64, -5)).toBe(placed);
    for (const id of ['buildTools', 'tool.stamp']) await player.tap(id);
    expect(await page.getByRole('alert').textContent()).toContain('newer version of WeChat');
  });

  test('in high-performance mode it plays and tests the device, and its link for Moments opens in single-page mode', async () => {
    const script = `if (!sessionStorage.getItem('phone')) sessionStorage.setItem('phone', '{"allowsHighPerformance":true}')`;
    const player = await lab.playFlat(target, { script });
    const { game, page } = player;
    expect([await player.phone('read', 'isIOSHighPerformanceMode'), (await game.stats()).worker]).toEqual([
      true,
      true,
    ]);
    await game.teleport(20.5, 64, 0.5);
    await player.phone('shareToMoments');
    const [{ query }] = await player.phone('takeCards');

    // A world that cannot be saved is not left, so the device test ends without its flight.
    await player.phone('setQuota', 0);
    for (const id of ['pause', 'settings', 'tab.viewTab', 'deviceTest']) await player.tap(id);
    await game.settle();
    while ((await game.ui()).screen !== 'dialog') await game.frame(20).then(() => player.drawn());
    for (const id of ['ok', 'copyReport']) await player.tap(id);
    expect(await player.phone('readClipboard')).toMatch(
      /FAILED files[^]*Working: downloads sound font[^]*high performance on[^]*GPU: .*WebGL/,
    );

    await page.evaluate(`sessionStorage.setItem('phone', '{"isSinglePage":true}')`);
    await player.relaunch(`tier=low&${query}`);
    expect((await game.ui()).screen).toBe('dialog');
    await player.tap('ok');
    expect([(await game.ui()).screen, (await game.player()).x]).toEqual(['play', 20.5]);
  });

  test('built in portrait, it can be played clear of the notch and the capsule', async () => {
    const player = await lab.playFlat(target, { width: 390, height: 844, query: 'mode=creative' });
    const { game } = player;
    const expectClear = async () => {
      const isHidden = (control) =>
        !isInside(control, { x: 0, y: 47, w: 390, h: 776 }) ||
        overlap(control, { x: 293, y: 55, w: 87, h: 32 });
      expect((await game.ui()).controls.filter(isHidden)).toEqual([]);
    };
    await expectClear();
    expect(share(await player.screenshot(), { x: 20, y: 470, w: 200, h: 60 }, isGreen)).toBe(1);
    await game.look(0, -30);
    await player.run(50);
    await player.tap({ x: 195, y: 422 });
    expect(await game.getBlock(0, 64, -3)).toBe('grass');
    await player.down(0, { x: 195, y: 422 });
    await player.run(450);
    await player.up(0);
    expect(await game.getBlock(0, 64, -3)).toBe('air');
    const stick = await player.middleOf('stick');
    await player.down(0, stick);
    await player.move(0, { x: stick.x, y: stick.y + 40 });
    await player.run(1000);
    await player.up(0);
    expect((await game.player()).z).toBeGreaterThan(2);

    for (const id of [
      'bag',
      'close',
      'pause',
      'settings',
      'back',
      'worlds',
      'newWorld',
      'preset.flat',
      'create',
    ]) {
      await player.tap(id);
      await game.settle();
      await expectClear();
    }
    expect([(await game.ui()).screen, (await game.inventory())[0]]).toEqual(['play', null]);
  });

  test.each([
    ['size', { width: 390, height: 844 }],
    ['safe area', { notch: 0, homeBar: 0 }],
  ])('a wrong %s at the start is put right with no event', async (_, misreported) => {
    const player = await lab.playFlat(target);
    const { game, page } = player;
    const layout = async () =>
      JSON.stringify((await game.ui()).controls.map(({ x, y, w, h }) => [x, y, w, h]));
    const right = await layout();
    await page.evaluate(`sessionStorage.setItem('misreported', '${JSON.stringify(misreported)}')`);
    await player.relaunch('tier=low');
    expect(await layout()).not.toBe(right);
    await page.evaluate('correctScreen()');
    while ((await layout()) !== right) await page.waitForTimeout(100);
    await player.run(50);
    expect(share(await player.screenshot(), GROUND, isGreen)).toBe(1);
    await player.tap('pause');
    expect((await game.ui()).screen).toBe('pause');
  });

  test('a worker that the system kills is made again, and a memory warning sheds chunks', async () => {
    const player = await lab.playFlat(target);
    const { game } = player;
    await game.teleport(500, 64, 0);
    await player.run(17);
    await player.phone('killWorker');
    await game.settle();
    expect(share(await player.screenshot(), GROUND, isGreen)).toBe(1);
    const before = await game.stats();
    await player.emit('MemoryWarning');
    expect([before.worker, (await game.stats()).bufferBytes < before.bufferBytes]).toEqual([true, true]);
  });
}

function browserScenarios(lab, target) {
  test('left to its own loop the game runs, with the overlay and the battery mode on', async () => {
    const player = await lab.playFlat(target, { width: 600, height: 320 });
    const before = await player.screenshot();
    for (const id of ['pause', 'settings', 'tab.viewTab', 'batterySaver', 'overlay', 'back', 'resume'])
      await player.tap(id);
    await player.setLive(true);
    await player.game.pause(false);
    await player.game.hold({ forward: 1 });
    // The rate is a ceiling, so this holds however slow the machine is.
    const [frames, seconds] = await player.page.evaluate(`(async () => {
      const [hours, start] = [new Set(), performance.now()];
      for (let i = 0; i < 90; i++) hours.add(await new Promise(requestAnimationFrame).then(fangcun.time));
      return [hours.size, (performance.now() - start) / 1000];
    })()`);
    expect(frames).toBeLessThanOrEqual(30 * seconds + 5);
    expect((await player.game.player()).z).toBeLessThan(-1);
    expect(difference(before, await player.screenshot(), { x: 8, y: 58, w: 200, h: 80 })).toBeGreaterThan(
      0.2,
    );
  });
}
