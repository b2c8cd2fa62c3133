import { finish } from '../core/finish';
import { tabulateLowBytes } from '../registry/blocks/block-table';
import { IS_LEAVES, IS_SOLID } from '../registry/blocks/block-traits';
import { AIR } from '../registry/blocks/standard-blocks';
import { Chunk } from '../voxel/chunk';
import { columnTop } from '../voxel/column-top';
import { cellIndex } from '../voxel/coordinates';
import { SectionPool } from '../voxel/sections';
import type { Landscape } from './landscape';
import type { TerrainGenerator } from './terrain-generator';
import { GRASS, SHORE_TOP, SNOW } from './v1/ground';

/** Where the feet go. */
export interface Spawn {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

const IS_PRESENT = tabulateLowBytes(({ form }) => form !== 'none');

/** Blocks of open view that a new player gets ahead, which is towards −z. */
const CLEAR_VIEW = 9;

/** Of a chunk's 256 columns, those that may lie under trees, so that play starts in the open. */
const MOST_COVERED = 50;

/** The least y of a summit that a new player is set down facing. */
const LEAST_SUMMIT = 98;
/** Blocks between the places that are tried for one. */
const SUMMIT_GRID = 160;
/**
 * Distances south of a summit, in chunks, from which it fills the view well. The best is first. Even the low tier sees
 * 32 chunks.
 */
const VIEWPOINTS = [19, 16, 22, 13, 25];
const HIGHEST_SPAWN = 66;
/** Blocks within which a new player finds wood. */
const WOOD_REACH = 32;

/**
 * Finds open grass near the origin, with trees at hand and a snowy summit in plain sight ahead, unless the generator
 * has a way of its own.
 */
export function findSpawn(generator: TerrainGenerator): Spawn {
  if (generator.findSpawn) return generator.findSpawn();
  const { landscape } = generator;
  const chunk = new Chunk(new SectionPool());
  const tryChunk = (cx: number, cz: number): Spawn | null => {
    finish(generator.generate(Object.assign(chunk, { cx, cz })));
    return countCovered(chunk) <= MOST_COVERED ? findClearing(chunk) : null;
  };
  for (let ring = 0; ; ring++) {
    for (let row = -ring; row <= ring; row++) {
      for (let column = -ring; column <= ring; column += Math.abs(row) === ring ? 1 : 2 * ring) {
        for (const [cx, cz] of viewpointsOf(landscape, column * SUMMIT_GRID, row * SUMMIT_GRID)) {
          const spawn = tryChunk(cx, cz);
          if (spawn) return spawn;
        }
      }
    }
  }
}

/** If there is a summit here, the chunks that face it and are fit to start in. Flat land starts at the origin. */
function viewpointsOf(landscape: Landscape, x: number, z: number): number[][] {
  if (landscape.isFlat) return [[0, 0]];
  const summit = landscape.groundAt(x, z);
  const places: number[][] = [];
  for (let i = 0; summit >= LEAST_SUMMIT && i < VIEWPOINTS.length * 5 && places.length < 2; i++) {
    const cx = (x >> 4) + [0, -2, 2, -4, 4][i % 5];
    const cz = (z >> 4) + VIEWPOINTS[Math.floor(i / 5)];
    const fromX = cx * 16 + 8;
    const fromZ = cz * 16 + 8;
    const ground = landscape.groundAt(fromX, fromZ);
    const isFit =
      ground > SHORE_TOP + 2 &&
      ground <= HIGHEST_SPAWN &&
      !landscape.hutIn(cx, cz) &&
      landscape.surfaceAt(fromX, fromZ, ground) === GRASS &&
      isInSight(landscape, [fromX, ground + 2, fromZ], [x, summit, z]) &&
      landscape.treesIn(fromX - WOOD_REACH, fromZ - WOOD_REACH, 2 * WOOD_REACH).length >= 3;
    if (isFit) places.push([cx, cz]);
  }
  return places;
}

/** Whether a summit can be seen from a place. Other snow that stands in the way counts as the summit. */
function isInSight(landscape: Landscape, from: readonly number[], to: readonly number[]): boolean {
  for (let share = 0.02; share < 1; share += 0.04) {
    const [x, y, z] = from.map((start, axis) => start + (to[axis] - start) * share);
    const ground = landscape.groundAt(x, z);
    if (share > 0.5 && landscape.surfaceAt(x, z, ground) === SNOW) return true;
    // Over the lowland the line is aimed well under the summit, so that more than its tip shows.
    if (ground + (landscape.canopyAt(x, z, ground) === AIR ? 0 : 9) > y - (share < 0.5 ? 20 * share : 0))
      return false;
  }
  return true;
}

function countCovered(chunk: Chunk): number {
  let covered = 0;
  for (let column = 0; column < 256; column++) {
    const x = column & 15;
    const z = column >> 4;
    if (IS_LEAVES[chunk.low.get(cellIndex(x, columnTop(chunk, x, z, IS_PRESENT), z))]) covered++;
  }
  return covered;
}

function findClearing(chunk: Chunk): Spawn | null {
  for (let z = CLEAR_VIEW; z < 15; z++) {
    for (let x = 3; x < 13; x++) {
      const y = columnTop(chunk, x, z, IS_PRESENT);
      if (chunk.low.get(cellIndex(x, y, z)) === GRASS && isOpenAround(chunk, x, y, z)) {
        return { x: chunk.cx * 16 + x + 0.5, y: y + 1, z: chunk.cz * 16 + z + 0.5 };
      }
    }
  }
  return null;
}

/** No pit within a step, and nothing at eye level beside or ahead. */
function isOpenAround(chunk: Chunk, x: number, ground: number, z: number): boolean {
  for (let dz = -CLEAR_VIEW; dz <= 1; dz++) {
    for (let dx = -3; dx <= 3; dx++) {
      if (IS_SOLID[chunk.low.get(cellIndex(x + dx, ground + 2, z + dz))]) return false;
      if (dz >= -2 && dx * dx <= 1 && columnTop(chunk, x + dx, z + dz, IS_PRESENT) < ground - 1) return false;
    }
  }
  return true;
}
