import { existsSync, readFileSync } from 'node:fs';
import { itemId } from '../../assets/scripts/registry/items';
import { MemoryStore } from '../../assets/scripts/storage/memory-store';
import { fromRoot } from '../../tools/paths';
import { countIn, snapshot } from '../support/building';
import { FRAME, play, TestPlatform } from '../support/sessions';

const visit = async (game, x, z) => {
  game.teleport(x, 100, z);
  await game.settle();
};

test('fill takes corners in any order, and light and meshes follow', async () => {
  const { game } = await play({ mode: 'creative' });
  await game.fill([17, 70, 17], [-17, 70, -17], 'stone');
  await game.settle();
  expect([
    countIn(
      game,
      [
        [-20, 69, -20],
        [20, 71, 20],
      ],
      'stone',
    ),
    game.getLight(0, 64, 0).sky,
  ]).toEqual([35 * 35, 0]);
  await game.undo();
  await game.settle();
  expect(game.getLight(0, 64, 0).sky).toBe(15);
});

test.each([
  [[[0, 64, 0], [256, 64, 0], 'stone'], 'at most 256 cells a side, not 257×1×1'],
  [[[0, 64, 0], [1, 64, 0], 'stick'], 'is an item'],
  [[[0, 64, 0], [1, 64, 0], 'cheese'], 'no block or item named "cheese"'],
  [[[0, 64], [1, 64, 0], 'stone'], 'from must be [x, y, z]'],
  [[[0, NaN, 0], [1, 64, 0], 'stone'], 'y must be a finite number'],
  [[[0, 128, 0], [1, 130, 0], 'stone'], 'not at y = 128'],
])('fill(%j) is refused', async (args, message) => {
  const { game } = await play();
  await expect(game.fill(...args)).rejects.toThrow(message);
  expect(game.getBlock(0, 64, 0)).toBe('air');
});

test('what does not fit under the sky is cut off, with a notice', async () => {
  const { game, platform } = await play();
  await game.fill([0, 70, 0], [0, 79, 0], 'stone');
  const file = await game.exportBuild([0, 70, 0], [0, 79, 0], 'schem');
  expect(await game.importBuild(file, 3, 124, 3)).toEqual({ width: 1, height: 10, depth: 1, blocks: 4 });
  expect(platform.warnings).toEqual([expect.stringContaining('cut off')]);
});

test('chunks that are not loaded are built in, saved, and undone from afar, with chests and circuits', async () => {
  const store = new MemoryStore();
  const open = () => play({ mode: 'creative' }, new TestPlatform(store));
  const first = await open();
  const near = [
    [14, 64, -2],
    [18, 65, -1],
  ];
  const far = [
    [5014, 64, -514],
    [5018, 65, -513],
  ];
  first.game.setBlock(14, 64, -2, 'chest');
  first.session.game.simulation.systems.containers.at(14, 64, -2).put(0, itemId('jade'), 9);
  ['battery', 'wire', 'wire', 'lamp'].forEach((name, i) => first.game.setBlock(14 + i, 64, -1, name));
  const file = await first.game.exportBuild(...near, 'schem');
  await first.game.importBuild(file, ...far[0]);
  await first.game.save();
  // Now from the store, and back again.
  await first.game.fill(...far, 'glass');
  await first.game.undo();
  expect(await first.game.exportBuild(...far, 'schem')).toEqual(file);
  await first.game.close();

  const { game, run, session } = await open();
  await visit(game, 5016, -514);
  run(500);
  expect(session.game.simulation.systems.containers.at(...far[0]).countOf(itemId('jade'))).toBe(9);
  expect(game.getState(5017, 64, -513).lit).toBe(true);
});

test('a fill that races the streamer loses nothing', async () => {
  const { game, platform } = await play({ mode: 'creative', worker: false });
  const region = [
    [960, 64, -40],
    [1040, 65, 40],
  ];
  game.teleport(1000, 100, 0);
  game.frame(FRAME);
  let isDone = false;
  void game.fill(...region, 'bricks').then(() => (isDone = true));
  platform.msPerReading = 0.7;
  while (!isDone) await game.frame(FRAME);
  await game.settle();
  expect(countIn(game, region, 'bricks')).toBe(81 * 81 * 2);
});

test('water that is filled in flows, a pit beside it floods, and undoing drains it', async () => {
  const { game, run } = await play({ mode: 'creative' });
  const around = [
    [0, 60, 0],
    [30, 66, 30],
  ];
  const before = snapshot(game, around);
  await game.fill([14, 63, 14], [15, 63, 15], 'water');
  await game.fill([16, 63, 14], [17, 63, 14], 'air');
  await game.fill([20, 65, 20], [20, 65, 20], 'water');
  run(3000);
  expect([game.getBlock(17, 63, 14), game.getBlock(21, 64, 20)]).toEqual(['water', 'water']);
  for (let i = 0; i < 3; i++) await game.undo();
  run(8000);
  expect(snapshot(game, around) === before).toBe(true);
});

test('air in a file overwrites nothing, and a damaged file changes nothing', async () => {
  const { game } = await play();
  game.setBlock(0, 70, 0, 'bricks');
  const file = await game.exportBuild([0, 70, 0], [2, 71, 0], 'vox');
  await expect(game.importBuild(file.subarray(0, file.length >> 1), 5, 62, 5)).rejects.toThrow('cut short');
  expect(game.getBlock(5, 62, 5)).toBe('dirt');
  await game.importBuild(file, 5, 62, 5);
  expect([5, 6].map((x) => game.getBlock(x, 62, 5))).toEqual(['bricks', 'dirt']);
});

const samples = fromRoot('../shared/samples');
(existsSync(samples) ? test : test.skip).each([
  ['obj_tree1.vox', 8, 15, 8, 568],
  ['obj_house1.vox', 64, 24, 64, 69542],
  ['house.schematic', 40, 60, 40, 1079],
  ['house2.mcstructure', 5, 7, 6, 99],
  ['smallhouse1.schem', 21, 28, 20, 3201],
  ['crafting-nook.schem', 5, 4, 5, 56],
])(
  'the sample %s stands in the world whole (skipped where it is absent)',
  async (name, width, height, depth, blocks) => {
    const { game, run } = await play({ mode: 'creative' });
    expect(await game.importBuild(readFileSync(`${samples}/${name}`), -30, 70, -30)).toEqual({
      width,
      height,
      depth,
      blocks,
    });
    run(200);
    expect(
      width * height * depth -
        countIn(
          game,
          [
            [-30, 70, -30],
            [width - 31, height + 69, depth - 31],
          ],
          'air',
        ),
    ).toBe(blocks);
  },
);

test('a filled lake asks for updates only where it can move, and still leaks through a hole in its middle', async () => {
  const { session, game, run } = await play({ mode: 'creative' });
  await game.fill([16, 49, 16], [31, 63, 31], 'water');
  expect(session.game.simulation.systems.updates.schedule.size).toBe(0);
  await game.fill([20, 52, 20], [27, 59, 27], 'air');
  run(20000, 100);
  expect([game.getBlock(23, 52, 23), game.getBlock(20, 59, 27)]).toEqual(['water', 'water']);
});
