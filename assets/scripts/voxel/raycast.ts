import { BLOCK_OF } from '../registry/blocks/block-table';
import { IS_SHAPED, IS_TANGIBLE, shapeOf } from '../registry/blocks/block-traits';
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
 * Distance along the ray is counted in whole *ticks*, of which the full reach has this many. Without JIT every
 * fractional result is allocated on the heap, and small integers are not. Sixteen times this still fits in 31 bits.
 */
const TICKS = 0x2000000;
const NEVER = TICKS + 1;
const DIRECTION_UNIT = 0x10000000;

/**
 * Finds the first tangible block within `reach` blocks and writes it to `hit`. False if there is none, or if the ray
 * meets an unloaded chunk first.
 *
 * It crosses each empty octree node in one step. From an occupied leaf it goes cell by cell to the edge of that 8³
 * octant, since the leaves beside it are mostly occupied too. Without JIT that makes short rays a sixth faster than
 * descending the tree again at each leaf.
 */
export function castRay(world: World, ray: Ray, reach: number, hit: RayHit): boolean {
  const { x: originX, y: originY, z: originZ } = ray;
  const dx = (ray.dx * DIRECTION_UNIT) | 0;
  const dy = (ray.dy * DIRECTION_UNIT) | 0;
  const dz = (ray.dz * DIRECTION_UNIT) | 0;
  const scale = (TICKS * DIRECTION_UNIT) / reach;
  // For each axis: the cell, 1 if the ray runs up the axis, the ticks to cross one cell, and the tick of the next
  // crossing. A branch on a ray's direction would be hard for the processor to predict, so arithmetic is used instead.
  let x = originX | 0;
  let y = originY | 0;
  let z = originZ | 0;
  if (x > originX) x--;
  if (y > originY) y--;
  if (z > originZ) z--;
  const upX = (dx >> 31) + 1;
  const upY = (dy >> 31) + 1;
  const upZ = (dz >> 31) + 1;
  const stepX = (dx >> 31) | 1;
  const stepY = (dy >> 31) | 1;
  const stepZ = (dz >> 31) | 1;
  const rateX = scale / dx;
  const rateY = scale / dy;
  const rateZ = scale / dz;
  // An axis that moves less than a cell over the whole reach has no second crossing.
  const slowest = (DIRECTION_UNIT / reach) | 0;
  const strideX = dx * stepX > slowest ? (rateX | 0) * stepX : NEVER;
  const strideY = dy * stepY > slowest ? (rateY | 0) * stepY : NEVER;
  const strideZ = dz * stepZ > slowest ? (rateZ | 0) * stepZ : NEVER;
  const firstX = (x + upX - originX) * rateX;
  const firstY = (y + upY - originY) * rateY;
  const firstZ = (z + upZ - originZ) * rateZ;
  let nextX = firstX < NEVER ? firstX | 0 : NEVER;
  let nextY = firstY < NEVER ? firstY | 0 : NEVER;
  let nextZ = firstZ < NEVER ? firstZ | 0 : NEVER;
  /** The face that the last step entered by. */
  let face = -1;
  /** The bits that only a y above or below the world has. */
  const outside = -world.height;

  for (;;) {
    const cx = x >> 4;
    const cz = z >> 4;
    let chunk = world.grid[((cz & 31) << 5) | (cx & 31)];
    while (chunk !== null && (chunk.cx !== cx || chunk.cz !== cz)) chunk = chunk.nextInSlot;
    if (chunk === null) return false;
    const { nodes } = chunk.octree;

    do {
      // `Octree.emptySpan`, spelled out: without JIT the call would cost as much as the descent.
      let span = 15;
      if (y & outside) {
        if (y < 0 === stepY < 0) return false;
      } else if (nodes[y >> 4]) {
        const leaves = nodes[(((y >> 1) & 124) | ((z >> 2) & 2) | ((x >> 3) & 1)) + 16];
        span = !leaves ? 7 : (leaves >> ((y & 4) | ((z >> 1) & 2) | ((x >> 2) & 1))) & 1 ? 0 : 3;
      }

      if (!span) {
        const cells = chunk.low.bytes[y >> 4];
        let cell = ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
        // A step that changes a coordinate above its lowest three bits has left the octant.
        for (;;) {
          if (cells[cell] && IS_TANGIBLE[cells[cell]]) {
            const block = cells[cell];
            if (face < 0 || IS_SHAPED[block]) face = hitShape(chunk, x, y, z, ray, reach);
            if (face >= 0) {
              hit.x = x;
              hit.y = y;
              hit.z = z;
              hit.block = BLOCK_OF[block | (chunk.high.bytes[y >> 4][cell] << 8)];
              hit.face = face;
              return true;
            }
          }
          if (nextX < nextY && nextX < nextZ) {
            if (nextX > TICKS) return false;
            nextX += strideX;
            face = upX;
            if ((x ^ (x += stepX)) >> 3) break;
            cell += stepX;
          } else if (nextY < nextZ) {
            if (nextY > TICKS) return false;
            nextY += strideY;
            face = upY + 2;
            if ((y ^ (y += stepY)) >> 3) break;
            cell += stepY << 8;
          } else {
            if (nextZ > TICKS) return false;
            nextZ += strideZ;
            face = upZ + 4;
            if ((z ^ (z += stepZ)) >> 3) break;
            cell += stepZ << 4;
          }
        }
        continue;
      }

      // The tick at which the ray reaches each far side of the empty node. It leaves by the first.
      const exitX = nextX + ((x ^ (0 - upX)) & span) * strideX;
      const exitY = nextY + ((y ^ (0 - upY)) & span) * strideY;
      const exitZ = nextZ + ((z ^ (0 - upZ)) & span) * strideZ;
      let exit = exitZ;
      if (exitX < exitY && exitX < exitZ) {
        exit = exitX;
        x = (x & ~span) + (upX * (span + 2) - 1);
        nextX = exit + strideX;
        face = upX;
      } else if (exitY < exitZ) {
        exit = exitY;
        y = (y & ~span) + (upY * (span + 2) - 1);
        nextY = exit + strideY;
        face = 2 + upY;
      } else {
        z = (z & ~span) + (upZ * (span + 2) - 1);
        nextZ = exit + strideZ;
        face = 4 + upZ;
      }
      if (exit > TICKS) return false;
      for (; nextX < exit; nextX += strideX) x += stepX;
      for (; nextY < exit; nextY += strideY) y += stepY;
      for (; nextZ < exit; nextZ += strideZ) z += stepZ;
    } while (x >> 4 === cx && z >> 4 === cz);
  }
}

