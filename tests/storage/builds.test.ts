import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { readBuild, writeBuild } from '../../assets/bundles/importers/builds';
import { finish } from '../../assets/scripts/core/finish';
import { emptyBlueprint } from '../../assets/scripts/protocol/blueprint';
import { blockId } from '../../assets/scripts/registry/blocks/block-table';
import { fromRoot } from '../../tools/paths';
import {
  anyDamage,
  attempt,
  claimedBytes,
  claimedList,
  describeSamples,
  listCells,
  nbt,
  readSample,
  schem,
  sides,
  STARTERS,
  vox,
} from './build-files';

const countBlocks = ({ cells }) => cells.reduce((count, cell) => count + Number(cell !== 0), 0);

const MEGABYTE = 1024 * 1024;
const cottage = STARTERS[0];
const FILES = {
  vox: finish(writeBuild(cottage, 'vox')),
  schem: finish(writeBuild(cottage, 'schem')),
  'gzipped vox': gzipSync(finish(writeBuild(cottage, 'vox'))),
  'bare schem': gunzipSync(finish(writeBuild(cottage, 'schem'))),
};

describeSamples('real files', () => {
  test.each([
    ['obj_tree1.vox', 8, 15, 8, 568],
    ['obj_fountain.vox', 20, 20, 21, 974],
    ['obj_house1.vox', 64, 24, 64, 69542],
    ['test_multiple_model_scene.vox', 106, 16, 106, 12926],
    ['smallhouse1.schem', 21, 28, 20, 3201],
    ['crafting-nook.schem', 5, 4, 5, 56],
  ])('%s is %i×%i×%i, with %i blocks', (name, width, height, depth, blocks) => {
    const build = finish(readBuild(readSample(name)));
    expect(build).toMatchObject({ blocks, blueprint: { width, height, depth } });
    expect(countBlocks(build.blueprint)).toBe(blocks);
  });

  test('the torches of the nook hang on its walls', () => {
    const cells = listCells(finish(readBuild(readSample('crafting-nook.schem'))).blueprint);
    const behind = Object.keys(cells)
      .filter((place) => cells[place].startsWith('torch'))
      .map((place) => {
        const [x, y, z] = place.split(',').map(Number);
        return cells[(cells[place] === 'torch[facing=+x]' ? [x - 1, y, z] : [x, y, z - 1]).join()];
      });
    expect(behind).toEqual(Array(2).fill(expect.stringMatching(/timber\[axis=y\]$/)));
  });
});

test.each([
  ['nbt', nbt({ Data: { LevelName: 'a' } })],
  ['gltf', finish(writeBuild(cottage, 'glb'))],
  ['qubicle', Buffer.from([1, 1, 0, 0, 0, 0, 0, 0])],
  ['zip', Buffer.from('PK\x03\x04\x14\0')],
  ['png', readFileSync(fromRoot('assets/textures/atlas.png'))],
  ['jpeg', Buffer.from('ffd8ffe000104a464946', 'hex')],
  ['backup', readFileSync(fromRoot('tests/fixtures/format-1.fangcun'))],
  ['text', Buffer.from('\n你好, world\r\n')],
])('%s is named, gzipped or not', (format, file) => {
  for (const bytes of [file, gzipSync(file)])
    expect(attempt(readBuild(bytes)).fault).toEqual({ code: 'foreignFormat', format });
});

test('an empty file is called empty', () => {
  for (const bytes of [new Uint8Array(0), gzipSync('')])
    expect(attempt(readBuild(bytes)).fault).toEqual({ code: 'emptyFile' });
});

