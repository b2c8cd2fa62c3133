import { click, lookAt } from '../support/actions';
import { begin, FRAME, TestPlatform } from '../support/sessions';
import { filesOf, FlakyStore, openOn } from '../support/stores';
import { forBox, square } from '../support/worlds';

const PLACES = [
  [-17, 70, -1],
  [-1, 70, 20],
  [16, 70, 3],
] as const;

/** Moves the world on to a numbered stage, which shows in three chunks of three regions and in the bag. */
function advanceTo(game, stage) {
  for (const [x, y, z] of PLACES) game.setBlock(x, y + stage, z, 'bricks');
  game.give('stone', 1);
}

/** The stage that the world is at. Throws if its parts disagree. */
function stageOf(game) {
  const stage = game.inventory()[0]?.count ?? 0;
  for (const [x, y, z] of PLACES)
    expect([
      stage > 0 ? game.getBlock(x, y + stage, z) : 'bricks',
      game.getBlock(x, y + stage + 1, z),
    ]).toEqual(['bricks', 'air']);
  return stage;
}

async function worldAtStage(stage) {
  const opened = await openOn(new FlakyStore());
  for (let i = 1; i <= stage; i++) {
    advanceTo(opened.game, i);
    await opened.game.save();
  }
  return opened.store.afterRestart();
}

const newest = (store, folder) =>
  [...store.files.keys()]
    .filter((path) => path.includes(`/${folder}`))
    .sort((a, b) => Number(/\d+$/.exec(a)) - Number(/\d+$/.exec(b)))
    .pop();

test('cells either side of zero, states, the player, the bag and the hour all come back', async () => {
  const { game, store } = await openOn(new FlakyStore(), { mode: 'creative' });
  const places = [-17, -16, -1, 0, 15, 16];
  for (const x of places) game.setBlock(x, 70, -1, 'log', { axis: 'z' });
  game.fly(true);
  game.teleport(3.25, 80.5, -7);
  game.look(123, -45);
  game.give('peony', 70);
  game.select(4);
  game.setTime(19.5);
  await game.save();

  const again = await openOn(store.afterRestart(), { mode: 'creative' });
  const found = [];
  forBox(
    [-32, 64, -16],
    [31, 75, 15],
    (x, y, z) =>
      again.game.getBlock(x, y, z) !== 'air' && found.push([x, y, z, again.game.getState(x, y, z)]),
  );
  expect(found).toEqual(places.map((x) => [x, 70, -1, { axis: 'z' }]));
  expect({ ...again.session.game.player.describe(), hour: again.game.time() }).toMatchObject({
    x: 3.25,
    y: 80.5,
    z: -7,
    yaw: 123,
    pitch: -45,
    flying: true,
    selected: 4,
    hour: 19.5,
  });
  expect(again.game.inventory()).toEqual(game.inventory());
  expect([...store.files.keys()].filter((path) => path.includes('/chunks/'))).toHaveLength(4);
});

test('a change is stored within five seconds, over several frames, even while edits go on', async () => {
  const { game, store, run } = await openOn(await worldAtStage(1));
  run(1000);
  advanceTo(game, 2);
  let framesThatWrote = 0;
  for (let frame = 0; frame < 299; frame++) {
    const before = store.changes;
    game.setBlock(0, 90, 0, frame % 2 ? 'air' : 'sand');
    run(FRAME);
    if (store.changes > before) framesThatWrote++;
  }
  expect(stageOf((await openOn(store.afterRestart())).game)).toBe(2);
  expect(framesThatWrote).toBeGreaterThan(3);
});

test.each([
  ['a night slept through', 22, (game) => click(game, 'use'), { hour: 6, bed: { x: 0, y: 64, z: -2 } }],
  ['a bed chosen by day', 12, (game) => click(game, 'use'), { hour: 12, bed: { x: 0, y: 64, z: -2 } }],
  ['a script’s hour', 12, (game) => game.setTime(3), { hour: 3, bed: null }],
])('%s is stored within five seconds, though nothing else changes', async (_, from, act, expected) => {
  const { game, store, run } = await openOn(new FlakyStore());
  game.teleport(0.5, 64, 0.5);
  game.setBlock(0, 64, -2, 'bed');
  game.setTime(from);
  lookAt(game, 0, 63.8, -2);
  run(6000);
  act(game);
  run(5000);
  const { hour, player } = (await openOn(store.afterRestart())).session.game;
  expect({ hour: Math.floor(hour), bed: player.respawn.bed }).toEqual(expected);
});

