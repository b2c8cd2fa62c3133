import { createHash } from 'node:crypto';
import { finish } from '../../assets/scripts/core/finish';
import { describeState } from '../../assets/scripts/registry/blocks/block-states';
import { BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { IS_LEAVES, IS_OPAQUE } from '../../assets/scripts/registry/blocks/block-traits';
import { Content } from '../../assets/scripts/registry/content';
import { newWorld } from '../../assets/scripts/sim/new-world';
import { Chunk } from '../../assets/scripts/voxel/chunk';
import { ChunkCodec } from '../../assets/scripts/storage/worlds/chunk-codec';
import { cellIndex } from '../../assets/scripts/voxel/coordinates';
import { SectionPool } from '../../assets/scripts/voxel/sections';
import { areaAround, overlaps } from '../../assets/scripts/worldgen/area';
import type { FeatureLandscape } from '../../assets/scripts/worldgen/features/feature-landscape';
import { findLandCells } from '../../assets/scripts/worldgen/features/land-cells';
import { placeColumn } from '../../assets/scripts/worldgen/features/site-plan';
import { createGenerator } from '../../assets/scripts/worldgen/generator';
import { FELLED, findLandmarks, LANDMARK_NUMBERS } from '../../assets/scripts/worldgen/landmarks';
import { newSpec } from '../../assets/scripts/worldgen/world-spec';
import { MILL, QUARRY_PACK } from '../support/quarry-pack';
import { blockName, CONTENT, forBox, square } from '../support/worlds';

const withPack = (pack) => new Content([...CONTENT.packs, pack]);
const QUARRY = withPack(QUARRY_PACK);
/** Its land has forest, hills, shore and water near the origin. */
const SEED = '162';

const specWith = (content, seed = SEED, preset: 'normal' | 'flat' = 'normal') => ({
  ...newSpec(seed, preset),
  land: content.land.forPreset(preset),
});

/** Generates chunks as they are asked for. */
function landOf(spec, content = QUARRY) {
  const generator = createGenerator(spec, findLandCells(spec.land, content));
  const chunks = new Map<string, Chunk>();
  const chunkAt = (cx, cz) => {
    if (chunks.has(`${cx},${cz}`)) return chunks.get(`${cx},${cz}`);
    const chunk = Object.assign(new Chunk(new SectionPool(), spec.height), { cx, cz });
    finish(generator.generate(chunk));
    chunks.set(`${cx},${cz}`, chunk);
    return chunk;
  };
  const cellAt = (x, y, z) => chunkAt(x >> 4, z >> 4).getCell(cellIndex(x, y, z));
  const landscape = generator.landscape as FeatureLandscape;
  return {
    landscape,
    chunkAt,
    cellAt,
    nameAt: (x, y, z) => blockName(cellAt(x, y, z)),
    sites: (name, reach) =>
      landscape.plan.sitesIn(areaAround(0, 0, reach)).filter(({ table }) => table.name === name),
  };
}

/** Each cell as its name, with the name of the one below. */
function census(chunk: Chunk) {
  const found = [];
  for (let index = 256; index < chunk.height << 8; index++) {
    const { name } = BLOCKS[chunk.getCell(index)];
    if (name.startsWith('quarry:'))
      found.push({ name, y: index >> 8, index, below: blockName(chunk.getCell(index - 256)) });
  }
  return found;
}

const PLACES = square(-3, 4);
const LAND = landOf(specWith(QUARRY));
const codec = new ChunkCodec();
const namesDigest = (land) =>
  PLACES.reduce(
    (hash, [cx, cz]) => hash.update(codec.encode(land.chunkAt(cx, cz))),
    createHash('md5'),
  ).digest('hex');

test('the same tables give the same land for ever, in any order of loading', () => {
  const backwards = landOf(JSON.parse(JSON.stringify(specWith(QUARRY))));
  for (const [cx, cz] of [...PLACES].reverse()) backwards.chunkAt(cx, cz);
  expect(namesDigest(backwards)).toBe(namesDigest(LAND));
  expect(namesDigest(LAND)).toBe('540f28cfd73d71e02322d79add36011d');
});

test('without the pack, the land has the same shape and stores the same names', () => {
  const bare = landOf(specWith(QUARRY), CONTENT);
  const describe = (cell) => `${blockName(cell)}${JSON.stringify(describeState(cell))}`;
  let placeholders = 0;
  for (const [cx, cz] of PLACES) {
    const [ours, theirs] = [LAND.chunkAt(cx, cz), bare.chunkAt(cx, cz)];
    expect(theirs.height).toBe(ours.height);
    for (let index = 0; index < ours.height << 8; index++) {
      if (ours.getCell(index) === theirs.getCell(index)) continue;
      if (describe(ours.getCell(index)) !== describe(theirs.getCell(index)))
        throw new Error(`${cx},${cz}: ${index}`);
      if (BLOCKS[theirs.getCell(index)].storedState) placeholders++;
    }
  }
  expect(placeholders).toBeGreaterThan(1000);
});

test('ores and plants keep to their heights, hosts and places', () => {
  const plain = landOf(newSpec(SEED, 'normal'));
  const found = square(0, 9).flatMap(([cx, cz]) =>
    census(LAND.chunkAt(cx, cz)).map((each) => ({
      ...each,
      was: blockName(plain.chunkAt(cx, cz).getCell(each.index)),
    })),
  );
  const all = (name, field) =>
    [...new Set(found.filter((each) => each.name === name).map((each) => each[field]))].sort();
  expect(all('quarry:ore', 'was')).toEqual(['stone']);
  expect([Math.min(...all('quarry:ore', 'y')), Math.max(...all('quarry:ore', 'y'))]).toEqual([10, 30]);
  // 4.5 veins of 6 in each of 100 chunks, less what caves and other ores have taken.
  const ores = found.filter(({ name }) => name === 'quarry:ore').length;
  expect(ores).toBeGreaterThan(2000);
  expect(ores).toBeLessThanOrEqual(2900);
  expect([all('quarry:herb', 'below'), all('quarry:herb', 'was')]).toEqual([['grass'], ['air']]);
  expect(all('quarry:cane', 'below')).toEqual(['quarry:cane', 'quarry:loam']);
  expect([all('quarry:cap', 'below'), all('quarry:cap', 'was')]).toEqual([['stone'], ['air']]);
  expect(all('quarry:kelp', 'was')).toEqual(['water']);
});

test.each(['162', '7', 'hills'])(
  'with the seed %s, structures are whole, on the ground and easy to enter',
  (seed) => {
    const land = seed === SEED ? LAND : landOf(specWith(QUARRY, seed));
    const plain = landOf(newSpec(seed, 'normal'));
    const mills = land.sites('quarry:mill', 130);
    expect(mills.length).toBeGreaterThan(5);
    for (const site of mills) {
      const cellOf = (across, y, along) => {
        const [x, z] = placeColumn(site, across, along);
        return land.cellAt(x, site.bottom + y, z);
      };
      forBox([-6, 0, -4], [6, 8, 4], (x, y, z) => {
        const isWithin = Math.abs(x) <= 5 && Math.abs(z) <= 3;
        const isRoom = y >= 1 && y <= 2 && ((Math.abs(x) <= 4 && Math.abs(z) <= 2) || (x === 1 && z === 3));
        const special = { '3,1,-2': 'chest', '0,4,0': 'quarry:vane' }[`${x},${y},${z}`];
        const isGround = y === 0 && !isWithin;
        const wanted = special ?? (isWithin && y <= 3 && !isRoom ? 'bricks' : 'air');
        const fits = isGround ? IS_OPAQUE[cellOf(x, y, z)] : blockName(cellOf(x, y, z)) === wanted;
        if (!fits)
          throw new Error(
            `The mill at ${site.x}, ${site.z} has ${blockName(cellOf(x, y, z))} at ${[x, y, z]}.`,
          );
      });
      // Under the floor there is ground, unless the preset has a cave there.
      forBox([-5, -1, -3], [5, -1, 3], (across, y, along) => {
        const [x, z] = placeColumn(site, across, along);
        const isCave =
          IS_OPAQUE[plain.cellAt(x, site.ground, z)] && !IS_OPAQUE[plain.cellAt(x, site.ground + y, z)];
        if (!isCave && !IS_OPAQUE[cellOf(across, y, along)])
          throw new Error(`The mill at ${site.x}, ${site.z} floats.`);
      });
      const [doorX, doorZ] = placeColumn(site, 0, 1);
      const facing = doorX === site.x ? (doorZ > site.z ? '+z' : '-z') : doorX > site.x ? '+x' : '-x';
      expect(describeState(cellOf(0, 4, 0))).toEqual({ facing });
      const { west, north, east, south } = site.footprint;
      forBox([west - 3, site.ground, north - 3], [east + 3, site.ground + 14, south + 3], (x, y, z) => {
        if (IS_LEAVES[land.cellAt(x, y, z)])
          throw new Error(`Leaves hang over the mill at ${site.x}, ${site.z}.`);
      });
    }
  },
);

test('sites take every turn, cross chunk borders, and keep apart from one another and from huts', () => {
  const sites = LAND.landscape.plan.sitesIn(areaAround(0, 0, 600));
  expect(new Set(sites.map(({ turns }) => turns)).size).toBe(4);
  expect(sites.some(({ footprint }) => footprint.west >> 4 !== footprint.east >> 4)).toBe(true);
  expect(
    sites.filter((site) => sites.some((other) => other !== site && overlaps(site.clearing, other.clearing))),
  ).toEqual([]);
  const huts = square(-37, 37)
    .map(([cx, cz]) => LAND.landscape.hutIn(cx, cz))
    .filter(Boolean);
  expect(huts.length).toBeGreaterThan(2);
  expect(
    huts.filter(({ x, z }) => sites.some(({ clearing }) => overlaps(clearing, areaAround(x, z, 4)))),
  ).toEqual([]);
});

test('a buried structure leaves the surface as it was', () => {
  const content = withPack({ name: 'quarry', structures: [QUARRY_PACK.structures[1]] });
  const [land, plain] = [landOf(specWith(content), content), landOf(newSpec(SEED, 'normal'))];
  const vaults = land.sites('quarry:vault', 80);
  expect(vaults.length).toBeGreaterThan(1);
  for (const { x, z, bottom } of vaults) {
    expect([0, 1, 2, 3].map((y) => land.nameAt(x, bottom + y, z))).toEqual([
      'plaster',
      'air',
      'air',
      'plaster',
    ]);
    forBox([x - 6, bottom + 4, z - 6], [x + 6, bottom + 24, z + 6], (...at: [number, number, number]) => {
      if (land.cellAt(...at) !== plain.cellAt(...at)) throw new Error(`It has changed ${at}.`);
    });
  }
});

test('a tree that made way is neither on the horizon nor taken for a felled one', () => {
  const plain = landOf(newSpec(SEED, 'normal'));
  const count = ({ landscape }) => landscape.treesIn(-48, -48, 128).length;
  expect(count(LAND)).toBeLessThan(count(plain));
  const felledIn = (land, landscape) =>
    PLACES.flatMap(([cx, cz]) => findLandmarks(land.chunkAt(cx, cz), landscape)).filter(
      (number, i) => i % LANDMARK_NUMBERS === 0 && (number & 15) === FELLED,
    ).length;
  expect(felledIn(LAND, LAND.landscape)).toBe(0);
  expect(felledIn(LAND, plain.landscape)).toBeGreaterThan(0);
});

test.each(['normal', 'flat'] as const)(
  'the spawn of a %s world stays where it was, and clear, however crowded',
  (preset) => {
    const presets = [preset];
    const content = withPack({
      name: 'quarry',
      ores: [{ block: 'lava', perChunk: 64, size: 32, heights: [40, 66], replaces: ['grass'], presets }],
      plants: [{ block: 'stone', perChunk: 64, clump: 16, tall: [3, 3], presets }],
      structures: [
        {
          ...MILL,
          spacing: 32,
          chests: [],
          draw: (sketch) => sketch.fill([-5, 0, -3], [5, 5, 3], 'stone'),
          presets,
        },
      ],
    });
    const state = newWorld(specWith(content, SEED, preset), 'survival', '', 0);
    expect(state.spawn).toEqual(newWorld(newSpec(SEED, preset), 'survival', '', 0).spawn);
    const [land, plain] = [landOf(state, content), landOf(newSpec(SEED, preset))];
    const [x, y, z] = Object.values(state.spawn).map(Math.floor);
    const changesWithin = (reach) => {
      let changes = 0;
      forBox(
        [x - reach, y - 1, z - reach],
        [x + reach, y + 2, z + reach],
        (...at: [number, number, number]) => {
          if (land.cellAt(...at) !== plain.cellAt(...at)) changes++;
        },
      );
      return changes;
    };
    expect(changesWithin(2)).toBe(0);
    expect(changesWithin(8)).toBeGreaterThan(50);
  },
);

test('a world whose packs add nothing to it has no tables', () => {
  expect([CONTENT.land.forPreset('normal'), QUARRY.land.forPreset('flat')]).toEqual([undefined, undefined]);
});

const mill = (changes) => ({
  structures: [{ ...MILL, name: 'bad:mill', chests: [], draw: () => undefined, ...changes }],
});
const chest = (loot) =>
  mill({ chests: [{ at: [0, 0, 0], loot }], draw: (sketch) => sketch.put([0, 0, 0], 'chest') });
const ore = { block: 'clay', perChunk: 1, heights: [1, 9] };
test.each([
  [{ ores: [{ ...ore, block: 'cheese' }] }, /ore "cheese" has a bad "block".*No pack defines/],
  [{ ores: [{ ...ore, heights: [9, 1] }] }, /"heights".*lesser number first/],
  [{ ores: [{ ...ore, replaces: ['stick'] }] }, /"replaces".*block "stick"/],
  [{ ores: Array(5).fill({ ...ore, perChunk: 64, size: 32 }) }, /may add up to 8192/],
  [{ plants: [{ block: 'fern' }] }, /needs the field "perChunk"/],
  [{ plants: [{ block: 'fern', perChunk: 1, on: ['gras'] }] }, /"on".*"gras"/],
  [mill({ size: [20, 5, 3] }), /"spacing".*at least 53/],
  [mill({ draw: (sketch) => sketch.put([6, 0, 0], 'stone') }), /"draw".*\[6, 0, 0\] is not a cell within/],
  [mill({ draw: (sketch) => sketch.put([0, 0, 0], 'stoen') }), /"draw".*"stoen"/],
  [mill({ chests: [{ at: [0, 0, 0], loot: [] }] }), /"chests".*has 0 slots/],
  [chest([['gold']]), /"chests".*item "gold"/],
  [chest([['bucket', 64]]), /"chests".*cannot hold 64/],
])('a pack with %j is refused', (fields, message) => {
  expect(() => withPack({ name: 'bad', ...fields })).toThrow(message);
  expect(() => withPack({ name: 'bad', ...fields })).toThrow('The pack "bad"');
});
