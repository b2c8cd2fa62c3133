import { HeadlessWorld, placeAt } from './headless';

export const UNTURNED = { turns: 0, isFlipped: false };

/** A flat world with one builder, and short ways to use their hands and tools. */
export function site(options = {}) {
  const world = HeadlessWorld.create(options);
  const bot = world.join('ann', 0, 3);
  const sides = (x, y, z) =>
    ['north', 'east', 'south', 'west'].filter((side) => world.state(x, y, z)[side]).join();
  const put = (item, x, z, yaw = 0) => {
    bot.take(item);
    bot.send({ type: 'fly', on: true });
    bot.teleport(x + 0.5, 67, z + 0.5);
    bot.send({ type: 'look', yaw, pitch: 0 });
    bot.place(x, z);
  };
  const shape = (name, from, to, block, more = {}) =>
    bot.send({
      type: 'buildShape',
      shape: name,
      from: placeAt(from),
      to: placeAt(to),
      radius: 1,
      block: { name: block, state: {} },
      replaces: null,
      mirror: null,
      ...more,
    });
  const copy = (from, to) => bot.send({ type: 'copy', from: placeAt(from), to: placeAt(to) });
  const paste = (blueprint, at, pose = UNTURNED) =>
    bot.send({ type: 'pasteBuild', blueprint, at: placeAt(at), pose, mirror: null });
  return { world, bot, sides, put, shape, copy, paste, all: () => world.blocksIn([-8, 64, -8], [8, 67, 8]) };
}
