import type { OnlineSession } from '../../../scripts/client/bundles/online-exports';
import { cardPicture } from '../../../scripts/client/sharing/frame-capture';
import type { Work } from '../../../scripts/core/work';
import type { Bitmap } from '../../../scripts/ports/frame';
import type { Platform } from '../../../scripts/ports/platform';
import type { Card } from '../../../scripts/ports/sharing';
import type { Course } from '../../../scripts/protocol/course';
import type { Simulation } from '../../../scripts/sim/simulation';
import { fillIn } from '../../../scripts/ui/strings/strings';
import type { Accounts } from '../account/accounts';
import type { FlowRunner } from '../flows/flow-runner';
import type { RoomEntry } from '../flows/room-entry';
import { joinQuery } from '../join-links';
import { GhostFigure } from './ghost-figure';
import { findOwnCourse } from './own-course';
import { Race, type RaceEvent } from './race';
import { type FinishedRun, formatTime, ServerTimes } from './times';

/** Pixels across the picture on a racer's card. */
const CARD_WIDTH = 500;

/** All that is kept of racing in one open world. */
interface RaceState {
  readonly simulation: Simulation;
  race: Race | null;
  /** In a shown world. */
  times: ServerTimes | null;
  /** In a world on the device: the best run since the course last changed. */
  trial: (FinishedRun & { readonly figure: GhostFigure; readonly course: string }) | null;
  /** The run that has just ended. */
  result: { readonly steps: number; readonly isBest: boolean; picture: Bitmap | null } | null;
}

