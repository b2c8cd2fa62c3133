/** Writes version 2, which more tools read than version 3. */
import { type ByteWriter, varintLength } from '../../../scripts/core/byte-writer';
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
import { namedLikeness } from '../minecraft/mapping/likenesses';
import { toTheirStacks } from '../minecraft/mapping/minecraft-items';
import { theirName } from '../minecraft/mapping/minecraft-names';
import { toMinecraft } from '../minecraft/mapping/minecraft-states';
import { NbtWriter } from '../nbt/nbt-writer';
import { OWN_FIELD } from './schem-reader';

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
  nbt.end();

  const indexes = yield* writePalette(nbt, counted);
  const { kinds, counts } = counted;
  const dataLength = kinds.reduce((sum, cell) => sum + counts[cell] * varintLength(indexes[cell]), 0);
  nbt.startBytes('BlockData', dataLength);
  const { cells } = blueprint;
  const scratch = new Uint8Array(SLICE_CELLS);
  const report = progressStage(onProgress, 0.4, 1);
  for (let start = 0; start < cells.length; start += SLICE_CELLS) {
    writeIndexes(sink, cells.subarray(start, start + SLICE_CELLS), indexes, scratch);
    report(start / cells.length);
    yield;
    yield* sink.flush(1024);
  }
  yield* writeBlockEntities(nbt, sink, blueprint);
  nbt.end();
  return yield* sink.finish();
}

/** Gives the index of each cell. Several of ours may share one. */
function* writePalette(nbt: NbtWriter, { kinds }: CellCounts): Work<Uint16Array> {
  const indexes = new Uint16Array(0x10000);
  const written = new Map<string, number>();
  nbt.startCompound('Palette');
  yield* inSlices(kinds.length, 16, UNWATCHED, (start, end) => {
    for (const cell of kinds.slice(start, end)) {
      const name = toMinecraft(cell);
      indexes[cell] = written.get(name) ?? written.size;
      if (!written.has(name)) nbt.int(name, indexes[cell]);
      written.set(name, indexes[cell]);
    }
  });
  nbt.end();
  nbt.int('PaletteMax', written.size);
  return indexes;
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

function* writeBlockEntities(
  nbt: NbtWriter,
  sink: Sink,
  { width, depth, cells, contents }: Blueprint,
): Work<void> {
  nbt.startList('BlockEntities', contents.size);
  for (const index of Array.from(contents.keys())) {
    const row = Math.floor(index / width);
    nbt.ints('Pos', [index % width, Math.floor(row / depth), row % depth]);
    nbt.text('Id', `minecraft:${theirName(BLOCKS[namedLikeness(BLOCK_OF[cells[index]])].name) ?? 'chest'}`);
    const stacks = toTheirStacks(contents.get(index) ?? []);
    nbt.startList('Items', stacks.length);
    for (const { slot, id, count } of stacks) {
      nbt.byte('Slot', slot);
      nbt.text('id', id);
      nbt.byte('Count', count);
      nbt.end();
    }
    nbt.end();
    yield* sink.flush();
  }
}
