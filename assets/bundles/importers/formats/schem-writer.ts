/** Writes version 2, which more tools read than version 3. */
import { type ByteWriter, varintLength } from '../../../scripts/core/bytes/byte-writer';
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
import { encodeBlueprint } from '../../../scripts/storage/blueprints/blueprint-codec';
import { type CellCounts, countCells } from '../../../scripts/storage/blueprints/cell-counts';
import { Sink } from '../../../scripts/storage/exchange/sink';
import { writtenAs } from '../minecraft/mapping/likenesses';
import { pottedName } from '../minecraft/mapping/minecraft-items';
import { toMinecraft } from '../minecraft/mapping/minecraft-states';
import { NbtWriter } from '../nbt/nbt-writer';
import { writeBlockEntities } from './block-entity-writer';
import { OWN_FIELD, OWN_NAMES_FIELD } from './schem-reader';

/** Java Edition 1.20.4, whose names these are. */
const DATA_VERSION = 3700;

const MOST_THOROUGH_CELLS = 128 ** 3;
const FEW_CHESTS = 256;

export function* writeSchem(blueprint: Blueprint, onProgress: OnProgress): Work<Uint8Array> {
  const counted = yield* countCells(blueprint, progressStage(onProgress, 0, 0.1));
  const ownBytes = yield* encodeBlueprint(blueprint, progressStage(onProgress, 0.1, 0.4));
  // Chests repeat each other, which only a thorough search finds.
  const isQuick = blueprint.cells.length > MOST_THOROUGH_CELLS && blueprint.contents.size < FEW_CHESTS;
  const sink = new Sink('gzip', isQuick ? 'quick' : 'thorough');
  const nbt = new NbtWriter(sink);
  nbt.startCompound('Schematic');
  nbt.int('Version', 2);
  nbt.int('DataVersion', DATA_VERSION);
  nbt.short('Width', blueprint.width);
  nbt.short('Height', blueprint.height);
  nbt.short('Length', blueprint.depth);
  nbt.ints('Offset', [0, 0, 0]);
  nbt.startCompound('Metadata');
  nbt.startBytes(OWN_FIELD, ownBytes.length);
  yield* sink.append(ownBytes).flush(512);
  yield* writeOwnNames(nbt, counted);
  nbt.end();

  const { cells } = blueprint;
  const { indexes, pots } = yield* writePalette(nbt, counted, blueprint);
  const { kinds, counts } = counted;
  let dataLength = kinds.reduce((sum, cell) => sum + counts[cell] * varintLength(indexes[cell]), 0);
  for (const { at, index } of pots) dataLength += varintLength(index) - varintLength(indexes[cells[at]]);
  nbt.startBytes('BlockData', dataLength);
  const scratch = new Uint8Array(SLICE_CELLS);
  const report = progressStage(onProgress, 0.4, 1);
  for (let start = 0, next = 0; start < cells.length;) {
    const end = Math.min(cells.length, start + SLICE_CELLS);
    for (; next < pots.length && pots[next].at < end; start = pots[next++].at + 1) {
      writeIndexes(sink, cells.subarray(start, pots[next].at), indexes, scratch);
      sink.varint(pots[next].index);
    }
    writeIndexes(sink, cells.subarray(start, end), indexes, scratch);
    report(start / cells.length);
    start = end;
    yield;
    yield* sink.flush(1024);
  }
  yield* writeBlockEntities(nbt, sink, blueprint);
  nbt.end();
  return yield* sink.finish();
}

function* writeOwnNames(nbt: NbtWriter, { kinds }: CellCounts): Work<void> {
  const blocks = Array.from(new Set(kinds.map((cell) => BLOCK_OF[cell])));
  nbt.startCompound(OWN_NAMES_FIELD);
  yield* inSlices(blocks.length, 1, UNWATCHED, (i) => nbt.text(BLOCKS[blocks[i]].name, writtenAs(blocks[i])));
  nbt.end();
}

interface Palette {
  /** By cell. Several of ours may share one. */
  readonly indexes: Uint16Array;
  /** A pot with a plant is a block of its own there. They are in the order of their cells. */
  readonly pots: readonly { readonly at: number; readonly index: number }[];
}

function* writePalette(nbt: NbtWriter, { kinds }: CellCounts, { cells, contents }: Blueprint): Work<Palette> {
  const written = new Map<string, number>();
  const indexOf = (name: string): number => {
    if (!written.has(name)) nbt.int(name, written.set(name, written.size).size - 1);
    return written.get(name) as number;
  };
  nbt.startCompound('Palette');
  const indexes = new Uint16Array(0x10000);
  yield* inSlices(kinds.length, 16, UNWATCHED, (start, end) => {
    for (const cell of kinds.slice(start, end)) indexes[cell] = indexOf(toMinecraft(cell));
  });
  const holders = Uint32Array.from(Array.from(contents.keys())).sort();
  const pots: Palette['pots'][number][] = [];
  yield* inSlices(holders.length, 64, UNWATCHED, (start, end) => {
    holders.subarray(start, end).forEach((at) => {
      const name = pottedName(cells[at], contents.get(at) ?? []);
      if (name) pots.push({ at, index: indexOf(name) });
    });
  });
  nbt.end();
  nbt.int('PaletteMax', written.size);
  return { indexes, pots };
}

/**
 * Writes palette indexes as varints. Nearly all take one byte, and gathering those in `scratch` saves a call for each.
 */
function writeIndexes(
  writer: ByteWriter,
  cells: Uint16Array,
  indexes: Uint16Array,
  scratch: Uint8Array,
): void {
  let length = 0;
  for (let i = 0, count = cells.length; i < count; i++) {
    const index = indexes[cells[i]];
    if (index < 128) {
      scratch[length++] = index;
      continue;
    }
    if (length > 0) writer.append(scratch.subarray(0, length));
    writer.varint(index);
    length = 0;
  }
  writer.append(scratch.subarray(0, length));
}
