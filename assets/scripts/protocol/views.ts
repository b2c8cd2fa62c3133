/**
 * What the interface may read of a game. It changes nothing through these: for that it sends commands. When playing
 * alone they are the rules' own objects, so reading them copies nothing.
 */

import type { Content } from '../registry/content';
import type { Memories, Mode } from '../registry/definitions/common';
import type { GoalDefinition, Note } from '../registry/definitions/pack';
import type { Bounds } from '../voxel/bounds';
import type { Place } from '../voxel/coordinates';
import type { RayHit } from '../voxel/raycast';
import type { Landscape } from '../worldgen/landscape';
import type { Blueprint } from './blueprint';
import type { Send } from './commands';
import type { ExplorationView } from './exploration';
import type { Profile, WorldKind } from './online/membership';
import type { Harm } from './player-constants';
import type { ActiveEffect } from './saved-data';
import type { Mirror, Tool } from './tools';
import type { WorldRules } from './world-rules';

export interface SlotsView {
  readonly size: number;
  /** By slot. An empty one holds `AIR` and a count of 0. */
  readonly items: ArrayLike<number>;
  readonly counts: ArrayLike<number>;
  /** The uses that a tool has had. */
  readonly wears: ArrayLike<number>;
  /** Changes whenever anything else here does. */
  readonly version: number;
  countOf(item: number): number;
}

export interface InventoryView extends SlotsView {
  readonly selected: number;
  readonly held: number;
}

export interface ContainerView extends SlotsView, Place {
  readonly block: number;
  /** For a furnace: how many more items its last fuel will smelt, and the seconds spent on the present item. */
  readonly heat: number;
  readonly progress: number;
  /** What keeps it from smelting what is in it, if anything does. */
  readonly blockage: 'outputBlocked' | 'needsFuel' | null;
}

export interface VitalsView {
  readonly health: number;
  readonly food: number;
  readonly breath: number;
  /** Seconds since the player last took damage, and its cause. */
  readonly sinceHurt: number;
  readonly lastHarm: Harm;
}

export interface ToolboxView {
  readonly tool: Tool;
  /** Changes whenever anything else here does. */
  readonly version: number;
  /** What has been marked out. `isFixed` once the second corner has been tapped. */
  readonly corners: {
    readonly second: Place;
    readonly isFixed: boolean;
    readonly bounds: Readonly<Bounds>;
  } | null;
  /** What the button `commit` would build. */
  readonly preview: { readonly bounds: Readonly<Bounds> } | null;
  readonly clipboard: Blueprint | null;
  readonly erases: boolean;
  readonly isMirrored: boolean;
  readonly mirroring: { readonly plane: Mirror | null };
  readonly brush: { readonly radius: number; readonly isLooking: boolean };
}

export interface PlayerView {
  readonly movement: {
    readonly body: Place;
    readonly yaw: number;
    readonly pitch: number;
    readonly flying: boolean;
    /** 0 unless they are riding. */
    readonly mount: number;
  };
  /** In creative mode, and for a visitor in either mode. */
  readonly mayFly: boolean;
  readonly isVisitor: boolean;
  readonly isOwner: boolean;
  readonly vitals: VitalsView;
  readonly inventory: InventoryView;
  /** `current` is null when all are done. */
  readonly goals: {
    /** Those that this world's land allows. */
    readonly all: readonly GoalDefinition[];
    readonly done: readonly string[];
    readonly current: GoalDefinition | null;
  };
  /** The items and creatures of the journal's collections that they have found. */
  readonly discoveries: { readonly seen: readonly string[] };
  readonly memory: Pick<Memories, 'recall'>;
  /** The list is replaced whenever it changes. */
  readonly gear: { readonly effects: readonly ActiveEffect[] };
  readonly respawn: { readonly bed: Place | null; readonly keepsakes: readonly Place[] };
  readonly exploration: ExplorationView;
  /** `progress` is how far the block that is being dug is broken, 0 to 1. */
  readonly interaction: { readonly progress: number };
  readonly toolbox: ToolboxView;
  /** What they have undertaken, such as errands. */
  listNotes(): readonly Note[];
}

export type PartStatus = 'live' | 'dead' | 'paused' | 'asleep';

/** Another player in the room, as they are shown in this frame. The place is that of their feet. */
export interface FriendView extends Place {
  readonly profile: Profile;
  /** In degrees, as for the player's own. */
  readonly yaw: number;
  readonly pitch: number;
  /** Blocks a second, along the ground. */
  readonly speed: number;
  readonly held: number;
  /** Bits of `POSE_FLAGS`. */
  readonly flags: number;
  /** Changes whenever they swing their hand. */
  readonly swings: number;
  /** What they ride or glide with, as in protocol/vehicle.ts. While they ride, their place is that of the seat. */
  readonly vehicle: number;
}

/** The room, in a world that is played on a server. */
export interface OnlineView {
  /** While `reconnecting`, the player stands still. */
  readonly state: 'online' | 'reconnecting' | 'closed';
  /** The room cannot save, so nothing moves until it can. */
  readonly isPaused: boolean;
  readonly kind: WorldKind;
  readonly self: Profile;
  /** Everybody in the room, the player included. It is replaced when it changes, and is empty until the room has sent it. */
  readonly roster: readonly Profile[];
  /** The same object stands for a friend from frame to frame. */
  readonly friends: readonly FriendView[];
  /** The commands that the room has not answered yet. */
  readonly pending: number;
  /** Changes whenever the state, the pause, or anybody's profile or presence does. */
  readonly version: number;
}

export interface GameView {
  /** Null when playing alone. */
  readonly online: OnlineView | null;
  readonly history: { readonly canUndo: boolean; readonly canRedo: boolean };
  readonly mode: Mode;
  readonly rules: Readonly<WorldRules>;
  readonly content: Content;
  readonly landscape: Landscape;
  /** 0 to 24. */
  readonly hour: number;
  readonly isDay: boolean;
  /** The player on this device. */
  readonly player: PlayerView;
  /** The block that they aim at, if any is in reach. */
  readonly target: Readonly<RayHit> | null;
  /**
   * Whether a finger rests on a usable block and has not yet broken or struck anything, so lifting it counts as a
   * tap.
   */
  readonly isHoldUnspent: boolean;
  getCell(x: number, y: number, z: number): number;
  containerAt(place: Place): ContainerView | null;
  partStatus(place: Place): PartStatus;
}

/** All that the interface has of a game. */
export interface GameConnection extends GameView {
  readonly send: Send;
}

/** What one block shows to all who look at it: a sign's words, or the items on a shelf. */
export interface Exhibit {
  /** Its `cellIndex`. */
  readonly cell: number;
  readonly text?: string;
  /** By slot, an item's name, or nothing. */
  readonly items?: readonly string[];
}

export interface ExhibitsView {
  /** Changes whenever anything that is shown may have. */
  readonly version: number;
  /** The same array for as long as nothing in it changes. */
  within(cx: number, cz: number): readonly Exhibit[];
}

/** Chunks from the player's, along each axis, within which exhibits are sent and drawn. */
export const EXHIBIT_REACH = 2;
