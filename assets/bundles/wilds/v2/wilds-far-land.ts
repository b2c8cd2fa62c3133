import { AIR } from '../../../scripts/registry/blocks/standard-blocks';
import { type FarLand, FarPoint, FarRock, type FarShaft } from '../../../scripts/worldgen/far-land';
import { GRASS } from '../../../scripts/worldgen/v1/ground';
import { biomeOf, Column, FAR_FROM_WATER, FIELDS, rockOf } from './land/column';
import { type Crag, PLOT } from './land/plan/crags';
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

  pointAt(x: number, z: number, widening: number): FarPoint {
    const { point } = this;
    const column = this.terrain.roughColumnAt(x, z);
    const { ground, water, waterGap, sample } = column;
    point.isPaddy = column.field !== FIELDS.none && waterGap >= 0;
    point.ground = point.isPaddy ? Math.max(ground, water) : ground;
    point.water = water > point.ground ? water : 0;
    point.isNearWater = waterGap < FAR_FROM_WATER;
    if (waterGap >= 0 && waterGap < widening) this.widenRivers(column, widening);
    point.surface = point.isPaddy ? GRASS : surfaceOf(column, biomeOf(column));
    point.slope = point.surface === GRASS && (point.isPaddy || sample.roughness > 64) ? MOSS : point.surface;
    point.rock = rockOf(column);
    point.canopy = point.water > 0 ? AIR : canopyOf(column);
    return point;
  }

  cragAt(x: number, z: number): FarRock | null {
    const column = this.terrain.columnAt(x, z);
    return column.crag && describe(column, this.rock);
  }

  shaftsNear(west: number, north: number, side: number): FarShaft[] {
    const plotOf = (along: number): number => Math.floor(along / PLOT);
    const crags = this.terrain.crags.inPlots(
      plotOf(west) - 1,
      plotOf(north) - 1,
      plotOf(west + side) + 1,
      plotOf(north + side) + 1,
    );
    const found: FarShaft[] = [];
    for (const crag of crags) this.addShafts(crag, found);
    return found;
  }

  private addShafts(crag: Crag, found: FarShaft[]): void {
    const { standIn } = this;
    standIn.crag = crag;
    standIn.sample = this.terrain.relief.samples.get(crag.x >> 3, crag.z >> 3);
    standIn.waterGap = FAR_FROM_WATER;
    standIn.water = standIn.grain = 0;
    standIn.base = Math.max(0, crag.foot - FOOTING);
    for (const { x, z, radius, top, dome, bottom } of crag.shafts) {
      standIn.ground = top;
      standIn.hollowTop = bottom === undefined ? 0 : bottom - 1;
      found.push(Object.assign(describe(standIn, new FarRock()), { x, z, radius, dome }));
    }
  }

  /** A river that is narrower than the space between samples would otherwise show as a row of pools. */
  private widenRivers({ sample }: Column, widening: number): void {
    const { point } = this;
    for (const waterway of sample.waterways) {
      if (waterway.start === waterway.end || waterway.measure(sample.planX, sample.planZ) >> 4 >= widening)
        continue;
      point.water = waterway.level();
      point.ground = point.water - 2;
      point.isPaddy = false;
    }
  }
}

function describe(column: Column, rock: FarRock): FarRock {
  const surface = surfaceOf(column, biomeOf(column));
  rock.top = column.ground;
  rock.isOverhang = column.hollowTop > 0;
  rock.bottom = rock.isOverhang ? column.hollowTop + 1 : column.base;
  rock.surface = surface === GRASS ? MOSS : surface;
  rock.canopy = canopyOf(column);
  rock.rock = rockOf(column);
  return rock;
}
