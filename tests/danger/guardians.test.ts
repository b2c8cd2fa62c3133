import { LEGENDS } from '../../assets/packs/base/danger/guardians/altar';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { MemoryStore } from '../../assets/scripts/storage/memory-store';
import { beatGuardian, fight, wakeGuardian } from '../../tools/bots/campaign/fighter';
import { click, countOf, kinds } from '../support/actions';
import { aimAt, ask, giveTo, roomWith, setBlock, SLOW, tap } from '../support/room-play';
import { play, TestPlatform } from '../support/sessions';
import { choose, creaturesOf, lastTalk, meadow, middleOf, stateOf, wear, wield } from '../support/survival';
import { CONTENT } from '../support/worlds';

const ALTAR = [0, 64, -2];
const legendOf = (kind) => LEGENDS.find((legend) => legend.kind === kind);
const lastText = (world) => world.events.findLast(({ type }) => type === 'text')?.text.en;

function wake(world, bot, kind) {
  bot.tap('use', ALTAR);
  choose(world, bot, new RegExp(legendOf(kind).label.en));
  choose(world, bot, /Fight/);
  return creaturesOf(world, kind)[0];
}

/** The player has beaten all the others, and wakes this one at an altar such as a tomb or a temple has. */
function duel(kind) {
  const { world, ann } = meadow();
  for (const other of legendOf(kind).after) ann.player.memory.remember(`beaten.${other}`, 1);
  ann.setBlock(ALTAR, 'guardian_altar', { realm: legendOf(kind).realm });
  return { world, ann, guardian: wake(world, ann, kind) };
}

/** Strikes the general from behind. */
function stab(bot, { body, yaw }) {
  bot.teleport(body.x + 2 * Math.sin(yaw), 64, body.z + 2 * Math.cos(yaw));
  bot.tap('use', middleOf({ body }));
}

test('in iron, at crafted altars in the least room, the fighter beats all four in turn and sees the ending', async () => {
  const store = new MemoryStore();
  let { game } = await play({}, new TestPlatform(store));
  const altars = { earth: { x: 0, y: 30, z: 0 }, sky: { x: 0, y: 80, z: 0 } };
  await game.fill([-4, 30, -4], [4, 32, 4], 'air');
  await game.fill([-5, 79, -5], [5, 80, 5], 'stone');
  await game.fill([-4, 80, -4], [4, 80, 4], 'air');
  for (const { x, y, z } of Object.values(altars)) game.setBlock(x, y, z, 'guardian_altar');
  for (const item of ['iron_helmet', 'iron_armour']) {
    game.give(item, 1);
    click(game, 'use');
  }
  for (const item of ['iron_sword', 'iron_sword', 'bun']) game.give(item, 1);
  game.teleport(0.5, 80, 2.5);
  expect(beatGuardian(game, altars.sky, 'candle_dragon').outcome).toBe('refused');

  for (const { kind, realm } of LEGENDS.slice(0, 3)) {
    game.teleport(0.5, altars[realm].y, 2.5);
    const { outcome, seconds } = beatGuardian(game, altars[realm], kind);
    expect([kind, outcome, seconds > 45 && seconds < 180]).toEqual([kind, 'won', true]);
  }
  game.teleport(0.5, 80, 2.5);
  wakeGuardian(game, altars.sky, 'candle_dragon');
  expect(fight(game, altars.sky, 25).outcome).toBe('unfinished');
  const sight = () => game.creaturesIn([-20, 70, -20], [20, 99, 20]).map(({ id }) => game.creature(id));
  const look = () =>
    sight()
      .map(({ kind, health, state }) => JSON.stringify([kind, health, state]))
      .sort();
  const before = look();
  await game.close();
  const reopened = await play({ preset: 'flat' }, new TestPlatform(store));
  game = reopened.game;
  expect(look()).toEqual(before);
  expect(fight(game, altars.sky, 155).outcome).toBe('won');

  for (let i = 0; i < 16; i++) game.frame(250);
  expect(game.ui().screen).toBe('talk');
  expect(kinds(game)).toEqual(expect.arrayContaining(['sky_dragon', 'sky_lantern']));
  const gifts = ['turtle_charm', 'fox_charm', 'crane_charm', 'dragon_crown', 'dragon_pearl'];
  expect(gifts.map((item) => countOf(game, item))).toEqual([1, 1, 1, 1, 1]);
  const { all, done } = reopened.session.game.player.goals;
  const asked = all.filter(({ deed }) => LEGENDS.some(({ kind }) => deed === `base:${kind}`));
  expect(asked.map(({ name }) => [name, done.includes(name)])).toEqual(
    LEGENDS.map(({ kind }) => [`${kind}_by_craft`, true]),
  );
  expect(game.blocksIn([-9, 79, -9], [9, 90, 9])).toHaveLength(121 + 40 + 1);
}, 60000);

