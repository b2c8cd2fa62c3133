import type { Blueprint } from '../../protocol/blueprint';
import type { Mirror } from '../../protocol/tools';
import { BLOCKS } from '../../registry/blocks/block-table';
import { isJoiner } from '../../registry/blocks/joins';
import { mirrorCell, turnCell } from '../../registry/blocks/orientation';
import { AIR } from '../../registry/blocks/standard-blocks';
import { isBlock } from '../../registry/items';
import { Bounds } from '../../voxel/bounds';
import type { Place } from '../../voxel/coordinates';
import { type Canvas, placeIn } from './edit';
import { BoundedEdit, type Mark, mirrorBounds, Structure } from './structures';

/** A blueprint is flipped along its own x, and then given quarter turns, as for `turnCell`. */
export interface Pose {
  readonly turns: number;
  readonly isFlipped: boolean;
}

export const UPRIGHT: Pose = { turns: 0, isFlipped: false };

/** The pose after a further flip along an axis of the world. */
export function flipPose({ turns, isFlipped }: Pose, axis: 'x' | 'z'): Pose {
  return { turns: ((axis === 'x' ? 0 : 2) - turns) & 3, isFlipped: !isFlipped };
}

/** Width and depth. */
export function footprint({ width, depth }: Blueprint, { turns }: Pose): [number, number] {
  return turns & 1 ? [depth, width] : [width, depth];
}

/** A blueprint with its lowest corner at a place. Its air overwrites nothing. */
export class Pasting extends Structure {
  /** The index of the blueprint's cell at the lowest corner, and what a step along x or z adds to it. */
  private readonly first: number;
  private readonly stepX: number;
  private readonly stepZ: number;
  private readonly posed = new Map<number, number>();
  /** Counts the cells that it has painted. */
  painted = 0;

  constructor(
    private readonly blueprint: Blueprint,
    { x, y, z }: Place,
    private readonly pose: Pose,
  ) {
    const [width, depth] = footprint(blueprint, pose);
    super(new Bounds().set(x, y, z, x + width - 1, y + blueprint.height - 1, z + depth - 1));
    this.first = this.indexAt(0, 0);
    this.stepX = this.indexAt(1, 0) - this.first;
    this.stepZ = this.indexAt(0, 1) - this.first;
  }

  /** Whether it writes a cell. */
  covers(x: number, y: number, z: number): boolean {
    const { west, bottom, north, east, top, south } = this.bounds;
    const isInside = x >= west && x <= east && y >= bottom && y <= top && z >= north && z <= south;
    return isInside && this.blueprint.cells[this.indexOf(x, y, z)] !== AIR;
  }

  paint(canvas: Canvas): void {
    const { stepX } = this;
    const { cells, contents, memories, texts } = this.blueprint;
    const { west, bottom, north, east, top, south } = canvas.clip(this.bounds);
    const low = canvas.low.bytes;
    const high = canvas.high.bytes;
    let [known, posed, painted] = [AIR, AIR, 0];
    let [hasSlots, remembers, isSign, joins] = [false, false, false, false];
    for (let y = bottom; y <= top; y++) {
      for (let z = north; z <= south; z++) {
        for (
          let at = placeIn(west, y, z), end = at + east - west, i = this.indexOf(west, y, z);
          at <= end;
          at++, i += stepX
        ) {
          const cell = cells[i];
          if (cell === 0) continue;
          if (cell !== known) {
            posed = this.poseCell((known = cell));
            hasSlots = BLOCKS[cell].slots !== undefined;
            remembers = BLOCKS[cell].part?.rule !== undefined;
            isSign = BLOCKS[cell].writing !== undefined;
            joins = isJoiner(cell);
          }
          low[at] = posed & 255;
          high[at] = posed >> 8;
          painted++;
          if (hasSlots) canvas.contents.set(at, contents.get(i) ?? []);
          if (remembers) canvas.memories.set(at, memories?.get(i) ?? 0);
          if (isSign) canvas.texts.set(at, texts?.get(i) ?? '');
          if (joins) canvas.pastedJoiners.push(at);
        }
      }
    }
    this.painted += painted;
  }

  sketch(y: number, stride: number, mark: Mark): void {
    const { west, north, east, south } = this.bounds;
    // The last row and column too, so that a thin far wall is not missed.
    for (let z = north; z < south + stride; z += stride) {
      for (let x = west; x < east + stride; x += stride) {
        const atX = x < east ? x : east;
        const atZ = z < south ? z : south;
        const cell = this.blueprint.cells[this.indexOf(atX, y, atZ)];
        if (cell !== AIR) mark(atX, atX, y, atZ, this.poseCell(cell));
      }
    }
  }

  mirrored(mirror: Mirror): Pasting {
    const { west, bottom, north } = mirrorBounds(this.bounds, mirror);
    return new Pasting(this.blueprint, { x: west, y: bottom, z: north }, flipPose(this.pose, mirror.axis));
  }

  private indexOf(x: number, y: number, z: number): number {
    const { bounds, blueprint } = this;
    const layer = (y - bounds.bottom) * blueprint.width * blueprint.depth;
    return layer + this.first + (x - bounds.west) * this.stepX + (z - bounds.north) * this.stepZ;
  }

  /** Turns and flips a place in the footprint back, to give its index in the blueprint's lowest layer. */
  private indexAt(x: number, z: number): number {
    const { blueprint, pose } = this;
    for (let turns = pose.turns; turns > 0; turns--)
      [x, z] = [footprint(blueprint, { ...pose, turns })[1] - 1 - z, x];
    return (pose.isFlipped ? blueprint.width - 1 - x : x) + z * blueprint.width;
  }

  private poseCell(cell: number): number {
    const { posed, pose } = this;
    if (!isBlock(cell)) throw new Error(`A blueprint holds the cell ${cell}, which is no block.`);
    const result = posed.get(cell) ?? turnCell(pose.isFlipped ? mirrorCell(cell, 'x') : cell, pose.turns);
    posed.set(cell, result);
    return result;
  }
}

/** Clears where a build was, except where it has just been put. */
export class ClearSource extends BoundedEdit {
  constructor(
    bounds: Bounds,
    private readonly moved: Pasting,
  ) {
    super(bounds);
  }

  paint(canvas: Canvas): void {
    const { west, bottom, north, east, top, south } = canvas.clip(this.bounds);
    const blocks = canvas.low.bytes;
    for (let y = bottom; y <= top; y++) {
      for (let z = north; z <= south; z++) {
        for (let x = west, at = placeIn(x, y, z); x <= east; x++, at++) {
          if (blocks[at] !== AIR && !this.moved.covers(x, y, z)) canvas.set(at, AIR);
        }
      }
    }
  }
}
