import { setImmediate } from 'node:timers/promises';
import { perform } from '../../assets/scripts/core/work';
import type { JournalEntry } from '../../assets/scripts/sim/journal';
import type { Simulation } from '../../assets/scripts/sim/simulation';
import { Census, isCountable } from './checks/census';
import { Ledger } from './checks/ledger';
import { bytesKeptFor, ClosedThings, hasGrown, measureMemory, SAMPLES } from './checks/memory';
import { MountChecker } from './checks/mounts';
import type { Side } from './checks/replica';
import type { Participant, Surroundings } from './participant';
import { Director } from './play/director';
import { Random } from './random';
import { Tally } from './tally';

/** Where memory is measured: in the air, over land that nobody plays on. */
const LOOKOUT = { x: 5000.5, y: 250, z: 5000.5 };
/** Seconds of play. A shorter run is judged neither on its memory nor on what it has reached. */
const SHORTEST_FULL_RUN = 480;
const LONGEST_WAIT_FRAMES = 20000;
/** Seconds for which a restart waits for a moment that is hard to save. */
const RESTART_PATIENCE = 15;

export interface SoakOptions {
  readonly seed: string;
  /** Of play. Time in which the world stands still does not count. */
  readonly seconds: number;
  /** Seconds of play from one restart to the next. Other events come in proportion. */
  readonly visit: number;
  /** The land of the first world, and of the one in which memory is judged. */
  readonly preset: 'wilds' | 'normal' | 'flat';
}

/**
 * Plays at random, and throws at the first thing that is wrong. The first half of a run has restarts. Those would hide
 * a leak, so the second half stays in one launch of one world, and has its memory measured.
 */
export abstract class Soak implements Surroundings {
  frame = 0;
  played = 0;
  readonly tally = new Tally();
  readonly megabytes: number[] = [];
  readonly random: Random;
  readonly director: Director;
  readonly participants: Participant[] = [];
  protected readonly ledger = new Ledger(this.tally);
  protected readonly closed = new ClosedThings();
  private readonly census = new Census();
  private readonly mounts = new MountChecker();
  private lastPlayed = 0;
  private restartAt: number;
  private isSecondHalf = false;

  constructor(
    protected readonly options: SoakOptions,
    private readonly isOnline: boolean,
  ) {
    this.random = new Random(options.seed);
    this.director = new Director(this.random, this.tally, isOnline);
    this.restartAt = options.visit / 2;
  }

  get staysInWorld(): boolean {
    return this.isOnline || this.isSecondHalf;
  }

  /** The rules that decide, or null if no world is open. */
  protected abstract get simulation(): Simulation | null;

  async play(): Promise<void> {
    const { seconds } = this.options;
    const isFull = seconds >= SHORTEST_FULL_RUN;
    try {
      await this.begin();
      while (this.played < seconds / 2) await this.playFrame();
      this.isSecondHalf = true;
      await this.settleDown();
      for (let part = 1; part <= SAMPLES; part++) {
        while (this.played < (seconds / 2) * (1 + part / SAMPLES)) await this.playFrame();
        if (isFull || part === SAMPLES) await this.audit();
        if (isFull) await this.sampleMemory();
      }
      if (isFull) this.judge();
    } finally {
      await this.end();
    }
  }

  protected abstract begin(): Promise<void>;

  /** Moves everything on by a frame, and returns the seconds that were played. */
  protected abstract advance(ms: number): Promise<number>;

  /** Lets loading, saving and the network go on for a moment, while the rules stand still. */
  protected abstract idle(): Promise<void>;

  /** Ends a game or the server, with or without a last save, and starts it again. */
  protected abstract restart(): Promise<void>;

  protected abstract save(): Promise<void>;

  /** Call between frames. */
  protected abstract disturb(): void;

  /** Called between the halves. */
  protected async settleDown(): Promise<void> {}

  /** Brings every player's game into line with the rules that decide. */
  protected async comeToRest(): Promise<void> {}

  protected async end(): Promise<void> {
    for (const { session } of this.participants) session.close();
    await setImmediate();
  }

  protected rulesFor({ session: { game } }: Participant): Side | null {
    const { simulation } = this;
    const player = simulation?.players.find(({ id }) => id === game.player.id);
    return simulation && player ? { simulation, player } : null;
  }

  /** Events come on a timetable, so even a short run has them all. Their rates differ, so they meet in every order. */
  protected isDue(event: string, perVisit: number): boolean {
    const isDue = (this.played * perVisit) % this.options.visit < this.lastPlayed * perVisit;
    if (isDue) this.tally.count(`event ${event}`);
    return isDue;
  }

  protected readonly record = (entry: JournalEntry): void => {
    if (entry.type === 'command') this.tally.count(`command ${entry.command.type}`);
  };

