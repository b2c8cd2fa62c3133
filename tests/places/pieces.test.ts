import { FACE_X, FACE_Y, FACE_Z } from '../../assets/scripts/core/faces';
import { blockId, BLOCK_OF, BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { EMISSION, IS_FLUID, IS_OPAQUE, IS_SOLID } from '../../assets/scripts/registry/blocks/block-traits';
import { drawPiece } from '../../assets/scripts/registry/land/places/draw-piece';
import { sketchIndex } from '../../assets/scripts/registry/land/symmetric-sketch';
import { quadsOf } from '../../assets/scripts/registry/models/cell-model';
import { isSupported } from '../../assets/scripts/sim/blocks/support';
import { LOOT } from '../../tools/places/loot';
import { PIECES } from '../../tools/places/pieces';
import { walkFrom } from '../support/piece-walk';
import { forBox, range, STEPS } from '../support/worlds';

/** A piece as it stands on level grass. */
function setDown(piece) {
  const { name, size, pools, sink = 1 } = piece;
  const { cells, markers } = drawPiece(piece);
  const grass = blockId('grass');
  const drawnAt = (x, y, z) =>
    Math.abs(x) > size[0] || y < 0 || y >= size[1] || Math.abs(z) > size[2]
      ? -1
      : cells[sketchIndex(size, x, y, z)];
  const cellAt = (x, y, z) => (drawnAt(x, y, z) >= 0 ? drawnAt(x, y, z) : y < sink ? grass : 0);
  const blocks = [];
  forBox([-size[0], 0, -size[2]], [size[0], size[1] - 1, size[2]], (x, y, z) => {
    const cell = drawnAt(x, y, z);
    if (cell > 0) blocks.push({ x, y, z, cell, block: BLOCKS[cell] });
  });
  const isIn = (role: RegExp) => pools.some((pool) => role.test(pool));
  return { name, size, sink, markers, cellAt, blocks, isIn };
}

const BUILT = PIECES.map(setDown);
const HOMES = BUILT.filter(({ isIn }) => isIn(/_(house|shop)$/));

/** Names each block that fails, with its piece and place. */
function faults(pieces, findFaulty) {
  return pieces.flatMap((piece) =>
    findFaulty(piece).map(({ x, y, z, block }) => `${piece.name}: ${block.name} at ${[x, y, z]}`),
  );
}

test('every door, bed, ladder, container and workplace is reached from the entrance without a jump', () => {
  const unreached = faults(
    // A trap's ladders are for whoever has fallen in.
    BUILT.filter(({ isIn }) => !isIn(/_(tree|lamp)$|waystone|ruin_bit|tomb_trap/)),
    ({ cellAt, markers, size, blocks }) => {
      const entrance = markers.find((marker) => marker[3] === 'entrance');
      const feet = walkFrom(cellAt, entrance, [size[0] + 1, size[2] + 1]);
      const marked = (kind, { x, y, z }) =>
        markers.some((m) => m[3] === kind && `${m.slice(0, 3)}` === `${[x, y, z]}`);
      const isBeside = ({ x, y, z }) =>
        STEPS.some(([dx, dy, dz]) => dy === 0 && feet.has(`${[x + dx, y, z + dz]}`));
      const isAt = ({ x, y, z }) => feet.has(`${[x, y, z]}`) || feet.has(`${[x, y - 1, z]}`);
      const spots = markers
        .filter((marker) => /entrance|work|creature/.test(marker[3]))
        .map(([x, y, z, name]) => ({ x, y, z, block: { name } }));
      return [
        ...blocks.filter((at) => (at.block.bed || marked('loot', at)) && !isBeside(at)),
        ...blocks.filter((at) => /door$|^ladder$/.test(at.block.name) && !isAt(at)),
        ...spots.filter((at) => !isAt(at)),
      ];
    },
  );
  expect(unreached).toEqual([]);
});

test('nothing lacks its support, and no water can run', () => {
  const loose = faults(BUILT, ({ blocks, cellAt }) => {
    const world = { getCell: cellAt, getBlock: (x, y, z) => BLOCK_OF[cellAt(x, y, z)] };
    const leaks = ({ x, y, z }) =>
      STEPS.map(([dx, dy, dz]) => (dy > 0 ? null : cellAt(x + dx, y + dy, z + dz))).some(
        (cell) => cell !== null && !IS_OPAQUE[cell] && !IS_FLUID[cell],
      );
    return blocks.filter(
      (at) => !isSupported(world as never, at.x, at.y, at.z, at.cell) || (IS_FLUID[at.cell] && leaks(at)),
    );
  });
  expect(loose).toEqual([]);
});

test('nothing floats: every block is joined to the ground by faces or edges', () => {
  const afloat = faults(BUILT, ({ blocks, sink }) => {
    const loose = new Map(blocks.filter(({ y }) => y > sink).map((at) => [`${[at.x, at.y, at.z]}`, at]));
    const joined = blocks.filter(({ y }) => y <= sink);
    const steps = [
      ...STEPS,
      ...STEPS.filter(([, dy]) => dy === 0).flatMap(([dx, , dz]) => [
        [dx, 1, dz],
        [dx, -1, dz],
      ]),
    ];
    for (const { x, y, z } of joined) {
      for (const [dx, dy, dz] of steps) {
        const key = `${x + dx},${y + dy},${z + dz}`;
        if (loose.has(key)) joined.push(loose.get(key));
        loose.delete(key);
      }
    }
    return [...loose.values()];
  });
  expect(afloat).toEqual([]);
});

test('every home has a door, something to find, and a bed that is under a roof and near a light', () => {
  expect(HOMES.length).toBeGreaterThanOrEqual(28);
  const lacking = HOMES.filter(({ blocks, markers, cellAt }) => {
    const lights = blocks.filter(({ cell }) => EMISSION[cell] > 9);
    const isSnug = ({ x, y, z }) =>
      range(2, 9).some((up) => IS_SOLID[cellAt(x, y + up, z)]) &&
      lights.some((at) => Math.abs(at.x - x) + Math.abs(at.y - y) + Math.abs(at.z - z) < 9);
    const hasDoor = blocks.some(({ block }) => /door$/.test(block.name));
    return (
      !hasDoor ||
      !markers.some((marker) => marker[3] === 'loot') ||
      !blocks.some((at) => at.block.bed && isSnug(at))
    );
  });
  expect(lacking.map(({ name }) => name)).toEqual([]);
});

test('every loot table is used, and its container has a slot for each entry', () => {
  const marked = BUILT.flatMap(({ name, markers, cellAt }) =>
    markers
      .filter((marker) => marker[3] === 'loot')
      .map(([x, y, z, , table]) => ({ name, table, slots: BLOCKS[cellAt(x, y, z)].slots ?? 0 })),
  );
  // Mines are dug by the generator, and have no pieces.
  expect([...new Set(['mine', ...marked.map(({ table }) => table)])].sort()).toEqual(
    Object.keys(LOOT).sort(),
  );
  expect(marked.filter(({ table, slots }) => slots < LOOT[table].length)).toEqual([]);
});

test('a sunken wreck has only cubes, which hold no air', () => {
  const sunken = BUILT.filter(({ isIn }) => isIn(/wreck_wet/));
  expect(sunken.length).toBeGreaterThan(0);
  expect(faults(sunken, ({ blocks }) => blocks.filter(({ cell }) => !IS_OPAQUE[cell]))).toEqual([]);
});

test('a landmark is 25 to 40 blocks high, with lights in its upper half', () => {
  for (const { name, size, blocks } of BUILT.filter(({ isIn }) => isIn(/_landmark|temple_pagoda/))) {
    const isLit = blocks.some(({ y, cell }) => y > size[1] / 2 && EMISSION[cell] > 9);
    expect([name, size[1] >= 25 && size[1] <= 40, isLit]).toEqual([name, true, true]);
  }
});

test('no piece has more quads than its kind is allowed', () => {
  // Faces between two models are counted too, so a mesh has somewhat fewer.
  const countQuads = ({ blocks, cellAt }) =>
    blocks.flatMap(({ x, y, z, cell }) =>
      quadsOf(cell).filter(
        ({ border: face }) =>
          face < 0 || !IS_OPAQUE[cellAt(x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face])],
      ),
    ).length;
  const allowed = ({ isIn, size }) =>
    isIn(/landmark|pagoda|hall/) ? 10_000 : size[0] > 6 || isIn(/watchtower/) ? 6000 : 4000;
  expect(BUILT.filter((piece) => countQuads(piece) > allowed(piece)).map(({ name }) => name)).toEqual([]);
});
