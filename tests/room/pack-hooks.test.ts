import { MOON_PACK } from '../../assets/examples/moon/moon-pack';
import { GAME_PACKS } from '../../assets/packs/game-packs';
import { Content } from '../../assets/scripts/registry/content';
import { ask, giveTo, roomWith, setBlock, tap, totalOf } from '../support/room-play';

const content = new Content([...GAME_PACKS, MOON_PACK]);

test('in a room, a machine runs once for all, and a hook that heals does so once', async () => {
  const { room, bots } = await roomWith({ content, mode: 'survival' }, 'owner', 'bob');
  const [owner, bob] = bots;
  await setBlock(room, owner, [0, 64, -1], 'moon:mortar');
  giveTo(room, 'owner', 'moon:stone');
  giveTo(room, 'owner', 'rice', 2);
  await room.run(300);
  for (const slot of [0, 1])
    await ask(room, owner, { type: 'sendStack', from: { slot }, to: { x: 0, y: 64, z: -1 } });
  await room.run(3500);
  expect(['moon:cake', 'moon:stone', 'rice'].map((name) => totalOf(room, name, [0, 64, -1]))).toEqual([
    1, 0, 0,
  ]);
  expect(bob.events.filter(({ noise }) => noise === 'moon:pound')).toHaveLength(1);

  giveTo(room, 'bob', 'moon:cake');
  room.player('bob').vitals.setHealth(5);
  await room.run(300);
  await tap(room, bob, 'use', [4, 80, -9]);
  const fares = ({ vitals, inventory }) => [vitals.health, inventory.isEmpty];
  expect([fares(room.player('bob')), fares(bob.game.player)]).toEqual([
    [11, true],
    [11, true],
  ]);
});
