import alea from 'alea';
import { itemId } from '../../assets/scripts/registry/items';
import { Camera } from '../../assets/scripts/render/camera';
import { FIGURE_FORMAT, PLACE_RANGE, PLACE_UNIT } from '../../assets/scripts/render/figures/models';
import { Ray } from '../../assets/scripts/voxel/raycast';
import { FRAME, play } from '../support/sessions';

/** Where the only figure is drawn, and the lamplight on it. Every vertex must agree. */
function drawn({ renderer: { figures, camera } }) {
  const [{ mesh, quadCount, x, z }] = figures.layer.draws;
  const words = mesh.words.subarray(0, quadCount * FIGURE_FORMAT.stride);
  expect(words.every((word, i) => i % 5 > 2 || word === words[i % 5])).toBe(true);
  return {
    x: (words[0] & 65535) / PLACE_UNIT - PLACE_RANGE + x + camera.originX,
    y: (words[1] & 65535) / PLACE_UNIT,
    z: (words[0] >>> 16) / PLACE_UNIT - PLACE_RANGE + z + camera.originZ,
    lamp: (words[2] >> 8) & 255,
  };
}

test.each([0, -999000])(
  'a drop at x = %i glides down in every frame, and stays put as the player walks',
  async (x) => {
    const { session, game, run } = await play();
    game.teleport(x + 0.5, 64, 0.5);
    await game.settle();
    const drop = session.game.simulation.systems.drops.spill(x + 0.25, 68, -9.5, itemId('stone'), 1);
    Object.assign(drop, { vx: 0, vy: 0, vz: 0, fresh: 0 });
    run(4 * FRAME);
    for (let frame = 0; frame < 20; frame++) {
      const before = drawn(session).y;
      run(FRAME);
      expect(drawn(session).y).toBeLessThan(before);
    }
    game.hold({ right: -1 });
    run(800);
    expect(drawn(session)).toEqual({ x: x + 0.25, y: 64, z: -9.5, lamp: 0 });
    game.setBlock(x + 1, 64, -10, 'lantern');
    await game.settle();
    expect(drawn(session).lamp).toBeGreaterThan(200);
  },
);

test('no part of a creature is on screen while it counts as out of view', () => {
  const random = alea('figures');
  const [camera, ray] = [new Camera(), new Ray()];
  for (let i = 0; i < 5000; i++) {
    const eye = [random(), random(), random()];
    Object.assign(camera, { aspect: 0.5 + random() * 2, fieldOfView: 50 + random() * 50 });
    camera.place(...eye, random() * 360, random() * 180 - 90);
    const edge = [Math.sign(random() - 0.5), random() * 2 - 1];
    camera.aim(...(i % 2 ? edge : edge.reverse()), ray);
    const distance = random() * 56;
    // From a point at the edge of the screen to the feet of a creature that it is part of.
    const toFeet = [random() * 2 - 1, -random() * 2.2, random() * 2 - 1];
    const cell = [ray.dx, ray.dy, ray.dz].map((part, axis) =>
      Math.floor(eye[axis] + part * distance + toFeet[axis]),
    );
    expect(camera.frustum.seesFigure(...cell)).toBe(true);
  }
  camera.place(0.5, 0.5, 0.5, 0, 0);
  expect([camera.frustum.seesFigure(0, 0, 12), camera.frustum.seesFigure(0, 30, -5)]).toEqual([false, false]);
});
