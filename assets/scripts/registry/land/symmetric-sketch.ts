import { cellNamed } from '../blocks/block-states';
import { mirrorCell, turnCell } from '../blocks/orientation';
import type { BlockState } from '../definitions/common';
import type { Point, Sketch, SketchSize } from '../definitions/sketch';

/** The `Sketch` that a pack draws on. It throws on a cell outside its size, and on an unknown block or state. */
export class SymmetricSketch implements Sketch {
  symmetry: Sketch['symmetry'] = 'none';

  /** `write` is given a cell's index in the box, in which x changes fastest, then z, then y. */
  constructor(
    private readonly size: SketchSize,
    private readonly write: (index: number, cell: number) => void,
  ) {}

  put(at: Point, name: string, state?: BlockState): void {
    this.fill(at, at, name, state);
  }

  fill([x0, y0, z0]: Point, [x1, y1, z1]: Point, name: string, state: BlockState = {}): void {
    const cell = cellNamed(name, state);
    for (let y = y0; y <= y1; y++)
      for (let z = z0; z <= z1; z++) for (let x = x0; x <= x1; x++) this.repeat(x, y, z, cell);
  }

  private repeat(x: number, y: number, z: number, cell: number): void {
    if (this.symmetry === 'fourfold') this.reflect(z, y, -x, turnCell(cell, 1));
    if (this.symmetry === 'none') this.set(x, y, z, cell);
    else this.reflect(x, y, z, cell);
  }

  private reflect(x: number, y: number, z: number, cell: number): void {
    this.set(-x, y, -z, turnCell(cell, 2));
    this.set(-x, y, z, mirrorCell(cell, 'x'));
    this.set(x, y, -z, mirrorCell(cell, 'z'));
    this.set(x, y, z, cell);
  }

  private set(x: number, y: number, z: number, cell: number): void {
    this.write(sketchIndex(this.size, x, y, z), cell);
  }
}

/** Throws if the point is not a cell of the box. */
export function sketchIndex(size: SketchSize, x: number, y: number, z: number): number {
  const reachX = size[0];
  const reachZ = size[2];
  const isWhole = (x | 0) === x && (y | 0) === y && (z | 0) === z;
  if (isWhole && x >= -reachX && x <= reachX && y >= 0 && y < size[1] && z >= -reachZ && z <= reachZ)
    return x + reachX + (2 * reachX + 1) * (z + reachZ + (2 * reachZ + 1) * y);
  throw new Error(`[${x}, ${y}, ${z}] is not a cell within the size [${size.join(', ')}].`);
}