test('hiding saves before any timer or promise runs, even in the middle of an autosave', async () => {
  for (let frames = 120; frames < 140; frames += 3) {
    const { game, store, run, platform } = await openOn(await worldAtStage(1));
    run(1000);
    advanceTo(game, 2);
    run(frames * FRAME);
    advanceTo(game, 3);
    platform.listener.visibilityChanged(false);
    expect(stageOf((await openOn(store.afterRestart())).game)).toBe(3);
  }
});

describe.each(['at once', 'in slices'])('a save made %s', (how) => {
  test.each(['full', 'torn', 'killed'] as const)(
    'leaves the world wholly old or wholly new when its nth change is %s',
    async (kind) => {
      const original = await worldAtStage(3);
      const stages = [];
      for (let at = 0, reached = true; reached; at++) {
        const { game, store, run, session } = await openOn(original.afterRestart());
        store.trouble = { at, kind };
        advanceTo(game, 4);
        if (how === 'at once') session.worlds.current.saver.saveNow();
        else run(1500);
        reached = store.changes > at;
        const again = await openOn(store.afterRestart());
        stages.push(stageOf(again.game));
        // And it can go on from there.
        advanceTo(again.game, stages[at] + 1);
        await again.game.save();
        expect(stageOf((await openOn(again.store.afterRestart())).game)).toBe(stages[at] + 1);
      }
      expect(stages.join('')).toMatch(/^3{7}4{7,}$/);
    },
  );
});

test.each(['torn', 'killed'] as const)(
  'a first save that is %s at any change is never called damage',
  async (kind) => {
    const stages = [];
    for (let at = 0, reached = true; reached; at++) {
      const { game, store, session } = await openOn(new FlakyStore());
      store.trouble = { at, kind };
      advanceTo(game, 1);
      session.worlds.current.saver.saveNow();
      reached = store.changes > at;
      const again = await openOn(store.afterRestart());
      stages.push(stageOf(again.game));
      expect(again.platform.warnings).toEqual([]);
    }
    expect(stages.join('')).toMatch(/^0{8}1+$/);
  },
);

test('saves that overtake one another on a slow store leave the last, and no litter', async () => {
  const { game, store, session } = await openOn(await worldAtStage(3));
  const files = store.files.size;
  store.late = [];
  for (const stage of [4, 5, 6]) {
    advanceTo(game, stage);
    session.worlds.current.saver.saveNow();
    expect(stageOf((await openOn(store.afterRestart())).game)).toBe(stage);
  }
  while (store.late.length > 0) store.late.shift()();
  expect([stageOf((await openOn(store.afterRestart())).game), store.files.size]).toEqual([6, files]);
});

test('a failed save is shown and retried, loses nothing meanwhile, and blocks closing', async () => {
  const { game, store, run, session } = await openOn(await worldAtStage(1));
  const setAlarm = jest.spyOn(session.ui.layers, 'setAlarm');
  store.isFull = true;
  advanceTo(game, 2);
  run(3000);
  expect(setAlarm).toHaveBeenLastCalledWith('notSavedFull');
  await expect(game.close()).rejects.toThrow('No space');
  for (const x of [5000, 0]) {
    game.teleport(x, 64, 0);
    await game.settle();
  }
  expect(stageOf(game)).toBe(2);
  store.isFull = false;
  run(5500);
  expect(setAlarm).toHaveBeenLastCalledWith(null);
  expect(stageOf((await openOn(store.afterRestart())).game)).toBe(2);
});

test('stored chunks leave memory, wait out a read error, and come back', async () => {
  const { game, store, session, run, walk } = await openOn(await worldAtStage(1));
  advanceTo(game, 2);
  game.teleport(5000, 64, 0);
  await game.settle();
  expect(session.game.simulation.archive.unsavedCount).toBe(3);
  await game.save();
  expect(session.game.simulation.archive.unsavedCount).toBe(0);
  store.readsFail = true;
  game.teleport(0, 64, 0);
  await game.settle();
  expect([game.getBlock(...PLACES[0]), game.ui().screen]).toEqual([undefined, 'dialog']);
  store.readsFail = false;
  await walk('ok');
  run(2100);
  await game.settle();
  expect(stageOf(game)).toBe(2);
});

