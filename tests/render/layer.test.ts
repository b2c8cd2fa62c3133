import type { Material } from '../../assets/scripts/ports/frame';
import { DrawLayer } from '../../assets/scripts/render/layer';
import { INDICES_PER_QUAD, quadIndices } from '../../assets/scripts/render/mesh-mirror';

const STRIDE = 8;
const PRIMITIVE_RESTART = 65535;

test.each([1, 16383, 16384, 16385, 32768, 70000])(
  'each of %d quads is drawn once, and without the index that restarts a primitive',
  (quads) => {
    const layer = new DrawLayer('land' as never, { format: { stride: STRIDE } } as Material);
    const buffer = layer.take(quads);
    for (let quad = 0; quad < quads; quad++) buffer.words[quad * STRIDE] = quad;
    buffer.commit(quads);
    layer.draw(buffer, 0, quads);
    const drawn = layer.draws.flatMap(({ mesh, firstQuad, quadCount }) => {
      const indices = quadIndices(mesh.quadCapacity);
      expect([
        indices.includes(PRIMITIVE_RESTART),
        indices.length / INDICES_PER_QUAD,
        mesh.words.length / STRIDE,
      ]).toEqual([false, mesh.quadCapacity, mesh.quadCapacity]);
      return Array.from({ length: quadCount }, (_, i) => mesh.words[(firstQuad + i) * STRIDE]);
    });
    expect(drawn).toEqual(Array.from({ length: quads }, (_, quad) => quad));
  },
);

test('a freed buffer is used again for about as many quads, and few are kept', () => {
  const layer = new DrawLayer('land' as never, { format: { stride: STRIDE } } as Material, 768 * 1024);
  const large = layer.take(40000);
  layer.give(large);
  expect(layer.take(35000)).toBe(large);
  layer.give(large);
  const small = Array.from({ length: 100 }, () => layer.take(1000));
  expect(small).not.toContain(large);
  expect(layer.bytes).toBeLessThan(100 * 1200 * 4 * STRIDE);
  for (const buffer of small) layer.give(buffer);
  expect(layer.bytes).toBeLessThanOrEqual(768 * 1024);
  expect(small).toContain(layer.take(900));
});
