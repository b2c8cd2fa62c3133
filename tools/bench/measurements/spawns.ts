/** Judges the spawns of `wilds` by real chunks, and not by the shortcuts that the search takes. */
import { finish } from '../../../assets/scripts/core/finish';
import { BLOCKS } from '../../../assets/scripts/registry/blocks/block-table';
import { IS_FLUID, IS_LEAVES, IS_SOLID } from '../../../assets/scripts/registry/blocks/block-traits';
import { AIR } from '../../../assets/scripts/registry/blocks/standard-blocks';
import type { Chunk } from '../../../assets/scripts/voxel/chunk';
import { cellIndex, chunkKey, distanceBetween, type Place } from '../../../assets/scripts/voxel/coordinates';
import { World } from '../../../assets/scripts/voxel/world';
import { createGenerator } from '../../../assets/scripts/worldgen/generator';
import type { Landscape } from '../../../assets/scripts/worldgen/landscape';
import { findSpawn } from '../../../assets/scripts/worldgen/spawn';
import { newSpec } from '../../../assets/scripts/worldgen/world-spec';
import type { Figures } from '../measure';
import { gameContent } from '../voxels';

const VILLAGE_REACH = 400;
const WOOD_REACH = 40;
/** A natural landmark rises this far above the player, between these distances ahead, within 35° of north. */
const LANDMARK = { rise: 40, nearest: 48, furthest: 512, aside: 0.7 };
/** A line of sight goes through real blocks for this far, and then over the ground and the canopy. */
const REAL_BLOCKS = 48;
const CANOPY_HEIGHT = 10;

type CellAt = (x: number, y: number, z: number) => number;

export interface SpawnVerdict {
  readonly isSafe: boolean;
  readonly hasWood: boolean;
  readonly hasVillage: boolean;
  readonly seesTower: boolean;
  readonly seesLandmark: boolean;
}

export function judgeSpawn(seed: string): SpawnVerdict {
  gameContent();
  const spec = newSpec(seed, 'wilds');
  const generator = createGenerator(spec);
  const { landscape } = generator;
  const spawn = findSpawn(generator);
  const world = new World(spec.height);
  const chunks = new Map<number, Chunk>();
  const cellAt: CellAt = (x, y, z) => {
    let chunk = chunks.get(chunkKey(x >> 4, z >> 4));
    if (!chunk) {
      chunks.set(chunkKey(x >> 4, z >> 4), (chunk = world.createChunk(x >> 4, z >> 4)));
      finish(generator.generate(chunk));
    }
    return chunk.getCell(cellIndex(x, y, z));
  };

  const feet = { x: Math.floor(spawn.x), y: spawn.y, z: Math.floor(spawn.z) };
  const eye = { ...spawn, y: spawn.y + 1.6 };
  const village = landscape.places?.nearest('village', feet.x, feet.z);
  const trees = landscape.treesIn(feet.x - WOOD_REACH, feet.z - WOOD_REACH, 2 * WOOD_REACH);
  const shows = (top: Place): boolean =>
    Math.abs(top.x - eye.x) < (eye.z - top.z) * LANDMARK.aside && isInSight(landscape, cellAt, eye, top);
  const ahead = { west: feet.x - 256, east: feet.x + 256, north: feet.z - 384, south: feet.z };
  const towers = (landscape.places?.placesIn(ahead) ?? []).flatMap(({ landmark }) => landmark ?? []);
  const seesTower = towers.some((top) => shows({ ...top, y: top.y - 4 }));
  return {
    isSafe: isSafe(cellAt, feet),
    hasWood: trees.some(({ x, z, ground }) => BLOCKS[cellAt(x, ground + 1, z)].name.endsWith('log')),
    hasVillage: !!village && distanceBetween(village, spawn) <= VILLAGE_REACH,
    seesTower,
    seesLandmark: seesTower || heightsAhead(landscape, feet).some(shows),
  };
}

/** Open sky overhead, and on every side dry footing within a step up or down. */
function isSafe(cellAt: CellAt, { x, y, z }: Place): boolean {
  for (let above = y; above < 256; above++)
    if (IS_SOLID[cellAt(x, above, z)] || IS_FLUID[cellAt(x, above, z)]) return false;
  for (let i = 0; i < 9; i++) {
    const cells = [2, 1, 0, -1, -2].map((up) => cellAt(x + (i % 3) - 1, y + up, z + Math.floor(i / 3) - 1));
    const floor = cells.findIndex((cell) => IS_SOLID[cell] || IS_FLUID[cell]);
    if (floor < 2 || IS_FLUID[cells[floor]]) return false;
  }
  return IS_SOLID[cellAt(x, y - 1, z)] !== 0;
}

function heightsAhead(landscape: Landscape, feet: Place): Place[] {
  const heights: Place[] = [];
  for (let ahead = LANDMARK.nearest; ahead <= LANDMARK.furthest; ahead += 16) {
    for (let aside = -ahead; aside <= ahead; aside += 16) {
      const [x, z] = [(feet.x + aside) & -8, (feet.z - ahead) & -8];
      const y = landscape.groundAt(x, z);
      if (y >= feet.y + LANDMARK.rise) heights.push({ x, y, z });
    }
  }
  return heights;
}

/** The last few blocks are the landmark's own. */
function isInSight(landscape: Landscape, cellAt: CellAt, from: Place, to: Place): boolean {
  const length = distanceBetween(from, to);
  for (let along = 1; along < length - 16; along++) {
    const at = (axis: keyof Place): number =>
      Math.floor(from[axis] + ((to[axis] - from[axis]) * along) / length);
    const [x, y, z] = [at('x'), at('y'), at('z')];
    const ground = landscape.groundAt(x, z);
    const isHidden =
      along <= REAL_BLOCKS
        ? IS_SOLID[cellAt(x, y, z)] || IS_LEAVES[cellAt(x, y, z)]
        : y <= ground + (landscape.canopyAt(x, z, ground) === AIR ? 0 : CANOPY_HEIGHT);
    if (isHidden) return false;
  }
  return true;
}

/** How many of the seeds from 1 pass each check. */
export function surveySpawns(seeds: number): Figures {
  const passes: Figures = {};
  for (let seed = 1; seed <= seeds; seed++) {
    for (const [check, isPassed] of Object.entries(judgeSpawn(String(seed))))
      passes[check] = (passes[check] ?? 0) + Number(isPassed);
  }
  return passes;
}
