import { WORKER_SOURCE } from '../baked/worker-source';
import { Intent } from '../play/intent';
import { LONGEST_FRAME, Simulation } from '../play/simulation';
import type { Platform } from '../ports/platform';
import { findSpawn } from '../terrain/spawn';
import { defaultSettings, type Settings } from '../ui/settings';
import { Ui } from '../ui/ui';
import type { RayHit } from '../world/raycast';
import type { HeldInput, Stats } from './api';
import { Workshop } from './jobs/workshop';
import type { SessionOptions } from './options';
import { Overlay } from './overlay';
import { Parts } from './parts';
import { QualityGovernor, type Quality } from './quality';
import { Stage } from './stage';
import { Land } from './streaming/land';

/**
 * One running game. A host gives it the screen's size, input (through `ui.input`) and elapsed time, and draws
 * `stage`. It imports no engine and touches no global.
 */
export class Session {
  readonly seed: string;
  readonly parts = new Parts();
  readonly settings: Settings;
  readonly land: Land;
  readonly simulation: Simulation;
  readonly ui: Ui;
  readonly stage: Stage;
  /** While set, the host's ticks do nothing, and only `advance` moves the game. */
  isDrivenByScript = false;
  private readonly intent = new Intent();
  private readonly governor: QualityGovernor;
  private readonly overlay = new Overlay();
  private scripted: HeldInput = {};
  private screen = { width: 844, height: 390, pixelRatio: 1 };
  private applied: Quality | null = null;
  private qualityChoice: Settings['quality'] | null = null;
  private visible = true;
  private closed = false;
  private settling = 0;

  constructor(
    private readonly platform: Platform,
    options: SessionOptions,
  ) {
    this.seed = options.seed.trim() === '' ? String(Math.floor(Math.random() * 1e9)) : options.seed;
    this.settings = defaultSettings(platform.device.language);
    this.settings.language = options.language ?? this.settings.language;
    this.settings.scheme = options.scheme;
    this.settings.quality = options.tier;
    this.governor = new QualityGovernor(platform.device.power);

    const workshop = new Workshop({ seed: this.seed, preset: options.preset });
    this.land = new Land(platform, workshop, options.worker ? WORKER_SOURCE : null);
    this.simulation = new Simulation(this.land.world, options.mode, {
      broke: (x, y, z, block) => {
        if (this.parts.particles) this.stage.particles.burst(x, y, z, block);
        this.stage.hand.swing();
      },
      placed: () => this.stage.hand.swing(),
      refused: (reason) => this.ui.notify(reason),
    });
    this.ui = new Ui(platform, this.simulation, this.settings, this.intent);
    this.stage = new Stage(this.land, this.simulation, this.ui, this.parts);

    const spawn = findSpawn(workshop.generator);
    this.simulation.player.teleport(spawn.x, spawn.y, spawn.z);
    this.simulation.player.onGround = true;
    this.applySettings();
    this.listenToPlatform();
  }

  /** In CSS pixels. */
  resize(width: number, height: number, pixelRatio: number): void {
    if (width <= 0 || height <= 0) return;
    this.screen = { width, height, pixelRatio };
    this.applied = null;
    this.applySettings();
  }

  /** For the host's own loop: `ms` has really passed. */
  tick(ms: number): void {
    if (this.isDrivenByScript || this.closed || !this.visible) return;
    // Frames that are filling holes are slow on purpose.
    if (!this.land.streamer.hasHoles) this.governor.measure(ms, 1000 / this.stage.framesPerSecond);
    this.advance(this.settling > 0 ? 0 : ms);
  }

