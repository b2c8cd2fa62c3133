import { standardBlock } from '../../../../scripts/registry/blocks/standard-blocks';
import { type Area, areaAround, overlaps } from '../../../../scripts/worldgen/area';
import { hash, type Seed } from '../../../../scripts/worldgen/seed';
import { GRASS } from '../../../../scripts/worldgen/v1/ground';
import { FIELDS } from './column';
import type { LandSurvey } from './land-survey';
import { strataOf } from '../../../../scripts/worldgen/v2/strata';

const MOSSY_STONE = standardBlock('mossy_stone');
/** One chunk in this many has a boulder, if its ground suits. */
const RARITY = 6;
/** No boulder reaches further from its middle. */
const REACH = 2;
/** Its height at each squared distance from its middle, for each of its shapes. */
const SHAPES = [
  [2, 1, 1],
  [3, 2, 2, 0, 1],
  [4, 3, 1, 0, 1, 1],
  [2, 2, 2, 0, 1, 1],
];

export interface Boulder {
  readonly x: number;
  readonly z: number;
  readonly salt: number;
}

/** Loose rocks on open grass, each wholly inside its chunk. They also give a new player stone without digging. */
export class Boulders {
  private readonly salt: number;

  constructor(seed: Seed) {
    this.salt = seed.salt('boulders');
  }

  /** Where a chunk would have one. */
  inChunk(cx: number, cz: number): Boulder | null {
    const salt = hash(this.salt, cx, cz);
    if (salt % RARITY !== 0) return null;
    const within = (bits: number): number => REACH + (bits % (16 - 2 * REACH));
    return { x: cx * 16 + within(salt >> 8), z: cz * 16 + within(salt >> 16), salt };
  }

  lay(cells: Uint8Array, survey: LandSurvey, clearings: readonly Area[]): void {
    const boulder = this.inChunk(survey.cx, survey.cz);
    if (!boulder || clearings.some((area) => overlaps(area, areaAround(boulder.x, boulder.z, REACH)))) return;
    const middle = ((boulder.z & 15) << 4) | (boulder.x & 15);
    const shape = SHAPES[(boulder.salt >> 24) & 3];
    const strata = strataOf(survey.rocks[middle]);
    for (let south = -REACH; south <= REACH; south++) {
      for (let east = -REACH; east <= REACH; east++) {
        const column = middle + south * 16 + east;
        const ground = survey.grounds[column];
        if (cells[(ground << 8) | column] !== GRASS || survey.fields[column] !== FIELDS.none) continue;
        const bits = hash(boulder.salt, east, south);
        const height = (shape[east * east + south * south] ?? 0) - (bits % 3 === 0 ? 1 : 0);
        for (let y = ground + 1; y <= ground + height; y++)
          cells[(y << 8) | column] = y === ground + 1 && (bits & 16) !== 0 ? MOSSY_STONE : strata[y];
      }
    }
  }
}