test.each(LEGENDS.map(({ kind }) => kind))(
  'standing still and tapping loses to the %s, in iron with a shield',
  (kind) => {
    const { world, ann, guardian } = duel(kind);
    for (const item of ['iron_helmet', 'iron_armour', 'iron_shield']) wear(ann, item);
    wield(ann, 'iron_sword');
    while (ann.player.vitals.health > 0 && !guardian.isGone) {
      const [foe = guardian] = ['thunder_ball', 'dark_flame'].flatMap((servant) =>
        creaturesOf(world, servant),
      );
      const yaw = (Math.atan2(ann.body.x - foe.body.x, ann.body.z - foe.body.z) * 180) / Math.PI;
      ann.send({ type: 'look', yaw, pitch: 0 });
      ann.tap('use', middleOf(foe));
      world.run(0.2);
    }
    expect(guardian.health / guardian.definition.health).toBeGreaterThan(0.25);
  },
);

test.each([
  ['a death', ({ ann }) => ann.player.vitals.hurt(20, 'fall')],
  ['running away', ({ ann }) => ann.teleport(30, 64, 0)],
  ['Peaceful', ({ ann }) => ann.send({ type: 'setRules', rules: { peaceful: true } })],
])('after %s a guardian and its servants are gone, and it can be woken afresh', (_, end) => {
  const { world, ann } = duel('candle_dragon');
  world.run(5.5);
  expect(creaturesOf(world, 'dark_flame')).toHaveLength(3);
  end({ ann });
  world.run(3.2);
  expect(world.simulation.systems.creatures.list).toEqual([]);
  ann.send({ type: 'setRules', rules: { peaceful: false } });
  ann.teleport(0.5, 64, 0.5);
  expect([wake(world, ann, 'candle_dragon').health, ann.items.dragon_crown]).toEqual([420, undefined]);
});

test.each([
  ['walled in', (ann, { x, z }) => ann.fill([x - 1, 64, z - 1], [x + 1, 68, z + 1], 'stone'), 64],
  ['down a pit', (ann, { x, z }) => ann.fill([x - 1, 55, z - 1], [x + 1, 63, z + 1], 'air'), 58],
])('a guardian that is %s comes back to its altar', (_, trap, y) => {
  const { world, ann, guardian } = duel('clay_general');
  ann.player.vitals.isProtected = true;
  trap(ann, { x: 7, z: -2 });
  ann.fill([7, 64, -2], [7, 66, -2], 'air');
  world.simulation.systems.creatures.place(guardian, 7.5, y, -1.5);
  let nearest = Infinity;
  for (let i = 0; i < 90; i++) {
    world.run(0.1);
    nearest = Math.min(nearest, guardian.distanceTo({ x: 0.5, y: 64, z: -1.5 }));
  }
  expect(nearest).toBeLessThan(3);
});

test('an altar says what it lacks, wakes one guardian at a time, and stays where the land put it', () => {
  const { world, ann } = meadow();
  const answerTo = (realm) => {
    ann.setBlock(ALTAR, 'guardian_altar', { realm });
    ann.tap('use', ALTAR);
    return lastText(world);
  };
  expect(answerTo('none')).toMatch('34 blocks deeper, or 16 higher');
  ann.fill([-4, 68, -6], [4, 68, 2], 'stone');
  expect([answerTo('sky'), lastTalk(world)]).toEqual([expect.stringMatching('9×9'), undefined]);
  ann.hold({ dig: true }, ALTAR);
  world.run(12);
  ann.hold();
  expect(world.block(0, 64, -2)).toBe('guardian_altar');

  answerTo('earth');
  expect(lastTalk(world).choices.map(({ isLocked }) => isLocked)).toEqual([undefined, true]);
  choose(world, ann, /General/);
  const { number } = lastTalk(world);
  wake(world, world.join('bo', 1), 'clay_general');
  ann.send({ type: 'choose', talk: number, choice: 0 });
  expect(creaturesOf(world, 'clay_general')).toHaveLength(1);
});

