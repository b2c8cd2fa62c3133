import { AIR, tabulate } from '../../world/blocks';
import type { Place } from '../../world/coordinates';
import { mirrorCell, turnCell } from '../../world/orientation';
import type { Blueprint } from './blueprint';
import { placeIn, type Canvas, type Region } from './edit';
import { Figure, mirrorRegion, RegionEdit, type Mark, type Mirror } from './figures';

/** A blueprint is flipped along its own x, and then given quarter turns, as for `turnCell`. */
export interface Pose {
  readonly turns: number;
  readonly isFlipped: boolean;
}

const HAS_SLOTS = tabulate((spec) => spec.slots !== undefined);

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
export class Pasting extends Figure {
  /** The index of the blueprint's cell at the lowest corner, and what a step along x or z adds to it. */
  private readonly first: number;
  private readonly stepX: number;
  private readonly stepZ: number;
  private readonly posed = new Map<number, number>();
  /** The cells that it has painted. */
  painted = 0;

  constructor(
    private readonly blueprint: Blueprint,
    { x, y, z }: Place,
    private readonly pose: Pose,
  ) {
    const [width, depth] = footprint(blueprint, pose);
    super({ x0: x, y0: y, z0: z, x1: x + width - 1, y1: y + blueprint.height - 1, z1: z + depth - 1 });
    this.first = this.indexAt(0, 0);
    this.stepX = this.indexAt(1, 0) - this.first;
    this.stepZ = this.indexAt(0, 1) - this.first;
  }

  /** Whether it writes a cell. */
  covers(x: number, y: number, z: number): boolean {
    const { x0, y0, z0, x1, y1, z1 } = this.region;
    const isInside = x >= x0 && x <= x1 && y >= y0 && y <= y1 && z >= z0 && z <= z1;
    return isInside && this.blueprint.cells[this.indexOf(x, y, z)] !== AIR;
  }

  paint(canvas: Canvas): void {
    const { stepX } = this;
    const { cells, contents } = this.blueprint;
    const { x0, y0, z0, x1, y1, z1 } = canvas.clip(this.region);
    const blocks = canvas.blocks.bytes;
    const states = canvas.states.bytes;
    let [known, posed, painted] = [AIR, AIR, 0];
    for (let y = y0; y <= y1; y++) {
      for (let z = z0; z <= z1; z++) {
        for (
          let at = placeIn(x0, y, z), end = at + x1 - x0, i = this.indexOf(x0, y, z);
          at <= end;
          at++, i += stepX
        ) {
          const cell = cells[i];
          if (cell === 0) continue;
          if (cell !== known) posed = this.poseCell((known = cell));
          blocks[at] = posed & 255;
          states[at] = posed >> 8;
          painted++;
          if (HAS_SLOTS[cell & 255] !== 0) canvas.contents.set(at, contents.get(i) ?? []);
        }
      }
    }
    this.painted += painted;
  }

  sketch(y: number, stride: number, mark: Mark): void {
    const { x0, z0, x1, z1 } = this.region;
    // The last row and column too, so that a thin far wall is not missed.
    for (let z = z0; z < z1 + stride; z += stride) {
      for (let x = x0; x < x1 + stride; x += stride) {
        const atX = x < x1 ? x : x1;
        const atZ = z < z1 ? z : z1;
        const cell = this.blueprint.cells[this.indexOf(atX, y, atZ)];
        if (cell !== AIR) mark(atX, atX, y, atZ, this.poseCell(cell));
      }
    }
  }

  mirrored(mirror: Mirror): Pasting {
    const { x0, y0, z0 } = mirrorRegion(this.region, mirror);
    return new Pasting(this.blueprint, { x: x0, y: y0, z: z0 }, flipPose(this.pose, mirror.axis));
  }

  private indexOf(x: number, y: number, z: number): number {
    const { region, blueprint } = this;
    const layer = (y - region.y0) * blueprint.width * blueprint.depth;
    return layer + this.first + (x - region.x0) * this.stepX + (z - region.z0) * this.stepZ;
  }

  /** Takes the pose back off a place in the footprint. */
  private indexAt(east: number, south: number): number {
    const { blueprint, pose } = this;
    for (let turns = pose.turns; turns > 0; turns--)
      [east, south] = [footprint(blueprint, { ...pose, turns })[1] - 1 - south, east];
    return (pose.isFlipped ? blueprint.width - 1 - east : east) + south * blueprint.width;
  }

  private poseCell(cell: number): number {
    const { posed, pose } = this;
    const result = posed.get(cell) ?? turnCell(pose.isFlipped ? mirrorCell(cell, 'x') : cell, pose.turns);
    posed.set(cell, result);
    return result;
  }
}

/** Clears where a build was, except where it has just been put. */
export class Vacating extends RegionEdit {
  constructor(
    region: Region,
    private readonly moved: Pasting,
  ) {
    super(region);
  }

  paint(canvas: Canvas): void {
    const { x0, y0, z0, x1, y1, z1 } = canvas.clip(this.region);
    const blocks = canvas.blocks.bytes;
    for (let y = y0; y <= y1; y++) {
      for (let z = z0; z <= z1; z++) {
        for (let x = x0, at = placeIn(x, y, z); x <= x1; x++, at++) {
          if (blocks[at] !== AIR && !this.moved.covers(x, y, z)) blocks[at] = canvas.states.bytes[at] = AIR;
        }
      }
    }
  }
}
