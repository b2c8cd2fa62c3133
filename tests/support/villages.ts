/** Ways for a test to visit a village, build a house and talk in a `HeadlessWorld`. */
import { tradeOf } from '../../assets/packs/base/villagers/trades';
import { HeadlessWorld } from './headless';
import { lastTalk } from './survival';

export const villagersIn = (world) =>
  world.simulation.systems.creatures.list.filter(({ definition }) => tradeOf(definition.kind));

/** The player `ann` stands in the square of the village nearest to the origin, with all of it loaded. */
export function enterVillage(seed, mode = 'survival') {
  const world = HeadlessWorld.create({ mode, preset: 'wilds', seed, height: 256 });
  const { environment } = world.simulation;
  const village = environment.landscape.places.nearest('village', 0, 0);
  Object.assign(environment.rules, { peaceful: true });
  const ann = world.join('ann', village.x, village.z);
  ann.teleport(village.x + 0.5, village.y, village.z + 0.5);
  return { world, ann, village };
}

export const spotOf = ({ memory }, key) => String(memory.recall(key)).split(',').map(Number);

/** Blocks from a cell that a villager remembers. */
export function distanceFrom(villager, key) {
  const [x, y, z] = spotOf(villager, key);
  return villager.distanceTo({ x: x + 0.5, y, z: z + 0.5 });
}

/** For a time in which no player moves, so that no chunk needs loading. */
export function runFrom(world, bot, hour, seconds) {
  bot.send({ type: 'setTime', hour });
  for (let steps = seconds * 60; steps > 0; steps--) world.simulation.step();
}

/** Steps up to a villager and taps them. */
export function talkTo(world, bot, { id, body }) {
  bot.teleport(body.x, body.y, body.z);
  bot.hold({ usePressed: true, creature: id }, [body.x - 0.4, body.y + 1, body.z - 0.5]);
  world.run(0.05);
  return lastTalk(world);
}

/** Picks the choice whose English label, or whose trade, matches. */
export function pick(world, bot, pattern) {
  const { number, choices } = lastTalk(world);
  const choice = choices.findIndex(({ label, trade }) => pattern.test(trade?.join() ?? label.en));
  return bot.send({ type: 'choose', talk: number, choice });
}

/** A sound house of 5 by 5 round (x, −5), whose door is at (x, 64, −3). It has no plaque yet. */
export function buildHouse(bot, x, top = 67) {
  bot.fill([x - 2, 64, -7], [x + 2, top, -3], 'planks');
  bot.fill([x - 1, 64, -6], [x + 1, top - 1, -4], 'air');
  bot.setBlock([x, 64, -3], 'door', { facing: '+z' });
  bot.setBlock([x, 65, -3], 'door', { facing: '+z', half: 'upper' });
  bot.setBlock([x - 1, 64, -6], 'bed');
  bot.setBlock([x + 1, 64, -4], 'torch', { facing: '+y' });
}

/** Taps the plaque beside that door, and hangs it first if need be. */
export function tapPlaque(world, bot, x, side = 1) {
  bot.teleport(x + side + 0.5, 64, -0.8);
  bot.setBlock([x + side, 65, -2], 'door_plaque', { facing: '+z' });
  bot.tap('use', [x + side, 65, -2.4]);
  return lastTalk(world);
}
