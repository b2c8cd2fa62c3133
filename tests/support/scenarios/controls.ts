/** Playing by the browser's real touch, mouse and keys. */
import { around, difference, isGreen, isRed, isWhite, share } from '../pictures';
import { fill, HAND, MIDDLE } from './lab';

export function controlScenarios(lab, target) {
  test('a tap places under the finger; a hold cracks the block, breaks it and picks it up', async () => {
    const player = await lab.playFlat(target);
    const { game } = player;
    const slot = await player.control('slot.0');
    await game.give('lacquer', 1);
    await player.run(300);
    const holding = await player.screenshot();
    expect(Math.min(share(holding, slot, isRed), share(holding, HAND, isRed))).toBeGreaterThan(0.15);

    await player.tap({ x: 400, y: 300 });
    await player.run(400);
    expect([await game.getBlock(0, 64, -4), (await game.inventory())[0]]).toEqual(['lacquer', null]);
    const face = { x: 422, y: 285 };
    const whole = await player.screenshot();
    expect(share(whole, around(face, 20), isRed)).toBeGreaterThan(0.9);
    expect(share(whole, slot, isRed)).toBe(0);

    await player.down(1, face);
    await player.run(1200);
    expect(share(await player.screenshot(), around(face, 20), ([r]) => r < 60)).toBeGreaterThan(0.15);
    await player.run(350);
    await player.up(1);
    expect(await game.getBlock(0, 64, -4)).toBe('air');
    const pieces = share(await player.screenshot(), around(face, 25), isRed);
    expect(pieces).toBeGreaterThan(0.05);
    expect(pieces).toBeLessThan(0.8);
    await player.run(500);
    expect((await game.inventory())[0]).toEqual({ name: 'lacquer', count: 1 });
  });

  test('three fingers walk, turn and dig at once, and all stop when the game is hidden', async () => {
    const player = await lab.playFlat(target, { query: 'controls=crosshair&mode=creative' });
    const { game } = player;
    await game.look(0, -35);
    const stick = await player.middleOf('stick');
    await player.down(0, stick);
    await player.move(0, { x: stick.x, y: stick.y - 15 });
    await player.down(1, { x: 500, y: 120 });
    await player.move(1, { x: 200, y: 120 });
    await player.down(2, await player.middleOf('dig'));
    await player.run(200);
    expect(await game.getBlock(-2, 63, 0)).toBe('air');
    expect(await game.player()).toMatchObject({ z: expect.closeTo(0.5, 1), x: expect.closeTo(0.3, 0) });
    expect((await game.player()).x).toBeLessThan(0.4);

    await player.setVisible(false);
    await player.setVisible(true);
    await player.run(1500);
    const stopped = [await game.player(), await game.target()];
    await player.run(1000);
    expect([await game.player(), await game.target()]).toEqual(stopped);
    for (const finger of [0, 1, 2]) await player.up(finger);
    await player.down(0, await player.middleOf('jump'));
    await player.run(300);
    expect((await game.player()).y).toBeGreaterThan(stopped[0].y + 1);
  });

  test('the pause screen has crisp text, and switches the scheme and the language', async () => {
    const player = await lab.playFlat(target, { locale: 'zh-CN' });
    await player.tap('pause');
    const chinese = await player.screenshot();
    const { x, y, w, text } = await player.control('resume');
    const label = { x: x + w / 2 - 50, y: y + 10, w: 100, h: 24 };
    expect(text).toBe('继续游戏');
    expect(share(chinese, label, isWhite)).toBeGreaterThan(0.03);
    // Every pixel is the lettering's colour or the button's, with none blurred between.
    expect(share(chinese, label, (pixel) => ['255,255,255', '194,67,47'].includes(pixel.join()))).toBe(1);
    for (const id of ['settings', 'tab.otherTab', 'language.en', 'back']) await player.tap(id);
    expect(difference(chinese, await player.screenshot(), label)).toBeGreaterThan(0.03);
    await player.tap('controls.crosshair');
    await player.tap('resume');
    expect((await player.control('dig')).text).toBe('Dig');
    expect(share(await player.screenshot(), around(MIDDLE, 7), isWhite)).toBeGreaterThan(0.08);
  });

  test('after shrinking to 844×340, controls clear the notch and respond where they are drawn', async () => {
    const player = await lab.playFlat(target, { query: 'mode=creative', pixelRatio: 3 });
    await player.devtools.send('Emulation.setSafeAreaInsetsOverride', {
      insets: { left: 47, right: 47, bottom: 21 },
    });
    await player.page.setViewportSize({ width: 844, height: 340 });
    await player.page.waitForTimeout(500);
    await player.drawn();
    await player.tap('slot.6');
    for (const { x, y, w, h } of (await player.game.ui()).controls) {
      expect([x >= 47, x + w <= 797, y + h <= 319]).toEqual([true, true, true]);
    }
    const { x, y } = await player.middleOf('slot.6');
    const picture = await player.screenshot();
    expect(share(picture, around({ x: x * 3, y: y * 3 }, 20), isRed)).toBeGreaterThan(0.7);
    const isGold = ([r, g, b]) => r > 230 && g > 190 && b < 120;
    expect(share(picture, { x: x * 3 - 40, y: (y - 21) * 3, w: 80, h: 3 }, isGold)).toBeGreaterThan(0.9);
  });

  test('by thumb: craft, drag a stack, fill a chest, and hunt a boar that flushes red', async () => {
    const player = await lab.playFlat(target);
    const { game } = player;
    await game.give('log', 3);
    for (const id of ['bag', 'tab.craft']) await player.tap(id);
    const card = await player.control('craft.stick');
    const isReady = (pixel) => pixel.join() === '217,232,180';
    expect(share(await player.screenshot(), card, isReady)).toBe(0);
    for (let i = 0; i < 3; i++) await player.tap('craft.planks');
    expect(share(await player.screenshot(), card, isReady)).toBeGreaterThan(0.5);
    for (const id of ['craft.stick', 'tab.bag']) await player.tap(id);
    await player.down(1, await player.middleOf('slot.1'));
    await player.move(1, await player.middleOf('slot.12'));
    await player.up(1);
    expect((await game.inventory())[12]).toEqual({ name: 'planks', count: 10 });

    await player.tap('close');
    await game.setBlock(0, 65, -3, 'chest');
    for (const target of [MIDDLE, 'slot.12']) await player.tap(target);
    expect([(await player.control('store.0')).text, (await game.inventory())[12]]).toEqual(['Planks', null]);
    await player.tap('close');

    await game.look(90, 0);
    await game.give('wood_sword', 1);
    await game.select((await game.inventory()).findIndex((stack) => stack?.name === 'wood_sword'));
    await game.spawn('boar', -2, 64, 0.5);
    await player.run(17);
    const boar = { x: 422, y: 315 };
    expect(share(await player.screenshot(), around(boar, 12), isGreen)).toBe(0);
    await player.tap(boar);
    expect(share(await player.screenshot(), around(boar, 12), isRed)).toBeGreaterThan(0.5);
  });

  test('the map shows what was built, follows a drag, and is blank where nobody has been', async () => {
    const player = await lab.playFlat(target, { query: 'mode=creative' });
    const { game } = player;
    await fill(game, [10, 84, -20], [24, 84, -6], 'lacquer');
    const zoomed = async (...taps) => {
      for (const id of taps) await player.tap(id);
      await game.settle();
      return player.screenshot();
    };
    const near = await zoomed('map', 'zoom.more', 'zoom.more');
    const middle = await player.middleOf('chart');
    const roof = { x: middle.x + 50, y: middle.y - 70, w: 30, h: 30 };
    expect(share(near, roof, isRed)).toBeGreaterThan(0.8);
    await player.down(0, middle);
    await player.move(0, { x: middle.x - 200, y: middle.y });
    await player.run(500);
    await player.up(0);
    expect(share(await zoomed(), { ...roof, x: roof.x - 200 }, isRed)).toBeGreaterThan(0.8);
    const far = await zoomed('zoom.less', 'zoom.less', 'zoom.less', 'zoom.less');
    const greenAt = (dx) => share(far, { x: middle.x + dx, y: middle.y - 36, w: 20, h: 14 }, isGreen);
    expect([greenAt(-30) > 0.8, greenAt(200)]).toEqual([true, 0]);
    await player.tap('close');
    expect((await game.ui()).screen).toBe('play');
  });

  if (!target.endsWith('wechat')) desktopControls(lab, target);
}

