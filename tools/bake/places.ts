/** Bakes the pieces, rules and loot of tools/places into tables. Run by itself, it bakes nothing else. */
import { existsSync } from 'node:fs';
import { NO_PLACES, type PlaceTables } from '../../assets/scripts/registry/land/places/place-tables';
import { fromRoot, runTool, writeFile } from '../paths';

const MODULE = fromRoot('assets/scripts/baked/places.ts');
const PIECE_KEYS = [
  'name',
  'pools',
  'weight',
  'size',
  'sink',
  'footing',
  'swaps',
  'markers',
  'cells',
] as const;

/**
 * The tables go in a function, so that they cost little until it is called. Pieces are written as calls, and each swap
 * only once, since JSON would repeat their keys and swaps at a cost of a fifth of the whole.
 */
function writeTables({ pieces, ...others }: PlaceTables): void {
  const json = (value: unknown): string => JSON.stringify(value);
  const swaps = [...new Set(pieces.flatMap((piece) => piece.swaps.map(json)))];
  const calls = pieces.map((piece) => {
    const ownSwaps = piece.swaps.map((swap) => `swaps[${swaps.indexOf(json(swap))}]`).join();
    return `    piece(${PIECE_KEYS.map((key) => (key === 'swaps' ? `[${ownSwaps}]` : json(piece[key]))).join()}),`;
  });
  const lines = [
    '// Baked by `npm install`. Do not edit.',
    'export function bakedPlaces(): unknown {',
    `  const swaps: unknown[] = [${swaps.join()}];`,
    `  const piece = (${PIECE_KEYS.map((key) => `${key}: unknown`).join()}): unknown => ({ ${PIECE_KEYS.join()} });`,
    `  const pieces: unknown[] = [`,
    ...calls,
    '  ];',
    `  return { pieces, ${json(others).slice(1)};`,
    '}',
    '',
  ];
  writeFile(MODULE, lines.join('\n'));
}

export async function bakePlaces(): Promise<void> {
  // Drawing needs the registry, which imports the very module that is being baked.
  if (!existsSync(MODULE)) writeTables(NO_PLACES);
  const { drawStandardPlaces } = await import('../places');
  writeTables(drawStandardPlaces());
}

if (process.argv[1] === __filename) runTool(bakePlaces);
