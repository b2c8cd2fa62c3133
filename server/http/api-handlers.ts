import type { BodyOf, CallName, ReplyOf, ServerInfo } from '../../assets/scripts/protocol/online/server-api';
import type { Content } from '../../assets/scripts/registry/content';
import { Worlds } from '../library/worlds';
import type { Accounts } from '../accounts/accounts';
import { CourseTimes } from '../courses/course-times';
import type { AccountRow } from '../database/tables';
import { deleteAccount, openWorldsOf } from '../library/account-changes';
import type { LibraryParts } from '../library/library-parts';
import { Memberships } from '../library/memberships';
import type { Uploads } from '../library/uploads';
import { HOUR_MS, MINUTE_MS } from '../limits';
import type { RoomDirectory } from '../rooms/room-directory';
import { RateLimit } from '../support/rates';

export interface Call<Name extends CallName> {
  readonly body: BodyOf<Name>;
  /** The values of the path's parameters, in order. */
  readonly values: readonly string[];
  readonly address: string;
  /** Throws `signedOut` in a call that needs no token. */
  readonly account: AccountRow;
}

type Reply<Name extends CallName> = object extends ReplyOf<Name> ? unknown : ReplyOf<Name>;
export type Handlers = {
  readonly [Name in CallName]: (call: Call<Name>) => Reply<Name> | Promise<Reply<Name>>;
};

export interface Services {
  readonly library: LibraryParts;
  readonly info: ServerInfo;
  readonly content: Content;
  readonly accounts: Accounts;
  readonly uploads: Uploads;
  readonly directory: RoomDirectory;
}

/** What each call of the API does, and the limits that it counts against beside the rate of all calls. */
export function createHandlers({ library, info, content, accounts, uploads, directory }: Services): Handlers {
  const { limits } = library;
  const worlds = new Worlds(library);
  const memberships = new Memberships(library);
  const courses = new CourseTimes(library, content, info.publicUrl);
  const newAccounts = new RateLimit(limits.addressAccountsPerHour, HOUR_MS);
  const logins = new RateLimit(limits.addressLoginsPerMinute, MINUTE_MS);
  const codes = new RateLimit(limits.addressCodesPerHour, HOUR_MS);
  const traffic = new RateLimit(limits.addressBytesPerHour, HOUR_MS);
  const transfers = new RateLimit(limits.accountTransfersPerHour, HOUR_MS);
  const renames = new RateLimit(limits.accountRenamesPerHour, HOUR_MS);
  const accountRuns = new RateLimit(limits.accountRunsPerHour, HOUR_MS);
  const addressRuns = new RateLimit(limits.addressRunsPerHour, HOUR_MS);

  return {
    info: () => info,
    createGuest({ body, address }) {
      newAccounts.spend(address);
      return accounts.createGuest(body);
    },
    loginWeChat({ body, address }) {
      logins.spend(address);
      return accounts.loginWeChat(body);
    },
    account: ({ account }) => accounts.describe(account),
    async updateAccount({ account, body }) {
      if (body.name !== undefined) renames.spend(account.id);
      return directory.changing(await openWorldsOf(library, account.id), () =>
        accounts.update(account, body),
      );
    },
    deleteAccount: ({ account }) => deleteAccount(library, account),
    createTransferCode: ({ account }) => accounts.createTransferCode(account),
    redeemTransferCode({ body, address }) {
      codes.spend(address);
      return accounts.redeemTransferCode(body);
    },

    listWorlds: ({ account }) => worlds.list(account),
    world: ({ account, values: [world] }) => worlds.describe(account, world),
    updateWorld({ account, values: [world], body }) {
      if (body.name !== undefined) renames.spend(account.id);
      return worlds.update(account, world, body);
    },
    deleteWorld: ({ account, values: [world] }) => worlds.delete(account, world),
    leaveWorld: ({ account, values: [world] }) => memberships.leave(account, world),
    downloadWorld({ account, values: [world], address }) {
      transfers.spend(account.id);
      return worlds.download(account, world, (bytes) => traffic.spend(address, bytes));
    },

    startUpload: async ({ account, values: [upload], body }) => ({
      parts: await uploads.start(account, upload, body),
    }),
    uploadPart({ account, values: [upload, part], body, address }) {
      traffic.spend(address, body.length);
      return uploads.addPart(account, upload, Number(part), body);
    },
    async finishUpload({ account, values: [upload], body }) {
      transfers.spend(account.id);
      return worlds.describe(account, await uploads.finish(account, upload, body));
    },

    link: ({ values: [link] }) => memberships.describeLink(link),
    acceptLink: async ({ account, values: [link] }) =>
      worlds.describe(account, await memberships.accept(account, link)),
    async renewLink({ account, values: [world], body }) {
      await memberships.renewLink(account, world, body.old);
      return worlds.describe(account, world);
    },
    listMembers: async ({ account, values: [world] }) => ({
      members: await memberships.list(account, world),
    }),
    setRole: ({ account, values: [world, player], body }) =>
      memberships.setRole(account, world, player, body.role),
    removeMember: ({ account, values: [world, player] }) => memberships.remove(account, world, player),

    listDailySnapshots: async ({ account, values: [world] }) => ({
      snapshots: await worlds.listDailySnapshots(account, world),
    }),
    restoreDailySnapshot({ account, values: [world, snapshot], body }) {
      transfers.spend(account.id);
      return worlds.restore(account, world, Number(snapshot), body.attempt);
    },

    times: ({ account, values: [world] }) => courses.board(account, world),
    addTime({ account, values: [world], body, address }) {
      accountRuns.spend(account.id);
      addressRuns.spend(address);
      return courses.add(account, world, body);
    },
    ghost: ({ account, values: [world, player] }) => courses.ghost(account, world, player),

    joinRoom: ({ account, body }) => directory.join(account, body),
  };
}
