import type { Rect } from '../../../ports/platform';
import { rgba } from '../../../render/sprite-batch';
import { DIORAMA_SIDE, type DioramaPart, paintDiorama } from '../../drawing/diorama';
import { CENTRE, LARGE, LEFT, NORMAL, type Painter, SMALL } from '../../drawing/painter';
import { COLORS, type Control, type Screen } from '../../drawing/widgets';
import { inset, type Layout } from '../../layout';
import type { Menu, ScreenContext } from '../context';
import { campPicture, gardenPicture, pagodaPicture } from './welcome-pictures';
import { tourGarden } from './world-list-screens';

const GAP = 10;
const WIDEST_CARD = 190;
const SHADOW = rgba(0x0e1420, 0.3);

interface Card {
  readonly name: 'survive' | 'build' | 'tour';
  /** The colour behind its picture. */
  readonly color: number;
  picture(): DioramaPart[];
  choose(context: ScreenContext): void;
}

/** The world was made for survival, so its owner is now given what a creative player starts with. */
function startBuilding(context: ScreenContext): void {
  const { game } = context;
  game.send({ type: 'setMode', mode: 'creative' });
  for (const item of game.content.roles.creativeHotbar ?? []) game.send({ type: 'give', item, count: 1 });
  context.open('play');
}

const CARDS: readonly Card[] = [
  { name: 'survive', color: 0x3f7d6b, picture: campPicture, choose: (context) => context.open('play') },
  { name: 'build', color: 0xb0452f, picture: pagodaPicture, choose: startBuilding },
  { name: 'tour', color: 0x3d6a94, picture: gardenPicture, choose: tourGarden },
];

/** The cards lie along the bottom, or on an upright phone are stacked there, to leave the land in view. */
function placeOf({ safe, isUpright }: Layout, index: number): Rect {
  const bottom = safe.y + safe.h - GAP;
  if (isUpright) {
    const [w, h] = [Math.min(2 * WIDEST_CARD, safe.w - 2 * GAP), Math.min(96, Math.floor(safe.h / 7))];
    return { x: safe.x + (safe.w - w) / 2, y: bottom + GAP - (CARDS.length - index) * (h + GAP), w, h };
  }
  const w = Math.min(WIDEST_CARD, Math.floor((safe.w - GAP) / CARDS.length) - GAP);
  const h = Math.min(116, Math.floor(safe.h / 3));
  return { x: safe.x + (safe.w - w) / 2 + (index - 1) * (w + GAP), y: bottom - h, w, h };
}

function cardControl(context: ScreenContext, card: Card, index: number): Control {
  const { isUpright } = context.layout;
  const rect = placeOf(context.layout, index);
  const [text, help] = [context.say(`${card.name}Card`), context.say(`${card.name}CardHelp`)];
  const parts = card.picture();
  const paint = (painter: Painter, pressed: boolean): void => {
    const face = { ...rect, y: rect.y + (pressed ? 2 : 0) };
    const inner = inset(face, 5);
    const stage = isUpright ? { ...inner, w: inner.h * 1.3 } : { ...inner, h: inner.h - 50 };
    painter.fill(rect.x + 2, rect.y + 4, rect.w, rect.h, SHADOW);
    painter.box(face, pressed ? COLORS.button : COLORS.paper, COLORS.ink);
    painter.box(stage, rgba(card.color), rgba(0xffd257, 0.8), 1);
    // The picture stands on the card, and its top rises out of it.
    const unit = isUpright ? stage.w / 14.5 : stage.h / 5.4;
    const groundY = stage.y + stage.h - 3 - (DIORAMA_SIDE / 2 + 1.15) * unit;
    paintDiorama(painter, parts, stage.x + stage.w / 2, groundY, unit);

    const [x, align] = isUpright ? [stage.x + stage.w + 12, LEFT] : [inner.x + inner.w / 2, CENTRE];
    const y = isUpright ? inner.y + inner.h / 2 - 13 : stage.y + stage.h + 18;
    const width = isUpright ? inner.x + inner.w - x : inner.w;
    painter.text(text, x, y, align, COLORS.ink, painter.textWidth(text, LARGE) <= width ? LARGE : NORMAL);
    painter.text(help, x, y + 24, align, COLORS.faintInk, SMALL);
  };
  const key = `Digit${index + 1}`;
  return { id: `welcome.${card.name}`, text, rect, paint, tap: () => card.choose(context), key };
}

/** Lies over the land at the first launch, and asks how to begin. */
export class WelcomeMenu implements Menu<'welcome'> {
  /** There is nothing to go back to. */
  back(): void {}

  build(context: ScreenContext): Screen {
    const { width, safe, belowCapsule, isUpright } = context.layout;
    const top = (isUpright ? belowCapsule : safe).y;
    return {
      name: 'welcome',
      controls: CARDS.map((card, index) => cardControl(context, card, index)),
      paint: (painter) => painter.shadowedText(context.say('title'), width / 2, top + 34, CENTRE, 3),
    };
  }
}
