import { readFileSync } from 'node:fs';
import { BUNDLED_STRINGS } from '../../assets/bundles/online/strings/bundled-strings';
import { fromRoot, listTree } from '../../tools/paths';
import { openWindow, queryOf, useServer } from './devices';

const server = useServer();

/** Downloads of this bundle take a moment, and fail until the test says otherwise. */
function downloads(isDown = true) {
  const state = {
    isDown,
    asked: [],
    loadBundle(name, reply) {
      if (name !== 'online') return reply(null);
      state.asked.push(name);
      setTimeout(() => reply(state.isDown ? new Error('No network.') : null), 5);
    },
  };
  return state;
}

test('a lone player pauses, lists worlds and saves without the bundle', async () => {
  const { asked, loadBundle } = downloads();
  const alone = await openWindow(server, { loadBundle });
  await alone.walk('pause', 'settings', 'back', 'worlds');
  await alone.game.save();
  expect([alone.screen(), asked]).toEqual(['worlds', []]);
});

test('a failed download offers a retry, which goes on with the invitation and loses nothing', async () => {
  const network = downloads();
  const owner = await openWindow(server, { loadBundle: network.loadBundle });
  owner.game.teleport(0.5, 64, 0.5);
  owner.game.setBlock(2, 64, 2, 'bricks');
  await owner.walk('pause', 'share', 'invite');
  expect([owner.message(), owner.game.connection().state]).toEqual(['onlineNotLoaded', 'local']);
  await expect(owner.game.invite(server.url)).rejects.toThrow('could not be loaded');
  network.isDown = false;
  await owner.walk('retry');
  expect([owner.screen(), owner.game.connection().state]).toEqual(['invitation', 'online']);
  expect(owner.game.getBlock(2, 64, 2)).toBe('bricks');
});

test('a launch into a room starts alone if the bundle fails, and a retry joins', async () => {
  const owner = await openWindow(server);
  const link = await owner.share('invite');
  owner.session.close();
  for (const launch of [{ link }, { device: owner.device }]) {
    const network = downloads();
    const player = await openWindow(server, { ...launch, loadBundle: network.loadBundle });
    expect([player.message(), player.game.connection().state]).toEqual(['onlineNotLoaded', 'local']);
    network.isDown = false;
    await player.walk('retry');
    expect(player.game.connection().state).toBe('online');
  }
});

test('a card that is opened during play fetches the bundle once, however often it is heard', async () => {
  const query = queryOf(await (await openWindow(server)).share('invite'));
  const { asked, loadBundle } = downloads(false);
  const friend = await openWindow(server, { loadBundle });
  friend.outside.listener.shownWith(query);
  friend.outside.listener.shownWith(query);
  expect(friend.screen()).toBe('waiting');
  await friend.game.settle();
  expect([friend.screen(), friend.game.connection().state, asked]).toEqual(['play', 'online', ['online']]);
});

test('no main script names the words that come with the bundle', () => {
  const sources = ['ui', 'client', 'components'].flatMap((name) => {
    const folder = fromRoot('assets/scripts', name);
    return listTree(folder).files.map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  });
  const isNamed = (key) => sources.some((source) => source.includes(`'${key}'`));
  expect(Object.keys(BUNDLED_STRINGS).filter(isNamed)).toEqual([]);
});
