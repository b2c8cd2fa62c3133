import { ENEMY_KINDS } from '../../assets/packs/base/danger/treasures';
import { countCreatureStates, describeCreatureState } from '../../assets/scripts/registry/creature-states';
import { HeadlessWorld } from '../support/headless';
import { creaturesOf, meadow, middleOf, spawn, stateOf, wear, wield } from '../support/survival';
import { CONTENT, range } from '../support/worlds';

/** At night, with one enemy some blocks in front of the player. */
function facing(kind, distance, held = 'iron_sword') {
  const { world, ann } = meadow();
  ann.send({ type: 'setTime', hour: 21 });
  wield(ann, held);
  const enemy = spawn(world, ann, kind, 0.5, 0.5 - distance);
  const strike = (target = enemy) => ann.tap('use', middleOf(target));
  /** Gives the seconds that it took. */
  const runUntil = (isDone) => {
    let seconds = 0;
    for (; !isDone(); seconds += 0.05) {
      if (seconds > 12) throw new Error(`Still waiting: ${isDone}`);
      world.run(0.05);
    }
    return seconds;
  };
  return { world, ann, enemy, strike, runUntil, vitals: ann.player.vitals };
}

test.each(ENEMY_KINDS)('a %s warns before it harms', (kind) => {
  const { enemy, runUntil, vitals } = facing(kind, 3.5);
  runUntil(() => enemy.warningTime > 0);
  expect(vitals.health).toBe(20);
  expect(runUntil(() => vitals.health < 20)).toBeGreaterThanOrEqual(0.35);
});

test.each(['wisp', 'hill_imp', 'nian', 'stone_spirit'])('a %s misses whoever steps aside', (kind) => {
  const { world, ann, enemy, runUntil, vitals } = facing(kind, 4);
  runUntil(() => enemy.warningTime > 0);
  ann.hold({ right: 1 }, middleOf(enemy));
  world.run(2.3);
  expect(vitals.health).toBe(20);
});

test('a blade makes two paper soldiers of one, once, and a torch burns one up', () => {
  const { world, strike } = facing('paper_man', 2);
  const soldiers = () => creaturesOf(world, 'paper_man');
  strike();
  strike(soldiers()[1]);
  expect(soldiers().map((each) => stateOf(each).torn)).toEqual([true, true]);
  const lit = facing('paper_man', 2, 'torch');
  lit.strike();
  expect(creaturesOf(lit.world, 'paper_man')).toEqual([]);
});

test('a water ghost can be hurt only while it is up', () => {
  const { world, enemy, strike, runUntil } = facing('water_ghost', 3);
  strike();
  expect(enemy.health).toBe(16);
  runUntil(() => stateOf(enemy).risen);
  world.run(0.4);
  strike();
  expect(enemy.health).toBe(10);
  runUntil(() => !stateOf(enemy).risen);
});

test.each([
  ['drags a player in', false],
  ['is stopped by a shield', true],
])('its weed %s', (_, hasShield) => {
  const { world, ann } = facing('water_ghost', 8);
  if (hasShield) wear(ann, 'iron_shield');
  world.run(2.8);
  expect(ann.body.z < -1).toBe(!hasShield);
});

test('a hill imp lands in its ring, and leaves alone a player under a roof', () => {
  const { world, ann, enemy, runUntil } = facing('hill_imp', 7);
  runUntil(() => creaturesOf(world, 'ground_mark').length > 0);
  ann.teleport(4.5, 64, 0.5);
  ann.setBlock([4, 67, 0], 'glass');
  world.run(2.4);
  expect(enemy.distanceTo({ x: 0.5, y: 64, z: 0.5 })).toBeLessThan(1.6);
  world.run(8);
  expect(ann.player.vitals.health).toBe(20);
});

test('a nian shrugs off blows until a flame scares it', () => {
  const { world, ann, enemy, strike } = facing('nian', 3);
  strike();
  expect(enemy.health).toBe(28);
  wield(ann, 'torch');
  world.run(1.05);
  ann.send({ type: 'select', slot: 0 });
  strike();
  expect([enemy.health, ann.player.vitals.health]).toEqual([22, 20]);
});

test('a painted skin waits in disguise, and is behind whoever strikes it', () => {
  const { world, ann, enemy, strike } = facing('painted_skin', 8);
  world.run(4);
  expect([enemy.body.z, stateOf(enemy).unmasked]).toEqual([-7.5, false]);
  ann.teleport(0.5, 64, -4.5);
  strike();
  expect([enemy.body.z > ann.body.z + 1, stateOf(enemy).unmasked]).toEqual([true, true]);
});

test.each([
  ['jade_sword', 30],
  ['stone_pick', 24],
])('a %s leaves a stone spirit %d health', (weapon, health) => {
  const { enemy, strike } = facing('stone_spirit', 3, weapon);
  strike();
  expect(enemy.health).toBe(health);
});

test('firecrackers stun an enemy for a while', () => {
  const { world, ann, strike, vitals } = facing('shade', 1.2, 'firecracker');
  strike();
  world.run(3.8);
  expect([vitals.health, ann.items.firecracker]).toEqual([20, undefined]);
  world.run(1.5);
  expect(vitals.health).toBe(17);
});

test('in Classic the first night brings only shades, and later ones bring spirits that suit the land', () => {
  const world = HeadlessWorld.create({ mode: 'survival', preset: 'normal', seed: '3' });
  world.join('ann').player.vitals.isProtected = true;
  const { environment, systems } = world.simulation;
  const seenOn = (day) => {
    const seen = new Set<string>();
    for (let i = 0; i < 30; i++) {
      environment.setClock(day, 1);
      world.run(5);
      for (const creature of [...systems.creatures.list]) {
        if (creature.definition.habitat?.light === 'night') seen.add(creature.definition.kind);
        systems.creatures.dismiss(creature);
      }
    }
    return [...seen];
  };
  expect(seenOn(1)).toEqual(['shade']);
  expect(seenOn(6).length).toBeGreaterThan(2);
});

test('every model fits the four blocks each way that a vertex can hold', () => {
  const fits = (creature) =>
    range(0, countCreatureStates(creature) - 1)
      .flatMap((state) => creature.modelIn?.(describeCreatureState(creature, state)) ?? creature.model)
      .every(({ box }) => box.every((at) => at >= -64 && at <= 63.5));
  expect(CONTENT.creatures.filter((creature) => !fits(creature)).map(({ kind }) => kind)).toEqual([]);
});
