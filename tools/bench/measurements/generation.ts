import { finish } from '../../../assets/scripts/core/finish';
import { AIR } from '../../../assets/scripts/registry/blocks/standard-blocks';
import { Content } from '../../../assets/scripts/registry/content';
import { DEFAULT_HEIGHT } from '../../../assets/scripts/voxel/coordinates';
import { ColumnLighter } from '../../../assets/scripts/voxel/light/column-light';
import { World } from '../../../assets/scripts/voxel/world';
import { findLandCells } from '../../../assets/scripts/worldgen/features/land-cells';
import { createGenerator } from '../../../assets/scripts/worldgen/generator';
import { Seed } from '../../../assets/scripts/worldgen/seed';
import { caveCeiling, Caves, LOWEST_CAVE } from '../../../assets/scripts/worldgen/v1/caves';
import { GroundPlan, layGround, STONE } from '../../../assets/scripts/worldgen/v1/ground';
import { Relief } from '../../../assets/scripts/worldgen/v1/relief';
import { newSpec, type Preset } from '../../../assets/scripts/worldgen/world-spec';
import { type Figures, timeOf } from '../measure';
import { BENCH_SEED, forEachMeasured, gameContent, loadPacks, MEASURED_COLUMNS } from '../voxels';

/** Times all of generating: ground, caves, ores, trees, plants, storing the sections and building the octree. */
export async function generateOurs(withExample = false, preset: Preset = 'normal'): Promise<Figures> {
  const content = new Content(await loadPacks(withExample));
  const land = content.land.forPreset(preset);
  const spec = { ...newSpec(BENCH_SEED, preset), land };
  const generator = createGenerator(spec, findLandCells(land, content));
  const world = new World(spec.height);
  const lighter = new ColumnLighter(spec.height);
  const [ms, withLight] = [false, true].map((lit) =>
    timeOf(() =>
      forEachMeasured((cx, cz) => {
        const chunk = world.createChunk(cx, cz);
        finish(generator.generate(chunk));
        if (lit) finish(lighter.run(chunk));
        world.recycle(chunk);
      }),
    ),
  );
  return { ms: ms / MEASURED_COLUMNS, withLight: withLight / MEASURED_COLUMNS };
}

/** The same ground and the same two cave fields, but sampled at every underground voxel, and nothing else. */
export function generatePerVoxel(): Figures {
  gameContent();
  const seed = new Seed(BENCH_SEED);
  const relief = new Relief(seed);
  const caves = new Caves(seed);
  const cells = new Uint8Array(16 * 16 * DEFAULT_HEIGHT);
  const plan = new GroundPlan();
  const grounds = plan.heights;
  const generate = (cx: number, cz: number): void => {
    relief.prepare(cx, cz);
    for (let i = 0; i < 256; i++) grounds[i] = relief.groundAt(cx * 16 + (i & 15), cz * 16 + (i >> 4));
    layGround(cells.fill(AIR), plan, 0, cx, cz);
    for (let i = 0; i < 256; i++) {
      const x = cx * 16 + (i & 15);
      const z = cz * 16 + (i >> 4);
      const swell = caves.swellAt(x, z);
      for (let y = caveCeiling(grounds[i]); y >= LOWEST_CAVE; y--) {
        if (Caves.isTunnel(caves.sample(0, x, y, z, swell), caves.sample(1, x, y, z, swell)))
          cells[(y << 8) | i] = AIR;
      }
    }
  };
  return { ms: timeOf(() => forEachMeasured(generate)) / MEASURED_COLUMNS };
}

/** The ground of `wilds`, with those two cave fields sampled at every voxel under it, and nothing else. */
export function generateWildsPerVoxel(): Figures {
  gameContent();
  const spec = newSpec(BENCH_SEED, 'wilds');
  const { landscape } = createGenerator(spec);
  const caves = new Caves(new Seed(BENCH_SEED));
  const cells = new Uint8Array(16 * 16 * spec.height);
  const generate = (cx: number, cz: number): void => {
    cells.fill(AIR);
    for (let i = 0; i < 256; i++) {
      const x = cx * 16 + (i & 15);
      const z = cz * 16 + (i >> 4);
      const swell = caves.swellAt(x, z);
      for (let y = landscape.groundAt(x, z); y >= LOWEST_CAVE; y--) {
        if (!Caves.isTunnel(caves.sample(0, x, y, z, swell), caves.sample(1, x, y, z, swell)))
          cells[(y << 8) | i] = STONE;
      }
    }
  };
  return { ms: timeOf(() => forEachMeasured(generate)) / MEASURED_COLUMNS };
}
