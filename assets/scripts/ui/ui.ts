import { clamp } from '../core/numbers';
import type { Platform, Rect } from '../ports/platform';
import type { Intent, StrokeStart } from '../protocol/intent';
import type { FriendView, GameConnection } from '../protocol/views';
import { IS_WIRE, isUsable } from '../registry/blocks/block-traits';
import { AIR } from '../registry/blocks/standard-blocks';
import type { Label } from '../registry/definitions/common';
import type { Place } from '../voxel/coordinates';
import type { Scene } from './drawing/labels';
import { UiLayers } from './drawing/ui-layers';
import { blankScreen, type Control, type Screen } from './drawing/widgets';
import { HINT_MS, Hints, type Skill } from './hints';
import { InputRouter } from './input/input-router';
import { Inspector } from './inspector';
import { EVERYTHING, isSameOffer, type Offered } from './offered';
import { withAgeBadge } from './screens/age-badge';
import type { Services } from './screens/context';
import { HOTBAR_DEFAULTS, hotbarControls, type HotbarTunables } from './screens/hud/hotbar';
import { photoScreen } from './screens/hud/photo-screen';
import { playScreen } from './screens/hud/play-screen';
import { statusKey } from './screens/hud/status';
import { buildingKey } from './screens/hud/tool-bar';
import { rememberPlaced } from './screens/items/recent-items';
import { Navigator } from './screens/navigator';
import type { Settings } from './settings';
import { type StringKey, STRINGS } from './strings/strings';

/** A notice shows for this long, or longer if it takes longer to read. */
const NOTICE_MS = 2000;
const READING_MS_PER_LETTER = 110;
const LONGEST_NOTICE_MS = 12000;
const FRIENDS_REPAINT_MS = 200;

interface UiEvents {
  keepSettings(changes: Partial<Settings>): void;
  /** A control was tapped. */
  clicked(): void;
  screenChanged(): void;
  /** Says when a finger that lands on this point starts to draw. The coordinates are those of `aimX` and `aimY`. */
  strokeAt(x: number, y: number): StrokeStart;
  /** The place in the world at such a point, or null if there is only sky. */
  placeAt(x: number, y: number): Place | null;
}

/**
 * The interface. It turns input into an intent and commands, and draws the hotbar and panel layers. It reads the game
 * through views, and builds the screen again when what that shows has changed.
 */
export class Ui {
  readonly layers: UiLayers;
  readonly hotbarTunables: HotbarTunables = { ...HOTBAR_DEFAULTS };
  readonly screens: Navigator;
  readonly input: InputRouter;
  readonly inspector: Inspector;
  readonly hints: Hints;
  private offered = EVERYTHING;
  /** The current screen and hotbar, or null when they must be built again. */
  private built: { screen: Screen; hotbar: readonly Control[] } | null = null;
  /** The values that the screen was last built or painted from, which show when it is out of date. */
  private readonly seen = {
    inventory: -1,
    held: AIR,
    flying: false,
    mount: 0,
    effects: null as unknown,
    opacity: 0,
    container: 0,
    status: 0,
    building: 0,
    friends: null as readonly FriendView[] | null,
  };
  private sinceFriendsPainted = 0;
  private wasTalking = false;

  constructor(
    private readonly platform: Platform,
    private readonly game: GameConnection,
    private readonly settings: Settings,
    services: Services,
    private readonly intent: Intent,
    private readonly events: UiEvents,
  ) {
    this.hints = new Hints(settings);
    this.screens = new Navigator(platform, game, settings, services, {
      changed: (moved) => this.screenChanged(moved),
      notify: (key) => this.notify(key),
      placeAt: (x, y) => events.placeAt(x, y),
      settingsChanged: (changes, keep) => {
        if (changes.language) this.layers.labels.forget();
        if (changes.scheme) this.hints.schemeChanged();
        if (keep) events.keepSettings(changes);
      },
    });
    this.input = new InputRouter(this.screens, platform, game, intent, {
      controls: () => this.controls(),
      touched: () => (this.layers.panelsAreStale = true),
      clicked: () => events.clicked(),
      strokeAt: (x, y) =>
        events.strokeAt((x / this.screens.layout.width) * 2 - 1, 1 - (y / this.screens.layout.height) * 2),
      deviceChanged: () => this.rebuild(),
    });
    this.layers = new UiLayers(platform, this.screens, this.input.fingers);
    this.inspector = new Inspector(game);
  }

