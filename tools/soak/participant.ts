import { GAME_PACKS } from '../../assets/packs/game-packs';
import { DEFAULT_OPTIONS, type SessionOptions } from '../../assets/scripts/client/options';
import type { Game } from '../../assets/scripts/client/script/api';
import { createScriptApi } from '../../assets/scripts/client/script/script-api';
import { Session } from '../../assets/scripts/client/session';
import { type Insets, NO_INSETS } from '../../assets/scripts/ports/platform';
import { STEP } from '../../assets/scripts/protocol/intent';
import type { ScreenName } from '../../assets/scripts/ui/drawing/widgets';
import { InvariantChecker } from './checks/invariant-checker';
import type { Side } from './checks/replica';
import { type Phone, PICTURE } from './device/phone';
import type { Director } from './play/director';
import { causeRandomEvents } from './play/random-events';
import { RandomInput } from './play/random-input';
import { type Act, Stage } from './play/stage';
import type { Random } from './random';
import { SOAK_PACK } from './soak-pack';
import type { Tally } from './tally';

const NOTCHED: Insets = { left: 47, top: 0, right: 47, bottom: 21, capsule: { x: 700, y: 8, w: 88, h: 32 } };
const SCREENS = [
  [844, 390, 3, NOTCHED],
  [844, 340, 3, NOTCHED],
  [568, 320, 2, NO_INSETS],
  [390, 844, 3, NO_INSETS],
  [1920, 1080, 1, NO_INSETS],
  [240, 120, 1.25, NO_INSETS],
] as const;
/** Frames in menus after which the player only presses Escape, and the presses that must then lead back to play. */
const MENU_FRAMES = 80;
const MOST_ESCAPES = 20;
/** The screens that lead to another world, or that change who may be in this one. */
const WAYS_OUT: readonly ScreenName[] = ['worlds', 'members', 'profile', 'invitation'];

/** What all the participants of a soak share. */
export interface Surroundings {
  readonly random: Random;
  readonly tally: Tally;
  readonly director: Director;
  /** While set, nobody leaves the world by a menu. */
  readonly staysInWorld: boolean;
}

/** One launch of the game on a phone, played at random and in scenes by turns. */
export class Participant {
  readonly session: Session;
  readonly game: Game;
  isHidden = false;
  private readonly screen = { width: 844, height: 390 };
  private readonly input: RandomInput;
  private readonly checker: InvariantChecker;
  private scene: { readonly act: Act; readonly rules: Side } | null = null;
  private framesToScene = 0;
  private menuFrames = 0;

  constructor(
    private readonly soak: Surroundings,
    readonly phone: Phone,
    options: Partial<SessionOptions>,
  ) {
    const { random, tally } = soak;
    phone.store.isSlow = random.chance(0.5);
    const packs = GAME_PACKS.concat(SOAK_PACK);
    this.session = new Session(phone, { ...DEFAULT_OPTIONS, packs, worker: random.chance(0.5), ...options });
    this.game = createScriptApi(this.session);
    this.input = new RandomInput(random, this.game, this.session.ui.input, this.screen, (id) =>
      tally.count(`tap ${id}`),
    );
    this.checker = new InvariantChecker(this.game, this.session);
    this.session.resize(this.screen.width, this.screen.height, 2);
  }

  get isLoading(): boolean {
    return this.session.worlds.busy || this.session.ui.screens.isLoading;
  }

  /** `rules` are those that decide, or null if there are none just now. Returns the seconds that were played. */
  playFrame(ms: number, rules: Side | null): number {
    const { session } = this;
    this.phone.pass(ms);
    if (this.isHidden) return 0;
    this.act(rules);
    const isStill = (): boolean => (session.game.online ? this.isLoading : session.ui.isPaused);
    const played = isStill() ? 0 : ms / 1000;
    session.tick(ms);
    session.sharing.capture.frameDrawn(() => PICTURE);
    this.inspect(played > STEP && !isStill());
    this.soak.tally.count(`screen ${session.ui.screens.screenName}`);
    if (played > 0) this.countPlay();
    return played;
  }

