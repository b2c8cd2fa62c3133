import { listNotes } from '../../assets/packs/base/villagers/errands';
import { nameOf } from '../../assets/packs/base/villagers/looks';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { itemId, ITEMS } from '../../assets/scripts/registry/items';
import { ask, giveTo, roomWith, SLOW, tap } from '../support/room-play';
import { creaturesOf, lastTalk, meadow, spawn } from '../support/survival';
import { distanceFrom, enterVillage, pick, runFrom, spotOf, talkTo, villagersIn } from '../support/villages';
import { CONTENT } from '../support/worlds';

const notesOf = ({ player }) => listNotes(player.access);

function takeErrand(world, bot, villager, ...choices) {
  talkTo(world, bot, villager);
  for (const choice of [/Can I help/, ...choices, /Leave it to me/]) pick(world, bot, choice);
  return notesOf(bot)[0];
}

function fetchFor(world, bot, villager, item, count) {
  takeErrand(world, bot, villager);
  bot.give(item, count);
  pick(world, bot, /coin/);
}

describe('a village', () => {
  let world, ann, village;
  beforeAll(() => ({ world, ann, village } = enterVillage('3')));

  test('has a waystone, animals, and all five trades, who go to work, to the square and home', () => {
    const all = villagersIn(world);
    const { access } = world.simulation.systems;
    const awayFrom = (key, reach) => all.filter((each) => distanceFrom(each, key) > reach).length;
    const near = world.blocksIn(
      [village.x - 3, village.y, village.z - 3],
      [village.x + 3, village.y, village.z + 3],
    );
    expect(Object.values(near)).toContain('waystone');
    expect(['dog', 'cat', 'hen', 'buffalo'].filter((kind) => creaturesOf(world, kind).length === 0)).toEqual(
      [],
    );
    expect(new Set(all.map(({ definition }) => definition.kind)).size).toBe(5);
    expect(new Set(all.map((each) => nameOf(access.creature(each)).zh)).size).toBe(all.length);
    expect(all.some((each) => spotOf(each, 'home')[1] > village.y + 3)).toBe(true);

    runFrom(world, ann, 8, 40);
    expect(awayFrom('work', 2)).toBe(0);
    runFrom(world, ann, 11.6, 50);
    expect(awayFrom('square', 6.5)).toBe(0);
    runFrom(world, ann, 17.4, 55);
    expect(awayFrom('home', 1)).toBe(0);
  });

  test('is joined by a waystone to the top of the nearest temple', () => {
    const temple = world.simulation.environment.landscape.places.nearest('temple', village.x, village.z);
    const { x, y, z } = temple;
    const bob = world.join('bob', x, z);
    expect(Object.values(world.blocksIn([x - 3, y, z - 3], [x + 3, y, z + 3]))).toContain('waystone');
    world.simulation.leave(bob.player);
  });

  test('sends a player to a real place and back, and then with a letter to another village', () => {
    const { places } = world.simulation.environment.landscape;
    const [scholar] = creaturesOf(world, 'scholar');
    const goTo = ({ x, z }) => {
      const place = places.placesIn({ west: x, east: x, north: z, south: z })[0];
      ann.teleport(place.x + 0.5, place.y, place.z + 0.5);
      world.run(0.1);
      return place;
    };
    fetchFor(world, ann, scholar, 'reeds', 6);
    const visit = takeErrand(world, ann, scholar);
    expect(ann.player.exploration.guide).toEqual(visit.at);
    talkTo(world, ann, scholar);
    expect(ann.items.coin).toBe(5);
    const sight = goTo(visit.at);
    expect([visit.text.en.includes(sight.name.en), sight.kind]).toEqual([
      true,
      expect.stringMatching(/ruin|temple/),
    ]);

    goTo(notesOf(ann)[0].at);
    expect(talkTo(world, ann, creaturesOf(world, 'scholar').at(-1)).text.en).toMatch(/blueprint/);
    expect([ann.items.coin, ann.player.memory.recall('plan_scholar')]).toEqual([21, true]);

    const letter = takeErrand(world, ann, creaturesOf(world, 'scholar')[0]);
    talkTo(world, ann, creaturesOf(world, 'smith')[0]);
    expect(ann.items.coin).toBe(21);
    expect(goTo(letter.at).id).not.toBe(village.id);
    talkTo(world, ann, creaturesOf(world, 'smith').at(-1));
    expect([ann.items.coin, notesOf(ann)]).toEqual([41, []]);
  });
});

