import { Content } from '../../assets/scripts/registry/content';
import { MemoryStore } from '../../assets/scripts/storage/memory-store';
import { GAME_PACKS } from '../../assets/packs/game-packs';
import { cellOfPiece } from '../../assets/bundles/wilds/places/plan/parts';
import { newSpec } from '../../assets/scripts/worldgen/world-spec';
import { Inspection } from '../../tools/bench/places/inspection';
import { nearestSite } from '../../tools/bench/places/measurements';
import { TombRaider } from '../../tools/bench/places/tomb-raider';
import { TOMB_PUZZLES } from '../../tools/places/tombs/puzzles';
import { MILL_PACK } from '../support/mill-pack';
import { play, TestPlatform } from '../support/sessions';
import { CONTENT } from '../support/worlds';
import { digestsOf, freshGenerator } from '../worldgen/wilds-digests';

const namesOf = (site) => site.partsAtOnce().placements.map(({ piece }) => piece.name);

/** The chunks that hold the corners of a place's pieces. */
function chunksOf(site) {
  const corners = site.partsAtOnce().placements.map(({ area }) => `${area.west >> 4},${area.north >> 4}`);
  return [...new Set<string>(corners)].slice(0, 12).map((key) => key.split(',').map(Number));
}

// `npm run bench -- places` does this for 200 seeds.
test.each(['village', 'temple', 'tower', 'ruin', 'wreck', 'tomb'])(
  'a %s stands sound on the land',
  (kind) => {
    const generator = freshGenerator('1');
    const inspection = new Inspection(generator, nearestSite(generator, kind));
    expect(inspection.findFaults()).toEqual([]);
    if (kind === 'village') expect(inspection.doors).toBeGreaterThan(5);
  },
);

test.each([
  ['26', 'has no bridge over a waterfall'],
  ['36', 'has no house over one'],
  ['100', 'has no lane through one'],
  ['17', 'leaves no plant standing on a floor'],
])('the village of seed %s %s', (seed) => {
  const generator = freshGenerator(seed);
  expect(new Inspection(generator, nearestSite(generator, 'village')).findFaults()).toEqual([]);
});

test('the inspection finds a door that is walled up', () => {
  const generator = freshGenerator('1');
  const site = nearestSite(generator, 'village');
  const inspection = new Inspection(generator, site);
  const { x, y, z } = site.place;
  inspection.world.setCell(x, y, z, CONTENT.blockId('stone'));
  expect(inspection.findFaults().map(({ kind }) => kind)).toContain('door');
});

test.each(['village', 'tomb'])('a %s is the same whichever of its chunks is made first', (kind) => {
  const chunks = chunksOf(nearestSite(freshGenerator('2'), kind));
  const alone = chunks.slice(-3).flatMap((chunk) => digestsOf(freshGenerator('2'), [chunk]));
  const backwards = digestsOf(freshGenerator('2'), chunks.toReversed()).reverse();
  expect(digestsOf(freshGenerator('2'), chunks)).toEqual(backwards);
  expect(alone).toEqual(backwards.slice(-3));
});

test('no two villages have the same buildings, nor two tombs the same rooms', () => {
  for (const kind of ['village', 'tomb']) {
    const sites = ['1', '2', '3', '4', '5'].map((seed) => namesOf(nearestSite(freshGenerator(seed), kind)));
    expect(new Set(sites.map((names) => names.toSorted().join())).size).toBe(sites.length);
  }
});

test('every kind of puzzle bars the way to a vault, and can be solved', () => {
  const unseen = new Set(TOMB_PUZZLES.map(({ name }) => name));
  for (let seed = 1; unseen.size > 0 && seed < 40; seed++) {
    const site = nearestSite(freshGenerator(String(seed)), 'tomb');
    if (namesOf(site).filter((name) => unseen.delete(name)).length === 0) continue;
    expect(new TombRaider(newSpec(String(seed), 'wilds'), CONTENT, site).raid()).toBeNull();
  }
  expect([...unseen]).toEqual([]);
});

test('spikes hurt once and draw back, and cracked paving falls under whoever stops on it', async () => {
  const { game, run } = await play();
  game.setBlock(0, 63, 0, 'spike_trap');
  run(100);
  expect([game.player().health, game.getState(0, 63, 0).sprung]).toEqual([16, true]);
  game.setBlock(4, 63, 0, 'cracked_floor');
  game.teleport(4.5, 64, 0.5);
  run(200);
  expect(game.getBlock(4, 63, 0)).toBe('cracked_floor');
  run(1200);
  expect([game.getBlock(4, 63, 0), game.player().y, game.getState(0, 63, 0).sprung]).toEqual([
    'air',
    63,
    false,
  ]);
});

test("a vault's ding holds treasure, and a seal that has fallen stays down after reopening", async () => {
  const site = nearestSite(freshGenerator('1'), 'tomb');
  const roomOf = (pool) => site.partsAtOnce().placements.find(({ piece }) => piece.pools.includes(pool));
  const options = { preset: 'wilds', seed: '1', mode: 'creative' } as const;
  const store = new MemoryStore();
  const first = await play(options, new TestPlatform(store));
  const puzzle = roomOf('tomb_puzzle');
  const [stand, feed, seal] = [
    cellOfPiece(puzzle, 0, 3, 5),
    cellOfPiece(puzzle, 0, 1, -3),
    cellOfPiece(puzzle, 1, 5, -4),
  ];
  first.game.teleport(stand.x + 0.5, stand.y, stand.z + 0.5);
  await first.game.settle();
  expect(first.game.getBlock(seal.x, seal.y, seal.z)).toBe('tomb_seal');
  first.game.setBlock(feed.x, feed.y, feed.z, 'battery');
  first.run(2000);
  await first.game.close();

  const { game, session } = await play(options, new TestPlatform(store));
  expect(game.getBlock(seal.x, seal.y, seal.z)).toBe('air');
  const ding = session.game.simulation.systems.containers.at(
    ...placeOf(cellOfPiece(roomOf('tomb_vault'), 0, 1, -4)),
  );
  expect(ding.describe().map(({ name }) => name)).toContain('elixir');
});

const placeOf = ({ x, y, z }) => [x, y, z] as const;

test("a pack's place can be located and has its loot, and its world keeps it without the pack", async () => {
  const store = new MemoryStore();
  const options = { preset: 'wilds', seed: '1', mode: 'creative' } as const;
  const first = await play({ ...options, packs: [MILL_PACK] }, new TestPlatform(store));
  const at = first.game.locate('mill:store');
  first.game.teleport(at.x + 0.5, at.y, at.z + 0.5);
  await first.game.close();

  const { game, session } = await play(options, new TestPlatform(store));
  const [chest] = game.blocksIn([at.x - 8, at.y, at.z - 8], [at.x + 8, at.y, at.z + 8], 'chest');
  const [stack] = session.game.simulation.systems.containers.at(...placeOf(chest)).describe();
  expect([stack.name, stack.count >= 8 && stack.count <= 16]).toEqual(['rice', true]);
});

test.each([
  ['uses the pool "mill:none", which has no pieces', { pools: { main: 'mill:none' } }],
  ['has the role "roof", which is not one of main, extra', { pools: { main: 'mill:stores', roof: 'ruin' } }],
  ['must have the layout "village"', { kind: 'village' }],
  ['It must be at least 80', { spacing: 64 }],
])('a rule that %s is refused', (message, changes) => {
  const pack = { ...MILL_PACK, places: [{ ...MILL_PACK.places[0], ...changes }] };
  expect(() => new Content([...GAME_PACKS, pack])).toThrow(message);
});
