import { type DraftBlueprint, emptyBlueprint } from '../../scripts/protocol/blueprint';
import { findCell } from '../../scripts/registry/blocks/block-states';
import type { BlockState } from '../../scripts/registry/definitions/common';
import type { Point, SketchSize } from '../../scripts/registry/definitions/sketch';
import { sketchIndex, SymmetricSketch } from '../../scripts/registry/land/symmetric-sketch';

/** How many layers of a drawing lie below y = 0, where people walk. */
export const GROUND_DEPTH = 3;

/** A sketch that reaches into the ground, with words on its signs and things on its shelves. */
export class Drawing extends SymmetricSketch {
  readonly blueprint: DraftBlueprint;
  private readonly wholeSize: SketchSize;

  /** The height does not count the layers below ground. */
  constructor([reachX, height, reachZ]: SketchSize) {
    const size: SketchSize = [reachX, height + GROUND_DEPTH, reachZ];
    const blueprint = emptyBlueprint(reachX * 2 + 1, size[1], reachZ * 2 + 1);
    super(size, (index, cell) => (blueprint.cells[index] = cell));
    this.blueprint = blueprint;
    this.wholeSize = size;
  }

  override fill([x0, y0, z0]: Point, [x1, y1, z1]: Point, name: string, state?: BlockState): void {
    super.fill([x0, y0 + GROUND_DEPTH, z0], [x1, y1 + GROUND_DEPTH, z1], name, state);
  }

  /** Whether nothing is drawn there yet. */
  isEmpty(at: Point): boolean {
    return this.blueprint.cells[this.indexOf(at)] === 0;
  }

  /** Puts blocks on top of one another, from the bottom. Those that have a front are given `facing`. */
  stack([x, y, z]: Point, names: readonly string[], facing: BlockState = {}): void {
    names.forEach((name, i) => this.put([x, y + i, z], name, findCell(name, facing) === null ? {} : facing));
  }

  /** Puts a plaque or a sign. */
  inscribe(at: Point, name: string, state: BlockState, text: string): void {
    this.put(at, name, state);
    this.blueprint.texts.set(this.indexOf(at), text);
  }

  /** Puts a container, a shelf or a vase, with one of each item in it. */
  stock(at: Point, name: string, state: BlockState, items: readonly string[]): void {
    this.put(at, name, state);
    const stacks = items.map((item, slot) => ({ slot, name: item, count: 1, wear: 0 }));
    this.blueprint.contents.set(this.indexOf(at), stacks);
  }

  private indexOf([x, y, z]: Point): number {
    return sketchIndex(this.wholeSize, x, y + GROUND_DEPTH, z);
  }
}
