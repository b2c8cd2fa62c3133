/** What the base pack never does, but another pack may. */
import { itemId } from '../../assets/scripts/registry/items';
import { Inventory } from '../../assets/scripts/sim/items/inventory';
import { MemoryStore } from '../../assets/scripts/storage/memory-store';
import { click, countOf, kinds, lookAt } from '../support/actions';
import { FRAME, play, TestPlatform } from '../support/sessions';
import { meadow, spawn, wield } from '../support/survival';
import { CONTENT } from '../support/worlds';

const LABEL = { en: 'Test', zh: '测试' };
const item = (fields) => ({ name: 'test:item', label: LABEL, icon: 'stick', ...fields });

test('a call with a bad argument says what is wrong, and takes nothing', () => {
  const { world, ann } = meadow();
  const { access } = world.simulation.systems;
  const horse = access.creature(spawn(world, ann, 'horse', 0.5, -2));
  const player = ann.player.access;
  const talk = { title: LABEL, text: LABEL, choices: [] };
  wield(ann, 'coin');
  for (const [call, message] of [
    [() => player.useUpHeld('nothing'), 'no block or item named "nothing"'],
    [() => player.talk({ ...talk, choices: [{ label: 'Yes' }] }), 'A talk has a bad "choices.0.label"'],
    [() => player.talk({ ...talk, portrait: 'nobody' }), 'the name of a texture, unlike "nobody"'],
    [() => player.talk(), 'A talk has a bad "value"'],
    [() => player.ride(player), 'A creature is one that'],
    [() => player.askName(), 'A creature is one that'],
    [() => player.mend(40), 'from 0 to 39, not 40'],
    [() => player.remember('1st', 1), 'starts with a letter and has at most 64 characters, unlike "1st"'],
    [
      () => horse.remember('tale', 'a'.repeat(65)),
      '"tale" must be a finite number, true, false or text of at most 64',
    ],
    [() => horse.follow(horse), 'A player is one that'],
    [() => horse.strike(null, 1), 'A player is one that'],
    [() => horse.shoot('arrow'), 'A point is three numbers'],
    [() => access.playersNear(0, 64, 0), 'The reach is from 0 to Infinity, not undefined'],
    [() => access.growTree(5, 64, 5, { log: 'log', leaves: 'leaves', crown: [] }), 'a bad "shortestTrunk"'],
  ] as const)
    expect(call).toThrow(message);
  expect(ann.items).toEqual({ coin: 1 });
});

test('a stack is not spent twice on a recipe that names it twice', () => {
  const bag = new Inventory();
  const recipe = CONTENT.parseRecipe(['chest', '4 planks', '4 birch_planks']);
  bag.add(itemId('birch_planks'), 7);
  expect([bag.exchange(recipe), bag.countOf(itemId('birch_planks'))]).toEqual(['lacking', 7]);
  bag.add(itemId('planks'), 1);
  expect([bag.exchange(recipe), bag.describe().map(({ name }) => name)]).toEqual(['made', ['chest']]);
});

test('a stack of tools wears out one at a time', () => {
  const bag = new Inventory();
  bag.put(0, itemId('wood_pick'), 3, 58);
  const uses = [1, 2, 3].map(() => `${bag.wearHeld()} ${bag.counts[0]} ${bag.wears[0]}`);
  expect(uses).toEqual(['false 3 59', 'true 2 0', 'false 2 1']);
});

test('what is left over from placing is dropped if the bag is full', async () => {
  const { game } = await play({
    packs: [{ name: 'test', items: [item({ places: 'glass', leftOver: 'stick' })] }],
  });
  game.give('test:item', 2);
  game.give('dirt', 35 * 64);
  lookAt(game, 0, 63.49, -2);
  click(game, 'use');
  expect([countOf(game, 'test:item'), kinds(game)]).toEqual([1, ['drop']]);
});

test('a missile that gear has weakened to nothing can be saved in the air', async () => {
  const store = new MemoryStore();
  const onUseHeld = (player) =>
    player.hasEffect('test:weak') ? player.shoot('weed_rope') : player.addEffect('test:weak', 60);
  const effects = [{ name: 'test:weak', label: LABEL, item: 'stick', perks: { strength: -1 } }];
  const packs = [{ name: 'test', items: [item({ onUseHeld })], effects }];
  const { game, run } = await play({ packs }, new TestPlatform(store));
  game.give('test:item', 1);
  game.look(0, 45);
  for (let tap = 0; tap < 2; tap++) {
    click(game, 'use');
    run(2 * FRAME);
  }
  await game.close();
  expect(kinds((await play({ packs }, new TestPlatform(store))).game)).toEqual(['weed_rope']);
});

test('a script that vetoes striking also stops an arrow', async () => {
  const { game, run } = await play();
  game.give('bow', 1);
  game.give('arrow', 2);
  game.spawn('skitter', 0.5, 64, -12);
  const stop = game.before('strike', () => false);
  const healths = [1, 2].map(() => {
    const { x, y, z } = game.entities()[0];
    lookAt(game, x - 0.5, y, z - 0.5);
    click(game, 'use');
    run(800);
    stop();
    return game.creaturesIn([-20, 60, -20], [20, 70, 20])[0].health;
  });
  expect(healths).toEqual([7, 1]);
});

test.each([
  [() => [{ text: LABEL, item: 'nothing' }], 'no block or item named "nothing"'],
  [() => [{ text: 'Go', item: 'stick' }], 'a bad "0.text"'],
  [(player) => player.give('jade'), 'not a function'],
])('the journal opens although the notes of a pack fail (%#)', async (notes, cause) => {
  const platform = Object.assign(new TestPlatform(), { expectsExceptions: true });
  const { game, session } = await play({ packs: [{ name: 'test', notes }] }, platform);
  session.ui.screens.open('journal');
  expect(game.ui().controls.map(({ id }) => id)).toContain('step.0');
  expect(platform.warnings).toEqual([expect.stringContaining(cause)]);
  expect(platform.warnings[0]).toContain('in the pack "test"');
});
