import CRC32 from 'crc-32';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { encodeJson, parseJson } from '../../assets/scripts/core/bytes/json-bytes';
import { perform } from '../../assets/scripts/core/work';
import { cellNamed } from '../../assets/scripts/registry/blocks/block-states';
import { isBlock } from '../../assets/scripts/registry/items';
import { faultOf } from '../../assets/scripts/storage/faults';
import { seal, unseal, verify } from '../../assets/scripts/storage/record';
import { readBackup } from '../../assets/scripts/storage/worlds/backup';
import { ChunkCodec } from '../../assets/scripts/storage/worlds/chunk-codec';
import { WorldLibrary } from '../../assets/scripts/storage/worlds/world-library';
import { filesOf, FlakyStore, openOn } from '../support/stores';
import {
  apply,
  blockName,
  boxes,
  CONTENT,
  emptyWorld,
  EVERY_BLOCK,
  forBox,
  generatedWorld,
  range,
} from '../support/worlds';

const BACKUP = new Uint8Array(readFileSync(join(__dirname, '../fixtures/format-1.fangcun')));
const outcome = (work) => perform(work).then(() => 'read', faultOf);
const anyFlips = (length) =>
  fc.array(fc.tuple(fc.nat(length - 1), fc.integer({ min: 1, max: 255 })), { minLength: 1, maxLength: 3 });

function flipBytes(bytes, flips) {
  const copy = bytes.slice();
  for (const [at, mask] of flips) copy[at] = bytes[at] ^ mask;
  return copy;
}

test('a chunk comes back cell for cell, and holds names rather than ids', () => {
  const codec = new ChunkCodec();
  fc.assert(
    fc.property(
      fc.array(boxes(EVERY_BLOCK.map(blockName), [0, 11], [[0, 127]]), { maxLength: 40 }),
      (edits) => {
        const world = generatedWorld('7', [[0, 0]]);
        apply(world, edits);
        const [original, copy] = [world.chunkAt(0, 0), world.createChunk(0, 0)];
        const content = codec.encode(original);
        codec.decode(content, copy, CONTENT);
        const cells = ({ low, high, octree }) => Buffer.concat([...low.bytes, ...high.bytes, octree.nodes]);
        expect(cells(copy).equals(cells(original))).toBe(true);
        expect(Buffer.from(content).toString('latin1')).toContain('{"name":"stone","state":{}}');
      },
    ),
    { numRuns: 30 },
  );
});

test('a backup with any bytes changed, or cut anywhere, is refused with a cause', async () => {
  await fc.assert(
    fc.asyncProperty(
      anyFlips(BACKUP.length),
      fc.integer({ min: 1, max: BACKUP.length - 1 }),
      async (flips, length) => {
        expect(['damagedFile', 'cutShort', 'notBackup']).toContain(
          await outcome(readBackup(flipBytes(BACKUP, flips))),
        );
        expect(await outcome(readBackup(BACKUP.subarray(0, length)))).toBe('cutShort');
      },
    ),
    { numRuns: 300 },
  );
});

test('a chunk that is damaged under a good checksum is read or called damaged, and nothing else', () => {
  const codec = new ChunkCodec();
  const content = codec.encode(generatedWorld('7', [[0, 0]]).chunkAt(0, 0));
  const chunk = emptyWorld(0, 0).chunkAt(0, 0);
  fc.assert(
    fc.property(anyFlips(content.length), fc.nat(content.length * 3), (flips, length) => {
      try {
        codec.decode(flipBytes(content, flips).subarray(0, length), chunk, CONTENT);
      } catch (error) {
        return faultOf(error) === 'damaged';
      }
      return range(0, (128 << 8) - 1).every((index) => isBlock(chunk.getCell(index)));
    }),
    { numRuns: 300 },
  );
});

