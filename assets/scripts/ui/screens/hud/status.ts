/**
 * What survival mode adds to the view of the world: the meters, the next goal, and a red flash when the player is
 * hurt.
 */
import { TILES } from '../../../baked/tiles';
import { clamp } from '../../../core/numbers';
import { FULL_BREATH, INVULNERABLE_TIME } from '../../../protocol/player-constants';
import type { GameView } from '../../../protocol/views';
import { itemId } from '../../../registry/items';
import { rgba } from '../../../render/sprite-batch';
import { CENTRE, LARGE, LEFT, type Painter, SMALL, WHITE } from '../../drawing/painter';
import { COLORS } from '../../drawing/widgets';
import type { ScreenContext } from '../context';

const PIPS = 10;
const PIP_SPACING = 15;
const FLASH_STEPS = 6;

const HEARTS = [TILES.heart_empty, TILES.heart_half, TILES.heart];
const BOWLS = [TILES.food_empty, TILES.food_half, TILES.food];

/** The number of breath bubbles to show, or −1 while breath is full. */
function bubbles({ player: { vitals } }: GameView): number {
  return vitals.breath === FULL_BREATH ? -1 : Math.ceil((vitals.breath / FULL_BREATH) * PIPS);
}

/** How red the screen is after the player is hurt, from `FLASH_STEPS` down to 0. */
function hurtFlash({ player: { vitals } }: GameView): number {
  return Math.max(0, Math.ceil((1 - vitals.sinceHurt / INVULNERABLE_TIME) * FLASH_STEPS));
}

/** Changes whenever anything here would be painted differently. */
export function statusKey(game: GameView): number {
  const { vitals, goals } = game.player;
  return (
    vitals.health |
    (vitals.food << 5) |
    ((bubbles(game) + 1) << 10) |
    (hurtFlash(game) << 14) |
    (goals.done.length << 18)
  );
}

export function paintMeters(painter: Painter, { layout: { hotbar }, game }: ScreenContext): void {
  const { health, food } = game.player.vitals;
  const y = hotbar.y - 9;
  const fullness = (points: number, pip: number): number => clamp(points - pip * 2, 0, 2);
  for (let pip = 0; pip < PIPS; pip++) {
    const fromRight = hotbar.x + hotbar.w - (PIPS - pip - 0.5) * PIP_SPACING;
    painter.icon(HEARTS[fullness(health, pip)], hotbar.x + (pip + 0.6) * PIP_SPACING, y, 22);
    painter.icon(BOWLS[fullness(food, pip)], fromRight, y, 22);
    if (pip < bubbles(game)) painter.icon(TILES.bubble, fromRight, y - 18, 22);
  }
}

/** Over the hearts, each effect's picture with the minutes or seconds that it has left. */
export function paintEffects(painter: Painter, { layout: { hotbar }, game }: ScreenContext): void {
  let x = hotbar.x;
  for (const [name, seconds] of game.player.gear.effects) {
    const effect = game.content.effects.find((each) => each.name === name);
    if (!effect) continue;
    const text = `${Math.floor(seconds / 60)}:${seconds % 60 < 10 ? '0' : ''}${seconds % 60}`;
    const box = { x, y: hotbar.y - 42, w: painter.textWidth(text, SMALL) + 27, h: 22 };
    painter.box(box, COLORS.smoke, COLORS.mist, 1);
    painter.item(itemId(effect.item), x + 11, box.y + 11, 16);
    painter.text(text, x + 22, box.y + 11, LEFT, WHITE, SMALL);
    x += box.w + 3;
  }
}

export function paintGoal(painter: Painter, { layout: { pause }, game, settings }: ScreenContext): void {
  const goal = game.player.goals.current;
  if (!goal) return;
  const text = goal.label[settings.language];
  const y = pause.y + pause.h + 6;
  painter.box(
    { x: pause.x, y, w: painter.textWidth(text, SMALL) + 38, h: 26 },
    COLORS.smoke,
    rgba(0xffd257, 0.6),
    1,
  );
  painter.item(itemId(goal.item), pause.x + 15, y + 13, 18);
  painter.text(text, pause.x + 30, y + 13, LEFT, WHITE, SMALL);
}

export function paintHurt(painter: Painter, context: ScreenContext): void {
  const { layout, game } = context;
  const { health, lastHarm } = game.player.vitals;
  const strength = health === 0 ? 0.6 : (0.3 * hurtFlash(game)) / FLASH_STEPS;
  if (strength > 0) painter.fill(0, 0, layout.width, layout.height, rgba(0xa01414, strength));
  if (health === 0)
    painter.shadowedText(
      context.say(`${lastHarm}Death`),
      layout.width / 2,
      layout.height * 0.4,
      CENTRE,
      LARGE,
    );
}
