import type { Mirror } from '../../protocol/tools';
import { BLOCKS } from '../../registry/blocks/block-table';
import { mirrorCell } from '../../registry/blocks/orientation';
import { UNLOADED } from '../../registry/blocks/standard-blocks';
import { isInsideBorder, type Place, placeOfCell } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import type { WorldChange } from '../../voxel/world-change';
import type { BlockBreaker } from '../blocks/block-breaker';
import { mirrorPlace } from '../edits/structures';

/** A mirror, with the cell that was tapped to place it, which is where it is drawn. */
export type MirrorPlane = Mirror & Place;

export function planeThrough({ x, y, z }: Place, axis: Mirror['axis']): MirrorPlane {
  return { x, y, z, axis, at: axis === 'x' ? x : z };
}

/** While it has a plane, whatever the player builds is repeated on the other side of that plane. */
export class Mirroring {
  /** Set by the command `setMirror`. */
  plane: MirrorPlane | null = null;
  /** The cells that have changed during `repeat`. Null at other times. */
  private changed: Place[] | null = null;

  constructor(
    private readonly world: World,
    private readonly breaker: BlockBreaker,
  ) {}

  /** For a change that this player made. Working a door is not mirrored, and each side makes its own joins. */
  worldChanged(change: WorldChange): void {
    if (this.changed === null || change.kind !== 'cell' || ['use', 'join'].includes(change.origin.cause))
      return;
    this.changed.push(placeOfCell(change.chunk.cx, change.chunk.cz, change.index));
  }

  /** The plane as it would be if moved by this many half blocks. */
  nudged(by: number): MirrorPlane | null {
    return this.plane && { ...this.plane, at: this.plane.at + by / 2 };
  }

  /** Does on the other side of the plane whatever `action` does to single blocks. */
  repeat(action: () => void): void {
    const { world, plane } = this;
    if (!plane) return action();
    const changed: Place[] = (this.changed = []);
    try {
      action();
    } finally {
      this.changed = null;
    }
    const twins: Place[] = [];
    for (const place of changed) {
      const { x, y, z } = mirrorPlace(place, plane);
      const cell = mirrorCell(world.getCell(place.x, y, place.z), plane.axis);
      const twin = world.getBlock(x, y, z);
      const isFixed = twin === UNLOADED || (BLOCKS[twin].hardness === Infinity && !BLOCKS[twin].replaceable);
      if (place[plane.axis] === plane.at || isFixed || !isInsideBorder(x, z)) continue;
      world.setCell(x, y, z, cell);
      twins.push({ x, y, z });
    }
    for (const { x, y, z } of twins) this.breaker.dislodgeAround(x, y, z);
  }
}
