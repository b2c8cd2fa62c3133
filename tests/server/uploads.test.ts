import { randomBytes } from 'node:crypto';
import { PART_BYTES } from '../../assets/scripts/protocol/online/server-api';
import { Seed } from '../../assets/scripts/worldgen/seed';
import { stopServers } from '../support/servers';
import { backupFile, chunkOf, openBackup, savedPlayer } from './support/backups';
import { Caller, forkFakeServer, newFriend, newGuest, newWorld, outcomeOf } from './support/clients';
import { describeDatabases } from './support/services';

afterAll(stopServers);

const noise = (bytes) => randomBytes(bytes).toString('base64');
const TWO_PLAYERS = { players: [savedPlayer('owner', { x: 9 }), savedPlayer('stranger')], visit: 'abc' };

describeDatabases('uploads and downloads', (newDatabase) => {
  let server;
  let query;
  beforeAll(async () => {
    const limits = { snapshots: 2, accountBytes: 1000000, worldBytes: 900000 };
    const database = await newDatabase();
    query = database.query;
    server = await forkFakeServer({ ...database.options, limits });
  });

  test('a world exists only once every part has arrived, and each step can be repeated', async () => {
    const owner = await newGuest(server);
    const chunks = [chunkOf(-99999, 99999, { padding: noise(2 * PART_BYTES) }), chunkOf(0, 0)];
    const file = backupFile(TWO_PLAYERS, chunks);
    const start = () => owner.call('startUpload', ['one'], { kind: 'backup', bytes: file.length });
    const send = (part) =>
      owner.call('uploadPart', ['one', part], file.subarray(part * PART_BYTES, (part + 1) * PART_BYTES));
    expect(await start()).toEqual({ parts: [] });
    for (const part of [2, 0, 0]) await send(part);
    expect(await start()).toEqual({ parts: [0, 2] });
    expect(await owner.outcome('finishUpload', ['one'], {})).toBe('badRequest');
    expect(await owner.outcome('uploadPart', ['one', 1], file.subarray(0, 5))).toBe('badRequest');
    expect(await owner.outcome('uploadPart', ['one', 3], file.subarray(0, 5))).toBe('badRequest');
    expect(
      await (await newGuest(server)).outcome('uploadPart', ['one', 1], file.subarray(0, PART_BYTES)),
    ).toBe('badRequest');
    expect((await owner.call('listWorlds')).worlds).toEqual([]);

    await send(1);
    const finish = () => owner.call('finishUpload', ['one'], { tag: 'local-1' });
    const [world, twin] = await Promise.all([finish(), finish()]);
    await send(1);
    expect([twin, await start(), await finish()]).toEqual([world, { parts: [0, 1, 2] }, world]);
    expect(await owner.call('listWorlds')).toEqual({ worlds: [world], usedBytes: world.bytes });
    expect(world).toMatchObject({ kind: 'backup', name: 'Typed title', link: null, tag: 'local-1' });
    const copy = await owner.call('downloadWorld', [world.id]);
    expect(openBackup(copy).state).toEqual(openBackup(file).state);
    expect(
      Buffer.compare(
        Buffer.concat(openBackup(copy).chunks.map(({ record }) => record)),
        Buffer.concat(chunks.map(({ record }) => record)),
      ),
    ).toBe(0);
    expect(copy.length).toBeLessThanOrEqual(world.bytes + 100);
  });

  test('a backup is private, has no room, and may need packs that the server lacks', async () => {
    const file = backupFile({ packs: ['base', 'other'] }, [chunkOf(0, 0, { name: 'other:thing' })]);
    const { owner, world } = await newWorld(server, 'backup', file);
    const stranger = await newGuest(server);
    for (const name of ['world', 'downloadWorld', 'deleteWorld'] as const)
      expect(await stranger.outcome(name, [world.id])).toBe('forbidden');
    expect(await outcomeOf(owner.reserve(world))).toBe('forbidden');
  });

  test('a world of more chunks than one query reads comes back whole', async () => {
    const chunks = Array.from({ length: 600 }, (_, i) => chunkOf((i % 40) - 20, Math.floor(i / 40) - 7));
    const { owner, world } = await newWorld(server, 'shared', backupFile({}, chunks));
    const keys = (list) => list.map(({ cx, cz, landmarks }) => `${cx},${cz}:${landmarks}`).sort();
    expect(keys(openBackup(await owner.call('downloadWorld', [world.id])).chunks)).toEqual(keys(chunks));
  });

  test('a snapshot’s visitor gets no typed words and no other player, and a copy only if it is allowed', async () => {
    const { owner, world } = await newWorld(server, 'snapshot', backupFile(TWO_PLAYERS));
    const visitor = await newFriend(server, world);
    expect(await visitor.outcome('downloadWorld', [world.id])).toBe('forbidden');
    await owner.call('updateWorld', [world.id], { allowsCopy: true });
    const { state } = openBackup(await visitor.call('downloadWorld', [world.id]));
    const inRoom = await (await visitor.join(world)).ask('look');
    expect(state).toMatchObject({
      name: `${owner.account.name}'s world`,
      seed: new Seed('typed seed').digest,
    });
    expect([state.players, state.visit, inRoom.state]).toEqual([[TWO_PLAYERS.players[0]], undefined, state]);
    const heard = [
      await new Caller(server).call('link', [world.link]),
      await visitor.call('world', [world.id]),
    ];
    expect(JSON.stringify(heard)).not.toMatch(/typed/i);
    expect((await visitor.call('listWorlds')).worlds).toEqual([]);
    const own = openBackup(await owner.call('downloadWorld', [world.id])).state;
    expect(own).toMatchObject({ name: 'Typed title', seed: 'typed seed' });
  });

  test('everybody is a visitor in a snapshot, until it is withdrawn', async () => {
    const { owner, world } = await newWorld(server, 'snapshot');
    const links = [await owner.join(world), await (await newFriend(server, world)).join(world)];
    for (const link of links)
      expect(await link.ask('look')).toMatchObject({ role: 'visitor', kind: 'snapshot' });
    await owner.call('deleteWorld', [world.id]);
    await owner.call('deleteWorld', [world.id]);
    expect(await Promise.all(links.map(({ closed }) => closed))).toEqual(['deleted', 'deleted']);
    expect(await owner.outcome('link', [world.link])).toBe('deadLink');
  });

  test('quotas count worlds and bytes, and a world that is replaced makes room', async () => {
    const { owner, world: first } = await newWorld(server, 'snapshot');
    const second = await owner.upload('snapshot');
    expect(await outcomeOf(owner.upload('snapshot'))).toBe('overQuota');
    expect(await outcomeOf(owner.upload('snapshot', Uint8Array.of(1), { replaces: first.id }))).toBe(
      'badWorld',
    );
    expect(await owner.outcome('world', [first.id])).toBe('ok');
    const third = await owner.upload('snapshot', backupFile(), { replaces: first.id });
    expect((await owner.call('listWorlds')).worlds.map(({ id }) => id)).toEqual([third.id, second.id]);

    await (await newGuest(server)).upload('snapshot', backupFile(), { replaces: third.id });
    expect(await owner.outcome('world', [third.id])).toBe('ok');
    await owner.upload('backup', backupFile({}, [chunkOf(0, 0, { padding: noise(200000) })]));
    expect(await owner.outcome('startUpload', ['a'], { kind: 'backup', bytes: 850000 })).toBe('overQuota');
    expect(await owner.outcome('startUpload', ['a'], { kind: 'backup', bytes: 900001 })).toBe('tooLarge');
  });

  test('an upload that finds its quota used up at the last moment leaves nothing behind', async () => {
    const owner = await newGuest(server);
    const file = backupFile();
    await owner.call('startUpload', ['late'], { kind: 'snapshot', bytes: file.length });
    await owner.call('uploadPart', ['late', 0], file);
    for (let i = 0; i < 2; i++) await owner.upload('snapshot');
    expect(await owner.outcome('finishUpload', ['late'], {})).toBe('overQuota');
    expect(await query(`select id from worlds where owner_id = '${owner.account.id}'`)).toHaveLength(2);
  });

  test('only an account’s three newest unfinished uploads are kept', async () => {
    const owner = await newGuest(server);
    for (const id of 'abcd') await owner.call('startUpload', [id], { kind: 'backup', bytes: 1 });
    const outcomes = [...'abcd'].map((id) => owner.outcome('uploadPart', [id, 0], Uint8Array.of(1)));
    expect(await Promise.all(outcomes)).toEqual(['badRequest', 'ok', 'ok', 'ok']);
  });
});

