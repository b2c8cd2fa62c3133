import { TILES } from '../../../scripts/baked/tiles';
import { clamp } from '../../../scripts/core/numbers';
import type { Rect } from '../../../scripts/ports/platform';
import type { FriendView } from '../../../scripts/protocol/views';
import type { Camera } from '../../../scripts/render/camera';
import { rgba } from '../../../scripts/render/sprite-batch';
import type { Scene } from '../../../scripts/ui/drawing/labels';
import { CENTRE, LARGE, LEFT, type Painter, SMALL, WHITE } from '../../../scripts/ui/drawing/painter';
import type { PlayOverlay } from '../../../scripts/ui/drawing/play-overlay';
import { button, COLORS, type Control, type Screen, smoke } from '../../../scripts/ui/drawing/widgets';
import { inset } from '../../../scripts/ui/layout';
import type { ScreenContext } from '../../../scripts/ui/screens/context';
import { fillIn, type StringKey } from '../../../scripts/ui/strings/strings';
import type { Place } from '../../../scripts/voxel/coordinates';
import type { Race } from './race';
import type { Races } from './races';
import { formatTime } from './times';

/** The controls of ordinary play that are of use in a race. */
const KEPT = ['pause', 'stick', 'jump', 'sneak', 'view', 'friends'];
/** Steps for which the lead or lag at a checkpoint is shown. */
const SPLIT_STEPS = 150;
/** A block of climbing takes about as long as this many along the ground. */
const CLIMB_COST = 3;
/** Blocks from a mark's cell up to the pointer, which clears its flag. */
const POINTER_HEIGHT = 1.9;
const CLOCK = { w: 112, h: 40 };
const [AHEAD, BEHIND] = [rgba(0x8ff07a), rgba(0xff9482)];

function nearest(places: readonly Place[], from: Place): Place {
  const cost = ({ x, y, z }: Place): number =>
    Math.hypot(x - from.x, z - from.z) + CLIMB_COST * Math.abs(y - from.y);
  return places.reduce((best, place) => (cost(place) < cost(best) ? place : best));
}

/** The marks to make for: the checkpoint that the best run took next, or else the nearest to the last, or the finish. */
export function nextMarks(
  { run, course }: Pick<Race, 'run' | 'course'>,
  bestOrder: readonly number[],
): readonly Place[] {
  const left = run.checkpointsLeft;
  if (left.length === 0) return course.finish;
  const followed = bestOrder.find((checkpoint) => left.includes(checkpoint));
  if (followed !== undefined) return course.checkpoints[followed];
  const firsts = left.map((checkpoint) => course.checkpoints[checkpoint][0]);
  return course.checkpoints[left[firsts.indexOf(nearest(firsts, run.lastMark))]];
}

/** The clock, the pointer and the buttons of a race, and the button that offers one. */
export class RaceHud implements PlayOverlay {
  private readonly point = { x: 0.5, y: 0.5 };
  /** The marks that the pointer leads to, and what they were worked out from. */
  private aim: { readonly marks: readonly Place[]; readonly left: unknown; readonly best: unknown } | null =
    null;

  constructor(
    private readonly races: Races,
    private readonly context: ScreenContext,
  ) {}

  get isRacing(): boolean {
    return this.races.race !== null;
  }

  get ghosts(): readonly FriendView[] {
    return this.races.ghosts;
  }

  dress(screen: Screen): Screen {
    const { races, context } = this;
    const { race } = races;
    if (!race)
      return races.isOffered ? { ...screen, controls: [this.offer()].concat(screen.controls) } : screen;
    const isKept = ({ id }: Control): boolean =>
      KEPT.includes(id) || (id === 'status' && context.online.status !== 'snapshot');
    const actions: [StringKey, string | undefined, () => void][] = [
      ['restartRun', 'Enter', () => races.restart()],
      ['toCheckpoint', 'KeyC', () => race.goBack()],
      ['showTimes', undefined, () => context.open('times')],
      ['leaveRace', undefined, () => races.leave()],
    ];
    const { hotbar } = context.layout;
    const w = Math.floor(hotbar.w / actions.length);
    const own = actions.map(([id, key, tap], i): Control => {
      const text = context.say(id);
      const rect = { ...hotbar, x: hotbar.x + i * w, w };
      const paint = (painter: Painter, pressed: boolean): void => {
        painter.box(inset(rect, 2), pressed ? COLORS.red : smoke(0.5), COLORS.mist, 1);
        painter.text(text, rect.x + w / 2, rect.y + rect.h / 2, CENTRE, WHITE, w < 100 ? SMALL : undefined);
      };
      return { id, text, rect, key, tap, paint };
    });
    return {
      name: screen.name,
      controls: screen.controls.filter(isKept).concat(own),
      paint: () => undefined,
    };
  }

