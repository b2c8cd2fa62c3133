import { TownLimiter } from '../../assets/scripts/client/streaming/town-limiter';
import { play } from '../support/sessions';
import { forBox, square } from '../support/worlds';

const MID = { radius: 6, detailRadius: 3.2, horizon: 1024, terrace: 3, shadows: true, pixelRatio: 2 };

function limiterAmong(quadsAColumn) {
  const limiter = new TownLimiter();
  limiter.setQuality(MID);
  for (const [cx, cz] of square(-6, 6)) limiter.noteMesh({ cx, cz, style: 'simple' }, quadsAColumn);
  limiter.update(0, 0);
  return limiter;
}

test.each([
  [0, 6, 3.2],
  [700, 6, 3.2],
  [850, 6, 2.3],
  [1100, 5, 2.3],
  [2000, 3, 2.3],
  [9000, 2, 1.5],
])('among columns of %i quads the radius is %i, with detail to %d', (quads, radius, detailRadius) => {
  expect(limiterAmong(quads).view).toEqual({ ...MID, radius, detailRadius });
});

test('the view stays short while the town is near, and is whole again away from it or in another world', () => {
  const limiter = limiterAmong(1500);
  expect([limiter.update(1, 0), limiter.update(0, 0), limiter.view.radius]).toEqual([false, false, 4]);
  expect([limiter.update(14, 0), limiter.view]).toEqual([true, MID]);
  expect([limiter.update(0, 0), limiter.view.radius]).toEqual([true, 4]);
  limiter.forget();
  expect([limiter.update(0, 0), limiter.view]).toEqual([true, MID]);
});

test('one great build close by does not shorten the view, since that would save nothing', () => {
  const limiter = limiterAmong(0);
  for (const [cx, cz] of square(-1, 1)) limiter.noteMesh({ cx, cz, style: 'detailed' }, 30000);
  expect([limiter.update(0, 0), limiter.view]).toEqual([false, MID]);
});

test('a game draws less far among thousands of fences, and as far as ever without them', async () => {
  const { game, session } = await play({ preset: 'flat', mode: 'creative', tier: 'low' });
  const { streamer } = session.clientWorld;
  const visit = async (x) => {
    game.teleport(x, 80, 0.5);
    await game.settle();
    return streamer.radius;
  };
  game.fly(true);
  forBox(
    [-24, 64, -24],
    [23, 73, 23],
    (x, y, z) => (x + y + z) & 1 && game.setBlock(x, y, z, 'oak_fence', { east: true, west: true }),
  );
  const [before, among, after] = [await visit(300), await visit(0), await visit(300)];
  expect([before, among < 4, after]).toEqual([4, true, 4]);
});
