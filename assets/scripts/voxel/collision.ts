import { collisionOf, IS_SHAPED, IS_SOLID } from '../registry/blocks/block-traits';
import type { Chunk } from './chunk';
import { cellIndex } from './coordinates';
import type { World } from './world';

/** Overlaps thinner than this many blocks count as touching. It is far above the rounding error, even at the border. */
const SKIN = 1e-6;

/** An upright box, placed by the middle of its underside. */
export class Body {
  x = 0.5;
  y = 0.5;
  z = 0.5;

  constructor(
    public halfWidth: number,
    public height: number,
  ) {}
}

/** What `Collider.move` returns: a bit for each axis on which the body was stopped. */
export const BLOCKED_X = 1;
export const BLOCKED_Y = 2;
export const BLOCKED_Z = 4;

/** Moves bodies among solid blocks. Unloaded chunks are solid, so nobody falls out of the world. */
export class Collider {
  /** The boxes found by the last query: the lowest corner, then the highest. */
  private readonly boxes: number[] = [];

  constructor(private readonly world: World) {}

  /** Whether the body would be inside something solid if it were shifted by (dx, dy, dz). */
  overlaps(body: Body, dx = 0, dy = 0, dz = 0): boolean {
    const radius = body.halfWidth - SKIN;
    const minX = body.x + dx - radius;
    const minY = body.y + dy + SKIN;
    const minZ = body.z + dz - radius;
    const maxX = body.x + dx + radius;
    const maxY = body.y + dy + body.height - SKIN;
    const maxZ = body.z + dz + radius;
    const end = this.query(minX, minY, minZ, maxX, maxY, maxZ);
    const boxes = this.boxes;
    for (let i = 0; i < end; i += 6) {
      const apartX = boxes[i] >= maxX || boxes[i + 3] <= minX;
      const apartY = boxes[i + 1] >= maxY || boxes[i + 4] <= minY;
      const apartZ = boxes[i + 2] >= maxZ || boxes[i + 5] <= minZ;
      if (!apartX && !apartY && !apartZ) return true;
    }
    return false;
  }

  /**
   * Moves the body along y, then x, then z, each as far as it can go, which makes it slide along walls. Blocks along
   * the whole path are tested, so no speed takes it through one. A box that it is already inside does not stop it.
   * Returns the `BLOCKED_` bits.
   */
  move(body: Body, dx: number, dy: number, dz: number): number {
    const { halfWidth, height } = body;
    let { x, y, z } = body;
    const end = this.query(
      (dx < 0 ? x + dx : x) - halfWidth,
      dy < 0 ? y + dy : y,
      (dz < 0 ? z + dz : z) - halfWidth,
      (dx > 0 ? x + dx : x) + halfWidth,
      (dy > 0 ? y + dy : y) + height,
      (dz > 0 ? z + dz : z) + halfWidth,
    );
    if (end === 0) {
      body.x = x + dx;
      body.y = y + dy;
      body.z = z + dz;
      return 0;
    }

    const boxes = this.boxes;
    const radius = halfWidth - SKIN;
    const minZ = z - radius;
    const maxZ = z + radius;
    let minX = x - radius;
    let maxX = x + radius;
    let blocked = 0;

    let goal = y + dy;
    for (let i = 0; i < end && dy !== 0; i += 6) {
      if (boxes[i] >= maxX || boxes[i + 3] <= minX || boxes[i + 2] >= maxZ || boxes[i + 5] <= minZ) continue;
      const stop = dy < 0 ? boxes[i + 4] : boxes[i + 1] - height;
      if (dy < 0 ? stop > goal && stop <= y + SKIN : stop < goal && stop >= y - SKIN) {
        goal = stop;
        blocked |= BLOCKED_Y;
      }
    }
    y = goal;
    const minY = y + SKIN;
    const maxY = y + height - SKIN;

    goal = x + dx;
    for (let i = 0; i < end && dx !== 0; i += 6) {
      if (boxes[i + 4] <= minY || boxes[i + 1] >= maxY) continue;
      if (boxes[i + 2] >= maxZ || boxes[i + 5] <= minZ) continue;
      const stop = dx < 0 ? boxes[i + 3] + halfWidth : boxes[i] - halfWidth;
      if (dx < 0 ? stop > goal && stop <= x + SKIN : stop < goal && stop >= x - SKIN) {
        goal = stop;
        blocked |= BLOCKED_X;
      }
    }
    x = goal;
    minX = x - radius;
    maxX = x + radius;

    goal = z + dz;
    for (let i = 0; i < end && dz !== 0; i += 6) {
      if (boxes[i + 4] <= minY || boxes[i + 1] >= maxY) continue;
      if (boxes[i] >= maxX || boxes[i + 3] <= minX) continue;
      const stop = dz < 0 ? boxes[i + 5] + halfWidth : boxes[i + 2] - halfWidth;
      if (dz < 0 ? stop > goal && stop <= z + SKIN : stop < goal && stop >= z - SKIN) {
        goal = stop;
        blocked |= BLOCKED_Z;
      }
    }
    z = goal;

    body.x = x;
    body.y = y;
    body.z = z;
    return blocked;
  }

