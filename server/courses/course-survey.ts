/** Finds the course of an uploaded world. It runs in the upload's thread, which has no packs and goes by names. */
import {
  isWithin,
  layCourse,
  type Mark,
  MARK_KINDS,
  MARK_REACH,
  type MarkCell,
  marksIn,
} from '../../assets/bundles/online/courses/rules/marks';
import { FACE_NAMES } from '../../assets/scripts/core/faces';
import { finish } from '../../assets/scripts/core/finish';
import type { Course } from '../../assets/scripts/protocol/course';
import { AIR } from '../../assets/scripts/registry/blocks/standard-blocks';
import { unseal } from '../../assets/scripts/storage/record';
import type { PackedWorld } from '../../assets/scripts/storage/worlds/backup';
import { type CellNames, ChunkCodec } from '../../assets/scripts/storage/worlds/chunk-codec';
import { Chunk } from '../../assets/scripts/voxel/chunk';
import { distanceBetween } from '../../assets/scripts/voxel/coordinates';
import { SectionPool } from '../../assets/scripts/voxel/sections';

/** Gives a way to read a stored chunk's marks. Every other block is read as air. */
function markReader(
  height: number,
  names: readonly string[],
): (chunk: PackedWorld['chunks'][number]) => Mark[] {
  const codec = new ChunkCodec(height);
  const scratch = new Chunk(new SectionPool(), height);
  return ({ cx, cz, record }) => {
    const cells = new Map<number, MarkCell>();
    const collector: CellNames = {
      storedCell(name, { facing = '+z' }) {
        const kind = names.indexOf(name);
        const face = FACE_NAMES.findIndex((each) => each === facing);
        if (kind < 0 || face < 0) return AIR;
        const cell = 1 + kind * FACE_NAMES.length + face;
        cells.set(cell, { cell, kind: MARK_KINDS[kind], face });
        return cell;
      },
    };
    codec.decode(finish(unseal('chunk', record)), Object.assign(scratch, { cx, cz }), collector);
    return marksIn(scratch, [...cells.values()]);
  };
}

/** That of the start nearest to where the owner stood, if it has a finish. `names` are those of `Roles.course`. */
export function surveyCourse({ state, chunks }: PackedWorld, names: readonly string[]): Course | undefined {
  const marksOf = markReader(state.height, names);
  const owner = state.players.at(0) ?? state.spawn;
  const distanceTo = ({ x, y, z }: Mark): number => distanceBetween(owner, { x: x + 0.5, y, z: z + 0.5 });
  let nearest: Mark | null = null;
  for (const chunk of chunks)
    for (const mark of marksOf(chunk))
      if (mark.kind === 'start' && (!nearest || distanceTo(mark) < distanceTo(nearest))) nearest = mark;
  const start = nearest;
  if (!start) return undefined;
  // The chunks are read twice, so that only the marks in reach are ever held.
  const near = chunks.filter(({ cx, cz }) => isWithin(MARK_REACH + 16, start, { x: cx * 16, z: cz * 16 }));
  return layCourse(start, near.flatMap(marksOf)) ?? undefined;
}
