import { runFor } from '../core/scheduler';
import type { OnProgress } from '../core/slices';
import { TaskQueue } from '../core/task-queue';
import { call, type Ended, promiseOf, type Work } from '../core/work';
import type { Platform } from '../ports/platform';
import type { Command, Outcome } from '../protocol/commands';
import { CANCELLED, CLOSED } from '../sim/editing/editor';
import type { PendingEdits } from '../sim/saving/autosaver';
import type { Building } from '../ui/screens/context';
import type { ClientGame } from './client-game';

/** Milliseconds of each frame for building. */
export const BUILDING_MS = 5.5;
/** An operation gets a progress bar after this many frames, so that short ones do not flash one. */
const QUIET_FRAMES = 10;
/** A script that runs no frame for this long is waiting for its operation, which is then done at once. */
const PATIENCE_MS = 120;

/**
 * Gives time to building operations, and tells the interface how far they have come. The player's are run by the
 * simulation. A script's may also read or write a file, so they wait in a queue here and send commands in their turn.
 */
export class BuildRunner implements Building, PendingEdits {
  private readonly scripted = new TaskQueue();
  /** How far the script's operation has come with its file, 0 to 1. */
  private fileShare = 0;
  private isCancelled = false;
  private frames = 0;
  /** The frame in which the operation in hand began, and the number that the simulation's editor had begun by then. */
  private beganAt = 0;
  private seenBegun = 0;
  private rushedAt = 0;
  private stopWatching: (() => void) | null = null;

  /** `isRunning` tells whether the host's own loop is running frames, however slowly. */
  constructor(
    private readonly platform: Platform,
    private readonly game: ClientGame,
    private readonly isRunning: () => boolean,
    /** In a room: trades packets with it for a moment, without running a frame. */
    private readonly exchange: () => Promise<void> | undefined,
  ) {}

  get isBusy(): boolean {
    const { online, simulation } = this.game;
    return this.scripted.length > 0 || (online ? online.isEditing : simulation.edits.isBusy);
  }

  get isLong(): boolean {
    return this.progress !== null;
  }

  get isDabbing(): boolean {
    const { online, player } = this.game;
    return (online?.status ?? player.editor).isDabbing;
  }

  /** Whether an operation has begun on the world, and has more of it to visit. */
  get isWriting(): boolean {
    return this.share !== null;
  }

  get progress(): number | null {
    const isNew = !this.scripted.hasBegun && this.begun !== this.seenBegun;
    if (isNew || this.isDabbing || this.frames - this.beganAt <= QUIET_FRAMES) return null;
    return this.share ?? (this.scripted.hasBegun ? this.fileShare : null);
  }

  /** How far the operation on the world has come, whether it runs here or in a room. Null if none has begun. */
  private get share(): number | null {
    const { online, player } = this.game;
    return online ? online.status.editing : player.editor.share;
  }

  /** Changes whenever an operation begins. */
  private get begun(): number {
    const { online, player } = this.game;
    return online ? online.editsBegun : player.editor.begun;
  }

  readonly onFileProgress: OnProgress = (share) => (this.fileShare = share);

  cancel(): void {
    this.isCancelled = true;
    this.game.send({ type: 'cancel' });
  }

  /** For scripts. The work takes its turn, and rejects if it fails or the player cancels it. */
  perform<T>(work: Work<T>): Promise<T> {
    return promiseOf(work, (whole, ended) => {
      const wasIdle = !this.isBusy;
      const begin = (): Work<void> => {
        this.fileShare = 0;
        this.isCancelled = false;
        this.beganAt = this.frames;
        return whole;
      };
      this.scripted.add({ begin, ended });
      if (wasIdle) runFor(this.platform, BUILDING_MS, () => this.step());
      this.watch();
    });
  }

  /** For the work that `perform` is given: sends a command, and waits until it is done. */
  *send(command: Command): Work<Outcome> {
    const { game, scripted } = this;
    this.stopIfCancelled();
    if (!game.isOpen) throw new Error('No world is open.');
    return yield* call<Outcome>((reply) => {
      game.send(command, reply);
      if (scripted.isRushed) game.simulation.edits.rush();
    });
  }

  stopIfCancelled(): void {
    if (this.isCancelled) throw CANCELLED;
  }

  beginFrame(): void {
    const { begun } = this;
    if (begun !== this.seenBegun && !this.scripted.hasBegun) this.beganAt = this.frames;
    this.seenBegun = begun;
    this.frames++;
  }

  /** Does one slice. False if there is none to do now. */
  step(): boolean {
    return this.scripted.step() || this.game.simulation.edits.step();
  }

  /** Does all that has been ordered, at once unless it must wait for the store. */
  rush(): void {
    this.scripted.rush();
    this.game.simulation.edits.rush();
  }

  /** Rushes, and calls back when no operation is under way, or with an error if the world is left first. */
  finish(done: Ended): void {
    const { edits } = this.game.simulation;
    this.scripted.finish((error) => (error ? done(error) : edits.finish(done)));
    edits.rush();
  }

  /** For a world that is being left. What is half done stays so. */
  abandon(): void {
    this.stopWatching?.();
    this.stopWatching = null;
    this.scripted.abandon(CLOSED);
  }

  /** Rushes the operations if no frame comes to run them. */
  private watch(): void {
    const { frames } = this;
    if (!this.isBusy || this.stopWatching) return;
    this.stopWatching = this.platform.after(frames === this.rushedAt ? 0 : PATIENCE_MS, () => {
      this.stopWatching = null;
      const isLeftAlone = this.frames === frames && !this.isRunning();
      this.rushedAt = isLeftAlone ? frames : -1;
      if (isLeftAlone) this.rush();
      else this.watch();
      // A room's answer is read only by a frame or by an exchange, and the script is running no frames.
      if (isLeftAlone) void this.exchange()?.then(() => this.watch());
    });
  }
}
