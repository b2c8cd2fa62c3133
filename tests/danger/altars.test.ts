import { hasRoom } from '../../assets/packs/base/danger/guardians/arena';
import { CHARMS } from '../../assets/packs/base/gear/armour';
import { finish } from '../../assets/scripts/core/finish';
import { describeState } from '../../assets/scripts/registry/blocks/block-states';
import { BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { HookWorld } from '../../assets/scripts/sim/hooks/hook-world';
import { World } from '../../assets/scripts/voxel/world';
import { cellOfPiece } from '../../assets/bundles/wilds/places/plan/parts';
import { drawLoot } from '../../assets/bundles/wilds/places/contents';
import { standardPlaces } from '../../assets/bundles/wilds/places/standard-places';
import { range } from '../support/worlds';
import { freshGenerator } from '../worldgen/wilds-digests';

const ALTARS = [
  { kind: 'tomb', pool: 'tomb_vault', along: 1, realm: 'earth' },
  { kind: 'temple', pool: 'temple_centre', along: 0, realm: 'sky' },
] as const;

// `ALTAR_SEEDS` tries more.
test.each(range(1, Number(process.env.ALTAR_SEEDS ?? 2)))(
  'on seed %d a tomb and a temple have altars with room to fight',
  (seed) => {
    const generator = freshGenerator(String(seed));
    for (const { kind, pool, along, realm } of ALTARS) {
      const place = generator.places.nearest(kind, 0, 0);
      const site = generator.places.sitesIn(place.area).find((each) => each.place.id === place.id);
      const room = site.partsAtOnce().placements.find(({ piece }) => piece.pools.includes(pool));
      const altar = cellOfPiece(room, 0, 1, along);
      const world = new World(256);
      for (const cx of new Set([(altar.x - 4) >> 4, (altar.x + 4) >> 4])) {
        for (const cz of new Set([(altar.z - 4) >> 4, (altar.z + 4) >> 4])) {
          const chunk = world.createChunk(cx, cz);
          finish(generator.generate(chunk));
          world.add(chunk);
        }
      }
      const cell = world.getCell(altar.x, altar.y, altar.z);
      expect([
        BLOCKS[cell].name,
        describeState(cell),
        hasRoom(new HookWorld({ world } as never), altar, realm),
      ]).toEqual(['guardian_altar', { realm }, true]);
    }
  },
);

test("every vault's ding has one charm, and a sword or a pearl", () => {
  const [, rows] = standardPlaces().loot.find(([name]) => name === 'vault');
  const dings = range(1, 100).map((salt) =>
    drawLoot(rows, salt, { x: 0, y: 20, z: 0 }).items.map(({ name }) => name),
  );
  for (const names of dings) {
    expect(names.filter((name) => name.endsWith('_charm'))).toHaveLength(1);
    expect(names.some((name) => name === 'ancient_sword' || name === 'night_pearl')).toBe(true);
  }
  expect(dings.flat()).toEqual(expect.arrayContaining(CHARMS.map(({ name }) => name)));
});
