/** What lies over the world for building in creative mode: undo and redo, and the buttons of the tool in hand. */
import { TILES } from '../../../baked/tiles';
import type { Rect } from '../../../ports/platform';
import type { Blueprint } from '../../../protocol/blueprint';
import type { CommandOf } from '../../../protocol/commands';
import { isBrush, isShape, type ToolAction } from '../../../protocol/tools';
import type { ToolboxView } from '../../../protocol/views';
import { sidesOf } from '../../../voxel/bounds';
import { GLYPH_WIDTH } from '../../drawing/glyph-size';
import { CENTRE, LEFT, type Painter, SMALL, WHITE } from '../../drawing/painter';
import { BARS, COLORS, type Control, paintBar, paintRoundButton, smoke } from '../../drawing/widgets';
import { nearestFree } from '../../free-space';
import { inset, type Layout, TARGET } from '../../layout';
import type { StringKey } from '../../strings/strings';
import type { ScreenContext } from '../context';
import { iconOf } from '../menus/tools-screen';
import { mirrorDistance } from './mirror-card';

const BACKING = smoke(0.6);
const PROGRESS_WIDTH = 220;
/** Of the hearts and bowls above the hotbar. */
const METERS_HEIGHT = 20;

const KEY_NAMES: Readonly<Record<string, string | undefined>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
  Comma: ',',
  Period: '.',
  Delete: 'Del',
  Backspace: 'Back',
};

export interface Action {
  readonly name: StringKey;
  readonly icon: number;
  /** The code of the key that does the same as the button. */
  readonly key: string;
  readonly act: () => void;
  readonly color?: number;
}

type ToolSetting = CommandOf<'adjustTool'>['setting'];

/** If the selection cannot be read, the rules report that themselves. */
function keepSelection({ game, sharing }: ScreenContext): void {
  game.send({ type: 'readSelection' }, (error, blueprint) => {
    if (!error) sharing.blueprints.keep(blueprint as Blueprint);
  });
}

function actionsOf(context: ScreenContext, usesTouch: boolean): Action[] {
  const { game } = context;
  const { toolbox } = game.player;
  const { tool, corners } = toolbox;
  const actions: Action[] = [];
  const add = (name: StringKey, icon: number, key: string, act: () => void, color?: number): void =>
    void actions.push({ name, icon, key, act, color });
  const use = (action: ToolAction) => (): void => game.send({ type: 'useTool', action });
  const adjust = (setting: ToolSetting, by: -1 | 1) => (): void =>
    game.send({ type: 'adjustTool', setting, by });
  const addSizes = (setting: ToolSetting): void => {
    add('smaller', TILES.icon_minus, 'BracketLeft', adjust(setting, -1));
    add('larger', TILES.icon_plus, 'BracketRight', adjust(setting, 1));
  };

  if (isBrush(tool) || (tool === 'stamp' && corners)) addSizes('resize');
  if (isBrush(tool) && usesTouch && context.settings.scheme === 'tap')
    add(
      'lookRound',
      TILES.icon_turn,
      '',
      use('toggleLooking'),
      toolbox.brush.isLooking ? COLORS.red : undefined,
    );
  if (tool === 'mirror' && toolbox.mirroring.plane) {
    const { yaw } = game.player.movement;
    const rightwards =
      toolbox.mirroring.plane.axis === 'x'
        ? Math.cos((yaw * Math.PI) / 180)
        : -Math.sin((yaw * Math.PI) / 180);
    add('shiftLeft', TILES.icon_back, 'BracketLeft', adjust('resize', rightwards < 0 ? 1 : -1));
    add('shiftRight', TILES.icon_forward, 'BracketRight', adjust('resize', rightwards < 0 ? -1 : 1));
  }
  if (isShape(tool))
    add('erase', TILES.icon_erase, 'Delete', use('toggleErasing'), toolbox.erases ? COLORS.red : undefined);
  if (corners && tool === 'select') {
    add('firstDown', TILES.icon_down, 'Comma', adjust('liftFirstCorner', -1));
    add('firstUp', TILES.icon_up, 'Period', adjust('liftFirstCorner', 1));
  }
  if (corners && tool === 'sphere') {
    addSizes('lift');
  } else if (corners) {
    add('shiftDown', TILES.icon_down, 'Minus', adjust('lift', -1));
    add('shiftUp', TILES.icon_up, 'Equal', adjust('lift', 1));
  }
  if (corners && (tool === 'paste' || tool === 'stamp')) add('turn', TILES.icon_turn, 'KeyT', use('turn'));
  if (corners && tool === 'paste') add('flip', TILES.icon_flip, 'KeyG', use('flip'));
  if (corners && tool === 'select') {
    add('duplicate', TILES.icon_copy, 'KeyC', use('duplicateSelection'));
    add('shift', TILES.icon_move, 'KeyX', use('moveSelection'));
    add('erase', TILES.icon_erase, 'Delete', use('eraseSelection'));
    add('keep', TILES.icon_blueprint, 'KeyK', () => keepSelection(context));
  }
  add('cancel', TILES.icon_close, 'Backspace', use('dismiss'));
  const isReady =
    tool === 'mirror' ? toolbox.mirroring.plane !== null : corners !== null && tool !== 'select';
  if (isReady) add('commit', TILES.icon_check, 'Enter', use('commit'), COLORS.gold);
  return actions;
}

