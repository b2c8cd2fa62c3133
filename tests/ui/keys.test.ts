import { FlakyStore, openOn } from '../support/stores';

async function atKeyboard() {
  const opened = await openOn(new FlakyStore(), { mode: 'creative' });
  const press = async (code) => {
    for (const down of [true, false]) opened.input.key(down, code);
    await opened.game.settle();
    return opened.game.ui().screen;
  };
  return { ...opened, press };
}

test.each([
  ['KeyB', 'tools'],
  ['KeyE', 'bag'],
  ['KeyM', 'map'],
])('%s opens and closes the %s', async (code, screen) => {
  const { press } = await atKeyboard();
  expect([await press(code), await press(code)]).toEqual([screen, 'play']);
});

test.each(['Enter', 'NumpadEnter'])('%s presses the main button of a menu or a question', async (code) => {
  const { press, walk, session } = await atKeyboard();
  await walk('pause', 'worlds', 'newWorld', 'preset.flat');
  expect(await press(code)).toBe('play');
  await walk('pause', 'worlds', 'manage.1', 'delete');
  await press(code);
  expect([session.worlds.list.length, session.worlds.bin.length]).toEqual([1, 1]);
});

test('the guide to circuits goes back to where it was opened', async () => {
  const { press, walk, game, session } = await atKeyboard();
  await walk('pause', 'guide', 'guide.lamp', 'back');
  expect(game.ui().screen).toBe('pause');
  await walk('guide');
  expect([await press('Escape'), await press('Escape')]).toEqual(['pause', 'play']);
  session.ui.screens.open('guide');
  expect(await press('Escape')).toBe('play');
});
