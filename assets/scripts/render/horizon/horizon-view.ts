/**
 * Draws the horizon in at most four calls: ring 0 and the outer rings, each in a northern and a southern
 * half. The tiles of a half are copied into one buffer in order of their bearing, so those in view are
 * one run of it.
 */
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

class Half {
  tiles: Tile[] = [];
  /** Where each tile's quads start in the buffer, then where the last one's end. */
  starts: number[] = [];
  buffer: QuadBuffer | null = null;
  isStale = true;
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

  constructor(
    private readonly tiles: TileSet,
    private readonly meshes: ChunkMeshes,
  ) {}

  draw(camera: Camera): void {
    const { halves } = this;
    if (this.seenTiles !== this.tiles.version) this.sortTiles();
    if (this.seenCover !== this.meshes.coverVersion) halves[0].isStale = halves[1].isStale = true;
    this.seenCover = this.meshes.coverVersion;

    for (let i = 0; i < halves.length; i++) {
      const half = halves[i];
      let first = 0;
      let end = half.tiles.length;
      while (first < end && !this.isInView(half.tiles[first], camera)) first++;
      if (first === end) continue;
      if (half.isStale) this.gather(half);
      // A tile that blocks cover is in view from any side, and would draw the run out to its bearing.
      while (first < end && !this.shows(half, first, camera)) first++;
      while (first < end && !this.shows(half, end - 1, camera)) end--;
      const { buffer, starts } = half;
      // Vertices hold world positions, and the shader adds the draw's offset to them, so the offset is minus the
      // origin.
      if (buffer)
        this.layer.draw(
          buffer,
          starts[first],
          starts[end] - starts[first],
          -camera.originX % PERIOD,
          -camera.originZ % PERIOD,
        );
    }
  }

  private shows({ tiles, starts }: Half, index: number, camera: Camera): boolean {
    return starts[index + 1] > starts[index] && this.isInView(tiles[index], camera);
  }

  private isInView({ ring, tx, tz, top }: Tile, camera: Camera): boolean {
    const side = tileSide(ring);
    const overhang = ring === 0 ? CROWN_OVERHANG : CRAG_OVERHANG;
    return (
      !this.tunables.frustumCulling ||
      camera.seesColumn(tx * side - overhang, tz * side - overhang, side + 2 * overhang, top)
    );
  }

  private sortTiles(): void {
    const { shown, centreX, centreZ, version } = this.tiles;
    const hasMoved = centreX !== this.seenX || centreZ !== this.seenZ;
    const outerMeshes = shown.filter(({ ring }) => ring > 0).map(({ mesh }) => mesh);
    // Most changes are to ring 0, and the outer rings are the dearer to copy and to upload.
    const isOuterSame =
      !hasMoved &&
      outerMeshes.length === this.outerMeshes.length &&
      outerMeshes.every((mesh, i) => mesh === this.outerMeshes[i]);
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
    half.isStale = false;
  }

  /**
   * The start and end of each run of quads to draw: the patches that blocks do not cover, and the skirts that they
   * need.
   */
  private runsToDraw({ ring, tx, tz, manner, mesh: { starts } }: Tile): number[] {
    const { meshes, tiles } = this;
    const across = patchesPerSide(ring);
    const patches = across * across;
    const side = tileSide(ring) / across;
    const bounds: number[] = [];
    const add = (run: number): void => {
      if (bounds[bounds.length - 1] === starts[run]) bounds[bounds.length - 1] = starts[run + 1];
      else bounds.push(starts[run], starts[run + 1]);
    };
    const isNearBlocks = ring === 0 && meshes.mayCover(tx * across, tz * across, across);
    const isBare = (px: number, pz: number): boolean => !isNearBlocks || meshes.shownAt(px, pz) === null;
    const neighbours = PATCH_SIDE_X.map((dx, i) => {
      const next = tiles.at(ring, tx + dx, tz + PATCH_SIDE_Z[i]);
      return next !== null && next.isShown && next.manner === manner;
    });
    if (!isNearBlocks && !neighbours.includes(false)) return [0, starts[patches]];
    const skirts: number[] = [];
    for (let patch = 0; patch < patches; patch++) {
      const px = tx * across + (patch % across);
      const pz = tz * across + ((patch / across) | 0);
      if (!isBare(px, pz)) continue;
      add(patch);
      for (let i = 0; i < 4; i++) {
        const nextX = px + PATCH_SIDE_X[i];
        const nextZ = pz + PATCH_SIDE_Z[i];
        const leavesTile = ring > 0 || nextX >> 2 !== tx || nextZ >> 2 !== tz;
        if ((!leavesTile || neighbours[i]) && isBare(nextX, nextZ)) continue;
        // A skirt that faces away from anywhere the camera can be is never seen.
        const ahead =
          PATCH_SIDE_X[i] * (px * side + (side >> 1) - tiles.centreX) +
          PATCH_SIDE_Z[i] * (pz * side + (side >> 1) - tiles.centreZ);
        if (ahead + (side >> 1) <= MOST_CENTRE_LAG) skirts.push(patches + patch * 4 + i);
      }
    }
    skirts.forEach(add);
    return bounds;
  }
}
