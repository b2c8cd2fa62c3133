/** The voxels that every contender works on: 12×12 columns, of which the middle 8×8 are measured. */
import '../../assets/bundles/wilds/wilds-bundle';
import { GAME_PACKS } from '../../assets/packs/game-packs';
import { finish } from '../../assets/scripts/core/finish';
import { blockId } from '../../assets/scripts/registry/blocks/block-table';
import { AIR } from '../../assets/scripts/registry/blocks/standard-blocks';
import { Content } from '../../assets/scripts/registry/content';
import type { Pack } from '../../assets/scripts/registry/definitions/pack';
import { type Chunk, FULL_SKY } from '../../assets/scripts/voxel/chunk';
import { DEFAULT_HEIGHT } from '../../assets/scripts/voxel/coordinates';
import { ColumnLighter } from '../../assets/scripts/voxel/light/column-light';
import { LightEngine } from '../../assets/scripts/voxel/light/light-engine';
import { ScratchColumn } from '../../assets/scripts/voxel/sections';
import { World } from '../../assets/scripts/voxel/world';
import { createGenerator } from '../../assets/scripts/worldgen/generator';
import { Seed } from '../../assets/scripts/worldgen/seed';
import { newSpec } from '../../assets/scripts/worldgen/world-spec';

/** Its land has forest, open hills, shore and water inside the measured columns. */
export const BENCH_SEED = '162';
export const BENCH_SPEC = newSpec(BENCH_SEED, 'normal');
const REFERENCE_SEED = '7';

export const SIDE = 12;
export const MARGIN = 2;
export const MEASURED_COLUMNS = (SIDE - 2 * MARGIN) ** 2;

/** `game` is the game's own land. `reference` is the plain land that defines the unit N. */
export type Terrain = 'game' | 'reference';

let content: Content | undefined;

/** Registers the game's blocks when first called. A session does so by itself, so a cold start is timed with it. */
export function gameContent(): Content {
  return (content ??= new Content(GAME_PACKS));
}

/** The example is loaded only when it is asked for, so that it costs the other measurements nothing. */
export async function loadPacks(withExample: boolean): Promise<readonly Pack[]> {
  return withExample
    ? GAME_PACKS.concat((await import('../../assets/examples/moon/moon-pack')).MOON_PACK)
    : GAME_PACKS;
}

export function forEachMeasured(visit: (cx: number, cz: number) => void): void {
  for (let cz = MARGIN; cz < SIDE - MARGIN; cz++)
    for (let cx = MARGIN; cx < SIDE - MARGIN; cx++) visit(cx, cz);
}

/** Simplex hills from 43 to 84 high, 9% of the underground cave, and eight opaque blocks. */
function referenceFiller(): (chunk: Chunk) => void {
  const seed = new Seed(REFERENCE_SEED);
  const [hills, first, second] = [seed.noise2D('hills'), seed.noise3D('first'), seed.noise3D('second')];
  const names = ['bedrock', 'stone', 'dirt', 'grass', 'sand', 'snow', 'coal_ore', 'iron_ore'];
  const [bedrock, stone, dirt, grass, sand, snow, coal, iron] = names.map(blockId);
  const column = new ScratchColumn(DEFAULT_HEIGHT);
  return (chunk) => {
    column.cells.fill(AIR);
    for (let i = 0; i < 256; i++) {
      const x = chunk.cx * 16 + (i & 15);
      const z = chunk.cz * 16 + (i >> 4);
      const ground = Math.round(
        63.5 + 16 * hills(x / 128, z / 128) + 5 * hills(x / 48, z / 48) + hills(x / 16, z / 16),
      );
      for (let y = 0; y <= ground; y++) {
        const isCave = first(x / 64, y / 40, z / 64) ** 2 + second(x / 64, y / 40, z / 64) ** 2 < 0.047;
        const ore = (x * 31 + y * 17 + z * 57) % 199;
        let block = y < ground - 3 ? (ore === 0 ? coal : ore === 1 ? iron : stone) : dirt;
        if (y === ground) block = ground < 52 ? sand : ground > 78 ? snow : grass;
        column.cells[(y << 8) | i] = y === 0 ? bedrock : isCave ? AIR : block;
      }
      chunk.height = Math.max(chunk.height, ground + 1);
    }
    chunk.low.load(column.sections, chunk.height, AIR);
    chunk.octree.build(chunk.low);
  };
}

/** Unless `lit`, every cell has full sky light. */
export function buildWorld(terrain: Terrain, lit: boolean): World {
  gameContent();
  const world = new World();
  const generator = createGenerator(BENCH_SPEC);
  const fill =
    terrain === 'reference' ? referenceFiller() : (chunk: Chunk): void => finish(generator.generate(chunk));
  const lighter = new ColumnLighter();
  const light = new LightEngine(world);
  for (let i = 0; i < SIDE * SIDE; i++) {
    const chunk = world.createChunk(i % SIDE, Math.floor(i / SIDE));
    fill(chunk);
    if (lit) finish(lighter.run(chunk));
    else chunk.light.fill(FULL_SKY);
    world.add(chunk);
    if (lit) light.join(chunk);
  }
  light.update(Infinity);
  return world;
}
