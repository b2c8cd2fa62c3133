import type { MapLand } from '../../../scripts/client/bundles/map-exports';
import type { Bitmap } from '../../../scripts/ports/frame';
import type { Painter } from '../../../scripts/ui/drawing/painter';
import type { Viewport } from '../viewport';
import { BUILD_LEVEL, paintTile } from './tile-painter';
import { type TileAddress, tileSide } from './tile-survey';

/** A pixel of a tile is drawn at least this many interface units wide. */
const SMALLEST_PIXEL = 1.5;
/** A coarser level is used rather than show more tiles than this, so that they all fit the interface's texture. */
const MOST_SHOWN = 48;
/** A tile takes 16 KB. These many are kept while the map is open, and while it is shut. */
const MOST_KEPT = 160;
const MOST_KEPT_AT_REST = 48;
/** Tiles this many levels coarser are painted first, so that the whole view has a rough picture soon. */
const SKETCH_LEVELS = 2;
const COARSEST_LEVEL = 8;

interface Tile {
  /** Null if it is all blank paper. */
  readonly bitmap: Bitmap | null;
  /** It is still shown, until it has been painted again. */
  isOutdated: boolean;
}

function addressAt(level: number, x: number, z: number): TileAddress {
  const side = tileSide(level);
  return { level, west: Math.floor(x / side) * side, north: Math.floor(z / side) * side };
}

function keyOf({ level, west, north }: TileAddress): string {
  return `${level} ${west} ${north}`;
}

/** Those in the middle come first. */
function tilesIn(view: Viewport, level: number): TileAddress[] {
  const side = tileSide(level);
  const { x, y, w, h } = view.rect;
  const [east, south] = view.toWorld(x + w, y + h);
  const first = addressAt(level, ...view.toWorld(x, y));
  const tiles: TileAddress[] = [];
  for (let north = first.north; north < south; north += side)
    for (let west = first.west; west < east; west += side) tiles.push({ level, west, north });
  const distanceTo = ({ west, north }: TileAddress): number =>
    Math.hypot(west + side / 2 - view.x, north + side / 2 - view.z);
  return tiles.sort((a, b) => distanceTo(a) - distanceTo(b));
}

/** Paints the tiles that a view needs, a slice at a time, and keeps the latest. */
export class TileCache {
  /** Counts the tiles that have been painted. */
  version = 0;
  /** The one that was shown longest ago comes first. */
  private readonly tiles = new Map<string, Tile>();
  private shown: readonly TileAddress[] = [];
  private sketches: readonly TileAddress[] = [];
  private job: {
    readonly key: string;
    readonly work: Generator<void, Bitmap | null>;
    isOutdated: boolean;
  } | null = null;
  private hasWork = false;

  constructor(private readonly land: MapLand) {}

  /** Call whenever the view has moved. */
  show(view: Viewport): void {
    let level = Math.max(0, Math.ceil(Math.log2(2 * SMALLEST_PIXEL * view.scale)));
    while ((this.shown = tilesIn(view, level)).length > MOST_SHOWN) level++;
    this.sketches = tilesIn(view, level + SKETCH_LEVELS);
    this.hasWork = true;
    for (const key of this.sketches.concat(this.shown).map(keyOf)) {
      const tile = this.tiles.get(key);
      if (tile && this.tiles.delete(key)) this.tiles.set(key, tile);
    }
  }

  outdateAll(): void {
    this.tiles.forEach((tile) => (tile.isOutdated = true));
  }

  outdateChunk(cx: number, cz: number): void {
    for (let level = 0; level <= BUILD_LEVEL; level++) {
      const key = keyOf(addressAt(level, cx * 16, cz * 16));
      for (const each of [this.tiles.get(key), this.job?.key === key ? this.job : undefined])
        if (each) each.isOutdated = this.hasWork = true;
    }
  }

  rest(): void {
    this.job = null;
    this.keepAtMost(MOST_KEPT_AT_REST);
  }

  /** Does one slice. False if there is none to do. */
  step(): boolean {
    if (!this.job && this.hasWork) this.beginNext();
    const { job } = this;
    if (!job) return false;
    const slice = job.work.next();
    if (!slice.done) return true;
    this.tiles.delete(job.key);
    this.tiles.set(job.key, { bitmap: slice.value, isOutdated: job.isOutdated });
    this.keepAtMost(MOST_KEPT);
    this.job = null;
    this.version++;
    return true;
  }

  /** A tile that is not ready is stood in for by its part of a coarser one. */
  paint(painter: Painter, view: Viewport): void {
    for (const wanted of this.shown) {
      const address = this.bestFor(wanted);
      const bitmap = address && this.tiles.get(keyOf(address))?.bitmap;
      if (!address || !bitmap) continue;
      const whole = view.squareAt(address.west, address.north, tileSide(address.level));
      const part = view.clip(view.squareAt(wanted.west, wanted.north, tileSide(wanted.level)));
      painter.picture(bitmap, bitmap, whole, part);
    }
  }

  private bestFor({ level: finest, west, north }: TileAddress): TileAddress | null {
    for (let level = finest; level <= COARSEST_LEVEL; level++) {
      const address = addressAt(level, west, north);
      if (this.tiles.has(keyOf(address))) return address;
    }
    return null;
  }

  private beginNext(): void {
    const { shown, tiles } = this;
    const isBare = shown.some((address) => !this.bestFor(address));
    const next =
      (isBare ? this.sketches.find((address) => !tiles.has(keyOf(address))) : undefined) ??
      shown.find((address) => tiles.get(keyOf(address))?.isOutdated ?? true);
    this.hasWork = next !== undefined;
    if (next) this.job = { key: keyOf(next), work: paintTile(this.land, next), isOutdated: false };
  }

  private keepAtMost(count: number): void {
    this.tiles.forEach((_, key) => this.tiles.size > count && this.tiles.delete(key));
  }
}
