/** The buttons at the ends of the hotbar: one picks a block from the world, and one opens a tray of the held block's variants. */
import { TILES } from '../../../baked/tiles';
import type { Rect } from '../../../ports/platform';
import { AIR } from '../../../registry/blocks/standard-blocks';
import { ITEMS } from '../../../registry/items';
import { rgba } from '../../../render/sprite-batch';
import { type Variation, VARIATIONS } from '../../catalog/catalog';
import { heldVariants, hold, pickTarget, stepHeld } from '../../catalog/holding';
import { CENTRE, type Painter, SMALL } from '../../drawing/painter';
import { COLORS, type Control, paintRoundButton, paintStack, smoke } from '../../drawing/widgets';
import { nearestFree } from '../../free-space';
import { inset, type Layout, TARGET } from '../../layout';
import type { ScreenContext } from '../context';
import { paintFolder } from '../items/browser-board';

const BACKING = smoke(0.6);
/** Pale, since the colours of glass and dark wood cannot be told apart on smoke. */
const SWATCH_BACKING = rgba(0xd8d4c8, 0.85);
const GAP = 6;
/** A row of the tray is two arrows with some items between. */
const TRAY_CELLS = { least: 3, most: 14 };
/** The height of the meters above the hotbar in survival mode. */
const METERS_HEIGHT = 20;

/** The keys that step the held block through its variants. */
export const STEP_KEYS: Readonly<Record<string, Variation | undefined>> = { KeyG: 'form', KeyH: 'material' };

/** Whether a control is one of the tray's. */
export const isInTray = ({ id }: Control): boolean => id.startsWith('tray.');

interface HandState {
  readonly crosshair: boolean;
  readonly usesTouch: boolean;
}

/** They go wherever `others` leave room, and are left out if there is none. */
export function handControls(
  context: ScreenContext,
  shown: HandState,
  others: readonly Control[],
): Control[] {
  const { layout, game } = context;
  const { hotbar } = layout;
  if (game.player.isVisitor) return [];
  const taken = others.map(({ rect }) => rect);
  const controls: Control[] = [];
  const add = (x: number, make: (rect: Rect) => Control): void => {
    const rect = placeButton(context, x, taken);
    if (!rect) return;
    taken.push(rect);
    controls.push(make(rect));
  };
  if (game.mode === 'creative') add(hotbar.x - TARGET - GAP, (rect) => pickButton(context, shown, rect));
  const rows = VARIATIONS.map((variation) => ({ variation, items: heldVariants(game, variation) })).filter(
    ({ items }) => items.length > 0,
  );
  if (rows.length === 0) return controls;
  add(hotbar.x + hotbar.w + GAP, (rect) => trayButton(context, shown, rect, rows));
  return context.trayTool === game.player.toolbox.tool
    ? controls.concat(tray(context, rows, taken))
    : controls;
}

const bottomOfFreeSpace = ({ layout, game }: ScreenContext): number =>
  layout.hotbar.y - 4 - (game.mode === 'survival' ? METERS_HEIGHT : 0);

function freeSpace(context: ScreenContext): Rect {
  const { controlRoom } = context.layout;
  return { ...controlRoom, h: bottomOfFreeSpace(context) - controlRoom.y };
}

/** Level with the hotbar if the screen is wide enough, and otherwise as near as there is room. */
function placeButton(context: ScreenContext, x: number, taken: readonly Rect[]): Rect | null {
  const { safe, hotbar } = context.layout;
  const wanted = { x, y: hotbar.y, w: TARGET, h: TARGET };
  return x >= safe.x && x + TARGET <= safe.x + safe.w
    ? wanted
    : nearestFree(wanted, freeSpace(context), taken);
}

function paintKeyHint(painter: Painter, { x, y, w }: Rect, keys: string): void {
  painter.shadowedText(keys, x + w / 2, y - 6, CENTRE, SMALL);
}

/** With a crosshair it picks what is aimed at. Without one, it lets the next tap on the world pick. */
function pickButton(context: ScreenContext, { crosshair, usesTouch }: HandState, rect: Rect): Control {
  const { game } = context;
  const isWaiting = game.player.toolbox.tool === 'pick';
  return {
    id: 'pick',
    text: context.say('pickTool'),
    rect,
    key: 'KeyC',
    tap(): void {
      if (crosshair && !isWaiting) pickAimed(context);
      else game.send({ type: 'chooseTool', tool: isWaiting ? 'hand' : 'pick' });
    },
    paint(painter, pressed): void {
      paintRoundButton(painter, rect, TILES.icon_pick, pressed || isWaiting);
      if (!usesTouch) paintKeyHint(painter, rect, 'C');
    },
  };
}