  get isPaused(): boolean {
    return this.screens.isHeld || (this.screens.screenName !== 'play' && !this.screens.showsItems);
  }

  /** Whether the player can tell where they aim, by a crosshair or their own finger. */
  get isAiming(): boolean {
    return this.screens.screenName === 'play' && (this.hasCrosshair || this.input.fingers.aimer !== null);
  }

  /** Where on the screen to aim: −1 to 1, left to right and bottom to top. */
  get aimX(): number {
    const { aimer } = this.input.fingers;
    return aimer ? (aimer.x / this.screens.layout.width) * 2 - 1 : 0;
  }

  get aimY(): number {
    const { aimer } = this.input.fingers;
    return aimer ? 1 - (aimer.y / this.screens.layout.height) * 2 : 0;
  }

  private get hasCrosshair(): boolean {
    return (
      this.offered.selector &&
      this.offered.camera !== 'free' &&
      (this.input.usesTouch ? this.settings.scheme === 'crosshair' : this.input.locked)
    );
  }

  /** The sizes are in CSS pixels. `pixelRatio` is the drawing buffer's pixels per CSS pixel. */
  resize(width: number, height: number, pixelRatio: number): void {
    const wasUpright = this.screens.layout.isUpright;
    this.screens.resize(width, height);
    this.layers.setScale(this.screens.layout.zoom, pixelRatio);
    if (height > width && !wasUpright && this.input.usesTouch && this.platform.device.rotates)
      this.hints.add('rotate');
  }

  offer(offered: Offered): void {
    if (isSameOffer(offered, this.offered)) return;
    const { screens, input } = this;
    const isFree = offered.camera === 'free';
    this.offered = { ...offered };
    input.actions.canTurn = offered.player && !isFree;
    input.fingers.sprintsAnyWay = screens.hasFreeCamera = isFree;
    screens.hasMenus = offered.panels;
    screens.replaced = offered.replacedMenus;
    if (screens.takesPlayInput && !offered.builtInInput) input.releaseAll();
    screens.takesPlayInput = offered.builtInInput;
    if (screens.withholdsPointer) this.platform.lockPointer(false);
    if (!offered.guidance) this.layers.setLesson(null);
    if (!offered.panels && !screens.isLoading) screens.open('play');
    this.rebuild();
  }

  /** Pauses the game without a menu, for a host that shows its own. Until it is let go, play takes no input. */
  hold(isHeld: boolean): void {
    if (isHeld === this.screens.isHeld) return;
    this.screens.isHeld = isHeld;
    this.input.releaseAll();
    this.platform.lockPointer(this.screens.wantsPointer && !this.input.usesTouch);
    this.events.screenChanged();
  }

  notify(key: StringKey): void {
    this.showText(STRINGS[key]);
  }

  /** Shows a line for a moment, such as one from a pack. */
  showText(text: Label): void {
    const ms = clamp(text.en.length * READING_MS_PER_LETTER, NOTICE_MS, LONGEST_NOTICE_MS);
    this.layers.showBanner(text[this.settings.language], ms);
  }

  /** The player has placed, turned or set a part of a circuit, so its card is shown. */
  partHandled(place: Place): void {
    this.inspector.partHandled(place);
  }

  /**
   * Water and blasts break blocks too, so a broken block completes the digging lesson only if the player is digging.
   */
  blockBroken(): void {
    if (this.intent.dig || this.intent.digPressed) this.learn('dig');
  }

  blockPlaced(block: number): void {
    rememberPlaced(this.screens);
    this.learn('place');
    if (IS_WIRE[block]) this.learn('wire');
  }

  /**
   * In the third-person view, the aim is at a face, or a whole block, that the figure's eye cannot see. A finger's tap or
   * hold would then land on something else, so it is dropped. A crosshair is left alone, since its target is outlined.
   */
  aimIsHidden(isBlockHidden: boolean): void {
    const { intent, game } = this;
    if (!this.input.fingers.aimer || game.player.toolbox.tool !== 'hand') return;
    const dropsTap = intent.usePressed && (isBlockHidden || !isUsable(game.target?.block ?? AIR));
    if (dropsTap || (isBlockHidden && intent.digPressed)) this.notify('outOfSight');
    if (dropsTap) intent.usePressed = false;
    if (isBlockHidden) intent.dig = intent.digPressed = false;
  }

