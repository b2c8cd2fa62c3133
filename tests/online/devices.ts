/** Whole games that are played by touch, against a real server in a process of its own. */
import { GAME_PACKS } from '../../assets/packs/game-packs';
import {
  applyLaunchOptions,
  DEFAULT_OPTIONS,
  type SessionOptions,
} from '../../assets/scripts/client/options';
import { createScriptApi } from '../../assets/scripts/client/script/script-api';
import { Session } from '../../assets/scripts/client/session';
import { fetchRequest } from '../../assets/scripts/platform/fetch-request';
import { MemoryProfile } from '../../assets/scripts/ports/network';
import { STRINGS } from '../../assets/scripts/ui/strings/strings';
import { NodeNetwork } from '../../hosts/node/node-network';
import { tapControls } from '../support/actions';
import { type ForkedServer, type ForkOptions, forkServer, stopServers } from '../support/servers';
import { FRAME, TestPlatform } from '../support/sessions';
import { parseQuery } from '../support/sharing';
import { FlakyStore } from '../support/stores';

/** What outlasts a launch, and what all the windows of one browser share. */
export const newDevice = () => ({ store: new FlakyStore(), profile: new MemoryProfile() });

/** A real network, which notes each request and lets a test spoil it. */
class WatchedNetwork extends NodeNetwork {
  requests = [];
  isDown = false;
  /** Returns `lose` to drop the answer, `refuse` to drop the request, `hold` to leave it unanswered, or a response. */
  intercept: (request) => unknown = () => undefined;

  readonly request = (request, reply) => {
    const fate = this.isDown ? 'refuse' : this.intercept(request);
    this.requests.push(request);
    if (fate === undefined) return fetchRequest(request, reply);
    if (fate === 'lose') return fetchRequest(request, () => reply(new Error('The answer was lost.')));
    if (fate !== 'hold')
      setTimeout(() => (fate === 'refuse' ? reply(new Error('No network.')) : reply(null, fate)));
    return () => undefined;
  };
}

const running = [];

export function closeWindows() {
  for (const session of running.splice(0)) session.close();
}

export const queryOf = (link) => parseQuery(new URL(link).search);

/** Launches a game on a page of this server, or on one with no server. */
export async function openWindow(server, options = {}) {
  const { device, link, query, guestProfile, isDown, login, packs, loadBundle, ...world } = {
    device: newDevice(),
    link: null,
    query: {},
    guestProfile: new MemoryProfile(),
    isDown: false,
    login: null,
    packs: [],
    loadBundle: null,
    mode: 'creative',
    ...options,
  };
  const network = Object.assign(new WatchedNetwork(device.profile), {
    pageServer: server?.url ?? null,
    guestProfile,
    isDown,
    login,
  });
  const launchOptions = { ...(link && queryOf(link)), ...query };
  const platform = new TestPlatform(device.store, network, launchOptions);
  const outside = { cards: [], clipboard: '', typed: '', dropped: [], listener: null };
  Object.assign(platform.sharing, {
    sends: true,
    listen: (listener) => (outside.listener = listener),
    send: (card) => outside.cards.push(card),
    copyText: (text, reply) => ((outside.clipboard = text), reply(null)),
  });
  if (loadBundle) platform.loadBundle = loadBundle;
  platform.askText = (_, done) => done(outside.typed);
  platform.dropLaunchOptions = (names) => void outside.dropped.push(...names);
  const defaults = {
    ...DEFAULT_OPTIONS,
    packs: GAME_PACKS.concat(packs),
    world: { seed: '7', preset: 'flat', mode: world.mode } as const,
    overrides: { quality: 'low' } as const,
    worker: false,
  };
  const session = new Session(platform, applyLaunchOptions(defaults as SessionOptions, launchOptions));
  const game = createScriptApi(session);
  const { input, screens } = session.ui;
  const dialog = () => screens['dialogs'][0];
  running.push(session);
  await game.settle();

  const window = {
    session,
    game,
    device,
    network,
    outside,
    guestProfile,
    screen: () => game.ui().screen,
    ids: () => game.ui().controls.map(({ id }) => id),
    textOf: (id) => game.ui().controls.find((control) => control.id === id)?.text,
    /** The key of the words in the dialog that is showing, or those words if they have something filled in. */
    message() {
      const { text } = dialog();
      return Object.keys(STRINGS).find((key) => STRINGS[key].en === text) ?? text;
    },
    subject: () => dialog().subject,
    /** Taps, and does not wait for what that starts. */
    tap: (id) => tapControls({ game, input }, id),
    /** Taps controls in turn, finishing whatever each starts. */
    async walk(...ids) {
      for (const id of ids) {
        window.tap(id);
        // The share screen waits for a picture, which is the host's to take.
        game.frame(0);
        session.sharing.capture.frameDrawn(() => ({
          width: 10,
          height: 8,
          pixels: new Uint8Array(320),
          version: 0,
        }));
        await game.settle();
      }
    },
    /** Runs frames in real time until something holds. */
    async until(holds) {
      for (let tries = 0; !holds(); tries++) {
        if (tries > 1500) throw new Error(`It never came true that ${holds}`);
        game.frame(FRAME);
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    },
    /** From play, by `show` or `invite`, and back to play. Gives the link. */
    async share(way) {
      await window.walk('pause', 'share', way, 'copyLink', 'back');
      return outside.clipboard;
    },
  };
  return window;
}

/** One server for a test file. */
export function useServer(options: ForkOptions = {}) {
  const forked = { url: '', process: null as ForkedServer };
  beforeAll(async () => {
    forked.process = await forkServer(options);
    forked.url = forked.process.url;
  });
  afterEach(closeWindows);
  afterAll(stopServers);
  return forked;
}

/** An owner who has built one block of bricks and invited a friend, who has come. */
export async function ownerAndFriend(server) {
  const owner = await openWindow(server);
  owner.game.teleport(0.5, 64, 0.5);
  owner.game.setBlock(2, 64, 2, 'bricks');
  const link = await owner.share('invite');
  const friend = await openWindow(server, { link });
  return { owner, friend, link };
}
