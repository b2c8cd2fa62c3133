import fc from 'fast-check';
import { Camera } from '../../assets/scripts/render/camera';

const between = (min, max) => fc.double({ min, max, noNaN: true });

test('it holds while the camera strays a little, and follows a step or a turn', () => {
  const camera = new Camera();
  const versions = [
    [0, 70, 0, 0, 0],
    [0.8, 70.8, -0.8, 0.4, 0.4],
    [2, 71, -1, 0.4, 0.4],
    [2, 71, -1, 3, 0.4],
  ].map(([x, y, z, yaw, pitch]) => (camera.place(x, y, z, yaw, pitch), camera.frustum.version));
  expect(versions.map((version) => version - versions[0])).toEqual([0, 0, 1, 2]);
});

test('whatever is on the screen is in it, however the camera has strayed since it last followed', () => {
  const drift = fc.tuple(...[1.5, 1.5, 1.5, 0.8, 0.8].map((most) => between(-most, most)));
  const edge = fc.oneof(fc.constantFrom(-1, 1), between(-1, 1));
  const lens = fc.record({ fieldOfView: between(40, 100), aspect: between(0.45, 2.4) });
  fc.assert(
    fc.property(
      fc.tuple(lens, between(0, 360), between(-89, 89), drift, edge, edge, between(1, 900)),
      ([optics, yaw, pitch, [dx, dy, dz, dYaw, dPitch], across, up, range]) => {
        const camera = Object.assign(new Camera(), optics, { sight: 1024, worldHeight: 256 });
        camera.place(-37, 120, 5, yaw, pitch);
        camera.place(dx - 37, 120 + dy, 5 + dz, yaw + dYaw, pitch + dPitch);
        const ray = { x: 0, y: 0, z: 0, dx: 0, dy: 0, dz: 0 };
        camera.aim(across, up, ray);
        const [x, y, z] = [
          camera.worldX + ray.dx * range,
          camera.y + ray.dy * range,
          camera.worldZ + ray.dz * range,
        ].map(Math.floor);
        expect(camera.frustum.seesColumn(x, z, 1, y + 1, y)).toBe(true);
        if (y >= 0 && y < 256)
          expect((camera.frustum.sectionsInView(x >> 4, z >> 4) >> (y >> 4)) & 1).toBe(1);
      },
    ),
    { numRuns: 3000 },
  );
});
