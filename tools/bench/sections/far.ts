/** Builds as they are seen from afar. */
import { newWorldState } from '../../../assets/scripts/client/worlds/new-world-state';
import type { Work } from '../../../assets/scripts/core/work';
import type { PackedWorld } from '../../../assets/scripts/storage/worlds/backup';
import { packTargets, TARGET_NAMES } from '../far/targets';
import { n, row, table, verdict } from '../report';
import { once } from '../runner';
import { withSavedWorld } from '../saved-world';
import { planTown } from '../town/town-world';
import { BENCH_SEED, gameContent } from '../voxels';

/** In the town's street, over it, at the height of its roofs, and outside it. */
const TOWN_PLACES = [
  [0, 64, 0],
  [0, 126, 0],
  [-112, 90, 0],
  [0, 110, 300],
  [-420, 100, 0],
];
const WILDS_PLACES = [
  [0, 200, 0],
  [600, 250, -400],
  [-900, 160, 700],
];
/** The bench's phone has two pixels of its buffer to each of its own. */
const PIXEL_RATIO = 2;

function likeness(folder: string): void {
  table('Worst of 12 views', 'At 300: covered, %', 'added, %', 'At 600: outline, pixels', 'Budget');
  for (const name of TARGET_NAMES) {
    const { coverage, excess } = once(true, 'farLikeness', folder, name, 300);
    const outline = once(true, 'farLikeness', folder, name, 600).outline / PIXEL_RATIO;
    const isMet = coverage >= 0.85 && excess <= 0.15 && outline <= 2;
    row(name, 100 * coverage, 100 * excess, outline, verdict('85, 15, 2', isMet));
  }
}

function costs(title: string, folder: string, places: number[][], launches: readonly string[]): void {
  const unitMs = n();
  table(
    `${title}, no JIT, no worker`,
    'Walking, s',
    'First build, s',
    'Last, s',
    '99th frame, N',
    'Worst, ms',
    'Budget',
  );
  for (const launch of launches) {
    const { walking, first, last, p99, worst } = once(false, 'farArrival', folder);
    row(
      launch,
      walking,
      first,
      last,
      p99 / unitMs,
      worst,
      verdict('after walking, 0.5 N', first > walking && p99 <= unitMs / 2),
    );
  }
  table(`${title}, ${24 * places.length} views`, 'Far triangles: median', 'worst', 'Memory, MB', 'Budget');
  for (const tier of ['low', 'mid', 'high'] as const) {
    const { median, worst, megabytes } = once(true, 'farViews', folder, tier, places);
    row(tier, median, worst, megabytes, verdict('30,000', worst <= 30000));
  }
}

// eslint-disable-next-line require-yield -- An unchanged world takes no work to pack.
function* packWilds(): Work<PackedWorld> {
  const draft = { name: 'Wilds', seed: BENCH_SEED, mode: 'creative', preset: 'wilds' } as const;
  return { state: newWorldState(draft, 0, gameContent()), chunks: [] };
}

export async function far(): Promise<void> {
  await withSavedWorld(packTargets(gameContent()), likeness);
  await withSavedWorld(planTown().making, (folder) =>
    costs('Town', folder, TOWN_PLACES, ['first launch, with no far models', 'second launch']),
  );
  await withSavedWorld(packWilds(), (folder) => costs('Wilds', folder, WILDS_PLACES, ['any launch']));
}
