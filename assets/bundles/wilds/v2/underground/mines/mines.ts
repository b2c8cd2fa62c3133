import type { Label } from '../../../../../scripts/registry/definitions/common';
import { type Area, areaAround, overlaps } from '../../../../../scripts/worldgen/area';
import type { Loot } from '../../../../../scripts/worldgen/landscape';
import type { Place, PlaceFinder } from '../../../../../scripts/worldgen/place';
import { drawLoot } from '../../../places/contents';
import { Dice } from '../../../places/dice';
import type { Places } from '../../../places/places';
import { hash } from '../../../../../scripts/worldgen/seed';
import { GridCache } from '../../land/grid-cache';
import type { Terrain } from '../../../../../scripts/worldgen/v2/terrain';
import { type Junction, type Junctions, REGION_SIDE, regionOf } from '../junctions';
import type { Openings } from '../openings';
import { chestOf, DECK_REACH, EAVES_REACH } from './mine-builder';
import { GALLERY_HEIGHT, LEVEL_SPACING, type Mine, planMine } from './mine-plan';

/** The regions that `nearest` searches, in each direction. */
const SEARCH_REACH = 40;

// prettier-ignore
export const MINE_NAMES: readonly Label[] = [
  { en: 'Greenvein', zh: '翠脉' }, { en: 'Old Lamp', zh: '残灯' }, { en: 'Iron Ox', zh: '铁牛' },
  { en: 'Echo', zh: '回声' }, { en: 'Blackstone', zh: '乌石' }, { en: 'Three Brothers', zh: '三郎' },
  { en: 'Copper Gong', zh: '铜锣' }, { en: 'Deepwell', zh: '深井' }, { en: 'Cold Spring', zh: '寒泉' },
  { en: 'Golden Toad', zh: '金蟾' }, { en: 'Pangolin', zh: '穿山' }, { en: 'Hidden Jade', zh: '藏玉' },
];

/** Where the old mines are, and what their chests hold. */
export class Mines implements PlaceFinder {
  readonly kinds = ['mine'];
  private readonly sites = new GridCache(4, (rx, rz) => this.findSite(rx, rz));
  private readonly plans = new GridCache(2, (rx, rz) =>
    planMine(new Dice(hash(this.salt, rx, rz)), this.junctions.at(rx, rz), this.terrain),
  );

  constructor(
    private readonly salt: number,
    private readonly terrain: Terrain,
    private readonly junctions: Junctions,
    private readonly openings: Openings,
    private readonly places: Places,
  ) {}

  placeIn(rx: number, rz: number): Place | null {
    return this.junctions.featureAt(rx, rz) === 'mine' ? this.sites.get(rx, rz) : null;
  }

  /** The mine of the region that a chunk lies in. */
  around(cx: number, cz: number): Mine | null {
    const rx = regionOf(cx * 16);
    const rz = regionOf(cz * 16);
    return this.placeIn(rx, rz) && this.plans.get(rx, rz);
  }

  placesIn(area: Area): Place[] {
    const found: Place[] = [];
    for (let rz = regionOf(area.north); rz <= regionOf(area.south); rz++) {
      for (let rx = regionOf(area.west); rx <= regionOf(area.east); rx++) {
        const place = this.placeIn(rx, rz);
        if (place && overlaps(place.area, area)) found.push(place);
      }
    }
    return found;
  }

  nearest(kind: string, x: number, z: number): Place | null {
    const squaredTo = (place: Place): number => (place.x - x) * (place.x - x) + (place.z - z) * (place.z - z);
    for (let regions = 2.5; kind === 'mine' && regions <= SEARCH_REACH; regions *= 2) {
      const reach = regions * REGION_SIDE;
      const [best] = this.placesIn(areaAround(x, z, reach)).sort(
        (a, b) => squaredTo(a) - squaredTo(b) || a.x - b.x || a.z - b.z,
      );
      // One in a corner of the square may be further than one just outside it.
      if (best && squaredTo(best) <= reach * reach) return best;
    }
    return null;
  }

  lootIn(cx: number, cz: number): Loot[] {
    return (this.around(cx, cz)?.galleries ?? [])
      .filter(({ hasChest }) => hasChest)
      .map(chestOf)
      .filter(({ x, z }) => x >> 4 === cx && z >> 4 === cz)
      .map((chest) => drawLoot(this.places.lootTable('mine'), this.salt, chest));
  }

  private findSite(rx: number, rz: number): Place | null {
    const junction = this.junctions.at(rx, rz);
    if (!this.suits(junction)) return null;
    const { x, z, ground } = junction;
    const { en, zh } = new Dice(hash(~this.salt, rx, rz)).oneOf(MINE_NAMES);
    return {
      id: `mine:${rx},${rz}`,
      kind: 'mine',
      name: { en: `${en} Mine`, zh: `${zh}矿` },
      x: x + 1,
      y: ground + 1,
      z: z + 1,
      area: areaAround(x, z, EAVES_REACH),
    };
  }

  /** The headframe needs dry and nearly level ground, well above the upper level. */
  private suits({ x, z, ground, floor }: Junction): boolean {
    if (ground < floor + LEVEL_SPACING + 3 * GALLERY_HEIGHT) return false;
    for (let dz = -DECK_REACH; dz <= DECK_REACH; dz++)
      for (let dx = -DECK_REACH; dx <= DECK_REACH; dx++)
        if (Math.abs(this.openings.openGroundAt(x + dx, z + dz) - ground) > 1) return false;
    return this.openings.isClearOfPlaces(x, z, EAVES_REACH);
  }
}
