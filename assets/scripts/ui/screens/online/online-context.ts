/** What the screens can ask of a server. Results come later, as a screen, a changed list or a message. */
import type {
  Account,
  BodyOf,
  DailySnapshot,
  Member,
  ServerWorld,
} from '../../../protocol/online/server-api';
import type { StringKey } from '../../strings/strings';

export interface Rooms {
  /** The world whose room the player is in, or has just been put out of. */
  readonly current: ServerWorld | null;
  isIn(worldId: string): boolean;
  play(world: ServerWorld): void;
}

/** A link to a shared world or a snapshot, ready to be sent. */
export interface Invitation {
  readonly world: ServerWorld;
  readonly url: string;
  /** The rows of its QR code, with the border. True is dark. */
  readonly modules: readonly (readonly boolean[])[];
  /** A message about the last thing that was done with it, such as copying it. */
  readonly note: StringKey | null;
}

/** `show`, `invite` and `open` each end on the invitation screen. */
export interface Invitations {
  readonly prepared: Invitation | null;
  readonly canShow: boolean;
  readonly canInvite: boolean;
  /** Uploads a snapshot of the world that is being played. */
  show(): void;
  /** Moves the world that is being played to the server, unless it is there already. */
  invite(): void;
  open(world: ServerWorld): void;
  change(changes: Pick<BodyOf<'updateWorld'>, 'allowsCopy' | 'joinRole'>): void;
  renew(): void;
  send(): void;
  copyLink(): void;
}

export interface ServerWorlds {
  /** As the server last gave it, perhaps at an earlier launch. */
  readonly list: readonly ServerWorld[];
  /** Those of the world for which `showMembers` or `showDays` was last called. */
  readonly members: readonly Member[];
  readonly days: readonly DailySnapshot[];
  /** Asks for the list again, if the player has an account. A failure is not reported. */
  refresh(): void;
  /** Whether a world on the device is the copy that was left when it was moved to the server. */
  isFallback(localId: string): boolean;
  sharedWorldOf(localId: string): ServerWorld | null;
  backUp(localId: string): void;
  /** Adds it to the device as a new world. */
  download(world: ServerWorld): void;
  rename(world: ServerWorld, name: string): void;
  /** Deletes it if it is the player's own, and otherwise leaves it. */
  remove(world: ServerWorld): void;
  showMembers(world: ServerWorld): void;
  setRole(world: ServerWorld, playerId: string, role: BodyOf<'setRole'>['role']): void;
  removeMember(world: ServerWorld, playerId: string): void;
  rollBack(world: ServerWorld, playerId: string, minutes: number): void;
  showDays(world: ServerWorld): void;
  restoreDay(world: ServerWorld, dayId: number): void;
}

export interface Profiles {
  /** Null until the player has done something that needs one. */
  readonly account: Account | null;
  /** Whether this window has an account of its own, which ends with it. */
  readonly isGuest: boolean;
  /** Opens the profile screen, once there is an account. */
  open(): void;
  change(changes: Pick<BodyOf<'updateAccount'>, 'name' | 'look'>): void;
  generateName(): void;
  showTransferCode(): void;
  redeemTransferCode(code: string): void;
  deleteAccount(): void;
  stopBeingGuest(): void;
}

/** Why play is not as usual. */
export type OnlineStatus = 'reconnecting' | 'closed' | 'paused' | 'snapshot' | 'visitor' | 'fallback';

export interface Online {
  /** Without one, no screen offers any of the rest. */
  readonly hasServer: boolean;
  readonly status: OnlineStatus | null;
  readonly rooms: Rooms;
  readonly invitations: Invitations;
  readonly worlds: ServerWorlds;
  readonly profile: Profiles;
  /** Calls `act` once the online bundle, which has these screens, is there. The player sees the wait, and may give up. */
  whenLoaded(act: () => void): void;
}
