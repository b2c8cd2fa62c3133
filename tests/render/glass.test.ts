import fc from 'fast-check';
import { decode } from '../support/quads';
import { FRAME, play } from '../support/sessions';
import { forBox } from '../support/worlds';

/** The cells of the blended quads, in the order in which a host draws them. */
function blendedCells({ renderer: { camera, layers } }) {
  const { draws, drawCount } = layers.find(({ name }) => name === 'water');
  return draws.slice(0, drawCount).flatMap((draw) =>
    decode(draw.mesh.words, draw.firstQuad, draw.quadCount).map(({ cell: [x, y, z], isModel }) => ({
      at: [x + draw.x + camera.originX, y, z + draw.z + camera.originZ],
      isGlass: isModel === true,
    })),
  );
}

/** A line of sight moves away from the eye on every axis, so only a cell that lies between can hide another. */
function mayHide(near, far, eye) {
  const isBetween = (at, axis) => (at - eye[axis]) * (far[axis] - at) >= 0;
  return near.join() !== far.join() && near.every(isBetween);
}

test('glass and water are drawn from back to front from every side, across chunks and after an edit', async () => {
  const { game, session, showEverything } = await play({ preset: 'flat', mode: 'creative' });
  forBox([-3, 63, -3], [2, 63, 2], (x, y, z) => game.setBlock(x, y, z, 'water'));
  forBox([-2, 64, -2], [1, 66, 1], (x, y, z) => {
    if ((x + y + z) & 1) game.setBlock(x, y, z, x & 1 ? 'red_glass' : 'blue_glass_pane');
  });
  game.fly(true);
  showEverything();
  await game.settle();
  const place = fc.tuple(
    fc.integer({ min: -9, max: 9 }),
    fc.integer({ min: 64, max: 70 }),
    fc.integer({ min: -9, max: 9 }),
  );
  fc.assert(
    fc.property(place, fc.boolean(), ([x, y, z], hasMore) => {
      game.setBlock(3, 64, 3, hasMore ? 'lime_glass' : 'air');
      game.teleport(x + 0.5, y, z + 0.5);
      game.frame(FRAME);
      game.frame(FRAME);
      const { camera } = session.renderer;
      const eye = [camera.worldX, camera.y, camera.worldZ].map(Math.floor);
      const quads = blendedCells(session);
      const isTooEarly = (quad, i) =>
        quads.slice(i).some((later) => (quad.isGlass || later.isGlass) && mayHide(quad.at, later.at, eye));
      expect(quads.filter(isTooEarly)).toEqual([]);
      expect(quads.some(({ at }) => at.join() === '3,64,3')).toBe(hasMore);
      expect(quads.filter(({ isGlass }) => !isGlass)).toHaveLength(36);
    }),
    { numRuns: 12 },
  );
});
