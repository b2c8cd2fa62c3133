/** The card that says what has been tapped on the map, and offers what can be done with it. */
import type { Rect } from '../../../scripts/ports/platform';
import { PIN_SYMBOLS } from '../../../scripts/protocol/exploration';
import { LEFT, type Painter, RIGHT, SMALL } from '../../../scripts/ui/drawing/painter';
import { button, COLORS, type Control, type Screen } from '../../../scripts/ui/drawing/widgets';
import { inset, TARGET } from '../../../scripts/ui/layout';
import type { ScreenContext } from '../../../scripts/ui/screens/context';
import { type Offer, partOf } from '../../../scripts/ui/screens/sheet';
import { distanceText, paintMark } from './mark-painter';
import { type Mark, PIN_LOOKS } from './marks';

const PADDING = 5;
const WIDTH = PIN_SYMBOLS.length * TARGET + 2 * PADDING;
const TITLE = 22;

/**
 * Takes a creative player to a mark. If a block is in the way the rules lift them onto it, and over water or the mouth
 * of a cave they arrive flying.
 */
function teleport(context: ScreenContext, { x, y, z }: Mark): void {
  const { game } = context;
  const { landscape } = game;
  const ground = landscape.groundAt(x, z);
  const water = landscape.waterAt(x, z, ground);
  game.send({ type: 'teleport', to: { x: x + 0.5, y: y ?? Math.max(ground, water) + 1, z: z + 0.5 } });
  if (y === undefined && (water > ground || landscape.isCaveMouth(x, z, ground)))
    game.send({ type: 'fly', on: true });
  context.open('play');
}

function offersFor(context: ScreenContext, mark: Mark): Offer[] {
  const { game } = context;
  const { destination } = game.player.exploration;
  const { kind, x, z } = mark;
  const isGuided = destination !== null && Math.floor(destination.x) === x && Math.floor(destination.z) === z;
  return [
    ['addPin', kind === 'spot', (): void => game.send({ type: 'setPin', x, z, symbol: 0 })],
    ['removePin', kind === 'pin', (): void => game.send({ type: 'removePin', x, z })],
    [
      'startGuide',
      !isGuided,
      (): void => game.send({ type: 'setGuide', to: kind === 'home' ? 'home' : { x, z } }),
    ],
    ['stopGuide', isGuided, (): void => game.send({ type: 'setGuide', to: null })],
    ['teleport', game.mode === 'creative' && !game.player.isVisitor, (): void => teleport(context, mark)],
  ];
}

function symbolButtons({ game }: ScreenContext, { x, z, tile }: Mark, row: Rect): Control[] {
  return PIN_SYMBOLS.map((name, symbol) => {
    const rect = partOf(row, symbol, PIN_SYMBOLS.length);
    const look = PIN_LOOKS[name];
    const paint = (painter: Painter, pressed: boolean): void => {
      if (pressed || look.tile === tile) painter.box(inset(rect, 4), COLORS.gold, COLORS.faintInk, 1);
      paintMark(painter, { kind: 'pin', ...look }, rect.x + rect.w / 2, rect.y + rect.h / 2);
    };
    return {
      id: `pin.${name}`,
      text: '',
      rect,
      paint,
      tap: () => game.send({ type: 'setPin', x, z, symbol }),
    };
  });
}

/** It lies at the top of the chart or at the bottom. Its last control only keeps touches off the chart. */
export function markCard(
  context: ScreenContext,
  mark: Mark,
  chart: Rect,
  isAtTop: boolean,
): Omit<Screen, 'name'> {
  const hasSymbols = mark.kind === 'pin';
  const h = TITLE + (hasSymbols ? 2 : 1) * TARGET + 2 * PADDING;
  const rect = {
    x: chart.x + (chart.w - WIDTH) / 2,
    y: isAtTop ? chart.y + 4 : chart.y + chart.h - h - 4,
    w: WIDTH,
    h,
  };
  const inner = inset(rect, PADDING);
  const row = (index: number): Rect => ({ ...inner, y: inner.y + TITLE + index * TARGET, h: TARGET });
  const buttons = offersFor(context, mark)
    .filter(([, isOffered]) => isOffered)
    .map(([key, , act], i, all): Control => {
      const place = partOf(row(Number(hasSymbols)), i, all.length);
      return { ...button(key, context.say(key), place, key === 'teleport', act), isOneShot: true };
    });
  const paint = (painter: Painter): void => {
    painter.box(rect, COLORS.paper, COLORS.ink);
    const distance = distanceText(context, mark);
    const width = inner.w - painter.textWidth(distance, SMALL) - 16;
    const y = inner.y + TITLE / 2;
    painter.text(
      mark.name,
      inner.x + 4,
      y,
      LEFT,
      COLORS.ink,
      painter.textWidth(mark.name) > width ? SMALL : undefined,
    );
    painter.text(distance, inner.x + inner.w - 4, y, RIGHT, COLORS.faintInk, SMALL);
  };
  const backing = { id: 'mark', text: mark.name, rect, paint: (): void => undefined };
  return { controls: buttons.concat(hasSymbols ? symbolButtons(context, mark, row(0)) : [], backing), paint };
}
