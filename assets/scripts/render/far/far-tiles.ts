/** The tiles that have builds, with their meshes, and the level of detail that each should be drawn at. */
import { chunkKey } from '../../voxel/coordinates';
import { FAR_TILE_SIDE } from '../../worldgen/far/far-model';
import { COARSEST_LEVEL, facingQuads, type FarMesh } from './far-mesh';

/** Blocks within which every block is drawn, if there are quads enough. At 300 a block is about one pixel. */
const FULL_DETAIL = 400;
/** Each level reaches this many times as far as the one before. */
const LEVEL_REACH = 2.2;
/** A level is kept to this many times its reach. */
const KEPT_REACH = 1.2;
/** Each step of thrift shortens all those reaches to this share. */
const THRIFT_STEP = 0.85;
const MOST_THRIFT = 24;
/** A tile with no more quads than this is never made coarser, so that a mast stays in sight to the horizon's edge. */
const FEW_QUADS = 48;
/** For estimates: the quads for each byte of a model, and how many times fewer each level has. */
const QUADS_PER_BYTE = 0.15;
const LEVEL_SAVING = 3;
/** The circle is cut into sectors, of which any view takes in half at most. A tile this near is in all of them. */
const SECTORS = 8;
const SURROUNDING = 24;

export class FarTile {
  /** The finest first. */
  meshes: FarMesh[] = [];
  /** The finest level that it has been given, and that it can have. */
  heldLevel = Infinity;
  leastLevel = 0;
  /** The level that it should be drawn at. */
  level = 0;
  /** The finest that is worth keeping. Near a finer level's reach it is that, so walking to and fro makes nothing again. */
  keptLevel = 0;
  /** By level: its `facingQuads`, or an estimate. */
  readonly sizes = new Array<number>(COARSEST_LEVEL + 1).fill(0);
  /** Blocks from the centre to its nearest part. */
  gap = 0;
  sector = 0;

  constructor(
    readonly tx: number,
    readonly tz: number,
  ) {}

  /** They are made again if it comes back into sight. */
  dropMeshes(): void {
    this.meshes = [];
    this.heldLevel = Infinity;
  }

  /** The mesh that comes nearest to a level. The tile must have one. */
  meshFor(level: number): FarMesh {
    const { meshes } = this;
    let i = 0;
    while (i + 1 < meshes.length && meshes[i].level < level) i++;
    return meshes[i];
  }
}

/** Blocks from a place to the nearest part of a square. */
export function gapToSquare(x: number, z: number, west: number, north: number, side: number): number {
  return Math.hypot(Math.max(0, west - x, x - west - side), Math.max(0, north - z, z - north - side));
}

export class FarTiles {
  /** Blocks to the horizon's edge. */
  radius = 0;
  /** The most that one view may draw. */
  mostQuads = 0;
  /** Those within the radius, the nearest first, as of the last `plan`. */
  inSight: FarTile[] = [];
  /** Changes whenever what should be drawn may have. */
  version = 0;
  private readonly all = new Map<number, FarTile>();
  private thrift = 0;

  get bytes(): number {
    let bytes = 0;
    this.all.forEach(({ meshes }) => meshes.forEach(({ words }) => (bytes += words.byteLength)));
    return bytes;
  }

  at(tx: number, tz: number): FarTile | undefined {
    return this.all.get(chunkKey(tx, tz));
  }

  /** Adds the tile if it is new. Its meshes stay until they are replaced. `modelBytes` is the size of its models. */
  expect(tx: number, tz: number, modelBytes: number): FarTile {
    const tile = this.at(tx, tz) ?? new FarTile(tx, tz);
    this.all.set(chunkKey(tx, tz), tile);
    for (let level = 0; tile.meshes.length === 0 && level <= COARSEST_LEVEL; level++)
      tile.sizes[level] = (modelBytes * QUADS_PER_BYTE) / LEVEL_SAVING ** level;
    tile.leastLevel = 0;
    return tile;
  }

