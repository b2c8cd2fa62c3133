import type { AccountRow, MemberRow, Queries } from '../database/tables';
import { randomText, sha256 } from '../support/random-ids';

export type NamedMember = MemberRow &
  Pick<AccountRow, 'generated_name' | 'typed_name' | 'is_checked' | 'look' | 'openid'>;

/** Those with these ids, or else everybody who has ever joined, in the order in which they did. */
export async function readMembers(
  db: Queries,
  worldId: string,
  playerIds?: readonly string[],
): Promise<NamedMember[]> {
  if (playerIds?.length === 0) return [];
  const all = db
    .selectFrom('members')
    .innerJoin('accounts', 'accounts.id', 'account_id')
    .selectAll('members')
    .select(['generated_name', 'typed_name', 'is_checked', 'look', 'openid'])
    .where('world_id', '=', worldId)
    .orderBy('joined_at');
  return (playerIds ? all.where('player_id', 'in', playerIds) : all).execute();
}

/** 59 bits, which is plenty among one world's players, and short enough to go into every change that is logged. */
export const newPlayerId = (): string => randomText(10);

/** What a ban of a WeChat account is kept under, once the account has been deleted. */
export const lastingIdentity = (worldId: string, openid: string): string => sha256(`${worldId} ${openid}`);
