import { writeGhost } from '../../assets/bundles/online/courses/rules/ghost';
import { readRunLog } from '../../assets/bundles/online/courses/rules/run-log';
import { serverFault } from '../../assets/scripts/protocol/online/membership';
import { checkWorldPacks } from '../../assets/bundles/online/wire/pack-match';
import { RULES_VERSION } from '../../assets/scripts/protocol/online/room-link';
import type { Board } from '../../assets/scripts/protocol/online/server-api';
import type { Content } from '../../assets/scripts/registry/content';
import { parseWorldState } from '../../assets/scripts/storage/worlds/world-state';
import { readChunkRecord, readStateText, STORED_FORMAT } from '../database/chunk-rows';
import { lockWorld } from '../database/leases';
import type { AccountRow, Queries, WorldRow } from '../database/tables';
import { requireMember } from '../library/access';
import type { LibraryParts } from '../library/library-parts';
import { readMembers } from '../library/roster';
import { JobQueue } from '../support/async';
import { replayRun } from './replay-run';
import { keepTime, rankedTimes } from './time-rows';

/** A board lists this many of the fastest, and then the caller's own time with the one just ahead of it. */
const LEADERS = 8;
const MOST_WAITING_REPLAYS = 32;

/** The boards of shown courses. A time gets on one only by being replayed here. */
export class CourseTimes {
  /** One at a time, since each holds the land that its run crosses. */
  private readonly replays = new JobQueue(MOST_WAITING_REPLAYS);

  constructor(
    private readonly parts: LibraryParts,
    private readonly content: Content,
    private readonly publicUrl: string,
  ) {}

  async board(account: AccountRow, worldId: string): Promise<Board> {
    const { db, text } = this.parts;
    const { link } = await requireCourse(db, worldId, account);
    const rows = await rankedTimes(db, worldId)
      .select(['player_id', 'members.account_id', 'steps'])
      .execute();
    const own = rows.findIndex(({ account_id }) => account_id === account.id);
    const listed = rows
      .map((row, i) => ({ ...row, rank: i + 1 }))
      .filter((_, i) => i < LEADERS || i === own || i === own - 1);
    const members = await readMembers(
      db,
      worldId,
      listed.map(({ player_id }) => player_id),
    );
    const times = listed.flatMap(({ player_id: player, account_id, steps, rank }) => {
      const member = members.find(({ player_id }) => player_id === player);
      const isOwn = account_id === account.id;
      return member ? { player, rank, steps, name: text.playerName(member), look: member.look, isOwn } : [];
    });
    const others = await db
      .selectFrom('course_times')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('world_id', '=', worldId)
      .where('rules', '<>', RULES_VERSION)
      .executeTakeFirstOrThrow();
    return {
      rules: RULES_VERSION,
      times,
      otherTimes: others.count,
      link: link ?? '',
      publicUrl: this.publicUrl,
    };
  }

  /** `log` holds a run's commands, and no time. */
  async add(account: AccountRow, worldId: string, log: Uint8Array): Promise<Board> {
    const { db, limits } = this.parts;
    await requireCourse(db, worldId, account);
    const { steps, ghost } = await this.replays.run(() => this.replay(worldId, log));
    await db.transaction().execute(async (transaction) => {
      await lockWorld(transaction, worldId);
      // The world, or the racer's place in it, may have gone during the replay.
      await requireMember(transaction, worldId, account);
      const row = {
        world_id: worldId,
        account_id: account.id,
        rules: RULES_VERSION,
        steps,
        ghost,
        set_at: Date.now(),
      };
      await keepTime(transaction, row, limits.courseTimes);
    });
    return this.board(account, worldId);
  }

  async ghost(account: AccountRow, worldId: string, playerId: string): Promise<Uint8Array> {
    const { db } = this.parts;
    await requireCourse(db, worldId, account);
    const { ghost } = await rankedTimes(db, worldId)
      .select('ghost')
      .where('player_id', '=', playerId)
      .executeTakeFirstOrThrow(() => serverFault('badRequest', 'That player has no time here.'));
    return new Uint8Array(ghost);
  }

  private async replay(worldId: string, log: Uint8Array): Promise<{ steps: number; ghost: Uint8Array }> {
    const { content } = this;
    const { db } = this.parts;
    const commands = readRunLog(log);
    const state = parseWorldState(JSON.parse(await readStateText(db, worldId)), STORED_FORMAT);
    const { course } = state;
    if (!course) throw noCourse();
    checkWorldPacks(content, state.packs);
    const readChunk = (cx: number, cz: number): Promise<Uint8Array | null> =>
      readChunkRecord(db, worldId, cx, cz);
    const run = await replayRun({ content, state, course, readChunk }, commands);
    return { steps: run.steps, ghost: writeGhost(run) };
  }
}

const noCourse = (): Error => serverFault('forbidden', 'The world is no shown course.');

async function requireCourse(db: Queries, worldId: string, account: AccountRow): Promise<WorldRow> {
  const { world } = await requireMember(db, worldId, account);
  if (!world.is_course) throw noCourse();
  return world;
}
