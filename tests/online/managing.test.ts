import { STRINGS } from '../../assets/scripts/ui/strings/strings';
import { forkServer } from '../support/servers';
import { newDevice, openWindow, ownerAndFriend, useServer } from './devices';

const server = useServer({ allowsUncheckedText: true });

const TO_FRIEND = ['pause', 'thisWorld', 'members', 'member.1'];
const isPutOut = (window) => window.until(() => window.screen() === 'dialog');

describe('the owner', () => {
  test('makes a builder a visitor, who is told so', async () => {
    const { owner, friend } = await ownerAndFriend(server);
    await owner.walk(...TO_FRIEND, 'role.visitor');
    await friend.until(() => friend.textOf('status') === STRINGS.visitorStatus.en);
    await friend.walk('pause', 'share');
    expect(friend.ids()).not.toContain('invite');
  });

  test('lets newcomers in as visitors', async () => {
    const owner = await openWindow(server);
    await owner.walk('pause', 'share', 'invite', 'newcomersBuild');
    const friend = await openWindow(server, { link: owner.textOf('link') });
    expect(friend.game.players()[0].role).toBe('visitor');
  });

  test('bans a player, who cannot come back until the ban is lifted', async () => {
    const { owner, friend, link } = await ownerAndFriend(server);
    await owner.walk(...TO_FRIEND, 'ban', 'ban');
    await isPutOut(friend);
    expect(friend.message()).toBe('bannedServer');
    await friend.walk('ok');
    expect(friend.ids()).toEqual(['profile', 'restore', 'example', 'garden', 'newWorld']);
    friend.session.close();

    const again = await openWindow(server, { device: friend.device, link });
    expect(again.message()).toBe('bannedServer');
    again.session.close();
    await owner.walk('liftBan');
    expect((await openWindow(server, { device: friend.device, link })).game.connection().state).toBe(
      'online',
    );
  });

  test('removes a player and renews the link, so that the old one is dead', async () => {
    const { owner, friend, link } = await ownerAndFriend(server);
    await owner.walk(
      ...TO_FRIEND,
      'removeMember',
      'removeMember',
      'back',
      'back',
      'invite',
      'renewLink',
      'renewLink',
    );
    await isPutOut(friend);
    expect(friend.message()).toBe('removedServer');
    expect((await openWindow(server, { link })).message()).toBe('deadLinkServer');
    expect((await openWindow(server, { link: owner.textOf('link') })).game.connection().state).toBe('online');
  });

  test("rolls back one player's changes, and keeps their own", async () => {
    const { owner, friend } = await ownerAndFriend(server);
    await friend.game.fill([5, 64, 5], [6, 64, 6], 'stone');
    await owner.until(() => owner.game.getBlock(6, 64, 6) === 'stone');
    owner.game.setBlock(6, 64, 6, 'glass');
    await owner.walk(...TO_FRIEND, 'rollBack.10', 'rollBack');
    expect(owner.message()).toBe('rolledBack');
    expect([owner.game.getBlock(5, 64, 5), owner.game.getBlock(6, 64, 6)]).toEqual(['air', 'glass']);
  });

  test('goes back to a daily snapshot, with everybody', async () => {
    const { owner, friend } = await ownerAndFriend(server);
    owner.game.setBlock(2, 64, 2, 'glass');
    await owner.game.save();
    await friend.until(() => friend.game.getBlock(2, 64, 2) === 'glass');
    await owner.walk('pause', 'thisWorld', 'earlierDays', 'day.0', 'restoreDay');
    for (const each of [owner, friend]) await each.until(() => each.game.getBlock(2, 64, 2) === 'bricks');
    expect(friend.screen()).toBe('play');
  });

  test('renames the world, takes a copy, and deletes it', async () => {
    const { owner, friend } = await ownerAndFriend(server);
    owner.game.setBlock(3, 64, 3, 'glass');
    owner.outside.typed = '我们的家';
    await owner.walk('pause', 'thisWorld', 'rename', 'copyToDevice', 'manage.shared.0', 'delete', 'delete');
    expect([owner.screen(), owner.textOf('world.0')]).toEqual(['worlds', '我们的家']);
    await isPutOut(friend);
    expect(friend.message()).toBe('deletedServer');
    await owner.walk('world.0');
    expect(owner.game.getBlock(3, 64, 3)).toBe('glass');
    await owner.walk('pause', 'worlds', 'world.1');
    expect([owner.screen(), owner.textOf('status')]).toEqual(['play', undefined]);
  });
});

