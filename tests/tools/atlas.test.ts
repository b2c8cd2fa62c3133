/** The game's own tiles, on their way from tools/art through atlas.png to the bake. */
import fc from 'fast-check';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { ATLAS_PIXELS } from '../../assets/scripts/baked/atlas-pixels';
import { TILES } from '../../assets/scripts/baked/tiles';
import { encodeTiles, forEachBakedTile } from '../../assets/scripts/render/textures/baked-tiles';
import { cutSheetTile, sheetPlace } from '../../assets/scripts/render/textures/tile-sheet';
import { findUnbakedTiles } from '../../assets/scripts/render/textures/unbaked-tiles';
import { TILE_SOURCES } from '../../tools/art';
import { sketch } from '../../tools/art/canvas';
import { packText } from '../../tools/bake/pack-text';
import {
  drawTiles,
  overpaint,
  readPaintedTiles,
  RECORD_FILE,
  SHEET_FILE,
  writeSheet,
} from '../../tools/bake/atlas';
import { readJson, ROOT } from '../../tools/paths';

const drawn = drawTiles(TILE_SOURCES);
const PINK = [255, 0, 128, 255];

let root;
beforeEach(() => (root = mkdtempSync(join(tmpdir(), 'fangcun-art-'))));
afterEach(() => rmSync(root, { recursive: true }));

function readSheet(folder) {
  const { width, height, data } = PNG.sync.read(readFileSync(join(folder, SHEET_FILE)));
  return { width, height, data, pixels: data };
}

/** Paints the first pixel of a tile, and drops the colour under clear pixels as paint programs do. */
function paint(sheet, tile) {
  for (let at = 0; at < sheet.data.length; at += 4)
    if (sheet.data[at + 3] === 0) sheet.data.fill(0, at, at + 4);
  const { x, y } = sheetPlace(tile);
  sheet.data.set(PINK, (y * sheet.width + x) * 4);
  return sheet;
}
const saveSheet = (sheet) => writeFileSync(join(root, SHEET_FILE), PNG.sync.write(sheet));

test('the committed PNG is current (if not, run `npm run art`)', () => {
  writeSheet(root, drawn, new Map());
  const recordOf = (folder) => Object.entries(readJson(join(folder, RECORD_FILE)));
  expect(recordOf(ROOT)).toEqual(recordOf(root));
});

test('the game gets the tiles of the PNG, in its order', () => {
  const wanted = [...overpaint(drawn, readPaintedTiles(ROOT)).values()];
  const baked = [];
  forEachBakedTile(ATLAS_PIXELS, (_, pixels) => baked.push(pixels.join()));
  expect(baked).toEqual(wanted.map((pixels) => pixels.join()));
  expect(Object.keys(TILES)).toEqual([...drawn.keys()]);
  expect(findUnbakedTiles(readSheet(ROOT)).size).toBe(0);
  expect([TILES.clouds_0, TILES.clouds_15]).toEqual([0, 15]);
});

test('tiles of 1 to 256 colours come back from the bake as they were', () => {
  const tile = fc.tuple(fc.integer({ min: 1, max: 256 }), fc.integer({ min: 1, max: 120 }), fc.integer());
  fc.assert(
    fc.property(fc.array(tile, { maxLength: 4 }), (rows) => {
      const tiles = [...rows, [256, 1, 0]].map(([colors, run, first]) =>
        new Int32Array(256).map((_, i) => first + (Math.floor(i / run) % colors)),
      );
      const back = [];
      forEachBakedTile(encodeTiles(tiles, packText), (_, pixels) => back.push(pixels.join()));
      expect(back).toEqual(tiles.map((pixels) => pixels.join()));
    }),
  );
});

test('a painted tile is baked, and outlives new tiles and new code for it', () => {
  writeSheet(root, drawn, new Map());
  saveSheet(paint(readSheet(root), TILES.stone));
  expect([...readPaintedTiles(root).keys()]).toEqual(['stone']);

  const redrawn = drawTiles({ added: () => 0x010203, ...TILE_SOURCES, stone: () => 0, sand: () => 0x0000ff });
  writeSheet(root, redrawn, readPaintedTiles(root));
  const firstPixel = (pixels) => [...new Uint8Array(pixels.buffer, 0, 4)];
  expect(firstPixel(cutSheetTile(readSheet(root), TILES.stone + 1))).toEqual(PINK);
  expect(firstPixel(cutSheetTile(readSheet(root), TILES.sand + 1))).toEqual([0, 0, 255, 255]);
  expect([...readPaintedTiles(root).keys()]).toEqual(['stone']);
  expect(firstPixel(overpaint(redrawn, readPaintedTiles(root)).get('stone'))).toEqual(PINK);
});

test('painting that would be lost is refused, and so is a resized or broken picture', () => {
  writeSheet(root, drawTiles({ a: () => 1, b: () => 2 }), new Map());
  saveSheet(paint(readSheet(root), 1));
  const before = readFileSync(join(root, SHEET_FILE));
  expect(() => writeSheet(root, drawTiles({ a: () => 1 }), readPaintedTiles(root))).toThrow(
    'no longer has: b.',
  );
  expect(readFileSync(join(root, SHEET_FILE))).toEqual(before);
  saveSheet(new PNG({ width: 1024, height: 32 }));
  expect(() => readPaintedTiles(root)).toThrow('is 1024×32 pixels, but must stay 512×16');
  writeFileSync(join(root, SHEET_FILE), 'GIF89a');
  expect(() => readPaintedTiles(root)).toThrow('atlas.png cannot be read as a PNG');
});

test('the editor’s preview finds what was painted since the bake, and nothing else', () => {
  const unbaked = findUnbakedTiles(paint(readSheet(ROOT), TILES.peony));
  expect([...unbaked.keys()]).toEqual(['peony']);
  expect([...unbaked.get('peony').pixels.subarray(0, 4)]).toEqual(PINK);
});

test('a mistyped sketch is refused', () => {
  expect(() => sketch({ a: 1 }, 'aa ab')).toThrow('"b"');
  expect(() => sketch({ a: 1 }, 'aa a')).toThrow('rectangle');
});
