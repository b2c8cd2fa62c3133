/** The great caverns: a lobed dome over a bowl, with pools wherever the bowl dips below `POOL_TOP`. */
import { standardBlock } from '../../../../scripts/registry/blocks/standard-blocks';
import type { Seed } from '../../../../scripts/worldgen/seed';
import { STONE } from '../../../../scripts/worldgen/v1/ground';
import type { Dice } from '../../places/dice';
import { PatchNoise } from '../patch-noise';
import { FUNGUS_CAVERN, GEODE, GROTTO, KARST_HALL, LAVA_CAVERN } from './cave-styles';
import { type Formation, planFormations } from './formations';
import { type Hollows, POOL_TOP, ROOF } from './hollows';
import type { Junction } from './junctions';

export interface Cavern {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  /** Blocks from the top of its wall to the top of its dome. */
  readonly rise: number;
  readonly style: number;
  readonly formations: readonly Formation[];
}

/** By style: the rock of its walls, its greatest rise, and how far under `POOL_TOP` the middle of its bowl lies. */
const SHAPES: Readonly<Record<number, { lining: number; rise: number; depth: number }>> = {
  [GROTTO]: { lining: standardBlock('mossy_stone'), rise: 16, depth: 1 },
  [FUNGUS_CAVERN]: { lining: standardBlock('mossy_stone'), rise: 20, depth: 0 },
  [KARST_HALL]: { lining: standardBlock('limestone'), rise: 14, depth: 2 },
  [GEODE]: { lining: standardBlock('basalt'), rise: 12, depth: -1 },
  [LAVA_CAVERN]: { lining: standardBlock('red_rock'), rise: 12, depth: 2 },
};

/** The y at which the wall meets the dome. */
const WALL_TOP = 15;
const LEAST_RISE = 7;
/** How far out a column lies is a squared distance, scaled so that the wall is at this value. */
const WALL = 256;
/** The rock is lined this far out, and this many blocks beyond the floor and the ceiling. */
const LINED_TO = 310;
const LINING = 4;

/** Null where the ground is too low for one. */
export function planCavern(
  dice: Dice,
  { x, z, radius, ground, cavernStyle: style }: Junction,
): Cavern | null {
  const rise = Math.min(SHAPES[style].rise, ground - ROOF - WALL_TOP);
  if (rise < LEAST_RISE) return null;
  return {
    x,
    z,
    radius,
    rise,
    style,
    formations: planFormations(dice, style, x, z, radius, WALL_TOP + rise),
  };
}

export class CavernShaper {
  private readonly lobes: PatchNoise;
  private readonly hills: PatchNoise;

  constructor(seed: Seed) {
    this.lobes = new PatchNoise(seed.salt('cavern lobes'), 4);
    this.hills = new PatchNoise(seed.salt('cavern hills'), 3);
  }

  /** Adds its part in the chunk to `hollows`, and lines the rock round it. False if it does not reach the chunk. */
  add(hollows: Hollows, cells: Uint8Array, { x, z, radius, rise, style }: Cavern): boolean {
    const { cx, cz } = hollows.survey;
    const west = cx * 16 - x;
    const north = cz * 16 - z;
    const nearX = Math.max(0, west, -15 - west);
    const nearZ = Math.max(0, north, -15 - north);
    const scale = Math.round((WALL << 8) / (radius * radius));
    if (((nearX * nearX + nearZ * nearZ) * scale) >> 8 >= LINED_TO) return false;

    const { lining, depth } = SHAPES[style];
    const lobes = this.lobes.fill(cx, cz);
    const hills = this.hills.fill(cx, cz);
    for (let column = 0; column < 256; column++) {
      const dx = west + (column & 15);
      const dz = north + (column >> 4);
      const out = (((dx * dx + dz * dz) * scale) >> 8) + (lobes[column] >> 1);
      if (out >= LINED_TO) continue;
      let bottom = POOL_TOP;
      if (out < WALL) {
        const floor = POOL_TOP - depth + ((out * 5 + (hills[column] - 128) * 6) >> 8);
        const top = WALL_TOP + ((rise * Math.sqrt(WALL - out)) >> 4) - (hills[column] >> 6);
        hollows.add(column, floor, top, style, false);
        line(cells, column, floor - 2, floor - 1, lining);
        bottom = top + 1;
      }
      line(cells, column, bottom, out < WALL ? bottom + LINING : WALL_TOP + 2 * LINING, lining);
    }
    return true;
  }
}

function line(cells: Uint8Array, column: number, bottom: number, top: number, block: number): void {
  for (let index = (bottom << 8) | column; index >> 8 <= top; index += 256)
    if (cells[index] === STONE) cells[index] = block;
}
