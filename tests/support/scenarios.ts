/** One set of play scenarios for every host and platform, driven by the browser's real input. */
import { TILES } from '../../assets/scripts/baked/tiles';
import { LAST_MIP, tileX, tileY } from '../../assets/scripts/view/atlas';
import { Lab } from '../../tools/simulator/lab';
import { around, brightness, difference, isBlue, isGreen, isRed, isWhite, pixels, share } from './pictures';
import { forBox, range } from './worlds';

export const MIDDLE = { x: 422, y: 195 };
export const SKY = { x: 200, y: 60, w: 440, h: 60 };
export const GROUND = { x: 220, y: 230, w: 280, h: 50 };
export const HAND = { x: 540, y: 240, w: 130, h: 70 };

async function fill(game, from, to, name) {
  const calls = [];
  forBox(from, to, (x, y, z) => calls.push(game.setBlock(x, y, z, name)));
  await Promise.all(calls);
}

/** Opens a lab for a test file. After each test, its pages must have logged no error or warning. */
export function useLab(cocos) {
  let lab;
  let players = [];
  beforeAll(async () => (lab = await Lab.open({ cocos })));
  afterAll(() => lab?.close());
  afterEach(async () => {
    const problems = players.flatMap((player) => player.problems);
    players = [];
    await lab.closePages();
    expect(problems).toEqual([]);
  });
  return {
    visit: (target, visit) => lab.visit(target, visit),
    async play(target, visit) {
      const player = await lab.play(target, visit);
      players.push(player);
      return player;
    },
    /** On the flat preset at noon, at (0.5, 64, 0.5) and facing −z. */
    async playFlat(target, visit = { query: '' }) {
      const player = await this.play(target, {
        ...visit,
        query: `preset=flat&tier=low&${visit.query ?? ''}`,
      });
      await player.game.teleport(0.5, 64, 0.5);
      await player.game.setTime(12);
      await player.game.settle();
      await player.run(50);
      return player;
    },
  };
}

