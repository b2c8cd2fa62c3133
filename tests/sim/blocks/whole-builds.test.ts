/** What the tools and scripts must leave whole: doors, beds, old stairs and whatever stands beside their boxes. */
import { placeAt } from '../../support/headless';
import { site, UNTURNED } from '../../support/site';

const replacing = (name, more = {}) => ({ replaces: { name, state: {} }, ...more });

describe('replacing', () => {
  test.each([
    ['door', 'planks', 'birch_planks', 'birch_door'],
    ['red_bed', 'red_bed', 'blue_bed', 'blue_bed'],
  ])(
    'leaves a %s that is half in the box, and changes one that is all in it',
    (pair, tapped, held, result) => {
      const { bot, shape, all } = site();
      bot.fill([0, 64, 0], [0, 64, 0], pair);
      const before = all();
      shape('replace', [0, 64, 0], [1, 64, 0], held, replacing(tapped));
      expect(all()).toEqual(before);
      shape('replace', [0, 64, -1], [1, 65, 0], held, replacing(tapped));
      expect(Object.values(all())).toEqual(
        Object.values(before).map((cell: string) => cell.replace(pair, result)),
      );
    },
  );

  test('makes leaves that never wither, and a stove that is not lit', () => {
    const { world, bot, shape } = site();
    bot.setBlock([0, 64, 0], 'leaves', { placed: false });
    bot.setBlock([1, 64, 0], 'furnace', { lit: true, facing: '-x' });
    const block = { name: 'maple_leaves', state: { placed: true } };
    shape('replace', [0, 64, 0], [1, 64, 0], '', replacing('leaves', { block }));
    shape('replace', [0, 64, 0], [1, 64, 0], 'stove', replacing('furnace'));
    expect([world.state(0, 64, 0), world.state(1, 64, 0)]).toEqual([
      { placed: true },
      { facing: '-x', lit: false },
    ]);
  });

  test('changes only the kind that was tapped, if the new material lacks its form', () => {
    const { world, bot, shape } = site();
    bot.setBlock([0, 64, 0], 'oak_fence');
    bot.setBlock([3, 64, 0], 'planks');
    shape('replace', [0, 64, 0], [3, 64, 0], 'granite', replacing('oak_fence'));
    expect([world.block(0, 64, 0), world.block(3, 64, 0)]).toEqual(['granite', 'planks']);
  });
});

test.each(['moved', 'pasted'])('straight stairs in an L stay straight when %s by one block', (way) => {
  const { bot, copy, paste, all } = site();
  for (let x = 0; x < 4; x++) bot.setBlock([x, 64, 0], 'plank_stairs', { facing: '+z' });
  for (let z = -3; z < 0; z++) bot.setBlock([3, 64, z], 'plank_stairs', { facing: '+x' });
  const [from, to, at] = [
    [0, 64, -3],
    [3, 64, 0],
    [0, 64, -4],
  ];
  const built = copy(from, to);
  if (way === 'pasted') paste(built, at);
  else bot.send({ type: 'moveBuild', from: placeAt(from), to: placeAt(to), at: placeAt(at), pose: UNTURNED });
  expect(copy(at, [3, 64, -1]).cells).toEqual(built.cells);
  expect(Object.keys(all())).toHaveLength(way === 'moved' ? 7 : 11);
});

describe('a bed across the border of two far chunks', () => {
  const [HEAD, FOOT] = [
    [1000, 64, 1007],
    [1000, 64, 1008],
  ];
  function far() {
    const { world, bot, copy, paste } = site();
    const left = () => {
      bot.teleport(1000, 70, 1007);
      world.settle();
      return Object.values(world.blocksIn([1000, 64, 1005], [1000, 64, 1010]));
    };
    return { bot, copy, paste, left };
  }

  test.each([[HEAD], [FOOT]])('goes whole when %j is cleared', (at) => {
    const { bot, left } = far();
    bot.fill(HEAD, FOOT, 'red_bed');
    bot.fill(at, at, 'air');
    expect(left()).toEqual([]);
  });

  test.each([
    ['whole', 0, ['red_bed,+z,head', 'red_bed,+z,foot']],
    ['not at all, if only its foot was copied', 1, []],
  ])('is pasted %s', (_, first, expected) => {
    const { bot, copy, paste, left } = far();
    bot.fill([0, 64, 0], [0, 64, 1], 'red_bed');
    paste(copy([0, 64, first], [0, 64, 1]), [1000, 64, 1007 + first]);
    expect(left()).toEqual(expected);
  });
});

test('a script’s row of doors all hang one way, and overwrite nothing outside its box', () => {
  const { bot, all } = site();
  bot.setBlock([0, 65, 0], 'stone');
  bot.fill([2, 64, 0], [2, 64, 0], 'pine_door');
  bot.fill([0, 64, 0], [2, 64, 0], 'door');
  expect(all()).toEqual({
    '0,64,0': 'door,+z,lower,false,left',
    '0,65,0': 'stone',
    '1,64,0': 'door,+z,lower,false,left',
    '1,65,0': 'door,+z,upper,false,left',
    '2,64,0': 'door,+z,lower,false,left',
    '2,65,0': 'door,+z,upper,false,left',
  });
});

test('a solid box of fences is joined inside, and not at its sides', () => {
  const { bot, sides } = site();
  bot.fill([-20, 64, -20], [-2, 81, -2], 'oak_fence');
  const wrong = [];
  for (const y of [64, 79, 80, 81]) {
    for (let z = -20; z <= -2; z++) {
      for (let x = -20; x <= -2; x++) {
        const joins = [z > -20 && 'north', x < -2 && 'east', z < -2 && 'south', x > -20 && 'west'];
        if (sides(x, y, z) !== joins.filter(Boolean).join()) wrong.push([x, y, z]);
      }
    }
  }
  expect(wrong).toEqual([]);
});

describe('a lotus', () => {
  function pond() {
    const { world, bot } = site();
    bot.setBlock([0, 63, 0], 'water');
    bot.setBlock([0, 64, 0], 'lotus');
    return { world, bot };
  }

  test('stays when a script takes its water, as a torch does when it takes its ground', () => {
    const { world, bot } = pond();
    bot.setBlock([3, 64, 0], 'torch');
    for (const x of [0, 3]) bot.setBlock([x, 63, 0], 'air');
    world.run(1);
    expect([world.block(0, 64, 0), world.block(3, 64, 0)]).toEqual(['lotus', 'torch']);
  });

  test('breaks when its water drains', () => {
    const { world, bot } = pond();
    bot.setBlock([0, 63, 0], 'water', { level: 3 });
    world.run(2);
    expect([world.block(0, 63, 0), world.block(0, 64, 0)]).toEqual(['air', 'air']);
  });

  test('is set on the water that is aimed at from the bank, and not through a wall', () => {
    const { world, bot } = site();
    bot.fill([-1, 61, -2], [1, 63, 1], 'water');
    bot.setBlock([0, 65, 2], 'glass');
    bot.take('lotus');
    bot.tap('use', [0, 63.5, -1]);
    expect(world.block(0, 64, -1)).toBe('air');
    bot.setBlock([0, 65, 2], 'air');
    bot.tap('use', [0, 63.5, -1]);
    expect(world.block(0, 64, -1)).toBe('lotus');
  });
});
