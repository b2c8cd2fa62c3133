import { Scheduler } from '../core/scheduler';
import { perform } from '../core/work';
import type { Bitmap } from '../ports/frame';
import type { Platform } from '../ports/platform';
import { Intent } from '../protocol/intent';
import { Content } from '../registry/content';
import { LONGEST_FRAME } from '../sim/fixed-step';
import { MemoryStore } from '../storage/memory-store';
import type { Draft } from '../ui/screens/context';
import type { Settings } from '../ui/settings';
import { Ui } from '../ui/ui';
import type { RayHit } from '../voxel/raycast';
import { BuildRunner } from './build-runner';
import { BundleLoader } from './bundles/bundle-loader';
import { BundlePrompt } from './bundles/bundle-prompt';
import { DiagnosticsGateway } from './bundles/diagnostics-gateway';
import { ClientGame } from './client-game';
import { createFeedback } from './feedback';
import { frameSchedule } from './frame-schedule';
import { MapService } from './map-service';
import { OnlineGateway } from './online/online-gateway';
import type { SessionOptions } from './options';
import { Parts } from './parts';
import { SceneRenderer } from './scene-renderer';
import type { HeldInput, Stats } from './script/api';
import { ScriptEvents } from './script/script-events';
import { ScriptedInput } from './script/scripted-input';
import { FrameRate } from './settings/frame-rate';
import { Preferences } from './settings/preferences';
import { SettingsApplier } from './settings/settings-applier';
import { SharingService } from './sharing/sharing-service';
import { Soundscape } from './sound/soundscape';
import { gatherStats, StatsOverlay } from './stats-overlay';
import { ClientWorld } from './streaming/client-world';
import { Aimer } from './view/aimer';
import { BackupReminder } from './worlds/backup-reminder';
import { FirstLaunch } from './worlds/first-launch';
import { openFirstWorld } from './worlds/first-world';
import { WorldManager } from './worlds/world-manager';
import { WorldReporter } from './worlds/world-reporter';

/**
 * One running game. A host gives it the screen's size, input (through `ui.input`) and elapsed time, and draws
 * `renderer`. It imports no engine and touches no global.
 */
export class Session {
  readonly parts = new Parts();
  readonly settings: Settings;
  readonly clientWorld: ClientWorld;
  readonly game: ClientGame;
  readonly bundles: BundleLoader;
  readonly bundlePrompt: BundlePrompt;
  readonly worlds: WorldManager;
  readonly building: BuildRunner;
  readonly sharing: SharingService;
  readonly online: OnlineGateway;
  readonly diagnostics: DiagnosticsGateway;
  readonly ui: Ui;
  readonly renderer: SceneRenderer;
  readonly sounds: Soundscape;
  readonly reporter: WorldReporter;
  readonly firstLaunch: FirstLaunch;
  readonly maps: MapService;
  readonly frameRate: FrameRate;
  readonly scriptEvents: ScriptEvents;
  /** The length of the frame that is being made, in milliseconds. */
  frameMs = 0;
  /** What its controls and rules took. It is measured only during a building operation. */
  rulesMs = 0;
  /** The seconds for which the world has run since the session began. */
  playTime = 0;
  readonly isTemporary: boolean;
  /** While set, the host's ticks do nothing, and only `advance` moves the game. */
  isDrivenByScript = false;
  private readonly intent = new Intent();
  private readonly applier: SettingsApplier;
  private readonly overlay = new StatsOverlay();
  private readonly backupReminder: BackupReminder | null;
  private readonly scheduler: Scheduler;
  private readonly scripted = new ScriptedInput(this.intent);
  private readonly aimer = new Aimer(this.intent, this);
  /** The time that animations have yet to move by, while a frame waits for `drawLate`. */
  private undrawnSeconds = 0;
  /** When the last frame began, and how long the game and its host then took. */
  private frameStart = 0;
  private scriptMs = 0;
  private visible = true;
  private hasOwnLoop = false;
  /** Set from the moment that closing begins, since a change made after the last save would be lost. */
  private closed = false;
  private settling = 0;