  /** A frame with no input, in which only this much time passes. */
  standStill(ms = 0): void {
    this.phone.pass(Math.max(ms, 20));
    this.session.advance(ms);
    this.session.game.online?.flush();
    this.inspect(false);
  }

  /** Lets go of every control. */
  letGo(): void {
    this.endScene();
    this.input.dropGestures();
    this.session.ui.input.releaseAll();
  }

  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
    this.phone.listener?.visibilityChanged(!isHidden);
    this.input.dropGestures();
  }

  resize([width, height, pixelRatio, insets] = this.soak.random.pick(SCREENS)): void {
    Object.assign(this.screen, { width, height });
    this.phone.safeArea = insets;
    this.session.resize(width, height, pixelRatio);
  }

  /** The same screen and view each time, so that memory can be compared. */
  standardise(): void {
    this.letGo();
    this.resize(SCREENS[0]);
    this.session.ui.screens.open('play');
    Object.assign(this.session.settings, { quality: 'low', thirdPerson: false });
    this.game.look(0, 0);
  }

  private act(rules: Side | null): void {
    const { random, director } = this.soak;
    const { session } = this;
    const isPlaying = session.ui.screens.screenName === 'play';
    const isAt = (name: ScreenName): boolean => session.ui.screens.isAt(name);
    // The device test takes the controls for half a minute, in a world that is never saved.
    if (isAt('deviceTest') || (this.soak.staysInWorld && WAYS_OUT.some(isAt))) {
      this.input.dropGestures();
      return session.ui.screens.open('play');
    }
    if (this.scene && this.scene.rules.player !== rules?.player) this.endScene();
    if (this.scene) return this.scene.act.next().done ? this.endScene() : undefined;
    this.menuFrames = isPlaying
      ? 0
      : this.menuFrames + Number(!this.isLoading && !session.ui.screens.waiting);
    if (this.menuFrames > MENU_FRAMES) return this.leaveMenu();
    if (isPlaying && rules && --this.framesToScene < 0 && rules.player.vitals.health > 0) {
      this.letGo();
      // Scenes aim from the eye.
      session.ui.screens.change({ thirdPerson: false });
      for (const id of ['leaveRace', 'tool.cancel']) session.ui.tap(id);
      if (session.ui.screens.isPhotoMode) session.ui.screens.goBack();
      this.scene = { act: director.play(new Stage(random, session, this.game, rules)), rules };
      return;
    }
    this.input.move();
    if (isPlaying && rules) causeRandomEvents(random, rules);
  }

  private endScene(): void {
    if (!this.scene) return;
    this.scene = null;
    this.session.hold({});
    this.framesToScene = this.soak.random.whole(10, 60);
  }

  private leaveMenu(): void {
    const { ui, worlds } = this.session;
    if (this.menuFrames > MENU_FRAMES + MOST_ESCAPES)
      throw new Error(`Escape does not lead out of the screen ${ui.screens.screenName}.`);
    this.letGo();
    if (!worlds.isOpen) worlds.create({ name: 'Soak', seed: '', mode: 'survival', preset: 'flat' });
    ui.input.key(true, 'Escape');
    ui.input.key(false, 'Escape');
  }

  private inspect(hasPlayed: boolean): void {
    const { online, simulation, player } = this.session.game;
    if (this.phone.warnings.length > 0) throw new Error(`The game warned: ${this.phone.warnings[0]}`);
    const isRunning =
      !online || (online.state === 'online' && !online.isPaused && simulation.isLoadedAround(player));
    this.checker.inspect(hasPlayed && isRunning);
  }

  private countPlay(): void {
    const { game, ui, settings, worlds } = this.session;
    const { tally } = this.soak;
    const { toolbox, vitals } = game.player;
    tally.count(`playing ${game.mode} ${ui.input.usesTouch ? settings.scheme : 'mouse'}`);
    tally.count(vitals.health > 0 ? `holding ${toolbox.tool}` : 'playing dead');
    tally.count(`land ${(worlds.remote?.state ?? worlds.current?.held.state)?.preset}`);
    tally.count(`weather ${this.game.weather()}`);
  }
}
