import { TILES } from '../../baked/tiles';
import { clamp } from '../../core/numbers';
import type { Rect } from '../../ports/platform';
import { CENTRE, LEFT, type Painter, SMALL } from '../drawing/painter';
import {
  BARS,
  button,
  checkbox,
  COLORS,
  type Control,
  iconButton,
  paintBar,
  paintPanel,
  type Screen,
  type ScreenName,
} from '../drawing/widgets';
import { inset, TARGET } from '../layout';
import type { StringKey } from '../strings/strings';
import type { Paged, ScreenContext } from './context';

const ROW = 48;
const PADDING = 10;
const LABEL_WIDTH = 112;

export type Offer = readonly [label: StringKey, isOffered: boolean, act: () => void];

/** The `index`th of `count` equal parts of a row. */
export function partOf(row: Rect, index: number, count: number): Rect {
  const w = Math.floor(row.w / count);
  return { x: row.x + index * w, y: row.y, w, h: row.h };
}

/** A row with `left` and `right` units taken off its ends. */
export function trimmed(row: Rect, left: number, right = 0): Rect {
  return { ...row, x: row.x + left, w: row.w - left - right };
}

/** Builds a menu: a panel of rows, five of which fit the smallest phone. */
export class Sheet {
  readonly controls: Control[] = [];
  private readonly panel: Rect;
  private readonly decorations: ((painter: Painter) => void)[] = [];

  constructor(
    private readonly context: ScreenContext,
    rows: number,
    width = 540,
  ) {
    this.panel = context.layout.centre(width, rows * ROW + 2 * PADDING);
  }

  row(index: number, count = 1): Rect {
    const inner = inset(this.panel, PADDING);
    return { x: inner.x, y: inner.y + index * ROW + 1, w: inner.w, h: count * ROW - 2 };
  }

  decorate(paint: (painter: Painter) => void): void {
    this.decorations.push(paint);
  }

  /** Puts a back arrow at the start of the first row, and returns the rest of that row. */
  header(back: (() => void) | null): Rect {
    if (back)
      this.controls.push(
        iconButton('back', this.context.say('back'), { ...this.row(0), w: TARGET }, TILES.icon_back, back),
      );
    return trimmed(this.row(0), back ? TARGET + 6 : 0);
  }

  /**
   * Adds page arrows at the end of a header if `count` things need more than one page. Returns the index of the first
   * to show.
   */
  pager(state: Paged, header: Rect, count: number, perPage: number): number {
    const { context } = this;
    const pages = Math.max(1, Math.ceil(count / perPage));
    const page = Math.min(state.page, pages - 1);
    if (pages === 1) return 0;
    const pager = trimmed(header, header.w - 3 * TARGET - 12);
    const turn = (by: number) => (): void => context.setState(state, { page: (page + by + pages) % pages });
    this.controls.push(
      iconButton('page.previous', '<', { ...pager, w: TARGET }, TILES.icon_back, turn(-1)),
      iconButton('page.next', '>', trimmed(pager, pager.w - TARGET), TILES.icon_forward, turn(1)),
    );
    this.decorate((painter) =>
      painter.text(`${page + 1}/${pages}`, pager.x + pager.w / 2, pager.y + pager.h / 2, CENTRE, COLORS.ink),
    );
    return page * perPage;
  }

  label(text: string, { x, y, h }: Rect): void {
    this.decorate((painter) => painter.text(text, x + 4, y + h / 2, LEFT, COLORS.ink));
  }

  /** A label with text that a player typed. */
  playerLabel(text: string, { x, y, w, h }: Rect): void {
    this.decorate((painter) => painter.playerText(text, x + 4, y + h / 2, w - 8));
  }

  /** Small text that wraps, in the middle of a row's height. */
  paragraph(text: string, { x, y, w, h }: Rect, isStrong = false): void {
    this.decorate((painter) => {
      const lines = painter.wrap(text, w - 8, SMALL);
      const top = y + h / 2 - (lines.length - 1) * 8;
      lines.forEach((line, i) =>
        painter.text(line, x + 4, top + i * 16, LEFT, isStrong ? COLORS.ink : COLORS.faintInk, SMALL),
      );
    });
  }

