import { setImmediate as nextTurn } from 'node:timers/promises';
import { STRINGS } from '../../assets/scripts/ui/strings/strings';
import { jumble } from '../support/sharing';
import { openWindow, ownerAndFriend, useServer } from './devices';

const server = useServer();

const isFinish = ({ url }) => url.endsWith('/finish');
const namesInList = (window) => window.ids().filter((id) => /^(world|shared|snapshot|backup)\./.test(id));

describe('with no server', () => {
  test('no screen offers one, and a link to one is explained', async () => {
    const alone = await openWindow(null);
    await alone.walk('pause', 'share');
    expect(alone.ids()).toEqual(['back', 'attach', 'savePicture', 'copyLink', 'send']);
    await alone.walk('back', 'worlds');
    expect(alone.ids()).toEqual(['back', 'world.0', 'manage.0', 'restore', 'example', 'garden', 'newWorld']);

    const invited = await openWindow(null, { query: { join: 'abc' } });
    expect([invited.message(), invited.game.connection().state]).toEqual(['noServer', 'local']);
  });
});

test('playing alone makes no request and no account', async () => {
  const player = await openWindow(server);
  await player.walk('pause', 'share');
  expect(player.ids().slice(0, 3)).toEqual(['back', 'show', 'invite']);
  await player.walk('copyLink', 'back', 'worlds', 'manage.0');
  expect(player.outside.clipboard).toContain('visit=');
  expect([player.network.requests, player.device.profile.read()]).toEqual([[], null]);
});

describe('Invite', () => {
  test('a friend who opens the link is beside the inviter, with no form to fill in', async () => {
    const { owner, friend, link } = await ownerAndFriend(server);
    expect(link).toMatch(new RegExp(`^${server.url}/\\?join=[\\w-]+&near=owner$`));
    expect([friend.screen(), friend.game.getBlock(2, 64, 2)]).toEqual(['play', 'bricks']);
    const { x, z } = friend.game.player();
    expect(Math.hypot(x - 0.5, z - 0.5)).toBeLessThan(5);

    owner.game.setBlock(3, 64, 3, 'glass');
    await owner.game.settle();
    await friend.until(() => friend.game.getBlock(3, 64, 3) === 'glass');
  });

  test("the card, the QR code and the platform's own menu all carry the link", async () => {
    const owner = await openWindow(server);
    await owner.walk('pause', 'share', 'invite', 'send');
    const link = owner.textOf('link');
    const [card] = owner.outside.cards;
    expect([card.url, card.picture.width]).toEqual([link, 10]);
    expect(link.endsWith(`?${card.query}`)).toBe(true);
    await owner.walk('back');
    expect(owner.outside.listener.cardWanted(() => undefined).query).toBe(card.query);
    expect(owner.outside.listener.postWanted().query).toMatch(/^visit=[^&]*$/);
  });

  test('the device test does not leave a shared world, and says where to run it', async () => {
    const owner = await openWindow(server);
    await owner.walk('pause', 'share', 'invite', 'back', 'pause', 'settings', 'tab.viewTab', 'deviceTest');
    for (; !owner.ids().includes('copyReport'); await nextTurn()) owner.game.frame(50);
    await owner.walk('copyReport');
    expect([owner.outside.clipboard.split('\n')[1], owner.game.connection().state]).toEqual([
      STRINGS.noFlightOnline.en,
      'online',
    ]);
  });

  test('the copy on the device is marked, listed after the shared world, and opened only after a warning', async () => {
    const { owner } = await ownerAndFriend(server);
    owner.game.setBlock(3, 64, 3, 'glass');
    await owner.walk('pause', 'worlds');
    expect(namesInList(owner)).toEqual(['shared.0', 'world.0']);
    await owner.walk('world.0');
    expect(owner.message()).toBe('fallbackQuestion');
    await owner.walk('openCopy');
    expect([owner.game.getBlock(2, 64, 2), owner.game.getBlock(3, 64, 3)]).toEqual(['bricks', 'air']);
    expect(owner.textOf('status')).toBe(STRINGS.fallbackStatus.en);

    await owner.walk('pause', 'share', 'invite');
    expect(owner.message()).toBe('inviteAgainQuestion');
    await owner.walk('cancel', 'back', 'worlds', 'shared.0');
    expect([owner.game.getBlock(3, 64, 3), owner.textOf('status')]).toEqual(['glass', undefined]);
  });

  test('answers that are lost are asked for again, and make one world', async () => {
    const owner = await openWindow(server);
    const spoiled = new Set();
    owner.network.intercept = ({ url }) => {
      if (!url.includes('/uploads/') || spoiled.has(url)) return;
      spoiled.add(url);
      return 'lose';
    };
    await owner.share('invite');
    await owner.walk('pause', 'worlds');
    expect([spoiled.size, namesInList(owner)]).toEqual([3, ['shared.0', 'world.0']]);
  });

  test('nothing can change the world during the upload, and Cancel leaves it as it was', async () => {
    const owner = await openWindow(server);
    owner.game.teleport(0.5, 64, 0.5);
    owner.network.intercept = (request) => (isFinish(request) ? 'hold' : undefined);
    await owner.walk('pause', 'share');
    owner.game.hold({ forward: 1 });
    owner.tap('invite');
    await owner.until(() => owner.network.requests.some(isFinish));
    expect([owner.screen(), owner.game.player().z]).toEqual(['waiting', 0.5]);
    expect(() => owner.game.setBlock(2, 64, 2, 'bricks')).toThrow('being moved');

    await owner.walk('cancel', 'back', 'worlds');
    expect([owner.game.connection().state, namesInList(owner)]).toEqual(['local', ['world.0']]);
  });

  test('if the room cannot be joined, play goes on here, and Try again leaves one world on the server', async () => {
    const owner = await openWindow(server);
    owner.network.intercept = ({ url }) => (url.includes('/matchmake/') ? 'refuse' : undefined);
    await owner.walk('pause', 'share', 'invite');
    expect([owner.message(), owner.game.connection().state]).toEqual(['unreachableServer', 'local']);

    owner.network.intercept = () => undefined;
    await owner.walk('retry', 'back', 'pause', 'worlds');
    expect(namesInList(owner)).toEqual(['shared.0', 'world.0']);
  });

  test("a Wi-Fi login page that answers in the server's place counts as no answer", async () => {
    const owner = await openWindow(server);
    owner.network.intercept = () => ({ status: 200, body: '<html>Welcome</html>' });
    await owner.walk('pause', 'share', 'invite');
    expect(owner.message()).toBe('unreachableServer');
  });
});

