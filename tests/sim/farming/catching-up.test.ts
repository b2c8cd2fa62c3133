import fc from 'fast-check';
import { finish } from '../../../assets/scripts/core/finish';
import { blockId } from '../../../assets/scripts/registry/blocks/block-table';
import { itemId } from '../../../assets/scripts/registry/items';
import { Container } from '../../../assets/scripts/sim/items/container';
import { Replay } from '../../../tools/replay/replay';
import { hashWorld } from '../../../tools/replay/world-hash';
import { newWorld } from '../../../assets/scripts/sim/new-world';
import { Simulation } from '../../../assets/scripts/sim/simulation';
import { newSpec } from '../../../assets/scripts/worldgen/world-spec';
import { CONTENT, forBox } from '../../support/worlds';
import { Farmstead } from './farmstead';

const FURNACE = [8, 64, 5];

function withFurnace() {
  const farm = new Farmstead();
  farm.bot.setBlock(FURNACE, 'furnace');
  farm.stock(FURNACE, { iron_ore: 64, coal: 9 });
  return farm;
}

/** Sows wheat in 64 cells that water reaches, or in as many dry ones. Gives a way to read their mean age. */
function sow(farm, x, isWet) {
  farm.bot.fill([x, 63, 0], [x + 7, 63, 7], 'field');
  if (isWet) for (const z of [-1, 8]) farm.bot.fill([x, 63, z], [x + 7, 63, z], 'water');
  farm.bot.fill([x, 64, 0], [x + 7, 64, 7], 'wheat_plant');
  return () => {
    let sum = 0;
    forBox([x, 64, 0], [x + 7, 64, 7], (...at) => (sum += farm.world.state(...at).age));
    return sum / 64;
  };
}

test('many seconds of smelting at once come to the same as one at a time', () => {
  const amount = fc.integer({ min: 0, max: 64 });
  const fuel = fc.constantFrom('coal', 'stick', 'planks');
  const property = fc.property(
    amount,
    fuel,
    amount,
    amount,
    fc.nat(9),
    fc.nat(300),
    (ore, name, fuels, made, head, time) => {
      const [fast, slow] = [0, 1].map(() => {
        const furnace = new Container(blockId('furnace'), 0, 0, 0, CONTENT, () => undefined);
        furnace.put(0, itemId('iron_ore'), ore);
        furnace.put(1, itemId(name), fuels);
        furnace.put(2, itemId('iron_ingot'), made);
        furnace.smeltFor(head);
        return furnace;
      });
      let unused = 0;
      for (let second = 0; second < time; second++) unused += slow.smeltFor(1);
      expect(fast.smeltFor(time)).toBe(unused);
      expect([fast.describe(), fast.heat, fast.progress]).toEqual([
        slow.describe(),
        slow.heat,
        slow.progress,
      ]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a furnace does the work of each absence once, across saves before, during and after', () => {
  const farm = withFurnace();
  farm.world.run(8.5);
  farm.leave();
  expect(farm.world.block(...(FURNACE as [number, number, number]))).toBeUndefined();
  farm.skip(40);
  farm.reopen();
  // It is loaded, but no step has been taken, so what it is owed must be saved with it.
  farm.reopen();
  farm.leave();
  farm.skip(20);
  farm.comeBack();
  farm.world.run(0.5);
  expect(farm.held(FURNACE)).toEqual({ iron_ore: 47, coal: 6, iron_ingot: 17 });
  farm.reopen();
  farm.leave();
  farm.comeBack();
  farm.world.run(0.5);
  expect(farm.held(FURNACE).iron_ingot).toBe(17);
});

test('a chunk that was saved with no time, or with a later one than the world has, catches up on nothing', () => {
  for (const time of [undefined, 1e6]) {
    const farm = withFurnace();
    const { chunks, archive } = farm.simulation;
    farm.leave();
    farm.skip(100);
    const { packed, contents } = archive.findUnsaved(0, 0);
    const stored = { packed, contents: { ...contents, time } };
    chunks.add(finish(chunks.make(0, 0, stored)), stored);
    farm.comeBack();
    farm.world.run(4.5);
    expect(farm.held(FURNACE).iron_ingot).toBe(1);
  }
});

test('crops that were left grow as far as those that were watched, and faster in wet soil', () => {
  const [watched, left] = [false, true].map((leaves) => {
    const farm = new Farmstead();
    const ages = [sow(farm, -4, true), sow(farm, 16, false)];
    if (leaves) {
      farm.leave();
      farm.skip(100);
      farm.comeBack();
    }
    farm.world.run(leaves ? 2 : 102);
    return ages.map((read) => read());
  });
  // Five rolls at 0.35 and at 0.12 give these on average, with a deviation of about 0.12.
  for (const [wet, dry] of [watched, left]) {
    expect(Math.abs(wet - 1.69)).toBeLessThan(0.35);
    expect(Math.abs(dry - 0.6)).toBeLessThan(0.3);
  }
});

test('a year away costs little, and ripens tea and a whole fruit tree, but nothing in the dark or newly sown', () => {
  const farm = new Farmstead();
  farm.bot.setBlock([15, 64, 15], 'mandarin_sapling');
  for (const x of [2, 3]) farm.bot.setBlock([x, 64, 2], 'tea_bush');
  farm.bot.setBlock([5, 61, 5], 'rice_plant');
  farm.leave();
  farm.skip(3e7);
  farm.comeBack();
  farm.bot.setBlock([3, 64, 2], 'rice_plant');
  const random = jest.spyOn(farm.simulation.systems.access, 'random');
  farm.world.run(0.5);
  expect(random.mock.calls.length).toBeLessThan(300);
  const fruit = Object.values(farm.world.blocksIn([12, 64, 12], [18, 72, 18])).filter((each) =>
    /branch/.test(`${each}`),
  );
  expect(fruit).toEqual(Array(6).fill('mandarin_branch,3'));
  expect([farm.world.state(2, 64, 2), farm.world.state(3, 64, 2), farm.world.state(5, 61, 5)]).toEqual([
    { age: 3 },
    { age: 0 },
    { age: 0 },
  ]);
});

test('a replay catches up in just the same way', () => {
  const entries = [];
  const state = newWorld(newSpec('7', 'flat'), 'creative', 'Test', 0);
  const simulation = new Simulation({ state, content: CONTENT, record: (entry) => entries.push(entry) });
  const player = simulation.join('ann', true);
  const act = (command, steps) => {
    simulation.submit(player, command);
    do while (simulation.edits.step());
    while (simulation.updateChunks() || simulation.chunks.isLoading);
    for (let i = 0; i < steps; i++) simulation.step();
  };
  const home = { type: 'teleport', to: { x: 8, y: 64, z: 8 } };
  act(home, 1);
  act({ type: 'fill', from: { x: 0, y: 64, z: 0 }, to: { x: 5, y: 64, z: 5 }, block: 'rice_plant' }, 1);
  act({ type: 'teleport', to: { x: 200, y: 64, z: 8 } }, 900);
  act(home, 30);
  const grown = [];
  forBox([0, 64, 0], [5, 64, 5], (...at) =>
    grown.push(simulation.world.getCell(...at) !== blockId('rice_plant')),
  );
  expect(grown).toContain(true);
  const replay = new Replay(entries, CONTENT, simulation.steps);
  while (!replay.isOver) replay.advance(0.1);
  expect(hashWorld(replay.simulation)).toBe(hashWorld(simulation));
});
