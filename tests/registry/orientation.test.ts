import { cellNamed, describeState } from '../../assets/scripts/registry/blocks/block-states';
import { BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { shapeOf } from '../../assets/scripts/registry/blocks/block-traits';
import { mirrorCell, turnCell } from '../../assets/scripts/registry/blocks/orientation';
import { blockName, EVERY_CELL, range } from '../support/worlds';

/** Places in a cell, in sixteenths, that lie on no box's side. They are the same when turned or mirrored. */
const PLACES = [0.5, 2.5, 5.5, 7.5, 8.5, 10.5, 13.5, 15.5];
const SAMPLES = range(0, 511).map((i) => [PLACES[i & 7], PLACES[(i >> 3) & 7], PLACES[i >> 6]]);

function filled(cell, move = (point) => point) {
  const boxes = shapeOf(cell);
  const isInside = (point) =>
    boxes.some((box) => point.every((at, axis) => at > box[axis] && at < box[axis + 3]));
  return SAMPLES.map((point) => Number(isInside(move(point)))).join('');
}

/** Every state of one block for each shape. */
const firstByShape = new Map();
const SHAPED_CELLS = EVERY_CELL.filter((cell) => {
  const { shape, id } = BLOCKS[cell];
  if (!firstByShape.has(shape)) firstByShape.set(shape, id);
  return shape && firstByShape.get(shape) === id;
});

test.each([
  ['turns', (cell) => turnCell(cell, 1), ([x, y, z]) => [16 - z, y, x]],
  ['mirrors in x', (cell) => mirrorCell(cell, 'x'), ([x, y, z]) => [16 - x, y, z]],
  ['mirrors in z', (cell) => mirrorCell(cell, 'z'), ([x, y, z]) => [x, y, 16 - z]],
])('the shape of every block with joins, corners or a hinge %s with its cell', (_, change, move) => {
  // A state that joins nothing has no direction to turn.
  const names = ['north', 'east', 'south', 'west', 'shape', 'hinge'];
  const cells = SHAPED_CELLS.filter((cell) => names.some((name) => describeState(cell)[name]));
  const wrong = cells.filter((cell) => filled(change(cell)) !== filled(cell, move));
  expect(cells.length).toBeGreaterThan(100);
  expect(wrong.map((cell) => `${blockName(cell)} ${JSON.stringify(describeState(cell))}`)).toEqual([]);
});

test('four turns, or two mirrorings, give every cell back', () => {
  const isRestored = (cell) =>
    turnCell(turnCell(cell, 1), 3) === cell && mirrorCell(mirrorCell(cell, 'x'), 'x') === cell;
  expect(EVERY_CELL.filter((cell) => !isRestored(cell))).toEqual([]);
});

test('a mirror swaps a hinge, and a turn carries joins round', () => {
  expect(describeState(mirrorCell(cellNamed('door'), 'x'))).toMatchObject({ facing: '+z', hinge: 'right' });
  expect(turnCell(cellNamed('oak_fence', { south: true, east: true }), 1)).toBe(
    cellNamed('oak_fence', { east: true, north: true }),
  );
});
