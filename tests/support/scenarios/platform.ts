/** Starting, the host's own loop, and what the system does to a running game. */
import { OLDEST_LIBRARY } from '../../../tools/simulator/protocol';
import { difference, isGreen, share } from '../pictures';
import { GROUND } from './lab';

export function platformScenarios(lab, target) {
  test('a bad launch option is explained', async () => {
    const { page } = await lab.visit(target, { query: 'mode=<b>hard</b>' });
    expect(await page.getByRole('alert').textContent()).toContain(
      '"mode" must be one of survival, creative, not "<b>hard</b>"',
    );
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

  test('play goes on when the system kills the worker, and a memory warning sheds chunks', async () => {
    const player = await lab.playFlat(target);
    const { game } = player;
    await game.teleport(500, 64, 0);
    await player.run(17);
    await player.phone('killWorker');
    await game.settle();
    expect(player.problems.splice(0)).toEqual([expect.stringContaining('the system reclaimed it')]);
    expect(share(await player.screenshot(), GROUND, isGreen)).toBe(1);
    const before = await game.stats();
    await player.emit('MemoryWarning');
    expect([before.worker, (await game.stats()).bufferBytes < before.bufferBytes]).toEqual([false, true]);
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