  constructor(
    readonly platform: Platform,
    options: SessionOptions,
  ) {
    const preferences = new Preferences(platform, options.defaults, options.overrides);
    this.settings = preferences.settings;
    this.isTemporary = options.isTemporary;
    this.applier = new SettingsApplier(platform.device, this);
    this.frameRate = new FrameRate(this, options.slowsWhenIdle);
    this.clientWorld = new ClientWorld(platform, options.worker);
    this.game = new ClientGame(new Content(options.packs), this.intent, {
      world: this.clientWorld.world,
      listener: createFeedback(this),
      record: options.record,
    });
    this.sounds = new Soundscape(
      platform,
      this.clientWorld.world,
      this.game,
      this.settings,
      options.media?.sounds,
    );
    this.reporter = new WorldReporter(platform, this, options.isHeadless);
    this.firstLaunch = new FirstLaunch(this, options.welcomes);
    this.building = new BuildRunner(
      platform,
      this.game,
      () => this.hasOwnLoop && !this.isDrivenByScript && this.visible,
      () => this.worlds.remote?.exchange(),
    );
    this.bundles = new BundleLoader(platform);
    this.bundlePrompt = new BundlePrompt(platform, this.bundles, this);
    const files = options.isTemporary ? new MemoryStore() : platform.files;
    this.worlds = new WorldManager(platform, this, this.reporter, this.bundlePrompt, files);
    this.backupReminder = options.isTemporary
      ? null
      : new BackupReminder(platform, this.clientWorld.world, this);
    this.maps = new MapService(this);
    this.sharing = new SharingService(platform, this);
    this.online = new OnlineGateway(platform, this, options);
    this.scriptEvents = new ScriptEvents(platform, this.game, this.clientWorld.world);
    this.diagnostics = new DiagnosticsGateway(platform, this);
    this.ui = new Ui(platform, this.game, this.settings, this, this.intent, {
      keepSettings: (changes) => void (preferences.keep(changes) || this.ui.notify('settingsNotKept')),
      strokeAt: (x, y) => this.aimer.strokeAt(x, y),
      placeAt: (x, y) => this.renderer.screenAim.placeAt(x, y),
      clicked: () => this.sounds.clicked(),
      screenChanged: () => {
        this.maps.screenChanged();
        platform.keepScreenOn(!this.ui.isPaused);
        if (this.ui.screens.screenName === 'pause') this.saveOnPause();
      },
    });
    this.renderer = new SceneRenderer(
      this.clientWorld,
      this.game,
      this.ui,
      this.parts,
      options.media?.textures,
    );
    this.scheduler = new Scheduler(platform, frameSchedule(this));
    this.applier.apply();
    this.listenToPlatform();
    openFirstWorld(this, options, platform.launchOptions);
  }

  /** Resolves once the first world is open, and rejects if it cannot be. */
  async opened(): Promise<void> {
    await this.online.finish();
    const error = this.online.rooms.launchError ?? this.reporter.lastError;
    if (!this.worlds.isOpen && error) throw error;
  }

  /** In CSS pixels. */
  resize(width: number, height: number, pixelRatio: number): void {
    if (width > 0 && height > 0) this.applier.resize(width, height, pixelRatio);
  }

  /** Called by the host's own loop, with the milliseconds that have really passed. */
  tick(ms: number): void {
    this.hasOwnLoop = true;
    if (this.isDrivenByScript || this.closed || !this.visible) return;
    const { frameRate } = this;
    // Frames are slow on purpose while the view is loading or nothing happens, so they say nothing of the device.
    if (!this.clientWorld.isCatchingUp && !frameRate.isLowered)
      this.applier.governor.measure(ms, this.scriptMs, 1000 / frameRate.full);
    // Most of the long frame that a touch has ended came before that touch, and must not turn a tap into a hold.
    if (frameRate.isLowered && frameRate.current === frameRate.full) ms = Math.min(ms, 1000 / frameRate.full);
    this.advance(this.settling > 0 ? 0 : ms, this.parts.camera === 'own');
  }

  /** A host calls this once it has drawn the frame, while the picture can still be read. */
  frameDrawn(gl: WebGLRenderingContext, read: () => Bitmap): void {
    this.sharing.capture.frameDrawn(read);
    this.diagnostics.test?.frameDrawn(gl);
    this.scriptMs = this.platform.now() - this.frameStart;
  }

