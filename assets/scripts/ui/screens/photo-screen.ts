import { TILES } from '../../baked/tiles';
import type { Rect } from '../../ports/platform';
import { rgba } from '../../view/sprite-batch';
import type { StringKey } from '../strings';
import { paintRoundButton, type Control, type Screen } from '../widgets';
import type { ScreenContext } from './context';

const MOVEMENT = ['stick', 'jump', 'sneak', 'fly'];
const FAINT = rgba(0xffffff, 0.3);

/** The view alone, but for three small buttons. `play` lends its movement controls, as faint rings. */
export function photoScreen(context: ScreenContext, play: Screen): Screen {
  const { pause, map } = context.layout;
  const { outbox } = context.sharing;
  const round = (key: StringKey, rect: Rect, icon: number, tap: () => void): Control => ({
    id: key,
    text: context.say(key),
    rect,
    paint: (painter, pressed) => paintRoundButton(painter, rect, icon, pressed),
    tap,
  });
  const fade = (control: Control): Control => {
    const { x, y, w, h } = control.rect;
    return {
      ...control,
      paint: (painter, pressed) =>
        pressed ? control.paint(painter, true) : painter.disc(TILES.ring, x + w / 2, y + h / 2, w / 2, FAINT),
    };
  };
  const controls = [
    round('close', pause, TILES.icon_close, () => context.open('play', { photo: false })),
    round('takePhoto', map, TILES.icon_photo, () => outbox.takePhoto()),
    round('share', { ...map, x: 2 * map.x - pause.x }, TILES.icon_share, () => outbox.pack('photo')),
  ].concat(play.controls.filter(({ id }) => MOVEMENT.includes(id)).map(fade));
  return { name: 'photo', controls, paint: () => undefined };
}
