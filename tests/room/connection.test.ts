import { CLIENT_CODEC, MOST_UNACKNOWLEDGED } from '../../assets/bundles/online/wire/client-messages';
import { POSE_FLAGS } from '../../assets/scripts/protocol/online/pose-flags';
import { RULES_VERSION } from '../../assets/scripts/protocol/online/room-link';
import { SERVER_CODEC } from '../../assets/bundles/online/wire/server-messages';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { itemId } from '../../assets/scripts/registry/items';
import { concatBytes } from '../../assets/scripts/storage/record';
import { ActionQueue } from '../../server/world/action-queue';
import { seededRandom, TestRoom } from '../support/rooms';

const nameAt = (simulation, x, y, z) => BLOCKS[simulation.world.getCell(x, y, z)].name;
const place = (bot, x, block = 'bricks') =>
  bot.game.send({ type: 'setBlock', at: { x, y: 70, z: 0 }, block, state: {} });

/** A connection that sends whatever bytes a test likes. */
function connectRaw(room, id = 'raw', hello = {}) {
  const closed = [];
  const connection = { backlog: 0, send: () => undefined, close: (fault) => closed.push(fault) };
  const seat = room.world.connect({ id, name: id, look: 0, role: 'builder' }, connection);
  const send = (...messages) =>
    seat.receive(
      concatBytes([new Uint8Array(1), ...messages.map((message) => CLIENT_CODEC.encode(message))]),
    );
  if (hello)
    send({
      type: 'hello',
      hello: { rules: RULES_VERSION, content: room.world.ids.fingerprint, client: id, ...hello },
    });
  return { seat, send, closed, connection };
}

test.each([
  ['before it has reached the room', 50],
  ['after the room has applied it', 180],
])('a command whose link breaks %s is applied once', async (_, ms) => {
  const room = new TestRoom({ roundTripMs: 200 });
  const ann = await room.addBot(OWNER);
  ann.game.send({ type: 'give', item: 'coal', count: 5 });
  await room.run(ms);
  // The link dies without a word, so the client finds out only by the silence.
  room.links.get(OWNER)(false);
  ann.game.send({ type: 'give', item: 'coal', count: 2 });
  await room.runUntil(() => ann.online.state === 'reconnecting');
  ann.game.send({ type: 'give', item: 'coal', count: 10 });
  await room.runUntil(() => ann.online.state === 'online' && ann.isSettled);
  const counts = [ann.game.player, room.player(OWNER)].map(({ inventory }) =>
    inventory.countOf(itemId('coal')),
  );
  expect(counts).toEqual([17, 17]);
});

test('the answer to a long operation reaches a client that was away when it ended', async () => {
  const room = new TestRoom({ roundTripMs: 100 });
  const ann = await room.addBot(OWNER);
  const reply = jest.fn();
  ann.game.send(
    { type: 'fill', from: { x: 0, y: 70, z: 0 }, to: { x: 99, y: 90, z: 99 }, block: 'bricks' },
    reply,
  );
  await room.runUntil(() => room.player(OWNER).isEditing);
  room.offline.add(OWNER);
  room.links.get(OWNER)();
  await room.runUntil(() => !room.player(OWNER).isEditing);
  expect(reply).not.toHaveBeenCalled();
  room.offline.clear();
  await room.runUntil(() => ann.online.state === 'online' && ann.isSettled);
  expect([reply.mock.calls, nameAt(ann.game.simulation, 9, 80, 9)]).toEqual([[[null, undefined]], 'bricks']);
});

test('a phone that sleeps for ten minutes is safe meanwhile, and wakes to what has been built since', async () => {
  const room = new TestRoom();
  const bob = await room.addBot('bob', 'owner');
  const { session, game, platform } = await room.addSession('ann');
  room.player('ann').inventory.add(itemId('coal'), 3);
  platform.listener.visibilityChanged(false);
  room.offline.add('ann');
  room.links.get('ann')();
  await room.run(3000);
  expect([room.player('ann').isAway, bob.online.friends[0].flags & POSE_FLAGS.away]).toEqual([
    true,
    POSE_FLAGS.away,
  ]);
  place(bob, 3);
  await room.run(600000);
  expect([room.world.playerIds, bob.online.friends]).toEqual([['bob'], []]);

  room.offline.clear();
  platform.listener.visibilityChanged(true);
  await room.run(1000);
  expect([session.game.online.state, game.getBlock(3, 70, 0), game.inventory()[0]]).toEqual([
    'online',
    'bricks',
    { name: 'coal', count: 3 },
  ]);
});

test('a player who joins while still listed as present takes the place of the older connection', async () => {
  const room = new TestRoom();
  const first = await room.addBot(OWNER);
  first.game.send({ type: 'give', item: 'coal', count: 5 });
  await room.run(200);
  const second = await room.addBot(OWNER);
  expect([first.fault, first.online.state, room.world.playerIds]).toEqual(['replaced', 'closed', [OWNER]]);
  expect(second.game.player.inventory.countOf(itemId('coal'))).toBe(5);
});

