/** What lies over the world while a blueprint is being placed or filled in, in survival mode. */
import { TILES } from '../../../scripts/baked/tiles';
import { CENTRE, SMALL, WHITE } from '../../../scripts/ui/drawing/painter';
import { COLORS, type Control, paintRoundButton, smoke } from '../../../scripts/ui/drawing/widgets';
import { nearestFree } from '../../../scripts/ui/free-space';
import { TARGET } from '../../../scripts/ui/layout';
import type { ScreenContext } from '../../../scripts/ui/screens/context';
import { type Action, actionBar } from '../../../scripts/ui/screens/hud/tool-bar';
import { fillIn } from '../../../scripts/ui/strings/strings';
import type { Placing } from '../plan/placing';
import { FILL_BUTTON, type Plan, type Planner } from '../plan/planner';
import { STATES } from '../plan/site';

const FILL_SIDE = 64;
/** Of the next goal's line under the corner buttons, with its margins. */
const GOAL_HEIGHT = 38;
const CARD = { w: 72, h: TARGET };

function placingActions(planner: Planner, placing: Placing): Action[] {
  return [
    { name: 'shiftDown', icon: TILES.icon_down, key: 'Minus', act: () => placing.raise(-1) },
    { name: 'shiftUp', icon: TILES.icon_up, key: 'Equal', act: () => placing.raise(1) },
    { name: 'turn', icon: TILES.icon_turn, key: 'KeyT', act: () => placing.turn() },
    { name: 'cancel', icon: TILES.icon_close, key: 'Backspace', act: () => planner.endPlacing(false) },
    {
      name: 'commit',
      icon: TILES.icon_check,
      key: 'Enter',
      act: () => planner.endPlacing(true),
      color: COLORS.gold,
    },
  ];
}

/** Shows how far the plan has got, and opens its list of materials. It is red while blocks are in the way. */
function progressCard(context: ScreenContext, { site }: Plan, others: readonly Control[]): Control[] {
  const { layout } = context;
  const taken = others.map(({ rect }) => rect);
  const wanted = { x: layout.pause.x, y: layout.pause.y + TARGET + GOAL_HEIGHT, ...CARD };
  const rect = nearestFree(wanted, layout.controlRoom, taken);
  if (!rect) return [];
  const wrong = site.counts[STATES.wrong];
  const count = `${site.counts[STATES.unseen] > 0 ? '?' : site.placed}/${site.needed}`;
  const note = wrong > 0 ? fillIn(context.say('planWrongShort'), wrong) : context.say('planMaterials');
  return [
    {
      id: 'materials',
      text: context.phrase([count, note]),
      rect,
      key: 'KeyL',
      tap: () => context.open('materials'),
      paint(painter, pressed): void {
        const middle = rect.x + rect.w / 2;
        painter.box(
          rect,
          pressed ? COLORS.red : smoke(0.55),
          wrong > 0 ? COLORS.red : COLORS.mist,
          wrong > 0 ? 2 : 1,
        );
        painter.text(count, middle, rect.y + 12, CENTRE, COLORS.gold, SMALL);
        painter.text(note, middle, rect.y + 27, CENTRE, WHITE, SMALL);
        painter.fill(rect.x + 4, rect.y + rect.h - 7, rect.w - 8, 3, COLORS.mist);
        painter.fill(
          rect.x + 4,
          rect.y + rect.h - 7,
          ((rect.w - 8) * site.placed) / site.needed,
          3,
          COLORS.gold,
        );
      },
    },
  ];
}

/** It lies under the right thumb, where the place button of the crosshair's controls would be. */
function fillButton(
  context: ScreenContext,
  planner: Planner,
  usesTouch: boolean,
  others: readonly Control[],
): Control[] {
  const { buttons, controlRoom } = context.layout;
  const { x, y, w, h } = buttons.place;
  const wanted = { x: x + (w - FILL_SIDE) / 2, y: y + h - FILL_SIDE, w: FILL_SIDE, h: FILL_SIDE };
  const rect = nearestFree(
    wanted,
    controlRoom,
    others.map((other) => other.rect),
  );
  if (!rect) return [];
  const text = context.say('planFill');
  const act = (): void => planner.pressFill();
  return [
    {
      id: FILL_BUTTON,
      text,
      rect,
      turnsView: true,
      ...(usesTouch ? { press: act } : { tap: act, key: 'KeyN' }),
      paint(painter, pressed): void {
        paintRoundButton(painter, rect, TILES.icon_blueprint, pressed);
        painter.shadowedText(usesTouch ? text : 'N', rect.x + rect.w / 2, rect.y + rect.h - 8, CENTRE, SMALL);
      },
    },
  ];
}

/** They go wherever `others` leave room. */
export function planControls(
  context: ScreenContext,
  planner: Planner,
  usesTouch: boolean,
  others: readonly Control[],
): Control[] {
  const { placing, plan } = planner;
  if (placing) {
    const caption = { icon: TILES.icon_blueprint, text: context.say('pasteHelp') };
    return actionBar(context, usesTouch, others, caption, placingActions(planner, placing));
  }
  if (!plan) return [];
  const card = progressCard(context, plan, others);
  return planner.isNear ? card.concat(fillButton(context, planner, usesTouch, others.concat(card))) : card;
}
