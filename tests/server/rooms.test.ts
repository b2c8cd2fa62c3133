import { once } from 'node:events';
import { LARGEST_CLIENT_PACKET, RULES_VERSION } from '../../assets/scripts/protocol/online/room-link';
import { stopServers, temporaryFolder } from '../support/servers';
import { backupFile, chunkOf } from './support/backups';
import { eventually, forkFakeServer, newFriend, newGuest, newWorld, outcomeOf } from './support/clients';

afterAll(stopServers);

describe('a room', () => {
  let server;
  beforeAll(async () => {
    const limits = {
      roomPlayers: 2,
      accountRooms: 2,
      socketFramesPerSecond: 100,
      socketBytesPerSecond: 20000,
    };
    server = await forkFakeServer({ limits });
  });
  const closings = (world) =>
    server.logs.filter((line) => line.event === 'roomClosed' && line.world === world.id);

  test.each([
    [{ rules: RULES_VERSION - 1 }, 'clientTooOld'],
    [{ rules: RULES_VERSION + 1 }, 'serverTooOld'],
    [{ packs: [] }, 'clientTooOld'],
    [{ fingerprints: [0] }, 'clientTooOld'],
    // A pack too many is no fault, so the join gets as far as looking for the world.
    [{ packs: ['base', 'other'] }, 'deleted'],
    [{ world: 'nowhere' }, 'deleted'],
    [{ world: undefined }, 'badRequest'],
  ])('refuses a join with %j as %s', async (changes, fault) => {
    expect(await outcomeOf((await newGuest(server)).reserve({ id: 'nowhere' }, changes))).toBe(fault);
  });

  test('that is full refuses a newcomer, but not its owner or one who is back', async () => {
    const { owner, world } = await newWorld(server);
    const friends = await Promise.all([1, 2, 3].map(() => newFriend(server, world)));
    const outcomes = await Promise.all(friends.map((friend) => outcomeOf(friend.join(world))));
    expect([...outcomes].sort()).toEqual(['ok', 'ok', 'roomFull']);
    await friends[outcomes.indexOf('ok')].join(world);
    expect((await (await owner.join(world)).ask('look')).players).toHaveLength(3);
  });

  test('gives a player’s place to their newer connection, and a seat works once', async () => {
    const { owner, world } = await newWorld(server);
    const older = await owner.join(world);
    const seat = await owner.reserve(world);
    const newer = await owner.connect(seat);
    expect([await older.closed, (await newer.ask('look')).players]).toEqual(['replaced', ['owner']]);
    for (const changes of [{}, { sessionId: 'guessed' }, { roomId: 'nowhere' }])
      expect(await outcomeOf(owner.connect({ ...seat, ...changes }))).toBe('busy');
    expect((await newer.ask('look')).id).toBe('owner');
  });

  test('saves and unloads once it is empty', async () => {
    const { owner, world } = await newWorld(server);
    const link = await owner.join(world);
    await link.ask('change', { hour: 21 });
    await link.leave();
    await eventually(() => expect(closings(world)).toHaveLength(1));
    expect((await owner.call('world', [world.id])).online).toEqual([]);
    expect((await (await owner.join(world)).ask('look')).state.hour).toBe(21);
  });

  test('carries the largest packet, and an account is in only so many rooms at once', async () => {
    const { owner, world } = await newWorld(server);
    const packet = Buffer.alloc(LARGEST_CLIENT_PACKET, 7);
    expect((await (await owner.join(world)).exchange(packet)).equals(packet)).toBe(true);
    await owner.join(await owner.upload());
    expect(await outcomeOf(owner.join(await owner.upload()))).toBe('tooFast');
    expect(await outcomeOf(owner.join(world))).toBe('ok');
  });

  describe('ends only the connection that sends', () => {
    let [friend, world, bystander] = [];
    beforeAll(async () => {
      const made = await newWorld(server);
      world = made.world;
      [friend, bystander] = [await newFriend(server, world), await made.owner.join(world)];
    });
    const packet = (size) => Buffer.concat([Uint8Array.of(17, 0), Buffer.alloc(size)]);

    test.each([
      ['an empty frame', [Buffer.alloc(0)], 'badRequest'],
      ['text', ['\x11\x00words'], 'badRequest'],
      ['a Colyseus message that is cut short', [Uint8Array.of(13, 0xa5, 0x41)], 'badRequest'],
      ['a Colyseus request', [Uint8Array.of(21, 0xff)], 'badRequest'],
      ['bytes on another channel', [Uint8Array.of(17, 1, 65)], 'badRequest'],
      ['a second handshake', [Uint8Array.of(10)], 'badRequest'],
      ['too many frames', Array(3000).fill(packet(1)), 'tooFast'],
      ['too many bytes', Array(20).fill(packet(30000)), 'tooFast'],
      ['too large a packet', [packet(LARGEST_CLIENT_PACKET + 1)], 'tooLarge'],
    ])('%s', async (_, frames, fault) => {
      const link = await friend.join(world);
      for (const frame of frames) link.socket.send(frame);
      expect(await link.closed).toBe(fault);
      expect((await bystander.ask('look')).id).toBe('owner');
    });

    test('a packet before the handshake', async () => {
      const socket = friend.socketTo(await friend.reserve(world));
      await once(socket, 'open');
      socket.send(packet(1));
      expect(String((await once(socket, 'close'))[1])).toBe('badRequest');
    });
  });

  test.each(['throwNow', 'throwInUpdate'])(
    'that is told to %s closes unsaved, and harms no other',
    async (action) => {
      const [broken, other] = [await newWorld(server), await newWorld(server)];
      const [link, otherLink] = [await broken.owner.join(broken.world), await other.owner.join(other.world)];
      await link.ask('change', { hour: 21 });
      await outcomeOf(link.ask(action));
      expect([await link.closed, (await otherLink.ask('look')).id]).toEqual(['serverError', 'owner']);
      expect((await (await broken.owner.join(broken.world)).ask('look')).state.hour).toBe(8);
      expect(server.logs).toContainEqual(
        expect.objectContaining({ event: 'roomCrashed', world: broken.world.id }),
      );
    },
  );

  test('goes on answering while an upload is checked', async () => {
    const { owner, world } = await newWorld(server);
    const link = await owner.join(world);
    const padding = 'a'.repeat(4000000);
    const file = backupFile(
      {},
      [0, 1, 2].map((cx) => chunkOf(cx, 0, { padding })),
    );
    await owner.call('startUpload', ['slow'], { kind: 'snapshot', bytes: file.length });
    await owner.call('uploadPart', ['slow', 0], file);
    const updates = () => server.metric('fangcun_update_seconds_count');
    const before = await updates();
    let isDone = false;
    let answers = 0;
    const finishing = owner.call('finishUpload', ['slow'], {}).finally(() => (isDone = true));
    for (; !isDone && answers < 100; answers++) await link.exchange(Uint8Array.of(1));
    await finishing;
    expect([answers, (await updates()) > before]).toEqual([100, true]);
  });
});

describe('a server on a folder', () => {
  test('saves when it is stopped, tells its players to come back, and lets its process end', async () => {
    const server = await forkFakeServer({ dataDir: temporaryFolder() });
    const { owner, world } = await newWorld(server);
    const link = await owner.join(world);
    await link.ask('change', { hour: 21 });
    await link.ask('slowLastSave', 200);
    const silent = owner.socketTo(await owner.reserve(world));
    await once(silent, 'open');
    expect([await server.stop(), await link.closed]).toEqual([0, 'busy']);
    await server.restart();
    expect((await (await owner.join(world)).ask('look')).state.hour).toBe(21);
  });

  test('has its last commit after kill -9, and opens the world at the first try', async () => {
    const server = await forkFakeServer({ dataDir: temporaryFolder() });
    const { owner, world } = await newWorld(server);
    const link = await owner.join(world);
    await link.ask('commit', { state: { hour: 20 } });
    await link.ask('change', { hour: 21 });
    await server.kill();
    expect(await link.closed).toBe('unreachable');
    await server.restart();
    expect((await (await owner.join(world)).ask('look')).state.hour).toBe(20);
  });
});
