import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { WEATHERS } from '../../assets/scripts/protocol/weather';
import { DEFAULT_RULES } from '../../assets/scripts/protocol/world-rules';
import { CONDITION_NAMES, STILL_AIR, Weather } from '../../assets/scripts/sim/weather';
import { ask, roomWith, SLOW } from '../support/room-play';
import { site } from '../support/site';

function forecast(seed, rules = {}) {
  const clock = { day: 0, hour: 0, rules: { ...DEFAULT_RULES, weather: true, ...rules } };
  const weather = new Weather(seed, clock);
  return (hours) => {
    Object.assign(clock, { day: Math.floor(hours / 24), hour: hours % 24 });
    const conditions = { ...STILL_AIR };
    weather.read(conditions);
    return { ...conditions, kind: weather.kind, strike: weather.strike() };
  };
}

const series = (count, step, read) => Array.from({ length: count }, (_, i) => read(i * step));
const clockOf = ({ simulation: { environment } }) => [environment.day, environment.weather.kind];

test('the first day is dry on every seed, and after it every kind comes, with clear skies most often', () => {
  for (let seed = 0; seed < 50; seed++)
    expect(series(47, 0.5, forecast(String(seed))).filter(({ overcast }) => overcast > 0)).toEqual([]);
  const kindsOf = (seed) => series(1200, 4, forecast(seed)).map(({ kind }) => kind);
  const kinds = kindsOf('1');
  expect(new Set(kinds)).toEqual(new Set(WEATHERS));
  expect(kinds.filter((kind) => kind === 'clear').length / kinds.length).toBeCloseTo(0.69, 1);
  expect(kindsOf('1')).toEqual(kinds);
  expect(kindsOf('2')).not.toEqual(kinds);
});

test('nothing jumps from one second to the next, midnight included, and mist lies at dawn', () => {
  const at = forecast('3');
  const seconds = series(12 * 1200, 24 / 1200, at);
  const steps = seconds
    .slice(1)
    .map((now, i) => Math.max(...CONDITION_NAMES.map((name) => Math.abs(now[name] - seconds[i][name]))));
  expect(Math.max(...steps)).toBeGreaterThan(0.02);
  expect(Math.max(...steps)).toBeLessThan(0.04);
  expect([at(6).mist >= 0.35, at(12).mist]).toEqual([true, 0]);
});

test('lightning strikes only in a storm, and never twice within five seconds', () => {
  const timesIn = (chosenWeather) =>
    [
      ...new Set(series(6000, 0.004, forecast('4', { chosenWeather })).map(({ strike }) => strike?.time)),
    ].filter(Boolean);
  const times = timesIn('storm');
  expect(times.length).toBeGreaterThan(50);
  expect(Math.min(...times.slice(1).map((time, i) => time - times[i]))).toBeGreaterThan(5);
  expect(timesIn('rain')).toEqual([]);
});

test('with the rule off the air is still for ever, unless a weather is chosen', () => {
  for (const now of series(200, 3, forecast('1', { weather: false })))
    expect(now).toEqual({ ...STILL_AIR, kind: 'clear', strike: null });
  expect(forecast('1', { weather: false, chosenWeather: 'snow' })(12)).toMatchObject({
    kind: 'snow',
    snow: 1,
  });
});

test('midnight and a night’s sleep each count one day, and a save keeps the day and the choice', () => {
  const { world, bot } = site();
  const { environment } = world.simulation;
  bot.send({ type: 'setTime', hour: 23.999 });
  world.run(1);
  environment.skipToMorning();
  expect(environment.day).toBe(1);
  bot.send({ type: 'setTime', hour: 22 });
  environment.skipToMorning();
  bot.send({ type: 'setWeather', weather: 'storm' });
  expect(clockOf(world.reopen())).toEqual([2, 'storm']);
});

test('a friend has the room’s day and weather, and may not choose it in survival', async () => {
  const { room, bots } = await roomWith(SLOW, OWNER, 'bob');
  const { environment } = room.simulation;
  await ask(room, bots[0], { type: 'setRules', rules: { weather: true } });
  await ask(room, bots[0], { type: 'setMode', mode: 'survival' });
  do environment.setClock(environment.day + 1, 14);
  while (environment.weather.kind !== 'rain');
  await room.run(600);
  expect(clockOf(bots[1].game)).toEqual([environment.day, 'rain']);
  await ask(room, bots[0], { type: 'setWeather', weather: 'mist' });
  await room.run(600);
  expect(clockOf(bots[1].game)).toEqual([environment.day, 'mist']);
  expect(() => bots[1].game.send({ type: 'setWeather', weather: 'clear' })).toThrow('creative mode');
});
