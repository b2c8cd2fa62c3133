import fc from 'fast-check';
import { UP } from '../../assets/scripts/core/faces';
import { JOINTS } from '../../assets/scripts/render/players/solids';
import { STRINGS } from '../../assets/scripts/ui/strings/strings';
import { Body, Collider } from '../../assets/scripts/voxel/collision';
import { hesitate, paintedTexts, tapControls } from '../support/actions';
import { snapshot } from '../support/building';
import { FRAME, play } from '../support/sessions';

async function fromBehind(options = {}) {
  const started = await play({ mode: 'creative', ...options });
  const { session, game, input, run } = started;
  session.resize(844, 390, 2);
  tapControls(started, 'view');
  const { camera, players, hand, thirdPerson } = session.renderer;
  const touch = ([x, y, z], ms) => {
    const point = { x: 0, y: 0 };
    expect(camera.project(x, y, z, point)).toBe(true);
    const at = [(1 + point.x) * 422, (1 - point.y) * 195] as const;
    hesitate(started);
    input.touch('down', 1, ...at);
    run(ms);
    input.touch('up', 1, ...at);
    run(3 * FRAME);
  };
  const drawn = () => ({ figure: players.layer.drawCount > 0, hand: hand.batch.layer.drawCount > 0 });
  const face = (yaw, pitch) => (game.look(yaw, pitch), run(1500, 50));
  return {
    ...started,
    camera,
    thirdPerson,
    drawn,
    face,
    tap: (at) => touch(at, FRAME),
    hold: (at) => touch(at, 350),
  };
}

test('the button and the key swap the hand for the figure, and the choice is kept', async () => {
  const { camera, drawn, input, run, session, platform } = await fromBehind();
  expect(drawn()).toEqual({ figure: true, hand: false });
  expect(camera.worldZ).toBeGreaterThan(3);
  expect(JSON.parse(platform.loadSettings())).toMatchObject({ thirdPerson: true });
  input.key(true, 'KeyV');
  run(FRAME);
  expect([drawn(), camera.worldZ]).toEqual([{ figure: false, hand: true }, 0.5]);
  expect(session.ui.layers.labelPainter.batch.layer.drawCount).toBe(0);
});

test('a game with its creatures switched off offers no third-person view', async () => {
  const { session, game, run, drawn } = await fromBehind();
  session.parts.creatures = false;
  run(FRAME);
  expect(drawn()).toEqual({ figure: false, hand: true });
  expect(game.ui().controls.map(({ id }) => id)).not.toContain('view');
});

test('the camera is never in a block, nor on the far side of one', async () => {
  const { session, game, camera, fill, run } = await fromBehind();
  const collider = new Collider(session.clientWorld.world);
  const near = fc.integer({ min: -4, max: 4 });
  const blocks = fc.array(
    fc.tuple(
      near,
      fc.integer({ min: 64, max: 68 }),
      near,
      fc.constantFrom('stone', 'glass', 'plank_slab', 'leaves'),
    ),
    { minLength: 10, maxLength: 80 },
  );
  const looks = fc.array(fc.tuple(fc.integer({ min: 0, max: 359 }), fc.integer({ min: -90, max: 90 })), {
    minLength: 8,
  });
  fc.assert(
    fc.property(blocks, looks, (blocks, looks) => {
      fill([-4, 64, -4], [4, 68, 4], 'air');
      for (const [x, y, z, name] of blocks) if (x !== 0 || z !== 0 || y > 65) game.setBlock(x, y, z, name);
      for (const [yaw, pitch] of looks) {
        game.look(yaw, pitch);
        run(200, 100);
        const overlaps = (share, half) => {
          const [x, y, z] = [
            0.5 + (camera.worldX - 0.5) * share,
            65.62 + (camera.y - 65.62) * share,
            0.5 + (camera.worldZ - 0.5) * share,
          ];
          return collider.overlaps(Object.assign(new Body(half, 2 * half), { x, y: y - half, z }));
        };
        expect(overlaps(1, 0.16)).toBe(false);
        for (let share = 0; share < 1; share += 0.02) expect(overlaps(share, 0.001)).toBe(false);
      }
    }),
    { numRuns: 25, seed: 15 },
  );
});

