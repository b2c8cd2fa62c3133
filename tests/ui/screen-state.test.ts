/** What each screen remembers after it has been closed, and what it starts afresh. */
import { slotOf, tapControls } from '../support/actions';
import { FRAME, play } from '../support/sessions';
import { FlakyStore, openOn } from '../support/stores';

const idsOf = (game, prefix) =>
  game
    .ui()
    .controls.map(({ id }) => id)
    .filter((id) => id.startsWith(prefix));

test('the palette and the settings open again at the tab that was chosen', async () => {
  const started = await play({ mode: 'creative' });
  tapControls(
    started,
    'bag',
    'group.circuits',
    'close',
    'pause',
    'settings',
    'tab.otherTab',
    'back',
    'settings',
  );
  expect(idsOf(started.game, 'language.')).toEqual(['language.zh', 'language.en']);
  tapControls(started, 'back', 'resume', 'bag');
  expect(idsOf(started.game, 'block.')).toContain('block.wire');
});

test('a picked stack is put down by closing the bag', async () => {
  const started = await play();
  started.game.give('stone', 9);
  tapControls(started, 'bag', 'slot.0', 'close', 'bag', 'slot.20');
  expect(slotOf(started.game, 'stone')).toBe(0);
});

test('the list of worlds keeps its page for a visit to one world, but not from the pause screen', async () => {
  const { game, walk } = await openOn(new FlakyStore());
  await walk('pause', 'worlds', 'manage.0', 'copy', 'manage.0', 'copy', 'manage.0', 'copy');
  await walk('page.next', 'manage.3', 'back');
  expect(idsOf(game, 'world.')).toEqual(['world.3']);
  await walk('back', 'worlds');
  expect(idsOf(game, 'world.')).toEqual(['world.0', 'world.1', 'world.2']);
});

test('a container of any size shows each of its slots on one page, and closes when it is broken', async () => {
  const crate = {
    name: 'crates:crate',
    label: { en: 'Crate', zh: '' },
    tiles: { side: 'planks' },
    hardness: 1,
    slots: 27,
  };
  const started = await play({ packs: [{ name: 'crates', blocks: [crate] }] });
  const { game, session, run } = started;
  game.setBlock(0, 65, -2, 'crates:crate');
  session.ui.screens.open('container', { at: { x: 0, y: 65, z: -2 } });
  const first = idsOf(game, 'store.');
  tapControls(started, 'next');
  expect(first.concat(idsOf(game, 'store.'))).toEqual(
    Array.from({ length: 27 }, (_, slot) => `store.${slot}`),
  );
  game.setBlock(0, 65, -2, 'air');
  run(FRAME);
  expect(game.ui().screen).toBe('play');
});
