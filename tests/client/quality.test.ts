import { QualityGovernor } from '../../assets/scripts/client/settings/quality';
import { begin } from '../support/sessions';

const TARGET = 1000 / 60;

/**
 * Plays for a while on a device whose GPU and script take `gpuMs(quality)` and `scriptMs(quality)`, side by side, and
 * lists the qualities that it went through.
 */
function history(governor, seconds, gpuMs, scriptMs: (quality) => number = () => 5) {
  const seen = [governor.quality];
  for (let ms = 0; ms < seconds * 1000;) {
    const script = scriptMs(governor.quality);
    const frame = Math.max(TARGET, gpuMs(governor.quality), script);
    governor.measure(frame, script, TARGET);
    ms += frame;
    if (governor.quality !== seen[seen.length - 1]) seen.push(governor.quality);
  }
  return seen.map(({ radius, pixelRatio }) => `${radius}@${pixelRatio}`);
}

function automatic(tier) {
  const governor = new QualityGovernor(tier);
  governor.choose('auto');
  return governor;
}

test.each([
  ['low', 4],
  ['mid', 6],
  ['high', 8],
])('the %s tier has a radius of %i', (tier, radius) => {
  expect(begin({ tier }).session.clientWorld.streamer.radius).toBe(radius);
});

test('a slow GPU gives up pixels and keeps its view, until it is smooth, and stays there', () => {
  const gpu = ({ pixelRatio }) => 7 * pixelRatio * pixelRatio;
  expect(history(automatic('mid'), 600, gpu)).toEqual(['6@2', '6@1.5']);
});

test('a slow script gives up distance and keeps its pixels', () => {
  const script = ({ radius }) => 4.5 * radius;
  expect(history(automatic('mid'), 600, () => 10, script)).toEqual(['6@2', '5@2', '4@2']);
});

test('a GPU that is slow even at the lowest resolution gives up distance too', () => {
  const gpu = ({ radius, pixelRatio }) => 4 * radius * pixelRatio;
  expect(history(automatic('mid'), 600, gpu).slice(-2)).toEqual(['6@1', '5@1']);
});

test('a smooth phone whose script has little time to spare keeps its view', () => {
  expect(
    history(
      automatic('mid'),
      600,
      () => 10,
      () => 12,
    ),
  ).toEqual(['6@2']);
});

test('a phone that fails one rung up comes back and does not try again', () => {
  expect(history(automatic('mid'), 600, ({ radius }) => (radius > 6 ? 30 : 10))).toEqual([
    '6@2',
    '8@2',
    '6@2',
  ]);
});

test('a phone that slowly heats up is never sent back to where it began', () => {
  const governor = automatic('mid');
  let heat = 1;
  const cost = ({ radius, pixelRatio }) => (heat += 0.00008) * (6 + radius + 4 * pixelRatio);
  const seen = history(governor, 900, cost);
  expect([seen, seen.at(-1)]).toEqual([
    [...seen].sort((a, b) => b[0] - a[0] || b.slice(2) - a.slice(2)),
    '3@1',
  ]);
});

test('a single stall changes nothing', () => {
  const governor = automatic('high');
  governor.measure(30000, 30000, TARGET);
  expect(history(governor, 60, () => 10)).toEqual(['8@3']);
});

test('a system that holds the rate at 30 gets its quality back', () => {
  expect(history(automatic('mid'), 600, () => 33.4).pop()).toBe('6@2');
});

test('the player’s choice is never overruled', () => {
  const governor = automatic('low');
  governor.choose('high');
  expect(history(governor, 60, () => 80)).toEqual(['8@3']);
});

test('the frame tells hosts its size and rate', () => {
  const { session } = begin({ tier: 'mid' });
  session.resize(844, 390, 3);
  session.ui.screens.change({ batterySaver: true });
  session.tick(16);
  expect(session.renderer).toMatchObject({ bufferWidth: 1688, bufferHeight: 780, framesPerSecond: 30 });
});
