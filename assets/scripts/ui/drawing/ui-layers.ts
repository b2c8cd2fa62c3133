import type { Platform } from '../../ports/platform';
import type { Fingers } from '../input/fingers';
import { CORNER_BUTTONS } from '../layout';
import { isInTray } from '../screens/hud/hand-controls';
import { paintEffects, paintMeters } from '../screens/hud/status';
import type { Navigator } from '../screens/navigator';
import type { StringKey } from '../strings/strings';
import { Font } from './font';
import { paintHealthNotice, ReadingTime } from './overlays/health-notice';
import { type Labels, NO_LABELS, type Scene } from './labels';
import { Notice, paintBanner, paintStats } from './overlays/notices';
import { Gauge } from './overlays/gauge';
import { paintNameTags } from './overlays/name-tags';
import { CENTRE, Painter } from './painter';
import { PlaceTitle } from './overlays/place-title';
import type { PlayOverlay } from './play-overlay';
import type { Control, Screen } from './widgets';

/** The bar of loading or building moves in this many steps, since painting takes time from the work that it shows. */
const BAR_STEPS = 25;

/**
 * Paints the interface's two layers: the hotbar, and the panels with the notices that lie over them. Each
 * is painted again only once it is stale, so a quiet frame costs nothing. The labels over friends have a
 * third layer, since they move with the camera.
 */
export class UiLayers {
  readonly font: Font;
  readonly hotbar: Painter;
  readonly panels: Painter;
  readonly labelPainter: Painter;
  labels = NO_LABELS;
  overlay: PlayOverlay | null = null;
  readonly placeTitle = new PlaceTitle();
  readonly gauge = new Gauge();
  /** Set by whoever changes what a layer shows. */
  hotbarIsStale = true;
  panelsAreStale = true;
  private readonly banner = new Notice();
  private readonly heldName = new Notice();
  private readonly healthNotice = new ReadingTime();
  private alarm: StringKey | null = null;
  private lesson: StringKey | null = null;
  private stats: readonly string[] = [];
  private barSteps = 0;
  private bagWasPressed = false;
  private hasLabels = false;
  private scale: readonly [zoom: number, pixelRatio: number] | null = null;

  constructor(
    platform: Platform,
    private readonly screens: Navigator,
    private readonly fingers: Fingers,
  ) {
    this.font = new Font((text, style) => platform.rasterise(text, style));
    this.hotbar = new Painter('hotbar', this.font);
    this.panels = new Painter('panels', this.font);
    this.labelPainter = new Painter('labels', this.font);
  }

  get hasBanner(): boolean {
    return this.banner.text !== '';
  }

  /** Whether the healthy-play notice has outlasted the loading screen. */
  get hasHealthNotice(): boolean {
    return this.healthNotice.isRunning && this.screens.settings.language === 'zh';
  }

  setScale(zoom: number, pixelRatio: number): void {
    this.hotbar.setScale(zoom, pixelRatio);
    this.panels.setScale(zoom, pixelRatio);
    this.labelPainter.setScale(zoom, pixelRatio);
    this.labels.setScale(zoom, pixelRatio);
    this.scale = [zoom, pixelRatio];
  }

  /** They paint with `labelPainter`. */
  useLabels(labels: Labels): void {
    this.labels = labels;
    if (this.scale) labels.setScale(this.scale[0], this.scale[1]);
  }

  showBanner(text: string, ms: number): void {
    if (this.banner.show(text, ms)) this.panelsAreStale = true;
  }

  showHeldName(text: string, ms: number): void {
    if (this.heldName.show(text, ms)) this.hotbarIsStale = true;
  }

  /** An alarm, such as a failed save, replaces the banner on every screen until it is set to null. */
  setAlarm(alarm: StringKey | null): void {
    if (alarm !== this.alarm) this.panelsAreStale = true;
    this.alarm = alarm;
  }

  /** A lesson shows during play whenever the banner has nothing else to say. */
  setLesson(lesson: StringKey | null): void {
    if (lesson !== this.lesson) this.panelsAreStale = true;
    this.lesson = lesson;
  }

  showStats(lines: readonly string[]): void {
    this.stats = lines;
    this.panelsAreStale = true;
  }

  /** While the game is paused, the timer of the held item's name stops too. */
  update(ms: number, isPaused: boolean): void {
    const { isLoading, waiting, progress, building } = this.screens;
    const barSteps = Math.round(((isLoading ? progress : building.progress) ?? -1) * BAR_STEPS);
    if (this.healthNotice.update(ms, isLoading) || waiting || barSteps !== this.barSteps)
      this.panelsAreStale = true;
    this.barSteps = barSteps;
    if (this.banner.update(ms)) this.panelsAreStale = true;
    if (this.gauge.update(ms)) this.panelsAreStale = true;
    if (isLoading) this.placeTitle.clear();
    if (!isPaused && this.placeTitle.update(ms)) this.panelsAreStale = true;
    if (!isPaused && this.heldName.update(ms)) this.hotbarIsStale = true;
  }

