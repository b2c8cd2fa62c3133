import { ByteWriter } from '../../../scripts/core/bytes/byte-writer';
import {
  inSlices,
  type OnProgress,
  progressStage,
  SLICE_CELLS,
  UNWATCHED,
} from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import type { Blueprint } from '../../../scripts/protocol/blueprint';
import { BLOCK_OF, BLOCKS } from '../../../scripts/registry/blocks/block-table';
import { MOST_IDS } from '../../../scripts/registry/blocks/id-allocator';
import { countCells } from '../../../scripts/storage/blueprints/cell-counts';
import { nameCell } from '../../../scripts/storage/blueprints/cell-names';
import type { WriteOptions } from '../../../scripts/storage/exchange/imported';
import { checkWrittenSize } from '../../../scripts/storage/exchange/limits';
import { blockColor, CELL_KEY, COLOR_KEY, nearestOf } from './vox-colors';

const VERSION = 150;
const COLORS = 255;

/** A material's keys and values. MagicaVoxel has had both names for how clear glass is. */
const DIFFUSE = ['_type', '_diffuse'];
const GLASS = ['_type', '_glass', '_alpha', '0.6', '_trans', '0.6'];

function startChunk(writer: ByteWriter, id: string, length: number, childrenLength = 0): ByteWriter {
  return writer.text(id).littleInt32(length).littleInt32(childrenLength);
}

/**
 * The cell for each colour, from index 1. Blocks get theirs first, in the order given, and states get the rest while they last. A block
 * for which none is left shares that of the block that looks most like it.
 */
function* allotColors(kinds: readonly number[], colorOf: Uint8Array): Work<number[]> {
  const colored: number[] = [];
  const firstOfBlock = new Uint8Array(MOST_IDS);
  for (const cell of kinds) {
    if (firstOfBlock[BLOCK_OF[cell]]) continue;
    const color = colored.length < COLORS ? colored.push(cell) : 1 + nearestOf(colored, BLOCK_OF[cell]);
    colorOf[cell] = firstOfBlock[BLOCK_OF[cell]] = color;
    if (colored.length === COLORS) yield;
  }
  for (const cell of kinds)
    if (!colorOf[cell])
      colorOf[cell] = colored.length < COLORS ? colored.push(cell) : firstOfBlock[BLOCK_OF[cell]];
  return colored;
}

/** Cells are named in materials, which every reader knows, and not in a chunk of our own. */
function* writePalette(colored: readonly number[]): Work<Uint8Array> {
  const colors = colored.map((cell) => blockColor(BLOCK_OF[cell]));
  const writer = startChunk(new ByteWriter(), 'RGBA', 256 * 4);
  for (let i = 0; i < 256; i++) writer.bigInt32(((colors[i] ?? 0) << 8) | 255);
  yield* inSlices(colored.length, 16, UNWATCHED, (start, end) => {
    for (let i = start; i < end; i++) {
      const { form, standsForColor, isTranslucent } = BLOCKS[colored[i]];
      const surface = isTranslucent || (form === 'glass' && standsForColor) ? GLASS : DIFFUSE;
      const pairs = surface.concat(CELL_KEY, nameCell(colored[i]), COLOR_KEY, String(colors[i]));
      const material = new ByteWriter().littleInt32(i + 1).littleInt32(pairs.length / 2);
      for (const text of pairs) material.littleInt32(text.length).text(text);
      startChunk(writer, 'MATL', material.length).append(material.drain());
    }
  });
  return writer.drain();
}

export function* writeVox(
  blueprint: Blueprint,
  onProgress: OnProgress,
  { warn }: WriteOptions,
): Work<Uint8Array> {
  const { width, height, depth, cells } = blueprint;
  const { kinds, counts, blocks } = yield* countCells(blueprint, progressStage(onProgress, 0, 0.3));
  const colorOf = new Uint8Array(0x10000);
  const uses = new Uint32Array(MOST_IDS);
  for (const cell of kinds) uses[BLOCK_OF[cell]] += counts[cell];
  const used = kinds
    .filter((cell) => cell !== 0)
    .sort((a, b) => uses[BLOCK_OF[b]] - uses[BLOCK_OF[a]] || a - b);
  const colored = yield* allotColors(used, colorOf);
  const palette = yield* writePalette(colored);
  const merged = used.filter((cell) => colored[colorOf[cell] - 1] !== cell);
  const changed = merged.reduce((sum, cell) => sum + counts[cell], 0);
  if (changed > 0)
    warn?.(
      `A .vox holds ${COLORS} kinds of block and this build has ${used.length}, so ${changed} of its blocks took another kind.`,
    );

  const model = new ByteWriter();
  startChunk(model, 'SIZE', 12).littleInt32(width).littleInt32(depth).littleInt32(height);
  startChunk(model, 'XYZI', 4 + blocks * 4).littleInt32(blocks);
  const childrenLength = model.length + blocks * 4 + palette.length;
  const head = new ByteWriter().text('VOX ').littleInt32(VERSION);
  startChunk(head, 'MAIN', 0, childrenLength);
  checkWrittenSize(head.length + childrenLength);
  const file = new Uint8Array(head.length + childrenLength);
  let written = head.append(model.drain()).length;
  file.set(head.drain());

  const rowsASlice = Math.ceil(SLICE_CELLS / 2 / width);
  yield* inSlices(height * depth, rowsASlice, progressStage(onProgress, 0.3, 1), (start, end) => {
    let at = written;
    for (let row = start; row < end; row++) {
      // The file has z up, and its y runs against our z.
      const y = depth - 1 - (row % depth);
      const z = Math.floor(row / depth);
      for (let x = 0, index = row * width; x < width; x++, index++) {
        if (cells[index] === 0) continue;
        file[at++] = x;
        file[at++] = y;
        file[at++] = z;
        file[at++] = colorOf[cells[index]];
      }
    }
    written = at;
  });
  file.set(palette, written);
  return file;
}
