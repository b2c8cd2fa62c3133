/** What is drawn, and how true it is. */
import { TIERS } from '../../../assets/scripts/ui/settings';
import { row, table, verdict } from '../report';
import { once } from '../runner';
import { LAND_NAMES, LANDS } from '../scenes';

export function views(): void {
  table(
    'Views',
    'Draw calls: median',
    'worst',
    'Triangles: median',
    'worst',
    'Horizon: median',
    'worst',
    'Shortest radius',
    'Budget',
  );
  const setUps = [
    ['wilds', 'mid', 'tour', true, true],
    ['wilds', 'mid', 'village', true, true],
    ['wilds', 'mid', 'summit', true, true],
    ['wilds', 'low', 'tour', true, true],
    ['wilds', 'low', 'village', true, true],
    ['wilds', 'low', 'summit', true, true],
    ['wilds', 'high', 'tour', true, true],
    ['normal', 'mid', 'tour', true, true],
    ['normal', 'mid', 'tour', false, true],
    ['normal', 'mid', 'tour', true, false],
    ['normal', 'low', 'tour', true, true],
    ['normal', 'high', 'tour', true, true],
  ] as const;
  for (const [preset, tier, places, merging, culling] of setUps) {
    const {
      medianDraws,
      worstDraws,
      medianTriangles,
      worstTriangles,
      medianHorizon,
      worstHorizon,
      shortestRadius,
    } = once(true, 'surveyViews', preset, tier, places, merging, culling);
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
    const name = `${LAND_NAMES[preset]}, ${tier}${places === 'tour' ? '' : `, ${places}`}${merging ? '' : ', merging off'}${culling ? '' : ', frustum culling only'}`;
    row(
      name,
      medianDraws,
      worstDraws,
      medianTriangles,
      worstTriangles,
      medianHorizon,
      worstHorizon,
      shortestRadius,
      merging && culling ? budgets[tier] : '',
    );
  }
}

export function skyline(): void {
  table('Skyline error over 32 views, pixels', 'Median', '95th', 'Worst', 'Pixel columns');
  for (const preset of LANDS) {
    for (const tier of TIERS) {
      const { median, p95, worst, columns } = once(true, 'skylineError', preset, tier);
      row(`${LAND_NAMES[preset]}, ${tier}`, median, p95, worst, columns);
    }
  }
}
