import fc from 'fast-check';
import { TILES } from '../../assets/scripts/baked/tiles';
import { LOOK_COUNT } from '../../assets/scripts/protocol/online/membership';
import { POSE_FLAGS } from '../../assets/scripts/protocol/online/pose-flags';
import { AIR } from '../../assets/scripts/registry/blocks/standard-blocks';
import { itemId } from '../../assets/scripts/registry/items';
import { Camera } from '../../assets/scripts/render/camera';
import { Animator, WAVE_TIME } from '../../assets/scripts/render/players/animator';
import { facetsOf } from '../../assets/scripts/render/players/facets';
import { CLOUD, headOf, lookAt, LOOKS, solidsOf } from '../../assets/scripts/render/players/looks';
import { CORNER_UNIT, heldModel, PLAYER_FORMAT } from '../../assets/scripts/render/players/models';
import { FIGURE_SIGHT, PlayerFigures } from '../../assets/scripts/render/players/player-figures';
import { PORTRAIT_MIDDLE, PORTRAIT_SIDE, portraitOf } from '../../assets/scripts/render/players/portrait';
import { JOINTS, PIVOTS, PIXELS_PER_BLOCK } from '../../assets/scripts/render/players/solids';
import { World } from '../../assets/scripts/voxel/world';
import { HeadlessWorld } from '../support/headless';
import { CONTENT } from '../support/worlds';

const friendAt = (x, z, more = {}) => ({
  ...{ x, y: 64, z, yaw: 180, pitch: 0, speed: 0, held: AIR, flags: 0, swings: 0 },
  profile: { id: `${x} ${z}`, name: '', look: 0, role: 'builder' },
  ...more,
});
const range = (count) => Array.from({ length: count }, (_, i) => i);
const angleOf = (animator, joint, which = 0) => animator.angles[2 * JOINTS.indexOf(joint) + which];

function stage(x = 0.5) {
  const camera = new Camera();
  camera.aspect = 2;
  camera.place(x, 65.62, 0.5, 0, 0);
  const figures = new PlayerFigures(new World());
  /** The words that a host would draw. */
  const draw = (friends, seconds = 0) => {
    const { layer } = figures;
    layer.clear();
    figures.draw(camera, friends, null, seconds);
    return layer.drawCount === 0
      ? []
      : [...layer.draws[0].mesh.words.subarray(0, layer.quadsDrawn * PLAYER_FORMAT.stride)];
  };
  return { figures, draw };
}

/** Every value that `read` gives over two seconds. */
function watch(state, read, animator = new Animator()) {
  return range(120).map(() => (animator.update(state, 1 / 60), read(animator)));
}
const spanOf = (values) => Math.max(...values) - Math.min(...values);

test('there is a different look for each that a player can choose, and an unknown one is the first', () => {
  expect(new Set(LOOKS.map(({ robe }) => robe)).size).toBe(LOOK_COUNT);
  expect(lookAt(LOOK_COUNT)).toBe(LOOKS[0]);
});

