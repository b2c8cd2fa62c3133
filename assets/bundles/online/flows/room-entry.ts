import * as v from 'valibot';
import type { OnlineSession } from '../../../scripts/client/bundles/online-exports';
import type { Callback, Work } from '../../../scripts/core/work';
import type { Platform } from '../../../scripts/ports/platform';
import type { Query } from '../../../scripts/ports/sharing';
import { type ServerFault, serverFault, serverFaultOf } from '../../../scripts/protocol/online/membership';
import { contentForRoom, packFingerprint, packMismatchOf } from '../wire/pack-match';
import { type JoinRoom, RULES_VERSION } from '../../../scripts/protocol/online/room-link';
import { ID_SCHEMA, type ServerWorld } from '../../../scripts/protocol/online/server-api';
import type { Rooms } from '../../../scripts/ui/screens/online/online-context';
import type { StringKey } from '../../../scripts/ui/strings/strings';
import { WORLD_OPTIONS } from '../../../scripts/client/worlds/world-options';
import type { Accounts } from '../account/accounts';
import { mayPass, stoppable } from '../account/api-client';
import { JOIN_OPTIONS, type JoinLink, readJoinLink } from '../join-links';
import { RoomSocket } from '../account/room-socket';
import { arriveIn } from '../remote-world';
import { FLOW_CANCELLED, type FlowRunner } from './flow-runner';

/** At launch the loading screen is showing, so a bar comes only when the server is slow. */
const LAUNCH_QUIET_MS = 2500;

/** After these the world is no longer the player's to enter. */
const FINAL_FAULTS: readonly (ServerFault | null)[] = ['banned', 'removed', 'deleted', 'forbidden'];

/** Takes the player into rooms: by a link, from the list, or back to where they were. It also sees them out. */
export class RoomEntry implements Rooms {
  /** Why the world that the game was launched for could not be entered. */
  launchError: Error | null = null;
  private entered: { world: ServerWorld; link: JoinLink | null; unlock: (() => void) | null } | null = null;
  /** The last link that was heard. WeChat repeats it whenever the game comes to the front. */
  private heard: { code: string; worldId: string | null; mayOffer: boolean } | null = null;
  /** Opens a world on the device. It is set while a launch is on its way into a room. */
  private startAlone: (() => void) | null = null;
  /** The latest attempt to join a room. */
  private socket: RoomSocket | null = null;
  private isFallingBack = false;
  private expectsToLeave = false;

  constructor(
    private readonly platform: Platform,
    private readonly session: OnlineSession,
    private readonly accounts: Accounts,
    private readonly flows: FlowRunner,
    private readonly isHeadless: boolean,
  ) {}

  get current(): ServerWorld | null {
    const { entered } = this;
    if (!entered || this.session.worlds.remote?.id !== entered.world.id) return null;
    return this.accounts.account.worlds.find(({ id }) => id === entered.world.id) ?? entered.world;
  }

  isIn(worldId: string): boolean {
    const { remote } = this.session.worlds;
    return remote?.id === worldId && remote.game.state !== 'closed';
  }

  /**
   * Enters the world that a link names, or else the one that was being played, or else calls `startAlone`. That is
   * null if the player has started alone already.
   */
  launch(query: Query, startAlone: (() => void) | null): void {
    const link = readJoinLink(query);
    const account = this.accounts.active;
    const asksForOther = WORLD_OPTIONS.some((name) => query[name] !== undefined);
    const last = account?.lastPlayed;
    const hosted = this.accounts.own?.lastPlayed;
    this.startAlone = startAlone;
    if (link) return this.follow(link);
    if (last && !asksForOther) return this.play(last);
    // A new guest who has no link joins the device's own player.
    if (hosted?.link && !asksForOther) return this.follow({ code: hosted.link, near: hosted.playerId });
    this.startAlone = null;
    startAlone?.();
  }

  /** For a query that arrives while the game is running. True if a world is about to be entered. */
  hear(query: Query): boolean {
    const { heard } = this;
    const { screens } = this.session.ui;
    const link = readJoinLink(query);
    if (!link) return false;
    if (link.code !== heard?.code) {
      this.flows.cancel();
      this.follow(link);
      return true;
    }
    // A second tap on the same card cannot be told from a return to the game, so the player is asked, once.
    if (heard.mayOffer && !this.flows.isBusy && !this.isIn(heard.worldId ?? '')) {
      heard.mayOffer = false;
      screens.tell({
        text: screens.say('followAgainQuestion'),
        confirm: { label: 'enter', act: () => this.follow(link) },
      });
    }
    return false;
  }

