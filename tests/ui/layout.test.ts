import { GLYPH_LETTERS } from '../../assets/scripts/baked/glyphs';
import { readInsets } from '../../assets/scripts/platform/wechat/wechat-screen';
import { GOALS } from '../../assets/scripts/play/goals';
import { Container } from '../../assets/scripts/play/items/containers';
import { ITEMS, PALETTE } from '../../assets/scripts/play/items/items';
import { RECIPES, TRADES } from '../../assets/scripts/play/items/recipes';
import { Font } from '../../assets/scripts/ui/font';
import { STRINGS } from '../../assets/scripts/ui/strings';
import { GROUPS } from '../../assets/scripts/world/block-types';
import { blockId } from '../../assets/scripts/world/blocks';
import { begin } from '../support/sessions';

const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/** With four worlds, so that the list has pages. */
function everyScreen({ worlds, sharing }) {
  const containers = ['chest', 'furnace'].map((name) => [
    'container',
    { container: new Container(blockId(name), 0, 0, 0, null) },
  ]);
  const state = worlds.keeper.held.state;
  worlds.list = ['a', 'b', 'c', 'd'].map((id) => ({ id, state, problem: null, thumbnail: null }));
  const card = {
    name: 'a',
    width: 1,
    height: 1,
    depth: 1,
    blocks: 1,
    thumbnail: new Uint8Array(64 * 64 * 4),
  };
  sharing.shelf.own = Array.from({ length: 12 }, (_, i) => ({ id: `b${i}`, card, problem: null }));
  sharing.outbox.parcel = { from: 'pause', preview: {}, cargo: 'inLink', note: null };
  const tabs = ['controlsTab', 'viewTab', 'otherTab'].map((tab) => ['settings', { tab }]);
  return [
    ...['play', 'pause', 'bag', 'arrange', 'worlds', 'world', 'create'].map((name) => [
      name,
      { worldId: 'a' },
    ]),
    ...tabs,
    ...containers,
    ...GROUPS.map((group) => ['bag', { group }]),
    ['craft', { recipes: RECIPES }],
    ['trade', { visits: 1 }],
    ...['blueprints', 'blueprint', 'share'].map((name) => [name, { blueprintId: 'b0' }]),
    ['play', { photo: true }],
  ];
}

describe.each([
  [844, 390, 47, 21],
  [844, 340, 47, 21],
  [568, 320, 0, 0],
  [667, 375, 0, 0],
  [932, 430, 59, 21],
  [1180, 820, 0, 20],
])('at %i×%i with insets of %i and %i', (width, height, side, bottom) => {
  test.each([
    ['survival', false],
    ['creative', false],
    ['creative', true],
  ])(
    'every control in %s mode (left-handed: %s) is large enough, apart, and in the clear',
    (mode, leftHanded) => {
      const { session, game, platform } = begin({ mode, scheme: 'crosshair' });
      const capsule = { x: width - side - 97, y: 8, w: 87, h: 32 };
      platform.safeArea = { left: side, right: side, top: 0, bottom, capsule };
      session.resize(width, height, 2);
      session.ui.screens.change({ leftHanded });
      for (const [screen, menu] of everyScreen(session)) {
        session.ui.screens.open(screen, menu);
        const { controls } = game.ui();
        const faults = controls.flatMap((control, i) => [
          ...(Math.min(control.w, control.h) < 44 ? [`${control.id} is small`] : []),
          ...(control.x < side || control.x + control.w > width - side
            ? [`${control.id} is under the notch`]
            : []),
          ...(control.y < 0 || control.y + control.h > height - bottom ? [`${control.id} is cut off`] : []),
          ...(overlap(control, capsule) ? [`${control.id} is under the capsule`] : []),
          ...controls
            .slice(i + 1)
            .filter((other) => overlap(control, other))
            .map(({ id }) => `${control.id} overlaps ${id}`),
        ]);
        expect(controls.length).toBeGreaterThan(3);
        expect(faults).toEqual([]);
      }
    },
  );
});

test('on an upright phone every control is still on the screen', () => {
  const { session, game } = begin({ mode: 'creative' });
  session.resize(390, 844, 3);
  for (const [screen, menu] of everyScreen(session)) {
    session.ui.screens.open(screen, menu);
    expect(
      game.ui().controls.filter(({ x, y, w, h }) => x < 0 || y < 0 || x + w > 390 || y + h > 844),
    ).toEqual([]);
  }
});

test('the font has a glyph for every letter of every text, and they are not blank', () => {
  const texts = [...Object.values(STRINGS), ...[...ITEMS, ...GOALS].map(({ label }) => label)].flatMap(
    ({ en, zh }) => [en, zh],
  );
  expect([...texts.join('')].filter((letter) => !GLYPH_LETTERS.includes(letter))).toEqual([]);
  const font = new Font();
  const ink = (letter) => {
    const { x, y } = font.glyph(letter.charCodeAt(0));
    return Array.from(
      { length: 156 },
      (_, i) => font.bitmap.pixels[((y + Math.floor(i / 12)) * font.bitmap.width + x + (i % 12)) * 4 + 3],
    ).filter(Boolean).length;
  };
  expect([...GLYPH_LETTERS].filter((letter) => ink(letter) === 0)).toEqual([' ']);
});

test.each([
  ['turned with the game', { left: 47, right: 844, top: 0, bottom: 369, width: 797, height: 369 }, 47, 21],
  [
    'given for an upright phone',
    { left: 0, right: 390, top: 47, bottom: 810, width: 390, height: 763 },
    47,
    21,
  ],
  [
    'upright, with only a status bar',
    { left: 0, right: 390, top: 20, bottom: 844, width: 390, height: 824 },
    0,
    0,
  ],
  ['missing', undefined, 0, 0],
])('WeChat’s safe area is understood when it is %s', (_, safeArea, side, bottom) => {
  Object.assign(globalThis, {
    wx: { getSystemInfoSync: () => ({ windowWidth: 844, windowHeight: 390, safeArea }) },
  });
  expect(readInsets()).toEqual({ left: side, right: side, top: 0, bottom, capsule: null });
});

test.each([
  ['bag', 'block.', PALETTE, Array(9).fill(blockId('planks'))],
  ['trade', 'trade.', TRADES, RECIPES.slice(0, 3)],
])('the %s screen gains pages when its table outgrows it', (screen, prefix, table: unknown[], added) => {
  const { session, game } = begin({ mode: 'creative' });
  const { screens } = session.ui;
  const count = () => game.ui().controls.filter(({ id }) => id.startsWith(prefix)).length;
  screens.open(screen, { visits: 1, page: 0 });
  const before = count();
  table.push(...added);
  try {
    let seen = 0;
    for (let page = 0; seen < before + added.length; page++) {
      screens.open(screen, { page });
      const { controls } = game.ui();
      expect(controls.map(({ id }) => id)).toContain('next');
      expect(controls.filter((a, i) => controls.slice(i + 1).some((b) => overlap(a, b)))).toEqual([]);
      seen += count();
    }
    expect(seen).toBe(before + added.length);
  } finally {
    table.length -= added.length;
  }
});
