/** What the main scripts and the map's bundle know of each other. */
import type { Chart, MapZoom, ScreenContext } from '../../ui/screens/context';
import type { Landscape } from '../../worldgen/landscape';

/** What a map is painted from. */
export interface MapLand {
  readonly landscape: Landscape;
  /** The coordinates are those of a cell: see `EXPLORED_CELL_SHIFT`. */
  isExplored(cellX: number, cellZ: number): boolean;
  /** By `z * 16 + x`, the highest built block's y above its colour, as 0xYYRRGGBB, or 0. Null if nothing is built there. */
  builtTops(cx: number, cz: number): Int32Array | null;
}

export interface WorldMap {
  open(context: ScreenContext, zoom: MapZoom): Chart;
  close(): void;
  /** What is built in a chunk has changed, or has become known. */
  chunkChanged(cx: number, cz: number): void;
  /** Does one slice. False if there is none to do. */
  step(): boolean;
  /** Ends any movement, and paints all that is then in view. */
  finish(): void;
}
