/** Bakes the pieces, rules and loot of tools/places into tables. Run by itself, it bakes nothing else. */
import { existsSync } from 'node:fs';
import { NO_PLACES, type PlaceTables } from '../../assets/scripts/registry/land/places/place-tables';
import { fromRoot, runTool, writeFile } from '../paths';
import { packText } from './pack-text';

const MODULE = fromRoot('assets/scripts/baked/places.ts');

function writeTables(tables: PlaceTables): void {
  const packed = JSON.stringify(packText(JSON.stringify(tables)));
  writeFile(MODULE, `// Baked by \`npm install\`. Do not edit.\nexport const PLACES_JSON = ${packed};\n`);
}

export async function bakePlaces(): Promise<void> {
  // Drawing needs the registry, which imports the very module that is being baked.
  if (!existsSync(MODULE)) writeTables(NO_PLACES);
  const { drawStandardPlaces } = await import('../places');
  writeTables(drawStandardPlaces());
}

if (process.argv[1] === __filename) runTool(bakePlaces);
