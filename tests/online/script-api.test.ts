import { statSync } from 'node:fs';
import { join } from 'node:path';
import { serverAddress } from '../../assets/scripts/client/online/links';
import { createGame } from '../../hosts/node/index';
import { forkServer, temporaryFolder } from '../support/servers';
import { useServer } from './devices';

const server = useServer();
const games = [];

async function start(options) {
  games.push(await createGame({ tier: 'low', ...options }));
  return games[games.length - 1];
}

async function ownerAndGuest(guestOptions = {}) {
  const owner = await start({ preset: 'flat', mode: 'creative' });
  owner.teleport(0.5, 64, 0.5);
  const link = await owner.invite(`${server.url}/`);
  return { owner, link, guest: await start({ join: link, ...guestOptions }) };
}

async function until(game, holds) {
  for (let tries = 0; tries < 1000 && !holds(); tries++) {
    game.frame(16);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  expect(holds()).toBe(true);
}

afterEach(() => Promise.all(games.splice(0).map((game) => game.close())));

describe('playing alone', () => {
  test('there is one player, and no connection', async () => {
    const game = await start({ preset: 'flat' });
    game.teleport(0.5, 64, 0.5);
    expect(game.players()).toEqual([
      { id: 'owner', name: 'Player', role: 'owner', x: 0.5, y: 64, z: 0.5, self: true },
    ]);
    expect(game.connection()).toEqual({ state: 'local', pending: 0 });
    await expect(game.setRole('somebody', 'visitor')).rejects.toThrow('not a shared world');
    await expect(game.rollBack('somebody', 5)).rejects.toThrow('not a shared world');
  });

  test('blockChanged tells of single cells and of fills, until it is stopped', async () => {
    const game = await start({ preset: 'flat' });
    const heard = [];
    const stop = game.on('blockChanged', (change) => heard.push(change));
    const origin = { cause: 'tool', actor: 'owner' };
    game.setBlock(-3, 63, 2, 'glass');
    expect(heard.splice(0)).toEqual([{ x: -3, y: 63, z: 2, name: 'glass', previous: 'grass', ...origin }]);
    await game.fill([-8, 70, -8], [7, 85, 7], 'stone');
    expect(new Set(heard.map(({ x, y, z }) => `${x} ${y} ${z}`)).size).toBe(4096);
    expect(heard.splice(0)).toContainEqual({ x: -8, y: 85, z: 7, name: 'stone', previous: 'air', ...origin });
    stop();
    game.setBlock(0, 64, 5, 'glass');
    expect(heard).toEqual([]);
  });

  test('a listener may change the world, or throw', async () => {
    const game = await start({ preset: 'flat' });
    const warn = jest.spyOn(console, 'warn').mockImplementation();
    game.on('blockChanged', () => JSON.parse('{'));
    game.on('blockChanged', ({ x, y, z, name }) => name === 'glass' && game.setBlock(x, y + 1, z, 'bricks'));
    game.setBlock(3, 64, 3, 'glass');
    expect([game.getBlock(3, 65, 3), warn.mock.calls.length]).toEqual(['bricks', 1]);
    warn.mockRestore();
  });

  test('bad arguments are named', async () => {
    const game = await start({ preset: 'flat' });
    expect(() => game.on('exploded', () => undefined)).toThrow('"exploded"');
    expect(() => game.on('playerLeft', null)).toThrow('must be a function');
    await expect(game.invite('play.example.com')).rejects.toThrow('must be an address');
    await expect(game.setRole('somebody', 'king')).rejects.toThrow('"king"');
    await expect(game.rollBack('somebody', -1)).rejects.toThrow('minutes');
    await expect(createGame({ join: server.url })).rejects.toThrow('invitation link');
    await expect(createGame({ profileDir: '' })).rejects.toThrow('profileDir');
  });
});

test('players join, are listed, hear of changes and leave', async () => {
  const owner = await start({ preset: 'flat', mode: 'creative' });
  const heard = [];
  for (const event of ['playerJoined', 'playerLeft']) owner.on(event, ({ id }) => heard.push([event, id]));
  const link = await owner.invite(server.url);
  expect([await owner.invite(server.url), owner.connection()]).toEqual([
    link,
    { state: 'online', pending: 0 },
  ]);
  const guest = await start({ join: link });
  const [{ id }] = guest.players();
  expect(guest.players().map(({ role, self }) => [role, self])).toEqual([
    ['builder', true],
    ['owner', false],
  ]);

  const changes = [];
  guest.on('blockChanged', ({ name }) => changes.push(name));
  owner.setBlock(2, 70, 2, 'bricks');
  await owner.settle();
  await until(guest, () => changes.includes('bricks'));
  await guest.close();
  expect(guest.connection().state).toBe('closed');
  await until(owner, () => heard.length === 2);
  expect(heard).toEqual([
    ['playerJoined', id],
    ['playerLeft', id],
  ]);
});

test('online, a player hears of their own digging and death, and no veto is asked', async () => {
  const owner = await start({ preset: 'flat' });
  owner.teleport(0.5, 64, 0.5);
  await owner.invite(server.url);
  const heard = [];
  const veto = jest.fn(() => false);
  for (const action of ['dig', 'die']) owner.before(action, veto);
  for (const event of ['blockBroken', 'playerHurt', 'playerDied'])
    owner.on(event, ({ name, damage }) => heard.push([event, name ?? damage]));
  owner.look(0, -50);
  owner.hold({ dig: true });
  await until(owner, () => heard.length > 0);
  owner.hold({});
  owner.hurt(20);
  await until(owner, () => heard.length === 3);
  expect([heard, veto.mock.calls]).toEqual([
    [
      ['blockBroken', 'grass'],
      ['playerHurt', 20],
      ['playerDied', 20],
    ],
    [],
  ]);
});

test('a profile folder keeps who the player is, in a file that only they can read', async () => {
  const profileDir = join(temporaryFolder(), 'me');
  const { guest, link } = await ownerAndGuest({ profileDir });
  const [{ id }] = guest.players();
  await guest.close();
  expect((await start({ join: link, profileDir })).players()[0].id).toBe(id);
  expect((await start({ join: link })).players()[0].id).not.toBe(id);
  expect(statSync(join(profileDir, 'profile.json')).mode & 0o077).toBe(0);
});

test('only the owner sets roles and rolls back', async () => {
  const profileDir = temporaryFolder();
  const { owner, guest, link } = await ownerAndGuest({ profileDir });
  const [{ id }] = guest.players();
  const warn = jest.spyOn(console, 'warn').mockImplementation();
  await expect(guest.setRole('owner', 'banned')).rejects.toThrow('Only the owner');
  await expect(guest.rollBack('owner', 5)).rejects.toThrow('Only the owner');
  await guest.fill([5, 64, 5], [6, 64, 6], 'stone');
  await owner.rollBack(id, 5);
  expect(owner.getBlock(5, 64, 5)).toBe('air');

  await owner.setRole(id, 'visitor');
  expect(owner.players()[1].role).toBe('visitor');
  await owner.setRole(id, 'banned');
  await until(guest, () => guest.connection().state === 'closed');
  await expect(createGame({ join: link, profileDir })).rejects.toMatchObject({ serverFault: 'banned' });
  warn.mockRestore();
});

test('a dead link and a server that has stopped each reject, and play goes on alone', async () => {
  await expect(createGame({ join: `${server.url}/?join=nothing` })).rejects.toMatchObject({
    serverFault: 'deadLink',
  });
  const stopped = await forkServer();
  await stopped.stop();
  const game = await start({ preset: 'flat' });
  await expect(game.invite(stopped.url)).rejects.toThrow('could not be reached');
  game.setBlock(2, 64, 2, 'bricks');
  expect([game.connection().state, game.getBlock(2, 64, 2)]).toEqual(['local', 'bricks']);
});

test('close ends the game even when the server has died', async () => {
  const dying = await forkServer();
  const game = await start({ preset: 'flat' });
  await game.invite(dying.url);
  await dying.kill();
  await until(game, () => game.connection().state === 'reconnecting');
  await game.close();
  expect(game.connection().state).toBe('closed');
});

test.each([
  ['HTTPS://Play.Example.com:443/', 'https://play.example.com'],
  ['http://192.168.1.5:8080/game/index.html', 'http://192.168.1.5:8080/game'],
  ['http://[::1]:80', 'http://[::1]'],
  ['https://play.example.com@other.example.com', null],
  ['ws://play.example.com', null],
  ['http://play.example.com:99999', null],
])('the address %s is spelled %s', (text, address) => expect(serverAddress(text)).toBe(address));
