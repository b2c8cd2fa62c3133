/**
 * Saves hold only changed chunks, so the rest of a player's world is whatever the generator makes. If this
 * fails, undo the change or make it a new terrain version (docs/formats.md). Never update these values.
 */
import { createHash } from 'node:crypto';
import { PLACES_JSON } from '../../assets/bundles/wilds/baked/places';
import { finish } from '../../assets/scripts/core/finish';
import { unpackText } from '../../assets/scripts/core/packed-text';
import { describeState } from '../../assets/scripts/registry/blocks/block-states';
import { BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { World } from '../../assets/scripts/voxel/world';
import { createGenerator } from '../../assets/scripts/worldgen/generator';
import { findSpawn } from '../../assets/scripts/worldgen/spawn';
import { newSpec } from '../../assets/scripts/worldgen/world-spec';
import { square } from '../support/worlds';

const KINDS = ['village', 'temple', 'tower', 'ruin', 'wreck', 'tomb', 'mine'];
/** Far enough apart to meet every kind of land, and the corners of the world. */
const SCATTERED = square(-4, 3)
  .map(([x, z]) => [x * 37 + z, z * 41 - x])
  .concat([
    [62499, 62499],
    [-62500, -62500],
  ]);

const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 10);

/** A property that has its first value is left out, since a block may gain properties. */
function nameOf(cell) {
  const { name, states } = BLOCKS[cell];
  const state = describeState(cell);
  const set = states.filter((each) => state[each.name] !== each.values[0]);
  return [name, ...set.map((each) => `${each.name}=${state[each.name]}`).sort()].join();
}

/** Of runs of names and states, and of the loot, creatures and words that the chunks start with. */
function hashOf(generator, places) {
  const { landscape } = generator;
  const names = new Map();
  const parts = [];
  for (const [cx, cz] of places) {
    const chunk = new World(256).createChunk(cx, cz);
    finish(generator.generate(chunk));
    for (let index = 0, last = -1; index < 16 * 16 * 256; index++) {
      const cell = chunk.getCell(index);
      if (cell === last) continue;
      if (!names.has(cell)) names.set(cell, nameOf(cell));
      parts.push(index, names.get((last = cell)));
    }
    parts.push(
      JSON.stringify([landscape.lootIn(cx, cz), landscape.residentsIn(cx, cz), landscape.textsIn(cx, cz)]),
    );
  }
  return digest(parts.join(' '));
}

// prettier-ignore
const GOLDEN = [
  // Seed and spawn; then the hashes of scattered chunks, and of those round the nearest place of each kind.
  ['1', [-343.5, 52, -295.5],
    'ab2ae54d8f 9b618221e9 f0e8fbe0c0 d801ca0a54 cfbac6d2c9 486d45ab80 b77fd9aa97 5feb245d9a'],
  ['42', [168.5, 50, -286.5],
    '7b34c752d8 a0d926639c ba72928984 e60f56edaf f134d94112 cabecf1a6f 2792c87ce2 a9725807ff'],
  ['-7', [8.5, 62, -21.5],
    'fb1ad16bf0 1d95e098e8 b1f6a98710 5f9c5ac42c 50c968331b 4295587849 2259832694 d25a5503d1'],
  ['方寸', [424.5, 54, 963.5],
    'a6afcf0379 baa86be656 5e7fc140fd f10434c18e 5c4ed3b960 d2d94a764c 78a54846e8 3950484fe6'],
] as const;

describe('terrain version 2', () => {
  test.each(GOLDEN)('of the seed %j is as it always was', (seed, [x, y, z], hashes) => {
    const generator = createGenerator(newSpec(seed, 'wilds'));
    const around = KINDS.map((kind) => {
      const place = generator.landscape.places.nearest(kind, x | 0, z | 0);
      return square(-2, 1).map(([dx, dz]) => [(place.x >> 4) + dx, (place.z >> 4) + dz]);
    });
    expect([SCATTERED, ...around].map((places) => hashOf(generator, places)).join(' ')).toBe(hashes);
    expect(findSpawn(generator)).toEqual({ x, y, z });
  });

  // A few seeds do not meet every piece, and packs' places rely on these pools.
  test('has the pieces, rules and loot that it always had', () => {
    expect(digest(unpackText(PLACES_JSON))).toBe('a950e6b422');
  });
});
