import type { ChunkMeshes } from '../../render/chunks/chunk-meshes';
import { TileSet, type HorizonSize, type Tile } from '../../render/horizon/tile-set';
import { tileSide, type TileMesh, type TileOrder } from '../../render/horizon/tiles';
import type { Job } from '../jobs/job';
import { readTileOrder, writeTileOrder } from '../jobs/messages';

/** The landmarks of a square of chunks, as a tile's order lists them, or undefined if not yet known. */
type LandmarkSource = (cx: number, cz: number, chunks: number) => number[] | undefined;

/** While more tiles are coming, new ones are shown only once in this many frames, since showing them takes time. */
const SHOW_EVERY = 8;

/** Decides which horizon tile is built next. */
export class HorizonStreamer {
  readonly tiles: TileSet;
  /** Counts the tiles that have been built. */
  tilesBuilt = 0;
  /** Nearest first. */
  private waiting: Tile[] = [];
  private framesWaited = 0;
  private readonly active = new Map<Job, Tile>();

  constructor(
    meshes: ChunkMeshes,
    private readonly findLandmarks: LandmarkSource,
  ) {
    this.tiles = new TileSet(meshes);
  }

  get pending(): number {
    return this.waiting.length + this.active.size;
  }

  resize(size: HorizonSize): void {
    if (JSON.stringify(size) === JSON.stringify(this.tiles.size)) return;
    this.tiles.resize(size);
    this.cancel(() => true);
    this.plan();
  }

  follow(cx: number, cz: number): void {
    if (!this.tiles.follow(cx, cz)) return;
    this.framesWaited = SHOW_EVERY;
    this.cancel((tile, job) => !tile.isWanted || tile.isDistant !== orderOf(job).isDistant);
    this.plan();
  }

  /** Call once a frame. */
  show(): void {
    if (this.pending > 0 && ++this.framesWaited < SHOW_EVERY && !this.tiles.mayOverlap) return;
    this.framesWaited = 0;
    this.tiles.update();
  }

  clear(): void {
    this.tiles.clear();
    this.cancel(() => true);
    this.plan();
  }

  /** A chunk's landmarks have changed. */
  invalidate(cx: number, cz: number): void {
    for (let ring = 0; ring <= this.tiles.outerRing; ring++) {
      const invalid = this.tiles.at(ring, cx >> (2 + ring), cz >> (2 + ring));
      if (invalid === null) continue;
      invalid.isStale = true;
      this.cancel((tile) => tile === invalid);
    }
    this.plan();
  }

  next(): Job | null {
    const { waiting } = this;
    for (let i = 0; i < waiting.length; i++) {
      const { ring, tx, tz, isDistant } = waiting[i];
      const chunks = tileSide(ring) >> 4;
      const landmarks = this.findLandmarks(tx * chunks, tz * chunks, chunks);
      if (!landmarks) continue;
      const input = writeTileOrder(ring, this.tiles.size.step << ring, isDistant, landmarks);
      const job: Job = { kind: 'horizon', cx: tx, cz: tz, input, cancelled: false };
      this.active.set(job, waiting.splice(i, 1)[0]);
      return job;
    }
    return null;
  }

  built(job: Job, mesh: TileMesh): void {
    const tile = this.active.get(job);
    if (!tile) return;
    this.active.delete(job);
    tile.isStale = false;
    this.tiles.install(tile, mesh);
    this.tilesBuilt++;
  }

  private cancel(isUnwanted: (tile: Tile, job: Job) => boolean): void {
    this.active.forEach((tile, job) => {
      if (!isUnwanted(tile, job)) return;
      job.cancelled = true;
      this.active.delete(job);
    });
  }

  private plan(): void {
    const underWay = Array.from(this.active.values());
    this.waiting = this.tiles.wanted.filter((tile) => tile.isStale && !underWay.includes(tile));
  }
}

function orderOf({ cx, cz, input }: Job): TileOrder {
  return readTileOrder(cx, cz, input as Uint8Array);
}
