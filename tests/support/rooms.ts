/** A real room in the test's own process, on a clock that the test moves, with a network that the test can break. */
import alea from 'alea';
import { perform } from '../../assets/scripts/core/work';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { newWorld } from '../../assets/scripts/sim/new-world';
import { newSpec } from '../../assets/scripts/worldgen/world-spec';
import { UPDATE_MS } from '../../server/world/hosted-world';
import { SharedWorld } from '../../server/world/shared-world';
import { Bot } from '../../tools/bots/bot';
import { delayed } from '../../tools/bots/delayed-link';
import { begin, FRAME, TestPlatform } from './sessions';
import { CONTENT } from './worlds';

/** `TEST_SEED` tries other cases. */
export const seededRandom = (name) => alea(name, process.env.TEST_SEED ?? '');

export class VirtualTime {
  time = 0;
  private timers = [];
  now = () => this.time;
  warn = (message) => {
    throw new Error(message);
  };
  after = (ms, callback) => {
    const timer = { at: this.time + ms, callback };
    this.timers.push(timer);
    return () => void (this.timers = this.timers.filter((each) => each !== timer));
  };

  advance(ms) {
    const end = this.time + ms;
    for (;;) {
      const next = this.timers.reduce(
        (first, each) => (each.at < (first?.at ?? Infinity) ? each : first),
        null,
      );
      if (!next || next.at > end) break;
      this.timers.splice(this.timers.indexOf(next), 1);
      this.time = Math.max(this.time, next.at);
      next.callback();
    }
    this.time = end;
  }
}

export class MemoryWorldStore {
  chunks = new Map();
  changes = [];
  isDown = false;
  commits = 0;

  constructor(public state) {}

  async readChunk(cx, cz) {
    return this.up().chunks.get(`${cx},${cz}`)?.record ?? null;
  }
  async listRegion(rx, rz) {
    return [...this.up().chunks.values()].filter(({ cx, cz }) => cx >> 4 === rx && cz >> 4 === rz);
  }
  async readFarRecords(chunks) {
    return chunks.map(({ cx, cz }) => this.up().chunks.get(`${cx},${cz}`)?.farRecord ?? null);
  }
  async writeFarRecord({ cx, cz }, madeFrom, farRecord) {
    const row = this.up().chunks.get(`${cx},${cz}`);
    if (row.record === madeFrom) this.chunks.set(`${cx},${cz}`, { ...row, farRecord });
  }
  async commit({ state, chunks, changes }) {
    this.up().state = JSON.parse(JSON.stringify(state));
    for (const row of chunks) this.chunks.set(`${row.cx},${row.cz}`, row);
    this.changes.push(...changes);
    this.commits++;
  }
  async listChanged(actor, since) {
    const rows = this.up().changes.filter(({ actors, at }) => at >= since && actors.includes(actor));
    return [...new Map(rows.map(({ cx, cz }) => [`${cx},${cz}`, { cx, cz }])).values()];
  }
  async readChanges(cx, cz, since) {
    return this.up().changes.filter((row) => row.cx === cx && row.cz === cz && row.at >= since);
  }

  private up() {
    if (this.isDown) throw new Error('The database is down.');
    return this;
  }
}

export class TestRoom {
  readonly time = new VirtualTime();
  readonly store;
  world: SharedWorld;
  /** Failures that the room has reported. One of the rules fails the test at once. */
  readonly failures = [];
  /** By player: the way to break their present link. While a player is in `offline`, they cannot make another. */
  readonly links = new Map();
  readonly offline = new Set();
  readonly bots = [];
  private readonly frames = [];
  private readonly random;
  private sinceUpdate = 0;

  /** With `roundTripMs` and `jitterMs` the network is slow. On the flat preset the spawn is at (0.5, 64, 0.5). */
  constructor(
    readonly options: {
      seed?;
      preset?;
      mode?;
      kind?;
      state?;
      content?;
      record?;
      screenText?;
      roundTripMs?;
      jitterMs?;
    } = {},
  ) {
    const { seed = '7', preset = 'flat', mode = 'survival' } = options;
    const state = newWorld(newSpec(seed, preset), mode, 'Room', 0);
    const spawn = preset === 'flat' ? { x: 0.5, y: 64, z: 0.5 } : state.spawn;
    this.store = new MemoryWorldStore(options.state ?? { ...state, spawn });
    this.random = seededRandom('network');
    this.open();
  }

  get simulation() {
    return this.world.simulation;
  }

  /** The room's own version of a player. */
  player(id) {
    return this.simulation.players.find((player) => player.id === id);
  }

