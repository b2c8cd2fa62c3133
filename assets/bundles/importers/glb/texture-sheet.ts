/** A picture of the tiles that one build uses. */
import CRC32 from 'crc-32';
import { ByteWriter } from '../../../scripts/core/bytes/byte-writer';
import type { Work } from '../../../scripts/core/work';
import type { Bitmap } from '../../../scripts/ports/frame';
import { Sink } from '../../../scripts/storage/exchange/sink';
import { cutOutTile, tileSideOf } from './tile-pictures';

export type AlphaMode = 'OPAQUE' | 'MASK' | 'BLEND';

function findAlphaMode(picture: Uint8Array): AlphaMode {
  let mode: AlphaMode = 'OPAQUE';
  for (let at = 3; at < picture.length; at += 4) {
    if (picture[at] === 0) mode = 'MASK';
    else if (picture[at] < 255) return 'BLEND';
  }
  return mode;
}

export class TextureSheet {
  private readonly pictures: Uint8Array[] = [];
  private readonly modes: AlphaMode[] = [];
  private readonly slots = new Map<number, number>();
  /** Slots along each side, a power of two. */
  private readonly across: number;
  /** In pixels. A slot is twice that: the tile's edge is repeated round it, so that filtering does not blend in the next. */
  private readonly tileSide: number;

  constructor(
    private readonly tiles: readonly number[],
    private readonly atlas: Bitmap,
  ) {
    this.tileSide = tileSideOf(atlas);
    tiles.forEach((tile, slot) => this.slots.set(tile, slot));
    this.across = 2 ** Math.ceil(Math.log2(Math.max(1, tiles.length)) / 2);
  }

  /** From a place in a tile to the same place in the sheet. */
  locate(tile: number, [u, v]: readonly number[]): number[] {
    const slot = this.slots.get(tile) as number;
    const corner = [slot % this.across, Math.floor(slot / this.across)];
    return [u, v].map((share, i) => (corner[i] + 0.25 + share / 2) / this.across);
  }

  alphaModeOf(tile: number): AlphaMode {
    const slot = this.slots.get(tile) as number;
    return (this.modes[slot] ??= findAlphaMode(this.pictureIn(slot)));
  }

  private pictureIn(slot: number): Uint8Array {
    return (this.pictures[slot] ??= cutOutTile(this.atlas, this.tiles[slot]));
  }

  /** A row of the sheet's pixels, after its filter, which is none. */
  private rowAt(y: number): Uint8Array {
    const { across, tileSide } = this;
    const slotSide = 2 * tileSide;
    const pixels = new Int32Array(across * slotSide);
    const first = Math.floor(y / slotSide) * across;
    const tileY = Math.min(tileSide - 1, Math.max(0, (y % slotSide) - tileSide / 2));
    for (let i = 0; i < across && first + i < this.tiles.length; i++) {
      const line = new Int32Array(this.pictureIn(first + i).buffer, tileY * tileSide * 4, tileSide);
      const left = i * slotSide;
      pixels.fill(line[0], left, left + tileSide).fill(line[tileSide - 1], left + tileSide, left + slotSide);
      pixels.set(line, left + tileSide / 2);
    }
    const row = new Uint8Array(1 + pixels.byteLength);
    row.set(new Uint8Array(pixels.buffer), 1);
    return row;
  }

  *toPng(): Work<Uint8Array> {
    const side = this.across * 2 * this.tileSide;
    const sink = new Sink('zlib', 'thorough');
    for (let y = 0; y < side; y++) yield* sink.append(this.rowAt(y)).flush(1024);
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
