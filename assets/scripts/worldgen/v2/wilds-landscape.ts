import { AIR } from '../../registry/blocks/standard-blocks';
import type { Biome } from '../../registry/land/biomes';
import type { Landscape } from '../landscape';
import type { Seed } from '../seed';
import type { Tree } from '../trees';
import { GRASS, SAND, SNOW, STONE } from '../v1/ground';
import { WildsTerrain } from './land/wilds-terrain';

export class WildsLandscape implements Landscape {
  readonly terrain: WildsTerrain;

  constructor(seed: Seed) {
    this.terrain = new WildsTerrain(seed);
  }

  groundAt(x: number, z: number): number {
    return this.terrain.groundAt(Math.floor(x), Math.floor(z));
  }

  waterAt(): number {
    return this.terrain.waterAt();
  }

  biomeAt(x: number, z: number, ground: number): Biome {
    return this.terrain.biomeAt(Math.floor(x), Math.floor(z), ground);
  }

  surfaceAt(_x: number, _z: number, ground: number): number {
    return ground <= 41 ? SAND : ground > 195 ? SNOW : ground > 160 ? STONE : GRASS;
  }

  rockAt(): number {
    return STONE;
  }

  isCaveMouth(): boolean {
    return false;
  }

  canopyAt(): number {
    return AIR;
  }

  treesIn(): Tree[] {
    return [];
  }

  hutIn(): null {
    return null;
  }
}
