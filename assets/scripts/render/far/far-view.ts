/**
 * Draws the builds beyond the blocks and their lamps. The tiles ahead are copied into one
 * buffer in order of their bearing, so those in view are mostly one run of it. Faces that look away from the eye are left out,
 * and so are the chunks that are drawn as blocks.
 */
import { DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../core/faces';
import { FAR_TILE_CHUNKS, FAR_TILE_SIDE } from '../../worldgen/far/far-model';
import type { Camera } from '../camera';
import type { ChunkMeshes } from '../chunks/chunk-meshes';
import { DrawLayer, type QuadBuffer } from '../layer';
import { BUILDS_MATERIAL, HALOS_MATERIAL } from '../shaders/far-builds';
import { COARSEST_LEVEL, type FarMesh, HALOS } from './far-mesh';
import type { FarTile, FarTiles } from './far-tiles';
import { FAR_PERIOD, FAR_QUAD_WORDS } from './far-vertex';

/** Which faces look at the eye is worked out again when it enters another cube of this side. */
const EYE_STEP = 16;
/** Degrees: the buffer holds the tiles this far to either side, and is filled again after a turn of this much. */
const HELD_BEARINGS = 120;
const MOST_TURN = 50;
/** New meshes come in bursts, and each filling of the buffers takes milliseconds. So they wait this many frames. */
const FRAMES_BETWEEN_MESHES = 40;
/** A stretch of the buffer that is out of view, as when one looks down, is worth another draw to leave out at this size. */
const LEAST_SKIPPED_QUADS = 600;
const FACE_GROUPS = (1 << HALOS) - 1;

/** A tile, and what is to be drawn of it. */
interface Entry {
  readonly tile: FarTile;
  mesh: FarMesh;
  /** A bit for each group of quads to draw, and for each chunk to leave out. */
  groups: number;
  covered: number;
  quads: number;
  /** Degrees to the left of where the camera faced. */
  readonly bearing: number;
  /** It was in view, or could be fitted in beside those that were, and its copy is still right. */
  isExpected: boolean;
}

/** One layer's copy of some groups of the tiles' quads. */
class Batch {
  /** Where each entry's quads start in the buffer, then where the last one's end. */
  private starts: number[] = [];
  private buffer: QuadBuffer | null = null;

  constructor(
    readonly layer: DrawLayer,
    private readonly groups: number,
  ) {}

  fill(entries: readonly Entry[]): void {
    const runs = entries.map((entry) => runsOf(entry, this.groups));
    const total = runs.reduce((sum, bounds) => sum + lengthOf(bounds), 0);
    if (this.buffer) this.layer.give(this.buffer);
    const buffer = (this.buffer = total > 0 ? this.layer.take(total) : null);
    let end = 0;
    this.starts = [0];
    runs.forEach((bounds, entry) => {
      const { words } = entries[entry].mesh;
      for (let i = 0; i < bounds.length; i += 2) {
        buffer?.words.set(
          words.subarray(bounds[i] * FAR_QUAD_WORDS, bounds[i + 1] * FAR_QUAD_WORDS),
          end * FAR_QUAD_WORDS,
        );
        end += bounds[i + 1] - bounds[i];
      }
      this.starts.push(end);
    });
    buffer?.commit(total);
  }

  /** Vertices hold world positions, and the shader adds the draw's offset to them, so the offset is minus the origin. */
  draw(first: number, end: number, { originX, originZ }: Camera): void {
    const { buffer, starts } = this;
    if (buffer)
      this.layer.draw(
        buffer,
        starts[first],
        starts[end] - starts[first],
        -originX % FAR_PERIOD,
        -originZ % FAR_PERIOD,
      );
  }
}

export class FarView {
  readonly builds = new DrawLayer('builds', BUILDS_MATERIAL);
  readonly halos = new DrawLayer('halos', HALOS_MATERIAL);
  private readonly batches = [new Batch(this.builds, FACE_GROUPS), new Batch(this.halos, 1 << HALOS)];
  /** Every tile in sight that has a mesh, the nearest first, and those of them that are in the buffers, in order. */
  private entries: Entry[] = [];
  private held: Entry[] = [];
  /** The start and end of each run of `held` that is drawn, and the sum of the versions that they were found for. */
  private readonly inView = { bounds: [] as number[], version: -1 };
  private yaw = 0;
  private seenTiles = -1;
  private framesSinceGather = Infinity;
  private seenCover = -1;
  /** The low corner of the cube that the eye is in. */
  private readonly eye = { x: NaN, y: NaN, z: NaN };

  constructor(
    private readonly tiles: FarTiles,
    private readonly meshes: ChunkMeshes,
  ) {}

  get quadsDrawn(): number {
    return this.builds.quadsDrawn + this.halos.quadsDrawn;
  }

  /**
   * Fills the buffers again for whatever can wait a frame: new meshes, a turn, or a step to another cube. It is called
   * among the frame's sliced work, so that its time comes out of the land's share. False if there was nothing to do.
   */
  refresh(camera: Camera, isSettling = false): boolean {
    const isMeshDue = ++this.framesSinceGather >= FRAMES_BETWEEN_MESHES || isSettling;
    const { entries, eye } = this;
    const x = camera.worldX & -EYE_STEP;
    const y = camera.y & -EYE_STEP;
    const z = camera.worldZ & -EYE_STEP;
    const hasMoved = x !== eye.x || y !== eye.y || z !== eye.z;
    if (hasMoved) Object.assign(eye, { x, y, z });
    const isStale =
      (isMeshDue && this.seenTiles !== this.tiles.version) ||
      (entries.length > 0 && Math.abs(turnBetween(this.yaw, camera.yaw)) > MOST_TURN) ||
      (hasMoved && this.held.some((entry) => entry.groups !== this.groupsToDraw(entry)));
    if (isStale) this.gather(camera);
    return isStale;
  }

  draw(camera: Camera, showsHalos: boolean): void {
    const { batches, inView } = this;
    if (inView.version !== camera.frustum.version + this.meshes.coverVersion) this.findInView(camera);
    const { bounds } = inView;
    for (let i = 0; i < bounds.length; i += 2) batches[0].draw(bounds[i], bounds[i + 1], camera);
    if (showsHalos && bounds.length > 0) batches[1].draw(bounds[0], bounds[bounds.length - 1], camera);
  }

  private findInView(camera: Camera): void {
    if (this.wouldShowWrongly(camera)) this.gather(camera);
    const { held, inView } = this;
    const bounds: number[] = (inView.bounds = []);
    let skipped = Infinity;
    for (let i = 0; i < held.length; i++) {
      if (!isInView(held[i], camera)) {
        skipped += held[i].quads;
        continue;
      }
      if (skipped >= LEAST_SKIPPED_QUADS) bounds.push(i, i + 1);
      else bounds[bounds.length - 1] = i + 1;
      skipped = 0;
    }
    inView.version = camera.frustum.version + this.meshes.coverVersion;
  }

  /** Whether a tile that is in view is not in the buffers, or is there with chunks that are now drawn as blocks. */
  private wouldShowWrongly(camera: Camera): boolean {
    const { entries } = this;
    const hasNewCover = this.seenCover !== this.meshes.coverVersion;
    this.seenCover = this.meshes.coverVersion;
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i];
      if (entry.isExpected && hasNewCover && entry.covered !== this.coveredChunks(entry.tile))
        entry.isExpected = !hasQuadsIn(entry.mesh, entry.covered ^ this.coveredChunks(entry.tile));
      if (!entry.isExpected && isInView(entry, camera)) return true;
    }
    return false;
  }

  private gather(camera: Camera): void {
    this.seenTiles = this.tiles.version;
    this.inView.version = -1;
    this.framesSinceGather = 0;
    this.yaw = camera.yaw;
    this.entries = this.tiles.inSight
      .filter(({ meshes }) => meshes.length > 0)
      .map((tile) => this.enter(tile, camera));
    const held = this.entries.filter((entry) => (entry.isExpected = isInView(entry, camera)));
    let room = this.makeRoom(held);
    const beside = this.entries.filter(
      ({ isExpected, bearing }) => !isExpected && Math.abs(bearing) < HELD_BEARINGS,
    );
    for (const entry of beside.sort((a, b) => Math.abs(a.bearing) - Math.abs(b.bearing))) {
      if ((room -= entry.quads) < 0) break;
      entry.isExpected = true;
      held.push(entry);
    }
    this.held = held.sort((a, b) => a.bearing - b.bearing);
    for (const batch of this.batches) batch.fill(held);
  }

  private enter(tile: FarTile, { worldX, worldZ, yaw }: Camera): Entry {
    const east = (tile.tx + 0.5) * FAR_TILE_SIDE - worldX;
    const south = (tile.tz + 0.5) * FAR_TILE_SIDE - worldZ;
    const bearing = turnBetween(yaw, (Math.atan2(-east, -south) * 180) / Math.PI);
    const mesh = tile.meshFor(tile.level);
    const entry = {
      tile,
      mesh,
      bearing,
      covered: this.coveredChunks(tile),
      groups: 0,
      quads: 0,
      isExpected: false,
    };
    this.useMesh(entry, mesh);
    return entry;
  }

  private useMesh(entry: Entry, mesh: FarMesh): void {
    entry.mesh = mesh;
    entry.groups = this.groupsToDraw(entry);
    entry.quads = entry.covered === 0 ? quadsInGroups(mesh, entry.groups) : lengthOf(runsOf(entry, -1));
  }

  /**
   * The tiles' levels suit any view along the ground. One from above takes in more, and so does any while finer meshes
   * wait to be replaced, so then the furthest tiles are made coarser and at last dropped. Returns the quads to spare.
   */
  private makeRoom(nearestFirst: Entry[]): number {
    let room = nearestFirst.reduce((left, { quads }) => left - quads, this.tiles.mostQuads);
    for (let round = 0; round < COARSEST_LEVEL; round++) {
      for (let i = nearestFirst.length - 1; i >= 0 && room < 0; i--) {
        const entry = nearestFirst[i];
        room += entry.quads;
        this.useMesh(entry, entry.tile.meshFor(entry.mesh.level + 1));
        room -= entry.quads;
      }
    }
    while (room < 0) room += (nearestFirst.pop() as Entry).quads;
    return room;
  }

  private groupsToDraw({ tile, mesh }: Entry): number {
    const { x, y, z } = this.eye;
    const west = tile.tx * FAR_TILE_SIDE;
    const north = tile.tz * FAR_TILE_SIDE;
    return (
      (1 << HALOS) |
      (1 << UP) |
      (y <= mesh.top ? 1 << DOWN : 0) |
      (x >= west ? 1 << EAST : 0) |
      (x <= west + FAR_TILE_SIDE ? 1 << WEST : 0) |
      (z >= north ? 1 << SOUTH : 0) |
      (z <= north + FAR_TILE_SIDE ? 1 << NORTH : 0)
    );
  }

  private coveredChunks({ tx, tz }: FarTile): number {
    let covered = 0;
    if (!this.meshes.mayCover(tx * 4, tz * 4, 4)) return 0;
    for (let row = 0; row < 4; row++) covered |= this.meshes.shownInRow(tx * 4, tz * 4 + row, 4) << (4 * row);
    return covered;
  }
}

