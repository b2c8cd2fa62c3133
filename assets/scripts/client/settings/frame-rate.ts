import type { Settings } from '../../ui/settings';
import type { Ui } from '../../ui/ui';
import type { BuildRunner } from '../build-runner';
import type { DiagnosticsGateway } from '../bundles/diagnostics-gateway';
import type { ClientGame } from '../client-game';
import type { Parts } from '../parts';
import type { ClientWorld } from '../streaming/client-world';
import type { WorldManager } from '../worlds/world-manager';

/** The frames a second once nothing has happened for this many milliseconds. The longest wait comes first. */
type Steps = readonly { readonly after: number; readonly rate: number }[];
const IN_MENU: Steps = [{ after: 1500, rate: 5 }];
const IN_PLAY: Steps = [
  { after: 90000, rate: 10 },
  { after: 20000, rate: 30 },
];

interface Paced {
  readonly settings: Settings;
  readonly parts: Parts;
  readonly game: ClientGame;
  readonly ui: Ui;
  readonly clientWorld: ClientWorld;
  readonly worlds: WorldManager;
  readonly building: BuildRunner;
  readonly diagnostics: DiagnosticsGateway;
  readonly isDrivenByScript: boolean;
}

/** Decides how often frames are made. Each costs the GPU as much whether or not anything has changed, and heats a phone. */
export class FrameRate {
  private quietMs = 0;
  private limit = Infinity;
  /** What the last frame saw. A change in any of them shows that something is happening. */
  private readonly seen = { inputs: 0, x: 0, y: 0, z: 0, yaw: 0, pitch: 0, health: 0, painted: 0 };

  constructor(
    private readonly session: Paced,
    private readonly slowsWhenIdle: boolean,
  ) {}

  get full(): number {
    return this.session.settings.batterySaver ? 30 : 60;
  }

  /** Input brings the full rate back at once, without waiting for a frame. */
  get current(): number {
    return this.session.ui.input.eventCount === this.seen.inputs ? Math.min(this.limit, this.full) : this.full;
  }

  /** Whether the last frame asked for less than the full rate. */
  get isLowered(): boolean {
    return this.limit < this.full;
  }

  /** Call at the end of each frame. `isStill` is whether a menu has stopped the world. */
  update(ms: number, isStill: boolean): void {
    if (!this.slowsWhenIdle) return;
    // The camera swings behind the first launch's cards.
    const isInMenu = isStill && !this.session.ui.screens.isAt('welcome');
    const steps = isInMenu ? IN_MENU : IN_PLAY;
    this.quietMs = this.hasChanged(isInMenu) || this.isBusy() ? 0 : this.quietMs + ms;
    this.limit = Infinity;
    for (let i = steps.length - 1; i >= 0 && this.quietMs >= steps[i].after; i--) this.limit = steps[i].rate;
  }

  private hasChanged(isInMenu: boolean): boolean {
    const { seen } = this;
    const { ui, game } = this.session;
    const { body, yaw, pitch } = game.player.movement;
    const { health } = game.player.vitals;
    const inputs = ui.input.eventCount;
    const painted = isInMenu ? ui.layers.panels.batch.layer.version : seen.painted;
    const isSamePlace = body.x === seen.x && body.y === seen.y && body.z === seen.z;
    const isSamePlayer = isSamePlace && yaw === seen.yaw && pitch === seen.pitch && health === seen.health;
    if (isSamePlayer && inputs === seen.inputs && painted === seen.painted) return false;
    Object.assign(seen, { inputs, x: body.x, y: body.y, z: body.z, yaw, pitch, health, painted });
    return true;
  }

  /** Sliced work goes by frames, and a host's own camera, controls or menus may be moving without the game's knowing. */
  private isBusy(): boolean {
    const { parts, game, ui, clientWorld, worlds, building } = this.session;
    return (
      this.session.isDrivenByScript ||
      parts.camera !== 'own' ||
      !parts.builtInInput ||
      ui.screens.isHeld ||
      parts.replacedMenus.length > 0 ||
      clientWorld.isCatchingUp ||
      worlds.busy ||
      worlds.current?.saver.isPrompt === true ||
      building.isBusy ||
      this.session.diagnostics.test?.isRunning === true ||
      (!ui.isPaused && game.player.interaction.progress > 0)
    );
  }
}
