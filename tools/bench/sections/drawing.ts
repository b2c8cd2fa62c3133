/** What is drawn, and how true it is. */
import { TIERS } from '../../../assets/scripts/ui/settings';
import { row, table, verdict } from '../report';
import { once } from '../runner';

export function views(): void {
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

export function skyline(): void {
  table('Skyline error over 32 views, pixels', 'Median', '95th', 'Worst', 'Pixel columns');
  for (const tier of TIERS) {
    const { median, p95, worst, columns } = once(true, 'skylineError', tier);
    row(tier, median, p95, worst, columns);
  }
}
