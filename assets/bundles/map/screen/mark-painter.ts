import { TILES } from '../../../scripts/baked/tiles';
import { clamp } from '../../../scripts/core/numbers';
import type { Rect } from '../../../scripts/ports/platform';
import { rgba } from '../../../scripts/render/sprite-batch';
import { CENTRE, type Painter, SMALL } from '../../../scripts/ui/drawing/painter';
import { COLORS } from '../../../scripts/ui/drawing/widgets';
import { overlaps } from '../../../scripts/ui/free-space';
import { contains, inset } from '../../../scripts/ui/layout';
import type { ScreenContext } from '../../../scripts/ui/screens/context';
import { fillIn } from '../../../scripts/ui/strings/strings';
import type { Viewport } from '../viewport';
import { ITEM_BACKING, type Mark } from './marks';

export const MARK_RADIUS = 11;
export const EDGE_MARGIN = 16;
const LINE = 16;
const LABEL_BACKING = rgba(0xf8efd9, 0.86);
/** Checking more names for overlaps would slow a drag, and they could not be told apart. */
const MOST_LABELS = 24;
/** A bed or a bundle that is at least this many blocks above or below the player says how far. */
const NOTABLE_HEIGHT = 3;

/** A mark at its point of the screen. */
export interface PlacedMark {
  readonly mark: Mark;
  readonly x: number;
  readonly y: number;
  /** It lies off the map, and is shown at the edge. */
  readonly isAtEdge: boolean;
}

export function distanceText(context: ScreenContext, { x, z }: Mark): string {
  const { body } = context.game.player.movement;
  return fillIn(context.say('blockCount'), Math.round(Math.hypot(x + 0.5 - body.x, z + 0.5 - body.z)));
}

/** What a player must find again never leaves the map: home, their bundles, the nearest hut, and where they are going. */
export function placeMarks({ game }: ScreenContext, view: Viewport, marks: readonly Mark[]): PlacedMark[] {
  const { destination } = game.player.exploration;
  const nearestHut = marks.find(({ kind }) => kind === 'hut');
  const room = inset(view.rect, MARK_RADIUS);
  const placed: PlacedMark[] = [];
  for (const mark of marks) {
    const [x, y] = view.toScreen(mark.x + 0.5, mark.z + 0.5);
    const isDestination = destination?.x === mark.x && destination.z === mark.z;
    if (contains(room, x, y)) placed.push({ mark, x, y, isAtEdge: false });
    else if (mark.kind === 'home' || mark.kind === 'bundle' || mark === nearestHut || isDestination) {
      const edge = view.toScreenOrEdge(mark.x + 0.5, mark.z + 0.5, EDGE_MARGIN);
      placed.push({ mark, x: edge[0], y: edge[1], isAtEdge: true });
    }
  }
  return placed;
}

/** A place is a square seal, and all else is round. */
export function paintMark(
  painter: Painter,
  mark: Pick<Mark, 'kind' | 'tile' | 'color'>,
  x: number,
  y: number,
): void {
  if (mark.kind === 'place') {
    const seal = { x: x - MARK_RADIUS, y: y - MARK_RADIUS, w: 2 * MARK_RADIUS, h: 2 * MARK_RADIUS };
    painter.box(seal, rgba(mark.color), COLORS.field, 1);
  } else {
    painter.disc(TILES.disc, x, y, MARK_RADIUS + 1, mark.color === ITEM_BACKING ? COLORS.ink : COLORS.field);
    painter.disc(TILES.disc, x, y, MARK_RADIUS - 0.5, rgba(mark.color));
  }
  painter.icon(mark.tile, x, y, 16);
}

function labelOf(context: ScreenContext, { mark, isAtEdge }: PlacedMark): string[] {
  const lines = mark.kind === 'pin' || mark.kind === 'spot' ? [] : [mark.name];
  if (isAtEdge) lines.push(distanceText(context, mark));
  const { movement, respawn } = context.game.player;
  const height = (mark.y ?? 0) - Math.floor(movement.body.y);
  const isBlock = mark.kind === 'bundle' || (mark.kind === 'home' && respawn.bed !== null);
  if (isBlock && Math.abs(height) >= NOTABLE_HEIGHT)
    lines.push(fillIn(context.say(height < 0 ? 'blocksBelow' : 'blocksAbove'), Math.abs(height)));
  return lines;
}

/** Each label goes under its mark, or else over it. It is left out if both would cover another. Only one hut has one. */
export function paintMarks(
  painter: Painter,
  context: ScreenContext,
  chart: Rect,
  placed: readonly PlacedMark[],
): void {
  const taken: Rect[] = [];
  const firstHut = placed.find(({ mark }) => mark.kind === 'hut');
  for (const each of placed) {
    const { mark, x, y } = each;
    const lines = labelOf(context, each);
    if (lines.length === 0 || (mark.kind === 'hut' && each !== firstHut)) continue;
    const w = Math.max(...lines.map((line) => painter.textWidth(line, SMALL))) + 8;
    const h = lines.length * LINE;
    const left = clamp(x - w / 2, chart.x, chart.x + chart.w - w);
    const label = [y + MARK_RADIUS + 2, y - MARK_RADIUS - 2 - h]
      .map((top) => ({ x: left, y: top, w, h }))
      .find(
        (rect) =>
          rect.y >= chart.y &&
          rect.y + h <= chart.y + chart.h &&
          !taken.some((other) => overlaps(rect, other)),
      );
    if (!label) continue;
    painter.box(label, LABEL_BACKING, LABEL_BACKING, 1);
    lines.forEach((line, i) =>
      painter.text(line, left + w / 2, label.y + (i + 0.5) * LINE, CENTRE, COLORS.ink, SMALL),
    );
    if (taken.push(label) === MOST_LABELS) break;
  }
  for (let i = placed.length - 1; i >= 0; i--) paintMark(painter, placed[i].mark, placed[i].x, placed[i].y);
}
