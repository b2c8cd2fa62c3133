import type { LootRow, PlaceTables } from '../../../scripts/registry/land/places/place-tables';
import { standardPlaces } from './standard-places';
import type { Chunk } from '../../../scripts/voxel/chunk';
import { cellIndex } from '../../../scripts/voxel/coordinates';
import { type Area, areaOfChunk, overlaps, widen } from '../../../scripts/worldgen/area';
import type { LandCells } from '../../../scripts/worldgen/features/land-cells';
import type { Loot } from '../../../scripts/worldgen/landscape';
import type { Place, PlaceFinder, Resident, SignText } from '../../../scripts/worldgen/place';
import { hash, type Seed } from '../../../scripts/worldgen/seed';
import type { ChunkSurvey, Terrain } from '../../../scripts/worldgen/v2/terrain';
import { Catalogue } from './catalogue';
import { lootAt, type Mark, marksIn, nameAt, residentAt } from './contents';
import { BlockLookup } from './drawing/block-lookup';
import { Canvas } from './drawing/canvas';
import { drawParts } from './drawing/draw-parts';
import { isInTheOpen } from './plan/parts';
import { householdsOf } from './residents';
import type { Site } from './site';
import { SiteGrid } from './site-grid';

/** Blocks round a building and a path in which no tree is rooted. */
const PIECE_CLEARING = 4;
const PATH_CLEARING = 2;
/** Only this many places keep their layouts. */
const MOST_LAID_OUT = 24;

/**
 * The villages, temples and other places of a world. Finding their sites is cheap. Whatever needs a place's layout
 * rushes it, which takes several frames' time without JIT, unless `prepare` has been run for that area.
 */
export class Places implements PlaceFinder {
  private readonly catalogue: Catalogue;
  private readonly grids: SiteGrid[] = [];
  private readonly blocks: BlockLookup;
  /** The least recently used is first. */
  private readonly laidOut = new Set<Site>();
  private lastChunk: { readonly cx: number; readonly cz: number; readonly sites: readonly Site[] } | null =
    null;
  readonly kinds: readonly string[];

  /** `added` is what the world's packs add to the game's own, and `cells` has the blocks that it names. */
  constructor(
    private readonly terrain: Terrain,
    seed: Seed,
    added?: PlaceTables,
    cells: LandCells = {},
  ) {
    this.catalogue = new Catalogue(added ? [standardPlaces(), added] : [standardPlaces()]);
    this.blocks = new BlockLookup(cells);
    const { rules } = this.catalogue;
    this.kinds = Array.from(new Set(rules.map(({ kind }) => kind)));
    const salt = seed.salt('places');
    for (const kind of this.kinds) {
      const ofKind = rules.filter((rule) => rule.kind === kind);
      this.grids.push(new SiteGrid(ofKind, this.grids.slice(), saltOf(kind, salt), terrain, this.catalogue));
    }
  }

  placesIn(area: Area): Place[] {
    return this.sitesIn(area).map(({ place }) => place);
  }

  nearest(kind: string, x: number, z: number): Place | null {
    return this.grids.find((grid) => grid.kind === kind)?.nearest(x, z) ?? null;
  }

  /** The sites whose areas reach into an area. */
  sitesIn(area: Area): Site[] {
    const sites: Site[] = [];
    for (let i = 0; i < this.grids.length; i++) this.grids[i].collectAtOnce(area, sites);
    return sites;
  }

  /** About where large places leave no room for trees. It needs no layout. */
  roughClearingsIn(area: Area): Area[] {
    const sites: Site[] = [];
    for (const grid of this.grids) if (grid.layout.roughClearing) grid.collectAtOnce(area, sites);
    return sites.map(({ roughClearing }) => roughClearing).filter((clearing) => overlaps(clearing, area));
  }

  /** Lays out, in slices, the places that are in or next to an area. */
  *prepare(area: Area): Generator<void, void> {
    const sites = yield* this.findSites(widen(area, PIECE_CLEARING));
    for (const site of sites) yield* this.use(site).prepare();
  }

