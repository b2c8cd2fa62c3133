/** The edit of the replace tool. */
import { FACE_X, FACE_Y, FACE_Z } from '../../core/faces';
import type { Mirror } from '../../protocol/tools';
import { describeState, withProperty } from '../../registry/blocks/block-states';
import { BLOCK_OF, BLOCKS } from '../../registry/blocks/block-table';
import { mirrorCell } from '../../registry/blocks/orientation';
import { isPaired, partnerFace } from '../../registry/blocks/pairs';
import type { Content } from '../../registry/content';
import type { Bounds } from '../../voxel/bounds';
import type { World } from '../../voxel/world';
import type { Canvas } from './edit';
import { type Mark, mirrorBounds, Structure } from './structures';

/**
 * By block, the cell that it becomes when `block` is replaced with `cell`. From one material to another, every form
 * that both have keeps its form. Holding another form than was tapped, such as a fence for a cube, changes the form,
 * and so does tapping a form that the new material lacks.
 */
export function replacements(block: number, cell: number, content: Content): Map<number, number> {
  const [from, to] = [BLOCKS[block].family, BLOCKS[cell].family];
  const swaps = new Map<number, number>();
  if (from && to && from.material !== to.material && (to.form === 'block' || to.form === from.form)) {
    const blocks = content.palette.map((item) => BLOCKS[item]);
    const targets = blocks.filter(({ family }) => family?.material === to.material);
    for (const { id, family } of blocks) {
      const target =
        family?.material === from.material && targets.find((each) => each.family?.form === family.form);
      if (target) swaps.set(id, target.id === BLOCK_OF[cell] ? cell : target.id);
    }
  }
  if (swaps.has(block)) return swaps;
  // One cell cannot be made into a whole door.
  const fits = !isPaired(cell) || BLOCKS[cell].support === BLOCKS[block].support;
  return new Map(fits ? [[block, cell]] : []);
}

/** These tell what has happened to a block, and not how it was built. The block that replaces it starts afresh. */
const NOT_KEPT = ['placed', 'lit', 'age'];

/** A cell with each property of `model` that it has too. */
function withStateOf(model: number, cell: number): number {
  const state = describeState(model);
  // The same property may mean something else there: the `half` of a door is not that of a slab.
  if (BLOCKS[cell].support !== BLOCKS[model].support) return cell;
  return Object.keys(state)
    .filter((name) => !NOT_KEPT.includes(name))
    .reduce((result, name) => withProperty(result, name, state[name]), cell);
}

/** Swaps some kinds of block for others. Each keeps as much of its state as the new block can have. */
export class Swap extends Structure {
  private readonly results = new Map<number, number>();

  /** `swaps` is as `replacements` gives it. */
  constructor(
    bounds: Bounds,
    private readonly world: World,
    private readonly swaps: ReadonlyMap<number, number>,
  ) {
    super(bounds);
  }

  paint(canvas: Canvas): void {
    const blocks = canvas.low.bytes;
    this.swaps.forEach((_, block) => {
      for (let at = blocks.indexOf(block & 255); at >= 0; at = blocks.indexOf(block & 255, at + 1)) {
        const present = canvas.get(at);
        if (
          BLOCK_OF[present] === block &&
          this.changes(present, canvas.x + (at & 15), canvas.y + (at >> 8), canvas.z + ((at >> 4) & 15))
        )
          canvas.set(at, this.resultOf(present));
      }
    });
  }

  sketch(y: number, stride: number, mark: Mark): void {
    const { west, north, east, south } = this.bounds;
    for (let z = north; z <= south; z += stride) {
      for (let x = west; x <= east; x += stride) {
        const present = this.world.getCell(x, y, z);
        if (this.swaps.has(BLOCK_OF[present]) && this.changes(present, x, y, z))
          mark(x, x, y, z, this.resultOf(present));
      }
    }
  }

  mirrored(mirror: Mirror): Swap {
    const swaps = new Map<number, number>();
    this.swaps.forEach((cell, block) => swaps.set(block, mirrorCell(cell, mirror.axis)));
    return new Swap(mirrorBounds(this.bounds, mirror), this.world, swaps);
  }

  /** A door or a bed that is only half in the box stays, since two halves of different kinds would both be lost. */
  private changes(present: number, x: number, y: number, z: number): boolean {
    if (!this.bounds.contains(x, y, z)) return false;
    if (!isPaired(present) || !isPaired(this.resultOf(present))) return true;
    const face = partnerFace(present);
    return this.bounds.contains(x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face]);
  }

  private resultOf(present: number): number {
    let result = this.results.get(present);
    if (result === undefined)
      this.results.set(present, (result = withStateOf(present, this.swaps.get(BLOCK_OF[present]) as number)));
    return result;
  }
}