describe.each(LOOKS.map((look) => [look.name, look] as const))('the look %s', (_, look) => {
  test('is made of closed solids whose faces point outwards', () => {
    for (const solid of solidsOf(look).concat(CLOUD, headOf(look))) {
      // By the divergence theorem, a closed surface has the same volume about any point.
      const volumeAbout = (origin) =>
        facetsOf(solid)
          .map(({ corners }) => corners.map((corner) => origin.map((at, axis) => corner[axis] - at)))
          .flatMap(([a, b, c, d]) => [
            [a, b, c],
            [a, c, d],
          ])
          .reduce(
            (sum, [a, b, c]) =>
              sum +
              range(3).reduce(
                (det, i) => det + a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]),
                0,
              ) /
                6,
            0,
          );
      expect(volumeAbout([0, 0, 0])).toBeGreaterThan(0);
      expect(volumeAbout([31, -47, 19])).toBeCloseTo(volumeAbout([0, 0, 0]), 5);
    }
  });

  test('stands on the ground, is about two blocks tall, and fits its vertices', () => {
    const corners = solidsOf(look).flatMap((solid) =>
      facetsOf(solid).flatMap((facet) =>
        facet.corners.map((corner) => ({ corner, pivot: PIVOTS[solid.joint] })),
      ),
    );
    const heights = corners.map(({ corner }) => corner[1] / PIXELS_PER_BLOCK);
    expect(Math.min(...heights)).toBe(0);
    expect(Math.max(...heights)).toBeCloseTo(2, 0.5);
    const reach = Math.max(
      ...corners.flatMap(({ corner: [x, y, z], pivot }) => [x - pivot[0], y - pivot[1], z].map(Math.abs)),
    );
    expect(reach * CORNER_UNIT).toBeLessThan(128);
  });

  test('has a portrait that shows its face and stays near its square', () => {
    const facets = portraitOf(look);
    expect(facets.map(({ tile }) => tile)).toContain(TILES[`face_${look.name}`]);
    const offsets = facets.flatMap(({ corners }) => corners.flatMap(([x, y]) => [x, y - PORTRAIT_MIDDLE]));
    expect(Math.max(...offsets.map(Math.abs))).toBeLessThanOrEqual(PORTRAIT_SIDE / 2 + 2);
  });
});

test('every item can be held, and stays on the right arm', () => {
  for (const item of CONTENT.palette) {
    const { near, far } = heldModel(item);
    const joints = near.words.filter((_, i) => i % 7 === 4).map((word) => word >>> 24);
    expect(new Set(joints)).toEqual(new Set([JOINTS.indexOf('rightArm')]));
    expect(far.words.length).toBeGreaterThan(0);
    expect(far.words.length).toBeLessThanOrEqual(near.words.length);
  }
});

test('a full room is one draw, and nobody costs no memory', () => {
  const { figures, draw } = stage();
  expect(draw([])).toEqual([]);
  expect(figures.layer.bytes).toBe(0);
  const everything = { held: itemId('iron_pick'), flags: POSE_FLAGS.flying };
  draw(
    range(32).map((i) =>
      friendAt((i % 8) - 4, -6 - (i >> 3), { ...everything, profile: { look: i % LOOK_COUNT } }),
    ),
  );
  expect(figures.layer.drawCount).toBe(1);
  expect(figures.layer.quadsDrawn / 32).toBeLessThan(450);
});

test.each([
  ['behind the camera', 0.5, 12],
  ['beyond sight', 0.5, -FIGURE_SIGHT - 1],
  ['around the camera', 0.6, 0.4],
])('a friend %s is not drawn', (_, x, z) => {
  expect(stage().draw([friendAt(x, z)])).toEqual([]);
});

test('a crowd that comes into view has its looks built one in each frame', () => {
  const { draw } = stage();
  const crowd = range(3).map((look) => friendAt(look, -6, { profile: { look } }));
  const [first, second, third, fourth] = range(4).map(() => draw(crowd, 1 / 60).length);
  expect([first > 0, second > first, third > second, fourth]).toEqual([true, true, true, third]);
});

test('a figure is placed as exactly at the border as at the centre', () => {
  const far = 999_000;
  expect(stage(far + 0.5).draw([friendAt(far + 1.75, -5)])).toEqual(stage().draw([friendAt(1.75, -5)]));
});

test('the buffer is the same as a fresh one, however friends have come, gone and changed', () => {
  const held = fc.constantFrom(AIR, itemId('torch'), itemId('planks'));
  const friend = fc.record({
    x: fc.integer({ min: -4, max: 4 }),
    z: fc.constantFrom(-6, -30, 9),
    look: fc.nat(7),
    held,
    flags: fc.nat(127),
  });
  fc.assert(
    fc.property(fc.array(fc.array(friend, { maxLength: 5 }), { minLength: 2, maxLength: 4 }), (frames) => {
      const used = stage();
      const make = (frame) =>
        frame.map(({ x, z, look, ...rest }) => friendAt(x, z, { ...rest, profile: { look } }));
      const fresh = stage();
      for (const { figures } of [used, fresh]) figures.animatorOf = () => new Animator();
      const last = frames.map((frame) => used.draw(make(frame))).pop();
      expect(last.join()).toBe(fresh.draw(make(frames[frames.length - 1])).join());
    }),
    { numRuns: 20, seed: 15 },
  );
});

