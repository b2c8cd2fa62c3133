/** What a player gets: the engine's WeChat build, in `wilds`. These run in real time, so the machine must be otherwise idle. */
import { explainMissingEngine } from '../../simulator/engine';
import { Lab } from '../../simulator/lab';
import { type RasterView, surveyRaster } from '../engine/raster';
import { fiveMinutes, flight, rasterisedFlight, startToWalking, villageWithFriends } from '../engine/runs';
import { type Figures, median } from '../measure';
import { row, short, table, verdict } from '../report';
import { once } from '../runner';
import { prepareServer } from './online';

const RUNS = 3;

async function inLab(flags: readonly string[], use: (lab: Lab) => Promise<void>): Promise<void> {
  const missing = explainMissingEngine();
  if (missing) return console.log(`\nNot measured. ${missing}`);
  const lab = await Lab.open({ cocos: true, flags, isRelease: true });
  await use(lab).finally(() => lab.close());
}

const withoutJit = (use: (lab: Lab) => Promise<void>): Promise<void> => inLab(['--js-flags=--jitless'], use);

/** Each run follows a measurement of its own N, as `unit`. The best is that with the least of one figure, in N. */
async function bestOf(lab: Lab, figure: string, run: (lab: Lab) => Promise<Figures>): Promise<Figures> {
  const runs: Figures[] = [];
  while (runs.length < RUNS) {
    runs.push({ unit: once(false, 'meshNoa', 'reference').ms, ...(await run(lab)) });
    await lab.closePages();
  }
  return runs.sort((a, b) => a[figure] / a.unit - b[figure] / b.unit)[0];
}

function frameTable(): void {
  table(
    'Whole frames, CPU time',
    'N, ms',
    'Frames a second',
    'Median, ms',
    'Game',
    'Host',
    'Figure, ms',
    'N',
    'Target',
  );
}

function frameRow(name: string, run: Figures, ms: number, target: string, isMet: boolean): void {
  row(name, run.unit, run.rate, run.median, run.game, run.host, ms, ms / run.unit, verdict(target, isMet));
}

export function engine(): Promise<void> {
  return withoutJit(async (lab) => {
    await prepareServer();
    frameTable();
    const flying = await bestOf(lab, 'p99', () => flight(lab, true));
    const alone = await bestOf(lab, 'p99', () => flight(lab, false));
    const village = await bestOf(lab, 'p99', villageWithFriends);
    const share = (run: Figures): number => run.p99 / run.unit;
    const ours = flying.host - flying.bare;
    frameRow('Flying, 99th', flying, flying.p99, '0.5 N', share(flying) <= 0.5);
    frameRow('The same with no worker', alone, alone.p99, 'no faster', share(alone) >= share(flying));
    frameRow(
      `A village, ${village.players} players, 99th`,
      village,
      village.p99,
      '0.7 N',
      share(village) <= 0.7,
    );
    frameRow(
      `Host above ${Math.round(flying.draws)} bare draws, median`,
      flying,
      ours,
      '0.05 N',
      ours <= 0.05 * flying.unit,
    );

    const whole = await rasterisedFlight(lab);
    await lab.closePages();
    table('Waiting within a frame, ms', 'Median', '99th');
    row('Draws left whole', whole.waited, whole.waitedP99);
    row('Draws of one pixel', flying.waited, flying.waitedP99);

    table('First byte of script to walking', 'N, ms', 'CPU, ms', 'Clock, ms', 'N', 'Target');
    for (const seed of ['1', '2', '3']) {
      const { unit, cpu, wall } = await bestOf(lab, 'wall', () => startToWalking(lab, seed));
      row(`Seed ${seed}`, unit, cpu, wall, wall / unit, verdict('60 N', wall <= 60 * unit));
    }
  });
}

/** It is apart from `engine`, since it takes a quarter of an hour. */
export function endurance(): Promise<void> {
  return withoutJit(async (lab) => {
    const run = await bestOf(lab, 'p999', fiveMinutes);
    frameTable();
    frameRow('Five minutes, 99.9th', run, run.p999, '1 N', run.p999 <= run.unit);
  });
}

export function gpu(): Promise<void> {
  return inLab([], async (lab) => {
    const views: RasterView[] = [];
    table(
      'A view at 1688×780',
      'Fragments a pixel',
      'Software raster, ms',
      'With a plain texture, ms',
      'Ratio',
    );
    for await (const view of surveyRaster(lab)) {
      views.push(view);
      row(view.place, view.fragments, view.real, view.plain, `${short(view.real / view.plain)}×`);
    }
    const fragments = median(views.map((view) => view.fragments));
    const ratio = median(views.map(({ real, plain }) => real / plain));
    row(
      'Median',
      `${short(fragments)}, ${verdict('1.8', fragments <= 1.8)}`,
      median(views.map(({ real }) => real)),
      median(views.map(({ plain }) => plain)),
      `${short(ratio)}×, ${verdict('2×', ratio <= 2)}`,
    );
  });
}
