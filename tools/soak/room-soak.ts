import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Simulation } from '../../assets/scripts/sim/simulation';
import { UPDATE_MS } from '../../server/world/hosted-world';
import { compareReplica } from './checks/replica';
import type { FlakyNetwork } from './device/network';
import { Phone } from './device/phone';
import { SoakServer } from './device/server';
import { Participant } from './participant';
import { Soak, type SoakOptions } from './soak';

/** The times that everybody comes to rest, before a client that still differs from its room is at fault. */
const MOST_RESTS = 6;
/** Frames in which a packet crosses the slowest link and its answer comes back. */
const ROUND_TRIP_FRAMES = 16;
const LONGEST_DELAY_MS = 120;

/** Players in one room of a real server. Its sockets and its database keep their own time, so a replay may differ. */
export class RoomSoak extends Soak {
  private readonly server = new SoakServer({
    opened: (simulation) => this.ledger.watch('room', simulation),
    record: this.record,
  });
  /** What ends each outage, and the milliseconds until it does. */
  private outages: { left: number; readonly end: () => void }[] = [];
  private sinceUpdate = 0;

  constructor(
    options: SoakOptions,
    private readonly players: number,
  ) {
    super(options, true);
  }

  protected get simulation(): Simulation | null {
    return this.server.room?.simulation ?? null;
  }

  protected async begin(): Promise<void> {
    const { random, server, participants, options } = this;
    await server.start();
    const world = { seed: String(random.whole(0, 1e6)), mode: 'survival', preset: options.preset } as const;
    const owner = new Participant(this, new Phone(random, server.url), { world });
    participants.push(owner);
    await this.idleUntil(() => !owner.isLoading);
    const link = new URL(await this.idleFor(owner.game.invite(server.url)));
    const query = Object.fromEntries(link.searchParams);
    while (participants.length < this.players)
      participants.push(new Participant(this, new Phone(random, server.url, query), {}));
    await this.comeToRest();
  }

  protected async advance(ms: number): Promise<number> {
    for (const each of this.participants) {
      const { state } = each.game.connection();
      if (state === 'closed' || state === 'local') throw new Error('A player has been put out of the room.');
      each.playFrame(ms, state === 'online' ? this.rulesFor(each) : null);
    }
    for (const outage of this.outages) if ((outage.left -= ms) <= 0) outage.end();
    this.outages = this.outages.filter(({ left }) => left > 0);
    await this.runServer(0);
    for (this.sinceUpdate += ms; this.sinceUpdate >= UPDATE_MS; this.sinceUpdate -= UPDATE_MS)
      await this.runServer(UPDATE_MS);
    return this.server.room ? ms / 1000 : 0;
  }

  protected async idle(): Promise<void> {
    for (const each of this.participants) each.standStill();
    this.server.room?.advance(0);
    await this.runServer(0);
  }

  protected async save(): Promise<void> {
    await this.server.room?.save();
  }

  protected disturb(): void {
    const { random } = this;
    const player = random.pick(this.participants);
    const network = networkOf(player);
    // Some last longer than the minute for which a room keeps a player's place.
    const outage = (end: () => void): number =>
      this.outages.push({ end, left: random.chance(0.05) ? 65000 : random.between(200, 6000) });
    if (this.isDue('cut link', 3.1)) {
      network.delayMs = random.between(0, LONGEST_DELAY_MS);
      network.cut();
    }
    if (this.isDue('dead link', 1.3) && !network.isDown) {
      network.isDown = true;
      outage(() => (network.isDown = false));
    }
    if (this.isDue('hide', 1.1) && !player.isHidden) {
      player.setHidden(true);
      outage(() => player.setHidden(false));
    }
  }

  protected async restart(): Promise<void> {
    const { server, simulation } = this;
    const kinds = ['server restart', 'server crash', 'relaunch'] as const;
    const kind = kinds.find((each) => !this.tally.has(`event ${each}`)) ?? this.random.pick(kinds);
    this.tally.count(`event ${kind}`);
    if (kind === 'relaunch') {
      this.endOutages();
      this.relaunch(this.random.whole(0, this.players - 1));
    } else {
      await server.stop(kind === 'server crash');
      if (kind === 'server crash') this.ledger.forget();
      if (simulation) this.closed.add(simulation);
      await server.start();
    }
    await this.comeToRest();
  }

  /** The room runs on until it has taken every step. Then each client takes a few more, and must equal it. */
  protected override async comeToRest(): Promise<void> {
    const { participants } = this;
    this.endOutages();
    for (const each of participants) each.letGo();
    await this.idleUntil(() => participants.every((each) => !each.isLoading && each.session.game.online));
    // A client learns that the soak has moved its player only in answer to an action.
    for (const { game, session } of participants) game.select(session.game.player.inventory.selected);
    let difference: string | null = null;
    for (let rests = 0; rests < MOST_RESTS; rests++) {
      await this.drain(UPDATE_MS);
      for (const each of participants) each.standStill(UPDATE_MS);
      await this.drain(0);
      const differences = participants.map((each) => {
        const rules = this.rulesFor(each);
        return rules ? compareReplica(each.session.game, rules) : 'player, who is not in the room';
      });
      difference = differences.find((each) => each !== null) ?? null;
      if (difference === null) return this.tally.count('checked replicas');
      // Creatures come into a client's view at its next tick.
      for (const each of participants) each.standStill(UPDATE_MS);
    }
    throw new Error(`A client differs from its room in the ${difference}.`);
  }

  protected override async end(): Promise<void> {
    await super.end();
    await this.server.dispose();
  }

  private relaunch(index: number): void {
    const { session, phone } = this.participants[index];
    session.close();
    this.closed.add(session);
    this.participants[index] = new Participant(this, phone, {});
  }

  private endOutages(): void {
    for (const { end } of this.outages.splice(0)) end();
    for (const each of this.participants) networkOf(each).reportDeadLinks();
  }

  /** Until no client has waited for anything for a while. The room runs for `ms` at a time while one does. */
  private async drain(ms: number): Promise<void> {
    for (let quiet = 0, frames = 0; quiet < ROUND_TRIP_FRAMES; frames++) {
      const waiting = this.participants.find(({ session }) => session.game.online?.isWaiting);
      if (waiting && frames > 2000)
        throw new Error(
          `A client waits for its room without end: ${JSON.stringify(waiting.game.connection())}`,
        );
      quiet = waiting ? 0 : quiet + 1;
      if (waiting || frames === 0) await this.runServer(frames > 10 * ROUND_TRIP_FRAMES ? UPDATE_MS : ms);
      await this.idle();
    }
  }

  /** Updates the room unless `ms` is 0. The soak's clock then stands still until the real server has answered. */
  private async runServer(ms: number): Promise<void> {
    const { server, participants } = this;
    if (ms > 0) server.room?.advance(ms);
    await setImmediate();
    while (server.unanswered > 0 || participants.some((each) => networkOf(each).unanswered > 0))
      await sleep(1);
    if (server.complaints.length > 0) throw new Error(`The server logged: ${server.complaints[0]}`);
  }
}

const networkOf = ({ phone }: Participant): FlakyNetwork => phone.network as FlakyNetwork;
