/** Finds the faces of a blueprint that can be seen. */
import { UP } from '../../../scripts/core/faces';
import { type OnProgress, SLICE_CELLS } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import type { Blueprint } from '../../../scripts/protocol/blueprint';
import { BLOCK_OF, BLOCKS } from '../../../scripts/registry/blocks/block-table';
import { IS_OPAQUE } from '../../../scripts/registry/blocks/block-traits';
import { facesOf, hides, type Quad, shownFaces } from './cell-quads';

/** Looking at a cell's neighbours, and visiting its quads, cost as much as passing over this many cells of air. */
const BURIED_COST = 6;
const OPEN_COST = 128;
/** Making the quads of a kind of cell, likewise. */
const NEW_KIND_COST = SLICE_CELLS / 4;

/** Makes the quads of each kind of cell once, so a `Quad` is the same object wherever it is met. */
export class BuildMesher {
  private readonly quads = new Map<number, readonly Quad[]>();
  /** By the cell that shows an item, the slot and the item. */
  private readonly shown = new Map<string, readonly Quad[]>();

  constructor(private readonly blueprint: Blueprint) {}

  *visitQuads(
    visit: (quad: Quad, x: number, y: number, z: number) => void,
    onProgress: OnProgress,
  ): Work<void> {
    const { width, height, depth, cells } = this.blueprint;
    const layer = width * depth;
    const around = new Uint16Array(6);
    let work = 0;
    for (let row = 0, index = 0; row < height * depth; row++) {
      const y = Math.floor(row / depth);
      const z = row % depth;
      for (let x = 0; x < width; x++, index++) {
        if (++work >= SLICE_CELLS) {
          work = 0;
          onProgress(index / cells.length);
          yield;
        }
        const cell = cells[index];
        if (cell === 0) continue;
        around[0] = x + 1 < width ? cells[index + 1] : 0;
        around[1] = x > 0 ? cells[index - 1] : 0;
        around[2] = y + 1 < height ? cells[index + layer] : 0;
        around[3] = y > 0 ? cells[index - layer] : 0;
        around[4] = z + 1 < depth ? cells[index + width] : 0;
        around[5] = z > 0 ? cells[index - width] : 0;
        let covered = 0;
        while (covered < 6 && IS_OPAQUE[around[covered]] !== 0) covered++;
        work += covered === 6 ? BURIED_COST : OPEN_COST;
        if (covered === 6) continue;
        const kinds = this.quads.size;
        const quads = this.quadsOf(cell, BLOCK_OF[around[UP]] === BLOCK_OF[cell]);
        if (this.quads.size > kinds) work += NEW_KIND_COST;
        for (let i = 0; i < quads.length; i++)
          if (quads[i].face < 0 || !hides(around[quads[i].face], cell)) visit(quads[i], x, y, z);
        if (BLOCKS[cell].displays) for (const quad of this.shownAt(index)) visit(quad, x, y, z);
      }
    }
  }

  private shownAt(index: number): Quad[] {
    const { cells, contents } = this.blueprint;
    const quads: Quad[] = [];
    for (const { slot, name } of contents.get(index) ?? []) {
      const key = `${cells[index]} ${slot} ${name}`;
      if (!this.shown.has(key)) this.shown.set(key, shownFaces(cells[index], slot, name));
      quads.push(...(this.shown.get(key) as Quad[]));
    }
    return quads;
  }

  private quadsOf(cell: number, isUnderItsLike: boolean): readonly Quad[] {
    const key = cell * 2 + Number(isUnderItsLike);
    let quads = this.quads.get(key);
    if (!quads) this.quads.set(key, (quads = facesOf(cell, isUnderItsLike)));
    return quads;
  }
}
