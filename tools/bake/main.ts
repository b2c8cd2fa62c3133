/**
 * Bakes what both hosts need and the editor cannot make: the tile table, atlas pixels, places, glyphs, pinyin, QR encoder,
 * licences and worker.
 * With `--png` it also rewrites atlas.png, keeping the tiles that were painted there unless `--reset` is given too.
 */
import { parseArgs } from 'node:util';
import { encodeTiles } from '../../assets/scripts/render/textures/baked-tiles';
import { meanColor } from '../../assets/scripts/render/textures/tile-pixels';
import { encodeRows } from '../../assets/scripts/ui/drawing/baked-glyphs';
import { atlasChecksum } from '../../extensions/check-atlas/hooks';
import { TILE_SOURCES } from '../art';
import { bundleForPhones, inAscii } from '../build/bundle';
import { fromRoot, ROOT, runTool, writeFile } from '../paths';
import { drawTiles, overpaint, readPaintedTiles, SHEET_FILE, type Tiles, writeSheet } from './atlas';
import { GAME_PACKAGES, gatherLicences } from './licences';
import { bakeMinecraft } from './minecraft';
import { packText } from './pack-text';
import { bakePinyin } from './pinyin';
import { bakePlaces } from './places';
import { bakeQrCode } from './qr-code';

function writeModule(name: string, lines: readonly string[], folder = 'assets/scripts/baked'): void {
  const header = '// Baked by `npm install`. Do not edit.';
  writeFile(fromRoot(folder, `${name}.ts`), [header, ...lines, ''].join('\n'));
}

const text = (name: string, value: string): string =>
  `export const ${name}: string = ${JSON.stringify(value)};`;
const numbers = (name: string, value: readonly number[]): string =>
  `export const ${name}: readonly number[] = ${JSON.stringify(value)};`;

function bakeTiles(tiles: Tiles): void {
  const names = [...tiles.keys()];
  const pixels = [...tiles.values()];
  const colors = pixels.map((tile) => meanColor(tile).toString(36));
  // Both tables are written as text, which takes two thirds of the room.
  writeModule('tiles', [
    `export const TILES = {} as {\n${names.map((name) => `  ${JSON.stringify(name)}: number;\n`).join('')}};`,
    `${JSON.stringify(names.join(' '))}.split(' ').forEach((name, tile) => (TILES[name as BaseTileName] = tile));`,
    'export type BaseTileName = keyof typeof TILES;',
    "/** One of the game's own textures, or one from a pack's `textures`, as in `springs:pad`. */",
    'export type TileName = BaseTileName | `${string}:${string}`;',
    `export const BASE_TILE_COLORS: readonly number[] = "${colors.join(' ')}".split(' ').map((text) => parseInt(text, 36));`,
  ]);
  writeModule('atlas-pixels', [
    `// From the atlas.png with the SHA-256 ${atlasChecksum(ROOT)}.`,
    `export const ATLAS_PIXELS = ${JSON.stringify(encodeTiles(pixels, packText))};`,
  ]);
}

runTool(async () => {
  const { values } = parseArgs({ options: { png: { type: 'boolean' }, reset: { type: 'boolean' } } });
  const drawn = drawTiles(TILE_SOURCES);
  const painted: Tiles = values.reset ? new Map<string, Int32Array>() : readPaintedTiles(ROOT);
  if (values.png) writeSheet(ROOT, drawn, painted);
  if (values.png && painted.size > 0)
    console.log(
      `Kept the painting in ${SHEET_FILE} on: ${[...painted.keys()].join(', ')}. \`npm run art -- --reset\` discards it.`,
    );
  bakeTiles(overpaint(drawn, painted));

  await bakePlaces();

  // Imported only now, since it reads the packs, which are checked against the tile table that was just written.
  const { bakeGlyphs, chineseItemNames } = await import('./glyphs');
  const glyphs = bakeGlyphs();
  writeModule('glyphs', [
    '// Glyphs of the Fusion Pixel font by TakWolf, under the SIL Open Font License 1.1.',
    text('GLYPH_LETTERS', glyphs.letters),
    numbers('GLYPH_ADVANCES', glyphs.advances),
    `export const GLYPH_ROWS = ${JSON.stringify(encodeRows(glyphs.rows))};`,
  ]);
  writeModule('pinyin', [
    '// Readings from pinyin-pro, under the MIT licence.',
    text('PINYIN', bakePinyin(glyphs.letters, chineseItemNames())),
  ]);

  await bakeMinecraft();
  bakeQrCode();

  // Last, since the worker imports the tile table. Under assets, its text would be in WeChat's main package twice.
  const worker = bundleForPhones('hosts/worker.ts');
  writeModule('worker-source', [text('WORKER_SOURCE', inAscii(worker))], 'hosts/baked');

  // The editor copies a platform's template into its build, and the font's licence must go where its glyphs do.
  for (const platform of ['wechatgame', 'web-mobile']) {
    writeFile(fromRoot('build-templates', platform, 'licences.txt'), gatherLicences(GAME_PACKAGES));
    writeFile(fromRoot('build-templates', platform, 'workers/jobs.js'), worker);
  }
});
