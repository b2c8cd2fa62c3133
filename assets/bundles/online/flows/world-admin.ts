import type { OnlineSession } from '../../../scripts/client/bundles/online-exports';
import { call, type Work } from '../../../scripts/core/work';
import type { PickedFile } from '../../../scripts/ports/files';
import type { BodyOf, DailySnapshot, Member, ServerWorld } from '../../../scripts/protocol/online/server-api';
import type { ServerWorlds } from '../../../scripts/ui/screens/online/online-context';
import type { Accounts } from '../account/accounts';
import { attemptId } from '../account/api-client';
import { uploadWorld } from '../account/upload';
import type { FlowRunner } from './flow-runner';
import { askRoom } from './ask-room';
import type { RoomEntry } from './room-entry';

/** Does what the screens of a world on the server ask: its members, its past days, its copies and its end. */
export class WorldAdmin implements ServerWorlds {
  members: readonly Member[] = [];
  days: readonly DailySnapshot[] = [];

  constructor(
    private readonly session: OnlineSession,
    private readonly accounts: Accounts,
    private readonly flows: FlowRunner,
    private readonly rooms: RoomEntry,
  ) {}

  get list(): readonly ServerWorld[] {
    return this.accounts.active?.worlds ?? [];
  }

  refresh(): void {
    const { active } = this.accounts;
    active?.profile.reload();
    if (active?.profile.record) this.flows.inBackground(active.refreshWorlds());
  }

  /** A guest's window lists the same worlds of the device, so it asks the device's own account too. */
  isFallback(localId: string): boolean {
    return Boolean(this.sharedWorldOf(localId) ?? this.accounts.own?.sharedWorldOf(localId));
  }

  sharedWorldOf(localId: string): ServerWorld | null {
    return this.accounts.active?.sharedWorldOf(localId) ?? null;
  }

  backUp(localId: string): void {
    const { worlds, ui } = this.session;
    const { account } = this.accounts;
    this.flows.start({
      label: 'uploading',
      quietMs: 0,
      *work(onProgress) {
        const file = yield* call<Uint8Array>((reply) => worlds.pack(localId, reply));
        yield* uploadWorld(account, file, { kind: 'backup' }, onProgress);
        // Only on WeChat does the account outlive the device's storage.
        ui.screens.tell({
          text: ui.screens.say(
            account.profile.record?.account?.isWeChat ? 'backedUpOnline' : 'backedUpAsGuest',
          ),
        });
      },
    });
  }

  download({ id, kind }: ServerWorld): void {
    const { worlds, ui } = this.session;
    const { account } = this.accounts;
    this.flows.start({
      label: 'downloading',
      quietMs: 0,
      *work() {
        const bytes = yield* account.call('downloadWorld', [id], null);
        ui.screens.open('worlds');
        const file: PickedFile = { name: id, size: bytes.length, read: (reply) => reply(null, bytes) };
        worlds.restoreFrom(file, kind === 'backup' ? 'backup' : 'copy');
      },
    });
  }

  rename({ id }: ServerWorld, name: string): void {
    const { account } = this.accounts;
    this.flows.start({
      *work() {
        account.remember(yield* account.call('updateWorld', [id], { name }));
      },
    });
  }

  remove({ id, role }: ServerWorld): void {
    const { account } = this.accounts;
    const { rooms } = this;
    const { worlds, ui } = this.session;
    this.flows.start({
      *work() {
        yield* rooms.leaveBy(
          id,
          role === 'owner' ? account.call('deleteWorld', [id], null) : account.call('leaveWorld', [id], {}),
        );
        account.forget(id);
        worlds.refresh();
        ui.screens.open('worlds');
      },
    });
  }

  showMembers(world: ServerWorld): void {
    this.flows.start({ work: () => this.openMembers(world) });
  }

  setRole(world: ServerWorld, playerId: string, role: BodyOf<'setRole'>['role']): void {
    this.changeMember(world, () => this.accounts.account.call('setRole', [world.id, playerId], { role }));
  }

  removeMember(world: ServerWorld, playerId: string): void {
    this.changeMember(world, () => this.accounts.account.call('removeMember', [world.id, playerId], null));
  }

  /** A rollback is done by the room, so the owner enters it first if need be, and sees the result. */
  rollBack(world: ServerWorld, playerId: string, minutes: number): void {
    const { rooms, session } = this;
    this.flows.start({
      label: 'rollingBack',
      quietMs: 0,
      *work() {
        if (!rooms.isIn(world.id)) yield* rooms.enter(world);
        yield* askRoom(session, (game, done) => game.rollBack(playerId, minutes, done));
        if (!session.ui.screens.isLoading) session.ui.screens.open('play');
        session.ui.screens.tell({ text: session.ui.screens.say('rolledBack') });
      },
    });
  }

  showDays(world: ServerWorld): void {
    this.flows.start({ work: () => this.openDays(world) });
  }

  restoreDay(world: ServerWorld, dayId: number): void {
    const { account } = this.accounts;
    const { screens } = this.session.ui;
    // Trying again after a lost answer must not restore it twice.
    const attempt = attemptId();
    this.flows.start({
      *work() {
        yield* account.call('restoreDailySnapshot', [world.id, dayId], { attempt });
        screens.open('serverWorld', { id: world.id });
        screens.notify('dayRestored');
      },
    });
  }

  private changeMember(world: ServerWorld, change: () => Work<unknown>): void {
    const reload = (): Work<void> => this.loadMembers(world);
    this.flows.start({
      *work() {
        yield* change();
        yield* reload();
      },
    });
  }

  private *loadMembers({ id }: ServerWorld): Work<void> {
    this.members = (yield* this.accounts.account.call('listMembers', [id], null)).members;
  }

  private *openMembers(world: ServerWorld): Work<void> {
    yield* this.loadMembers(world);
    this.session.ui.screens.open('members', { world });
  }

  private *openDays(world: ServerWorld): Work<void> {
    this.days = (yield* this.accounts.account.call('listDailySnapshots', [world.id], null)).snapshots;
    this.session.ui.screens.open('days', { world });
  }
}
