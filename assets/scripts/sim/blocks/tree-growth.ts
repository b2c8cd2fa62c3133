import { blockId } from '../../registry/blocks/block-table';
import { IS_LEAVES } from '../../registry/blocks/block-traits';
import { AIR, UNLOADED } from '../../registry/blocks/standard-blocks';
import type { TreeShape } from '../../registry/definitions/access';
import type { Place } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import { CROWN_RADIUS, drawTree } from '../../worldgen/trees';

/** Blocks that a crown reaches above the last log of its trunk. */
const CROWN_RISE = 2;
/** What `drawTree` is given in place of the two blocks, since it draws bytes. */
const [LOG, LEAF] = [1, 2];

/** Grows a tree if its trunk has room and all its crown is loaded. `salt` decides its height and its leaves. */
export function growTree(world: World, { x, y, z }: Place, shape: TreeShape, salt: number): boolean {
  const [log, leaves] = [blockId(shape.log), blockId(shape.leaves)];
  const trunk = shape.shortestTrunk + (salt % 3);
  for (let above = y + 1; above < y + trunk; above++) {
    const cell = world.getCell(x, above, z);
    if (cell !== AIR && !IS_LEAVES[cell]) return false;
  }
  for (let corner = 0; corner < 4; corner++) {
    const [dx, dz] = [corner & 1, corner & 2].map((isHigh) => (isHigh ? CROWN_RADIUS : -CROWN_RADIUS));
    if (y + trunk + CROWN_RISE > world.height || world.getCell(x + dx, y, z + dz) === UNLOADED) return false;
  }

  // The tree is first drawn in the middle of a scratch chunk, with its lowest log in layer 0.
  const drawn = new Uint8Array((trunk + CROWN_RISE) << 8);
  drawTree(
    drawn,
    { species: { ...shape, log: LOG, leaves: LEAF }, x: 8, z: 8, ground: -1, trunk, salt },
    -1,
    0,
    0,
  );
  for (let index = 0; index < drawn.length; index++) {
    if (drawn[index] === AIR) continue;
    const [atX, atY, atZ] = [x + (index & 15) - 8, y + (index >> 8), z + ((index >> 4) & 15) - 8];
    if (drawn[index] === LOG) world.setCell(atX, atY, atZ, log);
    else if (world.getCell(atX, atY, atZ) === AIR) world.setCell(atX, atY, atZ, leaves);
  }
  return true;
}
