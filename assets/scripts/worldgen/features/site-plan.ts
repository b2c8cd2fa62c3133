/**
 * Where structures stand. The land is cut into squares for each kind, and a square's site follows from the seed and the
 * landscape alone. Every chunk therefore finds the same sites, whatever has been generated before.
 */
import { BLOCKS } from '../../registry/blocks/block-table';
import { type LandTables, STRUCTURE_MARGIN, type StructureTable } from '../../registry/land/land-tables';
import { chunkKey } from '../../voxel/coordinates';
import { type Area, areaAround, overlaps } from '../area';
import type { Landscape } from '../landscape';
import { hash, type Seed } from '../seed';

/** The places that are tried in each square. */
const TRIES = 6;
/** The ground under a structure is sampled at about this interval, in blocks. */
const SAMPLE_STEP = 4;
/** Blocks round a world's spawn that no structure's clearing reaches into. */
const NO_STRUCTURE_REACH = 4;
/** Each kind forgets the squares that it has worked out once it has this many. */
const MOST_REMEMBERED = 2048;

export interface Site {
  readonly table: StructureTable;
  /** Its middle column. */
  readonly x: number;
  readonly z: number;
  /** The y of the top block of the ground, as it is once levelled. */
  readonly ground: number;
  /** The y of its lowest layer. */
  readonly bottom: number;
  /** Quarter turns, each of which takes +z to +x. */
  readonly turns: number;
  readonly isBuried: boolean;
  readonly footprint: Area;
  /** The footprint and its margin. It lies within the site's square, and meets no other site's. */
  readonly clearing: Area;
  /** Decides its loot. */
  readonly salt: number;
}

/** What must be known of the preset's land. */
export interface Terrain {
  readonly landscape: Landscape;
  /** The y of the topmost water block. */
  readonly seaLevel: number;
  readonly height: number;
}

interface Kind {
  readonly table: StructureTable;
  readonly salt: number;
  /** By square: where the land suits it, and the same unless an earlier kind has that place. */
  readonly candidates: Map<number, Site | null>;
  readonly sites: Map<number, Site | null>;
}

export class SitePlan {
  private readonly kinds: readonly Kind[];
  private readonly spawnArea: Area | null;

  constructor(
    { structures, spawn }: LandTables,
    seed: Seed,
    private readonly terrain: Terrain,
  ) {
    this.spawnArea = spawn ? areaAround(spawn[0], spawn[1], NO_STRUCTURE_REACH) : null;
    this.kinds = structures.map((table) => ({
      table,
      salt: seed.salt(`structure ${table.name}`),
      candidates: new Map(),
      sites: new Map(),
    }));
  }

  /** The sites whose clearings reach into an area. */
  sitesIn(area: Area): Site[] {
    const found: Site[] = [];
    for (let i = 0; i < this.kinds.length; i++) this.collect(this.kinds[i], area, false, found);
    return found;
  }

  private collect(kind: Kind, area: Area, withContested: boolean, found: Site[]): void {
    const { spacing } = kind.table;
    const known = withContested ? kind.candidates : kind.sites;
    for (let row = Math.floor(area.north / spacing); row * spacing <= area.south; row++) {
      for (let column = Math.floor(area.west / spacing); column * spacing <= area.east; column++) {
        let site = known.get(chunkKey(column, row));
        if (site === undefined) {
          site = withContested ? this.findCandidate(kind, column, row) : this.findSite(kind, column, row);
          if (known.size >= MOST_REMEMBERED) known.clear();
          known.set(chunkKey(column, row), site);
        }
        if (site && overlaps(site.clearing, area)) found.push(site);
      }
    }
  }

  /** Of two kinds that want one place, the one that is listed first has it. */
  private findSite(kind: Kind, column: number, row: number): Site | null {
    const site = this.findCandidate(kind, column, row);
    const rivals: Site[] = [];
    for (let i = 0; site && rivals.length === 0 && this.kinds[i] !== kind; i++)
      this.collect(this.kinds[i], site.clearing, true, rivals);
    return rivals.length === 0 ? site : null;
  }

  private findCandidate({ table, salt }: Kind, column: number, row: number): Site | null {
    const { size, spacing, sink } = table;
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const bits = hash(salt + attempt, column, row);
      const turns = bits & 3;
      const [reachX, reachZ] = turns & 1 ? [size[2], size[0]] : [size[0], size[2]];
      const [roomX, roomZ] = [reachX + STRUCTURE_MARGIN, reachZ + STRUCTURE_MARGIN];
      const x = column * spacing + roomX + (hash(bits, 1, 0) % (spacing - 2 * roomX));
      const z = row * spacing + roomZ + (hash(bits, 0, 1) % (spacing - 2 * roomZ));
      const footprint = areaAround(x, z, reachX, reachZ);
      const clearing = areaAround(x, z, roomX, roomZ);
      const isBuried = sink > size[1];
      const ground = this.findGround(table, footprint, isBuried);
      if (ground === null || !this.isFree(clearing)) continue;
      const bottom = ground + 1 - sink;
      if (bottom >= 1 && bottom + size[1] <= this.terrain.height)
        return { table, x, z, ground, bottom, turns, isBuried, footprint, clearing, salt: bits };
    }
    return null;
  }

  /** The middle height of the ground, or the lowest over what is buried. Null if the ground does not suit. */
  private findGround({ on, heights, slope }: StructureTable, area: Area, isBuried: boolean): number | null {
    const { landscape, seaLevel } = this.terrain;
    const { west, north, east, south } = area;
    const [columns, rows] = [east - west, south - north].map((side) => Math.ceil(side / SAMPLE_STEP) || 1);
    let lowest = Infinity;
    let highest = 0;
    for (let i = 0; i < (columns + 1) * (rows + 1); i++) {
      const x = west + Math.floor(((i % (columns + 1)) * (east - west)) / columns);
      const z = north + Math.floor((Math.floor(i / (columns + 1)) * (south - north)) / rows);
      const ground = landscape.groundAt(x, z);
      lowest = Math.min(lowest, ground);
      highest = Math.max(highest, ground);
      if (ground <= seaLevel || ground < heights[0] || ground > heights[1] || highest - lowest > slope)
        return null;
      if (landscape.waterAt(x, z, ground) > ground) return null;
      if (on && !on.includes(BLOCKS[landscape.surfaceAt(x, z, ground)].name)) return null;
      if (!isBuried && landscape.isCaveMouth(x, z, ground)) return null;
    }
    return isBuried ? lowest : (lowest + highest + 1) >> 1;
  }

  private isFree(area: Area): boolean {
    for (let cz = area.north >> 4; cz <= area.south >> 4; cz++)
      for (let cx = area.west >> 4; cx <= area.east >> 4; cx++)
        if (this.terrain.landscape.hutIn(cx, cz)) return false;
    if (this.terrain.landscape.places?.placesIn(area).length) return false;
    return this.spawnArea === null || !overlaps(area, this.spawnArea);
  }
}

/** The world's column for one of a structure's, which counts from its middle as `Sketch` does. */
export function placeColumn({ x, z, turns }: Site, across: number, along: number): [x: number, z: number] {
  const [east, south] = turn(across, along, turns);
  return [x + east, z + south];
}

export function turn(x: number, z: number, quarterTurns: number): [x: number, z: number] {
  const turns = quarterTurns & 3;
  return turns === 0 ? [x, z] : turns === 1 ? [z, -x] : turns === 2 ? [-x, -z] : [-z, x];
}
