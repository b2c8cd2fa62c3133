import { finish } from '../../../assets/scripts/core/finish';
import { writeBuild } from '../../../assets/bundles/importers/builds';
import { jumble } from '../sharing';

const HUT = Buffer.from(finish(writeBuild(jumble(3, 4, 5), 'vox')));

/** What the game, the engine and the browser log of a download that fails. */
const FAILED_DOWNLOAD =
  /could not be loaded|load subpackage|ERR_INTERNET_DISCONNECTED|assets\/\w+\/(index|config)|Error 4928/i;

/** Sets the state of the network, and lists the bundles, but for the main one, whose scripts have been asked for. */
async function networkOf(player, target) {
  if (target.endsWith('wechat'))
    return {
      set: (state) => player.phone('setNetwork', state),
      requests: () => player.phone('subpackageRequests'),
    };
  const { page } = player;
  const held = [];
  let state = 'up';
  const answer = (route) =>
    state === 'stalled'
      ? held.push(route)
      : state === 'up'
        ? route.continue()
        : route.abort('internetdisconnected');
  await page.route(/\/(bundles|assets)\//, answer);
  const urls = await page.evaluate(`performance.getEntriesByType('resource').map(({ name }) => name)`);
  page.on('request', (request) => urls.push(request.url()));
  return {
    set: (next) => ((state = next), Promise.all(held.splice(0).map(answer))),
    requests: async () =>
      urls.flatMap((url) => /\/(?:bundles|assets)\/(?!main\b)(\w+)(?:\/index)?\.js\b/.exec(url)?.[1] ?? []),
  };
}

export function bundleScenarios(lab, target) {
  const walk = async (player, ...ids) => {
    for (const id of ids) {
      await player.tap(id);
      await player.game.settle();
    }
  };
  const screenOf = async (player) => (await player.game.ui()).screen;
  const forgiveFailedDownloads = (player) => {
    expect(player.problems).toContainEqual(expect.stringContaining('could not be loaded'));
    player.problems = player.problems.filter((problem) => !FAILED_DOWNLOAD.test(problem));
  };

  test('the example is downloaded when first asked for, again after each failure, and never once it is stored', async () => {
    const player = await lab.playFlat(target);
    const network = await networkOf(player, target);
    await walk(player, 'pause', 'worlds');
    expect(await network.requests()).toEqual([]);

    await network.set('stalled');
    await player.tap('example');
    for (let tries = 0; tries < 200 && (await screenOf(player)) !== 'waiting'; tries++) await player.run(17);
    expect(await screenOf(player)).toBe('waiting');
    await network.set('down');
    await player.game.settle();
    await walk(player, 'retry');
    expect(await screenOf(player)).toBe('dialog');
    forgiveFailedDownloads(player);

    await network.set('up');
    await walk(player, 'retry');
    expect(await network.requests()).toEqual(['example', 'example', 'example']);
    expect((await player.game.inventory())[0].name).toBe('wire');

    await player.relaunch('preset=flat&seed=1&tier=low');
    expect((await player.game.inventory())[0]).toBeNull();
    await network.set('down');
    await walk(player, 'pause', 'worlds', 'example');
    expect((await player.game.inventory())[0].name).toBe('wire');
  });

  test('a file that is picked with no network is imported by the retry, and the importers then stay loaded', async () => {
    const player = await lab.playFlat(target, { query: 'mode=creative' });
    const network = await networkOf(player, target);
    await walk(player, 'buildTools', 'tool.blueprint');
    expect(await network.requests()).toEqual(['blueprints']);
    if (target.endsWith('wechat'))
      await expect(player.phone('require', 'subpackages/importers/game.js')).rejects.toThrow(
        'is not defined',
      );

    await network.set('down');
    await player.chooseFile('importFile', HUT, 'hut.vox');
    expect(await screenOf(player)).toBe('dialog');
    await expect(player.game.exportBuild([0, 63, 0], [1, 63, 1], 'vox')).rejects.toThrow(
      'could not be loaded',
    );
    forgiveFailedDownloads(player);

    await network.set('up');
    await walk(player, 'retry', 'buildTools', 'tool.blueprint');
    expect((await player.game.ui()).controls.map(({ text }) => text)).toContain('hut');
    await network.set('down');
    const file = await player.game.exportBuild([0, 63, 0], [1, 63, 1], 'vox');
    expect(Buffer.from(Object.values<number>(file)).toString('latin1', 0, 4)).toBe('VOX ');
    expect(await network.requests()).toEqual(['blueprints', 'importers', 'importers', 'importers']);
  });
}
