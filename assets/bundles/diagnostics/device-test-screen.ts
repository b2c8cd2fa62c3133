import { LEFT, type Painter, SMALL, WHITE } from '../../scripts/ui/drawing/painter';
import {
  BARS,
  button,
  COLORS,
  paintBar,
  type Screen,
  type ScreenName,
} from '../../scripts/ui/drawing/widgets';
import { TARGET } from '../../scripts/ui/layout';
import type { Menu, ScreenContext } from '../../scripts/ui/screens/context';
import { Sheet } from '../../scripts/ui/screens/sheet';
import { fillIn } from '../../scripts/ui/strings/strings';
import type { DeviceTest } from './device-test';
import type { ReportLine } from './report';
import { FLIGHT_MS } from './route';

const CARD = { w: 330, h: 60 };
const CANCEL_WIDTH = 84;
const COPY_WIDTH = 130;
const LINE = 17;

/** Opening it from the settings starts the test. It shows how far that has got, and then the report. */
export class DeviceTestMenu implements Menu<'deviceTest'> {
  page = 0;

  constructor(private readonly test: DeviceTest) {}

  opened(_: ScreenContext, from: ScreenName): void {
    this.page = 0;
    if (from === 'settings' || !this.test.report) this.test.start();
  }

  back(context: ScreenContext): void {
    if (this.test.isRunning) this.test.cancel();
    else context.open('settings');
  }

  build(context: ScreenContext): Screen {
    const { report } = this.test;
    return report ? this.reportScreen(context, report) : this.progressScreen(context);
  }

  /** It is painted once a second, so that the interface adds little to what is measured. */
  private progressScreen(context: ScreenContext): Screen {
    const { test } = this;
    const { safe, hotbar } = context.layout;
    const w = Math.min(CARD.w, safe.w - 8);
    const card = { x: safe.x + (safe.w - w) / 2, y: hotbar.y + hotbar.h - CARD.h, w, h: CARD.h };
    const cancel = { x: card.x + w - CANCEL_WIDTH - 6, y: card.y + 8, w: CANCEL_WIDTH, h: TARGET };
    const secondsLeft = (): number => Math.ceil((FLIGHT_MS - test.flownMs) / 1000);
    let shown = { stage: test.stage, seconds: secondsLeft() };
    return {
      name: 'deviceTest',
      controls: [button('cancel', context.say('cancel'), cancel, false, () => test.cancel())],
      update(): boolean {
        if (shown.stage === test.stage && shown.seconds === secondsLeft()) return false;
        shown = { stage: test.stage, seconds: secondsLeft() };
        return true;
      },
      paint(painter): void {
        const x = card.x + 12;
        const bar = { x, y: card.y + 44, w: cancel.x - x - 8, h: 8 };
        painter.box(card, COLORS.smoke, COLORS.mist, 1);
        painter.text(fillIn(context.say(test.stage), secondsLeft()), x, card.y + 15, LEFT, WHITE);
        painter.text(context.say('testHelp'), x, card.y + 33, LEFT, COLORS.button, SMALL);
        paintBar(painter, bar, Math.min(1, test.flownMs / FLIGHT_MS), BARS.overWorld);
      },
    };
  }

  /** A line that is too long is cut short here, and copied whole. */
  private reportScreen(context: ScreenContext, report: readonly ReportLine[]): Screen {
    const sheet = new Sheet(context, 5);
    const header = sheet.header(() => context.open('settings'));
    const body = sheet.row(1, 4);
    const perPage = Math.floor(body.h / LINE);
    const first = sheet.pager(this, header, report.length, perPage);
    const w = Math.min(COPY_WIDTH, header.w - 3 * TARGET - 12);
    sheet.button('copyReport', { ...header, w }, true, () => this.test.copyReport());
    sheet.decorate((painter: Painter) =>
      report.slice(first, first + perPage).forEach(({ text, isAlarm }, i) => {
        const color = isAlarm ? COLORS.red : COLORS.ink;
        painter.playerText(text, body.x + 4, body.y + (i + 0.7) * LINE, body.w - 8, color, SMALL);
      }),
    );
    return sheet.finish('deviceTest');
  }
}
