import fc from 'fast-check';
import { TILES } from '../../assets/scripts/baked/tiles';
import { chunksToMesh } from '../../assets/scripts/client/jobs/messages';
import { finish } from '../../assets/scripts/core/finish';
import { BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { faceTile } from '../../assets/scripts/registry/blocks/block-traits';
import { totalQuads } from '../../assets/scripts/render/chunks/chunk-meshes';
import { ColumnMesher } from '../../assets/scripts/render/meshing/column-mesher';
import { decode, rebuild } from '../support/quads';
import {
  apply,
  boxes,
  emptyWorld,
  fill,
  forBox,
  generatedWorld,
  lightUp,
  square,
  STEPS,
} from '../support/worlds';
import { add, bruteForceFaces, meshedFaces } from './faces';

const NAMES = [
  'stone',
  'grass',
  'log',
  'air',
  'air',
  'water',
  'leaves',
  'blossom',
  'glass',
  'lantern',
  'peony',
  'torch',
];
const edits = fc.array(
  boxes(
    NAMES,
    [-4, 16],
    [
      [0, 3],
      [12, 18],
      [123, 127],
    ],
    5,
  ),
  { minLength: 10, maxLength: 50 },
);

function randomWorld(list) {
  const world = emptyWorld();
  // Flows have a shape of their own, and a test of their own.
  apply(
    world,
    list.map((edit) => (edit.name === 'water' ? { ...edit, state: 0 } : edit)),
  );
  lightUp(world);
  return world;
}

describe('the detailed mesher', () => {
  test('gives the faces, tiles, shading and light that brute force does', () => {
    fc.assert(
      fc.property(edits, (list) => {
        const world = randomWorld(list);
        expect(meshedFaces(world)).toEqual(bruteForceFaces(world));
      }),
      { numRuns: 25 },
    );
  });

  test.each(['7', '3', '12'])('does so on the land of seed %s', (seed) => {
    const world = generatedWorld(seed, square(-1, 1));
    lightUp(world);
    expect(meshedFaces(world)).toEqual(bruteForceFaces(world));
  });

  test('slopes a flow so that its cells meet, across a chunk’s border too', () => {
    const world = emptyWorld();
    for (const level of [0, 1, 2, 3]) fill(world, [level - 1, 5, 1], [level - 1, 5, 1], 'water', level);
    const tops = rebuild(world, 0, 0, 'detailed')
      .water.filter(({ face }) => face === 2)
      .sort((a, b) => a.cell[0] - b.cell[0]);
    const heights = tops.map(({ corners }) =>
      [0, 16].map((x) => corners.find(({ offset }) => offset[0] === x).offset[1]),
    );
    expect(heights).toEqual([
      [14, 13],
      [13, 11],
      [11, 9],
    ]);
  });

  test('gives plants four sides, and torches six within their box', () => {
    const world = emptyWorld();
    fill(world, [1, 5, 1], [1, 5, 1], 'peony');
    fill(world, [3, 5, 1], [3, 5, 1], 'torch', 3);
    const { solid } = rebuild(world, 0, 0, 'detailed');
    expect(solid.filter(({ tile }) => tile === TILES.peony)).toHaveLength(4);
    const torch = solid.filter(({ cell }) => cell[0] === 3);
    expect(torch).toHaveLength(6);
    expect(new Set(torch.flatMap(({ corners }) => corners.map(({ offset }) => offset[0])))).toEqual(
      new Set([0, 2]),
    );
  });

  test('shows the rings of a log at the ends of its axis', () => {
    const world = emptyWorld();
    fill(world, [1, 5, 1], [1, 5, 1], 'log', 1);
    const rings = rebuild(world, 0, 0, 'detailed').solid.filter(({ tile }) => tile === TILES.log_top);
    expect(rings.map(({ face }) => face)).toEqual([0, 1]);
  });
});

test.each(['detailed', 'simple'])('%s faces wind counter-clockwise from outside', (style) => {
  const world = generatedWorld('7', square(-1, 1));
  lightUp(world);
  const faces = rebuild(world, 0, 0, style).solid.filter(({ face }) => face < 6);
  expect(faces.length).toBeGreaterThan(100);
  for (const { face, corners } of faces) {
    const [u, v] = [1, 2].map((i) => corners[i].offset.map((part, axis) => part - corners[0].offset[axis]));
    const normal = [0, 1, 2].map(
      (i) => Math.sign(u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3]) + 0,
    );
    expect(normal).toEqual(STEPS[face]);
  }
});

