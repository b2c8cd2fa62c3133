import { farLookOf } from '../../render/far/far-looks';
import { SHAPES } from '../../render/far/far-mesh';
import type { ChunkModel } from '../../storage/far/far-supply';
import { chunkKey } from '../../voxel/coordinates';
import {
  FAR_TILE_CHUNKS,
  type FarModel,
  FIRST_RUN,
  indexColumns,
  isSameModel,
  NOTHING_BUILT,
  RUN_BYTES,
} from '../../worldgen/far/far-model';

/** The far models that are at hand. A changed chunk's takes the place of what the generator built there. */
export class FarIndex {
  /** Each hears of every chunk whose model has arrived or changed. */
  readonly listeners: ((cx: number, cz: number) => void)[] = [];
  /** By `chunkKey`. */
  private readonly generated = new Map<number, FarModel>();
  private readonly changed = new Map<number, FarModel>();

  get bytes(): number {
    let bytes = 0;
    for (const models of [this.generated, this.changed])
      models.forEach(({ columns }) => (bytes += columns.length));
    return bytes;
  }

  modelAt(cx: number, cz: number): FarModel {
    const key = chunkKey(cx, cz);
    return this.changed.get(key) ?? this.generated.get(key) ?? NOTHING_BUILT;
  }

  /** By the chunk's number in the tile. */
  modelsOfTile(tx: number, tz: number): FarModel[] {
    return Array.from({ length: FAR_TILE_CHUNKS }, (_, i) =>
      this.modelAt(tx * 4 + (i & 3), tz * 4 + (i >> 2)),
    );
  }

  set({ cx, cz, model }: ChunkModel, isChanged: boolean): void {
    const before = this.modelAt(cx, cz);
    (isChanged ? this.changed : this.generated).set(chunkKey(cx, cz), model);
    if (!isSameModel(before, this.modelAt(cx, cz))) for (const listener of this.listeners) listener(cx, cz);
  }

  /** The listeners are not told. */
  forgetRegion(rx: number, rz: number): void {
    for (let i = 0; i < 256 && this.changed.size + this.generated.size > 0; i++) {
      const key = chunkKey(rx * 16 + (i & 15), rz * 16 + (i >> 4));
      this.changed.delete(key);
      this.generated.delete(key);
    }
  }

  /**
   * What is built in a chunk as seen from above, by `z * 16 + x`: the y of its highest block in the top byte and that
   * block's 0xRRGGBB below, or 0 where there is none. Null if nothing is known to be built in the chunk.
   */
  topsOf(cx: number, cz: number): Int32Array | null {
    const { palette, columns } = this.modelAt(cx, cz);
    if (columns.length === 0) return null;
    const tops = new Int32Array(256);
    const looks = palette.map(farLookOf);
    indexColumns(columns, tops);
    return tops.map((entry) => {
      for (let run = entry < 0 ? -1 : columns[entry] - 1; run >= 0; run--) {
        const at = entry + FIRST_RUN + run * RUN_BYTES;
        const { shape, top } = looks[columns[at + 2]];
        if (shape !== SHAPES.none) return (columns[at + 1] << 24) | top;
      }
      return 0;
    });
  }
}
