/** A picture of the tiles that one build uses. */
import CRC32 from 'crc-32';
import { ByteWriter } from '../../../scripts/core/byte-writer';
import type { Work } from '../../../scripts/core/work';
import { Sink } from '../../../scripts/storage/exchange/sink';
import { openTiles, TILE_SIDE } from './tile-pictures';

/** Each tile has its edge repeated round it, so that a viewer which filters does not blend it with the next. */
const SLOT = 2 * TILE_SIDE;
const MARGIN = TILE_SIDE / 2;

export type AlphaMode = 'OPAQUE' | 'MASK' | 'BLEND';

export class TextureSheet {
  private readonly pictures: readonly Uint8Array[];
  private readonly slots = new Map<number, number>();
  /** Slots along each side, a power of two. */
  private readonly across: number;

  constructor(tiles: readonly number[]) {
    this.pictures = tiles.map(openTiles());
    tiles.forEach((tile, slot) => this.slots.set(tile, slot));
    this.across = 2 ** Math.ceil(Math.log2(Math.max(1, tiles.length)) / 2);
  }

  /** From a place in a tile to the same place in the sheet. */
  locate(tile: number, [u, v]: readonly number[]): number[] {
    const slot = this.slots.get(tile) as number;
    const corner = [slot % this.across, Math.floor(slot / this.across)];
    return [u, v].map((share, i) => (corner[i] * SLOT + MARGIN + share * TILE_SIDE) / (this.across * SLOT));
  }

  alphaModeOf(tile: number): AlphaMode {
    const picture = this.pictures[this.slots.get(tile) as number];
    let mode: AlphaMode = 'OPAQUE';
    for (let at = 3; at < picture.length; at += 4) {
      if (picture[at] === 0) mode = 'MASK';
      else if (picture[at] < 255) return 'BLEND';
    }
    return mode;
  }

  *toPng(): Work<Uint8Array> {
    const side = this.across * SLOT;
    const sink = new Sink('zlib', 'thorough');
    const inTile = (pixel: number): number => Math.min(TILE_SIDE - 1, Math.max(0, (pixel % SLOT) - MARGIN));
    for (let y = 0; y < side; y++) {
      // Each row starts with its filter, which is none.
      const row = new Uint8Array(1 + side * 4);
      for (let x = 0; x < side; x++) {
        const picture = this.pictures[Math.floor(y / SLOT) * this.across + Math.floor(x / SLOT)];
        const at = (inTile(y) * TILE_SIDE + inTile(x)) * 4;
        for (let c = 0; picture && c < 4; c++) row[1 + x * 4 + c] = picture[at + c];
      }
      yield* sink.append(row).flush(1024);
    }
    const png = new ByteWriter().text('\x89PNG\r\n\x1a\n');
    const addChunk = (type: string, data: Uint8Array): void => {
      const body = new ByteWriter().text(type).append(data).drain();
      png.bigInt32(data.length).append(body).bigInt32(CRC32.buf(body));
    };
    // Eight bits each of red, green, blue and alpha, not interlaced.
    addChunk(
      'IHDR',
      new ByteWriter()
        .bigInt32(side)
        .bigInt32(side)
        .append(Uint8Array.of(8, 6, 0, 0, 0))
        .drain(),
    );
    addChunk('IDAT', yield* sink.finish());
    addChunk('IEND', new Uint8Array(0));
    return png.drain();
  }
}