test('a double of the fox bursts into a ring, and finding her brings her down', () => {
  const { world, ann, guardian } = duel('nine_tails');
  while (stateOf(guardian).pose !== 'hiding') {
    ann.player.vitals.heal(20);
    world.run(0.1);
  }
  const rings = () => creaturesOf(world, 'ground_mark').filter((mark) => stateOf(mark).stage === 0).length;
  stab(ann, creaturesOf(world, 'fox_double')[0]);
  expect([creaturesOf(world, 'fox_double').length, rings(), guardian.health]).toEqual([1, 1, 300]);
  world.run(0.4);
  stab(ann, guardian);
  expect([creaturesOf(world, 'fox_double').length, stateOf(guardian).pose]).toEqual([0, 'dazed']);
});

test('whoever had left by the end fetches their reward from the altar, once, and a bystander has none', () => {
  const { world, ann, guardian } = duel('clay_general');
  const bo = world.join('bo', 3);
  const cy = world.join('cy', 40);
  world.run(1.1);
  world.simulation.leave(bo.player);
  guardian.health = 1;
  stab(ann, guardian);
  expect([ann.items, cy.items]).toEqual([{ turtle_charm: 1, elixir: 2, iron_ingot: 6 }, {}]);

  const later = world.reopen();
  const back = later.join('bo', 0);
  const notes = () => CONTENT.packs[0].notes(back.player.memory).map(({ at }) => at);
  expect(notes()).toEqual([{ x: 0, z: -2 }]);
  for (let i = 0; i < 2; i++) back.tap('use', ALTAR);
  expect([back.items, notes()]).toEqual([ann.items, []]);

  const again = wake(later, back, 'clay_general');
  again.health = 1;
  stab(back, again);
  expect(back.items).toEqual({ ...ann.items, pangolin_charm: 1 });
});

test('online, a guardian is tougher for two, who can strike at once and are both rewarded', async () => {
  const { room, bots } = await roomWith(SLOW, OWNER, 'bo');
  await setBlock(room, bots[0], ALTAR, 'guardian_altar', { realm: 'earth' });
  await tap(room, bots[1], 'use', ALTAR);
  for (let i = 0; i < 2; i++) {
    const { number } = bots[1].events.findLast(({ type }) => type === 'talk').talk;
    await ask(room, bots[1], { type: 'choose', talk: number, choice: 0 });
  }
  const [general] = creaturesOf(room, 'clay_general');
  room.simulation.systems.creatures.place(general, 2.5, 64, -2);
  general.daze(9);
  general.heading = 0;
  for (const id of [OWNER, 'bo']) giveTo(room, id, 'iron_sword');
  await room.run(1200);
  const strikeTogether = () => {
    for (const bot of bots) {
      aimAt(bot, middleOf(general));
      bot.intent.usePressed = true;
    }
    return room.run(600);
  };
  await strikeTogether();
  expect(520 - general.health).toBeCloseTo(12 / 1.7);
  expect(bots.map(({ events }) => events.findLast(({ type }) => type === 'gauge').share < 1)).toEqual([
    true,
    true,
  ]);
  general.health = 1;
  await strikeTogether();
  await room.run(3200);
  for (const { game, events } of bots) {
    expect(game.player.inventory.describe().map(({ name }) => name)).toContain('turtle_charm');
    expect(events.findLast(({ type }) => type === 'talk').talk.text).toEqual(LEGENDS[0].farewell);
  }
});

test('the dragon pearl calls one dragon, which circles overhead among lanterns and then leaves', () => {
  const { world, ann } = meadow();
  ann.setBlock(ALTAR, 'dragon_pearl');
  for (let i = 0; i < 2; i++) ann.tap('use', ALTAR);
  world.run(30);
  const [dragon, other] = creaturesOf(world, 'sky_dragon');
  expect([other, Math.round(dragon.body.y), dragon.distanceTo(ann.body) < 20]).toEqual([undefined, 75, true]);
  expect(creaturesOf(world, 'sky_lantern').length).toBeGreaterThan(10);
  world.run(180);
  expect(world.simulation.systems.creatures.list).toEqual([]);
});
