/** The fixtures of format 2 are never made again, nor the values that they are checked against changed. */
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { finish } from '../../assets/scripts/core/finish';
import { encodeJson, parseJson } from '../../assets/scripts/core/bytes/json-bytes';
import { AIR } from '../../assets/scripts/registry/blocks/standard-blocks';
import { Autosaver } from '../../assets/scripts/sim/saving/autosaver';
import { Simulation } from '../../assets/scripts/sim/simulation';
import { nameCell } from '../../assets/scripts/storage/blueprints/cell-names';
import { faultOf } from '../../assets/scripts/storage/faults';
import { concatBytes, seal, unseal } from '../../assets/scripts/storage/record';
import { packWorld, readBackup, writeBackup } from '../../assets/scripts/storage/worlds/backup';
import { ChunkCodec } from '../../assets/scripts/storage/worlds/chunk-codec';
import { WorldLibrary } from '../../assets/scripts/storage/worlds/world-library';
import { parseWorldState } from '../../assets/scripts/storage/worlds/world-state';
import { cellIndex } from '../../assets/scripts/voxel/coordinates';
import { World } from '../../assets/scripts/voxel/world';
import { terrainOf } from '../../assets/scripts/worldgen/world-spec';
import { fromRoot } from '../../tools/paths';
import { fixtureStore, FlakyStore, openOn } from '../support/stores';
import { apply, blockName, boxes, CONTENT, emptyWorld, EVERY_BLOCK } from '../support/worlds';

const ID = 'mywpiww0ukmvc7';
const BACKUP = new Uint8Array(readFileSync(fromRoot('tests/fixtures/format-2.fangcun')));
const stack = (slot, name, count, wear = 0) => ({ slot, name, count, wear });

function restored(backup) {
  const store = new FlakyStore();
  finish(new WorldLibrary(store).add(finish(readBackup(backup)), null));
  return store;
}

/** Opens a store's only world with all its players in it, and no client. */
function simulate(store) {
  const library = new WorldLibrary(store);
  const held = finish(library.open(finish(library.list())[0].id, () => undefined));
  const simulation = new Simulation({ state: held.state, content: CONTENT, files: held.files });
  for (const { id } of held.state.players) simulation.join(id);
  simulation.updateChunks();
  while (simulation.edits.step());
  return { held, simulation, nameAt: (x, y, z) => nameCell(simulation.world.getCell(x, y, z)) };
}

/** The fixture, saved again by this version with both of its chunks changed. */
function savedAgain() {
  const store = fixtureStore('format-2');
  const { held, simulation } = simulate(store);
  for (const x of [15, 10015]) simulation.world.setCell(x, 1, x === 15 ? 15 : -1, AIR);
  new Autosaver(held, simulation, () => held.state.playedAt).saveNow();
  return store.afterRestart();
}

describe.each([
  ['the world of format 2', () => fixtureStore('format-2')],
  ['its backup', () => restored(BACKUP)],
  ['a new save of it', savedAgain],
  [
    'a new backup of it',
    () => {
      const { held } = simulate(savedAgain());
      return restored(finish(writeBackup(finish(packWorld(held.files, held.state)))));
    },
  ],
])('%s', (_, makeStore) => {
  let opened;
  beforeAll(() => void (opened = simulate(makeStore())));

  test('has its spec, its rules and both of its players', () => {
    expect(opened.held.state).toMatchObject({
      ...{ seed: '高塔', preset: 'flat', terrain: 1, height: 256, packs: ['base', 'moon'] },
      ...{ name: '高塔 🗼', mode: 'survival', requires: [], playedAt: 1.8e12 },
    });
    expect(opened.simulation.describe()).toMatchObject({
      ...{ hour: 15.5, spawn: { x: 3.5, y: 64, z: 9.5 }, nextEntityId: 3 },
      rules: { gravity: 20, peaceful: true, walkSpeed: 4.3 },
      players: [
        {
          id: 'owner',
          x: 2.5,
          y: 241,
          z: 3.5,
          yaw: 90,
          pitch: -30,
          stacks: [stack(0, 'torch', 7)],
          goals: ['torch'],
        },
        { id: 'guest', x: 10000.5, y: 64, z: -9.5, stacks: [stack(0, 'bun', 3)], goals: ['roast_meat'] },
      ],
    });
  });

  test('has its blocks up to y = 255, with those of a pack that the game lacks', () => {
    const { nameAt, simulation } = opened;
    expect([nameAt(0, 255, 0), nameAt(4, 130, 4), nameAt(5, 200, 5), nameAt(2, 240, 3)]).toEqual([
      'log[axis=z]',
      'moon:rock[phase=2]',
      'chest[facing=-x]',
      'bricks',
    ]);
    expect(simulation.systems.containers.at(5, 200, 5).describe()).toEqual([
      stack(3, 'moon:dust', 12),
      stack(4, 'jade_pick', 1, 70),
    ]);
  });

  test('has the ids of its entities, and knows whose drop and circuit are whose', () => {
    const { world, contents } = opened.simulation;
    expect(contents.describe(world.chunkAt(0, 0)).creatures).toMatchObject([
      { id: 2, kind: 'trader', x: 8.5 },
    ]);
    expect(contents.describe(world.chunkAt(625, -1))).toMatchObject({
      drops: [{ id: 1, name: 'coin', count: 5, thrown: true, thrower: 'guest' }],
      parts: [cellIndex(4, 64, 12), 21, cellIndex(5, 64, 12), 1],
      partActor: 'guest',
    });
  });
});