export function touchScenarios(lab, target, extra = {}) {
  const flat = (query = '', more = {}) => lab.playFlat(target, { ...extra, ...more, query });

  test('it opens on safe ground under a blue sky, and builds new land in a worker', async () => {
    const player = await lab.play(target, { ...extra, query: 'seed=3&tier=low' });
    const { game } = player;
    const { x, y, z } = await game.player();
    expect(await game.getBlock(x, y - 1, z)).toBe('grass');
    const picture = await player.screenshot();
    expect(share(picture, SKY, isBlue)).toBeGreaterThan(0.5);
    expect(share(picture, { x: 0, y: 250, w: 844, h: 140 }, isGreen)).toBeGreaterThan(0.3);
    // While the worker is in use the main thread starts no job, so it made these.
    await game.teleport(900, 127, 0);
    await game.settle();
    expect([await game.getBlock(900, 0, 0), (await game.stats()).worker]).toEqual(['bedrock', true]);
  });

  test('a tap places under the finger; a hold cracks the block, breaks it and picks it up', async () => {
    const player = await flat();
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
    const player = await flat('controls=crosshair&mode=creative');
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
    const player = await flat('', { locale: 'zh-CN' });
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
    const player = await flat('mode=creative', { pixelRatio: 3 });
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

  test('the outline marks the aimed face, and terrain hides it', async () => {
    const player = await flat('controls=crosshair');
    await player.game.setBlock(0, 65, -3, 'bedrock');
    await player.run(50);
    const [left, right] = [362, 466].map((x) => ({ x, y: 175, w: 16, h: 60 }));
    const open = await player.screenshot();
    expect(Math.min(share(open, left, isWhite), share(open, right, isWhite))).toBeGreaterThan(0.05);
    await player.game.teleport(-0.4, 64, 0.5);
    await player.game.look(-22, 0);
    await player.game.setBlock(-1, 65, -2, 'bedrock');
    await player.run(50);
    const hidden = await player.screenshot();
    expect(await player.game.target()).toMatchObject({ x: 0, z: -3 });
    expect(share(hidden, { x: 345, y: 175, w: 35, h: 60 }, isWhite)).toBe(0);
    expect(share(hidden, { x: 444, y: 175, w: 20, h: 60 }, isWhite)).toBeGreaterThan(0.04);
  });

  test('night is dark, a torch warms it, a sealed room stays readable, and water is see-through', async () => {
    const player = await flat('mode=creative');
    const { game } = player;
    const look = async () => {
      await game.settle();
      await player.run(17);
      return player.screenshot();
    };
    await game.look(0, -20);
    const day = await look();
    await game.setTime(0);
    const night = await look();
    expect(brightness(night, GROUND)).toBeLessThan(brightness(day, GROUND) * 0.45);
    await game.setBlock(-1, 64, -3, 'torch');
    expect(brightness(await look(), GROUND)).toBeGreaterThan(brightness(night, GROUND) * 1.8);

    await game.setTime(12);
    await fill(game, [-2, 30, -4], [2, 32, 1], 'air');
    await game.teleport(0.5, 30, 0.5);
    const room = brightness(await look(), GROUND);
    expect([room > 15, room < 45]).toEqual([true, true]);

    await fill(game, [8, 62, -2], [12, 63, 2], 'water');
    await game.fly(true);
    await game.teleport(10.5, 65, 0.5);
    await game.look(0, -90);
    const overDirt = await look();
    expect(share(overDirt, around(MIDDLE, 15), isBlue)).toBe(1);
    await game.setBlock(10, 61, 0, 'snow');
    expect(brightness(await look(), around(MIDDLE, 15))).toBeGreaterThan(
      brightness(overDirt, around(MIDDLE, 15)) + 15,
    );
    await game.teleport(10.5, 62, 0.5);
    await game.look(0, 0);
    expect(share(await look(), { x: 330, y: 230, w: 180, h: 40 }, ([r, , b]) => b > r)).toBeGreaterThan(0.9);
  });

  test('a million blocks out, the ground is drawn as steadily as at the origin', async () => {
    const player = await flat();
    const views = [];
    for (const offset of [0, 999936]) {
      await player.game.teleport(offset + 0.37, 64, 0.61 - offset);
      await player.game.look(33, -40);
      await player.game.settle();
      views.push(await player.screenshot());
    }
    expect(share(views[1], GROUND, isGreen)).toBe(1);
    expect(difference(views[0], views[1], GROUND, 2)).toBeLessThan(0.002);
  });

  test('a column changes between simple and detailed with no visible pop', async () => {
    const player = await lab.play(target, { ...extra, query: 'seed=3&tier=mid&mode=creative' });
    const { game } = player;
    const views = [];
    // Going a chunk ahead and coming back leaves one more ring in detail.
    for (const z of [2008, 8, -8, 8]) {
      await game.teleport(8, 80, z);
      await game.look(0, -12);
      await game.settle();
      views.push({ picture: await player.screenshot(), ...(await game.stats()) });
    }
    expect(views[3].triangles).toBeGreaterThan(views[1].triangles * 1.05);
    expect(difference(views[1].picture, views[3].picture, undefined, 24)).toBeLessThan(0.002);
  });

  test('a wall casts a long evening shadow on the ground and the hand, but not on a torch’s light', async () => {
    const player = await lab.play(target, { ...extra, query: 'preset=flat&tier=mid&mode=creative' });
    const { game } = player;
    const look = async (hour) => {
      await game.setTime(hour);
      await game.settle();
      const picture = await player.screenshot();
      return [brightness(picture, GROUND), brightness(picture, { x: 590, y: 270, w: 30, h: 30 })];
    };
    await game.teleport(0.5, 64, 0.5);
    await game.select(4);
    await game.look(0, -30);
    await game.setBlock(0, 64, -5, 'torch');
    await game.settle();
    await player.run(400);
    const [evening, night] = [await look(17), await look(23)];
    await fill(game, [-20, 64, -8], [-20, 72, 8], 'bricks');
    const shaded = await look(17);
    expect([shaded[0] / evening[0] < 0.85, shaded[1] / evening[1] < 0.9]).toEqual([true, true]);
    expect(await look(23)).toEqual(night);
  });

  test('by thumb: craft, drag a stack, fill a chest, and hunt a boar that flushes red', async () => {
    const player = await flat();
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
    await game.spawn('boar', -2, 64, 0.5);
    await player.run(17);
    const boar = { x: 422, y: 315 };
    expect(share(await player.screenshot(), around(boar, 12), isGreen)).toBe(0);
    await player.tap(boar);
    expect(share(await player.screenshot(), around(boar, 12), isRed)).toBeGreaterThan(0.5);
  });

  test('the map shows what was built, and zooms out to the sea', async () => {
    const player = await lab.play(target, { ...extra, query: 'seed=3&tier=low&mode=creative' });
    const { game } = player;
    const { x, y, z } = await game.player();
    const sheet = { x: 120, y: 90, w: 540, h: 220 };
    await fill(game, [x + 10, y + 20, z - 20], [x + 24, y + 20, z - 6], 'lacquer');
    const zoomed = async (...taps) => {
      for (const id of taps) await player.tap(id);
      await game.settle();
      return player.screenshot();
    };
    expect(
      share(await zoomed('map', 'zoom.more', 'zoom.more'), { x: 440, y: 150, w: 20, h: 25 }, isRed),
    ).toBeGreaterThan(0.8);
    const far = await zoomed('zoom.less', 'zoom.less', 'zoom.less');
    expect(Math.min(share(far, sheet, isBlue), share(far, sheet, isGreen))).toBeGreaterThan(0.1);
    await player.tap('close');
    expect((await game.ui()).screen).toBe('play');
  });

  test('a bad launch option is explained', async () => {
    const { page } = await lab.visit(target, { ...extra, query: 'mode=<b>hard</b>' });
    expect(await page.getByRole('alert').textContent()).toContain(
      '"mode" must be one of survival, creative, not "<b>hard</b>"',
    );
  });
}

export function weChatScenarios(lab, target) {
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

export function browserScenarios(lab, target, extra = {}) {
  test('a desktop plays with pointer lock, mouse buttons, WASD, the wheel and number keys', async () => {
    const player = await lab.playFlat(target, { ...extra, desktop: true, query: 'mode=creative' });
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

  test('left to its own loop the game runs, with the overlay and the battery mode on', async () => {
    const player = await lab.playFlat(target, { ...extra, width: 600, height: 320 });
    const before = await player.screenshot();
    for (const id of ['pause', 'settings', 'tab.viewTab', 'batterySaver', 'overlay', 'back', 'resume'])
      await player.tap(id);
    await player.setIdle(false);
    await player.drawn();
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

  test('during a flight no sky shows below the skyline', async () => {
    // Paints the sky magenta, which no land is.
    const script = `for (const type of [WebGLRenderingContext, window.WebGL2RenderingContext].filter(Boolean)) {
      const real = type.prototype.shaderSource;
      type.prototype.shaderSource = function (shader, text) {
        return real.call(this, shader, text.replace('vec4(mix(color, cloud, cover), 1.0)', 'vec4(1.0, 0.0, 1.0, 1.0)'));
      };
    }`;
    const player = await lab.play(target, {
      ...extra,
      script,
      query: 'seed=3&tier=mid&mode=creative&worker=0',
    });
    const { game } = player;
    const { x, z } = await game.player();
    await game.fly(true);
    await game.teleport(x, 150, z);
    await game.settle();
    // Until the hints have gone.
    await player.run(15000);
    await game.hold({ forward: 1 });
    for (let leg = 0; leg < 6; leg++) {
      const pitch = -15 - (leg % 3) * 8;
      await game.look(leg * 25 - 60, pitch);
      await player.run(2300);
      const isSky = pixels(await player.screenshot()).map(([r, g, b]) => r > 240 && g < 15 && b > 240);
      // Where its ray comes down to sea level short of the fog's end, a pixel is below the skyline.
      const [sin, cos] = [Math.sin, Math.cos].map((ratio) => ratio((pitch * Math.PI) / 180));
      const leaks = range(0, 844 * 390 - 1).filter((i) => {
        const [right, up] = [(i % 844) - 422, 195 - Math.floor(i / 844)].map((offset) => offset / 278);
        return isSky[i] && (sin + up * cos) / Math.hypot(right, cos - up * sin) < -111 / 1000;
      });
      expect([leg, isSky[422], leaks]).toEqual([leg, true, []]);
    }
  });

  test('a green tile among magenta ones shows no magenta, however low the angle', async () => {
    const spots = range(0, LAST_MIP).map((level) => [
      tileX(TILES.grass_top, level),
      tileY(TILES.grass_top, level),
      16 >> level,
    ]);
    // Repaints the atlas on its way to WebGL. It is the first texture of its size.
    const script = `let done = false;
      for (const type of [WebGLRenderingContext, window.WebGL2RenderingContext].filter(Boolean)) {
        for (const name of ['texImage2D', 'texSubImage2D']) {
          const real = type.prototype[name];
          type.prototype[name] = function (...args) {
            if (!done && args[8]?.byteLength === 512 * 512 * 4) {
              done = true;
              const words = new Uint32Array(args[8].buffer).fill(0xffff00ff);
              for (const [x, y, size] of ${JSON.stringify(spots)}) {
                for (let row = y; row < y + size; row++) words.fill(0xff00ff00, row * 512 + x, row * 512 + x + size);
              }
            }
            return real.apply(this, args);
          };
        }
      }`;
    const player = await lab.playFlat(target, { ...extra, script, query: 'mode=creative' });
    const floor = { x: 150, y: 196, w: 370, h: 120 };
    for (const yaw of [0, 37]) {
      await player.game.look(yaw, 0);
      await player.run(17);
      const picture = await player.screenshot();
      expect(share(picture, floor, ([r, g, b]) => g > 200 && r + b < 80)).toBeGreaterThan(0.5);
      expect(share(picture, floor, ([r, g]) => r > g)).toBe(0);
    }
  });
}
