import CRC32 from 'crc-32';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { finish } from '../../assets/scripts/core/finish';
import { readLink, writeLink } from '../../assets/scripts/storage/blueprints/link';
import { faultOf } from '../../assets/scripts/storage/faults';
import { isDigest } from '../../assets/scripts/worldgen/digest';
import { createGenerator } from '../../assets/scripts/worldgen/generator';
import { Seed } from '../../assets/scripts/worldgen/seed';
import { checkSpec, newSpec, PRESETS, terrainOf } from '../../assets/scripts/worldgen/world-spec';
import { fromRoot } from '../../tools/paths';
// The blueprints in links name blocks, which must be registered.
import '../support/worlds';

const parse = (query) => finish(readLink(Object.fromEntries(new URLSearchParams(query))));
const fixture = (name) => String(readFileSync(fromRoot('tests/fixtures', name))).trim();

function outcome(query) {
  try {
    return parse(query);
  } catch (error) {
    return faultOf(error);
  }
}

const hundredths = (least, most) =>
  fc.integer({ min: least * 100, max: most * 100 }).map((steps) => steps / 100);
const anyDestination = fc
  .tuple(
    fc.string(),
    fc.constantFrom(
      ['normal', 128] as const,
      ['flat', 128] as const,
      ['flat', 256] as const,
      ['wilds', 256] as const,
    ),
    fc.record({
      x: hundredths(-1e6, 1e6),
      y: hundredths(0, 1024),
      z: hundredths(-1e6, 1e6),
      yaw: hundredths(0, 360),
      pitch: hundredths(-90, 90),
      hour: hundredths(0, 24),
    }),
  )
  .map(([seed, [preset, height], spot]) => ({
    seed,
    preset,
    terrain: terrainOf(preset),
    height,
    spot: { ...spot },
  }));

/** The fields of a link to a tall world, without the checksum. */
const TALL = fixture('link-2.txt').split(/[=&]/)[1].split('_').slice(0, -1);

/** A link with some fields changed, and a checksum that is right for them. */
function forge(changes) {
  const text = Object.assign([...TALL], changes).join('_');
  return `visit=${text}_${(CRC32.str(text) >>> 0).toString(16)}`;
}

test('a link brings back its generator, height and spot, and is of version 2 only if it needs to be', () => {
  fc.assert(
    fc.property(anyDestination, (destination) => {
      const query = writeLink(destination, '');
      expect(parse(query)).toMatchObject({
        ...destination,
        seed: new Seed(destination.seed).digest,
        blueprint: null,
      });
      expect(query.slice(0, 8)).toBe(destination.height === 128 ? 'visit=1_' : 'visit=2_');
    }),
  );
});

test('a link names the generator of its world, even one that this version lacks', () => {
  const { spot } = parse(forge({}));
  expect(
    outcome(writeLink({ seed: 'a', preset: 'flat', terrain: terrainOf('flat') + 1, height: 128, spot }, '')),
  ).toBe('newer');
});

test('the fixture of version 1 leads to a world of 128, and is written again letter for letter', () => {
  const query = fixture('link-1.txt');
  const link = parse(query);
  expect(link).toMatchObject({ preset: 'normal', terrain: 1, height: 128 });
  expect(writeLink(link, new URLSearchParams(query).get('build'))).toBe(query);
});

test('the fixture of version 2 always opens', () => {
  expect(parse(fixture('link-2.txt'))).toMatchObject({
    ...{ seed: new Seed('高塔').digest, preset: 'flat', terrain: 1, height: 256 },
    spot: { x: -12.5, y: 241, z: 30.25, yaw: 270, pitch: -35.5, hour: 6.75 },
    blueprint: { width: 2, height: 3, depth: 4 },
  });
});

test.each([
  ['a later version', 'newer', { 0: 3 }],
  ['a later generator', 'newer', { 1: terrainOf('flat') + 1 }],
  ['a preset that we lack', 'newer', { 2: PRESETS.length }],
  ['no generator', 'damaged', { 1: 0 }],
  ['a generator that its preset never had', 'damaged', { 2: PRESETS.indexOf('wilds') }],
  ['no preset', 'damaged', { 2: '' }],
  ['a height that its preset cannot have', 'damaged', { 2: 0 }],
  ['a height that no world has', 'damaged', { 10: 192 }],
  ['a height in hex', 'damaged', { 10: '0x100' }],
  ['a height in version 1', 'damaged', { 0: 1 }],
  ['no height in version 2', 'damaged', { length: 10 }],
])('a link with %s is refused as %s', (_, cause, changes) => {
  expect(outcome(forge(changes))).toBe(cause);
});

test('a link with one letter changed, or cut anywhere, is refused', () => {
  const [query] = fixture('link-2.txt').split('&');
  const whole = fixture('link-2.txt');
  fc.assert(
    fc.property(
      fc.integer({ min: 'visit='.length, max: query.length - 1 }),
      fc.constantFrom(...'0129af_-x'),
      (at, letter) => {
        fc.pre(whole[at] !== letter);
        expect(['damaged', 'newer']).toContain(outcome(whole.slice(0, at) + letter + whole.slice(at + 1)));
        expect(outcome(whole.slice(0, at))).toBe('damaged');
      },
    ),
    { numRuns: 300 },
  );
});

test('any field under a good checksum is refused with a cause, or leads to a world that can be made', () => {
  const anyField = fc.oneof(
    fc.integer().map(String),
    fc.nat(300).map(String),
    fc.stringMatching(/^[\w-]{0,6}$/),
  );
  let opened = 0;
  fc.assert(
    fc.property(fc.nat(TALL.length), anyField, (at, field) => {
      const link = outcome(forge({ [at]: field }));
      if (typeof link === 'string') return expect(['damaged', 'newer']).toContain(link);
      opened++;
      checkSpec({ ...link, packs: [] });
      expect([
        isDigest(link.seed),
        Object.values(link.spot).every((value) => Math.abs(value) <= 1e6),
      ]).toEqual([true, true]);
    }),
    { numRuns: 500 },
  );
  expect(opened).toBeGreaterThan(50);
});

test.each([
  [{ terrain: 2 }, 'has no terrain 2 for a normal world'],
  [{ preset: 'wilds', height: 256 }, 'has no terrain 1 for a wilds world'],
  [{ terrain: 0 }, 'has no terrain 0'],
  [{ preset: 'islands' }, 'not "islands"'],
  [{ height: 256 }, 'A normal world cannot be 256 blocks high'],
])('no other generator stands in for the spec %j', (changes, message) => {
  expect(() => createGenerator({ ...newSpec('a', 'normal'), ...changes } as never)).toThrow(message);
});