export function pickAimed(context: ScreenContext): void {
  const refusal = pickTarget(context.game);
  if (refusal) context.notify(refusal);
}

interface TrayRow {
  readonly variation: Variation;
  readonly items: readonly number[];
}

function trayButton(
  context: ScreenContext,
  { usesTouch }: HandState,
  rect: Rect,
  rows: readonly TrayRow[],
): Control {
  const { tool } = context.game.player.toolbox;
  const showsTray = context.trayTool === tool;
  const { held } = context.game.player.inventory;
  const others = rows.map(({ items }) => items.filter((item) => item !== held));
  const sample = others.length > 1 ? others[0].slice(0, 2).concat(others[1].slice(0, 2)) : others[0];
  return {
    id: 'variants',
    text: context.say('variants'),
    rect,
    tap: () => context.setState(context, { trayTool: showsTray ? null : tool }),
    paint(painter, pressed): void {
      painter.box(inset(rect, 1), pressed || showsTray ? SWATCH_BACKING : smoke(0.36), COLORS.mist, 1);
      paintFolder(painter, inset(rect, 2), sample);
      if (!usesTouch) paintKeyHint(painter, rect, 'G H');
    },
  };
}

/** The widest tray that lies in the lower half of the screen, or else the one that lies lowest. */
function placeTray(
  layout: Layout,
  room: Rect,
  rows: number,
  cells: number,
  taken: readonly Rect[],
): Rect | null {
  let best: Rect | null = null;
  for (
    let count = Math.min(cells, Math.floor(room.w / TARGET));
    count >= Math.min(cells, TRAY_CELLS.least);
    count--
  ) {
    const [w, h] = [count * TARGET, rows * TARGET];
    const x = Math.round(layout.hotbar.x + (layout.hotbar.w - w) / 2);
    const place = nearestFree({ x, y: room.y + room.h - h, w, h }, room, taken);
    if (place && place.y >= layout.height / 2) return place;
    if (place && (!best || place.y > best.y)) best = place;
  }
  return best;
}

function tray(context: ScreenContext, rows: readonly TrayRow[], taken: readonly Rect[]): Control[] {
  const wanted = Math.min(TRAY_CELLS.most, Math.max(...rows.map(({ items }) => items.length)));
  const area = placeTray(context.layout, freeSpace(context), rows.length, wanted, taken);
  if (!area) return [];
  return rows.reduce<Control[]>(
    (controls, row, i) =>
      controls.concat(trayRow(context, row, { ...area, y: area.y + i * TARGET, h: TARGET })),
    [],
  );
}

/** A row that is too long shows the part with the held item, between arrows that step from one item to the next. */
function trayRow(context: ScreenContext, { variation, items }: TrayRow, row: Rect): Control[] {
  const { game } = context;
  const { held } = game.player.inventory;
  const cells = row.w / TARGET;
  const hasArrows = items.length > cells;
  const count = hasArrows ? cells - 2 : items.length;
  const first = Math.floor(items.indexOf(held) / count) * count;
  const left = row.x + (hasArrows ? 0 : ((cells - count) * TARGET) / 2);
  const cell = (i: number): Rect => ({ ...row, x: left + i * TARGET, w: TARGET });
  // The last part is filled up with blank cells, so that no tap falls between the arrows into the world.
  const controls = Array.from({ length: count }, (_, i): Control => {
    const item = items[first + i] ?? AIR;
    const rect = cell(hasArrows ? i + 1 : i);
    return {
      id: `tray.${variation}.${item === AIR ? i : ITEMS[item].name}`,
      text: item === AIR ? '' : context.nameOf(item),
      rect,
      tap: item === AIR ? undefined : () => hold(game, item),
      paint(painter, pressed): void {
        const isHeld = item === held;
        painter.box(
          inset(rect, 1),
          pressed ? COLORS.gold : SWATCH_BACKING,
          isHeld ? COLORS.red : COLORS.mist,
          isHeld ? 3 : 1,
        );
        paintStack(painter, rect, item, game.mode === 'survival' ? game.player.inventory.countOf(item) : 1);
      },
    };
  });
  if (!hasArrows) return controls;
  const arrow = (name: string, text: string, rect: Rect, icon: number, by: -1 | 1): Control => ({
    id: `tray.${variation}.${name}`,
    text,
    rect,
    tap: () => stepHeld(game, variation, by),
    paint(painter, pressed): void {
      painter.box(inset(rect, 1), pressed ? COLORS.red : BACKING, COLORS.mist, 1);
      painter.icon(icon, rect.x + TARGET / 2, rect.y + TARGET / 2, 24);
    },
  });
  return controls.concat(
    arrow('previous', '<', cell(0), TILES.icon_back, -1),
    arrow('next', '>', cell(cells - 1), TILES.icon_forward, 1),
  );
}
