/** Finds where a player can get to on foot, from the collision boxes of real blocks. */
import { FACE_X, FACE_Z, SIDES } from '../../../assets/scripts/core/faces';
import { frontOf, propertyOf } from '../../../assets/scripts/registry/blocks/block-states';
import { BLOCKS } from '../../../assets/scripts/registry/blocks/block-table';
import { collisionOf, IS_SOLID } from '../../../assets/scripts/registry/blocks/block-traits';
import { UNLOADED } from '../../../assets/scripts/registry/blocks/standard-blocks';
import type { Place as Cell } from '../../../assets/scripts/voxel/coordinates';
import type { World } from '../../../assets/scripts/voxel/world';

/** Heights are in sixteenths of a block. */
const BODY_HEIGHT = 29;
const STEP = 8;
const JUMP = 18;
const SAFE_FALL = 48;
/** The sixteenths of a cell that a body in its middle takes up. */
const [BODY_FROM, BODY_TO] = [4, 12];

/** By `x,z`: the y of each cell that the feet can be in. */
export type Reached = Map<string, Set<number>>;

export function isReached(reached: Reached, { x, y, z }: Cell): boolean {
  return reached.get(`${x},${z}`)?.has(y) === true;
}

/** Doors and gates are opened, and ladders climbed. Without `mayJump`, only slabs and stairs lead up or down. */
export function walkFrom(
  world: World,
  start: Cell,
  mayJump: boolean,
  isInBounds: (x: number, z: number) => boolean,
  isSafeFooting: (cell: number) => boolean = () => true,
): Reached {
  const reached: Reached = new Map();
  const queue: [x: number, feet: number, z: number][] = [];
  const visit = (x: number, feet: number, z: number): void => {
    const ys = reached.get(`${x},${z}`) ?? new Set();
    if (!ys.has(feet >> 4)) queue.push([x, feet, z]);
    reached.set(`${x},${z}`, ys.add(feet >> 4));
  };
  if (isOpen(world, start.x, start.z, start.y * 16, start.y * 16 + BODY_HEIGHT))
    visit(start.x, start.y * 16, start.z);
  for (const [x, feet, z] of queue) {
    for (const up of [16, -16]) {
      const to = (feet & -16) + up;
      const isOnLadder = BLOCKS[world.getCell(x, Math.min(feet, to) >> 4, z)].isClimbable;
      if (isOnLadder && isOpen(world, x, z, to, to + BODY_HEIGHT)) visit(x, to, z);
    }
    for (const face of SIDES) {
      const [toX, toZ] = [x + FACE_X[face], z + FACE_Z[face]];
      if (!isInBounds(toX, toZ)) continue;
      for (let y = (feet + JUMP) >> 4; y >= (feet - SAFE_FALL - 1) >> 4; y--) {
        const cell = world.getCell(toX, y, toZ);
        const top = BLOCKS[cell].isClimbable ? 0 : spanOf(cell)?.[1];
        if (top === undefined || cell === UNLOADED || !isSafeFooting(cell)) continue;
        const to = y * 16 + top;
        const rise = mayJump ? JUMP : isStairs(cell, face ^ 1) ? 16 : STEP;
        const fall = mayJump ? SAFE_FALL : isStairs(world.getCell(x, (feet - 1) >> 4, z), face) ? 16 : STEP;
        const head = Math.max(feet, to) + BODY_HEIGHT;
        if (to - feet > rise || feet - to > fall) continue;
        if (isOpen(world, toX, toZ, to, head) && isOpen(world, x, z, feet, head)) visit(toX, to, toZ);
      }
    }
  }
  return reached;
}

/** Whether a cell is stairs whose low side is towards a face. */
function isStairs(cell: number, face: number): boolean {
  return BLOCKS[cell].corners !== undefined && frontOf(cell) === face && propertyOf(cell, 'half') !== 'upper';
}

const spans = new Map<number, [bottom: number, top: number] | null>();

/** The heights within a cell that stop a body. A fence's top is above its cell. */
function spanOf(cell: number): [bottom: number, top: number] | null {
  if (cell === UNLOADED) return [0, 16];
  if (!IS_SOLID[cell]) return null;
  let span = spans.get(cell);
  if (span !== undefined) return span;
  const isUpright = collisionOf(cell).some((box) => box[4] - box[1] >= 16);
  const opens = propertyOf(cell, 'open') !== undefined;
  const boxes = collisionOf(cell).filter(
    ([x0, , z0, x1, , z1]) => isUpright || (x0 < BODY_TO && x1 > BODY_FROM && z0 < BODY_TO && z1 > BODY_FROM),
  );
  span =
    opens || boxes.length === 0
      ? null
      : [Math.min(...boxes.map((box) => box[1])), Math.max(...boxes.map((box) => box[4]))];
  spans.set(cell, span);
  return span;
}

function isOpen(world: World, x: number, z: number, bottom: number, top: number): boolean {
  for (let y = (bottom >> 4) - 1; y * 16 < top; y++) {
    const span = spanOf(world.getCell(x, y, z));
    if (span && y * 16 + span[0] < top && y * 16 + span[1] > bottom) return false;
  }
  return true;
}
