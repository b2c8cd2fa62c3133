import type { ExampleName } from '../../ports/bundles';
import type { Rect } from '../../ports/platform';
import type { TalkView } from '../../protocol/events';
import type { ServerWorld } from '../../protocol/online/server-api';
import type { Tool } from '../../protocol/tools';
import type { ContainerView, GameConnection } from '../../protocol/views';
import type { WorldRules } from '../../protocol/world-rules';
import type { Mode } from '../../registry/definitions/common';
import type { Spot } from '../../storage/blueprints/link';
import type { StandIn } from '../../storage/exchange/imported';
import type { WorldEntry } from '../../storage/worlds/world-library';
import type { Height, Place } from '../../voxel/coordinates';
import type { Preset } from '../../worldgen/world-spec';
import type { Screen, ScreenName } from '../drawing/widgets';
import type { Layout } from '../layout';
import type { Settings } from '../settings';
import type { StringKey } from '../strings/strings';
import type { FriendActivity } from './online/friend-activity';
import type { Online } from './online/online-context';
import type { Sharing } from './sharing-context';

/** A world that is about to be made. An empty seed means a random one. */
export interface Draft {
  readonly name: string;
  readonly seed: string;
  readonly mode: Mode;
  readonly preset: Preset;
  /** Default the preset's first. */
  readonly height?: Height;
  /** The version of the generator. Default the newest. */
  readonly terrain?: number;
  /** Those that differ from the defaults. */
  readonly rules?: Partial<WorldRules>;
  /** For the world of a first launch. See `WorldState.isUnplayed`. */
  readonly isUnplayed?: boolean;
  /** For a world that a friend's link makes. */
  readonly visit?: { readonly id: string; readonly spot: Spot };
}

/** What the world screens can ask for. Results come later, as a changed `list` or as a message. */
export interface Worlds {
  readonly list: readonly WorldEntry[];
  /** Deleted worlds, which can still be brought back. */
  readonly bin: readonly WorldEntry[];
  /** The world of this device that is being played. It is null in a room. */
  readonly currentId: string | null;
  /** Whether any world is open, here or in a room. */
  readonly isOpen: boolean;
  readonly busy: boolean;
  readonly canBackUp: boolean;
  refresh(): void;
  play(id: string): void;
  create(draft: Draft): void;
  /** Opens an example world, by default that of circuits. If there is none yet, it is made first, under this name. */
  playExample(name: string, which?: ExampleName): void;
  rename(id: string, name: string): void;
  copy(id: string, name: string): void;
  /** Moves it to the bin. */
  remove(id: string): void;
  bringBack(id: string): void;
  /** Removes it for good. */
  erase(id: string): void;
  backUp(id: string): void;
  restore(): void;
}

export interface MapZoom {
  /** Blocks to an interface unit. */
  readonly scale: number;
  /** Keeps it within the map's limits. */
  setScale(scale: number): void;
}

/** The land and the marks on the map's screen. */
export interface Chart {
  /** `buttons` are places beside it for two buttons of its own. */
  build(rect: Rect, buttons: readonly Rect[]): Omit<Screen, 'name'>;
}

export interface Maps {
  /** Whether the last download of the map failed. */
  readonly hasFailed: boolean;
  /** Downloads the map unless it is there. The screen is built again when that has ended. */
  load(): void;
  /** Null until the map has been downloaded. */
  openChart(context: ScreenContext, zoom: MapZoom): Chart | null;
}

/** The building operations that are under way, whether the player's or a script's. */
export interface Building {
  readonly isBusy: boolean;
  /**
   * How far the current operation has got, from 0 to 1. It is null until the operation has run long enough to need a
   * bar.
   */
  readonly progress: number | null;
  cancel(): void;
}

export interface Diagnostics {
  /** Downloads the device test unless it is there, with a bar and a retry. */
  whenLoaded(act: () => void): void;
}

/** The parts of the client that screens call on for anything other than playing. */
export interface Services {
  readonly worlds: Worlds;
  readonly maps: Maps;
  readonly building: Building;
  readonly sharing: Sharing;
  readonly online: Online;
  readonly diagnostics: Diagnostics;
}

