import { TILES } from '../../../scripts/baked/tiles';
import { LEFT, type Painter, WHITE } from '../../../scripts/ui/drawing/painter';
import { COLORS, type Control, roundButton, type Screen } from '../../../scripts/ui/drawing/widgets';
import type { Menu, ScreenContext } from '../../../scripts/ui/screens/context';

/** Shows the world with nothing over it but a prompt. A drag looks round, and a tap marks a place for everybody. */
export class PointMenu implements Menu<'point'> {
  back(context: ScreenContext): void {
    context.open('play');
  }

  build(context: ScreenContext): Screen {
    const { layout } = context;
    let touch: { readonly x: number; readonly y: number } | null = null;
    const world: Control = {
      id: 'point.place',
      text: context.say('pointHelp'),
      rect: layout.controlRoom,
      turnsView: true,
      paint: () => undefined,
      press: (x, y) => void (touch = { x, y }),
      drag: () => void (touch = null),
      tap: () => void (touch && context.pointAt(touch.x, touch.y) && context.open('play')),
    };
    const close = roundButton('close', context.say('close'), layout.pause, TILES.icon_close);
    const paint = (painter: Painter): void => {
      const w = painter.textWidth(world.text) + 48;
      const prompt = { ...layout.hotbar, x: (layout.width - w) / 2, w, h: 32 };
      painter.box(prompt, COLORS.smoke, COLORS.gold, 1);
      painter.icon(TILES.icon_pin, prompt.x + 19, prompt.y + 16, 24);
      painter.text(world.text, prompt.x + 36, prompt.y + 16, LEFT, WHITE);
    };
    return { name: 'point', controls: [{ ...close, tap: () => this.back(context) }, world], paint };
  }
}
