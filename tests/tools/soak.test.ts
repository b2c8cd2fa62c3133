import { Random } from '../../tools/soak/random';
import { finish } from '../../assets/scripts/core/finish';
import { Census, noteGift } from '../../tools/soak/checks/census';
import { InvariantChecker } from '../../tools/soak/checks/invariant-checker';
import { Ledger } from '../../tools/soak/checks/ledger';
import { ClosedThings, hasGrown } from '../../tools/soak/checks/memory';
import { MountChecker } from '../../tools/soak/checks/mounts';
import { compareReplica } from '../../tools/soak/checks/replica';
import { SOAK_PACK, TOKEN } from '../../tools/soak/soak-pack';
import { SoloSoak } from '../../tools/soak/solo-soak';
import { Tally } from '../../tools/soak/tally';
import { TestRoom } from '../support/rooms';
import { play } from '../support/sessions';

function soakFor(seconds) {
  const seed = process.env.TEST_SEED ?? 'short';
  Math.random = new Random(seed).next;
  return new SoloSoak({ seed, seconds, visit: 15, preset: 'flat' });
}

test('two minutes of random play, with hiding, resizing and relaunching, go well', async () => {
  const soak = soakFor(120);
  await soak.play();
  const happened = [...soak.tally.keys()].join();
  for (const what of ['playing survival', 'playing creative', 'event hide', 'event resize', 'event relaunch'])
    expect(happened).toContain(what);
  expect(happened.match(/reached/g).length).toBeGreaterThan(8);
}, 300000);

test('a seed replays a soak exactly', async () => {
  const outcome = async () => {
    const soak = soakFor(5);
    await soak.play();
    return [soak.frame, soak.tally, soak.participants[0].session.game.simulation.describe()];
  };
  expect(await outcome()).toEqual(await outcome());
});

test('a warning ends a soak', async () => {
  const soak = soakFor(5);
  soak.phone.warn('Oh dear');
  await expect(soak.play()).rejects.toThrow('Oh dear');
});

test('the checker sees a player who stays inside a block, a NaN, and an exception in sliced work', async () => {
  const { game, session } = await play();
  const checker = new InvariantChecker(game, session);
  game.setBlock(0, 65, 0, 'plank_slab', { half: 'upper' });
  checker.inspect(true);
  expect(() => checker.inspect(true)).toThrow('inside the plank_slab at 0, 65, 0');
  session.game.player.movement.vx = NaN;
  expect(() => checker.inspect(false)).toThrow('NaN in the player');
  session.reporter.failed(new TypeError('No such thing'));
  expect(() => checker.inspect(false)).toThrow('No such thing');
});

test('the checks see a token that is lost, a chunk that comes back changed, and a mount with no rider', async () => {
  const { game, session } = await play({ packs: [SOAK_PACK] });
  const { simulation, player } = session.game;
  game.give(TOKEN, 5);
  noteGift(simulation, TOKEN, 5);
  expect(finish(new Census().take(simulation))).toBe(5);
  player.inventory.remove(session.game.content.itemId(TOKEN), 1);
  expect(() => finish(new Census().take(simulation))).toThrow('given 5 of soak:token, and holds 4');

  const ledger = new Ledger(new Tally());
  ledger.watch('world', simulation);
  const listener = simulation.chunks.listeners.at(-1);
  const chunk = simulation.world.chunkAt(0, 0);
  listener.removing(chunk);
  game.spawn('horse', 3, 64, 3);
  listener.added(chunk, null, false);
  expect(ledger.fault).toContain('chunk 0, 0 again changed the creatures');

  const mounts = new MountChecker();
  simulation.systems.creatures.list.at(-1).isRidden = true;
  expect(() => Array.from({ length: 50 }, () => mounts.inspect(simulation))).toThrow('horse has 0 riders');
});

test('a client that has come to rest equals its room, until either is changed', async () => {
  const room = new TestRoom();
  const { game } = await room.addBot('owner');
  await room.run(500);
  const compare = () => compareReplica(game, { simulation: room.simulation, player: room.player('owner') });
  expect(compare()).toBeNull();
  room.simulation.world.setCell(1, 63, 1, 0);
  expect(compare()).toContain('blocks of chunk 0, 0');
});

test('a steady climb in memory is growth, and neither a peak nor a step is', () => {
  const runs = [
    [40, 42, 44, 46, 48, 50],
    [40, 41, 70, 41, 70, 42],
    [40, 40, 60, 60, 61, 60],
  ];
  expect(runs.map(hasGrown)).toEqual([true, false, false]);
});

test('closed things must not be kept', async () => {
  const closed = new ClosedThings();
  const kept = [new Map(), new Map(), new Map()];
  kept.forEach((each) => closed.add(each));
  await new Promise(setImmediate);
  expect(() => closed.check()).toThrow('Map, Map, Map');
  kept.length = 0;
  await new Promise(setImmediate);
  closed.check();
});
