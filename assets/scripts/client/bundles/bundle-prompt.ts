import type { BundleName } from '../../ports/bundles';
import type { Platform } from '../../ports/platform';
import type { Navigator } from '../../ui/screens/navigator';
import type { Waiting } from '../../ui/screens/sharing-context';
import type { BundleExports } from './bundle-exports';
import type { BundleLoader } from './bundle-loader';

/** Not every host reports how much has arrived, so the bar just fills again at this interval. */
const SWEEP_MS = 1500;

/** The wait for land is part of opening a world, which has its own screen and messages. */
type AskedFor = Exclude<BundleName, 'wilds'>;

type Screens = Pick<Navigator, 'waiting' | 'showProgress' | 'tell' | 'say'>;

interface Action {
  readonly again: () => void;
  readonly gaveUp?: () => void;
}

/**
 * Gets a bundle for something that the player asked for: shows the wait, and offers a retry if it fails.
 * No work is begun until the bundle is there, so a slow download holds up no queue and no save.
 */
export class BundlePrompt {
  /** For each bundle on its way, the actions that wait for it. */
  private readonly pending = new Map<BundleName, Action[]>();
  private readonly waiters: (() => void)[] = [];
  private bar: Waiting | null = null;

  constructor(
    private readonly platform: Pick<Platform, 'now' | 'warn'>,
    private readonly loader: BundleLoader,
    /** The interface is made later, so nothing may keep it at construction. */
    private readonly session: { readonly ui: { readonly screens: Screens } },
  ) {}

  get busy(): boolean {
    return this.pending.size > 0;
  }

  isWaitingFor(name: BundleName): boolean {
    return this.pending.has(name);
  }

  /**
   * The bundle, if it is there. Otherwise null, and `again` is called once it is. `gaveUp` is called if the player
   * cancels or the download fails, after which a retry may still call `again`.
   */
  request<Name extends AskedFor>(
    name: Name,
    again: () => void,
    gaveUp?: () => void,
  ): BundleExports[Name] | null {
    const others = this.pending.get(name);
    if (others) {
      others.push({ again, gaveUp });
      return null;
    }
    const actions = [{ again, gaveUp }];
    let hasReplied = false;
    let atOnce: BundleExports[Name] | null = null;
    let isLate = false;
    this.loader.load(name, (error, offered) => {
      hasReplied = true;
      if (isLate) this.ended(name, actions, error);
      else if (error) this.offerRetry(name, actions, error);
      else atOnce = offered ?? null;
    });
    if (hasReplied) return atOnce;
    isLate = true;
    this.pending.set(name, actions);
    this.showBar();
    return null;
  }

  /** Forgets what was asked for. The download cannot be stopped, and serves the next request. */
  cancel(): void {
    const dropped = Array.from(this.pending.values());
    this.pending.clear();
    this.stopWaiting();
    for (const actions of dropped) actions.forEach(({ gaveUp }) => gaveUp?.());
  }

  /** For scripts: resolves when nothing is being waited for. */
  finish(): Promise<void> {
    return new Promise((resolve) => (this.busy ? this.waiters.push(resolve) : resolve()));
  }

  private ended(name: AskedFor, actions: readonly Action[], error: Error | null): void {
    if (this.pending.get(name) !== actions) return;
    this.pending.delete(name);
    if (!this.busy) this.stopWaiting();
    if (error) this.offerRetry(name, actions, error);
    else actions.forEach(({ again }) => again());
  }

  private offerRetry(name: AskedFor, actions: readonly Action[], error: Error): void {
    const { screens } = this.session.ui;
    this.platform.warn(error.message);
    actions.forEach(({ gaveUp }) => gaveUp?.());
    screens.tell({
      text: screens.say(`${name}NotLoaded` as const),
      confirm: { label: 'retry', act: () => actions.forEach(({ again }) => again()) },
    });
  }

  private showBar(): void {
    const { screens } = this.session.ui;
    if (screens.waiting) return;
    const began = this.platform.now();
    const share = (): number => ((this.platform.now() - began) % SWEEP_MS) / SWEEP_MS;
    this.bar = { label: 'downloading', share, cancel: () => this.cancel() };
    screens.showProgress(this.bar);
  }

  private stopWaiting(): void {
    const { screens } = this.session.ui;
    // Other work may have put up a bar of its own since.
    if (this.bar && screens.waiting === this.bar) screens.showProgress(null);
    this.bar = null;
    this.waiters.splice(0).forEach((resolve) => resolve());
  }
}
