import { _decorator, Camera, Component, Director, director, Enum, game, sys, view } from 'cc';
import { EDITOR, PREVIEW } from 'cc/env';
import { guard, launch } from '../client/launch';
import { DEFAULT_OPTIONS, given, type SessionOptions } from '../client/options';
import { WebPlatform } from '../platform/web/web-platform';
import { WeChatPlatform } from '../platform/wechat/wechat-platform';
import type { Platform } from '../ports/platform';
import { MODES } from '../registry/definitions/common';
import { SCHEMES, TIERS } from '../ui/settings';
import { PRESETS } from '../worldgen/world-spec';
import { loadAssetBundle } from './asset-bundles';
import { RunningGame } from './host/running-game';
import { loadPacks } from './packs/load-packs';

const { ccclass, executionOrder, menu, property } = _decorator;

const QUALITIES = ['auto', ...TIERS] as const;

/** A drop-down list whose value is an index into `names`. */
function choiceOf(names: readonly string[]): Record<string, number> {
  const choices: Record<string, number> = {};
  names.forEach((name, index) => (choices[name] = index));
  return Enum(choices);
}

/** The editor copies this from build-templates into a build. Its previews do not serve it, and do without a worker. */
const WEB_WORKER_URL = PREVIEW || EDITOR ? null : 'workers/jobs.js';

const WRONG_PIPELINE =
  'Fangcun needs the legacy render pipeline. In Project Settings > Feature Cropping, set Render Pipeline to the original (legacy) one.';

/** Set while the game of a scene that has been left still holds its world, and WeChat's one worker. */
let stopping: Promise<void> | null = null;

/** Starts the game, and each frame runs it between its parts, which are the components under this node. */
@ccclass('GameRoot')
@menu('Fangcun/GameRoot')
@executionOrder(-100)
export class GameRoot extends Component {
  @property({
    type: Camera,
    tooltip:
      'Follows the player, unless a WorldCamera takes over. With none, the scene’s own is used, or one is made',
  })
  camera: Camera | null = null;

  @property({
    tooltip: 'Any text. With this empty, and preset and mode as they come, the last world is resumed',
  })
  seed = '';

  @property({ type: choiceOf(PRESETS), tooltip: 'The kind of land' })
  preset = 0;

  @property({ type: choiceOf(MODES), tooltip: 'Creative mode has every block, and flight' })
  mode = 0;

  @property({
    type: choiceOf(QUALITIES),
    tooltip: 'View distance and resolution, until the player chooses; auto follows the frame rate',
  })
  tier = 0;

  @property({ type: choiceOf(SCHEMES), tooltip: 'The touch controls, until the player chooses' })
  controls = 0;

  @property({ tooltip: 'Build the world in a worker instead of on the main thread' })
  useWorker = DEFAULT_OPTIONS.worker;

  @property({
    tooltip: 'Your Fangcun server, such as https://play.example.com. With none, the game is played alone',
  })
  server = DEFAULT_OPTIONS.server;

  @property({
    tooltip: 'Play in a new world that is never saved, and leave the player’s own worlds alone',
  })
  temporary = DEFAULT_OPTIONS.isTemporary;

  @property({
    tooltip:
      'If seed, preset and mode are left as they come, a first launch makes a wilds world and asks: survive, build, or tour the garden',
  })
  welcome = DEFAULT_OPTIONS.welcomes;

  @property({
    tooltip:
      'Lower the engine’s frame rate under the game’s menus, and once the player has been idle for a while',
  })
  slowWhenIdle = DEFAULT_OPTIONS.slowsWhenIdle;

  private _running: RunningGame | null = null;

  protected override start(): void {
    if (stopping) void stopping.then(() => this.isValid && this.launch());
    else this.launch();
  }

  protected override update(seconds: number): void {
    this.run((running) => running.update(seconds, this.camera));
  }

  protected override onDestroy(): void {
    if (!this._running) return;
    view.off('canvas-resize', this.resized, this);
    director.targetOff(this);
    stopping = this._running.stop().then(() => void (stopping = null));
    this._running = null;
  }

  private launch(): void {
    const platform =
      sys.platform === sys.Platform.WECHAT_GAME
        ? new WeChatPlatform(loadAssetBundle)
        : new WebPlatform(game.canvas as HTMLCanvasElement, loadAssetBundle, WEB_WORKER_URL);
    loadPacks(this.node, (error, loaded) => {
      if (!this.isValid) return platform.dispose();
      guard(platform, () => {
        if (director.root?.usesCustomPipeline) throw new Error(WRONG_PIPELINE);
        if (!loaded) throw error as Error;
        this.begin(platform, { ...this.options(), ...loaded });
      });
    });
  }

  private begin(platform: Platform, options: SessionOptions): void {
    const running = (this._running = new RunningGame(launch(platform, options), this.node));
    view.on('canvas-resize', this.resized, this);
    director.on(Director.EVENT_BEFORE_DRAW, this.present, this);
    director.on(Director.EVENT_AFTER_DRAW, () => running.drawn(), this);
    this.schedule(() => running.checkContext(), 1);
  }

  private options(): Omit<SessionOptions, 'packs'> {
    return {
      ...DEFAULT_OPTIONS,
      world: given({
        seed: this.seed,
        preset: this.preset > 0 ? PRESETS[this.preset] : undefined,
        mode: this.mode > 0 ? MODES[this.mode] : undefined,
      }),
      isTemporary: this.temporary,
      welcomes: this.welcome,
      slowsWhenIdle: this.slowWhenIdle,
      defaults: { quality: QUALITIES[this.tier], scheme: SCHEMES[this.controls] },
      worker: this.useWorker,
      server: this.server,
    };
  }

  private present(): void {
    if (this.enabledInHierarchy) this.run((running) => running.present());
  }

  private resized(): void {
    this._running?.resized();
  }

  /** A frame that fails stops the game, and the player is told why. */
  private run(action: (running: RunningGame) => void): void {
    const running = this._running;
    if (running && !guard(running.session.platform, () => action(running))) this.enabled = false;
  }
}
