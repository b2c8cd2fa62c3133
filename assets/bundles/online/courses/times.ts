/** The best runs of one course: a builder's own on the device, or everybody's on the server. */
import type { Work } from '../../../scripts/core/work';
import { STEP } from '../../../scripts/protocol/intent';
import { serverFaultOf } from '../../../scripts/protocol/online/membership';
import type { Board, BoardEntry } from '../../../scripts/protocol/online/server-api';
import type { ServerAccount } from '../account/server-account';
import type { FlowRunner } from '../flows/flow-runner';
import { GhostFigure } from './ghost-figure';
import { readGhost } from './rules/ghost';

const MOST_GHOSTS = 4;

export interface FinishedRun {
  readonly steps: number;
  /** Its commands. */
  readonly log: Uint8Array;
}

/** In seconds. */
export function formatTime(steps: number): string {
  return (steps * STEP).toFixed(2);
}

/** The leader, the player's own best, the time just ahead of that, and then the fastest of the rest. */
function chooseRivals(times: readonly BoardEntry[]): BoardEntry[] {
  const own = times.findIndex(({ isOwn }) => isOwn);
  const wanted = [0, own, own - 1].concat(times.map((_, i) => i));
  return wanted
    .filter((index, i) => times[index] !== undefined && wanted.indexOf(index) === i)
    .slice(0, MOST_GHOSTS)
    .map((index) => times[index]);
}

/** A shown course's board and ghosts. Nothing here holds up a race: what fails is tried again after the next run. */
export class ServerTimes {
  board: Board | null = null;
  /** The leader's is first. */
  ghosts: readonly GhostFigure[] = [];
  state: 'idle' | 'busy' | 'failed' | 'refused' = 'idle';
  /** A best run that the server has not answered for yet. */
  private unsent: FinishedRun | null = null;
  /** By the player and their time. */
  private known = new Map<string, GhostFigure>();

  constructor(
    private readonly account: ServerAccount,
    private readonly flows: FlowRunner,
    private readonly worldId: string,
    /** What the player's own ghost is called. */
    private readonly ownName: string,
  ) {}

  get own(): BoardEntry | undefined {
    return this.board?.times.find(({ isOwn }) => isOwn);
  }

  /** True if it is the player's best. Only such a run is sent. */
  add(run: FinishedRun): boolean {
    const isBest = run.steps < Math.min(this.unsent?.steps ?? Infinity, this.own?.steps ?? Infinity);
    if (isBest) this.unsent = run;
    this.refresh();
    return isBest;
  }

  refresh(): void {
    if (this.state === 'busy') return;
    this.state = 'busy';
    this.flows.inBackground(this.exchange());
  }

  private *exchange(): Work<void> {
    let sent: FinishedRun | null = null;
    try {
      do {
        sent = this.unsent;
        const path = [this.worldId];
        this.board = yield* sent
          ? this.account.call('addTime', path, sent.log)
          : this.account.call('times', path, null);
        if (this.unsent === sent) this.unsent = null;
        yield* this.fetchGhosts(this.board);
      } while (this.unsent);
      this.state = 'idle';
    } catch (error) {
      const isRefused = sent !== null && sent === this.unsent && serverFaultOf(error) === 'badRequest';
      if (isRefused) this.unsent = null;
      this.state = isRefused ? 'refused' : 'failed';
    }
  }

  private *fetchGhosts({ times }: Board): Work<void> {
    const figures = new Map<string, GhostFigure>();
    for (const { player, steps, name, look, isOwn } of chooseRivals(times)) {
      const key = `${player} ${steps}`;
      const ghost =
        this.known.get(key)?.ghost ??
        readGhost(yield* this.account.call('ghost', [this.worldId, player], null));
      figures.set(key, new GhostFigure(ghost, isOwn ? this.ownName : name, look));
    }
    this.known = figures;
    this.ghosts = Array.from(figures.values());
  }
}
