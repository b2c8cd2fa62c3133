import fc from 'fast-check';
import { GLYPH_LETTERS } from '../../assets/scripts/baked/glyphs';
import { readInsets } from '../../assets/scripts/platform/wechat/wechat-screen';
import { blockId } from '../../assets/scripts/registry/blocks/block-table';
import { GROUPS } from '../../assets/scripts/registry/definitions/common';
import { ITEMS } from '../../assets/scripts/registry/items';
import { Container } from '../../assets/scripts/sim/items/container';
import { Font } from '../../assets/scripts/ui/drawing/font';
import { BUTTONS } from '../../assets/scripts/ui/settings';
import { STRINGS } from '../../assets/scripts/ui/strings/strings';
import { begin } from '../support/sessions';
import { CONTENT } from '../support/worlds';

const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/** A way to open each screen, in each of its layouts. There are four worlds, so that their list has pages. */
function everyScreen({ worlds, sharing, game, ui, platform }) {
  const { screens } = ui;
  const at = { x: 0, y: 0, z: 0 };
  const containers = ['chest', 'furnace'].map((name) => [
    name,
    () => {
      jest
        .spyOn(game, 'containerAt')
        .mockReturnValue(new Container(blockId(name), 0, 0, 0, game.content, null));
      screens.open('container', { at });
    },
  ]);
  const opening = (name, argument = undefined, state = {}) => [
    name,
    () => {
      screens.open(name, argument);
      if (name !== 'play') screens.setState(screens.menus[name], state);
    },
  ];
  platform.askText = (_, done) => done('stairs');
  const tapping = (name, mode, ...ids) => [
    `${name} ${ids.join(' ')}`,
    () => {
      screens.open('play');
      if (mode !== game.mode) return;
      if (mode === 'creative') game.send({ type: 'takeFromPalette', item: 'red_cloth' });
      screens.open(name);
      const find = (id) => ui.controls().find((control) => control.id === id);
      for (const id of ids) {
        for (let page = 0; !find(id) && page < 20; page++) find('next').tap();
        find(id).tap();
      }
    },
  ];
  const state = worlds.current.held.state;
  worlds.list = ['a', 'b', 'c', 'd'].map((id) => ({
    id,
    state,
    problem: null,
    thumbnail: null,
    deletedAt: null,
  }));
  worlds.bin = worlds.list.map((entry) => ({ ...entry, deletedAt: 0 }));
  const card = {
    name: 'a',
    width: 1,
    height: 1,
    depth: 1,
    blocks: 1,
    thumbnail: new Uint8Array(64 * 64 * 4),
  };
  sharing.whenLoaded(() => undefined);
  sharing.loaded.catalog.own = Array.from({ length: 12 }, (_, i) => ({ id: `b${i}`, card, problem: null }));
  sharing.outbox.prepared = {
    from: 'pause',
    preview: {},
    attachment: sharing.loaded.catalog.own[0],
    cargo: 'inLink',
    note: null,
  };
  return [
    ...[
      'play',
      'pause',
      'bag',
      'arrange',
      'worlds',
      'bin',
      'create',
      'map',
      'craft',
      'trade',
      'blueprints',
      'share',
      'attach',
    ].map((name) => opening(name)),
    opening('world', { id: 'a' }),
    tapping('create', game.mode, 'preset.flat'),
    opening('blueprint', { id: 'b0' }),
    ...['controlsTab', 'viewTab', 'otherTab'].map((tab) => opening('settings', undefined, { tab })),
    ...containers,
    ...GROUPS.map((group) => tapping('bag', 'creative', `group.${group}`)),
    ...['family.wood', 'family.stone'].map((id) => tapping('bag', 'creative', 'group.building', id)),
    tapping('craft', game.mode, 'group.building', 'family.wood'),
    tapping('craft', game.mode, 'search'),
    tapping('bag', 'creative', 'search'),
    tapping('play', 'creative', 'variants'),
    opening('play', { photo: true }),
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
      for (const [screen, open] of everyScreen(session)) {
        open();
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
        expect([screen, faults]).toEqual([screen, []]);
      }
    },
  );
});

