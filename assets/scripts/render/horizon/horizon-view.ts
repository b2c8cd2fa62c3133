/**
 * Draws the horizon from four buffers: ring 0 and the outer rings, each in a northern and a southern half. The tiles of
 * a half are in order of their bearing, so those in view are mostly one run of it.
 */
import { isSameList } from '../../worldgen/far/far-model';
import type { Camera } from '../camera';
import type { ChunkMeshes } from '../chunks/chunk-meshes';
import { DrawLayer, type QuadBuffer } from '../layer';
import { HORIZON_MATERIAL } from '../shaders/horizon';
import { StrataTexture } from './strata-texture';
import { TileRuns } from './tile-runs';
import type { Tile, TileSet } from './tile-set';
import { type TileMesh, tileSide } from './tiles';
import { HORIZON_QUAD_WORDS, PERIOD } from './vertex';

interface HorizonTunables {
  frustumCulling: boolean;
}

export const HORIZON_DEFAULTS: Readonly<HorizonTunables> = { frustumCulling: true };

/** Blocks by which a crown may overhang a tile of ring 0, and a crag any other. */
const CROWN_OVERHANG = 4;
const CRAG_OVERHANG = 24;

/**
 * A stretch of a buffer that is out of view is worth another draw to leave out if it has this many quads for each
 * block to the horizon. A long view has more triangles to spare, and fewer draws.
 */
const LEAST_SKIPPED = 0.2;

class Half {
  tiles: Tile[] = [];
  /** Where each tile's quads start in the buffer, then where the last one's end. */
  starts: number[] = [];
  buffer: QuadBuffer | null = null;
  isStale = true;
  /** The meshes that are in the buffer, and the bounds of their runs. */
  meshes: readonly TileMesh[] = [];
  bounds: readonly number[] = [];
}

export class HorizonView {
  readonly tunables: HorizonTunables = { ...HORIZON_DEFAULTS };
  readonly layer = new DrawLayer('horizon', HORIZON_MATERIAL);
  readonly strata = new StrataTexture();
  /** Ring 0 first, since it hides the most. */
  private readonly halves = [new Half(), new Half(), new Half(), new Half()];
  private seenTiles = -1;
  private seenCover = -1;
  private seenX = 0;
  private seenZ = 0;
  private outerMeshes: TileMesh[] = [];
  private readonly runs: TileRuns;

  constructor(
    private readonly tiles: TileSet,
    private readonly meshes: ChunkMeshes,
  ) {
    this.runs = new TileRuns(tiles, meshes);
  }

  draw(camera: Camera): void {
    const { halves } = this;
    const version = camera.frustum.version + this.tiles.version + this.meshes.coverVersion;
    if (this.tunables.frustumCulling && this.layer.repeatDraws(version)) return;
    if (this.seenTiles !== this.tiles.version) this.sortTiles();
    if (this.seenCover !== this.meshes.coverVersion) halves[0].isStale = halves[1].isStale = true;
    this.seenCover = this.meshes.coverVersion;

    for (let i = 0; i < halves.length; i++) this.drawHalf(halves[i], camera);
  }

  private drawHalf(half: Half, camera: Camera): void {
    const { tiles } = half;
    const leastSkipped = LEAST_SKIPPED * this.tiles.size.radius;
    let first = 0;
    let end = 0;
    for (let i = 0; i < tiles.length; i++) {
      if (!this.isInView(tiles[i], camera)) continue;
      if (half.isStale) this.gather(half);
      const { starts } = half;
      // A tile that blocks cover is in view from any side, and would draw the run out to its bearing.
      if (starts[i] === starts[i + 1]) continue;
      if (end === 0 || starts[i] - end >= leastSkipped) {
        this.drawRun(half, first, end, camera);
        first = starts[i];
      }
      end = starts[i + 1];
    }
    this.drawRun(half, first, end, camera);
  }

  /** Vertices hold world positions, and the shader adds the draw's offset to them, so the offset is minus the origin. */
  private drawRun({ buffer }: Half, first: number, end: number, camera: Camera): void {
    if (buffer)
      this.layer.draw(buffer, first, end - first, -camera.originX % PERIOD, -camera.originZ % PERIOD);
  }

  private isInView({ ring, tx, tz, mesh: { top, bottom } }: Tile, camera: Camera): boolean {
    const side = tileSide(ring);
    const overhang = ring === 0 ? CROWN_OVERHANG : CRAG_OVERHANG;
    return (
      !this.tunables.frustumCulling ||
      camera.frustum.seesColumn(tx * side - overhang, tz * side - overhang, side + 2 * overhang, top, bottom)
    );
  }

  private sortTiles(): void {
    const { shown, centreX, centreZ, version } = this.tiles;
    const hasMoved = centreX !== this.seenX || centreZ !== this.seenZ;
    const outerMeshes = shown.filter(({ ring }) => ring > 0).map(({ mesh }) => mesh);
    // Most changes are to ring 0, and the outer rings are the dearer to copy and to upload.
    const isOuterSame = !hasMoved && isSameList(outerMeshes, this.outerMeshes);
    const bearings = shown
      .filter(({ ring }) => ring === 0 || !isOuterSame)
      .map((tile) => {
        const side = tileSide(tile.ring);
        return {
          tile,
          bearing: Math.atan2((tile.tz + 0.5) * side - centreZ, (tile.tx + 0.5) * side - centreX),
        };
      });
    bearings.sort((a, b) => a.bearing - b.bearing);
    for (const half of this.halves.slice(0, isOuterSame ? 2 : 4)) {
      half.tiles = [];
      half.isStale = true;
    }
    for (const { tile, bearing } of bearings)
      this.halves[(tile.ring > 0 ? 2 : 0) + (bearing < 0 ? 0 : 1)].tiles.push(tile);
    this.outerMeshes = outerMeshes;
    this.seenX = centreX;
    this.seenZ = centreZ;
    this.seenTiles = version;
  }

  private gather(half: Half): void {
    this.strata.prepare();
    half.isStale = false;
    const meshes = half.tiles.map(({ mesh }) => mesh);
    const bounds: number[] = [];
    const ends = half.tiles.map((tile) => this.runs.addBounds(tile, bounds));
    // Most changes leave one of the two halves as it was, and uploading it again would take a millisecond.
    if (isSameList(bounds, half.bounds) && isSameList(meshes, half.meshes)) return;
    half.meshes = meshes;
    half.bounds = bounds;
    let total = 0;
    for (let i = 0; i < bounds.length; i += 2) total += bounds[i + 1] - bounds[i];
    if (half.buffer) this.layer.give(half.buffer);
    const buffer = (half.buffer = this.layer.take(total));
    half.starts = [0];
    for (let tile = 0, i = 0, end = 0; tile < meshes.length; tile++) {
      const { words } = meshes[tile];
      for (; i < ends[tile]; i += 2) {
        buffer.words.set(
          words.subarray(bounds[i] * HORIZON_QUAD_WORDS, bounds[i + 1] * HORIZON_QUAD_WORDS),
          end * HORIZON_QUAD_WORDS,
        );
        end += bounds[i + 1] - bounds[i];
      }
      half.starts.push(end);
    }
    buffer.commit(total);
  }
}
