import CRC32 from 'crc-32';
import { setImmediate } from 'node:timers/promises';
import { GAME_PACKS } from '../../assets/packs/game-packs';
import { DEFAULT_OPTIONS } from '../../assets/scripts/client/options';
import type { Game } from '../../assets/scripts/client/script/api';
import { createScriptApi } from '../../assets/scripts/client/script/script-api';
import { Session } from '../../assets/scripts/client/session';
import { type Insets, NO_INSETS } from '../../assets/scripts/ports/platform';
import { STEP } from '../../assets/scripts/protocol/intent';
import { ChunkCodec } from '../../assets/scripts/storage/worlds/chunk-codec';
import { InvariantChecker } from './invariant-checker';
import { hasGrown, measureMemory } from './memory';
import { Phone, PICTURE } from './phone';
import { Random } from './random';
import { causeRandomEvents } from './random-events';
import { RandomInput } from './random-input';

const NOTCHED: Insets = { left: 47, top: 0, right: 47, bottom: 21, capsule: { x: 700, y: 8, w: 88, h: 32 } };
const SCREENS = [
  [844, 390, 3, NOTCHED],
  [844, 340, 3, NOTCHED],
  [568, 320, 2, NO_INSETS],
  [390, 844, 3, NO_INSETS],
  [1920, 1080, 1, NO_INSETS],
  [240, 120, 1.25, NO_INSETS],
] as const;
/** Frames in which the chunks of a wide view are all unloaded, once the quality has been lowered. */
const SHRINKING_FRAMES = 60;

export interface SoakOptions {
  readonly seed: string;
  /** Of play. Time in menus, on the loading screen or hidden does not count. */
  readonly seconds: number;
  /** Seconds of play between samples of memory. Relaunches and the like come in proportion. */
  readonly visit: number;
}

interface Run {
  readonly session: Session;
  readonly game: Game;
  readonly input: RandomInput;
  readonly checker: InvariantChecker;
}

/** Plays one phone at random, and throws at the first thing that is wrong. */
export class Soak {
  frame = 0;
  played = 0;
  /** How often each thing has happened, to show what a run covered. */
  readonly tally = new Map<string, number>();
  /** After collection, once in each visit's time. */
  readonly megabytes: number[] = [];
  readonly phone: Phone;
  private readonly random: Random;
  private readonly screen = { width: 844, height: 390 };
  private worldsMade = 0;
  private run: Run;

  constructor(private readonly options: SoakOptions) {
    this.random = new Random(options.seed);
    this.phone = new Phone(this.random);
    this.run = this.launch();
  }

  get session(): Session {
    return this.run.session;
  }

  async play(): Promise<void> {
    const { seconds, visit } = this.options;
    while (this.played < seconds) {
      const played = await this.playFrame();
      // These come on a timetable, so even a short run has them all. Their rates differ, so they meet in every order.
      const isDue = (perVisit: number): boolean => (this.played * perVisit) % visit < played * perVisit;
      if (isDue(3.1)) this.hideAndShow();
      if (isDue(1.9)) this.resize();
      if (isDue(0.43)) this.warnOfMemory();
      if (isDue(0.59)) this.changeWorld();
      // A relaunch would hide a leak, so the second half of a run has none.
      if (isDue(1.07) && this.played < seconds / 2) await this.relaunch();
      if (this.played >= (this.megabytes.length + 1) * visit) await this.checkMemory();
    }
    this.session.close();
  }

  /** Returns the seconds that were played. */
  private async playFrame(): Promise<number> {
    const { random, phone } = this;
    const { session, game, input, checker } = this.run;
    this.frame++;
    const ms = random.chance(0.3) ? random.between(4, 34) : random.between(34, 250);
    phone.pass(ms);
    input.move();
    if (game.ui().screen === 'play') causeRandomEvents(random, game, session);
    const played = session.ui.isPaused ? 0 : ms / 1000;
    session.tick(ms);
    session.sharing.capture.frameDrawn(() => PICTURE);
    // Promises settle between frames, as they do under a host.
    await setImmediate();
    if (phone.warnings.length > 0) throw new Error(`The game warned: ${phone.warnings[0]}`);
    checker.inspect(played > STEP && !session.ui.isPaused);
    this.count(`screen ${game.ui().screen}`);
    if (played > 0) {
      const { mode } = session.game;
      const { toolbox, vitals } = session.game.player;
      this.count(`playing ${mode} ${session.ui.input.usesTouch ? session.settings.scheme : 'mouse'}`);
      this.count(vitals.health > 0 ? `holding ${toolbox.tool}` : 'playing dead');
    }
    this.played += played;
    return played;
  }

