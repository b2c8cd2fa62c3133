import alea from 'alea';
import type { Blueprint } from '../../assets/scripts/protocol/blueprint';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { itemId } from '../../assets/scripts/registry/items';
import { Replay } from '../../tools/replay/replay';
import { hashWorld } from '../../tools/replay/world-hash';
import { placeOfCell } from '../../assets/scripts/voxel/coordinates';
import type { CellChange } from '../../assets/scripts/voxel/world-change';
import { placeAt } from '../support/headless';
import { readJournal, writeJournal } from '../support/journals';
import {
  aimAt,
  ask,
  blockAt,
  cellsIn,
  fill,
  rollBack,
  roomWith,
  setBlock,
  SLOW,
  tap,
  totalOf,
} from '../support/room-play';
import { differingChunks } from '../support/rooms';
import { CONTENT } from '../support/worlds';

const SITE = [
  [-12, 58, -12],
  [20, 74, 14],
];
const creativeRoom = (options = {}) => roomWith({ mode: 'creative', ...options }, OWNER, 'bob', 'cy');
const look = (room) => cellsIn(room, ...SITE).join();
const jadeIn = (room, x, y, z) => room.simulation.systems.containers.at(x, y, z)?.countOf(itemId('jade'));

test('it takes back one player’s last minutes, spares what others did since, and can be undone', async () => {
  const {
    room,
    bots: [ann, bob, cy],
  } = await creativeRoom(SLOW);
  await setBlock(room, bob, [0, 64, 8], 'planks');
  await room.run(1000);
  room.time.advance(5 * 60000);
  await fill(room, ann, [1, 64, 8], [3, 64, 8], 'stone');
  await fill(room, bob, [0, 64, 8], [5, 64, 8], 'bricks');
  await setBlock(room, cy, [2, 64, 8], 'glass');
  await setBlock(room, cy, [5, 64, 8], 'glass');
  await setBlock(room, bob, [5, 64, 8], 'air');
  const row = () => [0, 1, 2, 3, 4, 5].map((x) => blockAt(room, x, 64, 8));
  const spoiled = row();
  await expect(rollBack(room, cy, 'bob')).rejects.toThrow('Only the owner');
  await rollBack(room, ann, 'bob', 2);
  expect(row()).toEqual(['planks', 'stone', 'glass', 'stone', 'air', 'glass']);
  await ask(room, ann, { type: 'undo' });
  expect(row()).toEqual(spoiled);
  expect(differingChunks(room, cy.game)).toEqual([]);
});

test.each(['a', 'b', 'c', 'd', 'e'])(
  'with seed %s, it leaves each cell as if that player’s last changes to it had not been',
  async (seed) => {
    const { room, bots } = await creativeRoom();
    const random = alea(seed);
    const pick = (count) => Math.floor(random() * count);
    const pasts = Array.from({ length: 12 }, () => [{ by: -1, block: 'air' }]);
    for (let i = 0; i < 30; i++) {
      const [by, from, block] = [pick(3), pick(12), ['air', 'stone', 'bricks', 'glass'][pick(4)]];
      const to = pick(2) ? from : from + pick(12 - from);
      if (from === to) await setBlock(room, bots[by], [10 + from, 70, 0], block);
      else await fill(room, bots[by], [10 + from, 70, 0], [10 + to, 70, 0], block);
      for (const past of pasts.slice(from, to + 1)) if (past[0].block !== block) past.unshift({ by, block });
    }
    // The second shows that the first rollback's own changes do not count as the owner's work.
    for (const by of [1, 2]) {
      await rollBack(room, bots[0], [OWNER, 'bob', 'cy'][by]);
      for (const past of pasts) {
        // A rollback that finds a cell as it should be writes nothing, so that player's changes stay its newest.
        const earlier = past.findIndex((change) => change.by !== by);
        if (past[earlier].block !== past[0].block) past.splice(0, earlier);
      }
      expect(pasts.map((_, x) => blockAt(room, 10 + x, 70, 0))).toEqual(pasts.map((past) => past[0].block));
    }
  },
);

test('it reaches chunks that are not loaded, after the room has been opened again', async () => {
  const {
    room,
    bots: [ann, bob],
  } = await creativeRoom();
  await fill(room, bob, [500, 50, 500], [540, 80, 540], 'bricks');
  await room.run(1000);
  room.crash();
  await room.run(2000);
  await rollBack(room, ann, 'bob');
  const copy = await ask(room, ann, {
    type: 'copy',
    from: placeAt([500, 50, 500]),
    to: placeAt([540, 80, 540]),
  });
  const untouched = await ask(room, ann, {
    type: 'copy',
    from: placeAt([600, 50, 500]),
    to: placeAt([640, 80, 540]),
  });
  expect(copy).toEqual(untouched);
});

