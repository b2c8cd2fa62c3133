import type { Blueprint } from '../../../scripts/protocol/blueprint';
import type { Bitmap } from '../../../scripts/ports/frame';
import type { Platform } from '../../../scripts/ports/platform';
import { makeCard } from './blueprint-library';
import { buildFaultOf } from '../../../scripts/storage/exchange/build-faults';
import { LONGEST_LINK_CODE, toShareCode } from '../../../scripts/storage/blueprints/share-code';
import { progressStage, type OnProgress } from '../../../scripts/core/slices';
import { faultOf } from '../../../scripts/storage/faults';
import { call, type Work } from '../../../scripts/core/work';
import type { Outbox, PreparedShare, CatalogEntry } from '../../../scripts/ui/screens/sharing-context';
import type { StringKey } from '../../../scripts/ui/strings/strings';
import type { Attachment, Attachments } from '../../../scripts/client/sharing/attachments';
import type { BlueprintCatalog } from './blueprint-catalog';
import type { ProgressQueue } from '../../../scripts/client/sharing/progress-queue';
import { explainBuildFault } from './fault-texts';
import { cardPicture, type FrameCapture } from '../../../scripts/client/sharing/frame-capture';
import type { ShareCards } from '../../../scripts/client/sharing/share-cards';
import type { SessionParts } from '../../../scripts/client/sharing/session-parts';

const PREVIEW_PIXELS = 360;

interface Packed extends PreparedShare {
  readonly picture: Bitmap | null;
  readonly query: string;
  readonly code: string;
  note: StringKey | null;
}

/**
 * Packs a share first, and sends it from the share screen. Browsers share and copy only within a tap, which
 * leaves no time to draw a frame or encode a blueprint.
 */
export class ShareSender implements Outbox {
  prepared: Packed | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly session: SessionParts,
    private readonly tasks: ProgressQueue,
    private readonly catalog: BlueprintCatalog,
    private readonly attachments: Attachments,
    private readonly capture: FrameCapture,
    private readonly cards: ShareCards,
  ) {}

  get sends(): boolean {
    return this.platform.sharing.sends;
  }

  get hasLinks(): boolean {
    return this.platform.sharing.linkTo('') !== null;
  }

  pack(from: PreparedShare['from'], blueprintId?: string): void {
    this.run((onProgress) => this.prepare(from, blueprintId, onProgress));
  }

  chooseAttachment(): void {
    this.run(() => this.catalog.refresh());
    this.session.ui.screens.open('attach');
  }

  attach(blueprintId: string | null): void {
    const { prepared } = this;
    if (prepared) this.run((onProgress) => this.reattach(prepared, blueprintId, onProgress));
  }

  send(): void {
    const { prepared } = this;
    if (!prepared) return;
    this.platform.sharing.send(this.cards.cardOf(prepared.query, prepared.picture), (error) => {
      if (!error) return;
      if (this.hasLinks) this.copyLink();
      else this.tell('notSent');
    });
  }

  copyLink(): void {
    this.copy(this.platform.sharing.linkTo(this.prepared?.query ?? '') ?? '', 'linkCopied');
  }

  copyCode(): void {
    this.copy(this.prepared?.code ?? '', 'codeCopied');
  }

  savePicture(): void {
    this.save(this.prepared?.picture ?? null, () => this.note('pictureSaved'));
  }

  takePhoto(): void {
    if (this.capture.busy) return;
    this.capture.take((picture) => this.save(picture, () => this.session.ui.notify('pictureSaved')));
  }

  private run(work: (onProgress: OnProgress) => Work<void>): void {
    if (this.tasks.busy) return;
    const explain = (error: Error): string => explainBuildFault(this.session.ui.screens, error);
    this.tasks.add({ label: 'packing', work, explain });
  }

  private *prepare(
    from: PreparedShare['from'],
    blueprintId: string | undefined,
    onProgress: OnProgress,
  ): Work<void> {
    const picture = yield* call<Bitmap | null>((reply) => this.capture.take((taken) => reply(null, taken)));
    const attachment = blueprintId ? yield* this.load(blueprintId, onProgress) : this.attachments.current;
    const preview = picture && cardPicture(picture, PREVIEW_PIXELS);
    yield* this.fill({ from, picture, preview }, attachment, onProgress);
  }

  private *reattach(prepared: Packed, blueprintId: string | null, onProgress: OnProgress): Work<void> {
    yield* this.fill(prepared, blueprintId ? yield* this.load(blueprintId, onProgress) : null, onProgress);
  }

  private *load(id: string, onProgress: OnProgress): Work<Attachment> {
    return {
      blueprint: yield* this.catalog.load(id, progressStage(onProgress, 0, 0.3)),
      entry: this.catalog.find(id),
    };
  }

  /** Prepares the share, and opens the screen that shows it. */
  private *fill(
    { from, picture, preview }: Pick<Packed, 'from' | 'picture' | 'preview'>,
    attachment: Attachment | null,
    onProgress: OnProgress,
  ): Work<void> {
    let code = '';
    try {
      if (attachment) code = yield* toShareCode(attachment.blueprint, progressStage(onProgress, 0.3, 1));
    } catch (error) {
      if (!buildFaultOf(error)) throw error;
    }
    const fits = code.length <= LONGEST_LINK_CODE;
    this.prepared = {
      from,
      picture,
      preview,
      attachment: attachment && (attachment.entry ?? (yield* this.describeHeld(attachment.blueprint))),
      query: this.cards.queryWith(fits ? code : ''),
      code,
      cargo: !attachment ? 'none' : code === '' ? 'tooLarge' : fits ? 'inLink' : 'asCode',
      note: null,
    };
    this.session.ui.screens.open('share');
  }

  private *describeHeld(blueprint: Blueprint): Work<CatalogEntry> {
    const card = yield* makeCard(blueprint, this.session.ui.screens.say('heldBlueprint'), 0);
    return { id: '', card, problem: null };
  }

  private copy(text: string, done: StringKey): void {
    this.platform.sharing.copyText(text, (error) => {
      if (!error) return this.note(done);
      this.note('copyByHand');
      this.session.ui.screens.askText('copyByHand', text, text.length, () => undefined);
    });
  }

  private save(picture: Bitmap | null, done: () => void): void {
    if (!picture) return this.tell('pictureNotSaved');
    const name = `fangcun-${Math.floor(this.platform.date() / 1000).toString(36)}`;
    this.platform.sharing.savePicture(name, picture, (error) =>
      error ? this.tell(faultOf(error) === 'refused' ? 'refusedFault' : 'pictureNotSaved') : done(),
    );
  }

  private note(key: StringKey): void {
    if (this.prepared) this.prepared.note = key;
    this.session.ui.rebuild();
  }

  private tell(key: StringKey): void {
    const { screens } = this.session.ui;
    screens.tell({ text: screens.say(key) });
  }
}