  rebuild(): void {
    this.built = null;
  }

  describe(): { screen: string; controls: (Rect & { id: string; text: string })[] } {
    const { zoom } = this.screens.layout;
    const controls = this.controls().map(({ id, text, rect }) => {
      return { id, text, x: rect.x * zoom, y: rect.y * zoom, w: rect.w * zoom, h: rect.h * zoom };
    });
    return { screen: this.current().screen.name, controls };
  }

  /** False if the screen has no such control, or it does nothing on a tap. */
  tap(id: string): boolean {
    const control = this.controls().find((each) => each.id === id);
    control?.tap?.();
    return control?.tap !== undefined;
  }

  update(ms: number): void {
    const { layers, isPaused } = this;
    this.input.update(ms);
    const { hasHealthNotice } = layers;
    layers.update(ms, isPaused);
    if (hasHealthNotice !== layers.hasHealthNotice) this.rebuild();
    if (this.built?.screen.update?.(ms)) layers.panelsAreStale = true;
    this.watchFriends(ms);
    if (isPaused) return;
    this.watchPlayer();
    if (this.intent.forward !== 0 || this.intent.right !== 0) this.learn('walk');
    if (this.input.actions.hasTurned) this.learn('look');
    this.hints.watchForNight(this.game);
    const { toolbox } = this.game.player;
    this.intent.hasCrosshair = this.hasCrosshair;
    // A digging finger has a progress bar, which must be painted every frame.
    if (this.input.fingers.digger) layers.panelsAreStale = true;
    const inspects = this.isAiming && !this.input.fingers.drawer && toolbox.tool === 'hand';
    if (this.inspector.update(ms, inspects, !this.hasCrosshair)) this.rebuild();
    this.showHints(ms);
  }

  /** Without a `scene`, no labels are drawn over the world. */
  draw(scene: Scene | null = null): void {
    const { screen, hotbar } = this.current();
    const showsWorld = this.offered.panels && (screen.name === 'play' || screen.name === 'point');
    this.layers.draw(screen, hotbar, showsWorld ? scene : null);
  }

  /** The map and the friends panel show where friends are, so they are painted again a few times a second. */
  private watchFriends(ms: number): void {
    const { screens, seen } = this;
    const friends = this.game.online?.friends ?? null;
    screens.activity.update(ms);
    if (friends !== seen.friends && screens.screenName !== 'point') this.rebuild();
    seen.friends = friends;
    if (!friends || (screens.screenName !== 'map' && screens.screenName !== 'friends')) return;
    this.sinceFriendsPainted += ms;
    if (this.sinceFriendsPainted < FRIENDS_REPAINT_MS) return;
    this.sinceFriendsPainted = 0;
    this.layers.panelsAreStale = true;
  }

  private showHints(ms: number): void {
    const { hints, layers, screens, input, offered } = this;
    if (!offered.guidance || layers.hasBanner || screens.showsItems || screens.isPhotoMode) return;
    const key = hints.takeTip();
    const tip = key ? screens.say(key) : hints.nextGoalHint(ms, this.game)?.[this.settings.language];
    if (tip) return layers.showBanner(tip, HINT_MS);
    const { held } = this.game.player.inventory;
    if (!offered.builtInInput || !hints.mayTeach(held)) return layers.setLesson(null);
    const situation = {
      usesTouch: input.usesTouch,
      hasCrosshair: this.hasCrosshair,
      canMove: offered.player && (offered.touchControls || !input.usesTouch),
      canLook: input.actions.canTurn,
      canBuild: offered.selector && !this.game.player.isVisitor && this.game.player.toolbox.tool === 'hand',
      held,
    };
    layers.setLesson(hints.nextLesson(ms, situation));
  }

  private learn(skill: Skill): void {
    const { hints } = this;
    if (hints.learn(skill) && hints.knowsBasics && !this.settings.hintsSeen)
      this.screens.change({ hintsSeen: true });
  }

