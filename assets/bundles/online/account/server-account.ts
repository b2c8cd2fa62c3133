import { call, type Work } from '../../../scripts/core/work';
import type { ProfileStore } from '../../../scripts/ports/network';
import type { Platform } from '../../../scripts/ports/platform';
import { serverFault, serverFaultOf } from '../../../scripts/protocol/online/membership';
import type {
  BodyOf,
  CallName,
  ReplyOf,
  ServerInfo,
  ServerWorld,
  SignIn,
} from '../../../scripts/protocol/online/server-api';
import type { Language } from '../../../scripts/ui/settings';
import { ApiClient } from './api-client';
import { StoredProfile } from './stored-profile';

/** The player on one server: their token, their name and their list of worlds. Making one sends no request. */
export class ServerAccount {
  readonly api: ApiClient;
  readonly profile: StoredProfile;
  private knownInfo: ServerInfo | null = null;
  /** Counts the changes to the list that were made here, after which a list that is on its way is out of date. */
  private listEdits = 0;

  constructor(
    private readonly platform: Pick<Platform, 'network' | 'after' | 'date'>,
    address: string,
    store: ProfileStore,
    /** The language of a name that is generated for a new account. */
    private readonly settings: { readonly language: Language },
  ) {
    this.api = new ApiClient(platform, address);
    this.profile = new StoredProfile(store, address);
  }

  get worlds(): readonly ServerWorld[] {
    return this.profile.record?.worlds ?? [];
  }

  /** The shared world that the next launch returns to. */
  get lastPlayed(): ServerWorld | undefined {
    return this.worlds.find(({ id }) => id === this.profile.record?.playing);
  }

  *info(): Work<ServerInfo> {
    return (this.knownInfo ??= yield* this.api.call('info', [], null));
  }

  /** Makes sure that there is an account. One that the server has forgotten is replaced by a new one. */
  *signIn(): Work<void> {
    this.profile.reload();
    try {
      const account = yield* this.call('account', [], null);
      return this.profile.change(() => ({ account }));
    } catch (error) {
      if (serverFaultOf(error) !== 'signedOut') throw error;
    }
    const signIn = yield* this.createAccount();
    // Another window may have made one in the meantime, and may already own a world by it.
    this.profile.reload();
    if (!this.profile.record) this.adopt(signIn);
  }

  /** Makes a call with the token. A token that the server does not know is forgotten. */
  *call<Name extends CallName>(
    name: Name,
    path: readonly (string | number)[],
    body: BodyOf<Name>,
  ): Work<ReplyOf<Name>> {
    const { profile } = this;
    const token = profile.record?.token;
    if (token === undefined) throw serverFault('signedOut');
    try {
      return yield* this.api.call(name, path, body, token);
    } catch (error) {
      profile.reload();
      if (serverFaultOf(error) === 'signedOut' && profile.record?.token === token) profile.replace(null);
      throw error;
    }
  }

  /** Becomes this account, in place of any other. */
  adopt({ token, account }: SignIn): void {
    this.listEdits++;
    this.profile.replace({ token, account, worlds: [], fallbacks: {}, playing: null });
  }

  *refreshWorlds(): Work<void> {
    const { listEdits } = this;
    const { worlds } = yield* this.call('listWorlds', [], null);
    if (listEdits === this.listEdits) this.profile.change(() => ({ worlds }));
  }

  /** Puts news of a world in the list, and gives it back. Other people's snapshots are not listed. */
  remember(world: ServerWorld): ServerWorld {
    this.listEdits++;
    if (world.kind !== 'snapshot' || world.role === 'owner')
      this.profile.change(({ worlds }) => ({
        worlds: [world].concat(worlds.filter(({ id }) => id !== world.id)),
      }));
    return world;
  }

  forget(worldId: string): void {
    this.listEdits++;
    this.profile.change(({ worlds, playing }) => ({
      worlds: worlds.filter(({ id }) => id !== worldId),
      playing: playing === worldId ? null : playing,
    }));
  }

  /** The shared world that a world on the device was moved to, for as long as that is in the list. */
  sharedWorldOf(localId: string): ServerWorld | null {
    const worldId = this.profile.record?.fallbacks[localId];
    return this.worlds.find(({ id }) => id === worldId) ?? null;
  }

  private *createAccount(): Work<SignIn> {
    const { login } = this.platform.network;
    const { language } = this.settings;
    if (!login || !(yield* this.info()).hasWeChatLogin)
      return yield* this.api.call('createGuest', [], { language });
    const code = yield* call<string>((reply) =>
      login((error, given) => reply(error && serverFault('loginFailed', error.message), given)),
    );
    return yield* this.api.call('loginWeChat', [], { language, code });
  }
}