  /** Adds a button. The Enter key taps the one that is lit. */
  button(key: StringKey, rect: Rect, lit: boolean, tap: () => void): void {
    this.controls.push({
      ...button(key, this.context.say(key), rect, lit, tap),
      key: lit ? 'Enter' : undefined,
      isOneShot: true,
    });
  }

  /** Shares a row between the buttons that are offered. `main` is lit. */
  offers(index: number, offers: readonly Offer[], main?: StringKey): void {
    offers
      .filter(([, isOffered]) => isOffered)
      .forEach(([key, , act], i, all) =>
        this.button(key, partOf(this.row(index), i, all.length), key === main, act),
      );
  }

  /** Buttons side by side, of which the chosen one is lit. */
  choices<T extends StringKey>(
    id: string,
    rect: Rect,
    values: readonly T[],
    chosen: T,
    choose: (value: T) => void,
  ): void {
    values.forEach((value, i) => {
      const place = partOf(rect, i, values.length);
      this.controls.push(
        button(`${id}.${value}`, this.context.say(value), place, value === chosen, () => choose(value)),
      );
    });
  }

  /** Writes a label at the start of a row, and returns the rest of it. */
  labelled(index: number, key: StringKey): Rect {
    this.label(this.context.say(key), this.row(index));
    return trimmed(this.row(index), LABEL_WIDTH);
  }

  switches(
    index: number,
    keys: readonly (
      'autoJump' | 'leftHanded' | 'cameraBob' | 'batterySaver' | 'overlay' | 'vibration' | 'peaceful'
    )[],
    parts = keys.length,
  ): void {
    const { context } = this;
    keys.forEach((key, i) => {
      const isOn = context.settings[key];
      const place = partOf(this.row(index), i, parts);
      this.controls.push(
        checkbox(key, context.say(key), place, isOn, () => context.change({ [key]: !isOn })),
      );
    });
  }

  /**
   * Adds a slider between a minus and a plus button. `set` is given `keep` as false until the dragging finger lifts.
   */
  stepper(
    id: string,
    rect: Rect,
    value: number,
    text: string,
    range: { least: number; most: number; step: number },
    set: (value: number, keep: boolean) => void,
  ): void {
    const { least, most, step } = range;
    const stepped = (steps: number): number =>
      clamp(Math.round((value + steps * step) * 100) / 100, least, most);
    const nudge = (steps: number) => (): void => set(stepped(steps), true);
    const track = trimmed(rect, TARGET + 8, TARGET + 8);
    const gauge = inset(track, 6);
    const paint = (painter: Painter): void => {
      paintBar(painter, gauge, (value - least) / (most - least), BARS.gauge);
      painter.text(text, gauge.x + gauge.w / 2, gauge.y + gauge.h / 2, CENTRE, COLORS.ink);
    };
    const drag = (dx: number, _: number, lifted: boolean): void =>
      set(stepped(Math.round(((dx / gauge.w) * (most - least)) / step)), lifted);
    this.controls.push(
      iconButton(`${id}.less`, '-', { ...rect, w: TARGET + 8 }, TILES.icon_minus, nudge(-1)),
      iconButton(`${id}.more`, '+', trimmed(rect, rect.w - TARGET - 8), TILES.icon_plus, nudge(1)),
      { id, text, rect: track, paint, drag },
    );
  }

  /** Shows a player's text, or else `hint`. */
  field(id: string, rect: Rect, value: string, hint: string, tap: () => void): void {
    const paint = (painter: Painter, pressed: boolean): void => {
      painter.box(inset(rect, 2), pressed ? COLORS.button : COLORS.field, COLORS.faintInk);
      if (value === '') painter.text(hint, rect.x + 10, rect.y + rect.h / 2, LEFT, COLORS.faintInk);
      else painter.playerText(value, rect.x + 10, rect.y + rect.h / 2, rect.w - 20);
    };
    this.controls.push({ id, text: value, rect, paint, tap });
  }

  finish(name: ScreenName): Screen {
    const { layout } = this.context;
    const paint = (painter: Painter): void => {
      paintPanel(painter, this.panel, layout.width, layout.height);
      for (const decorate of this.decorations) decorate(painter);
    };
    return { name, controls: this.controls, paint };
  }
}
