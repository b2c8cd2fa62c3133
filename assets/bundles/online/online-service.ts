import type { LoadedOnline, OnlineOptions, OnlineSession } from '../../scripts/client/bundles/online-exports';
import { serverAddress } from '../../scripts/client/online/links';
import { UNWATCHED } from '../../scripts/core/slices';
import { call, perform, type Work } from '../../scripts/core/work';
import type { Platform } from '../../scripts/ports/platform';
import type { JoinRoom } from '../../scripts/protocol/online/room-link';
import type { BodyOf } from '../../scripts/protocol/online/server-api';
import type { OnlineStatus } from '../../scripts/ui/screens/online/online-context';
import { Accounts } from './account/accounts';
import { RaceHud } from './courses/race-hud';
import { Races } from './courses/races';
import { TimesMenu } from './courses/times-screen';
import { FlowRunner } from './flows/flow-runner';
import { InvitationSender } from './flows/invitation-sender';
import { ProfileEditor } from './flows/profile-editor';
import { RoomEntry } from './flows/room-entry';
import { WorldAdmin } from './flows/world-admin';
import { arriveIn } from './remote-world';

/** Wires up all that a player does with a server, apart from playing in a room. With no server it only lets them try a course. */
export class OnlineService implements LoadedOnline {
  readonly accounts: Accounts;
  readonly flows: FlowRunner;
  readonly rooms: RoomEntry;
  readonly races: Races;
  readonly invitations: InvitationSender;
  readonly worlds: WorldAdmin;
  readonly profile: ProfileEditor;
  status: OnlineStatus | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly session: OnlineSession,
    { server, isGuest, isHeadless }: OnlineOptions,
  ) {
    const accounts = (this.accounts = new Accounts(platform, session.settings, server, isGuest));
    const flows = (this.flows = new FlowRunner(platform, session, isHeadless));
    const rooms = (this.rooms = new RoomEntry(platform, session, accounts, flows, isHeadless));
    const races = (this.races = new Races(platform, session, accounts, flows, rooms));
    session.ui.layers.overlay = new RaceHud(races, session.ui.screens);
    session.ui.screens.menus.times = new TimesMenu(races);
    this.invitations = new InvitationSender(platform, session, accounts, flows, rooms, races);
    this.worlds = new WorldAdmin(session, accounts, flows, rooms);
    this.profile = new ProfileEditor(session, accounts, flows, rooms);
  }

  get hasServer(): boolean {
    return this.accounts.active !== null;
  }

  /** Call once a frame. */
  update(): void {
    this.races.update();
    if (!this.hasServer) return;
    const status = this.findStatus();
    if (status !== this.status) this.session.ui.rebuild();
    this.status = status;
    this.session.renderer.ownLook = this.profile.account?.look ?? 0;
    this.invitations.update();
  }

  close(): void {
    this.flows.close();
    this.rooms.close();
  }

  async invite(address: string): Promise<string> {
    const { accounts, flows } = this;
    if (this.rooms.current && serverAddress(address) !== accounts.account.api.address)
      throw new Error(`This world is already on the server at ${accounts.account.api.address}.`);
    accounts.useServer(address);
    const [link] = await Promise.all([flows.perform(this.findLink()), flows.finish()]);
    return link;
  }

  setRole(worldId: string, playerId: string, role: BodyOf<'setRole'>['role']): Promise<unknown> {
    return this.flows.perform(this.accounts.account.call('setRole', [worldId, playerId], { role }));
  }

  playRemote(id: string, join: JoinRoom): Promise<void> {
    const { platform, session } = this;
    const arrival = arriveIn(platform, session, id, join, session.game.ownContent);
    return perform(call<void>((reply) => session.worlds.playRemote(arrival, reply)));
  }

  /** Moves the world to the server, unless it is there already. */
  private *findLink(): Work<string> {
    const { invitations } = this;
    const { current } = this.rooms;
    const world = yield* current
      ? this.accounts.account.call('world', [current.id], null)
      : invitations.moveWorld(UNWATCHED);
    return yield* invitations.linkTo(world);
  }

  private findStatus(): OnlineStatus | null {
    const { online } = this.session.game;
    const { currentId } = this.session.worlds;
    if (!online) return currentId !== null && this.worlds.isFallback(currentId) ? 'fallback' : null;
    if (online.state !== 'online') return online.state;
    if (online.isPaused) return 'paused';
    if (online.kind === 'snapshot') return 'snapshot';
    return online.self.role === 'visitor' ? 'visitor' : null;
  }
}