test('in a land with no places, errands name none, last through a save, and earn trust that opens goods', () => {
  const first = meadow();
  spawn(first.world, first.ann, 'smith', 3.5, 0.5);
  spawn(first.world, first.ann, 'farmer', 9.5, 0.5);
  talkTo(first.world, first.ann, creaturesOf(first.world, 'smith')[0]);
  first.ann.give('coin', 6);
  pick(first.world, first.ann, /Trade/);
  expect(pick(first.world, first.ann, /arrow/)).toBe(false);
  takeErrand(first.world, first.ann, creaturesOf(first.world, 'smith')[0]);
  expect(pick(first.world, first.ann, /cobblestone/)).toBe(false);

  const world = first.world.reopen();
  const ann = world.join('ann', 0);
  const [smith] = creaturesOf(world, 'smith');
  expect(notesOf(ann)[0].text.en).toBe('Bring 16 cobblestone to a smith');
  ann.give('cobblestone', 16);
  talkTo(world, ann, smith);
  for (const choice of [/errand/, /cobblestone/, /Trade/, /arrow/]) pick(world, ann, choice);
  expect(ann.items).toEqual({ coin: 5, arrow: 16 });

  fetchFor(world, ann, smith, 'coal', 8);
  expect(takeErrand(world, ann, smith).text.en).toMatch(/message to a farmer/);
  talkTo(world, ann, creaturesOf(world, 'farmer')[0]);
  fetchFor(world, ann, smith, 'gold_ingot', 1);
  expect([lastTalk(world).title.en.endsWith('★★★'), ann.player.goals.done.includes('trust')]).toEqual([
    true,
    true,
  ]);
  pick(world, ann, /Can I help/);
  expect(lastTalk(world).text.en).toMatch(/tomorrow/);
});

test('two players online each have their own errand and trust', async () => {
  const { room, bots } = await roomWith({ ...SLOW, mode: 'survival' }, OWNER, 'bob');
  await ask(room, bots[0], { type: 'spawn', kind: 'smith', at: { x: 2.5, y: 64, z: -1.5 } });
  giveTo(room, 'bob', 'cobblestone', 32);
  await room.run(600);
  const answer = (bot, choice) => ask(room, bot, { type: 'choose', talk: lastTalk(bot).number, choice });
  for (const bot of bots) await tap(room, bot, 'use', [2, 64.5, -2]);
  for (const choice of [1, 0, 0]) for (const bot of bots) await answer(bot, choice);
  await room.run(600);
  const progress = bots.map(({ game: { player } }) => [
    player.memory.recall('trust_smith'),
    player.memory.recall('errand_smith_name') !== undefined,
    player.inventory.countOf(itemId('coin')),
  ]);
  expect(progress).toEqual([
    [undefined, true, 0],
    [1, false, 5],
  ]);
});

test('nothing of jade or gold can be bought without some of either, which takes an iron pick', () => {
  const had = new Set(CONTENT.items.filter((item) => !/jade|gold/.test(ITEMS[item].name)));
  const bought = [...CONTENT.trades, ...CONTENT.sources.filter(({ takes }) => takes.length > 0)]
    .filter(({ takes }) => takes.every(({ item }) => had.has(item)))
    .map(({ gives }) => ITEMS[gives.item].name);
  expect([bought.includes('bun'), bought.filter((name) => /^(jade|gold)(_|$)/.test(name))]).toEqual([
    true,
    [],
  ]);
});
