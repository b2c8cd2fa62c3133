import { AIR } from '../../../scripts/registry/blocks/standard-blocks';
import type { Area } from '../../../scripts/worldgen/area';
import { type FarLand, FarPoint, FarRock, type FarShaft } from '../../../scripts/worldgen/far-land';
import { GRASS } from '../../../scripts/worldgen/v1/ground';
import { biomeOf, Column, FAR_FROM_WATER, FIELDS, rockOf } from './land/column';
import type { Crag } from './land/plan/crags';
import { MOSS, surfaceOf } from './land/surface';
import type { WildsTerrain } from './land/wilds-terrain';
import { canopyOf } from './vegetation/woods';

/** Blocks by which a shaft goes on below the middle of its crag, since the ground may fall away round it. */
const FOOTING = 16;

export class WildsFarLand implements FarLand {
  private readonly point = new FarPoint();
  private readonly rock = new FarRock();
  /** Stands for the top of a shaft. */
  private readonly standIn = new Column();

  constructor(
    private readonly terrain: WildsTerrain,
    readonly isCleared: (x: number, z: number) => boolean,
  ) {}

  pointAt(x: number, z: number, spacing: number, point = this.point): FarPoint {
    const { terrain } = this;
    const column = spacing < 8 ? terrain.roughColumnAt(x, z) : terrain.loneColumnAt(x, z);
    const { ground, water, waterGap } = column;
    const isPaddy = (point.isPaddy = column.field !== FIELDS.none && waterGap >= 0);
    point.ground = isPaddy && water > ground ? water : ground;
    point.water = !isPaddy && water > ground ? water : 0;
    point.isNearWater = waterGap < FAR_FROM_WATER;
    // A river is about as wide as ring 0's spacing, and beyond that is widened to lie on a chain of points.
    if (waterGap >= 0 && waterGap < (spacing >> 1) - 2) widenRivers(point, column, (spacing >> 1) - 2);
    const biome = biomeOf(column);
    const bare = surfaceOf(column, biome);
    const surface = (point.surface = point.isPaddy ? GRASS : bare);
    point.slope = surface === GRASS && (point.isPaddy || column.sample.roughness > 64) ? MOSS : surface;
    point.rock = rockOf(column);
    point.canopy = point.water > 0 ? AIR : canopyOf(column, biome, bare);
    return point;
  }

  cragAt(x: number, z: number): FarRock | null {
    const column = this.terrain.columnAt(x, z);
    return column.crag && describe(column, this.rock);
  }

  shaftsNear(area: Area): FarShaft[] {
    const found: FarShaft[] = [];
    for (const crag of this.terrain.crags.reaching(area)) this.addShafts(crag, found);
    return found;
  }

  private addShafts(crag: Crag, found: FarShaft[]): void {
    const { standIn } = this;
    standIn.crag = crag;
    standIn.sample = crag.sample;
    standIn.waterGap = FAR_FROM_WATER;
    standIn.water = standIn.grain = 0;
    standIn.base = Math.max(0, crag.foot - FOOTING);
    for (const { x, z, radius, top, dome, bottom } of crag.shafts) {
      standIn.ground = top;
      standIn.hollowTop = bottom === undefined ? 0 : bottom - 1;
      const { top: y, bottom: foot, isOverhang, surface, canopy, rock } = describe(standIn, this.rock);
      found.push({ x, z, radius, dome, top: y, bottom: foot, isOverhang, surface, canopy, rock });
    }
  }
}

/** A river that is narrower than the space between samples would otherwise show as a row of pools. */
function widenRivers(point: FarPoint, { sample }: Column, widening: number): void {
  for (const waterway of sample.waterways) {
    if (waterway.start === waterway.end || waterway.measure(sample.planX, sample.planZ) >> 4 >= widening)
      continue;
    point.water = waterway.level();
    point.ground = point.water - 2;
    point.isPaddy = false;
  }
}

function describe(column: Column, rock: FarRock): FarRock {
  const biome = biomeOf(column);
  const surface = surfaceOf(column, biome);
  rock.top = column.ground;
  rock.isOverhang = column.hollowTop > 0;
  rock.bottom = rock.isOverhang ? column.hollowTop + 1 : column.base;
  rock.surface = surface === GRASS ? MOSS : surface;
  rock.canopy = canopyOf(column, biome, surface);
  rock.rock = rockOf(column);
  return rock;
}