test('on a slow store, a chunk first changed after opening is still there on coming back', async () => {
  const store = await worldAtStage(1);
  const { game } = await openOn(store);
  await game.close();
  const slow = store.afterRestart();
  const again = begin({}, new TestPlatform(slow));
  slow.late = [];
  for (let frame = 0; frame < 200; frame++) {
    again.run(FRAME);
    slow.late.shift()?.();
  }
  for (const reply of slow.late.splice(0)) reply();
  slow.late = null;
  await again.game.settle();
  const places = square(-2, 2).map(([cx, cz]) => [cx * 16, 90, cz * 16] as const);
  for (const place of places) again.game.setBlock(...place, 'planks');
  await again.game.save();
  for (const x of [5000, 0]) {
    again.game.teleport(x, 64, 0);
    await again.game.settle();
  }
  expect(places.filter((place) => again.game.getBlock(...place) !== 'planks')).toEqual([]);
});

test('a chunk that cannot be read while loading leads to the world list, with one message', async () => {
  const store = await worldAtStage(1);
  const { game, run, session } = begin({}, new TestPlatform(store));
  const tell = jest.spyOn(session.ui.screens, 'tell');
  jest.spyOn(session.game.simulation.archive['files'], 'mayHold').mockReturnValue(true);
  jest.spyOn(session.game.simulation.archive['files'], 'readChunk').mockImplementation(() => {
    throw new Error('I/O error');
  });
  run(6000);
  session.ui.screens.goBack();
  expect([game.ui().screen, tell.mock.calls.length]).toEqual(['worlds', 1]);
});

test('the cost of a save follows what changed', async () => {
  const { game, store, fill } = await openOn(new FlakyStore());
  const costOfOneEdit = async (y) => {
    await game.save();
    const before = [store.changes, store.bytesWritten];
    game.setBlock(1, y, 1, 'sand');
    await game.save();
    return [store.changes - before[0], store.bytesWritten - before[1]];
  };
  await costOfOneEdit(70);
  await costOfOneEdit(71);
  const small = await costOfOneEdit(72);
  fill([-48, 64, -48], [47, 64, 47], 'planks');
  const large = await costOfOneEdit(73);
  expect(large[0]).toBe(small[0]);
  expect(large[1]).toBeLessThan(small[1] * 1.3);
});

test.each(['nothing', 'a step', 'an edit', 'leaving'])(
  'a creature that crosses into another chunk starts no save, and is stored once after %s',
  async (event) => {
    const { session, game, store, run } = await openOn(new FlakyStore(), { mode: 'creative' });
    game.spawn('goat', 8, 64, 8);
    await game.save();
    const { creatures } = session.game.simulation.systems;
    creatures.place(creatures.list[0], 24, 64, 8);
    const chunkFiles = () => [...store.files.keys()].filter((path) => path.includes('/chunks'));
    const before = chunkFiles();
    run(3000);
    expect(chunkFiles()).toEqual(before);
    if (event === 'a step') game.teleport(1.5, 64, 0.5);
    if (event === 'an edit') game.setBlock(20, 70, 8, 'stone');
    if (event === 'leaving') game.teleport(-500, 64, 0);
    run(4000);
    const again = await openOn(store.afterRestart(), { mode: 'creative' });
    again.game.teleport(0, 64, 0);
    await again.game.settle();
    const { list } = again.session.game.simulation.systems.creatures;
    const found = list.filter(({ definition }) => definition.kind === 'goat');
    expect(found.map(({ cx }) => cx)).toEqual([event === 'nothing' ? 0 : 1]);
  },
);

test('the pause menu saves over its first few frames, with where creatures have wandered', async () => {
  const { session, game, store, run } = await openOn(new FlakyStore(), { mode: 'creative' });
  game.spawn('goat', 8, 64, 8);
  await game.save();
  const { creatures } = session.game.simulation.systems;
  creatures.place(creatures.list[0], 3, 64, 3);
  const before = store.changes;
  game.tap('pause');
  expect([game.ui().screen, store.changes]).toEqual(['pause', before]);
  run(5 * FRAME);
  const again = await openOn(store.afterRestart(), { mode: 'creative' });
  expect(again.game.entities()).toMatchObject([{ x: 3, z: 3 }]);
});

