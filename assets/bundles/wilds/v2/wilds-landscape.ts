import { AIR, standardBlock } from '../../../scripts/registry/blocks/standard-blocks';
import type { Biome } from '../../../scripts/registry/land/biomes';
import { type Area, isInAny } from '../../../scripts/worldgen/area';
import type { Landscape, Loot } from '../../../scripts/worldgen/landscape';
import { joinFinders, type PlaceFinder, type Resident, type SignText } from '../../../scripts/worldgen/place';
import type { Places } from '../places/places';
import type { Seed } from '../../../scripts/worldgen/seed';
import type { Tree } from '../../../scripts/worldgen/trees';
import { Boulders } from './land/boulders';
import { biomeOf, type Column, FIELDS, rockOf } from './land/column';
import { GridCache } from './land/grid-cache';
import { strataOf } from '../../../scripts/worldgen/v2/strata';
import { surfaceOf } from './land/surface';
import type { WildsTerrain } from './land/wilds-terrain';
import type { Underground } from './underground/underground';
import { canopyOf, Woods } from './vegetation/woods';
import { WildsFarLand } from './wilds-far-land';

const RIPE_RICE = standardBlock('ripe_rice');
/** The clearings of places are remembered for squares of this side. */
const CLEARING_SQUARE = 128;

/** The land of `wilds` with all that is on it, for those who make no chunks. Coordinates may have fractions. */
export class WildsLandscape implements Landscape {
  readonly places: PlaceFinder;
  readonly woods: Woods;
  readonly boulders: Boulders;
  readonly far: WildsFarLand;
  private readonly clearings = new GridCache(4, (i, j) =>
    this.builtPlaces.roughClearingsIn(squareAt(i * CLEARING_SQUARE, j * CLEARING_SQUARE, CLEARING_SQUARE)),
  );

  constructor(
    seed: Seed,
    readonly terrain: WildsTerrain,
    private readonly builtPlaces: Places,
    private readonly underground: Underground,
  ) {
    this.places = joinFinders([builtPlaces, underground.mines]);
    this.far = new WildsFarLand(terrain, (x, z) => this.isCleared(x, z));
    this.boulders = new Boulders(seed);
    this.woods = new Woods(seed, terrain, (x, z) => underground.isCaveMouth(x, z));
  }

  groundAt(x: number, z: number): number {
    return this.columnAt(x, z).ground;
  }

  waterAt(x: number, z: number): number {
    return this.columnAt(x, z).water;
  }

  biomeAt(x: number, z: number): Biome {
    return biomeOf(this.columnAt(x, z));
  }

  surfaceAt(x: number, z: number): number {
    const column = this.columnAt(x, z);
    return column.field === FIELDS.ripe && column.crag === null
      ? RIPE_RICE
      : surfaceOf(column, biomeOf(column));
  }

  rockAt(x: number, y: number, z: number): number {
    return strataOf(rockOf(this.columnAt(x, z)))[y & 255];
  }

  isCaveMouth(x: number, z: number): boolean {
    return this.underground.isCaveMouth(Math.floor(x), Math.floor(z));
  }

  canopyAt(x: number, z: number): number {
    const canopy = canopyOf(this.columnAt(x, z));
    return canopy !== AIR && this.isCleared(x, z) ? AIR : canopy;
  }

  treesIn(west: number, north: number, side: number): Tree[] {
    return this.woods.treesIn(west, north, side).filter(({ x, z }) => !this.isCleared(x, z));
  }

  hutIn(): null {
    return null;
  }

  preparePlaces(area: Area): Generator<void, void> {
    return this.builtPlaces.prepare(area);
  }

  lootIn(cx: number, cz: number): Loot[] {
    return this.builtPlaces.lootIn(cx, cz).concat(this.underground.lootIn(cx, cz));
  }

  residentsIn(cx: number, cz: number): Resident[] {
    return this.builtPlaces.residentsIn(cx, cz);
  }

  textsIn(cx: number, cz: number): SignText[] {
    return this.builtPlaces.textsIn(cx, cz);
  }

  partsIn(cx: number, cz: number): number[] {
    return this.builtPlaces.partsIn(cx, cz);
  }

  private columnAt(x: number, z: number): Column {
    return this.terrain.columnAt(Math.floor(x), Math.floor(z));
  }

  private isCleared(x: number, z: number): boolean {
    return isInAny(
      this.clearings.get(Math.floor(x / CLEARING_SQUARE), Math.floor(z / CLEARING_SQUARE)),
      x,
      z,
    );
  }
}

function squareAt(west: number, north: number, side: number): Area {
  return { west, north, east: west + side - 1, south: north + side - 1 };
}
