/** The budgets again, with the example pack loaded: its blocks, creature, ore, plant and structure. */
import { modeName, MODES, n, row, short, table, verdict } from '../report';
import { once, onceAsPhone, race } from '../runner';

export function packs(): void {
  const unitMs = n();
  const inUnits = (ms: number): string => `${short(ms / unitMs)} N`;
  table('With the example pack', 'Without', 'With', 'Budget');
  for (const jit of MODES) {
    const [without, withPack, perVoxel] = race(
      () => once(jit, 'generateOurs'),
      () => once(jit, 'generateOurs', true),
      () => once(jit, 'generatePerVoxel'),
    );
    const speeds = [without, withPack].map(({ ms }) => `${short(perVoxel.ms / ms)}×`);
    row(`Generating, ${modeName(jit)}`, ...speeds, verdict('10×', perVoxel.ms / withPack.ms >= 10));
  }

  const starts = race(
    ...[false, true].map((withPack) => () => onceAsPhone(false, 'coldStart', '1', withPack)),
  );
  for (const [key, name, most] of [
    ['near', 'Cold start, 3×3 columns', 20],
    ['whole', 'Cold start, whole view', 120],
  ] as const) {
    const [without, withPack] = starts.map((figures) => figures[key]);
    row(
      `${name}, no JIT`,
      inUnits(without),
      inUnits(withPack),
      verdict(`${most} N`, withPack <= most * unitMs),
    );
  }

  const [without, withPack] = [false, true].map((has) => once(false, 'runFrames', 'flying', false, has));
  const isSmooth = withPack.p99 <= 0.5 * unitMs && withPack.framesWithHoles === 0;
  row(
    'A frame in flight, 99th, no JIT',
    inUnits(without.p99),
    inUnits(withPack.p99),
    verdict('0.5 N', isSmooth),
  );

  const views = [false, true].map((has) => once(true, 'packViews', has));
  const { medianDraws, worstDraws, medianTriangles, worstTriangles } = views[1];
  row(
    'Draw calls, worst of 16 views',
    views[0].worstDraws,
    worstDraws,
    verdict('60, 100', medianDraws <= 60 && worstDraws <= 100),
  );
  row(
    'Triangles, worst of 16 views',
    views[0].worstTriangles,
    worstTriangles,
    verdict('150,000, 250,000', medianTriangles <= 150000 && worstTriangles <= 250000),
  );

  const laps = [false, true].map((has) => onceAsPhone(true, 'twoLaps', false, has));
  const { first, second } = laps[1];
  row(
    'Memory after two laps, MB',
    laps[0].second,
    second,
    verdict('64 MB, 5%', second <= 64 && second <= first * 1.05),
  );
}
