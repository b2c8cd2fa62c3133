/** The card that shows what a recipe or a trade gives, and what it takes. */
import type { Rect } from '../../../ports/platform';
import type { Recipe } from '../../../registry/recipes';
import type { Stock } from '../../catalog/recipe-book';
import { LEFT, type Painter, RIGHT, SMALL } from '../../drawing/painter';
import { COLORS, paintStack } from '../../drawing/widgets';
import { inset, TARGET } from '../../layout';
import type { ScreenContext } from '../context';

interface Card {
  readonly exchange: Recipe;
  /** How often a tap makes it. The amounts are shown for all of those together. */
  readonly times: number;
  readonly stock: Stock;
  /** In place of the name of what it gives. */
  readonly name?: string;
}

export function paintCardBacking(painter: Painter, rect: Rect, isReady: boolean, pressed: boolean): void {
  painter.box(
    inset(rect, 1),
    isReady ? (pressed ? COLORS.gold : COLORS.paleLeaf) : COLORS.button,
    isReady ? COLORS.leaf : COLORS.pressed,
  );
}

export function paintCard(
  painter: Painter,
  context: ScreenContext,
  { exchange, times, stock, name }: Card,
  rect: Rect,
  pressed: boolean,
): void {
  const { gives, takes } = exchange;
  const side = Math.min(rect.h, TARGET + 2);
  const [left, upper, lower] = [rect.x + side, rect.y + rect.h * 0.3, rect.y + rect.h * 0.7];
  const room = rect.w - side;
  const widthOf = (text: string): number => painter.textWidth(text, SMALL);
  paintCardBacking(painter, rect, stock.readiness(exchange) === 1, pressed);
  paintStack(painter, { ...rect, w: side }, gives.item, 1);

  const made = gives.count * times;
  const title = (name ?? context.nameOf(gives.item)) + (made > 1 ? ` x${made}` : '');
  const owned = stock.countOf(gives.item);
  const ownedText = [`${context.say('owned')} ${owned}`, String(owned)].find(
    (text) => widthOf(title) + widthOf(text) + 14 <= room,
  );
  painter.text(title, left, upper, LEFT, COLORS.ink, SMALL);
  if (owned > 0 && ownedText)
    painter.text(ownedText, rect.x + rect.w - 8, upper, RIGHT, COLORS.faintInk, SMALL);

  // Names are written where they fit, as a small picture alone may not say what is missing.
  const supplies = takes.map((ingredient) => stock.supplyOf(ingredient));
  const needs = takes.map(({ count }) => count * times);
  const counts = needs.map((need, i) => `${Math.min(Math.max(99, need), supplies[i])}/${need}`);
  const named = takes.map(({ item }, i) => `${context.nameOf(item)} ${counts[i]}`);
  const fits = named.reduce((sum, text) => sum + widthOf(text) + 25, 0) <= room;
  takes.reduce((x, { item, choices }, i) => {
    const text = (fits ? named : counts)[i];
    painter.item(choices.find((choice) => stock.countOf(choice) > 0) ?? item, x + 8, lower, 16);
    painter.text(text, x + 20, lower, LEFT, supplies[i] < needs[i] ? COLORS.red : COLORS.ink, SMALL);
    return x + 25 + widthOf(text);
  }, left);
}
