import type { Rect } from '../../../scripts/ports/platform';
import type { Board, BoardEntry } from '../../../scripts/protocol/online/server-api';
import { CENTRE, LARGE, LEFT, type Painter, RIGHT, SMALL } from '../../../scripts/ui/drawing/painter';
import { COLORS, type Screen } from '../../../scripts/ui/drawing/widgets';
import { inset } from '../../../scripts/ui/layout';
import type { Menu, ScreenContext } from '../../../scripts/ui/screens/context';
import { partOf, Sheet } from '../../../scripts/ui/screens/sheet';
import { fillIn } from '../../../scripts/ui/strings/strings';
import type { Races } from './races';
import { formatTime } from './times';

const LINES = 8;
const STATE_NOTES = {
  idle: null,
  busy: 'checkingTimes',
  failed: 'timesFailed',
  refused: 'runRefused',
} as const;

/** The fastest, of whom the last gives way to the player's own time if that is further down. */
function shownOf({ times }: Board): BoardEntry[] {
  const own = times.slice(LINES).filter(({ isOwn }) => isOwn);
  return times.slice(0, LINES - own.length).concat(own);
}

function paintEntry(painter: Painter, { rank, look, name, steps, isOwn }: BoardEntry, rect: Rect): void {
  const { x, y, w, h } = rect;
  const middle = y + h / 2;
  painter.box(rect, isOwn ? COLORS.paleLeaf : COLORS.field, isOwn ? COLORS.darkLeaf : COLORS.pressed, 1);
  painter.text(String(rank), x + 16, middle, CENTRE, rank === 1 ? COLORS.red : COLORS.faintInk);
  painter.portrait(look, x + 44, middle, 24);
  painter.playerText(name, x + 62, middle, w - 126);
  painter.text(formatTime(steps), x + w - 8, middle, RIGHT, rank === 1 ? COLORS.red : COLORS.ink);
}

/** The result of a run, and the board of times. */
export class TimesMenu implements Menu<'times'> {
  constructor(private readonly races: Races) {}

  back(context: ScreenContext): void {
    if (this.races.result) this.races.restart();
    else context.open('play');
  }

  build(context: ScreenContext): Screen {
    const { races } = this;
    const { times, result } = races;
    const listRows = !times ? 1 : context.layout.isUpright ? 6 : 3;
    const sheet = new Sheet(context, listRows + 2, times ? 620 : 540);
    const header = sheet.header(result ? null : () => this.back(context));
    const list = sheet.row(1, listRows);
    const note = this.noteFor(context);
    sheet.decorate((painter) => {
      const middle = header.y + header.h / 2;
      const title = result
        ? fillIn(context.say('secondsTaken'), formatTime(result.steps))
        : context.say('showTimes');
      painter.text(
        title,
        header.x + 4,
        middle,
        LEFT,
        result?.isBest ? COLORS.red : COLORS.ink,
        result ? LARGE : undefined,
      );
      const lines = painter.wrap(note, header.w - painter.textWidth(title, LARGE) - 20, SMALL);
      lines.forEach((line, i) =>
        painter.text(
          line,
          header.x + header.w - 4,
          middle + 16 * i - 8 * (lines.length - 1),
          RIGHT,
          COLORS.ink,
          SMALL,
        ),
      );
    });
    if (!times)
      sheet.paragraph(context.say(context.online.hasServer ? 'trialHelp' : 'trialAloneHelp'), list, true);
    else if (times.board?.times.length === 0) sheet.paragraph(context.say('noTimes'), list, true);
    else if (times.board)
      this.addBoard(sheet, times.board, list, context.layout.isUpright ? LINES : LINES / 2);

    const share = (): void => {
      races.leave();
      context.sharing.outbox.pack('pause');
    };
    sheet.offers(
      listRows + 1,
      [
        [times ? 'leaveToLook' : 'leaveRace', true, () => races.leave()],
        ['share', !times && context.online.hasServer, share],
        ['retry', times?.state === 'failed', () => times?.refresh()],
        [
          times?.own ? 'sendTime' : 'sendRace',
          Boolean(times?.board) && times?.state !== 'failed',
          () => races.send(),
        ],
        ['raceAgain', true, () => races.restart()],
      ],
      'raceAgain',
    );
    return sheet.finish('times');
  }

  private noteFor(context: ScreenContext): string {
    const { times, result, bestTrial } = this.races;
    const note = STATE_NOTES[times?.state ?? 'idle'];
    if (note) return context.say(note);
    const best = times ? times.own : bestTrial;
    const notes: string[] = [];
    if (result?.isBest && best) notes.push(context.say('newBest'));
    else if (best) notes.push(fillIn(context.say('ownBest'), formatTime(best.steps)));
    if (times?.board) notes.push(fillIn(context.say('rulesVersion'), times.board.rules));
    if (times?.board?.otherTimes) notes.push(fillIn(context.say('otherTimes'), times.board.otherTimes));
    return context.phrase(notes);
  }

  private addBoard(sheet: Sheet, board: Board, list: Rect, perColumn: number): void {
    const columns = board.times.length > perColumn ? LINES / perColumn : 1;
    const h = Math.floor(list.h / perColumn);
    shownOf(board).forEach((entry, i) => {
      const rect = {
        ...partOf(list, Math.floor(i / perColumn), columns),
        y: list.y + (i % perColumn) * h,
        h,
      };
      sheet.controls.push({
        id: `time.${i}`,
        text: `${entry.rank} ${entry.name} ${formatTime(entry.steps)}`,
        rect,
        isSeeThrough: true,
        paint: (painter) => paintEntry(painter, entry, inset(rect, 2)),
      });
    });
  }
}
