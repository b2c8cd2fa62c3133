import type { Intent } from '../play/intent';
import type { Simulation } from '../play/simulation';
import { NO_INSETS, type Platform, type Rect } from '../ports/platform';
import { BLOCK_TABLE } from '../world/block-table';
import { AIR } from '../world/blocks';
import { Font } from './font';
import { InputRouter, type RouterOwner } from './input-router';
import { Layout } from './layout';
import { Notice, paintBanner, paintStats } from './notices';
import { CENTRE, Painter } from './painter';
import { bagScreen } from './screens/bag-screen';
import type { ScreenContext } from './screens/context';
import { HOTBAR_DEFAULTS, hotbarControls, type HotbarTunables } from './screens/hotbar';
import { pauseScreen } from './screens/pause-screen';
import { playScreen } from './screens/play-screen';
import type { Settings } from './settings';
import { STRINGS, type StringKey } from './strings';
import type { Control, Screen } from './widgets';

const HELP_MS = 7000;
const REFUSAL_MS = 2000;

/** The parts of the game that have controls. Those that are off show none. */
export interface Offered {
  player: boolean;
  selector: boolean;
  hotbar: boolean;
  panels: boolean;
}

/**
 * The interface: input in, an intent and two layers out. Screens are built afresh when what they show
 * changes, and painted only when something has, so a quiet frame costs nothing.
 */
export class Ui implements ScreenContext, RouterOwner {
  readonly font = new Font();
  readonly hotbar = new Painter('hotbar', this.font);
  readonly panels = new Painter('panels', this.font);
  readonly hotbarTunables: HotbarTunables = { ...HOTBAR_DEFAULTS };
  readonly input: InputRouter;
  layout = new Layout(844, 390, NO_INSETS);
  screenName: Screen['name'] = 'play';
  private readonly offered: Offered = { player: true, selector: true, hotbar: true, panels: true };
  private readonly banner = new Notice();
  private readonly heldName = new Notice();
  private stats: readonly string[] = [];
  /** Null when out of date. */
  private built: { screen: Screen; hotbar: readonly Control[] } | null = null;
  private seen = { inventory: -1, held: -1, flying: false, opacity: 0 };
  private hotbarIsPainted = false;
  private panelsArePainted = false;
  private bagWasPressed = false;

  constructor(
    private readonly platform: Platform,
    readonly simulation: Simulation,
    readonly settings: Settings,
    intent: Intent,
  ) {
    this.input = new InputRouter(this, platform, simulation, intent);
    this.seen.held = simulation.inventory.held;
    this.showHelp();
  }

  get isPaused(): boolean {
    return this.screenName === 'pause';
  }

  /** Whether the player can tell where they aim, by a crosshair or their own finger. */
  get isAiming(): boolean {
    return this.screenName === 'play' && (this.hasCrosshair || this.input.fingers.aimer !== null);
  }

  /** Where on the screen to aim: −1 to 1, left to right and bottom to top. */
  get aimX(): number {
    const { aimer } = this.input.fingers;
    return aimer ? (aimer.x / this.layout.width) * 2 - 1 : 0;
  }

  get aimY(): number {
    const { aimer } = this.input.fingers;
    return aimer ? 1 - (aimer.y / this.layout.height) * 2 : 0;
  }

  private get hasCrosshair(): boolean {
    return this.offered.selector && (!this.input.usesTouch || this.settings.scheme === 'crosshair');
  }

  /** In CSS pixels; `pixelRatio` is the drawing buffer's. */
  resize(width: number, height: number, pixelRatio: number): void {
    const wasUpright = this.layout.height > this.layout.width;
    this.layout = new Layout(width, height, this.platform.insets());
    this.hotbar.setScale(this.layout.zoom, pixelRatio);
    this.panels.setScale(this.layout.zoom, pixelRatio);
    if (wasUpright !== height > width) this.showHelp();
    this.built = null;
  }

  offer({ player, selector, hotbar, panels }: Readonly<Offered>): void {
    const now = this.offered;
    if (now.player === player && now.selector === selector && now.hotbar === hotbar && now.panels === panels)
      return;
    Object.assign(now, { player, selector, hotbar, panels });
    this.input.actions.canTurn = player;
    if (!panels) this.open('play');
    this.built = null;
  }

  say(key: StringKey): string {
    return STRINGS[key][this.settings.language];
  }

  nameOf(block: number): string {
    return BLOCK_TABLE[block].label[this.settings.language];
  }

  change(settings: Partial<Settings>): void {
    Object.assign(this.settings, settings);
    if (settings.scheme || settings.language) this.showHelp();
    this.built = null;
  }

