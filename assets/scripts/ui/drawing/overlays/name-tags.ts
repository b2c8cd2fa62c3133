/** The names that players have given to creatures, over their heads. */
import type { Layout } from '../../layout';
import type { Scene } from '../labels';
import { type Painter, SMALL, WHITE } from '../painter';
import { smoke } from '../widgets';

/** In blocks. Only the near ones have tags, so that a farm is not hidden behind them. */
const NAME_SIGHT = 8;
const MOST_TAGS = 5;
const WIDEST = 160;

const point = { x: 0.5, y: 0.5 };

/** Returns how many it painted. */
export function paintNameTags(
  painter: Painter,
  { camera, creatures }: Scene,
  { width, height }: Layout,
): number {
  let tags = 0;
  for (let i = 0; i < creatures.length && tags < MOST_TAGS; i++) {
    const { name, body, isRidden } = creatures[i];
    if (name === '' || isRidden) continue;
    if (Math.hypot(body.x - camera.worldX, body.y - camera.y, body.z - camera.worldZ) > NAME_SIGHT) continue;
    if (!camera.project(body.x, body.y + body.height + 0.45, body.z, point) || Math.abs(point.x) > 1)
      continue;
    const w = painter.playerTextWidth(name, WIDEST, SMALL);
    const [x, y] = [((1 + point.x) * width - w) / 2, ((1 - point.y) * height) / 2];
    painter.fill(x - 5, y - 10, w + 10, 20, smoke(0.5));
    painter.playerText(name, x, y, WIDEST, WHITE, SMALL);
    tags++;
  }
  return tags;
}
