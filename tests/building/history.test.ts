import fc from 'fast-check';
import { emptyBlueprint } from '../../assets/scripts/protocol/blueprint';
import { blockId } from '../../assets/scripts/registry/blocks/block-table';
import { itemId } from '../../assets/scripts/registry/items';
import { MOST_BYTES, MOST_CHANGES } from '../../assets/scripts/sim/editing/undo/history';
import { MemoryStore } from '../../assets/scripts/storage/memory-store';
import { click, kinds, lookAt, tapControls } from '../support/actions';
import { countIn, snapshot } from '../support/building';
import { FRAME, play, TestPlatform } from '../support/sessions';

const creative = () => play({ mode: 'creative' });

test('any run of fills and single edits is undone and redone exactly, a whole operation at a time', async () => {
  const { game } = await creative();
  const region = [
    [-20, 58, -20],
    [20, 82, 4],
  ];
  const corner = fc.tuple(
    fc.integer({ min: -20, max: 20 }),
    fc.integer({ min: 58, max: 82 }),
    fc.integer({ min: -20, max: 4 }),
  );
  const name = fc.constantFrom('air', 'stone', 'glass', 'plank_stairs', 'lamp', 'chest', 'sand');
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(corner, fc.option(corner), name), { maxLength: 5 }), async (edits) => {
      const states = [snapshot(game, region)];
      for (const [from, to, block] of edits) {
        if (to) await game.fill(from, to, block);
        else game.setBlock(...from, block);
        const now = snapshot(game, region);
        if (now !== states[states.length - 1]) states.push(now);
      }
      for (let i = states.length - 2; i >= 0; i--) {
        await game.undo();
        expect(snapshot(game, region) === states[i]).toBe(true);
      }
      for (const state of states.slice(1)) {
        await game.redo();
        expect(snapshot(game, region) === state).toBe(true);
      }
    }),
    { numRuns: 8 },
  );
});

test('undoing brings back what a chest held and how a part was set, and drops nothing', async () => {
  const { game, session, run } = await creative();
  const { containers } = session.game.simulation.systems;
  game.setBlock(0, 64, -3, 'chest', { facing: '+x' });
  game.setBlock(1, 64, -3, 'delay', { facing: '-x', steps: 5 });
  containers.at(0, 64, -3).put(7, itemId('iron_pick'), 1, 33);
  const held = () => containers.at(0, 64, -3)?.describe();
  const before = held();
  const breakByHand = async () => {
    lookAt(game, 0, 64, -3);
    click(game, 'dig');
  };
  for (const destroy of [() => game.fill([-2, 64, -4], [2, 66, -2], 'air'), breakByHand]) {
    await destroy();
    run(100);
    expect([held(), kinds(game)]).toEqual([undefined, []]);
    for (const step of ['undo', 'redo', 'undo']) await game[step]();
    expect([held(), game.getState(0, 64, -3)]).toEqual([before, { facing: '+x' }]);
    expect(game.getState(1, 64, -3)).toMatchObject({ facing: '-x', steps: 5 });
  }
});

test('by hand a door is one edit, opening it is none, and setting a part is one', async () => {
  const started = await creative();
  const { game, session } = started;
  session.game.player.inventory.put(0, itemId('door'), 1);
  lookAt(game, 0, 63.4, -3);
  click(game, 'use');
  lookAt(game, 0, 65, -3);
  click(game, 'use');
  expect(game.getState(0, 65, -3).open).toBe(true);
  tapControls(started, 'undo');
  expect([game.getBlock(0, 64, -3), game.getBlock(0, 65, -3)]).toEqual(['air', 'air']);

  game.setBlock(0, 65, -3, 'note_block');
  click(game, 'use');
  expect(game.getState(0, 65, -3).pitch).toBe(2);
  started.input.key(true, 'KeyZ');
  game.frame(FRAME);
  expect(game.getState(0, 65, -3).pitch).toBe(1);
});