test('the game opens it at its own height, and keeps the player who is away', async () => {
  const { game, store, platform } = await openOn(fixtureStore('format-2'), { seed: '高塔' });
  expect([game.player().y, game.getBlock(0, 255, 0), platform.warnings]).toEqual([
    241,
    'log',
    [expect.stringContaining('lacks: moon.')],
  ]);
  game.setBlock(1, 255, 0, 'lantern');
  await game.close();
  const { simulation, nameAt } = simulate(store.afterRestart());
  expect([nameAt(1, 255, 0), simulation.players[1].inventory.describe()]).toEqual([
    'lantern',
    [stack(0, 'bun', 3)],
  ]);
});

/** Copies some JSON with one value, at any depth, replaced or removed. */
function anyChangeTo(json) {
  const pathsIn = (value) =>
    typeof value === 'object' && value !== null
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
      : [];
  const values = fc.oneof(
    fc.constantFrom(
      undefined,
      null,
      -1,
      0,
      0.5,
      36,
      65,
      128,
      65536,
      1e300,
      '',
      'air',
      'stone',
      'owner',
      true,
      [],
      {},
    ),
    fc.jsonValue({ maxDepth: 1 }),
  );
  return fc.tuple(fc.constantFrom(...pathsIn(json)), values).map(([path, value]: [string[], unknown]) => {
    const copy = structuredClone(json);
    path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
    return copy;
  });
}

describe('the head', () => {
  const head = parseJson(
    finish(unseal('head', fixtureStore('format-2').files.get(`worlds/${ID}/heads/2`))),
  ) as { state };

  function storeWith(changed) {
    const store = fixtureStore('format-2');
    store.files.delete(`worlds/${ID}/heads/1`);
    store.files.set(`worlds/${ID}/heads/2`, finish(seal('head', encodeJson(changed))));
    return store;
  }

  test('with any one value changed is refused with a cause, or plays and is saved in a form that opens', () => {
    const outcomes = new Set();
    fc.assert(
      fc.property(anyChangeTo(head), (changed) => {
        const store = storeWith(changed);
        const [{ problem }] = finish(new WorldLibrary(store).list());
        outcomes.add(problem);
        if (problem) return;
        const { simulation, held } = simulate(store);
        for (let step = 0; step < 10; step++) simulation.step();
        parseWorldState(parseJson(encodeJson({ ...held.state, ...simulation.describe() })), 2);
      }),
      {
        numRuns: 300,
        examples: [[{ ...head, state: { ...head.state, terrain: terrainOf(head.state.preset) + 1 } }]],
      },
    );
    expect(outcomes).toEqual(new Set([null, 'damaged', 'newer']));
  });

  test('keeps the fields that a later version added to the world, its rules and its players', () => {
    const { state } = structuredClone(head);
    state.weather = { rain: 0.5 };
    state.rules.fireSpreads = false;
    state.players[0].skin = 'crane';
    const store = storeWith({ ...head, state });
    const { held, simulation } = simulate(store);
    new Autosaver(held, simulation, () => 0).saveNow();
    expect(simulate(store.afterRestart()).held.state).toMatchObject({
      ...{ playedAt: 0, weather: { rain: 0.5 }, rules: { fireSpreads: false } },
      players: [{ skin: 'crane' }, { id: 'guest' }],
    });
  });
});

describe('a chunk', () => {
  const codec = new ChunkCodec(256);
  const contentOf = (path) =>
    finish(unseal('chunk', fixtureStore('format-2').files.get(`worlds/${ID}/chunks/${path}`)));

  test('of 256 comes back cell for cell, and is damage in a world of 128', () => {
    fc.assert(
      fc.property(
        fc.array(
          boxes(
            EVERY_BLOCK.map(blockName),
            [0, 11],
            [
              [0, 255],
              [250, 255],
            ],
            4,
            256,
          ),
          { maxLength: 40 },
        ),
        (edits) => {
          const world = emptyWorld(0, 0, 256);
          apply(world, edits);
          const [original, copy] = [world.chunkAt(0, 0), world.createChunk(0, 0)];
          const content = codec.encode(original);
          codec.decode(content, copy, CONTENT);
          original.measureHeight(256);
          const bytesOf = ({ low, high, octree }) =>
            Buffer.concat([...low.bytes, ...high.bytes, octree.nodes]);
          expect([bytesOf(copy).equals(bytesOf(original)), copy.height]).toEqual([true, original.height]);
          expect(() => new ChunkCodec(128).decode(content, new World().createChunk(0, 0), CONTENT)).toThrow(
            'damaged',
          );
        },
      ),
      { numRuns: 30 },
    );
  });

  test.each(['0_0_2', '625_-1_2'])(
    '%s with any one value of its JSON changed is called damaged, or plays and is saved again',
    (path) => {
      const content = contentOf(path);
      const json = parseJson(content.subarray(0, content.indexOf(0))) as { cx: number; cz: number };
      let played = 0;
      fc.assert(
        fc.property(anyChangeTo(json), (changed) => {
          const bytes = concatBytes([encodeJson(changed), content.subarray(content.indexOf(0))]);
          const store = fixtureStore('format-2');
          store.files.set(`worlds/${ID}/chunks/${path}`, finish(seal('chunk', bytes)));
          const chunk = new World(256).createChunk(json.cx, json.cz);
          try {
            codec.decode(bytes, chunk, CONTENT);
          } catch (error) {
            return expect(faultOf(error)).toBe('damaged');
          }
          played++;
          const { simulation } = simulate(store);
          for (let step = 0; step < 20; step++) simulation.step();
          const loaded = simulation.world.chunkAt(json.cx, json.cz);
          codec.decode(codec.encode(loaded, simulation.contents.describe(loaded)), chunk, CONTENT);
        }),
        { numRuns: 300 },
      );
      expect(played).toBeGreaterThan(20);
    },
  );
});
