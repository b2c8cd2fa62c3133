/** The record of far models, which is the same in a file, in the database and on the wire. */
import fc from 'fast-check';
import { RemoteBuilds } from '../../assets/bundles/online/remote/remote-builds';
import { finish } from '../../assets/scripts/core/finish';
import { perform } from '../../assets/scripts/core/work';
import { farLookOf } from '../../assets/scripts/render/far/far-looks';
import { FarMesher } from '../../assets/scripts/render/far/meshing/far-mesher';
import { sealModels, unsealModels } from '../../assets/scripts/storage/far/far-codec';
import { isDamage } from '../../assets/scripts/storage/faults';
import { seal, unseal } from '../../assets/scripts/storage/record';
import { ChunkCodec } from '../../assets/scripts/storage/worlds/chunk-codec';
import { World } from '../../assets/scripts/voxel/world';
import { ModelWriter } from '../../assets/scripts/worldgen/far/model-writer';
import { FarRecords } from '../../server/world/far-records';
import { CONTENT } from '../support/worlds';

const CELLS = ['stone', 'bricks', 'lantern', 'oak_fence'].map((name) => CONTENT.storedCell(name, {}));

/** Some columns, each with a cell at some heights, repeated so many times. */
const MODELS = fc
  .array(fc.tuple(fc.uniqueArray(fc.nat(255), { maxLength: 40 }), fc.nat(140)), { maxLength: 4 })
  .map((kinds) => {
    const columns = kinds.flatMap(([heights, repeats]) =>
      Array(repeats + 1).fill(heights.sort((a, b) => b - a)),
    );
    const writer = new ModelWriter();
    for (let column = 0; column < 256; column++) {
      for (const y of columns[column] ?? []) writer.addCell(y, CELLS[(y >> 2) & 3]);
      writer.endColumn(0, 63, CELLS[0]);
    }
    return writer.finish();
  });
const PLACE = fc.integer({ min: -2000, max: 2000 });
const CHUNKS = fc.array(
  fc.record({ cx: PLACE, cz: PLACE, save: fc.nat(), model: MODELS }, { noNullPrototype: true }),
  { minLength: 1, maxLength: 3 },
);

test('models come back as they were written', () =>
  fc.assert(
    fc.asyncProperty(CHUNKS, async (chunks) => {
      expect(await perform(unsealModels(await perform(sealModels(chunks)), CONTENT))).toEqual(chunks);
    }),
    { seed: 1, numRuns: 40 },
  ));

test('content with any byte changed is refused as damaged, or else can be meshed', async () => {
  const mesher = new FarMesher();
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(CHUNKS, fc.nat(), fc.nat(255), async (chunks, at, byte) => {
      const content = await perform(unseal('farModels', await perform(sealModels(chunks))));
      content[at % content.length] = byte;
      const record = await perform(seal('farModels', content));
      const read = await perform(unsealModels(record, CONTENT)).catch((error) => {
        if (!isDamage(error)) throw error;
        return [];
      });
      outcomes.add(read.length > 0);
      const models = read.map(({ model }) => ({
        looks: model.palette.map(farLookOf),
        columns: model.columns,
      }));
      if (read.length > 0) expect(finish(mesher.build({ tx: 0, tz: 0, level: 3, models }))).toHaveLength(2);
    }),
    { seed: 2, numRuns: 120 },
  );
  expect(outcomes.size).toBe(2);
});

test('a client drops a record that is cut or damaged, and reads the next', () =>
  fc.assert(
    fc.asyncProperty(CHUNKS, fc.nat(), fc.uint8Array(), async (chunks, at, noise) => {
      const record = await perform(sealModels(chunks));
      const flipped = record.map((byte, i) => (i === at % record.length ? byte ^ 1 : byte));
      const arrived = [];
      const builds = new RemoteBuilds(CONTENT, () => undefined);
      builds.listener = { modelArrived: (chunk) => arrived.push(chunk), distanceTo: () => 0 };
      for (const bytes of [record.slice(0, at % record.length), flipped, noise, record])
        builds.receive(bytes);
      while (builds.step());
      expect(arrived).toEqual(chunks);
    }),
    { seed: 3, numRuns: 30 },
  ));

test('a room leaves out a damaged chunk, and still makes the records of the rest', async () => {
  const contents = { containers: [], updates: [], creatures: [], drops: [], parts: [] };
  const sound = await perform(
    seal('chunk', new ChunkCodec().encode(new World().createChunk(1, 0), contents)),
  );
  const store = {
    readFarRecords: async (chunks) => chunks.map(() => null),
    readChunk: async (cx) => (cx === 0 ? sound.slice(0, 20) : sound),
    writeFarRecord: jest.fn(),
  };
  const spec = { seed: '7', preset: 'flat', terrain: 1, height: 128, packs: ['base'] };
  const records = new FarRecords(store as never, spec as never, CONTENT);
  const reading = records.read([0, 1].map((cx) => ({ cx, cz: 0 })));
  await new Promise((resolve) => setImmediate(resolve));
  while (records.step());
  expect(await reading).toEqual([null, expect.any(Uint8Array)]);
  expect(store.writeFarRecord).toHaveBeenCalledTimes(1);
});
