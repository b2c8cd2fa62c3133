/** Finds the blocks that have an `onNeighbourChange`, and stand beside a cell that has changed. */
import { FACE_X, FACE_Y, FACE_Z } from '../../core/faces';
import { BLOCKS, lowBytesOf } from '../../registry/blocks/block-table';
import type { World } from '../../voxel/world';
import type { SectionChange } from '../../voxel/world-change';

type Found = (x: number, y: number, z: number) => void;

const WATCHING_LOW_BYTES = lowBytesOf(({ onNeighbourChange }) => onNeighbourChange !== undefined);

export function findBesideCell(world: World, x: number, y: number, z: number, found: Found): void {
  for (let face = 0; face < 6; face++)
    check(world, x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face], found);
}

/** Such blocks are rare, so it looks for them in the section and the six round it, and not beside each changed cell. */
export function findBesideSection(world: World, { chunk, level, cells }: SectionChange, found: Found): void {
  const hasChanged = (x: number, y: number, z: number): boolean =>
    (x | y | z) >> 4 === 0 && ((cells.rows[(y << 4) | z] >> x) & 1) !== 0;
  const search = (dx: number, dy: number, dz: number): void => {
    const bytes = world.chunkAt(chunk.cx + dx, chunk.cz + dz)?.low.bytes[level + dy];
    for (let i = 0; bytes && i < WATCHING_LOW_BYTES.length; i++) {
      const low = WATCHING_LOW_BYTES[i];
      for (let at = bytes.indexOf(low); at >= 0; at = bytes.indexOf(low, at + 1)) {
        // These count from the lowest corner of the section that has changed.
        const x = dx * 16 + (at & 15);
        const y = dy * 16 + (at >> 8);
        const z = dz * 16 + ((at >> 4) & 15);
        let face = 0;
        while (face < 6 && !hasChanged(x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face])) face++;
        if (face < 6) check(world, chunk.cx * 16 + x, level * 16 + y, chunk.cz * 16 + z, found);
      }
    }
  };
  search(0, 0, 0);
  for (let face = 0; face < 6; face++) search(FACE_X[face], FACE_Y[face], FACE_Z[face]);
}

function check(world: World, x: number, y: number, z: number, found: Found): void {
  if (BLOCKS[world.getCell(x, y, z)].onNeighbourChange) found(x, y, z);
}
