import { type Biome, BIOMES } from '../../../../scripts/registry/land/biomes';
import { ChunkSurvey } from '../../../../scripts/worldgen/v2/terrain';
import { biomeOf, FIELDS, rockOf } from './column';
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
    this.lowestGround = this.lowestBeside = 255;
    this.highestGround = this.highestWater = 0;
    this.hollowTops.fill(0);
    this.fields.fill(FIELDS.none);
    for (let row = 0; row < 4; row++) {
      for (let i = 0; i < 4; i++) this.takeCell(terrain, STRETCHES[i], STRETCHES[i + 1], row);
      if (row & 1) yield;
    }
  }

  private takeCell(terrain: WildsTerrain, firstX: number, endX: number, row: number): void {
    const { floors, wideWaters, grounds, waters, biomes, surfaces, rocks, waterGaps, samples } = this;
    const west = this.cx * 16;
    const north = this.cz * 16;
    const isInside = firstX >= 0 && endX <= 16 && row > 0 && row < 3;
    let { lowestGround, highestGround, highestWater } = this;
    let lastBiome: Biome | null = null;
    let biomeNumber = 0;
    for (let z = STRETCHES[row], endZ = STRETCHES[row + 1]; z < endZ; z++) {
      for (let x = firstX, wide = z * WIDE + x + WIDE + 1; x < endX; x++, wide++) {
        const column = terrain.columnAt(west + x, north + z);
        const { ground, water, hollowTop } = column;
        floors[wide] = hollowTop > 0 ? column.base : ground;
        wideWaters[wide] = water;
        if (!isInside) {
          if (ground < this.lowestBeside) this.lowestBeside = ground;
          continue;
        }
        const i = (z << 4) | x;
        const biome = biomeOf(column);
        if (biome !== lastBiome) biomeNumber = BIOMES.indexOf((lastBiome = biome));
        grounds[i] = ground;
        waters[i] = water;
        biomes[i] = biomeNumber;
        surfaces[i] = surfaceOf(column, biome);
        rocks[i] = rockOf(column);
        waterGaps[i] = column.waterGap;
        samples[i] = column.sample;
        if (hollowTop > 0) this.hollowTops[i] = hollowTop;
        if (column.field > 0) this.fields[i] = column.field;
        if (ground < lowestGround) lowestGround = ground;
        if (ground > highestGround) highestGround = ground;
        if (water > highestWater) highestWater = water;
      }
    }
    this.lowestGround = lowestGround;
    this.highestGround = highestGround;
    this.highestWater = highestWater;
  }
}
