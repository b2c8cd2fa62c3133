/** Whole houses are imported, and walked into. */
import { readBuild } from '../../../assets/bundles/importers/builds';
import { finish } from '../../../assets/scripts/core/finish';
import { blockId } from '../../../assets/scripts/registry/blocks/block-table';
import { LEFT_OUT } from '../../../assets/scripts/storage/exchange/imported';
import { makeHouseFile } from '../../../tools/bench/town/houses';
import { play } from '../../support/sessions';
import { describeSamples, readSample, schem } from '../build-files';

const FLOOR = 70;

/** Walks along +z from `fromZ` to a door, taps it, and walks on. Gives where each walk ended. */
async function walkThroughDoor(file, { x, y, z }, fromZ) {
  const { game, run } = await play({ mode: 'creative' });
  await game.fill([x, FLOOR, fromZ], [x, FLOOR, z], 'stone');
  await game.importBuild(file, 0, FLOOR, 0);
  await game.settle();
  game.teleport(x + 0.5, FLOOR + y, fromZ + 0.5);
  game.look(180, 0);
  const walk = (ms) => {
    game.hold({ forward: 1 });
    run(ms);
    game.hold({});
    return game.player().z;
  };
  const atDoor = walk(1500);
  game.hold({ use: true });
  run(50);
  return { game, atDoor, beyond: walk(1200) };
}

test('a way in through all that Minecraft lets a body past can be walked here', async () => {
  // Along z: what is at the feet, and what is at the head. There is a floor below, and a ceiling above.
  const way = [
    ['spruce_fence_gate[facing=south,open=true]', 'air'],
    ['red_banner[rotation=8]', 'oak_wall_sign[facing=east]'],
    ['cobweb', 'air'],
    ['dark_oak_door[facing=south,hinge=right]', 'dark_oak_door[facing=south,half=upper,hinge=right]'],
    ['red_carpet', 'vine[east=true]'],
    ['rail', 'wall_torch[facing=east]'],
    ['snow[layers=1]', 'oak_trapdoor[facing=east,open=true]'],
    ['stone_pressure_plate', 'air'],
  ];
  const layers = [() => 'stone', ([feet]) => feet, ([, head]) => head, () => 'stone'];
  const names = layers.flatMap((middle) => way.flatMap((step) => ['stone', middle(step), 'stone']));
  const sign = { Pos: Int32Array.of(1, 2, 1), Text1: '{"text":"茶室"}', Text2: '"Tea room"' };
  const file = schem(2, [3, 4, way.length], names, [sign]);

  const { game, atDoor, beyond } = await walkThroughDoor(file, { x: 1, y: 1, z: 3 }, -1);
  expect(atDoor).toBeCloseTo(2.7, 1);
  expect(beyond).toBeGreaterThan(7);
  expect(game.readSign(1, FLOOR + 2, 1)).toBe('茶室\nTea room');
});

test('a generated house keeps the form and a near colour of 95% of its blocks, and loses none', () => {
  const { likeness, blocks } = finish(readBuild(makeHouseFile(1)));
  expect(likeness.both / likeness.blocks).toBeGreaterThan(0.95);
  expect(blocks).toBe(likeness.blocks);
});

describeSamples('the sample houses', () => {
  test('keep the form and a near colour of 95% of their blocks, and none is left out or a white wall', () => {
    const builds =
      `smallhouse1.schem crafting-nook.schem viking-house1.schematic house.schematic mansion.litematic
      house2.mcstructure run_down_house_left_side.nbt`
        .split(/\s+/)
        .map((name) => finish(readBuild(readSample(name))));
    const total = (key) => builds.reduce((sum, { likeness }) => sum + likeness[key], 0);
    expect(total('both') / total('blocks')).toBeGreaterThan(0.95);
    for (const { blocks, likeness, standIns, blueprint } of builds) {
      expect(blocks).toBe(likeness.blocks);
      expect(standIns.filter(({ kind, standIn }) => kind === 'block' && standIn === LEFT_OUT)).toEqual([]);
      expect(blueprint.cells.includes(blockId('plaster'))).toBe(false);
    }
  });

  test('smallhouse1.schem can be entered by its door', async () => {
    const { atDoor, beyond } = await walkThroughDoor(
      readSample('smallhouse1.schem'),
      { x: 10, y: 1, z: 5 },
      3,
    );
    expect(atDoor).toBeLessThan(6);
    expect(beyond).toBeGreaterThan(7);
  });
});
