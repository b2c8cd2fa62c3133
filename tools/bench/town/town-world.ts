/** A world of imported houses, on both sides of a street that runs along x through the origin. */
import alea from 'alea';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBuild } from '../../../assets/bundles/importers/builds';
import { packBuiltWorld } from '../../../assets/scripts/client/bundles/built-world';
import { newWorldState } from '../../../assets/scripts/client/worlds/new-world-state';
import { finish } from '../../../assets/scripts/core/finish';
import type { Work } from '../../../assets/scripts/core/work';
import type { Blueprint } from '../../../assets/scripts/protocol/blueprint';
import { BLOCKS } from '../../../assets/scripts/registry/blocks/block-table';
import { Pasting } from '../../../assets/scripts/sim/edits/pasting';
import type { PackedWorld } from '../../../assets/scripts/storage/worlds/backup';
import { FLAT_GROUND } from '../../../assets/scripts/worldgen/v1/flat-generator';
import { BENCH_SEED, gameContent } from '../voxels';
import { makeHouseFile } from './houses';

/** Blocks from the origin to the town's edge, which is out of the mid tier's view from everywhere that is measured. */
const REACH = { x: 320, z: 192 };
const STREET_WIDTH = 5;
const HOUSE_KINDS = 12;
const MINECRAFT_FILE = /\.(schem|schematic|litematic|nbt|mcstructure)$/i;

export interface Town {
  readonly making: Work<PackedWorld>;
  readonly houses: number;
  readonly blocks: number;
  /** The blocks that are not cubes, such as stairs, fences and furniture. */
  readonly shapedBlocks: number;
}

/** The Minecraft-format files in a folder or, without one, houses made in code. */
function houseFiles(folder: string | undefined): Uint8Array[] {
  if (!folder) return Array.from({ length: HOUSE_KINDS }, (_, seed) => makeHouseFile(seed));
  const names = readdirSync(folder).filter((name) => MINECRAFT_FILE.test(name));
  if (names.length === 0) throw new Error(`There is no Minecraft-format file in ${folder}.`);
  return names.sort().map((name) => readFileSync(join(folder, name)));
}

/** Rows of houses with a street between any two. A row is of one kind's depth or less, so that little ground is bare. */
function layOut(kinds: readonly Blueprint[]): { house: Blueprint; pasting: Pasting }[] {
  const random = alea('town');
  const pick = (among: readonly Blueprint[]): Blueprint => among[Math.floor(random() * among.length)];
  const plots = [];
  for (const side of [1, -1]) {
    for (let near = (STREET_WIDTH + 1) >> 1; near < REACH.z;) {
      const { depth } = pick(kinds);
      const fitting = kinds.filter((kind) => kind.depth <= depth && kind.depth > depth * 0.75);
      for (let x = -REACH.x; x < REACH.x;) {
        const house = pick(fitting);
        const at = { x, y: FLAT_GROUND + 1, z: side > 0 ? near : 1 - near - house.depth };
        plots.push({
          house,
          pasting: new Pasting(house, at, { turns: side > 0 ? 0 : 2, isFlipped: random() < 0.5 }),
        });
        x += house.width + STREET_WIDTH;
      }
      near += depth + STREET_WIDTH;
    }
  }
  return plots;
}

export function planTown(houseFolder?: string): Town {
  const draft = { name: 'Town', seed: BENCH_SEED, mode: 'creative', preset: 'flat' } as const;
  const state = newWorldState(draft, Date.now(), gameContent());
  const plots = layOut(houseFiles(houseFolder).map((file) => finish(readBuild(file)).blueprint));
  const pieces = plots.map(({ pasting }) => pasting);
  const count = (test: (cell: number) => boolean): number =>
    plots.reduce((sum, { house }) => sum + house.cells.filter(test).length, 0);
  return {
    making: packBuiltWorld(state, gameContent(), pieces),
    houses: plots.length,
    blocks: count((cell) => cell !== 0),
    shapedBlocks: count((cell) => BLOCKS[cell].form === 'boxes'),
  };
}
