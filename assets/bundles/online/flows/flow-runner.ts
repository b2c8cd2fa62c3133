import type { OnlineSession } from '../../../scripts/client/bundles/online-exports';
import type { OnProgress } from '../../../scripts/core/slices';
import { type Ended, promiseOf, Task, type Work } from '../../../scripts/core/work';
import type { Platform } from '../../../scripts/ports/platform';
import { serverFaultOf } from '../../../scripts/protocol/online/membership';
import { packMismatchOf } from '../wire/pack-match';
import { faultOf } from '../../../scripts/storage/faults';
import type { Waiting } from '../../../scripts/ui/screens/sharing-context';
import { fillIn, type StringKey } from '../../../scripts/ui/strings/strings';
import { mayPass } from '../account/api-client';

/** Most requests end sooner than this, and a bar for them would only flash. */
const QUIET_MS = 400;
/** Work that cannot tell how far it has got fills its bar again at this interval. */
const SWEEP_MS = 1500;
const POLL_MS = 5;

export const FLOW_CANCELLED = new Error('The request to the server was cancelled.');

/** Something that the player asked for and that needs the server. */
export interface Flow {
  /** Default `contacting`. */
  readonly label?: StringKey;
  /** The milliseconds before its bar shows. With 0, nothing else can be tapped from the start. */
  readonly quietMs?: number;
  work(onProgress: OnProgress): Work<void>;
  /** Called after a failure or a cancel, before the player is told. */
  failed?(error: Error): void;
}

/** Runs what needs the server. The player's flows run one at a time, behind a bar that can cancel them. */
export class FlowRunner {
  /** Every task that is running, with whoever hears of its end. */
  private readonly tasks = new Map<Task, Ended>();
  private flowTask: Task | null = null;
  private isClosed = false;

  constructor(
    private readonly platform: Platform,
    private readonly session: OnlineSession,
    /** Nobody could close a dialog, so none is opened. */
    private readonly isHeadless: boolean,
  ) {}

  get isBusy(): boolean {
    return this.tasks.size > 0;
  }

  /** A flow that is asked for during another is ignored, as a second tap on a button should be. */
  start(flow: Flow): void {
    if (this.flowTask || this.isClosed) return;
    const { platform } = this;
    const { screens } = this.session.ui;
    const { label = 'contacting', quietMs = QUIET_MS } = flow;
    let progress: number | null = null;
    const share = (): number => progress ?? (platform.date() % SWEEP_MS) / SWEEP_MS;
    const bar: Waiting = { label, share, cancel: () => this.cancel() };
    const showBar = (): void => void (this.isHeadless || screens.showProgress(bar));
    const stopTimer = platform.after(quietMs, showBar);
    if (quietMs === 0) showBar();
    this.flowTask = this.add(
      flow.work((done) => (progress = done)),
      (error) => {
        stopTimer();
        this.flowTask = null;
        if (screens.waiting === bar) screens.showProgress(null);
        if (!error || this.isClosed) return;
        flow.failed?.(error);
        if (error !== FLOW_CANCELLED) this.report(error, () => this.start(flow));
      },
    );
    this.flowTask.rush();
  }

  /** Stops the player's flow, if there is one. */
  cancel(): void {
    if (this.flowTask) this.abandon(this.flowTask);
  }

  /** For work that nobody waits for, whose failure does no harm. */
  inBackground(work: Work<unknown>): void {
    this.perform(work).catch(() => undefined);
  }

  /** For scripts, which get an error and no dialog. */
  perform<T>(work: Work<T>): Promise<T> {
    return promiseOf(work, (whole, ended) =>
      this.isClosed ? ended(FLOW_CANCELLED) : this.add(whole, ended).rush(),
    );
  }

  /** For scripts: resolves once nothing is running, whether or not frames are. */
  async finish(): Promise<void> {
    while (this.isBusy) {
      await this.session.worlds.finish();
      await new Promise<void>((resolve) => this.platform.after(POLL_MS, resolve));
    }
    await this.session.worlds.finish();
  }

  /** Tells the player what went wrong, and offers `retry` if that may help. */
  report(error: Error, retry: () => void): void {
    const { screens } = this.session.ui;
    const fault = serverFaultOf(error);
    if (this.isHeadless) return;
    // The message that the player gets does not say what this was.
    if (!fault && faultOf(error) === 'failed') this.platform.warn(error.stack ?? error.message);
    const mayHelp = mayPass(error) || fault === 'roomFull' || fault === 'loginFailed';
    const packs = packMismatchOf(error);
    screens.tell({
      text: packs
        ? fillIn(screens.say(`${packs.problem}Packs` as const), packs.names.join(', '))
        : screens.say(fault ? (`${fault}Server` as const) : (`${faultOf(error)}Fault` as const)),
      confirm: mayHelp ? { label: 'retry', act: retry } : undefined,
    });
  }

  /** Stops everything, for good. */
  close(): void {
    this.isClosed = true;
    for (const task of Array.from(this.tasks.keys())) this.abandon(task);
  }

  private add(work: Work<void>, ended: Ended): Task {
    const task: Task = new Task(work, (error) => this.end(task, error));
    this.tasks.set(task, ended);
    return task;
  }

  private abandon(task: Task): void {
    task.abandon();
    this.end(task, FLOW_CANCELLED);
  }

  private end(task: Task, error: Error | null): void {
    const ended = this.tasks.get(task);
    this.tasks.delete(task);
    ended?.(error);
    this.session.ui.rebuild();
  }
}
