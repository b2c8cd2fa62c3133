/** What the main scripts and the online bundle know of each other. */
import type { Ended, Work } from '../../core/work';
import type { PickedFile } from '../../ports/files';
import type { Bitmap } from '../../ports/frame';
import type { Card, Query } from '../../ports/sharing';
import type { ServerFault } from '../../protocol/online/membership';
import type { JoinRoom } from '../../protocol/online/room-link';
import type { BodyOf } from '../../protocol/online/server-api';
import type { Noise } from '../../registry/definitions/common';
import type { Worlds } from '../../ui/screens/context';
import type { Invitations, Online, Rooms } from '../../ui/screens/online/online-context';
import type { Settings } from '../../ui/settings';
import type { Ui } from '../../ui/ui';
import type { RoomArrival, RoomWorld } from '../online/room-world';
import type { FrameCapture } from '../sharing/frame-capture';
import type { OpenWorld, WorldHolders } from '../worlds/open-world';

/** See `WorldManager`, which cannot be named here, since it asks for bundles itself. */
interface HeldWorlds extends Worlds {
  readonly current: OpenWorld | null;
  readonly remote: RoomWorld | null;
  playRemote(joining: Work<RoomArrival>, done: Ended): void;
  pack(id: string, reply: (error: Error | null, file?: Uint8Array) => void): void;
  restoreFrom(file: PickedFile, source: 'copy' | 'backup'): void;
  finish(): Promise<void>;
  leave(): void;
}

/** What the bundle needs of the session. */
export interface OnlineSession extends WorldHolders {
  readonly ui: Ui;
  readonly settings: Settings;
  readonly worlds: HeldWorlds;
  readonly renderer: { ownLook: number };
  /** The share that is on screen, whose picture goes on an invitation's card. */
  readonly sharing: {
    readonly outbox: { readonly prepared: { readonly picture: Bitmap | null } | null };
    readonly capture: FrameCapture;
  };
  readonly sounds: { heard(noise: Noise, volume: number): void };
}

export interface OnlineOptions {
  /** The publisher's server, or empty. */
  readonly server: string;
  readonly isGuest: boolean;
  readonly isHeadless: boolean;
}

/** The parts of the bundle's `OnlineService`, which explain their members. */
export interface OnlineParts extends Omit<Online, 'whenLoaded'> {
  readonly flows: { readonly isBusy: boolean; cancel(): void; finish(): Promise<void> };
  readonly rooms: Rooms & {
    readonly launchError: Error | null;
    launch(query: Query, startAlone: (() => void) | null): void;
    hear(query: Query): boolean;
    worldEntered(): void;
    disconnected(fault: ServerFault): void;
  };
  readonly invitations: Invitations & { readonly isMovingWorld: boolean; cardForMenu(): Card | null };
  update(): void;
  close(): void;
}

/** What scripts ask of a server. They get an error and no dialog. */
export interface OnlineScripts {
  invite(address: string): Promise<string>;
  setRole(worldId: string, playerId: string, role: BodyOf<'setRole'>['role']): Promise<unknown>;
  /** Enters a room with no account, for tests and benchmarks that make the connection themselves. */
  playRemote(id: string, join: JoinRoom): Promise<void>;
}

export type LoadedOnline = OnlineParts & OnlineScripts;