test('a player who leaves is gone at once, and one who cannot get back is told after two minutes', async () => {
  const room = new TestRoom();
  const [ann, bob] = [await room.addBot(OWNER), await room.addBot('bob')];
  place(ann, 1);
  ann.leave();
  await room.run(300);
  expect([room.world.playerIds, nameAt(bob.game.simulation, 1, 70, 0)]).toEqual([['bob'], 'bricks']);
  room.offline.add('bob');
  room.links.get('bob')();
  await room.run(110000);
  expect([bob.online.state, room.world.playerIds]).toEqual(['reconnecting', []]);
  await room.run(20000);
  expect(bob.fault).toBe('unreachable');
});

test('a room that cannot save pauses with two seconds of play unsaved at most, says so, and goes on when it can', async () => {
  const room = new TestRoom();
  const ann = await room.addBot(OWNER);
  ann.look(0, 0);
  ann.intent.forward = 1;
  await room.run(2000);
  room.store.isDown = true;
  await room.run(10000);
  const unsavedBlocks = room.store.state.players[0].z - room.player(OWNER).movement.body.z;
  expect([ann.online.isPaused, unsavedBlocks <= 2 * 4.3, room.failures.includes('save')]).toEqual([
    true,
    true,
    true,
  ]);
  place(ann, 2);
  room.store.isDown = false;
  await room.run(3000);
  room.crash();
  await room.runUntil(
    () => ann.online.state === 'online' && ann.isSettled && room.simulation.world.chunkAt(0, 0),
  );
  expect([ann.online.isPaused, nameAt(room.simulation, 2, 70, 0)]).toEqual([false, 'bricks']);
});

test('what a crash has lost is taken out of each client’s world too, even in land that is as generated again', async () => {
  const room = new TestRoom();
  const ann = await room.addBot(OWNER);
  place(ann, 1);
  await room.run(2000);
  room.store.isDown = true;
  place(ann, 2);
  place(ann, -5);
  await room.run(500);
  room.store.isDown = false;
  room.crash();
  await room.run(2000);
  expect([1, 2, -5].map((x) => nameAt(ann.game.simulation, x, 70, 0))).toEqual(['bricks', 'air', 'air']);
});

test.each([
  ['clientTooOld', { rules: RULES_VERSION - 1 }],
  ['serverTooOld', { rules: RULES_VERSION + 1 }],
  ['clientTooOld', { content: 1 }],
])('a client is turned away as %s for the hello %j', (fault, hello) => {
  expect(connectRaw(new TestRoom(), 'raw', hello).closed).toEqual([fault]);
});

test.each([
  ['badRequest', 'an action before the hello', null, ({ send }) => send({ type: 'step' })],
  ['badRequest', 'an empty packet', {}, ({ seat }) => seat.receive(new Uint8Array(0))],
  ['badRequest', 'an angle that is no number', {}, ({ send }) => send({ type: 'look', yaw: NaN, pitch: 0 })],
  [
    'badRequest',
    'too many chunks',
    {},
    ({ send }) => send(...Array.from({ length: 641 }, (_, cx) => ({ type: 'watchChunk', cx, cz: 0 }))),
  ],
  [
    'tooFast',
    'too many actions',
    {},
    ({ send }) => send(...new Array(MOST_UNACKNOWLEDGED + 1).fill({ type: 'step' })),
  ],
  ['tooFast', 'too many packets', {}, ({ send }) => Array.from({ length: 2000 }, () => send())],
  [
    'tooFast',
    'too many messages in a few packets',
    {},
    ({ send }) => send(...new Array(30000).fill({ type: 'unwatchChunk', cx: 0, cz: 0 })),
  ],
  [
    'tooLarge',
    'a message without end',
    {},
    ({ seat }) => Array.from({ length: 140 }, () => seat.receive(new Uint8Array(32768).fill(1))),
  ],
])('%s ends the connection that sends %s, and no other', async (fault, _, hello, misbehave) => {
  const room = new TestRoom();
  const ann = await room.addBot(OWNER);
  const raw = connectRaw(room, 'raw', hello);
  misbehave(raw);
  place(ann, 1);
  await room.run(200);
  expect([raw.closed, ann.online.state, nameAt(room.simulation, 1, 70, 0)]).toEqual([
    [fault],
    'online',
    'bricks',
  ]);
});

test('a command that a player may not send, or that is malformed, changes nothing', async () => {
  const room = new TestRoom();
  const { send, closed } = connectRaw(room);
  const command = (fields) => ({ type: 'command', fields, attachment: new Uint8Array(0), wantsReply: 0 });
  send(
    command({ type: 'give', item: 'coal', count: 5 }),
    command({ type: 'teleport', to: { x: 90, y: 64, z: 0 } }),
    command({ type: 'fly', on: true }),
    command({ type: 'select', slot: 99 }),
    command({ type: 'paste', blueprint: true, at: { x: 0, y: 70, z: 0 } }),
    { type: 'request', request: { type: 'rollBack', player: OWNER, minutes: 5 } },
    command({ type: 'select', slot: 3 }),
  );
  await room.run(2000);
  const { inventory, movement } = room.player('raw');
  expect([closed, inventory.isEmpty, inventory.selected, movement.flying, movement.body.x]).toEqual([
    [],
    true,
    3,
    false,
    0.5,
  ]);
});

