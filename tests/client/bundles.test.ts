import { writeBuild } from '../../assets/bundles/importers/builds';
import { WildsGenerator } from '../../assets/bundles/wilds/v2/wilds-generator';
import { LOAD_TIMEOUT_MS } from '../../assets/scripts/client/bundles/bundle-loader';
import { finish } from '../../assets/scripts/core/finish';
import { writeLink } from '../../assets/scripts/storage/blueprints/link';
import { STRINGS } from '../../assets/scripts/ui/strings/strings';
import { provideWilds } from '../../assets/scripts/worldgen/generator';
import { newSpec } from '../../assets/scripts/worldgen/world-spec';
import { fileOf, jumble, openSharing, parseQuery } from '../support/sharing';

const HUT = finish(writeBuild(jumble(3, 4, 5), 'vox'));

/** A game whose downloads end only when the test calls their replies. */
async function openSlow() {
  const opened = await openSharing();
  const replies = [];
  opened.session.sharing.whenLoaded(() => undefined);
  opened.platform.loadBundle = (_, reply) => void replies.push(reply);
  const drop = (name = 'hut.vox') => opened.outside.listener.fileDropped(fileOf(HUT, name));
  const kept = () => opened.session.sharing.loaded.catalog.list.map(({ card }) => card?.name);
  return { ...opened, replies, drop, kept };
}

afterEach(() => jest.useRealTimers());

test('files that come during one download wait for it together, and a failure loses none', async () => {
  const { game, replies, drop, kept, walk, messages } = await openSlow();
  drop('a.vox');
  drop('b.vox');
  expect([game.ui().screen, replies.length]).toEqual(['waiting', 1]);
  replies[0](new Error('offline'));
  expect(messages()).toEqual([STRINGS.importersNotLoaded.en]);
  const retried = walk('retry');
  replies[1](null);
  await retried;
  expect(kept()).toEqual(expect.arrayContaining(['a', 'b']));
});

test.each([null, new Error('offline')])(
  'a download that was cancelled ends in silence (%s)',
  async (error) => {
    const { game, replies, drop, kept, walk, messages } = await openSlow();
    drop();
    await walk('cancel');
    replies[0](error);
    await game.settle();
    expect([game.ui().screen, messages()]).toEqual(['play', []]);
    expect(kept()).not.toContain('hut');
  },
);

test('a download that never ends becomes a failure, and serves the retry if it comes after all', async () => {
  const { game, replies, drop, kept, walk, messages } = await openSlow();
  jest.useFakeTimers();
  drop();
  jest.advanceTimersByTime(LOAD_TIMEOUT_MS - 1);
  expect(game.ui().screen).toBe('waiting');
  jest.advanceTimersByTime(1);
  jest.useRealTimers();
  expect(messages()).toEqual([STRINGS.importersNotLoaded.en]);
  replies[0](null);
  await walk('retry');
  expect(replies).toHaveLength(1);
  expect(kept()).toContain('hut');
});

test('a bundle that arrives but does not run is a failure', async () => {
  await jest.isolateModulesAsync(async () => {
    const { BundleLoader } = await import('../../assets/scripts/client/bundles/bundle-loader');
    const reply = jest.fn();
    new BundleLoader({ loadBundle: (_, done) => done(null), after: null }).load('example', reply);
    expect(reply.mock.calls[0][0].message).toContain('did not run');
  });
});

test('the world is saved while the example downloads', async () => {
  const { game, session, store, run, replies, walk } = await openSlow();
  game.setBlock(0, 70, 0, 'glass');
  const before = store.changes;
  session.worlds.playExample('Circuit court');
  run(100);
  await game.save();
  expect([game.ui().screen, replies.length]).toEqual(['waiting', 1]);
  expect(store.changes).toBeGreaterThan(before);
  replies[0](new Error('offline'));
  await walk('cancel');
  expect(game.getBlock(0, 70, 0)).toBe('glass');
});

test('a friend’s link drops an import that was waiting in the world before', async () => {
  const { game, session, outside, replies, drop, kept } = await openSlow();
  drop();
  outside.listener.shownWith(
    parseQuery(
      writeLink({ ...newSpec('9', 'flat'), spot: { ...session.game.player.describe(), hour: 9 } }, ''),
    ),
  );
  replies[0](null);
  await game.settle();
  expect(kept()).not.toContain('hut');
});

test('a script’s calls keep their order across a download, and one that fails changes nothing', async () => {
  const { game, replies, messages } = await openSlow();
  const failing = game.importBuild(HUT, 0, 70, 0);
  replies[0](new Error('offline'));
  await expect(failing).rejects.toThrow('The bundle "importers" could not be loaded: offline');
  expect([game.getBlock(0, 70, 0), messages()]).toEqual(['air', []]);

  const calls = [game.importBuild(HUT, 0, 70, 0), game.fill([0, 70, 0], [0, 70, 0], 'dirt')];
  replies[1](null);
  await Promise.all(calls);
  expect(game.getBlock(0, 70, 0)).toBe('dirt');
  expect(game.getBlock(1, 70, 0)).not.toBe('air');
});

describe('a wilds world', () => {
  const DRAFT = { name: 'Peaks', seed: '3', mode: 'creative', preset: 'wilds' } as const;
  const runBundle = () => provideWilds((...rest) => new WildsGenerator(...rest));
  afterEach(runBundle);

  test('is made once its land has come, and what was built in the old world meanwhile is kept', async () => {
    const { game, session, replies } = await openSlow();
    const { worlds } = session;
    const old = worlds.currentId;
    provideWilds(null);
    worlds.create(DRAFT);
    game.setBlock(0, 70, 0, 'glass');
    expect([worlds.currentId, replies.length]).toEqual([old, 1]);
    runBundle();
    replies[0](null);
    await worlds.finish();
    expect(worlds.current.held.state.preset).toBe('wilds');
    worlds.play(old);
    await game.settle();
    expect(game.getBlock(0, 70, 0)).toBe('glass');
  });

  test('is left as it was if its land cannot be had, and opens at the next try', async () => {
    const { session, replies, messages } = await openSlow();
    const { worlds } = session;
    const old = worlds.currentId;
    worlds.create(DRAFT);
    const peaks = worlds.currentId;
    worlds.play(old);
    provideWilds(null);
    worlds.play(peaks);
    replies[0](new Error('offline'));
    expect([worlds.currentId, messages()]).toEqual([old, [STRINGS.noLandFault.en]]);
    worlds.play(peaks);
    runBundle();
    replies[1](null);
    expect(worlds.currentId).toBe(peaks);
  });
});