/** The argument of `open`, for the screens that take one. */
interface ScreenArguments {
  /** With no argument, play that is already showing stays in or out of photo mode. */
  play: [argument?: { readonly photo: boolean }];
  container: [argument: { readonly at: Place }];
  talk: [argument: TalkView];
  about: [argument: { readonly item: number }];
  /** With no argument, the guide opens at the part that it last showed. */
  guide: [argument?: { readonly part: number }];
  world: [argument: { readonly id: string }];
  /** With no argument, it shows the same blueprint as before, as on the way back from sharing it. */
  blueprint: [argument?: { readonly id: string }];
  standIns: [argument: { readonly standIns: readonly StandIn[] }];
  serverWorld: [argument: { readonly id: string }];
  /** With no argument, it shows the same world as before. */
  members: [argument?: { readonly world: ServerWorld }];
  member: [argument: { readonly id: string }];
  days: [argument: { readonly world: ServerWorld }];
}

export type ArgumentsOf<Name extends ScreenName> = Name extends keyof ScreenArguments
  ? ScreenArguments[Name]
  : [];

/**
 * A screen that covers the game. The navigator keeps one object for each, so its fields are the screen's own state,
 * and last from one opening to the next unless `opened` resets them.
 */
export interface Menu<Name extends ScreenName> {
  /** Called by every `open` of this screen. `from` is the screen that was showing, which may be this one. */
  opened?(context: ScreenContext, from: ScreenName, ...argument: ArgumentsOf<Name>): void;
  /** Called again whenever the game, the layout or the screen's own state has changed. */
  build(context: ScreenContext): Screen;
  /** What Escape does. */
  back(context: ScreenContext): void;
}

/** The page that a screen with a long list is showing, counted from 0. */
export interface Paged {
  page: number;
}

interface Answer {
  readonly label: StringKey;
  readonly act: () => void;
}

/** A message that lies over any screen until it is answered. With `confirm` it is a question. */
export interface Dialog {
  readonly text: string;
  /** The name of a world or a blueprint, shown above the text. */
  readonly subject?: string;
  /** For a subject that must be read letter by letter, such as a code. */
  readonly isSubjectLarge?: boolean;
  readonly confirm?: Answer;
  /** A second answer to a question, beside `confirm`. */
  readonly other?: Answer;
}

/** What a screen is built from, and what its controls can do. */
export interface ScreenContext extends Services {
  readonly layout: Layout;
  readonly settings: Readonly<Settings>;
  readonly game: GameConnection;
  readonly activity: FriendActivity;
  /** In photo mode, the player's figure is shown and turns to the camera. */
  readonly facesCamera: boolean;
  /**
   * The tool that was in hand when the tray of forms and colours was opened, or null if it is shut. It hides for any
   * other tool, whose buttons would push it into the middle of the view.
   */
  readonly trayTool: Tool | null;
  /** Marks the place at a point of the screen for everybody. If there is only sky, it says so and returns false. */
  pointAt(x: number, y: number): boolean;

  say(key: StringKey): string;
  nameOf(item: number): string;
  /** Joins a few words with dots between. */
  phrase(parts: readonly string[]): string;
  /**
   * Changes settings and stores them. Pass `keep` as false while a finger is still dragging, to put off the storing.
   */
  change(settings: Partial<Settings>, keep?: boolean): void;
  open<Name extends ScreenName>(screen: Name, ...argument: ArgumentsOf<Name>): void;
  /** Changes a screen's own state, and has the screen built again. */
  setState<State extends object>(state: State, changes: Partial<State>): void;
  /** What Escape does. */
  goBack(): void;
  /** Shows a line for a moment, over any screen. */
  notify(key: StringKey): void;
  tell(dialog: Dialog): void;
  askText(title: StringKey, value: string, maxLength: number, done: (text: string) => void): void;
}

/** What a host needs to draw a menu in place of ours: all that ours are built from, and which is showing. */
export interface MenuModel extends ScreenContext {
  readonly screenName: ScreenName;
  /** On the screen `loading`: how far it has got, from 0 to 1. */
  readonly progress: number;
  /** On the screen `dialog`. `goBack` dismisses it, and should come before an answer's `act`. */
  readonly dialog: Dialog | null;
  /** On the screen `container`: the chest or furnace that is open. */
  readonly container: ContainerView | null;
}
