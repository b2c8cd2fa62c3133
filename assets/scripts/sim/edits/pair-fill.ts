import { FACE_X, FACE_Y, FACE_Z, LEFT_OF } from '../../core/faces';
import type { Mirror } from '../../protocol/tools';
import { frontOf, propertyOf, withProperty } from '../../registry/blocks/block-states';
import { GIVES_WAY } from '../../registry/blocks/block-traits';
import { isPaired, otherPart, partnerFace } from '../../registry/blocks/pairs';
import { AIR } from '../../registry/blocks/standard-blocks';
import { type Bounds, boundsBetween, sidesOf } from '../../voxel/bounds';
import { placeBeyond } from '../blocks/support';
import { type Canvas, placeIn } from './edit';
import { type Mark, type Solid, Structure } from './structures';

type Builder = 'tool' | 'script';

/**
 * A solid of doors or beds is filled with whole ones. Any other is given back as it is. A `script` has no ghost to go
 * by, so its doors all hang as it asked, and nothing that stands outside its box is overwritten.
 */
export function inPairs(solid: Solid, builder: Builder = 'tool'): Structure {
  return isPaired(solid.cell) ? new PairFill(solid, builder) : solid;
}

/** The box that the second halves reach, for a solid that is only one cell thick towards them. */
function withRoomForPairs({ bounds, cell }: Solid): Bounds {
  const face = partnerFace(cell);
  const { west, bottom, north, east, top, south } = bounds;
  if (sidesOf(bounds)[face >> 1] > 1) return bounds;
  const [low, high] = [
    { x: west, y: bottom, z: north },
    { x: east, y: top, z: south },
  ];
  return face & 1 ? boundsBetween(placeBeyond(low, face), high) : boundsBetween(low, placeBeyond(high, face));
}

/** The lowest or highest coordinate of a box, on the side of one of its faces. */
function edgeOf({ west, bottom, north, east, top, south }: Bounds, face: number): number {
  return [east, west, top, bottom, south, north][face];
}

/** Blocks from the side of a box on which a face begins, to a cell. */
function depthAlong(face: number, bounds: Bounds, x: number, y: number, z: number): number {
  return Math.abs([x, y, z][face >> 1] - edgeOf(bounds, face ^ 1));
}

/** Where a shape has room for only half of a door or a bed, it is left as it was. A tool's doors pair up. */
class PairFill extends Structure {
  private readonly face: number;
  private readonly isThin: boolean;

  constructor(
    private readonly solid: Solid,
    private readonly builder: Builder,
  ) {
    super(withRoomForPairs(solid));
    this.face = partnerFace(solid.cell);
    this.isThin = this.bounds !== solid.bounds;
  }

  paint(canvas: Canvas): void {
    const { west, bottom, north, east, top, south } = canvas.clip(this.bounds);
    for (let y = bottom; y <= top; y++) {
      for (let z = north; z <= south; z++) {
        for (let x = west; x <= east; x++) {
          const cell = this.cellAt(x, y, z);
          const at = placeIn(x, y, z);
          if (cell !== AIR && this.mayOverwrite(canvas.get(at), x, y, z)) canvas.set(at, cell);
        }
      }
    }
  }

  sketch(y: number, stride: number, mark: Mark): void {
    const { west, north, east, south } = this.bounds;
    for (let z = north; z <= south; z += stride) {
      for (let x = west; x <= east; x += stride) {
        const cell = this.cellAt(x, y, z);
        if (cell !== AIR) mark(x, x, y, z, cell);
      }
    }
  }

  mirrored(mirror: Mirror): PairFill {
    return new PairFill(this.solid.mirrored(mirror), this.builder);
  }

  private mayOverwrite(present: number, x: number, y: number, z: number): boolean {
    if (this.builder === 'tool' || this.solid.bounds.contains(x, y, z)) return true;
    // The other half of a door or a bed that was in the box would go in any case.
    return GIVES_WAY[present] !== 0 || partnerFace(present) === (this.face ^ 1);
  }

  /** `AIR` where it puts nothing. */
  private cellAt(x: number, y: number, z: number): number {
    const { solid, face } = this;
    const isSecond = depthAlong(face, solid.bounds, x, y, z) & 1;
    const [dx, dy, dz] = [FACE_X[face], FACE_Y[face], FACE_Z[face]];
    if (isSecond) [x, y, z] = [x - dx, y - dy, z - dz];
    if (!solid.covers(x, y, z) || !(this.isThin || solid.covers(x + dx, y + dy, z + dz))) return AIR;

    const hinge = propertyOf(solid.cell, 'hinge');
    const latch = LEFT_OF[frontOf(solid.cell)] ^ (hinge === 'right' ? 1 : 0);
    const isOtherLeaf =
      this.builder === 'tool' && hinge !== undefined && depthAlong(latch, solid.bounds, x, y, z) & 1;
    const cell = isOtherLeaf
      ? withProperty(solid.cell, 'hinge', hinge === 'left' ? 'right' : 'left')
      : solid.cell;
    return isSecond ? otherPart(cell) : cell;
  }
}
