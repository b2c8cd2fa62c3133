import fc from 'fast-check';
import { itemId, ITEMS, stackLimit } from '../../assets/scripts/registry/items';
import { Slots } from '../../assets/scripts/sim/items/slots';
import { originsOf } from '../../assets/scripts/ui/catalog/origins';
import { click, countOf, lookAt, paintedTexts, tapControls } from '../support/actions';
import { countStacks } from '../support/headless';
import { play } from '../support/sessions';
import { CONTENT } from '../support/worlds';

test('sorting keeps every item and its wear, leaves the slots before it, and joins what can be joined', () => {
  const stack = fc.tuple(
    fc.constantFrom('air', 'dirt', 'coal', 'log', 'iron_pick'),
    fc.integer({ min: 1, max: 64 }),
  );
  fc.assert(
    fc.property(fc.array(stack, { minLength: 20, maxLength: 20 }), (stacks) => {
      const slots = new Slots(20);
      stacks.forEach(([name, count], slot) => {
        const isTool = stackLimit(itemId(name)) === 1;
        if (name !== 'air') slots.put(slot, itemId(name), isTool ? 1 : count, isTool ? count : 0);
      });
      const wears = () => [...slots.wears].filter(Boolean).sort();
      const before = [countStacks(slots.describe()), wears(), slots.describe(0, 3)];
      slots.sort(3, CONTENT.items);
      expect([countStacks(slots.describe()), wears(), slots.describe(0, 3)]).toEqual(before);
      const sorted = slots.describe(3);
      const ranks = sorted.map(({ name }) => CONTENT.items.indexOf(itemId(name)));
      expect(ranks).toEqual([...ranks].sort((a, b) => a - b));
      sorted.forEach(({ slot, name, count }, i) =>
        expect([slot, sorted[i + 1]?.name !== name || count === stackLimit(itemId(name))]).toEqual([i, true]),
      );
    }),
  );
});

test('a chest takes half a stack, stashes what it has already but not from the hotbar, and sorts', async () => {
  const started = await play();
  const { game, session } = started;
  const { inventory } = session.game.player;
  game.setBlock(0, 64, -2, 'chest');
  [
    [0, 'coal', 9],
    [1, 'dirt', 6],
    [12, 'coal', 30],
    [13, 'log', 2],
    [14, 'dirt', 1],
  ].forEach(([slot, name, count]) => inventory.put(slot as number, itemId(name as string), count as number));
  game.select(5);
  lookAt(game, 0, 64, -2);
  click(game, 'use');
  tapControls(started, 'halfStack', 'slot.0', 'slot.1', 'quickStack', 'sortStacks');
  const chest = session.game.containerAt({ x: 0, y: 64, z: -2 }) as unknown as Slots;
  expect(chest.describe().map(({ name, count }) => `${count} ${name}`)).toEqual(['4 dirt', '35 coal']);
  expect(['coal', 'dirt', 'log'].map((name) => countOf(game, name))).toEqual([4, 3, 2]);
});

test('a script is shown the 36 slots of the bag, and not what is worn', async () => {
  const started = await play();
  started.game.give('iron_helmet', 1);
  tapControls(started, 'bag', 'slot.0', 'worn.0');
  expect([started.game.inventory(), started.session.game.player.gear.perks.armour]).toEqual([
    Array(36).fill(null),
    0.15,
  ]);
});

test('a card that cannot be made opens the recipe book, which leads on to where its ingredients come from', async () => {
  const started = await play();
  tapControls(started, 'bag', 'tab.craft', 'craft.planks');
  expect(started.game.ui().screen).toBe('about');
  const log = started.game
    .ui()
    .controls.find(({ text }) => text === 'Oak log' || text === ITEMS[itemId('log')].label.en);
  tapControls(started, log.id);
  expect(paintedTexts(started).join(' ')).toContain('Trees');
  tapControls(started, 'back', 'back');
  expect(started.game.ui().screen).toBe('craft');
});

test('the way back out of the recipe book is short, however long it has been read', async () => {
  const started = await play();
  const { screens } = started.session.ui;
  const countBacks = (names) => {
    for (const name of names) screens.open('about', { item: itemId(name) });
    let backs = 0;
    for (; screens.isAt('about'); backs++) screens.goBack();
    return backs;
  };
  expect(countBacks(['planks', 'log', 'planks', 'log', 'planks', 'stick'])).toBe(2);
  expect(countBacks(['planks', 'log', 'stick', 'torch', 'coal', 'furnace', 'cobblestone', 'chest'])).toBe(5);
});

test('the recipe book says where every item of survival comes from', () => {
  const game = {
    content: CONTENT,
    landscape: { places: { kinds: ['village', 'temple', 'tomb', 'ruin', 'wreck', 'tower', 'mine'] } },
  };
  const unexplained = CONTENT.items
    .slice(1)
    .filter((item) => !ITEMS[item].creativeOnly && originsOf(item, game as never).length === 0);
  expect(unexplained.map((item) => ITEMS[item].name)).toEqual([]);
});

test.each(['normal', 'flat', 'wilds'])(
  'in %s land the journal has a step at every stage, and guides only to places that are there',
  async (preset) => {
    const started = await play({ preset, seed: '3' });
    const { goals, exploration } = started.session.game.player;
    const placed = goals.all.filter(({ place }) => place);
    const kinds = { normal: ['hut'], flat: [], wilds: ['village', 'tomb', 'temple'] }[preset];
    expect([...new Set(placed.map(({ place }) => place))]).toEqual(kinds);
    expect(goals.all.filter(({ deed }) => deed === 'base:candle_dragon')).toHaveLength(1);
    for (let done = 0; done <= goals.all.length; done++) {
      goals.restore(goals.all.slice(0, done).map(({ name }) => name));
      tapControls(started, 'journal');
      const next = goals.all[done];
      expect(paintedTexts(started).join(' ')).toContain((next?.label.en ?? 'Every goal is met').slice(0, 15));
      const isGuided = next?.place && preset === 'wilds';
      tapControls(started, isGuided ? 'guide.0' : 'back');
      if (isGuided) expect(started.game.locate(next.place)).toMatchObject(exploration.guide as object);
    }
  },
);
