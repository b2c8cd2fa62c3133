import type { FileStore } from '../../ports/files';
import type { Platform } from '../../ports/platform';
import type { Card } from '../../ports/sharing';
import type { Intent } from '../../protocol/intent';
import { PLAN_KEY } from '../../sim/tools/planned-cell';
import { MemoryStore } from '../../storage/memory-store';
import type { Control } from '../../ui/drawing/widgets';
import type { Sharing } from '../../ui/screens/sharing-context';
import type { BundleExports } from '../bundles/bundle-exports';
import { absentBlueprints } from './absent-blueprints';
import { Attachments } from './attachments';
import type { LoadedBlueprints, SharingParts } from './blueprint-exports';
import { cardPicture, FrameCapture } from './frame-capture';
import { LinkOpener } from './link-opener';
import { ProgressQueue } from './progress-queue';
import { pickRelief } from './relief-picture';
import type { SessionParts } from './session-parts';
import { ShareCards } from './share-cards';

/** After this many seconds of play the bundle is fetched unasked, so that it is there when the network is not. */
const PREFETCH_SECONDS = 60;

/**
 * Wires up all that comes into the game or leaves it: blueprints, files, pictures and links. Links and the platform's
 * own menu work from the start. The rest is in the bundle `blueprints`, which is fetched when it is first needed.
 */
export class SharingService implements Sharing, SharingParts {
  readonly capture = new FrameCapture();
  readonly tasks: ProgressQueue;
  readonly attachments: Attachments;
  readonly cards: ShareCards;
  readonly visits: LinkOpener;
  files: FileStore;
  loaded: LoadedBlueprints | null = null;
  private absent: LoadedBlueprints | null = null;
  private quietDownload: Promise<void> | null = null;
  /** The time of play at which it is next fetched unasked, and whether a plan may bring that forward. */
  private prefetchAt = PREFETCH_SECONDS;
  private hasTriedForPlan = false;

  constructor(
    private readonly platform: Platform,
    private readonly session: SessionParts,
  ) {
    this.files = platform.files;
    this.tasks = new ProgressQueue(session);
    this.attachments = new Attachments(session);
    this.cards = new ShareCards(session, this.attachments, this.capture);
    this.visits = new LinkOpener(session, (blueprint) =>
      this.fetchQuietly(({ blueprints }) => blueprints.keepQuietly(blueprint)),
    );
    platform.sharing.listen({
      shownWith: (query) => {
        // A temporary world belongs to another game, which a friend's link must not replace.
        if (session.isTemporary) return;
        if (!this.visits.hearWhileRunning(query)) return session.online.hear(query, () => this.dropWork());
        session.online.flows.cancel();
        this.dropWork();
      },
      fileDropped: (file) => this.blueprints.importFile(file),
      cardWanted: (improve) => this.cardForMenu(improve),
      // It is never an invitation, which would let everyone who sees it into a shared world.
      postWanted: () => this.cards.cardAtOnce(this.outbox.prepared),
    });
  }

  get blueprints(): LoadedBlueprints['blueprints'] {
    return this.parts.blueprints;
  }

  get outbox(): LoadedBlueprints['outbox'] {
    return this.parts.outbox;
  }

  /** Whether `finish` has anything to wait for. */
  get isBusy(): boolean {
    return this.tasks.busy || this.quietDownload !== null;
  }

  whenLoaded(act: (loaded: LoadedBlueprints) => void): void {
    if (this.loaded) return act(this.loaded);
    const bundle = this.session.bundlePrompt.request('blueprints', () => this.whenLoaded(act));
    if (bundle) act(this.start(bundle));
  }

  /** For a browser that allows no storage, as the game starts: blueprints then last as long as worlds do. */
  doWithoutStorage(): void {
    this.files = new MemoryStore();
  }

  pickRelief(): void {
    pickRelief(this.platform, this.session);
  }

  planControls(usesTouch: boolean, others: readonly Control[]): Control[] {
    return this.parts.planControls(usesTouch, others);
  }

  /** Call once a frame, before the rules see the intent, since a tap on a blueprint's ghost is not for them. */
  updatePlan(intent: Intent, seconds: number): void {
    const { game, playTime } = this.session;
    if (this.loaded) return this.loaded.updatePlan(intent, seconds);
    const isNeeded =
      !this.hasTriedForPlan && game.isOpen && game.player.memory.recall(PLAN_KEY) !== undefined;
    if (!isNeeded && playTime < this.prefetchAt) return;
    this.hasTriedForPlan ||= isNeeded;
    this.prefetchAt = this.hasTriedForPlan ? playTime + PREFETCH_SECONDS : Infinity;
    this.fetchQuietly(() => this.loaded?.updatePlan(intent, 0));
  }

  update(): void {
    const { ui, worlds } = this.session;
    this.visits.update();
    if (!worlds.busy) this.tasks.update();
    // A prepared share holds a picture of several megabytes, so it is not kept past its screens.
    if (this.loaded?.outbox.prepared && !ui.screens.isAt('share') && !ui.screens.isAt('attach'))
      this.outbox.prepared = null;
  }

  /** For scripts: finishes the work in hand, unless it needs the host to draw. */
  async finish(): Promise<void> {
    const { tasks, capture, platform } = this;
    if (this.quietDownload) await this.quietDownload;
    for (tasks.rush(); tasks.busy && !capture.busy; tasks.rush())
      await new Promise<void>((resolve) => platform.after(1, resolve));
  }

  private get parts(): LoadedBlueprints {
    return this.loaded ?? (this.absent ??= absentBlueprints(this.platform, (act) => this.whenLoaded(act)));
  }

  private start({ startBlueprints }: BundleExports['blueprints']): LoadedBlueprints {
    return (this.loaded ??= startBlueprints(this.platform, this.session, this));
  }

  /** With no bar, and no message if it fails. */
  private fetchQuietly(act: (loaded: LoadedBlueprints) => void): void {
    const download: Promise<void> = new Promise<void>((resolve) =>
      this.session.bundles.load('blueprints', (_, bundle) => {
        if (bundle) act(this.start(bundle));
        resolve();
      }),
    ).then(() => void (this.quietDownload === download && (this.quietDownload = null)));
    this.quietDownload = download;
  }

  /** Work that was begun for one world must not end in another. */
  private dropWork(): void {
    this.tasks.cancel();
    this.session.bundlePrompt.cancel();
  }

  /** In a shared world, the platform's own menu sends an invitation to it. */
  private cardForMenu(improve: (card: Card) => void): Card {
    const card = this.session.online.invitations.cardForMenu();
    if (!card) return this.cards.cardForMenu(this.outbox.prepared, improve);
    if (card.picture || this.session.ui.screens.isLoading) improve(card);
    else this.capture.take((picture) => improve({ ...card, picture: picture && cardPicture(picture) }));
    return card;
  }
}
