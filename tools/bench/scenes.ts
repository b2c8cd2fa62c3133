/** Places and set-ups for the runs of the whole game. */
import { GAME_PACKS } from '../../assets/packs/game-packs';
import { DEFAULT_OPTIONS, given } from '../../assets/scripts/client/options';
import { Session } from '../../assets/scripts/client/session';
import type { FileStore } from '../../assets/scripts/ports/files';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { IS_TANGIBLE } from '../../assets/scripts/registry/blocks/block-traits';
import type { Mode } from '../../assets/scripts/registry/definitions/common';
import type { Tier } from '../../assets/scripts/ui/settings';
import type { World } from '../../assets/scripts/voxel/world';
import type { Preset } from '../../assets/scripts/worldgen/world-spec';
import { NodePlatform } from '../../hosts/node/node-platform';
import { BENCH_SEED } from './voxels';

export const FRAME_MS = 1000 / 60;

/** The lands that the budgets are measured in. */
export const LANDS = ['wilds', 'normal'] as const;
export const LAND_NAMES = { wilds: 'Wilds', normal: 'Classic' };

export interface Spot {
  readonly x: number;
  readonly z: number;
}

export function createSession(
  worker: boolean,
  tier: Tier = 'mid',
  seed = BENCH_SEED,
  files?: FileStore,
  packs = GAME_PACKS,
  preset?: Preset,
  mode: Mode = 'creative',
): Session {
  return new Session(new NodePlatform(files), {
    ...DEFAULT_OPTIONS,
    packs,
    // Without a preset it reopens a saved world of any, or else makes a Classic one.
    world: given({ seed, preset, mode }),
    overrides: { quality: tier },
    worker,
  });
}

/** Changes a cell as the player would, so that whatever follows from it comes out of the player's share of work. */
export function setCell(world: World, x: number, y: number, z: number, cell: number): void {
  world.origin.set(OWNER, 'hand');
  world.setCell(x, y, z, cell);
}

/** The y of the highest block that can be hit. */
export function topAt(world: World, x: number, z: number): number {
  let y = world.height - 1;
  while (y > 0 && !IS_TANGIBLE[world.getBlock(x, y, z)]) y--;
  return y;
}

export async function hoverAt(session: Session, x: number, z: number, aboveTop: number): Promise<void> {
  const { movement } = session.game.player;
  movement.flying = true;
  movement.teleport(x + 0.5, session.clientWorld.world.height, z + 0.5);
  await session.settle();
  movement.teleport(x + 0.5, topAt(session.clientWorld.world, x, z) + 1 + aboveTop, z + 0.5);
}

/** Of the places within 600 blocks, the one with most trees around it. */
export function findForest({ clientWorld }: Session, nearX: number, nearZ: number): Spot {
  const places = Array.from({ length: 169 }, (_, i) => {
    const [x, z] = [nearX + ((i % 13) - 6) * 100, nearZ + (Math.floor(i / 13) - 6) * 100];
    return { x, z, trees: clientWorld.landscape?.treesIn(x - 64, z - 64, 128).length ?? 0 };
  });
  return places.sort((a, b) => b.trees - a.trees)[0];
}

export async function goToForest(session: Session): Promise<Spot> {
  const forest = findForest(session, 0, 0);
  await hoverAt(session, forest.x, forest.z, 3);
  return forest;
}

/** The middle of the nearest village. */
export function findVillage({ clientWorld }: Session, nearX: number, nearZ: number): Spot {
  const village = clientWorld.landscape?.places?.nearest('village', nearX, nearZ);
  if (!village) throw new Error('This land has no village.');
  const { west, north, east, south } = village.area;
  return { x: (west + east) >> 1, z: (north + south) >> 1 };
}

/** The highest ground within about 900 blocks, by ever finer grids. */
export function findSummit({ clientWorld: { landscape } }: Session, nearX: number, nearZ: number): Spot {
  let best = { x: nearX & ~7, z: nearZ & ~7, ground: 0 };
  for (const [step, reach] of [
    [48, 18],
    [8, 6],
    [1, 6],
  ]) {
    const middle = best;
    for (let row = -reach; row <= reach; row++) {
      for (let column = -reach; column <= reach; column++) {
        const [x, z] = [middle.x + column * step, middle.z + row * step];
        const ground = landscape?.groundAt(x, z) ?? 0;
        if (ground > best.ground) best = { x, z, ground };
      }
    }
  }
  return best;
}
