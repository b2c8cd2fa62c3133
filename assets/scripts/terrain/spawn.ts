import { AIR, formOf, IS_SOLID } from '../world/blocks';
import { Chunk } from '../world/chunk';
import { cellIndex } from '../world/coordinates';
import { SectionPool } from '../world/sections';
import { finish, type TerrainGenerator } from './generator';
import { GRASS, SHORE_TOP, TREE_LINE } from './ground';

/** Where the feet go. */
export interface Spawn {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** Blocks of open view that a new player gets ahead, which is towards −z. */
const CLEAR_VIEW = 9;

/** Of a chunk's 256 columns, those that may lie under trees, so that play starts in the open. */
const MOST_COVERED = 50;

/** Finds open grass near the origin, searching outwards ring by ring. */
export function findSpawn(generator: TerrainGenerator): Spawn {
  const chunk = new Chunk(new SectionPool());
  for (let ring = 0; ; ring++) {
    for (let cz = -ring; cz <= ring; cz++) {
      const step = Math.abs(cz) === ring ? 1 : 2 * ring;
      for (let cx = -ring; cx <= ring; cx += step) {
        const ground = generator.estimateGround(cx * 16 + 8, cz * 16 + 8);
        if (ground < SHORE_TOP + 3 || ground > TREE_LINE - 4) continue;
        chunk.cx = cx | 0;
        chunk.cz = cz | 0;
        finish(generator.generate(chunk));
        const spawn = countCovered(chunk) <= MOST_COVERED ? findClearing(chunk) : null;
        if (spawn) return spawn;
      }
    }
  }
}

function countCovered(chunk: Chunk): number {
  let covered = 0;
  for (let column = 0; column < 256; column++) {
    const x = column & 15;
    const z = column >> 4;
    if (formOf(chunk.blocks.get(cellIndex(x, topOf(chunk, x, z), z))) === 'leaves') covered++;
  }
  return covered;
}

function findClearing(chunk: Chunk): Spawn | null {
  for (let z = CLEAR_VIEW; z < 15; z++) {
    for (let x = 1; x < 15; x++) {
      const y = topOf(chunk, x, z);
      if (chunk.blocks.get(cellIndex(x, y, z)) === GRASS && isOpenAround(chunk, x, y, z)) {
        return { x: chunk.cx * 16 + x + 0.5, y: y + 1, z: chunk.cz * 16 + z + 0.5 };
      }
    }
  }
  return null;
}

function topOf(chunk: Chunk, x: number, z: number): number {
  let y = chunk.height - 1;
  while (chunk.blocks.get(cellIndex(x, y, z)) === AIR) y--;
  return y;
}

/** No pit within a step, and nothing at eye level beside or ahead. */
function isOpenAround(chunk: Chunk, x: number, ground: number, z: number): boolean {
  for (let dz = -CLEAR_VIEW; dz <= 1; dz++) {
    for (let dx = -1; dx <= 1; dx++) {
      if (IS_SOLID[chunk.blocks.get(cellIndex(x + dx, ground + 2, z + dz))]) return false;
      if (dz >= -2 && topOf(chunk, x + dx, z + dz) < ground - 1) return false;
    }
  }
  return true;
}
