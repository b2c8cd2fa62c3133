import { BIOMES } from '../../../../scripts/registry/land/biomes';
import { ChunkSurvey } from '../../../../scripts/worldgen/v2/terrain';
import { biomeOf, rockOf } from './column';
import { Sample } from './plan/sample';
import { surfaceOf } from './surface';
import type { WildsTerrain } from './wilds-terrain';

/** The side of the arrays that take in the columns round the chunk as well. */
export const WIDE = 18;

/** The index in those arrays of a column of the chunk. */
export function wideIndex(column: number): number {
  return (column >> 4) * WIDE + (column & 15) + WIDE + 1;
}

/** The stretches of x or z that share a cell of the lattice. Going cell by cell saves looking its samples up again. */
const STRETCHES = [-1, 0, 8, 16, 17];

/** A chunk's survey, with what only the stages of rock, waterfalls and plants need. */
export class LandSurvey extends ChunkSurvey {
  /** The fields of each `Column`. */
  readonly surfaces = new Uint8Array(256);
  readonly rocks = new Uint8Array(256);
  readonly hollowTops = new Uint8Array(256);
  readonly fields = new Uint8Array(256);
  readonly waterGaps = new Int16Array(256);
  readonly samples = new Array<Sample>(256).fill(new Sample());
  /** By `wideIndex`: the ground, or the floor of the hollow if there is one; and the water. */
  readonly floors = new Uint8Array(WIDE * WIDE);
  readonly wideWaters = new Uint8Array(WIDE * WIDE);
  highestWater = 0;

  *take(terrain: WildsTerrain, cx: number, cz: number): Generator<void, void> {
    this.cx = cx;
    this.cz = cz;
    this.lowestGround = 255;
    this.highestGround = this.highestWater = 0;
    for (let row = 0; row < 4; row++) {
      for (let i = 0; i < 4; i++) this.takeCell(terrain, STRETCHES[i], STRETCHES[i + 1], row);
      if (row & 1) yield;
    }
  }

  private takeCell(terrain: WildsTerrain, firstX: number, endX: number, row: number): void {
    const { floors, wideWaters } = this;
    const west = this.cx * 16;
    const north = this.cz * 16;
    for (let z = STRETCHES[row]; z < STRETCHES[row + 1]; z++) {
      for (let x = firstX; x < endX; x++) {
        const column = terrain.columnAt(west + x, north + z);
        const { ground, water, hollowTop } = column;
        const wide = z * WIDE + x + WIDE + 1;
        floors[wide] = hollowTop > 0 ? column.base : ground;
        wideWaters[wide] = water;
        if (((x | z) & 16) !== 0) continue;
        const i = (z << 4) | x;
        const biome = biomeOf(column);
        this.grounds[i] = ground;
        this.waters[i] = water;
        this.biomes[i] = BIOMES.indexOf(biome);
        this.surfaces[i] = surfaceOf(column, biome);
        this.rocks[i] = rockOf(column);
        this.hollowTops[i] = hollowTop;
        this.fields[i] = column.field;
        this.waterGaps[i] = column.waterGap;
        this.samples[i] = column.sample;
        if (ground < this.lowestGround) this.lowestGround = ground;
        if (ground > this.highestGround) this.highestGround = ground;
        if (water > this.highestWater) this.highestWater = water;
      }
    }
  }
}
