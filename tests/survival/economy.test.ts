import { LAND_SOURCES } from '../../assets/packs/base/nature/land-sources';
import { finish } from '../../assets/scripts/core/finish';
import { countStates, propertyOf } from '../../assets/scripts/registry/blocks/block-states';
import { blockId, BLOCKS, cellOf } from '../../assets/scripts/registry/blocks/block-table';
import { isPaired, otherPart } from '../../assets/scripts/registry/blocks/pairs';
import { blockPlacedBy, itemId, ITEMS } from '../../assets/scripts/registry/items';
import { drawPiece } from '../../assets/scripts/registry/land/places/draw-piece';
import type { Recipe } from '../../assets/scripts/registry/recipes';
import { lackingGrade, yieldsOf } from '../../assets/scripts/sim/blocks/block-breaker';
import { World } from '../../assets/scripts/voxel/world';
import { createGenerator } from '../../assets/scripts/worldgen/generator';
import { newSpec } from '../../assets/scripts/worldgen/world-spec';
import { PIECES } from '../../tools/places/pieces';
import { CONTENT, EVERY_BLOCK } from '../support/worlds';

let classic: Set<number>;

/** The blocks of 400 real chunks of Classic land. */
function classicBlocks() {
  if (classic) return classic;
  const generator = createGenerator(newSpec('7', 'normal'));
  const chunk = new World().createChunk(0, 0);
  // Water on lava makes basalt.
  classic = new Set([blockId('basalt')]);
  for (let i = 0; i < 400; i++) {
    finish(
      generator.generate(Object.assign(chunk, { cx: (i % 20) * 13 - 130, cz: Math.floor(i / 20) * 13 - 70 })),
    );
    for (const section of generator.landscape.hutIn(chunk.cx, chunk.cz) ? [] : chunk.low.bytes)
      new Set(section).forEach((block) => classic.add(block));
  }
  return classic;
}

/** What hooks give and sell. Each feature's own tests check that they do. What is said of the land is checked here. */
const FROM_HOOKS = CONTENT.sources.filter(({ where }) => !LAND_SOURCES.some((land) => land.where === where));

/** All that a player can come by from bare hands, in Classic land alone, or with tombs and the other places too. */
function findObtainable(hasPlaces: boolean) {
  const natural = new Set(classicBlocks());
  for (const piece of hasPlaces ? PIECES.filter(({ pools }) => pools[0].startsWith('tomb_')) : [])
    for (const cell of new Set(drawPiece(piece).cells)) if (cell > 0) natural.add(BLOCKS[cell].id);
  const prey = CONTENT.creatures.filter(
    ({ habitat }) => habitat && (hasPlaces || habitat.heights || !habitat.biomes),
  );
  const found = prey.flatMap(({ yields }) => yields);
  const had = new Set(found.map(([name]) => itemId(name)));
  const exchanges = [
    ...CONTENT.recipes,
    ...CONTENT.smelting,
    ...CONTENT.trades,
    ...FROM_HOOKS.filter(({ place }) => hasPlaces || !place),
  ];
  for (let before = -1; had.size > before;) {
    before = had.size;
    for (const block of natural) {
      const canBreak =
        BLOCKS[block].hardness < Infinity && [0, ...had].some((held) => lackingGrade(block, held) === 0);
      if (canBreak) for (const [name] of yieldsOf(block)) had.add(itemId(name));
    }
    // Whatever can be placed can be broken again, in any state that it may grow into.
    for (const block of [...had].map(blockPlacedBy).filter((placed) => BLOCKS[placed].hardness < Infinity))
      for (let state = 0; state < countStates(block); state++)
        for (const [name] of yieldsOf(cellOf(block, state))) had.add(itemId(name));
    for (const { gives, takes } of exchanges)
      if (takes.every(({ item }) => had.has(item))) had.add(gives.item);
    for (const fluid of ['water', 'lava'])
      if (had.has(itemId('bucket')) && natural.has(blockId(fluid))) had.add(itemId(`${fluid}_bucket`));
    // A hook gives this one, as fish.test.ts checks.
    if (hasPlaces && had.has(itemId('bucket'))) had.add(itemId('koi_bucket'));
  }
  return had;
}

test('every item can be had in survival from what the land holds, or else is marked as creative only', () => {
  const had = findObtainable(true);
  const wrong = CONTENT.items.filter((item) => (ITEMS[item].creativeOnly ?? false) === had.has(item));
  const advice = (item) =>
    had.has(item)
      ? 'can be had, so it is not `creativeOnly`'
      : 'comes from no recipe, trade, source or `yields`';
  expect(wrong.map((item) => `${ITEMS[item].name} ${advice(item)}`)).toEqual([]);
  expect([
    EVERY_BLOCK.length >= 60,
    CONTENT.items.length - EVERY_BLOCK.length >= 30,
    new Set(CONTENT.names).size,
  ]).toEqual([true, true, CONTENT.items.length]);
});