describe('a bad file', () => {
  let owner;
  beforeAll(async () => void (owner = await newGuest(await forkFakeServer())));
  const flipped = (file) => file.map((byte, i) => (i === file.length - 3 ? byte ^ 1 : byte));
  const withChunk = (options) => backupFile({}, [chunkOf(0, 0, options)]);
  const drop = { x: 0, y: 0, z: 0, name: 'nothing', count: 1, wear: 0 };
  const worn = [{ slot: 0, name: 'nothing', count: 1, wear: 0 }];

  test.each([
    ['that is no backup', 'badWorld', () => Buffer.from('Hello')],
    ['that is cut short', 'badWorld', () => backupFile().subarray(0, -4)],
    ['with one wrong bit', 'badWorld', () => flipped(backupFile())],
    ['with a chunk twice', 'badWorld', () => backupFile({}, [chunkOf(0, 0), chunkOf(0, 0)])],
    ['with an unknown block', 'badWorld', () => withChunk({ name: 'nothing' })],
    ['with an unknown state', 'badWorld', () => withChunk({ state: { words: 'typed' } })],
    ['with an unknown item', 'badWorld', () => withChunk({ drops: [drop] })],
    [
      'with an unknown thing worn',
      'badWorld',
      () => backupFile({ players: [savedPlayer('owner', { worn })] }),
    ],
    ['with another pack', 'serverTooOld', () => backupFile({ packs: ['base', 'other'] })],
    ['of a later version', 'serverTooOld', () => backupFile({ requires: ['later'] })],
    ['whose chunk is too large for a room', 'tooLarge', () => withChunk({ padding: 'a'.repeat(4200000) })],
  ])('%s is refused as %s', async (_, fault, makeFile) => {
    expect(await outcomeOf(owner.upload('shared', makeFile()))).toBe(fault);
    expect((await owner.call('listWorlds')).worlds).toEqual([]);
  });
});
