import type { Work } from '../../core/work';
import { type Blueprint, blueprintIndex } from '../../protocol/blueprint';
import { corneredCell, isJoiner, joinedCell } from '../../registry/blocks/joins';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { Surroundings } from '../../registry/blocks/wiring';

/** The work of one slice, where looking at a cell costs 1. */
const SLICE_WORK = 4096;
const JOIN_COST = 40;

/** Works out every join and corner in a blueprint, in place. It is for a source that stores none. */
export function* joinBlueprint(blueprint: Blueprint): Work<void> {
  const { width, height, depth, cells } = blueprint;
  let [x, y, z] = [0, 0, 0];
  const around: Surroundings = {
    cellAt(dx, dy, dz) {
      const isInside = x + dx >= 0 && x + dx < width && y + dy < height && z + dz >= 0 && z + dz < depth;
      return isInside ? cells[blueprintIndex(blueprint, x + dx, y + dy, z + dz)] : AIR;
    },
  };
  for (let i = 0, work = 0; y < height; y++) {
    for (z = 0; z < depth; z++) {
      for (x = 0; x < width; x++, i++) {
        if (cells[i] === AIR || !isJoiner(cells[i])) continue;
        cells[i] = corneredCell(joinedCell(cells[i], around), around);
        work += JOIN_COST;
      }
      if ((work += width) < SLICE_WORK) continue;
      work = 0;
      yield;
    }
  }
}
