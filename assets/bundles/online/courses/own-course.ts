/** Finds the course in a world that is played on this device. */
import type { Work } from '../../../scripts/core/work';
import type { Course } from '../../../scripts/protocol/course';
import { frontOf, withState } from '../../../scripts/registry/blocks/block-states';
import type { Content } from '../../../scripts/registry/content';
import { FACING } from '../../../scripts/registry/definitions/properties';
import type { Simulation } from '../../../scripts/sim/simulation';
import type { Place } from '../../../scripts/voxel/coordinates';
import { layCourse, type Mark, MARK_KINDS, MARK_REACH, type MarkCell, marksIn } from './rules/marks';

function markCellsOf(content: Content): MarkCell[] {
  const cells: MarkCell[] = [];
  content.roles.course?.forEach((name, i) => {
    for (const facing of FACING.values) {
      const cell = withState(content.blockId(name), { facing });
      cells.push({ cell, kind: MARK_KINDS[i], face: frontOf(cell) });
    }
  });
  return cells;
}

/** `start` is the cell of a start block. Null if it has no finish. */
export function* findOwnCourse(simulation: Simulation, start: Place): Work<Course | null> {
  const { world, archive, chunks, environment } = simulation;
  const cells = markCellsOf(environment.content);
  const face = frontOf(world.getCell(start.x, start.y, start.z));
  let marks: Mark[] = [];
  for (let cz = (start.z - MARK_REACH) >> 4; cz <= (start.z + MARK_REACH) >> 4; cz++) {
    for (let cx = (start.x - MARK_REACH) >> 4; cx <= (start.x + MARK_REACH) >> 4; cx++) {
      const loaded = world.chunkAt(cx, cz);
      const stored = loaded ? null : yield* archive.read(cx, cz);
      const chunk = stored ? yield* chunks.make(cx, cz, stored) : loaded;
      if (!chunk) continue;
      marks = marks.concat(marksIn(chunk, cells));
      if (stored) world.recycle(chunk);
    }
  }
  return layCourse({ ...start, kind: 'start', face }, marks);
}