/** Begins and ends races, keeps their results, and sends those to the chat. */
export class Races {
  /** Whether a button should offer a race. */
  isOffered = false;
  /** Those of the run in hand. They stay the same until the next. */
  ghosts: readonly GhostFigure[] = [];
  private state: RaceState | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly session: OnlineSession,
    private readonly accounts: Accounts,
    private readonly flows: FlowRunner,
    private readonly rooms: RoomEntry,
  ) {}

  get race(): Race | null {
    return this.state?.race ?? null;
  }

  get times(): ServerTimes | null {
    return this.state?.times ?? null;
  }

  get result(): RaceState['result'] {
    return this.state?.result ?? null;
  }

  get bestTrial(): FinishedRun | null {
    return this.state?.trial ?? null;
  }

  /** Call once a frame, after its steps. */
  update(): void {
    const { game, ui } = this.session;
    const simulation = game.isOpen ? game.simulation : undefined;
    if (simulation !== this.state?.simulation) this.enter(simulation);
    const { state } = this;
    if (!state) return;
    const { course } = state.simulation.environment;
    const isOffered = !state.race && game.controls.canMove && (course !== null || game.isOnCourseStart);
    if (isOffered !== this.isOffered) ui.rebuild();
    this.isOffered = isOffered;
    if (course && !state.times && this.rooms.current) {
      state.times = new ServerTimes(
        this.accounts.account,
        this.flows,
        this.rooms.current.id,
        ui.screens.say('ownGhost'),
      );
      state.times.refresh();
    }
    if (state.race) this.moveGhosts(state, state.race);
  }

  start(): void {
    const { game, ui, building } = this.session;
    const { course } = game.simulation.environment;
    if (course) this.begin(course);
    else if (game.online) ui.notify('showToRace');
    else if (building.isBusy) ui.notify('working');
    else this.flows.start({ label: 'working', work: () => this.beginTrial() });
  }

  restart(): void {
    this.race?.restart();
    if (this.state) this.state.result = null;
    this.session.ui.screens.open('play');
  }

  leave(): void {
    const { state } = this;
    state?.race?.end();
    if (state) state.race = state.result = null;
    this.ghosts = [];
    this.session.ui.screens.open('play');
  }

  /** Null unless the player is in a shown course. The title holds no name, since a card is not screened. */
  card(): Card | null {
    const { screens } = this.session.ui;
    const { board, own } = this.times ?? {};
    if (!board) return null;
    const title = own
      ? fillIn(screens.say('timeCardTitle'), formatTime(own.steps), own.rank)
      : this.titleFor(board.times[0]?.steps ?? null);
    const query = joinQuery({ code: board.link });
    return { title, query, url: `${board.publicUrl}/?${query}`, picture: this.result?.picture ?? null };
  }

  /** That of a card for a course with this best time. */
  titleFor(best: number | null): string {
    const { screens } = this.session.ui;
    return best === null
      ? screens.say('raceCardTitle')
      : fillIn(screens.say('bestCardTitle'), formatTime(best));
  }

  /** Where there is nobody to choose, the card's words and link are copied. */
  send(): void {
    const { sharing } = this.platform;
    const { ui } = this.session;
    const card = this.card();
    if (!card) return;
    const text = `${card.title} ${card.url}`;
    const copy = (): void =>
      sharing.copyText(text, (error) =>
        error
          ? ui.screens.askText('copyByHand', text, text.length, () => undefined)
          : ui.notify('linkCopied'),
      );
    if (sharing.sends) sharing.send(card, (error) => error && copy());
    else copy();
  }

  private enter(simulation: Simulation | undefined): void {
    this.state = simulation ? { simulation, race: null, times: null, trial: null, result: null } : null;
    this.ghosts = [];
    this.isOffered = false;
    this.session.ui.rebuild();
    if (simulation?.environment.course && this.session.game.controls.canMove) this.start();
  }

  private *beginTrial(): Work<void> {
    const { game, ui } = this.session;
    const { state } = this;
    const { x, y, z } = game.player.movement.body;
    if (!state || !game.isOnCourseStart) return;
    const course = yield* findOwnCourse(state.simulation, {
      x: Math.floor(x),
      y: Math.floor(y),
      z: Math.floor(z),
    });
    if (state !== this.state) return;
    if (state.trial?.course !== JSON.stringify(course)) state.trial = null;
    if (course) this.begin(course);
    else ui.notify('needsFinish');
  }

  private begin(course: Course): void {
    const { state } = this;
    if (!state || state.race) return;
    state.race = new Race(this.session.game, course, (event) => this.hear(state, event));
    this.session.ui.rebuild();
  }

  private moveGhosts({ times, trial }: RaceState, { run, sinceFinish }: Race): void {
    if (run.steps === 0) this.ghosts = times?.ghosts ?? (trial ? [trial.figure] : []);
    const steps = run.steps === 0 ? 0 : run.steps + sinceFinish - 1 + this.session.game.blend;
    for (let i = 0; i < this.ghosts.length; i++) this.ghosts[i].moveTo(steps);
  }

  private hear(state: RaceState, event: RaceEvent): void {
    const { ui, sounds } = this.session;
    if (event === 'door') sounds.heard('door', 0.6);
    else if (event === 'wentBack') sounds.heard('whoosh', 0.6);
    else if (event === 'checkpoint') sounds.heard('chime', 1);
    else if (event === 'tooSoon') ui.notify('checkpointsLeft');
    else if (event === 'tooLong') ui.notify('runTooLong');
    else if (event === 'finished') this.finish(state);
    else if (ui.screens.isAt('play')) this.showResult(state);
  }

  /** The racer turns round, so that the picture for their card shows the course and not the finish flag. */
  private showResult({ times, result }: RaceState): void {
    const { game, ui, sharing } = this.session;
    game.send({ type: 'look', yaw: game.player.movement.yaw + 180, pitch: 0 });
    ui.screens.open('times');
    if (times && result)
      sharing.capture.take((picture) => (result.picture = picture && cardPicture(picture, CARD_WIDTH)));
  }

  private finish(state: RaceState): void {
    const { sounds, renderer } = this.session;
    const { run, log, course } = state.race as Race;
    const finished = { steps: run.steps, log: log.bytes };
    const isBest = state.times?.add(finished) ?? run.steps < (state.trial?.steps ?? Infinity);
    state.result = { steps: run.steps, isBest, picture: null };
    sounds.heard('gong', 1);
    if (!state.times && isBest)
      state.trial = {
        ...finished,
        figure: new GhostFigure(run, '', renderer.ownLook),
        course: JSON.stringify(course),
      };
  }
}
