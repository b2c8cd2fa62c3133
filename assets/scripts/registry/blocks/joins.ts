/** The shapes that fences, walls, panes, stairs and roofs take from their neighbours. */
import { FACE_X, FACE_Z, LEFT_OF, SIDES } from '../../core/faces';
import { frontOf, propertyOf, withProperty } from './block-states';
import { BLOCKS } from './block-table';
import { NO_FACE } from './pairs';
import { UNLOADED } from './standard-blocks';
import type { Surroundings } from './wiring';

/** By face: the flag of a block that reaches out that way. */
export const JOIN_FLAGS: readonly string[] = ['east', 'west', '', '', 'south', 'north'];
/** A bit for each face. */
export const ALL_FACES = 63;

/** Whether its shape depends on its neighbours. */
export function isJoiner(cell: number): boolean {
  const { joins, corners } = BLOCKS[cell];
  return joins !== undefined || corners !== undefined;
}

function beside(around: Surroundings, face: number): number {
  return around.cellAt(FACE_X[face], 0, FACE_Z[face]);
}

/** Whether a block of these groups joins `other`, which lies beyond `face`. */
function reaches(groups: readonly string[], other: number, face: number): boolean {
  const { joins, form } = BLOCKS[other];
  if (!joins) return (form === 'cube' || form === 'glass') && groups.includes('solid');
  const isGate = propertyOf(other, 'north') === undefined && propertyOf(other, 'facing') !== undefined;
  if (isGate && frontOf(other) >> 1 === face >> 1) return false;
  for (let i = 0; i < joins.length; i++) if (joins[i] !== 'solid' && groups.includes(joins[i])) return true;
  return false;
}

/**
 * A cell with its joins and its post worked out, for those of its faces that have a bit in `faces`. A side on which
 * nothing is loaded stays as it is.
 */
export function joinedCell(cell: number, around: Surroundings, faces = ALL_FACES): number {
  const { joins } = BLOCKS[cell];
  if (!joins || faces === 0) return cell;
  for (let side = 0; side < 4; side++) {
    const face = SIDES[side];
    const other = (faces >> face) & 1 ? beside(around, face) : UNLOADED;
    if (other !== UNLOADED) cell = withProperty(cell, JOIN_FLAGS[face], reaches(joins, other, face));
  }
  return propertyOf(cell, 'post') === undefined ? cell : withProperty(cell, 'post', needsPost(cell, around));
}

function needsPost(cell: number, around: Surroundings): boolean {
  const [east, west, south, north] = SIDES.map((face) => propertyOf(cell, JOIN_FLAGS[face]));
  const isStraight = east === west && south === north && east !== south;
  return !isStraight || BLOCKS[around.cellAt(0, 1, 0)].support !== undefined;
}

/** Whether two cells are of the same kind of stairs, and the same way up. */
function isSameFlight(cell: number, other: number): boolean {
  return (
    BLOCKS[other].corners === BLOCKS[cell].corners && propertyOf(other, 'half') === propertyOf(cell, 'half')
  );
}

/** The face, front or back, beyond which lie the stairs that a cell of stairs turns a corner with. Else `NO_FACE`. */
export function cornerFace(cell: number, around: Surroundings): number {
  const front = frontOf(cell);
  for (let isBack = 1; isBack >= 0; isBack--) {
    const other = beside(around, front ^ isBack);
    if (!isSameFlight(cell, other) || frontOf(other) >> 1 === front >> 1) continue;
    // A corner would leave a gap in a row of stairs that goes on past it.
    const next = beside(around, frontOf(other) ^ isBack ^ 1);
    if (!isSameFlight(cell, next) || frontOf(next) !== front) return front ^ isBack;
  }
  return NO_FACE;
}

/** A cell of stairs with its `shape` worked out. It stays as it is while its front or back is not loaded. */
export function corneredCell(cell: number, around: Surroundings): number {
  if (BLOCKS[cell].corners === undefined) return cell;
  const front = frontOf(cell);
  if (beside(around, front) === UNLOADED || beside(around, front ^ 1) === UNLOADED) return cell;
  const straight = withProperty(cell, 'shape', 'straight');
  const face = cornerFace(cell, around);
  if (face === NO_FACE) return straight;
  const risesToLeft = frontOf(beside(around, face)) !== LEFT_OF[front ^ 1];
  return withProperty(
    straight,
    'shape',
    `${face === front ? 'inner' : 'outer'}_${risesToLeft ? 'left' : 'right'}`,
  );
}

export function isCorner(cell: number): boolean {
  return BLOCKS[cell].corners !== undefined && propertyOf(cell, 'shape') !== 'straight';
}

/** Whether a change of one cell may make or unmake a corner beside it. A change of material cannot. */
export function movesCorners(previous: number, cell: number): boolean {
  if (BLOCKS[previous].corners === undefined) return BLOCKS[cell].corners !== undefined;
  return !isSameFlight(previous, cell) || frontOf(previous) !== frontOf(cell);
}
