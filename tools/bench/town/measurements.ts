/** Frames, views and memory in the town that is saved in a folder. */
import type { Session } from '../../../assets/scripts/client/session';
import type { Tier } from '../../../assets/scripts/ui/settings';
import { FLAT_GROUND } from '../../../assets/scripts/worldgen/v1/flat-generator';
import { FolderStore } from '../../../hosts/node/folder-store';
import type { Figures } from '../measure';
import { timeFrames } from '../measurements/frames';
import { lookAround, summariseViews } from '../measurements/views';
import { megabytesInUse } from '../measurements/footprint';
import { createSession, FRAME_MS } from '../scenes';
import { BENCH_SEED } from '../voxels';

export const TOWN_RUNS = ['walking', 'flying'] as const;

/** The stretch of the main street that is measured is this far either side of the origin. */
const STRETCH = 112;
const FRAMES = 1200;
const ABOVE_ROOFS = FLAT_GROUND + 45;

async function enterTown(folder: string, tier: Tier): Promise<Session> {
  const session = createSession(false, tier, BENCH_SEED, new FolderStore(folder));
  await session.settle();
  return session;
}

/** Twenty seconds along the main street or above it, looking from side to side. */
export async function townFrames(folder: string, run: (typeof TOWN_RUNS)[number]): Promise<Figures> {
  const session = await enterTown(folder, 'mid');
  const { movement } = session.game.player;
  movement.flying = run === 'flying';
  movement.teleport(-STRETCH, movement.flying ? ABOVE_ROOFS : FLAT_GROUND + 1, 0.5);
  session.hold({ forward: 1 });
  const [sway, pitch] = movement.flying ? [30, -25] : [10, 0];
  const look = (frame: number): void => movement.look(-90 + sway * Math.cos(frame / 30), pitch);
  const figures = await timeFrames(session, look, FRAMES, false);
  return { ...figures, distance: movement.body.x + STRETCH };
}

export async function townViews(folder: string, tier: Tier): Promise<Figures> {
  const session = await enterTown(folder, tier);
  const views = [];
  for (const x of [-STRETCH, -35, 42, STRETCH]) views.push(...(await lookAround(session, x, 0)));
  session.close();
  return summariseViews(views);
}

/** After each of two trips up and down the street, with everything loaded and drawn along the way. */
export async function townMemory(folder: string): Promise<Figures> {
  const session = await enterTown(folder, 'mid');
  const { movement } = session.game.player;
  const laps: number[] = [];
  for (let lap = 0; lap < 2; lap++) {
    for (let step = -2 * STRETCH; step <= 2 * STRETCH; step += 16) {
      movement.teleport(STRETCH - Math.abs(step), FLAT_GROUND + 1, 0.5);
      session.advance(FRAME_MS);
      await session.settle();
    }
    laps.push(megabytesInUse());
  }
  session.close();
  return { first: laps[0], second: laps[1] };
}
