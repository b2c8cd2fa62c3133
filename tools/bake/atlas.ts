/**
 * The game's own tiles are drawn by the code in tools/art, and laid out in atlas.png, where anyone may paint over them.
 * A record of what the code last drew there tells the painted tiles from the rest, and a painted tile wins.
 */
import CRC32 from 'crc-32';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import type { Bitmap } from '../../assets/scripts/ports/frame';
import { TILE_SIZE } from '../../assets/scripts/render/atlas';
import { meanColor, tintClearPixels } from '../../assets/scripts/render/textures/tile-pixels';
import {
  checkSheetSize,
  cutSheetTile,
  sheetPlace,
  sheetSize,
} from '../../assets/scripts/render/textures/tile-sheet';
import { channels, type Tile } from '../art/canvas';
import { readJson, writeFile } from '../paths';

export const SHEET_FILE = 'assets/textures/atlas.png';
/** By name, in the order of the sheet: the checksum of each tile as the code drew it. */
export const RECORD_FILE = 'tools/art/drawn-tiles.json';

/** Pixels by tile name. */
export type Tiles = Map<string, Int32Array>;

/** Paint programs drop the colour under clear pixels, so that is worked out again and never taken from a file. */
function tinted(pixels: Int32Array): Int32Array {
  return tintClearPixels(pixels, meanColor(pixels));
}

function checksumOf(pixels: Int32Array): number {
  return CRC32.buf(new Uint8Array(pixels.buffer)) >>> 0;
}

export function drawTiles(sources: Readonly<Record<string, Tile>>): Tiles {
  const draw = (source: Tile): Int32Array => {
    const bytes = new Uint8Array(TILE_SIZE * TILE_SIZE * 4);
    for (let i = 0; i < TILE_SIZE * TILE_SIZE; i++)
      bytes.set(channels(source(i % TILE_SIZE, Math.floor(i / TILE_SIZE))), i * 4);
    return tinted(new Int32Array(bytes.buffer));
  };
  return new Map(Object.entries(sources).map(([name, source]) => [name, draw(source)]));
}

function readSheet(path: string): Bitmap {
  try {
    const { width, height, data } = PNG.sync.read(readFileSync(path));
    return { width, height, pixels: data, version: 0 };
  } catch (error) {
    throw new Error(`${SHEET_FILE} cannot be read as a PNG: ${(error as Error).message}`, { cause: error });
  }
}

/** The tiles of a project's atlas.png that are not as the code last drew them. */
export function readPaintedTiles(root: string): Tiles {
  if (!existsSync(join(root, SHEET_FILE))) return new Map();
  const record = Object.entries(readJson<Record<string, number>>(join(root, RECORD_FILE)));
  const sheet = readSheet(join(root, SHEET_FILE));
  checkSheetSize(sheet, record.length);
  const painted: Tiles = new Map();
  record.forEach(([name, checksum], tile) => {
    const pixels = tinted(cutSheetTile(sheet, tile));
    if (checksumOf(pixels) !== checksum) painted.set(name, pixels);
  });
  return painted;
}

/** The drawn tiles in their order, each replaced by its painted version if it has one. */
export function overpaint(drawn: Tiles, painted: Tiles): Tiles {
  return new Map([...drawn].map(([name, pixels]) => [name, painted.get(name) ?? pixels]));
}

/** Rewrites atlas.png and its record. It refuses if a painted tile would have no place there. */
export function writeSheet(root: string, drawn: Tiles, painted: Tiles): void {
  const lost = [...painted.keys()].filter((name) => !drawn.has(name));
  if (lost.length > 0)
    throw new Error(
      `${SHEET_FILE} has painting on tiles that tools/art no longer has: ${lost.join(', ')}. Copy what you want to keep, then run \`npm run art -- --reset\`.`,
    );
  const png = new PNG(sheetSize(drawn.size));
  [...overpaint(drawn, painted).values()].forEach((pixels, tile) => {
    const { x, y } = sheetPlace(tile);
    for (let row = 0; row < TILE_SIZE; row++)
      png.data.set(
        new Uint8Array(pixels.buffer, row * TILE_SIZE * 4, TILE_SIZE * 4),
        ((y + row) * png.width + x) * 4,
      );
  });
  writeFile(join(root, SHEET_FILE), PNG.sync.write(png));
  const record = Object.fromEntries([...drawn].map(([name, pixels]) => [name, checksumOf(pixels)]));
  writeFile(join(root, RECORD_FILE), `${JSON.stringify(record, null, 2)}\n`);
}
