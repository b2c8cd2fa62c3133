/** What a new player is told, read from what is painted. */
import { GLYPH_LETTERS } from '../../assets/scripts/baked/glyphs';
import { COLORS } from '../../assets/scripts/ui/drawing/widgets';
import { parseSettings } from '../../assets/scripts/ui/settings';
import { HEALTH_NOTICE } from '../../assets/scripts/ui/strings/health-strings';
import { middleOf, tapControls } from '../support/actions';
import { begin, FRAME, play } from '../support/sessions';

const NOTICE = [
  '健康游戏忠告',
  '抵制不良游戏，拒绝盗版游戏。注意自我保护，谨防受骗上当。',
  '适度游戏益脑，沉迷游戏伤身。合理安排时间，享受健康生活。',
];

/** Each text on the panels, with where it is anchored. */
function written({ session: { ui } }) {
  const spies = ['text', 'shadowedText'].map((name) => jest.spyOn(ui.layers.panels, name));
  ui.rebuild();
  ui.draw();
  const texts = spies.flatMap((spy) => spy.mock.calls.map(([text, x]) => ({ text, x })));
  spies.forEach((spy) => spy.mockRestore());
  return texts;
}

const words = (started) => written(started).map(({ text }) => text);

async function inChinese(options = {}) {
  const started = await play(options);
  started.session.ui.screens.change({ language: 'zh' });
  return started;
}

function openChest({ game, session }) {
  game.setBlock(0, 65, -2, 'chest');
  session.ui.screens.open('container', { at: { x: 0, y: 65, z: -2 } });
}

describe('the healthy-play notice', () => {
  test('is on the loading screen in any language, in letters that the font has', () => {
    const started = begin();
    expect(started.game.ui().screen).toBe('loading');
    expect(words(started)).toEqual(expect.arrayContaining(NOTICE));
    expect([...HEALTH_NOTICE.join('')].filter((letter) => !GLYPH_LETTERS.includes(letter))).toEqual([]);
  });

  test.each([
    ['zh', true],
    ['en', false],
  ] as const)(
    'does not hold up play, and in %s stays over it for three seconds: %s',
    async (language, stays) => {
      const started = begin();
      const { session, game, run } = started;
      session.ui.screens.change({ language });
      run(100);
      await game.settle();
      run(2800);
      expect([game.ui().screen, words(started).includes(NOTICE[0])]).toEqual(['play', stays]);
      const paint = jest.spyOn(session.ui.layers.panels.batch, 'begin');
      run(200);
      expect(paint).toHaveBeenCalled();
      expect(words(started)).not.toContain(NOTICE[0]);
    },
  );

  test('has the age rating beside it, which a tap explains and which stays in the pause menu', async () => {
    const { session, game, run } = begin();
    const hasBadge = () => game.ui().controls.some(({ id, text }) => id === 'ageRating' && text === '8+');
    session.ui.screens.change({ language: 'zh' });
    run(100);
    session.ui.tap('ageRating');
    expect(session.ui.screens.dialog.text).toContain('适合8周岁及以上');
    session.ui.tap('ok');
    await game.settle();
    expect([game.ui().screen, hasBadge()]).toEqual(['play', true]);
    run(3000, 250);
    expect(hasBadge()).toBe(false);
    session.ui.tap('pause');
    expect(hasBadge()).toBe(true);
  });

  test('is followed by the publisher’s lines', () => {
    jest.isolateModules(() => {
      jest.doMock('../../assets/scripts/ui/strings/publisher', () => ({ PUBLISHER_LINES: ['8+', 'No. 1'] }));
      expect(jest.requireActual('../../assets/scripts/ui/strings/health-strings').HEALTH_NOTICE).toEqual([
        ...NOTICE,
        '8+',
        'No. 1',
      ]);
    });
  });
});

test.each([
  ['a new player', 'survival', false, [], 1],
  ['one who has lasted a night', 'survival', false, ['night'], 0],
  ['a peaceful one', 'survival', true, [], 0],
  ['a builder', 'creative', false, [], 0],
])('the coming night is announced once, if at all, to %s', async (_, mode, peaceful, done, times) => {
  const { session, game, run } = await play({ mode });
  session.ui.screens.change({ peaceful });
  session.game.player.goals.restore(done);
  const say = jest.spyOn(session.ui.screens, 'say');
  const warnings = () => say.mock.calls.filter(([key]) => key === 'duskHelp').length;
  game.setTime(16.5);
  run(15000, 250);
  expect(warnings()).toBe(0);
  run(25000, 250);
  expect(warnings()).toBe(times);
});

test.each([
  ['survival', 1],
  ['creative', 0],
])('in %s mode a goal that stays unmet shows its hint %i times', async (mode, times) => {
  const { session, run } = await inChinese({ mode });
  const show = jest.spyOn(session.ui.layers, 'showBanner');
  const count = () => show.mock.calls.filter(([text]) => text === '走到树前，长按树干').length;
  run(35000, 250);
  expect(count()).toBe(0);
  run(55000, 250);
  expect(count()).toBe(times);
});