  play(world: ServerWorld): void {
    if (this.isIn(world.id)) return this.session.ui.screens.open('play');
    this.start(() => this.enterUnlessOpen(world, null));
  }

  /** Joins a world's room. The present world is left only once that has worked. */
  *enter(world: ServerWorld, link: JoinLink | null = null, unlock: (() => void) | null = null): Work<void> {
    const { platform, session } = this;
    const { account } = this.accounts;
    const own = session.game.ownContent;
    // With one pack there is nothing to leave out, so the server need not be asked. It may have changed its packs.
    const content =
      own.packs.length > 1 ? contentForRoom(own, (yield* account.api.call('info', [], null)).packs) : own;
    const request = {
      world: world.id,
      rules: RULES_VERSION,
      packs: own.packNames.slice(),
      fingerprints: own.packs.map(packFingerprint),
      near: link?.near,
    };
    let isCancelled = false;
    try {
      yield* stoppable<void>((reply) => {
        let socket: RoomSocket | null = null;
        // A fault that does not pass makes the client give up.
        const giveUp = (): void => socket?.fail('forbidden');
        const join: JoinRoom = (listener) => {
          if (isCancelled) platform.after(0, giveUp);
          return (this.socket = socket = new RoomSocket(platform, account, request, listener));
        };
        session.worlds.playRemote(arriveIn(platform, session, world.id, join, content), reply);
        return () => {
          isCancelled = true;
          giveUp();
        };
      });
    } catch (error) {
      if (FINAL_FAULTS.includes(serverFaultOf(error))) account.forget(world.id);
      throw this.explain(error as Error);
    }
    this.entered = { world, link, unlock };
    if (!unlock) this.lockLater();
    // A reload returns to a snapshot by its link, and to a shared world by the profile, which outlasts a renewed link.
    if (world.kind === 'shared') account.profile.change(() => ({ playing: world.id }));
    const needsLink = link !== null && (world.kind === 'snapshot' || account.profile.isUnsaved);
    platform.dropLaunchOptions(WORLD_OPTIONS.filter((name) => !needsLink || !JOIN_OPTIONS.includes(name)));
  }

  /** Does something that ends the player's own place in a world, with no message when the room then closes. */
  *leaveBy(worldId: string | null, work: Work<unknown>): Work<void> {
    const { worlds, ui } = this.session;
    this.expectsToLeave = worlds.remote?.id === worldId;
    try {
      yield* work;
      if (this.expectsToLeave) this.leave();
    } finally {
      this.expectsToLeave = false;
      if (worlds.remote?.game.state === 'closed') ui.screens.open('worlds');
    }
  }

  /** Leaves the room, if the player is in one, for the list of worlds. */
  leave(): void {
    const { worlds } = this.session;
    if (worlds.remote) worlds.leave();
    this.unlock();
    worlds.refresh();
  }

  close(): void {
    this.unlock();
  }

  /** A world of any kind has been entered. */
  worldEntered(): void {
    const { active } = this.accounts;
    this.unlock();
    this.startAlone = null;
    // After a launch that could not reach the server, the next launch tries it again.
    if (!this.isFallingBack && this.session.worlds.current && active?.profile.record?.playing)
      active.profile.change(() => ({ playing: null }));
    this.isFallingBack = false;
  }

  /** The room has turned the player away, or could not be reached again. */
  disconnected(fault: ServerFault): void {
    const { worlds, ui } = this.session;
    const world = this.current;
    const link = this.entered?.link ?? null;
    this.unlock();
    if (this.isHeadless || !world)
      return this.platform.warn(`The connection to the room has ended: ${fault}.`);
    if (this.expectsToLeave) return;
    if (FINAL_FAULTS.includes(fault)) this.accounts.account.forget(world.id);
    worlds.refresh();
    ui.screens.open('worlds');
    if (fault === 'replaced') this.offerGuest('replacedServer', world, link);
    else this.flows.report(this.explain(serverFault(fault)), () => this.play(world));
  }

