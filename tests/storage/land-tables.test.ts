import fc from 'fast-check';
import { finish } from '../../assets/scripts/core/finish';
import { Content } from '../../assets/scripts/registry/content';
import { newWorld } from '../../assets/scripts/sim/new-world';
import { faultOf } from '../../assets/scripts/storage/faults';
import { SAVE_FORMAT } from '../../assets/scripts/storage/record';
import { readBackup, writeBackup } from '../../assets/scripts/storage/worlds/backup';
import { parseWorldState } from '../../assets/scripts/storage/worlds/world-state';
import { Chunk } from '../../assets/scripts/voxel/chunk';
import { LAND_VERSION } from '../../assets/scripts/registry/land/land-tables';
import { SectionPool } from '../../assets/scripts/voxel/sections';
import { findLandCells } from '../../assets/scripts/worldgen/features/land-cells';
import { createGenerator } from '../../assets/scripts/worldgen/generator';
import { newSpec } from '../../assets/scripts/worldgen/world-spec';
import { QUARRY_PACK } from '../support/quarry-pack';
import { CONTENT, square } from '../support/worlds';

const QUARRY = new Content([...CONTENT.packs, QUARRY_PACK]);
const STATE = newWorld(
  { ...newSpec('7', 'flat'), land: QUARRY.land.forPreset('normal') },
  'creative',
  'Test',
  0,
);

function parseChanged(change) {
  const stored = JSON.parse(JSON.stringify(STATE));
  change(stored.land);
  try {
    return parseWorldState(stored, SAVE_FORMAT);
  } catch (error) {
    return faultOf(error);
  }
}

test('land tables come back whole from a backup, and keep out a game that would ignore them', () => {
  const { state } = finish(readBackup(finish(writeBackup({ state: STATE, chunks: [] }))));
  expect(state).toEqual(STATE);
  expect(state.requires).toEqual(['land']);
});

test.each([
  ['a later version', 'newer', (land) => Object.assign(land, { version: LAND_VERSION + 1, ores: 'changed' })],
  ['too many veins', 'damaged', (land) => (land.ores[0].perChunk = 1e6)],
  ['too many ores', 'damaged', (land) => (land.ores = Array(65).fill(land.ores[0]))],
  ['runs that overflow', 'damaged', (land) => land.structures[0].runs.push(1, 1)],
  ['a run of no block', 'damaged', (land) => (land.structures[0].runs[1] = 200)],
  ['a chest outside', 'damaged', (land) => (land.structures[0].chests[0].at[0] = 6)],
  [
    'no room in a square',
    'damaged',
    (land) => Object.assign(land.structures[1], { size: [12, 4, 0], spacing: 32 }),
  ],
])('tables with %s are refused as %s', (_, fault, change) => {
  expect(parseChanged(change)).toBe(fault);
});

test('tables with any one value changed are refused, or else make land', () => {
  const pathsIn = (value, path = []) =>
    typeof value === 'object' && value !== null
      ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
      : [];
  const paths = pathsIn(STATE.land).filter((path) => !path.includes('runs') || Number(path.at(-1)) < 4);
  const values = fc.oneof(
    fc.integer({ min: -2, max: 256 }),
    fc.constantFrom(undefined, null, 0.5, 1e9, 'air', '', [], {}),
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...paths), values, (path, value) => {
      const state = parseChanged(
        (land) => (path.slice(0, -1).reduce((at, key) => at[key], land)[path.at(-1)] = value),
      );
      outcomes.add(typeof state === 'string' ? state : 'land');
      if (typeof state === 'string') return void expect(['damaged', 'newer']).toContain(state);
      const generator = createGenerator(state, findLandCells(state.land, QUARRY));
      for (const [cx, cz] of square(3, 5)) {
        finish(generator.generate(Object.assign(new Chunk(new SectionPool()), { cx, cz })));
        generator.landscape.lootIn?.(cx, cz);
      }
    }),
    { numRuns: 300 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['damaged', 'land']));
});
