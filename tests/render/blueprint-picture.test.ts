import { UP } from '../../assets/scripts/core/faces';
import { finish } from '../../assets/scripts/core/finish';
import { emptyBlueprint } from '../../assets/scripts/protocol/blueprint';
import { faceColor } from '../../assets/scripts/registry/blocks/block-traits';
import { drawBlueprint } from '../../assets/bundles/blueprints/library/blueprint-picture';
import { CONTENT } from '../support/worlds';

const colorAt = (pixels, x, y) => Buffer.from(pixels).readUInt32BE((y * 64 + x) * 4);

test('+x runs down to the right, +z down to the left, and the rest is clear', () => {
  const blueprint = emptyBlueprint(2, 1, 2);
  const [red, blue] = ['red_cloth', 'blue_cloth'].map((name) => CONTENT.blockId(name));
  blueprint.cells.set([0, red, blue, 0]);
  const pixels = finish(drawBlueprint(blueprint));
  expect([colorAt(pixels, 48, 23), colorAt(pixels, 16, 23), colorAt(pixels, 32, 5)]).toEqual([
    faceColor(red, UP) * 256 + 255,
    faceColor(blue, UP) * 256 + 255,
    0,
  ]);
});

test('a wall one block thick has no holes in the largest build', () => {
  const wall = emptyBlueprint(256, 256, 256);
  for (let y = 0; y < 256; y++) wall.cells.fill(CONTENT.blockId('stone'), y * 65536, y * 65536 + 256);
  const pixels = finish(drawBlueprint(wall));
  const column = Array.from({ length: 28 }, (_, y) => colorAt(pixels, 45, 10 + y) & 255);
  expect(column).toEqual(Array(28).fill(255));
});
