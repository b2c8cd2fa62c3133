import { TILES } from '../../../scripts/baked/tiles';
import { clamp } from '../../../scripts/core/numbers';
import type { Rect } from '../../../scripts/ports/platform';
import type { Place } from '../../../scripts/voxel/coordinates';
import { type Painter, SMALL, WHITE } from '../../../scripts/ui/drawing/painter';
import { COLORS } from '../../../scripts/ui/drawing/widgets';
import { overlaps } from '../../../scripts/ui/free-space';
import { contains, inset } from '../../../scripts/ui/layout';
import type { ScreenContext } from '../../../scripts/ui/screens/context';
import type { Viewport } from '../viewport';
import { EDGE_MARGIN } from './mark-painter';

const FACE = 24;
const NAME_WIDTH = 80;
/** The places that a portrait may be moved to, in portraits across and down, nearest first. */
// prettier-ignore
const NUDGES = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1], [2, 0], [-2, 0]];

function squareAt(x: number, y: number): Rect {
  return { x: x - FACE / 2, y: y - FACE / 2, w: FACE, h: FACE };
}

/** Friends who stand together are set side by side, for as long as there is room close to their true place. */
function freeSquareNear(x: number, y: number, chart: Rect, taken: readonly Rect[]): Rect {
  for (const [across, down] of NUDGES) {
    const [middleX, middleY] = [x + across * (FACE + 5), y + down * (FACE + 5)];
    const square = squareAt(middleX, middleY);
    if (
      contains(inset(chart, FACE / 2 - 1), middleX, middleY) &&
      !taken.some((other) => overlaps(square, other))
    )
      return square;
  }
  return squareAt(x, y);
}

/**
 * Paints friends and the places that they have pointed at on the map. A name
 * is left out where it would cover another friend.
 */
export function paintFriendMarks(painter: Painter, { game, activity }: ScreenContext, view: Viewport): void {
  const chart = view.rect;
  const locate = ({ x, z }: Place): [number, number] => view.toScreenOrEdge(x, z, EDGE_MARGIN);
  const friends = game.online?.friends ?? [];
  // The player's own arrow is not to be covered.
  const taken = [squareAt(...locate(game.player.movement.body))];
  for (const friend of friends) {
    const [x, y] = locate(friend);
    taken.push(freeSquareNear(x, y, chart, taken));
  }
  friends.forEach(({ profile: { name, look } }, i) => {
    const [x, y] = [taken[i + 1].x + FACE / 2, taken[i + 1].y + FACE / 2];
    painter.disc(TILES.disc, x, y, FACE / 2 + 3, COLORS.ink);
    painter.disc(TILES.disc, x, y, FACE / 2 + 2, COLORS.paper);
    painter.portrait(look, x, y, FACE);
    const w = painter.playerTextWidth(name, NAME_WIDTH, SMALL) + 8;
    const left = clamp(x - w / 2, chart.x, chart.x + chart.w - w);
    const tag = { x: left, y: y + 32 < chart.y + chart.h ? y + 15 : y - 31, w, h: 16 };
    if (taken.some((other) => overlaps(tag, other))) return;
    taken.push(tag);
    painter.box(tag, COLORS.smoke, COLORS.smoke, 1);
    painter.playerText(name, tag.x + 4, tag.y + 8, NAME_WIDTH, WHITE, SMALL);
  });
  for (const pin of activity.pins) {
    const [x, y] = locate(pin);
    painter.icon(TILES.icon_pin, x, Math.max(chart.y + 12, y - 10), 24);
  }
}
