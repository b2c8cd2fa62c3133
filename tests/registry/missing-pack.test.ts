import { definePack } from '../../assets/scripts/registry/checks/define-pack';
import { UNKNOWN_LABEL } from '../../assets/scripts/registry/definitions/common';
import { ITEMS } from '../../assets/scripts/registry/items';
import { Rig } from '../circuits/rig';
import { countOf, kinds, slotOf } from '../support/actions';
import { FlakyStore, openOn } from '../support/stores';
import { CONTENT } from '../support/worlds';

const LABEL = { en: 'Test', zh: '测试' };
const block = (name, more) => ({ name, label: LABEL, tiles: { side: 'stone' }, hardness: 1, ...more });

/** It has something of each kind that a save holds. */
const GADGETS = definePack({
  name: 'gadgets',
  blocks: [
    block('gadgets:crate', { slots: 4 }),
    block('gadgets:seed', {
      updatesWhenSet: true,
      updateDelay: 3,
      onUpdate: ({ world, x, y, z }) => world.setBlock(x, y, z, 'log'),
    }),
    block('gadgets:counter', { part: { terminals: { sides: 'out' }, rule: (memory) => memory + 2 } }),
  ],
  items: [{ name: 'gadgets:cog', label: LABEL, icon: 'coin' }],
  goals: [{ name: 'gadgets:find', label: LABEL, item: 'gadgets:cog' }],
  creatures: [{ ...CONTENT.creature('trader'), kind: 'gadgets:robot' }],
});
const COGS = [{ slot: 2, name: 'gadgets:cog', count: 5, wear: 0 }];

const systemsOf = ({ session }) => session.game.simulation.systems;
const countOn = (opened, x) => systemsOf(opened).circuits.board.partAt(x, 64, 2)?.memory;

/** The world stands still until the notice about the missing pack is answered. */
async function openWithout(store) {
  const opened = await openOn(store);
  expect(opened.platform.warnings).toEqual([expect.stringContaining('lacks: gadgets')]);
  await opened.walk('ok');
  return opened;
}

async function savedWithGadgets() {
  const first = await openOn(new FlakyStore(), { packs: [GADGETS] });
  const { game } = first;
  ['gadgets:crate', 'gadgets:seed', 'gadgets:counter', 'air', 'gadgets:counter'].forEach((name, i) =>
    game.setBlock(4 + i, 64, 2, name),
  );
  systemsOf(first).containers.at(4, 64, 2).restore(COGS);
  game.give('gadgets:cog', 3);
  game.spawn('gadgets:robot', 12.5, 64, 12.5);
  first.run(1000);
  await game.save();
  return { store: first.store.afterRestart(), count: countOn(first, 6) };
}

test('what a missing pack left in a world waits, unchanged, and goes on when the pack is back', async () => {
  const { store, count } = await savedWithGadgets();
  const without = await openWithout(store);
  without.run(5000);
  expect([
    without.game.getBlock(5, 64, 2),
    countOn(without, 6),
    kinds(without.game).includes('gadgets:robot'),
  ]).toEqual(['gadgets:seed', undefined, false]);
  without.game.setBlock(0, 70, 0, 'bricks');
  await without.game.save();

  const back = await openOn(store.afterRestart(), { packs: [GADGETS] });
  expect([countOn(back, 6), count > 0]).toEqual([count, true]);
  expect([back.game.getBlock(0, 70, 0), countOf(back.game, 'gadgets:cog')]).toEqual(['bricks', 3]);
  expect(systemsOf(back).containers.at(4, 64, 2).describe()).toEqual(COGS);
  expect(kinds(back.game)).toContain('gadgets:robot');
  back.run(4000);
  expect([back.game.getBlock(5, 64, 2), countOn(back, 6) > count]).toEqual(['log', true]);
});

test('a placeholder that is replaced takes what it held with it', async () => {
  const { store } = await savedWithGadgets();
  const without = await openWithout(store);
  without.game.setBlock(4, 64, 2, 'chest');
  without.game.setBlock(8, 64, 2, 'air');
  await without.game.save();

  const back = await openOn(store.afterRestart(), { packs: [GADGETS] });
  expect([systemsOf(back).containers.at(4, 64, 2).describe(), systemsOf(back).circuits.board.total]).toEqual([
    [],
    1,
  ]);
});

test('an item that no pack has is kept in the bag under its name', () => {
  const { simulation, player } = new Rig();
  const stacks = [{ slot: 7, name: 'never_defined', count: 9, wear: 4 }];
  player.inventory.restore(stacks);
  expect([ITEMS[player.inventory.items[7]].label, simulation.describe().players[0].stacks]).toEqual([
    UNKNOWN_LABEL,
    stacks,
  ]);
});

test('goals, drops and a chest’s stacks come back, and a blast spares the placeholders', async () => {
  const first = await openOn(new FlakyStore(), { packs: [GADGETS] });
  first.game.give('gadgets:cog', 1);
  first.game.setBlock(20, 64, 2, 'gadgets:crate');
  first.game.setBlock(8, 64, 2, 'chest');
  for (const x of [8, 20]) systemsOf(first).containers.at(x, 64, 2).restore(COGS);
  systemsOf(first).access.drop(13.5, 64.5, 13.5, 'gadgets:cog', 7);
  first.run(500);
  await first.game.save();

  const without = await openWithout(first.store.afterRestart());
  without.game.setBlock(8, 70, 8, 'bricks');
  without.game.setBlock(21, 64, 2, 'powder_keg');
  without.game.setBlock(22, 64, 2, 'battery');
  without.run(5000);
  expect([without.game.getBlock(21, 63, 2), slotOf(without.game, 'gadgets:cog')]).toEqual(['air', 0]);
  await without.game.save();

  const back = await openOn(without.store.afterRestart(), { packs: [GADGETS] });
  const { containers, drops } = systemsOf(back);
  expect([8, 20].map((x) => containers.at(x, 64, 2).describe())).toEqual([COGS, COGS]);
  expect(drops.describe(0, 0)).toContainEqual(expect.objectContaining({ name: 'gadgets:cog', count: 7 }));
  expect(back.session.game.player.goals.done).toContain('gadgets:find');
});

test('two unknown tools are never joined into one stack, which would lose their wear', () => {
  const { inventory } = new Rig().player;
  inventory.restore([3, 9].map((wear, slot) => ({ slot, name: 'lost:drill', count: 1, wear })));
  inventory.move(0, inventory, 1);
  expect(inventory.describe().map(({ count, wear }) => [count, wear])).toEqual([
    [1, 9],
    [1, 3],
  ]);
});
