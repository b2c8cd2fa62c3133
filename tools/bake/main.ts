/**
 * Bakes what both hosts need and the editor cannot make: the tile table, atlas pixels, glyphs, licences and worker.
 * With `--png` it also rewrites the committed picture of the atlas.
 */
import { parseArgs } from 'node:util';
import { deflateRaw } from 'pako';
import { PNG } from 'pngjs';
import { ATLAS_SIZE } from '../../assets/scripts/render/atlas';
import { CLOUDS, TILE_SOURCES } from '../art';
import { bundleForPhones } from '../build/bundle';
import { fromRoot, runTool, writeFile } from '../paths';
import { packAtlas, paintedRuns } from './atlas';
import { GAME_PACKAGES, gatherLicences } from './licences';
import { bakeMinecraft } from './minecraft';

function writeModule(name: string, lines: readonly string[]): void {
  const header = '// Baked by `npm install`. Do not edit.';
  writeFile(fromRoot('assets/scripts/baked', `${name}.ts`), [header, ...lines, ''].join('\n'));
}

const text = (name: string, value: string): string =>
  `export const ${name}: string = ${JSON.stringify(value)};`;
const bytes = (name: string, value: Buffer): string => text(name, value.toString('base64'));
const numbers = (name: string, value: readonly number[]): string =>
  `export const ${name}: readonly number[] = ${JSON.stringify(value)};`;

runTool(async () => {
  const { values } = parseArgs({ options: { png: { type: 'boolean' } } });
  const atlas = packAtlas(TILE_SOURCES, CLOUDS);
  const painted = paintedRuns(atlas.pixels);
  writeModule('tiles', [
    `export const TILES = ${JSON.stringify(atlas.tiles, null, 2)};`,
    'export type TileName = keyof typeof TILES;',
    numbers('TILE_COLORS', atlas.colors),
  ]);
  writeModule('atlas-pixels', [
    numbers('ATLAS_RUNS', painted.runs),
    bytes('ATLAS_PIXELS', Buffer.from(deflateRaw(painted.bytes, { level: 9 }))),
  ]);
  if (values.png) {
    const png = new PNG({ width: ATLAS_SIZE, height: ATLAS_SIZE });
    png.data.set(atlas.pixels);
    writeFile(fromRoot('assets/textures/atlas.png'), PNG.sync.write(png));
  }

  // Imported only now, since it reads the packs, which are checked against the tile table that was just written.
  const { bakeGlyphs } = await import('./glyphs');
  const glyphs = bakeGlyphs();
  writeModule('glyphs', [
    '// Glyphs of the Fusion Pixel font by TakWolf, under the SIL Open Font License 1.1.',
    text('GLYPH_LETTERS', glyphs.letters),
    numbers('GLYPH_ADVANCES', glyphs.advances),
    bytes('GLYPH_BITS', glyphs.bits),
  ]);

  await bakeMinecraft();

  // The editor copies a platform's template into its build, and the font's licence must go where its glyphs do.
  for (const platform of ['wechatgame', 'web-mobile'])
    writeFile(fromRoot('build-templates', platform, 'licences.txt'), gatherLicences(GAME_PACKAGES));

  // Last, since the worker imports the tile table.
  const worker = bundleForPhones('hosts/worker.ts');
  writeModule('worker-source', [text('WORKER_SOURCE', worker)]);
  writeFile(fromRoot('build-templates/wechatgame/workers/jobs.js'), worker);
});
