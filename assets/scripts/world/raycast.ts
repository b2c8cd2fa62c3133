import { IS_SHAPED, IS_TANGIBLE, shapeOf } from './blocks';
import type { Chunk } from './chunk';
import { cellIndex } from './coordinates';
import type { World } from './world';

export class Ray {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  /** The direction, of length 1. */
  dx = 0.6;
  dy = 0.6;
  dz = 0.6;
}

export class RayHit {
  x = 0;
  y = 0;
  z = 0;
  block = 0;
  /** The face that the ray entered by. */
  face = 0;
}

/**
 * Distance along the ray is counted in whole ticks, this many to the full reach: without JIT every
 * fractional result is allocated, and small integers are not. Sixteen of these still fit in 31 bits.
 */
const TICKS = 0x2000000;
const NEVER = TICKS + 1;

/**
 * Finds the first tangible block within `reach` blocks, crossing each empty octree node in one stride
 * and stepping cell by cell only inside occupied leaves. Stops at an unloaded chunk.
 */
export function castRay(world: World, ray: Ray, reach: number, hit: RayHit): boolean {
  const { x: originX, y: originY, z: originZ, dx, dy, dz } = ray;
  let x = Math.floor(originX) | 0;
  let y = Math.floor(originY) | 0;
  let z = Math.floor(originZ) | 0;
  const stepX = dx < 0 ? -1 : 1;
  const stepY = dy < 0 ? -1 : 1;
  const stepZ = dz < 0 ? -1 : 1;

  // For each axis: the ticks that one cell takes, and the tick of the next crossing.
  const scale = TICKS / reach;
  let strideX = NEVER;
  let strideY = NEVER;
  let strideZ = NEVER;
  let nextX = NEVER;
  let nextY = NEVER;
  let nextZ = NEVER;
  if (dx !== 0) {
    const rate = scale / (dx < 0 ? -dx : dx);
    const first = (dx < 0 ? originX - x : x + 1 - originX) * rate;
    if (rate < NEVER) strideX = rate | 0;
    if (first < NEVER) nextX = first | 0;
  }
  if (dy !== 0) {
    const rate = scale / (dy < 0 ? -dy : dy);
    const first = (dy < 0 ? originY - y : y + 1 - originY) * rate;
    if (rate < NEVER) strideY = rate | 0;
    if (first < NEVER) nextY = first | 0;
  }
  if (dz !== 0) {
    const rate = scale / (dz < 0 ? -dz : dz);
    const first = (dz < 0 ? originZ - z : z + 1 - originZ) * rate;
    if (rate < NEVER) strideZ = rate | 0;
    if (first < NEVER) nextZ = first | 0;
  }

  // A ray that starts inside a block reports the face that looks most nearly back at it.
  let axis = strideX < strideY ? (strideX < strideZ ? 0 : 2) : strideY < strideZ ? 1 : 2;
  let cx = x >> 4;
  let cz = z >> 4;
  let chunk = world.chunkAt(cx, cz);

  for (;;) {
    if (x >> 4 !== cx || z >> 4 !== cz) {
      cx = x >> 4;
      cz = z >> 4;
      chunk = world.chunkAt(cx, cz);
    }
    if (chunk === null) return false;

    let span = 15;
    if (y >> 7 === 0) span = chunk.octree.emptySpan(x, y, z);
    else if (y < 0 === stepY < 0) return false;

    if (span === 0) {
      const cells = chunk.blocks.bytes[y >> 4];
      // The bits in which the last step changed a coordinate: above 3, it left the leaf.
      let changed = 0;
      while ((changed & ~3) === 0) {
        const block = cells[((y & 15) << 8) | ((z & 15) << 4) | (x & 15)];
        if (block !== 0 && IS_TANGIBLE[block] !== 0) {
          const step = axis === 0 ? stepX : axis === 1 ? stepY : stepZ;
          const face = IS_SHAPED[block] ? hitShape(chunk, x, y, z, ray, reach) : axis * 2 + ((step + 1) >> 1);
          if (face >= 0) {
            hit.x = x;
            hit.y = y;
            hit.z = z;
            hit.block = block;
            hit.face = face;
            return true;
          }
        }
        if (nextX < nextY && nextX < nextZ) {
          if (nextX > TICKS) return false;
          changed = x ^ (x += stepX);
          nextX += strideX;
          axis = 0;
        } else if (nextY < nextZ) {
          if (nextY > TICKS) return false;
          changed = y ^ (y += stepY);
          nextY += strideY;
          axis = 1;
        } else {
          if (nextZ > TICKS) return false;
          changed = z ^ (z += stepZ);
          nextZ += strideZ;
          axis = 2;
        }
      }
      continue;
    }

    // Cells left to the node's far side on each axis, then the first side that the ray reaches.
    let countX = (stepX < 0 ? x : ~x) & span;
    let countY = (stepY < 0 ? y : ~y) & span;
    let countZ = (stepZ < 0 ? z : ~z) & span;
    const exitX = nextX + countX * strideX;
    const exitY = nextY + countY * strideY;
    const exitZ = nextZ + countZ * strideZ;
    axis = exitX < exitY && exitX < exitZ ? 0 : exitY < exitZ ? 1 : 2;
    const exit = axis === 0 ? exitX : axis === 1 ? exitY : exitZ;
    if (exit > TICKS) return false;

    if (axis === 0) countX++;
    else countX = nextX < exit ? (((exit - nextX - 1) / strideX) | 0) + 1 : 0;
    if (axis === 1) countY++;
    else countY = nextY < exit ? (((exit - nextY - 1) / strideY) | 0) + 1 : 0;
    if (axis === 2) countZ++;
    else countZ = nextZ < exit ? (((exit - nextZ - 1) / strideZ) | 0) + 1 : 0;
    x = stepX < 0 ? x - countX : x + countX;
    y = stepY < 0 ? y - countY : y + countY;
    z = stepZ < 0 ? z - countZ : z + countZ;
    nextX += countX * strideX;
    nextY += countY * strideY;
    nextZ += countZ * strideZ;
  }
}

/** The face by which the ray enters the nearest of a cell's boxes, or −1 if it misses them all. */
function hitShape(chunk: Chunk, x: number, y: number, z: number, ray: Ray, reach: number): number {
  const index = cellIndex(x, y, z);
  const boxes = shapeOf(chunk.blocks.get(index), chunk.states.get(index));
  let nearest = reach;
  let nearestFace = -1;
  for (let i = 0; i < boxes.length; i++) {
    let enter = -Infinity;
    let leave = Infinity;
    let face = 0;
    for (let axis = 0; axis < 3 && enter <= leave; axis++) {
      const start = axis === 0 ? ray.x - x : axis === 1 ? ray.y - y : ray.z - z;
      const direction = axis === 0 ? ray.dx : axis === 1 ? ray.dy : ray.dz;
      const low = boxes[i][axis] / 16 - start;
      const high = boxes[i][axis + 3] / 16 - start;
      if (direction === 0) {
        if (low > 0 || high < 0) leave = -1;
        continue;
      }
      const near = (direction > 0 ? low : high) / direction;
      const far = (direction > 0 ? high : low) / direction;
      if (far < leave) leave = far;
      if (near > enter) {
        enter = near;
        face = axis * 2 + (direction > 0 ? 1 : 0);
      }
    }
    if (enter <= leave && leave >= 0 && enter <= nearest) {
      nearest = enter;
      nearestFace = face;
    }
  }
  return nearestFace;
}
