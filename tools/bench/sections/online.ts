/** Shared worlds, played by bots on a real server. These run in real time, so the machine must be otherwise idle. */
import { bundleServer } from '../../build/server';
import { fromRoot } from '../../paths';
import { SERVER_FOLDER } from '../online/bench-server';
import { n, row, short, table, verdict } from '../report';
import { once } from '../runner';

export async function prepareServer(): Promise<void> {
  await bundleServer(fromRoot(SERVER_FOLDER), 'tools/bench/online/server-entry.ts');
}

export async function network(): Promise<void> {
  await prepareServer();
  table(
    'Eight builders, 200 ms round trip, 50 ms jitter',
    'Edits a second',
    'Seen after: median, 95th, ms',
    'Corrections over 0.1, largest',
    'KB/s to each',
    'Budget',
  );
  for (const [name, spacing] of [
    ['On plots of their own', 12],
    ['All on one spot', 0],
  ] as const) {
    const { editsPerSecond, medianDelay, delay95, corrections, largestCorrection, kilobytesPerSecond } = once(
      true,
      'buildTogether',
      spacing,
    );
    const isMet = delay95 <= 350 && corrections === 0 && kilobytesPerSecond <= 4;
    row(
      name,
      editsPerSecond,
      `${short(medianDelay)}, ${short(delay95)}`,
      `${corrections}, ${short(largestCorrection)}`,
      kilobytesPerSecond,
      verdict('350, 0, 4', isMet),
    );
  }

  table('A friend who walks steadily, on that network', 'Slowest frame', 'Fastest frame');
  const { slowest, fastest } = once(true, 'watchWalker');
  row('Share of their speed', slowest, fastest);

  table('Joining a world of changed chunks', 'KB until walking', 'Seconds', 'Budget');
  const [small, large] = [500, 5000].map((chunks) => once(true, 'joinBuiltWorld', chunks));
  row(500, small.kilobytes, small.seconds, '');
  row(
    5000,
    large.kilobytes,
    large.seconds,
    verdict('150, and as for 500', large.kilobytes <= Math.min(150, small.kilobytes * 1.01)),
  );

  const unitMs = n();
  table('A frame among builders, no JIT', 'Players in view', 'Median, ms', '99th, ms', '99th, N', 'Budget');
  const { friends, median, p99 } = once(true, 'phoneAmongBuilders');
  row('Mid tier', friends, median, p99, p99 / unitMs, verdict('0.7 N', p99 <= 0.7 * unitMs));
}

export async function server(): Promise<void> {
  await prepareServer();
  table(
    'One core, survival at dusk',
    'Share of the core',
    'Steps dropped',
    'Frames paused',
    'Unanswered actions, 99th',
    'Budget',
  );
  for (const [rooms, players] of [
    [1, 32],
    [25, 4],
  ]) {
    const { coreShare, droppedSteps, pausedFrames, backlog99 } = once(true, 'carryPlayers', rooms, players);
    row(
      `${rooms} × ${players} players, spread out`,
      coreShare,
      droppedSteps,
      pausedFrames,
      backlog99,
      verdict('None dropped', droppedSteps + pausedFrames === 0),
    );
  }

  table(
    'Server memory, MB',
    'Each lone player',
    'Empty, after 100 visits',
    'After 600 more',
    'And 600 more',
    'Budget',
  );
  const { perPlayer, start, firstHour, secondHour } = once(true, 'serverMemory');
  row(
    'Heap and buffers',
    perPlayer,
    start,
    firstHour,
    secondHour,
    verdict('12, and under 1 in the second hour', perPlayer <= 12 && secondHour < firstHour + 1),
  );

  const { FANGCUN_TEST_POSTGRES: database, FANGCUN_TEST_REDIS: redis } = process.env;
  if (!database || !redis)
    return console.log('\nFailing over was not measured. Run `source .ci/services` first.');
  table('The room’s process is', 'Play lost, s', 'Gaps in what is left', 'Back after, s', 'Budget');
  for (const [name, signal] of [
    ['Killed', 'SIGKILL'],
    ['Frozen', 'SIGSTOP'],
  ] as const) {
    const { lostSeconds, gaps, backSeconds } = once(true, 'failOver', signal, database, redis);
    row(
      name,
      lostSeconds,
      gaps,
      backSeconds,
      verdict('2, 0, 10', lostSeconds <= 2 && gaps === 0 && backSeconds <= 10),
    );
  }
}
