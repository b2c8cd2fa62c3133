/**
 * The tiles around the player, as a quadtree: a tile is replaced by its four children when the centre comes near. Old
 * tiles are drawn until all that replace them are built, so no gap ever opens.
 */
import type { ChunkMeshes } from '../chunks/chunk-meshes';
import { tileSide, type TileMesh } from './tiles';
import { HORIZON_QUAD_WORDS } from './vertex';

export interface HorizonSize {
  /** Blocks to the far edge, and to that of the chunks. */
  readonly radius: number;
  readonly blockRadius: number;
  /** The height of ring 0's terraces. */
  readonly step: number;
  /** Whether the land is drawn as a relief, whose distant tiles are plainer. */
  readonly isRelief?: boolean;
}

/** The most blocks between the camera and the centre, along an axis. */
export const MOST_CENTRE_LAG = 32;

/**
 * Blocks that ring 0 extends past the block radius, to allow for the far corners of chunks and for the centre's lag.
 */
const INNER_MARGIN = 56;

/** A tile is distant from this ring out, and otherwise from the second of these many blocks until it is within the first. */
const FIRST_DISTANT_RING = 2;
const DISTANT = [400, 464];

const EMPTY: TileMesh = {
  words: new Int32Array(0),
  starts: new Int32Array(1),
  heights: new Uint8Array(0),
  top: 0,
  bottom: 0,
};

export class Tile {
  mesh = EMPTY;
  isWanted = true;
  isShown = false;
  /** It has no mesh, or one that is out of date. */
  isStale = true;
  /** Whether it should be built as a distant tile. */
  isDistant = false;
  /** Tiles of a ring that were built in the same manner have the same number here, and meet without a crack. */
  manner = 0;

  constructor(
    readonly ring: number,
    readonly tx: number,
    readonly tz: number,
  ) {}

  get isBuilt(): boolean {
    return this.mesh !== EMPTY;
  }
}

/** The tiles that are kept never span 256 of a ring: a long jump clears them. */
function keyOf(ring: number, tx: number, tz: number): number {
  return (ring << 16) | ((tz & 255) << 8) | (tx & 255);
}

export class TileSet {
  size: HorizonSize = { radius: 0, blockRadius: 0, step: 4 };
  centreX = 0;
  centreZ = 0;
  /** The tiles that are drawn. They do not overlap. */
  readonly shown: Tile[] = [];
  /** Changes whenever `shown` or a mesh in it does. */
  version = 0;
  /** The tiles that should be drawn once they are built, nearest first. */
  wanted: Tile[] = [];
  /** The memory of the tiles' meshes. */
  bytes = 0;
  private readonly tiles = new Map<number, Tile>();
  private isPlaced = false;
  private hasChanged = false;
  /**
   * If a coarse tile is standing in for finer ones, the `coverVersion` of the chunk meshes at that time. Otherwise −1.
   */
  private standInCover = -1;

  constructor(private readonly meshes: ChunkMeshes) {}

  /** Whether chunks may have been meshed inside a coarse tile, which would then be drawn over them. */
  get mayOverlap(): boolean {
    return this.standInCover >= 0 && this.standInCover !== this.meshes.coverVersion;
  }

  get outerRing(): number {
    return this.size.radius > 1024 ? 3 : 2;
  }

  /** Tiles with terraces of another height stay on show until they are built again. */
  resize(size: HorizonSize): void {
    if (size.step !== this.size.step) this.tiles.forEach((tile) => (tile.isStale = true));
    this.size = size;
    this.isPlaced = false;
  }

  /** The centre follows the player's chunk, once that is two away. True if it moves. */
  follow(cx: number, cz: number): boolean {
    const distance = Math.max(Math.abs(cx * 16 + 8 - this.centreX), Math.abs(cz * 16 + 8 - this.centreZ));
    if (this.isPlaced && distance <= 16) return false;
    if (distance > 2 * this.size.radius) this.clear();
    this.centreX = cx * 16 + 8;
    this.centreZ = cz * 16 + 8;
    this.isPlaced = this.hasChanged = true;
    this.tiles.forEach((tile) => (tile.isWanted = false));
    this.wanted = [];
    this.forEachRoot((ring, tx, tz) => this.want(ring, tx, tz));
    this.wanted.sort((a, b) => this.gapTo(a.ring, a.tx, a.tz) - this.gapTo(b.ring, b.tx, b.tz));
    return true;
  }

  at(ring: number, tx: number, tz: number): Tile | null {
    const tile = this.tiles.get(keyOf(ring, tx, tz));
    return tile !== undefined && tile.tx === tx && tile.tz === tz ? tile : null;
  }