  /** Exactly where no tree may be rooted. */
  clearingsIn(area: Area): Area[] {
    const clearings: Area[] = [];
    const add = (parts: readonly { readonly area: Area }[], margin: number): void => {
      const near = widen(area, margin);
      for (let i = 0; i < parts.length; i++)
        if (overlaps(parts[i].area, near)) clearings.push(widen(parts[i].area, margin));
    };
    for (const site of this.sitesIn(widen(area, PIECE_CLEARING))) {
      const { placements, pavings, bridges } = this.use(site).partsAtOnce();
      add(placements.filter(isInTheOpen), PIECE_CLEARING);
      add(pavings, PATH_CLEARING);
      add(bridges, PATH_CLEARING);
    }
    return clearings;
  }

  /**
   * Builds on a chunk whose land is made, and says whether it changed anything. Given an empty chunk and no survey, it
   * leaves just the cells that places add in the open.
   */
  *build(chunk: Chunk, survey?: ChunkSurvey): Generator<void, boolean> {
    let isChanged = false;
    const sites = yield* this.findSites(areaOfChunk(chunk.cx, chunk.cz));
    for (const site of sites) {
      const parts = yield* this.use(site).prepare();
      const canvas = new Canvas(chunk, survey, this.terrain, this.blocks.materialsOf(site.rule));
      const placements = survey ? parts.placements : parts.placements.filter(isInTheOpen);
      yield* drawParts(canvas, { ...parts, placements }, this.blocks);
      isChanged ||= canvas.isChanged;
    }
    if (isChanged) chunk.octree.build(chunk.low);
    return isChanged;
  }

  /** For containers that are in no piece, such as those of mines. */
  lootTable(name: string): LootRow[] {
    return this.catalogue.loot(name);
  }

  lootIn(cx: number, cz: number): Loot[] {
    return this.marksIn('loot', cx, cz).map((mark) => lootAt(mark, this.catalogue));
  }

  residentsIn(cx: number, cz: number): Resident[] {
    const residents = this.marksIn('creature', cx, cz).map(residentAt);
    const homes = this.marksIn('home', cx, cz);
    if (homes.length === 0) return residents;
    const sites = Array.from(new Set(homes.map(({ site }) => site)));
    const isHere = ({ x, z }: Resident): boolean => Math.floor(x) >> 4 === cx && Math.floor(z) >> 4 === cz;
    return residents.concat(...sites.map((site) => householdsOf(site).filter(isHere)));
  }

  textsIn(cx: number, cz: number): SignText[] {
    return this.marksIn('name', cx, cz).map(nameAt);
  }

  partsIn(cx: number, cz: number): number[] {
    return this.marksIn('part', cx, cz).map(({ x, y, z }) => cellIndex(x, y, z));
  }

  /** `sitesIn`, in slices. */
  *findSites(area: Area): Generator<void, Site[]> {
    for (let i = 0; i < this.grids.length; i++) while (this.grids[i].prepareSlice(area)) yield;
    return this.sitesIn(area);
  }

  private marksIn(kind: string, cx: number, cz: number): Mark[] {
    // A chunk that arrives is asked for five kinds in a row.
    if (this.lastChunk?.cx !== cx || this.lastChunk.cz !== cz)
      this.lastChunk = { cx, cz, sites: this.sitesIn(areaOfChunk(cx, cz)) };
    let marks: Mark[] = [];
    for (const site of this.lastChunk.sites) marks = marks.concat(marksIn(this.use(site), kind, cx, cz));
    return marks;
  }

  /** Notes that a site's layout is wanted, and frees the one that has gone unwanted for longest. */
  private use(site: Site): Site {
    const { laidOut } = this;
    laidOut.delete(site);
    if (laidOut.add(site).size > MOST_LAID_OUT) {
      const oldest = laidOut.values().next().value as Site;
      laidOut.delete(oldest);
      oldest.forget();
    }
    return site;
  }
}

/** `Seed.salt` for each kind would be slow without JIT. */
function saltOf(kind: string, salt: number): number {
  for (let i = 0; i < kind.length; i++) salt = hash(salt, kind.charCodeAt(i), i);
  return salt;
}
