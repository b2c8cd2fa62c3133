import fc from 'fast-check';
import { finish } from '../../../assets/scripts/core/finish';
import { fromOneLine, tidySignText } from '../../../assets/scripts/protocol/sign-text';
import { layOutSign } from '../../../assets/scripts/render/exhibits/sign-layout';
import { decodeBlueprint, encodeBlueprint } from '../../../assets/scripts/storage/blueprints/blueprint-codec';
import { toShareCode } from '../../../assets/scripts/storage/blueprints/share-code';
import { HeadlessWorld, placeAt } from '../../support/headless';

const shownAt = (world, at) => world.simulation.systems.exhibits.at(placeAt(at));

describe('a sign', () => {
  const AT = [0, 64, 0];
  const write = (bot, text) => bot.send({ type: 'writeSign', at: placeAt(AT), text });

  test('is asked for as it is placed, and its words are undone, redone, moved and saved', () => {
    const world = HeadlessWorld.create();
    const bot = world.join('ann', 0, 3);
    bot.take('oak_sign');
    bot.place(0, 0);
    expect(world.events).toContainEqual({ type: 'signOpened', at: placeAt(AT), to: 'ann' });
    write(bot, '茶馆');
    write(bot, 'Shut');
    bot.tap('dig', [0, 64.2, 0]);
    const texts = [shownAt(world, AT)?.text];
    for (const type of ['undo', 'undo', 'undo', 'redo']) {
      bot.send({ type });
      texts.push(shownAt(world, AT)?.text);
    }
    expect(texts).toEqual([undefined, 'Shut', '茶馆', undefined, '茶馆']);
    bot.send({
      type: 'moveBuild',
      from: placeAt(AT),
      to: placeAt(AT),
      at: placeAt([500, 64, 0]),
      pose: { turns: 1, isFlipped: true },
    });
    expect(shownAt(world, AT)).toBeUndefined();
    const again = world.reopen();
    again.join('bob', 500, 3);
    expect(shownAt(again, [500, 64, 0]).text).toBe('茶馆');
  });

  test('holds water back', () => {
    const world = HeadlessWorld.create();
    const bot = world.join('ann', 0, 3);
    bot.setBlock(AT, 'oak_sign');
    write(bot, 'Dry');
    bot.setBlock([1, 64, 0], 'water');
    world.run(2);
    expect([world.block(2, 64, 0), world.block(0, 64, 0), shownAt(world, AT)?.text]).toEqual([
      'water',
      'oak_sign',
      'Dry',
    ]);
  });

  test('keeps any words in a blueprint’s bytes, and none in its code', () => {
    const world = HeadlessWorld.create();
    const bot = world.join('ann', 0, 3);
    bot.setBlock(AT, 'oak_sign');
    const check = (typed) => {
      const text = tidySignText(typed);
      write(bot, typed);
      const blueprint = bot.send({ type: 'copy', from: placeAt(AT), to: placeAt(AT) });
      expect(tidySignText(text)).toBe(text);
      expect(finish(decodeBlueprint(finish(encodeBlueprint(blueprint)))).texts.get(0) ?? '').toBe(text);
      expect(finish(toShareCode(blueprint))).toBe(finish(toShareCode({ ...blueprint, texts: new Map() })));
    };
    fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 200, size: 'max' }), check), {
      numRuns: 40,
    });
  });

  test.each([
    ['  迎宾　　楼 ', '迎宾\n楼'],
    ['a\r\nb\n\nc\nd\ne', 'a\nb\nc\nd e'],
    ['x\u202ey\u0000\ud83d', 'xy'],
    ['👨‍👩‍👧 <b>', '👨‍👩‍👧 <b>'],
    ['😀'.repeat(200), '😀'.repeat(120)],
  ])('takes %j as it is typed', (typed, text) => expect(fromOneLine(typed)).toBe(text));

  test('fits any words inside its board, and breaks a long line between words', () => {
    const letter = (text) => ({ text, x: 0, y: 0, w: 6, h: 12, top: -6, advance: 6, isColored: false });
    const lay = (text) =>
      layOutSign(
        { lineHeight: 12, lines: text.split('\n').map((line) => Array.from(line, letter)) },
        14,
        8,
        6,
      );
    const fits = (typed) => {
      const { scale, letters } = lay(tidySignText(typed) || 'a');
      return letters.every(
        ({ x, y }) => Math.max(-x, x + 6) * scale < 7.001 && Math.max(-y, y + 12) * scale < 4.001,
      );
    };
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'ab 山。\n'), maxLength: 120, size: 'max' }), fits),
    );
    const { letters } = lay('Welcome weary traveller');
    const rows = [...new Set(letters.map(({ y }) => y))].map((row) =>
      letters
        .filter(({ y }) => y === row)
        .map((each) => each.letter.text)
        .join(''),
    );
    expect(rows.join('|')).toMatch(/^Welcome\|?weary\|traveller$/);
  });
});

