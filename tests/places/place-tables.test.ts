/** What packs add to the places of a world, as a save, an upload or a room gives it. */
import fc from 'fast-check';
import { finish } from '../../assets/scripts/core/finish';
import { Content } from '../../assets/scripts/registry/content';
import { volumeOf } from '../../assets/scripts/registry/land/land-tables';
import { packPiece } from '../../assets/scripts/registry/land/places/pack-piece';
import { DIGITS, unpackPiece } from '../../assets/scripts/registry/land/places/piece-packing';
import { newWorld } from '../../assets/scripts/sim/new-world';
import { faultOf } from '../../assets/scripts/storage/faults';
import { SAVE_FORMAT } from '../../assets/scripts/storage/record';
import { parseWorldState } from '../../assets/scripts/storage/worlds/world-state';
import { Chunk } from '../../assets/scripts/voxel/chunk';
import { SectionPool } from '../../assets/scripts/voxel/sections';
import { findLandCells } from '../../assets/scripts/worldgen/features/land-cells';
import { createGenerator } from '../../assets/scripts/worldgen/generator';
import { newSpec } from '../../assets/scripts/worldgen/world-spec';
import { knowsPlaceNames } from '../../server/library/upload-check';
import { MILL_PACK } from '../support/mill-pack';
import { CONTENT } from '../support/worlds';

const MILL = new Content([...CONTENT.packs, MILL_PACK]);
const STATE = newWorld(
  { ...newSpec('1', 'wilds'), land: MILL.land.forPreset('wilds') },
  'creative',
  'Test',
  0,
);

function parseChanged(change) {
  const stored = JSON.parse(JSON.stringify(STATE));
  change(stored.land.places);
  try {
    return parseWorldState(stored, SAVE_FORMAT);
  } catch (error) {
    return faultOf(error);
  }
}

const SIZE = [1, 2, 2] as const;
const VOLUME = volumeOf({ size: SIZE });
const CELLS = fc.record({
  palette: fc.array(fc.tuple(fc.nat(5000), fc.nat(100)), { minLength: 2, maxLength: 5 }),
  entries: fc.uint8Array({ max: 2, minLength: VOLUME, maxLength: VOLUME }),
});

test("a piece's cells come back as they were packed", () =>
  fc.assert(
    fc.property(CELLS, (cells) => void expect(unpackPiece(packPiece(cells, SIZE), SIZE)).toEqual(cells)),
    { seed: 1 },
  ));

test('packed cells with any letter changed are refused, or else fill the box from their palette', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(CELLS, fc.nat(), fc.constantFrom('', '方', ...DIGITS), (cells, at, letter) => {
      const letters = [...packPiece(cells, SIZE)];
      letters[at % letters.length] = letter;
      let read;
      try {
        read = unpackPiece(letters.join(''), SIZE);
      } catch (error) {
        expect(error.message).toBe("A piece's cells do not fit its size.");
      }
      outcomes.add(read === undefined);
      if (read) expect(Math.max(...read.entries)).toBeLessThanOrEqual(read.palette.length);
    }),
    { seed: 2, numRuns: 300 },
  );
  expect(outcomes.size).toBe(2);
});

test('tables with any one value changed are refused, or else build their place', () => {
  const pathsIn = (value, path = []) =>
    typeof value === 'object' && value !== null
      ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
      : [];
  const values = fc.oneof(
    fc.integer({ min: -2, max: 20 }),
    fc.constantFrom(undefined, null, 0.5, 1e9, 'air', 'constructor', '', [], {}),
  );
  const { x, z } = createGenerator(STATE).places.nearest('mill:store', 0, 0);
  const [cx, cz] = [x >> 4, z >> 4];
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(STATE.land.places)), values, (path, value) => {
      const state = parseChanged(
        (places) => (path.slice(0, -1).reduce((at, key) => at[key], places)[path.at(-1)] = value),
      );
      outcomes.add(typeof state === 'string' ? state : 'land');
      if (typeof state === 'string') return;
      const { places } = createGenerator(state, findLandCells(state.land, MILL));
      finish(places.build(Object.assign(new Chunk(new SectionPool(), 256), { cx, cz })));
      places.lootIn(cx, cz);
    }),
    { seed: 3, numRuns: 150 },
  );
  expect(outcomes).toEqual(new Set(['damaged', 'land']));
});

test.each([
  [1, false],
  [40, true],
])('with %i more pieces of the largest size, refusal is %s', (count, isRefused) => {
  const size = [24, 64, 24] as const;
  const cells = packPiece({ palette: [], entries: new Uint8Array(volumeOf({ size })) }, size);
  const state = parseChanged(({ pieces }) => {
    for (let i = 0; i < count; i++)
      pieces.push({ ...pieces[0], name: `mill:hall_${i}`, pools: ['mill:halls'], markers: [], size, cells });
  });
  expect(state === 'damaged').toBe(isRefused);
});

test('a server takes only the names of places that its own packs have', () => {
  const renamed = parseChanged(({ rules }) => (rules[0].names[0][0].zh = '别的名字')) as typeof STATE;
  expect([STATE.land, undefined, renamed.land].map((land) => knowsPlaceNames(MILL, land))).toEqual([
    true,
    true,
    false,
  ]);
});