  advance(ms: number): void {
    if (this.closed) throw new Error('The game has been closed.');
    if (!this.visible) return;
    const { ui, simulation, stage, intent } = this;
    const began = this.platform.now();
    this.applySettings();
    ui.update(ms);
    const seconds = ui.isPaused ? 0 : Math.min(ms / 1000, LONGEST_FRAME);

    this.gatherIntent();
    this.aim();
    simulation.advance(seconds, intent);
    stage.head.animate(simulation.player, seconds);
    this.followPlayer();
    this.land.update(ms);
    this.draw(seconds);
    if (this.settings.overlay) this.overlay.record(ms, this.platform.now() - began, this);
  }

  async settle(): Promise<void> {
    this.settling++;
    try {
      this.applySettings();
      this.followPlayer();
      await this.land.settle();
      this.draw(0);
    } finally {
      this.settling--;
    }
  }

  hold(input: HeldInput): void {
    const { intent, scripted } = this;
    if (input.dig && !scripted.dig) intent.digPressed = true;
    if (input.use && !scripted.use) intent.usePressed = true;
    this.scripted = input;
  }

  findTarget(): RayHit | null {
    const { builder } = this.simulation;
    this.aim();
    if (this.parts.selector) builder.aim(this.intent);
    else builder.target = null;
    return builder.target;
  }

  stats(): Stats {
    const { stage, land } = this;
    return {
      drawCalls: stage.total((layer) => layer.drawCount),
      triangles: stage.total((layer) => layer.quadsDrawn * 2),
      horizonTriangles: 0,
      loadedChunks: land.world.chunks.length,
      pendingJobs: land.pending,
      particles: stage.particles.count,
      sectionsMeshed: land.meshes.sectionsMeshed,
      bufferBytes: stage.total((layer) => layer.bytes),
      worker: land.jobs.usesWorker,
    };
  }

  close(): void {
    this.closed = true;
    this.land.jobs.stop();
    this.platform.dispose();
  }

  private applySettings(): void {
    const { settings, governor, simulation, parts, stage } = this;
    if (settings.quality !== this.qualityChoice) governor.choose((this.qualityChoice = settings.quality));
    simulation.player.autoJump = settings.autoJump;
    simulation.playerMoves = parts.player;
    simulation.playerBuilds = parts.selector;
    stage.framesPerSecond = settings.batterySaver ? 30 : 60;
    this.ui.offer(parts);
    if (governor.quality === this.applied) return;

    const { width, height, pixelRatio } = this.screen;
    const quality = (this.applied = governor.quality);
    stage.configure(width, height, pixelRatio, quality);
    this.ui.resize(width, height, stage.bufferWidth / width);
    this.land.streamer.setRadius(quality.radius, quality.detailRadius);
  }

  private gatherIntent(): void {
    const { intent, scripted } = this;
    this.ui.input.writeIntent();
    intent.forward += scripted.forward ?? 0;
    intent.right += scripted.right ?? 0;
    if (scripted.jump) intent.jump = true;
    if (scripted.sneak) intent.sneak = true;
    if (scripted.sprint) intent.sprint = true;
    if (scripted.dig) intent.dig = true;
    if (scripted.use) intent.use = true;
  }

  private aim(): void {
    this.stage.placeCamera();
    this.stage.camera.aim(this.ui.aimX, this.ui.aimY, this.intent.aim);
  }

  private followPlayer(): void {
    const { body, yaw } = this.simulation.player;
    this.land.streamer.follow(body.x, body.z, yaw);
  }

  private draw(seconds: number): void {
    const { intent } = this;
    this.findTarget();
    this.stage.draw(seconds, intent.dig && this.parts.selector, this.ui.isAiming || intent.dig || intent.use);
  }

  private listenToPlatform(): void {
    this.platform.listen({
      visibilityChanged: (visible) => {
        this.visible = visible;
        this.ui.input.releaseAll();
      },
      focusLost: () => this.ui.input.releaseAll(),
      pointerLockChanged: (locked) => this.ui.input.pointerLockChanged(locked),
      memoryWarning: () => {
        this.governor.shedMemory();
        this.applySettings();
        this.land.trim();
      },
    });
  }
}
