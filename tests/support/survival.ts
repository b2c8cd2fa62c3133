/** Short ways for a test to act among creatures in a `HeadlessWorld`. */
import { describeCreatureState } from '../../assets/scripts/registry/creature-states';
import { itemId } from '../../assets/scripts/registry/items';
import { HeadlessWorld } from './headless';

/** A flat survival world with the player `ann` at (0.5, 64, 0.5), facing −z. */
export function meadow() {
  const world = HeadlessWorld.create({ mode: 'survival' });
  return { world, ann: world.join('ann', 0) };
}

export const creaturesOf = (world, kind) =>
  world.simulation.systems.creatures.list.filter(({ definition }) => definition.kind === kind);

export const stateOf = ({ definition, state }) => describeCreatureState(definition, state);

export function spawn(world, bot, kind, x, z, y = 64) {
  bot.send({ type: 'spawn', kind, at: { x, y, z } });
  return creaturesOf(world, kind).at(-1);
}

/** Gives the player an item, and puts it in their hand. */
export function wield(bot, item, count = 1) {
  bot.give(item, count);
  bot.send({ type: 'select', slot: bot.player.inventory.items.indexOf(itemId(item)) });
}

export const emptyHand = (bot) => bot.send({ type: 'select', slot: 8 });

export function wear(bot, item) {
  wield(bot, item);
  bot.tap('use', [0, 200, 0]);
}

/** The cell that `Bot.hold` must be given to aim at the middle of a creature. */
export const middleOf = ({ body }) => [body.x - 0.5, body.y + body.height / 2 - 0.5, body.z - 0.5];

export const lastTalk = (world) => world.events.findLast(({ type }) => type === 'talk')?.talk;

/** Picks the choice of the open talk whose English label matches. */
export function choose(world, bot, pattern) {
  const { number, choices } = lastTalk(world);
  const choice = choices.findIndex(({ label }) => pattern.test(label.en));
  return bot.send({ type: 'choose', talk: number, choice });
}

export const messagesIn = (world) => world.events.flatMap(({ message }) => message ?? []);

/** Feeds it three meals, and leaves the hand empty. */
export function tame(world, bot, animal, food) {
  wield(bot, food, 3);
  for (let meal = 0; meal < 3; meal++) {
    bot.tap('use', middleOf(animal));
    world.run(3.5);
  }
  emptyHand(bot);
}