test('a chunk lists only the names and states that it uses', () => {
  const world = emptyWorld(0, 0);
  world.setCell(1, 2, 3, cellNamed('log', { axis: 'x' }));
  const content = new ChunkCodec().encode(world.chunkAt(0, 0));
  expect(parseJson(content.subarray(0, content.indexOf(0)))).toMatchObject({
    palette: [
      { name: 'air', state: {} },
      { name: 'log', state: { axis: 'x' } },
    ],
  });
});

test.each([
  ['head', 4],
  ['chunk', 64],
] as const)('a %s of more than %i MB is neither written nor inflated', async (kind, megabytes) => {
  const content = new Uint8Array((megabytes << 20) + 1);
  const header = (await perform(seal(kind, new Uint8Array(0)))).subarray(0, 16);
  const record = Buffer.concat([header, deflateRawSync(content)]);
  record.writeUInt32LE(record.length, 8);
  record.writeInt32LE(CRC32.buf(record.subarray(8)), 4);
  expect(verify(kind, record)).toHaveLength(record.length);
  expect([await outcome(seal(kind, content)), await outcome(unseal(kind, record))]).toEqual([
    'tooLarge',
    'damaged',
  ]);
});

test('a section of nothing but full chests comes back', async () => {
  const first = await openOn(new FlakyStore(), { mode: 'creative' });
  const stacks = range(0, 23).map((slot) => ({ slot, name: 'stone_bricks', count: 64, wear: 0 }));
  await first.game.fill([0, 64, 16], [15, 79, 31], 'chest');
  forBox([0, 64, 16], [15, 79, 31], (x, y, z) =>
    first.session.game.simulation.systems.containers.at(x, y, z).restore(stacks),
  );
  await first.game.save();
  const { session } = await openOn(first.store.afterRestart(), { mode: 'creative' });
  const saved = session.game.simulation.systems.containers.describe(session.clientWorld.world.chunkAt(0, 1));
  expect([saved.length, saved[4095].stacks]).toEqual([4096, stacks]);
});

describe('a world that cannot be opened is left untouched', () => {
  const rewrite = (change) => async (bytes) => {
    const head = parseJson(await perform(unseal('head', bytes))) as { state };
    change(head.state);
    return perform(seal('head', encodeJson(head)));
  };
  const fromTheFuture = (bytes) => {
    const record = Buffer.from(bytes);
    record.writeUInt16LE(3, 12);
    record.writeInt32LE(CRC32.buf(record.subarray(8)), 4);
    return record;
  };

  test.each([
    ['a newer format', 'newer', fromTheFuture],
    ['newer terrain', 'newer', rewrite((state) => state.terrain++)],
    ['a preset that we lack', 'newer', rewrite((state) => (state.preset = 'islands'))],
    ['a feature that we lack', 'newer', rewrite((state) => state.requires.push('portals'))],
    [
      'a height that its preset cannot have',
      'damaged',
      rewrite((state) => Object.assign(state, { preset: 'normal', height: 256 })),
    ],
    ['two players of one id', 'damaged', rewrite((state) => state.players.push(state.players[0]))],
    ['a player who is nowhere', 'damaged', rewrite((state) => (state.players[0].x = 'here'))],
    ['no head that is whole', 'damaged', (bytes) => bytes.subarray(0, 30)],
  ])('with %s', async (_, cause, change) => {
    const first = await openOn(new FlakyStore());
    await first.game.save();
    await first.game.save();
    const store = first.store.afterRestart();
    for (const [path, bytes] of store.files) store.files.set(path, await change(bytes));
    const before = filesOf(store);
    const { game, session, run, walk } = await openOn(store, { seed: undefined, preset: undefined });
    await expect(session.opened()).rejects.toThrow(cause);
    run(6000);
    await walk('ok');
    expect([game.ui().screen, filesOf(store)]).toEqual(['worlds', before]);
    expect(await perform(new WorldLibrary(store).list())).toEqual([
      expect.objectContaining({ problem: cause }),
    ]);
  });
});
