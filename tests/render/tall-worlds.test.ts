import fc from 'fast-check';
import { UNIFORM } from '../../assets/scripts/render/shaders/uniforms';
import { NEAR_FIELD } from '../../assets/scripts/render/shadows/shadow-field';
import { sunDirection } from '../../assets/scripts/render/sky/sun';
import { HEADROOM } from '../../assets/scripts/sim/players/body/movement';
import { farTop, lookFrom } from '../support/far';
import { drawnColumns, staleColumns } from '../support/quads';
import { FRAME, play } from '../support/sessions';
import { apply, boxes, emptyWorld, lightUp, wrongLight } from '../support/worlds';
import { bruteForceFaces, meshedFaces } from './faces';

const playTall = (options = {}, platform = undefined) =>
  play({ height: 256, mode: 'creative', ...options }, platform);

test('the detailed mesher gives the faces that brute force does, right up to y = 255', () => {
  const names = ['stone', 'log', 'air', 'leaves', 'glass', 'lantern', 'torch'];
  const edit = boxes(
    names,
    [-4, 16],
    [
      [122, 132],
      [248, 255],
    ],
    5,
    256,
  );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 10, maxLength: 30 }), (edits) => {
      const world = emptyWorld(-1, 1, 256);
      apply(world, edits);
      lightUp(world);
      expect(meshedFaces(world)).toEqual(bruteForceFaces(world));
    }),
    { numRuns: 8 },
  );
});

test('what is built high up is patched in, near and far, and undone', async () => {
  const { session, game, run, showEverything } = await playTall();
  const highest = (key) =>
    Math.max(
      ...drawnColumns(session)
        .get(key)
        .solid.map(({ cell }) => cell[1]),
    );
  showEverything();
  game.setBlock(3, 255, 3, 'lantern');
  run(FRAME);
  expect(highest('0,0')).toBe(255);
  await game.fill([-4, 120, 8], [52, 250, 9], 'bricks');
  await game.settle();
  expect([session.clientWorld.meshes.columnAt(3, 0).style, highest('3,0')]).toEqual(['simple', 250]);
  expect([staleColumns(session), wrongLight(session.clientWorld.world, -1, 1, 15)]).toEqual([[], []]);
  await game.undo();
  await game.settle();
  expect([highest('3,0'), staleColumns(session)]).toEqual([63, []]);
});

test.each([
  ['below', 64, 85],
  ['beside it', 238, 0],
  ['above the world', 290, -80],
])('culling keeps a block at y = 240 that is seen from %s', async (_, y, pitch) => {
  const { session, game } = await playTall();
  game.setBlock(0, 240, -8, 'bricks');
  game.fly(true);
  game.teleport(0.5, y, 0.5);
  game.look(0, pitch);
  await game.settle();
  expect(
    drawnColumns(session)
      .get('0,-1')
      .solid.filter(({ cell }) => cell[1] === 240),
  ).toHaveLength(6);
});

test('a roof at y = 230 casts its shadow from that height, and the clouds are out of reach', async () => {
  const { session, game } = await playTall({ tier: 'mid' });
  await game.fill([-8, 230, -8], [8, 230, 8], 'bricks');
  game.setTime(12);
  await game.settle();
  game.frame(FRAME);
  const { bitmap, weights } = session.clientWorld.shadows;
  const uniforms = session.renderer.uniforms;
  const channel = weights.indexOf(Math.max(...weights));
  // As the shader reads it.
  const shadowAt = (x, z) =>
    (bitmap.pixels[((z & 255) * NEAR_FIELD.size + (x & 255)) * 4 + channel] / 255) *
    uniforms[UNIFORM.origin + 2];
  const { y, z } = sunDirection(12);
  for (const away of [1, 20, 50])
    expect(Math.abs(shadowAt(0, -8 - away) - (231 - ((away - 0.5) * y) / z))).toBeLessThan(1.5);
  expect(shadowAt(0, 12)).toBeLessThan(64);
  expect(uniforms[UNIFORM.highClouds + 2]).toBeGreaterThan(256 + HEADROOM + 2);
});

test.each([
  [199, 200],
  [255, 256],
])('a tower that ends at y = %i shows from afar', async (top, shown) => {
  const { session, game } = await playTall({ tier: 'mid' });
  await game.fill([3, 64, 3], [4, top, 4], 'bricks');
  await lookFrom(game, 330, 140, 0);
  expect(farTop(session, 3.4, 3.6)).toBe(shown);
});
