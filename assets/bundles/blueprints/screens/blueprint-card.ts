/** How a blueprint is shown in the library and on the share screen. */
import { TILES } from '../../../scripts/baked/tiles';
import type { Rect } from '../../../scripts/ports/platform';
import { isLocked } from '../library/blueprint-catalog';
import { PICTURE_SIDE } from '../library/blueprint-picture';
import { inset } from '../../../scripts/ui/layout';
import { LEFT, SMALL, type Painter } from '../../../scripts/ui/drawing/painter';
import { COLORS, type Control, smoke } from '../../../scripts/ui/drawing/widgets';
import type { ScreenContext } from '../../../scripts/ui/screens/context';
import type { CatalogEntry } from '../../../scripts/ui/screens/sharing-context';

export function titleOf(context: ScreenContext, { card, label }: CatalogEntry): string {
  return label?.[context.settings.language] ?? (card?.name || context.say('blueprint'));
}

export function summaryOf(context: ScreenContext, entry: CatalogEntry): string {
  if (isLocked(context.game, entry)) return context.say('planLocked');
  const { card, problem } = entry;
  if (!card) return context.say(problem === 'newer' ? 'newerLabel' : 'damagedLabel');
  return `${card.width}×${card.height}×${card.depth}`;
}

export function paintThumbnail(painter: Painter, { card }: CatalogEntry, rect: Rect): void {
  if (!card)
    return painter.icon(TILES.icon_blueprint, rect.x + rect.w / 2, rect.y + rect.h / 2, 32, COLORS.faintInk);
  const pixels = card.thumbnail;
  painter.fill(rect.x, rect.y, rect.w, rect.h, COLORS.sky);
  painter.picture(pixels, { width: PICTURE_SIDE, height: PICTURE_SIDE, pixels, version: 0 }, rect);
}

/** A button that shows a blueprint's picture, title and size. */
export function blueprintCard(
  context: ScreenContext,
  id: string,
  entry: CatalogEntry,
  rect: Rect,
  tap: () => void,
): Control {
  const text = titleOf(context, entry);
  const face = inset(rect, 2);
  const left = face.x + face.h + 4;
  const middle = face.y + face.h / 2;
  const paint = (painter: Painter, pressed: boolean): void => {
    painter.box(face, pressed ? COLORS.pressed : COLORS.field, COLORS.faintInk);
    paintThumbnail(painter, entry, inset({ ...face, w: face.h }, 2));
    if (isLocked(context.game, entry))
      painter.box(inset({ ...face, w: face.h }, 2), smoke(0.62), COLORS.faintInk, 1);
    painter.playerText(text, left, middle - 8, face.x + face.w - left - 4);
    painter.text(summaryOf(context, entry), left, middle + 11, LEFT, COLORS.faintInk, SMALL);
  };
  return { id, text, rect, paint, tap };
}