  open(screen: Screen['name']): void {
    if (screen === this.screenName || (screen !== 'play' && !this.offered.panels)) return;
    this.screenName = screen;
    this.built = null;
    this.input.releaseAll();
    this.platform.lockPointer(screen === 'play' && !this.input.usesTouch);
  }

  notify(key: StringKey): void {
    if (this.banner.show(this.say(key), REFUSAL_MS)) this.touched();
  }

  showStats(lines: readonly string[]): void {
    this.stats = lines;
    this.touched();
  }

  touched(): void {
    this.panelsArePainted = false;
  }

  deviceChanged(): void {
    this.showHelp();
    this.built = null;
  }

  controls(): readonly Control[] {
    const { screen, hotbar } = this.current();
    return screen.controls.concat(hotbar);
  }

  describe(): { screen: string; controls: (Rect & { id: string; text: string })[] } {
    const { zoom } = this.layout;
    const controls = this.controls().map(({ id, text, rect }) => {
      return { id, text, x: rect.x * zoom, y: rect.y * zoom, w: rect.w * zoom, h: rect.h * zoom };
    });
    return { screen: this.screenName, controls };
  }

  update(ms: number): void {
    this.input.actions.now += ms;
    if (this.screenName !== 'play') return;
    if (this.banner.update(ms) || this.input.fingers.digger) this.touched();
    if (this.heldName.update(ms)) this.hotbarIsPainted = false;
  }

  draw(): void {
    const { screen, hotbar } = this.current();
    const bagIsPressed = this.input.fingers.isPressing('bag');
    if (!this.hotbarIsPainted || bagIsPressed !== this.bagWasPressed) this.paintHotbar(hotbar);
    if (!this.panelsArePainted) this.paintPanels(screen);
    this.bagWasPressed = bagIsPressed;
    this.hotbar.batch.draw();
    this.panels.batch.draw();
  }

  private showHelp(): void {
    const upright = this.layout.height > this.layout.width;
    const touchHelp = upright ? 'rotate' : this.settings.scheme === 'tap' ? 'tapHelp' : 'crosshairHelp';
    this.banner.show(this.say(this.input.usesTouch ? touchHelp : 'mouseHelp'), HELP_MS);
  }

  private current(): { screen: Screen; hotbar: readonly Control[] } {
    const { seen, hotbarTunables } = this;
    const { inventory, player } = this.simulation;
    const { opacity } = hotbarTunables;
    const isCurrent =
      seen.inventory === inventory.version && seen.flying === player.flying && seen.opacity === opacity;
    if (this.built && isCurrent) return this.built;

    const { held } = inventory;
    if (held !== seen.held)
      this.heldName.show(held === AIR ? '' : this.nameOf(held), hotbarTunables.nameTime * 1000);
    this.seen = { inventory: inventory.version, held, flying: player.flying, opacity };
    this.hotbarIsPainted = this.panelsArePainted = false;
    const hasHotbar = this.offered.hotbar && this.screenName === 'play';
    return (this.built = {
      screen: this.buildScreen(),
      hotbar: hasHotbar ? hotbarControls(this, opacity) : [],
    });
  }

  private buildScreen(): Screen {
    if (!this.offered.panels) return { name: 'play', controls: [], paint: () => undefined };
    if (this.screenName === 'pause') return pauseScreen(this);
    if (this.screenName === 'bag') return bagScreen(this);
    const { actions, fingers, usesTouch } = this.input;
    return playScreen(this, {
      actions,
      fingers,
      movement: usesTouch && this.offered.player,
      building: usesTouch && this.hasCrosshair,
      crosshair: this.hasCrosshair,
    });
  }

  private paintHotbar(controls: readonly Control[]): void {
    const { hotbar: painter, layout } = this;
    painter.batch.begin();
    this.paintControls(painter, controls);
    if (controls.length > 0)
      painter.shadowedText(this.heldName.text, layout.width / 2, layout.hotbar.y - 16, CENTRE);
    painter.batch.end();
    this.hotbarIsPainted = true;
  }

  private paintPanels(screen: Screen): void {
    const { panels: painter, layout } = this;
    painter.batch.begin();
    screen.paint(painter);
    this.paintControls(painter, screen.controls);
    if (this.offered.panels && screen.name === 'play') {
      paintBanner(painter, layout, this.banner.text);
      if (this.settings.overlay) paintStats(painter, layout, this.stats);
    }
    painter.batch.end();
    this.panelsArePainted = true;
  }

  private paintControls(painter: Painter, controls: readonly Control[]): void {
    for (const control of controls) control.paint(painter, this.input.fingers.isPressing(control.id));
  }
}
