/** Bakes the pieces, rules and loot of tools/places into tables. Run by itself, it bakes nothing else. */
import { existsSync } from 'node:fs';
import {
  NO_PLACES,
  type PlaceOutline,
  type PlaceTables,
} from '../../assets/scripts/registry/land/places/place-tables';
import { fromRoot, runTool, writeFile } from '../paths';
import { packText } from './pack-text';

const TABLES = fromRoot('assets/bundles/wilds/baked/places.ts');
const OUTLINE = fromRoot('assets/scripts/baked/places.ts');

function writeJson(module: string, name: string, value: object): void {
  const packed = JSON.stringify(packText(JSON.stringify(value)));
  writeFile(module, `// Baked by \`npm install\`. Do not edit.\nexport const ${name} = ${packed};\n`);
}

function outlineOf({ pieces, rules, loot }: PlaceTables): PlaceOutline {
  return {
    pieces: pieces.map(({ name, size, pools }) => ({ name, size, pools })),
    rules: rules.map(({ name, kind, layout, spacing, pools }) => ({ name, kind, layout, spacing, pools })),
    loot: loot.map(([name]) => [name]),
  };
}

function writeTables(tables: PlaceTables): void {
  writeJson(TABLES, 'PLACES_JSON', tables);
  writeJson(OUTLINE, 'OUTLINE_JSON', outlineOf(tables));
}

export async function bakePlaces(): Promise<void> {
  // Drawing needs the registry, which imports the very module that is being baked.
  if (![TABLES, OUTLINE].every(existsSync)) writeTables(NO_PLACES);
  const { drawStandardPlaces } = await import('../places');
  writeTables(drawStandardPlaces());
}

if (process.argv[1] === __filename) runTool(bakePlaces);
