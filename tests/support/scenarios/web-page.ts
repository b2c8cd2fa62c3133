/** What the game asks of a browser: locks, storage, its address, and the elements that it adds to the page. */
import { PNG } from 'pngjs';
import { isGreen, share } from '../pictures';

const IN_WECHAT = `Object.defineProperty(navigator, 'userAgent', { value: navigator.userAgent + ' MicroMessenger/8.0' })`;

async function walk(player, ...ids) {
  for (const id of ids) {
    await player.tap(id);
    await player.game.settle();
  }
}

export function webPageScenarios(lab, target) {
  if (target.endsWith('wechat')) return;

  test('a slow device is not told that its world is open elsewhere', async () => {
    // The throttle alone delays the browser’s answer only now and then, so each answer is also a second late.
    const script = `const request = LockManager.prototype.request;
      LockManager.prototype.request = async function (...args) {
        await new Promise((resolve) => setTimeout(resolve, 1000));
        return request.apply(this, args);
      }`;
    const { game } = await lab.play(target, { query: 'preset=flat&seed=1&tier=low', cpuSlowdown: 6, script });
    expect((await game.ui()).screen).toBe('play');
  });

  test.each(['locks', 'no locks'])(
    'with %s, a tab that is about to close does not keep the world',
    async (kind) => {
      // The first tab closes only once the second has been told that the world is taken.
      const script =
        kind === 'locks'
          ? `const request = LockManager.prototype.request;
          LockManager.prototype.request = function (id, options, granted) {
            return request.call(this, id, options, async (lock) => (lock || (await wasTaken()), granted(lock)));
          }`
          : `delete Navigator.prototype.locks;
          Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set(heard) {
            this.addEventListener('message', (event) => (event.data === 'taken' && wasTaken(), heard(event)));
          } })`;
      const { page, game } = await lab.playFlat(target, { script });
      await game.save();
      const second = await page.context().newPage();
      await second.exposeFunction('wasTaken', () => page.close());
      await second.addInitScript(script);
      await second.goto(page.url());
      await second.waitForFunction('window.fangcun');
      const screen = await second.evaluate('fangcun.settle().then(() => fangcun.ui().screen)');
      expect([page.isClosed(), screen]).toEqual([true, 'play']);
    },
  );

  test('a tap on the veil of the name field keeps the name, and presses nothing beneath', async () => {
    const player = await lab.playFlat(target);
    const { game, page } = player;
    await walk(player, 'pause', 'worlds', 'newWorld', 'name');
    await page.keyboard.insertText('Hut');
    await player.run(1000);
    await player.tapAtOnce(await player.middleOf('create'));
    await page.locator('form').waitFor({ state: 'detached' });
    await player.drawn();
    await game.settle();
    expect((await player.control('name')).text).toBe('Hut');
    await walk(player, 'preset.flat', 'create');
    expect((await game.ui()).controls.map(({ id }) => id)).toContain('stick');
  });

  test('the file input is in the page while the player chooses, and never piles up', async () => {
    const player = await lab.playFlat(target);
    await walk(player, 'pause', 'worlds');
    for (let i = 0; i < 2; i++) {
      const chooser = player.page.waitForEvent('filechooser');
      await player.tap('restore');
      expect(await (await chooser).element().evaluate((input) => input.isConnected)).toBe(true);
    }
    expect(await player.page.locator('input[type=file]').count()).toBe(1);
  });

  test('in WeChat’s browser a photo is shown for a long press, and a backup is refused', async () => {
    const player = await lab.playFlat(target, { script: IN_WECHAT });
    const { game, page } = player;
    const downloads = [];
    page.on('download', (download) => downloads.push(download));
    await walk(player, 'pause');
    await player.setLive(true);
    await walk(player, 'share');
    await player.drawn();
    await player.setLive(false);
    await game.settle();
    await walk(player, 'savePicture');
    const [type, base64] = (await page.locator('img').getAttribute('src')).split(',');
    expect(type).toBe('data:image/png;base64');
    const photo = PNG.sync.read(Buffer.from(base64, 'base64'));
    expect(share(photo, { x: 0, y: 260, w: 844, h: 130 }, isGreen)).toBe(1);
    await page.locator('button').tap();
    await page.locator('img').waitFor({ state: 'detached' });

    await walk(player, 'back', 'worlds', 'manage.0', 'backUp');
    expect([(await game.ui()).screen, downloads]).toEqual(['dialog', []]);
  });
}
