/** Finding things in the creative bag and in crafting, and changing what is held during play. */
import { GROUPS } from '../../assets/scripts/registry/definitions/common';
import { ITEMS } from '../../assets/scripts/registry/items';
import { catalogOf } from '../../assets/scripts/ui/catalog/catalog';
import { countOf, hesitate, middleOf, paintedTexts, tapControls } from '../support/actions';
import { FRAME, play, TestPlatform } from '../support/sessions';

const COLOURS =
  'white silver grey black brown red orange yellow lime green teal sky blue purple magenta pink';

/** The slots of the first release that families might have hidden, by tab. */
const RELEASED = {
  building: `log birch_log pine_log planks birch_planks pine_planks cobblestone stone_bricks bricks plaster roof_tiles
    thatch lacquer glass lattice plank_slab plank_stairs cobblestone_slab cobblestone_stairs stone_brick_slab
    stone_brick_stairs roof_tile_slab roof_tile_stairs copper_block iron_block gold_block jade_block`,
  home: `lantern torch door ladder chest furnace bed ${COLOURS.replace(/\w+/g, '$&_cloth')}`,
  ground: 'grass dirt stone sand sandstone gravel clay snow basalt coal_ore jade_ore crystal',
  plants: 'leaves blossom sapling peach_sapling tall_grass reeds cactus bellflower',
};

async function playing(options = {}, platform = new TestPlatform()) {
  const started = await play({ mode: 'creative', ...options }, platform);
  const { game, session, input } = started;
  session.ui.screens.change({ language: 'en' });
  const ids = (prefix) =>
    game
      .ui()
      .controls.filter(({ id }) => id.startsWith(prefix))
      .map(({ id }) => id.slice(prefix.length));
  const tap = (...names) => tapControls(started, ...names);
  const slide = (from, to) => {
    hesitate(started);
    input.touch('down', 1, from[0], from[1]);
    input.touch('up', 1, to[0], to[1]);
    started.run(3 * FRAME);
  };
  return {
    ...started,
    ids,
    tap,
    slide,
    held: () => ITEMS[session.game.player.inventory.held].name,
    press: (code) => [true, false].forEach((down) => input.key(down, code)),
    search(typed) {
      platform.askText = (_, done) => done(typed);
      tap('search');
    },
    /** Calls `visit` on each page in turn, and ends on the first. */
    eachPage(visit) {
      const first = ids('').join();
      do {
        visit();
        if (ids('next').length > 0) tap('next');
      } while (ids('').join() !== first);
    },
  };
}

