import type { OnlineSession } from '../../../scripts/client/bundles/online-exports';
import type { Work } from '../../../scripts/core/work';
import { serverFaultOf } from '../../../scripts/protocol/online/membership';
import type { Account, BodyOf } from '../../../scripts/protocol/online/server-api';
import type { Profiles } from '../../../scripts/ui/screens/online/online-context';
import { fillIn } from '../../../scripts/ui/strings/strings';
import type { Accounts } from '../account/accounts';
import { attemptId } from '../account/api-client';
import type { ServerAccount } from '../account/server-account';
import type { FlowRunner } from './flow-runner';
import type { RoomEntry } from './room-entry';

/** Any number picks a generated name. This only has to be more than there are names. */
const NAME_NUMBERS = 1e6;

/** Does what the profile screen asks. */
export class ProfileEditor implements Profiles {
  constructor(
    private readonly session: OnlineSession,
    private readonly accounts: Accounts,
    private readonly flows: FlowRunner,
    private readonly rooms: RoomEntry,
  ) {}

  get account(): Account | null {
    return this.accounts.active?.profile.record?.account ?? null;
  }

  get isGuest(): boolean {
    return this.accounts.isGuest;
  }

  open(): void {
    const { screens } = this.session.ui;
    this.run(function* (account) {
      yield* account.signIn();
      // A WeChat user on a new phone gets their worlds back here.
      yield* account.refreshWorlds();
      screens.open('profile');
    });
  }

  change(changes: Pick<BodyOf<'updateAccount'>, 'name' | 'look'>): void {
    this.update(changes);
  }

  generateName(): void {
    const number = Math.floor(Math.random() * NAME_NUMBERS);
    this.update({ generatedName: { language: this.session.settings.language, number } });
  }

  showTransferCode(): void {
    const { screens } = this.session.ui;
    this.run(function* (account) {
      const { code, lifetimeMs } = yield* account.call('createTransferCode', [], {});
      const half = code.length >> 1;
      screens.tell({
        isSubjectLarge: true,
        subject: `${code.slice(0, half)}-${code.slice(half)}`,
        text: fillIn(screens.say('transferCodeHelp'), Math.round(lifetimeMs / 60000)),
      });
    });
  }

  redeemTransferCode(code: string): void {
    const { rooms } = this;
    const { screens } = this.session.ui;
    const attempt = attemptId();
    this.run(function* (account) {
      const signIn = yield* account.api.call('redeemTransferCode', [], { code, attempt });
      if (signIn.account.id !== account.profile.record?.account?.id) {
        rooms.leave();
        account.adopt(signIn);
      }
      screens.notify('transferred');
      yield* account.refreshWorlds();
    });
  }

  deleteAccount(): void {
    const { rooms } = this;
    const { worlds, ui } = this.session;
    this.run(function* (account) {
      yield* rooms.leaveBy(worlds.remote?.id ?? null, deleteAccount(account));
      ui.screens.open('worlds');
      ui.screens.notify('accountDeleted');
    });
  }

  stopBeingGuest(): void {
    this.rooms.leave();
    this.accounts.stopBeingGuest();
    this.session.ui.screens.open('worlds');
  }

  private update(changes: BodyOf<'updateAccount'>): void {
    this.run(function* (server) {
      const account = yield* server.call('updateAccount', [], changes);
      server.profile.change(() => ({ account }));
    });
  }

  private run(work: (account: ServerAccount) => Work<void>): void {
    this.flows.start({ work: () => work(this.accounts.account) });
  }
}

function* deleteAccount(account: ServerAccount): Work<void> {
  try {
    yield* account.call('deleteAccount', [], null);
  } catch (error) {
    // The answer to an earlier attempt was lost, and the account is gone already.
    if (serverFaultOf(error) !== 'signedOut') throw error;
  }
  account.profile.replace(null);
}
