/** Minecraft's bookshelf has books on every side, and our bookcase only in front, so it is turned to face the room. */
import { FACE_NAMES, FACE_X, FACE_Z, SIDES } from '../../../scripts/core/faces';
import { SLICE_CELLS } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import { withProperty } from '../../../scripts/registry/blocks/block-states';
import { IS_SOLID } from '../../../scripts/registry/blocks/block-traits';
import { MOST_IDS } from '../../../scripts/registry/blocks/id-allocator';
import type { MinecraftBuild } from './minecraft-build';

/** Turning a cell costs as much as passing over this many. */
const TURNING = 128;

/** How many cells ahead are looked at. */
const SIGHT = 3;

/** The side with the most room. Beyond the build there is taken to be a little. */
function sideToFace(build: MinecraftBuild, index: number): number {
  const row = Math.floor(index / build.width);
  const [x, y, z] = [index % build.width, Math.floor(row / build.depth), row % build.depth];
  const room = (face: number): number => {
    for (let step = 1; step <= SIGHT; step++) {
      const next = build.indexOf(x + step * FACE_X[face], y, z + step * FACE_Z[face]);
      if (next < 0 || IS_SOLID[build.cells[next]]) return step - (next < 0 ? 0.5 : 1);
    }
    return SIGHT;
  };
  const scores = SIDES.map(room);
  return SIDES[scores.indexOf(Math.max(...scores))];
}

/** The build's cells must be ours by now. Those that are among `unturned` are turned, unless `exact` has them too. */
export function* turnCabinets(
  build: MinecraftBuild,
  unturned: readonly number[],
  exact: Uint16Array | null,
): Work<void> {
  if (unturned.length === 0) return;
  const { cells } = build;
  const isUnturned = new Uint8Array(MOST_IDS);
  for (const cell of unturned) isUnturned[cell] = 1;
  for (let index = 0; index < cells.length;) {
    for (let work = 0; work < SLICE_CELLS && index < cells.length; work++, index++) {
      if (isUnturned[cells[index]] === 0 || exact?.[index] === cells[index]) continue;
      cells[index] = withProperty(cells[index], 'facing', FACE_NAMES[sideToFace(build, index)]);
      work += TURNING;
    }
    yield;
  }
}
