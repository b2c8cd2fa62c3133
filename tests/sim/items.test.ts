import fc from 'fast-check';
import { itemId, ITEMS } from '../../assets/scripts/registry/items';
import { MemoryStore } from '../../assets/scripts/storage/memory-store';
import { click, countOf, kinds, lookAt, middleOf, slotOf, tapControls } from '../support/actions';
import { FRAME, play, TestPlatform } from '../support/sessions';
import { CONTENT } from '../support/worlds';

test('crafting takes what it needs or nothing, even with a full bag', async () => {
  const { game } = await play();
  game.give('birch_log', 1);
  expect([game.craft('stick'), game.craft('planks'), game.craft('stick'), game.craft('jade')]).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect([countOf(game, 'planks'), countOf(game, 'stick')]).toEqual([2, 4]);
  game.give('log', 5);
  game.give('planks', 62);
  game.give('dirt', 33 * 64);
  const full = game.inventory();
  expect([game.craft('planks'), game.inventory()]).toEqual([false, full]);
  expect(() => game.craft('plank')).toThrow('no block or item named "plank"');
});

test('any mix of woods makes sticks and tools, and meets the goal', async () => {
  const { game, run, session } = await play();
  game.give('birch_planks', 3);
  game.give('pine_planks', 3);
  run(FRAME);
  expect(session.game.player.goals.done).toEqual(['planks']);
  expect(['stick', 'wood_pick', 'stick'].map((name) => game.craft(name))).toEqual([true, true, false]);
  expect(['birch_planks', 'pine_planks', 'stick'].map((name) => countOf(game, name))).toEqual([0, 1, 2]);
});

test.each([
  ['planks', { log: 1, birch_log: 1, pine_log: 1 }, 12],
  ['bucket', { iron_ingot: 3, copper_ingot: 5 }, 2],
])('the card for %s works until all of %j is spent', async (name, stock, made) => {
  const started = await play();
  for (const [item, count] of Object.entries(stock)) started.game.give(item, count);
  tapControls(started, 'bag', 'tab.craft', ...Array(3).fill(`craft.${name}`));
  expect(countOf(started.game, name)).toBe(made);
});

test('a tool is faster on its own material, is needed for ore, and wears out', async () => {
  const { game, run } = await play();
  const breaks = (name, ms) => {
    game.setBlock(0, 65, -2, name);
    game.hold({ dig: true });
    run(ms);
    game.hold({});
    run(200);
    return game.getBlock(0, 65, -2) === 'air';
  };
  game.give('wood_pick', 1);
  expect([
    breaks('stone', 1200),
    breaks('stone', 1300),
    breaks('log', 1300),
    breaks('iron_ore', 9000),
  ]).toEqual([false, true, false, false]);
  for (let used = 1; used < 59; used++) breaks('glass', 200);
  expect(countOf(game, 'wood_pick')).toBe(1);
  breaks('glass', 200);
  expect(countOf(game, 'wood_pick')).toBe(0);
});

test('drops fall, merge, and fly to a player who has room', async () => {
  const { game, run, session } = await play();
  for (let i = 0; i < 10; i++) session.game.simulation.systems.drops.spill(20.5, 67, 0.5, itemId('coal'), 3);
  run(4000);
  expect(kinds(game).length).toBeLessThanOrEqual(3);
  expect(game.entities().every(({ y }) => y === 64)).toBe(true);
  game.teleport(20.5, 64, 0.5);
  run(500);
  expect([kinds(game), countOf(game, 'coal')]).toEqual([[], 30]);
});

test('a furnace smelts as much as its fuel allows, lit meanwhile, and goes on after reopening', async () => {
  const store = new MemoryStore();
  const first = await play({}, new TestPlatform(store));
  first.game.setBlock(0, 65, -2, 'furnace');
  for (const [name, count] of [
    ['iron_ore', 3],
    ['planks', 1],
    ['dirt', 1],
  ])
    first.game.give(name, count);
  click(first.game, 'use');
  tapControls(first, 'slot.0', 'slot.1', 'slot.2');
  first.run(5000);
  expect([first.game.getState(0, 65, -2).lit, countOf(first.game, 'dirt')]).toEqual([true, 1]);
  await first.game.close();

  const second = await play({}, new TestPlatform(store));
  second.run(15000);
  click(second.game, 'use');
  tapControls(second, 'store.2', 'store.0');
  expect([
    second.game.getState(0, 65, -2).lit,
    ...['iron_ingot', 'iron_ore'].map((name) => countOf(second.game, name)),
  ]).toEqual([false, 2, 1]);
});

test('by thumb, a stack is picked and put down, split, dragged and dropped', async () => {
  const started = await play();
  const { game, input, run } = started;
  game.give('stone', 9);
  tapControls(started, 'bag', 'slot.0', 'slot.20', 'slot.20', 'split', 'slot.3');
  input.touch('down', 1, ...middleOf(game, 'slot.20'));
  input.touch('move', 1, ...middleOf(game, 'slot.8'));
  input.touch('up', 1, ...middleOf(game, 'slot.8'));
  expect([3, 8, 20].map((slot) => game.inventory()[slot]?.count)).toEqual([4, 5, undefined]);
  tapControls(started, 'slot.8', 'drop');
  run(5000);
  expect([countOf(game, 'stone'), kinds(game)]).toEqual([4, ['drop']]);
});

