import { packColor } from '../../assets/scripts/core/colors';
import { cellTint } from '../../assets/scripts/client/view/cell-tint';
import { blockId } from '../../assets/scripts/registry/blocks/block-table';
import { faceColor } from '../../assets/scripts/registry/blocks/block-traits';
import { writeHeldLights } from '../../assets/scripts/render/effects/held-lights';
import { UNIFORM, Uniforms } from '../../assets/scripts/render/shaders/uniforms';
import { CloudMap } from '../../assets/scripts/render/sky/cloud-map';
import { UNKNOWN_TOP } from '../../assets/scripts/render/weather/roof-map';
import { KINDS, RAIN_GRID } from '../../assets/scripts/render/weather/vertex';
import { tapControls } from '../support/actions';
import { begin, FRAME, play } from '../support/sessions';

/** The quads of one kind that are drawn, as vertex.ts lays them out. */
function quadsOf({ renderer }, kind) {
  const { draws, drawCount } = renderer.weather.layer;
  return draws.slice(0, drawCount).flatMap(({ mesh: { words }, quadCount }) =>
    Array.from({ length: quadCount }, (_, i) => [words[i * 8], words[i * 8 + 1]])
      .filter(([first]) => first >>> 29 === KINDS[kind])
      .map(([first, second]) => ({
        x: first & 63,
        z: (first >> 6) & 63,
        floor: ((first >> 16) & 0x1fff) / 16,
        fall: (second >> 10) & 63,
        color: second & ~0xffff,
      })),
  );
}

function floorsAt(session, x, z, kind = 'drop') {
  const here = quadsOf(session, kind).filter(
    (quad) => quad.x === (x & (RAIN_GRID - 1)) && quad.z === (z & (RAIN_GRID - 1)),
  );
  return [...new Set(here.map(({ floor }) => floor))];
}

const uniform = ({ renderer }, name) =>
  Array.from(renderer.uniforms.subarray(UNIFORM[name], UNIFORM[name] + 4));

test('rain is one draw, and lands on roofs, glass, leaves, slabs and water, but not on flowers', async () => {
  const { session, game, run } = await play();
  const tops = { stone: 71, glass: 71, leaves: 71, stone_slab: 70.5, peony: 64, water: 63.875 };
  Object.keys(tops).forEach((name, i) =>
    game.setBlock(2 * i - 5, { peony: 64, water: 63 }[name] ?? 70, -3, name),
  );
  game.setBlock(3, 64, 3, 'bamboo_cane');
  game.setWeather('rain');
  await game.settle();
  expect(session.renderer.weather.layer.draws.filter(({ quadCount }) => quadCount > 0)).toHaveLength(1);
  expect(Object.keys(tops).map((_, i) => floorsAt(session, 2 * i - 5, -3))).toEqual(
    Object.values(tops).map((top) => [top]),
  );
  expect([floorsAt(session, -5, -3, 'splash'), floorsAt(session, 3, 3, 'splash')]).toEqual([
    [71],
    [UNKNOWN_TOP / 16],
  ]);

  game.setBlock(-5, 70, -3, 'air');
  game.setBlock(0, 90, 0, 'planks');
  run(4 * FRAME);
  expect([floorsAt(session, -5, -3), floorsAt(session, 0, 0)]).toEqual([[64], [91]]);
});

test('in flight every column within reach has its own roof, and standing still uploads nothing', async () => {
  const { session, game, run, fill } = await play({ mode: 'creative' });
  const roofAt = (x, z) => 66 + ((x * 3 + z * 5) & 3);
  for (let z = -44; z <= 4; z++)
    for (let x = -3; x <= 3; x++) fill([x, roofAt(x, z), z], [x, roofAt(x, z), z], 'stone');
  game.setWeather('storm');
  game.fly(true);
  game.teleport(0.5, 75, 0.5);
  await game.settle();
  game.hold({ forward: 1 });
  run(3000);
  const z = Math.floor(game.player().z);
  expect(z).toBeLessThan(-24);
  for (let dz = -12; dz <= 12; dz += 3)
    expect(floorsAt(session, -2, z + dz)).toEqual([roofAt(-2, z + dz) + 1]);
  game.hold({});
  run(2000);
  const { mesh } = session.renderer.weather.layer.draws[0];
  const { version } = mesh;
  run(500);
  expect(mesh.version).toBe(version);
});

test('chosen weather eases in, snow falls in place of rain high up, and the ambience knows of shelter', async () => {
  const { session, game, run, fill } = await play({ height: 256, mode: 'creative' });
  const { ambience } = session.renderer.weather;
  const settleAt = async (y) => {
    game.teleport(0.5, y, 0.5);
    await game.settle();
    return [ambience.frozen, ambience.sheltered, ambience.underground];
  };
  game.setWeather('rain');
  run(500);
  expect([game.weather(), ambience.overcast > 0.1 && ambience.overcast < 0.3]).toEqual(['rain', true]);
  game.setBlock(0, 70, 0, 'glass');
  fill([0, 40, 0], [0, 41, 0], 'air');
  expect([await settleAt(200), await settleAt(64), await settleAt(40)]).toEqual([
    [1, 0, 0],
    [0, 1, 0],
    [0, 1, 1],
  ]);
  expect(() => game.setWeather('hail' as never)).toThrow(
    'weather must be one of auto, clear, mist, rain, snow, storm, not "hail".',
  );
});

