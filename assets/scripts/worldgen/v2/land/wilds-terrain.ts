import type { NoiseFunction2D } from 'simplex-noise';
import { type Biome, BIOMES } from '../../../registry/land/biomes';
import type { Seed } from '../../seed';
import { ramp, SEA_LEVEL } from '../../v1/relief';
import type { ChunkSurvey, Terrain } from '../terrain';

export class WildsTerrain implements Terrain {
  private readonly noise: NoiseFunction2D;

  constructor(seed: Seed) {
    this.noise = seed.noise2D('relief');
  }

  groundAt(x: number, z: number): number {
    const { noise } = this;
    const land = noise(x / 1500 + 9.1, z / 1500 - 3.3) + 0.55;
    const range = noise(x / 700 - 21.4, z / 700 + 5.2);
    const crest = 1 - Math.abs(noise(x / 300 + 40.7, z / 300));
    const hills = noise(x / 90, z / 90 + 70.3);
    const high = 18 + 3 * hills + ramp(0.1, 0.8, range) * (40 + crest * crest * 130 + 8 * hills);
    const pillars =
      ramp(0.45, 0.6, -range) * (10 + (noise(x / 45 + 7.7, z / 45) > 0.55 ? 80 + 10 * hills : 0));
    return (SEA_LEVEL + Math.max(-22, Math.min(0, land * 90)) + ramp(0, 0.4, land) * (high + pillars)) | 0;
  }

  waterAt(): number {
    return SEA_LEVEL;
  }

  biomeAt(x: number, z: number, ground: number): Biome {
    if (ground < SEA_LEVEL - 1) return ground < SEA_LEVEL - 10 ? 'ocean' : 'reef';
    if (ground <= SEA_LEVEL + 1) return 'shore';
    if (this.noise(x / 700 - 21.4, z / 700 + 5.2) < -0.5) return 'pillars';
    if (ground > 90) return ground > 195 ? 'snow' : 'mountains';
    return this.noise(x / 200 + 3.1, z / 200 + 90) > 0.2 ? 'forest' : 'grassland';
  }

  isUndercut(): boolean {
    return false;
  }

  survey(survey: ChunkSurvey): void {
    survey.lowestGround = 255;
    survey.highestGround = 0;
    for (let i = 0; i < 256; i++) {
      const [x, z] = [survey.cx * 16 + (i & 15), survey.cz * 16 + (i >> 4)];
      const ground = (survey.grounds[i] = this.groundAt(x, z));
      survey.waters[i] = SEA_LEVEL;
      survey.biomes[i] = BIOMES.indexOf(this.biomeAt(x, z, ground));
      survey.lowestGround = Math.min(survey.lowestGround, ground);
      survey.highestGround = Math.max(survey.highestGround, ground);
    }
  }
}
