import { fillIn } from '../ui/strings/strings';
import type { Ui } from '../ui/ui';
import type { SceneRenderer } from './scene-renderer';
import type { Stats } from './script/api';
import type { ClientWorld } from './streaming/client-world';

const REFRESH_MS = 500;

interface Watched {
  readonly clientWorld: ClientWorld;
  readonly ui: Ui;
  readonly renderer: SceneRenderer;
}

export function gatherStats({ renderer, clientWorld }: Watched): Stats {
  return {
    drawCalls: renderer.total((layer) => layer.drawCount),
    triangles: renderer.total((layer) => layer.quadsDrawn * 2),
    horizonTriangles: renderer.horizon.layer.quadsDrawn * 2,
    loadedChunks: clientWorld.world.chunks.length,
    pendingJobs: clientWorld.pending,
    particles: renderer.particles.count,
    sectionsMeshed: clientWorld.meshes.sectionsMeshed,
    bufferBytes: renderer.total((layer) => layer.bytes) + clientWorld.horizon.tiles.bytes,
    worker: clientWorld.jobs?.usesWorker ?? false,
  };
}

/** Gathers the figures that the interface shows when "Stats" is on. */
export class StatsOverlay {
  private frames = 0;
  private elapsed = REFRESH_MS;
  private frameTime = 0;
  private scriptTime = 0;
  private worstScriptTime = 0;

  record(frameMs: number, scriptMs: number, session: Watched): void {
    this.frames++;
    this.elapsed += frameMs;
    this.frameTime += frameMs;
    this.scriptTime += scriptMs;
    this.worstScriptTime = Math.max(this.worstScriptTime, scriptMs);
    if (this.elapsed < REFRESH_MS) return;

    const { clientWorld } = session;
    const stats = gatherStats(session);
    const mean = (total: number): string => (total / this.frames).toFixed(1);
    const megabytes = (bytes: number): string => (bytes / 1048576).toFixed(1);
    const { screens, layers } = session.ui;
    const queues = [clientWorld.streamer, clientWorld.horizon, clientWorld.light, clientWorld.patcher].map(
      ({ pending }) => pending,
    );
    layers.showStats([
      fillIn(
        screens.say('frameStats'),
        mean(this.frameTime),
        mean(this.scriptTime),
        this.worstScriptTime.toFixed(1),
      ),
      fillIn(screens.say('drawStats'), stats.drawCalls, stats.triangles),
      fillIn(screens.say('queueStats'), ...queues),
      fillIn(screens.say('memoryStats'), megabytes(stats.bufferBytes), megabytes(clientWorld.world.bytes)),
      fillIn(screens.say('viewStats'), clientWorld.streamer.radius, screens.say(stats.worker ? 'on' : 'off')),
    ]);
    this.frames = this.elapsed = this.frameTime = this.scriptTime = this.worstScriptTime = 0;
  }
}
