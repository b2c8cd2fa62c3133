/** The stored times of courses. An account has one for each world and rules version, which is its best. */
import { type SelectQueryBuilder, sql } from 'kysely';
import { RULES_VERSION } from '../../assets/scripts/protocol/online/room-link';
import type { Queries, Tables } from '../database/tables';

/** The times that are ranked: those under today's rules, of people who are still let in. The fastest is first. */
export function rankedTimes(
  db: Queries,
  worldId: string,
): SelectQueryBuilder<Tables, 'course_times' | 'members', object> {
  return db
    .selectFrom('course_times')
    .innerJoin('members', (join) =>
      join
        .onRef('members.world_id', '=', 'course_times.world_id')
        .onRef('members.account_id', '=', 'course_times.account_id'),
    )
    .where('course_times.world_id', '=', worldId)
    .where('rules', '=', RULES_VERSION)
    .where('status', '=', 'member')
    .orderBy('steps')
    .orderBy('set_at');
}

export async function bestTimeOf(db: Queries, worldId: string): Promise<number | null> {
  return (await rankedTimes(db, worldId).select('steps').limit(1).executeTakeFirst())?.steps ?? null;
}

/** Keeps a time if it is the account's best. Past `most` rows, those of older rules go first, and then the slowest. */
export async function keepTime(
  transaction: Queries,
  row: Tables['course_times'],
  most: number,
): Promise<void> {
  const { world_id, steps, ghost, set_at } = row;
  await transaction
    .insertInto('course_times')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(['world_id', 'account_id', 'rules'])
        .doUpdateSet({ steps, ghost, set_at })
        .where(sql.ref('course_times.steps'), '>', steps),
    )
    .execute();
  const all = await transaction
    .selectFrom('course_times')
    .select(['account_id', 'rules'])
    .where('world_id', '=', world_id)
    .orderBy('rules', 'desc')
    .orderBy('steps')
    .orderBy('set_at')
    .execute();
  for (const { account_id, rules } of all.slice(most))
    await transaction
      .deleteFrom('course_times')
      .where('world_id', '=', world_id)
      .where('account_id', '=', account_id)
      .where('rules', '=', rules)
      .execute();
}
