/**
 * Where the places of one kind stand. The land is cut into squares, and a square's site follows from the seed and the
 * terrain alone, so every chunk finds the same sites whatever has been generated before.
 */
import type { Label } from '../../../scripts/registry/definitions/common';
import { LAYOUT_NEEDS } from '../../../scripts/registry/land/places/layout-needs';
import type { RuleTable } from '../../../scripts/registry/land/places/place-tables';
import { chunkKey } from '../../../scripts/voxel/coordinates';
import { type Area, areaAround, isWithin, overlaps, widen } from '../../../scripts/worldgen/area';
import type { Place } from '../../../scripts/worldgen/place';
import { hash } from '../../../scripts/worldgen/seed';
import { type Terrain, WILDS_HEIGHT } from '../../../scripts/worldgen/v2/terrain';
import type { Catalogue } from './catalogue';
import { Dice } from './dice';
import type { Column } from './headings';
import type { Layout } from './layouts/layout';
import { LAYOUTS } from './layouts/layouts';
import { isFooted, type Parts, type Placement, topOf } from './plan/parts';
import { Plan, type Spot } from './plan/plan';
import { Relief } from './plan/relief';
import { Site } from './site';

/** The most squares that it remembers. */
const MOST_REMEMBERED = 512;
/** Blocks within which `nearest` looks. */
const SEARCH_RADIUS = 4000;
/** The terrain is cheapest to sample at multiples of this. */
const LATTICE = 8;
/** A piece that rises this many blocks over its floor counts as a landmark. */
const LANDMARK_HEIGHT = 15;

export class SiteGrid {
  readonly kind: string;
  readonly layout: Layout;
  private readonly spacing: number;
  /** By `chunkKey` of the square. */
  private readonly sites = new Map<number, Site | null>();
  /** The squares that have been tried in vain, but not yet as often as they may be. */
  private readonly searches = new Map<number, { tries: number; readonly relief: Relief }>();

  /** `rules` are all those of one kind. Its sites keep clear of those of `rivals`. */
  constructor(
    private readonly rules: readonly RuleTable[],
    private readonly rivals: readonly SiteGrid[],
    private readonly salt: number,
    private readonly terrain: Terrain,
    private readonly catalogue: Catalogue,
  ) {
    this.kind = rules[0].kind;
    this.layout = LAYOUTS[rules[0].layout];
    this.spacing = rules[0].spacing;
  }

  /** Makes one try at a site in a square of an area. False if all those squares have been worked out. */
  prepareSlice(area: Area): boolean {
    const { spacing } = this;
    for (let row = Math.floor(area.north / spacing); row * spacing <= area.south; row++) {
      for (let column = Math.floor(area.west / spacing); column * spacing <= area.east; column++) {
        if (this.sites.has(chunkKey(column, row))) continue;
        this.tryNext(column, row);
        return true;
      }
    }
    return false;
  }

  /** Adds the sites whose areas reach into an area. */
  collectAtOnce(area: Area, found: Site[]): Site[] {
    const { spacing } = this;
    for (let row = Math.floor(area.north / spacing); row * spacing <= area.south; row++) {
      for (let column = Math.floor(area.west / spacing); column * spacing <= area.east; column++) {
        const site = this.siteOf(column, row);
        if (site && overlaps(site.place.area, area)) found.push(site);
      }
    }
    return found;
  }

  nearest(x: number, z: number): Place | null {
    const { spacing } = this;
    const [homeColumn, homeRow] = [Math.floor(x / spacing), Math.floor(z / spacing)];
    const gap = (at: number, square: number): number =>
      Math.max(0, square * spacing - at, at - (square + 1) * spacing);
    let best: Place | null = null;
    // Distances are squared.
    let least = Infinity;
    for (let ring = 0; (ring - 1) * spacing <= Math.min(SEARCH_RADIUS, Math.sqrt(least)); ring++) {
      for (let row = homeRow - ring; row <= homeRow + ring; row++) {
        const stride = Math.abs(row - homeRow) === ring ? 1 : 2 * ring;
        for (let column = homeColumn - ring; column <= homeColumn + ring; column += stride) {
          if (squared(gap(x, column), gap(z, row)) >= least) continue;
          const place = this.siteOf(column, row)?.place;
          const distance = place ? squared(place.x - x, place.z - z) : Infinity;
          if (place && distance < least) [best, least] = [place, distance];
        }
      }
    }
    return best;
  }

