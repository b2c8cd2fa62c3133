import { call, type Callback, type Work } from '../../core/work';
import type { ProfileStore } from '../../ports/network';
import type { Platform } from '../../ports/platform';
import type { Query } from '../../ports/sharing';
import type { Online, OnlineStatus } from '../../ui/screens/online/online-context';
import type { BundleExports } from '../bundles/bundle-exports';
import type { BundleLoader } from '../bundles/bundle-loader';
import type { BundlePrompt } from '../bundles/bundle-prompt';
import type { LoadedOnline, OnlineOptions, OnlineParts, OnlineSession } from '../bundles/online-exports';
import { WORLD_OPTIONS } from '../worlds/world-options';
import { absentOnline } from './absent-online';
import { chosenServer } from './links';

/** The interface is made later, so nothing may keep it at construction. */
interface Connected extends OnlineSession {
  readonly bundles: BundleLoader;
  readonly bundlePrompt: BundlePrompt;
}

/** As much of the bundle's `ServerRecord` as says whether the bundle is wanted. */
type Remembered = { readonly playing?: unknown } | undefined;

/** The way to all that needs a server. It fetches the online bundle when that is first needed. */
export class OnlineGateway implements Online {
  /** Those of the bundle, or of a stand-in until it has come. */
  private parts: OnlineParts;
  private loaded: LoadedOnline | null = null;
  private readonly address: string | null;
  /** The last link that was heard without the bundle. WeChat repeats it whenever the game comes to the front. */
  private heard: { readonly code: string; mayOffer: boolean } | null = null;
  private quietDownload: Promise<void> | null = null;
  private isClosed = false;
  private wasOnStart = false;

  constructor(
    private readonly platform: Platform,
    private readonly session: Connected,
    private readonly options: OnlineOptions,
  ) {
    this.address = chosenServer(platform.network.pageServer, options.server);
    this.parts = absentOnline(this, this.address !== null);
  }

  get hasServer(): boolean {
    return this.parts.hasServer;
  }

  get status(): OnlineStatus | null {
    return this.parts.status;
  }

  get flows(): OnlineParts['flows'] {
    return this.parts.flows;
  }

  get rooms(): OnlineParts['rooms'] {
    return this.parts.rooms;
  }

  get invitations(): OnlineParts['invitations'] {
    return this.parts.invitations;
  }

  get worlds(): OnlineParts['worlds'] {
    return this.parts.worlds;
  }

  get profile(): OnlineParts['profile'] {
    return this.parts.profile;
  }

  /** Shows the wait, and offers a retry. `gaveUp` hears of a failure or a cancel. */
  whenLoaded(act: (parts: OnlineParts) => void, gaveUp?: () => void): void {
    if (this.isClosed) return;
    if (this.loaded) return act(this.loaded);
    const bundle = this.session.bundlePrompt.request('online', () => this.whenLoaded(act, gaveUp), gaveUp);
    if (bundle) act(this.start(bundle));
  }

  /** For scripts, which get an error and no dialog. */
  need(): Work<LoadedOnline> {
    return call<LoadedOnline>((reply) => this.load(reply));
  }

  /** Replies at once if the bundle is there. */
  load(reply: Callback<LoadedOnline>): void {
    this.session.bundles.load('online', (error, bundle) => {
      if (this.isClosed) reply(new Error('The game has been closed.'));
      else reply(error, bundle && this.start(bundle));
    });
  }

  fetchQuietly(): void {
    if (this.loaded || this.quietDownload || !this.remembered().some(Boolean)) return;
    const download = new Promise<void>((resolve) =>
      this.load((_, loaded) => {
        if (this.session.ui.screens.isAt('worlds')) loaded?.worlds.refresh();
        resolve();
      }),
    );
    this.quietDownload = download.then(() => void (this.quietDownload = null));
  }

  /** Only a launch that leads into a room waits for the bundle. If that does not come, `startAlone` is called. */
  launch(query: Query, startAlone: () => void): void {
    const asksForOther = WORLD_OPTIONS.some((name) => query[name] !== undefined);
    const returns = !asksForOther && this.remembered().some((record) => record?.playing);
    if (query.join !== undefined) this.heard = { code: query.join, mayOffer: this.hasServer };
    if (!this.hasServer || (!this.heard && !returns)) {
      this.fetchQuietly();
      startAlone();
      return this.heard ? this.tellOfNoServer() : undefined;
    }
    let fallBack: (() => void) | null = startAlone;
    const gaveUp = (): void => {
      if (!this.isClosed) fallBack?.();
      fallBack = null;
    };
    this.whenLoaded(({ rooms }) => rooms.launch(query, fallBack), gaveUp);
  }

  /** For a query that arrives while the game is running. `dropWork` is called if a world is about to be entered. */
  hear(query: Query, dropWork: () => void): void {
    const { heard, session } = this;
    const { screens } = session.ui;
    if (query.join === undefined) return;
    if (this.loaded?.hasServer) return this.rooms.hear(query) ? dropWork() : undefined;
    const follow = (): void => {
      dropWork();
      this.whenLoaded(({ rooms }) => rooms.hear(query));
    };
    if (query.join !== heard?.code) {
      this.heard = { code: query.join, mayOffer: this.hasServer };
      return this.hasServer ? follow() : this.tellOfNoServer();
    }
    // A second tap on the same card cannot be told from a return to the game, so the player is asked, once.
    if (!heard.mayOffer || session.bundlePrompt.busy || screens.dialog) return;
    heard.mayOffer = false;
    screens.tell({ text: screens.say('followAgainQuestion'), confirm: { label: 'enter', act: follow } });
  }

  /** Whether `finish` has anything to wait for, apart from the worlds. */
  get isBusy(): boolean {
    return this.session.bundlePrompt.isWaitingFor('online') || this.flows.isBusy;
  }

  /** For scripts: resolves once the bundle is not on its way, and nothing is running. */
  async finish(): Promise<void> {
    const { bundlePrompt, worlds } = this.session;
    if (bundlePrompt.isWaitingFor('online')) await bundlePrompt.finish();
    await (this.loaded ? this.flows.finish() : worlds.finish());
  }

  /** Call once a frame. */
  update(): void {
    const { game } = this.session;
    // The bundle has the races, and offers one to whoever stands on a start.
    const isOnStart = !this.loaded && game.isOpen && game.isOnCourseStart;
    if (isOnStart && !this.wasOnStart) this.whenLoaded(() => undefined);
    this.wasOnStart = isOnStart;
    this.parts.update();
  }

  close(): void {
    this.isClosed = true;
    this.parts.close();
  }

  private start(bundle: BundleExports['online']): LoadedOnline {
    this.parts = this.loaded ??= bundle.startOnline(this.platform, this.session, this.options);
    this.session.ui.rebuild();
    return this.loaded;
  }

  /** What the device, and this window as a guest, remember of the server. */
  private remembered(): Remembered[] {
    const { address } = this;
    const { profile, guestProfile } = this.platform.network;
    return address === null ? [] : [profile, guestProfile].map((store) => recordIn(store, address));
  }

  private tellOfNoServer(): void {
    const { screens } = this.session.ui;
    screens.tell({ text: screens.say('noServer') });
  }
}

function recordIn(store: ProfileStore | null, address: string): Remembered {
  try {
    return (JSON.parse(store?.read() ?? '') as { servers: Record<string, Remembered> }).servers[address];
  } catch {
    return undefined;
  }
}