  protected async idleUntil(isDone: () => boolean): Promise<void> {
    for (let frames = 0; !isDone(); frames++) {
      if (frames > LONGEST_WAIT_FRAMES) throw new Error(`It never came true that ${String(isDone)}`);
      await this.idle();
    }
  }

  protected async idleFor<T>(promise: Promise<T>): Promise<T> {
    let isDone = false;
    const done = (): boolean => (isDone = true);
    promise.then(done, done);
    await this.idleUntil(() => isDone);
    return promise;
  }

  protected async audit(): Promise<void> {
    await this.comeToRest();
    await this.countGoods();
  }

  protected async countGoods(): Promise<void> {
    const { simulation } = this;
    if (!simulation || !isCountable(simulation)) return;
    const found = await this.idleFor(perform(this.census.take(simulation)));
    if (found > 0) this.tally.count('checked censuses');
  }

  private async playFrame(): Promise<void> {
    const { random, participants } = this;
    this.frame++;
    this.lastPlayed = await this.advance(
      random.chance(0.3) ? random.between(4, 34) : random.between(34, 250),
    );
    this.played += this.lastPlayed;
    const { simulation } = this;
    if (this.ledger.fault) throw new Error(this.ledger.fault);
    if (simulation && this.lastPlayed > 0) {
      this.mounts.inspect(simulation);
      this.census.follow(simulation);
    }
    if (this.isDue('resize', 0.9)) random.pick(participants).resize();
    if (this.isDue('memory warning', 0.23)) random.pick(participants).phone.listener?.memoryWarning();
    if (simulation && !this.isSecondHalf && this.played > this.restartAt)
      await this.restartAtHardMoment(simulation);
    this.disturb();
  }

  private async restartAtHardMoment(simulation: Simulation): Promise<void> {
    const moments = this.listMoments(simulation);
    const isLate = this.played > this.restartAt + Math.min(RESTART_PATIENCE, this.options.visit / 2);
    const isNew = moments.some((moment) => !this.tally.has(`restarted ${moment}`));
    if (this.participants.some(({ isLoading }) => isLoading)) return;
    if (!isLate && !(moments.length > 0 && this.random.chance(isNew ? 0.3 : 0.02))) return;
    for (const moment of moments) this.tally.count(`restarted ${moment}`);
    this.restartAt += this.options.visit;
    await this.restart();
    await this.countGoods();
  }

  private listMoments({ players, systems }: Simulation): string[] {
    const creatures = systems.creatures.list.map(({ definition }) => definition);
    const moments = {
      riding: players.some(({ movement }) => movement.mount !== 0),
      gliding: players.some(({ movement }) => movement.gliding),
      dead: players.some(({ vitals }) => vitals.health === 0),
      shooting: creatures.some(({ temper }) => temper === 'missile'),
      fishing: creatures.some(({ kind }) => kind === 'fishing_float'),
      'with a guardian': creatures.some(({ isGuardian }) => isGuardian),
      talking: this.participants.some(({ session }) => session.ui.screens.isAt('talk')),
      racing: this.participants.some(({ session }) => session.game.driver),
    };
    return Object.entries(moments).flatMap(([moment, isSo]) => (isSo ? [moment] : []));
  }

  /** Every sample is of the same view of the same land, fully loaded and with no spare buffers. */
  private async sampleMemory(): Promise<void> {
    const { participants } = this;
    const sides = participants.map((each) => this.rulesFor(each) as Side);
    const places = sides.map(({ player }) => ({ ...player.movement.body }));
    const qualities = participants.map(({ session }) => session.settings.quality);
    for (const each of participants) each.standardise();
    for (const { player } of sides) player.movement.teleport(LOOKOUT.x, LOOKOUT.y, LOOKOUT.z);
    await this.comeToRest();
    await this.idleFor(Promise.all(participants.map(({ session }) => session.settle())));
    await this.idleFor(this.save());
    if (this.ledger.fault) throw new Error(this.ledger.fault);
    this.ledger.forgetChunks();
    for (const { session } of participants) session.trim();
    const kept = participants.map(({ phone }, i) => bytesKeptFor(phone.store, sides[i].player));
    this.megabytes.push(measureMemory(kept.reduce((sum, bytes) => sum + bytes)));
    sides.forEach(({ player }, i) => player.movement.teleport(places[i].x, places[i].y, places[i].z));
    participants.forEach(({ session }, i) => (session.settings.quality = qualities[i]));
    await this.comeToRest();
  }

  private judge(): void {
    const { missed } = this.director;
    this.closed.check();
    if (hasGrown(this.megabytes)) throw new Error('Memory has grown in each part of the second half.');
    if (missed.length > 0) throw new Error(`Play never reached: ${missed.join(', ')}.`);
  }
}
