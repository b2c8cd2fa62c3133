import type { OnlineParts } from '../bundles/online-exports';

type Asked = 'rooms' | 'invitations' | 'worlds' | 'profile';
type Action = (...values: unknown[]) => void;

/** How the stand-in gets the bundle. */
export interface Fetcher {
  /** For what the player asks for. */
  whenLoaded(act: (parts: OnlineParts) => void): void;
  /** With no bar and no message, and only for a player who has an account. */
  fetchQuietly(): void;
}

const nothing = (): void => undefined;

/**
 * Stands in for the online bundle until it has come. It reads as a player who is alone and has no account, and
 * whatever they ask of it waits for the bundle.
 */
export function absentOnline(fetcher: Fetcher, hasServer: boolean): OnlineParts {
  function later<Part extends Asked, Name extends keyof OnlineParts[Part]>(
    part: Part,
    names: readonly Name[],
  ): Record<Name, Action> {
    const actions = {} as Record<Name, Action>;
    for (const name of names)
      actions[name] = (...values): void =>
        fetcher.whenLoaded((parts) => (parts[part][name] as Action).apply(parts[part], values));
    return actions;
  }

  return {
    hasServer,
    status: null,
    flows: { isBusy: false, cancel: nothing, finish: () => Promise.resolve() },
    rooms: {
      ...later('rooms', ['play']),
      current: null,
      launchError: null,
      isIn: () => false,
      launch: (_, startAlone) => startAlone?.(),
      hear: () => false,
      worldEntered: nothing,
      disconnected: nothing,
    },
    invitations: {
      ...later('invitations', ['show', 'invite', 'open', 'change', 'renew', 'send', 'copyLink']),
      prepared: null,
      canShow: true,
      canInvite: true,
      isMovingWorld: false,
      cardForMenu: () => null,
    },
    worlds: {
      ...later('worlds', ['backUp', 'download', 'rename', 'remove', 'showDays', 'restoreDay']),
      ...later('worlds', ['showMembers', 'setRole', 'removeMember', 'rollBack']),
      list: [],
      members: [],
      days: [],
      refresh: () => fetcher.fetchQuietly(),
      isFallback: () => false,
      sharedWorldOf: () => null,
    },
    profile: {
      ...later('profile', ['open', 'change', 'generateName', 'deleteAccount', 'stopBeingGuest']),
      ...later('profile', ['showTransferCode', 'redeemTransferCode']),
      account: null,
      isGuest: false,
    },
    update: nothing,
    close: nothing,
  };
}
