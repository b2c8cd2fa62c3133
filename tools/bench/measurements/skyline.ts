/** How far the drawn skyline lies from that of the real blocks, in the pixels of an 844×390 screen. */
import type { Session } from '../../../assets/scripts/client/session';
import { finish } from '../../../assets/scripts/core/finish';
import { BLOCKS } from '../../../assets/scripts/registry/blocks/block-table';
import { PERIOD, QUARTERS, TEXTURES, VERTEX_WORDS } from '../../../assets/scripts/render/horizon/vertex';
import type { Tier } from '../../../assets/scripts/ui/settings';
import { Chunk } from '../../../assets/scripts/voxel/chunk';
import { cellIndex } from '../../../assets/scripts/voxel/coordinates';
import { SectionPool } from '../../../assets/scripts/voxel/sections';
import type { Preset } from '../../../assets/scripts/worldgen/world-spec';
import { type Figures, median, percentile } from '../measure';
import { FRAME_MS, hoverAt } from '../scenes';
import { forEachPlace } from './views';

const WIDTH = 844;
/** Pixels to a slope of one, at a 70° view. */
const FOCAL = 195 / Math.tan((35 * Math.PI) / 180);

/** The y of the top of every column, from chunks that are really generated. */
function trueTops({ clientWorld }: Session): (x: number, z: number) => number {
  const chunks = new Map<number, Uint16Array>();
  const chunk = new Chunk(new SectionPool(), clientWorld.world.height);
  const make = (cx: number, cz: number): Uint16Array => {
    if (clientWorld.jobs)
      finish(clientWorld.jobs.context.generator.generate(Object.assign(chunk, { cx, cz })));
    return new Uint16Array(256).map((_, i) => {
      let y = chunk.height - 1;
      while (y > 0 && ['none', 'plant'].includes(BLOCKS[chunk.getCell(cellIndex(i & 15, y, i >> 4))].form))
        y--;
      return y + 1;
    });
  };
  return (x, z) => {
    const key = (x >> 4) * 65536 + (z >> 4);
    const tops = chunks.get(key) ?? make(x >> 4, z >> 4);
    chunks.set(key, tops);
    return tops[cellIndex(x, 0, z)];
  };
}

/** For each column of pixels, the height above eye level of the horizon's quads. The view is level, facing −z. */
function horizonSkyline({ renderer: { horizon, camera } }: Session): number[] {
  const skyline = new Array<number>(WIDTH).fill(-Infinity);
  const unwrap = (quarters: number, eye: number): number =>
    ((((quarters / QUARTERS - eye + PERIOD / 2) % PERIOD) + PERIOD) % PERIOD) - PERIOD / 2;
  for (const { mesh, firstQuad, quadCount } of horizon.layer.draws.slice(0, horizon.layer.drawCount)) {
    const project = (vertex: number): number[] => {
      const [place, look, side] = mesh.words.subarray(vertex * VERTEX_WORDS, (vertex + 1) * VERTEX_WORDS);
      const [east, north] = [unwrap(place & 65535, camera.worldX), -unwrap(place >>> 16, camera.worldZ)];
      // The shader moves the corners of a crown sideways.
      const aside =
        ((look >> 12) & 15) === TEXTURES.crown
          ? ((side & 255) - 128) / QUARTERS / Math.hypot(east, north)
          : 0;
      const [right, ahead] = [east + aside * north, north - aside * east];
      const isSeen = ahead > 1 && Math.hypot(right, ahead) < camera.sight;
      return isSeen
        ? [WIDTH / 2 + (FOCAL * right) / ahead, (FOCAL * ((look & 255) - camera.y)) / ahead]
        : [NaN, NaN];
    };
    for (let vertex = firstQuad * 4; vertex < (firstQuad + quadCount) * 4; vertex++) {
      const [[x0, y0], [x1, y1]] = [project(vertex), project((vertex & ~3) | ((vertex + 1) & 3))];
      for (
        let x = Math.max(0, Math.ceil(Math.min(x0, x1) - 0.5));
        x + 0.5 < Math.max(x0, x1) && x < WIDTH;
        x++
      )
        skyline[x] = Math.max(skyline[x], y0 + ((y1 - y0) * (x + 0.5 - x0)) / (x1 - x0));
    }
  }
  return skyline;
}

/** Counts only the columns in which the horizon, drawn or true, stands above the near blocks. */
export async function skylineError(preset: Preset, tier: Tier): Promise<Figures> {
  const errors: number[] = [];
  await forEachPlace(preset, tier, 'tour', async (session, x, z) => {
    const topAt = trueTops(session);
    const { camera } = session.renderer;
    for (const lift of [0, 30]) {
      await hoverAt(session, x, z, lift);
      session.game.player.movement.look(0, 0);
      await session.settle();
      session.advance(FRAME_MS);
      horizonSkyline(session).forEach((drawn, column) => {
        const slope = (column + 0.5 - WIDTH / 2) / FOCAL;
        const highest = { near: -Infinity, far: -Infinity };
        for (let ahead = 1; ahead * Math.hypot(1, slope) < camera.sight; ahead += 0.5) {
          const [blockX, blockZ] = [
            Math.floor(camera.worldX + ahead * slope),
            Math.floor(camera.worldZ - ahead),
          ];
          const part = session.clientWorld.meshes.shownAt(blockX >> 4, blockZ >> 4) ? 'near' : 'far';
          highest[part] = Math.max(highest[part], (FOCAL * (topAt(blockX, blockZ) - camera.y)) / ahead);
        }
        const { near, far } = highest;
        if (Math.max(drawn, far) > near) errors.push(Math.abs(Math.max(drawn, near) - Math.max(far, near)));
      });
    }
  });
  return {
    median: median(errors),
    p95: percentile(errors, 0.95),
    worst: percentile(errors, 1),
    columns: errors.length,
  };
}
