import CRC32 from 'crc-32';
import fc from 'fast-check';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readBackup } from '../../assets/scripts/storage/backup';
import { ChunkCodec } from '../../assets/scripts/storage/chunk-codec';
import { faultOf } from '../../assets/scripts/storage/faults';
import { Library } from '../../assets/scripts/storage/library';
import { decodeJson, encodeJson, seal, unseal } from '../../assets/scripts/storage/record';
import { perform } from '../../assets/scripts/storage/work';
import { BLOCK_NAMES } from '../../assets/scripts/world/blocks';
import { World } from '../../assets/scripts/world/world';
import { createGame } from '../../standalone/node';
import { filesOf, FlakyStore, openOn } from '../support/stores';
import { apply, boxes, emptyWorld, generatedWorld } from '../support/worlds';

const BACKUP = new Uint8Array(readFileSync(join(__dirname, '../fixtures/format-1.fangcun')));
const outcome = (work) => perform(work).then(() => 'read', faultOf);
const spoilings = (length) =>
  fc.array(fc.tuple(fc.nat(length - 1), fc.integer({ min: 1, max: 255 })), { minLength: 1, maxLength: 3 });

function spoilt(bytes, flips) {
  const copy = bytes.slice();
  for (const [at, mask] of flips) copy[at] = bytes[at] ^ mask;
  return copy;
}

test('the world of format 1 opens whole', async () => {
  const saveDir = mkdtempSync(join(tmpdir(), 'fangcun-fixture-'));
  cpSync(join(__dirname, '../fixtures/format-1'), saveDir, { recursive: true });
  const game = await createGame({ saveDir, tier: 'low', preset: 'flat' });
  expect([game.getBlock(-17, 100, -1), game.getState(-17, 100, -1)]).toEqual(['log', { axis: 'x' }]);
  expect([game.getState(16, 100, 16), game.getLight(15, 100, 16).block]).toEqual([{ facing: '-z' }, 13]);
  expect([0, 1, 2].map((x) => game.getBlock(x, 101, 0))).toEqual(['lantern', 'water', 'lattice']);
  expect([game.player(), game.time()]).toEqual([expect.objectContaining({ x: 2.5, y: 105, z: -3.5 }), 17.25]);
  expect(game.inventory()[9]).toEqual({ name: 'peony', count: 12 });
  expect(game.entities().map(({ kind }) => kind)).toEqual(['goat', 'drop']);
  await game.close();
  rmSync(saveDir, { recursive: true });
});

test('the backup of format 1 is read whole', async () => {
  const { state, chunks } = await perform(readBackup(BACKUP));
  const content = await perform(unseal('chunk', chunks.find(({ cx, cz }) => cx === 0 && cz === 0).record));
  const { containers } = new ChunkCodec().decode(content, new World().createChunk(0, 0));
  expect(containers[0].stacks).toEqual([{ slot: 23, name: 'iron_pick', count: 1, wear: 7 }]);
  expect([state.name, state.seed, state.mode, chunks.length]).toEqual(['桃花源 🌸', '方寸', 'creative', 4]);
  expect(chunks.filter(({ landmarks }) => landmarks.length >= 4)).toHaveLength(3);
});

test('a chunk comes back cell for cell, and holds names rather than ids', () => {
  const codec = new ChunkCodec();
  fc.assert(
    fc.property(fc.array(boxes(BLOCK_NAMES, [0, 11], [[0, 127]]), { maxLength: 40 }), (edits) => {
      const world = generatedWorld('7', [[0, 0]]);
      apply(world, edits);
      const [original, copy] = [world.chunkAt(0, 0), world.createChunk(0, 0)];
      const content = codec.encode(original);
      codec.decode(content, copy);
      const cells = ({ blocks, states, octree }) =>
        Buffer.concat([...blocks.bytes, ...states.bytes, octree.nodes]);
      expect(cells(copy).equals(cells(original))).toBe(true);
      expect(Buffer.from(content).toString('latin1')).toContain('{"name":"stone","state":{}}');
    }),
    { numRuns: 30 },
  );
});

test('a backup with any bytes changed, or cut anywhere, is refused with a cause', async () => {
  await fc.assert(
    fc.asyncProperty(
      spoilings(BACKUP.length),
      fc.integer({ min: 1, max: BACKUP.length - 1 }),
      async (flips, length) => {
        expect(['damagedFile', 'cutShort', 'notBackup']).toContain(
          await outcome(readBackup(spoilt(BACKUP, flips))),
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
    fc.property(spoilings(content.length), fc.nat(content.length * 3), (flips, length) => {
      try {
        codec.decode(spoilt(content, flips).subarray(0, length), chunk);
      } catch (error) {
        return faultOf(error) === 'damaged';
      }
      return chunk.blocks.bytes.every((bytes) => bytes.every((block) => block < BLOCK_NAMES.length));
    }),
    { numRuns: 300 },
  );
});

test('a record that inflates without end is refused', async () => {
  expect(await outcome(unseal('chunk', await perform(seal('chunk', new Uint8Array(5 << 20)))))).toBe(
    'damaged',
  );
});

describe('a world that cannot be opened is left untouched', () => {
  const rewrite = (change) => async (bytes) => {
    const head = decodeJson(await perform(unseal('head', bytes))) as { state };
    change(head.state);
    return perform(seal('head', encodeJson(head)));
  };
  const fromTheFuture = (bytes) => {
    const record = Buffer.from(bytes);
    record.writeUInt16LE(2, 12);
    record.writeInt32LE(CRC32.buf(record.subarray(8)), 4);
    return record;
  };

  test.each([
    ['a newer format', 'newer', fromTheFuture],
    ['newer terrain', 'newer', rewrite((state) => state.terrain++)],
    ['blocks that we lack', 'newer', rewrite((state) => state.names.push('moonstone'))],
    ['a player who is nowhere', 'damaged', rewrite((state) => (state.progress.x = 'here'))],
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
    expect(await perform(new Library(store).list())).toEqual([expect.objectContaining({ problem: cause })]);
  });
});