test('no sequence of taps, two-fingered drags, breaks, deaths, journeys and reopenings makes or loses an item', async () => {
  const GIVEN = { bricks: 150, coal: 70, iron_pick: 2 };
  const place = fc.tuple(fc.integer({ min: 80, max: 760 }), fc.integer({ min: 70, max: 320 }));
  const actions = fc.oneof(
    { weight: 12, arbitrary: fc.tuple(fc.constantFrom('down', 'move', 'up'), fc.nat(1), place) },
    { weight: 12, arbitrary: fc.tuple(fc.constantFrom('tap', 'drag'), fc.nat(70), fc.nat(70)) },
    { weight: 5, arbitrary: fc.tuple(fc.constantFrom('bag', 'chest', 'chest', 'furnace', 'smash', 'wait')) },
    { weight: 1, arbitrary: fc.tuple(fc.constantFrom('die', 'travel', 'reopen', 'crash')) },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(actions, { minLength: 60, maxLength: 60 }), async (script) => {
      const store = new MemoryStore();
      let now = await play({}, new TestPlatform(store));
      for (const [name, count] of Object.entries(GIVEN)) now.game.give(name, count);
      await now.game.save();
      for (const [action, a, b] of script) {
        const { game, session, input, run } = now;
        const { containers, drops } = session.game.simulation.systems;
        const { inventory, vitals } = session.game.player;
        const slots = game.ui().controls.filter(({ id }) => /^(slot|store)\.|^split|^drop/.test(id));
        const slotAt = (number) => middleOf(game, slots[number % slots.length].id);
        if (['down', 'move', 'up'].includes(action)) {
          // Not the world, where a tap would build, nor the crafting tab.
          if (session.ui.screens.showsItems && b[1] > 120) input.touch(action, a, ...b);
        } else if ((action === 'tap' || action === 'drag') && slots.length > 0) {
          const to = slotAt(action === 'tap' ? a : b);
          input.touch('down', 5, ...slotAt(a));
          input.touch('up', 5, ...to);
        } else if (action === 'chest' || action === 'furnace') {
          if (game.getBlock(0, 65, -2) !== action) game.setBlock(0, 65, -2, action);
          session.ui.screens.open('container', { at: { x: 0, y: 65, z: -2 } });
        } else if (action === 'bag') session.ui.screens.open('bag');
        else if (action === 'smash') game.setBlock(0, 65, -2, 'air');
        else if (action === 'wait') run(2500, 250);
        else if (action === 'die') vitals.hurt(20, 'fall');
        else if (action === 'travel') {
          for (const x of [400, 0.5]) {
            game.teleport(x, 64, 0.5);
            await game.settle();
          }
        } else if (action === 'reopen' || action === 'crash') {
          await (action === 'reopen' ? game.close() : session.close());
          now = await play({}, new TestPlatform(store));
          continue;
        }
        game.frame(FRAME);
        const held = session.clientWorld.world.chunks.flatMap((chunk) =>
          containers.describe(chunk).flatMap(({ stacks }) => stacks),
        );
        const lying = drops.list.map(({ item, count }) => ({ name: ITEMS[item].name, count }));
        const totals = {};
        for (const { name, count } of [...inventory.describe(), ...held, ...lying])
          totals[name] = (totals[name] ?? 0) + count;
        expect(totals).toEqual(GIVEN);
      }
    }),
    { numRuns: 20, endOnFailure: true },
  );
});

test('a door is placed, swings and breaks whole; slabs and stairs are walked up, and a ladder climbed', async () => {
  const { game, run, fill, session } = await play();
  game.give('door', 1);
  lookAt(game, 0, 63.5, -2);
  click(game, 'use');
  game.look(0, 0);
  const walk = (ms) => {
    game.hold({ forward: 1 });
    run(ms);
    game.hold({});
    run(200);
    return game.player();
  };
  expect(walk(800).z).toBeCloseTo(-0.7, 3);
  click(game, 'use');
  expect([game.getState(0, 64, -2).open, walk(500).z < -2]).toEqual([true, true]);
  session.game.simulation.systems.breaker.breakBlock(0, 65, -2);
  run(600);
  expect([game.getBlock(0, 64, -2), countOf(game, 'door'), slotOf(game, 'door')]).toEqual(['air', 1, 0]);

  session.ui.screens.change({ autoJump: false });
  game.setBlock(0, 64, -5, 'plank_slab');
  game.setBlock(0, 64, -6, 'planks');
  game.setBlock(0, 65, -7, 'plank_stairs', { facing: '+z' });
  game.setBlock(0, 65, -8, 'planks');
  fill([0, 64, -30], [0, 70, -9], 'stone');
  expect(walk(2500).y).toBe(66);
  for (let y = 66; y <= 70; y++) game.setBlock(0, y, -8, 'ladder', { facing: '+z' });
  expect(walk(3000)).toMatchObject({ y: 71, health: 20 });
});

test('every block and item has a Chinese name of its own, and stairs and cobblestone have the usual ones', () => {
  const names = CONTENT.items.map((item) => ITEMS[item].label.zh);
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
  expect(
    ['cobblestone', 'cobblestone_stairs', 'plank_stairs'].map((name) => ITEMS[itemId(name)].label.zh),
  ).toEqual(['圆石', '圆石楼梯', '木楼梯']);
});