  /** `ordered` is the finest level that was asked for. */
  install(tile: FarTile, ordered: number, meshes: FarMesh[]): void {
    const finest = meshes.length > 0 ? meshes[0].level : COARSEST_LEVEL;
    // A level with few quads is never made coarser, so those after it would only take memory.
    const last = meshes.findIndex((mesh) => facingQuads(mesh) <= FEW_QUADS);
    tile.meshes = last < 0 ? meshes : meshes.slice(0, last + 1);
    tile.heldLevel = finest;
    if (finest > ordered) tile.leastLevel = finest;
    for (const mesh of meshes) tile.sizes[mesh.level] = facingQuads(mesh);
    for (let level = finest - 1; level >= 0; level--)
      tile.sizes[level] = tile.sizes[level + 1] * LEVEL_SAVING;
    this.version++;
  }

  /** Returns the tile, if there was one. */
  remove(tx: number, tz: number): FarTile | undefined {
    const tile = this.at(tx, tz);
    if (!tile) return undefined;
    this.all.delete(chunkKey(tx, tz));
    this.inSight = this.inSight.filter((each) => each !== tile);
    this.version++;
    return tile;
  }

  /** Gives each tile the finest level that its distance calls for and that the budget allows, whichever way one faces. */
  plan(x: number, z: number): void {
    const inSight: FarTile[] = [];
    this.all.forEach((tile) => {
      const [west, north] = [tile.tx * FAR_TILE_SIDE, tile.tz * FAR_TILE_SIDE];
      const bearing = Math.atan2(north + FAR_TILE_SIDE / 2 - z, west + FAR_TILE_SIDE / 2 - x);
      tile.gap = Math.round(gapToSquare(x, z, west, north, FAR_TILE_SIDE));
      tile.sector = Math.floor((bearing / Math.PI + 2) * (SECTORS / 2)) % SECTORS;
      if (tile.gap < this.radius) inSight.push(tile);
      else if (tile.gap > this.radius + FAR_TILE_SIDE) tile.dropMeshes();
    });
    inSight.sort((a, b) => a.gap - b.gap);
    const before = this.inSight.map(({ level }) => level);
    const isSameList =
      inSight.length === before.length && inSight.every((tile, i) => tile === this.inSight[i]);
    this.inSight = inSight;
    while (this.thrift > 0 && this.chooseLevels(this.thrift - 1) <= this.mostQuads) this.thrift--;
    while (this.chooseLevels(this.thrift) > this.mostQuads && this.thrift < MOST_THRIFT) this.thrift++;
    for (const tile of inSight) {
      while (tile.meshes.length > 1 && tile.heldLevel < tile.keptLevel) {
        tile.meshes.shift();
        tile.heldLevel = tile.meshes[0].level;
      }
    }
    if (!isSameList || inSight.some(({ level }, i) => level !== before[i])) this.version++;
  }

  /** Returns the quads in the fullest half of the circle. */
  private chooseLevels(thrift: number): number {
    const bySector = new Array<number>(SECTORS).fill(0);
    const reaches = [Math.round(FULL_DETAIL * THRIFT_STEP ** thrift)];
    while (reaches.length < COARSEST_LEVEL)
      reaches.push(Math.round(reaches[reaches.length - 1] * LEVEL_REACH));
    let surrounding = 0;
    for (const tile of this.inSight) {
      let level = tile.leastLevel;
      while (level < COARSEST_LEVEL && tile.gap > reaches[level] && tile.sizes[level] > FEW_QUADS) level++;
      tile.level = level;
      tile.keptLevel = level > 0 && tile.gap < reaches[level - 1] * KEPT_REACH ? level - 1 : level;
      if (tile.gap < SURROUNDING) surrounding += tile.sizes[level];
      else bySector[tile.sector] += tile.sizes[level];
    }
    let most = 0;
    for (let first = 0; first < SECTORS; first++) {
      let sum = 0;
      for (let i = 0; i < SECTORS / 2; i++) sum += bySector[(first + i) % SECTORS];
      most = Math.max(most, sum);
    }
    return surrounding + most;
  }
}