const clashes = (controls) =>
  controls.flatMap((a, i) =>
    controls.slice(i + 1).flatMap((b) => (overlap(a, b) ? [`${a.id} on ${b.id}`] : [])),
  );

function onPhone(width, height, mode = 'creative') {
  const started = begin({ mode, scheme: 'crosshair' });
  const capsule = { id: 'capsule', x: width - 97, y: height > width ? 26 : 8, w: 87, h: 32 };
  started.platform.safeArea = { left: 0, right: 0, top: height > width ? 20 : 0, bottom: 0, capsule };
  started.session.resize(width, height, 2);
  const faults = () => {
    const { controls } = started.game.ui();
    const outside = controls.filter(({ x, y, w, h }) => x < 0 || y < 0 || x + w > width || y + h > height);
    return clashes(controls.concat(capsule)).concat(outside.map(({ id }) => `${id} is cut off`));
  };
  return { ...started, faults };
}

test.each([
  [390, 844, 'creative'],
  [390, 844, 'survival'],
  [320, 568, 'creative'],
  [320, 568, 'survival'],
])('on an upright phone of %i×%i every %s control is on the screen, and apart', (width, height, mode) => {
  const { session, faults } = onPhone(width, height, mode);
  for (const [screen, open] of everyScreen(session)) {
    open();
    expect([screen, faults()]).toEqual([screen, []]);
  }
});

test.each([
  [844, 390],
  [568, 320],
  [390, 844],
  [320, 568],
])('at %i×%i no control overlaps another, wherever buttons are put and however large', (width, height) => {
  const { session, game, faults } = onPhone(width, height);
  const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
  const place = fc.record({ x: share, y: share, size: fc.integer({ min: 44, max: 100 }) });
  const buttons = fc.record(Object.fromEntries(BUTTONS.map((name) => [name, place])), { requiredKeys: [] });
  session.ui.screens.open('play');
  session.ui.inspector.report = { x: 0, y: 0, z: 0, cell: blockId('delay'), status: 'live' };
  expect(game.ui().controls.map(({ id }) => id)).toContain('part.more');
  fc.assert(
    fc.property(buttons, fc.boolean(), (moved, leftHanded) => {
      session.ui.screens.change({ buttons: moved, leftHanded });
      expect(faults()).toEqual([]);
    }),
    { seed: 8, numRuns: 200 },
  );
});

test('the font has a glyph for every letter of every text, and they are not blank', () => {
  const texts = [
    ...Object.values(STRINGS),
    ...[...CONTENT.items.map((item) => ITEMS[item]), ...CONTENT.goals].map(({ label }) => label),
  ].flatMap(({ en, zh }) => [en, zh]);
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

const EXTRA_BLOCKS = Array.from({ length: 60 }, (_, i) => ({
  name: `more_blocks:extra_${i}`,
  label: { en: 'Extra', zh: '' },
  tiles: { side: 'planks' },
  hardness: 1,
}));

test.each([
  ['bag', 'block.', { name: 'more_blocks', blocks: EXTRA_BLOCKS }, 60],
  [
    'trade',
    'trade.',
    { name: 'more_trades', trades: ['dirt', 'sand', 'clay'].map((name) => [name, 'stone']) },
    3,
  ],
] as const)(
  'the %s screen gains pages when a pack makes its list outgrow it',
  (screen, prefix, pack, added) => {
    const opened = (packs) => {
      const { session, game } = begin({ mode: 'creative', packs });
      session.ui.screens.open(screen);
      return () => ({
        controls: game.ui().controls,
        next: session.ui.screens.build().controls.find(({ id }) => id === 'next'),
      });
    };
    const idsOf = ({ controls }) => controls.map(({ id }) => id).filter((id) => id.startsWith(prefix));
    const before = idsOf(opened([])());
    const page = opened([pack]);
    const seen = [];
    while (seen.length < before.length + added) {
      expect(clashes(page().controls)).toEqual([]);
      seen.push(...idsOf(page()));
      page().next.tap();
    }
    expect([seen.length, new Set(seen).size]).toEqual([before.length + added, before.length + added]);
  },
);
