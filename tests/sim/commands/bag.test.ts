import fc from 'fast-check';
import { itemId, stackLimit } from '../../../assets/scripts/registry/items';
import { hashWorld } from '../../../tools/replay/world-hash';
import { countStacks, HeadlessWorld } from '../../support/headless';
import { CONTENT } from '../../support/worlds';

const CHEST = { x: 1, y: 64, z: -2 };
const FURNACE = { x: -1, y: 64, z: -2 };
/** Nothing here smelts, so the furnace changes no total. */
const GIVEN = { bricks: 150, coal: 70, planks: 9, iron_pick: 2 };

function stocked() {
  const world = HeadlessWorld.create({ mode: 'survival' });
  const bots = [world.join('ann', 0), world.join('bo', 0, -4)];
  bots[0].setBlock(Object.values(CHEST), 'chest');
  bots[0].setBlock(Object.values(FURNACE), 'furnace');
  return { world, bots };
}

/** Every stack in the bags, in containers and on the ground. */
function stacksIn({ simulation }) {
  const contents = simulation.world.chunks.map(simulation.contents.describe);
  return [
    ...simulation.players.flatMap(({ inventory }) => inventory.describe()),
    ...contents.flatMap(({ containers, drops }) => [...containers.flatMap(({ stacks }) => stacks), ...drops]),
  ];
}

test('no run of two players’ bag commands makes, loses, overfills or mends anything', () => {
  const slot = fc.oneof({ weight: 6, arbitrary: fc.nat(7) }, fc.nat(35));
  const at = fc.constantFrom(undefined, undefined, CHEST, CHEST, FURNACE, { x: 0, y: 63, z: 0 });
  const address = fc.record({ slot, at });
  const command = fc.oneof(
    { weight: 4, arbitrary: fc.record({ type: fc.constant('moveStack'), from: address, to: address }) },
    { weight: 3, arbitrary: fc.record({ type: fc.constant('sendStack'), from: address, to: at }) },
    { weight: 2, arbitrary: fc.record({ type: fc.constantFrom('splitStack', 'throwStack'), slot }) },
  );
  const script = fc.array(fc.tuple(fc.nat(1), command, fc.constantFrom(0, 0, 0, 1)), {
    minLength: 80,
    maxLength: 80,
  });
  let changes = 0;
  fc.assert(
    fc.property(script, (turns) => {
      const { world, bots } = stocked();
      for (const [name, count] of Object.entries(GIVEN)) bots[0].give(name, count);
      bots[0].player.inventory.put(7, itemId('iron_pick'), 1, 33);
      for (const [who, sent, seconds] of turns) {
        const before = JSON.stringify(stacksIn(world));
        bots[who].send(sent);
        changes += Number(JSON.stringify(stacksIn(world)) !== before);
        world.run(seconds);
        const stacks = stacksIn(world);
        expect(countStacks(stacks)).toEqual(GIVEN);
        expect(stacks.filter(({ name, count }) => count > stackLimit(itemId(name)))).toEqual([]);
        expect(stacks.filter(({ wear }) => wear > 0)).toMatchObject([{ name: 'iron_pick', wear: 33 }]);
      }
    }),
    { numRuns: 25, endOnFailure: true },
  );
  expect(changes).toBeGreaterThan(200);
});

test('crafting takes and gives exactly what the recipe says, or changes nothing', () => {
  const { bots } = stocked();
  const [ann] = bots;
  const outcomes = new Set();
  const counts = fc.array(fc.constantFrom(0, 1, 2, 5, 9, 64), { minLength: 9, maxLength: 9 });
  fc.assert(
    fc.property(fc.nat(CONTENT.recipes.length - 1), counts, fc.boolean(), (recipe, amounts, isFull) => {
      const { gives, takes } = CONTENT.recipes[recipe];
      const { inventory } = ann.player;
      inventory.restore([]);
      takes.flatMap(({ choices }) => choices).forEach((item, i) => inventory.add(item, amounts[i % 9]));
      if (isFull) inventory.add(itemId('jade_block'), inventory.roomFor(itemId('jade_block')));
      const before = inventory.describe();
      const tally = () => [inventory.countOf(gives.item), ...takes.map((each) => inventory.supplyOf(each))];
      const total = () => inventory.counts.reduce((sum, count) => sum + count, 0);
      const [had, hadInAll] = [tally(), total()];
      const isMade = ann.send({ type: 'craft', recipe });
      outcomes.add(isMade);
      if (!isMade) return void expect(inventory.describe()).toEqual(before);
      const changes = [gives.count, ...takes.map(({ count }) => -count)];
      expect(tally().map((count, i) => count - had[i])).toEqual(changes);
      expect(total() - hadInAll).toBe(changes.reduce((sum, change) => sum + change));
    }),
    { numRuns: 500 },
  );
  expect(outcomes.size).toBe(2);
});

test('looking into an empty chest, as the interface does, leaves no trace in the world’s hash', () => {
  const { world } = stocked();
  const before = hashWorld(world.simulation);
  expect(world.simulation.systems.containers.at(CHEST.x, CHEST.y, CHEST.z).size).toBe(24);
  expect(hashWorld(world.simulation)).toBe(before);
});
