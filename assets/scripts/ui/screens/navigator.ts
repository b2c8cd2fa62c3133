import { NO_INSETS, type Platform } from '../../ports/platform';
import type { Tool } from '../../protocol/tools';
import type { ContainerView, GameConnection } from '../../protocol/views';
import { ITEMS } from '../../registry/items';
import type { Place } from '../../voxel/coordinates';
import { blankScreen, type Screen, type ScreenName } from '../drawing/widgets';
import { Layout } from '../layout';
import type { Settings } from '../settings';
import { type StringKey, STRINGS } from '../strings/strings';
import type {
  ArgumentsOf,
  Building,
  Diagnostics,
  Dialog,
  Maps,
  Menu,
  MenuModel,
  Services,
  Worlds,
} from './context';
import { dialogScreen } from './dialog-screen';
import { FriendActivity } from './online/friend-activity';
import { loadingScreen } from './loading-screen';
import { MenuTable, SHARING_MENUS } from './menu-table';
import type { Online } from './online/online-context';
import type { Sharing, Waiting } from './sharing-context';
import { waitingScreen } from './waiting-screen';

interface NavigatorEvents {
  /** The screen must be built again. `moved` is true if a different screen is now showing. */
  changed(moved: boolean): void;
  settingsChanged(changes: Partial<Settings>, keep: boolean): void;
  notify(key: StringKey): void;
  /** The place in the world at a point of the screen, from −1 to 1, left to right and bottom to top. */
  placeAt(x: number, y: number): Place | null;
}

/** Knows which screen is showing and moves between screens. It is also the context that they are built from. */
export class Navigator implements MenuModel {
  readonly worlds: Worlds;
  readonly maps: Maps;
  readonly building: Building;
  readonly sharing: Sharing;
  readonly online: Online;
  readonly diagnostics: Diagnostics;
  layout: Layout;
  readonly menus = new MenuTable();
  readonly activity: FriendActivity;
  facesCamera = false;
  trayTool: Tool | null = null;
  /** How far loading has got, from 0 to 1. */
  progress = 0;
  /** False while the panels are switched off. Menus and dialogs then never open, since nothing would draw them. */
  hasMenus = true;
  /** The screens that the host draws in place of ours. */
  replaced: readonly ScreenName[] = [];
  /** See `Ui.hold`. */
  isHeld = false;
  /** The host's camera does not turn with the player, so they point at the world and never aim by turning. */
  hasFreeCamera = false;
  /** See `Offered.builtInInput`. */
  takesPlayInput = true;
  waiting: Waiting | null = null;
  /** Counts the changes from one screen to another. */
  moves = 0;
  private base: ScreenName = 'loading';
  private photo = false;
  private readonly dialogs: Dialog[] = [];
  private size = { width: 844, height: 390, insets: NO_INSETS };

  constructor(
    private readonly platform: Platform,
    readonly game: GameConnection,
    readonly settings: Settings,
    services: Services,
    private readonly events: NavigatorEvents,
  ) {
    ({ worlds: this.worlds, maps: this.maps, building: this.building, sharing: this.sharing } = services);
    this.activity = new FriendActivity(game);
    ({ online: this.online, diagnostics: this.diagnostics } = services);
    this.layout = new Layout(this.size.width, this.size.height, this.size.insets, settings);
  }

  get screenName(): ScreenName {
    if (!this.hasMenus) return this.base;
    return this.dialogs.length > 0 ? 'dialog' : this.waiting ? 'waiting' : this.base;
  }

  get dialog(): Dialog | null {
    return this.dialogs[0] ?? null;
  }

  get container(): ContainerView | null {
    return this.base === 'container' ? this.menus.container.container : null;
  }

  get isPhotoMode(): boolean {
    return this.photo && this.screenName === 'play';
  }

  /** Photo mode and the first launch's cards show the world without the hand or the outline of a block. */
  get showsHand(): boolean {
    return !this.isPhotoMode && this.base !== 'welcome';
  }

  /** Whether the mouse should be locked. Photo mode leaves it free for its buttons. */
  get wantsPointer(): boolean {
    return this.screenName === 'play' && !this.photo && !this.withholdsPointer;
  }

  /** Whether the host needs the mouse to stay free, even during play. */
  get withholdsPointer(): boolean {
    return this.isHeld || this.hasFreeCamera || !this.takesPlayInput;
  }

  /** True even while a dialog or a progress bar lies over that screen. */
  isAt(screen: ScreenName): boolean {
    return this.base === screen;
  }

  /** Whether a screen of items is showing. The game is not paused behind those. */
  get showsItems(): boolean {
    return ['bag', 'craft', 'container', 'trade', 'talk'].includes(this.screenName);
  }

  get isLoading(): boolean {
    return this.base === 'loading';
  }

