import alea from 'alea';
import { caveCeiling, Caves, LOWEST_CAVE } from '../../assets/scripts/terrain/caves';
import { createGenerator, finish } from '../../assets/scripts/terrain/generator';
import { Relief, SEA_LEVEL } from '../../assets/scripts/terrain/relief';
import { Seed } from '../../assets/scripts/terrain/seed';
import { findSpawn } from '../../assets/scripts/terrain/spawn';
import { BLOCK_NAMES, formOf, IS_OPAQUE, IS_SOLID } from '../../assets/scripts/world/blocks';
import { World } from '../../assets/scripts/world/world';
import { forBox, generatedWorld, square, STEPS } from '../support/worlds';

const bytesOf = (world, places) =>
  Buffer.concat(places.flatMap(([cx, cz]) => world.chunkAt(cx, cz).blocks.bytes));
const land = generatedWorld('7', square(-5, 4));
const nameAt = (x, y, z) => BLOCK_NAMES[land.getBlock(x, y, z)];
const eachInnerCell = (visit) => forBox([-76, 0, -76], [75, 126, 75], visit);

test('chunks come out the same forwards, backwards and shuffled', () => {
  const places = square(-2, 2);
  const random = alea(1);
  for (const order of [[...places].reverse(), [...places].sort(() => random() - 0.5)]) {
    expect(bytesOf(generatedWorld('7', order), places).equals(bytesOf(land, places))).toBe(true);
  }
});

test('a seed is its text, whatever the spaces or the width of its digits', () => {
  const chunkOf = (seed) => bytesOf(generatedWorld(seed, [[0, 0]]), [[0, 0]]);
  for (const same of [7, ' 7\n', '\u3000７']) expect(chunkOf(same).equals(chunkOf('7'))).toBe(true);
  expect(chunkOf('8').equals(chunkOf('7'))).toBe(false);
});

test('every tree has its whole crown, across chunk borders too', () => {
  let onBorders = 0;
  eachInnerCell((x, y, z) => {
    if (!nameAt(x, y, z).endsWith('log') || nameAt(x, y + 1, z).endsWith('log')) return;
    for (const [dx, dy, dz] of [...STEPS, [2, -1, 0], [-2, -1, 0], [0, -1, 2], [0, -1, -2]]) {
      expect(nameAt(x + dx, y + dy, z + dz)).not.toBe('air');
    }
    let foot = y;
    while (nameAt(x, foot, z).endsWith('log')) foot--;
    expect(nameAt(x, foot, z)).toBe('dirt');
    if ([0, 15].includes(x & 15) || [0, 15].includes(z & 15)) onBorders++;
  });
  expect(onBorders).toBeGreaterThan(10);
});

test('the land has all its layers, its water is held in, and its plants stand on grass', () => {
  const seen = new Set();
  const faults = [];
  eachInnerCell((x, y, z) => {
    const name = nameAt(x, y, z);
    seen.add(name);
    if ((y === 0) !== (name === 'bedrock')) faults.push(['floor', x, y, z]);
    if (formOf(land.getBlock(x, y, z)) === 'plant' && nameAt(x, y - 1, z) !== 'grass')
      faults.push(['plant', x, y, z]);
    if (name !== 'water') return;
    const leaks = STEPS.some(([dx, dy, dz]) => dy <= 0 && nameAt(x + dx, y + dy, z + dz) === 'air');
    if (y > SEA_LEVEL || leaks) faults.push(['water', x, y, z]);
  });
  expect(faults.slice(0, 5)).toEqual([]);
  const expected = [
    'grass',
    'dirt',
    'stone',
    'sand',
    'water',
    'log',
    'leaves',
    'tall_grass',
    'peony',
    'coal_ore',
  ];
  expect([...seen]).toEqual(expect.arrayContaining(expected));
});

test('caves are where the noise says, and some open at the surface', () => {
  const seed = new Seed('7');
  const [relief, caves] = [new Relief(seed), new Caves(seed)];
  let mouths = 0;
  let hollows = 0;
  for (const [cx, cz] of square(-5, 4)) {
    relief.prepare(cx, cz);
    forBox([cx * 16, 0, cz * 16], [cx * 16 + 15, 0, cz * 16 + 15], (x, _, z) => {
      const ground = relief.groundAt(x, z);
      if (nameAt(x, ground, z) === 'air') mouths++;
      for (let y = LOWEST_CAVE; (x * 7 + z) % 31 === 0 && y <= caveCeiling(ground); y++) {
        const hollow = !IS_OPAQUE[land.getBlock(x, y, z)];
        if (hollow !== caves.isHollow(x, y, z)) throw new Error(`The two ways disagree at ${[x, y, z]}`);
        if (hollow) hollows++;
      }
    });
  }
  expect(mouths).toBeGreaterThan(50);
  expect(hollows).toBeGreaterThan(500);
});

test('seeds 0 to 499 all spawn on dry, open ground, though some have sea at the origin', () => {
  let atSea = 0;
  for (let seed = 0; seed < 500; seed++) {
    const generator = createGenerator(new Seed(seed), 'normal');
    if (generator.estimateGround(0, 0) < SEA_LEVEL) atSea++;
    const [x, y, z] = Object.values(findSpawn(generator)).map(Math.floor);
    const world = new World();
    const chunk = world.createChunk(x >> 4, z >> 4);
    finish(generator.generate(chunk));
    world.add(chunk);
    expect([seed, BLOCK_NAMES[world.getBlock(x, y - 1, z)], y > SEA_LEVEL + 1]).toEqual([
      seed,
      'grass',
      true,
    ]);
    for (let above = y; above < 128; above++)
      if (IS_SOLID[world.getBlock(x, above, z)]) throw new Error(`Seed ${seed} has a roof`);
  }
  expect(atSea).toBeGreaterThan(20);
});