  private launch(): Run {
    this.phone.store.isSlow = this.random.chance(0.5);
    const session = new Session(this.phone, {
      ...DEFAULT_OPTIONS,
      packs: GAME_PACKS,
      worker: this.random.chance(0.5),
    });
    const game = createScriptApi(session);
    const input = new RandomInput(this.random, game, session.ui.input, this.screen, (id) =>
      this.count(`tap ${id}`),
    );
    session.resize(this.screen.width, this.screen.height, 2);
    return { session, game, input, checker: new InvariantChecker(game, session) };
  }

  private hide(): void {
    this.phone.listener?.visibilityChanged(false);
    this.run.input.dropGestures();
  }

  private hideAndShow(): void {
    this.count('event hide');
    this.hide();
    this.phone.pass(this.random.between(0, 60000));
    this.phone.listener?.visibilityChanged(true);
  }

  private resize(): void {
    this.count('event resize');
    const [width, height, pixelRatio, insets] = this.random.pick(SCREENS);
    Object.assign(this.screen, { width, height });
    this.phone.safeArea = insets;
    this.session.resize(width, height, pixelRatio);
  }

  private warnOfMemory(): void {
    this.count('event memory warning');
    this.phone.listener?.memoryWarning();
  }

  /** The menus make worlds too, but too seldom to be sure of both modes. */
  private changeWorld(): void {
    const { random } = this;
    this.count('event new world');
    this.session.ui.screens.open('worlds');
    this.session.worlds.create({
      name: 'Soak',
      seed: String(random.whole(0, 1e6)),
      mode: this.worldsMade++ % 2 === 0 ? 'creative' : 'survival',
      preset: random.chance(0.3) ? 'flat' : 'normal',
    });
  }

  /** The game is swiped away, and must come back as it was. */
  private async relaunch(): Promise<void> {
    if (this.session.worlds.busy || this.session.ui.screens.isLoading) return;
    // The device test has a world of its own, which is never saved.
    if (this.session.diagnostics.test?.isRunning) return;
    this.count('event relaunch');
    this.hide();
    const before = describeSurroundings(this.session);
    this.phone.store.drain();
    this.session.close();
    this.run = this.launch();
    while (this.session.ui.screens.isLoading) await this.standStill();
    const after = describeSurroundings(this.session);
    const differs = [...before.keys()].find((key) => after.get(key) !== before.get(key));
    if (differs)
      throw new Error(`A relaunch changed ${differs} from ${before.get(differs)} to ${after.get(differs)}.`);
  }

  /** A frame in which no time passes. */
  private async standStill(): Promise<void> {
    this.phone.pass(1);
    this.session.advance(0);
    await setImmediate();
    this.run.checker.inspect(false);
  }

  /** Always at the low tier and with no spare buffers, so that samples can be compared. */
  private async checkMemory(): Promise<void> {
    const { settings } = this.session;
    const { quality } = settings;
    settings.quality = 'low';
    for (let i = 0; i < SHRINKING_FRAMES; i++) await this.standStill();
    this.session.trim();
    this.megabytes.push(measureMemory(this.phone.store, this.session.game.player));
    settings.quality = quality;
    if (hasGrown(this.megabytes))
      throw new Error(`Memory has grown: ${this.megabytes.map(Math.round).join(', ')} MB.`);
  }

  private count(what: string): void {
    this.tally.set(what, (this.tally.get(what) ?? 0) + 1);
  }
}

/** The player, and the blocks and contents of the loaded chunks next to them. */
function describeSurroundings({ game, clientWorld, worlds }: Session): Map<string, string> {
  const { x, y, z, health, stacks, bed, keepsakes, goals } = game.player.describe();
  const facts: Record<string, unknown> = {
    world: worlds.currentId,
    x,
    y,
    z,
    health,
    stacks,
    bed,
    keepsakes,
    goals,
  };
  const codec = new ChunkCodec();
  for (const chunk of clientWorld.world.chunks) {
    if (Math.abs(chunk.cx - Math.floor(x / 16)) > 1 || Math.abs(chunk.cz - Math.floor(z / 16)) > 1) continue;
    const filled = game.simulation.systems.containers
      .describe(chunk)
      .filter(({ stacks }) => stacks.length > 0);
    facts[`the blocks of chunk ${chunk.cx}, ${chunk.cz}`] = CRC32.buf(codec.encode(chunk));
    facts[`the containers of chunk ${chunk.cx}, ${chunk.cz}`] = filled;
  }
  return new Map(Object.entries(facts).map(([key, value]) => [key, JSON.stringify(value)]));
}
