/** The links that lead to worlds on a server. */
import * as v from 'valibot';
import type { Query } from '../../scripts/ports/sharing';
import { ID_SCHEMA } from '../../scripts/protocol/online/server-api';

/** The launch options that a link is made of. */
export const JOIN_OPTIONS = ['join', 'near'];

export interface JoinLink {
  readonly code: string;
  /** The id of the player who sent it. */
  readonly near?: string;
}

/** Chat apps take the punctuation or Chinese words that follow a link to be part of it. No id of ours has any. */
function withoutTail(value: string): string {
  return value.trim().split(/[^\w-]/, 1)[0];
}

/** Null if the query is no link of this kind. The code is not checked, so it may be anything. */
export function readJoinLink({ join, near = '' }: Query): JoinLink | null {
  if (join === undefined) return null;
  const player = withoutTail(near);
  return { code: withoutTail(join), near: v.is(ID_SCHEMA, player) ? player : undefined };
}

export function joinQuery({ code, near }: JoinLink): string {
  return `join=${code}${near === undefined ? '' : `&near=${near}`}`;
}
