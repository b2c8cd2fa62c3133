import { FAR_FACE_SHIFT, FAR_QUAD_WORDS } from '../../assets/scripts/render/far/far-vertex';
import { drawnQuads } from '../../tools/bench/far/silhouettes';
import { horizonTop } from './horizon';

/** Hovers at a place, facing −x, until all that can be seen from there has arrived. */
export async function lookFrom(game, x, y, z, mayFly = true) {
  if (mayFly) game.fly(true);
  game.teleport(x, y, z);
  game.look(90, 0);
  await game.settle();
}

/** What a host would draw of the far builds, or of their lamps' halos, in this frame. */
export function drawnFar({ renderer: { far, camera } }, layer = 'builds') {
  return drawnQuads(far[layer], camera);
}

/** The face and RGB 565 colour of each quad that `drawnFar` gives. */
export function farPaints({ renderer: { far } }) {
  const { draws, drawCount } = far.builds;
  return draws.slice(0, drawCount).flatMap(({ mesh, firstQuad, quadCount }) =>
    Array.from({ length: quadCount }, (_, quad) => {
      const look = mesh.words[(firstQuad + quad) * FAR_QUAD_WORDS + 1];
      return { face: (look >> FAR_FACE_SHIFT) & 7, color: look >>> 16 };
    }),
  );
}

/** The y of the top of the far builds, or −Infinity where none is drawn. */
export function farTop(session, x, z) {
  return horizonTop(drawnFar(session), x, z);
}
