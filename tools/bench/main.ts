/** Prints the benchmark as Markdown tables. docs/performance.md gives the method and the last results. */
import { cpus } from 'node:os';
import { TIERS } from '../../assets/scripts/ui/settings';
import { runTool } from '../paths';
import { explainMissingEngine } from '../simulator/engine';
import { RUNS } from './frames';
import { measureHost } from './hosts';
import { makeSavedWorld } from './saves';
import { once, prepareContenders, race } from './runner';

const MODES = [true, false];
const modeName = (jit: boolean): string => (jit ? 'JIT' : 'no JIT');
const short = (value: number): string =>
  value >= 1000 ? Math.round(value).toLocaleString('en') : String(Number(value.toPrecision(3)));
const verdict = (budget: string, met: boolean): string => `${budget}: ${met ? 'met' : '**missed**'}`;

function row(...cells: (string | number)[]): void {
  console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? short(cell) : cell)).join(' | ')} |`);
}

function table(...headings: string[]): void {
  console.log('');
  row(...headings);
  row(...headings.map(() => '---'));
}

let unit: number | undefined;

/** N: noa meshing one column of the reference land, without JIT, in this run. */
function n(): number {
  if (unit === undefined) {
    unit = race(() => once(false, 'meshNoa', 'reference'))[0].ms;
    console.log(`\nN = ${short(unit)} ms`);
  }
  return unit;
}

function meshing(): void {
  table(
    'Meshing a column',
    'Mode',
    'Ours, ms',
    'noa, ms',
    'Speed',
    'Budget',
    'Ours, KB',
    'noa, KB',
    'Budget',
  );
  for (const jit of MODES) {
    const least = jit ? 7 : 6;
    for (const terrain of ['game', 'reference'] as const) {
      const lightings = terrain === 'game' ? [false, true] : [true];
      const [noa, ...ours] = race(
        () => once(jit, 'meshNoa', terrain),
        ...lightings.map((lit) => () => once(jit, 'meshOurs', terrain, lit)),
      );
      for (const [i, lit] of lightings.entries()) {
        const { ms, kilobytes } = ours[i];
        const speed = [`${short(noa.ms / ms)}×`, verdict(`${least}×`, noa.ms / ms >= least)];
        const size = [kilobytes, noa.kilobytes, verdict('a third', kilobytes * 3 <= noa.kilobytes)];
        row(
          `${terrain} land, ${lit ? 'real light' : 'full sky'}`,
          modeName(jit),
          ms,
          noa.ms,
          ...speed,
          ...size,
        );
      }
    }
  }
}

function generation(): void {
  table('Generating a column', 'Ours, ms', 'Per voxel, ms', 'Speed', 'Budget', 'Lighting it, ms');
  for (const jit of MODES) {
    const [ours, { ms }] = race(
      () => once(jit, 'generateOurs'),
      () => once(jit, 'generatePerVoxel'),
    );
    row(
      modeName(jit),
      ours.ms,
      ms,
      `${short(ms / ours.ms)}×`,
      verdict('5×', ms / ours.ms >= 5),
      ours.withLight - ours.ms,
    );
  }
}

function queries(): void {
  table('Through the octree', 'Mode', 'Ours, ns', 'Peer, ns', 'Speed', 'Budget', 'Outcome: ours, peer');
  const kinds = [
    ['short', '8-block ray', 1],
    ['long', '128-block open ray', 2.5],
    ['sweep', 'Player sweep', 2],
  ] as const;
  for (const [query, name, least] of kinds) {
    for (const jit of MODES) {
      const [ours, peer] = race(
        () => once(jit, 'queryOurs', query),
        () => once(jit, 'queryPeer', query),
      );
      const speed = peer.ns / ours.ns;
      const outcomes = `${short(ours.outcome)}, ${short(peer.outcome)}`;
      row(
        name,
        modeName(jit),
        ours.ns,
        peer.ns,
        `${short(speed)}×`,
        verdict(`${least}×`, speed >= least),
        outcomes,
      );
    }
  }
}

function frames(): void {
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
  for (const run of RUNS) {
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
      );
      const limit = ['standing', 'flying', 'pacing'].includes(run) ? 0.5 : 0.7;
      const budget =
        jit || worker ? '' : verdict(`${limit} N`, p99 <= limit * unitMs && framesWithHoles === 0);
      const mode = modeName(jit) + (worker ? ', worker' : '');
      row(
        run,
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

function start(): void {
  const unitMs = n();
  table('Cold start, no JIT', '3×3 columns, ms', 'N', 'Budget', 'Whole view, ms', 'N', 'Budget');
  for (const seed of ['1', '2', '3']) {
    const [{ near, whole }] = race(() => once(false, 'coldStart', seed));
    const within = (ms: number, most: number): (string | number)[] => [
      ms,
      ms / unitMs,
      verdict(`${most} N`, ms <= most * unitMs),
    ];
    row(`seed ${seed}`, ...within(near, 20), ...within(whole, 120));
  }
}

function views(): void {
  table(
    'Over 128 views',
    'Draw calls: median',
    'worst',
    'Triangles: median',
    'worst',
    'Horizon: median',
    'worst',
    'Budget',
  );
  const setUps = [
    ['mid', true, true],
    ['mid', false, true],
    ['mid', true, false],
    ['low', true, true],
    ['high', true, true],
  ] as const;
  for (const [tier, merging, culling] of setUps) {
    const { medianDraws, worstDraws, medianTriangles, worstTriangles, medianHorizon, worstHorizon } = once(
      true,
      'surveyViews',
      tier,
      merging,
      culling,
    );
    const budgets = {
      mid: verdict(
        '60, 100, 150,000, 250,000, 60,000',
        medianDraws <= 60 &&
          worstDraws <= 100 &&
          medianTriangles <= 150000 &&
          worstTriangles <= 250000 &&
          worstHorizon <= 60000,
      ),
      low: verdict('worst 120,000, 30,000', worstTriangles <= 120000 && worstHorizon <= 30000),
      high: '',
    };
    const name = `${tier}${merging ? '' : ', merging off'}${culling ? '' : ', frustum culling only'}`;
    row(
      name,
      medianDraws,
      worstDraws,
      medianTriangles,
      worstTriangles,
      medianHorizon,
      worstHorizon,
      merging && culling ? budgets[tier] : '',
    );
  }
}

function skyline(): void {
  table('Skyline error over 32 views, pixels', 'Median', '95th', 'Worst', 'Pixel columns');
  for (const tier of TIERS) {
    const { median, p95, worst, columns } = once(true, 'skylineError', tier);
    row(tier, median, p95, worst, columns);
  }
}

function edits(): void {
  table(
    'Milliseconds',
    'Patching an edit',
    'With its light',
    'Rebuilding its column',
    'Speed',
    'Detailed job',
    'Simple job',
  );
  for (const jit of MODES) {
    const [{ patch, withLight, rebuild }, { detailed, simple }] = race(
      () => once(jit, 'editCost'),
      () => once(jit, 'meshJobs'),
    );
    row(modeName(jit), patch, withLight, rebuild, `${short(rebuild / patch)}×`, detailed, simple);
  }
}

function light(): void {
  table('Frames until a lantern’s light is drawn', 'Placed', 'Removed', 'Budget');
  for (const jit of MODES) {
    const [{ placed, removed }] = race(() => once(jit, 'lanternFrames'));
    row(modeName(jit), placed, removed, verdict('10', Math.max(placed, removed) <= 10));
  }
}

async function saves(): Promise<void> {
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

function memory(): void {
  table('Memory', 'After lap 1, MB', 'After lap 2, MB', 'Budget', 'Garbage in a still frame, bytes');
  for (const jit of MODES) {
    for (const worker of [false, true]) {
      const { first, second } = once(jit, 'twoLaps', worker);
      const budget = verdict('64 MB, 5%', second <= 64 && second <= first * 1.05);
      row(
        modeName(jit) + (worker ? ', worker' : ''),
        first,
        second,
        budget,
        worker ? '' : once(jit, 'steadyGarbage').bytes,
      );
    }
  }
}

async function hosts(): Promise<void> {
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

const SECTIONS = new Map<string, () => void | Promise<void>>(
  Object.entries({
    meshing,
    generation,
    queries,
    frames,
    start,
    views,
    skyline,
    edits,
    light,
    saves,
    memory,
    hosts,
  }),
);

runTool(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : [...SECTIONS.keys()];
  const unknown = names.find((name) => !SECTIONS.has(name));
  if (unknown)
    throw new Error(`There is no benchmark "${unknown}". Choose among ${[...SECTIONS.keys()].join(', ')}.`);
  await prepareContenders();
  console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
  for (const name of names) await SECTIONS.get(name)?.();
});
