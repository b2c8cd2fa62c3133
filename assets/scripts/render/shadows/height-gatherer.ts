import { tabulateLowBytes } from '../../registry/blocks/block-table';
import { IS_BULKY } from '../../registry/blocks/block-traits';
import type { Chunk } from '../../voxel/chunk';
import type { ChunkGrid } from '../../voxel/chunk-grid';
import { columnTop } from '../../voxel/column-top';
import type { Tile, TileSet } from '../horizon/tile-set';
import { cellSide, TILE_CORNERS, tileSide } from '../horizon/tiles';
import type { ShadowField } from './shadow-field';

const CASTS_SHADOW = tabulateLowBytes(
  ({ id, form }) => form === 'leaves' || (IS_BULKY[id] !== 0 && form !== 'glass'),
);

/** Blocks by which the horizon's coarse height is lowered where it stands in for a chunk that is not loaded. */
const COARSE_MARGIN = 4;

/**
 * Copies heights into the two shadow fields, a little at a time: the near one's from chunks, the far one's from tiles.
 */
export class HeightGatherer {
  /** For each of the near field's 16×16 chunks, wrapped: whether its heights are out of date. */
  private readonly staleChunks = new Uint8Array(256);
  private staleCount = 0;
  private tilesToCopy: Tile[] = [];
  private seenTiles = -1;
  private isPlaced = false;

  constructor(
    private readonly world: ChunkGrid,
    private readonly tiles: TileSet,
    private readonly near: ShadowField,
    private readonly far: ShadowField,
  ) {}

  get isBusy(): boolean {
    return this.staleCount > 0 || this.tilesToCopy.length > 0;
  }

  get isCopyingHorizon(): boolean {
    return this.tilesToCopy.length > 0;
  }

  /** Heights and shadows must fit in a byte, so the top layer of the world casts no shadow. */
  private get highest(): number {
    return this.near.worldHeight - 1;
  }

  /** Clears both fields, so that all their heights are copied again. */
  reset(): void {
    this.near.heights.fill(0);
    this.far.heights.fill(0);
    this.tilesToCopy = [];
    this.isPlaced = false;
    this.seenTiles = -1;
  }

  /** Centres the near field on a chunk, and the far one on the horizon, once that has no tile to wait for. */
  follow(cx: number, cz: number, isHorizonSettled: boolean): void {
    const { near, far, tiles } = this;
    if (near.west !== (cx - 8) * 16 || near.north !== (cz - 8) * 16 || !this.isPlaced) {
      for (let i = 0; i < 256; i++) {
        const x = cx - 8 + (i & 15);
        const z = cz - 8 + (i >> 4);
        if (!this.isPlaced || !near.contains(x * 16, z * 16)) this.markStale(x, z);
      }
      near.west = (cx - 8) * 16;
      near.north = (cz - 8) * 16;
      near.invalidateAll();
      this.isPlaced = true;
    }
    if (this.seenTiles === tiles.version || !isHorizonSettled) return;
    this.seenTiles = tiles.version;
    far.west = Math.floor(tiles.centreX / far.texelSide) - far.size / 2;
    far.north = Math.floor(tiles.centreZ / far.texelSide) - far.size / 2;
    far.heights.fill(0);
    this.tilesToCopy = tiles.shown.slice();
  }

  /** Call when a chunk has been loaded or rewritten, or is about to be unloaded. */
  chunkChanged(cx: number, cz: number): void {
    if (this.near.contains(cx * 16, cz * 16)) this.markStale(cx, cz);
  }

  cellChanged(chunk: Chunk, index: number): void {
    const { near } = this;
    const x = chunk.cx * 16 + (index & 15);
    const z = chunk.cz * 16 + ((index >> 4) & 15);
    if (!near.contains(x, z)) return;
    const before = near.heights[near.indexOf(x, z)];
    if ((index >> 8) + 1 < before) return;
    const height = columnTop(chunk, x, z, CASTS_SHADOW, Math.min(this.highest, chunk.height)) + 1;
    near.heights[near.indexOf(x, z)] = height;
    if (height !== before) near.invalidate(x, z, 1);
  }