describe('the simple mesher', () => {
  function unitFaces(quads) {
    return quads.flatMap(({ cell, face, tile, corners }) => {
      const last = [0, 1, 2].map(
        (axis) => cell[axis] + Math.max(1, ...corners.map(({ offset }) => offset[axis])) - 1,
      );
      const faces = [];
      forBox(cell, last, (...each) => faces.push({ cell: each, face, tile }));
      return faces;
    });
  }

  function expectWatertight(world) {
    const isShut = (cell) => ['cube', 'leaves'].includes(BLOCKS[world.getBlock(...cell)].form);
    const isClosed = (cell) => isShut(cell) || world.getLight(...cell) === 0;
    const drawn = unitFaces(rebuild(world, 0, 0, 'simple').solid);
    const tiles = new Map(drawn.map(({ cell, face, tile }) => [`${cell} ${face}`, tile]));
    expect(tiles.size).toBe(drawn.length);
    forBox([0, 0, 0], [15, world.chunkAt(0, 0).height - 1, 15], (...cell) => {
      if (!isClosed(cell)) return;
      STEPS.forEach((step, face) => {
        const front = add(cell, step);
        const inChunk = (front[0] | front[2]) >> 4 === 0;
        const tile = tiles.get(`${cell} ${face}`);
        const wanted = isShut(cell) ? faceTile(world.getCell(...cell), face) : TILES.stone;
        const shows = inChunk ? !isClosed(front) : !isShut(front);
        if (shows ? tile !== wanted : inChunk && tile !== undefined)
          throw new Error(`Face ${face} of ${cell} is ${tile}`);
      });
    });
  }

  test('covers each face between closed and lit cells once, caps caves, and draws none inside them', () => {
    fc.assert(
      fc.property(edits, (list) => expectWatertight(randomWorld(list))),
      { numRuns: 10 },
    );
    for (const seed of ['7', '3', '12']) {
      const world = generatedWorld(seed, square(-1, 1));
      lightUp(world);
      expectWatertight(world);
    }
  });

  test('merges a plain into one quad, and drops its plants', () => {
    const world = emptyWorld();
    fill(world, [-16, 0, -16], [31, 2, 31], 'grass');
    fill(world, [2, 3, 2], [9, 3, 9], 'tall_grass');
    lightUp(world);
    expect(rebuild(world, 0, 0, 'simple').solid).toHaveLength(1);
  });
});

test('a list of quads that grows in the middle of a layer loses none', () => {
  const world = emptyWorld();
  forBox(
    [0, 1, 0],
    [15, 40, 15],
    (x, y, z) => (x + y + z) % 2 === 0 && fill(world, [x, y, z], [x, y, z], z < 8 ? 'peony' : 'stone'),
  );
  lightUp(world);
  const area = [];
  world.gatherArea(0, 0, area);
  const { words, counts } = finish(new ColumnMesher().meshColumn(area, 'detailed')).solid;
  expect(decode(words, 0, totalQuads({ counts }))).toHaveLength(40 * 64 * (4 + 6));
});

test('a simple mesh owes nothing to the four chunks that its job is not sent', () => {
  const meshOf = (area) => {
    const { solid, water, links, buried } = finish(new ColumnMesher().meshColumn(area, 'simple'));
    const used = [solid, water].map((quads) => quads.words.slice(0, totalQuads(quads) * 8).join());
    return [...used, links.join(), buried];
  };
  const [bare, area] = [emptyWorld().chunkAt(0, 0), []];
  const names = [...NAMES, 'oak_fence', 'brick_stairs', 'red_glass'];
  fc.assert(
    fc.property(fc.array(boxes(names, [-4, 16], [[12, 18]], 5), { minLength: 30, maxLength: 60 }), (list) => {
      randomWorld(list).gatherArea(0, 0, area);
      const sent = chunksToMesh(area, 'simple');
      expect(sent).toHaveLength(5);
      expect(meshOf(area.map((chunk) => (sent.includes(chunk) ? chunk : bare)))).toEqual(meshOf(area));
    }),
    { numRuns: 25 },
  );
});