test('it stops a flood that is still spreading, and puts back what the flood washed away', async () => {
  const {
    room,
    bots: [ann, bob],
  } = await creativeRoom();
  await setBlock(room, ann, [9, 64, 8], 'torch', { facing: '+y' });
  const before = look(room);
  await setBlock(room, bob, [8, 66, 8], 'water');
  await room.runUntil(() => blockAt(room, 9, 64, 8) === 'water');
  await rollBack(room, ann, 'bob');
  expect(look(room)).toBe(before);
  await room.run(4000);
  expect(look(room)).toBe(before);
});

test('two floods in one chunk stay their own players’ doing after a crash', async () => {
  const {
    room,
    bots: [, bob, cy],
  } = await creativeRoom();
  await fill(room, cy, [8, 64, -8], [8, 64, 24], 'stone');
  bob.game.send({ type: 'setBlock', at: placeAt([4, 64, 8]), block: 'water', state: {} });
  await setBlock(room, cy, [12, 64, 8], 'water');
  await room.waitFor(room.world.save());
  room.crash();
  const actors = [new Set(), new Set()];
  room.simulation.world.listen(({ chunk, index, origin }: CellChange) =>
    actors[Number(placeOfCell(chunk.cx, chunk.cz, index).x > 8)].add(origin.actor),
  );
  await room.run(4000);
  expect(actors).toEqual([new Set(['bob']), new Set(['cy'])]);
});

test.each(['lever', 'plate', 'battery'])(
  'a blast set off by a %s on another’s circuit is the doing of who did that',
  async (trigger) => {
    const {
      room,
      bots: [ann, bob],
    } = await creativeRoom();
    await fill(room, ann, [4, 64, 3], [4, 64, 7], 'wire');
    for (const z of [8, 10]) await setBlock(room, ann, [4, 64, z], 'powder_keg');
    if (trigger !== 'battery')
      await setBlock(room, ann, [4, 64, 2], trigger, trigger === 'lever' ? { facing: '+y' } : {});
    const before = look(room);
    if (trigger === 'lever') await tap(room, bob, 'use', [4, 63.6, 2]);
    else if (trigger === 'plate') room.player('bob').movement.teleport(4.5, 64, 2.5);
    else await setBlock(room, bob, [4, 64, 2], 'battery');
    await room.run(600);
    room.player('bob').movement.teleport(4.5, 64, -6.5);
    await room.run(4000);
    expect(blockAt(room, 4, 63, 12)).toBe('air');
    await rollBack(room, ann, 'bob');
    await room.run(4000);
    expect(look(room)).toBe(before);
  },
);

test('it never leaves half a door', async () => {
  const {
    room,
    bots: [ann, bob, cy],
  } = await creativeRoom();
  for (const x of [2, 6]) {
    await setBlock(room, ann, [x, 79, 5], 'door', { half: 'lower' });
    await setBlock(room, ann, [x, 80, 5], 'door', { half: 'upper' });
  }
  await fill(room, bob, [2, 79, 5], [6, 80, 5], 'air');
  await setBlock(room, cy, [2, 80, 5], 'stone');
  await rollBack(room, ann, 'bob');
  expect([2, 6].flatMap((x) => [79, 80].map((y) => blockAt(room, x, y, 5)))).toEqual([
    'air',
    'stone',
    'door',
    'door',
  ]);
});

test.each([
  ['creative', 10],
  ['survival', 0],
])(
  'in %s mode a broken chest comes back with %d of its 10 items, and none is doubled',
  async (mode, inChest) => {
    const {
      room,
      bots: [ann, bob],
    } = await roomWith({ mode }, OWNER, 'bob');
    await setBlock(room, ann, [4, 64, -2], 'chest');
    room.simulation.systems.containers.at(4, 64, -2).add(itemId('jade'), 10);
    aimAt(bob, [4, 64, -2]);
    Object.assign(bob.intent, { dig: true, digPressed: true });
    await room.runUntil(() => blockAt(room, 4, 64, -2) === 'air');
    bob.intent.dig = false;
    await rollBack(room, ann, 'bob');
    if (mode === 'creative') await ask(room, bob, { type: 'undo' });
    expect([jadeIn(room, 4, 64, -2), totalOf(room, 'jade', [4, 64, -2])]).toEqual([inChest, 10]);
  },
);

test('it spares a chest that another player has used, and in survival mode any that holds items', async () => {
  for (const mode of ['creative', 'survival']) {
    const {
      room,
      bots: [ann, bob],
    } = await roomWith({ mode }, OWNER, 'bob');
    room.player('bob').inventory.put(0, itemId('chest'), 3);
    room.player(mode === 'creative' ? OWNER : 'bob').inventory.put(1, itemId('jade'), 5);
    await room.run(200);
    for (const x of [2, 4]) await tap(room, bob, 'use', [x, 63.49, -2]);
    await ask(room, mode === 'creative' ? ann : bob, {
      type: 'sendStack',
      from: { slot: 1 },
      to: placeAt([2, 64, -2]),
    });
    expect(blockAt(room, 4, 64, -2)).toBe('chest');
    await rollBack(room, ann, 'bob');
    expect([jadeIn(room, 2, 64, -2), blockAt(room, 4, 64, -2)]).toEqual([5, 'air']);
  }
});