  /** A host that places the camera calls this once it has done so, since `tick` then leaves the drawing undone. */
  drawLate(): void {
    if (!this.closed && this.visible) this.draw(0);
  }

  /** Makes one frame. docs/architecture.md goes through it in order. */
  advance(ms: number, draws = true): void {
    if (this.closed) throw new Error('The game has been closed.');
    if (!this.visible) return;
    const { ui, game, renderer } = this;
    const began = (this.frameStart = this.platform.now());
    this.diagnostics.test?.update(ms);
    this.applier.apply();
    ui.update(ms);
    // A menu does not pause a world that others are playing in.
    const isPaused = ui.isPaused && !this.diagnostics.test?.isFlying;
    const isStill = !game.online && (isPaused || this.online.invitations.isMovingWorld);
    const seconds = isStill ? 0 : Math.min(ms / 1000, LONGEST_FRAME);

    ui.input.writeIntent();
    this.scripted.writeIntent();
    this.aimer.writeIntent(isStill);
    this.sharing.updatePlan(this.intent, seconds);
    game.advance(seconds);
    this.playTime += seconds;
    game.online?.update(ms);
    renderer.head.animate(game.player.movement, seconds);
    this.firstLaunch.update(ms);
    this.moveView();

    this.frameMs = ms;
    this.rulesMs = this.platform.now() - began;
    this.building.beginFrame();
    this.scheduler.runFrame();
    this.clientWorld.shadows.publish(false);
    this.backupReminder?.update(ms);
    this.sharing.update();
    this.online.update();
    this.sounds.update(seconds, renderer.weather.ambience);
    // A temporary world belongs to another game, which has music of its own.
    this.sounds.updateMusic(Math.min(ms / 1000, LONGEST_FRAME), !this.isTemporary);
    if (draws) this.draw(seconds);
    else this.undrawnSeconds += seconds;
    this.frameRate.update(ms, isStill);
    renderer.framesPerSecond = this.frameRate.current;
    if (this.settings.overlay) this.overlay.record(ms, this.platform.now() - began, this);
    this.scriptEvents.deliver();
  }

  async settle(): Promise<void> {
    this.settling++;
    try {
      this.sharing.visits.update();
      if (this.online.isBusy) await this.online.finish();
      this.worlds.current?.saver.finishPrompt();
      if (this.worlds.busy) await this.worlds.finish();
      if (this.bundlePrompt.busy) await this.bundlePrompt.finish().then(() => this.worlds.finish());
      while (this.worlds.remote && this.building.isBusy) await this.worlds.remote.rushAndExchange();
      if (this.building.isBusy) await new Promise((resolve) => this.building.finish(resolve));
      if (this.sharing.isBusy) await this.sharing.finish();
      this.applier.apply();
      await this.settleLand();
      this.online.update();
      await this.maps.finish();
      while (this.renderer.stepWeather());
      this.draw(0);
      this.scriptEvents.deliver();
    } finally {
      this.settling--;
    }
  }

  async save(): Promise<void> {
    if (this.worlds.busy) await this.worlds.finish();
    const { current, remote } = this.worlds;
    if (current) await perform(current.saver.save());
    else if (remote && remote.game.state !== 'closed') await remote.ask((game, done) => game.save(done));
  }

  /** Leaves the open world for a new one, which is of the same kind unless `wanted` says otherwise. */
  newWorld(wanted: Partial<Draft>): void {
    const { worlds } = this;
    const { preset = 'normal', mode = 'survival', height } = worlds.current?.held.state ?? {};
    const left = this.isTemporary ? worlds.currentId : null;
    if (worlds.busy) throw new Error('A world is being opened or stored. Try again once it is ready.');
    const land = wanted.preset && wanted.preset !== preset ? { preset } : { preset, height };
    worlds.create({ name: this.ui.screens.say('defaultName'), seed: '', mode, ...land, ...wanted });
    // Temporary worlds are kept in memory, which round after round would fill.
    if (left !== null && left !== worlds.currentId) worlds.erase(left);
    if (this.isTemporary) void worlds.finish();
  }

