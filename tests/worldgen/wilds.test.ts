import { JobContext } from '../../assets/scripts/client/jobs/job-context';
import { finish } from '../../assets/scripts/core/finish';
import { BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import {
  fluidLevel,
  IS_FLOODABLE,
  IS_FLUID,
  IS_LEAVES,
  IS_OPAQUE,
} from '../../assets/scripts/registry/blocks/block-traits';
import { AIR } from '../../assets/scripts/registry/blocks/standard-blocks';
import { Content } from '../../assets/scripts/registry/content';
import { FALLING } from '../../assets/scripts/registry/definitions/properties';
import { BIOMES } from '../../assets/scripts/registry/land/biomes';
import { fluidFor } from '../../assets/scripts/sim/blocks/fluids';
import { isSupported } from '../../assets/scripts/sim/blocks/support';
import { ErrorGuard } from '../../assets/scripts/sim/error-guard';
import { World } from '../../assets/scripts/voxel/world';
import { areaAround } from '../../assets/scripts/worldgen/area';
import type { FeatureLandscape } from '../../assets/scripts/worldgen/features/feature-landscape';
import { findLandCells } from '../../assets/scripts/worldgen/features/land-cells';
import { createGenerator } from '../../assets/scripts/worldgen/generator';
import { Seed } from '../../assets/scripts/worldgen/seed';
import { STONE } from '../../assets/scripts/worldgen/v1/ground';
import { SEA_LEVEL } from '../../assets/scripts/worldgen/v1/relief';
import { Drainage } from '../../assets/bundles/wilds/v2/land/plan/drainage';
import { toPlan, toWorld } from '../../assets/bundles/wilds/v2/land/plan/plan-space';
import * as species from '../../assets/bundles/wilds/v2/vegetation/species';
import { newSpec } from '../../assets/scripts/worldgen/world-spec';
import { judgeSpawn } from '../../tools/bench/measurements/spawns';
import { QUARRY_PACK } from '../support/quarry-pack';
import { callOnQuickJs } from '../support/quickjs';
import { blockName, CONTENT, range, square } from '../support/worlds';
import { describeLand, digestOf, digestsOf, freshGenerator } from './wilds-digests';
import {
  fallAt,
  find,
  forColumnsAround,
  GENERATOR,
  LANDSCAPE,
  SEED,
  SIGHTS,
  SURVEY,
  TERRAIN,
  worldAround,
} from './wilds-sights';

const WORLDS = new Map(Object.entries(SIGHTS).map(([name, at]) => [name, { at, world: worldAround(at) }]));
const GUARD = new ErrorGuard((error) => {
  throw error;
});

/** The cells near the surface that the rule of fluids would change. */
function restlessCells(world, at, pondsFill) {
  const restless = [];
  forColumnsAround(at, 1, (x, z) => {
    const { base, water } = TERRAIN.columnAt(x, z);
    for (let y = Math.min(base, water) - 3; y < Math.max(base, water) + 40 && y < 255; y++) {
      const cell = world.getCell(x, y, z);
      if (cell !== AIR && !IS_FLOODABLE[cell]) continue;
      const wanted = fluidFor(world, x, y, z, GUARD, pondsFill);
      if (wanted !== cell && (wanted !== AIR || IS_FLUID[cell])) restless.push([x, y, z, wanted]);
    }
  });
  return restless;
}

describe('the land', () => {
  test('has every biome within a walk of the origin, and none covers half of it', () => {
    const biomes = SURVEY.filter((_, i) => i % 5 === 0).map(([x, z]) => TERRAIN.biomeAt(x, z));
    const shares = BIOMES.map((biome) => biomes.filter((each) => each === biome).length / biomes.length);
    expect([Math.min(...shares) > 0, Math.max(...shares) < 0.5]).toEqual([true, true]);
  });

  test.each([...WORLDS.keys()])('is just as high as `groundAt` says, at the %s', (name) => {
    const { at, world } = WORLDS.get(name);
    const wrong = [];
    forColumnsAround(at, 0, (x, z) => {
      const y = LANDSCAPE.groundAt(x, z);
      const isUnderFall = fluidLevel(world.getCell(x, y + 1, z)) === FALLING;
      if (isUnderFall || LANDSCAPE.isCaveMouth(x, z)) return;
      const above = BLOCKS[world.getCell(x, y + 1, z)];
      const boulder = LANDSCAPE.boulders.inChunk(x >> 4, z >> 4);
      const mayBeCovered =
        (boulder && Math.hypot(boulder.x - x, boulder.z - z) < 3) || /log|coral/.test(above.name);
      if (
        !IS_OPAQUE[world.getCell(x, y, z)] ||
        (IS_OPAQUE[above.id] && !IS_LEAVES[above.id] && !mayBeCovered)
      )
        wrong.push([x, y, z]);
    });
    expect(wrong).toEqual([]);
  });

  test('stores nothing for the heart of a mountain', () => {
    const { at, world } = WORLDS.get('summit');
    const { low } = world.chunkAt(at[0] >> 4, at[1] >> 4);
    expect(range(5, 9).filter((level) => low.isUniform(level, STONE))).toHaveLength(5);
  });

  test('has air under an arch, and rock over it', () => {
    const { at, world } = WORLDS.get('arch');
    const { hollowTop, base } = TERRAIN.columnAt(at[0], at[1]);
    const opaque = range(base + 1, hollowTop + 1).filter((y) => IS_OPAQUE[world.getCell(at[0], y, at[1])]);
    expect([opaque, TERRAIN.isUndercut(at[0], at[1])]).toEqual([[hollowTop + 1], true]);
  });

  test('is planned in a space that maps back to the world', () => {
    for (const [x, z] of square(-3, 3).map(([i, j]) => [i * 333331 + 7, j * 333323 - 5])) {
      const plan = toPlan(x, z, { x: 0, z: 0 });
      expect(toWorld(plan.x, plan.z)).toEqual({ x, z });
    }
  });
});

describe('water', () => {
  test('runs downhill from a lake or a spring, and ends in a lake, a river or the sea', () => {
    const seed = new Seed(SEED);
    const { waterways } = new Drainage(seed, seed.noise2D('relief'));
    const all = square(-9, 9).flatMap(([i, j]) => waterways.get(i, j));
    const rivers = square(-8, 8).flatMap(([i, j]) =>
      waterways.get(i, j).filter(({ start, end }) => start !== end),
    );
    const meet = (a, b) => a.x === b.x && a.z === b.z && a.level === b.level;
    expect(rivers.length).toBeGreaterThan(100);
    for (const river of rivers) {
      const { start, end } = river;
      const levels = range(0, 40).map((i) => {
        river.measure(
          16 * (start.x + ((end.x - start.x) * i) / 40),
          16 * (start.z + ((end.z - start.z) * i) / 40),
        );
        return river.level();
      });
      expect([levels[0], levels[40]]).toEqual([start.level, end.level]);
      expect(levels.every((level, i) => i === 0 || level <= levels[i - 1])).toBe(true);
      expect(all.some((other) => meet(other.end, start))).toBe(true);
      expect(end.level === SEA_LEVEL || all.some((other) => meet(other.start, end))).toBe(true);
    }
  });

  test('is at rest in falls, rapids, paddies and river mouths, whether or not ponds fill', () => {
    const rapids = find((column, x, z) => [1, 2].includes(fallAt(column, x, z)), 2);
    const mouths = find(({ waterGap, sample }) => waterGap < 0 && sample.isCoast);
    const worlds = [WORLDS.get('waterfall'), WORLDS.get('paddies')];
    for (const { at, world } of [
      ...worlds,
      ...[...rapids, ...mouths].map((at) => ({ at, world: worldAround(at) })),
    ])
      expect(restlessCells(world, at, true)).toEqual([]);
    expect(restlessCells(worlds[0].world, worlds[0].at, false)).toEqual([]);
  });

  test('falls in a sheet from the upper pool to the lower', () => {
    const { at, world } = WORLDS.get('waterfall');
    let tallest = 0;
    forColumnsAround(at, 0, (x, z) => {
      const { water } = TERRAIN.columnAt(x, z);
      let y = water;
      while (IS_FLUID[world.getCell(x, y, z)] && fluidLevel(world.getCell(x, y, z)) === FALLING) y++;
      tallest = Math.max(tallest, y - water);
    });
    expect(tallest).toBeGreaterThanOrEqual(10);
  });
});

describe('plants', () => {
  test('of every sight have what holds them up', () => {
    const seen = new Set();
    const unsupported = [];
    for (const { at, world } of WORLDS.values()) {
      forColumnsAround(at, 8, (x, z) => {
        const { base, ground } = TERRAIN.columnAt(x, z);
        for (let y = base + 1; y < Math.min(255, ground + 14); y++) {
          const cell = world.getCell(x, y, z);
          if (cell === AIR || IS_OPAQUE[cell]) continue;
          seen.add(blockName(cell));
          if (!isSupported(world, x, y, z, cell)) unsupported.push([blockName(cell), x, y, z]);
        }
      });
    }
    expect(unsupported).toEqual([]);
    expect([...seen]).toEqual(
      expect.arrayContaining(['rice_shoots', 'bamboo_cane', 'bamboo_crown', 'hanging_vines']),
    );
  });

  test('have no leaf so far from a log that it would wither', () => {
    for (const [name, kind] of Object.entries(species).filter(([, value]) => typeof value === 'object')) {
      for (const variant of range(0, species.VARIANTS - 1)) {
        const { xs, zs, offsets, blocks } = kind.modelOf(variant);
        const cells = [...blocks].map((block, i) => ({
          block,
          x: xs[i],
          z: zs[i],
          y: Math.round(offsets[i] / 256),
        }));
        const logs = cells.filter(({ block }) => block === kind.log);
        const holds = (log, { x, y, z }) =>
          Math.abs(log.x - x) <= 3 && Math.abs(log.z - z) <= 3 && y - log.y <= 2 && log.y - y <= 1;
        const loose = cells.filter(
          (cell) => cell.block === kind.leaves && !logs.some((log) => holds(log, cell)),
        );
        expect({ name, variant, loose }).toEqual({ name, variant, loose: [] });
      }
    }
  });

  test('that the landscape lists as trees are whole, across the borders of chunks too', () => {
    const { at, world } = WORLDS.get('woods');
    const trees = LANDSCAPE.woods.treesIn((at[0] & -16) - 11, (at[1] & -16) - 11, 38);
    expect(trees.length).toBeGreaterThan(5);
    for (const { x, z, ground, species: kind, variant } of trees) {
      const { xs, zs, offsets } = kind.modelOf(variant);
      const gaps = [...offsets].filter(
        (offset, i) => world.getCell(x + xs[i], ground + Math.round(offset / 256), z + zs[i]) === AIR,
      );
      expect([world.getCell(x, ground + 1, z), gaps]).toEqual([kind.log, []]);
    }
  });
});

describe('the same bytes come', () => {
  const built = ['village', 'temple', 'mine'].map((kind) => LANDSCAPE.places.nearest(kind, 0, 0));
  const places = [...Object.values(SIGHTS), ...built.map(({ x, z }) => [x, z]), [999990, -999990]].map(
    ([x, z]) => [x >> 4, z >> 4],
  );
  const digests = digestsOf(GENERATOR, places);

  test('in any order, with nothing remembered', () => {
    const pairs = places.flatMap(([cx, cz]) => [
      [cx, cz],
      [cx - 1, cz],
    ]);
    const backwards = digestsOf(freshGenerator(SEED), pairs.reverse()).reverse();
    expect(backwards.filter((_, i) => i % 2 === 0)).toEqual(digests);
  });

  test('from a job, while other generators and the landscape are used between its slices', () => {
    const context = new JobContext(newSpec(SEED, 'wilds'));
    const other = createGenerator(newSpec(SEED, 'wilds'));
    const made = places.map(([cx, cz], i) => {
      const chunk = new World(256).createChunk(cx, cz);
      const meddling = other.generate(
        new World(256).createChunk(...(places[(i + 1) % places.length] as [number, number])),
      );
      for (const work = context.load(chunk, null); !work.next().done; meddling.next())
        context.generator.landscape.groundAt(cx * 16 + 259, cz * 16 + 261);
      finish(meddling);
      return digestOf(chunk);
    });
    expect(made).toEqual(digests);
  });

  test('on QuickJS, and so does the spawn', async () => {
    const ours = describeLand(SEED, places);
    expect(JSON.parse(ours).digests).toEqual(digests);
    expect(await callOnQuickJs(`${__dirname}/wilds-digests.ts`, 'describeLand', SEED, places)).toBe(ours);
  });
});

test("a pack's ores, plants and structures are laid, and none of its structures stands in a river", () => {
  const content = new Content([...CONTENT.packs, QUARRY_PACK]);
  const land = content.land.forPreset('wilds');
  const generator = createGenerator({ ...newSpec(SEED, 'wilds'), land }, findLandCells(land, content));
  const sites = (generator.landscape as FeatureLandscape).plan
    .sitesIn(areaAround(0, 0, 300))
    .filter(({ isBuried }) => !isBuried);
  expect(sites.length).toBeGreaterThan(3);
  expect(sites.filter(({ x, z }) => TERRAIN.waterAt(x, z) > TERRAIN.groundAt(x, z))).toEqual([]);
  const at = [sites[0].x, sites[0].z] as const;
  const world = worldAround(at, generator);
  const names = new Set();
  forColumnsAround(at, 0, (x, z) =>
    range(1, sites[0].ground + 12).forEach((y) => names.add(blockName(world.getCell(x, y, z)))),
  );
  expect([...names]).toEqual(
    expect.arrayContaining([land.ores[0].block, land.plants[0].block, sites[0].table.palette[1].name]),
  );
});

test.each(['1', '2', '方寸'])(
  'the seed %s starts safely, near wood and a village, and facing a landmark',
  (seed) => {
    expect(judgeSpawn(seed)).toMatchObject({
      isSafe: true,
      hasWood: true,
      hasVillage: true,
      seesLandmark: true,
    });
  },
);
