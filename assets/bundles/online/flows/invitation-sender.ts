import type { OnlineSession } from '../../../scripts/client/bundles/online-exports';
import type { OnProgress } from '../../../scripts/core/slices';
import { call, type Work } from '../../../scripts/core/work';
import type { Bitmap } from '../../../scripts/ports/frame';
import type { Platform } from '../../../scripts/ports/platform';
import type { Card } from '../../../scripts/ports/sharing';
import { serverFault } from '../../../scripts/protocol/online/membership';
import type { BodyOf, ServerWorld } from '../../../scripts/protocol/online/server-api';
import type { Invitation, Invitations } from '../../../scripts/ui/screens/online/online-context';
import type { StringKey } from '../../../scripts/ui/strings/strings';
import { cardPicture } from '../../../scripts/client/sharing/frame-capture';
import type { Accounts } from '../account/accounts';
import { qrModules } from '../baked/qr-code';
import type { Races } from '../courses/races';
import { joinQuery } from '../join-links';
import { uploadWorld } from '../account/upload';
import type { FlowRunner } from './flow-runner';
import { askRoom } from './ask-room';
import type { RoomEntry } from './room-entry';

/** The light border that a scanner needs, in modules. */
const QR_BORDER = 2;

interface PreparedInvitation extends Invitation {
  readonly query: string;
  readonly picture: Bitmap | null;
  note: StringKey | null;
}

/** Puts the world that is being played on the server, to be shown or shared, and sends the links to worlds there. */
export class InvitationSender implements Invitations {
  prepared: PreparedInvitation | null = null;
  /** From the copy that is uploaded until the room is entered. The world stands still, so that no play is lost. */
  isMovingWorld = false;

  constructor(
    private readonly platform: Platform,
    private readonly session: OnlineSession,
    private readonly accounts: Accounts,
    private readonly flows: FlowRunner,
    private readonly rooms: RoomEntry,
    private readonly races: Races,
  ) {}

  get canShow(): boolean {
    const world = this.rooms.current;
    return world === null || world.role === 'owner';
  }

  get canInvite(): boolean {
    const { online } = this.session.game;
    return online === null || (online.kind === 'shared' && online.self.role !== 'visitor');
  }

  show(): void {
    const shown = this.rooms.current;
    if (shown?.kind === 'snapshot') return this.open(shown);
    this.start('uploading', (onProgress) => this.uploadSnapshot(onProgress));
  }

  invite(): void {
    const { worlds, ui } = this.session;
    const { current } = this.rooms;
    if (current) return this.open(current);
    const move = (): void => this.start('uploading', (onProgress) => this.moveWorld(onProgress));
    const shared = this.accounts.account.sharedWorldOf(worlds.currentId ?? '');
    if (!shared) return move();
    ui.screens.tell({
      text: ui.screens.say('inviteAgainQuestion'),
      other: { label: 'shareCopy', act: move },
      confirm: { label: 'sharedWorld', act: () => this.open(shared) },
    });
  }

  open({ id }: ServerWorld): void {
    this.start('contacting', () => this.accounts.account.call('world', [id], null));
  }

  change(changes: Pick<BodyOf<'updateWorld'>, 'allowsCopy' | 'joinRole'>): void {
    const world = this.prepared?.world;
    if (world) this.start('contacting', () => this.accounts.account.call('updateWorld', [world.id], changes));
  }

  renew(): void {
    const { id = '', link: old } = this.prepared?.world ?? {};
    if (old)
      this.start('contacting', () => this.accounts.account.call('renewLink', [id], { old }), 'linkRenewed');
  }

  send(): void {
    const { sharing } = this.platform;
    const { screens } = this.session.ui;
    if (!this.prepared) return;
    sharing.send(this.cardOf(this.prepared), (error) => {
      if (error && sharing.linkTo('') !== null) this.copyLink();
      else if (error) screens.tell({ text: screens.say('notSent') });
    });
  }

  copyLink(): void {
    const { prepared } = this;
    const { ui } = this.session;
    if (!prepared) return;
    this.platform.sharing.copyText(prepared.url, (error) => {
      prepared.note = error ? 'copyByHand' : 'linkCopied';
      ui.rebuild();
      if (error) ui.screens.askText('copyByHand', prepared.url, prepared.url.length, () => undefined);
    });
  }

  /** What the platform's own share menu sends: the link that is on screen, or else that of the room. */
  cardForMenu(): Card | null {
    const world = this.rooms.current;
    if (this.prepared) return this.cardOf(this.prepared);
    if (!world || !this.rooms.isIn(world.id) || this.session.sharing.outbox.prepared) return null;
    return (
      this.races.card() ?? (world.link ? this.cardOf({ world, query: queryOf(world), picture: null }) : null)
    );
  }

