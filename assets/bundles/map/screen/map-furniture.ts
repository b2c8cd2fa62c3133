/** What a map has besides its land and its marks: a grid, a route, a scale and a compass. */
import { TILES } from '../../../scripts/baked/tiles';
import { rgba } from '../../../scripts/render/sprite-batch';
import { CENTRE, LEFT, type Painter, SMALL } from '../../../scripts/ui/drawing/painter';
import { COLORS } from '../../../scripts/ui/drawing/widgets';
import { contains, inset } from '../../../scripts/ui/layout';
import type { ScreenContext } from '../../../scripts/ui/screens/context';
import { fillIn } from '../../../scripts/ui/strings/strings';
import type { Viewport } from '../viewport';

const GRID = rgba(0x8a7358, 0.16);
const CAPTION_BACKING = rgba(0xf4e9d0, 0.8);
/** In interface units. */
const SHORTEST_GRID = 48;
const DOT_SPACING = 9;

/** The side of the grid's squares in blocks, which is also the length of the scale: 1, 2 or 5 times a power of ten. */
function gridSide({ scale }: Viewport): number {
  const least = SHORTEST_GRID * scale;
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

/** It lies under the land, so it shows only on blank paper, where it lets a drag be seen. */
export function paintGrid(painter: Painter, view: Viewport): void {
  const { x, y, w, h } = view.rect;
  const side = gridSide(view);
  const [west, north] = view.toWorld(x, y).map((at) => Math.ceil(at / side) * side);
  const [left, top] = view.toScreen(west, north);
  for (let at = left; at < x + w - 1; at += side / view.scale) painter.fill(at, y, 1, h, GRID);
  for (let at = top; at < y + h - 1; at += side / view.scale) painter.fill(x, at, w, 1, GRID);
}

/** A dotted line between two columns of the world. */
export function paintRoute(
  painter: Painter,
  view: Viewport,
  from: { readonly x: number; readonly z: number },
  to: { readonly x: number; readonly z: number },
): void {
  const [startX, startY] = view.toScreen(from.x, from.z);
  const [endX, endY] = view.toScreen(to.x, to.z);
  const length = Math.hypot(endX - startX, endY - startY);
  const [alongX, alongY] = [(endX - startX) / length, (endY - startY) / length];
  // The line may be a million blocks long, so only the stretch that passes the map is tried.
  const room = inset(view.rect, 3);
  const nearest = (room.x + room.w / 2 - startX) * alongX + (room.y + room.h / 2 - startY) * alongY;
  const reach = Math.hypot(room.w, room.h) / 2;
  const first = Math.max(1, Math.ceil((nearest - reach) / DOT_SPACING)) * DOT_SPACING;
  for (let along = first; along < Math.min(length, nearest + reach); along += DOT_SPACING) {
    const [x, y] = [startX + alongX * along, startY + alongY * along];
    if (contains(room, x, y))
      painter.box({ x: x - 2.5, y: y - 2.5, w: 5, h: 5 }, COLORS.red, COLORS.field, 1);
  }
}

function paintCaption(painter: Painter, text: string, x: number, y: number): void {
  painter.fill(x, y, painter.textWidth(text, SMALL) + 12, 20, CAPTION_BACKING);
  painter.text(text, x + 6, y + 10, LEFT, COLORS.ink, SMALL);
}

/** The player's coordinates, the scale and the compass, each in a corner. */
export function paintCorners(painter: Painter, context: ScreenContext, view: Viewport): void {
  const { x, y, w, h } = view.rect;
  const { movement, exploration } = context.game.player;
  const { body } = movement;
  paintCaption(painter, `x ${Math.floor(body.x)}  y ${Math.floor(body.y)}  z ${Math.floor(body.z)}`, x, y);
  if (exploration.pins.length === 0) paintCaption(painter, context.say('mapHelp'), x, y + 20);

  const side = gridSide(view);
  paintCaption(painter, fillIn(context.say('blockCount'), side), x + 4, y + h - 32);
  painter.box({ x: x + 4, y: y + h - 12, w: side / view.scale, h: 6 }, COLORS.field, COLORS.ink, 1);
  painter.fill(x + 5, y + h - 11, side / view.scale / 2, 4, COLORS.ink);

  painter.disc(TILES.disc, x + w - 22, y + 26, 12, CAPTION_BACKING);
  painter.disc(TILES.ring, x + w - 22, y + 26, 12, COLORS.darkRed);
  painter.icon(TILES.icon_arrow, x + w - 22, y + 10, 8, COLORS.darkRed);
  painter.text(context.say('north'), x + w - 22, y + 26, CENTRE, COLORS.darkRed, SMALL);
}