  paint(painter: Painter, { camera }: Scene): void {
    const { race } = this.races;
    if (!race) return;
    if (!race.run.isFinished) this.paintPointer(painter, camera, race);
    this.paintClock(painter, race);
  }

  private offer(): Control {
    const { races, context } = this;
    const { hotbar } = context.layout;
    const id = context.game.online?.kind === 'snapshot' ? 'startRace' : 'tryCourse';
    const rect: Rect = { x: hotbar.x + hotbar.w / 2 - 80, y: hotbar.y - 100, w: 160, h: 48 };
    return { ...button(id, context.say(id), rect, true, () => races.start()), key: 'Enter' };
  }

  /** It stands beside the corner button, where it covers neither the way ahead nor a notice. */
  private paintClock(painter: Painter, { run, course }: Race): void {
    const { context, races } = this;
    const { pause } = context.layout;
    const box = { x: pause.x + pause.w + 6, y: pause.y + (pause.h - CLOCK.h) / 2, ...CLOCK };
    const middle = box.y + box.h / 2;
    const passed = run.splits.length;
    const count = course.checkpoints.length > 0 ? `${passed}/${course.checkpoints.length}` : '';
    const width = box.w + (count === '' ? 0 : painter.textWidth(count) + 8);
    painter.box({ ...box, w: width }, COLORS.smoke, run.isFinished ? COLORS.gold : COLORS.mist, 1);
    painter.text(formatTime(run.steps), box.x + 10, middle, LEFT, WHITE, LARGE);
    painter.text(count, box.x + box.w, middle, LEFT, COLORS.gold);

    const { hotbar } = context.layout;
    const [x, y] = [hotbar.x + hotbar.w / 2, hotbar.y - 14];
    if (run.steps === 0) return painter.shadowedText(context.say('clockWaits'), x, y, CENTRE);
    const split = run.splits[passed - 1];
    const rival = races.ghosts[0]?.ghost.splits[passed - 1];
    if (split === undefined || rival === undefined || run.steps - split > SPLIT_STEPS) return;
    const text = (split > rival ? '+' : '-') + formatTime(Math.abs(split - rival));
    painter.box({ x: x - 48, y: y - 22, w: 96, h: 32 }, COLORS.smoke, COLORS.mist, 1);
    painter.text(text, x, y - 6, CENTRE, split > rival ? BEHIND : AHEAD, LARGE);
  }

  /** An arrow over the next mark. While that is out of view, the arrow stands at the edge and says which way to turn. */
  private paintPointer(painter: Painter, camera: Camera, race: Race): void {
    const { point, context } = this;
    const { width, height, safe, hotbar } = context.layout;
    const { body } = race.run.movement;
    const mark = nearest(this.marksFor(race), body);
    const isAhead = camera.project(mark.x + 0.5, mark.y + POINTER_HEIGHT, mark.z + 0.5, point);
    const footX = isAhead ? ((1 + point.x) * width) / 2 : point.x < 0 ? -width : 2 * width;
    const footY = isAhead ? ((1 - point.y) * height) / 2 - 12 : height * 0.4;
    const x = clamp(footX, safe.x + safe.w * 0.2, safe.x + safe.w * 0.8);
    const y = clamp(footY, safe.y + 84, hotbar.y - 64);
    const isAtMark = Math.hypot(footX - x, footY - y) < 24;
    const degrees = isAtMark ? 180 : (Math.atan2(x - footX, y - footY) * 180) / Math.PI;
    const isFinish = race.run.checkpointsLeft.length === 0;
    const distance = fillIn(
      context.say('blocksAway'),
      Math.round(Math.hypot(mark.x + 0.5 - body.x, mark.y - body.y, mark.z + 0.5 - body.z)),
    );
    painter.turnedIcon(TILES.icon_arrow, x, y, 34, degrees, COLORS.ink);
    painter.turnedIcon(TILES.icon_arrow, x, y, 26, degrees, COLORS.gold);
    const text = isFinish ? `${context.say('finishMark')} ${distance}` : distance;
    const w = painter.textWidth(text, SMALL) + 10;
    painter.fill(x - w / 2, y - 34, w, 18, smoke(0.5));
    painter.text(text, x, y - 25, CENTRE, WHITE, SMALL);
  }

  private marksFor(race: Race): readonly Place[] {
    const left = race.run.checkpointsLeft;
    const best = this.races.ghosts[0]?.ghost.order;
    if (this.aim?.left !== left || this.aim.best !== best)
      this.aim = { marks: nextMarks(race, best ?? []), left, best };
    return this.aim.marks;
  }
}
