import fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { readBuild, writeBuild } from '../../assets/bundles/importers/builds';
import { blockColor, defaultPalette, nearestBlock } from '../../assets/bundles/importers/vox/vox-colors';
import { finish } from '../../assets/scripts/core/finish';
import { emptyBlueprint } from '../../assets/scripts/protocol/blueprint';
import { countStates } from '../../assets/scripts/registry/blocks/block-states';
import { BLOCK_OF, blockId, BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { IS_OPAQUE } from '../../assets/scripts/registry/blocks/block-traits';
import { blockName, EVERY_BLOCK, EVERY_CELL } from '../support/worlds';
import { anyBlueprint, attempt, listCells, vox } from './build-files';

const [RED, GREEN, BLUE, WHITE] = ['red_cloth', 'green_cloth', 'blue_cloth', 'white_cloth'];
const PALETTE = vox.palette(...[RED, GREEN, BLUE, WHITE].map((name) => blockColor(blockId(name))));
/** A white corner, with red along x, green along y and blue along z. */
const AXES = vox.model(
  [2, 3, 4],
  [
    [0, 0, 0, 4],
    [1, 0, 0, 1],
    [0, 2, 0, 2],
    [0, 0, 3, 3],
  ],
);
const dot = (color) => vox.model([1, 1, 1], [[0, 0, 0, color]]);

const open = (...chunks) => attempt(readBuild(vox.file(...chunks, PALETTE)));
const cellsOf = (...chunks) => listCells(open(...chunks).value.blueprint);
/** A root group of transforms, each `[model, frame, attributes]`. */
const scene = (...placed) => [
  vox.transform(0, 1),
  vox.group(
    1,
    placed.map((_, i) => 2 + 2 * i),
  ),
  ...placed.flatMap(([model, frame, attributes], i) => [
    vox.transform(2 + 2 * i, 3 + 2 * i, frame, attributes),
    vox.shape(3 + 2 * i, model),
  ]),
];

test('z becomes up, and the model is not mirrored', () => {
  expect(open(AXES).value).toMatchObject({
    format: 'vox',
    blocks: 4,
    blueprint: { width: 2, height: 4, depth: 3 },
  });
  expect(cellsOf(AXES)).toEqual({ '0,0,2': WHITE, '1,0,2': RED, '0,0,0': GREEN, '0,3,2': BLUE });
});

test('a gzipped file reads the same', () => {
  expect(finish(readBuild(gzipSync(vox.file(AXES, PALETTE))))).toEqual(open(AXES).value);
});

test('a model turns about its middle, as in the example of the specification', () => {
  // Byte 105 takes (x, y, z) to (y, −z, −x). The dot marks the scene's origin.
  expect(cellsOf(AXES, dot(2), ...scene([0, { _r: '105', _t: '10 0 0' }], [1, {}]))).toEqual({
    '0,1,1': GREEN,
    '9,1,0': WHITE,
    '9,0,0': RED,
    '11,1,0': GREEN,
    '9,1,3': BLUE,
  });
});

test("a group's rotation turns its children's translations", () => {
  const [root, group, turned, , ...rest] = scene([0, { _r: '17', _t: '0 0 2' }], [1, {}]);
  const inner = [vox.group(3, [10]), vox.transform(10, 11, { _t: '5 0 0' }), vox.shape(11, 0)];
  expect(cellsOf(dot(1), dot(2), root, group, turned, ...inner, ...rest)).toEqual({
    '0,2,0': RED,
    '1,0,5': GREEN,
  });
});

test('hidden nodes and layers are left out', () => {
  const placed = scene([0, {}], [1, { _t: '900 0 0' }, { _hidden: '1' }], [1, { _t: '3 0 0' }, { layer: 5 }]);
  expect(cellsOf(dot(1), dot(2), ...placed, vox.layer(5, { _hidden: '1' }))).toEqual({ '0,0,0': RED });
  expect(open(dot(1), ...scene([0, {}, { _hidden: '1' }])).fault).toEqual({ code: 'nothingVisible' });
});

test('models without a graph stand side by side, in rows', () => {
  const wide = vox.model([255, 1, 1], [[0, 0, 0, 3]]);
  expect(cellsOf(dot(1), dot(2), wide)).toEqual({ '0,0,2': RED, '2,0,2': GREEN, '0,0,0': BLUE });
});

test('a scene is trimmed to its voxels before it is called too large', () => {
  const roomy = vox.model([256, 256, 256], [[0, 0, 0, 1]]);
  expect(cellsOf(roomy, ...scene([0, {}], [0, { _t: '4 0 0' }]))).toEqual({ '0,0,0': RED, '4,0,0': RED });
  expect(open(roomy, ...scene([0, {}], [0, { _t: '256 0 0' }])).fault).toMatchObject({
    code: 'buildTooLarge',
    width: 257,
  });
});

test.each([
  ['a loop', 'damagedFile', [dot(1), vox.transform(0, 1), vox.group(1, [0])]],
  ['a missing model', 'damagedFile', [dot(1), ...scene([7, {}])]],
  ['an impossible rotation', 'damagedFile', [dot(1), ...scene([0, { _r: '0' }])]],
  ['a voxel outside its model', 'damagedFile', [vox.model([1, 1, 1], [[0, 1, 0, 1]])]],
  ['a model of 257', 'buildTooLarge', [vox.model([1, 257, 1], [])]],
  [
    'a graph that doubles 40 times',
    'tooManyParts',
    [dot(1), ...Array.from({ length: 40 }, (_, i) => vox.group(i, [i + 1, i + 1])), vox.shape(40, 0)],
  ],
  [
    'one model placed too often',
    'tooManyParts',
    [
      vox.model([1, 1, 1], Array(9000).fill([0, 0, 0, 1])),
      vox.group(0, Array(9000).fill(1)),
      vox.shape(1, 0),
    ],
  ],
])('%s is refused as %s', (_, code, chunks) => {
  expect(open(...chunks).fault).toMatchObject({ code });
});

test('the default palette is used when a file has none', () => {
  const palette = defaultPalette();
  expect(palette).toHaveLength(256);
  expect([1, 2, 7, 37, 215, 216, 226, 245, 255].map((index) => palette[index])).toEqual([
    0xffffff, 0xffffcc, 0xffccff, 0xccffff, 0x000033, 0xee0000, 0x00ee00, 0x000011, 0x111111,
  ]);
  expect(listCells(finish(readBuild(vox.file(dot(217)))).blueprint)).toEqual({ '0,0,0': RED });
});

test('colours go only to opaque blocks that do nothing', () => {
  for (const color of [...defaultPalette(), ...EVERY_BLOCK.map(blockColor)]) {
    const { falls, light, part, onUse } = BLOCKS[nearestBlock(color)];
    expect([IS_OPAQUE[nearestBlock(color)], falls ?? light ?? part ?? onUse]).toEqual([1, undefined]);
  }
});

test('our own files keep every block and state', () => {
  fc.assert(
    fc.property(anyBlueprint, (blueprint) => {
      expect(finish(readBuild(finish(writeBuild(blueprint, 'vox')))).blueprint).toEqual({
        ...blueprint,
        contents: new Map(),
      });
    }),
  );
});

test('with more kinds of cell than colours, the commonest 255 blocks are kept, and no cell is lost', () => {
  const blueprint = emptyBlueprint(256, 1, Math.ceil(EVERY_CELL.length / 256));
  blueprint.cells.set(EVERY_CELL);
  const warn = jest.fn();
  const { blocks, blueprint: back } = finish(
    readBuild(finish(writeBuild(blueprint, 'vox', undefined, { warn }))),
  );
  const changed = EVERY_CELL.filter((cell, i) => back.cells[i] !== cell).length;
  expect(warn.mock.calls).toEqual([
    [expect.stringContaining(`so ${changed} of its blocks took another kind`)],
  ]);
  const kept = EVERY_CELL.filter((cell, i) => cell !== 0 && BLOCK_OF[back.cells[i]] === BLOCK_OF[cell]);
  const keptBlocks = new Set(kept.map((cell) => BLOCK_OF[cell]));
  expect([blocks, keptBlocks.size]).toEqual([EVERY_CELL.length - 1, 255]);
  const mostLeft = Math.max(...EVERY_BLOCK.filter((block) => !keptBlocks.has(block)).map(countStates));
  expect(Math.min(...[...keptBlocks].map(countStates))).toBeGreaterThanOrEqual(mostLeft);
});

test('the colours of plaster and clay are known, and a material of glass becomes coloured glass', () => {
  for (const name of ['teal_plaster', 'red_clay', 'sandalwood_planks'])
    expect(blockName(nearestBlock(blockColor(blockId(name))))).toBe(name);
  expect(cellsOf(dot(1), vox.material(1, { _type: '_glass' }))).toEqual({ '0,0,0': 'red_glass' });
});

test('a colour that was changed in another tool no longer names its old block', () => {
  const blueprint = emptyBlueprint(1, 1, 1);
  blueprint.cells[0] = blockId('sand');
  const file = Buffer.from(finish(writeBuild(blueprint, 'vox')));
  file.writeUIntBE(blockColor(blockId(BLUE)), file.indexOf('RGBA') + 12, 3);
  expect(blockName(finish(readBuild(file)).blueprint.cells[0])).toBe(BLUE);
});

test('a file too large to be read again is not written', () => {
  const blueprint = emptyBlueprint(256, 64, 256);
  blueprint.cells.fill(blockId('stone'));
  expect(attempt(writeBuild(blueprint, 'vox')).fault).toEqual({ code: 'resultTooLarge', megabytes: 16 });
});