/** Set by `hitShape`: sixteenths of a block along the ray to the box that it hit. */
const lastEntry = new Float64Array(1);

/** Like `distanceTo`, but exact for a shape of several boxes, such as stairs, and 0 from inside the block. */
export function exactDistanceTo(world: World, ray: Ray, hit: RayHit): number {
  const face = hitShape(world.chunkAt(hit.x >> 4, hit.z >> 4) as Chunk, hit.x, hit.y, hit.z, ray, Infinity);
  // A ray that only grazes an edge may miss it here, by rounding.
  return Math.max(0, face < 0 ? distanceTo(world, ray, hit) : lastEntry[0] / 16);
}

/** The face by which the ray enters the nearest of a cell's boxes, or −1 if it misses them all. */
function hitShape(chunk: Chunk, x: number, y: number, z: number, ray: Ray, reach: number): number {
  const boxes = shapeOf(chunk.getCell(cellIndex(x, y, z)));
  let nearest = reach * 16;
  let nearestFace = -1;
  // In sixteenths, as boxes are. A direction of zero gives infinities, which compare as they should.
  const startX = (ray.x - x) * 16;
  const startY = (ray.y - y) * 16;
  const startZ = (ray.z - z) * 16;
  const dx = ray.dx || 0;
  const dy = ray.dy || 0;
  const dz = ray.dz || 0;
  for (let i = 0; i < boxes.length; i++) {
    const box = boxes[i];
    let enter = (box[dx < 0 ? 3 : 0] - startX) / dx;
    let leave = (box[dx < 0 ? 0 : 3] - startX) / dx;
    const enterY = (box[dy < 0 ? 4 : 1] - startY) / dy;
    const leaveY = (box[dy < 0 ? 1 : 4] - startY) / dy;
    if (enterY > leave || enter > leaveY) continue;
    const enterZ = (box[dz < 0 ? 5 : 2] - startZ) / dz;
    const leaveZ = (box[dz < 0 ? 2 : 5] - startZ) / dz;
    let face = dx > 0 ? 1 : 0;
    // A ray that runs along a side of the box gives NaN for that axis, which must not count.
    if (enterY > enter || enter !== enter) {
      enter = enterY;
      face = dy > 0 ? 3 : 2;
    }
    if (enterZ > enter || enter !== enter) {
      enter = enterZ;
      face = dz > 0 ? 5 : 4;
    }
    if (leaveY < leave || leave !== leave) leave = leaveY;
    if (leaveZ < leave || leave !== leave) leave = leaveZ;
    if (enter <= leave && leave >= 0 && enter <= nearest) {
      nearest = enter;
      nearestFace = face;
    }
  }
  lastEntry[0] = nearest;
  return nearestFace;
}

/** Blocks along a ray to the face that it hit. */
export function distanceTo(world: World, ray: Ray, { x, y, z, face }: RayHit): number {
  const axis = face >> 1;
  const edges = shapeOf(world.getCell(x, y, z)).map((box) => box[axis + (face & 1 ? 0 : 3)] / 16);
  const plane = [x, y, z][axis] + (face & 1 ? Math.min(...edges) : Math.max(...edges));
  return (plane - [ray.x, ray.y, ray.z][axis]) / ([ray.dx, ray.dy, ray.dz][axis] || 1);
}
