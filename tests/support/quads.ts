import { finish } from '../../assets/scripts/core/finish';
import { cappedSections, totalQuads } from '../../assets/scripts/render/chunks/chunk-meshes';
import { ColumnMesher } from '../../assets/scripts/render/meshing/column-mesher';

const mesher = new ColumnMesher();

/** By the layout in model-vertex.ts. Its `face` is the way that it looks. */
function decodeModel(words) {
  const isNear = words[0] < 0;
  const points = isNear ? 17 : 5;
  return {
    isModel: true,
    coarse: false,
    glowing: ((words[1] >> 16) & 15) === 7,
    face: (words[1] >> 16) & 15,
    region: isNear ? [0, 0] : [(words[0] >> 28) & 1, (words[0] >> 29) & 1],
    corners: [0, 2, 4, 6].map((corner) => {
      const word = words[corner];
      const digit = (weight, base) => Math.floor((word & 0xffff) / weight) % base;
      const point = ((word >> 24) & (isNear ? 127 : 15)) * 3 + digit(25 * 33 * 25, 3);
      return {
        offset: [digit(1, 25) - 4, digit(25, 33) - 8, digit(25 * 33, 25) - 4],
        uv: [point % points, Math.floor(point / points)].map((at) => (at * 16) / (points - 1)),
        lamp: (word >> 16) & 15,
        sky: (word >> 20) & 15,
      };
    }),
  };
}

/** Unpacks quads by the layout in vertex.ts, leaving out spare slots. */
export function decode(words, first, count) {
  const quads = [];
  for (let i = first * 8; i < (first + count) * 8; i += 8) {
    const quad = words[i + 1];
    if (quad === 0 && words[i] === 0 && words[i + 2] === 0) continue;
    const coarse = ((words[i] >> 27) & 1) === 1;
    quads.push({
      raw: words.slice(i, i + 8).join(),
      cell: [quad & 15, (quad >> 8) & 255, (quad >> 4) & 15],
      coarse,
      glowing: ((words[i] >> 26) & 1) === 1,
      tile: quad >>> 20,
      face: (quad >> 16) & 7,
      region: coarse ? [(words[i] >> 28) & 1, (words[i] >> 29) & 1] : [0, 0],
      corners: [0, 2, 4, 6].map((corner) => {
        const word = words[i + corner];
        return {
          offset: [word & 31, (word >> 5) & 31, (word >> 10) & 31],
          lowered: ((word >> 15) & 1) === 1,
          lamp: (word >> 16) & 15,
          sky: (word >> 20) & 15,
          openness: (word >> 24) & 3,
        };
      }),
      ...(words[i] >>> 30 ? decodeModel(words.subarray(i, i + 8)) : {}),
    });
  }
  return quads;
}

/** A fresh mesh of one column. */
export function rebuild(world, cx, cz, style, floor = 0) {
  const area = [];
  if (!world.gatherArea(cx, cz, area)) throw new Error(`The neighbours of ${cx}, ${cz} are not loaded.`);
  const { solid, water } = finish(mesher.meshColumn(area, style, floor));
  return {
    solid: decode(solid.words, 0, totalQuads(solid)),
    water: decode(water.words, 0, totalQuads(water)),
  };
}

/** What a host would draw of the land in this frame: by `cx,cz`, the quads and the draws they came in. */
export function drawnColumns(session) {
  const { camera, layers } = session.renderer;
  const columns = new Map();
  for (const layer of layers.filter(({ name }) => name === 'chunks' || name === 'water')) {
    for (const draw of layer.draws.slice(0, layer.drawCount)) {
      for (const quad of decode(draw.mesh.words, draw.firstQuad, draw.quadCount)) {
        const key = `${(draw.x + camera.originX) / 16 + quad.region[0]},${(draw.z + camera.originZ) / 16 + quad.region[1]}`;
        if (!columns.has(key)) columns.set(key, { solid: [], water: [] });
        columns.get(key)[layer.name === 'water' ? 'water' : 'solid'].push(quad);
      }
    }
  }
  return columns;
}

export function fingerprint({ solid, water }) {
  return [solid, water]
    .map((quads) =>
      quads
        .map(({ raw }) => raw)
        .sort()
        .join(';'),
    )
    .join('|');
}

/** The columns whose drawn quads differ from a fresh rebuild's. Culling must be off. */
export function staleColumns(session, only = null) {
  const drawn = drawnColumns(session);
  if (drawn.size === 0) throw new Error('Nothing is drawn.');
  return [...drawn]
    .filter(([key, quads]) => {
      const [cx, cz] = key.split(',').map(Number);
      if (only && !only(cx, cz)) return false;
      const column = session.clientWorld.meshes.columnAt(cx, cz);
      // A cave that was dug after the mesh was made is not capped in it.
      const floor = 32 - Math.clz32(cappedSections(column, column.floor));
      return (
        fingerprint(quads) !== fingerprint(rebuild(session.clientWorld.world, cx, cz, column.style, floor))
      );
    })
    .map(([key]) => key);
}
