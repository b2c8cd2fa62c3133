import type { NoiseFunction2D } from 'simplex-noise';
import type { Seed } from './seed';

/** The y of the topmost water block. */
export const SEA_LEVEL = 52;

/** Leaves room for a tree under the top of the world. */
const MAX_GROUND = 112;

/** The broad shape is sampled every four blocks, one sample beyond the chunk on each side. */
const LATTICE_SIDE = 7;

/** The height of the land: fractal noise on a lattice, plus one fine octave at every block. */
export class Relief {
  private readonly continents: NoiseFunction2D;
  private readonly hills: NoiseFunction2D;
  private readonly ruggedness: NoiseFunction2D;
  private readonly ridges: NoiseFunction2D;
  private readonly detail: NoiseFunction2D;
  private readonly lattice = new Float64Array(LATTICE_SIDE * LATTICE_SIDE);
  private latticeX = 0;
  private latticeZ = 0;

  constructor(seed: Seed) {
    this.continents = seed.noise2D('continents');
    this.hills = seed.noise2D('hills');
    this.ruggedness = seed.noise2D('ruggedness');
    this.ridges = seed.noise2D('ridges');
    this.detail = seed.noise2D('detail');
  }

  /** The height without its finest octave, anywhere. */
  broadHeight(x: number, z: number): number {
    // Simplex noise is zero at the origin for every seed, so each field is shifted away from it.
    const land =
      this.continents(x / 420 + 17.3, z / 420 - 5.6) + 0.35 * this.continents(x / 130 - 40.2, z / 130 + 9.1);
    const inland = clamp01((land + 0.3) * 1.6);
    const rugged = clamp01(this.ruggedness(x / 330 + 3.7, z / 330 + 21.4) * 1.3 + 0.15) * inland;
    const hills = this.hills(x / 74 + 8.8, z / 74 + 1.3) + 0.42 * this.hills(x / 31 - 12.5, z / 31 + 30.9);
    const ridge = 1 - Math.abs(this.ridges(x / 150 - 2.9, z / 150 + 14.2));
    const base = land < -0.3 ? (land + 0.3) * 13 : (land + 0.3) * 8;
    return SEA_LEVEL + base + hills * (2.6 + 3 * inland + 3 * rugged) + rugged * rugged * ridge * ridge * 36;
  }

  /** Readies `groundAt` for a chunk and the four blocks around it. */
  prepare(cx: number, cz: number): void {
    this.latticeX = cx * 16 - 4;
    this.latticeZ = cz * 16 - 4;
    for (let row = 0, i = 0; row < LATTICE_SIDE; row++) {
      for (let column = 0; column < LATTICE_SIDE; column++) {
        this.lattice[i++] = this.broadHeight(this.latticeX + column * 4, this.latticeZ + row * 4);
      }
    }
  }

  /** The y of the topmost ground block. */
  groundAt(x: number, z: number): number {
    const lattice = this.lattice;
    const i = ((z - this.latticeZ) >> 2) * LATTICE_SIDE + ((x - this.latticeX) >> 2);
    const east = x & 3;
    const south = z & 3;
    const near = lattice[i] * (4 - east) + lattice[i + 1] * east;
    const far = lattice[i + LATTICE_SIDE] * (4 - east) + lattice[i + LATTICE_SIDE + 1] * east;
    const height = (near * (4 - south) + far * south) / 16 + 0.55 * this.detail(x / 13, z / 13);
    return height < MAX_GROUND ? height | 0 : MAX_GROUND;
  }
}

function clamp01(value: number): number {
  return value < 0 ? 0 : value > 1 ? 1 : value;
}
