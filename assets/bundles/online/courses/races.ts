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
interface Venue {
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
  private venue: Venue | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly session: OnlineSession,
    private readonly accounts: Accounts,
    private readonly flows: FlowRunner,
    private readonly rooms: RoomEntry,
  ) {}

  get race(): Race | null {
    return this.venue?.race ?? null;
  }

  get times(): ServerTimes | null {
    return this.venue?.times ?? null;
  }

  get result(): Venue['result'] {
    return this.venue?.result ?? null;
  }

  get bestTrial(): FinishedRun | null {
    return this.venue?.trial ?? null;
  }

  /** Call once a frame, after its steps. */
  update(): void {
    const { game, ui } = this.session;
    const simulation = game.isOpen ? game.simulation : undefined;
    if (simulation !== this.venue?.simulation) this.enter(simulation);
    const { venue } = this;
    if (!venue) return;
    const { course } = venue.simulation.environment;
    const isOffered = !venue.race && game.controls.canMove && (course !== null || game.isOnCourseStart);
    if (isOffered !== this.isOffered) ui.rebuild();
    this.isOffered = isOffered;
    if (course && !venue.times && this.rooms.current) {
      venue.times = new ServerTimes(
        this.accounts.account,
        this.flows,
        this.rooms.current.id,
        ui.screens.say('ownGhost'),
      );
      venue.times.refresh();
    }
    if (venue.race) this.moveGhosts(venue, venue.race);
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
    if (this.venue) this.venue.result = null;
    this.session.ui.screens.open('play');
  }

  leave(): void {
    const { venue } = this;
    venue?.race?.end();
    if (venue) venue.race = venue.result = null;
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
    this.venue = simulation ? { simulation, race: null, times: null, trial: null, result: null } : null;
    this.ghosts = [];
    this.isOffered = false;
    this.session.ui.rebuild();
    if (simulation?.environment.course && this.session.game.controls.canMove) this.start();
  }

  private *beginTrial(): Work<void> {
    const { game, ui } = this.session;
    const { venue } = this;
    const { x, y, z } = game.player.movement.body;
    if (!venue || !game.isOnCourseStart) return;
    const course = yield* findOwnCourse(venue.simulation, {
      x: Math.floor(x),
      y: Math.floor(y),
      z: Math.floor(z),
    });
    if (venue !== this.venue) return;
    if (venue.trial?.course !== JSON.stringify(course)) venue.trial = null;
    if (course) this.begin(course);
    else ui.notify('needsFinish');
  }

  private begin(course: Course): void {
    const { venue } = this;
    if (!venue || venue.race) return;
    venue.race = new Race(this.session.game, course, (event) => this.hear(venue, event));
    this.session.ui.rebuild();
  }

  private moveGhosts({ times, trial }: Venue, { run, sinceFinish }: Race): void {
    if (run.steps === 0) this.ghosts = times?.ghosts ?? (trial ? [trial.figure] : []);
    const steps = run.steps === 0 ? 0 : run.steps + sinceFinish - 1 + this.session.game.blend;
    for (let i = 0; i < this.ghosts.length; i++) this.ghosts[i].moveTo(steps);
  }

  private hear(venue: Venue, event: RaceEvent): void {
    const { ui, sounds } = this.session;
    if (event === 'door') sounds.heard('door', 0.6);
    else if (event === 'wentBack') sounds.heard('whoosh', 0.6);
    else if (event === 'checkpoint') sounds.heard('chime', 1);
    else if (event === 'tooSoon') ui.notify('checkpointsLeft');
    else if (event === 'tooLong') ui.notify('runTooLong');
    else if (event === 'finished') this.finish(venue);
    else if (ui.screens.isAt('play')) this.showResult(venue);
  }

  /** The racer turns round, so that the picture for their card shows the course and not the finish flag. */
  private showResult({ times, result }: Venue): void {
    const { game, ui, sharing } = this.session;
    game.send({ type: 'look', yaw: game.player.movement.yaw + 180, pitch: 0 });
    ui.screens.open('times');
    if (times && result)
      sharing.capture.take((picture) => (result.picture = picture && cardPicture(picture, CARD_WIDTH)));
  }

  private finish(venue: Venue): void {
    const { sounds, renderer } = this.session;
    const { run, log, course } = venue.race as Race;
    const finished = { steps: run.steps, log: log.bytes };
    const isBest = venue.times?.add(finished) ?? run.steps < (venue.trial?.steps ?? Infinity);
    venue.result = { steps: run.steps, isBest, picture: null };
    sounds.heard('gong', 1);
    if (!venue.times && isBest)
      venue.trial = {
        ...finished,
        figure: new GhostFigure(run, '', renderer.ownLook),
        course: JSON.stringify(course),
      };
  }
}