test('logs become a pick without leaving the first page of crafting', async () => {
  const started = await play();
  started.game.give('log', 2);
  started.run(1000);
  tapControls(started, 'bag', 'tab.craft', 'craft.planks', 'craft.planks', 'craft.stick', 'craft.wood_pick');
  expect(started.game.inventory()).toContainEqual({ name: 'wood_pick', count: 1 });
});

test('what a choice says is still shown when its talk has closed', async () => {
  const started = await inChinese();
  const { conversation, events } = started.session.game.player;
  const label = { en: 'Ride', zh: '骑乘' };
  conversation.begin({
    title: label,
    text: label,
    choices: [{ label, act: () => events.showMessage('riding') }],
  });
  tapControls(started, 'choice.0');
  expect([started.game.ui().screen, words(started)]).toEqual([
    'play',
    expect.arrayContaining(['像走路一样操控，按向下的按钮下来']),
  ]);
});

test('the palette names the block that was tapped', async () => {
  const started = await inChinese({ mode: 'creative' });
  tapControls(started, 'bag', 'group.circuits', 'block.and_gate');
  expect(words(started)).toContain('与门');
});

test('the map explains the marks that it shows, and no others', async () => {
  const started = await inChinese({ preset: 'normal', seed: '3' });
  tapControls(started, 'map');
  await started.game.settle();
  expect(words(started).filter((text) => ['商人', '床', '包裹'].includes(text))).toEqual(['商人']);
});

test('a chest’s name stands over the chest’s slots', async () => {
  const started = await inChinese();
  openChest(started);
  const first = started.game.ui().controls.find(({ id }) => id === 'store.0');
  expect(written(started).find(({ text }) => text === '箱子').x).toBe(first.x + 4);
});

test('a chest’s rows are level with the bag’s and the hotbar', async () => {
  const { game, session } = await inChinese();
  openChest({ game, session });
  const rowsOf = (prefix) =>
    new Set(game.ui().controls.flatMap(({ id, y }) => (id.startsWith(prefix) ? [y] : [])));
  expect([rowsOf('store.').size, rowsOf('store.')]).toEqual([4, rowsOf('slot.')]);
});

test('a tool’s Do it is dark on gold, so that it stands out from grass', async () => {
  const started = await inChinese({ mode: 'creative' });
  const { game, input, session, run } = started;
  game.look(0, -30);
  tapControls(started, 'buildTools', 'tool.sphere');
  input.touch('down', 1, 422, 150);
  input.touch('up', 1, 422, 150);
  run(2 * FRAME);
  const [box, text] = [
    jest.spyOn(session.ui.layers.panels, 'box'),
    jest.spyOn(session.ui.layers.panels, 'text'),
  ];
  session.ui.rebuild();
  session.ui.draw();
  expect(box.mock.calls.filter(([, inside]) => inside === COLORS.gold)).toHaveLength(1);
  expect(text.mock.calls.find(([label]) => label === '确定')[4]).toBe(COLORS.ink);
});

test('a gauge follows a dragging finger in steps, and is stored when it lifts', async () => {
  const started = await play();
  const { game, input, session, platform, run } = started;
  tapControls(started, 'pause', 'settings');
  const [x, y] = middleOf(game, 'sensitivity');
  const state = () => [session.settings.sensitivity, parseSettings(platform.loadSettings()).sensitivity];
  input.touch('down', 1, x, y);
  input.touch('move', 1, x + 70, y);
  run(FRAME);
  expect(state()).toEqual([1.5, undefined]);
  input.touch('up', 1, x - 300, y);
  expect(state()).toEqual([0.4, 0.4]);
});

test('each hint stays until it has been done, and after that none comes back', async () => {
  const started = await play({ mode: 'creative' });
  const { game, input, run, platform } = started;
  const hintsOver = (seconds) => {
    const seen = Array.from({ length: seconds }, () => (run(1000, 250), words(started)));
    return ['walk', 'look', 'dig'].filter((word) => seen.flat().some((text) => text.includes(`to ${word}`)));
  };
  const drag = (x, y, dy, ms) => {
    input.touch('down', 1, x, y);
    input.touch('move', 1, x, y + dy);
    run(ms);
    input.touch('up', 1, x, y + dy);
    run(100);
  };
  run(60000, 250);
  expect(hintsOver(15)).toEqual(['walk', 'look', 'dig']);
  drag(...middleOf(game, 'stick'), -40, 200);
  drag(500, 100, 100, 100);
  expect(hintsOver(15)).toEqual(['dig']);
  drag(500, 200, 0, 50);
  expect([hintsOver(2), parseSettings(platform.loadSettings()).hintsSeen]).toEqual([['dig'], undefined]);
  drag(500, 200, 0, 400);
  expect([hintsOver(15), parseSettings(platform.loadSettings()).hintsSeen]).toEqual([[], true]);
});

test('the statistics are in the player’s language', async () => {
  const started = await inChinese();
  started.input.key(true, 'F3');
  started.run(600);
  expect(words(started)).toContainEqual(expect.stringMatching(/^绘制 \d+ 次 {2}三角形 \d+$/));
});
