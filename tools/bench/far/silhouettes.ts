/** Compares what the far view draws of a build with what its real blocks and models would cover. */
import type { Session } from '../../../assets/scripts/client/session';
import { quadsOf } from '../../../assets/scripts/registry/models/cell-model';
import type { Camera } from '../../../assets/scripts/render/camera';
import { FAR_PERIOD, FAR_QUAD_WORDS } from '../../../assets/scripts/render/far/far-vertex';
import type { DrawLayer } from '../../../assets/scripts/render/layer';
import type { Target } from './targets';

/** The mid tier's drawing buffer on an 844×390 phone. */
const [WIDTH, HEIGHT] = [1688, 780];
/** Blocks round a build within which a drawn quad counts as its own. */
const MARGIN = 8;

export type WorldQuad = readonly (readonly number[])[];

export interface Likeness {
  /** Shares of the real blocks' pixels: those that are drawn, and those that are drawn besides. */
  readonly coverage: number;
  readonly excess: number;
  /** The furthest that a pixel of either picture is from the other picture, in pixels of the buffer. */
  readonly outline: number;
}

/** What a host would draw of a far layer in this frame, each quad as four corners of [x, y, z]. */
export function drawnQuads({ draws, drawCount }: DrawLayer, { worldX, worldZ }: Camera): WorldQuad[] {
  const unwrap = (value: number, near: number): number =>
    value + FAR_PERIOD * Math.round((near - value) / FAR_PERIOD);
  return draws.slice(0, drawCount).flatMap(({ mesh, firstQuad, quadCount }) =>
    Array.from({ length: quadCount }, (_, quad) =>
      [0, 2, 4, 6].map((corner) => {
        const [place, look] = mesh.words.subarray((firstQuad + quad) * FAR_QUAD_WORDS + corner);
        return [unwrap((place & 65535) / 4, worldX), (look & 1023) / 2, unwrap((place >>> 16) / 4, worldZ)];
      }),
    ),
  );
}

function realQuads({ blueprint: { cells, width, depth }, at }: Target): WorldQuad[] {
  return Array.from(cells).flatMap((cell, i) => {
    const origin = [
      at.x + (i % width),
      at.y + Math.floor(i / (width * depth)),
      at.z + (Math.floor(i / width) % depth),
    ];
    const quads = cell === 0 ? [] : quadsOf(cell);
    return quads.map(({ corners }) =>
      corners.map((corner) => corner.map((part, axis) => origin[axis] + part / 16)),
    );
  });
}

/** The pixels whose middles lie in a quad that faces the eye, each as `y * WIDTH + x`. */
function rasterise(quads: readonly WorldQuad[], camera: Camera): Set<number> {
  const pixels = new Set<number>();
  for (const quad of quads) {
    const points = quad.map(([x, y, z]) => {
      const point = { x: 0, y: 0 };
      camera.project(x, y, z, point);
      return { x: ((point.x + 1) * WIDTH) / 2 - 0.5, y: ((point.y + 1) * HEIGHT) / 2 - 0.5 };
    });
    for (const triangle of [points.slice(0, 3), [points[0], points[2], points[3]]]) {
      const [xs, ys] = [triangle.map(({ x }) => x), triangle.map(({ y }) => y)];
      const leftOf = (edge: number, x: number, y: number): number =>
        (xs[(edge + 1) % 3] - xs[edge]) * (y - ys[edge]) - (ys[(edge + 1) % 3] - ys[edge]) * (x - xs[edge]);
      if (leftOf(0, xs[2], ys[2]) <= 0) continue;
      for (let y = Math.ceil(Math.min(...ys)); y <= Math.max(...ys); y++)
        for (let x = Math.ceil(Math.min(...xs)); x <= Math.max(...xs); x++)
          if (leftOf(0, x, y) >= 0 && leftOf(1, x, y) >= 0 && leftOf(2, x, y) >= 0) pixels.add(y * WIDTH + x);
    }
  }
  return pixels;
}

function furthestFrom(pixels: ReadonlySet<number>, others: ReadonlySet<number>): number {
  const distance = (a: number, b: number): number =>
    Math.hypot((a % WIDTH) - (b % WIDTH), Math.floor(a / WIDTH) - Math.floor(b / WIDTH));
  const strays = [...pixels].filter((pixel) => !others.has(pixel));
  return Math.max(
    0,
    ...strays.map((pixel) => Math.min(...[...others].map((other) => distance(pixel, other)))),
  );
}

/** Looks at a build from a bearing in degrees, 0 being south of it, with the eye so many blocks above the ground. */
export async function compareFrom(
  session: Session,
  target: Target,
  { distance, bearing, lift }: { distance: number; bearing: number; lift: number },
): Promise<Likeness> {
  const { at, blueprint } = target;
  const { movement } = session.game.player;
  const { camera, far } = session.renderer;
  const [x, z] = [at.x + blueprint.width / 2, at.z + blueprint.depth / 2];
  const angle = (bearing * Math.PI) / 180;
  movement.flying = true;
  movement.teleport(x + distance * Math.sin(angle), at.y + lift, z + distance * Math.cos(angle));
  movement.look(bearing, 0);
  await session.settle();
  const isOwn = (quad: WorldQuad): boolean =>
    Math.abs(quad[0][0] - x) <= blueprint.width / 2 + MARGIN &&
    Math.abs(quad[0][2] - z) <= blueprint.depth / 2 + MARGIN;
  const drawn = rasterise(drawnQuads(far.builds, camera).filter(isOwn), camera);
  const real = rasterise(realQuads(target), camera);
  const shared = [...drawn].filter((pixel) => real.has(pixel)).length;
  return {
    coverage: shared / real.size,
    excess: (drawn.size - shared) / real.size,
    outline: Math.max(furthestFrom(drawn, real), furthestFrom(real, drawn)),
  };
}
