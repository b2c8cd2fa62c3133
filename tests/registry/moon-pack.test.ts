import { MOON_PACK } from '../../assets/examples/moon/moon-pack';
import { areaAround } from '../../assets/scripts/worldgen/area';
import type { FeatureLandscape } from '../../assets/scripts/worldgen/features/feature-landscape';
import { click, countOf, lookAt, slotOf, tapControls } from '../support/actions';
import { play } from '../support/sessions';

const packs = [MOON_PACK];

function tap({ game, run }, x, y, z) {
  lookAt(game, x, y, z);
  click(game, 'use');
  run(50);
}

test('ore is mined, a mortar is crafted and filled, and its mooncake heals and lifts the player', async () => {
  const started = await play({ packs });
  const { game, run, session } = started;
  for (const [name, count] of Object.entries({ wood_pick: 1, cobblestone: 4, stick: 1, rice: 5 }))
    game.give(name, count);
  game.setBlock(0, 64, -1, 'moon:ore');
  lookAt(game, 0, 64, -1);
  game.hold({ dig: true });
  run(1800);
  game.hold({});
  run(1000);
  expect([countOf(game, 'moon:stone'), game.craft('moon:mortar')]).toEqual([2, true]);

  game.select(slotOf(game, 'moon:mortar'));
  tap(started, 0, 63.49, -1);
  tap(started, 0, 63.9, -1);
  expect(game.ui().screen).toBe('container');
  for (const name of ['moon:stone', 'rice'])
    session.game.send({ type: 'sendStack', from: { slot: slotOf(game, name) }, to: { x: 0, y: 64, z: -1 } });
  tapControls(started, 'close');
  run(2200);
  expect(game.getState(0, 64, -1).lit).toBe(true);
  run(2200);
  expect([game.getState(0, 64, -1).lit, countOf(game, 'moon:cake')]).toEqual([false, 1]);

  game.setHealth(5);
  game.select(slotOf(game, 'moon:cake'));
  tap(started, 0, 70, -9);
  run(300);
  expect([game.player().health, game.player().y > 65.8, countOf(game, 'moon:cake')]).toEqual([11, true, 0]);
});

test('a rabbit comes to osmanthus and pays for it, and any other tap strikes it', async () => {
  const started = await play({ packs });
  const { game, run, session } = started;
  const rabbit = () =>
    game.creaturesIn([-20, 60, -20], [20, 70, 20]).find(({ kind }) => kind === 'moon:rabbit');
  const tapRabbit = () => tap(started, rabbit().x - 0.5, rabbit().y - 0.2, rabbit().z - 0.5);
  const distance = () => Math.hypot(rabbit().x - 0.5, rabbit().z - 0.5);
  game.give('moon:osmanthus', 1);
  game.spawn('moon:rabbit', 0.5, 64, -7.5);
  for (let i = 0; i < 40 && distance() > 3; i++) run(100);
  expect(distance()).toBeLessThan(3);
  tapRabbit();
  expect([countOf(game, 'moon:osmanthus'), rabbit().health, session.game.player.goals.done]).toEqual([
    0,
    6,
    ['moon:feed'],
  ]);
  expect(
    session.game.simulation.systems.drops
      .describe(0, -1)
      .concat(session.game.simulation.systems.drops.describe(-1, -1)),
  ).toEqual([expect.objectContaining({ name: 'moon:stone' })]);
  tapRabbit();
  expect(rabbit().health).toBe(5);
});

test('new land has its ore, its plant, and a shrine with a mortar and a filled chest', async () => {
  const { game, session } = await play({ packs, preset: 'normal' });
  const { x, z } = game.player();
  const [site] = (session.game.landscape as FeatureLandscape).plan.sitesIn(areaAround(x, z, 400));
  game.teleport(site.x + 0.5, site.ground + 12, site.z + 0.5);
  await game.settle();
  const found = (name) => game.blocksIn([site.x - 60, 0, site.z - 60], [site.x + 60, 127, site.z + 60], name);
  expect([found('moon:ore').length > 100, found('moon:osmanthus').length > 5]).toEqual([true, true]);
  const [mortar] = found('moon:mortar');
  const [chest] = game.blocksIn(
    [mortar.x - 2, mortar.y, mortar.z - 2],
    [mortar.x + 2, mortar.y, mortar.z + 2],
    'chest',
  );
  const { contents } = session.game.simulation.systems.access.blockAt(chest.x, chest.y, chest.z);
  expect([contents.count('moon:stone'), contents.count('rice')]).toEqual([3, 6]);
});
