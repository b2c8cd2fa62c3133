/** Whether the land and the places of `wilds` are sound, over many seeds. Nothing here is timed. */
import { STAGES } from '../../bots/campaign/campaign';
import { FAULTS } from '../places/inspection';
import { row, table, verdict } from '../report';
import { once } from '../runner';

const SEEDS = 200;
const KINDS = ['village', 'temple', 'tower', 'ruin', 'wreck', 'tomb'];

export function spawns(): void {
  const passes = once(true, 'surveySpawns', SEEDS);
  table(
    `Of ${SEEDS} spawns`,
    'Safe',
    'Wood near',
    'Village within 400',
    'A landmark in sight',
    'A built one',
    'Budget',
  );
  const { isSafe, hasWood, hasVillage, seesLandmark, seesTower } = passes;
  row('Seeds', isSafe, hasWood, hasVillage, seesLandmark, seesTower, verdict('all safe', isSafe === SEEDS));
}

export function places(): void {
  const counts = once(true, 'surveyPlaces', SEEDS, KINDS);
  const faults = [...FAULTS, 'unsolved'];
  table(`Nearest of each kind, ${SEEDS} seeds`, 'Found', 'Doors', ...faults, 'Budget');
  for (const kind of KINDS) {
    const found = faults.map((fault) => counts[`${kind} ${fault}`]);
    const isMet = found.every((count) => count === 0);
    row(kind, counts[`${kind} found`], counts[`${kind} doors`], ...found, verdict('no fault', isMet));
  }
}

export function campaign(): void {
  const seeds = ['1', '2', '3'];
  const runs = seeds.map((seed) => once(true, 'playCampaign', seed));
  const minutes = (seconds: number): string => (seconds / 60).toFixed(1);
  table('Minutes of the game, and in a fight the lowest health', ...seeds.map((seed) => `Seed ${seed}`));
  for (const stage of STAGES)
    row(
      stage,
      ...runs.map(
        (run) => minutes(run[stage]) + (run[`${stage} health`] ? ` (${run[`${stage} health`]})` : ''),
      ),
    );
  row('All', ...runs.map((run) => minutes(STAGES.reduce((sum, stage) => sum + run[stage], 0))));
}
