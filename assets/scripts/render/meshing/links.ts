/**
 * A column's links say which sides of each section can see which: `links[from * 6 + to]` has a bit for
 * each section in which open cells join those two faces.
 */
import { DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../core/faces';
import { paddedRow } from './neighbourhood';

export const LINK_COUNT = 36;

export function linkEverything(links: Uint16Array, level: number): void {
  for (let i = 0; i < LINK_COUNT; i++) links[i] |= 1 << level;
}

export function linkNothing(links: Uint16Array, level: number): void {
  for (let i = 0; i < LINK_COUNT; i++) links[i] &= ~(1 << level);
}

/** Flood-fills a section a row at a time. */
export class LinkFinder {
  /** Open cells not reached yet, by `y * 16 + z`. */
  private readonly open = new Int32Array(256);
  private readonly stack: number[] = [];

  /** `opaque` holds row masks up to `lastY`, above which the section is air. */
  find(opaque: Int32Array, lastY: number, links: Uint16Array, level: number): void {
    const { open } = this;
    for (let y = 0, i = 0; y <= lastY; y++) {
      for (let row = paddedRow(y, 0), end = row + 16; row < end; row++)
        open[i++] = ~(opaque[row] >> 1) & 65535;
    }
    open.fill(65535, (lastY + 1) << 4);
    linkNothing(links, level);

    for (let row = 0; row < 256; row++) {
      for (let cells = open[row]; cells !== 0; cells = open[row]) {
        const faces = this.flood(row, cells & -cells);
        if (faces === 63) return linkEverything(links, level);
        for (let from = 0; from < 6; from++) {
          if (((faces >> from) & 1) === 0) continue;
          for (let to = 0; to < 6; to++) links[from * 6 + to] |= ((faces >> to) & 1) << level;
        }
      }
    }
  }

  /** Clears one connected space from `open`, and returns a bit for each face that it touches. */
  private flood(firstRow: number, seed: number): number {
    const { open, stack } = this;
    let faces = 0;
    let top = 0;
    stack[top++] = (firstRow << 16) | seed;
    // Once every face is joined to every other, there is nothing more to find.
    while (top > 0 && faces !== 63) {
      const entry = stack[--top];
      const row = entry >> 16;
      const free = open[row];
      let cells = entry & free;
      if (cells === 0) continue;
      if (free === 65535) cells = free;
      for (let before = 0; cells !== before;) {
        before = cells;
        cells |= ((cells << 1) | (cells >> 1)) & free;
      }
      open[row] = free ^ cells;

      if (cells & 0x8000) faces |= 1 << EAST;
      if (cells & 1) faces |= 1 << WEST;
      if (row >= 240) faces |= 1 << UP;
      else if (open[row + 16] & cells) stack[top++] = ((row + 16) << 16) | cells;
      if (row < 16) faces |= 1 << DOWN;
      else if (open[row - 16] & cells) stack[top++] = ((row - 16) << 16) | cells;
      if ((row & 15) === 15) faces |= 1 << SOUTH;
      else if (open[row + 1] & cells) stack[top++] = ((row + 1) << 16) | cells;
      if ((row & 15) === 0) faces |= 1 << NORTH;
      else if (open[row - 1] & cells) stack[top++] = ((row - 1) << 16) | cells;
    }
    return faces;
  }
}