  /** For a host that can no longer draw. If saving fails, the game stays up and goes on trying. */
  saveAndRestart(): void {
    this.reporter.afterSaving(() => this.platform.restart());
  }

  hold(input: HeldInput): void {
    this.scripted.hold(input);
  }

  findTarget(): RayHit | null {
    return this.aimer.findTarget();
  }

  stats(): Stats {
    return gatherStats(this);
  }

  /** Lets go of all pooled memory. */
  trim(): void {
    this.clientWorld.trim();
    for (const layer of this.renderer.layers) layer.trim();
  }

  /** If saving to the device fails it rejects, and the game goes on. */
  async saveAndClose(): Promise<void> {
    this.setClosed(true);
    try {
      await (this.worlds.remote ? this.worlds.remote.saveBeforeLeaving() : this.save());
    } catch (error) {
      this.setClosed(false);
      throw error;
    }
    this.close();
  }

  /** Does not save. */
  close(): void {
    this.setClosed(true);
    this.online.close();
    this.worlds.leave();
    this.platform.dispose();
  }

  /** In a room, the land is settled only once the room has answered and sent all that is in view. */
  private async settleLand(): Promise<void> {
    for (;;) {
      this.renderer.placeCamera();
      this.moveView();
      this.game.online?.chunks.widen(this.applier.governor.quality.horizon);
      await this.clientWorld.settle();
      if (!this.game.online?.isWaiting) return;
      await this.worlds.remote?.rushAndExchange();
    }
  }

  private setClosed(closed: boolean): void {
    this.closed = closed;
    this.ui.input.setEnabled(!closed);
  }

  /** A listener that is deciding on an action may open the menu, and a save must not be taken in the middle of that step. */
  private saveOnPause(): void {
    const saver = this.worlds.current?.saver;
    if (this.scriptEvents.isDeciding) saver?.saveSoon();
    else saver?.savePromptly();
  }

  private moveView(): void {
    const { body, yaw } = this.game.player.movement;
    const hasShadows =
      this.applier.governor.quality.shadows && this.parts.sky && this.renderer.sky.tunables.shadows;
    const { camera } = this.renderer;
    // A room sends only the land round the player, and play cannot begin until that land is there.
    if (this.parts.camera === 'own' || this.game.online || this.ui.screens.isLoading)
      this.clientWorld.follow(body.x, body.y, body.z, yaw);
    else this.clientWorld.follow(camera.worldX, camera.y, camera.worldZ, (camera.yaw + 360) % 360);
    if (!this.ui.screens.isLoading) this.game.online?.chunks.widen(this.applier.governor.quality.horizon);
    this.clientWorld.shadows.setTime(this.game.hour, hasShadows);
  }

  private draw(seconds: number): void {
    const { intent } = this;
    const showsTarget = this.ui.isAiming || intent.dig || intent.use;
    this.reporter.update();
    // A touch screen with no finger on it aims at nothing, so the ray is spared.
    if (showsTarget) this.findTarget();
    else this.aimer.dropTarget();
    this.renderer.isBare = this.sharing.capture.beginFrame();
    this.renderer.draw(seconds + this.undrawnSeconds, intent.dig && this.parts.selector, showsTarget);
    this.undrawnSeconds = 0;
  }

  private listenToPlatform(): void {
    this.platform.listen({
      visibilityChanged: (visible) => {
        if (!visible && this.visible) this.worlds.current?.saver.saveNow();
        if (!visible) this.diagnostics.test?.hidden();
        this.visible = visible;
        this.game.online?.flush();
        this.game.online?.room.setVisible(visible);
        this.ui.input.releaseAll();
      },
      updateReady: (apply) => this.reporter.offerUpdate(apply),
      key: (down, code) => this.ui.input.key(down, code, true),
      focusLost: () => this.ui.input.releaseAll(),
      pointerLockChanged: (locked) => this.ui.input.pointerLockChanged(locked),
      powerRated: (power) => this.applier.governor.setDeviceTier(power),
      memoryWarning: () => {
        this.applier.governor.shedMemory();
        this.applier.apply();
        this.trim();
      },
    });
  }
}
