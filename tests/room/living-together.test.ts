import { waitingToSleep } from '../../assets/packs/base/foundation/home';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { itemId } from '../../assets/scripts/registry/items';
import { placeAt } from '../support/headless';
import { ask, giveTo, messagesOf, roomWith, setBlock, SLOW, tap, totalOf } from '../support/room-play';

const CHEST = [2, 64, -2];
const at = placeAt(CHEST);

async function atOneChest() {
  const { room, bots } = await roomWith(SLOW, OWNER, 'bob');
  await setBlock(room, bots[0], CHEST, 'chest');
  room.simulation.systems.containers.at(2, 64, -2).add(itemId('jade'), 10);
  for (const bot of bots) await tap(room, bot, 'use', CHEST);
  return { room, bots };
}

const jadeOf = ({ game }) => game.player.inventory.countOf(itemId('jade'));

test('of two players who take the same stack at once, one gets it, and both see the chest as it is', async () => {
  const { room, bots } = await atOneChest();
  const seen = () => bots.map(({ game }) => game.containerAt(at).countOf(itemId('jade')));
  expect(seen()).toEqual([10, 10]);
  for (const { game } of bots) game.send({ type: 'sendStack', from: { slot: 0, at } });
  await room.run(600);
  expect([bots.map(jadeOf).sort(), seen()]).toEqual([
    [0, 10],
    [0, 0],
  ]);
  bots.find(jadeOf).game.send({ type: 'moveStack', from: { slot: 0 }, to: { slot: 7, at } });
  await room.run(600);
  expect([seen(), totalOf(room, 'jade', CHEST)]).toEqual([[10, 10], 10]);
});

test('taking from a chest that was just broken doubles nothing', async () => {
  const {
    room,
    bots: [ann, bob],
  } = await atOneChest();
  ann.game.send({ type: 'setBlock', at, block: 'air', state: {} });
  await room.run(170);
  expect(bob.game.containerAt(at).countOf(itemId('jade'))).toBe(10);
  bob.game.send({ type: 'sendStack', from: { slot: 0, at } });
  await room.run(4000);
  expect([totalOf(room, 'jade'), bob.game.containerAt(at)]).toEqual([10, null]);
  expect([jadeOf(ann), jadeOf(bob)]).toEqual(
    [OWNER, 'bob'].map((id) => room.player(id).inventory.countOf(itemId('jade'))),
  );
});

test('two players trade with one trader at once, each from their own bag, and a visitor cannot', async () => {
  const { room, bots } = await roomWith(SLOW, OWNER, 'bob', 'cy');
  await ask(room, bots[0], { type: 'spawn', kind: 'trader', at: { x: 2.5, y: 64, z: -1.5 } });
  room.player('cy').movement.teleport(2.5, 64, 1.5);
  room.world.updateProfile({ id: 'cy', name: 'cy', look: 0, role: 'visitor' });
  [16, 8, 8].forEach((count, i) => giveTo(room, [OWNER, 'bob', 'cy'][i], 'rice', count));
  await room.run(1000);
  for (const bot of bots) await tap(room, bot, 'use', [2, 64.5, -2]);
  for (const { game } of [...bots, ...bots]) game.send({ type: 'trade', trade: 0 });
  await room.run(600);
  const coinsOf = ({ inventory }) => inventory.countOf(itemId('coin'));
  expect(room.simulation.players.map(coinsOf)).toEqual([6, 3, 0]);
  expect(bots.map(({ game }) => coinsOf(game.player))).toEqual([6, 3, 0]);
});

describe('sleeping', () => {
  async function atNight() {
    const { room, bots } = await roomWith({}, OWNER, 'bob', 'cy');
    for (const x of [0, 4]) await setBlock(room, bots[0], [x, 64, -2], 'bed');
    await ask(room, bots[0], { type: 'setTime', hour: 20 });
    const lieDown = (i) => tap(room, bots[i], 'use', [4 * i, 63.8, -2]);
    return {
      room,
      bots,
      lieDown,
      isDay: () => [room.simulation.environment, ...bots.map(({ game }) => game)].map((each) => each.isDay),
    };
  }

  test('the night passes once half of the players have gone to bed, and all are told', async () => {
    const { bots, lieDown, isDay } = await atNight();
    await lieDown(0);
    await lieDown(0);
    expect(isDay()).not.toContain(true);
    await lieDown(1);
    expect(isDay()).not.toContain(false);
    const waiting = waitingToSleep(1, 2).en;
    for (const bot of bots) expect(messagesOf(bot)).toEqual([waiting, waiting, 'Good morning']);
  });

  test('a tap on a bed counts for half a minute', async () => {
    const { room, lieDown, isDay } = await atNight();
    await lieDown(0);
    await room.run(30000);
    await lieDown(1);
    expect(isDay()).not.toContain(true);
  });

  test.each(['a visitor', 'away'])('a player who becomes %s is no longer waited for', async (what) => {
    const { room, lieDown } = await atNight();
    await lieDown(0);
    room.offline.add('cy');
    if (what === 'away') room.links.get('cy')();
    else room.world.updateProfile({ id: 'cy', name: 'cy', look: 0, role: 'visitor' });
    await room.run(2000);
    expect(room.simulation.environment.isDay).toBe(true);
  });
});