  /** Closes a screen of items or photo mode when the player is hurt or dies, or when the open container is gone. */
  private watchPlayer(): void {
    const { screens, game, seen, layers } = this;
    const isGone = screens.screenName === 'container' && screens.menus.container.isGone(game);
    const isStruck = game.player.vitals.sinceHurt < 0.1 && game.player.vitals.lastHarm !== 'hunger';
    if (
      (screens.showsItems || screens.isPhotoMode) &&
      (isGone || isStruck || game.player.vitals.health === 0)
    )
      screens.open('play', { photo: false });
    const status = statusKey(game);
    if (status !== seen.status) layers.hotbarIsStale = layers.panelsAreStale = true;
    seen.status = status;
    const { effects } = game.player.gear;
    if (effects !== seen.effects) layers.hotbarIsStale = true;
    seen.effects = effects;
  }

  private screenChanged(moved: boolean): void {
    this.rebuild();
    if (!moved) return;
    // What a choice in a talk has just said outlasts the talk.
    if (!this.wasTalking) this.layers.showBanner('', 0);
    this.wasTalking = this.screens.isAt('talk');
    this.input.releaseAll();
    this.platform.lockPointer(this.screens.wantsPointer && !this.input.usesTouch);
    this.events.screenChanged();
  }

  private controls(): readonly Control[] {
    const { screen, hotbar } = this.current();
    return screen.controls.concat(hotbar);
  }

  private current(): { screen: Screen; hotbar: readonly Control[] } {
    const { seen, hotbarTunables, screens } = this;
    const { inventory, movement } = this.game.player;
    const { opacity } = hotbarTunables;
    const container =
      screens.screenName === 'container' ? (screens.menus.container.container?.version ?? 0) : 0;
    const building = buildingKey(screens);
    const isCurrent =
      seen.container === container &&
      seen.inventory === inventory.version &&
      seen.building === building &&
      seen.flying === movement.flying &&
      seen.mount === movement.mount &&
      seen.opacity === opacity;
    if (this.built && isCurrent) return this.built;

    const { held } = inventory;
    if (held !== seen.held)
      this.layers.showHeldName(
        held === AIR || screens.isLoading ? '' : screens.nameOf(held),
        hotbarTunables.nameTime * 1000,
      );
    Object.assign(seen, {
      inventory: inventory.version,
      held,
      flying: movement.flying,
      mount: movement.mount,
      opacity,
      container,
      building,
    });
    this.layers.hotbarIsStale = this.layers.panelsAreStale = true;
    const hasHotbar =
      this.offered.hotbar &&
      screens.screenName === 'play' &&
      !screens.isPhotoMode &&
      !this.layers.overlay?.isRacing;
    const built = { screen: this.buildScreen(), hotbar: hasHotbar ? hotbarControls(screens, opacity) : [] };
    this.input.controlsChanged(built.screen.controls.concat(built.hotbar));
    return (this.built = built);
  }

  private buildScreen(): Screen {
    const { offered } = this;
    if (!offered.panels) return blankScreen('play');
    const { actions, fingers, usesTouch } = this.input;
    const crosshair = this.hasCrosshair;
    const hasButtons = usesTouch && offered.touchControls && offered.builtInInput;
    const shown = {
      actions,
      fingers,
      movement: hasButtons && offered.player,
      building: hasButtons && crosshair,
      corners: offered.cornerButtons,
      hand: offered.hotbar && offered.selector && offered.cornerButtons && offered.builtInInput,
      goal: offered.guidance,
      crosshair,
      hasFigure: offered.player && offered.creatures && offered.camera === 'own',
      usesTouch,
      part: this.inspector.report,
    };
    if (this.screens.isPhotoMode) return photoScreen(this.screens, playScreen(this.screens, shown));
    const { screens, layers } = this;
    const screen = screens.build() ?? playScreen(screens, shown);
    if (offered.replacedMenus.includes(screen.name)) return screen;
    const dressed = (screen.name === 'play' && layers.overlay?.dress(screen)) || screen;
    return withAgeBadge(dressed, screens, layers.panels, layers.hasHealthNotice);
  }
}
