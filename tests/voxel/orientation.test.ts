import { mirrorCell, turnCell } from '../../assets/scripts/registry/blocks/orientation';
import { nameCell, parseCellName } from '../../assets/scripts/storage/blueprints/cell-names';
import { EVERY_CELL } from '../support/worlds';

test.each([
  ['plank_stairs[facing=+z,half=upper]', 1, 'plank_stairs[facing=+x,half=upper,shape=straight]'],
  ['chest[facing=+x]', 1, 'chest[facing=-z]'],
  ['chest[facing=+x]', -1, 'chest[facing=+z]'],
  ['log[axis=x]', 3, 'log[axis=z]'],
  ['torch[facing=+y]', 1, 'torch[facing=+y]'],
])('%s turned %i is %s', (before, turns, after) => {
  expect(nameCell(turnCell(parseCellName(before), turns))).toBe(after);
});

test('a mirror reverses only its own axis', () => {
  const ladder = parseCellName('ladder[facing=+x]');
  expect([mirrorCell(ladder, 'x'), mirrorCell(ladder, 'z')].map(nameCell)).toEqual([
    'ladder[facing=-x]',
    'ladder[facing=+x]',
  ]);
});

test('both mirrors make a half turn, and turns can be undone', () => {
  expect(EVERY_CELL.map((cell) => mirrorCell(mirrorCell(cell, 'x'), 'z'))).toEqual(
    EVERY_CELL.map((cell) => turnCell(cell, 2)),
  );
  expect(EVERY_CELL.map((cell) => turnCell(turnCell(cell, 1), 3))).toEqual(EVERY_CELL);
});
