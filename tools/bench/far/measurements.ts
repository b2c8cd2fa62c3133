/** How true the far view is, and what it costs. */
import type { Session } from '../../../assets/scripts/client/session';
import type { Tier } from '../../../assets/scripts/ui/settings';
import { FolderStore } from '../../../hosts/node/folder-store';
import { type Figures, median, percentile } from '../measure';
import { createSession, FRAME_MS } from '../scenes';
import { BENCH_SEED } from '../voxels';
import { compareFrom } from './silhouettes';
import { makeTargets, type TargetName } from './targets';

const BEARINGS = [0, 35, 70, 160, 225, 305];
/** Blocks above the ground. */
const LIFTS = [0, 60];
/** Frames in which nothing new is drawn, after which the far view is taken to be whole. */
const QUIET_FRAMES = 240;

const openSaved = (folder: string, tier: Tier): Session =>
  createSession(false, tier, BENCH_SEED, new FolderStore(folder));

/** The worst of twelve views of one of the targets, which are saved in a folder. */
export async function farLikeness(folder: string, name: TargetName, distance: number): Promise<Figures> {
  const session = openSaved(folder, 'mid');
  await session.settle();
  const target = makeTargets()[name];
  const views = [];
  for (const bearing of BEARINGS)
    for (const lift of LIFTS) views.push(await compareFrom(session, target, { distance, bearing, lift }));
  session.close();
  return {
    coverage: Math.min(...views.map(({ coverage }) => coverage)),
    excess: Math.max(...views.map(({ excess }) => excess)),
    outline: Math.max(...views.map(({ outline }) => outline)),
  };
}

/** Looks all round and down at night, when lamps add to it, from places in and over the world saved in a folder. */
export async function farViews(
  folder: string,
  tier: Tier,
  places: readonly (readonly number[])[],
): Promise<Figures> {
  const session = openSaved(folder, tier);
  await session.settle();
  const { movement } = session.game.player;
  const triangles: number[] = [];
  let bytes = 0;
  session.game.send({ type: 'setTime', hour: 23 });
  for (const [x, y, z] of places) {
    movement.flying = true;
    movement.teleport(x, y, z);
    await session.settle();
    for (let view = 0; view < 24; view++) {
      movement.look(view * 45, -(view >> 3) * 40);
      session.advance(FRAME_MS);
      triangles.push(2 * session.renderer.far.quadsDrawn);
    }
    const { builds, halos } = session.renderer.far;
    bytes = Math.max(bytes, session.clientWorld.far.bytes + builds.bytes + halos.bytes);
  }
  session.close();
  return { median: median(triangles), worst: Math.max(...triangles), megabytes: bytes / 1048576 };
}

/** Stands still after a launch, while the far builds arrive. Times are counted in frames, at 60 to a second. */
export function farArrival(folder: string): Figures {
  const session = openSaved(folder, 'mid');
  const { far } = session.clientWorld;
  const frames: number[] = [];
  const marks = { walking: 0, first: 0, last: 0 };
  for (
    let frame = 1, version = far.tiles.version, bytes = 0;
    frame < marks.last + QUIET_FRAMES || marks.first === 0;
    frame++
  ) {
    const began = performance.now();
    session.advance(FRAME_MS);
    if (!session.clientWorld.isCatchingUp) frames.push(performance.now() - began);
    if (session.ui.screens.isLoading) marks.walking = frame;
    if (far.bytes > 0) marks.first ||= frame;
    if (far.tiles.version !== version || far.bytes !== bytes || far.isBusy) marks.last = frame;
    bytes = far.bytes;
    version = far.tiles.version;
  }
  session.close();
  return {
    walking: marks.walking / 60,
    first: marks.first / 60,
    last: marks.last / 60,
    p99: percentile(frames, 0.99),
    worst: Math.max(...frames),
  };
}