  /** Drops the room with no save, as a killed process does, and opens it again from the store. */
  crash() {
    for (const cut of [...this.links.values()]) cut();
    void this.world.close('unreachable', false);
    this.open();
  }

  joinAs(id, role = id === OWNER ? 'owner' : 'builder', near = undefined) {
    const { time } = this;
    const join = (listener) => {
      let seat = null;
      let isOpen = true;
      const end = (fault) => {
        if (!isOpen) return;
        isOpen = false;
        seat?.disconnected();
        if (fault) time.after(0, () => listener.closed(fault));
      };
      time.after(0, () => {
        if (this.offline.has(id)) return end('unreachable');
        const connection = {
          backlog: 0,
          close: end,
          send: (packet) => isOpen && listener.received(packet.slice()),
        };
        if (isOpen) seat = this.world.connect({ id, name: id, look: 0, role }, connection, near);
        this.links.set(id, (isNoticed = true) => end(isNoticed ? 'unreachable' : null));
        if (isOpen) listener.opened();
      });
      return { send: (packet) => isOpen && seat?.receive(packet), close: () => end(null) };
    };
    const { roundTripMs = 0, jitterMs = 0 } = this.options;
    return delayed(join, time, { roundTripMs, jitterMs, random: this.random });
  }

  /** A client with no screen, which has loaded its land. */
  async addBot(id, role = undefined, near = undefined, device = undefined) {
    const platform = Object.assign(Object.create(this.time), { device });
    const bot = await this.waitFor(
      Bot.join(platform, this.joinAs(id, role, near), this.options.content ?? CONTENT, 3),
    );
    this.bots.push(bot);
    this.frames.push(() => bot.game.isOpen && bot.frame(FRAME, 8));
    await this.runUntil(() => bot.hasArrived && bot.isSettled);
    return bot;
  }

  /** A whole game, as `play` in sessions.ts gives it. Move it with the room's `run`, and never with `settle`. */
  async addSession(id, role = undefined, options = {}) {
    const platform = Object.assign(new TestPlatform(), { after: this.time.after, msPerReading: 0.05 });
    const started = begin(options, platform);
    const { online, ui, clientWorld } = started.session;
    await this.waitFor((await perform(online.need())).playRemote('room', this.joinAs(id, role)));
    this.frames.push(() => started.game.frame(FRAME));
    await this.runUntil(() => !ui.screens.isLoading && clientWorld.pending === 0);
    return started;
  }

  /** Runs the room and every client. `eachFrame` is called before each frame. */
  async run(ms, eachFrame = () => undefined) {
    for (let frames = Math.round(ms / FRAME); frames > 0; frames--) {
      eachFrame();
      for (const frame of this.frames) frame();
      this.time.advance(FRAME);
      if ((this.sinceUpdate += FRAME) < UPDATE_MS - 1) continue;
      this.world.update(this.sinceUpdate);
      this.sinceUpdate = 0;
      // The store answers by promise.
      await new Promise((resolve) => setImmediate(resolve));
    }
  }

  async runUntil(isDone, mostMs = 30000) {
    for (const began = this.time.time; !isDone(); await this.run(UPDATE_MS))
      if (this.time.time - began > mostMs) throw new Error(`Still waiting after ${mostMs} ms: ${isDone}`);
  }

  async waitFor(promise) {
    let isDone = false;
    promise.then(
      () => (isDone = true),
      () => (isDone = true),
    );
    await this.runUntil(() => isDone);
    return promise;
  }

  private open() {
    const { store, options, time } = this;
    const failed = (what, error) => {
      if (what === 'rules') throw error;
      this.failures.push(what);
    };
    // Each reading of its clock takes time, so an update's budget is a count of slices on any machine.
    let readings = 0;
    this.world = new SharedWorld(
      {
        content: options.content ?? CONTENT,
        state: store.state,
        kind: options.kind ?? 'shared',
        store,
        date: () => 1e12 + time.time,
        failed,
        saved: () => undefined,
        record: options.record,
        screenText: options.screenText,
      },
      { now: () => (readings += 0.05) },
    );
  }
}

/** The chunks that a client has, and that differ from the room's. The room must have all those round the player. */
export function differingChunks(room, game) {
  const bytesOf = (chunk) => Buffer.concat([...chunk.low.bytes, ...chunk.high.bytes]);
  const pairs = game.simulation.world.chunks
    .map((own) => [own, room.simulation.world.chunkAt(own.cx, own.cz)])
    .filter(([, theirs]) => theirs);
  if (pairs.length < 9) throw new Error('The client and the room have too few chunks in common to compare.');
  return pairs
    .filter(([own, theirs]) => !bytesOf(own).equals(bytesOf(theirs)))
    .map(([{ cx, cz }]) => `${cx},${cz}`);
}