  /** The sizes are in CSS pixels. */
  resize(width: number, height: number): void {
    this.size = { width, height, insets: this.platform.insets() };
    this.layOut();
  }

  say(key: StringKey): string {
    return STRINGS[key][this.settings.language];
  }

  nameOf(item: number): string {
    return ITEMS[item].label[this.settings.language];
  }

  phrase(parts: readonly string[]): string {
    return parts.join(` ${this.say('separator')} `);
  }

  change(changes: Partial<Settings>, keep = true): void {
    Object.assign(this.settings, changes);
    this.layOut();
    this.events.settingsChanged(changes, keep);
  }

  open<Name extends ScreenName>(screen: Name, ...argument: ArgumentsOf<Name>): void {
    const menu = this.menuNamed(screen);
    if (menu !== undefined && !this.hasMenus) return;
    if (menu === null) return this.bundleOf(screen).whenLoaded(() => this.open(screen, ...argument));
    const from = this.base;
    this.base = screen;
    if (screen !== from) this.photo = false;
    if (screen === 'play') this.photo = (argument as ArgumentsOf<'play'>)[0]?.photo ?? this.photo;
    if (!this.photo) this.facesCamera = false;
    menu?.opened?.(this, from, ...argument);
    this.changed(screen !== from);
  }

  setState<State extends object>(state: State, changes: Partial<State>): void {
    Object.assign(state, changes);
    this.changed(false);
  }

  goBack(): void {
    if (this.screenName === 'dialog') return this.dismiss();
    if (this.waiting) return this.waiting.cancel();
    if (this.base === 'play') return this.photo ? this.open('play', { photo: false }) : this.open('pause');
    if (!this.worlds.busy) this.menuNamed(this.base)?.back(this);
  }

  notify(key: StringKey): void {
    this.events.notify(key);
  }

  pointAt(x: number, y: number): boolean {
    const at = this.events.placeAt((x / this.layout.width) * 2 - 1, 1 - (y / this.layout.height) * 2);
    if (at) this.game.send({ type: 'point', at });
    else this.notify('pointAtLand');
    return at !== null;
  }

  tell(dialog: Dialog): void {
    if (this.dialogs.some(({ text }) => text === dialog.text)) return;
    this.dialogs.push(dialog);
    this.changed(this.dialogs.length === 1);
  }

  showProgress(waiting: Waiting | null): void {
    const moved = waiting !== this.waiting;
    this.waiting = waiting;
    this.changed(moved);
  }

  askText(title: StringKey, value: string, maxLength: number, done: (text: string) => void): void {
    this.platform.askText({ title: this.say(title), confirm: this.say('ok'), value, maxLength }, done);
  }

  /** The screens that can be replaced, by names that were typed in any case. Blank names are left out. */
  screensNamed(names: readonly string[]): ScreenName[] {
    const known = Object.keys(this.menus).concat('loading', 'waiting', 'dialog') as ScreenName[];
    return names
      .filter((name) => name.trim() !== '')
      .map((name) => {
        const screen = known.find((each) => each.toLowerCase() === name.trim().toLowerCase());
        if (!screen)
          throw new Error(`"${name}" is not a menu that can be replaced. Use ${known.join(', ')}.`);
        return screen;
      });
  }

  /** Returns null during play, whose screen `Ui` builds. */
  build(): Screen | null {
    if (this.replaced.includes(this.screenName)) return blankScreen(this.screenName);
    if (this.screenName === 'dialog') return dialogScreen(this, this.dialogs[0], () => this.dismiss());
    if (this.waiting && this.hasMenus) return waitingScreen(this, this.waiting);
    if (this.base === 'loading') return loadingScreen(this, this.say('title'), () => this.progress);
    const screen = this.menuNamed(this.base)?.build(this);
    if (!screen) return null;
    // While a world is being copied or opened, no control can be tapped, since going back to play would change that
    // world.
    if (!this.worlds.busy) return screen;
    return { ...screen, controls: screen.controls.map((control) => ({ ...control, tap: undefined })) };
  }

  private menuNamed<Name extends ScreenName>(screen: Name): Menu<Name> | null | undefined {
    const menus: { readonly [Each in ScreenName]?: Menu<Each> | null } = this.menus;
    return menus[screen];
  }

  private bundleOf(screen: ScreenName): { whenLoaded(act: () => void): void } {
    if (screen === 'deviceTest') return this.diagnostics;
    return SHARING_MENUS.includes(screen) ? this.sharing : this.online;
  }

  private changed(moved: boolean): void {
    if (moved) this.moves++;
    this.events.changed(moved);
  }

  private dismiss(): void {
    this.dialogs.shift();
    this.changed(true);
  }

  private layOut(): void {
    const { width, height, insets } = this.size;
    this.layout = new Layout(width, height, insets, this.settings);
    this.changed(false);
  }
}
