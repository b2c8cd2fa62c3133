/** What the world looks like. */
import { TILES } from '../../../assets/scripts/baked/tiles';
import { ATLAS_WIDTH, tileX, tileY } from '../../../assets/scripts/render/atlas';
import { around, brightness, difference, isBlue, isGreen, isWhite, pixels, share } from '../pictures';
import { range } from '../worlds';
import { fill, GROUND, MIDDLE, SKY } from './lab';

export function drawingScenarios(lab, target) {
  test('it opens on safe ground under a blue sky, and builds new land in a worker', async () => {
    const player = await lab.play(target, { query: 'seed=3&tier=low' });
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

  test('the outline marks the aimed face, and terrain hides it', async () => {
    const player = await lab.playFlat(target, { query: 'controls=crosshair' });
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

  // Only the engine reorders draws, and it does so alike on every target.
  if (target === 'cocos-wechat')
    test('the nearer of two glasses tints the most, across a chunk border and off the middle of the view', async () => {
      const player = await lab.playFlat(target, { query: 'mode=creative' });
      const { game } = player;
      await game.teleport(2.5, 64, 8.5);
      // The far wall's chunk starts nearer along the camera's axis, so a sort by that would draw it last.
      await game.look(-5, 0);
      const redness = async (near, far) => {
        await fill(game, [0, 64, 4], [1, 66, 4], near);
        await fill(game, [-4, 64, 2], [-1, 67, 2], far);
        await game.settle();
        await player.run(17);
        const seen = pixels(await player.screenshot(), around({ x: 250, y: 170 }, 12));
        return seen.reduce((sum, [red, , blue]) => sum + red - blue, 0) / seen.length;
      };
      expect(await redness('red_glass', 'blue_glass')).toBeGreaterThan(
        (await redness('blue_glass', 'red_glass')) + 25,
      );
    });

  test('night is dark, a torch warms it, a sealed room stays readable, and water is see-through', async () => {
    const player = await lab.playFlat(target, { query: 'mode=creative' });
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
    expect([room > 70, room < 95]).toEqual([true, true]);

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

  test('a cave fades with distance, and a deep sea bed shows under brighter water', async () => {
    const player = await lab.playFlat(target, { query: 'mode=creative' });
    const { game } = player;
    const look = async (x, y, pitch) => {
      await game.teleport(x, y, 0.5);
      await game.look(0, pitch);
      await game.settle();
      await player.run(17);
      return player.screenshot();
    };
    await game.fly(true);
    await game.fill([-3, 30, -22], [3, 33, 1], 'air');
    const cave = await look(0.5, 30, 0);
    expect(brightness(cave, GROUND)).toBeGreaterThan(brightness(cave, around(MIDDLE, 8)) * 2);

    await game.fill([20, 54, -30], [40, 54, 4], 'snow');
    await game.fill([20, 55, -30], [40, 63, 4], 'water');
    // The bed here is under 9 blocks of water, and 14 from the eye.
    const [r, g, b] = pixels(await look(30.5, 57, 0), { x: 422, y: 270, w: 1, h: 1 })[0];
    expect([r > 70, g > 135, b > g]).toEqual([true, true, true]);
    const deep = await look(30.5, 55, 0);
    expect(brightness(deep, { x: 400, y: 60, w: 40, h: 20 })).toBeGreaterThan(115);
  });

  test('a million blocks out, the ground is drawn as steadily as at the origin', async () => {
    const player = await lab.playFlat(target);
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
    const player = await lab.play(target, { query: 'seed=3&tier=mid&mode=creative' });
    const { game } = player;
    const views = [];
    // Going a chunk ahead and coming back leaves one more ring in detail.
    for (const z of [2008, 8, -8, 8]) {
      await game.teleport(8, 56, z);
      await game.look(0, -12);
      await game.settle();
      views.push({ picture: await player.screenshot(), ...(await game.stats()) });
    }
    expect(views[3].triangles).toBeGreaterThan(views[1].triangles * 1.05);
    expect(difference(views[1].picture, views[3].picture, undefined, 24)).toBeLessThan(0.002);
  });

  test('a wall casts a long evening shadow on the ground and the hand, but not on a torch’s light', async () => {
    const player = await lab.play(target, { query: 'preset=flat&seed=1&tier=mid&mode=creative' });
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
    await player.run(400);
    const evening = await look(17);
    await game.setBlock(0, 64, -5, 'torch');
    const night = await look(23);
    await fill(game, [-20, 64, -8], [-20, 72, 8], 'bricks');
    expect(await look(23)).toEqual(night);
    const byTorch = await look(17);
    await game.setBlock(0, 64, -5, 'air');
    const shaded = await look(17);
    expect([shaded[0] / evening[0] < 0.85, shaded[1] / evening[1] < 0.9]).toEqual([true, true]);
    expect(byTorch[0] / evening[0]).toBeGreaterThan(0.9);
  });

  test('a held torch lights the night, and rain and snow show outdoors but not under a glass roof', async () => {
    const player = await lab.play(target, { query: 'preset=flat&seed=1&tier=low&mode=creative' });
    const { game } = player;
    const pictureAt = async (hour, weather, pitch) => {
      await game.setTime(hour);
      await game.setWeather(weather);
      await game.look(0, pitch);
      await game.settle();
      return player.screenshot();
    };
    const middle = around(MIDDLE, 70);
    await game.teleport(0.5, 64, 0.5);
    const dark = brightness(await pictureAt(1, 'auto', -80), middle);
    await game.select(8);
    expect(brightness(await pictureAt(1, 'auto', -80), middle)).toBeGreaterThan(dark * 2);
    expect(share(await pictureAt(12, 'snow', -80), middle, isGreen)).toBeLessThan(0.05);
    const wet = await pictureAt(12, 'rain', -80);
    await game.fill([-6, 70, -6], [6, 70, 6], 'glass');
    const dry = await pictureAt(12, 'rain', -80);
    expect(difference(wet, dry, middle)).toBeGreaterThan(0.002);
    expect(share(await pictureAt(12, 'snow', -80), middle, isGreen)).toBe(1);
  });

  if (!target.endsWith('wechat')) doctoredDrawing(lab, target);
}

/** These change what reaches WebGL, which a page's script cannot do inside a mini-game's worker. */
function doctoredDrawing(lab, target) {
  test('during a flight no sky shows below the skyline', async () => {
    // Paints the sky magenta, which no land is.
    const script = `for (const type of [WebGLRenderingContext, window.WebGL2RenderingContext].filter(Boolean)) {
      const real = type.prototype.shaderSource;
      type.prototype.shaderSource = function (shader, text) {
        return real.call(this, shader, text.replace('behindMistAndCloud(color, edge, u_air.z, plain, mistDepth(edge))', 'vec3(1.0, 0.0, 1.0)'));
      };
    }`;
    const player = await lab.play(target, {
      script,
      query: 'seed=3&tier=mid&mode=creative&worker=0',
      settings: { hintsSeen: true },
    });
    const { game } = player;
    const { x, z } = await game.player();
    await game.fly(true);
    await game.teleport(x, 150, z);
    await game.settle();
    // Until the name of what is held has gone.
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
    const spots = range(0, 4).map((level) => [
      tileX(TILES.grass_top, level),
      tileY(TILES.grass_top, level),
      16 >> level,
    ]);
    // Repaints the atlas on its way to WebGL. It is the first texture that is so wide and less high.
    const script = `let done = false;
      for (const type of [WebGLRenderingContext, window.WebGL2RenderingContext].filter(Boolean)) {
        for (const name of ['texImage2D', 'texSubImage2D']) {
          const real = type.prototype[name];
          type.prototype[name] = function (...args) {
            if (!done && args[8] && args[name === 'texImage2D' ? 3 : 4] === ${ATLAS_WIDTH} && args[8].byteLength < ${ATLAS_WIDTH ** 2 * 4}) {
              done = true;
              const words = new Uint32Array(args[8].buffer).fill(0xffff00ff);
              for (const [x, y, size] of ${JSON.stringify(spots)}) {
                for (let row = y; row < y + size; row++) words.fill(0xff00ff00, row * ${ATLAS_WIDTH} + x, row * ${ATLAS_WIDTH} + x + size);
              }
            }
            return real.apply(this, args);
          };
        }
      }`;
    const player = await lab.playFlat(target, { script, query: 'mode=creative' });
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