  /** Labels are drawn only with a `scene`. */
  draw(screen: Screen, hotbar: readonly Control[], scene: Scene | null): void {
    const { font } = this;
    const { evictions } = font;
    const bagIsPressed = this.fingers.isPressing('bag');
    if (bagIsPressed !== this.bagWasPressed) this.hotbarIsStale = true;
    this.bagWasPressed = bagIsPressed;
    font.systemGlyphs.beginFrame();
    this.paintStale(screen, hotbar, scene);
    // The texture filled up during painting, and dropped letters or pictures that may have been in use.
    if (font.evictions !== evictions) {
      this.hotbarIsStale = this.panelsAreStale = true;
      this.labels.forget();
      this.paintStale(screen, hotbar, scene);
    }
    if (scene && this.hasLabels) this.labelPainter.batch.draw();
    this.hotbar.batch.draw();
    this.panels.batch.draw();
  }

  private paintStale(screen: Screen, hotbar: readonly Control[], scene: Scene | null): void {
    const { online } = this.screens.game;
    if (this.hotbarIsStale) this.paintHotbar(hotbar, screen);
    if (this.panelsAreStale) this.paintPanels(screen);
    if (!scene) return;
    const { batch } = this.labelPainter;
    const hadLabels = this.hasLabels;
    batch.begin();
    this.hasLabels =
      paintNameTags(this.labelPainter, scene, this.screens.layout) > 0 ||
      online !== null ||
      this.overlay?.isRacing === true;
    if (online) this.labels.build(scene, online);
    this.overlay?.paint(this.labelPainter, scene);
    if (this.hasLabels || hadLabels) batch.end();
  }

  private paintHotbar(controls: readonly Control[], screen: Screen): void {
    const { hotbar: painter, screens } = this;
    const { layout, game } = screens;
    painter.batch.begin();
    this.paintControls(painter, controls);
    if (controls.length > 0) {
      const hasMeters = game.mode === 'survival' && !game.player.isVisitor;
      if (hasMeters) paintMeters(painter, screens);
      if (hasMeters) paintEffects(painter, screens);
      // The name is lifted above the meters, the tool's buttons or the tray.
      const lift = hasMeters ? 34 : game.player.toolbox.tool === 'hand' ? 16 : 88;
      const y = Math.min(
        layout.hotbar.y - lift,
        ...screen.controls.filter(isInTray).map(({ rect }) => rect.y - 12),
      );
      painter.shadowedText(this.heldName.text, layout.width / 2, y, CENTRE);
    }
    painter.batch.end();
    this.hotbarIsStale = false;
  }

  private paintPanels(screen: Screen): void {
    const { panels: painter } = this;
    painter.batch.begin();
    screen.paint(painter);
    this.paintControls(painter, screen.controls);
    screen.paintOver?.(painter, (id) => this.fingers.isPressing(id));
    if (this.screens.hasMenus) this.paintNotices(screen);
    painter.batch.end();
    this.panelsAreStale = false;
  }

  private paintNotices(screen: Screen): void {
    const { panels: painter, screens, alarm, lesson } = this;
    const { layout, settings, game } = screens;
    const isPlaying = screen.name === 'play';
    const text = alarm
      ? screens.say(alarm)
      : this.banner.text || (lesson && isPlaying ? screens.say(lesson) : '');
    const cornerButtons = game.mode === 'creative' && isPlaying ? CORNER_BUTTONS : isPlaying ? 3 : 2;
    const cards = screen.controls
      .filter(({ id }) => id === 'mirror' || id === 'part')
      .map(({ rect }) => rect);
    if (isPlaying) this.placeTitle.paint(painter, layout, screens.say('placeFound'));
    if (isPlaying) this.gauge.paint(painter, layout);
    paintBanner(painter, layout, text, alarm !== null, cornerButtons, cards);
    if (!isPlaying && screen.name !== 'welcome') return;
    if (this.hasHealthNotice) paintHealthNotice(painter, layout, !isPlaying);
    if (settings.overlay) paintStats(painter, layout, this.stats);
  }

  private paintControls(painter: Painter, controls: readonly Control[]): void {
    for (const control of controls) control.paint(painter, this.fingers.isPressing(control.id));
  }
}
