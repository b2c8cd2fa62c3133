/** The interface changes a game only by commands, so replaying those alone must give the same world. */
import { itemId } from '../../assets/scripts/registry/items';
import { Replay } from '../../tools/replay/replay';
import { hashWorld } from '../../tools/replay/world-hash';
import { countOf, hesitate, middleOf, slotOf, tapControls } from '../support/actions';
import { countIn } from '../support/building';
import { FRAME, play } from '../support/sessions';

async function recorded(mode) {
  const journal = [];
  const started = await play({ mode, scheme: 'tap', record: (entry) => journal.push(entry) });
  const { game, input, session, run } = started;
  const drag = (from, to, ms = FRAME) => {
    hesitate(started);
    input.touch('down', 1, ...from);
    input.touch('move', 1, ...to);
    run(ms);
    input.touch('up', 1, ...to);
    run(2 * FRAME);
  };
  return {
    ...started,
    drag,
    tap: (...ids) => tapControls(started, ...ids),
    tapAt: (x, y) => drag([x, y], [x, y]),
    dragSlot: (from, to) => drag(middleOf(game, from), middleOf(game, to)),
    sent: () => journal.flatMap(({ command }) => command?.type ?? []),
    replayMatches: () => {
      const { simulation, content } = session.game;
      const replay = new Replay(journal, content, simulation.steps);
      while (!replay.isOver) replay.advance(1 / 30);
      return hashWorld(replay.simulation) === hashWorld(simulation);
    },
  };
}

test('a survival game of bag, crafting, chest and trade replays to the same world', async () => {
  const { game, session, tap, tapAt, drag, dragSlot, sent, replayMatches } = await recorded('survival');
  game.give('log', 8);
  game.give('coin', 40);
  game.setBlock(0, 65, -2, 'chest');

  tap('bag', 'slot.0', 'split', 'slot.20', 'tab.craft', 'craft.planks', 'tab.bag');
  dragSlot('slot.1', 'slot.10');
  tap('close');
  expect([countOf(game, 'log'), countOf(game, 'planks'), slotOf(game, 'coin')]).toEqual([7, 4, 10]);

  tapAt(422, 195);
  tap('slot.20');
  dragSlot('slot.0', 'store.5');
  dragSlot('store.5', 'store.7');
  tap('store.0', 'close');
  const chest = session.game.containerAt({ x: 0, y: 65, z: -2 });
  expect([chest.counts[0], chest.counts[7], countOf(game, 'log')]).toEqual([0, 4, 3]);

  game.setBlock(0, 65, -2, 'air');
  game.spawn('trader', 0.5, 64, -1.5);
  tapAt(422, 250);
  const forCoins = session.game.content.trades.findIndex(({ takes }) => takes[0].item === itemId('coin'));
  tap(`trade.${forCoins}`, 'close');
  expect(countOf(game, 'coin')).toBeLessThan(40);

  tap('bag', 'slot.10', 'drop', 'close', 'slot.2');
  drag([600, 100], [700, 140]);
  drag([100, 280], [100, 220], 500);
  expect(sent()).toEqual(
    expect.arrayContaining([
      'splitStack',
      'moveStack',
      'craft',
      'sendStack',
      'trade',
      'throwStack',
      'select',
      'look',
    ]),
  );
  expect(replayMatches()).toBe(true);

  // A change that bypasses commands is noticed.
  session.game.player.inventory.select(5);
  expect(replayMatches()).toBe(false);
});

test('a creative game of palette, part card, tool bar and undo replays to the same world', async () => {
  const { game, session, tap, tapAt, drag, sent, replayMatches } = await recorded('creative');
  const bricks = () =>
    countIn(
      game,
      [
        [-12, 64, -12],
        [12, 72, 4],
      ],
      'bricks',
    );
  const settled = async (...ids) => {
    tap(...ids);
    await game.settle();
  };
  drag([600, 60], [600, 160]);
  tap('bag', 'group.circuits', 'block.delay', 'slot.1', 'group.building', 'block.bricks', 'close', 'slot.0');
  tapAt(422, 230);
  tap('part.more', 'part.turn', 'slot.1', 'buildTools', 'tool.box');
  tapAt(330, 130);
  tapAt(400, 140);
  await settled('tool.shiftUp', 'tool.commit');
  const built = bricks();
  await settled('undo');
  expect([built > 1, bricks()]).toEqual([true, 0]);
  await settled('redo');
  expect(bricks()).toBe(built);

  tap('buildTools', 'tool.select');
  tapAt(360, 120);
  await settled('tool.keep');
  await settled('tool.duplicate');
  tapAt(560, 130);
  await settled('tool.turn', 'tool.commit');
  expect([bricks() > built, session.sharing.loaded.catalog.own.length]).toEqual([true, 1]);
  expect(sent()).toEqual(
    expect.arrayContaining([
      'takeFromPalette',
      'adjustPart',
      'chooseTool',
      'adjustTool',
      'useTool',
      'undo',
      'redo',
      'readSelection',
    ]),
  );
  expect(replayMatches()).toBe(true);
});
