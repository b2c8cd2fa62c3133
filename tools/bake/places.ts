/** Bakes the pieces, rules and loot of tools/places into tables. Run by itself, it bakes nothing else. */
import { existsSync } from 'node:fs';
import { NO_PLACES, type PlaceTables } from '../../assets/scripts/registry/land/places/place-tables';
import { fromRoot, runTool, writeFile } from '../paths';

const MODULE = fromRoot('assets/scripts/baked/places.ts');

function writeTables(tables: PlaceTables): void {
  // As text, it costs nothing until it is parsed. Single quotes spare a backslash before each of JSON's quotes.
  const text = JSON.stringify(tables).replace(/['\\]/g, '\\$&');
  writeFile(
    MODULE,
    `// Baked by \`npm install\`. Do not edit.\nexport const PLACE_TABLES: string = '${text}';\n`,
  );
}

export async function bakePlaces(): Promise<void> {
  // Drawing needs the registry, which imports the very module that is being baked.
  if (!existsSync(MODULE)) writeTables(NO_PLACES);
  const { drawStandardPlaces } = await import('../places');
  writeTables(drawStandardPlaces());
}

if (process.argv[1] === __filename) runTool(bakePlaces);
