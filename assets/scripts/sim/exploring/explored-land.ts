import base64 from 'base64-js';
import {
  EXPLORED_CELL_SHIFT,
  type ExploredPage,
  MOST_EXPLORED_PAGES,
  PAGE_BYTES,
} from '../../protocol/exploration';

const CELL = 1 << EXPLORED_CELL_SHIFT;

interface Page {
  readonly x: number;
  readonly z: number;
  readonly bits: Uint8Array;
  /** Null once the bits have changed. */
  saved: ExploredPage | null;
}

/** The world is under 4,096 pages across. */
function keyOf(pageX: number, pageZ: number): number {
  return (pageX & 0xfff) | ((pageZ & 0xfff) << 12);
}

function bitOf(cellX: number, cellZ: number): number {
  return ((cellZ & 15) << 4) | (cellX & 15);
}

/** The cells that one player has seen. Past its limit it forgets those furthest from where they are. */
export class ExploredLand {
  private readonly pages = new Map<number, Page>();

  constructor(saved: readonly ExploredPage[]) {
    for (const page of saved.slice(0, MOST_EXPLORED_PAGES)) {
      const [x, z, text] = page;
      this.pages.set(keyOf(x, z), { x, z, bits: base64.toByteArray(text), saved: page });
    }
  }

  get isEmpty(): boolean {
    return this.pages.size === 0;
  }

  has(cellX: number, cellZ: number): boolean {
    const page = this.pages.get(keyOf(cellX >> 4, cellZ >> 4));
    const bit = bitOf(cellX, cellZ);
    return page !== undefined && (page.bits[bit >> 3] & (1 << (bit & 7))) !== 0;
  }

  /** Adds the cells whose middles lie in a circle. All three are whole numbers of blocks. */
  reveal(x: number, z: number, radius: number): void {
    const [west, east] = [(x - radius) >> EXPLORED_CELL_SHIFT, (x + radius) >> EXPLORED_CELL_SHIFT];
    const [north, south] = [(z - radius) >> EXPLORED_CELL_SHIFT, (z + radius) >> EXPLORED_CELL_SHIFT];
    for (let cellZ = north; cellZ <= south; cellZ++) {
      const dz = cellZ * CELL + CELL / 2 - z;
      for (let cellX = west; cellX <= east; cellX++) {
        const dx = cellX * CELL + CELL / 2 - x;
        if (dx * dx + dz * dz <= radius * radius && !this.has(cellX, cellZ)) this.add(cellX, cellZ);
      }
    }
  }

  describe(): ExploredPage[] {
    return Array.from(this.pages.values()).map(
      (page) => (page.saved ??= [page.x, page.z, base64.fromByteArray(page.bits)]),
    );
  }

  private add(cellX: number, cellZ: number): void {
    const page = this.pages.get(keyOf(cellX >> 4, cellZ >> 4)) ?? this.addPage(cellX >> 4, cellZ >> 4);
    const bit = bitOf(cellX, cellZ);
    page.bits[bit >> 3] |= 1 << (bit & 7);
    page.saved = null;
  }

  private addPage(x: number, z: number): Page {
    const { pages } = this;
    if (pages.size === MOST_EXPLORED_PAGES) {
      const distanceTo = (page: Page): number => Math.abs(page.x - x) + Math.abs(page.z - z);
      const furthest = Array.from(pages.values()).reduce((a, b) => (distanceTo(b) > distanceTo(a) ? b : a));
      pages.delete(keyOf(furthest.x, furthest.z));
    }
    const page = { x, z, bits: new Uint8Array(PAGE_BYTES), saved: null };
    pages.set(keyOf(x, z), page);
    return page;
  }
}
