/** Places and set-ups for the runs of the whole game. */
import { DEFAULT_OPTIONS } from '../../assets/scripts/game/options';
import { Session } from '../../assets/scripts/game/session';
import type { FileStore } from '../../assets/scripts/ports/files';
import type { Tier } from '../../assets/scripts/ui/settings';
import { formOf, IS_TANGIBLE } from '../../assets/scripts/world/blocks';
import type { World } from '../../assets/scripts/world/world';
import { NodePlatform } from '../../standalone/node/node-platform';
import { BENCH_SEED } from './voxels';

export const FRAME_MS = 1000 / 60;

export function createSession(
  worker: boolean,
  tier: Tier = 'mid',
  seed = BENCH_SEED,
  files?: FileStore,
): Session {
  return new Session(new NodePlatform(files), {
    ...DEFAULT_OPTIONS,
    world: { seed, mode: 'creative' },
    overrides: { quality: tier },
    worker,
  });
}

/** The y of the highest block that can be hit. */
export function topAt(world: World, x: number, z: number): number {
  let y = 127;
  while (y > 0 && !IS_TANGIBLE[world.getBlock(x, y, z)]) y--;
  return y;
}

export async function hoverAt(session: Session, x: number, z: number, aboveTop: number): Promise<void> {
  const { player } = session.simulation;
  player.flying = true;
  player.teleport(x + 0.5, 128, z + 0.5);
  await session.settle();
  player.teleport(x + 0.5, topAt(session.land.world, x, z) + 1 + aboveTop, z + 0.5);
}

/** Goes to the leafiest of sixteen places, and returns it. */
export async function goToForest(session: Session): Promise<{ x: number; z: number }> {
  const { world } = session.land;
  let best = { x: 0, z: 0, leaves: -1 };
  for (let i = 0; i < 16; i++) {
    const x = (i & 3) * 48 - 72;
    const z = (i >> 2) * 48 - 72;
    await hoverAt(session, x, z, 0);
    let leaves = 0;
    for (let j = 0; j < 256; j++) {
      const [sampleX, sampleZ] = [x + (j & 15) * 4 - 32, z + (j >> 4) * 4 - 32];
      if (formOf(world.getBlock(sampleX, topAt(world, sampleX, sampleZ), sampleZ)) === 'leaves') leaves++;
    }
    if (leaves > best.leaves) best = { x, z, leaves };
  }
  await hoverAt(session, best.x, best.z, 3);
  return best;
}