test('petals fall from blossom alone, spray rises under a waterfall, and fireflies wait for a dry dusk', async () => {
  const { session, game, run, fill } = await play();
  fill([2, 68, 2], [5, 69, 5], 'blossom');
  fill([12, 68, 2], [15, 69, 5], 'pine_leaves');
  fill([19, 70, 8], [21, 70, 10], 'stone');
  game.setBlock(20, 70, 9, 'water');
  run(3000, 50);
  const countAt = async (weather, hour) => {
    game.setWeather(weather);
    game.setTime(hour);
    await game.settle();
    return quadsOf(session, 'firefly').length;
  };
  expect([await countAt('clear', 12), await countAt('rain', 20), (await countAt('clear', 20)) > 50]).toEqual([
    0,
    0,
    true,
  ]);
  const petals = quadsOf(session, 'petal');
  const color = packColor(faceColor(blockId('blossom'), 2));
  expect(petals.length).toBeGreaterThan(1);
  for (const petal of petals)
    expect([petal.x <= 5, petal]).toMatchObject([true, { floor: 64, fall: 4, color }]);
  expect(quadsOf(session, 'spray')).toMatchObject(Array(2).fill({ x: 20, z: 9, floor: 64 }));
});

test('a script’s Classic world has none of it, and a script’s wilds has weather', async () => {
  const { session, game } = await play({ preset: 'normal' });
  game.setTime(6);
  await game.settle();
  const { layer, clouds } = session.renderer.weather;
  expect([layer.bytes, clouds.bitmap.version]).toEqual([0, 0]);
  const [cloudSea, , outdoors] = uniform(session, 'air');
  const [falling, , wind] = uniform(session, 'weather');
  const strengths = ['wash', 'mist', 'cloudLight', 'cloudShade', 'lightning'].map(
    (name) => uniform(session, name)[3],
  );
  expect([cloudSea, outdoors, falling, wind, ...strengths]).toEqual(Array(9).fill(0));
  const wilds = begin({ preset: 'wilds' });
  await wilds.session.opened();
  expect(wilds.session.game.rules.weather).toBe(true);
});

test('the sky’s settings choose the time and the weather by touch, and the owner’s switch ends the choice', async () => {
  const played = await play({ mode: 'creative' });
  const { game, session } = played;
  game.setTime(10);
  tapControls(played, 'pause', 'settings', 'tab.skyTab', 'weather.snow', 'time.more', 'time.more');
  const shown = game.ui().controls.find(({ id }) => id === 'time').text;
  expect([game.time(), shown, game.weather()]).toEqual([11, '11:00', 'snow']);
  tapControls(played, 'changingWeather');
  expect([session.game.rules.weather, game.weather()]).toEqual([true, 'clear']);
  tapControls(played, 'changingWeather');
  expect(session.game.rules.weather).toBe(false);
});

test('a held torch lights the world with no remeshing, and so does that of the nearest friend who has one', async () => {
  const { session, game, run } = await play();
  const meshed = game.stats().sectionsMeshed;
  expect(uniform(session, 'heldLight')[3]).toBe(0);
  game.give('torch', 1);
  run(FRAME);
  expect([uniform(session, 'heldLight')[3] > 0.8, game.stats().sectionsMeshed]).toEqual([true, meshed]);

  const uniforms = new Uniforms();
  const { camera } = session.renderer;
  const friend = (x, name) =>
    ({ x: camera.worldX + x, y: 64, z: camera.worldZ, held: blockId(name) }) as never;
  writeHeldLights(uniforms, camera, game.player(), 0, [
    friend(30, 'torch'),
    friend(2, 'stone'),
    friend(-9, 'lantern'),
  ]);
  expect([uniforms.values[UNIFORM.heldLight + 3], uniforms.values[UNIFORM.friendsLight]]).toEqual([0, -9]);
});

test('the sea of cloud is mapped over pillars and not lowland, and moving samples only the new edge', () => {
  let samples = 0;
  const landscape = {
    groundAt: () => (samples++, 50),
    biomeAt: (x) => (x < 0 ? 'pillars' : 'forest'),
  } as never;
  const clouds = new CloudMap();
  const mapAt = (x) => {
    samples = 0;
    clouds.follow(landscape, x, 0, 512);
    while (clouds.step());
    return samples;
  };
  const coverAt = (column) => clouds.bitmap.pixels[(column & 127) * 4 + 3];
  expect([mapAt(0) > 250, coverAt(-1), coverAt(0), mapAt(64)]).toEqual([true, 255, 0, 19]);
  // The map repeats, so this is the same texel.
  mapAt(128 * 64);
  expect(coverAt(-1)).toBe(0);
});

test('cellTint draws the two lowest levels of light as darkness, as the block shader does', () => {
  const uniforms = new Uniforms();
  uniforms.set(UNIFORM.daylight, 1, 1, 1, 0);
  const redOf = (light) => {
    const tint = [];
    cellTint(light, 30, uniforms.values, tint);
    return tint[0];
  };
  expect([redOf(0x22), redOf(0xf0)]).toEqual([0.25, 1]);
  expect(redOf(0x80)).toBeCloseTo(0.25 + 0.75 * (6 / 13) * (0.3 + (0.7 * 6) / 13), 6);
});
