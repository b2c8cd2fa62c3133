import { WEATHER_CHOICES } from '../../../protocol/weather';
import type { GameView } from '../../../protocol/views';
import { checkbox } from '../../drawing/widgets';
import type { ScreenContext } from '../context';
import type { Sheet } from '../sheet';

const HOURS = { least: 0, most: 23.5, step: 0.5 };

function isBuilder({ mode, player }: GameView): boolean {
  return mode === 'creative' && !player.isVisitor;
}

export function maySetSky(game: GameView): boolean {
  return game.player.isOwner || isBuilder(game);
}

function clockText(hour: number): string {
  const minutes = Math.floor(hour * 60) % 60;
  return `${Math.floor(hour)}:${minutes < 10 ? '0' : ''}${minutes}`;
}

/** The owner's switch for the weather, and a builder's choice of the time and the weather. */
export function addSkyRows(context: ScreenContext, sheet: Sheet, rebuild: () => void): void {
  const { game } = context;
  let row = 1;
  if (isBuilder(game)) {
    const nearest = Math.round(game.hour / HOURS.step) * HOURS.step;
    const setTime = (hour: number): void => {
      if (hour !== game.hour) game.send({ type: 'setTime', hour });
      rebuild();
    };
    sheet.stepper('time', sheet.labelled(row++, 'timeOfDay'), nearest, clockText(game.hour), HOURS, setTime);
  }
  // An owner who has switched to survival can still end the weather that was chosen.
  if (isBuilder(game) || game.rules.chosenWeather !== 'auto') {
    sheet.choices('weather', sheet.row(row++), WEATHER_CHOICES, game.rules.chosenWeather, (weather) =>
      game.send({ type: 'setWeather', weather }),
    );
  }
  if (!game.player.isOwner) return;
  const isOn = game.rules.weather;
  const flip = (): void => game.send({ type: 'setRules', rules: { weather: !isOn, chosenWeather: 'auto' } });
  sheet.controls.push(
    checkbox('changingWeather', context.say('changingWeather'), sheet.row(row), isOn, flip),
  );
}