test('an old world has what each of its goals asks for, and all that the recipe book promises it', () => {
  const had = findObtainable(false);
  const asked = CONTENT.goals.filter(({ place, deed }) => !place && !deed).map(({ item }) => itemId(item));
  const promised = CONTENT.sources.filter(({ place }) => !place).map(({ gives }) => gives.item);
  expect([...asked, ...promised].filter((item) => !had.has(item)).map((item) => ITEMS[item].name)).toEqual(
    [],
  );
});

test('every item has a use', () => {
  const exchanges = [...CONTENT.recipes, ...CONTENT.smelting, ...CONTENT.trades, ...CONTENT.sources];
  const spent = new Set(
    [...exchanges.flatMap(({ takes }) => takes), ...CONTENT.fuels].flatMap(({ choices }) => choices),
  );
  // Hooks of animals and of the bow use these, as animals.test.ts and gear.test.ts check.
  for (const name of ['lead', 'saddle', 'arrow']) spent.add(itemId(name));
  const isUseless = (item) => {
    const { tool, worn, glider, onUseHeld } = ITEMS[item];
    return !(blockPlacedBy(item) || tool || worn || glider || onUseHeld || spent.has(item));
  };
  expect(
    CONTENT.items
      .slice(1)
      .filter(isUseless)
      .map((item) => ITEMS[item].name),
  ).toEqual([]);
});

/**
 * Prices every item at 1, and then keeps lowering each to the cost of the cheapest way to get it. Prices settle
 * unless some loop of exchanges gives back more than it took. This gives the items whose prices go on falling.
 */
function findEndlessItems(exchanges: readonly Recipe[]): string[] {
  const prices = new Map<number, number>();
  const priceOf = (item: number) => prices.get(item) ?? 1;
  let falling = new Set<number>();
  for (let round = 0; round < 80; round++) {
    falling = new Set();
    for (const { gives, takes } of exchanges) {
      const costs = takes.map(({ count, choices }) => count * Math.min(...choices.map(priceOf)));
      const price = costs.reduce((sum, cost) => sum + cost) / gives.count;
      if (price > priceOf(gives.item) * 0.999) continue;
      prices.set(gives.item, price);
      falling.add(gives.item);
    }
  }
  return [...falling].map((item) => ITEMS[item].name);
}

test('no loop of crafting, smelting, trading, building and digging makes something from nothing', () => {
  const swap = (from: number, spent: number, item: number, count: number): Recipe => ({
    gives: { item, count },
    takes: [{ item: from, count: spent, choices: [from] }],
  });
  const exchanges: Recipe[] = [...CONTENT.recipes, ...CONTENT.smelting, ...CONTENT.trades];
  exchanges.push(...CONTENT.sources.filter(({ takes }) => takes.length > 0));
  for (const block of EVERY_BLOCK) {
    const { doubled } = BLOCKS[block];
    if (doubled) exchanges.push(swap(block, 2, itemId(doubled), 1));
    for (const [name, count = 1] of yieldsOf(block)) exchanges.push(swap(block, 1, itemId(name), count));
  }
  expect(findEndlessItems(exchanges)).toEqual([]);
  const cheat = swap(itemId('marble'), 1, itemId('marble_slab'), 3);
  expect(findEndlessItems([...exchanges, cheat])).toContain('marble');
});

test('no state of a block gives back more of itself than it took to build', () => {
  const countOf = (cell: number) =>
    yieldsOf(cell).reduce(
      (sum, [name, count = 1]) => sum + (blockPlacedBy(itemId(name)) === BLOCKS[cell].id ? count : 0),
      0,
    );
  const generous = new Set<string>();
  let pairs = 0;
  for (const block of EVERY_BLOCK) {
    for (let state = 0; state < countStates(block); state++) {
      const cell = cellOf(block, state);
      // Each layer takes an item, and one item makes both cells of a pair.
      const spent = Number(propertyOf(cell, 'layers') ?? 1);
      const cells = isPaired(cell) ? [cell, otherPart(cell)] : [cell];
      pairs += cells.length - 1;
      if (cells.reduce((sum, each) => sum + countOf(each), 0) > spent) generous.add(BLOCKS[block].name);
    }
  }
  // Only a crop may, once it has grown.
  const grows = (name) =>
    BLOCKS[blockId(name)].onUpdate !== undefined && propertyOf(blockId(name), 'age') === 0;
  expect([[...generous].filter((name) => !grows(name)), generous.has('rice_plant'), pairs > 0]).toEqual([
    [],
    true,
    true,
  ]);
});
