import { readFileSync } from 'node:fs';
import type { BlueprintParts } from '../../assets/bundles/blueprints/blueprint-parts';
import { BLUEPRINT_STRINGS } from '../../assets/bundles/blueprints/strings/blueprint-strings';
import { BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { definePack } from '../../assets/scripts/registry/pack-api';
import { PLAN_KEY } from '../../assets/scripts/sim/tools/planned-cell';
import { overlaps } from '../../assets/scripts/ui/free-space';
import { fromRoot, listTree } from '../../tools/paths';
import { click, countOf, lookAt, middleOf, paintedTexts, tapControls } from '../support/actions';
import { HeadlessWorld, placeAt } from '../support/headless';
import { ask, blockAt, giveTo, rollBack, roomWith, SLOW, totalOf } from '../support/room-play';
import { FlakyStore, openOn } from '../support/stores';

const placing = (at, name, state = {}) => ({ type: 'placeBlock', at: placeAt(at), block: { name, state } });

describe('the command placeBlock', () => {
  function carrying(items) {
    const world = HeadlessWorld.create({ mode: 'survival' });
    const bot = world.join('owner', 0);
    for (const [name, count] of Object.entries<number>(items)) bot.give(name, count);
    const place = (at, name, state = {}) => bot.send(placing(at, name, state));
    return { world, bot, place };
  }

  test('takes one item for a door or a bed, and one for each layer', () => {
    const { world, bot, place } = carrying({ door: 2, red_bed: 2, snow_layer: 6 });
    expect(place([2, 64, 0], 'door', { facing: '-x', hinge: 'right' })).toBe(true);
    expect(place([-2, 64, 0], 'red_bed', { facing: '+z' })).toBe(true);
    expect([3, 5, 7].map((layers) => place([0, 64, 2], 'snow_layer', { layers }))).toEqual([
      true,
      true,
      false,
    ]);
    expect(bot.items).toEqual({ door: 1, red_bed: 1, snow_layer: 1 });
    expect(world.state(2, 65, 0)).toMatchObject({ facing: '-x', hinge: 'right', half: 'upper' });
    expect([world.state(-2, 64, -1).part, world.state(0, 64, 2).layers]).toEqual(['head', 5]);
  });

  test('gives no state that a hand could not', () => {
    const { world, place } = carrying({ furnace: 1, piston: 1, leaves: 1, delay: 1 });
    place([2, 64, 0], 'furnace', { lit: true, facing: '+x' });
    place([2, 64, 2], 'piston', { extended: true });
    place([-2, 64, 0], 'leaves');
    place([-2, 64, 2], 'delay', { steps: 5 });
    expect(world.state(2, 64, 0)).toEqual({ lit: false, facing: '+x' });
    expect([world.state(2, 64, 2).extended, world.state(-2, 64, 0).placed]).toEqual([false, true]);
    expect(world.state(-2, 64, 2).steps).toBe(5);
  });

  test.each([
    ['what is not carried', [2, 64, 0], 'bricks', {}],
    ['what is out of reach', [9, 64, 0], 'planks', {}],
    ['a cell that is taken', [2, 63, 0], 'planks', {}],
    ['the cell that the player is in', [0, 64, 0], 'planks', {}],
    ['a block in mid-air', [2, 66, 0], 'planks', {}],
    ['a torch with no wall', [2, 64, 0], 'torch', { facing: '+x' }],
    ['the top of a door', [2, 64, 0], 'door', { half: 'upper' }],
    ['a fluid', [2, 64, 0], 'water', {}],
    ['a crop', [2, 64, 0], 'ripe_rice', {}],
  ])('refuses %s, and takes nothing', (_, at, name, state) => {
    const items = { planks: 1, torch: 1, door: 1, water: 1, ripe_rice: 1 };
    const { world, bot, place } = carrying(items);
    const before = world.blocksIn([-1, 63, -1], [9, 66, 1]);
    expect(place(at, name, state)).toBe(false);
    expect([bot.items, world.blocksIn([-1, 63, -1], [9, 66, 1])]).toEqual([items, before]);
  });

  test('in a room it shows at once, is paid for once, is refused to a visitor and can be rolled back', async () => {
    const { room, bots } = await roomWith({ mode: 'survival', ...SLOW }, 'owner', 'friend');
    const [owner, friend] = bots;
    for (const id of ['owner', 'friend']) giveTo(room, id, 'planks', 3);
    await room.run(600);
    // Both reach for one cell before either has heard of the other.
    for (const { game } of [friend, owner]) game.send(placing([2, 64, -1], 'planks'));
    expect(BLOCKS[friend.game.getCell(2, 64, -1)].name).toBe('planks');
    await ask(room, friend, placing([4, 64, -2], 'planks'));
    await ask(room, friend, { type: 'setPlan', plan: { blueprint: 'a', at: placeAt([1, 64, 1]), turns: 0 } });
    await room.run(600);
    expect([totalOf(room, 'planks'), blockAt(room, 4, 64, -2)]).toEqual([4, 'planks']);
    expect([room.player('friend'), friend.game.player].map(({ memory }) => memory.recall(PLAN_KEY))).toEqual([
      'a',
      'a',
    ]);
    await rollBack(room, owner, 'friend');
    expect(blockAt(room, 4, 64, -2)).toBe('air');
    room.player('friend').setRole('visitor');
    friend.game.send(placing([4, 64, -2], 'planks'));
    await room.run(800);
    expect(blockAt(room, 4, 64, -2)).toBe('air');
  });
});

describe('a blueprint in survival mode', () => {
  const label = (text) => ({ en: text, zh: text });
  const draw = (sketch) => {
    sketch.fill([-1, 0, -1], [1, 0, -1], 'planks');
    sketch.put([-1, 1, -1], 'stone_stairs', { facing: '+x' });
    sketch.put([0, 0, 1], 'door');
    sketch.put([0, 1, 1], 'door', { half: 'upper' });
    sketch.put([1, 0, 0], 'water');
  };
  const pack = definePack({
    name: 'yard',
    blueprints: [
      { id: 'yard:shed', label: label('Shed'), size: [1, 2, 1], draw },
      { id: 'yard:gift', label: label('Gift'), size: [1, 2, 1], lockedBy: 'yard:trust', draw },
    ],
  });

  async function open(store = new FlakyStore()) {
    const opened = await openOn(store, { mode: 'survival', packs: [pack], scheme: 'tap' });
    const { game, session, walk } = opened;
    session.ui.screens.change({ language: 'en' });
    const text = (id) => game.ui().controls.find((control) => control.id === id)?.text;
    const choose = async (title) => {
      await walk('blueprints');
      const find = () => game.ui().controls.find((control) => control.text === title);
      while (!find()) await walk('page.next');
      await walk(find().id);
    };
    const hold = (ms) => {
      opened.input.touch('down', 1, ...middleOf(game, 'plan.fill'));
      opened.run(ms);
      opened.input.touch('up', 1, 0, 0);
    };
    return { ...opened, text, choose, hold };
  }

  /** The shed's middle is at (0, 64, −5), and the player stands before its door. */
  async function withShed() {
    const opened = await open();
    const { game, run, choose } = opened;
    game.teleport(0.5, 64, 0.5);
    game.look(0, 0);
    await choose('Shed');
    tapControls(opened, 'tool.commit');
    await game.settle();
    game.teleport(0.5, 64, -1.5);
    run(50);
    return opened;
  }

  test('is filled by a held button as far as the bag goes, lasts over a relaunch, and says when it is finished', async () => {
    const first = await withShed();
    first.game.give('planks', 5);
    first.game.give('door', 1);
    first.hold(1200);
    expect([first.text('materials'), countOf(first.game, 'planks')]).toEqual(['4/5 · Materials', 2]);
    first.hold(50);
    expect(paintedTexts(first).join()).toContain('You need more: Stone stairs');
    await first.walk('materials');
    expect(first.text('material.planks')).toContain('Placed 3/3 · carried 2');
    await first.walk('material.stone_stairs');
    expect(first.game.ui().screen).toBe('about');
    await first.walk('back');
    expect(first.game.ui().screen).toBe('materials');
    await first.session.saveAndClose();

    const again = await open(first.store);
    again.run(50);
    await again.game.settle();
    again.run(50);
    again.game.give('stone_stairs', 1);
    again.hold(50);
    expect(paintedTexts(again)).toContain('It is finished!');
    expect([again.game.getState(-1, 65, -6).facing, again.game.getBlock(1, 64, -5)]).toEqual(['+x', 'air']);
    expect([again.text('materials'), again.session.game.player.memory.recall(PLAN_KEY)]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('takes a tap on its ghost for the right block, whatever is in hand, unless a script vetoes it', async () => {
    const { game, run } = await withShed();
    game.give('dirt', 5);
    game.give('door', 1);
    lookAt(game, 0, 65, -4);
    const stop = game.before('place', () => false);
    click(game, 'use');
    expect([game.getBlock(0, 64, -4), countOf(game, 'door')]).toEqual(['air', 1]);
    stop();
    run(50);
    click(game, 'use');
    expect([game.getBlock(0, 64, -4), countOf(game, 'door'), countOf(game, 'dirt')]).toEqual(['door', 0, 5]);
  });

  test('counts a wrong block, or one that lies the wrong way, as in the way until it is dug', async () => {
    const { game, run, text } = await withShed();
    game.setBlock(0, 64, -6, 'dirt');
    game.setBlock(-1, 65, -6, 'stone_stairs', { facing: '-x' });
    run(50);
    expect(text('materials')).toBe('0/5 · 2 wrong');
    game.setBlock(0, 64, -6, 'air');
    game.setBlock(-1, 65, -6, 'stone_stairs', { facing: '+x' });
    run(50);
    expect(text('materials')).toBe('1/5 · Materials');
  });

  test('turns with its blocks, and builds nothing while it is being placed', async () => {
    const opened = await open();
    const { game, choose, hold, run } = opened;
    game.teleport(0.5, 64, 0.5);
    game.give('door', 1);
    await choose('Shed');
    lookAt(game, 0, 63.4, -3);
    click(game, 'use');
    tapControls(opened, 'tool.turn', 'tool.commit');
    await game.settle();
    run(50);
    expect(countOf(game, 'door')).toBe(1);
    hold(50);
    expect([game.getBlock(-1, 64, -3), game.getState(-1, 64, -3).facing]).toEqual(['door', '-x']);
  });

  test('keeps its controls apart and on the screen, on small and upright phones', async () => {
    const { game, session } = await withShed();
    const { screens } = session.ui;
    const { planner } = session.sharing.loaded as BlueprintParts;
    const steps = [
      () => screens.open('play'),
      () => screens.open('materials'),
      () => planner.beginPlacing(planner.plan.id, planner.plan.blueprint),
    ];
    for (const [width, height] of [
      [568, 320],
      [844, 340],
      [320, 568],
    ]) {
      session.resize(width, height, 2);
      screens.change({ scheme: 'crosshair' });
      steps.forEach((step, i) => {
        step();
        const { controls } = game.ui();
        const isOff = ({ x, y, w, h }) => x < 0 || y < 0 || x + w > width || y + h > height;
        const faults = controls.filter((a) => isOff(a) || controls.some((b) => a !== b && overlaps(a, b)));
        expect([width, faults]).toEqual([width, []]);
        expect(controls.map(({ id }) => id)).toContain(['plan.fill', 'planMove', 'tool.commit'][i]);
      });
      planner.endPlacing(false);
    }
  });

  test('stays locked until the player remembers its key', async () => {
    const { game, session, choose, walk, text } = await open();
    await choose('Gift');
    expect(game.ui().screen).toBe('blueprints');
    await walk('back');
    session.game.player.memory.remember('yard:trust', true);
    await choose('Gift');
    expect(text('tool.commit')).toBeDefined();
  });
});

test('no other script names the words that come with the bundle of blueprints', () => {
  const sources = [
    'scripts/ui',
    'scripts/client',
    'scripts/components',
    'bundles/online',
    'bundles/map',
  ].flatMap((name) => {
    const folder = fromRoot('assets', name);
    const files = listTree(folder).files.filter((file) => !file.includes('absent-blueprints'));
    return files.map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  });
  const isNamed = (key) => sources.some((source) => source.includes(`'${key}'`));
  expect(Object.keys(BLUEPRINT_STRINGS).filter(isNamed)).toEqual([]);
});