  /** Copies the mesh. */
  install(tile: Tile, { words, starts, heights, top, bottom }: TileMesh): void {
    const copy = words.slice(0, starts[starts.length - 1] * HORIZON_QUAD_WORDS);
    this.release(tile);
    this.bytes += copy.byteLength;
    tile.mesh = { words: copy, starts: starts.slice(), heights: heights.slice(), top, bottom };
    tile.manner = tile.isDistant ? -this.size.step : this.size.step;
    this.hasChanged = true;
  }

  /** Brings `shown` up to date, and drops the tiles that are no longer of use. */
  update(): void {
    if (!this.hasChanged && !this.mayOverlap) return;
    this.hasChanged = false;
    this.standInCover = -1;
    for (const tile of this.shown.splice(0)) tile.isShown = false;
    this.forEachRoot((ring, tx, tz) => this.show(ring, tx, tz));
    for (const tile of this.shown) tile.isShown = true;
    this.tiles.forEach((tile, key) => {
      if (tile.isWanted || tile.isShown) return;
      this.release(tile);
      this.tiles.delete(key);
    });
    this.version++;
  }

  clear(): void {
    this.tiles.forEach((tile) => {
      tile.isWanted = false;
      this.release(tile);
    });
    this.tiles.clear();
    this.shown.length = 0;
    this.wanted = [];
    this.isPlaced = false;
    this.version++;
  }

  private release(tile: Tile): void {
    this.bytes -= tile.mesh.words.byteLength;
    tile.mesh = EMPTY;
  }

  private forEachRoot(visit: (ring: number, tx: number, tz: number) => void): void {
    const { outerRing, centreX, centreZ } = this;
    const reach = this.size.radius + MOST_CENTRE_LAG;
    const side = tileSide(outerRing);
    for (let tz = Math.floor((centreZ - reach) / side); tz * side < centreZ + reach; tz++) {
      for (let tx = Math.floor((centreX - reach) / side); tx * side < centreX + reach; tx++) {
        if (this.gapTo(outerRing, tx, tz) < reach * reach) visit(outerRing, tx | 0, tz | 0);
      }
    }
  }

  private want(ring: number, tx: number, tz: number): void {
    if (this.splits(ring, tx, tz)) {
      for (let child = 0; child < 4; child++)
        this.want(ring - 1, tx * 2 + (child & 1), tz * 2 + (child >> 1));
      return;
    }
    const tile = this.at(ring, tx, tz) ?? new Tile(ring, tx, tz);
    const limit = DISTANT[tile.isDistant || !tile.isBuilt ? 0 : 1];
    const isDistant =
      this.size.isRelief === true &&
      (ring >= FIRST_DISTANT_RING || this.gapTo(ring, tx, tz) >= limit * limit);
    if (isDistant !== tile.isDistant) tile.isStale = true;
    tile.isDistant = isDistant;
    tile.isWanted = true;
    this.tiles.set(keyOf(ring, tx, tz), tile);
    this.wanted.push(tile);
  }

  /** Shows the best that is built for a square. False if some of it is left bare. */
  private show(ring: number, tx: number, tz: number): boolean {
    const { shown } = this;
    const tile = this.at(ring, tx, tz);
    const before = shown.length;
    if (!tile?.isBuilt || !tile.isWanted) {
      let isWhole = ring > 0;
      for (let child = 0; child < 4 && ring > 0; child++) {
        if (!this.show(ring - 1, tx * 2 + (child & 1), tz * 2 + (child >> 1))) isWhole = false;
      }
      // Only ring 0 can leave out single chunks, so a coarser tile is not drawn where there are blocks.
      if (isWhole || !tile?.isBuilt || (ring > 0 && this.holdsBlocks(tile))) return isWhole;
      if (ring > 0) this.standInCover = this.meshes.coverVersion;
    }
    shown.length = before;
    shown.push(tile);
    return true;
  }

  private holdsBlocks({ ring, tx, tz }: Tile): boolean {
    const { meshes } = this;
    return meshes.columns.some(
      ({ cx, cz }) => cx >> (2 + ring) === tx && cz >> (2 + ring) === tz && meshes.shownAt(cx, cz),
    );
  }

  private splits(ring: number, tx: number, tz: number): boolean {
    const reach = ring > 0 ? (this.size.blockRadius + INNER_MARGIN) << (ring - 1) : 0;
    return this.gapTo(ring, tx, tz) < reach * reach;
  }

  /** The squared distance from the centre to the nearest part of a tile. */
  private gapTo(ring: number, tx: number, tz: number): number {
    const side = tileSide(ring);
    const gapX = Math.max(0, tx * side - this.centreX, this.centreX - (tx + 1) * side);
    const gapZ = Math.max(0, tz * side - this.centreZ, this.centreZ - (tz + 1) * side);
    return gapX * gapX + gapZ * gapZ;
  }
}