test('a player sits until they move, gets up in front, and is not lifted through a roof by a reload', () => {
  const world = HeadlessWorld.create();
  const bot = world.join('ann', 0, 3);
  bot.setBlock([0, 64, 0], 'armchair');
  bot.fill([-2, 66, -2], [2, 66, 2], 'stone');
  const sit = () => {
    bot.tap('use', [0, 63.9, 0]);
    world.run(1);
  };
  sit();
  expect([bot.player.movement.isSeated, bot.body.x, bot.body.z, bot.player.movement.yaw]).toEqual([
    true,
    0.5,
    0.5,
    180,
  ]);
  const bob = world.join('bob', 1, 2);
  bob.tap('use', [0, 63.9, 0]);
  expect(world.events).toContainEqual({ type: 'message', message: 'seatTaken', to: 'bob' });
  bot.tap('jump', [0, 0, 0]);
  world.run(1);
  expect([bot.player.movement.isSeated, bot.body.y, bot.body.z]).toEqual([false, 64, 1.5]);
  sit();
  const again = world.reopen();
  const { body } = again.join('ann');
  again.run(1);
  expect(body.y).toBe(64);
});

test('a player who gets up does not pass through a shut door', () => {
  const world = HeadlessWorld.create();
  const bot = world.join('ann', 2, 0);
  bot.setBlock([0, 64, 0], 'armchair');
  bot.setBlock([0, 64, 1], 'door', { facing: '-z' });
  bot.setBlock([0, 65, 1], 'door', { facing: '-z', half: 'upper' });
  bot.tap('use', [0, 63.9, 0]);
  world.run(0.3);
  expect(bot.player.movement.isSeated).toBe(true);
  bot.tap('jump', [0, 0, 0]);
  world.run(1);
  expect([bot.body.x, bot.body.y, bot.body.z]).toEqual([1.5, 64, 0.5]);
});

test('a shelf shows what is put on it and gives it back, and a pot takes only plants', () => {
  const world = HeadlessWorld.create({ mode: 'survival' });
  const bot = world.join('ann', 0, 3);
  bot.setBlock([0, 65, 0], 'curio_shelf');
  bot.setBlock([2, 64, 2], 'flower_pot');
  bot.give('coal', 2);
  bot.tap('use', [-0.25, 64.75, 0]);
  expect([shownAt(world, [0, 65, 0]).items, bot.items]).toEqual([['coal', '', ''], { coal: 1 }]);
  bot.tap('use', [2, 63.7, 2]);
  expect(shownAt(world, [2, 64, 2])).toBeUndefined();
  bot.tap('use', [-0.25, 64.75, 0]);
  expect([shownAt(world, [0, 65, 0]), bot.items]).toEqual([undefined, { coal: 2 }]);
  bot.give('peony');
  bot.send({ type: 'select', slot: 1 });
  bot.tap('use', [2, 63.7, 2]);
  const again = world.reopen();
  again.join('ann');
  expect(shownAt(again, [2, 64, 2]).items).toEqual(['peony']);
});

test('a wall shelf is reached by a tap just above its board, where things stand', () => {
  const world = HeadlessWorld.create();
  const bot = world.join('ann', 0, 3);
  bot.setBlock([0, 65, 0], 'wall_shelf');
  bot.take('coal');
  bot.tap('use', [-0.25, 65.1, -0.25]);
  expect(shownAt(world, [0, 65, 0]).items).toEqual(['coal', '']);
});

test('a player under whom a carpet is laid stands on it, even in a room two blocks high', () => {
  const world = HeadlessWorld.create();
  const bot = world.join('ann', 0, 0);
  bot.send({ type: 'setBlock', at: placeAt([0, 66, 0]), block: 'planks', state: {} });
  bot.send({ type: 'setBlock', at: placeAt([0, 64, 0]), block: 'red_carpet', state: {} });
  world.simulation.step();
  expect(bot.player.movement.body.y).toBeCloseTo(64 + 1 / 16, 5);
});