  /** Does a slice of the work. False if there is none. */
  step(): boolean {
    if (this.tilesToCopy.length > 0) {
      for (const tile of this.tilesToCopy.splice(-12)) if (tile.isBuilt) this.copyTile(tile);
      if (this.tilesToCopy.length === 0) this.farChanged();
      return true;
    }
    if (this.staleCount === 0) return false;
    // A chunk that is not loaded costs little, so a slice takes several.
    for (let i = 0; i < 8 && this.staleCount > 0 && !this.copyNextChunk();) i++;
    return true;
  }

  /** Copies one stale chunk. True if it was loaded. */
  private copyNextChunk(): boolean {
    const place = this.staleChunks.indexOf(1);
    const [west, north] = [this.near.west >> 4, this.near.north >> 4];
    this.staleChunks[place] = 0;
    this.staleCount--;
    return this.copyChunk(west + ((place - west) & 15), north + (((place >> 4) - north) & 15));
  }

  private markStale(cx: number, cz: number): void {
    const place = ((cz & 15) << 4) | (cx & 15);
    this.staleCount += 1 - this.staleChunks[place];
    this.staleChunks[place] = 1;
  }

  private farChanged(): void {
    const { near, far, world } = this;
    far.invalidateAll();
    near.invalidateAll();
    for (let i = 0; i < 256; i++) {
      const cx = (near.west >> 4) + (i & 15);
      const cz = (near.north >> 4) + (i >> 4);
      if (world.chunkAt(cx, cz) === null) this.markStale(cx, cz);
    }
  }

  private copyChunk(cx: number, cz: number): boolean {
    const { near, far } = this;
    const chunk = this.world.chunkAt(cx, cz);

    const guess = Math.max(0, far.heights[far.indexOf(cx, cz)] - COARSE_MARGIN);
    const start = near.indexOf(cx * 16, cz * 16);
    for (let z = 0; z < 16; z++) {
      if (chunk === null) near.heights.fill(guess, start + z * near.size, start + z * near.size + 16);
      else if ((z & 3) === 0) for (let x = 0; x < 16; x += 4) this.copySquare(chunk, x, z, start);
    }
    near.invalidate(cx * 16, cz * 16, 16);
    return chunk !== null;
  }

  /** Copies 4×4 heights. The octree skips the air and water above them all, which may be most of the world's height. */
  private copySquare(chunk: Chunk, west: number, north: number, chunkStart: number): void {
    const { heights, size } = this.near;
    let y = Math.min(this.highest, chunk.height) - 1;
    for (let span: number; y >= 0 && (span = chunk.octree.emptySpan(west, y, north)) !== 0;)
      y = (y & ~span) - 1;
    const { bytes } = chunk.low;
    const casts = CASTS_SHADOW;
    for (let z = north; z < north + 4; z++) {
      for (let x = west; x < west + 4; x++) {
        let index = (y << 8) | (z << 4) | x;
        while (index >= 0 && !casts[bytes[index >> 12][index & 4095]]) index -= 256;
        heights[chunkStart + z * size + x] = (index >> 8) + 1;
      }
    }
  }

  /** Takes the height at the middle of each far texel in a tile. */
  private copyTile({ ring, tx, tz, mesh: { heights } }: Tile): void {
    const { far } = this;
    const texels = tileSide(ring) / far.texelSide;
    const cell = cellSide(ring);
    for (let row = 0; row < texels; row++) {
      const z = row * far.texelSide + (far.texelSide >> 1);
      const south = z & (cell - 1);
      for (let column = 0; column < texels; column++) {
        if (!far.contains(tx * texels + column, tz * texels + row)) continue;
        const x = column * far.texelSide + (far.texelSide >> 1);
        const east = x & (cell - 1);
        const i = ((z - south) / cell) * TILE_CORNERS + (x - east) / cell;
        const northern = heights[i] * (cell - east) + heights[i + 1] * east;
        const southern = heights[i + TILE_CORNERS] * (cell - east) + heights[i + TILE_CORNERS + 1] * east;
        const height = (northern * (cell - south) + southern * south) >> (2 * (3 + ring));
        far.heights[far.indexOf(tx * texels + column, tz * texels + row)] = Math.min(this.highest, height);
      }
    }
  }
}
