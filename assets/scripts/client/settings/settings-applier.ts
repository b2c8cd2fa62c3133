import type { Device } from '../../ports/platform';
import { DIFFICULTY_RULES } from '../../protocol/world-rules';
import { DEFAULT_VIEW_ANGLE, type Settings } from '../../ui/settings';
import type { Ui } from '../../ui/ui';
import type { ClientGame } from '../client-game';
import type { Parts } from '../parts';
import type { SceneRenderer } from '../scene-renderer';
import type { ClientWorld } from '../streaming/client-world';
import { type Quality, QualityGovernor } from './quality';

interface Tuned {
  readonly settings: Settings;
  readonly parts: Parts;
  readonly game: ClientGame;
  readonly clientWorld: ClientWorld;
  readonly renderer: SceneRenderer;
  readonly ui: Ui;
}

/** Passes the settings, the quality and the screen's size on to whatever depends on them. */
export class SettingsApplier {
  readonly governor: QualityGovernor;
  private screen = { width: 844, height: 390, pixelRatio: 1 };
  private applied: Quality | null = null;
  private qualityChoice: Settings['quality'] | null = null;

  constructor(
    device: Device,
    private readonly session: Tuned,
  ) {
    this.governor = new QualityGovernor(device.power);
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.screen = { width, height, pixelRatio };
    this.applied = null;
    this.apply();
  }

  /** Cheap unless the quality has changed, so it is called each frame. */
  apply(): void {
    const { governor } = this;
    const { settings, game, parts, renderer, ui, clientWorld } = this.session;
    if (settings.quality !== this.qualityChoice) governor.choose((this.qualityChoice = settings.quality));
    game.controls.autoJump = settings.autoJump;
    game.proposeRules(DIFFICULTY_RULES, settings);
    game.controls.canMove = parts.player;
    game.controls.canBuild = parts.selector && !ui.screens.isPhotoMode;
    renderer.head.extraAngle = settings.viewAngle - DEFAULT_VIEW_ANGLE;
    renderer.head.bobs = settings.cameraBob;
    ui.input.actions.sensitivity = settings.sensitivity;
    ui.offer(parts);
    if (governor.quality === this.applied) return;

    const { width, height, pixelRatio } = this.screen;
    const quality = (this.applied = governor.quality);
    renderer.configure(width, height, pixelRatio, quality);
    ui.resize(width, height, renderer.bufferWidth / width);
    clientWorld.setQuality(quality);
  }
}