test('a late save leaves its chunks uncompressed, and they open the same', async () => {
  const sizes = [];
  for (const frameMs of [FRAME, 250]) {
    const { game, store, fill, platform } = await openOn(new FlakyStore(), { mode: 'creative' });
    await game.save();
    for (let x = 0; x < 16; x += 2) fill([x, 64, 0], [x, 70, 31], 'bricks');
    platform.msPerReading = frameMs === FRAME ? 0.01 : 10;
    for (let time = 0; time < 5000; time += frameMs) game.frame(frameMs);
    sizes.push(
      Math.max(...[...store.files].map(([path, file]) => (path.includes('/chunks') ? file.length : 0))),
    );
    const again = await openOn(store.afterRestart(), { mode: 'creative' });
    expect([14, 15].map((x) => again.game.getBlock(x, 70, 31))).toEqual(['bricks', 'air']);
  }
  expect(sizes[1]).toBeGreaterThan(3 * sizes[0]);
});

describe('damage', () => {
  const damage = (store, path) => (store.files.get(path)[20] ^= 1);

  test.each(['heads', 'regions', 'chunks'])(
    'to the last save’s %s opens the one before, says so, and is never overwritten',
    async (folder) => {
      const store = await worldAtStage(3);
      const path = newest(store, folder);
      damage(store, path);
      const damaged = filesOf(store)[path];
      const { game, platform, walk } = await openOn(store);
      expect([stageOf(game), game.ui().screen, platform.warnings]).toEqual([
        2,
        'dialog',
        [expect.stringContaining('last save')],
      ]);
      await walk('ok');
      for (const stage of [3, 4, 5]) {
        advanceTo(game, stage);
        await game.save();
      }
      const again = await openOn(store.afterRestart());
      expect([stageOf(again.game), again.platform.warnings, filesOf(store)[path]]).toEqual([5, [], damaged]);
    },
  );

  test('to an older chunk costs only that chunk, and says where', async () => {
    const first = await openOn(await worldAtStage(2));
    await first.game.save();
    const store = first.store.afterRestart();
    damage(store, newest(store, 'chunks/1_0_'));
    const { game, platform } = await openOn(store);
    expect([game.getBlock(16, 71, 3), game.getBlock(16, 72, 3), game.getBlock(-17, 72, -1)]).toEqual([
      'bricks',
      'air',
      'bricks',
    ]);
    expect(platform.warnings).toEqual([
      expect.stringContaining('around x 24, z 8 was damaged, and has gone back'),
    ]);
  });
});

describe('a save that is asked for while an operation waits for a slow store', () => {
  /** The fill has done its first chunk, and is reading its second. */
  async function halfFilled() {
    const opened = await openOn(new FlakyStore(), { mode: 'creative' });
    await opened.game.fill([1024, 80, 0], [1024, 80, 0], 'glass');
    await opened.game.save();
    const again = await openOn(opened.store.afterRestart(), { mode: 'creative' });
    again.store.late = [];
    again.game.fill([1023, 70, 0], [1024, 70, 0], 'bricks').catch(() => null);
    const { edits, archive } = again.session.game.simulation;
    edits.rush();
    expect([edits.isBusy, archive.unsavedCount]).toEqual([true, 1]);
    return again;
  }

  async function storedEnds(store) {
    const { game } = await openOn(store.afterRestart(), { mode: 'creative' });
    game.teleport(1024, 64, 0);
    await game.settle();
    return [game.getBlock(1023, 70, 0), game.getBlock(1024, 70, 0)];
  }

  test.each([
    ['hiding', ({ platform }) => platform.listener.visibilityChanged(false)],
    ['a restart', ({ session }) => session.saveAndRestart()],
  ])('by %s holds all of the operation, and never half', async (_, save) => {
    const opened = await halfFilled();
    const { store } = opened;
    save(opened);
    expect(await storedEnds(store)).toEqual(['air', 'air']);
    while (store.late.length > 0) store.late.shift()();
    expect(await storedEnds(store)).toEqual(['bricks', 'bricks']);
  });

  test('fails, and writes nothing, if the world is left first', async () => {
    const { store, session, game } = await halfFilled();
    const saved = game.save();
    session.close();
    while (store.late.length > 0) store.late.shift()();
    await expect(saved).rejects.toThrow('closed');
    expect(await storedEnds(store)).toEqual(['air', 'air']);
  });
});
