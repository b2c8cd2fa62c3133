import fc from 'fast-check';
import * as v from 'valibot';
import { createQueryApi } from '../../assets/scripts/client/script/query-api';
import {
  EXPLORATION_SCHEMA,
  MOST_EXPLORED_PAGES,
  MOST_PINS,
} from '../../assets/scripts/protocol/exploration';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { ExploredLand } from '../../assets/scripts/sim/exploring/explored-land';
import { HeadlessWorld } from '../support/headless';
import { ask, roomWith } from '../support/room-play';

const NOTHING = { explored: [], found: [], pins: [], guide: null };
const sees = ({ player }, x, z) => player.exploration.isExplored(x >> 6, z >> 6);
const locator = ({ simulation }, { player }) =>
  createQueryApi({ landscape: simulation.environment.landscape, player } as never).locate;

test('explored land is exactly the cells in the circles revealed, before and after a save', () => {
  const across = fc.integer({ min: -1500, max: 1500 });
  const circles = fc.array(fc.tuple(across, across, fc.integer({ min: 0, max: 384 })), { maxLength: 5 });
  fc.assert(
    fc.property(circles, fc.constantFrom(0, -999936, 999936), (list, offset) => {
      const land = new ExploredLand([]);
      for (const [x, z, radius] of list) land.reveal(offset + x, z - offset, radius);
      const saved = JSON.parse(JSON.stringify({ ...NOTHING, explored: land.describe() }));
      const copy = new ExploredLand(v.parse(EXPLORATION_SCHEMA, saved).explored);
      for (let z = -30; z < 30; z++) {
        for (let x = -30; x < 30; x++) {
          const isSeen = list.some(
            (at) => (x * 64 + 32 - at[0]) ** 2 + (z * 64 + 32 - at[1]) ** 2 <= at[2] ** 2,
          );
          if (copy.has(x + offset / 64, z - offset / 64) !== isSeen) return false;
        }
      }
      return true;
    }),
    { numRuns: 30 },
  );
});

test('a stored page is refused, or can be read', () => {
  const text = fc.oneof(fc.string(), fc.base64String({ minLength: 40, maxLength: 48 }));
  fc.assert(
    fc.property(text, (bits) => {
      const { success, output } = v.safeParse(EXPLORATION_SCHEMA, { ...NOTHING, explored: [[0, 0, bits]] });
      if (!success) return;
      const land = new ExploredLand(output.explored);
      land.reveal(992, 992, 0);
      expect([land.has(15, 15), land.describe()[0][2].length]).toEqual([true, 44]);
    }),
  );
});

test('past its limit, explored land forgets what is furthest away', () => {
  const land = new ExploredLand([]);
  for (let page = 0; page <= MOST_EXPLORED_PAGES; page++) land.reveal(page * 1024 + 32, 32, 0);
  expect([land.describe().length, land.has(0, 0), land.has(16, 0)]).toEqual([
    MOST_EXPLORED_PAGES,
    false,
    true,
  ]);
});

test('each player explores round themselves, further from a height, and keeps that and their pins', () => {
  const world = HeadlessWorld.create({ height: 256 });
  const [ann, bo] = [world.join('ann', 5000), world.join('bo', 0)];
  world.run(0.05);
  expect([sees(ann, 5150, 0), sees(ann, 5330, 0), sees(ann, 0, 0), sees(bo, 5000, 0)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
  ann.teleport(5000, 240, 0);
  ann.send({ type: 'setPin', x: 3, z: 4, symbol: 0 });
  ann.send({ type: 'setPin', x: 3, z: 4, symbol: 2, note: 'not kept' });
  ann.send({ type: 'setGuide', to: { x: 3, z: 4 } });
  world.run(0.05);
  const again = world.reopen().join('ann');
  const { exploration } = again.player;
  expect([sees(again, 5330, 0), exploration.pins, exploration.destination]).toEqual([
    true,
    [{ x: 3, z: 4, symbol: 2 }],
    { x: 3, z: 4 },
  ]);
  again.send({ type: 'removePin', x: 3, z: 4 });
  expect([exploration.pins, exploration.guide]).toEqual([[], null]);
});

test('pins are limited, and the pointer is put away on arriving', () => {
  const world = HeadlessWorld.create();
  const ann = world.join('ann', 100);
  for (let x = 0; x <= MOST_PINS; x++) ann.send({ type: 'setPin', x, z: 0, symbol: 0 });
  ann.send({ type: 'setPin', x: 0, z: 0, symbol: 1 });
  ann.send({ type: 'setGuide', to: 'home' });
  const { exploration } = ann.player;
  world.run(0.05);
  expect([exploration.pins.length, exploration.guide]).toEqual([MOST_PINS, 'home']);
  ann.teleport(exploration.home.x + 3, 64, exploration.home.z);
  world.run(0.05);
  expect([exploration.guide, world.events.map(({ message }) => message)]).toEqual([
    null,
    ['tooManyPins', 'arrived'],
  ]);
});

test('a located village is found once by each player who comes to it, and not from far below', () => {
  let world = HeadlessWorld.create({ preset: 'wilds', height: 256 });
  const enter = (id) => ({ player: world.simulation.join(id) });
  const ann = enter('ann');
  const village = locator(world, ann)('village');
  /** No chunk is needed, so none is loaded. */
  const visit = ({ player }, y) => {
    player.movement.teleport(village.x, y, village.z);
    player.exploration.lookAround();
    return world.events.splice(0).flatMap(({ type, kind, to }) => (kind === 'village' ? [type, to] : []));
  };
  expect(visit(ann, 5)).toEqual([]);
  expect(visit(ann, village.y)).toEqual(['placeFound', 'ann']);
  expect(visit(ann, village.y + 20)).toEqual([]);
  world = world.reopen();
  expect([visit(enter('ann'), village.y), visit(enter('bo'), village.y)]).toEqual([[], ['placeFound', 'bo']]);
});

test('locate gives null where the land has no places, and names the kinds for one that it does not know', () => {
  const world = HeadlessWorld.create();
  const locate = locator(world, world.join('ann'));
  expect([locate('village'), locate('tomb')]).toEqual([null, null]);
  expect(() => locate('castle')).toThrow(/one of village, temple, .*not "castle"/);
  expect(() => locate(undefined)).toThrow('not undefined');
});

test('in a room a player has their own marks, and both ends know what they have explored', async () => {
  const { room, bots } = await roomWith({ mode: 'creative' }, OWNER, 'bo');
  const [mei, bo] = bots.map(({ game }) => game);
  const pin = { x: 9, z: -9, symbol: 1 };
  await ask(room, bots[0], { type: 'setPin', ...pin });
  await ask(room, bots[0], { type: 'setGuide', to: 'home' });
  await ask(room, bots[0], { type: 'teleport', to: { x: 3000, y: 64, z: 0 } });
  const inRoom = { player: room.player(OWNER) };
  inRoom.player.exploration.found = [['village 1 2', 1, 2]];
  await room.runUntil(() => sees(inRoom, 3000, 0) && sees(mei, 3000, 0));
  await room.run(200);
  expect(mei.player.exploration).toMatchObject({
    pins: [pin],
    guide: 'home',
    found: [['village 1 2', 1, 2]],
  });
  expect([bo.player.exploration.pins, sees(bo, 3000, 0)]).toEqual([[], false]);
});
