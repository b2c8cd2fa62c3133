import { setTimeout as sleep } from 'node:timers/promises';
import alea from 'alea';
import { RoomSocket } from '../../../assets/bundles/online/account/room-socket';
import { ServerAccount } from '../../../assets/bundles/online/account/server-account';
import { uploadWorld } from '../../../assets/bundles/online/account/upload';
import { UNWATCHED } from '../../../assets/scripts/core/slices';
import { perform } from '../../../assets/scripts/core/work';
import { MemoryProfile } from '../../../assets/scripts/ports/network';
import type { Platform } from '../../../assets/scripts/ports/platform';
import { type JoinRoom, RULES_VERSION } from '../../../assets/scripts/protocol/online/room-link';
import type { ServerWorld } from '../../../assets/scripts/protocol/online/server-api';
import type { Mode } from '../../../assets/scripts/registry/definitions/common';
import { newWorld } from '../../../assets/scripts/sim/new-world';
import { type PackedWorld, writeBackup } from '../../../assets/scripts/storage/worlds/backup';
import { newSpec, type Preset } from '../../../assets/scripts/worldgen/world-spec';
import { NodePlatform } from '../../../hosts/node/node-platform';
import type { Behaviour } from '../../bots/behaviours';
import { Bot } from '../../bots/bot';
import { delayed, type NetworkConditions } from '../../bots/delayed-link';
import { BENCH_SEED, gameContent } from '../voxels';

const FRAMING_BYTES = 4;

export interface CrowdMember {
  readonly bot: Bot;
  readonly account: ServerAccount;
  behaviour: Behaviour | null;
  /** Bytes that it has been sent. */
  readonly traffic: { bytes: number };
}

export function emptyWorld(preset: Preset, mode: Mode, seed = BENCH_SEED): PackedWorld {
  return { state: newWorld(newSpec(seed, preset), mode, 'Benchmark', Date.now()), chunks: [] };
}

export function joinRoomOf(platform: Platform, account: ServerAccount, world: string): JoinRoom {
  return (listener) =>
    new RoomSocket(
      platform,
      account,
      { world, rules: RULES_VERSION, packs: [...gameContent().packNames] },
      listener,
    );
}

/** Bots that play on a real server over real sockets, each with an account of its own, in real time. */
export class Crowd {
  players: CrowdMember[] = [];
  readonly random = alea('crowd');
  /** Is called after each frame of all the bots. */
  afterFrame: () => void = () => undefined;
  readonly platform = new NodePlatform();
  private lastFrame = performance.now();
  private isOver = false;

  /** Without `network`, packets take only the time that the loopback needs. */
  constructor(
    public url: string,
    private readonly frameMs: number,
    private readonly network?: Omit<NetworkConditions, 'random'>,
  ) {
    setTimeout(() => this.frame());
  }

  async newAccount(): Promise<ServerAccount> {
    const account = new ServerAccount(this.platform, this.url, new MemoryProfile(), { language: 'en' });
    await perform(account.signIn());
    return account;
  }

  /** Uploads a world and joins it as its owner. */
  async host(packed: PackedWorld): Promise<{ owner: CrowdMember; world: ServerWorld }> {
    const account = await this.newAccount();
    const world = await perform(
      uploadWorld(account, await perform(writeBackup(packed)), { kind: 'shared' }, UNWATCHED),
    );
    return { owner: await this.enter(account, world), world };
  }

  /** A newcomer, who arrives beside the owner. */
  async invite(world: ServerWorld, radius?: number): Promise<CrowdMember> {
    const account = await this.newAccount();
    await perform(account.call('acceptLink', [world.link as string], {}));
    return this.enter(account, world, radius);
  }

  /** Resolves once it can walk. */
  async enter(account: ServerAccount, world: ServerWorld, radius = 3): Promise<CrowdMember> {
    const { platform, network, random } = this;
    const traffic = { bytes: 0 };
    const counted: JoinRoom = (listener) =>
      joinRoomOf(
        platform,
        account,
        world.id,
      )({
        ...listener,
        received(packet): void {
          traffic.bytes += packet.length + FRAMING_BYTES;
          listener.received(packet);
        },
      });
    const bot = await Bot.join(
      platform,
      network ? delayed(counted, platform, { ...network, random }) : counted,
      gameContent(),
      radius,
    );
    const player: CrowdMember = { bot, account, behaviour: null, traffic };
    this.players.push(player);
    await this.until(() => bot.hasArrived);
    return player;
  }

  leave(player: CrowdMember): void {
    player.bot.leave();
    this.players = this.players.filter((each) => each !== player);
  }

  /** Every bot leaves, and its frames end. */
  disperse(): void {
    this.isOver = true;
    for (const player of this.players) this.leave(player);
  }

  async until(isDone: () => boolean, mostMs = 120000): Promise<void> {
    for (const began = performance.now(); !isDone(); await sleep(2))
      if (performance.now() - began > mostMs) throw new Error(`Still waiting for ${String(isDone)}.`);
  }

  private frame(): void {
    if (this.isOver) return;
    const now = performance.now();
    const ms = now - this.lastFrame;
    this.lastFrame = now;
    for (const { bot, behaviour } of this.players) {
      if (bot.fault) throw new Error(`A bot was turned away: ${bot.fault}.`);
      behaviour?.(ms);
      bot.frame(ms, bot.canWalk ? 1 : 9);
    }
    this.afterFrame();
    setTimeout(() => this.frame(), Math.max(0, now + this.frameMs - performance.now()));
  }
}
