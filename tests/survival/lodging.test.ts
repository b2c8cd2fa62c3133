import { PLANS } from '../../assets/packs/base/villagers/plans';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { describeState } from '../../assets/scripts/registry/blocks/block-states';
import { BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { sketchIndex, SymmetricSketch } from '../../assets/scripts/registry/land/symmetric-sketch';
import { fill, roomWith, setBlock, SLOW, tap } from '../support/room-play';
import { lastTalk, meadow, spawn, wield } from '../support/survival';
import { buildHouse, distanceFrom, runFrom, talkTo, tapPlaque, villagersIn } from '../support/villages';
import { forBox } from '../support/worlds';

const lacksIn = ({ choices }) => choices.flatMap(({ item }) => item ?? []);
const kindsIn = (world) => villagersIn(world).map(({ definition }) => definition.kind);

test.each([
  ['door', (ann) => ann.fill([0, 64, -3], [0, 65, -3], 'planks'), ['door']],
  ['wall', (ann) => ann.fill([2, 64, -5], [2, 65, -5], 'air'), ['planks']],
  [
    'wall but a fence',
    (ann) => [ann.fill([2, 64, -5], [2, 66, -5], 'air'), ann.setBlock([2, 64, -5], 'oak_fence')],
    ['planks'],
  ],
  ['roof', (ann) => ann.fill([-2, 66, -7], [2, 67, -3], 'air'), ['thatch']],
  ['roof over one cell', (ann) => ann.setBlock([1, 67, -6], 'air'), ['thatch']],
  [
    'space',
    (ann) => [ann.fill([0, 64, -6], [1, 66, -5], 'stone'), ann.fill([-1, 65, -6], [-1, 66, -6], 'stone')],
    ['plank_slab'],
  ],
  ['bed', (ann) => ann.setBlock([-1, 64, -6], 'air'), ['bed']],
  ['light', (ann) => ann.setBlock([1, 64, -4], 'air'), ['torch']],
])('a plaque says that a house has no %s, and nobody comes', (_, spoil, lacks) => {
  const { world, ann } = meadow();
  buildHouse(ann, 0);
  spoil(ann);
  expect([lacksIn(tapPlaque(world, ann, 0)), kindsIn(world)]).toEqual([lacks, []]);
});

test('hanging a plaque by hand brings one villager to a house with a window, and no plaque brings a second', () => {
  const { world, ann } = meadow();
  buildHouse(ann, 0);
  ann.setBlock([2, 65, -5], 'air');
  wield(ann, 'door_plaque');
  ann.tap('use', [1, 65, -2.51]);
  expect([lastTalk(world).text.en, ann.player.goals.done]).toEqual([
    expect.stringMatching(/the farmer has moved in/),
    expect.arrayContaining(['lodger']),
  ]);
  const later = world.reopen();
  const again = later.join('ann', 0);
  again.setBlock([1, 65, -2], 'air');
  expect([tapPlaque(later, again, 0, -1).text.en, kindsIn(later)]).toEqual([
    expect.stringMatching(/lives here/),
    ['farmer'],
  ]);
});

test('houses bring all five trades in turn, and a bed that is carried off takes its sleeper along', () => {
  const { world, ann } = meadow();
  for (const x of [0, 7, 14, 21, 28]) {
    buildHouse(ann, x);
    tapPlaque(world, ann, x);
  }
  ann.setBlock([-1, 64, -6], 'air');
  buildHouse(ann, 35);
  expect(tapPlaque(world, ann, 35).text.en).toMatch(/the farmer has moved in/);
  expect(kindsIn(world)).toEqual(['farmer', 'smith', 'carpenter', 'herbalist', 'scholar']);
});

test('a lodger goes up the stairs to bed, comes out by day, and shuts the door each time', () => {
  const { world, ann } = meadow();
  buildHouse(ann, 0, 70);
  ann.setBlock([-1, 64, -6], 'air');
  ann.setBlock([-1, 64, -5], 'plank_stairs', { facing: '+z' });
  ann.fill([-1, 64, -6], [-1, 64, -6], 'planks');
  ann.setBlock([0, 65, -6], 'plank_stairs', { facing: '-x' });
  ann.fill([1, 66, -6], [1, 66, -4], 'planks');
  ann.setBlock([1, 67, -4], 'bed');
  tapPlaque(world, ann, 0);
  const [villager] = villagersIn(world);
  ann.teleport(8.5, 64, 4.5);
  runFrom(world, ann, 18, 15);
  expect([villager.body.y, world.state(0, 64, -3).open]).toEqual([67, false]);
  runFrom(world, ann, 8, 15);
  expect([distanceFrom(villager, 'work') < 2, world.state(0, 64, -3).open]).toEqual([true, false]);
});

test('a villager waits and faces whoever talks to them, but runs indoors from an enemy', () => {
  const { world, ann } = meadow();
  buildHouse(ann, 0);
  tapPlaque(world, ann, 0);
  const [villager] = villagersIn(world);
  talkTo(world, ann, villager);
  const { x, z } = villager.body;
  ann.teleport(x + 0.3, 64, z);
  runFrom(world, ann, 18, 6);
  expect([villager.body.x, villager.body.z, Math.sin(villager.yaw)]).toEqual([x, z, expect.closeTo(-1)]);
  spawn(world, ann, 'skitter', 7.5, 2.5);
  runFrom(world, ann, 9, 5);
  expect(distanceFrom(villager, 'home')).toBeLessThan(1);
});

test('a door that is shut on a villager does not lift them onto the roof', () => {
  const { world, ann } = meadow();
  buildHouse(ann, 0);
  const villager = spawn(world, ann, 'smith', 0.5, -2.2);
  world.run(1);
  expect(villager.body.y).toBe(64);
});

test('two friends online who tap one plaque at once get one lodger', async () => {
  const { room, bots } = await roomWith(SLOW, OWNER, 'bob');
  const commands = [];
  const [owner] = bots;
  const recorder = {
    fill: (from, to, block) => commands.push(() => fill(room, owner, from, to, block)),
    setBlock: (at, block, state) => commands.push(() => setBlock(room, owner, at, block, state)),
  };
  buildHouse(recorder, 1);
  recorder.setBlock([2, 65, -2], 'door_plaque', { facing: '+z' });
  for (const command of commands) await command();
  await Promise.all(bots.map((bot) => tap(room, bot, 'use', [2, 65, -2.4])));
  expect(bots.map((bot) => lastTalk(bot).text.en.split('farmer ')[1]).sort()).toEqual([
    'has moved in!',
    'lives here.',
  ]);
  expect(kindsIn(room)).toEqual(['farmer']);
});

test('a lodger whose house is spoilt complains, stays if it is mended, and otherwise leaves', () => {
  const { world, ann } = meadow();
  buildHouse(ann, 0);
  tapPlaque(world, ann, 0);
  const waitTenMinutes = () => {
    world.simulation.environment.age += 601 * 60;
    world.run(1.2);
    return [kindsIn(world).length, villagersIn(world)[0]?.memory.recall('unhoused')];
  };
  ann.setBlock([0, 67, -5], 'air');
  expect(waitTenMinutes()).toEqual([1, true]);
  ann.setBlock([0, 67, -5], 'planks');
  expect(waitTenMinutes()).toEqual([1, undefined]);
  ann.setBlock([-1, 64, -6], 'air');
  expect([waitTenMinutes(), waitTenMinutes(), world.state(1, 65, -2).taken]).toEqual([
    [1, true],
    [0, undefined],
    false,
  ]);
});

test.each(PLANS.slice(0, 3))('the blueprint $id is a sound house', ({ size, draw }) => {
  const { world, ann } = meadow();
  const cells = [];
  draw(new SymmetricSketch(size, (index, cell) => (cells[index] = cell)));
  forBox([-size[0], 0, -size[2]], [size[0], size[1] - 1, size[2]], (x, y, z) => {
    const cell = cells[sketchIndex(size, x, y, z)];
    if (cell) ann.setBlock([x, 64 + y, z - 5], BLOCKS[cell].name, describeState(cell));
  });
  expect(tapPlaque(world, ann, 0).text.en).toMatch(/has moved in/);
});
