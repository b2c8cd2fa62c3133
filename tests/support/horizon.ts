import { PERIOD, QUARTERS, VERTEX_WORDS } from '../../assets/scripts/render/horizon/vertex';

const unwrap = (value, near) => value + PERIOD * Math.round((near - value) / PERIOD);

/** Quads as four corners of [x, y, z] in the world, taking each to be within 8 km of `near`. */
export function decodeHorizon(words, first, end, near) {
  return Array.from({ length: end - first }, (_, quad) =>
    [0, 1, 2, 3].map((corner) => {
      const [place, look] = words.subarray(((first + quad) * 4 + corner) * VERTEX_WORDS);
      return [
        unwrap((place & 65535) / QUARTERS, near[0]),
        look & 255,
        unwrap((place >>> 16) / QUARTERS, near[1]),
      ];
    }),
  );
}

/** What a host would draw of the horizon in this frame. */
export function drawnHorizon({ renderer: { horizon, camera } }) {
  return horizon.layer.draws
    .slice(0, horizon.layer.drawCount)
    .flatMap(({ mesh, firstQuad, quadCount }) =>
      decodeHorizon(mesh.words, firstQuad, firstQuad + quadCount, [camera.worldX, camera.worldZ]),
    );
}

/** The nearest triangle along a ray: its distance, and whether it is met from the front. */
export function firstHit(quads, [ox, oy, oz], [dx, dy, dz]) {
  let best = { distance: Infinity, isFront: false };
  for (const quad of quads) {
    for (let second = 1; second < 3; second++) {
      const [a, b, c] = [quad[0], quad[second], quad[second + 1]];
      const [ux, uy, uz, vx, vy, vz] = [
        b[0] - a[0],
        b[1] - a[1],
        b[2] - a[2],
        c[0] - a[0],
        c[1] - a[1],
        c[2] - a[2],
      ];
      const [px, py, pz] = [dy * vz - dz * vy, dz * vx - dx * vz, dx * vy - dy * vx];
      const determinant = ux * px + uy * py + uz * pz;
      const [tx, ty, tz] = [ox - a[0], oy - a[1], oz - a[2]];
      const u = (tx * px + ty * py + tz * pz) / determinant;
      if (!(u >= 0 && u <= 1)) continue;
      const [qx, qy, qz] = [ty * uz - tz * uy, tz * ux - tx * uz, tx * uy - ty * ux];
      const v = (dx * qx + dy * qy + dz * qz) / determinant;
      const distance = (vx * qx + vy * qy + vz * qz) / determinant;
      if (v >= 0 && u + v <= 1 && distance > 0 && distance < best.distance)
        best = { distance, isFront: determinant > 0 };
    }
  }
  return best;
}

/** The y of the horizon's surface, or −Infinity where it has none. */
export function horizonTop(quads, x, z) {
  const above = quads.filter(
    (quad) => quad.some((corner) => corner[0] <= x) && quad.some((corner) => corner[0] >= x),
  );
  return 300 - firstHit(above, [x, 300, z], [0, -1, 0]).distance;
}
