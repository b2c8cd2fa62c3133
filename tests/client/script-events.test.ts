import { Replay } from '../../tools/replay/replay';
import { hashWorld } from '../../tools/replay/world-hash';
import { click, countOf, lookAt, paintedTexts } from '../support/actions';
import { FRAME, play } from '../support/sessions';
import { CONTENT } from '../support/worlds';

const AT = { player: 'owner', x: 0, y: 64, z: -2 };

function listen(game, call, names, answer = undefined) {
  const heard = [];
  const stops = names.map((name) => game[call](name, (details) => (heard.push([name, details]), answer)));
  return { heard, stop: () => stops.forEach((stop) => stop()) };
}

function tap({ game, run }, x, y, z) {
  lookAt(game, x, y, z);
  click(game, 'use');
  run(2 * FRAME);
}

function digAhead({ game, run }, ms) {
  lookAt(game, 0, 64, -2);
  game.hold({ dig: true });
  run(ms);
  game.hold({});
}

test('placing, using and breaking by hand are told in order, with the changes that they make', async () => {
  const started = await play({ mode: 'creative' });
  const { game, session } = started;
  session.game.send({ type: 'takeFromPalette', item: 'lever' });
  const { heard } = listen(game, 'on', ['blockChanged', 'blockPlaced', 'blockUsed', 'blockBroken']);
  tap(started, 0, 63.49, -2);
  tap(started, 0, 63.6, -2);
  click(game, 'dig');
  started.run(100);
  const change = (name, previous, cause) => [
    'blockChanged',
    { x: 0, y: 64, z: -2, name, previous, cause, actor: 'owner' },
  ];
  const lever = { ...AT, name: 'lever' };
  expect(heard).toEqual([
    change('lever', 'air', 'hand'),
    ['blockPlaced', lever],
    change('lever', 'lever', 'use'),
    ['blockUsed', lever],
    change('air', 'lever', 'hand'),
    ['blockBroken', lever],
  ]);
});

test('the cells of a blast are told with their cause and the player who set it off', async () => {
  const { game, run } = await play({ mode: 'creative' });
  game.setBlock(20, 64, 0, 'powder_keg');
  game.setBlock(21, 64, 0, 'battery');
  const { heard } = listen(game, 'on', ['blockChanged']);
  run(4000);
  expect(heard).toContainEqual([
    'blockChanged',
    { x: 20, y: 63, z: 0, name: 'air', previous: 'grass', cause: 'machine', actor: 'owner' },
  ]);
});

test('a vetoed action changes nothing, and the game replays to the same world', async () => {
  const entries = [];
  const started = await play({ record: (entry) => entries.push(entry) });
  const { game, run, session } = started;
  const { heard, stop } = listen(game, 'before', ['dig', 'place', 'use', 'strike', 'die'], false);
  game.give('dirt', 2);
  tap(started, 0, 63.49, -2);
  expect([game.getBlock(0, 64, -2), countOf(game, 'dirt')]).toEqual(['air', 2]);
  game.setBlock(0, 64, -2, 'chest');
  tap(started, 0, 64, -2);
  expect(game.ui().screen).toBe('play');
  game.setBlock(0, 64, -2, 'sand');
  digAhead(started, 2000);
  expect([game.getBlock(0, 64, -2), session.game.player.interaction.progress]).toEqual(['sand', 0]);
  game.spawn('boar', 2.5, 64, 0.5);
  lookAt(game, 2, 64, 0);
  click(game, 'dig');
  expect(game.creaturesIn([0, 64, -1], [4, 65, 2])[0].health).toBe(CONTENT.creature('boar').health);
  game.hurt(20);
  expect(Array.from(new Map(heard))).toEqual([
    ['place', { ...AT, name: 'dirt' }],
    ['use', { ...AT, name: 'chest', target: 'block' }],
    ['dig', { ...AT, name: 'sand' }],
    ['strike', expect.objectContaining({ kind: 'boar' })],
    ['die', { player: 'owner', cause: 'other', damage: 20, health: 0 }],
  ]);

  stop();
  digAhead(started, 1000);
  run(100);
  expect(game.getBlock(0, 64, -2)).toBe('air');
  const { simulation } = session.game;
  const replayed = (journal) => {
    const replay = new Replay(journal, CONTENT, simulation.steps);
    while (!replay.isOver) replay.advance(0.2);
    return hashWorld(replay.simulation);
  };
  expect(replayed(entries)).toBe(hashWorld(simulation));
  expect(replayed(entries.filter(({ type }) => type !== 'veto'))).not.toBe(hashWorld(simulation));
});

test('a vetoed death leaves one point and the bag, and the game may then revive or kill', async () => {
  const { game, run } = await play();
  const { heard } = listen(game, 'on', ['playerHurt', 'playerDied']);
  game.before('die', () => false);
  game.give('jade', 3);
  game.teleport(0.5, 100, 0.5);
  run(2500);
  expect([game.player().health, countOf(game, 'jade')]).toEqual([1, 3]);
  game.setHealth(20);
  game.setHealth(0);
  const death = { player: 'owner', cause: 'other', damage: 20, health: 0 };
  expect(heard).toEqual([
    ['playerHurt', { player: 'owner', cause: 'fall', damage: 19, health: 1 }],
    ['playerHurt', death],
    ['playerDied', death],
  ]);
  run(1000);
  game.setHealth(7);
  run(2500);
  // One point has healed by itself. Waking at home would have given all 20.
  expect([game.player().health, countOf(game, 'jade')]).toEqual([8, 0]);
});

test('a veto may read and show text, and one that changes the game is refused and reported once', async () => {
  const started = await play({ mode: 'creative' });
  const { game, platform } = started;
  game.before('dig', ({ x, y, z }) => game.showText(`得分 ${game.getBlock(x, y, z)}`));
  platform.expectsExceptions = true;
  game.before('dig', () => game.setBlock(5, 70, 5, 'glass'));
  game.before('dig', () => game.frame(16));
  for (let i = 0; i < 2; i++) {
    game.setBlock(0, 64, -2, 'sand');
    digAhead(started, 100);
  }
  expect([game.getBlock(0, 64, -2), game.getBlock(5, 70, 5)]).toEqual(['air', 'air']);
  expect(platform.warnings).toEqual(Array(2).fill(expect.stringContaining('cannot change the game')));
  expect(paintedTexts(started)).toContain('得分 sand');
});

test('bad arguments are named', async () => {
  const { game } = await play();
  expect(() => game.before('jump' as never, () => false)).toThrow(
    'before() takes dig, place, use, strike, die, not "jump"',
  );
  expect(() => game.before('dig', null)).toThrow('The listener must be a function, not null');
  for (const text of [3, null, { en: 'Hi' }])
    expect(() => game.showText(text as never)).toThrow('text must be a string or');
  expect(() => game.showText('a'.repeat(201))).toThrow('at most 200 characters');
  expect(() => game.setHealth(21)).toThrow('points must be from 0 to 20');
  expect(() => game.hurt(0.5)).toThrow('points must be');
});