test('a new edit ends redoing, and with nothing to undo nothing happens', async () => {
  const { game } = await creative();
  await game.undo();
  await game.fill([0, 70, 0], [1, 70, 0], 'stone');
  await game.undo();
  game.setBlock(5, 70, 0, 'glass');
  await game.redo();
  expect([game.getBlock(0, 70, 0), game.getBlock(5, 70, 0)]).toEqual(['air', 'glass']);
});

test('memory is bounded: the oldest changes go, and the newest can be undone', async () => {
  const { game, session } = await creative();
  const { history } = session.game.player;
  for (let i = 0; i < MOST_CHANGES + 20; i++) game.setBlock(0, 70, 0, i & 1 ? 'stone' : 'glass');
  expect(history.done).toHaveLength(MOST_CHANGES);
  const noise = emptyBlueprint(96, 64, 96);
  for (let round = 0; round < 14; round++) {
    noise.cells.forEach((_, i) => (noise.cells[i] = blockId((i + round) % 2 ? 'stone' : 'dirt')));
    session.game.send({ type: 'paste', blueprint: noise, at: { x: -48, y: 0, z: -48 } });
    session.building.rush();
  }
  expect([history.bytes <= MOST_BYTES, history.bytes > MOST_BYTES * 0.8, history.done.length < 14]).toEqual([
    true,
    true,
    true,
  ]);
  await game.undo();
  expect(game.getBlock(-48, 0, -48)).toBe('dirt');
});

test('a long operation shows a bar, and cancelling it leaves nothing behind', async () => {
  const started = await creative();
  const { game, run, session } = started;
  const region = [
    [-40, 64, -60],
    [40, 120, 40],
  ];
  started.platform.msPerReading = 1;
  const ended = game.fill(...region, 'bricks').catch((error) => error.message);
  run(13 * FRAME);
  expect(game.ui().controls.map(({ id }) => id)).toContain('progress');
  expect(game.getBlock(-40, 64, -60)).toBe('bricks');
  tapControls(started, 'tool.cancel');
  await game.settle();
  expect(await ended).toBe('The player cancelled the operation.');
  expect([countIn(game, region, 'bricks'), session.game.player.history.done]).toEqual([0, []]);
});

test.each([
  ['stone dug from under sand', (game) => game.setBlock(0, 64, -3, 'air')],
  ['sand put in the air', (game) => game.setBlock(2, 69, -3, 'sand')],
])('%s is undone with what fell', async (_, edit) => {
  const { game, run } = await creative();
  const region = [
    [0, 63, -3],
    [2, 70, -3],
  ];
  await game.fill([0, 64, -3], [0, 64, -3], 'stone');
  await game.fill([0, 65, -3], [0, 66, -3], 'sand');
  const before = snapshot(game, region);
  edit(game);
  run(1000);
  await game.undo();
  run(1000);
  expect(snapshot(game, region)).toBe(before);
});

test('nothing is dug by hand or saved during an operation, and hiding saves all of it', async () => {
  const store = new MemoryStore();
  const { game, run, session, platform } = await play({ mode: 'creative' }, new TestPlatform(store));
  const region = [
    [-40, 70, -40],
    [40, 120, 40],
  ];
  const saves = jest.spyOn(session.game.simulation, 'snapshot');
  platform.msPerReading = 6;
  void game.fill(...region, 'bricks');
  lookAt(game, 0, 63, -2);
  click(game, 'dig');
  run(2300);
  expect([session.building.isBusy, game.getBlock(0, 63, -2), saves.mock.calls]).toEqual([true, 'grass', []]);
  platform.listener.visibilityChanged(false);
  expect([
    session.building.isBusy,
    session.game.simulation.archive.unsavedCount,
    game.getBlock(40, 120, 40),
  ]).toEqual([false, 0, 'bricks']);
});

test('thousands of operations that nobody has waited for all end', async () => {
  const { game } = await creative();
  const all = [game.fill([-40, 70, -40], [40, 120, 40], 'bricks')];
  for (let i = 0; i < 5000; i++) all.push(game.redo());
  await game.settle();
  expect(await Promise.all(all)).toHaveLength(5001);
});