test('the camera comes in at once before a wall, and eases out when the wall goes', async () => {
  const { camera, fill, run } = await fromBehind();
  const open = camera.worldZ;
  fill([-4, 64, 2], [4, 68, 2], 'stone');
  run(FRAME);
  expect(camera.worldZ).toBeLessThan(2);
  fill([-4, 64, 2], [4, 68, 2], 'air');
  run(FRAME);
  expect(camera.worldZ).toBeLessThan(2.5);
  run(2000);
  expect(camera.worldZ).toBeCloseTo(open, 1);
});

test('in a tunnel the camera follows straight behind, through a faint figure', async () => {
  const { game, camera, thirdPerson, fill, face } = await fromBehind();
  expect(thirdPerson.isFaint).toBe(false);
  fill([0, 60, -8], [0, 61, 8], 'air');
  game.teleport(0.5, 60, 0.5);
  face(0, 0);
  expect([camera.worldX, camera.worldZ, thirdPerson.isFaint]).toEqual([
    expect.closeTo(0.5, 1),
    expect.closeTo(4.6, 0),
    true,
  ]);
});

test.each([
  [0, -3],
  [2, -1],
  [-1, -4],
  [3, 0],
])('a tap places and a hold digs under the finger, at %i, %i', async (x, z) => {
  const { game, face, tap, hold } = await fromBehind();
  face(0, -35);
  tap([x + 0.5, 64, z + 0.5]);
  expect(game.getBlock(x, 64, z)).not.toBe('air');
  hold([x + 0.5, 65, z + 0.5]);
  expect([game.getBlock(x, 64, z), game.getBlock(x, 63, z)]).toEqual(['air', 'grass']);
});

test('the crosshair aims at the block in the middle of the view', async () => {
  const { session, camera, face } = await fromBehind({ scheme: 'crosshair' });
  for (const [yaw, pitch] of [
    [0, -30],
    [130, -50],
    [250, -85],
  ]) {
    face(yaw, pitch);
    const [dx, dy, dz] = camera.forward;
    const along = (64 - camera.y) / dy;
    expect(session.findTarget()).toMatchObject({
      x: Math.floor(camera.worldX + dx * along),
      y: 63,
      z: Math.floor(camera.worldZ + dz * along),
      face: UP,
    });
  }
});

test('a finger on what only the camera can see changes nothing, and is told why', async () => {
  const started = await fromBehind();
  const { game, fill, face, tap, hold } = started;
  fill([-3, 64, -1], [3, 65, -1], 'stone');
  face(0, -60);
  const all = () =>
    snapshot(game, [
      [-5, 62, -7],
      [5, 68, 3],
    ]);
  const before = all();
  tap([1.5, 64, -4.5]);
  hold([1.5, 64, -4.5]);
  tap([1.5, 66, -0.5]);
  expect(all()).toEqual(before);
  expect(paintedTexts(started)).toContain(STRINGS.outOfSight.en);
  // The eye sees the side of this block, which is enough to dig it.
  hold([1.5, 66, -0.5]);
  expect(game.getBlock(1, 65, -1)).toBe('air');
});

test('a tap strikes the creature under it', async () => {
  const { session, game, face, tap } = await fromBehind({ mode: 'survival' });
  face(0, -25);
  game.give('wood_sword', 1);
  game.spawn('goat', 2, 64, -1.5);
  const [creature] = session.game.simulation.systems.creatures.list;
  const { health } = creature;
  tap([2, 64.3, -1.5]);
  expect(creature.health).toBeLessThan(health);
});

test('in photo mode the figure turns to the camera, is in the picture, and is gone again afterwards', async () => {
  const started = await fromBehind();
  const { session, camera, thirdPerson, drawn, run } = started;
  tapControls(started, 'view', 'pause', 'photo');
  expect(drawn().figure).toBe(false);
  tapControls(started, 'faceCamera', 'wave');
  run(2000);
  const toCamera = Math.atan2(0.5 - camera.worldX, 0.5 - camera.worldZ);
  const { bodyYaw, angles } = session.renderer.players.own;
  expect(Math.cos(bodyYaw - toCamera)).toBeGreaterThan(0.99);
  expect(angles[2 * JOINTS.indexOf('leftArm') + 1]).toBeLessThan(-1.4);
  tapControls(started, 'takePhoto');
  run(FRAME);
  expect([session.renderer.isBare, drawn().figure, thirdPerson.isFaint]).toEqual([true, true, false]);
  run(1500);
  session.ui.screens.open('play', { photo: false });
  run(FRAME);
  expect(drawn()).toEqual({ figure: false, hand: true });
});