function isInView({ tile, mesh }: Entry, camera: Camera): boolean {
  return camera.frustum.seesColumn(tile.tx * FAR_TILE_SIDE, tile.tz * FAR_TILE_SIDE, FAR_TILE_SIDE, mesh.top);
}

/** Whether any of some chunks, given as bits, has a face to draw. */
function hasQuadsIn({ starts }: FarMesh, chunks: number): boolean {
  for (let i = 0; i < HALOS * FAR_TILE_CHUNKS; i++)
    if (((chunks >> (i % FAR_TILE_CHUNKS)) & 1) !== 0 && starts[i] !== starts[i + 1]) return true;
  return false;
}

/** In degrees, from −180 to 180. */
function turnBetween(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360);
}

/** The start and end of each run of an entry's quads that is to be drawn, among some groups. */
function runsOf({ mesh: { starts }, groups, covered }: Entry, among: number): number[] {
  const bounds: number[] = [];
  const step = covered === 0 ? FAR_TILE_CHUNKS : 1;
  let end = -1;
  for (let group = 0; group <= HALOS; group++) {
    if ((((groups & among) >> group) & 1) === 0) continue;
    // Halos stay over real blocks, and fade as the eye comes near.
    const leftOut = group === HALOS ? 0 : covered;
    for (let chunk = 0, i = group * FAR_TILE_CHUNKS; chunk < FAR_TILE_CHUNKS; chunk += step, i += step) {
      if (((leftOut >> chunk) & 1) !== 0 || starts[i] === starts[i + step]) continue;
      if (starts[i] === end) bounds[bounds.length - 1] = end = starts[i + step];
      else bounds.push(starts[i], (end = starts[i + step]));
    }
  }
  return bounds;
}

function quadsInGroups({ starts }: FarMesh, groups: number): number {
  let quads = 0;
  for (let i = 0; groups !== 0; groups >>= 1, i += FAR_TILE_CHUNKS)
    if (groups & 1) quads += starts[i + FAR_TILE_CHUNKS] - starts[i];
  return quads;
}

function lengthOf(bounds: readonly number[]): number {
  let length = 0;
  for (let i = 0; i < bounds.length; i += 2) length += bounds[i + 1] - bounds[i];
  return length;
}