/** The caption says what to do next or, once the shape is marked out, how large it is. */
function captionOf(context: ScreenContext, toolbox: ToolboxView): string {
  const { tool, corners } = toolbox;
  const bounds = toolbox.preview?.bounds ?? corners?.bounds;
  const size = bounds ? sidesOf(bounds).join(context.say('times')) : '';
  if (isBrush(tool))
    return `${context.say(toolbox.brush.isLooking ? 'lookHelp' : 'brushHelp')}  ${2 * toolbox.brush.radius + 1}`;
  if (tool === 'pick' || tool === 'mirror') return context.say(`${tool}Help`);
  if (tool === 'paste' || tool === 'stamp') return corners ? size : context.say('pasteHelp');
  if (!corners)
    return context.say(tool === 'sphere' ? 'middleHelp' : tool === 'replace' ? 'replaceHelp' : 'firstHelp');
  return corners.isFixed || tool === 'sphere' ? size : context.say('secondHelp');
}

function keyName(code: string): string {
  return KEY_NAMES[code] ?? code.replace('Key', '');
}

function paintCaption(painter: Painter, rect: Rect, icon: number, text: string): void {
  const w = painter.textWidth(text, SMALL) + 36;
  const x = Math.round(rect.x + (rect.w - w) / 2);
  painter.box({ ...rect, x, w }, BACKING, COLORS.mist, 1);
  painter.icon(icon, x + 14, rect.y + rect.h / 2, 16, COLORS.gold);
  painter.text(text, x + 28, rect.y + rect.h / 2, LEFT, WHITE, SMALL);
}

/** An upper bound on a caption's painted width. Rounding to whole pixels can widen its letters by a third. */
function captionWidth(text: string): number {
  const letters = text.split('').reduce((sum, letter) => sum + (letter < '\x80' ? 0.5 : 1), 0);
  return Math.ceil((letters * GLYPH_WIDTH * 4) / 3) + 36;
}

/**
 * Finds a place for `count` buttons, as near the hotbar as possible without covering anything. It uses the fewest
 * rows that stay in the lower half of the screen, or else the arrangement that stays lowest.
 */
function placeButtons(layout: Layout, count: number, taken: readonly Rect[]): Rect {
  const { hotbar, controlRoom } = layout;
  const shapes = [1, 2, 3]
    .map((rows) => {
      const columns = Math.ceil(count / rows);
      const [w, h] = [columns * TARGET, Math.ceil(count / columns) * TARGET];
      return { x: Math.round(hotbar.x + (hotbar.w - w) / 2), y: hotbar.y - h - 4, w, h };
    })
    .filter(({ w }) => w <= controlRoom.w);
  let best: Rect | null = null;
  for (const shape of shapes) {
    const place = nearestFree(shape, controlRoom, taken);
    if (place && place.y >= layout.height / 2) return place;
    if (place && (!best || place.y > best.y)) best = place;
  }
  return best ?? shapes[0];
}

function placeCaption({ controlRoom }: Layout, width: number, buttons: Rect, taken: readonly Rect[]): Rect {
  const w = Math.min(width, controlRoom.w);
  const wanted = { x: Math.round(buttons.x + (buttons.w - w) / 2), y: buttons.y - 26, w, h: 24 };
  return nearestFree(wanted, controlRoom, taken.concat(buttons)) ?? wanted;
}

/**
 * The caption and buttons of the tool in hand. During a long operation, a progress bar and a Stop button replace
 * them.
 */
