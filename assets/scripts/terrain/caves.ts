import type { NoiseFunction3D } from 'simplex-noise';
import { AIR } from '../world/blocks';
import { SEA_LEVEL } from './relief';
import type { Seed } from './seed';

/** Noise is stored as whole multiples of 1/UNIT, so interpolation is exact and allocates nothing. */
const UNIT = 256;

/** A tunnel runs where both fields are near zero: within this distance of it. */
const RADIUS = 42;

/** Trilinear weights over a 4³ cell add up to 64. */
const RADIUS_SQUARED = RADIUS * 64 * (RADIUS * 64);

export const LOWEST_CAVE = 4;

const LAYER = 25;
const UNSAMPLED = 0x7fff;

/** The highest y that a cave may reach. Low ground keeps a roof, so the sea never meets a cave. */
export function caveCeiling(ground: number): number {
  return ground >= SEA_LEVEL + 4 ? ground : ground - 6;
}

/** Winding tunnels from two 3D noise fields, sampled every four blocks and interpolated between. */
export class Caves {
  private readonly fields: readonly NoiseFunction3D[];
  private readonly lattices = [new Int16Array(LAYER * 33), new Int16Array(LAYER * 33)];
  /** The eight corners of one lattice cell in each field, x fastest, then z, then y. */
  private readonly corners = new Int32Array(16);
  private originX = 0;
  private originZ = 0;

  constructor(seed: Seed) {
    this.fields = [seed.noise3D('tunnels'), seed.noise3D('crossings')];
  }

  /** One of the two fields at a block, before any interpolation. */
  sample(field: number, x: number, y: number, z: number): number {
    const shift = field === 0 ? 0.37 : 11.61;
    return (this.fields[field](x / 58 + shift, y / 34 - shift, z / 58 + shift) * UNIT) | 0;
  }

  /** Whether two samples lie inside a tunnel. */
  static isTunnel(first: number, second: number): boolean {
    return first * first + second * second < RADIUS * RADIUS;
  }

  /** Agrees with `carve` on any one block, in any chunk. */
  isHollow(x: number, y: number, z: number): boolean {
    let distance = 0;
    for (let field = 0; field < 2; field++) {
      let value = 0;
      for (let corner = 0; corner < 8; corner++) {
        const weight =
          (corner & 1 ? x & 3 : 4 - (x & 3)) *
          (corner & 2 ? z & 3 : 4 - (z & 3)) *
          (corner & 4 ? y & 3 : 4 - (y & 3));
        if (weight === 0) continue;
        const cornerX = (x & ~3) + (corner & 1) * 4;
        const cornerZ = (z & ~3) + (corner & 2) * 2;
        value += weight * this.sample(field, cornerX, (y & ~3) + (corner & 4), cornerZ);
      }
      distance += value * value;
      if (distance >= RADIUS_SQUARED) return false;
    }
    return true;
  }

  begin(cx: number, cz: number): void {
    this.originX = cx * 16;
    this.originZ = cz * 16;
    for (const lattice of this.lattices) lattice.fill(UNSAMPLED);
  }

  /** Hollows out a strip of the chunk, four blocks deep from `z`. `ceilings` has one y for each x and z. */
  carve(cells: Uint8Array, ceilings: Uint8Array, z: number): void {
    for (let x = 0; x < 16; x += 4) {
      let top = 0;
      for (let i = 0; i < 16; i++) {
        const ceiling = ceilings[((z + (i >> 2)) << 4) | (x + (i & 3))];
        if (ceiling > top) top = ceiling;
      }
      for (let y = LOWEST_CAVE; y <= top; y += 4) {
        if (this.nearsZero(0, x, y, z) && this.nearsZero(1, x, y, z))
          this.carveCell(cells, ceilings, x, y, z);
      }
    }
  }

  /** Loads a lattice cell's corners. Interpolation stays between them, so most cells end here. */
  private nearsZero(field: number, x: number, y: number, z: number): boolean {
    const lattice = this.lattices[field];
    const first = (y >> 2) * LAYER + (z >> 2) * 5 + (x >> 2);
    let lowest = UNSAMPLED;
    let highest = -UNSAMPLED;
    for (let corner = 0; corner < 8; corner++) {
      const i = first + CORNER_OFFSETS[corner];
      let value = lattice[i];
      if (value === UNSAMPLED) {
        const cornerX = this.originX + x + (corner & 1) * 4;
        const cornerZ = this.originZ + z + (corner & 2) * 2;
        value = lattice[i] = this.sample(field, cornerX, y + (corner & 4), cornerZ);
      }
      this.corners[field * 8 + corner] = value;
      if (value < lowest) lowest = value;
      if (value > highest) highest = value;
    }
    return lowest < RADIUS && highest > -RADIUS;
  }

  private carveCell(cells: Uint8Array, ceilings: Uint8Array, x: number, y: number, z: number): void {
    const c = this.corners;
    for (let south = 0; south < 4; south++) {
      // Each field on the cell's four edges that run along z: low and high, west and east.
      const north = 4 - south;
      const aLowWest = c[0] * north + c[2] * south;
      const aLowEast = c[1] * north + c[3] * south;
      const aHighWest = c[4] * north + c[6] * south;
      const aHighEast = c[5] * north + c[7] * south;
      const bLowWest = c[8] * north + c[10] * south;
      const bLowEast = c[9] * north + c[11] * south;
      const bHighWest = c[12] * north + c[14] * south;
      const bHighEast = c[13] * north + c[15] * south;
      for (let east = 0; east < 4; east++) {
        const west = 4 - east;
        const aLow = aLowWest * west + aLowEast * east;
        const bLow = bLowWest * west + bLowEast * east;
        const aRise = aHighWest * west + aHighEast * east - aLow;
        const bRise = bHighWest * west + bHighEast * east - bLow;
        const column = ((z + south) << 4) | (x + east);
        const top = ceilings[column] < y + 3 ? ceilings[column] : y + 3;
        for (let level = y, a = aLow * 4, b = bLow * 4; level <= top; level++, a += aRise, b += bRise) {
          if (a * a + b * b < RADIUS_SQUARED) cells[(level << 8) | column] = AIR;
        }
      }
    }
  }
}

const CORNER_OFFSETS = [0, 1, 5, 6, LAYER, LAYER + 1, LAYER + 5, LAYER + 6];
