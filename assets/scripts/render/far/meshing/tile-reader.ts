import { FIRST_RUN, FLOOR, indexColumns, RUN_BYTES, SOIL, SURFACE } from '../../../worldgen/far/far-model';
import { type PaintedModel, SHAPES } from '../far-mesh';
import { FOOTING, GLOWS } from './paint';
import { columnAt, type RunGrid } from './run-grid';

/** Something slim, which stands in one column and hides nothing beside it. Heights are in half blocks. */
export interface Fitting {
  readonly chunk: number;
  /** In the tile. */
  readonly x: number;
  readonly z: number;
  readonly bottom: number;
  top: number;
  readonly paint: number;
  readonly light: number;
}

/** The least light that makes a lamp. A glowing moss or a furnace's embers do not carry. */
const LAMP_LIGHT = 7;

/** Puts a tile's models into the finest grid, and lists their posts and lamps in the order of the chunks. */
export class TileReader {
  readonly posts: Fitting[] = [];
  readonly lamps: Fitting[] = [];
  private readonly entries = new Int32Array(256);

  constructor(private readonly grid: RunGrid) {}

  *read(models: readonly PaintedModel[]): Generator<void, void> {
    const { entries, grid } = this;
    for (let chunk = 0; chunk < models.length; chunk++) {
      if (models[chunk].columns.length === 0) continue;
      grid.chunks |= 1 << chunk;
      indexColumns(models[chunk].columns, entries);
      for (let i = 0; i < 256; i++) {
        if (entries[i] >= 0) this.readColumn(models[chunk], entries[i], chunk, i);
        if ((i & 63) === 63) yield;
      }
    }
  }

  private readColumn({ looks, columns }: PaintedModel, entry: number, chunk: number, column: number): void {
    const { grid, posts } = this;
    const x = (chunk & 3) * 16 + (column & 15);
    const z = (chunk >> 2) * 16 + (column >> 4);
    const soil = columns[entry + SOIL] === 0 ? 0 : looks[columns[entry + SOIL]].top | FOOTING;
    grid.beginColumn(columnAt(x, z), 2 * columns[entry + FLOOR] + 2, 2 * columns[entry + SURFACE] + 2, soil);
    const end = entry + FIRST_RUN + columns[entry] * RUN_BYTES;
    for (let at = entry + FIRST_RUN; at < end; at += RUN_BYTES) {
      const { shape, top: topColor, side, light } = looks[columns[at + 2]];
      const bottom = 2 * columns[at];
      const top = 2 * columns[at + 1] + 2;
      const flags = light >= LAMP_LIGHT ? GLOWS : 0;
      const paint = side | flags;
      if (flags !== 0) this.lamps.push({ chunk, x, z, bottom, top, paint, light });
      if (shape === SHAPES.post) {
        const last = posts[posts.length - 1] as Fitting | undefined;
        if (last?.top === bottom && last.x === x && last.z === z && last.paint === paint) last.top = top;
        else posts.push({ chunk, x, z, bottom, top, paint, light });
      } else if (shape !== SHAPES.none) {
        // A stack of halves is drawn without the slits between them.
        const from = shape === SHAPES.upper ? bottom + 1 : bottom;
        grid.add(from, shape === SHAPES.lower ? top - 1 : top, topColor | flags, paint);
      }
    }
  }
}
