import { cellIndex } from '../../voxel/coordinates';
import { type Area, areaOfChunk, isInAny } from '../area';
import type { Hut, Landscape, Loot } from '../landscape';
import { hash } from '../seed';
import type { Tree } from '../trees';
import { placeColumn, type SitePlan } from './site-plan';

/** Makes the compiler insist that the optional members are passed on too. */
type Forwarded = Landscape & Record<keyof Landscape, unknown>;

/** A preset's landscape with packs' structures on it: it lacks the trees that made way for them, and has their loot. */
export class FeatureLandscape implements Forwarded {
  readonly isFlat: boolean;
  readonly far: Landscape['far'];
  readonly places: Landscape['places'];
  readonly biomeAt: Landscape['biomeAt'];
  readonly rockAt: Landscape['rockAt'];
  readonly preparePlaces: Landscape['preparePlaces'];
  readonly residentsIn: Landscape['residentsIn'];
  readonly textsIn: Landscape['textsIn'];
  readonly partsIn: Landscape['partsIn'];

  constructor(
    private readonly base: Landscape,
    readonly plan: SitePlan,
  ) {
    this.isFlat = base.isFlat === true;
    this.far = base.far;
    this.places = base.places;
    this.biomeAt = base.biomeAt?.bind(base);
    this.rockAt = base.rockAt?.bind(base);
    this.preparePlaces = base.preparePlaces?.bind(base);
    this.residentsIn = base.residentsIn?.bind(base);
    this.textsIn = base.textsIn?.bind(base);
    this.partsIn = base.partsIn?.bind(base);
  }

  groundAt(x: number, z: number): number {
    return this.base.groundAt(x, z);
  }

  waterAt(x: number, z: number, ground: number): number {
    return this.base.waterAt(x, z, ground);
  }

  surfaceAt(x: number, z: number, ground: number): number {
    return this.base.surfaceAt(x, z, ground);
  }

  isCaveMouth(x: number, z: number, ground: number): boolean {
    return this.base.isCaveMouth(x, z, ground);
  }

  canopyAt(x: number, z: number, ground: number): number {
    return this.base.canopyAt(x, z, ground);
  }

  hutIn(cx: number, cz: number): Hut | null {
    return this.base.hutIn(cx, cz);
  }

  treesIn(west: number, north: number, side: number): Tree[] {
    const trees = this.base.treesIn(west, north, side);
    if (trees.length === 0) return trees;
    const clearings = this.clearingsIn({ west, north, east: west + side - 1, south: north + side - 1 });
    return clearings.length === 0 ? trees : trees.filter(({ x, z }) => !isInAny(clearings, x, z));
  }

  /** Where none of the preset's trees or plants grow. */
  clearingsIn(area: Area): Area[] {
    return this.plan
      .sitesIn(area)
      .filter(({ isBuried }) => !isBuried)
      .map(({ clearing }) => clearing);
  }

  lootIn(cx: number, cz: number): Loot[] {
    const found = this.base.lootIn?.(cx, cz) ?? [];
    for (const site of this.plan.sitesIn(areaOfChunk(cx, cz))) {
      site.table.chests.forEach(({ at, loot }, chest) => {
        const [x, z] = placeColumn(site, at[0], at[2]);
        if (x >> 4 !== cx || z >> 4 !== cz) return;
        const items = loot
          .filter(
            ([, , chance = 1], entry) => (hash(site.salt + 1, chest, entry) & 0xffff) < chance * 0x10000,
          )
          .map(([name, count = 1]) => ({ name, count }));
        found.push({ cell: cellIndex(x, site.bottom + at[1], z), items });
      });
    }
    return found;
  }
}