  /** Uploads the world on the device, and plays on in its room. If any of that fails, play goes on here. */
  *moveWorld(onProgress: OnProgress): Work<ServerWorld> {
    const { account } = this.accounts;
    const tag = this.session.worlds.currentId;
    let uploaded: ServerWorld | null = null;
    if (tag === null || this.isMovingWorld) throw new Error('No world of this device is being played.');
    this.isMovingWorld = true;
    try {
      // This is asked first, so that nothing is left to fail once the room has been entered.
      yield* account.info();
      const world = (uploaded = yield* uploadWorld(
        account,
        yield* this.packCurrent(),
        { kind: 'shared' },
        onProgress,
      ));
      yield* this.rooms.enter(world);
      account.profile.change(({ fallbacks }) => ({ fallbacks: { ...fallbacks, [tag]: world.id } }));
      uploaded = null;
      return world;
    } finally {
      this.isMovingWorld = false;
      // Play goes on in the device's copy, so the one on the server would soon be out of date.
      if (uploaded) {
        account.forget(uploaded.id);
        this.flows.inBackground(account.call('deleteWorld', [uploaded.id], null));
      }
    }
  }

  /** The address that others reach the server at may differ from ours, as when it is on this very machine. */
  *linkTo(world: ServerWorld): Work<string> {
    if (world.link === null) throw serverFault('forbidden', 'A visitor cannot invite others.');
    return `${(yield* this.accounts.account.info()).publicUrl}/?${queryOf(world)}`;
  }

  /** Call once a frame. A picture takes several megabytes, so it is not kept past its screen. */
  update(): void {
    if (this.prepared && !this.flows.isBusy && !this.session.ui.screens.isAt('invitation'))
      this.prepared = null;
  }

  private start(
    label: StringKey,
    find: (onProgress: OnProgress) => Work<ServerWorld>,
    note: StringKey | null = null,
  ): void {
    const picture = (this.prepared ?? this.session.sharing.outbox.prepared)?.picture ?? null;
    const quietMs = label === 'uploading' ? 0 : undefined;
    this.flows.start({ label, quietMs, work: (onProgress) => this.prepare(find(onProgress), picture, note) });
  }

  private *prepare(finding: Work<ServerWorld>, picture: Bitmap | null, note: StringKey | null): Work<void> {
    const { account } = this.accounts;
    const { screens } = this.session.ui;
    // This is asked first, so that nothing is left to fail once the world has been uploaded.
    yield* account.info();
    const world = account.remember(yield* finding);
    const url = yield* this.linkTo(world);
    const modules = qrModules(url, QR_BORDER);
    this.prepared = { world, url, query: queryOf(world), modules, picture, note };
    screens.open('invitation');
    if (account.profile.isUnsaved) screens.tell({ text: screens.say('profileNotKept') });
  }

  private *uploadSnapshot(onProgress: OnProgress): Work<ServerWorld> {
    const { account } = this.accounts;
    const { remote } = this.session.worlds;
    // The room must first have the owner's last steps, since the snapshot opens at their spot.
    if (remote) yield* askRoom(this.session, (game, done) => game.save(done));
    const file = yield* remote ? account.call('downloadWorld', [remote.id], null) : this.packCurrent();
    const world = yield* uploadWorld(account, file, { kind: 'snapshot' }, onProgress);
    const { bestTrial } = this.races;
    if (!world.race || !bestTrial) return world;
    try {
      const { times } = yield* account.call('addTime', [world.id], bestTrial.log);
      return { ...world, race: { best: times[0]?.steps ?? null } };
    } catch {
      // The course may have been rebuilt since, so that the run no longer finishes. It is shown all the same.
      return world;
    }
  }

  private packCurrent(): Work<Uint8Array> {
    const { worlds } = this.session;
    return call<Uint8Array>((reply) => worlds.pack(worlds.currentId ?? '', reply));
  }

  /** The title holds nothing that a player typed, since a card is not screened. */
  private cardOf({
    world,
    query,
    url,
    picture,
  }: Pick<PreparedInvitation, 'world' | 'query' | 'picture'> & { url?: string }): Card {
    const title = world.race
      ? this.races.titleFor(world.race.best)
      : this.session.ui.screens.say(world.kind === 'shared' ? 'inviteCardTitle' : 'showCardTitle');
    return { title, query, url, picture: picture && cardPicture(picture) };
  }
}

function queryOf({ kind, link, playerId }: ServerWorld): string {
  return joinQuery({ code: link ?? '', near: kind === 'shared' ? playerId : undefined });
}
