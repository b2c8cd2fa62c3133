import fc from 'fast-check';
import { FULL_HEALTH } from '../../../assets/scripts/protocol/player-constants';
import type { Entity } from '../../../assets/scripts/sim/entities/entity';
import type { EntityStore } from '../../../assets/scripts/sim/entities/entity-store';
import { HeadlessWorld } from '../../support/headless';

function night() {
  const world = HeadlessWorld.create({ mode: 'survival' });
  const ann = world.join('ann', 0);
  ann.send({ type: 'setTime', hour: 23 });
  const spawn = (kind, x, z = 0.5) => ann.send({ type: 'spawn', kind, at: { x, y: 64, z } });
  const { creatures, drops } = world.simulation.systems;
  return { world, ann, spawn, creatures, drops };
}

const isHurt = ({ player }) => player.vitals.health < FULL_HEALTH;

test.each([
  [7.5, [true, false]],
  [13.5, [false, true]],
])('an enemy at x = %d goes for the nearer of two players', (x, hurt) => {
  const { world, ann, spawn } = night();
  const bo = world.join('bo', 20);
  spawn('skitter', x);
  world.run(4);
  expect([ann, bo].map(isHurt)).toEqual(hurt);
});

test.each(['leaves', 'dies'])('an enemy turns to another player when its prey %s', (event) => {
  const { world, ann, spawn, creatures } = night();
  const bo = world.join('bo', 10);
  spawn('skitter', 4.5);
  world.run(0.5);
  expect(creatures.list[0].body.x).toBeLessThan(4);
  if (event === 'leaves') world.simulation.leave(ann.player);
  else ann.player.vitals.hurt(FULL_HEALTH, 'fall');
  world.run(2.8);
  expect(isHurt(bo)).toBe(true);
});

test('enemies find their way round a wall to each of two distant players', () => {
  const { world, ann, spawn } = night();
  const bo = world.join('bo', 10000);
  for (const x of [0, 10000]) {
    ann.fill([x - 3, 64, -2], [x + 3, 66, -2], 'bricks');
    spawn('skitter', x + 0.5, -4.5);
  }
  world.run(7);
  expect([ann, bo].map(isHurt)).toEqual([true, true]);
});

test('creatures appear round every player', () => {
  const world = HeadlessWorld.create({ preset: 'normal', seed: '3' });
  const bots = [world.join('ann'), world.join('bo', 600)];
  world.run(120);
  const { list } = world.simulation.systems.creatures;
  expect(bots.map(({ body }) => list.some((creature) => creature.distanceTo(body) < 72))).toEqual([
    true,
    true,
  ]);
});

test('an entity keeps its id through unloading and a save, and no id is given twice', () => {
  const { world, ann, spawn, creatures, drops } = night();
  const idsIn = ({ simulation: { systems } }) =>
    [...systems.creatures.list, ...systems.drops.list].map(({ id }) => id).sort();
  for (const x of [5.5, 25.5, -9.5]) spawn('trader', x);
  ann.give('coal');
  ann.send({ type: 'throwStack', slot: 0 });
  expect(idsIn(world)).toEqual([1, 2, 3, 4]);
  expect([creatures.find(2).body.x, drops.find(4).count, creatures.find(4)]).toEqual([25.5, 1, undefined]);

  ann.teleport(1000, 64, 0);
  expect([idsIn(world), creatures.find(2)]).toEqual([[], undefined]);
  const reopened = world.reopen();
  const again = reopened.join('ann', 1000);
  again.send({ type: 'spawn', kind: 'duck', at: { x: 1000, y: 64, z: 0 } });
  expect(idsIn(reopened)).toEqual([5]);
  again.teleport(0, 64, 20);
  expect([idsIn(reopened), reopened.simulation.systems.creatures.find(2).body.x]).toEqual([
    [1, 2, 3, 4],
    25.5,
  ]);
});

test('the spatial index agrees with a plain search, as entities wander, die and are unloaded', () => {
  const coordinate = fc.integer({ min: -300, max: 300 }).map((tenths) => tenths / 10);
  const point = fc.tuple(coordinate, coordinate);
  const queries = fc.array(fc.tuple(point, fc.nat(20)), { minLength: 20, maxLength: 20 });
  const rounds = fc.array(fc.tuple(point, queries), { minLength: 4, maxLength: 4 });
  let matches = 0;
  fc.assert(
    fc.property(fc.array(point, { minLength: 40, maxLength: 40 }), rounds, (places, script) => {
      const { world, ann, spawn, creatures, drops } = night();
      for (const [x, z] of places) spawn('duck', x, z);
      for (const [[toX, toZ], asked] of script) {
        for (const creature of creatures.list.slice(0, 3)) creatures.blast(creature, 99);
        ann.teleport(2 * toX, 64, 2 * toZ);
        world.run(5);
        for (const store of [creatures, drops] as EntityStore<Entity>[]) {
          expect(store.list.filter((entity) => store.find(entity.id) !== entity)).toEqual([]);
          for (const [[x, z], reach] of asked) {
            const isInReach = ({ body }) =>
              Math.max(Math.abs(body.x - x), Math.abs(body.z - z)) <= reach + body.halfWidth;
            const idsOf = (list) =>
              list
                .filter(isInReach)
                .map(({ id }) => id)
                .sort();
            const found = store.near(x, z, reach);
            expect(idsOf(found)).toEqual(idsOf(store.list));
            expect(found.filter(({ isGone }) => isGone)).toEqual([]);
            matches += idsOf(found).length;
          }
        }
      }
    }),
    { numRuns: 8 },
  );
  expect(matches).toBeGreaterThan(500);
});

test('a newcomer is not put inside a horse that stands where they would have', () => {
  const { world, ann, spawn } = night();
  const bo = world.join('bo', 3);
  const stance = { x: 0.5, y: 64, z: 0.5, yaw: 0, pitch: 0, flying: false };
  const arrive = () => (world.simulation.placeBeside(bo.player, stance), { ...bo.player.movement.body });
  const usual = arrive();
  spawn('horse', usual.x, usual.z);
  const { x, z } = arrive();
  expect(Math.hypot(x - usual.x, z - usual.z)).toBeGreaterThanOrEqual(1);
  expect(Math.hypot(x - ann.player.movement.body.x, z - ann.player.movement.body.z)).toBeLessThan(4);
});