describe('a figure', () => {
  test('swings its legs in turn when it walks, and not when it stands', () => {
    const legs = (animator) => [angleOf(animator, 'leftLeg'), angleOf(animator, 'rightLeg')];
    const walking = watch(friendAt(0, 0, { speed: 4 }), legs);
    expect(spanOf(walking.map(([left]) => left))).toBeGreaterThan(1);
    for (const [left, right] of walking) expect(left + right).toBeCloseTo(0);
    expect(spanOf(watch(friendAt(0, 0), legs).flat())).toBe(0);
  });

  test('tips its head with the pitch, and turns it before its body, the short way round', () => {
    const animator = new Animator();
    animator.update(friendAt(0, 0, { yaw: 350, pitch: 60 }), 0);
    expect(angleOf(animator, 'head')).toBeGreaterThan(0.5);
    for (let i = 0; i < 10; i++) animator.update(friendAt(0, 0, { yaw: 20, pitch: -60 }), 1 / 60);
    expect(angleOf(animator, 'head')).toBeLessThan(-0.5);
    expect(angleOf(animator, 'head', 1)).toBeCloseTo(0.45, 1);
    expect(Math.sin(animator.bodyYaw)).toBeLessThan(0);
  });

  test('swings once for a blow, and for as long as it digs', () => {
    const arm = (animator) => angleOf(animator, 'rightArm');
    const animator = new Animator();
    animator.update(friendAt(0, 0, { swings: 15 }), 0);
    expect(arm(animator)).toBeCloseTo(0);
    const blow = watch(friendAt(0, 0, { swings: 0 }), arm, animator);
    expect(Math.max(...blow)).toBeGreaterThan(1.5);
    expect(spanOf(blow.slice(60))).toBeLessThan(0.01);
    expect(spanOf(watch(friendAt(0, 0, { flags: POSE_FLAGS.digging }), arm).slice(60))).toBeGreaterThan(0.7);
  });

  test('waves its free hand for a while, and a wave that nobody saw runs out', () => {
    const raised = (animator) => angleOf(animator, 'leftArm', 1) < -1.4;
    const animator = new Animator();
    animator.wave();
    expect(watch(friendAt(0, 0), raised, animator)).not.toContain(false);
    animator.skip(WAVE_TIME);
    expect(watch(friendAt(0, 0), raised, animator)).not.toContain(true);
  });

  test.each([
    ['sneaking', (pose) => pose.lean < -0.4],
    ['swimming', (pose) => pose.lean < -1],
    ['dead', (pose) => pose.lean > 1.4 && pose.areEyesShut],
    ['away', (pose) => pose.lift < -0.2 && pose.areEyesShut],
    ['hurt', (pose) => pose.hurt > 0.3],
  ])('shows that it is %s', (flag, isShown) => {
    expect(watch(friendAt(0, 0, { speed: 2, flags: POSE_FLAGS[flag] }), isShown)).not.toContain(false);
    expect(watch(friendAt(0, 0, { speed: 2 }), isShown)).not.toContain(true);
  });
});

test('a seated figure faces the way of its chair, and only its head follows the view', () => {
  const world = HeadlessWorld.create();
  world.join('ann').setBlock([0, 64, -4], 'armchair', { facing: '-x' });
  const camera = new Camera();
  camera.aspect = 2;
  camera.place(0.5, 65.62, 0.5, 0, 0);
  const figures = new PlayerFigures(world.simulation.world);
  const friend = friendAt(0.5, -3.5, { y: 64.5, yaw: 200, flags: POSE_FLAGS.seated });
  figures.draw(camera, [friend], null, 0);
  const animator = figures.animatorOf(friend);
  expect(animator.bodyYaw).toBeCloseTo(Math.PI / 2);
  expect(angleOf(animator, 'head', 1)).toBeCloseTo(0.8);
});
