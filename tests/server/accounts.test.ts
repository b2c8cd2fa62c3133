import { LONGEST_PLAYER_NAME } from '../../assets/scripts/protocol/online/server-api';
import { generatedName } from '../../server/accounts/generated-names';
import { stopServers } from '../support/servers';
import { savedPlayer } from './support/backups';
import { Caller, forkFakeServer, newFriend, newGuest, newWorld } from './support/clients';
import { describeDatabases } from './support/services';

afterAll(stopServers);

test.each(['en', 'zh'] as const)('there are 576 generated names in %s, and each fits', (language) => {
  const names = new Set(Array.from({ length: 1000 }, (_, number) => generatedName(language, number)));
  expect(names.size).toBe(576);
  expect(
    [...names].filter((name) => name.length > LONGEST_PLAYER_NAME || name.includes('undefined')),
  ).toEqual([]);
});

describeDatabases('accounts', (newDatabase) => {
  let server;
  let query;
  beforeAll(async () => {
    const database = await newDatabase();
    query = database.query;
    server = await forkFakeServer(database.options);
  });

  test('a server describes itself to anybody', async () => {
    expect(await new Caller(server).call('info')).toMatchObject({
      packs: ['base'],
      publicUrl: server.url,
      typedText: 'none',
      hasWeChatLogin: false,
    });
  });

  test('a guest has a name in their language, and can pick another name and look but cannot type one', async () => {
    const guest = await newGuest(server, { language: 'zh', look: 3 });
    expect(guest.account).toMatchObject({ name: expect.stringContaining('的'), look: 3, mayType: false });
    await guest.call('updateAccount', [], { generatedName: { language: 'en', number: 0 }, look: 7 });
    expect(await guest.outcome('updateAccount', [], { name: 'Typed' })).toBe('textRefused');
    expect(await guest.call('account')).toMatchObject({ name: 'Amber Badger', look: 7 });
  });

  test('a call with no token or an unknown one is refused, as is WeChat’s login where it is not set up', async () => {
    expect(await new Caller(server).outcome('account')).toBe('signedOut');
    expect(await new Caller(server, 'unknown').outcome('listWorlds')).toBe('signedOut');
    expect(await new Caller(server).outcome('loginWeChat', [], { language: 'en', code: 'a' })).toBe(
      'loginFailed',
    );
  });

  test('a code carries an account to one other device', async () => {
    const first = await newGuest(server);
    const redeem = (code, attempt) => new Caller(server).signIn('redeemTransferCode', { code, attempt });
    const { code: voided } = await first.call('createTransferCode', [], {});
    const { code } = await first.call('createTransferCode', [], {});
    await expect(redeem(voided, 'a')).rejects.toMatchObject({ fault: 'badCode' });
    const second = await redeem(` ${code.slice(0, 5).toLowerCase()}-${code.slice(5)}`, 'a');
    expect([await second.call('account'), await first.call('account')]).toEqual([
      first.account,
      first.account,
    ]);
    expect((await redeem(code, 'a')).account).toEqual(first.account);
    await expect(redeem(code, 'b')).rejects.toMatchObject({ fault: 'badCode' });
  });

  test('of two who race for a code one wins, and a code expires', async () => {
    const guest = await newGuest(server);
    const redeem = (code, attempt) => new Caller(server).outcome('redeemTransferCode', [], { code, attempt });
    const { code } = await guest.call('createTransferCode', [], {});
    expect((await Promise.all([redeem(code, 'a'), redeem(code, 'b')])).sort()).toEqual(['badCode', 'ok']);
    const { code: late } = await guest.call('createTransferCode', [], {});
    await query(`update transfer_codes set expires_at = ${Date.now() - 1}`);
    expect(await redeem(late, 'a')).toBe('badCode');
  });

  test('tokens and codes are in neither the database nor the log, and links are not in the log', async () => {
    const { owner, world } = await newWorld(server);
    const { code } = await owner.call('createTransferCode', [], {});
    await (await (await newFriend(server, world)).join(world)).leave();
    const stored = JSON.stringify([
      await query('select * from tokens'),
      await query('select * from transfer_codes'),
    ]);
    const logged = JSON.stringify(server.logs);
    expect(stored).toContain(owner.account.id);
    expect(logged).toContain(world.id);
    expect([owner.token, code].filter((secret) => stored.includes(secret))).toEqual([]);
    expect([owner.token, code, world.link, world.name].filter((secret) => logged.includes(secret))).toEqual(
      [],
    );
  });

  test('deleting an account takes its worlds, and its player out of other people’s', async () => {
    const { owner, world } = await newWorld(server);
    const leaver = await newFriend(server, world);
    const own = await leaver.upload();
    await leaver.call('startUpload', ['open'], { kind: 'backup', bytes: 1 });
    const guestInOwn = await (await newFriend(server, own)).join(own);
    const [ownerLink, leaverLink] = [await owner.join(world), await leaver.join(world)];
    await ownerLink.ask('commit', {
      state: { players: [savedPlayer('owner'), savedPlayer(leaver.playerId)] },
    });
    await query('update daily_snapshots set taken_at = 0');
    await ownerLink.ask('commit', {});

    await leaver.call('deleteAccount');
    expect([await leaverLink.closed, await guestInOwn.closed]).toEqual(['signedOut', 'deleted']);
    expect(await leaver.outcome('deleteAccount')).toBe('signedOut');
    // The room still has the player in memory, and saves again.
    await ownerLink.ask('commit', {});
    const tables = 'accounts tokens worlds world_states leases members chunks daily_snapshots uploads'.split(
      ' ',
    );
    const stored = JSON.stringify(await Promise.all(tables.map((table) => query(`select * from ${table}`))));
    expect([leaver.account.id, leaver.playerId, own.id, world.id].map((id) => stored.includes(id))).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });

  test('tokens, worlds and links outlast a restart, and a newer database is left alone', async () => {
    const { owner, world } = await newWorld(server);
    await server.restart();
    expect(await owner.call('world', [world.id])).toEqual(world);
    expect(server.logs.filter(({ event }) => event === 'migrated').map(({ name }) => name)).toEqual([
      '001-first-tables',
      '002-far-records',
      '003-course-times',
    ]);
    await query("insert into kysely_migration values ('999-later', '2999-01-01T00:00:00.000Z')");
    await expect(server.restart()).rejects.toThrow('newer version');
  });
});
