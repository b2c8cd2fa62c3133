import { cellNamed } from '../../assets/scripts/registry/blocks/block-states';
import { itemId } from '../../assets/scripts/registry/items';
import { click, lookAt, tapControls } from '../support/actions';
import { countIn, snapshot } from '../support/building';
import { FRAME, play } from '../support/sessions';
import { PITCH, SITE, workshop } from '../support/workshop';

test.each([
  ['line', [], 7],
  ['wall', [], 7 * 3],
  ['box', ['shiftUp'], 7 * 5 * 2],
  ['hollow', [], 7 * 5 * 5 - 5 * 3 * 3],
])('a %s is previewed, then built, then undone', async (tool, buttons, count) => {
  const shop = await workshop();
  const { game, tap, press, take, bricks, session } = shop;
  take(tool);
  tap(-3, 63, -12);
  tap(3, 63, -8);
  await press(...buttons);
  await game.settle();
  expect([bricks(), session.renderer.ghost.layer.quadsDrawn > 12 + count / 2]).toEqual([0, true]);
  await press('commit');
  expect([bricks(), game.getBlock(-3, 64, -12), game.getBlock(3, 64, -8)]).toEqual([
    count,
    'stone_bricks',
    'stone_bricks',
  ]);
  expect(session.renderer.ghost.layer.quadsDrawn).toBe(0);
  tapControls(shop, 'undo');
  await game.settle();
  expect(bricks()).toBe(0);
});

test('a sphere is round, can dig, and never digs the floor of the world', async () => {
  const { game, tap, press, take, session } = await workshop();
  take('sphere');
  await press('erase');
  tap(0, 63, -10);
  tap(4, 63, -10);
  await press('commit');
  expect(
    [
      [4, 63, -10],
      [0, 59, -10],
      [5, 63, -10],
      [0, 58, -10],
      [4, 63, -6],
    ].map((at) => game.getBlock(...at)),
  ).toEqual(['air', 'air', 'grass', 'stone', 'grass']);
  tap(8, 63, -10);
  for (let i = 0; i < 70; i++) session.game.player.toolbox.lift(1);
  await press('commit');
  expect([game.getBlock(8, 1, -10), game.getBlock(8, 0, -10)]).toEqual(['air', 'bedrock']);
});

test('replace swaps one kind within a box, and stairs keep their facing', async () => {
  const { game, tap, press, take, session } = await workshop();
  for (const x of [-2, 0, 5]) game.setBlock(x, 63, -10, 'plank_stairs', { facing: '-x', half: 'upper' });
  session.game.player.inventory.put(1, itemId('cobblestone_stairs'), 1);
  take('replace');
  tap(-2, 63, -10);
  tap(2, 63, -9);
  await press('commit');
  expect([-2, -1, 0, 5].map((x) => game.getBlock(x, 63, -10))).toEqual([
    'cobblestone_stairs',
    'grass',
    'cobblestone_stairs',
    'plank_stairs',
  ]);
  expect(game.getState(0, 63, -10)).toEqual({ facing: '-x', half: 'upper', shape: 'straight' });
});

test('pick takes the tapped block in hand, and goes back to the tool before', async () => {
  const { game, tap, take, session } = await workshop();
  game.setBlock(0, 63, -10, 'jade_block');
  take('wall');
  take('pick');
  tap(0, 63, -10);
  expect([game.inventory()[1].name, session.game.player.toolbox.tool]).toEqual(['jade_block', 'wall']);
});

test('a mirror repeats shapes and single blocks, turned to match, as one edit', async () => {
  const { game, tap, press, take, bricks, session } = await workshop();
  take('mirror');
  tap(1, 63, -10);
  await press('commit');
  take('line');
  tap(3, 63, -12);
  tap(6, 63, -9);
  await press('commit');
  expect([bricks(), game.getBlock(-1, 64, -12), game.getBlock(-4, 64, -9)]).toEqual([
    8,
    'stone_bricks',
    'stone_bricks',
  ]);
  session.game.player.byHand(() =>
    session.game.simulation.world.setCell(4, 64, -5, cellNamed('plank_stairs', { facing: '+x' })),
  );
  expect(game.getState(-2, 64, -5).facing).toBe('-x');
  await game.undo();
  expect(countIn(game, SITE, 'plank_stairs')).toBe(0);
});

test('a mirror between two blocks makes an even room, and does not repeat the opening of a door', async () => {
  const { game, tap, press, take } = await workshop();
  take('mirror');
  tap(1, 63, -10);
  await press('shiftRight', 'commit');
  take('hollow');
  tap(-2, 63, -14);
  tap(3, 63, -10);
  await press('commit');
  const row = [-2, -1, 0, 1, 2, 3, 4, 5].map((x) => (game.getBlock(x, 66, -12) === 'air' ? '.' : '#'));
  expect(row.join('')).toBe('#......#');
  game.setBlock(-3, 64, -5, 'door');
  game.setBlock(6, 64, -5, 'chest');
  game.teleport(-2.5, 64, -1.5);
  lookAt(game, -3, 64, -5);
  take('hand');
  click(game, 'use');
  expect([game.getState(-3, 64, -5).open, game.getBlock(6, 64, -5)]).toEqual([true, 'chest']);
});