describe('Show', () => {
  async function shown() {
    const owner = await openWindow(server, { mode: 'survival' });
    owner.game.teleport(20.5, 64, 20.5);
    await owner.game.settle();
    owner.game.setBlock(22, 64, 22, 'bricks');
    return { owner, link: await owner.share('show') };
  }

  test("a visitor stands on the owner's spot among what was built, while the owner is away", async () => {
    const { owner, link } = await shown();
    expect(owner.game.connection().state).toBe('local');
    owner.game.setBlock(23, 64, 23, 'glass');
    await owner.game.close();

    const visitor = await openWindow(server, { link });
    expect(visitor.game.player()).toMatchObject({ x: 20.5, z: 20.5 });
    expect([visitor.game.getBlock(22, 64, 22), visitor.game.getBlock(23, 64, 23)]).toEqual(['bricks', 'air']);
    expect(visitor.textOf('status')).toBe(STRINGS.snapshotStatus.en);
    expect(visitor.outside.dropped).not.toContain('join');
    await visitor.walk('pause');
    expect(visitor.ids()).not.toContain('keepCopy');
  });

  test('a copy can be kept once the owner allows it', async () => {
    const { owner, link } = await shown();
    await owner.walk('pause', 'worlds', 'snapshot.0', 'sendLink', 'allowCopy');
    const visitor = await openWindow(server, { link });
    await visitor.walk('pause', 'keepCopy', 'world.0');
    visitor.game.teleport(20.5, 64, 20.5);
    await visitor.game.settle();
    expect([visitor.game.connection().state, visitor.game.getBlock(22, 64, 22)]).toEqual(['local', 'bricks']);
  });

  test('withdrawing it puts its visitors out, and kills its link', async () => {
    const { owner, link } = await shown();
    const visitor = await openWindow(server, { link });
    await owner.walk('pause', 'worlds', 'snapshot.0', 'withdraw', 'withdraw');
    expect(namesInList(owner)).toEqual(['world.0']);
    await visitor.until(() => visitor.screen() === 'dialog');
    expect(visitor.message()).toBe('deletedServer');

    const late = await openWindow(server, { link });
    expect([late.message(), late.game.connection().state]).toEqual(['deadLinkServer', 'local']);
    expect(late.device.profile.read()).toBeNull();
  });

  test('the owner can show a shared world as it is now, and a member cannot', async () => {
    const { owner, friend } = await ownerAndFriend(server);
    owner.game.setBlock(3, 64, 3, 'glass');
    const visitor = await openWindow(server, { link: await owner.share('show') });
    expect([visitor.game.getBlock(3, 64, 3), visitor.game.players().length]).toEqual(['glass', 1]);
    await friend.walk('pause', 'share');
    expect(friend.ids().slice(0, 2)).toEqual(['back', 'invite']);
  });
});

test('a large world goes up in parts, behind a bar that fills', async () => {
  const owner = await openWindow(server);
  owner.session.game.send({
    type: 'paste',
    blueprint: jumble(128, 48, 128),
    at: { x: 2000, y: 70, z: 2000 },
  });
  await owner.game.settle();
  const shares = [];
  owner.network.intercept = ({ url }) =>
    void (url.includes('/parts/') && shares.push(owner.session.ui.screens.waiting.share()));
  await owner.share('show');
  expect(shares.length).toBeGreaterThan(1);
  expect(shares[1]).toBeGreaterThan(shares[0]);
  expect(owner.session.online.worlds.list).toHaveLength(1);
});

test('any world can be backed up to the server, and restored from it', async () => {
  const player = await openWindow(server);
  player.game.teleport(0.5, 64, 0.5);
  player.game.setBlock(2, 64, 2, 'bricks');
  await player.walk('pause', 'worlds', 'manage.0', 'backUpOnline', 'ok', 'delete', 'delete');
  expect(namesInList(player)).toEqual(['backup.0']);
  await player.walk('backup.0', 'restoreToDevice', 'world.0');
  expect(player.game.getBlock(2, 64, 2)).toBe('bricks');
});
