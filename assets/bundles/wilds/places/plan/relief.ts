import type { Terrain } from '../../../../scripts/worldgen/v2/terrain';
import type { Column } from '../headings';

const WET = 256;

/** The land as a builder sees it. It remembers each column that it has looked at, so keep one only for one place. */
export class Relief {
  private readonly samples = new Map<number, number>();

  constructor(readonly terrain: Terrain) {}

  /** The y of the ground, or of the water over it. */
  levelAt(column: Column): number {
    return this.sample(column) & (WET - 1);
  }

  /** Whether there is a river, lake or sea. A paddy can be built on, and so counts as dry. */
  isWet(column: Column): boolean {
    return this.sample(column) >= WET;
  }

  private sample({ x, z }: Column): number {
    const key = ((x & 0x7fff) << 15) | (z & 0x7fff);
    let sample = this.samples.get(key);
    if (sample !== undefined) return sample;
    const { terrain } = this;
    const ground = terrain.groundAt(x, z);
    const water = terrain.waterAt(x, z, ground);
    if (water <= ground) sample = ground;
    else sample = water === ground + 1 && terrain.biomeAt(x, z, ground) === 'paddies' ? water : water | WET;
    this.samples.set(key, sample);
    return sample;
  }
}