describe('a selection', () => {
  /** An L of three blocks with a chest, a gate and stairs, selected. */
  async function selected() {
    const shop = await workshop();
    const { game, tap, take, session } = shop;
    game.setBlock(-6, 64, -12, 'chest', { facing: '+z' });
    game.setBlock(-4, 64, -12, 'inverter', { facing: '+x' });
    game.setBlock(-6, 64, -11, 'plank_stairs', { facing: '-x' });
    session.game.simulation.systems.containers.at(-6, 64, -12).put(3, itemId('jade'), 5);
    await game.settle();
    take('select');
    tap(-6, 64, -12);
    tap(-4, 63, -10);
    const describe = (x, z) => [game.getBlock(x, 64, z), game.getState(x, 64, z).facing];
    const jadeAt = (x, z) => session.game.simulation.systems.containers.at(x, 64, z)?.countOf(itemId('jade'));
    return { ...shop, describe, jadeAt };
  }

  test('that is begun on the ground is moved without the turf', async () => {
    const { game, take, tap, press } = await selected();
    take('select');
    tap(-7, 63, -13);
    tap(-3, 63, -9);
    await press('shift');
    tap(5, 63, -11);
    await press('commit');
    expect([-5, 5].map((x) => [game.getBlock(x, 63, -11), game.getBlock(x, 64, -11)])).toEqual(
      Array(2).fill(['grass', 'air']),
    );
    expect([game.getBlock(-6, 64, -12), game.getBlock(4, 64, -12)]).toEqual(['air', 'chest']);
  });

  test('has a first corner that can be lowered and raised', async () => {
    const { press, session } = await selected();
    const heights = () => ['bottom', 'top'].map((side) => session.game.player.toolbox.corners.bounds[side]);
    await press('firstDown');
    expect(heights()).toEqual([63, 64]);
    await press('shiftUp', 'shiftUp', 'firstUp', 'firstUp');
    expect(heights()).toEqual([65, 66]);
  });

  test('is copied, turned clockwise and pasted, with what its chest holds', async () => {
    const { tap, press, describe, jadeAt } = await selected();
    await press('duplicate');
    tap(5, 63, -11);
    await press('turn', 'commit');
    expect([describe(6, -12), describe(6, -10), describe(5, -12)]).toEqual([
      ['chest', '-x'],
      ['inverter', '+z'],
      ['plank_stairs', '-z'],
    ]);
    expect([jadeAt(-6, -12), jadeAt(6, -12)]).toEqual([5, 5]);
  });

  test('is flipped left for right, however it has been turned', async () => {
    const { tap, press, describe } = await selected();
    await press('duplicate');
    tap(5, 63, -11);
    await press('turn', 'flip', 'commit');
    expect([describe(4, -12), describe(4, -10), describe(5, -12)]).toEqual([
      ['chest', '+x'],
      ['inverter', '+z'],
      ['plank_stairs', '-z'],
    ]);
  });

  test('leaves an empty chest empty when it lands on a full one, and its ghost can be dragged', async () => {
    const { game, press, jadeAt, session, brush } = await selected();
    game.setBlock(-5, 64, -12, 'chest', { facing: '+z' });
    await press('shift');
    await brush(100, [-5, 63, -11], [-6, 63, -11]);
    expect(session.game.player.toolbox.preview.bounds.west).toBe(-7);
    session.game.player.toolbox.corners.second = { x: -6, y: 64, z: -11 };
    await press('commit');
    expect([jadeAt(-7, -12), jadeAt(-6, -12)]).toEqual([5, 0]);
  });

  test('is not moved where it would be cut off', async () => {
    const { game, press, session } = await selected();
    await game.fill([-5, 65, -11], [-5, 66, -11], 'bricks');
    await press('shiftUp', 'shift');
    for (let i = 0; i < 80; i++) session.game.player.toolbox.lift(1);
    await press('commit');
    expect([game.getBlock(-6, 64, -12), game.getBlock(-6, 127, -12)]).toEqual(['chest', 'air']);
  });

  test('is moved onto part of itself with nothing copied or lost, and back by one undo', async () => {
    const { game, tap, press, describe, jadeAt, run } = await selected();
    const before = snapshot(game, SITE);
    await press('shift');
    tap(-3, 63, -11);
    await press('commit');
    expect([
      describe(-4, -12),
      describe(-2, -12),
      jadeAt(-4, -12),
      countIn(game, SITE, 'chest'),
      game.entities(),
    ]).toEqual([['chest', '+z'], ['inverter', '+x'], 5, 1, []]);
    await game.undo();
    run(300);
    expect([snapshot(game, SITE) === before, jadeAt(-6, -12)]).toEqual([true, 5]);
  });
});