  /** A room's client hears only the kind of a fault. This gives the refusal behind it, if that names packs. */
  private explain(error: Error): Error {
    const refusal = this.socket?.refusal;
    return refusal && packMismatchOf(refusal) && serverFaultOf(refusal) === serverFaultOf(error)
      ? refusal
      : error;
  }

  private follow(link: JoinLink): void {
    this.heard = { code: link.code, worldId: null, mayOffer: true };
    this.start(() => this.accept(link));
  }

  private start(work: () => Work<void>): void {
    this.flows.start({
      label: 'joining',
      quietMs: this.startAlone ? LAUNCH_QUIET_MS : 0,
      work,
      failed: (error) => {
        const isWorthRetry =
          mayPass(error) || error === FLOW_CANCELLED || serverFaultOf(error) === 'roomFull';
        if (!isWorthRetry && this.heard?.worldId === null) this.heard.mayOffer = false;
        if (!isWorthRetry) this.platform.dropLaunchOptions(JOIN_OPTIONS);
        if (this.startAlone) this.fallBack(error, this.startAlone);
      },
    });
  }

  private *accept(link: JoinLink): Work<void> {
    const { account } = this.accounts;
    if (!v.is(ID_SCHEMA, link.code)) throw serverFault('deadLink', 'The link is cut short or damaged.');
    // A link that is dead should not cost a newcomer an account.
    if (!account.profile.record) yield* account.api.call('link', [link.code], null);
    yield* account.signIn();
    const world = account.remember(yield* account.call('acceptLink', [link.code], {}));
    if (this.heard?.code === link.code) this.heard.worldId = world.id;
    if (!this.isIn(world.id)) yield* this.enterUnlessOpen(world, link);
  }

  /** Another window with the same account would be put out of the room, so the player is asked first. */
  private *enterUnlessOpen(world: ServerWorld, link: JoinLink | null): Work<void> {
    const unlock = yield* stoppable<(() => void) | null>((reply) => this.lock(world, reply));
    if (!unlock) {
      this.startAlone = null;
      this.session.worlds.refresh();
      if (!this.session.worlds.isOpen) this.session.ui.screens.open('worlds');
      return this.offerGuest('alreadyOpen', world, link);
    }
    try {
      yield* this.enter(world, link, unlock);
    } finally {
      if (this.entered?.unlock !== unlock) unlock();
    }
  }

  private offerGuest(reason: StringKey, world: ServerWorld, link: JoinLink | null): void {
    const { screens } = this.session.ui;
    const code = world.link ?? link?.code;
    const playHere = { label: 'playHere', act: () => this.start(() => this.enter(world, link)) } as const;
    if (code === undefined || !this.accounts.canBecomeGuest)
      return screens.tell({ text: screens.say(reason), confirm: playHere });
    const act = (): void => {
      this.leave();
      this.accounts.becomeGuest();
      this.follow({ code, near: world.playerId });
    };
    screens.tell({ text: screens.say(reason), other: playHere, confirm: { label: 'joinAsGuest', act } });
  }

  private fallBack(error: Error, startAlone: () => void): void {
    this.launchError = error;
    this.startAlone = null;
    this.isFallingBack = mayPass(error);
    if (this.isHeadless) return;
    // A join that was cancelled takes a moment to end, and no world can be opened until it has.
    if (this.session.worlds.busy) void this.session.worlds.finish().then(startAlone);
    else startAlone();
  }

  /**
   * Takes the lock by which the windows of one browser know that a player is in a room. The server cannot tell them,
   * since it keeps a player's place for a while after a reload. Replies with null if another window has it.
   */
  private lock({ id, playerId }: ServerWorld, reply: Callback<(() => void) | null>): () => void {
    const nothing = (): void => undefined;
    let isWanted = true;
    if (!this.platform.network.guestProfile) reply(null, nothing);
    else
      this.platform.files.lock(`room-${id}-${playerId}`, (error, unlock) =>
        isWanted ? reply(null, error ? nothing : unlock) : unlock?.(),
      );
    return () => void (isWanted = false);
  }

  private lockLater(): void {
    const { entered } = this;
    if (!entered) return;
    this.lock(entered.world, (_, unlock = null) => {
      if (this.entered === entered && this.isIn(entered.world.id)) entered.unlock = unlock;
      else unlock?.();
    });
  }

  private unlock(): void {
    this.entered?.unlock?.();
    if (this.entered) this.entered.unlock = null;
  }
}