export function toolBar(context: ScreenContext, usesTouch: boolean, others: readonly Control[]): Control[] {
  const { game, building } = context;
  const { toolbox } = game.player;
  const { tool } = toolbox;
  const isWorking = building.progress !== null;
  if (tool === 'hand' && !isWorking) return [];
  if (!isWorking) {
    const text = context.phrase([context.say(`${tool}Tool`), captionOf(context, toolbox)]);
    return actionBar(context, usesTouch, others, { icon: iconOf(tool), text }, actionsOf(context, usesTouch));
  }
  const stop: Action = {
    name: 'cancel',
    icon: TILES.icon_close,
    key: 'Backspace',
    act: () => building.cancel(),
  };
  return actionBar(context, usesTouch, others, null, [stop]);
}

/** A row of buttons near the hotbar, under a caption or, if there is none, the bar of the building operation. */
export function actionBar(
  context: ScreenContext,
  usesTouch: boolean,
  others: readonly Control[],
  words: { readonly icon: number; readonly text: string } | null,
  actions: readonly Action[],
): Control[] {
  const { layout, game, building } = context;
  const { hotbar } = layout;
  const meters = { ...hotbar, y: hotbar.y - METERS_HEIGHT };
  const taken = others.map(({ rect }) => rect).concat(game.mode === 'survival' ? meters : []);
  const block = placeButtons(layout, actions.length, taken);
  const columns = block.w / TARGET;
  const text = words?.text ?? context.say('working');
  const strip = placeCaption(layout, words ? captionWidth(text) : PROGRESS_WIDTH, block, taken);
  const caption: Control = {
    id: words ? 'tool' : 'progress',
    text,
    rect: strip,
    isSeeThrough: true,
    paint(painter): void {
      if (words) return paintCaption(painter, strip, words.icon, text);
      const bar = { ...strip, y: strip.y + 6, h: 14 };
      paintBar(painter, bar, building.progress ?? 1, { ...BARS.overWorld, backing: BACKING });
    },
  };
  return [caption].concat(
    actions.map(({ name, icon, key, act, color }: Action, i): Control => {
      const [column, row] = [i % columns, Math.floor(i / columns)];
      const rect = { x: block.x + column * TARGET, y: block.y + row * TARGET, w: TARGET, h: TARGET };
      const label = usesTouch ? context.say(name === 'cancel' ? 'cancelShort' : name) : keyName(key);
      return {
        id: `tool.${name}`,
        text: context.say(name),
        rect,
        key,
        tap: act,
        isOneShot: name === 'keep',
        paint(painter, pressed): void {
          painter.box(inset(rect, 1), pressed ? COLORS.red : (color ?? BACKING), COLORS.mist, 1);
          const ink = color === COLORS.gold && !pressed ? COLORS.ink : WHITE;
          painter.icon(icon, rect.x + TARGET / 2, rect.y + 15, 20, ink);
          painter.text(label, rect.x + TARGET / 2, rect.y + 34, CENTRE, ink, SMALL);
        },
      };
    }),
  );
}

/**
 * The buttons for tools, undo and redo, in a row after the map's. Undo and redo are dim while they have nothing to
 * do.
 */
export function historyButtons(context: ScreenContext): Control[] {
  const { history } = context.game;
  const { toolbox } = context.game.player;
  const { map } = context.layout;
  const buttons = [
    {
      id: 'buildTools',
      icon: TILES.icon_tools,
      key: 'KeyB',
      isOffered: true,
      tap: () => context.open('tools'),
    },
    {
      id: 'undo',
      icon: TILES.icon_undo,
      key: 'KeyZ',
      isOffered: history.canUndo,
      tap: () => context.game.send({ type: 'undo' }),
    },
    {
      id: 'redo',
      icon: TILES.icon_redo,
      key: 'KeyY',
      isOffered: history.canRedo,
      tap: () => context.game.send({ type: 'redo' }),
    },
  ] as const;
  return buttons.map(({ id, icon, key, isOffered, tap }, i) => {
    const rect = { ...map, x: map.x + (i + 1) * (TARGET + 6) };
    const isLit = id === 'buildTools' && (toolbox.tool !== 'hand' || toolbox.mirroring.plane !== null);
    return {
      id,
      text: context.say(id),
      rect,
      key,
      tap,
      paint: (painter, pressed) => paintRoundButton(painter, rect, icon, pressed || isLit, isOffered),
    };
  });
}

/** Changes whenever anything here would be built differently. */
export function buildingKey({ game, building }: ScreenContext): number {
  const { history } = game;
  const { toolbox } = game.player;
  const isWorking = building.progress !== null;
  // No distance within the world's border reaches 2 ** 23, so the parts of the key cannot overlap.
  return (
    (toolbox.version * 2 ** 23 + mirrorDistance(game)) * 8 +
    Number(history.canUndo) +
    2 * Number(history.canRedo) +
    4 * Number(isWorking)
  );
}
