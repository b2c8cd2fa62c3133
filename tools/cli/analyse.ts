/** `fangcun analyse`: pictures of a seed's land, and of what it costs to draw. */
import { join } from 'node:path';
import { PNG } from 'pngjs';
import '../../assets/bundles/wilds/wilds-bundle';
import { paintTile, TILE_PIXELS } from '../../assets/bundles/map/tiles/tile-painter';
import { GAME_PACKS } from '../../assets/packs/game-packs';
import { JobContext } from '../../assets/scripts/client/jobs/job-context';
import { blendColors } from '../../assets/scripts/core/colors';
import { finish } from '../../assets/scripts/core/finish';
import type { Bitmap } from '../../assets/scripts/ports/frame';
import { Content } from '../../assets/scripts/registry/content';
import { totalQuads } from '../../assets/scripts/render/chunks/chunk-meshes';
import type { MeshStyle } from '../../assets/scripts/render/meshing/column-mesher';
import { copyInto } from '../../assets/scripts/ui/drawing/writable-bitmap';
import type { Chunk } from '../../assets/scripts/voxel/chunk';
import { LightEngine } from '../../assets/scripts/voxel/light/light-engine';
import { World } from '../../assets/scripts/voxel/world';
import type { Landscape } from '../../assets/scripts/worldgen/landscape';
import { Seed } from '../../assets/scripts/worldgen/seed';
import { findSpawn } from '../../assets/scripts/worldgen/spawn';
import { newSpec } from '../../assets/scripts/worldgen/world-spec';
import { writeFile } from '../paths';
import type { AnalyseFlags } from './flags';

/** `side` is in pixels, and `scale` is the blocks to a pixel of the map's tiles at `level`. */
const MAP = { side: 1024, level: 3, scale: 4 };
/** Chunks along a side of the heat map. With a margin of one they fill the grid that light works on. */
const HEAT_CHUNKS = 30;
const HEAT_CELL = 16;
const HEAT_RAMP = [0x14203c, 0x2f6db0, 0x52b788, 0xf4d35e, 0xe4572e, 0xffffff];
const LISTED = 10;

interface Weight {
  readonly cx: number;
  readonly cz: number;
  readonly detailed: number;
  readonly simple: number;
}

/** Row by row, from the north-west. */
function weighChunks(context: JobContext, west: number, north: number): Weight[] {
  const world = new World();
  world.setHeight(context.spec.height);
  const light = new LightEngine(world);
  for (let cz = north - 1; cz <= north + HEAT_CHUNKS; cz++) {
    for (let cx = west - 1; cx <= west + HEAT_CHUNKS; cx++) {
      const chunk = world.createChunk(cx, cz);
      finish(context.load(chunk, null));
      world.add(chunk);
      light.join(chunk);
      light.update(Infinity);
    }
  }
  const area: Chunk[] = [];
  const triangles = (style: MeshStyle): number => {
    const { solid, water } = finish(context.mesher.meshColumn(area, style));
    return 2 * (totalQuads(solid) + totalQuads(water));
  };
  return Array.from({ length: HEAT_CHUNKS ** 2 }, (_, i) => {
    const [cx, cz] = [west + (i % HEAT_CHUNKS), north + Math.floor(i / HEAT_CHUNKS)];
    world.gatherArea(cx, cz, area);
    return { cx, cz, detailed: triangles('detailed'), simple: triangles('simple') };
  });
}

/** The game's own map round a place, all explored. */
function paintLand(landscape: Landscape, x: number, z: number): Bitmap {
  const { side, level, scale } = MAP;
  const land = { landscape, isExplored: () => true, builtTops: () => null };
  const map = { width: side, height: side, pixels: new Uint8Array(side * side * 4), version: 0 };
  for (let top = 0; top < side; top += TILE_PIXELS) {
    for (let left = 0; left < side; left += TILE_PIXELS) {
      const [west, north] = [x + (left - side / 2) * scale, z + (top - side / 2) * scale];
      const { pixels } = finish(paintTile(land, { level, west, north })) as Bitmap;
      copyInto(map, { x: left, y: top, w: TILE_PIXELS, h: TILE_PIXELS }, pixels);
    }
  }
  return map;
}

function paintHeat(weights: readonly Weight[], most: number): Bitmap {
  const side = HEAT_CHUNKS * HEAT_CELL;
  const pixels = Buffer.alloc(side * side * 4);
  for (let i = 0; i < side * side; i++) {
    const { detailed } =
      weights[Math.floor(i / side / HEAT_CELL) * HEAT_CHUNKS + Math.floor((i % side) / HEAT_CELL)];
    const heat = (detailed / most) * (HEAT_RAMP.length - 1);
    const color = blendColors(HEAT_RAMP[Math.floor(heat)], HEAT_RAMP[Math.ceil(heat)], heat % 1);
    pixels.writeUInt32BE(color * 256 + 255, i * 4);
  }
  return { width: side, height: side, pixels, version: 0 };
}

/** Outlines, in red, the square that the heat map covers. */
function frame({ width, pixels }: Bitmap): void {
  const half = (HEAT_CHUNKS * 8) / MAP.scale;
  for (let along = -half; along <= half; along++) {
    for (const [x, y] of [
      [along, -half],
      [along, half],
      [-half, along],
      [half, along],
    ])
      pixels.set([220, 40, 30], ((width / 2 + y) * width + width / 2 + x) * 4);
  }
}

function writePng(path: string, { width, height, pixels }: Bitmap): void {
  const png = new PNG({ width, height });
  png.data.set(pixels);
  try {
    writeFile(path, PNG.sync.write(png));
  } catch (error) {
    throw new Error(`Could not write ${path}: ${(error as Error).message}`, { cause: error });
  }
}

export function analyse({ seed, preset, out }: AnalyseFlags): void {
  const { packNames } = new Content(GAME_PACKS);
  const context = new JobContext(newSpec(new Seed(seed).text, preset, undefined, packNames));
  const spawn = findSpawn(context.generator);
  const [cx, cz] = [Math.floor(spawn.x / 16), Math.floor(spawn.z / 16)];
  const [landPath, heatPath] = ['land.png', 'triangles.png'].map((name) => join(out, name));
  const map = paintLand(context.generator.landscape, cx * 16, cz * 16);
  frame(map);
  writePng(landPath, map);

  const weights = weighChunks(context, cx - HEAT_CHUNKS / 2, cz - HEAT_CHUNKS / 2);
  const heaviest = [...weights].sort((a, b) => b.detailed - a.detailed);
  writePng(heatPath, paintHeat(weights, heaviest[0].detailed));

  const row = (...cells: (string | number)[]): string =>
    cells.map((cell) => String(cell).padStart(10)).join('');
  console.log(
    [
      `The spawn is at x ${spawn.x}, y ${spawn.y}, z ${spawn.z}. Both pictures are centred on it, with north (−z) up.`,
      `${landPath}: the land, at ${MAP.scale} blocks a pixel`,
      `${heatPath}: triangles in each chunk of the red square, from none (dark blue) to ${heaviest[0].detailed} (white)`,
      `\nThe heaviest of ${weights.length} chunks, whose median is ${heaviest[weights.length >> 1].detailed} triangles:`,
      row('x', 'z', 'detailed', 'simple'),
      ...heaviest
        .slice(0, LISTED)
        .map((chunk) => row(chunk.cx * 16, chunk.cz * 16, chunk.detailed, chunk.simple)),
    ].join('\n'),
  );
}
