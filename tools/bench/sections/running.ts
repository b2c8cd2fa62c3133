/** The whole game: its frames, its start and what it holds. */
import { explainMissingEngine } from '../../simulator/engine';
import { RUNS, SIEGE_RUNS, WILDS_RUNS } from '../measurements/frames';
import { measureHost } from '../hosts';
import { modeName, MODES, n, row, short, table, verdict } from '../report';
import { once, onceAsPhone, race } from '../runner';
import { LAND_NAMES, LANDS } from '../scenes';
import { makeSavedWorld } from '../measurements/saves';

export function frames(): void {
  const unitMs = n();
  table(
    'A frame',
    'Mode',
    'Median, ms',
    '99th, ms',
    'Worst, ms',
    '99th, N',
    'Budget',
    'Frames with holes',
    'Light busy, frames',
    'Sections meshed',
  );
  const runs = [
    ...[...RUNS, ...WILDS_RUNS, ...SIEGE_RUNS].map((run) => ['wilds', run] as const),
    ...RUNS.map((run) => ['normal', run] as const),
  ];
  for (const [preset, run] of runs) {
    for (const [jit, worker] of [
      [false, false],
      [false, true],
      [true, false],
      [true, true],
    ]) {
      const { median, p99, worst, framesWithHoles, longestLightWait, sectionsMeshed } = once(
        jit,
        'runFrames',
        run,
        worker,
        false,
        preset,
      );
      const limit = ['standing', 'flying', 'pacing', ...WILDS_RUNS].includes(run) ? 0.5 : 0.7;
      const budget =
        jit || worker ? '' : verdict(`${limit} N`, p99 <= limit * unitMs && framesWithHoles === 0);
      const mode = modeName(jit) + (worker ? ', worker' : '');
      row(
        `${LAND_NAMES[preset]}, ${run}`,
        mode,
        median,
        p99,
        worst,
        p99 / unitMs,
        budget,
        framesWithHoles,
        longestLightWait,
        sectionsMeshed,
      );
    }
  }
}

export function still(): void {
  const [{ ms: unitMs }, { first, later, median }] = race(
    () => once(false, 'meshNoa', 'reference'),
    () => once(false, 'standStill'),
  );
  const { bytes } = once(false, 'steadyGarbage', 'wilds');
  table(`Standing still in Wilds, no JIT, N = ${short(unitMs)} ms`, 'Measured', 'N', 'Target');
  row('99th at first, ms', first, first / unitMs, verdict('0.15 N', first <= 0.15 * unitMs));
  row('99th later, ms', later, later / unitMs, verdict('0.05 N', later <= 0.05 * unitMs));
  row('Median later, ms', median, median / unitMs, '');
  row('Garbage a frame, bytes', bytes, '', verdict('4 KB', bytes <= 4096));
}

export function start(): void {
  const unitMs = n();
  table('Cold start, no JIT', '3×3 columns, ms', 'N', 'Budget', 'Whole view, ms', 'N', 'Budget');
  const worlds = LANDS.flatMap((preset) => ['1', '2', '3'].map((seed) => ({ preset, seed })));
  // In one race, so that a seed's four rounds are not all within a few seconds.
  const starts = race(
    ...worlds.map(
      ({ preset, seed }) =>
        () =>
          onceAsPhone(false, 'coldStart', seed, false, preset),
    ),
  );
  for (const [i, { near, whole }] of starts.entries()) {
    const within = (ms: number, most: number): (string | number)[] => [
      ms,
      ms / unitMs,
      verdict(`${most} N`, ms <= most * unitMs),
    ];
    row(
      `${LAND_NAMES[worlds[i].preset]}, seed ${worlds[i].seed}`,
      ...within(near, 20),
      ...within(whole, 120),
    );
  }
}

export async function saves(): Promise<void> {
  const unitMs = n();
  const worlds = [await makeSavedWorld(500), await makeSavedWorld(5000)];
  const [small, large] = race(
    ...worlds.map(
      ({ folder }) =>
        () =>
          once(false, 'openAndSave', folder),
    ),
  );
  for (const world of worlds) world.remove();
  table('Changed chunks, no JIT', '500, ms', '5,000, ms', 'Growth', 'Budget');
  for (const [key, name] of [
    ['open', 'To a walkable frame'],
    ['save', 'Saving one edit'],
  ]) {
    row(
      name,
      small[key],
      large[key],
      `${short(large[key] / small[key])}×`,
      verdict('under 2×', large[key] < 2 * small[key]),
    );
  }
  for (const [key, name] of [
    ['p99', '99th'],
    ['worst', 'worst'],
  ]) {
    row(
      `A frame with autosave, ${name}`,
      small[key],
      large[key],
      '',
      key === 'p99' ? verdict('0.5 N', large[key] <= 0.5 * unitMs) : '',
    );
  }
}

export function memory(): void {
  table('Memory', 'After lap 1, MB', 'After lap 2, MB', 'Budget');
  for (const [preset, jit] of LANDS.flatMap((land) => MODES.map((mode) => [land, mode] as const))) {
    for (const worker of [false, true]) {
      const { first, second } = onceAsPhone(jit, 'twoLaps', worker, false, preset);
      const budget = verdict('64 MB, 5%', second <= 64 && second <= first * 1.05);
      row(`${LAND_NAMES[preset]}, ${modeName(jit)}${worker ? ', worker' : ''}`, first, second, budget);
    }
  }
}

export async function hosts(): Promise<void> {
  const hasEngine = explainMissingEngine() === null;
  table(
    'Host, in Chromium',
    'Mode',
    'Game, ms',
    'Host, ms',
    'Host 99th, ms',
    'Draw calls',
    'Heap and buffers, MB',
  );
  for (const target of hasEngine ? (['web', 'cocos-web'] as const) : (['web'] as const)) {
    for (const jit of MODES) {
      const { game, host, hostP99, drawCalls, megabytes } = await measureHost(target, jit);
      row(
        target === 'web' ? 'Standalone' : 'Cocos',
        modeName(jit),
        game,
        host,
        hostP99,
        drawCalls,
        megabytes,
      );
    }
  }
  if (!hasEngine) console.log('\nThe Cocos host was not measured, as no built engine is in place.');
}