  private siteOf(column: number, row: number): Site | null {
    for (;;) {
      const site = this.sites.get(chunkKey(column, row));
      if (site !== undefined) return site;
      this.tryNext(column, row);
    }
  }

  private tryNext(column: number, row: number): void {
    const { sites, searches, spacing, layout } = this;
    const key = chunkKey(column, row);
    const search = searches.get(key) ?? { tries: 0, relief: new Relief(this.terrain) };
    const [west, north] = [column * spacing, row * spacing];
    const square = { west, north, east: west + spacing - 1, south: north + spacing - 1 };
    const salt = hash(this.salt + search.tries, column, row);
    const site = this.trySite(square, search.relief, salt, 2 * search.tries < layout.tries);
    if (!site && ++search.tries < layout.tries) return void searches.set(key, search);
    searches.delete(key);
    if (sites.size >= MOST_REMEMBERED) sites.delete(sites.keys().next().value as number);
    sites.set(key, site);
  }

  private trySite(square: Area, relief: Relief, salt: number, isChoosy: boolean): Site | null {
    const { layout } = this;
    const dice = new Dice(salt);
    const room = widen(square, -LAYOUT_NEEDS[this.rules[0].layout].reach);
    const start = {
      x: dice.between(room.west, room.east) & -LATTICE,
      z: dice.between(room.north, room.south) & -LATTICE,
    };
    const spot = this.rulesAt(start).length > 0 ? layout.findSpot(relief, start, dice, isChoosy) : null;
    const rule = spot && dice.pick(this.rulesAt(spot), ({ weight }) => weight);
    if (!spot || !rule) return null;
    const area = layout.areaOf(spot);
    if (!isWithin(area, square)) return null;
    if (this.rivals.some((rival) => rival.collectAtOnce(area, []).length > 0)) return null;
    const plan = this.startPlan(rule, spot, salt, relief);
    const entrance = layout.layCore(plan);
    const { placements } = plan.parts;
    const fits = (placement: Placement): boolean =>
      isWithin(placement.area, widen(area, -1)) && topOf(placement) < WILDS_HEIGHT;
    if (!entrance || !placements.every(fits)) return null;

    const [column, row] = [square.west / this.spacing, square.north / this.spacing];
    // Squares that touch never share the first part of their names, if there are five or more to choose from.
    const name = nameOf(rule, this.salt + column + 3 * row, dice);
    const place = {
      id: `${this.kind}:${column},${row}`,
      kind: this.kind,
      name,
      ...entrance,
      area,
      landmark: landmarkOf(placements),
    };
    const clearing = areaAround(spot.x, spot.z, layout.roughClearing ?? 0);
    return new Site(place, rule, clearing, salt, this.layOut.bind(this, rule, spot, salt));
  }

  private rulesAt({ x, z }: Column): RuleTable[] {
    const biome = this.terrain.biomeAt(x, z, this.terrain.groundAt(x, z));
    return this.rules.filter(({ biomes }) => biomes.includes(biome));
  }

  private startPlan(rule: RuleTable, spot: Spot, salt: number, relief: Relief): Plan {
    const { layout, catalogue } = this;
    return new Plan(
      rule,
      spot,
      layout.areaOf(spot),
      relief,
      new Dice(salt + 1),
      catalogue,
      layout.hasOneLook,
    );
  }

  /** The core is laid again, so that the many sites which nobody visits keep no parts. */
  private *layOut(rule: RuleTable, spot: Spot, salt: number): Generator<void, Parts> {
    const plan = this.startPlan(rule, spot, salt, new Relief(this.terrain));
    this.layout.layCore(plan);
    yield;
    if (this.layout.extend) yield* this.layout.extend(plan);
    return plan.parts;
  }
}

function squared(x: number, z: number): number {
  return x * x + z * z;
}

function landmarkOf(placements: readonly Placement[]): Place['landmark'] {
  const tallest = placements.reduce((best, each) => (topOf(each) > topOf(best) ? each : best), placements[0]);
  if (placements.length === 0 || !isFooted(tallest) || topOf(tallest) - tallest.floor < LANDMARK_HEIGHT)
    return undefined;
  return { x: tallest.x, y: topOf(tallest), z: tallest.z };
}

function nameOf({ names }: RuleTable, firstPart: number, dice: Dice): Label {
  const parts = names.map(
    (list, i) => list[i === 0 ? (firstPart >>> 0) % list.length : dice.below(list.length)],
  );
  return { en: parts.map(({ en }) => en).join(' '), zh: parts.map(({ zh }) => zh).join('') };
}