describe('the creative bag', () => {
  test('keeps the released slots on the first page of their tabs, even on the smallest phone', async () => {
    const { session, tap, ids } = await playing();
    session.resize(568, 320, 2);
    tap('bag');
    for (const [group, names] of Object.entries(RELEASED)) {
      tap(`group.${group}`);
      expect(ids('block.')).toEqual(expect.arrayContaining(names.split(/\s+/)));
    }
  });

  test('has every item in its tab, in a slot or a folder, and no tab is longer than two pages', async () => {
    const { session } = await playing();
    const { content } = session.game;
    const tabs = GROUPS.map((group) => catalogOf(content).tab(group));
    const listed = tabs.flat().flatMap(({ items }) => items);
    expect(listed.sort()).toEqual([...content.palette].sort());
    expect(Math.max(...tabs.map(({ length }) => length))).toBeLessThanOrEqual(72);
  });

  test('names a folder, and opens it on the plainest form', async () => {
    const started = await playing();
    const { tap, held } = started;
    tap('bag');
    expect(paintedTexts(started)).toEqual(expect.arrayContaining(['Wood', 'Stone', 'Glass']));
    tap('family.wood');
    expect(paintedTexts(started)).toContain('Wood');
    tap('material.maple');
    expect(held()).toBe('maple_planks');
  });

  test('opens a family, where a form keeps the material and a material keeps the form', async () => {
    const { game, tap, held, ids, press } = await playing();
    tap('bag', 'family.wood');
    expect(held()).toBe('grass');
    const choices = [ids('form.'), ids('material.')];
    tap('form.fence', 'material.birch');
    expect(held()).toBe('birch_fence');
    tap('slot.1', 'form.stairs');
    expect(game.inventory().slice(0, 2)).toMatchObject([{ name: 'birch_fence' }, { name: 'birch_stairs' }]);
    expect([ids('form.'), ids('material.')]).toEqual(choices);
    press('Escape');
    tap('group.home', 'block.red_cloth', 'variants', 'form.carpet');
    expect(held()).toBe('red_carpet');
    tap('close', 'bag');
    expect(ids('block.')).toContain('torch');
  });

  test('searches, turns pages by a swipe without taking anything, and goes back to the tab', async () => {
    const started = await playing();
    const { game, tap, held, ids, search, slide } = started;
    tap('bag');
    search('louti');
    const first = ids('block.');
    const [x, y] = middleOf(game, `block.${first[5]}`);
    slide([x, y], [x - 90, y + 12]);
    expect([held(), ids('block.').filter((name) => first.includes(name))]).toEqual(['grass', []]);
    search('红玻璃');
    tap('block.red_glass');
    expect(held()).toBe('red_glass');
    search('qqqq');
    expect(paintedTexts(started)).toContain('Nothing by that name. Try fewer letters');
    search(' ');
    expect(ids('block.')).toContain('bricks');
  });

  test('lists what was taken or placed, newest first, without moving it under the finger, and stores the list', async () => {
    const { game, tap, ids, slide, platform } = await playing();
    game.look(0, -40);
    slide([422, 195], [422, 195]);
    tap('bag', 'block.bricks', 'block.thatch', 'group.recent', 'block.grass');
    expect(ids('block.')).toEqual(['thatch', 'bricks', 'grass']);
    tap('close', 'bag');
    expect(ids('block.')).toEqual(['grass', 'thatch', 'bricks']);

    const next = new TestPlatform();
    const stored = JSON.parse(platform.loadSettings());
    next.storeSettings(JSON.stringify({ recentItems: ['gone:block', ...stored.recentItems] }));
    const later = await playing({}, next);
    later.tap('bag', 'group.recent');
    expect(later.ids('block.')).toEqual(['grass', 'thatch', 'bricks']);
  });
});

describe('during play', () => {
  test('the tray and the keys step through forms and colours, and wrap round', async () => {
    const { session, tap, held, ids, press } = await playing();
    expect(ids('variants')).toEqual([]);
    session.game.send({ type: 'takeFromPalette', item: 'white_cloth' });
    tap('variants', 'tray.material.previous');
    expect(held()).toBe('pink_cloth');
    tap('tray.form.pink_carpet', 'tray.material.next');
    expect(held()).toBe('white_carpet');
    tap('variants');
    expect(ids('tray.')).toEqual([]);
    press('KeyH');
    expect(held()).toBe('silver_carpet');
    const forms = Array.from({ length: 12 }, () => (press('KeyG'), held()));
    expect([forms.includes('silver_cloth'), forms.every((name) => name.startsWith('silver_'))]).toEqual([
      true,
      true,
    ]);
  });

  test('in survival the tray offers only what is carried, and nothing is gained or lost', async () => {
    const { game, tap, held, ids } = await playing({ mode: 'survival' });
    game.give('red_cloth', 5);
    expect([ids('variants'), ids('pick')]).toEqual([[], []]);
    game.give('dirt', 8 * 64);
    game.give('blue_cloth', 7);
    tap('variants');
    expect(ids('tray.')).toEqual(['material.red_cloth', 'material.blue_cloth']);
    tap('tray.material.blue_cloth');
    expect([held(), countOf(game, 'red_cloth'), countOf(game, 'blue_cloth')]).toEqual(['blue_cloth', 5, 7]);
  });

  test('a thumb picks the next block that it taps, or with a crosshair the one aimed at', async () => {
    const { game, session, tap, held, slide, run } = await playing();
    game.setBlock(0, 65, -2, 'red_glass');
    tap('pick');
    slide([422, 195], [422, 195]);
    expect([held(), game.getBlock(0, 65, -1), session.game.player.toolbox.tool]).toEqual([
      'red_glass',
      'air',
      'hand',
    ]);
    session.ui.screens.change({ scheme: 'crosshair' });
    game.setBlock(0, 65, -2, 'lantern');
    run(2 * FRAME);
    tap('pick');
    expect([held(), game.inventory()[0].name]).toEqual(['lantern', 'red_glass']);
  });

  test.each([
    ['creative', true],
    ['creative', false],
    ['survival', true],
  ])('the middle button picks in %s mode (pointer locked: %s)', async (mode, isLocked) => {
    const started = await playing({ mode });
    const { game, input, run, held, platform } = started;
    const click = () => {
      run(2 * FRAME);
      [true, false].forEach((down) => input.mouseButton(down, 1, 422, 195));
      run(3 * FRAME);
    };
    [true, false].forEach((down) => input.mouseButton(down, 0, 422, 60));
    platform.listener.pointerLockChanged(isLocked);
    game.setBlock(0, 65, -2, 'bricks');
    if (mode === 'survival') {
      click();
      expect(paintedTexts(started)).toContain('There is none of that in your bag');
      game.give('dirt', 9 * 64);
      game.give('bricks', 3);
    }
    click();
    expect([held(), game.getBlock(0, 65, -2), game.getBlock(0, 65, -1)]).toEqual(['bricks', 'bricks', 'air']);
  });
});

