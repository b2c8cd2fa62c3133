/** Long enough to tell a thousand ticks a millisecond from one, with a clock that moves in whole ones. */
const SAMPLE_MS = 3;
const LONGEST_SAMPLE_MS = 50;

/**
 * A steady clock in milliseconds. WeChat's counts microseconds on phones and milliseconds in DevTools,
 * and its other runtimes may do either, so the unit is measured against the date.
 */
export function createClock(): () => number {
  const clock = wx.getPerformance();
  const firstTick = clock.now();
  const start = Date.now();
  let ticks: number;
  let ms: number;
  do {
    ticks = clock.now() - firstTick;
    ms = Math.abs(Date.now() - start);
  } while (ms < (ticks > 0 ? SAMPLE_MS : LONGEST_SAMPLE_MS));
  const ticksPerMs = ticks / ms > Math.sqrt(1000) ? 1000 : 1;
  return () => clock.now() / ticksPerMs;
}
