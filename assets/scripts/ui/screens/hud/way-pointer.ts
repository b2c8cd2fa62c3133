import { TILES } from '../../../baked/tiles';
import type { GameView } from '../../../protocol/views';
import { LEFT, type Painter, SMALL, WHITE } from '../../drawing/painter';
import { COLORS } from '../../drawing/widgets';
import { fillIn } from '../../strings/strings';
import type { ScreenContext } from '../context';

/** The arrow turns in steps of this many degrees, so that most frames need no painting. */
const TURN_STEP = 5;
const HEIGHT = 28;

/** Under the corner buttons, an arrow towards where the player has asked to be guided, with the distance. */
export class WayPointer {
  /** −1 while there is nowhere to go. */
  private distance = -1;
  private degrees = 0;

  constructor(private readonly game: GameView) {
    this.update();
  }

  /** Returns true if it must be painted again. */
  update(): boolean {
    const { movement, exploration } = this.game.player;
    const { destination } = exploration;
    const { distance, degrees } = this;
    if (!destination) return (this.distance = -1) !== distance;
    const dx = destination.x - movement.body.x;
    const dz = destination.z - movement.body.z;
    const turn = (Math.atan2(-dx, -dz) * 180) / Math.PI - movement.yaw;
    this.distance = Math.round(Math.hypot(dx, dz));
    this.degrees = Math.round(turn / TURN_STEP) * TURN_STEP;
    return this.distance !== distance || this.degrees !== degrees;
  }

  paint(painter: Painter, context: ScreenContext): void {
    if (this.distance < 0) return;
    const { game } = this;
    const { x, y: top, h } = context.layout.pause;
    const text = fillIn(context.say('blockCount'), this.distance);
    const w = painter.textWidth(text, SMALL) + 56;
    // The next goal, or the state of the connection, has the first line.
    const y = top + h + 6 + (game.mode === 'survival' || game.online ? HEIGHT + 2 : 0) + HEIGHT / 2;
    painter.box({ x, y: y - HEIGHT / 2, w, h: HEIGHT }, COLORS.smoke, COLORS.mist, 1);
    painter.turnedIcon(TILES.icon_arrow, x + 15, y, 22, this.degrees, COLORS.gold);
    painter.text(text, x + 30, y, LEFT, WHITE, SMALL);
    painter.icon(
      game.player.exploration.guide === 'home' ? TILES.icon_home : TILES.icon_flag,
      x + w - 13,
      y,
      16,
    );
  }
}
