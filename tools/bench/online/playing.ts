/** What players notice of the network: delays, corrections, traffic, joining, and their frames. */
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import alea from 'alea';
import { ServerAccount } from '../../../assets/bundles/online/account/server-account';
import { finish } from '../../../assets/scripts/core/finish';
import { type Callback, perform } from '../../../assets/scripts/core/work';
import { type HttpRequest, type HttpResponse, MemoryProfile } from '../../../assets/scripts/ports/network';
import { RULES_VERSION } from '../../../assets/scripts/protocol/online/room-link';
import type { SeatReservation, ServerWorld } from '../../../assets/scripts/protocol/online/server-api';
import type { Figures } from '../measure';
import { seal } from '../../../assets/scripts/storage/record';
import type { PackedWorld } from '../../../assets/scripts/storage/worlds/backup';
import { ChunkCodec } from '../../../assets/scripts/storage/worlds/chunk-codec';
import { cellIndex, type Place } from '../../../assets/scripts/voxel/coordinates';
import { World } from '../../../assets/scripts/voxel/world';
import { createGenerator } from '../../../assets/scripts/worldgen/generator';
import { findLandmarks } from '../../../assets/scripts/worldgen/landmarks';
import type { Preset } from '../../../assets/scripts/worldgen/world-spec';
import { NodeNetwork } from '../../../hosts/node/node-network';
import { NodePlatform } from '../../../hosts/node/node-platform';
import { build } from '../../bots/behaviours';
import type { Bot } from '../../bots/bot';
import { median, percentile } from '../measure';
import { createSession, FRAME_MS } from '../scenes';
import { gameContent } from '../voxels';
import { BenchServer } from './bench-server';
import { Crowd, emptyWorld, joinRoomOf } from './crowd';

const SLOW_NETWORK = { roundTripMs: 200, jitterMs: 50 };
const BUILDERS = 8;
const PLAY_MS = 40000;

/** Builders in a creative world, each on a plot that is `spacing` blocks from the next, north of the spawn or a place. */
export async function gatherBuilders(
  crowd: Crowd,
  count: number,
  spacing: number,
  preset: Preset,
  place?: Place,
): Promise<ServerWorld> {
  const { owner, world } = await crowd.host(emptyWorld(preset, 'creative'));
  const { x, y, z } = place ?? owner.bot.body;
  while (crowd.players.length < count) await crowd.invite(world);
  crowd.players.forEach((player, i) => {
    const home = { x: x + ((i % 4) - 1.5) * spacing, y: y + 2, z: z - 6 - Math.floor(i / 4) * spacing };
    player.bot.game.send({ type: 'teleport', to: home });
    player.behaviour = build(player.bot, crowd.random, home, 3);
  });
  await sleep(3000);
  return world;
}

/** Times each change that a bot predicts, from then until each of the others has it. */
function timeEdits(crowd: Crowd): number[] {
  const madeAt = new Map<string, { readonly by: Bot; readonly at: number }>();
  const delays: number[] = [];
  for (const { bot } of crowd.players) {
    bot.game.simulation.world.listen((change) => {
      if (change.kind !== 'cell') return;
      const key = [change.chunk.cx, change.chunk.cz, change.index, change.cell].join();
      const made = madeAt.get(key);
      // A later change to the same cell with the same result must not be taken for this one.
      if (bot.online.predictor.isPredicting) madeAt.set(key, { by: bot, at: performance.now() });
      else if (made && made.by !== bot && performance.now() - made.at < 2000)
        delays.push(performance.now() - made.at);
    });
  }
  return delays;
}

/** Eight builders at a round trip of 200 ms, with 50 ms of jitter. At a small `spacing` they get in each other's way. */
export async function buildTogether(spacing: number): Promise<Figures> {
  const crowd = new Crowd((await BenchServer.start()).url, FRAME_MS, SLOW_NETWORK);
  await gatherBuilders(crowd, BUILDERS, spacing, 'flat');
  const { players } = crowd;
  const delays = timeEdits(crowd);
  let corrections = 0;
  let largestCorrection = 0;
  crowd.afterFrame = (): void => {
    for (const { bot } of players) {
      const { body } = bot.online.predictor;
      if (body.largestCorrection > 0.1) corrections++;
      largestCorrection = Math.max(largestCorrection, body.largestCorrection);
      body.largestCorrection = 0;
    }
  };
  crowd.afterFrame();
  corrections = largestCorrection = 0;
  for (const { traffic } of players) traffic.bytes = 0;
  await sleep(PLAY_MS);
  return {
    editsPerSecond: delays.length / (BUILDERS - 1) / (PLAY_MS / 1000),
    medianDelay: median(delays),
    delay95: percentile(delays, 0.95),
    corrections,
    largestCorrection,
    kilobytesPerSecond: Math.max(...players.map(({ traffic }) => traffic.bytes)) / PLAY_MS,
  };
}

