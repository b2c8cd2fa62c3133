import alea from 'alea';
import { TOOLS } from '../../../assets/scripts/protocol/tools';
import { hashWorld } from '../../../tools/replay/world-hash';
import { MemoryStore } from '../../../assets/scripts/storage/memory-store';
import { countOf } from '../../support/actions';
import { FRAME, play, TestPlatform } from '../../support/sessions';

export const TEN_MINUTES = 10 * 60 * 60;

const SUPPLIES = {
  planks: 99,
  log: 20,
  sand: 30,
  torch: 9,
  iron_ore: 9,
  coal: 9,
  iron_pick: 1,
  water_bucket: 1,
};
const PALETTE = [
  'bricks',
  'sand',
  'water_bucket',
  'wire',
  'clock',
  'lamp',
  'piston',
  'sapling',
  'door',
  'chest',
];

/**
 * Plays ten minutes in the real client, on hilly land and with frames of uneven length, so that chunks, slices of
 * building and autosaves come when they happen to. A guest, who only sends commands, joins for part of it.
 */
export async function recordTenMinutes(mode) {
  const entries = [];
  const { game, session } = await play(
    { preset: 'normal', seed: '3', mode, record: (entry) => entries.push(entry) },
    new TestPlatform(new MemoryStore()),
  );
  const { simulation, player } = session.game;
  const random = alea(mode);
  const below = (count) => Math.floor(random() * count);
  const anyOf = (list) => list[below(list.length)];
  /** A command may be refused, as when the bag is full. That is recorded and replayed too. */
  const send = (command, from = player) => simulation.submit(from, command, () => undefined);
  const wait = (seconds) => {
    const end = Math.min(TEN_MINUTES, simulation.steps + seconds * 60);
    while (simulation.steps < end) game.frame(Math.min(5 + 245 * random(), (end - simulation.steps) * FRAME));
  };
  const press = (button, seconds = 0.1) => {
    game.look(random() * 360, -25 - random() * 40);
    game.hold({ [button]: true });
    wait(seconds);
    game.hold({});
  };
  const home = game.player();
  const goHome = () => game.teleport(home.x, home.y, home.z);
  const stores = [2, -2].map((dx) => ({
    x: Math.floor(home.x) + dx,
    y: Math.floor(home.y) + 1,
    z: Math.floor(home.z),
  }));
  let guest = null;

  const walk = () => {
    game.look(random() * 360, 0);
    game.hold({ forward: 1, right: random() - 0.5, jump: random() < 0.5, sprint: random() < 0.5 });
    wait(2);
    game.hold({});
  };
  const sortBag = () => {
    send({ type: 'splitStack', slot: below(9) });
    send({ type: 'moveStack', from: { slot: below(12) }, to: { slot: below(12) } });
    send({ type: 'sendStack', from: { slot: below(12) }, to: anyOf(stores) });
    send({ type: 'sendStack', from: { slot: below(3), at: anyOf(stores) } });
    send({ type: 'select', slot: below(9) });
    if (random() < 0.3) send({ type: 'throwStack', slot: below(12) });
  };
  const restock = () => {
    goHome();
    for (const [item, count] of Object.entries(SUPPLIES))
      if (countOf(game, item) === 0) send({ type: 'give', item, count });
    stores.forEach((at, i) => send({ type: 'setBlock', at, block: ['chest', 'furnace'][i], state: {} }));
    game.craft(anyOf(['planks', 'stick', 'wood_pick', 'torch', 'door']));
  };
  const visit = () => {
    if (guest && random() < 0.2) {
      simulation.leave(guest);
      return void (guest = null);
    }
    guest ??= simulation.join('guest');
    send({ type: 'look', yaw: random() * 360, pitch: 0 }, guest);
    send({ type: 'input', forward: 0.2, right: 0, held: below(16), pressed: 0, aim: [0, -0.6, 0.8] }, guest);
  };
  const useTool = (tool = anyOf(TOOLS)) => {
    send({ type: 'takeFromPalette', item: anyOf(['bricks', 'glass', 'sand', 'plank_stairs']) });
    send({ type: 'chooseTool', tool });
    for (let corner = 0; corner < 2; corner++) press('use', 0.3);
    send({ type: 'adjustTool', setting: 'lift', by: 1 });
    if (tool === 'select') {
      send({ type: 'useTool', action: anyOf(['duplicateSelection', 'moveSelection']) });
      wait(1);
      send({ type: 'useTool', action: anyOf(['turn', 'flip']) });
      press('use');
    }
    send({ type: 'useTool', action: 'commit' });
    send({ type: 'chooseTool', tool: 'hand' });
  };
  const placeFromPalette = () => {
    send({ type: 'takeFromPalette', item: anyOf(PALETTE) });
    press('use', 0.6);
  };
  const deeds = [walk, sortBag, restock, visit, () => press('dig', 1.5), () => press('use')];
  if (mode === 'creative')
    deeds.push(useTool, useTool, placeFromPalette, () => send({ type: anyOf(['undo', 'undo', 'redo']) }));

  /** Each happens once, in the minute that names it. */
  const plans = {
    2: () => {
      const x = Math.floor(home.x) + 200;
      send({ type: 'fill', from: { x, y: 80, z: 0 }, to: { x: x + 20, y: 82, z: 20 }, block: 'glass' });
    },
    3: () => send({ type: 'setTime', hour: 20 }),
    // Home is unloaded, saved and read again.
    6: () => {
      game.teleport(home.x + 210, 84, 10);
      wait(15);
      goHome();
    },
  };
  while (simulation.steps < TEN_MINUTES) {
    const minute = Math.floor(simulation.steps / 3600);
    plans[minute]?.();
    delete plans[minute];
    anyOf(deeds)();
    wait(0.5);
  }
  return { entries, hash: hashWorld(simulation), steps: simulation.steps };
}
