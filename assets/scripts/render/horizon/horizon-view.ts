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
import { MOST_CENTRE_LAG, type Tile, type TileSet } from './tile-set';
import { patchesPerSide, PATCH_SIDE_X, PATCH_SIDE_Z, type TileMesh, tileSide } from './tiles';
import { HORIZON_QUAD_WORDS, PERIOD } from './vertex';

interface HorizonTunables {
  frustumCulling: boolean;
}

export const HORIZON_DEFAULTS: Readonly<HorizonTunables> = { frustumCulling: true };

/** Blocks by which a crown may overhang a tile of ring 0, and a crag any other. */
const CROWN_OVERHANG = 4;
const CRAG_OVERHANG = 24;

/**
 * A stretch of a buffer that is out of view is worth another draw to leave out if it has this many quads, and one more
 * for every two blocks to the horizon. A long view has more triangles to spare, and fewer draws.
 */
const LEAST_SKIPPED = 200;

/** The side of a square of ring 0's patches with a margin of one, and the step across it to each side of a patch. */
const BARE_ROW = 6;
const BARE_STEPS = PATCH_SIDE_X.map((x, side) => x + PATCH_SIDE_Z[side] * BARE_ROW);

class Half {
  tiles: Tile[] = [];
  /** Where each tile's quads start in the buffer, then where the last one's end. */
  starts: number[] = [];
  buffer: QuadBuffer | null = null;
  isStale = true;
  /** The meshes that are in the buffer, and the bounds of their runs as text. */
  meshes: readonly TileMesh[] = [];
  runs = '';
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
  /** For a tile's patches and those round them: 1 if the same surface is drawn there, and no blocks. */
  private readonly isBare = new Uint8Array(BARE_ROW * BARE_ROW);

  constructor(
    private readonly tiles: TileSet,
    private readonly meshes: ChunkMeshes,
  ) {}

  draw(camera: Camera): void {
    const { halves } = this;
    const version = camera.version + this.tiles.version + this.meshes.coverVersion;
    if (this.tunables.frustumCulling && this.layer.repeatDraws(version)) return;
    if (this.seenTiles !== this.tiles.version) this.sortTiles();
    if (this.seenCover !== this.meshes.coverVersion) halves[0].isStale = halves[1].isStale = true;
    this.seenCover = this.meshes.coverVersion;

    for (let i = 0; i < halves.length; i++) this.drawHalf(halves[i], camera);
  }

  private drawHalf(half: Half, camera: Camera): void {
    const { tiles } = half;
    const leastSkipped = LEAST_SKIPPED + (this.tiles.size.radius >> 1);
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

  private isInView({ ring, tx, tz, top, bottom }: Tile, camera: Camera): boolean {
    const side = tileSide(ring);
    const overhang = ring === 0 ? CROWN_OVERHANG : CRAG_OVERHANG;
    return (
      !this.tunables.frustumCulling ||
      camera.seesColumn(tx * side - overhang, tz * side - overhang, side + 2 * overhang, top, bottom)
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
    const runs = half.tiles.map((tile) => this.runsToDraw(tile));
    half.isStale = false;
    // Most changes leave one of the two halves as it was, and uploading it again would take a millisecond.
    const meshes = half.tiles.map(({ mesh }) => mesh);
    const text = runs.join(';');
    if (text === half.runs && isSameList(meshes, half.meshes)) return;
    half.meshes = meshes;
    half.runs = text;
    let total = 0;
    for (const bounds of runs) for (let i = 0; i < bounds.length; i += 2) total += bounds[i + 1] - bounds[i];
    if (half.buffer) this.layer.give(half.buffer);
    const buffer = (half.buffer = this.layer.take(total));
    let end = 0;
    half.starts = [0];
    runs.forEach((bounds, tile) => {
      const { words } = half.tiles[tile].mesh;
      for (let i = 0; i < bounds.length; i += 2) {
        buffer.words.set(
          words.subarray(bounds[i] * HORIZON_QUAD_WORDS, bounds[i + 1] * HORIZON_QUAD_WORDS),
          end * HORIZON_QUAD_WORDS,
        );
        end += bounds[i + 1] - bounds[i];
      }
      half.starts.push(end);
    });
    buffer.commit(total);
  }

  /**
   * The start and end of each run of quads to draw: the patches that blocks do not cover, and the skirts that they
   * need.
   */
  private runsToDraw(tile: Tile): number[] {
    const { tiles } = this;
    const { ring, tx, tz } = tile;
    const { starts } = tile.mesh;
    const across = patchesPerSide(ring);
    const patches = across * across;
    const side = tileSide(ring) / across;
    if (this.findBarePatches(tile)) return [0, starts[patches]];
    const { isBare } = this;
    const runs: number[] = [];
    const skirts: number[] = [];
    for (let patch = 0; patch < patches; patch++) {
      const column = patch & 3;
      const row = patch >> 2;
      const at = (row + 1) * BARE_ROW + column + 1;
      if (!isBare[at]) continue;
      runs.push(patch);
      for (let i = 0; i < 4; i++) {
        if (isBare[at + BARE_STEPS[i]]) continue;
        // A skirt that faces away from anywhere the camera can be is never seen.
        const ahead =
          PATCH_SIDE_X[i] * ((tx * across + column) * side + (side >> 1) - tiles.centreX) +
          PATCH_SIDE_Z[i] * ((tz * across + row) * side + (side >> 1) - tiles.centreZ);
        if (ahead + (side >> 1) <= MOST_CENTRE_LAG) skirts.push(patches + patch * 4 + i);
      }
    }
    const bounds: number[] = [];
    for (const run of runs.concat(skirts)) {
      const last = bounds.length - 1;
      if (last > 0 && bounds[last] === starts[run]) bounds[last] = starts[run + 1];
      else bounds.push(starts[run], starts[run + 1]);
    }
    return bounds;
  }

  /** Fills `isBare` for a tile. True if all of it is bare, and so is all that lies round it. */
  private findBarePatches({ ring, tx, tz, manner }: Tile): boolean {
    const { meshes, tiles, isBare } = this;
    const across = patchesPerSide(ring);
    let isAllBare = true;
    isBare.fill(1);
    for (let side = 0; side < 4; side++) {
      const next = tiles.at(ring, tx + PATCH_SIDE_X[side], tz + PATCH_SIDE_Z[side]);
      if (next !== null && next.isShown && next.manner === manner) continue;
      isAllBare = false;
      const line = side < 2 ? across + 1 : 0;
      for (let i = 1; i <= across; i++) isBare[side & 1 ? i * BARE_ROW + line : line * BARE_ROW + i] = 0;
    }
    if (ring > 0 || !meshes.mayCover(tx * across, tz * across, across)) return isAllBare;
    for (let cz = tz * across - 1, at = 0; at < isBare.length; cz++)
      for (let cx = tx * across - 1, end = at + BARE_ROW; at < end; cx++, at++)
        if (meshes.shownAt(cx, cz) !== null) isBare[at] = 0;
    return false;
  }
}
