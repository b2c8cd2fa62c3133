import type { ChunkMeshes } from '../chunks/chunk-meshes';
import { MOST_CENTRE_LAG, type Tile, type TileSet } from './tile-set';
import { PATCH_SIDE_X, PATCH_SIDE_Z, patchesPerSide, tileSide } from './tiles';

const [SOUTH, EAST, NORTH, WEST] = [0, 1, 2, 3];

/** Finds the quads of a tile that are to be drawn: the patches that blocks do not cover, and the skirts that they need. */
export class TileRuns {
  /**
   * Rows of bits for a tile's patches, with a margin of one all round. A bit is set where the same surface is drawn, and
   * no blocks.
   */
  private readonly bare = new Int32Array(patchesPerSide(0) + 2);
  private bounds: number[] = [];
  /** Where the tile's own entries start in `bounds`. */
  private first = 0;

  constructor(
    private readonly tiles: TileSet,
    private readonly meshes: ChunkMeshes,
  ) {}

  /** Appends the start and the end of each run, and returns the new length. A tile with none gets one that is empty. */
  addBounds(tile: Tile, bounds: number[]): number {
    const { bare } = this;
    const { starts } = tile.mesh;
    const across = patchesPerSide(tile.ring);
    const inner = (2 << across) - 2;
    this.bounds = bounds;
    this.first = bounds.length;
    this.findBare(tile, across, inner);
    for (let row = 0; row < across; row++) {
      const here = bare[row + 1] & inner;
      if (here === inner) this.add(starts[row * across], starts[(row + 1) * across]);
      for (let column = 0, patch = row * across; here !== inner && here >> column !== 0; column++, patch++)
        if (here & (2 << column)) this.add(starts[patch], starts[patch + 1]);
    }
    for (let row = 0; row < across; row++) {
      const here = bare[row + 1];
      const atEdge = here & inner & ~(bare[row] & bare[row + 2] & (here >> 1) & (here << 1));
      for (let column = 0; atEdge >> column !== 0; column++)
        if (atEdge & (2 << column)) this.addSkirts(tile, across, row, column);
    }
    if (bounds.length === this.first) bounds.push(0, 0);
    return bounds.length;
  }

  private findBare(tile: Tile, across: number, inner: number): void {
    const { bare, meshes } = this;
    const { ring, tx, tz } = tile;
    bare.fill(inner | (this.isJoined(tile, WEST) ? 1 : 0) | (this.isJoined(tile, EAST) ? 2 << across : 0));
    if (!this.isJoined(tile, NORTH)) bare[0] = 0;
    if (!this.isJoined(tile, SOUTH)) bare[across + 1] = 0;
    if (ring > 0 || !meshes.mayCover(tx * across, tz * across, across)) return;
    for (let row = 0; row < bare.length; row++)
      bare[row] &= ~meshes.shownInRow(tx * across - 1, tz * across - 1 + row, across + 2);
  }

  /** Whether the tile on one side meets it without a crack. */
  private isJoined({ ring, tx, tz, manner }: Tile, side: number): boolean {
    const next = this.tiles.at(ring, tx + PATCH_SIDE_X[side], tz + PATCH_SIDE_Z[side]);
    return next !== null && next.isShown && next.manner === manner;
  }

  private addSkirts({ ring, tx, tz, mesh }: Tile, across: number, row: number, column: number): void {
    const half = tileSide(ring) / across / 2;
    const east = (2 * (tx * across + column) + 1) * half - this.tiles.centreX;
    const south = (2 * (tz * across + row) + 1) * half - this.tiles.centreZ;
    for (let side = 0, run = across * across + (row * across + column) * 4; side < 4; side++, run++) {
      const stepX = PATCH_SIDE_X[side];
      const stepZ = PATCH_SIDE_Z[side];
      if (this.bare[row + 1 + stepZ] & (1 << (column + 1 + stepX))) continue;
      // A skirt that faces away from anywhere the camera can be is never seen.
      if (stepX * east + stepZ * south + half <= MOST_CENTRE_LAG)
        this.add(mesh.starts[run], mesh.starts[run + 1]);
    }
  }

  private add(start: number, end: number): void {
    const { bounds } = this;
    const last = bounds.length - 1;
    if (last > this.first && bounds[last] === start) bounds[last] = end;
    else bounds.push(start, end);
  }
}