describe.each(Object.entries(FILES))('a %s', (kind, file) => {
  test('is called cut short wherever it is cut', () => {
    const codes = new Set();
    for (let length = 2; length < file.length; length++)
      codes.add(attempt(readBuild(file.subarray(0, length))).fault?.code);
    expect([...codes]).toEqual(['cutShort']);
  });

  test('is refused with a reason or is sound, whatever the damage', () => {
    fc.assert(
      fc.property(anyDamage, (damage) => {
        const { value, fault } = attempt(readBuild(damage(file)));
        if (fault) return;
        expect(countBlocks(value.blueprint)).toBe(value.blocks);
        // gzip has a checksum.
        if (kind === 'schem' || kind === 'gzipped vox') expect(value.blueprint).toEqual(cottage);
      }),
      { numRuns: 300 },
    );
  });

  test('is read with progress that rises to 1', () => {
    const shares = [];
    finish(readBuild(file, (share) => shares.push(share)));
    expect(shares).toEqual([...shares].sort((a, b) => a - b));
    expect([shares[0] >= 0, shares.at(-1)]).toEqual([true, 1]);
  });
});

describe('limits', () => {
  const zeros = gzipSync(Buffer.alloc(16 * MEGABYTE));
  /** The start of a file, and then a gigabyte of zeros. */
  const bomb = (start) => Buffer.concat([gzipSync(start), ...Array(64).fill(zeros)]);
  let nested = {};
  for (let depth = 0; depth < 100; depth++) nested = { nested };
  const hugeChunk = vox.file(vox.chunk('XYZI'));
  hugeChunk.writeInt32LE(2 ** 30 + 12, 16);
  hugeChunk.writeInt32LE(2 ** 30, 24);

  test.each([
    ['a file over 16 MB', 'fileTooLarge', Buffer.alloc(16 * MEGABYTE + 1)],
    ['only zeros', 'unknownFormat', bomb('')],
    ['a side of 257', 'buildTooLarge', bomb(nbt({ ...sides(1, 257, 1), BlockData: claimedBytes(2 ** 30) }))],
    ['a side of 65,535', 'buildTooLarge', nbt(sides(65535, 65535, 65535))],
    [
      'more data than its cells need',
      'inflatesTooFar',
      bomb(nbt({ ...sides(2, 2, 2), BlockData: claimedBytes(MEGABYTE) })),
    ],
    ['huge data before any size', 'inflatesTooFar', bomb(nbt({ BlockData: claimedBytes(2 ** 30) }))],
    [
      'huge padding',
      'inflatesTooFar',
      bomb(nbt({ ...sides(2, 2, 2), Padding: claimedBytes(20 * MEGABYTE) })),
    ],
    ['a huge chunk', 'inflatesTooFar', bomb(hugeChunk)],
    ['endless entities', 'tooManyParts', bomb(nbt({ Entities: claimedList(10, 2 ** 30) }))],
    ['deep nesting', 'tooManyParts', nbt(nested)],
    ['too few cells', 'damagedFile', schem(2, [256, 256, 256], ['stone'])],
    ['a side of 0', 'damagedFile', schem(2, [0, 1, 1], [])],
  ])('%s is refused at once as %s', (_, code, file) => {
    const { fault, slices } = attempt(readBuild(file));
    expect(fault).toMatchObject({ code });
    expect(slices).toBeLessThan(5);
  });

  test('a bomb after a good build is not inflated', () => {
    const { fault, slices } = attempt(readBuild(bomb(FILES['bare schem'])));
    expect(fault).toEqual({ code: 'inflatesTooFar' });
    expect(slices).toBeLessThan(200);
  });

  test.each(['vox', 'schem'] as const)('the largest build goes through a %s, in many slices', (format) => {
    const largest = emptyBlueprint(256, 256, 256);
    largest.cells.fill(blockId('stone'), -300000);
    const written = attempt(writeBuild(largest, format));
    const { value, slices } = attempt(readBuild(written.value));
    expect(Buffer.from(value.blueprint.cells.buffer).equals(Buffer.from(largest.cells.buffer))).toBe(true);
    expect(Math.min(written.slices, slices)).toBeGreaterThan(100);
  });
});
