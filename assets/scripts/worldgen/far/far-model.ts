/**
 * What is built in one chunk, as it can be seen from afar: for each column, the vertical runs of cells that are not the
 * land's own. Columns go x fastest, and each entry starts with a byte:
 *
 *   from `REPEAT` up   the column before is repeated 1 to 128 times. Before the first there is an empty one
 *   0                  an empty column
 *   1 to `MOST_RUNS`   that many runs, after the three bytes `FLOOR`, `SURFACE` and `SOIL`
 *
 * A run is its lowest y, its highest y and its place in the palette. The lowest run comes first.
 */
export interface FarModel {
  /** Cells. The first is air. */
  readonly palette: readonly number[];
  readonly columns: Uint8Array;
}

export const REPEAT = 128;
export const MOST_RUNS = 32;
export const LARGEST_PALETTE = 256;

/** From the start of an entry: the y of the topmost block of land that is left under the runs. */
export const FLOOR = 1;
/** The y of the topmost ground or water as the land was made. */
export const SURFACE = 2;
/** The ground's place in the palette, or 0 where the horizon is level and exact, as on water. */
export const SOIL = 3;
export const FIRST_RUN = 4;
export const RUN_BYTES = 3;

export const NOTHING_BUILT: FarModel = { palette: [], columns: new Uint8Array(0) };

/** Models are stored and meshed by the *tile*, a square of 4×4 chunks, which are numbered along x and then z. A region has 4×4 tiles. */
export const FAR_TILE_SIDE = 64;
export const FAR_TILE_CHUNKS = 16;

/** Writes where each of the 256 columns has its entry, or −1 if it is empty. False if the entries do not fit. */
export function indexColumns(columns: Uint8Array, entries: Int32Array): boolean {
  let [column, at, entry] = [0, 0, -1];
  while (at < columns.length && column < 256) {
    const first = columns[at];
    if (first >= REPEAT) {
      for (const end = column + first - REPEAT + 1; column < end; column++) entries[column] = entry;
      at++;
    } else {
      entries[column++] = entry = first === 0 ? -1 : at;
      at += first === 0 ? 1 : FIRST_RUN + first * RUN_BYTES;
    }
  }
  entries.fill(-1, column);
  return at === columns.length && column <= 256;
}

/** For a model that was stored or sent. */
export function isSoundModel({ palette, columns }: FarModel): boolean {
  const entries = new Int32Array(256);
  if (palette.length > LARGEST_PALETTE || !indexColumns(columns, entries)) return false;
  for (let column = 0; column < 256; column++) {
    const entry = entries[column];
    if (entry < 0 || entry === entries[column - 1]) continue;
    if (columns[entry] > MOST_RUNS || columns[entry + SOIL] >= palette.length) return false;
    const end = entry + FIRST_RUN + columns[entry] * RUN_BYTES;
    for (let at = entry + FIRST_RUN, below = -1; at < end; below = columns[at + 1], at += RUN_BYTES)
      if (columns[at] <= below || columns[at + 1] < columns[at] || columns[at + 2] >= palette.length)
        return false;
  }
  return true;
}

export function isSameModel(a: FarModel, b: FarModel): boolean {
  return isSameList(a.palette, b.palette) && isSameList(a.columns, b.columns);
}

export function isSameList<T>(a: ArrayLike<T>, b: ArrayLike<T>): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