/** How evenly a friend who walks at one speed is seen to move, as shares of that speed. */
export async function watchWalker(): Promise<Figures> {
  const crowd = new Crowd((await BenchServer.start()).url, FRAME_MS, SLOW_NETWORK);
  const { owner, world } = await crowd.host(emptyWorld('flat', 'creative'));
  const { bot } = await crowd.invite(world);
  const { walkSpeed } = bot.game.simulation.environment.rules;
  const shares: number[] = [];
  owner.bot.intent.forward = 1;
  await sleep(2000);
  crowd.afterFrame = (): void => void shares.push(bot.online.friends[0].speed / walkSpeed);
  await sleep(15000);
  return { slowest: Math.min(...shares), fastest: Math.max(...shares) };
}

/** A square of chunks round the spawn, each with a hollow house of mixed blocks on real land. */
function builtWorld(chunkCount: number): PackedWorld {
  const { state } = emptyWorld('normal', 'creative');
  const generator = createGenerator(state);
  const codec = new ChunkCodec(state.height);
  const chunk = new World().createChunk(0, 0);
  const walls = ['planks', 'bricks', 'plaster', 'glass'].map((name) => gameContent().blockId(name));
  const side = Math.ceil(Math.sqrt(chunkCount));
  const chunks = Array.from({ length: chunkCount }, (_, i) => {
    const cx = (Math.floor(state.spawn.x) >> 4) + (i % side) - (side >> 1);
    const cz = (Math.floor(state.spawn.z) >> 4) + Math.floor(i / side) - (side >> 1);
    const random = alea(cx, cz);
    chunk.clear();
    finish(generator.generate(Object.assign(chunk, { cx, cz })));
    const floor = Math.min(chunk.height, state.height - 8);
    for (let cell = 0; cell < 8 * 256; cell++) {
      const [x, z, y] = [cell & 15, (cell >> 4) & 15, cell >> 8];
      const isShell = Math.max(Math.abs(x - 7.5), Math.abs(z - 7.5)) === 5.5 || y === 7;
      if (isShell) chunk.setCell(cellIndex(x, floor + y, z), walls[Math.floor(random() * walls.length)]);
    }
    return {
      cx,
      cz,
      record: finish(seal('chunk', codec.encode(chunk))),
      landmarks: findLandmarks(chunk, generator.landscape),
    };
  });
  return { state, chunks };
}

/** Kilobytes until the 5×5 chunks have come, which is when the game lets a player walk. */
export async function joinBuiltWorld(chunkCount: number): Promise<Figures> {
  const crowd = new Crowd((await BenchServer.start()).url, FRAME_MS, SLOW_NETWORK);
  const { world } = await crowd.host(builtWorld(chunkCount));
  const began = performance.now();
  const { traffic } = await crowd.invite(world);
  return { kilobytes: traffic.bytes / 1000, seconds: (performance.now() - began) / 1000 };
}

/** Eight builders in front of a whole game, which runs in another process so that it can do without JIT. */
export async function phoneAmongBuilders(): Promise<Figures> {
  const crowd = new Crowd((await BenchServer.start()).url, 50);
  const world = await gatherBuilders(crowd, BUILDERS, 4, 'normal');
  const account = await crowd.newAccount();
  await perform(account.call('acceptLink', [world.link as string], {}));
  const seat = await perform(
    account.call('joinRoom', [], {
      world: world.id,
      rules: RULES_VERSION,
      packs: [...gameContent().packNames],
    }),
  );
  const flags = [
    '--jitless',
    '--no-expose-wasm',
    process.argv[1],
    JSON.stringify(['phoneFrames', crowd.url, seat]),
  ];
  return JSON.parse((await promisify(execFile)(process.execPath, flags)).stdout) as Figures;
}

/** Node's `fetch` needs WebAssembly, which it lacks without JIT, so the seat has been reserved by the parent. */
export async function phoneFrames(url: string, seat: SeatReservation): Promise<Figures> {
  const session = createSession(false);
  const network = Object.assign(new NodeNetwork(), {
    request: (_: HttpRequest, reply: Callback<HttpResponse>) =>
      session.platform.after(0, () => reply(null, { status: 200, body: JSON.stringify(seat) })),
  });
  const platform = new NodePlatform(undefined, network);
  const account = new ServerAccount(platform, url, new MemoryProfile(), { language: 'en' });
  account.adopt({ token: '', account: { id: '', name: '', look: 0, isWeChat: false, mayType: false } });
  await (await perform(session.online.need())).playRemote('bench', joinRoomOf(platform, account, 'bench'));
  await session.settle();
  const { game } = session;
  const { x, y, z } = game.simulation.environment.spawn;
  game.send({ type: 'fly', on: true });
  game.send({ type: 'teleport', to: { x, y: y + 7, z: z + 8 } });
  game.send({ type: 'look', yaw: 0, pitch: -22 });
  await session.settle();
  const times: number[] = [];
  for (let last = performance.now(); times.length < 1320;) {
    const start = performance.now();
    session.advance(start - last);
    last = start;
    times.push(performance.now() - start);
    await sleep(Math.max(0, start + FRAME_MS - performance.now()));
  }
  // The first two seconds are the game's start.
  const played = times.slice(120);
  return { friends: game.online?.friends.length ?? 0, median: median(played), p99: percentile(played, 0.99) };
}
