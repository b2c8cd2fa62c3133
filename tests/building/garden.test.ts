import { ORIGIN } from '../../assets/bundles/garden/garden-world';
import { finish } from '../../assets/scripts/core/finish';
import { BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { IS_OPAQUE } from '../../assets/scripts/registry/blocks/block-traits';
import { isSupported } from '../../assets/scripts/sim/blocks/support';
import { sketchBlueprint } from '../../assets/bundles/blueprints/library/sketch';
import { joinBlueprint } from '../../assets/scripts/storage/blueprints/join-blueprint';
import { FRAME } from '../support/sessions';
import { FlakyStore, openOn } from '../support/stores';
import { CONTENT, forBox, STEPS } from '../support/worlds';

/** Each leg of a tour: where it ends, the height of the floor there, something in that place, and the way to it. */
// prettier-ignore
const TOUR: [place: string, floor: number, sight: string, way: number[][]][] = [
  ['the gate', 0, 'stone_lion', [[5, 12], [5, 17], [0, 17], [0, 23]]],
  ['the covered walk', 0, 'bench', [[0, 17], [-18, 17], [-18, -2]]],
  ['the top of the arched bridge', 3, 'small_lantern', [[-9, -2]]],
  ['the zigzag bridge', 0.5, 'lotus', [[0, -2], [0, 1], [3, 1], [3, 4], [6, 4], [6, 9], [6, 4], [3, 4]]],
  ['the pavilion', 1, 'go_table', [[3, 1], [0, 1], [0, -8], [10, -8], [10, -4]]],
  ['the court', 0, 'garden_rock', [[10, -8], [0, -8], [0, -12], [2, -12]]],
  ['the study', 1, 'writing_set', [[6, -12], [6, -13], [12, -13]]],
  ['the kitchen', 1, 'stove', [[9, -13], [9, -19], [12, -19]]],
  ['the hall', 1, 'incense_burner', [[0, -19], [0, -29]]],
  ['the tea room', 1, 'tea_set', [[0, -19], [-12, -19]]],
  ['the bedroom', 1, 'red_bed', [[-9, -19], [-9, -13], [-12, -13]]],
  ['the foot of the pagoda', 4, 'rosewood_door', [[-9, -13], [-9, -19], [-6, -19], [-6, -21], [-6.1, -23], [-15, -23], [-15, -29]]],
];

describe('the example garden', () => {
  let started;
  beforeAll(async () => {
    started = await openOn(new FlakyStore());
    await started.walk('pause', 'worlds', 'garden');
    started.run(200);
  });

  /** Walks in a straight line to the middle of a column, for ten seconds at most. */
  function walkTo([x, z]: number[]) {
    const { game } = started;
    game.hold({ forward: 1 });
    for (let frame = 0; frame < 300; frame++) {
      const at = game.player();
      const [dx, dz] = [ORIGIN.x + x + 0.5 - at.x, ORIGIN.z + z + 0.5 - at.z];
      if (Math.hypot(dx, dz) < 0.2) return;
      game.look((Math.atan2(-dx, -dz) * 180) / Math.PI, 0);
      game.frame(2 * FRAME);
    }
    const at = game.player();
    throw new Error(`The way to (${x}, ${z}) ends at (${at.x - ORIGIN.x}, ${at.z - ORIGIN.z}).`);
  }

  test('opens on the terrace, with nothing unsupported and no water that could run', async () => {
    const { game, session } = started;
    expect([game.ui().screen, game.player().onGround, game.player().y]).toEqual(['play', true, ORIGIN.y + 1]);
    const { world } = session.clientWorld;
    const faults = [];
    for (const middle of [6, -24]) {
      game.teleport(ORIGIN.x + 0.5, ORIGIN.y + 1, ORIGIN.z + middle);
      await game.settle();
      const from = [ORIGIN.x - 27, ORIGIN.y - 3, ORIGIN.z + middle - 16];
      forBox(from as never, [ORIGIN.x + 27, ORIGIN.y + 25, ORIGIN.z + middle + 22], (x, y, z) => {
        const cell = world.getCell(x, y, z);
        if (cell === 0) return;
        const sides = [
          [1, 0, 0],
          [-1, 0, 0],
          [0, 0, 1],
          [0, 0, -1],
          [0, -1, 0],
        ];
        const leaks =
          BLOCKS[cell].fluid && sides.some(([dx, dy, dz]) => world.getCell(x + dx, y + dy, z + dz) === 0);
        if (leaks || !isSupported(world, x, y, z, cell))
          faults.push(`${BLOCKS[cell].name} at ${[x - ORIGIN.x, y - ORIGIN.y, z - ORIGIN.z]}`);
      });
    }
    expect(faults).toEqual([]);
  });

  test('every room and building is reached on foot, without a jump, and is furnished', async () => {
    const { game, session } = started;
    session.game.controls.autoJump = false;
    game.teleport(ORIGIN.x + 0.5, ORIGIN.y + 1, ORIGIN.z + 11.5);
    for (const [place, floor, sight, way] of TOUR) {
      await game.settle();
      way.forEach(walkTo);
      const { x, y, z } = game.player();
      const near = new Set();
      const [atX, atY, atZ] = [x, y, z].map(Math.floor);
      forBox([atX - 3, atY - 1, atZ - 3], [atX + 3, atY + 2, atZ + 3], (...at) =>
        near.add(game.getBlock(...at)),
      );
      // A carpet raises the feet a little.
      expect([place, y - ORIGIN.y, near.has(sight)]).toEqual([place, expect.closeTo(floor, 0.7), true]);
    }
  });

  test('walking straight ahead from the start crosses the pond dry, and ends in the hall', async () => {
    const { game } = started;
    game.teleport(ORIGIN.x + 0.5, ORIGIN.y + 1, ORIGIN.z + 11.5);
    await game.settle();
    walkTo([0, 4]);
    expect(game.player().y - ORIGIN.y).toBe(0.5);
    walkTo([0, -12]);
    await game.settle();
    walkTo([0, -28]);
    game.hold({});
    expect(game.player().y - ORIGIN.y).toBeCloseTo(1, 0);
  });

  test('no round column of the hall stands beside a wall of cubes, where daylight would show', async () => {
    const { game, session } = started;
    game.teleport(ORIGIN.x + 0.5, ORIGIN.y + 1, ORIGIN.z - 20);
    await game.settle();
    const { world } = session.clientWorld;
    const columns = game.blocksIn(
      [ORIGIN.x - 8, ORIGIN.y, ORIGIN.z - 35],
      [ORIGIN.x + 8, ORIGIN.y + 9, ORIGIN.z - 23],
      'red_column',
    );
    const gaps = columns.filter(({ x, y, z }) =>
      STEPS.some(([dx, dy, dz]) => dy === 0 && IS_OPAQUE[world.getCell(x + dx, y, z + dz)]),
    );
    expect([columns.length > 0, gaps]).toEqual([true, []]);
  });

  test('is kept apart from the circuit example, and each is made only once', async () => {
    const { game, session, walk, run } = started;
    const held = [];
    for (const id of ['example', 'garden', 'example']) {
      await walk('pause', 'worlds', id);
      run(50);
      held.push(game.inventory()[0].name);
    }
    await walk('pause', 'worlds');
    expect(held).toEqual(['wire', 'plaster', 'wire']);
    const names = session.worlds.list.map(({ state }) => state.name);
    expect(names.sort()).toEqual(['Circuit court', 'Lotus garden', 'New world']);
  });
});

test.each(CONTENT.blueprints)(
  'the starter $id has the joins and corners that the rules would give it',
  (starter) => {
    const joined = sketchBlueprint(starter);
    finish(joinBlueprint(joined));
    const { cells } = sketchBlueprint(starter);
    const wrong = Array.from(cells).filter((cell, i) => cell !== joined.cells[i]);
    expect(wrong.map((cell) => BLOCKS[cell].name)).toEqual([]);
  },
);
