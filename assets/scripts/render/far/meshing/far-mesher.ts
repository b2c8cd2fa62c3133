import { UP } from '../../../core/faces';
import { FAR_TILE_CHUNKS } from '../../../worldgen/far/far-model';
import { COARSEST_LEVEL, type FarMesh, type FarOrder, GROUP_STARTS, HALOS } from '../far-mesh';
import { FAR_QUAD_WORDS } from '../far-vertex';
import { Coarsener } from './coarsener';
import { FaceFinder } from './face-finder';
import { FarQuads } from './far-quads';
import { Lamplight } from './lamplight';
import { fillRooms } from './rooms';
import { columnAt, RunGrid } from './run-grid';
import { type Fitting, TileReader } from './tile-reader';

/** By level: how far colours may differ and still share a quad. */
const TOLERANCES = [30, 80, 150, 300, 765];
/** A level with more quads than this is given up, since no view could afford it. */
const MOST_QUADS = 12000;
/** By level: the height in half blocks from which a post is drawn. */
const SHORTEST_POSTS = [0, 8, 16, 32, 64];
/** By level: lamps in a cube of two to this power of blocks share one halo. */
const HALO_SPACINGS = [2, 3, 4, 4, 5];
/** The levels of light that a lamp loses on its way out of a room. */
const INDOOR_LOSS = 6;
/** Lamps that are looked at between pauses. */
const LAMP_SLICE = 64;

/** Makes the meshes of one tile's builds at a time. */
export class FarMesher {
  private readonly grids = [new RunGrid(), new RunGrid()];
  private readonly lamplight = new Lamplight();
  private readonly quads = new FarQuads(this.lamplight);
  private readonly faces = new FaceFinder(this.quads);
  private readonly coarsener = new Coarsener();

  /** The finest comes first. */
  *build(order: FarOrder): Generator<void, FarMesh[]> {
    const [finest] = this.grids;
    const reader = new TileReader(finest);
    finest.clear(0, TOLERANCES[0]);
    yield* reader.read(order.models);
    yield* fillRooms(finest);
    const posts = reader.posts.filter((post) => !isIndoors(finest, post));
    const lamps = yield* this.lightLamps(finest, reader.lamps);
    const meshes: FarMesh[] = [];
    for (let level = 0; level <= COARSEST_LEVEL; level++) {
      const grid = this.grids[level & 1];
      if (level > 0) {
        grid.clear(level, TOLERANCES[level]);
        yield* this.coarsener.run(this.grids[~level & 1], grid);
      }
      if (level < order.level) continue;
      this.quads.begin(order.tx, order.tz);
      const tall = posts.filter(({ bottom, top }) => top - bottom >= SHORTEST_POSTS[level]);
      const mesh = yield* this.meshLevel(grid, tall, thinOut(lamps, HALO_SPACINGS[level]));
      if (mesh) meshes.push(mesh);
    }
    return meshes;
  }

  /** Spreads the lamps' light, and returns those that can be seen from outside, no two of them close together. */
  private *lightLamps(grid: RunGrid, lamps: readonly Fitting[]): Generator<void, Fitting[]> {
    const outdoors: Fitting[] = [];
    const taken = new Set<number>();
    this.lamplight.clear();
    for (let i = 0; i < lamps.length; i++) {
      if (i % LAMP_SLICE === 0) yield;
      const lamp = lamps[i];
      const isHidden = isIndoors(grid, lamp);
      const key = 2 * cubeOf(lamp, HALO_SPACINGS[0]) + Number(isHidden);
      if (taken.has(key)) continue;
      taken.add(key);
      this.lamplight.add(lamp, isHidden ? lamp.light - INDOOR_LOSS : lamp.light);
      if (!isHidden) outdoors.push(lamp);
      if (taken.size % 8 === 0) yield;
    }
    return outdoors;
  }

  private *meshLevel(grid: RunGrid, posts: Fitting[], lamps: Fitting[]): Generator<void, FarMesh | null> {
    const { quads } = this;
    const starts = new Int32Array(GROUP_STARTS);
    for (let group = 0, at = 0; group <= HALOS; group++) {
      const fittings = group === HALOS ? lamps : group >> 1 === UP >> 1 ? [] : posts;
      for (let chunk = 0, next = 0; chunk < FAR_TILE_CHUNKS; chunk++) {
        const isBuilt = group < HALOS && ((grid.chunks >> chunk) & 1) !== 0;
        if (isBuilt) this.faces.addFaces(grid, chunk, group);
        for (; fittings[next]?.chunk === chunk; next++) this.addFitting(fittings[next], group);
        starts[++at] = quads.count;
        if (quads.count > MOST_QUADS) return null;
        if (isBuilt && grid.level < 2) yield;
      }
      yield;
    }
    const words = quads.words.slice(0, quads.count * FAR_QUAD_WORDS);
    return { level: grid.level, top: (quads.top + 1) >> 1, starts, words };
  }

  private addFitting({ x, z, bottom, top, paint, light }: Fitting, group: number): void {
    if (group === HALOS) return this.quads.addHalo(4 * x + 2, top - 1, 4 * z + 2, paint, light >> 1);
    this.quads.setBox(4 * x + 1, 4 * x + 3, bottom, top, 4 * z + 1, 4 * z + 3);
    this.quads.addFace(group, paint);
  }
}

function isIndoors(grid: RunGrid, { x, z, top }: Fitting): boolean {
  return grid.isIndoors(columnAt(x, z), top - 1);
}

/** Numbers the cubes of a tile, whose side is two to the power of `shift`. */
function cubeOf({ x, z, top }: Fitting, shift: number): number {
  return ((top >> (shift + 1)) << 12) | ((z >> shift) << 6) | (x >> shift);
}

/** Keeps the first lamp in each cube. */
function thinOut(lamps: readonly Fitting[], shift: number): Fitting[] {
  const taken = new Set<number>();
  return lamps.filter((lamp) => taken.size < taken.add(cubeOf(lamp, shift)).size);
}
