import type { LoadedDeviceTest, TestedSession } from '../../scripts/client/bundles/diagnostics-gateway';
import type { GraphicsContext } from '../../scripts/ports/diagnostics';
import type { Platform } from '../../scripts/ports/platform';
import { LONGEST_FRAME } from '../../scripts/sim/fixed-step';
import type { Settings } from '../../scripts/ui/settings';
import type { StringKey } from '../../scripts/ui/strings/strings';
import { FeatureChecks, type Frames, type Outcome } from './feature-checks';
import { FlightLog } from './flight-log';
import { describeGraphics, takeGraphicsError } from './graphics';
import { measureJit } from './jit-measure';
import { type ReportLine, writeReport } from './report';
import { FLIGHT_MS, spotAt, TEST_SETTINGS, TEST_WORLD } from './route';

/** The flight begins after this long even if the view still has holes. */
const LONGEST_LOADING_MS = 30000;

/** What the test has taken from the player, and must give back. */
interface Borrowed {
  readonly worldId: string;
  readonly settings: Partial<Settings>;
}

/**
 * Checks the device's features, and then flies over land that is kept only in memory. The player's world is saved and
 * closed before that and opened again after it, so a game that is ended meanwhile starts in the player's world.
 */
export class DeviceTest implements LoadedDeviceTest {
  stage: 'testChecking' | 'testLoading' | 'testFlying' = 'testChecking';
  flownMs = 0;
  /** Null until a test has ended. */
  report: readonly ReportLine[] | null = null;
  private steps: Frames<void> | null = null;
  private borrowed: Borrowed | null = null;
  private log: FlightLog | null = null;
  private gl: GraphicsContext | null = null;
  private seenMoves = -1;
  private stopWatching: (() => void) | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly session: TestedSession,
  ) {}

  get isRunning(): boolean {
    return this.steps !== null;
  }

  get isFlying(): boolean {
    return this.isInTestWorld && this.session.ui.screens.screenName === 'deviceTest';
  }

  private get isInTestWorld(): boolean {
    return this.borrowed !== null && this.session.worlds.current?.held.state.visit === TEST_WORLD.visit?.id;
  }

  start(): void {
    if (this.isRunning) return;
    const errors: string[] = [];
    this.stopWatching = this.platform.watchErrors(
      (text) => void (errors.includes(text) || errors.push(text)),
    );
    this.stage = 'testChecking';
    this.flownMs = 0;
    this.report = null;
    this.steps = this.run(errors);
  }

  cancel(): void {
    this.steps = this.leave('settings');
  }

  update(ms: number): void {
    if (!this.steps) return;
    const { screens } = this.session.ui;
    const isShowing = screens.isAt('deviceTest');
    // A friend's link may lead to another world at any time, and the player is then left there.
    if (this.log ? !this.isInTestWorld : !this.borrowed && !isShowing) return this.end();
    if (this.isInTestWorld && !isShowing) screens.open('deviceTest');
    // A change of screen lets the phone sleep, which it might do before the flight is over.
    if (screens.moves !== this.seenMoves) this.platform.keepScreenOn(true);
    this.seenMoves = screens.moves;
    if (this.steps.next(ms).done) this.end();
  }

  frameDrawn(gl: GraphicsContext): void {
    this.gl = gl;
    this.log?.frameDrawn(this.platform.now());
  }

  hidden(): void {
    this.log?.interrupt();
  }

  copyReport(): void {
    const { screens } = this.session.ui;
    const lines = (this.report ?? []).map(({ text }) => text);
    const text = [screens.say('reportTitle')].concat(lines).join('\n');
    this.platform.sharing.copyText(text, (error) => {
      screens.notify(error ? 'copyByHand' : 'reportCopied');
      if (error) screens.askText('copyReport', text.replace(/\n/g, '; '), 2 * text.length, () => undefined);
    });
  }

  private *run(errors: readonly string[]): Frames<void> {
    const { platform, session } = this;
    const { screens } = session.ui;
    const features = yield* new FeatureChecks(platform, session).run();
    const jit = yield* measureJit(() => platform.now());
    const flight = (yield* this.enter()) ?? (yield* this.fly());
    const findings = {
      system: platform.describeSystem(),
      graphics: this.gl ? describeGraphics(this.gl) : [],
      jit,
      features: features.concat(typeof flight === 'string' ? [] : this.judgeFlight()),
      flight,
      errors,
    };
    const report = writeReport(findings, (key) => screens.say(key));
    yield* this.leave('deviceTest', report);
  }

  /** Leaves the player's world for the test's, or else gives the reason for staying. */
  private *enter(): Frames<StringKey | null> {
    const { worlds, game, settings, ui, isTemporary } = this.session;
    while (worlds.busy) yield;
    const worldId = worlds.currentId;
    if (game.online) return 'noFlightOnline';
    // A temporary world belongs to another game, which expects it to stay.
    if (worldId === null || isTemporary) return 'noFlightHere';
    const names = Object.keys(TEST_SETTINGS) as (keyof Settings)[];
    const own = names.reduce((kept, name) => ({ ...kept, [name]: settings[name] }), {});
    this.borrowed = { worldId, settings: own };
    this.stage = 'testLoading';
    worlds.playUnsaved(TEST_WORLD);
    while (worlds.busy) yield;
    if (!this.isInTestWorld) return 'noFlightFailed';
    ui.screens.change(TEST_SETTINGS, false);
    ui.screens.open('deviceTest');
    return null;
  }

  private *fly(): Frames<FlightLog> {
    const { platform, session } = this;
    const { clientWorld, game, renderer } = session;
    const log = (this.log = new FlightLog());
    for (let waited = 0; waited < LONGEST_LOADING_MS && log.landMs === null;) {
      waited += yield* this.nextFrame();
      if (!clientWorld.isCatchingUp && clientWorld.pending === 0) log.landMs = waited;
    }
    this.stage = 'testFlying';
    while (this.flownMs < FLIGHT_MS) {
      const resolution = `${renderer.bufferWidth}x${renderer.bufferHeight}`;
      log.beginFrame(platform.now(), session.stats(), resolution, clientWorld.streamer.radius);
      this.flownMs += yield* this.nextFrame();
      const { x, y, z, yaw, pitch } = spotAt(this.flownMs);
      game.send({ type: 'teleport', to: { x, y, z } });
      game.send({ type: 'look', yaw, pitch });
    }
    return log;
  }

  /** Gives the milliseconds by which the next frame moves the flight on. It waits while a dialog is showing. */
  private *nextFrame(): Frames<number> {
    for (;;) {
      const ms = yield;
      if (this.isFlying) return Math.min(ms, LONGEST_FRAME * 1000);
      this.log?.interrupt();
    }
  }

  /** WeChat allows only one worker, so it is the world's own that is judged. It has passed a test of its own by now. */
  private judgeFlight(): Outcome[] {
    const { gl, session } = this;
    const notRunning = session.ui.screens.say('notRunning');
    return [
      { feature: 'workerFeature', failure: session.stats().worker ? null : notRunning },
      { feature: 'graphicsFeature', failure: gl ? takeGraphicsError(gl) : notRunning },
    ];
  }

  /** Opens the player's world again if it was left, under one of these screens. */
  private *leave(screen: 'settings' | 'deviceTest', report: DeviceTest['report'] = null): Frames<void> {
    const { worlds, ui } = this.session;
    this.log = null;
    while (worlds.busy) yield;
    if (this.borrowed && this.isInTestWorld) {
      const { worldId, settings } = this.borrowed;
      // The test's world is closed first, so that a failure cannot leave the player building where nothing is saved.
      worlds.leave();
      ui.screens.change(settings, false);
      ui.layers.placeTitle.clear();
      worlds.play(worldId);
      while (worlds.busy) yield;
      if (!worlds.isOpen) return worlds.refresh();
    }
    this.report = report;
    ui.screens.open(screen);
  }

  private end(): void {
    const { ui } = this.session;
    if (this.borrowed) ui.screens.change(this.borrowed.settings, false);
    this.stopWatching?.();
    this.steps = this.borrowed = this.log = this.stopWatching = null;
    this.platform.keepScreenOn(!ui.isPaused);
    ui.rebuild();
  }
}
