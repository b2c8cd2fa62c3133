/** The game's own client, with no screen, on a real socket and the real clock. */
import { ApiClient } from '../../../assets/bundles/online/account/api-client';
import { RoomSocket } from '../../../assets/bundles/online/account/room-socket';
import type { ServerAccount } from '../../../assets/bundles/online/account/server-account';
import { type JoinRoom, RULES_VERSION } from '../../../assets/scripts/protocol/online/room-link';
import { BLOCKS } from '../../../assets/scripts/registry/blocks/block-table';
import { NodeNetwork } from '../../../hosts/node/node-network';
import { Bot } from '../../../tools/bots/bot';
import { CONTENT } from '../../support/worlds';
import { type Caller, eventually } from './clients';

const FRAME_MS = 50;
const running = new Map<Bot, NodeJS.Timeout>();

const platform = {
  network: new NodeNetwork(),
  date: Date.now,
  now: () => performance.now(),
  warn: () => undefined,
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

/** The game's own way into a room. Each attempt goes to the next caller's process, as behind a load balancer. */
export function joinThrough(callers: Caller[], world): JoinRoom {
  let attempts = 0;
  return (listener) => {
    const { target, token } = callers[attempts++ % callers.length];
    const api = new ApiClient(platform, target.url);
    const account = { api, call: (name, path, body) => api.call(name, path, body, token) };
    const request = { world: world.id, rules: RULES_VERSION, packs: ['base'] };
    return new RoomSocket(platform, account as ServerAccount, request, listener);
  };
}

export async function startBot(callers: Caller[], world) {
  const bot = await Bot.join(platform, joinThrough(callers, world), CONTENT, 2);
  running.set(
    bot,
    setInterval(() => bot.game.isOpen && bot.frame(FRAME_MS, 8), FRAME_MS),
  );
  await eventually(() => expect(bot.canWalk && bot.isSettled).toBe(true));
  return bot;
}

export function stopBots() {
  for (const [bot, timer] of running) {
    clearInterval(timer);
    bot.leave();
  }
  running.clear();
}

export const blockAt = (bot: Bot, { x, y, z }) => BLOCKS[bot.game.simulation.world.getCell(x, y, z)].name;

export const setBlock = (bot: Bot, at, block) => bot.game.send({ type: 'setBlock', at, block, state: {} });