describe('brushes', () => {
  test('raising makes a round hill of the same ground while the finger is down, and is one edit', async () => {
    const { game, take, brush, groundAt, session } = await workshop();
    const before = snapshot(game, SITE);
    take('raise');
    await brush(600, [0, 63, -10]);
    expect(groundAt(0, -9)).toBeGreaterThan(66);
    expect([
      groundAt(3, -9) > 63,
      groundAt(3, -9) < groundAt(0, -9),
      groundAt(8, -9),
      session.game.player.movement.pitch,
    ]).toEqual([true, true, 63, PITCH]);
    expect([0, 1].map((depth) => game.getBlock(0, groundAt(0, -9) - depth, -9))).toEqual(['grass', 'dirt']);
    await game.undo();
    expect(snapshot(game, SITE) === before).toBe(true);
  });

  test('lowering takes flowers down with the ground, and leaves no trunk hanging', async () => {
    const { game, take, brush, groundAt } = await workshop();
    game.setBlock(1, 64, -11, 'peony');
    game.setBlock(-2, 64, -11, 'log');
    take('lower');
    await brush(400, [0, 63, -10]);
    expect([
      groundAt(1, -11) < 62,
      game.getBlock(1, groundAt(1, -11) + 1, -11),
      countIn(game, SITE, 'peony'),
    ]).toEqual([true, 'peony', 1]);
    expect([game.getBlock(-2, 64, -11), game.getBlock(-2, 63, -11)]).toEqual(['log', 'log']);
  });

  test.each([
    [
      'smooth',
      (heights) => Math.max(...heights.slice(1).map((height, i) => Math.abs(height - heights[i]))) <= 2,
    ],
    ['flatten', (heights) => heights.every((height) => height === 63)],
    ['terrace', (heights) => heights.join() === '63,63,63,71,71,71,71'],
  ])('%s reshapes a cliff', async (tool, isRight) => {
    const { game, take, brush, groundAt, press } = await workshop();
    const heights = () => [-3, -2, -1, 0, 1, 2, 3].map((x) => groundAt(x + 2, -10));
    await game.fill([2, 64, -24], [12, 70, -2], 'stone');
    await game.settle();
    expect(isRight(heights())).toBe(false);
    take(tool);
    await press('larger');
    await brush(2400, [0, 63, -10]);
    expect([heights(), isRight(heights())]).toEqual([heights(), true]);
  });

  test('a building is left alone', async () => {
    const { game, take, brush } = await workshop();
    await game.fill([1, 67, -12], [3, 67, -10], 'bricks');
    take('flatten');
    await brush(600, [-1, 63, -10]);
    expect(game.getBlock(2, 67, -11)).toBe('bricks');
  });

  test('paint coats a path, and with Look on a drag only turns the view', async () => {
    const { game, take, brush, bricks, press, session } = await workshop();
    take('paint');
    await press('smaller', 'smaller', 'smaller');
    await brush(400, [-4, 63, -10], [4, 63, -10]);
    expect([-4, 4].map((x) => [game.getBlock(x, 63, -10), game.getBlock(x, 64, -10)])).toEqual(
      Array(2).fill(['stone_bricks', 'air']),
    );
    const painted = bricks();
    await press('lookRound');
    await brush(400, [0, 63, -16], [3, 63, -16]);
    expect([bricks(), session.game.player.movement.yaw !== 0]).toEqual([painted, true]);
  });

  test('a picture is stamped the right way round, white high and black not at all', async () => {
    const { tap, press, groundAt, session, run } = await workshop();
    session.game.player.toolbox.holdRelief({ width: 2, height: 2, greys: new Uint8Array([255, 128, 0, 0]) });
    run(FRAME);
    tap(0, 63, -10);
    await press('commit');
    expect([groundAt(-10, -20), groundAt(10, -20), groundAt(-10, 0), groundAt(-25, -20)]).toEqual([
      79, 71, 63, 63,
    ]);
  });
});

test('with a crosshair the shape follows the aim, and keys work the buttons', async () => {
  const { game, input, run, session, bricks } = await workshop({ scheme: 'crosshair' });
  const key = (code) => [true, false].forEach((down) => input.key(down, code));
  session.game.player.toolbox.choose('box');
  run(FRAME);
  game.hold({ use: true });
  game.hold({});
  run(FRAME);
  game.teleport(3.5, 78, 0.5);
  run(3 * FRAME);
  key('Equal');
  key('Enter');
  await game.settle();
  expect(bricks()).toBe(8);
});

test('a corner can be tapped where the stick would be picked up', async () => {
  const { tap, take, session } = await workshop();
  take('box');
  tap(-12, 63, -10);
  expect(session.game.player.toolbox.corners.first).toEqual({ x: -12, y: 64, z: -10 });
});

test('survival has no tools and no undo', async () => {
  const { game } = await play();
  expect(game.ui().controls.filter(({ id }) => ['buildTools', 'undo', 'redo'].includes(id))).toEqual([]);
});

test('a shape that is tapped onto a flower stands on the ground', async () => {
  const { game, take, tap, press, bricks } = await workshop();
  game.setBlock(0, 64, -10, 'peony');
  take('line');
  tap(0, 63.75, -10);
  tap(3, 63, -10);
  await press('commit');
  expect([game.getBlock(0, 64, -10), bricks()]).toEqual(['stone_bricks', 4]);
});