test('a member sees who is there, manages nobody, and can leave', async () => {
  const { friend } = await ownerAndFriend(server);
  await friend.walk('pause', 'thisWorld');
  expect(friend.ids()).toEqual(['back', 'invite', 'members', 'leaveWorld', 'enter']);
  await friend.walk('members', 'member.1');
  expect(friend.screen()).toBe('members');
  await friend.walk('back', 'leaveWorld', 'leaveWorld');
  expect(friend.ids()).toEqual(['profile', 'restore', 'example', 'garden', 'newWorld']);
});

describe('the profile', () => {
  test('a new name and look reach the others in the room', async () => {
    const { owner, friend } = await ownerAndFriend(server);
    await friend.walk('pause', 'profile');
    const first = friend.textOf('name');
    friend.outside.typed = '小明';
    await friend.walk('name', 'look.5');
    const seen = () => owner.session.game.online.friends[0]?.profile;
    await owner.until(() => seen()?.name === '小明' && seen().look === 5);
    await friend.walk('anotherName');
    expect([first, friend.textOf('name')]).toEqual([
      expect.stringMatching(/^\w+ \w+$/),
      expect.stringMatching(/^\w+ \w+$/),
    ]);
  });

  test('a transfer code makes another device the same player, once', async () => {
    const { owner } = await ownerAndFriend(server);
    await owner.walk('pause', 'profile', 'getCode');
    const [phone, third] = [await openWindow(server), await openWindow(server)];
    phone.outside.typed = third.outside.typed = owner.subject().toLowerCase();
    await phone.walk('pause', 'worlds', 'profile', 'enterCode', 'back', 'shared.0');
    expect(phone.game.players()[0].role).toBe('owner');
    await third.walk('pause', 'worlds', 'profile', 'enterCode');
    expect(third.message()).toBe('badCodeServer');
  });

  test("deleting the account deletes its worlds, and leaves the device's", async () => {
    const { owner, friend } = await ownerAndFriend(server);
    await owner.walk('pause', 'profile', 'deleteAccount', 'deleteAccount');
    expect(JSON.parse(owner.device.profile.read())).toEqual({ servers: {} });
    await isPutOut(friend);
    await owner.walk('world.0');
    expect(owner.game.getBlock(2, 64, 2)).toBe('bricks');
  });

  test('a token goes only to the server that issued it, and typing is offered only where it is allowed', async () => {
    const { owner } = await ownerAndFriend(server);
    const { token } = JSON.parse(owner.device.profile.read()).servers[server.url];
    owner.session.close();
    const elsewhere = await openWindow(await forkServer(), { device: owner.device });
    await elsewhere.walk('pause', 'worlds', 'profile', 'name');
    expect(elsewhere.message()).toBe('onlyGeneratedNames');
    expect(JSON.stringify(elsewhere.network.requests)).not.toContain(token);
    expect(owner.device.profile.read()).toContain(token);
  });

  test('a token that the server does not know is replaced when a link is opened', async () => {
    const { link } = await ownerAndFriend(server);
    const device = newDevice();
    device.profile.write(JSON.stringify({ servers: { [server.url]: { token: 'forgotten', worlds: 3 } } }));
    expect((await openWindow(server, { device, link })).game.connection().state).toBe('online');
  });
});

test.each([
  [568, 320],
  [844, 390],
  [360, 640],
])('every online screen fits a %i×%i phone, with controls that a thumb can hit', async (width, height) => {
  const { owner } = await ownerAndFriend(server);
  owner.session.resize(width, height, 2);
  const path =
    'pause profile back share invite back pause thisWorld members member.1 back back earlierDays back back worlds';
  for (const id of path.split(' ')) {
    await owner.walk(id);
    const { screen, controls } = owner.game.ui();
    if (screen === 'play') continue;
    const misfits = controls.filter(
      (one) =>
        Math.min(one.w, one.h) < 40 ||
        Math.min(one.x, one.y, width - one.x - one.w, height - one.y - one.h) < 0 ||
        controls.some(
          (other) =>
            other !== one &&
            Math.min(
              one.x + one.w - other.x,
              other.x + other.w - one.x,
              one.y + one.h - other.y,
              other.y + other.h - one.y,
            ) > 1,
        ),
    );
    expect({ screen, misfits }).toEqual({ screen, misfits: [] });
  }
});
