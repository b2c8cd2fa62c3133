import { readGhost } from '../../assets/bundles/online/courses/rules/ghost';
import { BUTTONS } from '../../assets/bundles/online/courses/rules/run-log';
import { RULES_VERSION } from '../../assets/scripts/protocol/online/room-link';
import { buildCourse, commandsOf, logOf } from '../courses/support';
import { forkServer, stopServers } from '../support/servers';
import { play } from '../support/sessions';
import { backupFile, openBackup } from './support/backups';
import { blockAt, startBot, stopBots } from './support/bots';
import { eventually, newFriend, newGuest, newWorld } from './support/clients';
import { describeDatabases } from './support/services';

afterEach(stopBots);
afterAll(stopServers);

const WALKED = logOf(commandsOf([212]));
const SPRINTED = logOf(commandsOf([300, { buttons: BUTTONS.sprint }]));
const add = (caller, world, log) => caller.call('addTime', [world.id], log);
const timesIn = ({ times }) => times.map(({ rank, steps, isOwn }) => [rank, steps, isOwn]);

let shown;
/** The course, with other fields in its state. */
const fileWith = (changes = {}) => backupFile({ ...shown.state, ...changes }, shown.chunks);

beforeAll(async () => {
  const { game, session } = await play({ mode: 'creative' });
  buildCourse(game);
  // It is shown before this has had time to fall on the track.
  game.setBlock(0, 70, -7, 'sand');
  session.worlds.pack(session.worlds.currentId, (_, file) => (shown = openBackup(file)));
  await session.worlds.finish();
  session.close();
});

describeDatabases('courses', (newDatabase) => {
  let server, query;
  const countRows = async (world) =>
    (await query(`select account_id from course_times where world_id = '${world.id}'`)).length;

  beforeAll(async () => {
    const database = await newDatabase();
    query = database.query;
    server = await forkServer({ ...database.options, limits: { courseTimes: 3, accountRunsPerHour: 10 } });
  });

  test('a time is the steps that the replay takes, whatever the run claims', async () => {
    const { owner, world } = await newWorld(server, 'snapshot', fileWith());
    expect(world.race).toEqual({ best: null });
    const roundTheCheckpoint = commandsOf(
      [70, { forward: 0, right: 64 }],
      [223],
      [140, { forward: 0, right: -64 }],
    );
    const refused = [
      WALKED.subarray(0, -1),
      logOf(commandsOf([211])),
      logOf(roundTheCheckpoint),
      logOf(commandsOf([100, { forward: 190 }], [200])),
      logOf(commandsOf([300, { buttons: 64 }])),
    ];
    for (const log of refused) expect(await owner.outcome('addTime', [world.id], log)).toBe('badRequest');
    const older = Uint8Array.of(RULES_VERSION - 1, ...WALKED.subarray(1));
    expect(await owner.outcome('addTime', [world.id], older)).toBe('clientTooOld');

    // Standing still counts, steps after the finish do not, and only a better time takes a time's place.
    expect(timesIn(await add(owner, world, logOf(commandsOf([30, { forward: 0 }], [900]))))).toEqual([
      [1, 242, true],
    ]);
    expect(timesIn(await add(owner, world, SPRINTED))).toEqual([[1, 158, true]]);
    expect(timesIn(await add(owner, world, WALKED))).toEqual([[1, 158, true]]);
    expect((await owner.call('world', [world.id])).race).toEqual({ best: 158 });
    const { order, path } = readGhost(await owner.call('ghost', [world.id, world.playerId]));
    expect([order, path.slice(0, 3), Math.round(path.at(-3) / 64)]).toEqual([[0], [32, 64 * 64, 32], -15]);
    await add(owner, world, WALKED);
    expect(await owner.outcome('addTime', [world.id], WALKED)).toBe('tooFast');
  });

  test('the snapshot’s own rules and marks count, and an upload cannot name its own course', async () => {
    const quick = await newWorld(server, 'snapshot', fileWith({ rules: { walkSpeed: 5.8 } }));
    expect(timesIn(await add(quick.owner, quick.world, WALKED))).toEqual([[1, 158, true]]);
    const here = { x: 0, y: 64, z: 0 };
    const course = { start: { ...here, yaw: 0 }, checkpoints: [], finish: [here] };
    const { owner, world } = await newWorld(server, 'snapshot', fileWith({ course }));
    expect(timesIn(await add(owner, world, WALKED))).toEqual([[1, 212, true]]);
    for (const other of [
      await owner.upload('snapshot', backupFile({ course })),
      await owner.upload('shared', fileWith()),
    ])
      expect([other.race, await owner.outcome('addTime', [other.id], WALKED)]).toEqual([
        undefined,
        'forbidden',
      ]);
    const stranger = await newGuest(server);
    expect(await stranger.outcome('times', [world.id])).toBe('forbidden');
  });

  test('other rules are never ranked, rows are bounded, and they go with the account or the world', async () => {
    const { owner, world } = await newWorld(server, 'snapshot', fileWith());
    const [ann, bob, cat] = await Promise.all([1, 2, 3].map(() => newFriend(server, world)));
    await add(owner, world, SPRINTED);
    await query(
      `update course_times set rules = ${RULES_VERSION - 1}, steps = 9 where world_id = '${world.id}'`,
    );
    const board = await add(ann, world, WALKED);
    expect(board).toMatchObject({ rules: RULES_VERSION, otherTimes: 1, link: world.link });
    expect(board.times).toMatchObject([{ rank: 1, steps: 212, name: ann.account.name }]);
    expect(await ann.outcome('ghost', [world.id, world.playerId])).toBe('badRequest');

    await add(bob, world, WALKED);
    expect((await add(cat, world, SPRINTED)).otherTimes).toBe(0);
    await add(owner, world, SPRINTED);
    expect((await bob.call('times', [world.id])).times.map(({ player }) => player)).toEqual([
      cat.playerId,
      world.playerId,
      ann.playerId,
    ]);
    await owner.call('setRole', [world.id, cat.playerId], { role: 'banned' });
    await ann.call('deleteAccount');
    expect([timesIn(await owner.call('times', [world.id])), await countRows(world)]).toEqual([
      [[1, 158, true]],
      2,
    ]);
    await owner.call('deleteWorld', [world.id]);
    expect(await countRows(world)).toBe(0);
  });

  test('nothing falls in a course’s room, as it does in another', async () => {
    const { owner, world } = await newWorld(server, 'snapshot', fileWith());
    const shared = await owner.upload('shared', fileWith());
    const bots = [await startBot([owner], world), await startBot([owner], shared)];
    const sand = { x: 0, y: 70, z: -7 };
    await eventually(() => expect(bots.map((bot) => blockAt(bot, sand))).toEqual(['sand', 'air']));
    await eventually(() => expect(blockAt(bots[1], { ...sand, y: 64 })).toBe('sand'));
    expect(blockAt(bots[0], sand)).toBe('sand');
  });

  test('a database from before courses is brought up to date, and keeps its worlds', async () => {
    const { owner, world } = await newWorld(server, 'snapshot');
    await server.stop();
    await query('drop table course_times');
    await query('alter table worlds drop column is_course');
    await query("delete from kysely_migration where name = '003-course-times'");
    await server.restart();
    expect(await owner.call('world', [world.id])).toEqual(world);
    expect(timesIn(await add(owner, await owner.upload('snapshot', fileWith()), WALKED))).toEqual([
      [1, 212, true],
    ]);
  });
});
