import type { Platform } from '../../ports/platform';
import type { Card } from '../../ports/sharing';
import type { Sharing } from '../../ui/screens/sharing-context';
import { Attachments } from './attachments';
import { BlueprintCatalog } from './blueprint-catalog';
import { BlueprintService } from './blueprint-service';
import { cardPicture, FrameCapture } from './frame-capture';
import { LinkOpener } from './link-opener';
import { ProgressQueue } from './progress-queue';
import { pickRelief } from './relief-picture';
import type { SessionParts } from './session-parts';
import { ShareSender } from './share-sender';

/** Wires up all that comes into the game or leaves it: blueprints, files, pictures and links. */
export class SharingService implements Sharing {
  readonly capture = new FrameCapture();
  readonly tasks: ProgressQueue;
  readonly catalog: BlueprintCatalog;
  readonly blueprints: BlueprintService;
  readonly outbox: ShareSender;
  readonly visits: LinkOpener;

  constructor(
    private readonly platform: Platform,
    private readonly session: SessionParts,
  ) {
    this.tasks = new ProgressQueue(session);
    this.catalog = new BlueprintCatalog(platform, session.game.content.blueprints);
    const attachments = new Attachments(session);
    this.blueprints = new BlueprintService(platform, session, this.tasks, this.catalog, attachments);
    this.outbox = new ShareSender(platform, session, this.tasks, this.catalog, attachments, this.capture);
    this.visits = new LinkOpener(session, this.blueprints);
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
    });
  }

  pickRelief(): void {
    pickRelief(this.platform, this.session);
  }

  update(): void {
    const { ui, worlds } = this.session;
    this.visits.update();
    if (!worlds.busy) this.tasks.update();
    // A prepared share holds a picture of several megabytes, so it is not kept past its screens.
    if (this.outbox.prepared && !ui.screens.isAt('share') && !ui.screens.isAt('attach'))
      this.outbox.prepared = null;
  }

  /** For scripts: finishes the work in hand, unless it needs the host to draw. */
  async finish(): Promise<void> {
    const { tasks, capture, platform } = this;
    for (tasks.rush(); tasks.busy && !capture.busy; tasks.rush())
      await new Promise<void>((resolve) => platform.after(1, resolve));
  }

  /** Work that was begun for one world must not end in another. */
  private dropWork(): void {
    this.tasks.cancel();
    this.session.bundlePrompt.cancel();
  }

  /** In a shared world, the platform's own menu sends an invitation to it. */
  private cardForMenu(improve: (card: Card) => void): Card {
    const card = this.session.online.invitations.cardForMenu();
    if (!card) return this.outbox.cardForMenu(improve);
    if (card.picture || this.session.ui.screens.isLoading) improve(card);
    else this.capture.take((picture) => improve({ ...card, picture: picture && cardPicture(picture) }));
    return card;
  }
}