describe('crafting', () => {
  test('makes five or a stack at a tap, and no more than there are ingredients for', async () => {
    const { game, tap } = await playing({ mode: 'survival' });
    game.give('log', 25);
    tap('bag', 'tab.craft', 'batch');
    const counts = [['craft.planks'], ['batch', 'craft.planks'], ['craft.planks']].map((ids) => {
      tap(...ids);
      return [countOf(game, 'log'), countOf(game, 'planks')];
    });
    expect(counts).toEqual([
      [20, 20],
      [4, 84],
      [0, 100],
    ]);
    tap('tab.bag', 'tab.craft', 'craft.stick');
    expect(countOf(game, 'stick')).toBe(4);
  });

  test('puts what can be made first, in a group, a folder and a search', async () => {
    const { game, tap, ids, search } = await playing({ mode: 'survival' });
    game.give('pine_planks', 20);
    tap('bag', 'tab.craft', 'group.building', 'family.wood');
    const cards = ids('craft.');
    expect(cards[0]).toBe('pine_slab');
    expect(cards.filter((name) => /birch|maple/.test(name))).toEqual([]);
    search('stairs');
    expect(ids('craft.').slice(0, 2)).toEqual(['pine_stairs', 'plank_stairs']);
    tap('craft.pine_stairs', 'back');
    expect([countOf(game, 'pine_stairs') > 0, ids('family.').includes('wood')]).toEqual([true, true]);
  });

  test('has a card for everything that has a recipe, and keeps the released ones out of folders', async () => {
    const { session, tap, ids, eachPage } = await playing({ mode: 'survival' });
    const [outer, inner] = [[], []];
    tap('bag', 'tab.craft');
    eachPage(() => {
      outer.push(...ids('craft.'));
      for (const family of ids('family.')) {
        tap(`family.${family}`);
        eachPage(() => inner.push(...ids('craft.')));
        tap('back');
      }
    });
    const made = new Set(session.game.content.recipes.map(({ gives }) => ITEMS[gives.item].name));
    expect(outer.concat(inner).sort()).toEqual([...made].sort());
    const released = Object.values(RELEASED).join(' ').split(/\s+/);
    expect(inner.filter((name) => released.includes(name))).toEqual([]);
    expect(inner).toEqual(expect.arrayContaining(['armchair', 'bracket', 'stone_lion', 'candle']));
    expect(outer.length).toBeLessThan(100);
  });
});
