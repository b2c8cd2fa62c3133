import { itemId } from '../../assets/scripts/registry/items';
import { STRINGS } from '../../assets/scripts/ui/strings/strings';
import { click, hesitate, middleOf, paintedTexts, tapControls } from '../support/actions';
import { play } from '../support/sessions';

function drag(started, from, to) {
  hesitate(started);
  started.input.touch('down', 1, ...from);
  started.input.touch('move', 1, ...to);
  started.input.touch('up', 1, ...to);
}

/** An open chest or furnace with a full stack of each of `contents`, and three of `held` in the first slot of the bag. */
async function opened(block, contents, held) {
  const started = await play();
  const { game, session } = started;
  session.ui.screens.change({ language: 'en' });
  game.setBlock(0, 65, -2, block);
  const container = session.game.simulation.systems.containers.at(0, 65, -2);
  contents.forEach((name, slot) => name && container.put(slot, itemId(name), 64));
  click(game, 'use');
  game.give(held, 3);
  return started;
}

test('a stack that is taken by its corner lands under the finger', async () => {
  const started = await play();
  const { game } = started;
  game.give('stone', 9);
  tapControls(started, 'bag');
  const [from, to] = [middleOf(game, 'slot.0'), middleOf(game, 'slot.20')];
  drag(started, [from[0] - 18, from[1] - 18], [to[0] + 15, to[1] + 15]);
  expect(game.inventory().findIndex(Boolean)).toBe(20);
});

test.each([
  ['chestFull', 'chest', Array(24).fill('dirt'), 'stone', null],
  ['notForFurnace', 'furnace', [], 'dirt', null],
  ['slotTaken', 'furnace', ['sand'], 'iron_ore', null],
  ['notFuel', 'furnace', [], 'dirt', 'store.1'],
  ['notSmeltable', 'furnace', [], 'coal', 'store.0'],
  ['outputOnly', 'furnace', [], 'coal', 'store.2'],
])('a refusal says %s', async (reason, block, contents, held, draggedTo) => {
  const started = await opened(block, contents, held);
  const { game } = started;
  expect(paintedTexts(started)).not.toContain(STRINGS[reason].en);
  if (draggedTo) drag(started, middleOf(game, 'slot.0'), middleOf(game, draggedTo));
  else tapControls(started, 'slot.0');
  expect(paintedTexts(started)).toContain(STRINGS[reason].en);
  expect(game.inventory()[0]).toEqual({ name: held, count: 3 });
});

test('an upright phone shows a whole chest above the bag, in slots that a thumb can hit', async () => {
  const started = await opened('chest', [], 'dirt');
  started.session.resize(390, 844, 2);
  const find = (id) => started.game.ui().controls.find((control) => control.id === id);
  expect(find('store.23').y + find('store.23').h).toBeLessThan(find('slot.9').y);
  expect(find('store.0').w).toBe(39);
  tapControls(started, 'close', 'bag');
  expect(find('worn.0').w).toBe(39);
});

test('a full bag says so when a chest is emptied into it', async () => {
  const started = await opened('chest', ['jade'], 'dirt');
  started.game.give('dirt', 36 * 64 - 3);
  tapControls(started, 'store.0');
  expect(paintedTexts(started)).toContain('Your bag is full');
});

test.each([
  ['outputBlocked', ['iron_ore', 'coal', 'glass'], 'store.2'],
  ['outputBlocked', ['sand', 'coal', 'glass'], 'store.2'],
  ['needsFuel', ['sand'], 'slot.0'],
])('a furnace says %s for %j, until it is put right', async (reason, contents, cure) => {
  const started = await opened('furnace', contents, 'pine_planks');
  expect(paintedTexts(started)).toContain(STRINGS[reason].en);
  tapControls(started, cure);
  expect(paintedTexts(started)).not.toContain(STRINGS[reason].en);
});

test('a log that is tapped goes under what the furnace is to cook', async () => {
  const started = await opened('furnace', ['raw_meat'], 'birch_log');
  tapControls(started, 'slot.0');
  started.run(4500, 250);
  tapControls(started, 'store.2');
  expect(started.game.inventory()[0]).toEqual({ name: 'roast_meat', count: 1 });
});

test('the map says how far above or below a bundle or the bed is', async () => {
  const started = await play();
  const { session, run } = started;
  session.ui.screens.change({ language: 'en' });
  const bundles = [19, 65].map((y) => ({ x: 5, y, z: 5 }));
  Object.assign(session.game.player.respawn, { bed: { x: -30, y: 70, z: 0 }, keepsakes: bundles });
  tapControls(started, 'map');
  run(3000);
  expect(paintedTexts(started).filter((line) => /above|below/.test(line))).toEqual([
    '6 blocks above',
    '45 blocks below',
  ]);
});