test('no packet of random or damaged bytes makes the room throw', async () => {
  const random = seededRandom('packets');
  const room = new TestRoom({ mode: 'creative' });
  const ann = await room.addBot(OWNER);
  const byte = () => Math.floor(random() * 256);
  const good = concatBytes([
    new Uint8Array(1),
    ...[
      { type: 'look', yaw: 10, pitch: -40 },
      { type: 'input', forward: 1, right: 0, held: 8, pressed: 4, aim: [0, -1, 0], creature: 0 },
      { type: 'step' },
      { type: 'command', fields: { type: 'select', slot: 2 }, attachment: new Uint8Array(3), wantsReply: 1 },
      { type: 'watchChunk', cx: 1, cz: -1 },
      { type: 'watchLandmarks', reach: 1 },
      { type: 'check', sum: 5 },
    ].map((message) => CLIENT_CODEC.encode(message as never)),
  ]);
  const faults = new Set();
  for (let i = 0; i < 400; i++) {
    const { seat, closed } = connectRaw(room, 'raw', { client: `${i}` });
    const damaged = good.map((each) => (random() < 0.03 ? byte() : each));
    seat.receive(
      i % 4 === 0 ? Uint8Array.from({ length: 20 }, (_, at) => (at === 0 ? 0 : byte() % 12)) : damaged,
    );
    await room.run(50);
    faults.add(closed[0]);
  }
  expect([[...faults].sort(), ann.online.state]).toEqual([['badRequest', undefined], 'online']);
});

test('a client that reads slowly is sent a busy chunk afresh, not every change to it', async () => {
  const room = new TestRoom();
  const ann = await room.addBot(OWNER);
  const { send, connection, closed } = connectRaw(room);
  const types = [];
  connection.send = ((packet) => SERVER_CODEC.read(packet, ({ type }) => types.push(type))) as never;
  send({ type: 'watchChunk', cx: 0, cz: 0 });
  await room.run(200);
  const chunkNews = () => types.splice(0).filter((type) => type === 'chunk' || type === 'cells');
  expect(chunkNews()).toEqual(['chunk']);
  connection.backlog = 1 << 20;
  for (const x of [1, 2, 3]) {
    place(ann, x);
    await room.run(200);
  }
  expect(chunkNews()).toEqual([]);
  connection.backlog = 0;
  await room.run(200);
  expect([chunkNews(), closed]).toEqual([['chunk'], []]);
});

test('a room that is stopped in a huge fill saves without waiting for its end, and notes it as unfinished', async () => {
  const room = new TestRoom({ mode: 'creative' });
  const ann = await room.addBot(OWNER);
  const bricks = ['bricks', 'planks'].flatMap((block) => new Array(30).fill(block));
  bricks.forEach((block, i) =>
    ann.game.send(
      {
        type: 'fill',
        from: { x: 0, y: 66, z: 0 },
        to: { x: 255, y: 127, z: 255 },
        block: i % 2 ? block : 'glass',
      },
      () => undefined,
    ),
  );
  await room.runUntil(() => room.player(OWNER).isEditing);
  const { editor } = room.player(OWNER);
  await room.world.close('busy', true);
  expect([editor.begun < bricks.length, room.store.state.unfinished.length]).toEqual([true, 1]);
});

test('only a few copies wait to be sent at once', async () => {
  const room = new TestRoom({ mode: 'creative' });
  const ann = await room.addBot(OWNER);
  const errors = [];
  // Nothing is encoded meanwhile, as when the first copy is a huge one.
  const stall = jest.spyOn(ActionQueue.prototype, 'step').mockReturnValue(false);
  for (let i = 0; i < 5; i++)
    ann.game.send({ type: 'copy', from: { x: 0, y: 60, z: 0 }, to: { x: 9, y: 70, z: 9 } }, (error) =>
      errors.push(error?.message),
    );
  await room.run(1000);
  stall.mockRestore();
  await room.run(1000);
  expect(errors).toEqual([
    'Too many copies are waiting.',
    'Too many copies are waiting.',
    undefined,
    undefined,
    undefined,
  ]);
});

test('what is done just after waking is not sent into a dead link, though the room has forgotten the player', async () => {
  const room = new TestRoom({ roundTripMs: 200 });
  const ann = await room.addBot(OWNER);
  ann.online.room.setVisible(false);
  room.links.get(OWNER)(false);
  room.world.expel(OWNER, 'unreachable');
  room.time.advance(90000);
  ann.online.room.setVisible(true);
  place(ann, 1);
  await room.run(1500);
  expect([ann.online.state, nameAt(room.simulation, 1, 70, 0)]).toEqual(['online', 'bricks']);
});
