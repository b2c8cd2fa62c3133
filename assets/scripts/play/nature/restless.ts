import { IS_FLUID, LAVA, WATER } from '../../world/blocks';
import type { CellSet } from '../../world/cell-set';
import type { Chunk } from '../../world/chunk';
import { FACE_X, FACE_Y, FACE_Z, SECTION_COUNT, UP } from '../../world/coordinates';
import { UNLOADED, type World } from '../../world/world';
import { IS_FLOODABLE } from './fluids';

const PLACE_STEP = [1, -1, 256, -256, 16, -16];

function holdsFluid(blocks: Uint8Array): boolean {
  return blocks.indexOf(WATER) >= 0 || blocks.indexOf(LAVA) >= 0;
}

function isNearFluid(world: World, { cx, cz, blocks }: Chunk, level: number): boolean {
  for (let face = 0; face < 6; face++) {
    const next = world.chunkAt(cx + FACE_X[face], cz + FACE_Z[face]);
    const at = level + FACE_Y[face];
    if (next && at >= 0 && at < SECTION_COUNT && holdsFluid(next.blocks.bytes[at])) return true;
  }
  return holdsFluid(blocks.bytes[level]);
}

/**
 * Visits the cells of a rewritten section where fluid may now have to move: at the edge of a pool, and
 * wherever a flow may have lost its source. The inside of a lake or of a dry hill is passed over.
 */
export function forEachRestless(
  world: World,
  chunk: Chunk,
  level: number,
  before: Uint8Array,
  changed: CellSet,
  visit: (x: number, y: number, z: number, previous: number) => void,
): void {
  if (!holdsFluid(before) && !isNearFluid(world, chunk, level)) return;
  const blocks = chunk.blocks.bytes[level];
  const states = chunk.states.bytes[level];
  changed.forEach((at) => {
    const block = blocks[at];
    const isOpen = IS_FLOODABLE[block] !== 0;
    if (!isOpen && IS_FLUID[before[at]] === 0) return;
    const x = chunk.cx * 16 + (at & 15);
    const y = level * 16 + (at >> 8);
    const z = chunk.cz * 16 + ((at >> 4) & 15);
    const isInner = ((x + 1) & 15) > 1 && ((y + 1) & 15) > 1 && ((z + 1) & 15) > 1;
    let isRestless = IS_FLUID[block] !== 0 && states[at] !== 0;
    for (let face = 0; face < 6 && !isRestless; face++) {
      const next = isInner
        ? blocks[at + PLACE_STEP[face]]
        : world.getBlock(x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face]);
      if (IS_FLUID[next] === 0)
        isRestless = IS_FLUID[block] !== 0 && face !== UP && (IS_FLOODABLE[next] !== 0 || next === UNLOADED);
      else
        isRestless =
          (isOpen && next !== block) ||
          world.getState(x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face]) !== 0;
    }
    if (isRestless) visit(x, y, z, before[at]);
  });
}