function desktopControls(lab, target) {
  test('a desktop plays with pointer lock, mouse buttons, WASD, the wheel and number keys', async () => {
    const player = await lab.playFlat(target, { desktop: true, query: 'mode=creative' });
    const { game, page } = player;
    await page.mouse.click(400, 100);
    await page.waitForFunction('document.pointerLockElement !== null');
    await player.drawn();
    await game.look(0, 0);
    await player.run(17);
    await page.mouse.move(400, 300, { steps: 4 });
    await player.drawn();
    const { x, y, z } = await game.target();

    await page.keyboard.press('Digit2');
    await page.mouse.wheel(0, 120);
    await player.drawn();
    for (const [button, name] of [
      ['right', 'planks'],
      ['left', 'air'],
    ]) {
      await page.mouse.down({ button });
      await page.mouse.up({ button });
      await player.run(17);
      expect(await game.getBlock(x, y + 1, z)).toBe(name);
    }
    await page.keyboard.down('KeyD');
    await player.run(500);
    await page.keyboard.up('KeyD');
    expect((await game.player()).x).toBeGreaterThan(2);
    expect((await game.ui()).controls.map(({ id }) => id)).not.toContain('stick');

    await page.evaluate('document.exitPointerLock()');
    await page.waitForFunction('fangcun.ui().screen === "pause"');
    const resume = await player.middleOf('resume');
    await page.mouse.click(resume.x, resume.y);
    expect((await game.ui()).screen).toBe('play');
  });
}