test('what a friend builds while the log is being read is spared', async () => {
  const {
    room,
    bots: [ann, bob, cy],
  } = await creativeRoom();
  await fill(room, bob, [0, 64, 8], [1, 64, 8], 'bricks');
  const readChanges = room.store.readChanges.bind(room.store);
  let goOn = null;
  room.store.readChanges = async (...given) => {
    const rows = await readChanges(...given);
    await new Promise((resolve) => (goOn = resolve));
    return rows;
  };
  const done = jest.fn();
  ann.online.rollBack('bob', 60, done);
  await room.runUntil(() => goOn !== null);
  await setBlock(room, cy, [1, 64, 8], 'glass');
  goOn();
  await room.run(500);
  expect([done.mock.calls, blockAt(room, 0, 64, 8), blockAt(room, 1, 64, 8)]).toEqual([
    [[null]],
    'air',
    'glass',
  ]);
});

test('if the log cannot be read it fails, changes nothing and lets floods go on', async () => {
  const {
    room,
    bots: [ann, bob],
  } = await creativeRoom();
  await setBlock(room, bob, [8, 64, 8], 'water');
  room.store.listChanged = () => Promise.reject(new Error('The database is down.'));
  await expect(rollBack(room, ann, 'bob')).rejects.toThrow('down');
  await room.run(3000);
  expect([blockAt(room, 14, 64, 8), room.player(OWNER).isEditing]).toEqual(['water', false]);
});

describe('a crash', () => {
  const [from, to] = [placeAt([100, 70, 100]), placeAt([299, 70, 299])];
  const move = {
    type: 'moveBuild',
    from,
    to,
    at: placeAt([140, 70, 140]),
    pose: { turns: 1, isFlipped: false },
  };
  const survey = async (room, bot) =>
    Buffer.from(
      ((await ask(room, bot, { type: 'copy', from, to: placeAt([355, 70, 355]) })) as Blueprint).cells.buffer,
    );

  test.each(['move', 'undo'])(
    'in the middle of a long %s leaves the build as it was before that',
    async (what) => {
      const {
        room,
        bots: [ann],
      } = await roomWith({ mode: 'creative' }, OWNER);
      await ask(room, ann, { type: 'fill', from, to, block: 'bricks' });
      await fill(room, ann, [100, 70, 100], [299, 70, 160], 'glass');
      if (what === 'undo') await ask(room, ann, move);
      const before = await survey(room, ann);
      ann.game.send((what === 'undo' ? { type: 'undo' } : move) as never, () => undefined);
      await room.runUntil(
        () => room.store.state.unfinished?.[0].until > room.store.state.unfinished?.[0].since,
      );
      room.crash();
      await room.runUntil(() => room.store.state.unfinished === undefined);
      expect((await survey(room, ann)).equals(before)).toBe(true);
    },
  );

  test('after an operation has ended takes nothing back', async () => {
    const {
      room,
      bots: [ann],
    } = await roomWith({ mode: 'creative' }, OWNER);
    await ask(room, ann, { type: 'fill', from, to, block: 'bricks' });
    const before = await survey(room, ann);
    await room.run(800);
    room.crash();
    await room.run(3000);
    expect((await survey(room, ann)).equals(before)).toBe(true);
  });
});

test('a room’s journal replays exactly, with roles, tools, absence and a rollback', async () => {
  const journal = [];
  const {
    room,
    bots: [ann, bob, cy],
  } = await creativeRoom({ ...SLOW, record: (entry) => journal.push(...readJournal(writeJournal([entry]))) });
  await setBlock(room, bob, [8, 66, 8], 'water');
  await fill(room, bob, [200, 64, 0], [220, 70, 4], 'bricks');
  cy.game.send({ type: 'chooseTool', tool: 'lower' });
  aimAt(cy, [8, 63, -10]);
  Object.assign(cy.intent, { use: true, right: 1 });
  await room.run(1000);
  room.world.updateProfile({ id: 'cy', name: 'cy', look: 0, role: 'visitor' });
  room.offline.add('bob');
  room.links.get('bob')();
  await rollBack(room, ann, 'bob');
  await room.addBot('di');
  await room.run(2000);
  const replay = new Replay(journal, CONTENT, room.simulation.steps);
  while (!replay.isOver) replay.advance(0.1);
  expect(hashWorld(replay.simulation)).toBe(hashWorld(room.simulation));
  expect(journal.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['role', 'away', 'placeBeside', 'patches']),
  );
});
