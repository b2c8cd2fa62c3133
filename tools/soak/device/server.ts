import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ServerFault } from '../../../assets/scripts/protocol/online/membership';
import type { JournalEntry } from '../../../assets/scripts/sim/journal';
import type { Simulation } from '../../../assets/scripts/sim/simulation';
import { launch } from '../../../server/launch';
import type { RunningServer } from '../../../server/options';
import type { HostedWorldOptions } from '../../../server/world/hosted-world';
import { SharedWorld } from '../../../server/world/shared-world';
import { SOAK_PACK } from '../soak-pack';

/** The room's clock moves by this at each reading, so an update's budget is the same work on any machine. */
const MS_PER_READING = 0.1;
/** These go by the real clock, and a soak plays many times faster. */
const LIMITS = { socketFramesPerSecond: 1e5, socketBytesPerSecond: 1e9, accountCallsPerMinute: 1e5 };

/** A room that moves when the soak says, in place of by the server's timer. */
export class SoakRoom extends SharedWorld {
  isCrashing = false;

  override update(): void {}

  advance(ms: number): void {
    super.update(ms);
  }

  override close(fault: ServerFault, withSave: boolean): Promise<void> {
    return super.close(fault, withSave && !this.isCrashing);
  }
}

interface ServerListener {
  opened(simulation: Simulation): void;
  record(entry: JournalEntry): void;
}

/** A real server on this machine, with its database in a temporary folder. It has one room at most. */
export class SoakServer {
  url = '';
  room: SoakRoom | null = null;
  /** The lines of its log that are warnings or errors. */
  readonly complaints: string[] = [];
  /** The room's calls that the database has yet to answer. */
  unanswered = 0;
  private readonly dataDir = mkdtempSync(join(tmpdir(), 'fangcun-soak-'));
  private running: RunningServer | null = null;

  constructor(private readonly listener: ServerListener) {}

  /** On the same port as before, if it has run before. */
  async start(): Promise<void> {
    const port = this.url ? Number(new URL(this.url).port) : 0;
    const log = (line: string): void => {
      if ((JSON.parse(line) as { level: string }).level !== 'info') this.complaints.push(line);
    };
    const options = { port, log, dataDir: this.dataDir, packs: [SOAK_PACK], limits: LIMITS };
    this.running = await launch({ ...options, allowsUncheckedText: true }, (world) => this.openRoom(world));
    this.url = this.running.url;
  }

  /** In a crash, the room keeps only what it had saved already. */
  async stop(isCrash: boolean): Promise<void> {
    if (this.room) this.room.isCrashing = isCrash;
    this.room = null;
    await this.running?.close();
  }

  async dispose(): Promise<void> {
    await this.stop(true);
    rmSync(this.dataDir, { recursive: true });
  }

  private openRoom(options: HostedWorldOptions): SoakRoom {
    const store = new Proxy(options.store, {
      get:
        (real, method) =>
        (...values: unknown[]): Promise<unknown> => {
          this.unanswered++;
          const call = Reflect.get(real, method) as (...values: unknown[]) => Promise<unknown>;
          return call.apply(real, values).finally(() => this.unanswered--);
        },
    });
    let time = 0;
    const record = (entry: JournalEntry): void => this.listener.record(entry);
    this.room = new SoakRoom({ ...options, store, record }, { now: () => (time += MS_PER_READING) });
    this.listener.opened(this.room.simulation);
    return this.room;
  }
}
