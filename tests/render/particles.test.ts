import { TILES } from '../../assets/scripts/baked/tiles';
import { BLOCK_LIST, blockId } from '../../assets/scripts/registry/blocks/block-table';
import { TILE_COLORS } from '../../assets/scripts/registry/tiles';
import { ATLAS_WIDTH, TILES_PER_ROW, tileX, tileY } from '../../assets/scripts/render/atlas';
import { MAX_PARTICLES } from '../../assets/scripts/render/effects/particles';
import { FRAME, play } from '../support/sessions';

function vertices({ draws, drawCount }) {
  if (drawCount === 0) return [];
  const floats = new Float32Array(draws[0].mesh.words.buffer);
  return Array.from({ length: draws[0].quadCount * 4 }, (_, i) => {
    const [, y, , u, v] = floats.subarray(i * 6);
    return { y, u: u * ATLAS_WIDTH, v: v * ATLAS_WIDTH };
  });
}

test('a burst is cut from its block’s tile, hangs, falls, lands and is gone', async () => {
  const { session, game, run } = await play();
  const { particles } = session.renderer;
  const { layer } = particles.batch;
  const meanHeight = () => vertices(layer).reduce((sum, { y }, _, all) => sum + y / all.length, 0);
  particles.burst(0, 64, -4, blockId('bricks'));
  run(FRAME);
  expect([layer.drawCount, game.stats().particles]).toEqual([1, 18]);
  for (const { u, v } of vertices(layer)) {
    expect([Math.floor(u / 16) * 16, Math.floor(v / 24) * 24]).toEqual([
      tileX(TILES.bricks),
      tileY(TILES.bricks),
    ]);
  }

  const start = meanHeight();
  run(100);
  expect(Math.abs(meanHeight() - start)).toBeLessThan(0.08);
  run(500);
  expect(meanHeight()).toBeLessThan(64.15);
  expect(Math.min(...vertices(layer).map(({ y }) => y))).toBeCloseTo(64, 3);
  run(600);
  expect([layer.drawCount, game.stats().particles]).toEqual([0, 0]);
});

test('the pool never grows, and distant particles are not drawn', async () => {
  const { session, game, run } = await play();
  const { particles } = session.renderer;
  for (let i = 0; i < 100; i++) particles.burst(0, 64, -55, blockId('stone'));
  run(FRAME);
  expect(game.stats().particles).toBe(MAX_PARTICLES);
  expect(particles.batch.layer.drawCount).toBe(0);
});

test.each(['green', 'yellow'])(
  'a %s glazed roof breaks into its glaze, and not its rafters',
  async (glaze) => {
    const { session, run } = await play();
    const roofs = BLOCK_LIST.filter(
      ({ name, model }) => model && new RegExp(`^${glaze}_.*(roof|eave|ridge)`).test(name),
    );
    expect(roofs.length).toBeGreaterThan(2);
    const { particles } = session.renderer;
    for (const { id, name } of roofs) {
      particles.count = 0;
      particles.burst(0, 64, -4, id);
      run(FRAME);
      const [{ u, v }] = vertices(particles.batch.layer);
      const color = TILE_COLORS[Math.floor(u / 16) + Math.floor(v / 24) * TILES_PER_ROW];
      expect([name, ((color >> 8) & 255) > 0.6 * (color >> 16)]).toEqual([name, true]);
    }
  },
);