  /** Gathers the solid boxes of the cells in a region, passing over empty octree nodes. */
  private query(minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number): number {
    const firstX = Math.floor(minX) | 0;
    const lastX = Math.floor(maxX) | 0;
    const lastZ = Math.floor(maxZ) | 0;
    const { height } = this.world;
    // A fence reaches half a block above its cell.
    const firstY = minY < 0.5 ? 0 : minY < height + 0.5 ? (minY - 0.5) | 0 : height;
    const lastY = maxY < height ? maxY | 0 : height - 1;
    let end = 0;
    for (let z = Math.floor(minZ) | 0; z <= lastZ; z++) {
      for (let x = firstX; x <= lastX; x++) {
        const chunk = this.world.chunkAt(x >> 4, z >> 4);
        if (chunk === null) {
          end = this.push(end, x, -Infinity, z, x + 1, Infinity, z + 1);
          continue;
        }
        if (minY < 0) end = this.push(end, x, -Infinity, z, x + 1, 0, z + 1);
        for (let y = firstY; y <= lastY;) {
          const span = chunk.octree.emptySpan(x, y, z);
          if (span !== 0) {
            y = (y | span) + 1;
            continue;
          }
          const cells = chunk.low.bytes[y >> 4];
          const column = ((z & 15) << 4) | (x & 15);
          do {
            const block = cells[((y & 15) << 8) | column];
            if (block === 0 || IS_SOLID[block] === 0) continue;
            if (IS_SHAPED[block]) end = this.pushShape(end, chunk, x, y, z);
            else end = this.push(end, x, y, z, x + 1, y + 1, z + 1);
          } while (++y <= lastY && (y & 3) !== 0);
        }
      }
    }
    return end;
  }

  private pushShape(end: number, chunk: Chunk, x: number, y: number, z: number): number {
    const boxes = collisionOf(chunk.getCell(cellIndex(x, y, z)));
    for (let i = 0; i < boxes.length; i++) {
      const box = boxes[i];
      end = this.push(
        end,
        x + box[0] / 16,
        y + box[1] / 16,
        z + box[2] / 16,
        x + box[3] / 16,
        y + box[4] / 16,
        z + box[5] / 16,
      );
    }
    return end;
  }

  private push(end: number, x0: number, y0: number, z0: number, x1: number, y1: number, z1: number): number {
    const boxes = this.boxes;
    boxes[end] = x0;
    boxes[end + 1] = y0;
    boxes[end + 2] = z0;
    boxes[end + 3] = x1;
    boxes[end + 4] = y1;
    boxes[end + 5] = z1;
    return end + 6;
  }
}
